//! Calls whose outputs are selected by name or by number, or are received by their last arguments.

use alloc::{format, vec::Vec};

use super::Rule;
use crate::{
    builtins::OUTPUT_SELECTORS,
    diagnostic::List,
    lang::{
        bind::{
            Binder,
            calls::{Matched, is_labelled},
            causes,
            expressions::{Note, Value, parse_swizzle},
        },
        bound::{Direction, ExprKind, FunctionId, Type},
    },
    source::Span,
    syntax::{self, Argument, ExprId, Ident, Number},
};

/// `Output = …` or `OutputIndex = …`.
#[derive(Debug)]
pub enum Selector {
    Name(Ident),
    Index(f64, Span),
    /// One that has been reported.
    Broken,
}

impl<'a> Binder<'a> {
    /// Takes the selector out of the arguments of a 1.x call.
    pub fn split_selector(&mut self, arguments: &'a [Argument]) -> (Vec<&'a Argument>, Option<(Selector, Span)>) {
        let mut others = Vec::with_capacity(arguments.len());
        let mut selector = None;
        for argument in arguments {
            if self.frame.is_legacy && is_labelled(argument, &OUTPUT_SELECTORS) {
                selector = Some((self.read_selector(argument, selector.is_some()), self.argument_span(argument)));
            } else {
                others.push(argument);
            }
        }
        if let Some((_, at)) = selector {
            self.allow(Rule::Selector, at, |binder| Some([binder.keeping(arguments, &others)?].into()));
        }
        (others, selector)
    }

    #[inline(never)]
    fn read_selector(&mut self, argument: &Argument, is_second: bool) -> Selector {
        use syntax::ExprKind as Syntax;
        let span = self.tree[argument.value].span;
        let finding = match (&self.tree[argument.value].kind, is_labelled(argument, &["OutputIndex"])) {
            _ if is_second => causes::second_selector(self.argument_span(argument)),
            (&Syntax::Number(Number { value, .. }), true) if libm::trunc(value) == value => {
                return Selector::Index(value, span);
            }
            (_, true) => causes::output_index_not_whole(span),
            (Syntax::String(text), _) => {
                return Selector::Name(Ident { text: text.trim().into(), span: self.inside_quotes(span) });
            }
            (Syntax::Name(name), _) => return Selector::Name(name.clone()),
            _ => causes::output_not_name(span),
        };
        self.report(finding);
        Selector::Broken
    }

    /// Applies a selector to the value of a call.
    pub fn select(&mut self, value: Value, selector: Option<(Selector, Span)>, span: Span) -> Value {
        let Some((selector, at)) = selector else { return value };
        let note = value.note;
        let selected = match (&selector, &value.kind) {
            (Selector::Broken, _) => return Value::error(span),
            _ if value.is_error() => return value,
            (Selector::Name(name), ExprKind::Node(_)) => self.named_output(value, name, span),
            (Selector::Name(name), _) => self.member(value, name, span),
            (&Selector::Index(index, at), ExprKind::Node(_)) => self.numbered_output(value, index, at),
            (&Selector::Index(index, at), ExprKind::Call(call)) => {
                let outputs = &self.signatures[call.function.0 as usize].outputs;
                let Some(&output) = outputs.get(index as usize) else {
                    let function = &self.program[call.function];
                    let finding = causes::output_out_of_range(at, &function.name, outputs.len());
                    return self.refuse(finding.declared_here(function.span));
                };
                self.call_output(value, output, span)
            }
            _ => return self.refuse(causes::selector_without_outputs(at)),
        };
        if !matches!(selected.kind, ExprKind::Call(_)) {
            self.allow_selector(&selector, &selected, matches!(note, Note::Unselected { .. }), span);
        }
        selected
    }

    /// In a 1.x statement the last arguments receive the outputs, the return value first. `None` for any other call.
    pub fn match_receivers_last(&self, id: FunctionId, given: &[&Argument], is_statement: bool) -> Option<Matched> {
        if !self.frame.is_legacy || !is_statement || given.iter().any(|argument| argument.label.is_some()) {
            return None;
        }
        let parameters = &self.program[id].parameters;
        let outputs = &self.signatures[id.0 as usize].outputs;
        let inputs = (0..parameters.len()).filter(|&index| parameters[index].direction == Direction::In);
        let count = given.len().checked_sub(outputs.len()).filter(|&count| count <= inputs.clone().count())?;
        let (values, receivers) = given.split_at(count);
        let mut matched = Matched::empty(parameters.len());
        for (index, argument) in inputs.zip(values) {
            matched.parameters[index] = Some(argument.value);
        }
        for (output, argument) in outputs.iter().zip(receivers) {
            match *output {
                Some(index) => matched.parameters[index as usize] = Some(argument.value),
                None => matched.result = Some(argument.value),
            }
        }
        Some(matched)
    }

    /// Whether an argument is the word `default`, which leaves its input open.
    pub fn is_default(&self, argument: ExprId) -> bool {
        matches!(&self.tree[argument].kind, syntax::ExprKind::Name(name) if name.text == "default")
            && self.frame.is_legacy
            && self.lookup("default").is_none()
    }

    /// Whether a 1.x receiver of the type `want` takes an output of the type `have`, which is spread or cut to fit.
    pub fn allow_receiver(&self, have: Type, want: Type) -> bool {
        let (Type::Numeric(_, given), Type::Numeric(_, taken)) = (have, want) else { return false };
        self.frame.is_legacy && (given == 1 || given >= taken)
    }

    /// A call stands for its first output, until another is named.
    pub fn first_call_output(&mut self, value: Value, id: FunctionId) -> Value {
        match self.signatures[id.0 as usize].outputs.first() {
            Some(&first) => self.with_call_output(value, first).noted(Note::Selectable),
            None => value,
        }
    }

    /// `None` is the return value. `span` covers the call and what selects.
    fn call_output(&mut self, value: Value, output: Option<u32>, span: Span) -> Value {
        self.allow_function_output(output, span);
        self.with_call_output(value, output).noted(Note::None)
    }

    fn with_call_output(&self, mut value: Value, output: Option<u32>) -> Value {
        if let ExprKind::Call(call) = &mut value.kind {
            let function = &self.program[call.function];
            call.selected = output;
            value.ty = output.map_or(function.result, |index| function.variables[index as usize].ty);
        }
        value
    }

    /// `F(x).Name`. With a return value, a name that is no output is a member of that value.
    pub fn named_call_output(&mut self, value: Value, name: &Ident, span: Span) -> Value {
        let ExprKind::Call(call) = &value.kind else { return value };
        let function = &self.program[call.function];
        let outputs = self.signatures[call.function.0 as usize].outputs.iter().map(|&output| {
            (output, output.map_or(&function.result_pin, |index| &function.variables[index as usize].name))
        });
        let exact = outputs.clone().find(|(_, output)| name.text == **output);
        match exact.or_else(|| outputs.clone().find(|(_, output)| name.text.eq_ignore_ascii_case(output))) {
            Some((output, spelling)) => {
                let declared = output.map(|index| function.variables[index as usize].clone());
                if exact.is_none() {
                    self.allow_case(causes::CASE_OF_DECLARED_NAME, name, &spelling.clone());
                }
                if let Some(declared) = declared {
                    self.record_reference(name.span, Some(declared.span), declared.ty);
                }
                self.call_output(value, output, span)
            }
            None if function.result != Type::Void => self.member(value.noted(Note::None), name, span),
            None => {
                let names = outputs.map(|(_, name)| name.as_str());
                let finding =
                    causes::unknown_function_output(name.span, &function.name, &name.text, List::names(names.clone()));
                let swizzled =
                    parse_swizzle(&name.text).and(names.clone().next()).map(|first| format!("{first}.{}", name.text));
                let near = self.suggestions.nearest(&name.text, names).or(swizzled.as_deref());
                self.refuse(finding.declared_here(function.span).suggest(near))
            }
        }
    }
}

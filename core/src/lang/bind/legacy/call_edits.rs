//! How 2.0 writes a 1.x call of a function: each output has a receiver of its own type, and only a return value is a value.

use alloc::{format, string::String, vec, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{Edit, Rule, values::leading_swizzle};
use crate::{
    body::{PieceKind, pieces},
    lang::{
        ast::{self, FunctionKind},
        bind::{
            Binder,
            calls::Matched,
            names::{Role, builtin_type},
        },
        bound::{Call, Direction, Function, FunctionId, Place, Type},
    },
    source::{Name, Span},
    syntax::{Argument, Ident},
};

/// The parameters that a 1.x function has in 2.0.
pub struct Form {
    /// 1.x sorts an asset's pins by their `SortPriority`, and 2.0 takes them as they are declared.
    pub order: Vec<usize>,
    /// The `out` parameter that becomes the return value.
    returned: Option<usize>,
}

impl Form {
    pub fn of(declaration: &ast::Function, function: &Function, returning: &HashSet<Span>) -> Self {
        let parameters = &function.parameters;
        let mut order: Vec<_> = (0..parameters.len()).collect();
        if declaration.block.is_some() && declaration.kind != FunctionKind::Shader {
            order.sort_by_key(|&index| (parameters[index].direction != Direction::In, parameters[index].sort_priority));
        }
        let first_out = parameters.iter().position(|parameter| parameter.direction == Direction::Out);
        let returned = first_out.filter(|_| returning.contains(&function.span));
        order.retain(|&index| Some(index) != returned);
        Self { order, returned }
    }
}

/// A call as 1.x has matched it.
pub struct Written<'c> {
    pub call: &'c Call,
    pub matched: &'c Matched,
    pub given: &'c [&'c Argument],
    pub span: Span,
    pub is_statement: bool,
}

#[derive(Debug, Default)]
pub(super) struct Calls {
    /// The calls whose outputs may yet be selected, by where they start.
    by_start: HashMap<Span, ModernCall>,
    /// The function being bound, to which the other fields belong.
    function: Option<FunctionId>,
    /// The names in it, in lower case, each with the last number that was put behind it.
    names: HashMap<String, u32>,
    /// The calls that were moved out of an expression, by their text and by how often what they read had been written.
    moved: HashMap<(FunctionId, String, u32), (Name, ModernCall)>,
}

#[derive(Clone, Debug)]
struct ModernCall {
    /// The call, while it stands in its expression.
    unmoved: Option<Edit>,
    result: Edit,
    /// What holds the output of each parameter afterwards.
    outputs: Vec<Edit>,
}

/// What makes an output of the type `ty` fit `receiver`. A scalar spreads by itself.
fn cut(ty: Type, receiver: &Place) -> &'static str {
    receiver.ty.width().filter(|&width| Some(width) < ty.width()).map_or("", leading_swizzle)
}

/// Whether 2.0 lets `receiver` take an output of the type `ty`.
fn takes(receiver: &Place, ty: Type) -> bool {
    receiver.ty == ty || receiver.ty == Type::Any
}

/// Records how 2.0 writes a call, and keeps that for the selection of an output.
pub(super) fn record_call(binder: &mut Binder, written: &Written) {
    let Written { call, span, is_statement, .. } = *written;
    let Some(record) = &binder.record else { return };
    let declaration = binder.signatures[call.function.0 as usize].declaration;
    let form = Form::of(declaration, &binder.program[call.function], &record.returning);
    let first = binder.signatures[call.function.0 as usize].outputs.first().copied().flatten();
    let mut edits = Vec::new();
    let Some(modern) = binder.shared_call(written).or_else(|| binder.modern_call(written, &form, &mut edits)) else {
        return binder.allow_without_edit(Rule::Arguments, span);
    };
    if modern.unmoved.is_none() && !is_statement {
        edits.push(Edit::at(span).then(first.map_or(&modern.result, |index| &modern.outputs[index as usize])));
    }
    if !binder.is_modern(written, &form) || modern.unmoved.is_none() && !is_statement {
        binder.allow(Rule::Arguments, span, |_| Some(edits));
    }
    if let Some(record) = &mut binder.record {
        record.calls.by_start.insert(span.at_start(), modern);
    }
}

/// `span` covers a call and the selection of `output`; `None` is the return value.
pub(super) fn record_selection(binder: &mut Binder, output: Option<u32>, span: Span) {
    binder.allow(Rule::FunctionOutput, span, |binder| {
        let before = binder.before_statement();
        let modern = binder.record.as_mut()?.calls.by_start.get_mut(&span.at_start())?;
        let selected = output.map(|index| &modern.outputs[index as usize]).filter(|selected| !selected.is_blank());
        let mut edits = vec![Edit::at(span).then(selected.unwrap_or(&modern.result))];
        if let Some(call) = modern.unmoved.as_ref().filter(|_| selected.is_some()) {
            edits.push(before?.then(call).text("; "));
        }
        Some(edits)
    });
}

impl Binder<'_> {
    /// Whether 2.0 would match the arguments in the same way.
    fn is_modern(&self, &Written { call, matched, given, .. }: &Written, form: &Form) -> bool {
        let function = &self.program[call.function];
        let is_in_place = |(position, argument): (usize, &&Argument)| {
            let meant = form.order.get(position).and_then(|&index| matched.parameters[index]);
            !self.is_default(argument.value) && (argument.label.is_some() || meant == Some(argument.value))
        };
        let is_received = |&index: &usize| {
            function.parameters[index].direction == Direction::In
                || call.arguments[index]
                    .receiver
                    .as_ref()
                    .is_some_and(|place| takes(place, function.variables[index].ty))
        };
        given.iter().enumerate().all(is_in_place)
            && form.order.iter().all(is_received)
            && form.returned.is_none_or(|index| matched.parameters[index].is_none())
    }

    /// Adds to `edits` the statements that go before the present one, and the call if it stays where it is.
    fn modern_call(&mut self, written: &Written, form: &Form, edits: &mut Vec<Edit>) -> Option<ModernCall> {
        let Written { call, matched, given, span, is_statement } = *written;
        let blank = || Edit::at(span);
        let callee = self.program[call.function].name.clone();
        let mut declarations = blank();
        let mut copies = blank();
        let mut invented = None;
        let mut outputs = vec![blank(); matched.parameters.len()];
        let mut arguments = Vec::new();
        let by_value: HashMap<_, _> = given.iter().map(|&argument| (argument.value, argument)).collect();
        let mut is_named = false;
        for &index in &form.order {
            let function = &self.program[call.function];
            let parameter = function.variables[index].clone();
            let receiver = call.arguments[index].receiver.as_ref();
            let argument =
                matched.parameters[index].filter(|&it| !self.is_default(it)).and_then(|it| by_value.get(&it));
            if function.parameters[index].direction == Direction::Out
                && !receiver.is_some_and(|it| takes(it, parameter.ty))
            {
                let name = self.invent_variable(&callee, &parameter.name, span)?;
                declarations = declarations.text(&format!("{} {name}; ", self.declarable(parameter.ty)?));
                if let Some(place) = receiver {
                    copies =
                        copies.text("; ").source(place.span).text(&format!(" = {name}{}", cut(parameter.ty, place)));
                }
                outputs[index] = blank().text(&name);
                invented = Some(name);
            } else if let Some(argument) = argument {
                outputs[index] = blank().source(self.tree[argument.value].span);
            }
            is_named |= outputs[index].is_blank() || argument.is_some_and(|argument| argument.label.is_some());
            if !outputs[index].is_blank() {
                let gap = argument.map_or_else(blank, |argument| blank().gap_before(self.argument_span(argument)));
                let label = if is_named { gap.text(&parameter.name).text(" = ") } else { gap };
                arguments.push(label.then(&outputs[index]));
            }
        }
        let bare = blank().text(&callee).text("(").joined(arguments, ", ").text(")");

        let function = &self.program[call.function];
        let ty = form.returned.map_or(function.result, |index| function.variables[index].ty);
        let stem = form.returned.map_or(&function.result_pin, |index| &function.variables[index].name).clone();
        let receiver = form.returned.map_or(&call.result_receiver, |index| &call.arguments[index].receiver);
        if !is_statement && ty != Type::Void && invented.is_none() && receiver.is_none() {
            edits.push(bare.clone());
            return Some(ModernCall { unmoved: Some(bare.clone()), result: bare, outputs });
        }
        let (result, statement) = match receiver {
            Some(place) => {
                (blank().source(place.span), blank().source(place.span).text(" = ").then(&bare).text(cut(ty, place)))
            }
            None if is_statement || ty == Type::Void => (blank(), bare),
            None => {
                let name = self.invent_variable(&callee, &stem, span)?;
                (blank().text(&name), blank().text(&format!("{} {name} = ", self.declarable(ty)?)).then(&bare))
            }
        };
        if let Some(index) = form.returned {
            outputs[index] = result.clone();
        }
        if is_statement {
            edits.extend([self.before_statement()?.then(&declarations), statement.then(&copies)]);
        } else {
            edits.push(self.before_statement()?.then(&declarations).then(&statement).then(&copies).text("; "));
        }
        let modern = ModernCall { unmoved: None, result, outputs };
        if let Some((key, name)) = self.key_of(written).zip(invented) {
            self.calls()?.moved.insert(key, (name, modern.clone()));
        }
        Some(modern)
    }

    /// An earlier call that has the same outputs, and whose variables are still in scope.
    fn shared_call(&mut self, written: &Written) -> Option<ModernCall> {
        let key = self.key_of(written)?;
        let (name, modern) = self.calls()?.moved.get(&key)?.clone();
        self.frame.names.get(&name).map(|_| modern)
    }

    /// `None` for a call that writes to a variable of the source.
    fn key_of(&self, &Written { call, given, is_statement, .. }: &Written) -> Option<(FunctionId, String, u32)> {
        if is_statement || call.arguments.iter().any(|argument| argument.receiver.is_some()) {
            return None;
        }
        let text = given.iter().map(|it| self.sources.text(self.argument_span(it))).collect::<Vec<_>>().join(",");
        let read = words(&text).flat_map(|word| self.frame.names.caseless(word));
        let writes = read.map(|variable| self.frame.locals[variable.0 as usize].writes).sum();
        Some((call.function, text, writes))
    }

    fn calls(&mut self) -> Option<&mut Calls> {
        let function = self.frame.function?;
        let text = self.sources.text(self.signatures[function.0 as usize].declaration.span);
        let calls = &mut self.record.as_mut()?.calls;
        if calls.function.replace(function) != Some(function) {
            calls.names = words(text).map(|word| (word.to_ascii_lowercase(), 1)).collect();
            calls.moved.clear();
        }
        Some(calls)
    }

    /// Declares a variable for an output, under a name that hides nothing and that nothing hides.
    fn invent_variable(&mut self, callee: &str, output: &str, span: Span) -> Option<Name> {
        let qualified = format!("{callee}_{output}");
        let mut name = if output == "Result" { qualified.clone() } else { output.into() };
        loop {
            let is_taken =
                self.file.caseless(&name).next().is_some() || builtin_type(&name, true).is_some() || name == "Base";
            let names = &mut self.calls()?.names;
            if !is_taken && !names.contains_key(&name.to_ascii_lowercase()) {
                names.insert(name.to_ascii_lowercase(), 1);
                self.frame.add(&Ident { text: name.as_str().into(), span }, Type::Error, Role::Local);
                return Some(name.into());
            }
            name = if name == output {
                qualified.clone()
            } else {
                let number = names.entry(qualified.to_ascii_lowercase()).or_insert(1);
                *number += 1;
                format!("{qualified}{number}")
            };
        }
    }
}

/// Without those after a `.`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = pieces(text).filter(|piece| piece.kind == PieceKind::Word && !text[..piece.range.start].ends_with('.'));
    words.map(|piece| &text[piece.range])
}

//! Finds what a call names, and matches the arguments of a declared function.

use alloc::{boxed::Box, format, vec, vec::Vec};
use core::mem;

use super::{
    Binder,
    arguments::Selector,
    conversions::Fit,
    counted, error, listed,
    members::parse_swizzle,
    names::case_slip,
    places::Write,
    scope::Symbol,
    types::builtin_type,
    value::{Note, Value},
    warning,
};
use crate::{
    body::sanitize,
    builtins::{GLSL_NAMES, HYPERBOLIC_NAMES, MathFunction, find_class},
    diagnostic::{Finding, dsh, nearest, pg},
    lang::{
        bound::{self, Call, Direction, ExprKind, FunctionId, Place, ProductKind, Type},
        canonical_type,
    },
    source::{Name, Span},
    syntax::{self, Argument, ArgumentLabel, ExprId, Ident},
};

/// How many parameters all the calls of a program may have together, given or not.
pub(super) const MAX_ARGUMENTS: usize = 1_000_000;

enum Callee {
    Math(&'static MathFunction),
    Function(FunctionId),
    Type(Type),
}

/// The argument for each parameter, and the one that receives the return value.
struct Matched {
    parameters: Vec<Option<ExprId>>,
    result: Option<ExprId>,
}

impl<'a> Binder<'a> {
    pub(super) fn call(&mut self, name: &Ident, arguments: &'a [Argument], span: Span, is_statement: bool) -> Value {
        let (given, selector) = self.split_selector(arguments);
        let callee = match builtin_type(&name.text, self.frame.is_legacy) {
            Some(ty) => Some(Callee::Type(ty)),
            None => match self.special_call(name, &given, selector.as_ref(), span) {
                Some(value) => return value,
                None => self.callee(name),
            },
        };
        let value = match (callee, &selector) {
            (None, _) => {
                self.discard_arguments(given, is_statement);
                Value::error(span)
            }
            (Some(Callee::Type(_)), Some((_, at))) => {
                self.refuse(error(dsh(5253), *at, "a constructor has no outputs to select"))
            }
            (Some(Callee::Type(ty)), _) => self.constructor(ty, &given, span),
            (Some(Callee::Math(function)), _) => self.math_call(function, &given, span),
            (Some(Callee::Function(function)), _) => {
                self.function_call(function, &given, span, is_statement && selector.is_none())
            }
        };
        self.select(value, selector, span)
    }

    fn special_call(
        &mut self,
        name: &Ident,
        given: &[&'a Argument],
        selector: Option<&(Selector, Span)>,
        span: Span,
    ) -> Option<Value> {
        let legacy = if self.frame.is_legacy { self.legacy_call(name, given, selector, span) } else { None };
        legacy.or_else(|| self.sample_function(name, given, span))
    }

    /// Applies a 1.x selector to the value of a call.
    pub(super) fn select(&mut self, value: Value, selector: Option<(Selector, Span)>, span: Span) -> Value {
        match (selector, &value.kind) {
            (None, _) => value,
            (Some((Selector::Broken, _)), _) => Value::error(span),
            _ if value.is_error() => value,
            (Some((Selector::Name(name), _)), ExprKind::Node(_)) => self.named_output(value, &name, span),
            (Some((Selector::Name(name), _)), _) => self.member(value, &name, span),
            (Some((Selector::Index(index, at), _)), ExprKind::Node(_)) => self.numbered_output(value, index, at),
            (Some((Selector::Index(index, at), _)), ExprKind::Call(call)) => {
                let outputs = &self.signatures[call.function.0 as usize].outputs;
                if let Some(&output) = outputs.get(index as usize) {
                    return self.call_output(value, output);
                }
                let name = &self.program[call.function].name;
                self.refuse(error(
                    dsh(5282),
                    at,
                    format!("`{name}` has {}, counted from 0", counted(outputs.len(), "output")),
                ))
            }
            (Some((_, at)), _) => self.refuse(error(dsh(5280), at, "this call has no outputs to select")),
        }
    }

    #[inline(never)]
    fn callee(&mut self, name: &Ident) -> Option<Callee> {
        let Ident { text, span } = name;
        let math = MathFunction::find(text);
        if let Some(found) = math.as_ref().filter(|found| found.is_exact) {
            return Some(Callee::Math(found.item));
        }
        if let Some((_, op)) = GLSL_NAMES.iter().find(|(glsl, _)| text == glsl) {
            let (function, message) =
                (op.function(), format!("`{text}` is GLSL's name; here it is `{}`", op.function().name));
            let finding = if self.frame.is_legacy {
                warning(dsh(5277), *span, message)
            } else {
                error(dsh(4250), *span, message)
            };
            let sign =
                if text == "mod" { " Unlike GLSL's `mod`, it keeps the sign of its first argument." } else { "" };
            self.report(finding.suggest(Some(function.name)).help(format!("Write `{}`.{sign}", function.name)));
            return self.frame.is_legacy.then_some(Callee::Math(function));
        }
        if HYPERBOLIC_NAMES.contains(&text.as_str()) {
            self.report(error(dsh(4246), *span, format!("a graph has no node for `{text}`")));
            return None;
        }
        let flat = if text.contains("::") { Name::from(sanitize(text)) } else { text.clone() };
        let callee = match self.file.get(&flat) {
            Some(Symbol::Function(function)) => Some(Callee::Function(function)),
            Some(Symbol::Struct(id)) => Some(Callee::Type(Type::Struct(id))),
            _ if self.frame.is_legacy => self.caseless_callee(name, &flat, math.map(|found| found.item)),
            _ => None,
        };
        match callee {
            Some(Callee::Function(id)) => {
                self.record_reference(*span, Some(self.program[id].span), self.program[id].result)
            }
            Some(Callee::Type(ty @ Type::Struct(id))) => self.record_reference(*span, Some(self.program[id].span), ty),
            None if !text.is_empty() => self.report(self.unknown_callee(name, &flat)),
            _ => {}
        }
        callee
    }

    fn caseless_callee(&mut self, name: &Ident, flat: &str, math: Option<&'static MathFunction>) -> Option<Callee> {
        let glsl = GLSL_NAMES.iter().find(|(glsl, _)| glsl.eq_ignore_ascii_case(flat)).map(|(_, op)| op.function());
        let functions = self.file.caseless(flat).filter_map(|(_, symbol)| match symbol {
            Symbol::Function(function) => Some(function),
            _ => None,
        });
        let (meant, callee) = match (math, &functions.take(2).collect::<Vec<_>>()[..], glsl) {
            (Some(function), ..) | (None, [], Some(function)) => (Name::from(function.name), Callee::Math(function)),
            (None, &[function], _) => {
                (self.signatures[function.0 as usize].written_name().clone(), Callee::Function(function))
            }
            _ => return None,
        };
        self.report(case_slip(dsh(5275), name, &meant));
        Some(callee)
    }

    fn unknown_callee(&self, Ident { text, span }: &Ident, flat: &str) -> Finding {
        if self.lookup(text).is_some() {
            return error(dsh(4208), *span, format!("`{text}` is a value, not a function"))
                .help("Read it without the parentheses.");
        }
        let finding = error(dsh(4208), *span, format!("there is no function `{text}`"));
        if let Some(modern) = canonical_type(text) {
            return finding
                .suggest(Some(&modern))
                .help(format!("Write `{modern}`. Only 1.x files take the spelling `{text}`."));
        }
        let help = match text.as_str() {
            "mul" | "transpose" | "determinant" => {
                "A graph has no matrices. Use `dot` for each row, `UE.Transform`, or HLSL in a custom function."
            }
            "any" | "all" => "Combine the components yourself, with `max` for any and `min` for all.",
            "radians" | "degrees" => {
                "Multiply by the factor yourself. A graph's `sin` and `cos` take cycles: degrees / 360."
            }
            "clip" => "Write the value to the `OpacityMask` attribute of a masked material.",
            "texture" | "texture2D" | "tex2D" | "SampleTexture2D" => self.sampling_help(),
            _ => "",
        };
        if !help.is_empty() {
            return finding.help(help);
        }
        let declared = || self.signatures.iter().rev().take(600).map(|signature| signature.written_name().as_str());
        let in_namespace = declared().find(|name| name.rsplit_once("::").is_some_and(|(_, leaf)| leaf == flat));
        let near =
            in_namespace.or_else(|| nearest(text, MathFunction::callable().iter().map(|it| it.name).chain(declared())));
        let node = find_class(text).filter(|found| found.is_exact).map(|found| format!("UE.{}", found.spelling));
        finding.suggest(near.or(node.as_deref()))
    }

    fn function_call(&mut self, id: FunctionId, given: &[&'a Argument], span: Span, is_statement: bool) -> Value {
        let Some(matched) = self.match_arguments(id, given, span, is_statement) else {
            self.discard_arguments(given.iter().copied(), is_statement);
            return Value::error(span);
        };
        let mut arguments: Vec<_> = matched.parameters.iter().map(|_| bound::Argument::default()).collect();
        // Inputs first: a receiver that this call declares is not among them.
        for is_receiving in [false, true] {
            for (index, argument) in matched.parameters.iter().enumerate() {
                let direction = self.program[id].parameters[index].direction;
                if let Some(argument) = argument.filter(|_| (direction != Direction::In) == is_receiving) {
                    arguments[index] = self.argument(id, index, direction, argument);
                }
            }
        }
        let (ty, pin) = (self.program[id].result, self.program[id].result_pin.clone());
        let result_receiver = matched.result.and_then(|argument| self.receiver(argument, ty, &pin));
        let value = Value::new(
            ExprKind::Call(Box::new(Call { function: id, arguments, result_receiver, selected: None })),
            ty,
            span,
        );
        let signature = &self.signatures[id.0 as usize];
        match signature.outputs.first() {
            Some(&first) if self.frame.is_legacy || signature.is_legacy() => {
                self.call_output(value, first).noted(Note::Selectable)
            }
            _ => value,
        }
    }

    fn argument(
        &mut self,
        function: FunctionId,
        index: usize,
        direction: Direction,
        argument: ExprId,
    ) -> bound::Argument {
        let (callee, parameter) =
            (self.program[function].name.clone(), self.program[function].variables[index].clone());
        let is_default = matches!(&self.tree[argument].kind, syntax::ExprKind::Name(name) if name.text == "default");
        if is_default && self.frame.is_legacy && self.lookup("default").is_none() {
            return bound::Argument::default();
        }
        let receiver =
            if direction == Direction::In { None } else { self.receiver(argument, parameter.ty, &parameter.name) };
        let is_read = direction == Direction::In || (direction == Direction::InOut && receiver.is_some());
        let value = is_read.then(|| {
            let value = self.operand(argument);
            let value =
                self.convert(value, parameter.ty, Fit::Argument, format_args!("`{}` of `{callee}`", parameter.name));
            self.add(value)
        });
        bound::Argument { value, receiver }
    }

    fn receiver(&mut self, argument: ExprId, ty: Type, output: &str) -> Option<Place> {
        if let syntax::ExprKind::Name(name) = &self.tree[argument].kind
            && self.is_undeclared(&name.text)
        {
            self.declare_implicitly(name, ty, dsh(5283), "this call");
        }
        let place = self.place(argument, &[], Write::Receiver)?;
        self.remember(place.variable, Note::None);
        let fits = match (ty, place.ty) {
            (Type::Error, _) | (Type::Numeric(..), Type::Any) => true,
            (Type::Numeric(_, have), Type::Numeric(_, want)) if self.frame.is_legacy => have == 1 || have >= want,
            _ => ty == place.ty,
        };
        if !fits {
            let (have, want) = (self.spell(ty), self.spell(place.ty));
            let finding =
                error(dsh(4218), place.span, format!("the output `{output}` is a `{have}`, and this is a `{want}`"));
            self.report(finding.help(format!("Receive it in a `{have}`, and convert that afterwards.")));
        }
        fits.then_some(place)
    }

    #[inline(never)]
    fn match_arguments(
        &mut self,
        id: FunctionId,
        given: &[&Argument],
        span: Span,
        is_statement: bool,
    ) -> Option<Matched> {
        self.admit_call(id, span)?;
        let (function, signature) = (&self.program[id], &self.signatures[id.0 as usize]);
        let mut matched = Matched { parameters: vec![None; function.parameters.len()], result: None };
        let is_input = |index: &usize| function.parameters[*index].direction == Direction::In;
        let inputs = (0..function.parameters.len()).filter(is_input);
        let has_receivers_last = self.frame.is_legacy
            && is_statement
            && given.iter().all(|argument| argument.label.is_none())
            && given.len().checked_sub(signature.outputs.len()).is_some_and(|rest| rest <= inputs.clone().count());
        if has_receivers_last {
            let (values, receivers) = given.split_at(given.len() - signature.outputs.len());
            inputs.zip(values).for_each(|(index, argument)| matched.parameters[index] = Some(argument.value));
            for (output, argument) in signature.outputs.iter().zip(receivers) {
                *output.map_or(&mut matched.result, |index| &mut matched.parameters[index as usize]) =
                    Some(argument.value);
            }
        } else {
            self.match_in_order(id, given, &mut matched.parameters)?;
        }
        let function = &self.program[id];
        let may_omit_outputs = !is_statement && (self.frame.is_legacy || self.signatures[id.0 as usize].is_legacy());
        let is_missing = |&index: &usize| {
            let parameter = &function.parameters[index];
            let may_omit = parameter.is_optional || (may_omit_outputs && parameter.direction == Direction::Out);
            matched.parameters[index].is_none() && !may_omit
        };
        let mut missing = (0..function.parameters.len()).filter(is_missing).peekable();
        if missing.peek().is_none() {
            return Some(matched);
        }
        let missing = listed(missing.map(|index| function.variables[index].name.as_str()));
        let finding = error(dsh(4217), span, format!("this call of `{}` has no argument for {missing}", function.name));
        self.report(finding.help(self.signature_help(id, has_receivers_last)));
        None
    }

    fn match_in_order(&mut self, id: FunctionId, given: &[&Argument], slots: &mut [Option<ExprId>]) -> Option<()> {
        for (position, argument) in given.iter().enumerate() {
            let (slot, at) = match &argument.label {
                None => (position, self.tree[argument.value].span),
                Some(ArgumentLabel::Name(label)) => (self.parameter_named(id, label)?, label.span),
                Some(ArgumentLabel::Pin { span, .. }) => return self.pin_outside_node(*span),
            };
            let (function, most) = (&self.program[id], counted(slots.len(), "argument"));
            let finding = match slots.get_mut(slot).map(|slot| slot.replace(argument.value)) {
                Some(None) => continue,
                Some(Some(_)) => error(
                    dsh(4215),
                    at,
                    format!("`{}` of `{}` is given twice", function.variables[slot].name, function.name),
                ),
                None => {
                    error(dsh(4224), at, format!("`{}` takes {most}, and this call has {}", function.name, given.len()))
                        .help(self.signature_help(id, false))
                }
            };
            self.report(finding);
            return None;
        }
        Some(())
    }

    fn parameter_named(&mut self, id: FunctionId, label: &Ident) -> Option<usize> {
        let (function, names) = (&self.program[id], &self.signatures[id.0 as usize].names);
        let index = match (names.get(&label.text), names.caseless(&label.text)) {
            (Some(index), _) => index,
            (None, &[index]) if self.frame.is_legacy => {
                self.report(case_slip(dsh(5275), label, &function.variables[index].name));
                index
            }
            _ => {
                let names = function.variables[..function.parameters.len()].iter().map(|it| it.name.as_str());
                let finding =
                    error(dsh(4216), label.span, format!("`{}` has no parameter `{}`", function.name, label.text));
                self.report(finding.help(self.signature_help(id, false)).suggest(nearest(&label.text, names)));
                return None;
            }
        };
        let parameter = &self.program[id].variables[index];
        self.record_reference(label.span, Some(parameter.span), parameter.ty);
        Some(index)
    }

    fn signature_help(&self, id: FunctionId, has_receivers_last: bool) -> alloc::string::String {
        let function = &self.program[id];
        let names = listed(function.variables[..function.parameters.len()].iter().map(|it| it.name.as_str()));
        let rule = if has_receivers_last {
            " In a statement, the last arguments receive the outputs, the return value first."
        } else {
            ""
        };
        format!("Its parameters are {names}.{rule}")
    }

    /// Reports what waited for a call of this function, and refuses one that cannot be made.
    fn admit_call(&mut self, id: FunctionId, span: Span) -> Option<()> {
        let signature = &mut self.signatures[id.0 as usize];
        self.findings.append(&mut signature.deferred);
        if signature.product.is_some_and(|kind| kind != ProductKind::Function) {
            let message = format!("`{}` is a material or a layer, which only the engine calls", self.program[id].name);
            self.report(error(dsh(6208), span, message));
            return None;
        }
        for name in mem::take(&mut signature.lifted_unknown) {
            self.report(self.unknown_in_lifted_call(id, &name, span));
        }
        if let Some(caller) = self.frame.function {
            self.signatures[caller.0 as usize].callees.push(id);
        }
        let left = self.arguments_left.checked_sub(self.program[id].parameters.len());
        if left.is_none() && self.arguments_left > 0 {
            self.report(Finding::error(
                pg(20),
                span,
                format!("the calls of this file have more than {MAX_ARGUMENTS} parameters in all"),
            ));
        }
        self.arguments_left = left.map_or(0, |left| left.max(1));
        left.map(drop)
    }

    /// A call with one of its outputs as its value; `None` is the return value.
    fn call_output(&mut self, mut value: Value, output: Option<u32>) -> Value {
        if let ExprKind::Call(call) = &mut value.kind {
            let function = &self.program[call.function];
            call.selected = output;
            value.ty = output.map_or(function.result, |index| function.variables[index as usize].ty);
        }
        value.noted(Note::None)
    }

    /// `F(x).Name` in 1.x. With a return value, a name that is no output is a member of that value.
    pub(super) fn named_call_output(&mut self, value: Value, name: &Ident, span: Span) -> Value {
        let ExprKind::Call(call) = &value.kind else { return value };
        let function = &self.program[call.function];
        let outputs = self.signatures[call.function.0 as usize].outputs.iter().map(|&output| {
            (output, output.map_or(&function.result_pin, |index| &function.variables[index as usize].name).as_str())
        });
        let exact = outputs.clone().find(|(_, output)| name.text == *output);
        match exact.or_else(|| outputs.clone().find(|(_, output)| name.text.eq_ignore_ascii_case(output))) {
            Some((output, spelling)) => {
                let slip = exact.is_none().then(|| case_slip(dsh(5275), name, spelling));
                self.findings.extend(slip);
                self.call_output(value, output)
            }
            None if function.result != Type::Void || !self.frame.is_legacy => {
                self.member(value.noted(Note::None), name, span)
            }
            None => {
                let names = outputs.map(|(_, name)| name);
                let message =
                    format!("`{}` has no output `{}`; it has {}", function.name, name.text, listed(names.clone()));
                let swizzled =
                    parse_swizzle(&name.text).and(names.clone().next()).map(|first| format!("{first}.{}", name.text));
                self.refuse(
                    error(dsh(5280), name.span, message).suggest(nearest(&name.text, names).or(swizzled.as_deref())),
                )
            }
        }
    }
}

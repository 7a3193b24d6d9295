//! Calls: choosing an overload, and passing arguments in and out.

use alloc::{format, string::String, vec::Vec};

use super::{
    Checker,
    convert::cost,
    scope::{Entity, Kind},
};
use crate::{
    diagnostic::List,
    hlsl::{causes, tree::*},
    types::{self, Precision, Type},
};

impl Checker<'_> {
    pub(super) fn call(&mut self, name: &Ident, arguments: Vec<ExprId>) -> ExprId {
        let intrinsic = types::intrinsic(&name.text);
        self.check_not_hidden(name);
        if let Some(Entity::Functions(overloads)) =
            self.lookup(Kind::Function, &name.text).map(|found| found.entity.clone())
        {
            // A file's own function joins the intrinsic's overloads, and wins unless it needs a greater change of shape.
            let shape = |&argument: &ExprId| self.ty(argument).numeric().map(|numeric| numeric.shape);
            let is_mixed = arguments.iter().any(|argument| shape(argument) != shape(&arguments[0]));
            let limit = if is_mixed { cost::TRUNCATE } else { cost::SPREAD };
            let fits = |&id: &FunctionId| self.call_cost(id, &arguments).is_some_and(|cost| cost < limit);
            if intrinsic.is_none_or(|entry| entry.parameter_count() != arguments.len()) || overloads.iter().any(fits) {
                let object = self.frame.this.map(|this| self.read(this));
                return self.call_overload(name, &overloads, object, arguments);
            }
        }
        if let Some(entry) = intrinsic {
            return self.spelled_out(entry.name, |this| this.call_intrinsic(entry, arguments));
        }
        match self.named_type(name) {
            Some(declared) => self.construct(&declared.ty, arguments),
            None if is_untranslated(&name.text) => self.unsupported(causes::quoted(&name.text)),
            None => self.unknown(Kind::Function, name),
        }
    }

    pub(super) fn method_call(&mut self, object: ExprId, name: &Ident, arguments: Vec<ExprId>) -> ExprId {
        match *self.ty(object) {
            _ if name.text.is_empty() || self.ty(object).is_error() => self.error(),
            Type::Struct(id) => {
                match self.member_of(id, Kind::Function, &name.text).map(|found| found.entity.clone()) {
                    Some(Entity::Functions(overloads)) => self.call_overload(name, &overloads, Some(object), arguments),
                    _ => self.no_member(object, Kind::Function, name),
                }
            }
            Type::Texture(texture) => self.texture_method(object, texture, name, &arguments),
            Type::Opaque(ty) => self.unsupported(causes::quoted(ty)),
            _ => self.no_member(object, Kind::Function, name),
        }
    }

    /// The parameters that a call has arguments for.
    pub(super) fn written_parameters(&self, id: FunctionId) -> &[VariableId] {
        match self.module[id].parameters.as_slice() {
            [first, rest @ ..] if self.module[*first].name.text == "this" => rest,
            all => all,
        }
    }

    fn takes_count(&self, id: FunctionId, count: usize) -> bool {
        let omitted = self.written_parameters(id).get(count..);
        omitted.is_some_and(|omitted| omitted.iter().all(|&parameter| self.module[parameter].initializer.is_some()))
    }

    fn call_cost(&self, id: FunctionId, arguments: &[ExprId]) -> Option<u64> {
        self.takes_count(id, arguments.len()).then_some(())?;
        let costs = self.written_parameters(id).iter().zip(arguments).map(|(&parameter, &argument)| {
            let formal = &self.module[parameter].ty;
            let actual = self.ty(argument);
            match self.module[parameter].direction() {
                Direction::Out => self.conversion_cost(formal, actual),
                Direction::InOut => self.conversion_cost(formal, actual).and(self.conversion_cost(actual, formal)),
                Direction::In | Direction::Uniform => self.conversion_cost(actual, formal),
            }
        });
        costs.sum()
    }

    /// How many arguments were declared with another precision than their parameter, as `half` for `float`.
    fn precision_cost(&self, id: FunctionId, arguments: &[ExprId]) -> usize {
        let precision =
            |variable: Option<VariableId>| variable.map_or(Precision::Full, |id| self.module[id].interface.precision);
        let pairs = self.written_parameters(id).iter().zip(arguments);
        pairs.filter(|&(&parameter, &argument)| precision(Some(parameter)) != precision(self.root(argument))).count()
    }

    fn choose(&mut self, name: &Ident, overloads: &[FunctionId], arguments: &[ExprId]) -> Option<FunctionId> {
        // Passing the arguments names one that does not fit.
        if let &[only] = overloads
            && self.takes_count(only, arguments.len())
        {
            return Some(only);
        }
        let rank = |&id: &FunctionId| Some(((self.call_cost(id, arguments)?, self.precision_cost(id, arguments)), id));
        let mut ranked: Vec<_> = overloads.iter().filter_map(rank).collect();
        let best = ranked.iter().map(|&(cost, _)| cost).min();
        let is_cheapest = |&&((cost, _), _): &&((u64, usize), FunctionId)| best.is_some_and(|best| best.0 == cost);
        let tied: Vec<_> = ranked.iter().filter(is_cheapest).map(|&(_, id)| id).collect();
        if tied.len() > 1 && !self.any_error(arguments) && self.is_ambiguous_to_fxc(&tied, arguments) {
            let forms = List::names(tied.iter().take(4).map(|&id| self.signature(id)));
            self.report(causes::ambiguous_for_fxc(name.span, &name.text, forms));
            return Some(tied[0]);
        }
        ranked.retain(|&(cost, _)| Some(cost) == best);
        match ranked.as_slice() {
            [(_, id), _, ..] if !self.any_error(arguments) => {
                self.report(causes::ambiguous_call(name.span, &self.signature(*id)));
                Some(*id)
            }
            [(_, id), ..] => Some(*id),
            [] => {
                let finding = match overloads {
                    &[only] => {
                        let count = self.written_parameters(only).len();
                        causes::argument_count(name.span, &name.text, count, arguments.len())
                            .declared_here(self.module[only].name.span)
                    }
                    _ => {
                        let types = List::of(arguments.iter().map(|&argument| self.type_of(argument)));
                        causes::no_overload(name.span, &name.text, types)
                    }
                };
                let forms = List::names(overloads.iter().take(4).map(|&id| self.signature(id)));
                self.report(finding.help(causes::declared_as(forms)));
                None
            }
        }
    }

    fn call_overload(
        &mut self,
        name: &Ident,
        overloads: &[FunctionId],
        object: Option<ExprId>,
        arguments: Vec<ExprId>,
    ) -> ExprId {
        let Some(id) = self.choose(name, overloads, &arguments) else { return self.error() };
        self.recorder.used(name.span, self.module[id].name.span);
        self.note_call(id, name.span);
        let parameters = self.module[id].parameters.clone();
        let written = &parameters[parameters.len() - self.written_parameters(id).len()..];
        let mut passed = Vec::with_capacity(parameters.len());
        let mut copies = Vec::new();
        if written.len() < parameters.len() {
            let Some(object) = object else {
                return self.fail(causes::method_without_object(name.span, &name.text));
            };
            passed.push(self.pass_object(object, parameters[0], &mut copies));
        }
        if !self.expand((written.len() - arguments.len()) as u64, name.span) {
            return self.error();
        }
        for (place, &parameter) in written.iter().enumerate() {
            passed.extend(match arguments.get(place) {
                Some(&argument) => Some(self.pass(argument, parameter, &mut copies)),
                None => self.module[parameter].initializer,
            });
        }
        let ty = self.module[id].return_type.clone();
        if ty.is_error() || self.any_error(&passed) {
            return self.error();
        }
        let call = self.add(ExprKind::Call(id, passed.into()), ty.clone());
        if copies.is_empty() {
            return call;
        }
        let result = if ty == Type::Void {
            self.pending.push(call);
            None
        } else {
            Some(self.copy(call))
        };
        copies.into_iter().for_each(|(target, value)| self.store_now(target, value));
        result.unwrap_or_else(|| self.end_as_void())
    }

    /// Makes the last of the pending steps the result, for an operation that has none.
    pub(super) fn end_as_void(&mut self) -> ExprId {
        let steps = self.pending.pop().into_iter().collect();
        self.add(ExprKind::Sequence(steps), Type::Void)
    }

    /// Adds to `copies` each (target, value) that must be assigned after the call.
    fn pass(&mut self, argument: ExprId, parameter: VariableId, copies: &mut Vec<(ExprId, ExprId)>) -> ExprId {
        let ty = self.module[parameter].ty.clone();
        let direction = self.module[parameter].direction();
        if !direction.writes() {
            return self.enclosed(|this| this.coerce(argument, &ty));
        }
        let argument = self.uncast(argument);
        if !self.claim(argument) {
            return self.error();
        }
        if (*self.ty(argument) == ty && !self.facts(argument).is_scattered) || ty.is_resource() {
            return argument;
        }
        self.check_same_size(argument, &ty);
        let target = self.pin(argument);
        let stand_in = self.temporary(ty);
        self.module[stand_in].span = self.span(argument);
        if direction == Direction::InOut {
            self.store_now(stand_in, target);
        }
        copies.push((target, stand_in));
        stand_in
    }

    fn pass_object(&mut self, object: ExprId, this: VariableId, copies: &mut Vec<(ExprId, ExprId)>) -> ExprId {
        let ty = self.module[this].ty.clone();
        let variable =
            self.root(object).filter(|&id| !self.module[id].is_const && self.module[id].storage != Storage::Uniform);
        if let Some(id) = variable {
            self.module[id].is_written = true;
            if *self.ty(object) == ty {
                return object;
            }
        }
        let object = self.pin(object);
        let base = self.coerce(object, &ty);
        let stand_in = self.copy(base);
        if let (Some(_), &Type::Struct(base)) = (variable, self.ty(stand_in)) {
            let places = 0..self.module[base].members.len() as u32;
            copies.extend(places.map(|place| (self.field(object, place), self.field(stand_in, place))));
        }
        stand_in
    }

    /// `float Wave(float x, out float slope)`
    pub(super) fn signature(&self, id: FunctionId) -> String {
        let parameters: Vec<_> = self.written_parameters(id).iter().take(32).map(|&id| self.describe(id)).collect();
        let more = if parameters.len() < self.written_parameters(id).len() { ", …" } else { "" };
        let Function { name, return_type, .. } = &self.module[id];
        format!("{} {}({}{more})", self.module.type_name(return_type), name.text, parameters.join(", "))
    }
}

/// Intrinsics that are valid, mostly in other stages, and that WebGL2 has nothing for.
fn is_untranslated(name: &str) -> bool {
    const NAMES: &str = "noise abort errorf printf asdouble msad4 CheckAccessFullyMapped NonUniformResourceIndex";
    const FAMILIES: &str = "Interlocked AllMemoryBarrier DeviceMemoryBarrier GroupMemoryBarrier EvaluateAttribute \
                            GetRenderTargetSample WaveActive WaveGet WaveIsFirst WavePrefix WaveRead QuadRead";
    NAMES.split(' ').any(|known| known == name) || FAMILIES.split(' ').any(|family| name.starts_with(family))
}

//! Calls, which are followed into their callee as if it were inlined.

use alloc::{vec, vec::Vec};
use core::mem;

use super::{
    Followed, Halt, Machine, causes,
    path::{Exits, Path},
    value::{BLANK, BLANK_IN_LOOP, Id, Value, ZERO},
};
use crate::{
    hlsl::tree::*,
    types::{Precision, Type},
};

impl Machine<'_> {
    pub(super) fn call(&mut self, function: FunctionId, arguments: &[ExprId]) -> Followed<Vec<Id>> {
        let parameters = &self.module[function].parameters;
        let mut passed = Vec::new();
        let mut places = Vec::new();
        for (&parameter, &argument) in parameters.iter().zip(arguments) {
            let direction = self.module[parameter].direction();
            let place = if direction.writes() { self.place(argument)? } else { None };
            passed.push(match &place {
                Some(_) if direction == Direction::Out => Vec::new(),
                Some(place) => self.load(place)?,
                None => self.value(argument)?,
            });
            places.push(place);
        }
        let (result, written) = self.invoke(function, &passed, false)?;
        for (place, value) in places.iter().zip(written) {
            if let Some(place) = place {
                self.store(place, &value)?;
            }
        }
        Ok(result)
    }

    /// Gives the result, and for each parameter what it hands back.
    pub(super) fn invoke(
        &mut self,
        id: FunctionId,
        arguments: &[Vec<Id>],
        is_entry_point: bool,
    ) -> Followed<(Vec<Id>, Vec<Vec<Id>>)> {
        let function = &self.module[id];
        let body = function.body.as_ref().filter(|_| !function.has_errors).ok_or(Halt::Untranslated)?;
        let before = self.memory.journal.len();
        for (&parameter, argument) in function.parameters.iter().zip(arguments) {
            if !is_entry_point && self.module[parameter].interface.precision == Precision::Double {
                self.check_precision(parameter, true);
            }
            self.set(
                parameter,
                Some(argument.as_slice()).filter(|_| self.module[parameter].direction() != Direction::Out),
            )?;
        }
        let outer_path = self.path;
        let own_exits = Exits { returns: self.meeting(), ..Exits::default() };
        let outer_exits = mem::replace(&mut self.exits, own_exits);
        self.path.reason = ZERO;
        self.statements(body)?;
        if !self.path.has_ended {
            if function.return_type != Type::Void && self.path.is_sure() {
                self.refuse(causes::path_without_return(function.name.span, &function.name.text));
            }
            self.leave_function(Vec::new())?;
        }
        let returns = mem::replace(&mut self.exits, outer_exits).returns;
        let reason = self.reason_of(&returns.exits);
        self.join(&returns, reason);
        self.path = Path { has_ended: false, ..outer_path };

        let mut result = vec![BLANK; self.count(&function.return_type)?];
        for exit in &returns.exits {
            result.iter_mut().zip(&exit.result).for_each(|(so_far, &id)| *so_far = self.merge(*so_far, id, reason));
        }
        self.fill_blanks(&mut result);
        let mut written = Vec::new();
        for &parameter in &function.parameters {
            if is_entry_point && !returns.exits.is_empty() && self.module[parameter].direction() == Direction::Out {
                self.check_output(parameter)?;
            }
            written.push(self.handed_back(parameter, !is_entry_point && !returns.exits.is_empty())?);
        }
        self.forget_locals(before)?;
        Ok((result, written))
    }

    pub(super) fn leave_function(&mut self, result: Vec<Id>) -> Followed<()> {
        let module = self.module;
        let outlives = |id: VariableId| !matches!(module[id].storage, Storage::Local | Storage::Temporary);
        let mut exit = self.exit(self.exits.returns.mark, outlives)?;
        exit.result = result;
        self.exits.returns.exits.push(exit);
        self.path.has_ended = true;
        Ok(())
    }

    fn handed_back(&mut self, parameter: VariableId, must_be_set: bool) -> Followed<Vec<Id>> {
        if !self.module[parameter].direction().writes() {
            return Ok(Vec::new());
        }
        let mut value = self.contents(parameter)?;
        let variable = &self.module[parameter];
        let is_lenient = !matches!(variable.ty, Type::Numeric(_)) && self.is(|profile| !profile.is_direct3d_9());
        if let Some(component) = value.iter().position(|&id| id == BLANK).filter(|_| must_be_set && !is_lenient) {
            self.refuse(causes::unset_output(variable.name.span, &self.module.component_name(parameter, component)));
        }
        self.fill_blanks(&mut value);
        Ok(value)
    }

    /// What no path gave has been reported, or is let through.
    fn fill_blanks(&mut self, value: &mut [Id]) {
        for id in value.iter_mut().filter(|id| [BLANK, BLANK_IN_LOOP].contains(id)) {
            *id = self.values.add(Value { is_doubtful: true, ..Value::ANY });
        }
    }

    /// Drops a finished call's parameters from the journal, so that its callers' branches need not merge them.
    fn forget_locals(&mut self, mark: usize) -> Followed<()> {
        let module = self.module;
        let globals = self.exit(mark, |id| matches!(module[id].storage, Storage::Static | Storage::Uniform))?;
        self.join(&super::path::Meeting { mark, exits: vec![globals] }, ZERO);
        Ok(())
    }
}

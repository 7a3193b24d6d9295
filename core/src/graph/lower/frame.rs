//! The variables of one call.
//!
//! Inside a branch each write is logged with the value that it replaced. An arm is undone by that log, so a branch
//! costs what its arms write, however many variables there are.

use alloc::vec::Vec;

use super::{branch::Exit, value::Value};
use crate::lang::bound::{Direction, Function, FunctionId, RegionId, VariableId};

#[derive(Default)]
pub(super) struct CallFrame {
    pub function: Option<FunctionId>,
    /// Whether the parameters are the input pins of an asset.
    pub has_pins: bool,
    /// Whether that asset is a layer or a blend.
    pub is_layer: bool,
    pub variables: Vec<Value>,
    /// The `out` and `inout` parameters.
    pub outputs: Vec<VariableId>,
    /// The returns met so far in the innermost arm.
    pub exits: Vec<Exit>,
    /// The graph's region around the call, and the innermost one that the body has opened.
    pub outer_region: Option<u32>,
    pub region: Option<RegionId>,
    pub open_branches: u32,
    log: Vec<Write>,
}

struct Write {
    variable: VariableId,
    old: Value,
    declares: bool,
}

/// The last value of each variable that was written, by variable.
pub(super) type Changes = Vec<(VariableId, Value)>;

impl CallFrame {
    pub fn new(id: FunctionId, function: &Function, outer_region: Option<u32>) -> Self {
        let parameters = (0..).map(VariableId).zip(&function.parameters);
        Self {
            function: Some(id),
            variables: function.variables.iter().map(|variable| Value::initial(variable.ty)).collect(),
            outputs: parameters.filter(|(_, it)| it.direction != Direction::In).map(|(id, _)| id).collect(),
            outer_region,
            ..Self::default()
        }
    }

    pub fn get(&self, variable: VariableId) -> &Value {
        &self.variables[variable.0 as usize]
    }

    pub fn set(&mut self, variable: VariableId, value: Value) {
        self.write(variable, value, false);
    }

    pub fn declare(&mut self, variable: VariableId, value: Value) {
        self.write(variable, value, true);
    }

    /// A point that [`Self::undo`] can go back to.
    pub fn mark(&self) -> usize {
        self.log.len()
    }

    /// Restores the state at `mark`, and returns what had changed. Variables declared since then end here.
    pub fn undo(&mut self, mark: usize) -> Changes {
        let mut writes = Vec::with_capacity(self.log.len() - mark);
        for Write { variable, old, declares } in self.log.drain(mark..).rev() {
            writes.push((variable, core::mem::replace(&mut self.variables[variable.0 as usize], old), declares));
        }
        writes.sort_by_key(|write| write.0);
        let of_one_variable = writes.chunk_by(|a, b| a.0 == b.0);
        let lasting = of_one_variable.filter(|writes| writes.iter().all(|write| !write.2));
        lasting.map(|writes| (writes[0].0, writes[0].1.clone())).collect()
    }

    pub fn close_branch(&mut self) {
        self.open_branches -= 1;
        if self.open_branches == 0 {
            self.log.clear();
        }
    }

    fn write(&mut self, variable: VariableId, value: Value, declares: bool) {
        let old = core::mem::replace(&mut self.variables[variable.0 as usize], value);
        if self.open_branches > 0 {
            self.log.push(Write { variable, old, declares });
        }
    }
}

//! Functions. One that takes textures or samplers is written once for each set of them that it is given.

use alloc::{string::String, vec::Vec};

use super::{
    Writer, causes,
    effects::writes_back,
    items::{Item, ItemId, Key},
    resources::Slot,
};
use crate::{
    hlsl::{Direction, Function, FunctionId, Stmt, StmtKind, VariableId},
    source::Name,
};

/// Browsers refuse more.
const MAX_PARAMETERS: usize = 255;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Instance {
    function: FunctionId,
    /// The resources in its arguments, in order.
    slots: Vec<Option<Slot>>,
    is_pixel_stage: bool,
}

impl Writer<'_> {
    /// Notes a call and gives the name to call. The callee is written later, so a chain of calls needs no stack.
    pub(super) fn function(&mut self, function: FunctionId, slots: Vec<Option<Slot>>) -> Name {
        let item = self.function_item(Instance { function, slots, is_pixel_stage: self.body.is_pixel_stage });
        self.use_item(item)
    }

    fn function_item(&mut self, instance: Instance) -> ItemId {
        let key = Key::Function(instance.clone());
        self.items.find(&key).unwrap_or_else(|| {
            let name = self.function_name(&instance);
            self.items.add(Some(key), Item { name, instance: Some(instance), ..Item::default() })
        })
    }

    /// Makes an item ready for a stage that has just reached it.
    pub(super) fn prepare(&mut self, id: ItemId, is_pixel_stage: bool) {
        let item = &self.items[id];
        if let Some(instance) = item.instance.as_ref().filter(|_| item.text.is_empty()) {
            self.write_function(id, instance.clone());
        } else if item.setup.is_some() {
            // A static's initialiser is written once, and calls each stage's own copy of a function.
            for index in 0..item.uses.len() {
                if let Some(instance) = self.items[self.items[id].uses[index]].instance.clone() {
                    self.items[id].uses[index] = self.function_item(Instance { is_pixel_stage, ..instance });
                }
            }
        }
    }

    /// Overloads get names of their own, since types that HLSL tells apart can be one in GLSL.
    fn function_name(&mut self, instance: &Instance) -> Name {
        let key = (instance.function, instance.slots.clone());
        self.items.function_names.get(&key).cloned().unwrap_or_else(|| {
            let name = self.file_scope_name(self.names.legal(&self.module[instance.function].name.text));
            self.items.function_names.insert(key, name.clone());
            name
        })
    }

    fn write_function(&mut self, id: ItemId, instance: Instance) {
        let function = &self.module[instance.function];
        let (body, (result, parameters)) =
            self.statements_apart(instance.is_pixel_stage, function.name.span, |writer| {
                writer.check_size(&function.return_type, function.name.span);
                let result = writer.type_name(&function.return_type);
                let parameters = writer.parameters(function, &instance.slots);
                writer.definition(function);
                for (_, finding) in writer.module.approximations.iter().filter(|it| it.0 == Some(instance.function)) {
                    writer.body.warn(finding.clone());
                }
                (result, parameters)
            });
        let name = self.items[id].name.clone();
        let text = [&result, " ", &name, "(", &parameters, ") {\n", &body.text, "}\n"].concat();
        self.items[id] = Item { name, text, instance: Some(instance), ..body.into_item() };
    }

    fn parameters(&mut self, function: &Function, mut slots: &[Option<Slot>]) -> String {
        let mut list = Vec::new();
        for &id in &function.parameters {
            slots = self.bind_parameter(id, slots);
            if self.has_data(&self.module[id].ty) {
                let direction = if self.is_out(id) {
                    "out "
                } else if writes_back(self.module, id) {
                    "inout "
                } else {
                    ""
                };
                list.push([direction, &self.introduce(id, false)].concat());
            }
        }
        if list.len() > MAX_PARAMETERS {
            self.body.refuse(causes::too_many_parameters(function.name.span, &function.name.text, MAX_PARAMETERS));
        }
        list.join(", ")
    }

    fn is_out(&self, parameter: VariableId) -> bool {
        self.module[parameter].direction() == Direction::Out
    }

    fn definition(&mut self, function: &Function) {
        let Some(statements) = function.body.as_ref().filter(|_| !function.has_errors) else {
            self.body.refuse(causes::function_without_body(function.name.span, &function.name.text));
            return;
        };
        for &id in &function.parameters {
            if self.is_out(id) {
                self.declare(id, None);
            }
        }
        self.statements(statements);
        if !always_returns(statements) && self.has_data(&function.return_type) {
            let zero = self.zero(&function.return_type);
            self.body.line(&["return ", &zero.text, ";"]);
        }
    }
}

fn always_returns(statements: &[Stmt]) -> bool {
    statements.last().is_some_and(|last| match &last.kind {
        StmtKind::Return(_) => true,
        StmtKind::Block(body) => always_returns(body),
        StmtKind::If { arms, otherwise } => always_returns(otherwise) && arms.iter().all(|arm| always_returns(&arm.1)),
        _ => false,
    })
}

//! Which global texture or sampler an expression stands for. GLSL has no variables for them, so that is worked out
//! while writing: locals, parameters and struct members are bound, and leave no trace in the text.

use alloc::{format, string::String, vec, vec::Vec};
use core::{mem, ops::Range};

use super::{Writer, causes};
use crate::{
    hlsl::{Direction, ExprId, ExprKind, FunctionId, Stmt, StmtKind, Storage, VariableId},
    types::Type,
};

/// Of a value with more, none is followed.
const MAX_RESOURCES: u64 = 1024;

/// How many aliases and functions that return a resource are followed, one within another.
const MAX_INDIRECTION: u32 = 16;

/// One of the textures and samplers that a global holds, counted in the order of its members and elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub variable: VariableId,
    pub index: u32,
}

/// What a local or a parameter holds.
pub struct Bound {
    slots: Vec<Option<Slot>>,
    /// Of its declaration. An assignment in a deeper block may or may not run.
    indent: usize,
}

impl Writer<'_> {
    fn resource_count(&self, ty: &Type) -> usize {
        Some(self.extent(ty).resources).filter(|&count| count <= MAX_RESOURCES).unwrap_or(0) as usize
    }

    /// Each resource in the value of an expression, or `None` where only running the shader would tell.
    pub(super) fn resources(&mut self, id: ExprId) -> Vec<Option<Slot>> {
        self.follow(id, 0)
    }

    fn follow(&mut self, id: ExprId, indirection: u32) -> Vec<Option<Slot>> {
        let module = self.module;
        let count = self.resource_count(&module[id].ty);
        if count == 0 || indirection > MAX_INDIRECTION || !self.step() {
            return vec![None; count];
        }
        let found = match &module[id].kind {
            ExprKind::Variable(variable) => match (self.body.resources.get(variable), module[*variable].initializer) {
                (Some(bound), _) => Some(bound.slots.clone()),
                (None, Some(initializer)) if !matches!(module[initializer].kind, ExprKind::Zero) => {
                    Some(self.follow(initializer, indirection + 1))
                }
                _ => (module[*variable].storage == Storage::Uniform).then(|| self.own_resources(*variable)),
            },
            ExprKind::Member(base, _) | ExprKind::Index(base, _) => {
                self.range_in_base(id).and_then(|range| Some(self.follow(*base, indirection).get(range)?.to_vec()))
            }
            ExprKind::Construct(parts) => Some(parts.iter().flat_map(|&it| self.follow(it, indirection)).collect()),
            ExprKind::Sequence(steps) => steps.last().map(|&last| self.follow(last, indirection)),
            ExprKind::Assign { value, .. } => Some(self.follow(*value, indirection)),
            ExprKind::Call(function, arguments) => self.returned_resources(*function, arguments, indirection),
            _ => None,
        };
        found.filter(|slots| slots.len() == count).unwrap_or_else(|| vec![None; count])
    }

    /// The resources of a global, or of an entry point's parameter that the host sets.
    pub(super) fn own_resources(&self, variable: VariableId) -> Vec<Option<Slot>> {
        (0..self.resource_count(&self.module[variable].ty) as u32).map(|index| Some(Slot { variable, index })).collect()
    }

    /// Follows a function that has no branches.
    fn returned_resources(&mut self, id: FunctionId, arguments: &[ExprId], depth: u32) -> Option<Vec<Option<Slot>>> {
        let function = &self.module[id];
        let slots: Vec<_> = arguments.iter().flat_map(|&argument| self.follow(argument, depth)).collect();
        let outer = mem::take(&mut self.body.resources);
        function.parameters.iter().fold(&slots[..], |slots, &parameter| self.bind_parameter(parameter, slots));
        let mut returned = None;
        for Stmt { kind, .. } in function.body.iter().flatten() {
            match *kind {
                StmtKind::Declare(variable, initializer) => self.bind(variable, initializer, depth + 1),
                StmtKind::Expression(expression) => {
                    if let ExprKind::Assign { target, value } = self.module[expression].kind {
                        self.rebind(target, value, depth + 1);
                    }
                }
                StmtKind::Return(Some(value)) => {
                    returned = Some(self.follow(value, depth + 1));
                    break;
                }
                _ => break,
            }
        }
        self.body.resources = outer;
        returned
    }

    /// Where the resources of a member, or of an element with a constant index, lie among those of the whole.
    fn range_in_base(&self, id: ExprId) -> Option<Range<usize>> {
        let count = self.resource_count(&self.module[id].ty);
        let start = match self.module[id].kind {
            ExprKind::Index(_, index) => (self.known_index(index)? as usize).checked_mul(count)?,
            ExprKind::Member(base, member) => {
                let Type::Struct(owner) = self.module[base].ty else { return None };
                usize::try_from(self.structs[owner.0 as usize].resources_before[member as usize]).ok()?
            }
            _ => return None,
        };
        Some(start..start.checked_add(count)?)
    }

    /// Binds a parameter to the first of `slots`, and gives the rest.
    pub(super) fn bind_parameter<'a>(&mut self, id: VariableId, slots: &'a [Option<Slot>]) -> &'a [Option<Slot>] {
        let (own, rest) = slots.split_at(self.resource_count(&self.module[id].ty).min(slots.len()));
        if !own.is_empty() {
            self.body.resources.insert(id, Bound { slots: own.into(), indent: self.body.indent });
        }
        rest
    }

    pub(super) fn bind_resources(&mut self, id: VariableId, initializer: Option<ExprId>) {
        self.bind(id, initializer, 0);
    }

    fn bind(&mut self, id: VariableId, initializer: Option<ExprId>, indirection: u32) {
        let count = self.resource_count(&self.module[id].ty);
        if count > 0 {
            let slots = initializer.map_or_else(|| vec![None; count], |value| self.follow(value, indirection));
            self.body.resources.insert(id, Bound { slots, indent: self.body.indent });
        }
    }

    pub(super) fn assign_resources(&mut self, target: ExprId, source: ExprId) {
        if self.rebind(target, source, 0).is_none() {
            self.body.refuse(causes::changing_resource(self.module[target].span));
        }
    }

    fn rebind(&mut self, target: ExprId, source: ExprId, indirection: u32) -> Option<()> {
        if self.resource_count(&self.module[target].ty) == 0 {
            return Some(());
        }
        let slots = self.follow(source, indirection);
        let mut place = target;
        let mut start = 0;
        while let ExprKind::Member(base, _) | ExprKind::Index(base, _) = self.module[place].kind {
            start += self.range_in_base(place)?.start;
            place = base;
        }
        let ExprKind::Variable(id) = self.module[place].kind else { return None };
        let storage = self.module[id].storage;
        if storage == Storage::Temporary && !self.body.resources.contains_key(&id) {
            self.bind(id, None, indirection);
        }
        let bound = self.body.resources.get_mut(&id)?;
        let is_certain = bound.indent == self.body.indent;
        let reaches_the_caller = matches!(storage, Storage::Parameter(Direction::Out | Direction::InOut));
        for (old, new) in bound.slots.get_mut(start..start + slots.len())?.iter_mut().zip(slots) {
            if *old != new && old.is_some() && (reaches_the_caller || !is_certain) {
                return None;
            }
            *old = new;
        }
        Some(())
    }

    /// As HLSL would name it: `Layers[2]`.
    pub(super) fn slot_name(&self, slot: Slot) -> String {
        let variable = &self.module[slot.variable];
        let mut name = self.host_name(variable);
        let mut ty = &variable.ty;
        let mut index = slot.index as usize;
        loop {
            match ty {
                Type::Array(element, _) => {
                    let each = self.resource_count(element).max(1);
                    name += &format!("[{}]", index / each);
                    ty = element;
                    index %= each;
                }
                Type::Struct(id) => {
                    let holder = self.module[*id].members.iter().find(|member| {
                        let rest = index.checked_sub(self.resource_count(&member.ty));
                        index = rest.unwrap_or(index);
                        rest.is_none()
                    });
                    let Some(member) = holder else { return name };
                    name += &format!(".{}", member.name.text);
                    ty = &member.ty;
                }
                _ => return name,
            }
        }
    }
}

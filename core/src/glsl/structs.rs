//! Structs. GLSL has none without data, and WebGL lets them nest only four deep. So a member without data is left out,
//! and a member that is already four deep is *spliced*: its fields become fields of the struct around it.

use alloc::{format, vec::Vec};

use super::{
    Writer,
    items::{ItemId, Key, Section},
    names::Taken,
    representation::{Extent, MAX_STRUCT_DEPTH, MAX_VARIABLE_SCALARS, extent},
    value::Value,
};
use crate::{
    hlsl::Module,
    source::Name,
    types::{StructId, Type},
};

#[derive(Default)]
pub struct StructFacts {
    pub extent: Extent,
    /// For each member, how many resources come before it.
    pub resources_before: Vec<u64>,
    /// The GLSL struct's fields. This and the rest are empty until the struct is first used.
    fields: Vec<(Name, Type)>,
    /// For each member, its first field.
    starts: Vec<usize>,
    item: Option<ItemId>,
}

/// A value or a place, or a spliced member of one.
#[derive(Clone)]
pub struct Part {
    pub value: Value,
    /// For a spliced member, the type of `value` and the first of its fields that belongs to the member.
    spliced: Option<(StructId, usize)>,
}

impl From<Value> for Part {
    fn from(value: Value) -> Self {
        Self { value, spliced: None }
    }
}

impl Part {
    pub fn is_spliced(&self) -> bool {
        self.spliced.is_some()
    }
}

impl StructFacts {
    pub fn of_module(module: &Module) -> Vec<Self> {
        let mut all = module.structs.iter().map(|_| Self::default()).collect::<Vec<_>>();
        for &id in &module.struct_order {
            let mut total = Extent::default();
            let mut resources_before = Vec::new();
            for member in &module[id].members {
                let own = extent(&all, &member.ty);
                resources_before.push(total.resources);
                total.vectors = total.vectors.saturating_add(own.vectors);
                total.scalars = total.scalars.saturating_add(own.scalars);
                total.resources = total.resources.saturating_add(own.resources);
                if own.vectors > 0 {
                    let depth = own.struct_depth + u32::from(as_spliced(&all, &member.ty).is_none());
                    total.struct_depth = total.struct_depth.max(depth);
                }
            }
            all[id.0 as usize] = Self { extent: total, resources_before, ..Self::default() };
        }
        all
    }
}

/// The struct, if a member of this type is spliced.
fn as_spliced(structs: &[StructFacts], ty: &Type) -> Option<StructId> {
    let &Type::Struct(id) = ty else { return None };
    (extent(structs, ty).struct_depth == MAX_STRUCT_DEPTH).then_some(id)
}

impl Writer<'_> {
    pub(super) fn struct_item(&mut self, id: StructId) -> ItemId {
        if let Some(item) = self.structs[id.0 as usize].item {
            return item;
        }
        let definition = &self.module[id];
        self.arrange_fields(id);
        let name = |writer: &mut Self| writer.file_scope_name(writer.names.legal(&definition.name.text));
        let item = self.item(Key::Struct(id), Section::Structs, name, |writer, name| {
            writer.check_size(&Type::Struct(id), definition.name.span);
            writer.check_depth(writer.extent(&Type::Struct(id)).struct_depth, definition.name.span);
            for (field, ty) in writer.fields(id) {
                let ty = writer.declared_type(&ty);
                writer.body.line(&[&ty.declare(&field), ";"]);
            }
            format!("struct {name} {{\n{}}};\n", writer.body.text)
        });
        self.structs[id.0 as usize].item = Some(item);
        item
    }

    fn arrange_fields(&mut self, id: StructId) {
        let mut taken = Taken::default();
        let mut fields = Vec::new();
        let mut starts = Vec::new();
        // No browser takes a larger one, and splicing could multiply its fields without bound.
        let is_feasible = self.extent(&Type::Struct(id)).scalars <= MAX_VARIABLE_SCALARS;
        for member in &self.module[id].members {
            starts.push(fields.len());
            if !is_feasible || !self.has_data(&member.ty) {
                continue;
            }
            // Named now, while the locals that could hide it are in view.
            self.name_structs_in(&member.ty);
            let own = match as_spliced(&self.structs, &member.ty) {
                Some(inner) => {
                    let prefixed = |(field, ty)| (format!("{}_{field}", member.name.text).into(), ty);
                    self.fields(inner).into_iter().map(prefixed).collect()
                }
                None => Vec::from([(member.name.text.clone(), member.ty.clone())]),
            };
            fields.extend(own.into_iter().map(|(name, ty)| (taken.take(self.names.legal(&name), None), ty)));
        }
        let facts = &mut self.structs[id.0 as usize];
        facts.fields = fields;
        facts.starts = starts;
    }

    pub(super) fn name_structs_in(&mut self, ty: &Type) {
        if let Type::Struct(id) = ty.innermost()
            && self.has_data(ty)
        {
            self.struct_item(*id);
        }
    }

    /// Of a struct that has been named.
    pub(super) fn fields(&self, id: StructId) -> Vec<(Name, Type)> {
        self.structs[id.0 as usize].fields.clone()
    }

    fn field(&self, value: Value, owner: StructId, index: usize) -> Value {
        value.select(self.structs[owner.0 as usize].fields.get(index).map_or("untranslated", |(name, _)| name))
    }

    /// Member `index` of `whole`, which is an `id`.
    pub(super) fn member(&mut self, whole: Part, id: StructId, index: u32) -> Part {
        let ty = &self.module[id].members[index as usize].ty;
        if !self.has_data(ty) {
            return Value::nothing().into();
        }
        self.struct_item(id);
        let (owner, start) = whole.spliced.unwrap_or((id, 0));
        let start = start + self.structs[id.0 as usize].starts[index as usize];
        match as_spliced(&self.structs, ty) {
            Some(_) => Part { value: whole.value, spliced: Some((owner, start)) },
            None => self.field(whole.value, owner, start).into(),
        }
    }

    /// The value of a part, whose type is `ty`.
    pub(super) fn gather(&mut self, part: Part, ty: &Type) -> Value {
        let (Some((owner, start)), Type::Struct(id)) = (part.spliced, ty) else { return part.value };
        let name = self.type_name(ty);
        let whole = self.reusable(part.value, &Type::Struct(owner));
        Value::call(&name, (start..start + self.fields(*id).len()).map(|at| self.field(whole.clone(), owner, at)))
    }

    /// Assigns to a part, whose type is `ty`.
    pub(super) fn scatter(&mut self, part: &Part, ty: &Type, value: Value) {
        let (Some((owner, start)), &Type::Struct(id)) = (part.spliced, ty) else {
            return self.body.line(&[&part.value.text, " = ", &value.text, ";"]);
        };
        let value = self.spill(value, ty);
        for at in 0..self.fields(id).len() {
            let to = self.field(part.value.clone(), owner, start + at);
            let from = self.field(value.clone(), id, at);
            self.body.line(&[&to.text, " = ", &from.text, ";"]);
        }
    }

    /// A struct from a value for each member.
    pub(super) fn struct_from_members(&mut self, id: StructId, members: Vec<Value>) -> Value {
        let name = self.type_name(&Type::Struct(id));
        let mut fields = Vec::new();
        for (value, member) in members.into_iter().zip(&self.module[id].members) {
            if let Some(inner) = as_spliced(&self.structs, &member.ty) {
                let value = self.reusable(value, &member.ty);
                fields.extend((0..self.fields(inner).len()).map(|at| self.field(value.clone(), inner, at)));
            } else if !value.is_nothing() {
                fields.push(value);
            }
        }
        Value::call(&name, fields)
    }
}

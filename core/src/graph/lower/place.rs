//! Reading and writing parts of variables: components, fields and attributes.

use alloc::vec::Vec;

use super::{Lower, Lowerer, value::Value};
use crate::{
    builtins::{AttributeId, Math, PinType},
    graph::causes,
    lang::bound::{Access, Kind, Place, Type},
    source::Span,
};

impl Lowerer<'_> {
    /// `whole` is the type of `value`, and `part` that of the result.
    pub(super) fn read_part(&mut self, value: &Value, whole: Type, access: Access, part: Type, span: Span) -> Value {
        let found = self.part(value, whole, access);
        match (access, &found) {
            (Access::Attribute(attribute), Value::Unset) if !self.is_dead => {
                let name = attribute.attribute().name;
                self.report(causes::attribute_read_early(span, name));
                Value::Nothing
            }
            _ => self.require_set(found, part, span),
        }
    }

    pub(super) fn load(&mut self, place: &Place) -> Lower<Value> {
        let value = self.readable(place.variable, place.span)?;
        let mut ty = self.variable(place.variable).ty;
        let mut value = self.require_set(value, ty, place.span);
        self.builder.span = place.span;
        for &access in &place.path {
            let part = self.part_type(ty, access);
            value = self.read_part(&value, ty, access, part, place.span);
            ty = part;
        }
        Ok(value)
    }

    /// With an operator, stores `place op value`. Gives what was stored.
    #[inline(never)]
    pub(super) fn assign(&mut self, place: &Place, op: Option<Math>, mut value: Value, span: Span) -> Lower<Value> {
        if let Some(op) = op {
            let old = self.load(place)?;
            value = self.operate(op, &[old, value], 1, span);
        }
        self.store(place, value.clone())?;
        Ok(value)
    }

    pub(super) fn store(&mut self, place: &Place, value: Value) -> Lower<()> {
        let mut whole = self.current(place.variable)?;
        let mut ty = self.variable(place.variable).ty;
        self.check_struct_depth(ty, place.span)?;
        self.spend(place.path.len(), place.span)?;
        self.builder.span = place.span;
        if matches!(place.path[..], [Access::Attribute(AttributeId::WHOLE), _, ..]) {
            let text = self.quote(place.span);
            self.report(causes::part_of_whole_set(place.span, &text));
            return Ok(());
        }
        if let Some(&Access::Attribute(attribute)) = place.path.first() {
            self.writes.insert(attribute, place.span);
        }
        let mut around = Vec::with_capacity(place.path.len());
        for (index, &access) in place.path.iter().enumerate() {
            let is_last = index + 1 == place.path.len();
            let part_type = self.part_type(ty, access);
            let part = match access {
                _ if is_last => Value::Unset,
                // Unlike a variable, an attribute does not start from zero: its other components are read.
                Access::Attribute(_) => self.read_part(&whole, ty, access, part_type, place.span),
                _ => self.part(&whole, ty, access),
            };
            around.push((core::mem::replace(&mut whole, part), ty, access));
            ty = part_type;
        }
        let mut value = self.convert(value, place.ty);
        for (whole, ty, access) in around.into_iter().rev() {
            value = self.with_part(whole, ty, access, value);
        }
        self.frame.set(place.variable, value);
        Ok(())
    }

    /// A part as it is, which may be unset.
    fn part(&mut self, value: &Value, ty: Type, access: Access) -> Value {
        match (access, value) {
            (Access::Swizzle(swizzle), &Value::Wire(wire)) => {
                Value::Wire(self.builder.swizzle(wire, swizzle.components()))
            }
            (Access::Field(index), _) => value.field(index as usize, self.field_count(ty)).clone(),
            (Access::Attribute(attribute), _) => match self.convert(value.clone(), Type::Material) {
                Value::Material(material) => self.attribute_or_unset(&material, attribute),
                other => other,
            },
            _ => value.clone(),
        }
    }

    fn with_part(&mut self, whole: Value, ty: Type, access: Access, part: Value) -> Value {
        match access {
            Access::Field(index) => whole.with_field(index as usize, self.field_count(ty), part),
            Access::Attribute(attribute) => {
                let mut material = match whole {
                    Value::Material(material) => (*material).clone(),
                    Value::Unset => Default::default(),
                    other => return other,
                };
                // A whole set that holds a whole set is that set, which also keeps such values from nesting.
                let inner = match &part {
                    Value::Material(set) => set.get(AttributeId::WHOLE).cloned(),
                    _ => None,
                };
                material.set(attribute, inner.unwrap_or(part));
                Value::Material(material.into())
            }
            Access::Swizzle(swizzle) => {
                let Value::Wire(new) = part else { return part };
                let reach = swizzle.components().iter().max().map_or(1, |last| last + 1);
                // A vector may be assigned one component at a time; until then the others are zero.
                let old = self.wire_or_zero(&whole);
                let width = ty.width().unwrap_or(self.builder.ty(old).width()).max(reach);
                Value::Wire(self.builder.replace(old, width, swizzle.components(), new))
            }
        }
    }

    fn field_count(&self, ty: Type) -> usize {
        if let Type::Struct(id) = ty { self.program[id].fields.len() } else { 0 }
    }

    fn part_type(&self, whole: Type, access: Access) -> Type {
        match (access, whole) {
            (Access::Swizzle(swizzle), _) => Type::float(swizzle.width()),
            (Access::Field(index), Type::Struct(id)) => self.program[id].fields[index as usize].ty,
            (Access::Field(_), _) => Type::Error,
            (Access::Attribute(attribute), _) => match attribute.attribute().ty {
                PinType::Float(width) => Type::Numeric(Kind::Float, width),
                PinType::Substrate => Type::Substrate,
                _ => Type::Material,
            },
        }
    }
}

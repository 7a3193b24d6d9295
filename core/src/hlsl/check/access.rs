//! Members, swizzles and indices.

use alloc::vec::Vec;

use super::{
    Checker,
    scope::{Entity, Kind},
};
use crate::{
    diagnostic::{Finding, Severity},
    hlsl::{causes, constant::Reads, indexable_parts, tree::*},
    types::{Numeric, Scalar, Shape, Type},
};

impl Checker<'_> {
    pub(super) fn member(&mut self, base: ExprId, name: &Ident) -> ExprId {
        match *self.ty(base) {
            _ if name.text.is_empty() || self.ty(base).is_error() => self.error(),
            Type::Struct(id) => match self.resolve_member(id, Kind::Value, name) {
                Some(Entity::Member(place)) => self.field(base, place),
                Some(Entity::Variable(variable)) => self.read(variable),
                _ => self.no_member(base, Kind::Value, name),
            },
            Type::Numeric(Numeric { shape: Shape::Matrix(rows, columns), scalar }) => {
                match matrix_places(&name.text).filter(|all| all.iter().all(|&(r, c)| r < rows && c < columns)) {
                    Some(places) => self.matrix_swizzle(base, scalar, &places),
                    None => self.no_member(base, Kind::Value, name),
                }
            }
            Type::Numeric(numeric) => {
                match vector_places(&name.text).filter(|all| all.iter().all(|&place| place < numeric.components())) {
                    Some(places) => self.swizzle(base, &places[..name.text.len()]),
                    None => self.no_member(base, Kind::Value, name),
                }
            }
            Type::Array(_, length) if name.text == "Length" => self.literal(Scalar::Uint, length.into()),
            Type::Texture(texture) if name.text == "Length" => self.texture_size(base, texture),
            Type::Texture(_) if name.text == "mips" => self.unsupported(causes::texture_mips()),
            Type::Opaque(ty) => self.unsupported(causes::quoted(ty)),
            _ => self.no_member(base, Kind::Value, name),
        }
    }

    pub(super) fn no_member(&mut self, base: ExprId, kind: Kind, name: &Ident) -> ExprId {
        let cause = if kind == Kind::Function { causes::no_method } else { causes::no_member };
        let finding = cause(name.span, &self.type_of(base), &name.text);
        let finding = match *self.ty(base) {
            Type::Struct(id) => finding.suggest(self.nearest(name, self.member_names(id, kind))),
            Type::Texture(_) => {
                finding.suggest(self.nearest(name, crate::types::TEXTURE_METHODS.iter().map(|entry| entry.name)))
            }
            Type::Numeric(Numeric { shape: Shape::Matrix(rows, columns), .. }) if kind == Kind::Value => {
                finding.help(causes::matrix_elements(rows, columns, rows - 1, columns - 1))
            }
            Type::Numeric(numeric) if kind == Kind::Value => {
                let width = usize::from(numeric.components());
                finding.help(causes::swizzle_letters(&"xyzw"[..width], &"rgba"[..width]))
            }
            _ => finding,
        };
        self.fail(finding)
    }

    pub(super) fn field(&mut self, base: ExprId, place: u32) -> ExprId {
        let Type::Struct(id) = *self.ty(base) else { return self.error() };
        match self.module[id].members.get(place as usize) {
            Some(member) if !member.ty.is_error() => self.add(ExprKind::Member(base, place), member.ty.clone()),
            _ => self.error(),
        }
    }

    /// Of a scalar or a vector that has all the places.
    pub(super) fn swizzle(&mut self, base: ExprId, places: &[u8]) -> ExprId {
        let Some(from) = self.ty(base).numeric() else { return self.error() };
        let ty = Numeric::vector(from.scalar, places.len() as u8);
        if from.shape == Shape::Scalar {
            return self.convert(base, &ty.into());
        }
        let (base, inner) = match self.module[base].kind {
            ExprKind::Swizzle(base, inner) => (base, inner),
            _ => (base, [0, 1, 2, 3]),
        };
        let places = core::array::from_fn(|at| places.get(at).map_or(0, |&place| inner[usize::from(place)]));
        self.add(ExprKind::Swizzle(base, places), ty)
    }

    fn matrix_swizzle(&mut self, base: ExprId, scalar: Scalar, places: &[(u8, u8)]) -> ExprId {
        let is_repeated = places.iter().enumerate().any(|(at, place)| places[..at].contains(place));
        let is_place = self.root(base).is_some() && !is_repeated;
        let base = if places.len() > 1 { self.share(base) } else { base };
        let elements: Vec<_> = places
            .iter()
            .map(|&(row, column)| {
                let row = self.element(base, row.into());
                self.element(row, column.into())
            })
            .collect();
        if let [only] = elements[..] {
            return only;
        }
        let id = self.add(ExprKind::Construct(elements.into()), Numeric::vector(scalar, places.len() as u8));
        self.facts[id.0 as usize].is_scattered = is_place;
        id
    }

    /// An array's element, a matrix's row or a vector's component, at a place that exists.
    pub(super) fn element(&mut self, base: ExprId, place: u32) -> ExprId {
        let ty = match self.ty(base) {
            Type::Array(element, _) => (**element).clone(),
            Type::Numeric(numeric) if numeric.is_matrix() => numeric.element().into(),
            _ => return self.swizzle(base, &[place as u8]),
        };
        let index = self.int(place);
        self.add(ExprKind::Index(base, index), ty)
    }

    pub(super) fn index(&mut self, base: ExprId, index: ExprId) -> ExprId {
        let ty = match self.ty(base) {
            _ if self.any_error(&[base, index]) => return self.error(),
            Type::Array(element, _) => (**element).clone(),
            Type::Numeric(numeric) => numeric.element().into(),
            &Type::Texture(texture) => return self.texel_at(base, texture, index),
            Type::Opaque(ty) => return self.unsupported(causes::quoted(ty)),
            _ => return self.fail(causes::not_indexable(self.at, &self.type_of(base))),
        };
        let (length, part) = indexable_parts(self.ty(base));
        let is_unsigned = self.ty(index).numeric().is_some_and(|numeric| numeric.scalar == Scalar::Uint);
        let index = self.coerce_to(index, if is_unsigned { Scalar::Uint } else { Scalar::Int }, 1);
        match self.constant_scalar(index, Reads::Constants) {
            Some(place) if place < 0.0 || place >= f64::from(length) => {
                let finding = causes::index_out_of_range(self.span(index), &self.type_of(base), length, part, place);
                let finding = finding.help(causes::index_range(length.saturating_sub(1)));
                if !self.is_strict() || *self.ty(base) == ty || self.frame.function.is_none() {
                    return self.fail(finding);
                }
                // fxc minds only where a pass gets there, which the flow tells.
                self.report(Finding { severity: Severity::Warning, ..finding });
                self.add(ExprKind::Index(base, index), ty)
            }
            _ if *self.ty(base) == ty => base,
            Some(place) if self.ty(base).numeric().is_some_and(|numeric| !numeric.is_matrix()) => {
                self.swizzle(base, &[place as u8])
            }
            _ => self.add(ExprKind::Index(base, index), ty),
        }
    }
}

/// The places after the name's last letter are 0.
fn vector_places(name: &str) -> Option<[u8; 4]> {
    let letters = if name.starts_with(['x', 'y', 'z', 'w']) { b"xyzw" } else { b"rgba" };
    let mut places = [0; 4];
    for (at, letter) in name.bytes().enumerate() {
        *places.get_mut(at)? = letters.iter().position(|&known| known == letter)? as u8;
    }
    Some(places)
}

/// `_m00_m11` counts from 0, and `_11_22` from 1.
fn matrix_places(name: &str) -> Option<Vec<(u8, u8)>> {
    let places = name.strip_prefix('_')?.split('_').map(|place| match *place.as_bytes() {
        [b'm', row @ b'0'..=b'3', column @ b'0'..=b'3'] => Some((row - b'0', column - b'0')),
        [row @ b'1'..=b'4', column @ b'1'..=b'4'] => Some((row - b'1', column - b'1')),
        _ => None,
    });
    places.collect::<Option<Vec<_>>>().filter(|places| places.len() <= 4)
}

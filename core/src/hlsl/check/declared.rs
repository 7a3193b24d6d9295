//! From a type as written, with its modifiers and dimensions, to a [`Type`] and what travels with it.

use alloc::rc::Rc;

use super::{
    Checker,
    scope::{Entity, Kind},
};
use crate::{
    diagnostic::Finding,
    hlsl::{causes, constant::Reads, tree::*},
    source::{Span, limits::MAX_NESTING},
    syntax::{self, Dimension, TypeRef, TypeRefKind},
    types::{self, Numeric, Precision, Scalar, Shape, Texture, Type},
};

/// fxc's limit on one dimension.
const MAX_ARRAY_LENGTH: f64 = 65536.0;

/// Every `interface`: the host picks the class behind one.
pub const INTERFACE: Type = Type::Opaque(&"interface");

/// What a `typedef` can hold.
#[derive(Clone, Debug)]
pub struct Declared {
    pub ty: Type,
    pub precision: Precision,
    /// `None` until a keyword states the order.
    pub is_row_major: Option<bool>,
    /// Whether `#pragma pack_matrix(row_major)` holds here, or at a typedef on the way.
    pub is_packed_by_rows: bool,
    pub is_const: bool,
}

impl From<Type> for Declared {
    fn from(ty: Type) -> Self {
        Self { ty, precision: Precision::Full, is_row_major: None, is_packed_by_rows: false, is_const: false }
    }
}

impl Declared {
    pub fn interface(&self, modifiers: &[Ident], semantics: &[Ident]) -> Interface {
        Interface {
            semantic: semantics.last().cloned(),
            is_row_major: self.is_row_major.unwrap_or(self.is_packed_by_rows),
            precision: self.precision,
            is_flat: has(modifiers, "nointerpolation"),
            is_centroid: has(modifiers, "centroid"),
            is_linear_on_screen: has(modifiers, "noperspective"),
        }
    }
}

pub fn has(modifiers: &[Ident], word: &str) -> bool {
    modifiers.iter().any(|modifier| modifier.text == word)
}

impl Checker<'_> {
    pub(super) fn declared(&mut self, modifiers: &[Ident], ty: &TypeRef) -> Declared {
        let mut declared = self.type_ref(ty);
        declared.is_const |= has(modifiers, "const");
        let is_matrix = declared.ty.innermost().numeric().is_some_and(Numeric::is_matrix);
        declared.is_packed_by_rows |= is_matrix && self.row_major.contains(&(ty.span.file, ty.span.start));
        for keyword in modifiers.iter().filter(|modifier| matches!(&*modifier.text, "row_major" | "column_major")) {
            let is_row_major = keyword.text == "row_major";
            if !declared.ty.numeric().is_some_and(Numeric::is_matrix) && !declared.ty.is_error() {
                let name = self.module.type_name(&declared.ty);
                self.fail(causes::order_of_no_matrix(keyword.span, &keyword.text, &name));
            } else if declared.is_row_major.replace(is_row_major) == Some(!is_row_major) {
                let other = if is_row_major { "column_major" } else { "row_major" };
                self.fail(causes::clashing_order(keyword.span, other, &keyword.text));
            }
        }
        declared
    }

    pub(super) fn type_ref(&mut self, ty: &TypeRef) -> Declared {
        match &ty.kind {
            TypeRefKind::Struct(definition) if definition.is_interface => {
                definition.name.iter().for_each(|name| self.declare(Kind::Type, name, Entity::Type(INTERFACE.into())));
                INTERFACE.into()
            }
            TypeRefKind::Struct(definition) => Type::Struct(self.structure(definition, ty.span)).into(),
            TypeRefKind::Named { name, arguments } if name.text == "ConstantBuffer" && arguments.len() == 1 => {
                self.type_argument(arguments[0])
            }
            TypeRefKind::Named { name, arguments } => {
                let plain = self.known_type(name);
                if arguments.is_empty() { plain } else { self.with_arguments(plain, name, arguments) }
            }
        }
    }

    fn known_type(&mut self, name: &Ident) -> Declared {
        self.named_type(name).unwrap_or_else(|| {
            self.unknown(Kind::Type, name);
            Type::Error.into()
        })
    }

    pub(super) fn named_type(&mut self, name: &Ident) -> Option<Declared> {
        let builtin = |name: &str| types::builtin(name).map(|(ty, precision)| Declared { precision, ..ty.into() });
        if let Some(declared) = builtin(&name.text) {
            if declared.precision == Precision::Double {
                self.approximate(causes::double_as_float(name.span));
            }
            return Some(declared);
        }
        if let Some(Entity::Type(declared)) = self.resolve(Kind::Type, name) {
            return Some(declared);
        }
        let usual = types::in_any_case(&name.text)?;
        self.check_letter_case(name, usual);
        builtin(usual)
    }

    /// `vector<float, 3>`, `matrix<float, 2, 3>` and `Texture2D<float>`.
    fn with_arguments(&mut self, plain: Declared, name: &Ident, arguments: &[syntax::ExprId]) -> Declared {
        let sizes = match plain.ty {
            Type::Opaque(_) | Type::Error => return plain,
            Type::Texture(_) => 0,
            _ if name.text.eq_ignore_ascii_case("vector") => 1,
            _ if name.text.eq_ignore_ascii_case("matrix") => 2,
            _ => {
                self.fail(causes::type_takes_no_arguments(name.span, &name.text));
                return Type::Error.into();
            }
        };
        let element = self.type_argument(arguments[0]);
        let ty = match (element.ty.numeric(), &plain.ty, &arguments[1..]) {
            (Some(texel), &Type::Texture(texture), []) if !texel.is_matrix() => {
                Some(Type::Texture(Texture { texel, ..texture }))
            }
            (Some(Numeric { scalar, shape: Shape::Scalar }), _, &[width]) if sizes == 1 => {
                self.side(width).map(|width| Numeric::vector(scalar, width).into())
            }
            (Some(Numeric { scalar, shape: Shape::Scalar }), _, &[rows, columns]) if sizes == 2 => self
                .side(rows)
                .zip(self.side(columns))
                .map(|(rows, columns)| Numeric::matrix(scalar, rows, columns).into()),
            _ if element.ty.is_error() => None,
            _ => {
                let form = ["<float4>", "<float, 3>", "<float, 3, 4>"][sizes];
                self.fail(causes::bad_type_arguments(name.span, &name.text, form));
                None
            }
        };
        Declared { precision: element.precision, ..ty.unwrap_or(Type::Error).into() }
    }

    fn type_argument(&mut self, id: syntax::ExprId) -> Declared {
        match &self.tree[id].kind {
            syntax::ExprKind::Name(name) => self.known_type(name),
            syntax::ExprKind::Type(ty) => self.type_ref(ty),
            _ => Type::Void.into(),
        }
    }

    fn side(&mut self, id: syntax::ExprId) -> Option<u8> {
        let size = self.whole_constant(id, causes::side_not_constant)?;
        if !(1.0..=4.0).contains(&size) {
            self.fail(causes::bad_side(self.tree[id].span, size));
            return None;
        }
        Some(size as u8)
    }

    pub(super) fn whole_constant(&mut self, id: syntax::ExprId, not_constant: fn(Span) -> Finding) -> Option<f64> {
        let first_new = self.module.expressions.len();
        let value = self.enclosed(|this| {
            let value = this.expression(id);
            this.coerce_to(value, Scalar::Int, 1)
        });
        let constant = self.constant_scalar(value, Reads::ConstUniforms);
        if constant.is_none() && !self.ty(value).is_error() {
            self.fail(not_constant(self.tree[id].span));
        } else if self.is_strict() && constant.is_some() && self.constant_scalar(value, Reads::Constants).is_none() {
            let uniform = self.module.expressions[first_new..].iter().find_map(|part| match part.kind {
                ExprKind::Variable(id) if self.module[id].storage == Storage::Uniform => Some(id),
                _ => None,
            });
            let mut finding = causes::uniform_as_constant(self.tree[id].span);
            if let Some(&start) = uniform.and_then(|id| self.plain_constants.get(&id)) {
                finding = finding.fix(causes::add_static(), start, "static ");
            }
            self.report(finding);
        }
        constant
    }

    /// With `may_be_open`, a first dimension without a size gives the length 0, for an initialiser to replace.
    pub(super) fn array_of(&mut self, mut ty: Type, dimensions: &[Dimension], may_be_open: bool) -> Type {
        if let Some(first) = dimensions.first().filter(|_| self.type_depth(&ty) + dimensions.len() > MAX_NESTING) {
            self.report(Finding::nested_too_deep(first.span, "structs-and-arrays"));
            return Type::Error;
        }
        for (place, dimension) in dimensions.iter().enumerate().rev() {
            let length = match dimension.size.map(|size| self.whole_constant(size, causes::length_not_constant)) {
                None if may_be_open && place == 0 => 0.0,
                None if matches!(ty, Type::Texture(_)) => return Type::Opaque(&"Texture[]"),
                Some(Some(length @ 1.0..=MAX_ARRAY_LENGTH)) => length,
                Some(None) => return Type::Error,
                stated => {
                    self.report(match stated.flatten() {
                        Some(length) => causes::bad_length(dimension.span, MAX_ARRAY_LENGTH, length),
                        None => causes::missing_length(dimension.span),
                    });
                    return Type::Error;
                }
            };
            ty = Type::Array(Rc::new(ty), length as u32);
        }
        ty
    }

    /// How many structs and arrays lie inside one another.
    pub(super) fn type_depth(&self, ty: &Type) -> usize {
        match ty {
            Type::Array(element, _) => 1 + self.type_depth(element),
            Type::Struct(id) => self.module[*id].depth,
            _ => 0,
        }
    }
}

//! Type names, and the declaration of structs.

use alloc::vec::Vec;

use super::scope::{NameTable, Symbol};
use crate::{
    builtins::{GRAPH_TYPES, PinType},
    lang::{
        ast::{self, Item},
        bind::{Binder, causes, declarations::Target, phrases},
        bound::{Kind, Struct, StructId, TextureKind, Type, Variable},
        canonical_type,
    },
    syntax::Ident,
};

/// The built-in type of a word, in either dialect.
pub fn builtin_type(word: &str, is_legacy: bool) -> Option<Type> {
    if is_legacy { modern_type(&canonical_type(word)?) } else { modern_type(word) }
}

fn modern_type(word: &str) -> Option<Type> {
    Some(match word {
        "void" => Type::Void,
        "material" => Type::Material,
        "Substrate" => Type::Substrate,
        "SamplerState" => Type::Sampler,
        "Texture2D" => Type::Texture(TextureKind::Flat),
        "TextureCube" => Type::Texture(TextureKind::Cube),
        "Texture2DArray" => Type::Texture(TextureKind::Array),
        "Texture3D" | "VolumeTexture" => Type::Texture(TextureKind::Volume),
        _ => {
            let kinds = [Kind::Float, Kind::Half, Kind::Double, Kind::Int, Kind::Uint, Kind::Bool];
            let (kind, shape) = kinds.into_iter().find_map(|kind| Some((kind, word.strip_prefix(kind.name())?)))?;
            match *shape.as_bytes() {
                [] => Type::Numeric(kind, 1),
                [width @ b'1'..=b'4'] => Type::Numeric(kind, width - b'0'),
                [rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => Type::Matrix(kind, rows - b'0', columns - b'0'),
                _ => return None,
            }
        }
    })
}

/// The type of a value that comes from a pin or an attribute.
pub fn pin_type(ty: PinType) -> Type {
    match ty {
        PinType::Any | PinType::Anything => Type::Any,
        PinType::Float(width) => Type::float(width),
        PinType::StaticBool => Type::BOOL,
        PinType::Texture => Type::Texture(TextureKind::Flat),
        PinType::Material => Type::Material,
        PinType::Substrate => Type::Substrate,
    }
}

impl<'a> Binder<'a> {
    /// The type that a name stands for, which may be `void`.
    pub fn resolve_type(&mut self, name: &Ident, is_legacy: bool) -> Type {
        if let Some(ty) = builtin_type(&name.text, is_legacy) {
            self.allow_type_name(name);
            return ty;
        }
        if let Some(Symbol::Struct(id)) = self.file.get(&name.text) {
            self.record_reference(name.span, Some(self.program[id].span), Type::Struct(id));
            return Type::Struct(id);
        }
        if !name.text.is_empty() {
            self.unknown_type(name, is_legacy);
        }
        Type::Error
    }

    /// The type of something that holds a value.
    pub fn value_type(&mut self, name: &Ident, is_legacy: bool) -> Type {
        let ty = self.resolve_type(name, is_legacy);
        if ty != Type::Void {
            return ty;
        }
        self.report(causes::void_value(name.span));
        Type::Error
    }

    fn unknown_type(&mut self, Ident { text, span }: &Ident, is_legacy: bool) {
        let finding = causes::unknown_type(*span, text);
        let is_it = |item: &'a Item| match item {
            Item::Struct(it) if it.name.text == *text => Some(it.name.span),
            _ => None,
        };
        let finding = if let Some(modern) = canonical_type(text) {
            finding.suggest(Some(&modern)).help(phrases::write_modern_type(&modern, text))
        } else if let Some(later) = self.ast.items.iter().take(2000).find_map(is_it) {
            finding.help(phrases::move_struct_up(text)).declared_here(later)
        } else {
            let material = if is_legacy { "MaterialAttributes" } else { "material" };
            let structs = self.file.names(|symbol| matches!(symbol, Symbol::Struct(_)));
            let meant = match text.as_str() {
                "Scalar" | "vec1" | "fixed" => Some("float"),
                "Vector" | "Color" => Some("float4"),
                "sampler2D" | "Texture" => Some("Texture2D"),
                _ => self.suggestions.nearest(text, GRAPH_TYPES.into_iter().chain([material]).chain(structs)),
            };
            finding.suggest(meant)
        };
        self.report(finding);
    }

    /// A type as the body being bound would write it.
    pub fn spell(&self, ty: Type) -> crate::source::Name {
        if ty == Type::Material && self.frame.is_legacy {
            "MaterialAttributes".into()
        } else {
            self.program.type_name(ty)
        }
    }

    /// The type of a field or a parameter.
    pub fn declared_type(&mut self, variable: &ast::Variable, is_legacy: bool) -> Type {
        let ty = self.value_type(&variable.ty, is_legacy);
        if variable.dimensions.is_empty() {
            return ty;
        }
        self.array_length(&variable.dimensions, variable.value).map_or(Type::Error, |_| Type::Array)
    }

    pub fn declare_struct(&mut self, declaration: &'a ast::Struct) {
        self.check_tags(&declaration.tags, Target::Other);
        let mut names = NameTable::default();
        let mut fields = Vec::new();
        for field in &declaration.fields {
            let Ident { text, span } = &field.name;
            self.check_tags(&field.tags, Target::Other);
            let ty = self.declared_type(field, false);
            if let Some(first) = names.insert(text, fields.len() as u32) {
                let first = declaration.fields[first as usize].name.span;
                self.report(
                    causes::field_declared_twice(*span, &declaration.name.text, text).first_declared_here(first),
                );
            }
            self.record_reference(*span, Some(*span), ty);
            fields.push(Variable { name: text.clone(), span: *span, ty });
        }
        let id = StructId(self.program.structs.len() as u32);
        let name = &declaration.name;
        self.program.structs.push(Struct { name: name.text.clone(), span: name.span, fields });
        self.fields.push(names);
        self.declare_symbol(name, Symbol::Struct(id));
    }
}

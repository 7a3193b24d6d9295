//! A custom function's parameters and result, spelled as in generated HLSL.

use alloc::{format, vec::Vec};

use crate::{
    lang::{
        ast::{Direction, Function},
        canonical_type,
    },
    output::Pin,
    source::{Name, Span},
    syntax::Dialect,
};

pub const MATERIAL: &str = "FMaterialAttributes";

pub struct Signature {
    pub return_type: Option<Name>,
    pub parameters: Vec<Parameter>,
    is_legacy: bool,
}

pub struct Parameter {
    pub name: Name,
    pub ty: Name,
    pub direction: Direction,
    pub span: Span,
}

/// How a function stands in a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Root,
    Member,
}

impl Parameter {
    pub fn is_output(&self) -> bool {
        self.direction == Direction::Out
    }

    pub fn is_texture(&self) -> bool {
        is_texture(&self.ty)
    }
}

pub fn is_texture(ty: &str) -> bool {
    matches!(ty, "Texture2D" | "TextureCube" | "Texture2DArray" | "Texture3D")
}

impl Signature {
    pub fn of(function: &Function) -> Self {
        let is_legacy = function.dialect() == Dialect::Legacy;
        let spell = |declared: &Name| {
            let ty = is_legacy.then(|| canonical_type(declared)).flatten().unwrap_or_else(|| declared.clone());
            match ty.as_str() {
                "material" => Name::new_static(MATERIAL),
                "VolumeTexture" => Name::new_static("Texture3D"),
                _ => ty,
            }
        };
        let parameters = function.parameters.iter().map(|parameter| Parameter {
            name: parameter.variable.name.text.clone(),
            ty: spell(&parameter.variable.ty.text),
            direction: parameter.direction,
            span: parameter.variable.span,
        });
        let return_type = function.return_type.as_ref().map(|ty| spell(&ty.text));
        Self { return_type, parameters: parameters.collect(), is_legacy }
    }

    /// The index of the `out` parameter that is returned in place of a return value. A `@custom` member has none.
    pub fn first_result(&self, role: Role) -> Option<usize> {
        let applies = self.return_type.is_none() && (self.is_legacy || role == Role::Root);
        self.parameters.iter().position(Parameter::is_output).filter(|_| applies)
    }

    /// The parameters that stay parameters: all but the first result.
    pub fn passed(&self, role: Role) -> impl Iterator<Item = &Parameter> {
        let first_result = self.first_result(role);
        self.parameters.iter().enumerate().filter(move |&(index, _)| Some(index) != first_result).map(|(_, kept)| kept)
    }

    pub fn has_texture(&self) -> bool {
        self.parameters.iter().any(Parameter::is_texture)
    }

    /// The node's output pins.
    pub fn outputs(&self) -> Vec<Pin> {
        let outputs = self.parameters.iter().filter(|parameter| parameter.is_output());
        let returned = self.return_type.iter().map(|ty| output_pin("Result", ty));
        let mut pins: Vec<_> = returned.chain(outputs.map(|output| output_pin(&output.name, &output.ty))).collect();
        if pins.is_empty() {
            pins.push(pin("Result", "float"));
        }
        pins
    }
}

pub fn pin(name: &str, ty: &str) -> Pin {
    Pin { name: name.into(), ty: ty.into() }
}

/// Whatever their kind, a node's numeric outputs are floats.
fn output_pin(name: &str, ty: &str) -> Pin {
    let width = ["float", "half", "double", "int", "uint", "bool"].iter().find_map(|scalar| ty.strip_prefix(scalar));
    match width.filter(|_| canonical_type(ty).is_some()) {
        Some("" | "1") => pin(name, "float"),
        Some(width) => pin(name, &format!("float{width}")),
        None if ty == MATERIAL => pin(name, "MaterialAttributes"),
        None => pin(name, ty),
    }
}

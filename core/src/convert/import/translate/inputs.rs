//! What a function takes: its FunctionInput nodes, the wires from outside the selection, and pins that lack a wire.

use alloc::{format, string::String, vec, vec::Vec};

use super::{Translator, Uniform};
use crate::{
    builtins::{PinType, Width, find_class},
    convert::import::{
        losses::Loss,
        names,
        selection::{Link, Node, Source},
        terms::{self, TermId, Ty},
    },
    lang::bound::TextureKind,
};

pub struct Input {
    pub identifier: String,
    /// The name that Unreal shows.
    pub pin: String,
    pub ty: Ty,
    pub default: Option<TermId>,
    pub description: String,
    /// Its sort priority, then how far down its node stands.
    pub rank: (i32, i32),
    pub node: Option<usize>,
}

fn input_type(word: &str) -> Ty {
    match word.trim_start_matches("FunctionInput_") {
        "Scalar" | "Bool" => Ty::FLOAT,
        "Vector2" => Ty::Float(2),
        "Vector4" => Ty::Float(4),
        "Texture2D" | "TextureExternal" => Ty::Texture(TextureKind::Flat),
        "TextureCube" => Ty::Texture(TextureKind::Cube),
        "Texture2DArray" => Ty::Texture(TextureKind::Array),
        "VolumeTexture" => Ty::Texture(TextureKind::Volume),
        "StaticBool" => Ty::StaticBool,
        "MaterialAttributes" => Ty::Material,
        "Substrate" | "Strata" => Ty::Substrate,
        _ => Ty::Float(3),
    }
}

/// The type of an output of a class, where no wire or property changes it.
fn fixed_type(class: &str, output: usize) -> Option<Ty> {
    let output = find_class(class).filter(|found| !found.item.is_shaped)?.item.outputs.get(output)?;
    match (output.ty, output.width) {
        (PinType::Material, _) => Some(Ty::Material),
        (PinType::Substrate, _) => Some(Ty::Substrate),
        (PinType::Texture, _) => Some(Ty::Texture(TextureKind::Flat)),
        (PinType::StaticBool, _) => Some(Ty::StaticBool),
        (_, Width::Fixed(width)) => Some(Ty::Float(width)),
        _ => None,
    }
}

impl Translator<'_> {
    /// A preview counts as a default, so that the function shows what it showed in Unreal.
    pub(super) fn function_input(&mut self, node: &Node) -> TermId {
        let ty = input_type(&node.text("InputType"));
        let lanes = node.vector("PreviewValue");
        let shown = &lanes[..ty.width().into()];
        let is_optional = node.flag("bUsePreviewValueAsDefault");
        let default = match (self.wired(node, "Preview"), ty) {
            (Some(value), _) => Some(self.fit(value, ty)),
            (_, Ty::Float(_)) if is_optional || shown.iter().take(3).any(|&lane| lane != 0.0) => {
                Some(self.draft.terms.literal(shown))
            }
            (_, Ty::StaticBool) if is_optional => Some(self.static_bool(lanes[0] != 0.0)),
            (_, Ty::Material) if is_optional => Some(self.neutral(ty)),
            _ => None,
        };
        let default = default.map(|value| match self.truth_of(value) {
            Some(truth) => self.draft.terms.name(&format!("{truth}"), ty),
            None => value,
        });
        let pin = node.get("InputName").map_or("In".into(), |_| node.text("InputName"));
        let value = self.new_input(&pin, ty, default);
        if let Some(input) = self.draft.inputs.last_mut() {
            input.pin = pin;
            input.description =
                Some(node.text("Description")).filter(|it| !it.is_empty()).unwrap_or_else(|| node.note());
            input.rank = (node.number("SortPriority") as i32, node.place()[1] as i32);
        }
        value
    }

    pub(super) fn new_input(&mut self, wanted: &str, ty: Ty, default: Option<TermId>) -> TermId {
        let identifier = self.draft.names.claim(&names::identifier(wanted, "Input"));
        let value = self.draft.terms.name(&identifier, ty);
        self.draft.terms[value].is_colour = ty.width() > 2 && identifier.to_ascii_lowercase().contains("colo");
        let pin = identifier.clone();
        let node = self.draft.terms.node;
        self.draft.inputs.push(Input {
            identifier,
            pin,
            ty,
            default,
            description: String::new(),
            rank: (i32::MAX, 0),
            node,
        });
        value
    }

    /// An input for a wire from outside the selection. A material has no inputs, and gets a uniform.
    pub(super) fn outside_value(&mut self, index: usize, link: Link) -> TermId {
        if let Some(&value) = self.outside.get(&(index, link.output)) {
            return value;
        }
        let class = self.selection.outside[index].class;
        let masked = (link.mask != 0).then(|| Ty::Float(link.mask.count_ones() as u8));
        let (guess, ty) = match masked.or_else(|| fixed_type(class, link.output)) {
            Some(ty) => (None, ty),
            None => {
                let (guess, ty) = self.guesses.of(Source::Outside(index), link.output, Ty::FLOAT);
                (Some(guess), ty)
            }
        };
        let wanted = match (class, ty) {
            ("Time" | "WorldPosition" | "VertexColor" | "Fresnel", _) => class,
            (_, Ty::Float(2)) => "UV",
            (_, Ty::Float(3 | 4)) if class.starts_with("Texture") || class.contains("Vector") => "Color",
            (_, Ty::Texture(_)) => "Texture",
            (_, Ty::Material) => "Attributes",
            _ => "Input",
        };
        let value = if self.has_inputs { self.new_input(wanted, ty, None) } else { self.outside_uniform(wanted, ty) };
        if self.draft.terms[value].shape == terms::Shape::Name {
            self.draft.terms[value].guess = guess;
            self.lose(Loss::Outside, &self.draft.terms[value].word.clone());
        }
        self.outside.insert((index, link.output), value);
        value
    }

    fn outside_uniform(&mut self, wanted: &str, ty: Ty) -> TermId {
        let (default, tags) = match ty {
            Ty::Float(width) => (Some(terms::literal(&vec![0.5; width.into()])), Vec::new()),
            Ty::StaticBool => (Some("false".into()), vec!["static".into()]),
            Ty::Texture(_) => (None, Vec::new()),
            _ => {
                self.lose(Loss::OpenPin, self.class());
                return self.neutral(ty);
            }
        };
        let identifier = self.draft.names.claim(wanted);
        let value = self.draft.terms.name(&identifier, ty);
        let name = identifier.clone();
        self.draft.uniforms.push(Uniform {
            identifier,
            name,
            ty,
            default,
            group: String::new(),
            description: String::new(),
            priority: None,
            tags,
            node: None,
        });
        value
    }
}

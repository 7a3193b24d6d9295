//! What each Direct3D profile lets through a stage boundary.

use super::{Boundary, Port, Semantic, causes};
use crate::{diagnostic::Phrase, output::Stage};

/// Profiles that agree on signatures, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Model {
    Two,
    Three,
    /// Shader model 4's rules on Direct3D 9 hardware.
    FourAtLevelNine,
    Four,
    Five,
}

/// The usages that Direct3D 9 knows. Any other name needs shader model 4.
const USAGES: &[&str] = &[
    "POSITION",
    "BLENDWEIGHT",
    "BLENDINDICES",
    "NORMAL",
    "PSIZE",
    "TEXCOORD",
    "TANGENT",
    "BINORMAL",
    "TESSFACTOR",
    "POSITIONT",
    "COLOR",
    "FOG",
    "DEPTH",
    "SAMPLE",
    // Old names for the two colours.
    "DIFFUSE",
    "SPECULAR",
];

/// The stage and model of a profile such as `vs_3_0` or `ps_4_0_level_9_1`.
pub fn parse(profile: &str) -> Option<(Stage, Model)> {
    let profile = profile.to_ascii_lowercase();
    let (stage, version) = match profile.split_once('_')? {
        ("vs", version) => (Stage::Vertex, version),
        ("ps", version) => (Stage::Pixel, version),
        _ => return None,
    };
    let model = match version {
        // fxc compiles the first model's profiles as the second's.
        "1_0" | "1_1" | "1_2" | "1_3" | "1_4" | "2_0" | "2_a" | "2_b" | "2_x" | "2_sw" => Model::Two,
        "3_0" | "3_sw" => Model::Three,
        "4_0_level_9_0" | "4_0_level_9_1" | "4_0_level_9_2" | "4_0_level_9_3" => Model::FourAtLevelNine,
        "4_0" => Model::Four,
        "4_1" | "5_0" | "5_1" => Model::Five,
        _ if matches!(version.as_bytes(), [b'6', b'_', b'0'..=b'9']) => Model::Five,
        _ => return None,
    };
    Some((stage, model))
}

impl Model {
    pub fn is_direct3d_9(self) -> bool {
        self <= Self::Three
    }

    /// How many attributes, varyings or render targets fit. Position and the like are not among them.
    pub fn capacity(self, boundary: Boundary) -> usize {
        match (boundary, self) {
            (Boundary::VertexInput, Self::Five) => 32,
            (Boundary::VertexInput, _) => 16,
            (Boundary::PixelOutput, Self::Four | Self::Five) => 8,
            (Boundary::PixelOutput, _) => 4,
            (_, Self::Two | Self::Three) => 10,
            (_, Self::FourAtLevelNine) => 8,
            (Boundary::VertexOutput, Self::Four) => 15,
            (Boundary::VertexOutput, Self::Five) => 31,
            (Boundary::PixelInput, _) => 32,
        }
    }

    /// Why this model has no such register.
    pub fn refusal(self, boundary: Boundary, port: &Port) -> Option<Phrase> {
        let old = self.is_direct3d_9();
        match port {
            Port::Invalid(_) => Some(causes::only_colors_and_depth()),
            Port::Target(index) if *index as usize >= self.capacity(boundary) => {
                Some(causes::targets_end_at(self.capacity(boundary) - 1))
            }
            Port::VertexId | Port::InstanceId | Port::Unsupported(_) if old => Some(causes::needs_model(4)),
            Port::Face if self == Self::Two => Some(causes::needs_model(3)),
            Port::Varying(semantic) if self == Self::Two && !fits_model_two(boundary, semantic) => {
                Some(causes::varyings_of_model_two())
            }
            Port::Attribute(semantic) | Port::Varying(semantic) if old => {
                if !USAGES.contains(&semantic.usage.as_str()) {
                    Some(causes::invented_name())
                } else {
                    (semantic.index > 15).then(|| causes::indices_end_at(15))
                }
            }
            _ => None,
        }
    }
}

fn fits_model_two(boundary: Boundary, semantic: &Semantic) -> bool {
    match semantic.usage.as_str() {
        "TEXCOORD" => semantic.index < 8,
        "COLOR" => semantic.index < 2,
        "DIFFUSE" | "SPECULAR" => semantic.index == 0,
        "FOG" => semantic.index == 0 && boundary == Boundary::VertexOutput,
        _ => false,
    }
}

//! What a semantic means at each stage boundary, and the GLSL name of its register.

use alloc::{format, string::String};

use super::{Semantic, causes};
use crate::{diagnostic::Phrase, output::Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boundary {
    VertexInput,
    VertexOutput,
    PixelInput,
    PixelOutput,
}

impl Boundary {
    /// The way into a stage and the way out.
    pub fn of(stage: Stage) -> [Self; 2] {
        match stage {
            Stage::Vertex => [Self::VertexInput, Self::VertexOutput],
            Stage::Pixel => [Self::PixelInput, Self::PixelOutput],
        }
    }

    pub fn is_output(self) -> bool {
        matches!(self, Self::VertexOutput | Self::PixelOutput)
    }

    pub fn describe(self) -> Phrase {
        match self {
            Self::VertexInput => causes::vertex_input(),
            Self::VertexOutput => causes::vertex_output(),
            Self::PixelInput => causes::pixel_input(),
            Self::PixelOutput => causes::pixel_output(),
        }
    }
}

/// Where a register's data comes from or goes to. Two semantics with one port are the same register.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Port {
    Attribute(Semantic),
    VertexId,
    InstanceId,
    Position,
    PointSize,
    Varying(Semantic),
    PixelPosition,
    Face,
    Target(u32),
    Depth,
    /// A system value that Direct3D has and WebGL2 lacks.
    Unsupported(Semantic),
    /// A pixel output that is neither a colour nor the depth.
    Invalid(Semantic),
}

impl Port {
    /// `position_is_varying` holds where `SV_Position` and `POSITION0` are two registers, as they can be from shader
    /// model 4 on.
    pub fn of(semantic: &Semantic, boundary: Boundary, position_is_varying: bool) -> Self {
        use Boundary::*;
        let semantic = semantic.clone();
        match (boundary, semantic.usage.as_str(), semantic.index) {
            (VertexInput, "SV_POSITION", index) => Self::Attribute(Semantic::new("POSITION", index)),
            (VertexInput, "SV_VERTEXID", 0) => Self::VertexId,
            (VertexInput, "SV_INSTANCEID", 0) => Self::InstanceId,
            (VertexInput, ..) => Self::Attribute(semantic),

            (VertexOutput | PixelInput, "POSITION", 0) if position_is_varying => Self::Varying(semantic),
            (VertexOutput, "POSITION" | "SV_POSITION", 0) => Self::Position,
            (VertexOutput, "PSIZE", 0) => Self::PointSize,
            (PixelInput, "POSITION" | "SV_POSITION" | "VPOS", 0) => Self::PixelPosition,
            (PixelInput, "VFACE" | "SV_ISFRONTFACE", 0) => Self::Face,

            (PixelOutput, "COLOR" | "SV_TARGET", index) => Self::Target(index),
            (PixelOutput, "DEPTH" | "SV_DEPTH" | "SV_DEPTHGREATEREQUAL" | "SV_DEPTHLESSEQUAL", 0) => Self::Depth,
            (PixelOutput, "SV_COVERAGE" | "SV_STENCILREF", 0) => Self::Unsupported(semantic),
            (PixelOutput, ..) => Self::Invalid(semantic),

            // fxc reads these as the Direct3D 9 names at every boundary.
            (_, "SV_POSITION", index) => Self::Varying(Semantic::new("POSITION", index)),
            (_, "SV_TARGET", index) => Self::Varying(Semantic::new("COLOR", index)),
            // Past the vertex stage's input, it is handed on like any other value.
            (_, "SV_INSTANCEID", _) => Self::Varying(semantic),
            (_, usage, _) if usage.starts_with("SV_") => Self::Unsupported(semantic),
            _ => Self::Varying(semantic),
        }
    }

    /// mgfxc's name where it has one. `attribute` numbers the vertex inputs.
    pub fn glsl_name(&self, attribute: usize) -> String {
        match self {
            Self::Attribute(_) => format!("vs_v{attribute}"),
            Self::VertexId => "gl_VertexID".into(),
            Self::InstanceId => "gl_InstanceID".into(),
            Self::Position => "gl_Position".into(),
            Self::PointSize => "gl_PointSize".into(),
            Self::Varying(semantic) => varying_name(semantic),
            Self::PixelPosition => "gl_FragCoord".into(),
            Self::Face => "gl_FrontFacing".into(),
            Self::Target(index) => format!("ps_oC{index}"),
            Self::Depth => "gl_FragDepth".into(),
            Self::Unsupported(_) | Self::Invalid(_) => String::new(),
        }
    }
}

/// Keeps a name well under the 1,024 characters that WebGL2 allows.
const MAX_USAGE_LENGTH: usize = 200;

pub fn varying_name(semantic: &Semantic) -> String {
    match (semantic.usage.as_str(), semantic.index) {
        ("COLOR", 0) => "vFrontColor".into(),
        ("COLOR", 1) => "vFrontSecondaryColor".into(),
        ("TEXCOORD", index) => format!("vTexCoord{index}"),
        (usage, index) if usage.len() > MAX_USAGE_LENGTH || !usage.is_ascii() => {
            format!("vSemantic{:08X}_{index}", crc32fast::hash(usage.as_bytes()))
        }
        (usage, index) => {
            // GLSL reserves `__`. No usage gives a capital after its first letter, so the names stay distinct.
            let (first, rest) = usage.split_at(usage.len().min(1));
            let first = if first == "_" { "XU" } else { first };
            format!("v{first}{}{index}", rest.to_ascii_lowercase().replace("__", "_U"))
        }
    }
}

//! A graph and its node code as one HLSL effect. Knows nothing of GLSL.
//!
//! The effect is laid out as Unreal's translator would: a function for each Custom node, with the node's text
//! unchanged, and a statement for each other node, in each stage that needs it.
//!
//! ```text
//! float Param_Speed = 0.5;
//!
//! float4 MainPS(FInterpolants In) : SV_Target0
//! {
//!     FMaterialParameters Parameters = GetPixelParameters(In, 1.0);
//!     float Time_1 = PreviewTime;
//!     float Multiply_2 = Time_1 * Param_Speed;
//!     float Sine_3 = sin(Multiply_2 * (2.0 * PI));
//!     …
//! ```
//!
//! What Unreal would supply around that comes from `stand_ins/`. From there on a material is an effect like any other,
//! down to its blending, which is in the pass's render states.

mod causes;
mod effect;
mod formulas;
mod function;
mod header;
mod includes;
mod inputs;
mod library;
mod lone_node;
#[cfg(test)]
mod look_tests;
mod neutral;
#[cfg(test)]
mod node_tests;
mod normal_maps;
mod pictures;
mod resources;
mod samples;
mod shader;
mod shading;
mod stage;
mod supplied;
mod surface;
mod template;
#[cfg(test)]
mod tests;
mod text;
mod value;

use alloc::{rc::Rc, string::String, vec::Vec};
use hashbrown::HashMap;

pub use effect::{write, write_alone};
pub use function::{Treatment, converted_input, has_builtins};
pub use includes::Included;
pub use library::{StandInLibrary, unreal_names, words};
pub use lone_node::{graph_of, stands_alone};
pub use pictures::{name_words, stand_in_of_effect};
pub use shading::Look;
pub use supplied::Supplied;
pub use text::Text;

use crate::{
    custom,
    diagnostic::{Finding, Phrase},
    graph::NodeId,
    lang::bound::Parameter,
    output::StandIn,
    source::{Name, Span},
};

/// The code of a graph's Custom nodes.
pub type Customs = HashMap<NodeId, Rc<custom::Node>>;

/// By the span of a Custom node. One that is missing is treated as Unreal would.
pub type Treatments = HashMap<Span, Treatment>;

pub struct Standalone {
    pub text: Text,
    pub look: Look,
    /// The graph's parameters, then those made for a function's inputs and for supplied values.
    pub parameters: Vec<Parameter>,
    /// The parameters that stand for what only the game or the engine has, by their indices.
    pub supplied: HashMap<u32, Supplied>,
    /// The uniform or texture of each parameter that is read, by the parameter's index.
    pub bindings: HashMap<u32, String>,
    /// By the name of a texture.
    pub stand_ins: HashMap<String, StandIn>,
    /// The Custom nodes that it has a function for.
    pub nodes: Vec<Rc<custom::Node>>,
    pub remarks: Vec<Remark>,
}

/// A way in which the effect differs from the material.
pub enum Remark {
    /// A value is missing, which is worth a diagnostic.
    Gap(Finding),
    /// It is only the preview that differs.
    Approximation(Span, Phrase),
    /// A call of the function asset with this path got no value.
    MissingFunction(Span, Name),
}

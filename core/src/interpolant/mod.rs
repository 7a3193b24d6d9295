//! Signatures, their registers, and how the two stages of a pass meet. Knows no DreamShader and writes no GLSL.
//!
//! # Matrix order
//!
//! `row_major` and `column_major` never change what an HLSL expression means: `m[1][2]` is row 1, column 2 either way,
//! and `float3x3(t, b, n)` always has `t` as its first row. They say only how a matrix is cut into registers, the
//! four-component slots that carry values into and out of a stage. By default each register takes a *column*, and
//! under `row_major` a *row*. `float2x3 m : TEXCOORD2` is
//!
//! ```text
//!              column_major (default)       row_major
//!              x        y                   x        y        z
//! TEXCOORD2    m[0][0]  m[1][0]             m[0][0]  m[0][1]  m[0][2]
//! TEXCOORD3    m[0][1]  m[1][1]             m[1][0]  m[1][1]  m[1][2]
//! TEXCOORD4    m[0][2]  m[1][2]
//! ```
//!
//! The rule has no exceptions, so a column-major `float1x4`, which looks like one vector, takes `.x` of four registers.
//!
//! While both stages share one declaration the cut is invisible, since the reader undoes what the writer did. But the
//! stages are compiled apart, and meet by semantic and component alone. A pixel shader that reads a tangent frame as
//! three vectors gets the columns, and not the tangent, binormal and normal that went in as rows. One that declares
//! the other order gets the transpose. All of it is legal, and so a compiler has to get the cut right, not merely
//! agree with itself.
//!
//! GLSL has a cut of its own: a `mat3` varying takes a location for each GLSL column. We hold HLSL's rows as GLSL's
//! columns, so that `m[r][c]` means the same in both languages, and a matrix varying would therefore always travel
//! row by row, which is wrong for the default order. So no matrix ever is a varying. This module decides which element
//! lies where, once, in [`Shape::element`]; the Interpolants pane and the GLSL's packing both follow from that.
//!
//! All this is by semantic, as up to shader model 3. [`hardware`] adds what changes from model 4 on.

mod causes;
mod check;
mod departures;
mod export;
mod hardware;
mod link;
mod passes;
mod port;
mod profile;
mod reorder;
mod semantic;
mod shape;
mod signature;
mod spelling;
mod suggest;
#[cfg(test)]
mod tests;

use alloc::{rc::Rc, string::String, vec::Vec};

pub use link::{Link, Varying};
pub use passes::lay_out;
pub use port::{Boundary, Port};
pub use profile::Model;
pub use semantic::Semantic;
pub use shape::{Order, Shape};
pub use signature::{Interpolation, Leaf, Register, Root, Step};

use crate::{
    hlsl::{ExprId, FunctionId, Ident, State, VariableId},
    output::Stage,
    source::{Name, Span},
};

/// Whose limits a signature is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    /// Those of the profile that it is compiled for.
    Profile,
    /// Only WebGL2's, which the GLSL stage checks: for an effect that is never meant for Direct3D.
    WebGl2,
}

/// Every entry point of a module, and every pass.
#[derive(Debug, Default)]
pub struct Layout<'m> {
    pub shaders: Vec<Shader>,
    pub passes: Vec<Pass<'m>>,
}

/// A function, as compiled for one profile.
#[derive(Debug)]
pub struct Shader {
    pub function: FunctionId,
    pub stage: Stage,
    /// `None` in a file without techniques.
    pub profile: Option<(Ident, Model)>,
    pub inputs: Vec<Leaf>,
    pub outputs: Vec<Leaf>,
}

#[derive(Debug)]
pub struct Pass<'m> {
    pub technique: Name,
    pub name: Name,
    pub span: Span,
    pub vertex: Option<Binding<'m>>,
    pub pixel: Option<Binding<'m>>,
    /// The uniforms that pick its shaders from arrays.
    pub selectors: &'m [VariableId],
    pub states: &'m [State],
    pub link: Rc<Link>,
}

/// A shader as one pass uses it.
#[derive(Clone, Copy, Debug)]
pub struct Binding<'m> {
    /// An index into [`Layout::shaders`].
    pub shader: usize,
    /// The values of its `uniform` parameters, if the pass gives them.
    pub arguments: &'m [ExprId],
}

impl Shader {
    pub fn boundaries(&self) -> [(Boundary, &[Leaf]); 2] {
        let [input, output] = Boundary::of(self.stage);
        [(input, &self.inputs), (output, &self.outputs)]
    }
}

impl Pass<'_> {
    /// `Technique / Pass`, as far as they have names.
    pub fn title(&self) -> String {
        let names = [self.technique.as_str(), self.name.as_str()];
        names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" / ")
    }
}

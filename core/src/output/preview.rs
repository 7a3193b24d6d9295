use alloc::{collections::BTreeMap, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

use super::{Parameter, Program};
use crate::source::Location;

/// What the Preview pane draws. A material arrives as an effect does: its blending is in the program's render states.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preview {
    /// The chosen pass, with a guard on its loops. Without one, a notice says why.
    pub program: Option<Program>,
    /// `None` for an effect.
    pub material: Option<PreviewMaterial>,
    /// Whether the quad suits it better than a solid, for a view that names no mesh.
    pub prefers_quad: bool,
    /// The same for the plane, on which water or a decal lies.
    #[serde(default)]
    pub prefers_plane: bool,
    pub controls: Vec<Control>,
    /// The uniforms that follow the camera, the mesh or the clock.
    pub feeds: Vec<FedUniform>,
    /// What stands in for each sampler of the program, in the same order.
    pub stand_ins: Vec<StandIn>,
    /// The values of `View::output`, where there is a choice.
    pub outputs: Vec<String>,
    /// The title of each value of `View::pass`.
    pub passes: Vec<String>,
    /// Which of `outputs` or `passes` is shown.
    pub chosen: u32,
    /// The title of the graph node that is shown in place of the material.
    pub node: Option<String>,
    /// What the picture leaves out or only approximates.
    pub notices: Vec<Notice>,
    /// `None` if the program has no loops.
    #[serde(default)]
    pub loop_guard: Option<LoopGuard>,
    /// Values that show more than zero does, for an effect's uniforms without an initialiser, by the uniform's name.
    /// [`View::uses_suggestions`](crate::View::uses_suggestions) says whether the preview starts at them.
    #[serde(default)]
    pub suggestions: BTreeMap<String, Vec<f64>>,
    /// The uniforms that pick the pass's shaders from arrays. A new value in `View::parameters` needs a new compile.
    #[serde(default)]
    pub selectors: Vec<String>,
}

/// How to find out whether the guard cut a loop of the preview's program short, so that the picture may be wrong.
///
/// Set `probe` to 1 and draw as usual: a pixel whose loops were cut is opaque white, and all others are discarded.
/// Set it to 2 and draw the vertices as points: one whose loops were cut is a white dot at the centre, and all others
/// are clipped. At 0 the program draws its picture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LoopGuard {
    /// The GLSL name of an `int` uniform, which is not among the program's.
    pub probe: String,
    /// Whether the vertex stage has loops.
    pub in_vertex: bool,
    pub in_pixel: bool,
    /// An estimate of the most trips that a pixel makes.
    pub most_trips: u32,
}

/// The settings of a material that decide how it is drawn, in Unreal's words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PreviewMaterial {
    /// `Surface`, `UI`, `PostProcess` and so on.
    pub domain: String,
    /// `Opaque`, `Masked`, `Translucent` and so on.
    pub blend: String,
    pub is_lit: bool,
    /// Whether it is tone mapped on a mesh. The value of a node or a function is not.
    #[serde(default)]
    pub is_filmic: bool,
}

/// A parameter of a material, or a uniform or texture of an effect, that the user can change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Control {
    pub parameter: Parameter,
    /// The name of the uniform or sampler that takes the value. `None` for a static switch, and for a parameter that
    /// nothing on show reads.
    pub binding: Option<String>,
    /// Whether only whole numbers make sense.
    pub is_integer: bool,
    /// The least and the greatest value of a component that is an integer or a `bool`.
    #[serde(default)]
    pub whole_range: Option<[f64; 2]>,
    /// Whether it stands for what only a running game or the engine has. The source holds no default for such a value.
    #[serde(default)]
    pub is_from_game: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FedUniform {
    /// As [`Uniform::name`](super::Uniform::name).
    pub name: String,
    pub feed: Feed,
}

/// A value that the host supplies for each frame. Matrices are for row vectors: `mul(v, M)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Feed {
    View,
    ViewInverse,
    Projection,
    ViewProjection,
    CameraPosition,
    /// Half the size of the mesh along each axis, then the radius of its bounds.
    ObjectBounds,
    /// Width and height in pixels, then their reciprocals.
    ViewportSize,
    Time,
    DeltaTime,
    FrameNumber,
    /// The unit vector that points to the light.
    TowardSun,
}

/// The picture that a texture shows until the user supplies one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum StandIn {
    /// A colour chart, decoded from sRGB when it is sampled.
    #[default]
    Color,
    /// The same chart, sampled as it is stored.
    LinearColor,
    /// Tiling noise, equal in all channels.
    Grayscale,
    /// Tiling noise, different in each channel.
    Masks,
    /// A tangent-space normal map.
    Normal,
    White,
    Black,
    /// A normal map without relief.
    FlatNormal,
    /// The colour of the stand-in scene.
    SceneColor,
    /// Its world normal in RGB, and its depth in centimetres in A.
    SceneGeometry,
    /// Tiling noise that is decoded from sRGB, as are the next three.
    ColorNoise,
    Stone,
    Foliage,
    /// A soft white disc, in alpha too.
    Spot,
    /// The normal map of `Stone`.
    StoneNormal,
    /// A normal map of small waves.
    WaterNormal,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Notice {
    pub message: String,
    pub location: Location,
}

//! The `UE.` names that 1.x implemented itself. In a 1.x `Graph` they drop every argument that is not listed here.

use super::names::{self, Found, Names};

#[derive(Debug)]
pub struct Shorthand {
    pub names: Names,
    /// The named arguments that it reads. If the first is `Input`, it may be given by position.
    pub arguments: &'static [&'static str],
}

const fn shorthand(names: &'static str, arguments: &'static [&'static str]) -> Shorthand {
    Shorthand { names: Names(names), arguments }
}

/// Each name is a class or an alias of one, but `TranslatedWorldPosition`: a camera-relative `WorldPosition`.
static SHORTHANDS: &[Shorthand] = &[
    shorthand("TexCoord", &["Index", "UTiling", "VTiling", "UnMirrorU", "UnMirrorV"]),
    shorthand("Time", &["Period", "IgnorePause"]),
    shorthand("Panner", &["Coordinate", "Time", "Speed", "SpeedX", "SpeedY", "FractionalPart"]),
    shorthand("TransformVector", &["Input", "Source", "Destination"]),
    shorthand(
        "TransformPosition",
        &["Input", "Source", "Destination", "PeriodicWorldTileSize", "FirstPersonInterpolationAlpha"],
    ),
    shorthand(
        "WorldPosition/TranslatedWorldPosition/ObjectPositionWS/ObjectPosition/ObjectRadius/ObjectBounds/\
         CameraVectorWS/CameraVector/CameraPosition/ReflectionVector/VertexNormalWS/VertexTangentWS/PixelNormalWS/\
         ScreenPosition/ViewportUV/VertexColor/PixelDepth/SceneDepth/SceneColor/TwoSidedSign/PerInstanceRandom/\
         PerInstanceFadeAmount",
        &[],
    ),
];

impl Shorthand {
    /// The spelling of the result says which of an entry's names was meant.
    pub fn find(name: &str) -> Option<Found<Shorthand>> {
        names::find(SHORTHANDS.iter(), |shorthand| shorthand.names, name)
    }
}

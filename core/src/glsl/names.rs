//! GLSL names: the user's own wherever GLSL allows, and never one that hides another.

use alloc::{format, string::String};
use hashbrown::{HashMap, HashSet};

use crate::source::Name;

/// Starts every name that the writer makes up at file scope.
pub const OWN_PREFIX: &str = "hlsl_";

/// Well under the 1,024 characters that WebGL2 allows, even for a uniform's whole path.
const MAX_LENGTH: usize = 160;

const RESERVED_PREFIXES: &[&str] = &["gl_", "GL_", "webgl_", "_webgl_", OWN_PREFIX, "vs_v", "ps_oC"];

/// Keywords, reserved words and built-in functions of GLSL ES 3.00, and of later versions and extensions where compilers mind them.
const RESERVED_WORDS: &str = "\
    abs acos acosh active all any asin asinh asm atan atanh atomic_uint attribute bool break buffer case cast ceil \
    centroid clamp class coherent common const continue cos cosh cross dFdx dFdy default degrees determinant discard \
    distance do dot double else enum equal exp exp2 extern external faceforward false filter fixed flat float \
    floatBitsToInt floatBitsToUint floor for fract fwidth goto greaterThan greaterThanEqual half highp if in inline \
    inout input int intBitsToFloat interface invariant inverse inversesqrt isinf isnan layout length lessThan \
    lessThanEqual log log2 long lowp main matrixCompMult max mediump min mix mod modf namespace noinline \
    noperspective normalize not notEqual out outerProduct output packHalf2x16 packSnorm2x16 packUnorm2x16 packed \
    partition patch pow precise precision public radians readonly reflect refract resource restrict return round \
    roundEven sample shared short sign sin sinh sizeof smooth smoothstep sqrt static step struct subroutine superp \
    switch tan tanh template texelFetch texelFetchOffset texture textureGrad textureGradOffset textureLod \
    textureLodOffset textureOffset textureProj textureProjGrad textureProjGradOffset textureProjLod \
    textureProjLodOffset textureProjOffset textureSize this transpose true trunc typedef uint uintBitsToFloat \
    uniform union unpackHalf2x16 unpackSnorm2x16 unpackUnorm2x16 unsigned using varying void volatile while \
    writeonly vFrontColor vFrontSecondaryColor defined \
    absoluteDifference addSaturate average averageRounded countLeadingZeros countTrailingZeros imageLoad imageStore \
    memoryBarrier subtractSaturate textureGather textureGatherOffset textureGatherOffsets";

/// The names in use in one name space.
#[derive(Default)]
pub struct Taken {
    names: HashSet<Name>,
    /// The last number that was put after each name, so that a thousand alike take linear time.
    suffixes: HashMap<Name, u32>,
}

impl Taken {
    pub fn with_capacity(count: usize) -> Self {
        Self { names: HashSet::with_capacity(count), suffixes: HashMap::new() }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Takes `wanted`, or it with a number if it is in use here or `elsewhere`.
    pub fn take(&mut self, wanted: Name, elsewhere: Option<&Taken>) -> Name {
        let mut name = wanted.clone();
        while elsewhere.is_some_and(|other| other.contains(&name)) || !self.names.insert(name.clone()) {
            let suffix = self.suffixes.entry(wanted.clone()).or_insert(1);
            *suffix += 1;
            name = format!("{}_{suffix}", wanted.trim_end_matches('_')).into();
            if has_reserved_prefix(&name) && !wanted.starts_with(OWN_PREFIX) {
                name = format!("x{name}").into();
            }
        }
        name
    }

    pub fn release(&mut self, name: &str) {
        self.names.remove(name);
    }
}

pub struct Names {
    reserved: HashSet<&'static str>,
    pub file_scope: Taken,
}

impl Default for Names {
    fn default() -> Self {
        Self { reserved: RESERVED_WORDS.split(' ').collect(), file_scope: Taken::default() }
    }
}

impl Names {
    /// The nearest thing to `name` that GLSL lets a program declare.
    pub fn legal(&self, name: &str) -> Name {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let has_double_underscore = name.as_bytes().windows(2).any(|pair| pair == b"__");
        if name.is_empty() {
            "unnamed".into()
        } else if name.len() > MAX_LENGTH || has_double_underscore || !name.chars().all(is_plain) {
            let mut plain = String::new();
            for c in name.chars().take(MAX_LENGTH).map(|c| if is_plain(c) { c } else { '_' }) {
                if c != '_' || !plain.ends_with('_') {
                    plain.push(c);
                }
            }
            self.legal(&plain)
        } else if has_reserved_prefix(name) {
            format!("x{name}").into()
        } else if self.reserved.contains(name) || is_type_name(name) || looks_like_a_varying(name) {
            format!("{name}_").into()
        } else {
            name.into()
        }
    }
}

fn has_reserved_prefix(name: &str) -> bool {
    RESERVED_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// `vec3`, `dmat2x4`, `usampler2DArray` and all their kin.
fn is_type_name(name: &str) -> bool {
    if name.len() < "vec2".len() {
        return false;
    }
    let unprefixed = name.strip_prefix(['b', 'd', 'f', 'h', 'i', 'u']).unwrap_or(name);
    [name, unprefixed].into_iter().any(|name| {
        let kind = name.strip_prefix("sampler").or_else(|| name.strip_prefix("image"));
        let kinds = ["1D", "2D", "3D", "Cube", "Buffer", "External", "Video"];
        kind.is_some_and(|kind| kinds.iter().any(|known| kind.starts_with(known)) && !kind.contains('_'))
            || matches!(name.strip_prefix("vec").map(str::as_bytes), Some([b'2'..=b'4']))
            || matches!(
                name.strip_prefix("mat").map(str::as_bytes),
                Some([b'2'..=b'4'] | [b'2'..=b'4', b'x', b'2'..=b'4'])
            )
    })
}

/// Varyings are named after their semantics, as `vNormal0` is.
fn looks_like_a_varying(name: &str) -> bool {
    matches!(name.as_bytes(), [b'v', b'A'..=b'Z', .., b'0'..=b'9'])
}

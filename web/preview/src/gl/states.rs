//! Direct3D 9 render and sampler states, as an effect writes them.

use dreamshader::State;
use web_sys::WebGlSampler;

use super::Gl;

/// The last value of a state, in lower case.
fn value(states: &[State], name: &str) -> Option<String> {
    states.iter().rfind(|state| state.name.eq_ignore_ascii_case(name)).map(|state| state.value.to_ascii_lowercase())
}

fn switch(states: &[State], name: &str) -> Option<bool> {
    value(states, name).map(|value| value != "false" && value != "0")
}

fn choice(states: &[State], name: &str, options: &[(&str, u32)]) -> Option<u32> {
    let value = value(states, name)?;
    options.iter().find(|(word, _)| *word == value).map(|&(_, constant)| constant)
}

const BLEND_FACTORS: &[(&str, u32)] = &[
    ("zero", Gl::ZERO),
    ("one", Gl::ONE),
    ("srccolor", Gl::SRC_COLOR),
    ("invsrccolor", Gl::ONE_MINUS_SRC_COLOR),
    ("srcalpha", Gl::SRC_ALPHA),
    ("invsrcalpha", Gl::ONE_MINUS_SRC_ALPHA),
    ("destalpha", Gl::DST_ALPHA),
    ("invdestalpha", Gl::ONE_MINUS_DST_ALPHA),
    ("destcolor", Gl::DST_COLOR),
    ("invdestcolor", Gl::ONE_MINUS_DST_COLOR),
    ("srcalphasat", Gl::SRC_ALPHA_SATURATE),
];

const BLEND_OPERATIONS: &[(&str, u32)] =
    &[("subtract", Gl::FUNC_SUBTRACT), ("revsubtract", Gl::FUNC_REVERSE_SUBTRACT), ("min", Gl::MIN), ("max", Gl::MAX)];

const COMPARISONS: &[(&str, u32)] = &[
    ("never", Gl::NEVER),
    ("less", Gl::LESS),
    ("equal", Gl::EQUAL),
    ("greater", Gl::GREATER),
    ("notequal", Gl::NOTEQUAL),
    ("greaterequal", Gl::GEQUAL),
    ("always", Gl::ALWAYS),
];

pub fn writes_srgb(states: &[State]) -> bool {
    switch(states, "SRGBWriteEnable") == Some(true)
}

/// Draws under a pass's states, and puts back the defaults that the backdrop relies on.
pub fn with_pass(gl: &Gl, states: &[State], draw: impl Fn()) {
    let source = choice(states, "SrcBlend", BLEND_FACTORS);
    let destination = choice(states, "DestBlend", BLEND_FACTORS);
    let enabled = switch(states, "AlphaBlendEnable");
    // As in MonoGame: the switch alone means premultiplied alpha, and a factor alone switches blending on.
    let blends = enabled.unwrap_or(source.or(destination).is_some());
    if blends {
        let usual_destination = if enabled.is_some() { Gl::ONE_MINUS_SRC_ALPHA } else { Gl::ZERO };
        gl.enable(Gl::BLEND);
        gl.blend_func(source.unwrap_or(Gl::ONE), destination.unwrap_or(usual_destination));
        let operation = choice(states, "BlendOp", BLEND_OPERATIONS).unwrap_or(Gl::FUNC_ADD);
        gl.blend_equation_separate(operation, choice(states, "BlendOpAlpha", BLEND_OPERATIONS).unwrap_or(operation));
    }
    if switch(states, "ZEnable") != Some(false) {
        gl.enable(Gl::DEPTH_TEST);
        gl.depth_func(choice(states, "ZFunc", COMPARISONS).unwrap_or(Gl::LEQUAL));
    }
    gl.depth_mask(switch(states, "ZWriteEnable") != Some(false));
    if let Some(mask) = value(states, "ColorWriteEnable") {
        let [red, green, blue, alpha] = written_channels(&mask);
        gl.color_mask(red, green, blue, alpha);
    }
    let culled: &[u32] = match choice(states, "CullMode", &[("cw", Gl::FRONT), ("ccw", Gl::BACK)]) {
        Some(face) => &[face],
        // The meshes are convex, so far side first is back to front.
        None if blends => &[Gl::FRONT, Gl::BACK],
        None => &[],
    };
    if culled.is_empty() {
        draw();
    }
    for &face in culled {
        gl.enable(Gl::CULL_FACE);
        gl.cull_face(face);
        draw();
    }
    for capability in [Gl::BLEND, Gl::DEPTH_TEST, Gl::CULL_FACE] {
        gl.disable(capability);
    }
    gl.depth_mask(true);
    gl.color_mask(true, true, true, true);
}

/// A write mask joins numbers and the names of channels with `|`.
fn written_channels(mask: &str) -> [bool; 4] {
    let bits_of = |word: &str| match word {
        "red" => 1,
        "green" => 2,
        "blue" => 4,
        "alpha" => 8,
        "all" | "true" => 15,
        _ => word.strip_prefix("0x").map_or_else(|| word.parse(), |hex| u32::from_str_radix(hex, 16)).unwrap_or(0),
    };
    let bits = mask.split(|it: char| !it.is_ascii_alphanumeric()).fold(0, |bits, word| bits | bits_of(word));
    [1, 2, 4, 8].map(|bit| bits & bit != 0)
}

pub fn without_far_side(gl: &Gl, draw: impl Fn()) {
    gl.enable(Gl::CULL_FACE);
    gl.cull_face(Gl::BACK);
    draw();
    gl.disable(Gl::CULL_FACE);
}

/// Whether a filter takes the nearest texel or level at `stage`, which is `min`, `mag` or `mip`. In Direct3D 10's
/// names, such as `min_mag_point_mip_linear`, a way of filtering holds for the stages before it.
fn is_nearest(filter: &str, stage: &str) -> bool {
    let from_stage = filter.split_once(stage).map_or(filter, |(_, rest)| rest);
    let way = from_stage.split('_').find(|word| !matches!(*word, "" | "mag" | "mip"));
    matches!(way, Some("point" | "none"))
}

/// Without states, a sampler wraps and filters trilinearly. `Border` clamps, and the shader adds the colour.
pub fn configure_sampler(gl: &Gl, sampler: &WebGlSampler, states: &[State], can_filter: bool) {
    let set = |parameter, constant: u32| gl.sampler_parameteri(sampler, parameter, constant as i32);
    let modes = [("clamp", Gl::CLAMP_TO_EDGE), ("border", Gl::CLAMP_TO_EDGE), ("mirror", Gl::MIRRORED_REPEAT)];
    let axes = [("AddressU", Gl::TEXTURE_WRAP_S), ("AddressV", Gl::TEXTURE_WRAP_T), ("AddressW", Gl::TEXTURE_WRAP_R)];
    for (name, parameter) in axes {
        set(parameter, choice(states, name, &modes).unwrap_or(Gl::REPEAT));
    }
    let filter = |name| value(states, name).or_else(|| value(states, "Filter")).unwrap_or_default();
    let is_point = |name, stage| !can_filter || is_nearest(&filter(name), stage);
    set(Gl::TEXTURE_MAG_FILTER, if is_point("MagFilter", "mag") { Gl::NEAREST } else { Gl::LINEAR });
    let has_levels = can_filter && filter("MipFilter") != "none";
    let minify = match (is_point("MinFilter", "min"), has_levels, is_point("MipFilter", "mip")) {
        (true, false, _) => Gl::NEAREST,
        (false, false, _) => Gl::LINEAR,
        (true, true, true) => Gl::NEAREST_MIPMAP_NEAREST,
        (true, true, false) => Gl::NEAREST_MIPMAP_LINEAR,
        (false, true, true) => Gl::LINEAR_MIPMAP_NEAREST,
        (false, true, false) => Gl::LINEAR_MIPMAP_LINEAR,
    };
    set(Gl::TEXTURE_MIN_FILTER, minify);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filter_names_each_stage() {
        for (filter, nearest) in [
            ("", [false; 3]),
            ("point", [true; 3]),
            ("anisotropic", [false; 3]),
            ("min_mag_mip_point", [true; 3]),
            ("min_mag_point_mip_linear", [true, true, false]),
            ("min_linear_mag_point_mip_linear", [false, true, false]),
            ("comparison_min_point_mag_mip_linear", [true, false, false]),
        ] {
            assert_eq!(["min", "mag", "mip"].map(|stage| is_nearest(filter, stage)), nearest, "{filter}");
        }
    }

    #[test]
    fn a_write_mask_is_read_in_any_spelling() {
        for mask in ["7", "0x07", "red | green | blue", "(1|2)|blue"] {
            assert_eq!(written_channels(mask), [true, true, true, false], "{mask}");
        }
        assert_eq!(["all", "0xf", "none", "0"].map(written_channels), [[true; 4], [true; 4], [false; 4], [false; 4]]);
    }
}

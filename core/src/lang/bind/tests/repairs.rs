use alloc::string::String;

use super::{bind_files, legacy_source, modern_source};
use crate::diagnostic::Repair;

/// Applies the first repair of the only finding, and expects text that binds without any.
#[track_caller]
fn repairs(path: &str, mut source: String, expected: &str) {
    let findings = bind_files(&[(path, &source)]).findings;
    let [finding] = &findings[..] else { panic!("{findings:#?}") };
    let Some(Repair::Replace { edits, .. }) = finding.fixes.first() else { panic!("no repair: {finding:?}") };
    edits.iter().rev().for_each(|(span, text)| source.replace_range(span.range(), text));
    assert!(source.contains(expected), "{source}");
    assert_eq!(bind_files(&[(path, &source)]).shown, [""; 0]);
}

#[test]
fn repairs_of_bodies_give_sound_code() {
    for (body, expected) in [
        ("m.BaseColor = v;", "= v.xyz;"),
        ("m.BaseColor = v * 2;", "= (v * 2).xyz;"),
        ("m.BaseColor = u * v;", "u * v.xyz;"),
        ("float4 a = p;", "float4(p, 0.0, 1.0)"),
        ("float4 a = u;", "float4(u, 1.0)"),
        ("m.Opacity = 1 / 2;", "1 / 2.0"),
        ("int n = 2; m.Opacity = 1 / n;", "1 / float(n)"),
        ("vec3 a = u;", "float3 a"),
        ("m.Opacity = mix(0, 1, s);", "lerp(0"),
        ("m.Opacity = satruate(s);", "saturate(s)"),
        ("m.Opacity = Time;", "UE.Time();"),
        ("m.Opacity = Fresnel();", "UE.Fresnel()"),
        ("Roughness = s;", "m.Roughness = s"),
        ("m.Roughnes = s;", "m.Roughness"),
        ("m.Opacity = UE.Time;", "UE.Time();"),
        ("m.Opacity = UE.Sine(s);", "Input = s"),
        ("m.Opacity = UE.WorldPosition().x;", ".XYZ.x"),
        ("float2 a = UE.WorldPosition();", "().XY;"),
        ("m.BaseColor = UE.Transform(u, \"TRANSFORMSOURCE_World\");", "\"World\""),
        ("m.Opacity = sin(s * 6.2831853);", "s * 1.0"),
        ("m.Opacity = (int)s;", "(int)trunc(s)"),
    ] {
        repairs("M.dss", modern_source("", body), expected);
    }
}

#[test]
fn repairs_of_declarations_give_sound_code() {
    repairs("M.dss", modern_source("float g = 1;", ""), "uniform float g");
    repairs("M.dss", modern_source("static float g = 1;", ""), "static const float g");
    repairs("M.dss", modern_source("#pragma material(BlendMode = BLEND_Masked)", ""), "= Masked)");
}

#[test]
fn repairs_of_old_sources_give_sound_code() {
    let top = "Namespace(Name = \"Fx\") { Function float Glow(in float x) { return x; } }";
    repairs("M.dsm", legacy_source(top, "", "Color = Glow(s);"), "Fx::Glow(s)");
    repairs("M.dsm", legacy_source(top, "", "Color = fx::glow(s);"), "Fx::Glow(s)");
    repairs("M.dsm", legacy_source("", "TextureSampleParameter2D N;", "Color = N(p).rgb;"), "N(Coordinates = p)");
}

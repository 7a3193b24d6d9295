//! 1.x forms on the edge: some that 1.x took and DreamShader 2 refuses, and some that look wrong and build.

use dreamshader::{Project, Severity, compile};

fn errors(properties: &str, settings: &str, graph: &str) -> Vec<String> {
    let text = format!(
        "Shader(Name = \"M\") {{ Properties {{ {properties} }} Settings {{ {settings} }}
         Outputs {{ vec3 Glow; Base.EmissiveColor = Glow; }} Graph {{ {graph} }} }}"
    );
    let diagnostics = compile(&Project::single("M.dsm", &text)).diagnostics;
    diagnostics.into_iter().filter(|it| it.severity == Severity::Error).map(|it| it.code).collect()
}

#[test]
fn what_version_2_took_away_is_refused() {
    assert_eq!(errors("", "", "float Base = 1.0;"), ["DSH4220"]);
    assert_eq!(errors("", "", "float Half = 0.5; Glow = Half;"), ["DSH4204"]);
    assert_eq!(errors("", "", "Glow = {1.0, 0.0, 0.0};"), ["DSH2162"]);
    assert_eq!(errors("", "", "Glow = 1.0"), ["DSH2154"]);
    assert_eq!(errors("", "Lightmass.EmissiveBoost = 2;", ""), ["DSH3261"]);
    assert_eq!(errors("CurveAtlasRowParameter Ramp;", "", ""), ["DSH3253"]);
    assert_eq!(errors("Texture2D Wood;", "", "Glow = Wood(Coordinates = UE.TexCoord());"), ["DSH4208"]);
}

#[test]
fn a_sample_takes_its_derivatives_under_the_names_that_unreal_shows() {
    let sample = "TextureSampleParameter2D Wood [MipValueMode = \"Derivative\"];";
    let graph = "vec2 p = UE.TexCoord(); Glow = Wood(Coordinates = p, DDX_UVs_ = ddx(p), DDY_UVs_ = ddy(p)).rgb;";
    assert_eq!(errors(sample, "", graph), [""; 0]);
}

#[test]
fn a_settings_number_ends_where_its_digits_do() {
    assert_eq!(errors("", "OpacityMaskClipValue = \"0.25 or so\";", ""), [""; 0]);
    assert_eq!(errors("", "OpacityMaskClipValue = \"about 0.25\";", ""), ["DSH8215"]);
}

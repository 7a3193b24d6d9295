//! The lints and the rarer refusals, each with its fix.

use alloc::{format, string::String, vec::Vec};

use super::{bind_files, legacy, legacy_source, modern, modern_source};
use crate::{Diagnostic, Project, ProjectFile, Severity, compile};

fn findings(project: &Project) -> Vec<Diagnostic> {
    let all = compile(project).diagnostics.into_iter();
    all.filter(|it| it.severity != Severity::Info).collect()
}

/// The first file has one finding, `code`. Its first fix writes `fixed`, and leaves nothing to say.
#[track_caller]
fn fixes_in(mut project: Project, code: &str, fixed: &str) {
    let found = findings(&project);
    assert_eq!(Vec::from_iter(found.iter().map(|it| &it.code)), [code], "{}", project.files[0].text);
    let text = &mut project.files[0].text;
    for edit in found[0].fixes[0].edits.iter().rev() {
        let line: usize = text.split_inclusive('\n').take(edit.location.line as usize - 1).map(str::len).sum();
        let [start, end] = [edit.location.column, edit.location.end_column].map(|column| line + column as usize - 1);
        text.replace_range(start..end, &edit.text);
    }
    assert!(text.contains(fixed), "{text}");
    assert_eq!(findings(&project), [], "after the fix of {code}");
}

fn with_body(body: &str) -> Project {
    Project::single("M.dss", modern_source("", &format!("float r = 0; {body} m.Roughness = r;")))
}

#[test]
fn what_surprises_has_a_lint_with_a_fix() {
    for (body, code, fixed) in [
        ("r = 3.0 / 0.0;", "PG0500", "r = 0.0;"),
        ("r = fmod(3.0, 0.0);", "PG0500", "r = 0.0;"),
        ("r = sqrt(-1.0);", "PG0500", "r = 0.0;"),
        ("r = log2(0.0);", "PG0500", "r = 0.0;"),
        ("r = tan(0.125);", "PG0502", "r = 0.12565513;"),
        ("r = smoothstep(1, 1, 2);", "PG0503", "step(1, 2)"),
        ("r = clamp(0, 1, 0.5);", "PG0503", "clamp(0.5, 0, 1)"),
        ("r = clamp(2, 1, 0);", "PG0503", "clamp(2, 0, 1)"),
        ("r = clamp(0, 1, s);", "PG0503", "clamp(s, 0, 1)"),
        ("r = length(float3(s));", "PG0504", "float3(s, s, s)"),
        ("int i = 7; i /= 2; r = i;", "PG0506", "i = trunc(i / float(2));"),
        ("const float k = 1; k = s; r = k;", "PG0507", "; float k = 1;"),
        ("bool q = 0.5; r = float(q);", "PG0508", "q = (0.5 != 0);"),
        ("bool q = s - 1; r = !q;", "PG0508", "q = ((s - 1) != 0);"),
        ("r = pow(-2.0, 2.0);", "PG0509", "pow(abs(-2.0), 2.0)"),
        ("float2 c = p * 2 - 1; r = pow(c.x, 2);", "PG0509", "pow(abs(c.x), 2)"),
        ("for (float t = 0; t < 1; t += 0.1) r += s;", "PG0510", "t < 1 - 0.05;"),
        ("for (float t = 0; t <= 0.3; t += 0.1) r += s;", "PG0510", "t <= 0.3 + 0.05;"),
        ("r = 010;", "PG0511", "r = 10;"),
        ("for (int i = 0; (i < 2); i++) r += s;", "PG0513", "; i < 2;"),
        ("r = mod(s - 1, 2);", "DSH4250", "((s - 1) - 2 * floor((s - 1) / 2.0))"),
        ("int n = 3; r = mod(-7, n);", "DSH4250", "((-7) - n * floor(1.0 * (-7) / n))"),
        ("r = atan(p.y, p.x);", "DSH4224", "atan2(p.y, p.x)"),
        ("r = UE.Lerp(A = UE.VertexColor()).x;", "DSH5201", "UE.VertexColor().RGB)"),
        ("r = UE.Custom(Code = \"return P;\", P = UE.WorldPosition()).x;", "DSH5201", "UE.WorldPosition().XYZ)"),
        ("r = UE.VertexColor().ga.x;", "DSH5201", "float2(UE.VertexColor().g, UE.VertexColor().a)"),
        ("r = float4(UE.WorldPosition(), 1).x;", "DSH4226", "().XYZ, 1)"),
        ("r = ((float3)UE.WorldPosition()).x;", "DSH4223", "().XYZ)"),
        ("r = UE.Fresnel(Exponent_In = s);", "DSH5213", "ExponentIn"),
    ] {
        fixes_in(with_body(body), code, fixed);
    }
}

#[test]
fn ordinary_code_draws_no_lint() {
    for body in [
        "bool q = s; if (q) r = 1;",
        "bool q = step(0.5, s); r = q * s + !s;",
        "r = pow(1 - s, 2) + pow(saturate(s - 0.5), 2) + pow(sin(s) * 0.5 + 0.5, 8) + pow(s, 2.2);",
        "for (float t = 0; t < 1; t += 0.25) r += t; for (int i = 0; i < 3; i++) { if (i > 0) r += 1.0 / i; }",
        "r = clamp(s, 0, 1) + clamp(1, 0, s) + tan(s) + 0.10 + 00 + 0x10;",
        "float3 w = s; r = dot(w, u) + length(u * s) + distance(u, 0.5);",
        "r = UE.VertexColor().rg.y + UE.Sine(Input = s).xxx.z + UE.Rotator().y + (UE.VertexColor() * v).w;",
    ] {
        assert_eq!(findings(&with_body(body)), [], "{body}");
    }
}

#[test]
fn a_sample_takes_a_first_output_only_of_its_own_width() {
    let sampling =
        |body| Project::single("M.dss", modern_source("uniform Texture2D Map; uniform Texture3D Fog;", body));
    fixes_in(sampling("m.Roughness = Map.Sample(UE.WorldPosition()).r;"), "DSH5201", "().XY)");
    fixes_in(sampling("m.Roughness = Map.Sample(UE.ScreenPosition()).r;"), "PG0513", "().ViewportUV)");
    assert_eq!(findings(&sampling("m.Roughness = Fog.Sample(UE.WorldPosition()).r;")), []);
}

#[test]
fn a_fraction_under_a_logical_operator_is_pointed_out() {
    let fixes = |body| -> Vec<String> {
        let found = compile(&with_body(body)).diagnostics.into_iter().filter(|it| it.code == "PG0501");
        found.map(|it| it.fixes[0].edits.iter().map(|edit| &*edit.text).collect()).collect()
    };
    assert_eq!(fixes("r = !s;"), ["( != 0)"]);
    assert_eq!(fixes("r = s - 1 && s > 0 || -2.0;"), ["(() != 0)"; 2]);
    assert_eq!(fixes("int n = 2; r = !step(0.5, s) || !n || !(s != 0);"), [""; 0]);
}

#[test]
fn a_constant_is_linted_through_variables_too() {
    let codes = |body| Vec::from_iter(findings(&with_body(body)).into_iter().map(|it| it.code));
    assert_eq!(codes("for (int i = 0; i < 3; i++) r += 1.0 / i;"), ["PG0500"]);
    assert_eq!(codes("r = pow(-2.0, 0.5) + 1;"), ["PG0500"]);
}

#[test]
fn declarations_have_lints_too() {
    let single = |top, body| Project::single("M.dss", modern_source(top, body));
    fixes_in(single("uniform float3 K = 0.5;", "m.BaseColor = K;"), "PG0505", "float3(0.5, 0.5, 0.5)");
    fixes_in(single("/// @name s\nuniform float K;", "m.Roughness = K * s;"), "PG0512", "@name K");
    let volume = "uniform Texture3D V; float F(VolumeTexture t) { return t.Sample(u).r; }";
    fixes_in(single(volume, "m.Roughness = F(V);"), "DSH4226", "F(Texture3D t)");

    let instance = |line| {
        let parent = ProjectFile::new("M.dss", modern_source("", "m.BaseColor = v.rgb * p.x;"));
        Project::new([ProjectFile::new("I.dsi", format!("#pragma instance(Parent = \"M\")\n{line}")), parent].into())
    };
    fixes_in(instance("uniform float3 v = float3(1, 2, 3);"), "PG0513", "float4 v = float4(float3(1, 2, 3), 0.0)");
    assert_eq!(findings(&instance("uniform float4 p = float4(1, 2, 3, 4);")), []);
}

#[test]
fn an_incomplete_export_names_the_code_that_dreamshader_may_give() {
    for (text, expected) in [
        ("export float F(float x) { }", "PG0513 DSH4303"),
        ("export void F(out float o) { o += 1; }", "PG0513 DSH4303"),
        ("export float F(float x) { return F(x); }", "PG0514 itself"),
    ] {
        let (code, word) = expected.split_once(' ').unwrap();
        let found = findings(&Project::single("F.dss", text));
        assert!(matches!(&found[..], [only] if only.code == code && only.message.contains(word)), "{found:?}");
    }
}

#[test]
fn old_sources_have_their_own_fine_points() {
    let old = |graph| Project::single("M.dsm", legacy_source("", "", graph));
    fixes_in(old("if ((s > 0.5)) { Color = u; }"), "PG0513", "if (s > 0.5)");
    fixes_in(old("Color = UE.Time(Period = 2, OutputType = float1);"), "PG0513", "UE.Time(Period = 2);");
    fixes_in(old("Color = mod(s, 2);"), "DSH5277", "fmod(s, 2)");
    legacy("", "", "Color = UE.SceneTexture(SceneTextureId = BaseColor).Color.rgb;", &["PG0513 SceneTexture"]);
    let post = "Shader(Name = \"M\") { Settings { Domain = \"PostProcess\"; } Outputs { vec3 C; Base.EmissiveColor = C; }\n\
                Graph { C = UE.SceneTexture(Coordinates = UE.TexCoord(), Id = BaseColor).rgb; } }";
    fixes_in(Project::single("M.dsm", post), "PG0513", "(), Class = \"SceneTexture\", SceneTextureId = BaseColor)");
    legacy("", "", "Color = UE.OneMinus(Input = UE.VertexColor());", &["5287 UE.VertexColor()"]);
    legacy("", "", "float a = UE.VertexColor();", &["5201 UE.VertexColor()"]);
    legacy("Function F(out vec4 o) { o = 1; }", "", "F(Color);", &[]);
}

#[test]
fn some_uses_of_nodes_and_functions_are_refused() {
    modern("", "float4 a = UE.WorldPosition() * v;", &["5201 UE.WorldPosition()"]);
    modern("", "float4 a = UE.VertexColor().rgba;", &["5201 UE.VertexColor().rgba"]);
    modern("", "m.BaseColor = UE.Sine(Input = s).rgb;", &["4230 rgb"]);
    let with = |import: &str, text: &str, body: &str| -> Vec<String> {
        bind_files(&[("M.dss", &modern_source(&format!("#include \"{import}\""), body)), (import, text)]).shown
    };
    assert_eq!(with("F.dss", "export float F() { return 1; }", ""), ["6201 F"]);
    let header = "Function H(in float x, out float o) { o = x / 2; }";
    assert_eq!(with("H.dsh", header, "float a = H(s);"), ["4217 H(s)"]);
    assert_eq!(with("H.dsh", header, "float a; H(s, a);"), [""; 0]);
}

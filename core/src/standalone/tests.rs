use alloc::{format, string::String, vec::Vec};

use super::StandInLibrary;
use crate::{Compilation, ParameterValue, Project, Severity, StandIn, compile};

pub(super) fn compiled(text: &str) -> Compilation {
    let result = compile(&Project::single("M.dss", text));
    assert!(!result.has_errors(), "{text}\n{:#?}", result.diagnostics);
    result
}

pub(super) fn material(declarations: &str, body: &str) -> String {
    format!("{declarations}\nexport void M(inout material m) {{ {body} }}")
}

/// An unlit material that shows an expression.
pub(super) fn glowing(declarations: &str, expression: &str) -> Compilation {
    let declarations = format!("{declarations}\n#pragma material(ShadingModel = Unlit)");
    compiled(&material(&declarations, &format!("m.EmissiveColor = {expression};")))
}

pub(super) fn hlsl(result: &Compilation) -> &str {
    result.standalone_hlsl.as_deref().unwrap()
}

pub(super) fn draws(result: &Compilation) -> bool {
    result.preview.as_ref().is_some_and(|preview| preview.program.is_some())
}

fn places(result: &Compilation) -> Vec<(&str, Severity, u32, u32)> {
    result.diagnostics.iter().map(|it| (it.code.as_str(), it.severity, it.line, it.column)).collect()
}

fn varyings(result: &Compilation) -> Vec<&str> {
    let vertex = result.entry_points.iter().find(|entry| entry.name == "MainVS").unwrap();
    vertex.outputs.iter().map(|leaf| leaf.name.rsplit('.').next().unwrap()).collect()
}

#[test]
fn every_stand_in_is_valid_hlsl() {
    let library = StandInLibrary::new();
    let interpolants = "struct FInterpolants { float4 Position, VertexColor; float2 TexCoord; float3x3 Basis; \
                        float3 WorldPosition, MeshPosition; };\n";
    let text = String::from(interpolants) + &library.write(&[&library.everything()]);
    let result = compile(&Project::single("All.fx", &text));
    let faults = result.diagnostics.iter().filter(|it| it.severity != Severity::Info);
    let faults: Vec<_> = faults.map(|it| (&it.message, text.lines().nth(it.line as usize - 1))).collect();
    assert_eq!(faults, []);
}

#[test]
fn only_what_is_read_is_passed_between_the_stages() {
    assert_eq!(varyings(&glowing("", "0.5")), ["Position"]);
    assert_eq!(varyings(&glowing("", "UE.TexCoord().x")), ["Position", "TexCoord"]);
    assert_eq!(
        varyings(&glowing("", "UE.VertexInterpolator(Input = UE.VertexNormalWS())")),
        ["Position", "Interpolator0"]
    );
    let lit = compiled(&material("", "m.BaseColor = 0.5; m.WorldPositionOffset = UE.TexCoord().x;"));
    assert_eq!(varyings(&lit), ["Position", "WorldPosition", "Basis"]);
    let basis = lit.entry_points[0].outputs[2].matrix().unwrap();
    assert_eq!((basis.rows, basis.columns), (3, 3));
}

#[test]
fn a_still_material_has_no_clock() {
    let has_time =
        |body: &str| hlsl(&glowing(&format!("/// @custom\nfloat F() {{ {body} }}"), "F()")).contains("PreviewTime");
    assert!(has_time("return View . GameTime;"));
    assert!(!has_time("return View.ViewSizeAndInvSize.x; /* not View.GameTime */"));
}

#[test]
fn node_code_stands_in_the_shader_as_it_is() {
    let result = glowing(
        "/// @custom\nfloat H(float x) { return x / 2; }\n/// @custom\nfloat F(float x) { return H(x); }",
        "F(1)",
    );
    let node = result.nodes.iter().find(|node| node.function == "F").unwrap();
    assert!(draws(&result) && hlsl(&result).contains(&node.code));
}

#[test]
fn a_mistake_in_a_shared_helper_is_one_warning_at_its_place() {
    let functions = "/// @custom\nfloat H(float x) { /* 漢 */ return x * gain; }\n/// @custom\nfloat A(float x) { return H(x); }\n\
                     /// @custom\nfloat B(float x) { return H(x); }\n/// @custom\nfloat Fine(float x) { return x + 7; }";
    let result = glowing(functions, "A(1) + B(2) + Fine(3)");
    let info = ("PG0402", Severity::Info, 2, 39);
    assert_eq!(places(&result), [("HL0020", Severity::Warning, 2, 39), info, info]);
    assert!(draws(&result) && hlsl(&result).contains("x + 7") && !hlsl(&result).contains("gain"));
}

#[test]
fn a_function_that_no_graph_calls_is_checked() {
    let function = "/// @custom\nfloat Idle(float x) { return lerp(x); }";
    for result in [glowing(function, "1"), compiled(function)] {
        let found: Vec<_> = places(&result).into_iter().filter(|(code, ..)| code.starts_with("HL")).collect();
        assert!(matches!(found[..], [(_, Severity::Warning, 2, 30)]), "{found:?}");
    }
}

#[test]
fn one_node_cannot_break_another() {
    for first in
        ["\n#define K 2\nreturn K;", "\n#if 1\nreturn 1;", "return (1;", "\n#undef PI\n#define lerp 0\nreturn 1;"]
    {
        let functions = format!(
            "/// @custom\nfloat A() {{ {first} }}\n/// @custom\nfloat B(float K) {{ return lerp(K, PI, 0.5); }}"
        );
        let result = glowing(&functions, "A() + B(1)");
        assert!(draws(&result) && hlsl(&result).contains("lerp(K, PI, 0.5)"), "{first}: {:#?}", result.diagnostics);
    }
}

#[test]
fn a_users_name_hides_a_stand_in() {
    let function =
        "/// @custom\nfloat F(float View, float Parameters) { float PI = 3, Square = 2; return View * PI * Square; }";
    assert_eq!(places(&glowing(function, "F(1, 2)")), []);
}

#[test]
fn builtins_need_their_include() {
    let with = |include: &str| glowing(&format!("/// @custom\nfloat F() {{\n{include}\nreturn DS_TIME; }}"), "F()");
    assert_eq!(places(&with("#include \"/Plugin/DreamShader/DreamShaderBuiltins.ush\"")), []);
    assert!(with("").diagnostics[0].help.contains("DreamShaderBuiltins.ush"));
}

#[test]
fn an_integer_input_is_a_float_unless_the_code_needs_it() {
    let with = |body: &str| glowing(&format!("/// @custom\nfloat F(int n) {{ {body} }}"), "F(3)");
    assert!(hlsl(&with("return n / 2;")).contains("float n)"));
    let bits = with("return n & 1;");
    assert!(hlsl(&bits).contains("int n)") && draws(&bits));
    assert_eq!(places(&bits)[0].0, "PG0403");
}

#[test]
fn a_static_switch_is_resolved_and_other_values_are_not() {
    let declarations = "/// @static\nuniform bool Fancy = false;\nuniform float Gain = 2;";
    let mut project = Project::single("M.dss", material(declarations, "m.EmissiveColor = Fancy ? UE.Time() : Gain;"));
    let plain = compile(&project);
    project.view.parameters.insert("Gain".into(), ParameterValue::Scalar(5.0));
    assert_eq!(compile(&project), plain);
    project.view.parameters.insert("Fancy".into(), ParameterValue::Switch(true));
    assert!(!hlsl(&plain).contains("PreviewTime") && hlsl(&compile(&project)).contains("PreviewTime"));
}

#[test]
fn many_textures_share_samplers() {
    let with = |count: usize| {
        let declarations: String = (0..count).map(|index| format!("uniform Texture2D T{index};\n")).collect();
        let samples: Vec<_> = (0..count).map(|index| format!("T{index}.Sample(UE.TexCoord()).rgb")).collect();
        glowing(&declarations, &samples.join(" + ")).preview.unwrap().stand_ins
    };
    assert_eq!(with(3), [StandIn::Color; 3]);
    assert_eq!(with(30), [StandIn::Color]);
}

#[test]
fn a_function_alone_is_previewed_and_is_no_material() {
    let mut project = Project::single(
        "Lib.dsh",
        "/// @custom\nvoid Ring(float2 uv, float r, out float a, out float b) { a = r; b = uv.x; }",
    );
    project.view.output = Some("Ring.b".into());
    let result = compile(&project);
    let preview = result.preview.as_ref().unwrap();
    assert!(draws(&result) && result.standalone_hlsl.is_none());
    assert_eq!((&preview.outputs[..], preview.chosen), (&["Ring.a".into(), "Ring.b".into()][..], 1));
    assert_eq!(preview.controls[0].parameter.identifier, "r");
}

#[test]
fn an_effect_gets_feeds_and_controls() {
    let text = "float4x4 xWorldViewProj; float4x4 World; float Gain <float Max = 3;> = 1 + 1; float3 Tint;\n\
                float4 VS(float4 p : POSITION) : POSITION { return mul(mul(p, World), xWorldViewProj); }\n\
                float4 PS() : COLOR { return float4(Tint * Gain, 1); }\n\
                technique T { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }";
    let preview = compile(&Project::single("E.fx", text)).preview.unwrap();
    assert_eq!(preview.feeds.iter().map(|fed| &*fed.name).collect::<Vec<_>>(), ["xWorldViewProj"]);
    let slots = preview.controls.iter().map(|control| control.parameter.default_slot.as_ref().unwrap());
    let slots: Vec<_> = slots.map(|slot| (&*slot.prefix, slot.location.column, slot.location.end_column)).collect();
    assert_eq!(slots, [("", 72, 77), (" = ", 90, 90)]);
}

#[test]
fn a_switch_between_renderers_passes_its_first_pin_on() {
    let result = glowing("", "UE.VirtualTextureFeatureSwitch(Yes = UE.Time(), No = UE.NaniteReplace(Default = 0.125))");
    assert!(result.diagnostics.is_empty() && hlsl(&result).contains("0.125") && !hlsl(&result).contains("PreviewTime"));
}

#[test]
fn additional_defines_reach_their_own_node_only() {
    let defines = r#"AdditionalDefines = "((DefineName=\"K\",DefineValue=\"(PI / 2)\"),(DefineName=\"L\"))""#;
    let nodes = format!("UE.Custom(Code = \"K L\", {defines}) + UE.Custom(Code = \"K\", K = 1)");
    let result = glowing("", &nodes);
    assert!(result.diagnostics.is_empty() && draws(&result), "{:#?}", result.diagnostics);
}

#[test]
fn the_usual_names_of_a_post_process_and_of_shared_samplers_draw() {
    for body in [
        "return SceneTextureFetch(14, float2(1, 0)).r + SceneTextureLookup(Parameters, ViewportUVToBufferUV(0.5), 1, false).r;",
        "return Texture2DSample(T, GetMaterialSharedSampler(TSampler, View.MaterialTextureBilinearClampedSampler), 0).r;",
        "return T.Sample(View.MaterialTextureBilinearWrapedSampler, 0).r + GetSceneTextureViewSize(14).z;",
        "\n#if FEATURE_LEVEL > FEATURE_LEVEL_ES3_1 && NUM_TEX_COORD_INTERPOLATORS\nreturn 1;\n#else\nreturn no;\n#endif\n",
    ] {
        let result = glowing(&format!("uniform Texture2D U;\n/// @custom\nfloat F(Texture2D T) {{ {body} }}"), "F(U)");
        assert!(result.diagnostics.is_empty() && draws(&result), "{body}\n{:#?}", result.diagnostics);
    }
}

#[test]
fn a_member_without_a_stand_in_may_be_unreals() {
    let result = glowing("/// @custom\nfloat F() { return View.WindDirection; }", "F()");
    assert!(result.diagnostics[0].help.contains("only the preview lacks it"));
}

#[test]
fn each_node_of_a_function_has_its_own_statics() {
    let function = "/// @custom\nfloat F(float x) { static float first = x; return first; }";
    let result = glowing(function, "F(UE.TexCoord().x) + F(UE.TexCoord().y)");
    assert_eq!(result.programs[0].fragment.matches("\nfloat first").count(), 2);
}

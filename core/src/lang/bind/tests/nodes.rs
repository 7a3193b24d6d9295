use super::{bind_files, legacy, modern, modern_source};
use crate::{
    Project, compile,
    lang::bound::{ExprKind, Type},
};

#[test]
fn an_unknown_node_fits_every_use() {
    let body = "float4 a = UE.Fog(1, Mode = Thick, Pin[7] = u, Tex = T).Colour.bgra;
        m.FrontMaterial = Substrate.Toon(Tint = a) * 0.5; m = UE.Fog(); m.Opacity = UE.Fog()[3]; UE.Fog();";
    modern("", body, &["PG0152 Fog", "PG0152 Toon", "PG0152 Fog", "PG0152 Fog", "PG0152 Fog"]);
    modern("", "m.Opacity = UE.Fog(Depth = s + nope);", &["PG0152 Fog", "4200 nope"]);
}

#[test]
fn an_untyped_output_follows_a_vector_or_else_its_use() {
    modern("", "float3 a = UE.Fresnel(); float2 b = UE.Rotator() * 2; a = float3(UE.Rotator(), 1);", &[]);
    modern("", "float a = UE.OneMinus(Input = u);", &["4228 UE.OneMinus(Input = u)"]);
    modern("", "m.BaseColor = u; m = UE.StaticSwitch(A = m, B = m);", &[]);
}

#[test]
fn a_node_with_several_outputs_must_fit_or_name_one() {
    modern("", "float4 a = UE.VertexColor() * v; float3 b = UE.VertexColor(); float2 c = UE.VertexColor().gb;", &[]);
    modern("", "float2 a = UE.WorldPosition();", &["5201 UE.WorldPosition()"]);
    legacy(
        "",
        "",
        "vec2 a = UE.WorldPosition().xy; float b = UE.WorldPosition().y;",
        &["5276 xy", "5287 UE.WorldPosition()"],
    );
    legacy("", "", "vec4 a = SampleTexture2D(T, p) * 2; Color = SampleTexture2D(T, p) * u;", &[]);
}

#[test]
fn shorthands_drop_what_they_never_read() {
    legacy("", "", "vec2 a = UE.TexCoord(CoordinateIndex = 1);", &["5254 CoordinateIndex"]);
    legacy("", "UE.TexCoord(CoordinateIndex = 1) Set;", "vec2 a = Set;", &[]);
    legacy("", "", "Color = UE.TransformVector(u, Source = \"AbsoluteWorld\");", &["5278 AbsoluteWorld"]);
}

#[test]
fn an_output_type_never_cuts_a_node() {
    let graph = "float Eye = UE.Expression(Class = \"CameraPositionWS\", OutputType = \"float\"); Color = Eye * 2;
        float Green = UE.Expression(Class = \"Constant3Vector\", OutputType = \"float1\", Output = \"G\");";
    let compilation = compile(&Project::single("M.dsm", super::legacy_source("", "", graph)));
    assert!(!compilation.has_errors(), "{:?}", compilation.diagnostics);
    let classes: alloc::vec::Vec<_> = compilation.graphs[0].nodes.iter().map(|node| node.class.as_str()).collect();
    assert!(classes.contains(&"CameraPositionWS") && !classes.contains(&"ComponentMask"), "{classes:?}");
}

#[test]
fn a_custom_node_declares_its_outputs_in_text() {
    let body = r#"float2 a = UE.Custom(Code = "return x;", OutputType = Float1, x = s,
        AdditionalOutputs = "((OutputName=\"Extra\",OutputType=CMOT_Float2))").Extra;"#;
    let bound = bind_files(&[("M.dss", &modern_source("", body))]);
    assert_eq!(bound.shown, [""; 0]);
    let node =
        |it: &crate::lang::bound::Expr| if let ExprKind::Node(call) = &it.kind { call.custom.clone() } else { None };
    let custom = bound.program.expressions.iter().find_map(node).unwrap();
    assert_eq!((custom.code.as_str(), custom.result), ("return x;", Type::FLOAT));
    assert_eq!(custom.additional_outputs, [("Extra".into(), Type::float(2))]);
}

#[test]
fn an_unknown_name_in_a_lifted_call_waits_for_a_caller() {
    let top = "/// @custom\nfloat F() { return UE.Sine(Input = phase); }";
    modern(top, "", &[]);
    modern(top, "m.Opacity = F() + F();", &["6326 phase"]);
    modern(top, "float phase = 1; m.Opacity = F();", &["6325 F()"]);
}

#[test]
fn a_value_built_by_members_is_the_graph_of_the_call() {
    let graph = |body| {
        let compilation = compile(&Project::single("M.dss", modern_source("", body)));
        assert!(!compilation.has_errors(), "{:?}", compilation.diagnostics);
        let mut nodes: alloc::vec::Vec<_> =
            compilation.graphs[0].nodes.iter().map(|it| (it.class.clone(), it.inputs.len())).collect();
        nodes.sort();
        nodes
    };
    let built = "Substrate S = Substrate.Slab(); S.Roughness = 1; S.BaseColor = u; S.Roughness = s; S.Roughness *= 2;
        m.FrontMaterial = S;";
    assert_eq!(graph(built), graph("m.FrontMaterial = Substrate.Slab(BaseColor = u, Roughness = s * 2);"));
    modern("", "Substrate S = Substrate.Slab(); S.Haziness = s; m.FrontMaterial = S;", &["5296 S"]);
    modern("", "Substrate S = Substrate.Slab(); S.F0 = u; S.F0.x = 1;", &["4229 S.F0.x"]);
    modern("", "Substrate S = Substrate.Slab(); S.F0 *= 2;", &["5299 S.F0"]);
}

#[test]
fn an_unknown_node_is_one_diagnostic_and_a_notice() {
    let compilation = compile(&Project::single("M.dss", "export float F() { return UE.Fog(); }"));
    let codes: alloc::vec::Vec<_> = compilation.diagnostics.iter().map(|it| it.code.as_str()).collect();
    assert_eq!(codes, ["PG0152"]);
    assert!(compilation.preview.unwrap().notices.iter().any(|it| it.message.contains("`Fog`")));
}

#[test]
fn a_later_output_of_a_vector_node_is_its_channels() {
    let graph = "Color = UE.Constant3Vector(vec3(2, 3, 5), OutputIndex = 2, OutputType = float1);";
    let compilation = compile(&Project::single("M.dsm", super::legacy_source("", "", graph)));
    assert!(
        compilation.graphs[0].nodes.iter().any(|node| node.class == "ComponentMask" && node.title == "G"),
        "{:?}",
        compilation.graphs
    );
    legacy("", "", "Color = vec3(UE.LocalPosition(OutputIndex = 1), UE.LocalPosition(OutputIndex = 2));", &[]);
    legacy("", "", "Color = UE.LocalPosition(OutputIndex = 3);", &["5282 3"]);
    legacy("", "", "Color = UE.VertexInterpolator(VS = u, Output = \"PS\");", &[]);
}

#[test]
fn an_unknown_node_may_have_any_output_but_a_negative_one() {
    let errors = |index: &str| {
        let text = format!("export void M(inout material m) {{ m.Roughness = UE.OfAPlugin()[{index}]; }}");
        let errors = compile(&Project::single("M.dss", text)).diagnostics.into_iter();
        errors.filter(|it| it.severity == crate::Severity::Error).map(|it| it.code).collect::<Vec<_>>()
    };
    assert_eq!(errors("7"), [""; 0]);
    assert_eq!(errors("-1"), ["DSH5282"]);
}

#[test]
fn display_names_reach_their_pins_and_values() {
    modern("", "m.FrontMaterial = Substrate.Slab(Diffuse_Albedo = u, DiffuseAlbedo = u);", &["4215 DiffuseAlbedo"]);
    modern("", "m.Opacity = UE.Noise(World_Position = u, Level_Scale = 3);", &[]);
    let sample = "Color = UE.TextureSample(TextureObject = T, SamplerSource = \"Clamp World Group Settings\");";
    legacy("", "", sample, &["5278 Clamp World Group Settings"]);
    legacy("", "", "Color = UE.TextureSample(Texture = T);", &["8213 T"]);
}

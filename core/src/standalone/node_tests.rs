//! Every class draws, and what the preview cannot know becomes a control.

use alloc::{format, string::String, vec, vec::Vec};

use super::tests::{compiled, draws, glowing, hlsl, material};
use crate::{
    Compilation, ParameterKind, ParameterValue, Project,
    builtins::{NodeClass, PinType, PropertyKind, engine_classes, substrate_classes},
    compile,
};

fn argument(ty: PinType) -> &'static str {
    match ty {
        PinType::Texture => "T",
        PinType::StaticBool => "true",
        PinType::Material => "UE.MakeMaterialAttributes(BaseColor = x)",
        PinType::Substrate => "Substrate.Slab()",
        _ => "x",
    }
}

/// Calls of a class: with its required pins, with all pins, and with each value of each enum.
fn calls(class: &NodeClass) -> Vec<String> {
    let pins = |all: bool| -> String {
        let given = class.pins.iter().filter(|pin| all || pin.is_required);
        given.map(|pin| format!(", {} = {}", pin.name(), argument(pin.ty))).collect()
    };
    let mut arguments = vec![pins(false), pins(true)];
    for property in class.properties {
        if let PropertyKind::Enum(values, _) = property.kind {
            arguments
                .extend(values.values.iter().map(|value| format!("{}, {} = {value}", pins(true), property.name())));
        }
    }
    let name = if class.property("ParameterName").is_some() { ", ParameterName = \"P\"" } else { "" };
    arguments.iter().map(|arguments| format!("UE.Expression(Class = \"{}\"{arguments}{name})", class.name())).collect()
}

/// Statements that add all that a call gives to `sum`.
fn reads(class: &NodeClass, call: &str) -> String {
    let read = |(index, output): (usize, &crate::builtins::Output)| match output.ty {
        PinType::Substrate => format!("surface = Substrate.Add(surface, {call});\n"),
        PinType::Material => format!("{{ material made = {call}; sum += made.BaseColor; }}\n"),
        PinType::Texture => format!("sum += UE.TextureSample(TextureObject = {call}).RGB;\n"),
        _ if class.outputs.len() > 1 => format!("sum += length({call}[{index}]);\n"),
        _ => format!("sum += length({call});\n"),
    };
    class.outputs.iter().enumerate().map(read).collect()
}

#[test]
fn every_class_draws_in_both_stages_with_every_output_and_enum_value() {
    let mut faults = Vec::new();
    let classes = engine_classes().chain(substrate_classes());
    for class in classes.filter(|class| class.name() != "Custom" && !class.is_shaped && !class.outputs.is_empty()) {
        let statements: String = calls(class).iter().map(|call| reads(class, call)).collect();
        let body = format!(
            "float3 sum = x; Substrate surface = Substrate.Slab();\n{statements}\
             m.FrontMaterial = Substrate.Add(surface, Substrate.Slab(DiffuseAlbedo = sum)); m.WorldPositionOffset = sum;"
        );
        let result = compile(&Project::single("M.dss", material("uniform float x = 0.5; uniform Texture2D T;", &body)));
        let is_fault = |it: &&crate::Diagnostic| matches!(&*it.code, "PG0400" | "PG0404" | "PG0152" | "PG0153");
        if !draws(&result) || result.diagnostics.iter().any(|it| is_fault(&it)) {
            let messages: Vec<_> = result.diagnostics.iter().map(|it| it.message.clone()).take(4).collect();
            faults.push((class.name(), messages));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The identifier and the first value of each control for what the game supplies.
fn supplied(result: &Compilation) -> Vec<(&str, &[f64])> {
    assert!(draws(result), "{:#?}", result.diagnostics);
    let controls = result.preview.iter().flat_map(|preview| &preview.controls).filter(|it| it.is_from_game);
    controls.map(|it| (it.parameter.identifier.as_str(), it.parameter.default.as_slice())).collect()
}

#[test]
fn what_the_game_supplies_is_one_named_control_for_each_value() {
    let result = glowing(
        "",
        "UE.ParticleColor().RGB * UE.ParticleColor().A * UE.DistanceToNearestSurface()\n\
         * UE.DynamicParameter(ParameterIndex = 1, DefaultValue = float4(1, 2, 3, 4)).Param2\n\
         * UE.CollectionParameter(Collection = \"/Game/MPC_Sky\", ParameterName = \"Tint\").rgb",
    );
    let expected: [(_, &[f64]); 4] = [
        ("UE.ParticleColor", &[1.0; 4]),
        ("UE.DistanceToNearestSurface", &[1000.0]),
        ("UE.DynamicParameter.1", &[1.0, 2.0, 3.0, 4.0]),
        ("UE.MPC_Sky.Tint", &[1.0; 3]),
    ];
    assert_eq!(supplied(&result), expected);
    let preview = result.preview.as_ref().unwrap();
    assert!(preview.notices.is_empty() && preview.controls.iter().all(|it| it.binding.is_some()));
    let tint = &preview.controls[3].parameter;
    assert_eq!((tint.location.line, tint.group.as_deref()), (5, Some("From the game")));
}

#[test]
fn an_unknown_value_starts_at_what_lets_the_material_show() {
    let first = |statement: &str| {
        let declarations = "#pragma material(BlendMode = Translucent)\nuniform Texture2D T; uniform float k = 0.5;\n\
                            /// @asset /Game/MF\nextern float3 MF(float x);";
        let result = compiled(&material(declarations, statement));
        supplied(&result).into_iter().map(|(_, first)| first.to_vec()).collect::<Vec<_>>()
    };
    assert_eq!(first("m.BaseColor = MF(1);"), [[1.0; 3]]);
    assert_eq!(first("m.Normal = normalize(MF(1) * k);"), [[0.0, 0.0, 1.0]]);
    assert_eq!(first("m.WorldPositionOffset = MF(1) * k;"), [[0.0; 3]]);
    assert_eq!(first("m.BaseColor = MF(1); m.EmissiveColor = MF(2);").len(), 2);
    assert_eq!(first("m.Roughness = UE.Fog();"), [[0.5]]);
    assert_eq!(first("m.Opacity = 1 - UE.Fog();"), [[0.0]]);
    assert_eq!(first("m.Opacity = step(UE.CollectionParameter(ParameterName = \"Cut\"), k);"), [[0.0]]);
    assert_eq!(first("m.BaseColor = T.Sample(UE.TexCoord()).rgb + MF(1);"), [[0.0; 3]]);
    assert_eq!(first("m.BaseColor = T.Sample(UE.TexCoord()).rgb / UE.Fog();"), [[1.0; 3]]);
}

#[test]
fn a_dynamic_parameter_does_not_dissolve_the_material_unless_its_default_does() {
    let first = |arguments: &str| {
        let body = format!(
            "float4 d = UE.DynamicParameter({arguments}); m.EmissiveColor = d.x * d.z; \
             m.Opacity = saturate(UE.TexCoord().x - d.y) * (1 - d.z);"
        );
        supplied(&compiled(&material("#pragma material(BlendMode = Additive)", &body)))[0].1.to_vec()
    };
    assert_eq!(first(""), [1.0, 0.0, 0.5, 1.0]);
    assert_eq!(first("DefaultValue = float4(1, 1, 1, 0)"), [1.0, 1.0, 1.0, 0.0]);
}

#[test]
fn attributes_are_set_and_read_by_their_guids() {
    let (colour, roughness) = ("69B8D33616ED4D499AA497292F050F7A", "D1DD967C4CAD47D39E6346FB08ECF210");
    let set = format!(
        "UE.SetMaterialAttributes(AttributeSetTypes = \"({colour},{roughness})\", Pin[1] = Other, Pin[2] = Rough)"
    );
    let get = format!("UE.GetMaterialAttributes(MaterialAttributes = {set}, AttributeGetTypes = \"({roughness})\")[1]");
    let result = glowing("uniform float3 Other; uniform float Rough;", &get);
    assert!(supplied(&result).is_empty());
    assert!(hlsl(&result).contains("Param_Rough") && !hlsl(&result).contains("Param_Other"));
}

#[test]
fn unknown_uvs_are_the_mesh_s_and_an_unknown_material_is_the_one_it_was_given() {
    let uvs = glowing("uniform Texture2D T;\n/// @asset /Game/Warp\nextern float2 Warp();", "T.Sample(Warp()).rgb");
    assert_eq!(supplied(&uvs), [("UE.Warp.Offset", &[0.0, 0.0][..])]);
    assert!(hlsl(&uvs).contains("Parameters.TexCoords[0] + Param_UE_Warp_Offset"));

    let declarations =
        "uniform float3 Own; uniform float Rough;\n/// @asset /Game/Wet\nextern material Wet(material dry);";
    let wet =
        compiled(&material(declarations, "material dry; dry.BaseColor = Own; dry.Roughness = Rough; m = Wet(dry);"));
    assert_eq!(supplied(&wet), [("UE.Wet.BaseColor", &[1.0; 3][..])]);
    assert!(wet.preview.unwrap().controls.iter().all(|it| it.binding.is_some()));
}

#[test]
fn a_sole_output_can_be_named() {
    let result =
        glowing("", "UE.HairColor().Color * UE.EyeAdaptation().EyeAdaptation * UE.DecalLifetimeOpacity().Opacity");
    assert_eq!(supplied(&result), [("UE.EyeAdaptation", &[1.0][..]), ("UE.DecalLifetimeOpacity", &[1.0])]);
}

#[test]
fn what_does_not_reach_the_picture_has_no_control() {
    let result = glowing("", "UE.StaticSwitch(A = UE.ParticleSpeed() + UE.Fog(), B = UE.HairAttributes().Seed)");
    assert_eq!(supplied(&result), [("UE.HairAttributes.Seed", &[0.5][..])]);
}

#[test]
fn a_custom_node_reads_the_control_of_the_graph_s_node() {
    let function = "/// @custom\nfloat3 Tint() { return Parameters.Particle.Color.rgb; }";
    for expression in ["Tint()", "Tint() * UE.ParticleColor().A"] {
        let result = glowing(function, expression);
        assert_eq!(supplied(&result), [("UE.ParticleColor", &[1.0; 4][..])]);
        assert_eq!(result.preview.unwrap().controls[0].binding.as_deref(), Some("PreviewParticleColor"));
    }
}

#[test]
fn the_clock_runs_only_while_particle_time_is_swept() {
    let mut project = Project::single("M.dss", material("", "m.EmissiveColor = UE.ParticleRelativeTime();"));
    let still = compile(&project);
    assert_eq!(supplied(&still), [("UE.ParticleRelativeTime", &[0.25][..]), ("UE.ParticleSweep", &[0.0])]);
    assert_eq!(still.preview.as_ref().unwrap().controls[1].parameter.kind, ParameterKind::StaticSwitch);
    assert!(!hlsl(&still).contains("PreviewTime"));

    project.view.parameters.insert("UE.ParticleSweep".into(), ParameterValue::Switch(true));
    let swept = compile(&project);
    assert_eq!(supplied(&swept), [("UE.ParticleLifetime", &[2.0][..]), ("UE.ParticleSweep", &[0.0])]);
    let labels: Vec<_> = swept.preview.iter().flat_map(|it| &it.controls).map(|it| &it.parameter.name).collect();
    assert_eq!(labels, ["Lifetime", "Sweep the age"]);
    assert!(hlsl(&swept).contains("frac(PreviewTime"));
}

#[test]
fn a_custom_node_that_cannot_run_has_a_neutral_control_for_each_output() {
    let function = "/// @custom\nfloat3 Toon(out float3 bent, out float idle) { bent = idle = 0; return GetToon(); }";
    let body = "float3 n; float idle; m.BaseColor = Toon(n, idle) * UE.TexCoord().x; m.Normal = n;";
    let result = compiled(&material(function, body));
    assert_eq!(supplied(&result), [("UE.Toon.bent", &[0.0, 0.0, 1.0][..]), ("UE.Toon", &[1.0; 3])]);
    assert!(result.diagnostics.iter().any(|it| it.code == "PG0402") && !hlsl(&result).contains("GetToon"));
}

#[test]
fn a_collection_s_radius_direction_tint_and_scale_let_the_material_show() {
    let first = |statement: &str| {
        let read = |name| format!("UE.CollectionParameter(ParameterName = \"{name}\")");
        let start = format!("float k = {}; float3 v = {}; float3 p = UE.WorldPosition();", read("K"), read("V"));
        let result = compiled(&material("#pragma material(BlendMode = Translucent)", &format!("{start} {statement}")));
        let mut controls = supplied(&result);
        controls.sort_by_key(|control| control.0);
        controls.into_iter().flat_map(|(_, first)| first.to_vec()).collect::<Vec<_>>()
    };
    for shown in ["UE.SphereMask(A = p, B = v, Radius = k)", "1 - distance(p, v) / k", "step(length(p - v), k)"] {
        assert_eq!(first(&format!("m.Opacity = {shown};"))[0], 200.0, "{shown}");
        assert!(first(&format!("m.Opacity = 1 - ({shown});"))[0] <= 1.0, "{shown}");
    }
    assert_eq!(first("m.BaseColor = p + dot(UE.VertexNormalWS(), v);"), [-0.48, 0.6, 0.64]);
    assert_eq!(first("m.BaseColor = dot(UE.VertexNormalWS(), -normalize(v));"), [0.48, -0.6, -0.64]);
    assert_eq!(first("m.BaseColor = frac(p / k);"), [200.0]);
    assert_eq!(first("m.WorldPositionOffset = normalize(v);"), [-0.48, 0.6, 0.64]);
    assert_eq!(first("m.BaseColor = p * v + p.zyx;"), [1.0; 3]);
    assert_eq!(first("m.BaseColor = p.zyx + p * v;"), [0.0; 3]);
    assert_eq!(first("m.WorldPositionOffset = p * v - p + p * (k - 1);"), [1.0; 4]);
}

#[test]
fn landscape_weights_without_a_preview_weight_are_not_all_zero() {
    let layer = |name| format!("UE.TexCoord().x * UE.LandscapeLayerSample(ParameterName = \"{name}\")");
    let result = glowing("", &format!("{} + {}", layer("Sand"), layer("Moss")));
    assert_eq!(supplied(&result)[0], ("UE.Landscape.Sand", &[1.0][..]));
}

#[test]
fn the_materials_that_a_function_takes_have_colours_of_their_own() {
    let result = compiled(
        "/// @layerblend\nexport void B(material Under, material Over, inout material R) {\n\
         R = UE.BlendMaterialAttributes(A = Under, B = Over, Alpha = UE.TexCoord().x); }",
    );
    let controls = result.preview.unwrap().controls;
    let colours: Vec<_> = controls.iter().map(|it| (&*it.parameter.identifier, &it.parameter.default[..3])).collect();
    assert_eq!(colours, [("Under.BaseColor", &[1.0, 0.5, 0.2][..]), ("Over.BaseColor", &[0.2, 1.0, 0.5])]);
}

#[test]
fn a_node_that_only_passes_values_on_needs_no_control() {
    let reads = |expression: &str| {
        let result = glowing("uniform float A; uniform float B; uniform float3 C;", expression);
        assert_eq!(supplied(&result), [], "{expression}");
        ["A", "B", "C"].into_iter().filter(|name| hlsl(&result).contains(&format!("Param_{name} "))).collect::<String>()
    };
    assert_eq!(reads("UE.Convert(X = A, Y = B, Z = 1)"), "AB");
    assert_eq!(reads("UE.Convert(Pin[0] = C)[2]"), "C");
    assert_eq!(reads("UE.Aggregate(PrototypeInput = UE.Aggregate(Wet = A, Dry = C), Dry = B).Wet"), "A");
    assert_eq!(reads("UE.MaterialCache(BaseColor = C, Roughness = A).BaseColor"), "C");
    let cached = glowing("", "UE.MaterialCache(bIsSample = true).BaseColor");
    assert_eq!(supplied(&cached), [("UE.MaterialCache.BaseColor", &[1.0; 3][..])]);
}

#[test]
fn an_unknown_normal_in_world_space_follows_the_mesh() {
    let result = compiled(&material("#pragma material(bTangentSpaceNormal = false)", "m.Normal = UE.Bend();"));
    assert!(hlsl(&result).contains("mul(Param_UE_Bend, Parameters.TangentToWorld)"));
}

#[test]
fn a_widget_s_fourth_uv_set_is_its_size() {
    let reads_size = |domain| {
        let text = material(&format!("#pragma material(Domain = {domain})"), "m.EmissiveColor = UE.TexCoord(3).x;");
        hlsl(&compiled(&text)).contains("= PreviewSize.xy;")
    };
    assert!(reads_size("UI") && !reads_size("Surface"));
}

#[test]
fn a_custom_node_may_name_the_g_buffer_the_particle_noise_and_shared_samplers() {
    for expression in [
        "GetScreenSpaceData(0.5).GBuffer.BaseColor + SceneTextureLookup(0.5, PPI_Metallic, false).r",
        "Parameters.Particle.RelativeTime * GetDynamicParameter(Parameters.Particle, 1, 0).rgb",
        "MaterialExpressionNoise(1, 1, 1, 1, true, 3, 0, 1, 2, 0, false, 512) + PseudoRandom(DDX(0.5))",
        "LWCMultiply(LWCSubtract(GetWorldPosition(Parameters), 1), GetWorldToLocal(Parameters))",
        "Texture2DSample(Map, Material.Clamp_WorldGroupSettings, 0.5).rgb",
    ] {
        let function = format!("uniform Texture2D T;\n/// @custom\nfloat3 F(Texture2D Map) {{ return {expression}; }}");
        let result = glowing(&function, "F(T)");
        assert!(draws(&result) && result.diagnostics.is_empty(), "{expression}: {:#?}", result.diagnostics);
    }
}

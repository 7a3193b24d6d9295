use alloc::{format, string::String};

use crate::{Feed, Preview, Project, StandIn, compile};

fn preview(settings: &str, declarations: &str, body: &str) -> Preview {
    let text = format!("#pragma material({settings})\n{declarations}\nexport void M(inout material m) {{ {body} }}");
    let result = compile(&Project::single("M.dss", &text));
    let preview = result.preview.filter(|preview| preview.program.is_some());
    preview.unwrap_or_else(|| panic!("{text}\n{:#?}", result.diagnostics))
}

fn reads(preview: &Preview, identifier: &str) -> bool {
    preview.controls.iter().any(|control| control.parameter.identifier == identifier && control.binding.is_some())
}

fn notices(preview: &Preview) -> String {
    preview.notices.iter().map(|notice| notice.message.as_str()).collect()
}

#[test]
fn a_texture_gets_the_picture_that_its_type_and_name_suggest() {
    use StandIn::*;
    #[rustfmt::skip]
    let cases = [
        ("DefaultLit", "", "Albedo", Stone), ("Unlit", "", "Albedo", Color), ("DefaultLit", "", "Picture", Color),
        ("TwoSidedFoliage", "", "BaseColorMap", Foliage), ("Unlit", "", "T_Cliff_01", Stone),
        ("DefaultLit", "", "GrassColor", Foliage), ("DefaultLit", "", "SparkTexture", Spot),
        ("DefaultLit", "", "T_Rock_ORM", Masks), ("DefaultLit", "", "Armour", Color),
        ("DefaultLit", "", "RockAO", Grayscale), ("DefaultLit", "", "cloudnoise", Masks),
        ("DefaultLit", "/// @sampler Color", "Noise", ColorNoise), ("DefaultLit", "/// @sampler Normal", "Detail", Normal),
        ("DefaultLit", "/// @sampler Normal", "Waves", WaterNormal),
        ("DefaultLit", "/// @sampler Normal", "Terrain", StoneNormal),
        ("SingleLayerWater", "/// @sampler Normal", "Detail", WaterNormal),
        ("DefaultLit", "/// @default /Game/T_Gravel_N", "Detail", StoneNormal),
        ("DefaultLit", "/// @default /Engine/EngineResources/WhiteSquareTexture", "Albedo", White),
    ];
    for (model, tag, name, expected) in cases {
        let declaration = format!("{tag}\nuniform Texture2D {name};");
        let body = format!("m.EmissiveColor = {name}.Sample(UE.TexCoord()).rgb;");
        let stand_ins = preview(&format!("ShadingModel = {model}"), &declaration, &body).stand_ins;
        assert!(stand_ins.contains(&expected), "{model} {tag} {name}: {stand_ins:?}");
    }
}

#[test]
fn a_texture_that_feeds_the_normal_as_it_is_sampled_is_a_normal_map() {
    let blend = "/// @asset /Engine/Functions/Engine_MaterialFunctions02/Utility/BlendAngleCorrectedNormals\n\
                 extern float3 Blend(float3 BaseNormal, float3 AdditionalNormal);";
    let declarations = format!("uniform Texture2D A, B;\nuniform float S = -1;\n{blend}");
    for (statement, maps) in [
        ("m.Normal = a;", 1),
        ("m.Normal = UE.TextureSample().RGB;", 1),
        ("a.xy *= S; m.Normal = normalize(a);", 1),
        ("m.Normal = lerp(float3(0, 0, 1), a, b);", 1),
        ("m.Normal = a * b.r;", 1),
        ("m.Normal = float3(a.xy + b.xy, a.z);", 2),
        ("m.Normal = Blend(a, b);", 2),
        ("m.FrontMaterial = Substrate.Slab(Normal = a);", 1),
        ("m.Normal = a * 2 - 1;", 0),
        ("m.Normal = a * 2 + S / 2;", 0),
        ("m.Normal = (a + -0.5) * 2;", 0),
        ("m.Normal = float3(a.r, b.r, 1);", 0),
        ("m.Normal = float3(a.rg - b.rg, 1);", 0),
        ("m.Normal = UE.VertexColor().RGB; m.BaseColor = a;", 0),
    ] {
        let samples = "float3 a = A.Sample(UE.TexCoord()).rgb; float3 b = B.Sample(UE.TexCoord()).rgb;";
        let shown = preview("TwoSided = false", &declarations, &format!("{samples} {statement}"));
        assert_eq!(shown.stand_ins.iter().filter(|it| **it == StandIn::Normal).count(), maps, "{statement}");
        assert_eq!(notices(&shown).contains("taken for a normal map"), maps > 0, "{statement}");
        assert_eq!(shown.program.unwrap().fragment.contains("UnpackNormalMap"), maps > 0, "{statement}");
    }
    for (tag, expected) in [("Normal", StandIn::Normal), ("LinearColor", StandIn::LinearColor)] {
        let declaration = format!("/// @sampler {tag}\nuniform Texture2D A;");
        let shown = preview("TwoSided = false", &declaration, "m.Normal = A.Sample(UE.TexCoord()).rgb;");
        assert_eq!((notices(&shown).as_str(), &shown.stand_ins[..]), ("", &[expected][..]));
    }
}

#[test]
fn only_the_models_with_an_inner_colour_read_it() {
    for (model, is_read) in [
        ("Subsurface", true),
        ("PreintegratedSkin", true),
        ("TwoSidedFoliage", true),
        ("Cloth", true),
        ("ClearCoat", false),
    ] {
        let shown = preview(&format!("ShadingModel = {model}"), "uniform float3 C = 1;", "m.SubsurfaceColor = C;");
        assert_eq!((reads(&shown, "C"), notices(&shown).is_empty()), (is_read, is_read), "{model}");
    }
}

#[test]
fn an_output_node_counts_under_its_own_shading_model_only() {
    for (model, pin) in [("SingleLayerWater", "AbsorptionCoefficients"), ("ThinTranslucent", "TransmittanceColor")] {
        let body = format!("m.Opacity = 0.1; UE.{model}MaterialOutput({pin} = C * 2);");
        let under = |model| {
            preview(&format!("ShadingModel = {model}, BlendMode = Translucent"), "uniform float3 C = 1;", &body)
        };
        assert!(reads(&under(model), "C"), "{model}");
        assert!(!reads(&under("DefaultLit"), "C"), "{model}");
    }
}

#[test]
fn refraction_reads_the_scene_unless_nothing_shows_through() {
    for (settings, bends) in [
        ("BlendMode = Translucent", true),
        ("BlendMode = Additive, ShadingModel = Unlit, RefractionMethod = RM_2DOffset", true),
        ("BlendMode = Modulate, RefractionMethod = PixelNormalOffset", true),
        ("BlendMode = Translucent, RefractionMethod = RM_None", false),
        ("BlendMode = Opaque", false),
    ] {
        let shown = preview(settings, "", "m.Refraction = 1.4;");
        assert_eq!(shown.stand_ins.contains(&StandIn::SceneColor), bends, "{settings}");
        assert_eq!(notices(&shown).contains("`Refraction` has no effect"), !bends, "{settings}");
    }
}

#[test]
fn what_unreal_draws_in_the_scene_is_filmic_and_what_is_lit_follows_the_sun() {
    for (settings, is_filmic, has_sun) in [
        ("ShadingModel = DefaultLit", true, true),
        ("ShadingModel = Unlit", true, false),
        ("Domain = UI", false, false),
    ] {
        let shown = preview(settings, "", "m.EmissiveColor = 2;");
        assert_eq!(shown.feeds.iter().any(|fed| fed.feed == Feed::TowardSun), has_sun, "{settings}");
        assert_eq!(shown.material.unwrap().is_filmic, is_filmic, "{settings}");
    }
}

#[test]
fn water_opens_on_the_plane() {
    assert!(preview("ShadingModel = SingleLayerWater", "", "m.Opacity = 0;").prefers_plane);
    assert!(!preview("ShadingModel = Cloth", "", "m.BaseColor = 0;").prefers_plane);
}

#[test]
fn an_offset_that_reads_a_texture_says_so() {
    let says_so = |attribute: &str| {
        let body = format!("m.WorldPositionOffset = UE.Time(); m.{attribute} = T.Sample(UE.TexCoord()).rgb;");
        notices(&preview("TwoSided = false", "uniform Texture2D T;", &body)).contains("moves the vertices")
    };
    assert!(says_so("WorldPositionOffset") && !says_so("BaseColor"));
}

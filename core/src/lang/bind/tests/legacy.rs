use super::*;
use crate::lang::bound::{TextureKind, Type};

const SPLIT: &str = "Function Split(in vec4 c, out vec3 rgb, out float a) { rgb = c.rgb; a = c.a; }
VirtualFunction(Name = \"Far\", Asset = \"/Game/Far\") {
    Inputs { float x; opt float y; } Outputs { vec3 Result; float Extra; }
}";

#[test]
fn wide_values_are_cut_except_in_operators_and_bindings() {
    legacy("", "", "Color = v; vec3 c = cross(v, u);", &["5289 v", "5289 v"]);
    legacy("", "", "Color = u * v;", &["4226 v"]);
    legacy("", "", "Color = p;", &["4228 p"]);
    let source = "Shader(Name = \"M\") { Outputs { vec4 Wide; Base.BaseColor = Wide; } }";
    assert_eq!(bind_files(&[("M.dsm", source)]).shown, ["4228 Wide"]);
}

#[test]
fn a_name_in_another_case_needs_one_match() {
    legacy(
        SPLIT,
        "",
        "COLOR = Lerp(U, split(C = v), S);",
        &["5275 Lerp", "5275 U", "5275 split", "5275 C", "5275 S", "5275 COLOR"],
    );
    legacy("", "", "float Ab = 1; float AB = 2; Color = ab + Ab + AB;", &["4200 ab"]);
}

#[test]
fn a_statement_call_puts_its_receivers_last() {
    legacy(SPLIT, "", "Far(s, Color, Made); Far(s, default, Color, Made);", &["5283 Made"]);
    legacy(SPLIT, "", "vec2 cut; vec3 spread; Split(v, cut, spread);", &[]);
    legacy(SPLIT, "", "vec4 wide; Split(v, wide, Color.x);", &["4218 wide"]);
    legacy(SPLIT, "", "Split(c = v, rgb = Color);", &["4217 Split(c = v, rgb = Color)"]);
    legacy("", "", "Missing(s, Made); Color = Made;", &["4208 Missing"]);
}

#[test]
fn a_value_call_selects_an_output() {
    legacy(
        SPLIT,
        "",
        "Color = Split(v) * Split(v).a * Split(v, OutputIndex = 1) * Far(s).zyx * Far(s, Output = Extra);",
        &[],
    );
    legacy(SPLIT, "", "Color = Split(v).x;", &["5280 x"]);
    legacy(SPLIT, "", "Color = Far(s, OutputIndex = 2);", &["5282 2"]);
    legacy(
        "",
        "",
        "Color = BreakOutFloat3Components(u, Output = \"B\") + breakoutfloat2components(p, OutputIndex = 1);",
        &[],
    );
}

#[test]
fn only_two_integer_constructors_make_an_integer_division() {
    legacy("", "", "int a = 7; Color = a / a + 7 / 2 + int(7) / 2;", &[]);
    legacy("", "", "Color = int(7) / int(2);", &["4243 /"]);
}

#[test]
fn a_constant_in_a_group_is_warned_about_once() {
    legacy("", "Group(\"G\") { const float K = 1; }", "", &["7224 K"]);
}

#[test]
fn faults_of_a_property_wait_until_it_is_read() {
    let properties = "Texture2D Bad = Path(Nowhere, \"T\"); UE.TexCoord(Index = s) Set;";
    legacy("", properties, "", &[]);
    legacy("", properties, "Color = SampleTexture2D(Bad, Set);", &["8271 Path(Nowhere, \"T\")", "5224 s"]);
}

#[test]
fn an_expanded_property_is_one_parameter_however_often_it_is_used() {
    let properties = "StaticSwitchParameter On = true [Group = \"G\"; ParameterName = \"Is On\"];";
    let source = super::legacy_source("", properties, "Color = On(u, s) + on(True = s, False = u);");
    let bound = bind_files(&[("M.dsm", &source)]);
    let [.., _texture, on] = &bound.program.parameters[..] else { panic!() };
    assert_eq!((bound.shown.len(), bound.program.parameters.len()), (0, 6));
    assert_eq!(
        (on.identifier.as_str(), on.name.as_str(), on.group.as_deref(), on.default[0]),
        ("On", "Is On", Some("G"), 1.0)
    );
}

#[test]
fn a_texture_object_parameter_takes_the_kind_of_its_use() {
    let top = "Function float Fog(in Texture3D volume) { return 0; }";
    let source = super::legacy_source(top, "TextureObjectParameter Any;", "Color = Fog(Any) + Fog(T);");
    let bound = bind_files(&[("M.dsm", &source)]);
    assert_eq!(bound.shown, ["4226 T"]);
    assert_eq!(bound.program.parameters[5].ty, Type::Texture(TextureKind::Volume));
}

#[test]
fn what_the_old_plugin_took_is_refused_with_a_word_about_it() {
    for graph in [
        "float Base = 1;",
        "float Half = 0.5; Color = Half * Half;",
        "if (s > 0) { float a = 1; } Color = a;",
        "Color = v.xgb;",
    ] {
        let compilation = crate::compile(&Project::single("M.dsm", legacy_source("", "", graph)));
        let [only] = &compilation.diagnostics[..] else { panic!("{:?}", compilation.diagnostics) };
        assert!(compilation.has_errors() && only.help.contains("1.x plugin"), "{only:?}");
    }
}

#[test]
fn a_define_used_as_a_value_is_explained() {
    let source = "#define SPEED 2\nShader(Name = \"M\") { Outputs { Base.Opacity = SPEED + SPEE; } }";
    let bound = bind_files(&[("M.dsm", source)]);
    let is_explained = |index: usize| {
        bound.findings[index].help.as_deref() == Some(&crate::lang::bind::phrases::property_for_define())
    };
    assert_eq!(bound.shown, ["4200 SPEED", "4200 SPEE"]);
    assert!(is_explained(0) && !is_explained(1));
}

#[test]
fn a_slip_in_a_metadata_key_is_reported_and_an_engine_property_is_not() {
    let keys = "SliderMin = 0; SamplerSource = FromTextureAsset; PrimitiveDataIndex = 1; Texture = \"/Game/T\"";
    legacy("", &format!("float a [{keys}]; TextureSampleParameter2D t [{keys}];"), "Color = t.rgb;", &[]);
    legacy("", "float a [Gruop = A];", "", &["8210 Gruop"]);
    legacy("", "StaticSwitchParameter a [SortPriorty = 1];", "Color = a(1, 2);", &["5213 SortPriorty"]);
}

#[test]
fn a_prefixed_sampler_type_is_loose_only_on_a_node() {
    let properties =
        "Texture2D a [SamplerType = SAMPLERTYPE_Normal]; TextureSampleParameter2D b [SamplerType = SAMPLERTYPE_Masks];";
    let bound = bind_files(&[("M.dsm", &legacy_source("", properties, "Color = b.rgb;"))]);
    assert_eq!(bound.shown, ["5278 SAMPLERTYPE_Masks"]);
    let types: Vec<_> = bound.program.parameters.iter().filter_map(|it| it.sampler_type.as_deref()).collect();
    assert_eq!(types, ["Normal", "Masks"]);
}

#[test]
fn a_condition_that_is_no_number_is_a_bad_operand() {
    legacy("", "", "if (T) { } if (u) { }", &["4226 T", "4260 u"]);
}

#[test]
fn a_textures_asset_may_stand_in_its_metadata() {
    let bound = bind_files(&[("M.dsm", &legacy_source("", "Texture2D a [Texture = Path(Game, \"T_N\")];", ""))]);
    assert_eq!(bound.program.parameters.last().unwrap().asset.as_deref(), Some("/Game/T_N.T_N"));
}

#[test]
fn a_custom_nodes_inputs_are_a_property_of_it() {
    legacy("", "", r#"Color = UE.Custom(Code = "a", Inputs = "((InputName=a))", a = s);"#, &[]);
}

#[test]
fn a_node_property_skips_what_is_no_named_argument() {
    legacy("", "UE.TexCoord(1, Index = 0, loose, UTiling = ,) a;", "Color = a.x;", &[]);
}

#[test]
fn the_substrate_prefix_is_caseless_like_the_type() {
    legacy("", "", "substrate a = SUBSTRATE.Unlit(EmissiveColor = u);", &[]);
}

#[test]
fn a_selector_on_a_sample_function_picks_its_channels() {
    legacy("", "", "float g = Texture2DSample(T, T, p, Output = \"G\");", &[]);
    legacy("", "", "Color = Texture2DSample(T, T, p, Output = \"Nope\");", &["4230 Nope"]);
}

use super::*;
use crate::syntax::{ExprId, ExprKind, Tree};

fn shader(sections: &str) -> String {
    format!("Shader(Name = \"A/M-1\",) {{\n{sections}\nOutputs {{ Base.Opacity = 1 }}\n}}")
}

fn graph(statements: &str) -> String {
    shader(&format!("Graph = {{ {statements} }}"))
}

fn numbers(tree: &Tree, id: ExprId) -> Vec<f64> {
    match &tree[id].kind {
        ExprKind::Number(number) => [number.value].into(),
        ExprKind::List(parts) => parts.iter().flat_map(|&part| numbers(tree, part)).collect(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn defaults_are_literals_padded_to_the_declared_width() {
    let parsed = parse(
        "dsm",
        &shader(
            "properties { float A = -1e-1f; bool B = TRUE; Vec4 C = banana(2); VectorParameter D = (1,, 2);
             float2 E = vec4(1, 2, 3, 4, x); const vec3 F }",
        ),
    );
    let values: Vec<_> =
        parsed.globals().map(|it| (it.ty.text.as_str(), numbers(&parsed.program.tree, it.value.unwrap()))).collect();
    let expected: [(&str, &[f64]); 6] = [
        ("float", &[-0.1]),
        ("bool", &[1.0]),
        ("float4", &[2.0, 2.0, 2.0, 1.0]),
        ("float4", &[1.0, 2.0, 0.0, 0.0]),
        ("float2", &[1.0, 2.0]),
        ("float3", &[0.0; 3]),
    ];
    assert_eq!(values, expected.map(|(ty, values)| (ty, values.to_vec())));
    assert_eq!(parsed.names().last(), Some(&"M_1"));
}

#[test]
fn groups_and_metadata_become_tags() {
    let parsed = parse(
        "dsm",
        &shader(
            r#"Properties = {
                Group("G") {
                    float A [Slider(-1, 2.5f), Tooltip = "雾";];
                    StaticSwitchParameter S = true;
                    Group("H") { float B [Sort = 7; SliderMin = 0; SliderMax = 1]; StaticBoolParameter C [Category = X]; };
                }
                Texture2D D = Path(Game, /* c */ "T") [SamplerType = SAMPLERTYPE_Normal; Other = (R=1, G=2)];
                const float E = 1;
            }"#,
        ),
    );
    assert_eq!(parsed.faults, NONE);
    assert_eq!(
        parsed.globals().map(|variable| tags(&variable.tags)).collect::<Vec<_>>(),
        [
            "Desc=雾 Slider=-1 2.5 Group=G Sort=0",
            "Sort=7 Slider=0 1 Group=G|H",
            "Group=X Static= Sort=10",
            "Sampler=SAMPLERTYPE_Normal Other=(R=1, G=2) Default=Path(Game, \"T\") Sort=32",
            "",
        ]
    );
}

#[test]
fn inputs_come_before_outputs_and_a_default_stops_at_its_metadata() {
    let text =
        "ShaderFunction(Name = F) { Results { float R } Inputs { float A = K * 2 [Desc = d]; OPT vec2 B; float opt } }";
    let parsed = parse("dsf", text);
    let parameters = &parsed.program.functions().next().unwrap().parameters;
    let shapes: Vec<_> = parameters.iter().map(|it| (it.variable.name.text.as_str(), it.is_optional)).collect();
    assert_eq!(shapes, [("A", true), ("B", true), ("opt", false), ("R", false)]);
    assert_eq!(tags(&parameters[0].variable.tags), "Desc=d");
}

#[test]
fn expression_outputs_with_one_head_are_one_node() {
    let outputs = "Outputs { Expression(Class = A, K = 1).Pin[0] = 1; expression(k = 1, class = \"A\") { pin[1] = 2 };
                   Expression(Class = A).Pin[0] = 3 }";
    let parsed = parse("dsm", &shader(outputs));
    let bindings = &parsed.program.functions().next().unwrap().block.as_ref().unwrap().bindings;
    assert_eq!(bindings.iter().filter(|binding| matches!(binding, Binding::Node(_))).count(), 2);
    assert_eq!(parsed.faults, NONE);
}

#[test]
fn a_namespace_is_a_prefix() {
    let parsed = parse(
        "dsh",
        "Namespace(Name = N_) { Function SelfContained Vec3 F(,) { N::G() }; GraphFunction G(OUT float a) { } }",
    );
    assert_eq!((parsed.names(), &parsed.faults), (["N_F", "N_G"].into(), &Vec::new()));
    assert_eq!(parsed.program.functions().next().unwrap().node_title(), "N_::F");
}

#[test]
fn the_graph_takes_all_of_its_own_subset() {
    let statements = "float a = -1, b; vec3 v = {a, 1, 2}; Substrate S; v.xy = N::F(A = 1).rg; F(a);
        #region Outer
        if ((a + 1 > b * 2)) { } else if (a) { ; } else { }
        #ENDREGION
    ";
    assert_eq!(faults("dsm", &shader(&format!("Graph {{ {statements} }} Outputs {{ Substrate S; }}"))), NONE);
}

#[test]
fn one_mistake_gives_one_message() {
    for (sections, fault) in [
        ("Graph { a = b < c ? 1 : 0; }", "DSH2200 b < c ? 1 : 0"),
        ("Graph { if (a < b || c > d && e) { } }", "DSH2210 ||"),
        ("Graph { if (F(a < b)) { } }", "DSH2200 <"),
        ("Graph { for (int i = 0; i < 2; i++) { a += 1; } }", "DSH2208 for"),
        ("Graph { If (a) { b = 1; } }", "DSH2154 {"),
        ("Graph { a + ; }", "DSH2151 ;"),
        ("Graph { F(a, Output = \"B\"); }", "DSH2211 F(a, Output = \"B\")"),
        ("Graph { uniform float a; }", "DSH2212 uniform"),
        ("Properties { float A = 1\n float B = 2; }", "DSH3250 1"),
        ("Properties { float A = 1abc; }", "DSH2105 1abc"),
        ("Properties { float [Group = A; Sort = 1]; float B; }", "DSH3250 ["),
        ("Properties { float A [Group = \"A\"\n Sort = 1; Desc = B]; }", "DSH3255 Sort"),
        ("Properties { vec3 A = {1, 2, 3}; }", "DSH3254 {1, 2, 3}"),
        ("Properties { UE.TexCoord(Index = 0 UV; }", "DSH3259 ("),
        ("Properties { float A;", "DSH3250 {"),
        ("Settings { Domain = \"UI\"\n TwoSided = true; }", "DSH3261 \"UI\""),
        ("Settings { Domain = \"UI;\n TwoSided = true; }", "DSH2103 \"UI;"),
        ("Settings = Domain = UI; }", "DSH2257 Settings"),
        ("Properties { vec3 A = vec3 1, 2, 3); }", "DSH3254 vec3 1, 2, 3"),
        ("Layout { Node(Var = A, X = 1 Y = 2); }", "DSH3275 1 Y = 2"),
        ("Propertys { float A; }", "DSH2245 Propertys"),
    ] {
        assert_eq!(faults("dsm", &shader(sections)), [fault], "{sections}");
    }
}

#[test]
fn a_missing_opening_brace_is_one_message() {
    assert_eq!(faults("dsm", "Shader(Name = M) Outputs { Base.Opacity = 1 } Graph { } }"), ["DSH2257 Outputs"]);
    assert_eq!(faults("dsh", "Function float F() float a; return a; }"), ["DSH6319 float"]);
}

#[test]
fn a_texture_object_takes_the_shape_that_its_reference_names() {
    let parsed = parse("dsm", &shader("Properties { TextureObjectParameter Sky = TextureCube'/Game/Sky'; }"));
    assert_eq!(parsed.globals().next().unwrap().ty.text, "TextureCube");
}

#[test]
fn a_fix_writes_what_1x_takes() {
    for (written, expected) in [
        ("a.x *= b + 1;", "a.x = a.x * (b + 1);"),
        ("if (a) b = 1;", "if (a) { b = 1; }"),
        ("a = (float3)b.x;", "a = float3(b.x);"),
        ("a = b[2];", "a = b.z;"),
        ("a = 0x1F;", "a = 31;"),
        ("static const float a = 1;", "float a = 1;"),
    ] {
        assert_eq!(fixed("dsm", &graph(written)), graph(expected));
    }
    assert_eq!(fixed("dsh", "Function void F(out float a) { }"), "Function F(out float a) { }");
}

#[test]
fn a_renamed_name_is_pointed_out_and_glsl_spellings_are_not() {
    let function = |body: &str| format!("Function float F(in float Mix) {{ {body} }}");
    assert_eq!(
        faults("dsh", &function("vec3 a = (vec3)mix(vec2(1), mod (2, 3), fract(4)); return sizeof(mat3);")),
        NONE
    );
    assert_eq!(
        faults("dsh", &function("float mat2 = s.Fract; return Mod(1);")),
        ["PG0100 mat2", "PG0100 Fract", "PG0100 Mod"]
    );
    assert_eq!(
        fixed("dsh", &function("return Mix * Mix;")),
        "Function float F(in float MixValue) { return MixValue * MixValue; }"
    );
}

#[test]
fn a_block_without_braces_is_one_mistake() {
    assert_eq!(faults("dsm", "Shader(Name = \"M\") Outputs { Base.Opacity = 1; }"), ["DSH2257 Outputs"]);
}

#[test]
fn a_block_word_in_the_wrong_case_is_no_2_0_declaration() {
    assert_eq!(faults("dsf", "function F(out float a) { a = 1; }"), ["DSH2240 function"]);
    assert_eq!(faults("dsf", "float F() { return 1; }"), ["DSH2248 float"]);
}

#[test]
fn what_a_brace_displaces_is_not_reported() {
    let shader = |sections: &str| faults("dsm", &format!("Shader(Name = \"M\") {{\n{sections}\n}}"));
    assert_eq!(shader("Outputs { } Graph { if (a) x = 1; } else { x = 2; } }"), ["DSH2209 x = 1;"]);
    assert_eq!(shader("Graph { x = 1;\nOutputs = { float x; }"), ["DSH2150 {"]);
    assert_eq!(faults("dsf", "Function F(out float a) { if (a) a = 1; } a = 2; float b = 3; }"), ["DSH2240 a"]);
}

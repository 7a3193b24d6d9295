use alloc::{format, string::String, vec::Vec};
use hashbrown::HashSet;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::Semantic;
use crate::{Compilation, Interpolant, MatrixInterpolantDeclaration, MismatchKind, Project, Stage, compile};

fn effect(text: &str) -> Compilation {
    compile(&Project::single("Test.fx", text))
}

/// A pass of `VS`, with these outputs beside the position, and `PS`, with these inputs.
fn pass(model: &str, declarations: &str, outputs: &str, inputs: &str) -> Compilation {
    let comma = if outputs.is_empty() { "" } else { "," };
    effect(&format!(
        "{declarations}
        void VS(inout float4 p : POSITION0{comma} {outputs}) {{}}
        float4 PS({inputs}) : COLOR0 {{ return 1; }}
        technique {{ pass {{ VertexShader = compile vs_{model} VS(); PixelShader = compile ps_{model} PS(); }} }}"
    ))
}

/// Our codes, without the one that every profile above 3_0 gets.
fn codes(compilation: &Compilation) -> Vec<&str> {
    let codes = compilation.diagnostics.iter().map(|diagnostic| diagnostic.code.as_str());
    codes.filter(|code| !code.starts_with("HL00") && *code != "IP0031").collect()
}

/// `name: TEXCOORD0[00 10] TEXCOORD1[01 11]`
fn picture(leaf: &Interpolant) -> String {
    let registers = leaf.registers.iter().map(|register| {
        let elements: Vec<_> = register.elements.iter().map(|[row, column]| format!("{row}{column}")).collect();
        format!(" {}[{}]", register.semantic, elements.join(" "))
    });
    format!("{}:{}", leaf.name, registers.collect::<String>())
}

fn pixel_inputs(declarations: &str, inputs: &str) -> Vec<String> {
    pass("3_0", declarations, "", inputs).entry_points[1].inputs.iter().map(picture).collect()
}

#[test]
fn a_semantic_is_its_upper_case_name_and_its_number() {
    for (text, usage, index) in [
        ("texcoord", "TEXCOORD", 0),
        ("TexCoord010", "TEXCOORD", 10),
        ("COLOR1_centroid", "COLOR", 1),
        ("A1B", "A1B", 0),
    ] {
        assert_eq!(Semantic::parse(text), Semantic::new(usage, index));
    }
    assert_eq!(Semantic::parse("T99999999999999999999").index, u32::MAX);
}

#[test]
fn a_register_holds_a_column_unless_the_matrix_is_row_major() {
    assert_eq!(
        pixel_inputs("", "float2x3 a : TEXCOORD0, row_major float2x3 b : TEXCOORD3, float1x2 c : TEXCOORD5"),
        [
            "a: TEXCOORD0[00 10] TEXCOORD1[01 11] TEXCOORD2[02 12]",
            "b: TEXCOORD3[00 01 02] TEXCOORD4[10 11 12]",
            "c: TEXCOORD5[00] TEXCOORD6[01]",
        ]
    );
}

#[test]
fn the_outermost_semantic_numbers_every_leaf_through_bases_and_arrays() {
    let structs = "struct B { float a; }; struct D : B { row_major float2x1 m : COLOR0; float2 v[2]; };";
    assert_eq!(
        pixel_inputs(structs, "D d[2] : TEXCOORD0")[2..5],
        ["v: TEXCOORD3[00 01] TEXCOORD4[00 01]", "a: TEXCOORD5[00]", "m: TEXCOORD6[00] TEXCOORD7[10]"]
    );
}

#[test]
fn a_struct_defined_inside_another_has_its_registers() {
    assert_eq!(pixel_inputs("struct S { struct { float v : TEXCOORD1; } inner; };", "S s"), ["v: TEXCOORD1[00]"]);
}

#[test]
fn a_function_that_takes_a_patch_is_no_entry_point() {
    let text =
        "struct V { float3 p : POSITION; }; float Factor(InputPatch<V, 3> patch) : SV_InsideTessFactor { return 1; }";
    assert!(effect(text).entry_points.is_empty());
}

#[test]
fn declarations_compare_by_value_and_know_when_they_are_degenerate() {
    let compilation = pass("3_0", "", "out float1x4 m : texcoord02", "");
    let found = compilation.entry_points[0].outputs[1].matrix().unwrap();
    assert_eq!(found, MatrixInterpolantDeclaration::new("TEXCOORD2", "m", 1, 4, false));
    assert!(found.is_degenerate());
    assert!(!MatrixInterpolantDeclaration::new("TEXCOORD2", "m", 1, 4, true).is_degenerate());
    assert!(!MatrixInterpolantDeclaration::new("TEXCOORD2", "m", 1, 1, false).is_degenerate());
}

#[test]
fn each_profile_takes_outputs_up_to_its_limit_and_no_more() {
    for (model, limit, code) in
        [("2_0", 8, "IP0004"), ("3_0", 10, "IP0003"), ("4_0_level_9_1", 8, "IP0003"), ("4_0", 15, "IP0003")]
    {
        let outputs = |count| pass(model, "", &format!("out float3 v[{count}] : TEXCOORD0"), "");
        assert_eq!(codes(&outputs(limit)), [""; 0], "{model}");
        assert_eq!(codes(&outputs(limit + 1)), [code], "{model}");
    }
}

#[test]
fn a_matrix_of_minimum_precision_needs_model_four() {
    assert_eq!(codes(&pass("3_0", "", "out min16float2x2 m : TEXCOORD0", "")), ["IP0015"]);
    assert_eq!(codes(&pass("4_0", "", "out min16float2x2 m : TEXCOORD0", "")), [""; 0]);
    assert_eq!(codes(&pass("3_0", "", "out half2x2 m : TEXCOORD0", "")), [""; 0]);
}

#[test]
fn narrow_varyings_share_a_register_only_from_model_four_on() {
    let outputs: Vec<_> = (0..12).map(|index| format!("out float v{index} : TEXCOORD{index}")).collect();
    assert_eq!(codes(&pass("3_0", "", &outputs.join(","), "")), ["IP0003"]);
    assert_eq!(codes(&pass("4_0_level_9_3", "", &outputs.join(","), "")), [""; 0]);
}

#[test]
fn a_breach_by_an_input_is_an_error_only_if_an_output_depends_on_it() {
    let shader = |result| {
        effect(&format!(
            "struct In {{ float4 near : TEXCOORD0, far : TEXCOORD8; }};
            float4 PS(In i) : COLOR0 {{ return i.{result}; }}
            technique {{ pass {{ PixelShader = compile ps_2_0 PS(); }} }}"
        ))
    };
    assert_eq!(codes(&shader("near.x + i.far * 0")), [""; 0]);
    assert_eq!(codes(&shader("near.x % 2 > 1 ? i.far : 0")), ["IP0009", "IP0010"]);
    assert!(shader("far").has_errors() && codes(&shader("far")).contains(&"IP0004"));
}

#[test]
fn in_a_pass_the_two_positions_are_one_register() {
    let both = |model| pass(model, "struct Out { float4 q : SV_Position; };", "inout Out o", "");
    assert!(["3_0", "4_0"].iter().all(|model| codes(&both(model)).contains(&"IP0002")));
}

#[test]
fn a_pixel_shader_that_reads_both_positions_keeps_them_apart_by_itself() {
    let alone = effect("float4 PS(float4 p : SV_Position, float3 world : POSITION) : SV_Target { return world.x; }");
    let names: Vec<_> = alone.entry_points[0].inputs.iter().map(|leaf| leaf.registers[0].glsl.as_str()).collect();
    assert_eq!(names, ["gl_FragCoord", "vPosition0"]);
}

#[test]
fn an_instance_number_can_be_handed_on() {
    let compilation = pass("4_0", "", "inout uint id : SV_InstanceID", "uint id : SV_InstanceID");
    assert_eq!(codes(&compilation), [""; 0]);
    assert!(compilation.programs[0].fragment.contains("flat in uvec4 vSv_instanceid0;"));
}

#[test]
fn a_function_is_checked_under_each_of_its_profiles_and_listed_once() {
    let compilation = effect(
        "void VS(inout float4 p : POSITION0, out float2 v : TEXCOORD9) { v = 0; }
        technique { pass { VertexShader = compile vs_3_0 VS(); } pass { VertexShader = compile vs_2_0 VS(); } }",
    );
    assert_eq!(codes(&compilation), ["IP0004"]);
    assert_eq!(compilation.entry_points.len(), 1);
    assert_eq!(compilation.entry_points[0].profiles, ["vs_3_0", "vs_2_0"]);
}

#[test]
fn opposite_orders_are_transposed_and_leave_gaps() {
    let compilation = effect(
        "void VS(inout float4 p : POSITION0, out row_major float2x3 w : TEXCOORD0) { w = 1; }
        float4 PS(float2x3 m : TEXCOORD0) : COLOR0 { return dot(m[0], m[1]); }
        technique { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }",
    );
    let link = &compilation.links[0];
    let found: Vec<_> = link.mismatches.iter().map(|it| (it.kind, it.semantic.as_str(), &it.components[..])).collect();
    let expected: [(_, _, &[u8]); 3] = [
        (MismatchKind::NeverWritten, "TEXCOORD2", &[0, 1]),
        (MismatchKind::Transposed, "TEXCOORD0", &[1]),
        (MismatchKind::Transposed, "TEXCOORD1", &[0]),
    ];
    assert_eq!(found, expected);
    assert_eq!(link.suggestions.len(), 1);
    assert_eq!(link.suggestions[0].text, "row_major float2x3 m : TEXCOORD0");
}

#[test]
fn an_order_is_fixed_with_one_click_only_where_nothing_else_changes() {
    let fixes = |declarations, outputs, inputs| {
        let compilation = pass("3_0", declarations, outputs, inputs);
        let warning = compilation.diagnostics.iter().find(|diagnostic| diagnostic.code == "IP0011").unwrap();
        warning.fixes.iter().map(|fix| fix.edits[0].text.clone()).collect::<Vec<_>>()
    };
    let by_rows = "out row_major float2x2 w : TEXCOORD0";
    assert_eq!(fixes("", by_rows, "float2x2 m : TEXCOORD0"), ["row_major ", ""]);
    assert_eq!(fixes("struct In { float2x2 m : TEXCOORD0, n : TEXCOORD2; };", by_rows, "In i"), [""]);
    assert_eq!(fixes("typedef column_major float2x2 Myfloat2x2;", by_rows, "Myfloat2x2 m : TEXCOORD0"), [""]);
    // The writer would grow from two registers to three.
    assert_eq!(fixes("", "out row_major float2x3 w : TEXCOORD0", "float2x3 m : TEXCOORD0"), ["row_major "]);
}

#[test]
fn a_matrix_vertex_input_comes_with_its_vertex_elements() {
    let compilation = pass("3_0", "", "float3x2 m : BLENDWEIGHT1", "");
    assert_eq!(
        compilation.links[0].suggestions[0].text,
        "new VertexElement(0, VertexElementFormat.Vector3, VertexElementUsage.BlendWeight, 1), // column 0\n\
         new VertexElement(12, VertexElementFormat.Vector3, VertexElementUsage.BlendWeight, 2), // column 1"
    );
}

#[test]
fn without_techniques_the_entry_points_are_the_functions_with_semantics() {
    let compilation = effect(
        "struct A { float4 p : SV_Position; float2 uv : TEXCOORD0; };
        struct B { float4 p : SV_Position; float3 n : NORMAL; void Flip() { n = -n; } };
        A Fill(float4 p) { return (A)p.x; }
        A First(float4 p : POSITION) { return Fill(p); }
        B Second(float4 p : POSITION) { return (B)0; }
        void Copy(A a, out A b, out A c) { b = c = a; }
        float3 Light(A a) { return a.uv.x; }
        float4 Shade(A a) : SV_Target { return Light(a).x; }",
    );
    assert_eq!(codes(&compilation), [""; 0]);
    let found: Vec<_> = compilation.entry_points.iter().map(|entry| (entry.name.as_str(), entry.stage)).collect();
    assert_eq!(found, [("First", Stage::Vertex), ("Second", Stage::Vertex), ("Shade", Stage::Pixel)]);
    assert_eq!(Vec::from_iter(compilation.programs.iter().map(|it| it.pass.as_str())), ["First + Shade", "Second"]);
}

#[test]
fn ten_wide_structs_twelve_deep_are_counted_and_not_expanded() {
    let nest = |innermost| {
        let level = |depth| format!("struct S{} {{ S{depth} a, b, c, d, e, f, g, h, i, j; }};", depth + 1);
        format!("struct S0 {{ {innermost} }}; {}", (0..12).map(level).collect::<String>())
    };
    assert!(pass("3_0", &nest("float v;"), "", "S12 s : TEXCOORD0").has_errors());
    assert_eq!(pixel_inputs(&nest(""), "S12 s : TEXCOORD0, float v : TEXCOORD0"), ["v: TEXCOORD0[00]"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn outputs_are_accepted_exactly_when_no_two_share_a_register(
        outputs in vec((1..=4u32, 1..=4u32, any::<bool>(), 1..=2u32, 0..24u32), 1..4),
    ) {
        let mut declarations = Vec::new();
        let mut wanted = Vec::new();
        for (index, &(rows, columns, by_rows, length, first)) in outputs.iter().enumerate() {
            let order = if by_rows { "row_major" } else { "" };
            declarations.push(format!("out {order} float{rows}x{columns} m{index}[{length}] : TEXCOORD{first}"));
            wanted.extend((first..first + length * if by_rows { rows } else { columns }).map(|n| format!("TEXCOORD{n}")));
        }
        let compilation = pass("5_0", "", &declarations.join(", "), "");
        let leaves = &compilation.entry_points[0].outputs[1..];
        let taken: Vec<_> = leaves.iter().flat_map(|leaf| &leaf.registers).map(|it| it.semantic.clone()).collect();
        prop_assert_eq!(&taken, &wanted);
        prop_assert_eq!(compilation.has_errors(), wanted.iter().collect::<HashSet<_>>().len() < wanted.len());
        for (leaf, (rows, columns, _, length, _)) in leaves.iter().zip(outputs) {
            let elements: Vec<_> = leaf.registers.iter().flat_map(|register| &register.elements).collect();
            prop_assert_eq!(elements.len() as u32, rows * columns * length);
            prop_assert_eq!(elements.into_iter().collect::<HashSet<_>>().len() as u32, rows * columns);
        }
    }
}

#[test]
fn without_techniques_only_a_gap_that_is_read_gets_a_warning() {
    let gaps = |result: &str| {
        let compilation = effect(&format!(
            "void VS(inout float4 p : SV_Position, inout float2 uv : TEXCOORD0) {{}}
            float4 PS(float3 uv : TEXCOORD0) : SV_Target {{ return {result}; }}"
        ));
        Vec::from_iter(compilation.links[0].mismatches.iter().map(|it| it.components.clone()))
    };
    assert_eq!(gaps("uv.xyxy").len(), 0);
    assert_eq!(gaps("uv.xyzz"), [[2]]);
}

//! That the result describes what the source says.

use dreamshader::{Compilation, Project, compile};

fn effect(text: &str) -> Compilation {
    compile(&Project::single("Test.fx", text))
}

/// The binding and the default of each control.
fn controls(compilation: &Compilation) -> Vec<(&str, &[f64])> {
    let controls = compilation.preview.as_ref().unwrap().controls.iter();
    controls.map(|control| (control.binding.as_deref().unwrap(), &control.parameter.default[..])).collect()
}

#[test]
fn uniforms_of_one_name_have_a_control_each() {
    let namespaced = effect(
        "namespace N { float A = 1; float Alone = 3; namespace M { float A = 2; } }\nfloat A = 0;
        float4 PS() : COLOR0 { return float4(A, N::A, N::M::A, N::Alone); }",
    );
    let expected: [(_, &[f64]); 4] = [("N::A", &[1.0]), ("Alone", &[3.0]), ("N::M::A", &[2.0]), ("A", &[0.0])];
    assert_eq!(controls(&namespaced), expected);

    let parameter = effect("float A = 1;\nfloat4 PS(uniform float2 A) : COLOR0 { return A.x + ::A; }");
    assert_eq!(controls(&parameter), [("A", &[1.0][..]), ("A (2)", &[0.0, 0.0][..])]);

    let textures = effect(
        "namespace N { sampler2D Map; } sampler2D Map;
        float4 PS() : COLOR0 { return tex2D(Map, 0) + tex2D(N::Map, 0); }",
    );
    assert_eq!(controls(&textures), [("Map", &[][..]), ("N::Map", &[][..])]);
}

#[test]
fn a_control_knows_the_whole_numbers_that_it_can_hold() {
    let compilation = effect("int I; uint2 U; bool B; float F; float4 PS() : COLOR0 { return float4(I, U.x, B, F); }");
    let ranges: Vec<_> = compilation.preview.unwrap().controls.iter().map(|control| control.whole_range).collect();
    assert_eq!(ranges, [Some([-2147483648.0, 2147483647.0]), Some([0.0, 4294967295.0]), Some([0.0, 1.0]), None]);
}

#[test]
fn what_starts_on_a_system_value_goes_on_in_varyings() {
    for input in ["float4x2 p : POSITION0", "float4 p[2] : POSITION0"] {
        let compilation = effect(&format!(
            "float4 VS(float4 p : POSITION0) : POSITION0 {{ return p; }}
            float4 PS({input}) : COLOR0 {{ return p[1].y; }}
            technique {{ pass {{ VertexShader = compile vs_4_0 VS(); PixelShader = compile ps_4_0 PS(); }} }}"
        ));
        let program = &compilation.programs[0];
        assert!(program.fragment.contains("in vec4 vPosition1;"), "{}", program.fragment);
        assert!(program.vertex.contains("vPosition1 = vec4(0);"), "{}", program.vertex);
        let mismatches: Vec<_> = compilation.links[0].mismatches.iter().map(|it| it.semantic.as_str()).collect();
        assert_eq!(mismatches, ["POSITION1"]);
    }
}

#[test]
fn a_selected_output_node_is_the_one_that_is_shown_and_chosen() {
    let text = "export void MF(out float3 Warm, out float3 Cold) { Warm = float3(1, 0, 0); Cold = float3(0, 0, 1); }";
    let mut project = Project::single("MF.dss", text);
    project.view.node = compile(&project).graphs[0].nodes.iter().find(|node| node.title == "Cold").map(|node| node.id);
    let preview = compile(&project).preview.unwrap();
    assert_eq!(preview.outputs[preview.chosen as usize], "Cold");
    assert!(preview.program.unwrap().fragment.contains("vec3(0.0, 0.0, 1.0)"));
}

#[test]
fn a_helper_names_the_used_nodes_that_embed_it() {
    let text = "/// @custom\nfloat Deep(float x) { return x * 2; }
        /// @custom\nfloat Helper(float x) { return Deep(x) + Deep(x); }
        /// @custom\nfloat Glow(float x) { return Helper(x); }
        /// @custom\nfloat Spare(float x) { return x; }
        /// @custom\nfloat Idle(float x) { return Spare(x); }
        export void M(inout material m) { m.Roughness = Glow(1); }";
    let nodes = compile(&Project::single("M.dss", text)).nodes;
    let found: Vec<_> =
        nodes.iter().map(|node| (node.function.as_str(), node.used, node.helper_of.join(" "))).collect();
    let expected = [
        ("Deep", false, "Glow"),
        ("Helper", false, "Glow"),
        ("Glow", true, ""),
        ("Spare", false, ""),
        ("Idle", false, ""),
    ];
    assert_eq!(found, expected.map(|(function, used, users)| (function, used, users.to_string())));
}

#[test]
fn only_a_member_of_unreals_structs_may_be_unreals() {
    let help = |body: &str| {
        let text = format!(
            "/// @custom\nfloat F(float x) {{ {body} }}\nexport void M(inout material m) {{ m.Roughness = F(1); }}"
        );
        let diagnostics = compile(&Project::single("M.dss", text)).diagnostics;
        diagnostics.into_iter().find(|it| it.code == "HL0023").unwrap().help
    };
    assert!(help("return View.QuiteUnheardOf;").contains("If Unreal declares it"));
    assert!(!help("struct S { float a; }; S s; return s.QuiteUnheardOf;").contains("Unreal"));
}

use std::{format, panic, prelude::rust_2024::*, vec};

use proptest::{prelude::*, test_runner::RngSeed};

use super::names::Wrapper;
use crate::{CodeRule, Compilation, CustomNode, Project, ProjectFile, Severity, compile};

fn header(text: &str) -> Compilation {
    compile(&Project::single("Lib.dsh", text))
}

fn node(text: &str, function: &str) -> CustomNode {
    let result = header(text);
    let found = result.nodes.iter().find(|node| node.function == function);
    found.unwrap_or_else(|| panic!("no node: {:#?}", result.diagnostics)).clone()
}

/// The root's own lines, with the generated part of each member's name cut down to `$`.
fn root_body(node: &CustomNode) -> String {
    let start = node.code.find(&format!("custom: {} line", node.function)).unwrap();
    let (_, body) = node.code[start..].split_once('\n').unwrap();
    let body = &body[..body.find("\n// End DreamShader").unwrap()];
    body.replace(&format!("{}.DreamShaderFn_", Wrapper::new(&node.function).variable), "$")
}

/// Each `DSH` code with the text that it points at, for a source on one line.
fn faults(text: &str) -> Vec<String> {
    let found = header(text).diagnostics.into_iter().filter(|found| found.code.starts_with("DSH"));
    found
        .map(|found| format!("{} {}", found.code, &text[found.column as usize - 1..found.end_column as usize - 1]))
        .collect()
}

#[test]
fn the_hash_is_of_the_flattened_name_in_utf32() {
    assert_eq!(Wrapper::new("LiQuarter").variable, "__ds_wrapper_18BB4373");
    assert_eq!(Wrapper::new("A").ty, "generated_wrapper_A_02ECE044");
    assert_eq!(Wrapper::new("Soft__Edge").ty, "generated_wrapper_Soft_Edge_AEBBCFA7");
}

#[test]
fn only_numeric_outputs_become_floats() {
    let text = "struct interval { float t; };\n/// @custom\nint2 F(out interval i, out bool b) { return 0; }";
    let types: Vec<_> = node(text, "F").outputs.into_iter().map(|pin| pin.ty).collect();
    assert_eq!(types, ["float2", "interval", "float"]);
}

#[test]
fn a_node_is_its_wrapper_and_then_its_own_block() {
    let source = "Function Split(in vec2 p, out float a, out Half2 b) { a = p.x; }\n\
                  Namespace(Name=\"Common\") {\nFunction float Twice(in float x)\n{\n  Split(x, y) * 2\n}\n}";
    let node = node(source, "Common_Twice");
    let expected = "struct generated_wrapper_Common_Twice_4D2F708F\n{\n\
        \tfloat DreamShaderFn_Split(float2 p, out half2 b)\n\t{\n\t\tb = (half2)0;\n\t\tfloat a = (float)0;\n\
        // Begin DreamShader source: Lib.dsh\n// DreamShader custom: Split line 1\n a = p.x; \n\
        // End DreamShader source: Lib.dsh\n\t\treturn a;\n\t}\n\n\
        };\ngenerated_wrapper_Common_Twice_4D2F708F __ds_wrapper_4D2F708F;\n\nreturn\n\
        // Begin DreamShader source: Lib.dsh\n// DreamShader custom: Common_Twice line 4\n\n\
        \x20 __ds_wrapper_4D2F708F.DreamShaderFn_Split(x, y) * 2\n// End DreamShader source: Lib.dsh\n;\n";
    assert_eq!(node.code, expected);
    assert_eq!(node.description, "Common::Twice");
}

#[test]
fn calls_are_renamed_reshaped_and_given_samplers() {
    let helpers = "Function F(in float x, out float r) { r = x; }\nFunction G(out float r, in float x) { r = x; }\n\
                   Function T(in Texture2D t, in float2 uv, out float4 c) { c = 0; }\n";
    for (written, rewritten) in [
        ("y = F (x);", "y = $F (x);"),
        ("F (x , v.y );", "v.y = $F(x );"),
        ("G(a, x);", "a = $G(x);"),
        ("y = 1 + F(x, a);", "y = 1 + (a = $F(x));"),
        ("y = c ? F(x, a) : F(y, a);", "y = c ? (a = $F(x)) : a = $F(y);"),
        ("F(x,\n  a);", "a = $F(x)\n;"),
        ("F(G(m[0, 1]), a[F(i)]);", "a[$F(i)] = $F($G(m[0, 1]));"),
        ("y = T (tex,uv);", "y = $T(tex, texSampler,uv);"),
        ("T(tex, tex.Sample(uv).xy, c);", "c = $T(tex, texSampler, Texture3DSample(tex, texSampler, uv).xy);"),
        (
            "y = tex\n.SampleLevel(p, 0) + tex.Sample(s, p);",
            "y = Texture3DSampleLevel(tex, texSampler, p, 0)\n + tex.Sample(s, p);",
        ),
        ("y = s.F(x) + F /**/ (x); // F(x)", "y = s.F(x) + F /**/ (x); // F(x)"),
    ] {
        let source = format!("{helpers}Function Root(in VolumeTexture tex, out float y) {{{written}\n}}");
        assert_eq!(root_body(&node(&source, "Root")), rewritten);
    }
}

#[test]
fn leading_includes_are_listed_and_lifted_calls_become_inputs() {
    let source = "/// @custom\nfloat Aid() { #include <a.ush>\n return 1; }\n\
                  /// @custom\nint2 Root(float x, out bool b) { /* c */ # include \" b.ush \"\n#include \"A.ush\"\n\
                  return Aid() + UE.TexCoord(\n0).x;\n#include \"late.ush\"\n}";
    let node = node(source, "Root");
    let blanks = |count| " ".repeat(count);
    assert_eq!(node.includes, ["a.ush", "b.ush"]);
    assert_eq!(
        root_body(&node),
        format!(" /* c */ {}\n{}\nreturn $Aid() + _ds_Root_UE0    \n;\n#include \"late.ush\"", blanks(19), blanks(16))
    );
    let pins = |pins: &[crate::Pin]| pins.iter().map(|pin| format!("{} {}", pin.ty, pin.name)).collect::<Vec<_>>();
    assert_eq!(pins(&node.inputs), ["float x", "float _ds_Root_UE0"]);
    assert_eq!(pins(&node.outputs), ["float2 Result", "float b"]);
}

#[test]
fn line_endings_and_a_byte_order_mark_do_not_reach_the_code() {
    let source = "// 雾\nFunction float A(in float x)\n{\n  return x; // 雾\n}\nFunction float B(in float x) {\n  return A(x);\n}\n";
    assert_eq!(node(&format!("\u{feff}{}", source.replace('\n', "\r\n")), "B").code, node(source, "B").code);
}

#[test]
fn each_fault_points_at_its_cause() {
    for (source, fault) in [
        ("Function float A(in float x) { return A(x); }", "DSH6260 A"),
        ("Function A(out float r) { if (r) { return /**/; } }", "DSH6256 return"),
        ("Function float A(in vec2 x) { vec2 y = x; }", "DSH6257 A"),
        ("Function float A() { #include \" \" return 1; }", "DSH6258 #include \" \""),
        ("Function float A() { return 1; } Function float B() { return vec2(a(), a()).x; }", "DSH6259 a"),
        ("Function float A() { return 1; } Function float B() { vec2 v; return A(/**/); }", "DSH6265 (/**/)"),
        ("Function float A(in Texture2D t) { return 1; } Function float B() { return A(); }", "DSH6262 ()"),
        ("Function float A(in Texture2D t) { return 1; } Function float B() { return A( (t)); }", "DSH6263  (t)"),
        ("Function float A(in Texture2D t, in float tSampler) { return 1; }", "DSH6255 in float tSampler"),
        ("GraphFunction float A() { return UE.Time(); } Function float B() { return A(); }", "DSH6327 A"),
    ] {
        assert_eq!(faults(source), [fault], "{source}");
    }
}

#[test]
fn a_fault_that_dreamshader_would_not_look_at_is_only_an_info() {
    let source =
        "/// @custom\nfloat Loop(float x) { return Loop(x); }\nexport void M(inout material m) { m.Opacity = 1; }";
    let result = compile(&Project::single("M.dss", source));
    let found = result.diagnostics.iter().find(|found| found.code == "PG0300").unwrap();
    assert_eq!((found.severity, found.inner_code.as_deref()), (Severity::Info, Some("DSH6260")));
    assert!(!result.has_errors());
}

#[test]
fn an_imported_function_is_shown_only_if_the_graph_calls_it() {
    let result = compile(&Project::new(vec![
        ProjectFile::new(
            "DShader/M.dss",
            "#include \"Lib/A\"\nexport void M(inout material m) { m.Opacity = Used(); }",
        ),
        ProjectFile::new("DShader/Lib/A.dsh", "/// @custom\nfloat Used() { 1 }\n/// @custom\nfloat Spare() { 2 }"),
    ]));
    assert_eq!(result.nodes.iter().map(|node| (&*node.function, node.used)).collect::<Vec<_>>(), [("Used", true)]);
    assert!(result.nodes[0].code.contains("// Begin DreamShader source: DShader/Lib/A.dsh\n"));
}

#[test]
fn pieces_cover_the_code_and_point_at_what_they_copy() {
    let source = "Function A(in float x, out float r) { r = x; }\r\nFunction B(out vec2 r)\r\n{\r\n  /* 雾😀 */ A(mix(0, 1, 2), r.x);\r\n}";
    let node = node(source, "B");
    let code: Vec<_> = node.code.encode_utf16().collect();
    let (mut start, mut rules) = (0, Vec::new());
    for piece in &node.pieces {
        let text = String::from_utf16(&code[start..start + piece.length as usize]).unwrap();
        start += piece.length as usize;
        let line: Vec<_> = source.lines().nth(piece.location.line as usize - 1).unwrap().encode_utf16().collect();
        let columns = piece.location.column as usize - 1..piece.location.end_column as usize - 1;
        match piece.rule {
            None if text != "\n" => {
                assert_eq!(text.trim_end_matches('\n'), String::from_utf16(&line[columns]).unwrap())
            }
            rule => rules.extend(rule),
        }
    }
    assert_eq!(start, code.len());
    assert!([CodeRule::Alias, CodeRule::ReshapedCall, CodeRule::MemberCall].iter().all(|rule| rules.contains(rule)));
}

#[test]
fn a_long_chain_shows_its_top_and_leaves_out_the_middle() {
    let link = |n: usize| format!("Function float F{}(in float x) {{ return F{n}(x); }}\n", n + 1);
    let result = header(
        &(0..2000).map(link).fold("Function float F0(in float x) { return x; }\n".to_string(), |all, next| all + &next),
    );
    assert_eq!(result.nodes.last().unwrap().code.matches("\tfloat DreamShaderFn_").count(), 2000);
    assert!(!result.has_errors() && result.diagnostics.iter().any(|found| found.code == "PG0301"));
}

#[test]
fn rebuilt_calls_nest_only_up_to_the_limit() {
    let nested = |depth: usize| {
        let calls = format!("{}0{}", "A(t, ".repeat(depth), ")".repeat(depth));
        header(&format!(
            "Function float A(in Texture2D t, in float x) {{ x }} Function float B(in Texture2D t) {{ {calls} }}"
        ))
    };
    assert!(!nested(128).has_errors());
    assert_eq!(nested(20_000).diagnostics[0].code, "PG0002");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Function `n` calls some of those before it.
    #[test]
    fn each_closure_is_complete_and_in_order(picks in prop::collection::vec(prop::collection::vec(any::<usize>(), 0..4), 1..9)) {
        let callees: Vec<Vec<_>> = picks.iter().enumerate().map(|(n, picks)| picks.iter().filter_map(|pick| pick.checked_rem(n)).collect()).collect();
        let function = |(n, callees): (usize, &Vec<usize>)| {
            format!("Function float F{n}() {{ return 1{}; }}\n", callees.iter().map(|callee| format!(" + F{callee}()")).collect::<String>())
        };
        fn visit(callees: &[Vec<usize>], n: usize, order: &mut Vec<String>) {
            if !order.contains(&format!("F{n}")) {
                callees[n].iter().for_each(|&callee| visit(callees, callee, order));
                order.push(format!("F{n}"));
            }
        }
        let result = header(&callees.iter().enumerate().rev().map(function).collect::<String>());
        prop_assert_eq!(result.nodes.len(), callees.len());
        for (n, node) in result.nodes.iter().rev().enumerate() {
            let mut expected = Vec::new();
            visit(&callees, n, &mut expected);
            let marked = node.code.lines().filter_map(|line| line.strip_prefix("// DreamShader custom: ")?.split(' ').next());
            prop_assert_eq!(marked.collect::<Vec<_>>(), expected);
        }
    }

    /// Unreal's errors are traced back by counting lines from the marker, so a rewrite may never lose or add one.
    #[test]
    fn node_code_keeps_every_body_line(statements in prop::collection::vec(prop::sample::select(vec![
        "F(x,\n r);", "F\n(x, r);", "r = T(\ntex,\r\nx);", "r = tex\n.\nSample(x\n).x;", "r = UE.Time(\n);", "/* F(\n */", "",
    ]), 1..8)) {
        let body: String = statements.iter().enumerate().map(|(n, statement)| format!("{statement}\n//{n}\n")).collect();
        let source = format!("Function F(in float x, out float r) {{}}\nFunction float T(in Texture2D t, in float x) {{ x }}\n\
                              GraphFunction Root(in Texture2D tex, in float x, out float r) {{{body}}}");
        let numbered = |text: &str| text.lines().enumerate().filter(|(_, line)| line.starts_with("//")).map(|(at, line)| (at, line.to_string())).collect::<Vec<_>>();
        prop_assert_eq!(numbered(&root_body(&node(&source, "Root"))), numbered(&body));
    }
}

#[test]
fn a_name_that_the_file_knows_and_the_body_does_not_is_explained_once() {
    for (source, advice) in [
        ("Function float F() { return UE.Time() + UE.Time(); }", "`GraphFunction`"),
        ("uniform float Gain; Function float F() { return Gain * Gain; }", "pass `Gain`"),
        ("Namespace(Name=N) { Function float A() { return 1; } Function float B() { return A(); } }", "`N::A`"),
        ("Function float Glow() { return 1; } Function float F() { return glow() + glow(); }", "`Glow`"),
        ("Function float F() { return Toon() + Toon(); }", "If Unreal declares it"),
    ] {
        let mut warnings = header(source).diagnostics;
        warnings.retain(|found| found.severity == Severity::Warning);
        assert!(warnings.len() == 1 && format!("{:?}", warnings[0]).contains(advice), "{source}: {warnings:#?}");
    }
}

use super::*;

#[test]
fn a_doc_block_is_split_into_text_and_tags_for_each_name() {
    let parsed =
        parse("dss", "/// Ask a@b.org\r\n//// no\n\n/// more @GROUP A|B  @slider 0 1 @static\nuniform float A = 1, B;");
    for variable in parsed.globals() {
        assert_eq!(variable.tags.text, "Ask a@b.org\nmore");
        assert_eq!(tags(&variable.tags), "Group=A|B Slider=0 1 Static=");
    }
    assert_eq!(parsed.names(), ["A", "B"]);
}

#[test]
fn a_doc_block_is_not_copied_without_end() {
    let source = |count: usize| format!("{}uniform float a{};", "/// @a b\n".repeat(count), ", a".repeat(count));
    assert_eq!(faults("dss", &source(40)), NONE);
    assert_eq!(faults("dss", &source(4000)), ["PG0010 a"]);
}

#[test]
fn a_pragma_lists_its_settings() {
    let parsed = parse("dss", "# pragma material(Domain = \"User Interface\", Bias = -0.5) // c\n#pragma once");
    let [Item::Pragma(Pragma { kind: PragmaKind::Material(settings), .. })] = &parsed.program.items[..] else {
        panic!()
    };
    let pairs: Vec<_> = settings.iter().map(|it| (it.key.text.as_str(), it.value.text.as_str())).collect();
    assert_eq!(pairs, [("Domain", "User Interface"), ("Bias", "-0.5")]);
}

#[test]
fn one_mistake_gives_one_message_and_the_next_declaration_is_read() {
    for (mistake, fault) in [
        ("uniform float A = 1", "DSH3216 1"),
        ("uniform float A = ;", "DSH2151 ;"),
        ("float F(float a; float b) { return a; }", "DSH3218 ;"),
        ("float F(const float a) { return a; }", "DSH3218 const"),
        ("float F(float) { return 1; }", "DSH3205 )"),
        ("float F() { if (1) { return 1; }", "DSH2150 {"),
        ("float F() { uniform float a; }", "DSH2151 uniform"),
        ("float F() {\n#include \"A\"\n}", "DSH2160 #include \"A\""),
        ("struct S { float a, b; float c; };", "DSH3216 ,"),
        ("struct S { float F() { return 1; } };", "DSH3216 ("),
        ("Shader(Name = \"A\") { Graph = { a = 1; } }", "DSH3222 Shader"),
        ("float F()\n if (1) { return 1; } return 2; }", "DSH3206 if"),
        ("export void F inout material m) { }", "DSH3216 inout"),
        ("float F() { return G(A = 1, B 2); }", "DSH2152 2"),
        ("float F() { return G(A = 1, 2, 3); }", "DSH2158 2"),
        ("inline float F() { return 1; }", "DSH3213 inline"),
        ("float F(float2 uv : TEXCOORD0, float b) { return b; }", "DSH3218 : TEXCOORD0"),
        ("float4 F() : SV_Target { return 1; }", "DSH3206 : SV_Target"),
        ("uniform Texture2D T : register(t0);", "DSH3216 : register(t0)"),
        ("cbuffer Values { float a; };", "DSH3216 cbuffer"),
        ("x = 1;", "DSH3205 ="),
        ("/// @custom\nfloat F(float a { return a; }", "DSH3218 {"),
        ("/// @custom\nfloat4 F() : SV_Target {\n#if A\nreturn 1;\n#endif\n}", "DSH3206 : SV_Target"),
    ] {
        let parsed = parse("dss", &format!("{mistake}\nexport float Next() {{ return 1; }}"));
        assert_eq!(parsed.faults, [fault], "{mistake}");
        assert!(parsed.names().contains(&"Next"), "{mistake}");
    }
}

#[test]
fn a_site_is_parsed_where_it_stands() {
    let text = "/// @custom selfContained\nfloat F() { return UE.Time(Period = 2).x + UE.A(1 +); }";
    let parsed = parse("dss", text);
    let custom = parsed.program.functions().next().unwrap().custom().unwrap();
    assert!(custom.is_self_contained);
    assert_eq!(&text[parsed.program.tree[custom.sites[0]].span.range()], "UE.Time(Period = 2).x");
    assert_eq!(parsed.faults, ["DSH2151 )"]);
}

#[test]
fn a_missing_brace_is_one_mistake() {
    let with = |body: &str| faults("dss", &format!("void F() {{\n{body}\n}}\nexport float Next() {{ return 1; }}"));
    assert_eq!(with("if (a) { x = 1;\nelse { x = 2; }"), ["DSH2150 {"]);
    assert_eq!(with("if (a) x = 1; }\nelse { x = 2; }\nm.y = x;"), ["DSH3200 else"]);
    assert_eq!(with("if (a) x = 1; }\nm.y = x; G(x);"), ["DSH3200 m"]);
    assert_eq!(with("if (a) { if (b) { };\nelse { x = 2; } }"), ["DSH2151 else"]);
}

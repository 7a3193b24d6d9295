use super::*;

#[test]
fn each_mistake_in_a_body_gives_one_finding_at_its_place() {
    let before = "struct S { float a; }; void g(out float x) { x = 1; } Texture2D T; sampler2D P;";
    for (body, expected) in [
        ("float a = missing * 2 + 1; a.x = a;", "HL0020 missing"),
        ("vec3 a = 1; v = a.xyz;", "HL0021 vec3"),
        ("v = mix(v, v, 1).x;", "HL0022 mix"),
        ("v.xg = 1;", "HL0023 xg"),
        ("m._14 = 1;", "HL0023 _14"),
        ("T.sample(P, v.xy);", "HL0023 sample"),
        ("int a; float a;", "HL0024 a"),
        ("float4 a = v;", "HL0025 v"),
        ("S s = 0;", "HL0025 0"),
        ("float4x4 a = (float4x4)m;", "HL0025 (float4x4)m"),
        ("v = float3(1);", "HL0027 float3(1)"),
        ("float a[2] = {1};", "HL0027 {1}"),
        ("v = m * v;", "HL0028 m * v"),
        ("S s; v = s + 1;", "HL0028 s"),
        ("v.xx = 1;", "HL0029 v.xx"),
        ("m._11_m00 = 1;", "HL0029 m._11_m00"),
        ("g(v.x + 1);", "HL0029 v.x + 1"),
        ("g();", "HL0030 g"),
        ("texCUBE(P, v);", "HL0030 P"),
        ("v = m[1 + 2];", "HL0032 1 + 2"),
        ("float a[];", "HL0033 []"),
        ("row_major float3 a;", "HL0035 row_major"),
        ("return 1;", "HL0036 1"),
        ("switch (1) { case 1: case 2 - 1: break; }", "HL0038 case 2 - 1:"),
        ("struct L { float h() { return v.x; } };", "HL0020 v"),
        ("struct L { L inner; };", "HL0042 inner"),
        ("while (v) {}", "HL0046 v"),
        ("float a = 1 +; v = a + b;", "HL0001 ;"),
    ] {
        assert_eq!(findings(&format!("{before} void f(float3 v, float3x3 m) {{ {body} }}")), [expected], "{body}");
    }
}

#[test]
fn a_slip_gets_the_near_name() {
    let (analysis, _) =
        analyze_files(&[("Test.fx", "struct S { float Speed; }; flaot f(S s) { return satruate(s.speed); }")]);
    let helps: Vec<_> = analysis.findings.iter().map(|finding| finding.help.as_ref().unwrap().to_string()).collect();
    assert_eq!(helps, ["float", "Speed", "saturate"].map(|name| format!("Did you mean `{name}`?")));
}

#[test]
fn an_error_spoils_only_its_function() {
    let text =
        "float a() { return 1 }\nfloat2 b(out float x) { return y; }\nfloat c() { float x; return a() + b(x).x; }";
    let module = analyze_files(&[("Test.fx", text)]).0.module;
    assert_eq!(module.functions.iter().map(|function| function.has_errors).collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn recursion_through_a_prototype_is_found() {
    assert_eq!(findings("void b(); void a() { b(); } void b() { a(); }"), ["HL0039 b"]);
}

#[test]
fn only_an_implicit_sample_under_a_branch_in_an_open_loop_is_warned_of() {
    for (body, count) in [
        ("for (int i = 0; i < n; i++) if (uv.x > 0) tex2D(s, uv);", 1),
        ("while (true) { for (int i = 0; i < 4; i++) if (n) {} else outer(uv); }", 1),
        ("for (int i = 0; i < 8 && i < n; i++) if (uv.x > 0) tex2D(s, uv);", 0),
        ("for (int i = 0; i < n; i++) if (uv.x > 0) tex2Dlod(s, uv.xyxy);", 0),
        ("if (n) for (int i = 0; i < n; i++) if (tex2D(s, uv).x) {}", 0),
    ] {
        let text = format!(
            "sampler s; void inner(float2 uv) {{ tex2D(s, uv); }} void outer(float2 uv) {{ inner(uv); }}
             void f(float2 uv, int n) {{ {body} }}"
        );
        assert_eq!(codes(&text), ["HL0090"].repeat(count), "{body}");
    }
}

#[test]
fn every_prefix_of_an_effect_is_survived() {
    let text =
        "#define T(n) Texture2D n; sampler n##S = sampler_state { Texture = <n>; };\nT(A)\ncbuffer C { float4x3 B[2]; }
        namespace N { struct S { float a[2]; float f(int i = 1) { return a[i]; } }; }
        #if defined(GLSL) && 1\nfloat4 P(float2 uv : TEXCOORD0) : COLOR { N::S s = (N::S)0; for (int i = 0; i < 2; ++i)
        switch (i) { case 0: uv += B[i]._11_22 + s.f(); break; } return uv.x ? A.Sample(AS, uv) : float4(uv, 0, 1); }\n#endif
        technique X { pass { PixelShader = compile ps_3_0 P(); } }";
    assert_eq!(accept(text).techniques.len(), 1);
    for end in 0..text.len() {
        let Analysis { module, findings, .. } = analyze_files(&[("Test.fx", &text[..end])]).0;
        let is_spoilt = module.functions.iter().any(|function| function.has_errors);
        assert!(!is_spoilt || findings.iter().any(Finding::is_error), "{}", &text[..end]);
    }
}

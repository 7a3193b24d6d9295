//! What each target says of an effect, the fixes that come with it, and the values that it gives.

use dreamshader::{
    Compilation, Diagnostic, Fix, MismatchKind, ParameterValue, Project, ProjectFile, Severity, Target, Words, compile,
    compile_files_headless, share,
};

fn effect(globals: &str, body: &str, profile: &str, states: &str) -> String {
    format!(
        "{globals}\nfloat4 PS(float4 p : SV_Position, float4 c : COLOR0, float2 uv : TEXCOORD0) : COLOR0 {{ {body} }}\n\
         technique {{ pass {{ {states} PixelShader = compile {profile} PS(); }} }}"
    )
}

fn built(text: &str, target: &str) -> Compilation {
    let mut project = Project::single("Test.fx", text);
    project.target = Some(target.into());
    compile(&project)
}

/// Each code, with `!` behind that of an error.
fn said(compilation: &Compilation) -> String {
    let code = |it: &Diagnostic| it.code.clone() + if it.severity == Severity::Error { "!" } else { "" };
    Vec::from_iter(compilation.diagnostics.iter().map(code)).join(" ")
}

/// Of a text in ASCII.
fn applied(text: &str, fix: &Fix) -> String {
    let offset = |line: u32, column: u32| {
        text.split_inclusive('\n').take(line as usize - 1).map(str::len).sum::<usize>() + column as usize - 1
    };
    let mut result = text.to_string();
    for edit in fix.edits.iter().rev() {
        let place = &edit.location;
        result.replace_range(offset(place.line, place.column)..offset(place.end_line, place.end_column), &edit.text);
    }
    result
}

/// Applies the first fix of the only finding, and checks that nothing is left to say.
#[track_caller]
fn mended(text: &str, target: &str, code: &str) -> String {
    let before = built(text, target);
    assert_eq!(said(&before), code, "{text}");
    let result = applied(text, &before.diagnostics[0].fixes[0]);
    assert_eq!(said(&built(&result, target)), "", "{result}");
    result
}

fn offered_targets(diagnostic: &Diagnostic) -> Vec<&str> {
    diagnostic.fixes.iter().filter_map(|fix| fix.target.as_deref()).collect()
}

#[test]
fn each_target_has_its_macros() {
    let text = "#ifdef MGFX\nint Mgfx;\n#endif\n#if GLSL && OPENGL\nint Gl;\n#endif\n#if HLSL && SM4\nint Dx;\n#endif";
    let kept = |target| built(text, target).preprocessed_hlsl.unwrap().split_whitespace().collect::<String>();
    assert_eq!(["opengl", "DirectX-3.8.5", "fna"].map(kept), ["intMgfx;intGl;", "intMgfx;intDx;", ""]);
    assert_eq!((said(&built(text, "vulkan")), kept("vulkan")), ("PG0046".into(), kept("opengl")));
}

#[test]
fn a_link_keeps_its_target() {
    let mut project = Project::single("Test.fx", "");
    project.target = Some("fna".into());
    assert_eq!(share::decode(&share::encode(&project).unwrap()).unwrap(), project);
}

#[test]
fn an_error_names_the_targets_that_do_not_give_it() {
    let models = "#if SM4\n#define MODEL ps_4_0\n#else\n#define MODEL ps_3_0\n#endif\nint Flags;";
    let text = effect(models, "return Flags & 2;", "MODEL", "");
    let error = built(&text, "opengl").diagnostics.remove(0);
    assert!(error.message.ends_with("that is no error for MonoGame DirectX"), "{}", error.message);
    assert_eq!(offered_targets(&error), ["directx"]);
    assert_eq!(offered_targets(&built(&text, "opengl-3.8.5").diagnostics[0]), ["directx-3.8.5"]);
    assert_eq!(said(&built(&text, "directx")), "");

    let everywhere = built(&effect(models, "return Flag;", "MODEL", ""), "opengl");
    assert_eq!(offered_targets(&everywhere.diagnostics[0]), [""; 0]);
    let too_new = built(&effect("", "return 1;", "ps_4_0", ""), "fna");
    assert_eq!((said(&too_new), offered_targets(&too_new.diagnostics[0])), ("HL0109!".into(), vec!["directx"]));
    assert_eq!(said(&built(&effect("", "return 1;", "ps_3_0", ""), "directx")), "HL0123");
}

#[test]
fn a_switch_that_needs_other_profiles_says_so_and_they_are_one_fix_away() {
    let text = "half Gain;\nvoid VS(inout float4 p : POSITION0) {}\nfloat4 PS() : COLOR0 { return Gain; }
        technique { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_2_0 PS(); } }";
    let error = built(text, "opengl").diagnostics.remove(0);
    assert!(error.message.ends_with("MonoGame DirectX, where the passes need other profiles"), "{}", error.message);
    let warning = built(text, "directx").diagnostics.remove(0);
    let raised = applied(text, warning.fixes.last().unwrap());
    assert_eq!(raised, text.replace("3_0", "4_0").replace("2_0", "4_0"));
    assert_eq!(said(&built(&raised, "directx")), "");

    let mixed = built(&text.replace("half", "float").replace("2_0", "4_0"), "opengl").diagnostics.remove(0);
    assert_eq!((offered_targets(&mixed), &*mixed.fixes[0].title), (vec![], "Compile for `ps_3_0`"));
}

#[test]
fn the_uniforms_pick_from_an_array_of_shaders() {
    let text = "int Mode = 1; int Order[3] = { 0, 1, 0 };
        float4 Flat(uniform float grey) : COLOR0 { return grey; }
        PixelShader Shaders[2] = { compile ps_2_0 Flat(0.25), compile ps_2_0 Flat(0.75) };
        technique { pass { PixelShader = (Shaders[Order[Mode]]); } }";
    let picked = |mode: Option<f64>| {
        let mut project = Project::single("Test.fx", text);
        project.target = Some("fna".into());
        project.view.parameters.extend(mode.map(|mode| ("Mode".into(), ParameterValue::Scalar(mode))));
        let compilation = compile(&project);
        let said = said(&compilation);
        let preview = compilation.preview.unwrap();
        assert_eq!(preview.selectors, ["Mode"]);
        assert_eq!(preview.controls[0].parameter.default, [1.0]);
        (preview.program.unwrap().fragment.contains("Flat(0.75)"), said)
    };
    assert_eq!(picked(None), (true, String::new()));
    assert_eq!(picked(Some(2.0)), (false, String::new()));
    assert_eq!(picked(Some(3.0)), (false, "HL0043".into()));

    let broken = text.replace("compile ps_2_0 Flat(0.25)", "compile ps_2_0 Unset()");
    let broken = format!("float4 Unset() : COLOR0 {{ float4 c; return c; }}\n{broken}");
    assert_eq!(said(&built(&broken, "fna")), "HL0103!");
}

#[test]
fn what_webgl_cannot_compute_is_said_at_its_line() {
    let lines = |globals, body| {
        let diagnostics = built(&effect(globals, body, "ps_5_0", ""), "directx").diagnostics;
        Vec::from_iter(diagnostics.iter().map(|it| (it.code.clone(), it.line)))
    };
    let at = |line| [("HL0503".to_string(), line)];
    assert_eq!(lines("", "\ndouble x = uv.x; return x;"), at(3));
    assert_eq!(lines("float Unused() { double x = 1; return x; }", "return 1;"), []);
    assert_eq!(lines("Texture2D T;", "float w, h, n; T.GetDimensions(0, w, h, n); return n;"), at(2));
    let shadow = "TextureCube T; SamplerComparisonState S;";
    assert_eq!(lines(shadow, "return T.SampleCmp(S, c.xyz, 0.5);"), at(2));
}

#[test]
fn lost_initial_values_are_said_once_and_only_for_opengl() {
    let globals: String = (1..=30).map(|n| format!("const float Gain{n} = {n};\n")).collect();
    let sum: String = (1..=30).map(|n| format!(" + Gain{n}")).collect();
    let text = effect(&(globals + "float Zero = 0; float Unused = 1;"), &format!("return Zero{sum};"), "ps_3_0", "");
    assert_eq!(mended(&text, "opengl", "HL0120"), text.replace("const ", "static const "));
    assert_eq!(said(&built(&text, "fna")), "");
}

#[test]
fn a_fix_mends_what_it_is_offered_for() {
    let states = |states| effect("", "return c;", "ps_3_0", states);
    let sampler = |states| {
        effect(&format!("texture T; sampler S = sampler_state {{ {states} }};"), "return tex2D(S, uv);", "ps_3_0", "")
    };
    let code = |globals, body| effect(globals, body, "ps_3_0", "");
    for (text, code, expected) in [
        (states("DestBlend = InverseSourceAlpha;"), "HL0108!", "DestBlend = InvSrcAlpha;"),
        (states("CulMode = None;"), "HL0108!", "CullMode = None;"),
        (states("AlphaTestEnable = true;"), "HL0121", "pass {  PixelShader"),
        (states("VertexShader = NULL;"), "HL0121", "pass {  PixelShader"),
        (states("").replace("pass {", "pass <int n = 1;> {"), "HL0121", "pass  {"),
        (states("").replace("PS(); }", "PS() }"), "HL0121", "PS(); }"),
        (sampler("AddressU = Repeat;"), "HL0108!", "AddressU = Wrap;"),
        (sampler("MipMapLodBias = -1;"), "HL0121", "MipLodBias = -1;"),
        (sampler("Filter = MIN_MAG_MIP_POINT;"), "HL0121", "Filter = Point;"),
        (sampler("Texture = T;"), "HL0121", "Texture = <T>;"),
        (sampler("AddressU = Clamp"), "HL0121", "Clamp; }"),
        (code("half3 Tint;", "return Tint.x;"), "HL0042!", "float3 Tint;"),
        (code("const int N = 2; float W[N];", "return W[1];"), "HL0033!", "static const int N"),
        (code("", "float4 grey; grey.rgb = c.r; return grey;"), "HL0103!", "float4 grey = 0;"),
        (code("struct S { float4 a; };", "S s; return s.a;"), "HL0103!", "S s = (S)0;"),
        (code("", "static float2 k = uv; return k.x;"), "HL0045!", "{  float2 k = uv;"),
        (code("samplerCube Sky;", "return texCUBE(Sky, c.xyz);"), "HL0021!", "samplerCUBE Sky;"),
        (code("", "return c * 2f;"), "HL0107!", "c * 2.0;"),
    ] {
        let result = mended(&text, "opengl", code);
        assert!(result.contains(expected), "{result}");
    }
}

#[test]
fn fna_takes_what_only_monogame_refuses() {
    let text = "struct Light { float4 Colour; }; Light Sun; sampler Heights = sampler_state { MipMapLodBias = 1; };
        float4 VS(float4 p : POSITION0, uniform float k) : POSITION0 { return tex2Dlod(Heights, p) * Sun.Colour * k; }
        technique { pass < int n = 1; > { AlphaTestEnable = true; VertexShader = compile vs_3_0 VS(2); } }";
    assert_eq!(said(&built(text, "opengl")), "HL0122 HL0121 HL0122 HL0121 HL0121 HL0121");
    assert_eq!(said(&built(text, "fna")), "");
}

#[test]
fn fna_reads_only_the_last_value_of_a_state() {
    let fails = |states| said(&built(&effect("", "return c;", "ps_3_0", states), "fna")).contains('!');
    assert!(!fails("ColorWriteEnable = All; ColorWriteEnable = Red;"));
    assert!(fails("ColorWriteEnable = Red; ColorWriteEnable = All;"));
}

#[test]
fn what_fxc_may_rule_out_is_a_warning() {
    let looped = effect(
        "sampler S;",
        "float4 sum; for (int i = 0; i < 3; i++) sum += tex2D(S, uv * i); return sum;",
        "MODEL",
        "",
    );
    assert_eq!(
        ["ps_3_0", "ps_2_0"].map(|it| said(&built(&looped.replace("MODEL", it), "opengl"))),
        ["HL0103", "HL0103!"]
    );
    let narrowed = effect("int N;", "if (N > 0) if (N < 0) return N & 1; return 0;", "ps_3_0", "");
    assert_eq!(said(&built(&narrowed, "opengl")), "HL0100");
}

#[test]
fn plain_hlsl_and_custom_nodes_get_none_of_it() {
    let body = "float line = 1.xxx.y; int n = uv.x * 8; float distance = distance(uv, 0); return round(n & 1) * line * distance;";
    let plain = format!(
        "#pragma pack_matrix(row_major)\nhalf Gain = 2;\nfloat4 PS(float2 uv : TEXCOORD0) : SV_Target {{ {body} }}"
    );
    let node = format!(
        "/// @custom\nfloat F(float2 uv) {{ {body} }}\nexport void M(inout material m) {{ m.EmissiveColor = F(UE.TexCoord()); }}"
    );
    for (path, text) in [("Plain.hlsl", plain), ("M.dss", node)] {
        let compilation = compile(&Project::single(path, text));
        assert_eq!(said(&compilation), "", "{path}");
        assert!(compilation.programs[0].fragment.contains("roundEven("), "{path}");
    }
}

#[test]
fn pack_matrix_counts_from_385_on_and_only_in_the_main_file() {
    let pragma = "#pragma pack_matrix(row_major)\n";
    let code =
        "void VS(inout float4 p : POSITION0, out float2x3 a : TEXCOORD0, out column_major float2x3 b : TEXCOORD3,
        #pragma pack_matrix(column_major)
        out float2x3 c : TEXCOORD6) { a = b = c = 1; }
        technique { pass { VertexShader = compile vs_3_0 VS(); } }";
    let orders = |start: &str, target: &str| {
        let mut project =
            Project::new(vec![ProjectFile::new("A.fx", format!("{start}{code}")), ProjectFile::new("B.fxh", pragma)]);
        project.target = Some(target.into());
        let compilation = compile(&project);
        (Vec::from_iter(compilation.entry_points[0].outputs[1..].iter().map(|it| it.row_major)), said(&compilation))
    };
    let include = "#include \"B.fxh\"\n";
    assert_eq!(orders(pragma, "opengl"), (vec![false; 3], "HL0017 HL0017".into()));
    assert_eq!(orders(pragma, "opengl-3.8.5"), (vec![true, false, false], String::new()));
    assert_eq!(orders(include, "opengl-3.8.5"), (vec![false; 3], "HL0017".into()));
    assert_eq!(orders(include, "fna"), (vec![true, false, false], String::new()));
    assert_eq!(offered_targets(&built(pragma, "directx").diagnostics[0]), ["directx-3.8.5"]);
}

#[test]
fn from_model_four_on_the_stages_meet_by_register() {
    let sprite = "float4 PS(float4 c : COLOR0, float2 uv : TEXCOORD0) : SV_Target { return c * uv.x; }
        technique { pass { PixelShader = compile ps_4_0_level_9_1 PS(); } }";
    let link = built(sprite, "directx").links.remove(0);
    let misplaced = link.mismatches.iter().filter(|it| it.kind == MismatchKind::Misplaced);
    assert_eq!(Vec::from_iter(misplaced.map(|it| &*it.semantic)), ["COLOR0", "TEXCOORD0"]);
    assert!(link.pixel_glsl.contains("vec4(vFrontColor.x, vFrontColor.y, 0.0, 0.0)"), "{}", link.pixel_glsl);
    assert!(
        mended(sprite, "directx", "IP0016").starts_with("float4 PS(float4 unusedPosition : SV_Position, float4 c :")
    );

    let members = "void VS(inout float4 p : SV_Position, inout float2 a : A, inout float b : B, inout float2 c : C) {}
        struct In {\r\n  float2 c : C; // last\r\n  float2 a : A;\r\n};
        float4 PS(In i) : SV_Target { return float4(i.a, i.c); }
        technique { pass { VertexShader = compile vs_4_0 VS(); PixelShader = compile ps_4_0 PS(); } }";
    let result = mended(members, "directx", "IP0016");
    assert!(
        result.contains("float4 unusedPosition : SV_Position;\r\n  float2 a : A; // last\r\n  float unused_B0 : B0;"),
        "{result}"
    );
    assert_eq!(said(&built(&sprite.replace("4_0_level_9_1", "3_0"), "opengl")), "");
    assert_eq!(said(&built(&sprite.replace("c * uv.x", "1"), "directx")), "");
}

#[test]
fn the_preview_gets_the_states_as_the_target_applies_them() {
    let states = |written, target| {
        let program = built(&effect("", "return c;", "ps_3_0", written), target).preview.unwrap().program.unwrap();
        Vec::from_iter(program.states.iter().map(|it| format!("{}={}", it.name, it.value))).join(" ")
    };
    let written = "ColorWriteEnable = 1; BlendOp = Max;";
    assert_eq!(states(written, "opengl"), "CullMode=CCW ColorWriteEnable=All BlendOpAlpha=Max");
    assert_eq!(states(written, "fna"), "CullMode=CCW ColorWriteEnable=1 BlendOp=Max");
    assert_eq!(states("AlphaBlendEnable = true;", "opengl"), "CullMode=CCW SrcBlend=One DestBlend=InvSrcAlpha");
    assert_eq!(states("SrcBlend = SrcAlpha; AlphaBlendEnable = true;", "opengl"), "CullMode=CCW SrcBlend=SrcAlpha");
}

#[test]
fn a_sampler_state_that_the_preview_ignores_is_named() {
    let notices = |bias| {
        let sampler = format!("sampler S = sampler_state {{ MipLodBias = {bias}; }};");
        built(&effect(&sampler, "return tex2D(S, uv);", "ps_3_0", ""), "opengl").preview.unwrap().notices
    };
    assert!(notices("0.0").is_empty() && notices("-1")[0].message.contains("`MipLodBias`"));
}

#[test]
fn calls_that_double_with_each_level_are_given_up_on() {
    let levels: String =
        (1..40).map(|n| format!("float F{n}(float x) {{ return F{0}(x) + F{0}(x * 2); }}\n", n - 1)).collect();
    let text = effect(&format!("float F0(float x) {{ return sin(x); }}\n{levels}"), "return F39(uv.x);", "ps_3_0", "");
    assert!(said(&built(&text, "opengl")).ends_with("PG0045"));
}

#[test]
fn a_headless_compile_lacks_only_the_preview_and_the_preprocessed_text() {
    let text = effect("float Gain = 2;", "for (int i = 0; i < 3; i++) c *= Gain; return c;", "ps_3_0", "");
    let project = Project::single("Test.fx", &text);
    let mut whole = compile(&project);
    assert!(whole.preview.take().is_some() && whole.preprocessed_hlsl.take().is_some());
    let headless = compile_files_headless(&project, "Test.fx", &project.defines, Target::default(), &Words::english());
    assert_eq!(serde_json::to_value(headless).unwrap(), serde_json::to_value(whole).unwrap());
}

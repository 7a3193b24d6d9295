//! What the text looks like, and what comes with it. The browser tests check what it computes.

use alloc::{format, string::String, vec::Vec};

use crate::{Compilation, Project, compile};

fn shader(declarations: &str, body: &str) -> Compilation {
    let text = format!(
        "{declarations}
        float4 PS(float2 uv : TEXCOORD0) : COLOR0 {{ {body} }}
        technique {{ pass {{ PixelShader = compile ps_3_0 PS(); }} }}"
    );
    compile(&Project::single("Test.fx", text))
}

fn codes(compilation: &Compilation) -> Vec<&str> {
    compilation.diagnostics.iter().map(|diagnostic| diagnostic.code.as_str()).collect()
}

#[test]
fn plain_hlsl_gives_plain_glsl() {
    let compilation = shader(
        "static const float Tau = 2 * 3.14; float2x2 Warp; float Unused; sampler2D Map;
        float Wave(float x) { return sin(x * Tau); }
        float Uncalled() { return Unused; }",
        "float3 sum = 0;
        for (int i = 0; i < 3; i++) sum += tex2D(Map, mul(uv, Warp) * i).rgb;
        if (uv.x < 0) return 0; else if (uv.y < 0) discard;
        return float4(lerp(sum, 1, saturate(-Wave(uv.x - (uv.y - 1)))), 1);",
    );
    insta::assert_snapshot!(compilation.programs[0].fragment, @"
    #version 300 es
    precision highp float;
    precision highp int;

    uniform mat2 Warp;
    uniform highp sampler2D Map;

    const float Tau = 2.0 * 3.14;

    float Wave(float x) {
        return sin(x * Tau);
    }

    vec4 PS(vec2 uv) {
        vec3 sum = vec3(0.0);
        for (int i = 0; i < 3; i++) {
            sum += texture(Map, Warp * uv * float(i)).xyz;
        }
        if (uv.x < 0.0) {
            return vec4(0.0);
        } else if (uv.y < 0.0) {
            discard;
        }
        return vec4(mix(sum, vec3(1.0), clamp(-Wave(uv.x - (uv.y - 1.0)), 0.0, 1.0)), 1.0);
    }

    in vec4 vTexCoord0;
    layout(location = 0) out vec4 ps_oC0;

    void main() {
        vec2 uv = vTexCoord0.xy;
        vec4 result = PS(uv);
        ps_oC0 = result;
    }
    ");
}

#[test]
fn only_the_preview_has_a_guard_on_its_loops() {
    let compilation = shader("", "while (uv.x > 0) {} do {} while (uv.y > 0); return 1;");
    let guards = |text: &str| text.matches("if ((hlsl_trips -= 16) < 0) break;").count();
    assert_eq!(guards(&compilation.programs[0].fragment), 0);
    assert_eq!(guards(&compilation.preview.unwrap().program.unwrap().fragment), 2);
}

#[test]
fn a_uniform_starts_at_its_initialiser_or_the_identity_or_zero() {
    let compilation = shader(
        "float2 Given = normalize(float2(0, 2)); float2x3 Matrix : world; struct S { int input[2]; }; S Parts[1];",
        "return Given.x + Matrix._11 + Parts[0].input[1];",
    );
    let uniforms = compilation.programs[0].uniforms[1..].iter();
    let found: Vec<_> = uniforms.map(|it| (&*it.name, &*it.glsl, &*it.glsl_type, &it.initial[..])).collect();
    let expected: [(_, _, _, &[f64]); 3] = [
        ("Given", "Given", "vec2", &[0.0, 1.0]),
        ("Matrix", "Matrix", "mat2x3", &[1.0, 0.0, 0.0, 0.0, 1.0, 0.0]),
        ("Parts[0].input", "Parts[0].input_", "int", &[0.0, 0.0]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_sampler_is_named_after_its_texture_and_keeps_its_states() {
    let compilation = shader(
        "texture Map; sampler S = sampler_state { Texture = <Map>; AddressU = Clamp; };",
        "return tex2D(S, uv);",
    );
    let sampler = &compilation.programs[0].samplers[0];
    assert_eq!((&*sampler.name, &*sampler.glsl), ("Map", "S"));
    assert!(sampler.states.iter().any(|state| state.name == "AddressU" && state.value == "Clamp"));
}

#[test]
fn what_cannot_be_translated_counts_only_where_it_is_reached() {
    let declarations = "StructuredBuffer<float4> Points; float4 First() { return Points[0]; }";
    assert_eq!(codes(&shader(declarations, "return 1;")), [""; 0]);
    let reached = shader(declarations, "return First();");
    assert_eq!((codes(&reached), reached.diagnostics[0].line), (["HL0500"].into(), 1));
    assert!(reached.programs.is_empty() && !reached.links[0].pixel_glsl.is_empty());
}

#[test]
fn too_many_samplers_give_a_program_and_no_preview() {
    let with = |count| {
        let reads: Vec<_> = (0..count).map(|index| format!("tex2D(Maps[{index}], uv)")).collect();
        shader("sampler2D Maps[17];", &format!("return {};", reads.join(" + ")))
    };
    assert_eq!(codes(&with(16)), [""; 0]);
    let compilation = with(17);
    assert_eq!((codes(&compilation), compilation.programs.len()), (["HL0501"].into(), 1));
    assert_eq!(compilation.preview.and_then(|preview| preview.program), None);
}

#[test]
fn doubling_helpers_are_written_once_and_kept_from_the_gpu() {
    let level = |depth| format!("float F{}(float x) {{ return F{depth}(x) + F{depth}(-x); }}", depth + 1);
    let helpers = format!("float F0(float x) {{ return x; }} {}", (0..80).map(level).collect::<String>());
    let compilation = shader(&helpers, "return F80(uv.x);");
    assert_eq!(codes(&compilation), ["HL0501", "PG0045"]);
    assert!(compilation.programs[0].fragment.len() < 8000);
}

#[test]
fn helpers_that_double_their_sets_of_samplers_run_into_the_budget() {
    let list = |each: &dyn Fn(usize) -> String| (0..24).map(each).collect::<Vec<_>>().join(", ");
    let parameters = list(&|index| format!("sampler2D s{index}"));
    let level = |depth| {
        let with = |map: &str| list(&|index| if index == depth { map.into() } else { format!("s{index}") });
        format!("float F{}({parameters}) {{ return F{depth}({}) + F{depth}({}); }}", depth + 1, with("A"), with("B"))
    };
    let helpers =
        format!("sampler2D A, B; float F0({parameters}) {{ return 1; }} {}", (0..24).map(level).collect::<String>());
    assert!(codes(&shader(&helpers, &format!("return F24({});", list(&|_| "A".into())))).contains(&"PG0051"));
}

#[track_caller]
fn assert_has(compilation: &Compilation, expected: &[&str]) {
    let Some(program) = compilation.programs.first() else { std::panic!("{:?}", compilation.diagnostics) };
    expected.iter().for_each(|line| assert!(program.fragment.contains(line), "{line} in {}", program.fragment));
}

#[test]
fn a_struct_defined_inside_another_keeps_its_data() {
    let compilation =
        shader("struct Outer { struct { float x; } inner; };", "Outer o; o.inner.x = 2; return o.inner.x;");
    assert_has(&compilation, &["o.inner.x = 2.0;", "return vec4(o.inner.x);"]);
}

#[test]
fn a_pass_has_an_argument_for_a_sampler_that_is_not_marked_uniform() {
    let text = "sampler2D Map; float4 PS(sampler2D s, uniform float k) : COLOR { return tex2D(s, k); }
        technique { pass { PixelShader = compile ps_3_0 PS(Map, 2); } }";
    assert_has(&compile(&Project::single("Test.fx", text)), &["texture(Map, vec2(k))", "PS(2.0)"]);
}

#[test]
fn a_function_that_is_given_a_sampler_by_a_varying_index_is_chosen_among_its_copies() {
    let compilation = shader(
        "sampler2D Maps[2]; float4 Read(float2 uv, sampler2D s) { return tex2D(s, uv); }",
        "float4 sum = 0; for (int i = 0; i < 2; i++) sum += Read(uv, Maps[i]); return sum;",
    );
    assert_has(&compilation, &["t1 == 0 ? Read(uv) : Read_2(uv)", "texture(Maps_0, uv)", "texture(Maps_1, uv)"]);
}

#[test]
fn a_cast_that_drops_components_can_be_assigned_to() {
    let compilation = shader("", "float4 c = 0; float3x3 m; (float3)c += 1; (float2x2)m = 2; return c + m._11;");
    assert_has(&compilation, &["c.xyz += 1.0;", "m[0].xy = t1[0];", "m[1].xy = t1[1];"]);
}

#[test]
fn a_method_of_a_local_struct_reads_the_constants_around_it() {
    let body = "const int Steps = 2 * 2; struct Marcher { int Count() { return Steps; } } it; return it.Count();";
    assert_has(&shader("", body), &["return 4;"]);
}

#[test]
fn a_name_that_an_extension_of_glsl_takes_is_changed() {
    assert_has(&shader("float average(float x) { return x; }", "return average(1);"), &["float average_(float x)"]);
}

#[test]
fn a_static_hands_a_local_to_the_methods_of_a_local_struct() {
    let body = "static float a = uv.x; static const float b = a * 2; struct R { float Get() { return b; } } r; return r.Get();";
    let plain =
        compile(&Project::single("Test.hlsl", format!("float4 PS(float2 uv : TEXCOORD0) : COLOR0 {{ {body} }}")));
    assert_has(&plain, &["    a = uv.x;\n", "    b = a * 2.0;\n    }\n    return vec4(Get());", "return b;"]);
}

#[test]
fn an_even_power_of_a_negative_number_is_positive() {
    assert_has(&shader("", "return pow(uv.x, 16) + pow(uv.y, 15);"), &["pow(abs(uv.x), 16.0) + pow(uv.y, 15.0)"]);
}

//! What real shaders write, and a stricter reading would refuse.

use super::*;

#[test]
fn declarations_of_old_and_new_effects() {
    accept(
        r#"
        texture Texture < string Name = "a;}"; float2 Size = {1, 2}; >;
        sampler2D A : register(s0) = sampler_state { Texture = <Texture>; MinFilter = Linear; };
        sampler B { Texture = (Texture); AddressU = Clamp; };
        Texture2D<unorm float4> T : register(t0); SamplerState S; TextureCube C; Texture3D<float> V;
        cbuffer Camera : register(b0) { float4x4 View : packoffset(c0); row_major matrix<float, 2, 1 + 1> M; }
        shared const float4 Tint : register(vs, c0) : register(ps, c1) = 1;;
        static const int Count = 3; float Weights[Count] = {1, 2, 3,};
        string Title = "x"; BlendState Additive { BlendEnable[0] = TRUE; }; StructuredBuffer<float4> Data;
        unsigned int Seed; typedef struct { float a; } Pair; struct { float b; } Loose;
        namespace Noise { static const float K = 2; namespace Inner { float f(float x) { return x * K; } } }
        struct Light { float3 Light; static const int Kinds = 2; float Power(); }; Light Sun;
        float Light::Power() { return Light.x * Kinds; }
        [earlydepthstencil] inline float4 Main(struct Light l, in out float a, const in float b[2]) : SV_Target
        {
            return Noise::Inner::f(l.Power() + Light::Kinds);
        }
        [maxvertexcount(3)] void Geometry(triangle Pair p[3], inout TriangleStream<Pair> s) { s.Append(p[0]); }
        technique11 T < int n = 1; > { pass P {
            SetVertexShader(NULL); SetPixelShader(CompileShader(ps_5_0, Main()));
            SetBlendState(Additive, float4(0, 0, 0, 0), 0xFFFFFFFF); ColorWriteEnable = Red | Green;
        } }
        "#,
    );
}

#[test]
fn names_may_hide_functions_types_and_modifiers() {
    accept(
        "float max(float3 v) { return max(v.x, max(v.y, v.z)); }
         float f(float3 v, float2 point, sampler2D s) {
             float length = length(v), distance = distance(v, length), line = 1;
             float4 sample = tex2D(s, point); sample *= line; float Matrix = 2;
             float v2 = max(v); { float v2 = v2 + 1; }
             return (Matrix) - length(sample);
         }",
    );
}

#[test]
fn a_loop_variable_outlives_its_loop_and_can_be_declared_again() {
    accept(
        "int f() { for (int i = 0; i < 2; i++); for (int i = 0; i < 2; i++); for (i = 0; i < 2; i++); float i = 1; return i; }",
    );
}

#[test]
fn methods_of_a_local_struct_call_each_other_in_any_order() {
    let module = accept(
        "float Gain; float f(float Gain) {
             struct Helpers { float a(float x) { return b(x) + this.b(x); } float b(float x) { return x * Gain; } };
             Helpers helpers; return helpers.a(Gain);
         }",
    );
    assert_eq!(module[function(&module, "a")].parameters.len(), 1);
    assert_eq!(module[function(&module, "a")].calls, [function(&module, "b")]);
}

#[test]
fn textures_in_all_their_forms() {
    accept(
        "Texture2D T; Texture2DArray<float2> A; TextureCube C; Texture3D V; Texture2D<uint> U; SamplerState S;
         SamplerComparisonState D; sampler s; samplerCUBE c;
         float4 f(float4 p) {
             uint w, h, n; float x, y; T.GetDimensions(x, y); T.GetDimensions(0, w, h, n); V.GetDimensions(w, h, n);
             return T.Sample(S, p, int2(1, 0)) + A.SampleLevel(S, p.xyz, 0).xyxy + C.SampleGrad(S, p.xyz, p.xyz, 0)
                 + V.Load(p) + (U[p.xy] >> 1) + T.GatherGreen(S, p.xy) + T.SampleCmpLevelZero(D, p.xy, 1) + tex1D(s, x)
                 + tex2Dproj(s, p) + tex2D(s, p.xy, 0, 0) + texCUBElod(c, p) + tex3Dbias(s, p);
         }",
    );
}

#[test]
fn what_has_no_translation_is_named_and_is_no_error() {
    let module = accept("StructuredBuffer<float4> B; float f() { float a = B[0].x + 1; return a; }");
    let Some([Stmt { kind: StmtKind::Expression(only), .. }]) = module.functions[0].body.as_deref() else {
        std::panic!("not one statement")
    };
    assert!(
        matches!(&module[*only].kind, ExprKind::Unsupported(what) if what.text("name") == Some("StructuredBuffer"))
    );
}

#[test]
fn rarer_declarations() {
    let module = accept(
        r#"struct Later; struct Later { float a; }; class Lamp { float power; float Get() { return power; } };
        float Unnamed(float, int); float Unnamed(float x, int) { return x; }
        float Wide(float x) { return 1; } float Wide(float1 x) { return 2; }
        sampler Pair[2] = { sampler_state { AddressU = Clamp; }, sampler_state { AddressU = Clamp; } };
        string Text = "a" "b" "c";
        float f(Lamp lamp, float class) { return Unnamed(lamp.Get(), class); }"#,
    );
    assert_eq!(variable(&module, "Pair").states[0].value, "Clamp");
}

#[test]
fn angle_brackets_hold_any_type_and_end_before_an_initialiser() {
    let module = accept(
        "matrix<unsigned int, 1 << 1, 3> Sizes; Texture2D<vector<float, 1 + 1>> Nested; float Gain<int n = 1;>= 4;",
    );
    assert_eq!(module.type_name(&variable(&module, "Sizes").ty), "uint2x3");
    assert!(variable(&module, "Gain").initializer.is_some());
}

#[test]
fn an_intrinsic_without_glsl_is_no_mistake_where_no_pass_reaches_it() {
    let unreached = "groupshared uint Sum; float4 Fill(float3 p : POSITION) { return noise(p); }
        [numthreads(8, 1, 1)] void Count() { InterlockedAdd(Sum, 1); GroupMemoryBarrierWithGroupSync(); }";
    assert_eq!(findings(unreached), [""; 0]);
    let reached =
        crate::compile(&Project::single("A.fx", "float4 PS(float2 p : TEXCOORD) : COLOR { return noise(p); }"));
    assert_eq!(reached.diagnostics.iter().map(|it| it.code.as_str()).collect::<Vec<_>>(), ["HL0500"]);
}

#[test]
fn a_call_that_cannot_be_compiled_is_an_error_only_where_a_pass_reaches_it() {
    let effect = |value: &str| {
        let text = format!(
            "float missing(); float lost() {{ return missing(); }} float again() {{ return again(); }}
             float4 PS() : COLOR {{ return {value}; }} technique {{ pass {{ PixelShader = compile ps_3_0 PS(); }} }}"
        );
        let result = crate::compile(&Project::single("A.fx", &text));
        let errors = result.diagnostics.iter().filter(|it| it.severity == crate::Severity::Error);
        (errors.map(|it| it.code.clone()).collect::<String>(), result.diagnostics.len(), result.programs.len())
    };
    assert_eq!(effect("1"), (String::new(), 2, 1));
    assert_eq!(effect("lost()"), ("HL0040".into(), 2, 0));
    assert_eq!(effect("again()"), ("HL0039".into(), 2, 0));
}

#[test]
fn effects_of_direct3d_10_and_later() {
    let module = accept(
        r#"shared cbuffer Frame { float Time; } struct Data { float4 tint; }; ConstantBuffer<Data> Block;
        Texture2D Maps[] : register(t0, space1); [[vk::binding(0, 1)]] Texture2D Map; texture Old = NULL;
        SamplerState Pair[2] { { Filter = A; }, { Filter = B; } }; sampler Other[1] = { { Texture = <Old>; } };
        BlendState Blends[2] { { BlendEnable[0] = true; }, {} };
        interface Lit { float Power(); }; interface Named {}; class Lamp : Lit, Named { float Power() { return 1; } };
        export float Use(Lit any) { Lamp lamp; return any.Power() + Maps[1].Length.x; }
        [RootSignature("CBV(b0)," "SRV(t0)")] float4 PS() : SV_Target { return Block.tint * Map.Length.y * Time; }
        float Hand(Lamp lamp) { return Use(lamp); }
        GeometryShader Out = ConstructGSWithSO(CompileShader(gs_4_0, GS()), "POSITION.xyz");
        fxgroup Group { technique11 T { pass { SetGeometryShader(Out); SetPixelShader(CompileShader(ps_5_0, PS())); } } }"#,
    );
    assert!(module.techniques[0].passes[0].pixel.is_some());
    accept("struct ConstantBuffer { float a; }; ConstantBuffer Own;");
}

#[test]
fn assembly_is_not_read_as_hlsl() {
    let text = "pixelshader Old <string s = \"\";> = asm { ps.1.1 ; it's #1\n mov r0, v0 };
        technique { pass { PixelShader = <Old>; VertexShader = asm { vs.1.1 }; } }";
    assert_eq!(findings(text), ["HL0047 asm"; 2]);
}

#[test]
fn shader_variables_with_modifiers_or_without_a_value() {
    let module = accept(
        "float4 VS() : POSITION { return 0; } PixelShader Unset <string s = \"\";>, Several[2]; HullShader Hull;
        shared vertexshader Pair[2] = { NULL, compile vs_3_0 VS() };
        technique { pass { VertexShader = (Pair[1]); PixelShader = (Several[1]); } pass { SetPixelShader(Unset); } }",
    );
    let stages = module.techniques[0].passes.iter().map(|pass| (pass.vertex.is_some(), pass.pixel.is_some()));
    assert_eq!(stages.collect::<Vec<_>>(), [(true, false), (false, false)]);
}

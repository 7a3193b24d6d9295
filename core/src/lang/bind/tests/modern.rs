use alloc::{format, vec::Vec};

use super::{bind_files, modern, modern_source};
use crate::lang::bound::{Body, ParameterRole, ProductKind, StmtKind};

#[test]
fn the_place_decides_the_code_of_a_misfit() {
    let top = "float F(float3 x) { return x.x; }";
    modern(top, "float3 a = v;", &["4228 v"]);
    modern(top, "m.Opacity = F(v);", &["4226 v"]);
    modern(top, "float3 a = (float3)v;", &["4223 v"]);
    modern(top, "if (v) {}", &["4260 v"]);
    modern(top, "float4 a = T.Sample(u);", &["5214 u"]);
    modern(top, "float3 a = s > 0 ? u : p;", &["4226 p"]);
    modern(top, "float a = 1; a += u;", &["4228 u"]);
    modern(top, "float3 a = s; a *= 2; a = F(s); int3 b = floor(a); bool3 c = b;", &[]);
}

#[test]
fn one_mistake_gives_one_message() {
    modern("", "float a = nope * 2 + nope; m.BaseColor = normalize(float3(a, nope.xy));", &["4200 nope"]);
    modern("", "flaot3 a = u; m.BaseColor = a.xyz * a; a.x = 1;", &["4201 flaot3"]);
    modern("void F(out float x) { Missing(x); }", "", &["4208 Missing"]);
    modern("void F(out float x) { x.q = 1; }", "", &["4230 q"]);
    modern("/// @sort x\nuniform float a, b;", "", &["7221 x"]);
    modern("float g = 1;", "m.Opacity = g; g = 2;", &["7211 g"]);
}

#[test]
fn constants_fold_with_the_meaning_of_the_graph() {
    let default = |top: &str, value: &str| {
        let bound = bind_files(&[("M.dss", &format!("uniform float4 x = {value}; {top}"))]);
        assert!(!crate::diagnostic::has_errors(&bound.findings), "{:?}", bound.shown);
        bound.program.parameters[0].default
    };
    assert_eq!(default("", "float4(sin(0.25), 7 % 4, (int)0.5, true ? 2 : 3)"), [1.0, 3.0, 0.5, 2.0]);
    assert_eq!(default("static const float2 K = { 1, 2 };", "float4(K.yx, -K)"), [2.0, 1.0, -1.0, -2.0]);
    assert_eq!(default("const float W[] = { 3, 4 }; const int I = 1;", "W[I] * float2(1, 2)[1]"), [8.0, 0.0, 0.0, 0.0]);
}

#[test]
fn only_file_scope_values_are_constants() {
    modern("const float A = B; const float B = 1;", "", &["7210 B"]);
    modern("", "const float a = 1; const float b = a;", &["7210 a"]);
    modern("", "float w[2] = { 1, 2 }; m.Opacity = w[1]; m.Metallic = w[2];", &["4242 2"]);
    modern("", "float w[1] = { s }; m.Opacity = w[0];", &["4242 w"]);
}

#[test]
fn integer_division_is_refused_unless_it_is_in_place() {
    modern("", "int i = 3; float a = i / 2;", &["4243 /"]);
    modern("", "int i = 3; i /= 2;", &["PG0506 i /= 2"]);
    modern("", "int i = 3; float a = i / 2.0 + float(i) / 2 + true / true;", &[]);
}

#[test]
fn scopes_end_with_their_blocks() {
    modern("", "{ float a = 1; } float a = 2; for (int i = 0; i < 2; i++) {} for (int i = 0; i < 2; i++) {}", &[]);
    modern("", "if (s > 0) float a = 1; m.Opacity = a;", &["4200 a"]);
    modern("", "float m = 1;", &["4220 m"]);
}

#[test]
fn writes_need_a_place() {
    let top = "struct S { float3 c; }; void F(inout float x) { x += 1; }";
    modern(top, "S a = S(u); a.c.zyx.x = 1; a.c[1]++; F(a.c.y); m.BaseColor = u; F(m.BaseColor.r);", &[]);
    modern(top, "float a = 1; float(a) = 2;", &["4229 float(a)"]);
    modern(top, "float2 a = p; a.xx = p;", &["4230 a.xx"]);
    modern(top, "F(s);", &["4239 s"]);
    modern(top, "int a = 1; F(a);", &["4218 a"]);
    modern(top, "float a = 1; a++++;", &["4235 a++"]);
}

/// The trips of the loop that `body` starts with.
fn trips(body: &str) -> Option<u32> {
    let bound = bind_files(&[("M.dss", &modern_source("const int N = 5; void F(out int x) { x = 0; }", body))]);
    assert_eq!(bound.shown, [""; 0]);
    let Body::Product(statements) = &bound.program[bound.program.products[0].function].body else { panic!() };
    let last = statements.last().map(|statement| match &statement.kind {
        StmtKind::Block(parts) => &parts.last().unwrap().kind,
        kind => kind,
    });
    if let Some(StmtKind::Loop { trips, .. }) = last { Some(*trips) } else { None }
}

#[test]
fn loops_of_one_shape_are_counted() {
    assert_eq!(trips("for (int i = 0; i < N * 2; ++i) {}"), Some(10));
    assert_eq!(trips("for (float t = 1; 0 <= t; t -= 0.25) {}"), Some(5));
    assert_eq!(trips("for (int i = 0; i != 64; i++) { for (int j = 0; false; ) { break; } }"), Some(64));
    assert_eq!(trips("do {} while (false);"), Some(1));
    for unprovable in [
        "for (int i = 0; i <= 64; i++) {}",
        "for (int i = 0; i < 4; i = i + 1) {}",
        "for (int i = 0; i < 4; i++) { F(i); }",
        "for (int i = 0; i < 4; i++) { if (s > i) continue; }",
        "int n = 4; for (int i = 0; i < n; i++) {}",
        "int i; for (i = 0; i < 4; i++) {}",
        "int i = 0; while (i < 4) { i++; }",
    ] {
        assert_eq!(trips(unprovable), None, "{unprovable}");
    }
}

#[test]
fn tags_describe_parameters() {
    let source = "/// Glow colour.\n/// @group A|B @name Base Tint\nuniform float3 Tint = float3(1, 2, 3);\n\
                  /// @slider -1 2 @sort 7\nuniform int Steps;\n/// @static\nuniform bool On = true;\n\
                  /// @default /Game/T_Wood @sampler Normal\nuniform Texture2D Wood;";
    let parameters = bind_files(&[("M.dss", source)]).program.parameters;
    let [tint, steps, on, wood] = &parameters[..] else { panic!("{parameters:?}") };
    assert_eq!((tint.name.as_str(), tint.default), ("Base Tint", [1.0, 2.0, 3.0, 1.0]));
    assert_eq!((tint.group.as_deref(), tint.description.as_deref()), (Some("A|B"), Some("Glow colour.")));
    assert_eq!((steps.range, steps.sort_priority, steps.default_slot.unwrap().1), (Some([-1.0, 2.0]), 7, " = "));
    assert_eq!((on.role, on.sort_priority), (ParameterRole::Static, 2));
    assert_eq!((wood.asset.as_deref(), wood.sampler_type.as_deref()), (Some("/Game/T_Wood.T_Wood"), Some("Normal")));
}

#[test]
fn exports_become_products_in_the_folder_of_their_file() {
    let source = "#include \"Other.dss\"\nexport float A() { return B(); }\n/// @layer @name /Game/X/L_New\n\
                  export void L(inout material m) {}";
    let bound = bind_files(&[("DShader/Fx/F.dss", source), ("DShader/Fx/Other.dss", "export float B() { return 1; }")]);
    let products: Vec<_> = bound.program.products.iter().map(|it| (it.kind, it.path.as_str())).collect();
    assert_eq!(products, [(ProductKind::Function, "/Game/Fx/A"), (ProductKind::Layer, "/Game/X/L_New")]);
}

#[test]
fn settings_take_aliases_and_unknown_keys() {
    let top = "#pragma material(Domain = \"user interface\", BlendMode = Cutout, ShadingModel = Toon, two_sided = true)\n\
               #pragma material(bUsedWithWater = true, OpacityMaskClipValue = 0.5, Sparkle = 1)";
    let bound = bind_files(&[("M.dss", &modern_source(top, ""))]);
    assert_eq!(bound.shown, ["PG0155 Toon", "PG0155 Sparkle"]);
    let it = &bound.program.products[0].settings;
    assert_eq!((it.domain, it.blend_mode, it.shading_model), ("UI", "Masked", "DefaultLit"));
    assert_eq!((it.two_sided, it.opacity_mask_clip_value), (true, 0.5));
}

#[test]
fn radians_are_followed_into_a_sine() {
    let top = "const float PI = 3.14159265;";
    modern(top, "m.Opacity = sin(2 * PI * s + 1);", &["PG0150 2 * PI"]);
    modern(top, "float2 a = p; a *= PI; m.Opacity = sin(a.y);", &["PG0150 PI"]);
    modern(top, "float2 a = p; a.x *= PI; m.Opacity = sin(a.y);", &[]);
    modern(top, "float a = s * PI; a += 1; m.Opacity = cos(-a);", &["PG0150 PI"]);
    modern(top, "m.Opacity = sin(s * PI / (2 * PI)) + sin(s / 6.2831853) + sin(s * 3.0) * PI;", &[]);
    modern(top, "float a = s * PI; a = s; m.Opacity = sin(a);", &[]);
}

#[test]
fn a_cast_is_doubted_only_where_a_fraction_can_remain() {
    modern("", "float a = (int)s + int2(p).x; int b = s;", &["PG0151 (int)s", "PG0151 int2(p)", "PG0151 s"]);
    modern("", "float f = floor(s); int a = (int)(f * 2 + 1) + int(2.0) + (int)(s > 0);", &[]);
}

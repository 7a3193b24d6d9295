use super::*;

/// The preprocessed text without its blanks.
fn expanded(text: &str) -> String {
    analyze_files(&[("Test.fx", text)]).0.text.split_whitespace().collect()
}

#[test]
fn macros_expand_as_in_c() {
    for (text, expected) in [
        ("#define A B + A\n#define B A\nA", "A+A"),
        ("#define F(x) [x]\n#define G F\nG(G(1)) F", "[[1]]F"),
        ("#define F(x) x G\n#define G(x) x F\nF(1)(2)(3)", "123G"),
        ("#define N 4\n#define S(x) #x\n#define T(x) S(x)\nS(N) T(N) S(\"a\")", r#""N""4""\"a\"""#),
        ("#define AB 7\n#define A 1\n#define J(a, b) a ## b\nJ(A, B) J(, A) J(A, ) J(,) J(+, =)", "711+="),
        ("#define J(a, b, c) < a ## b ## c >\n#define xz 5\nJ(x, , z) J(, , z)", "<5><z>"),
        ("#define V(f, ...) f(0, ## __VA_ARGS__)\nV(g) V(g, 1, (2, 3))", "g(0)g(0,1,(2,3))"),
        ("#define P (x) x\n#define E() 1\nP E()", "(x)x1"),
        ("#define AB 7\n#define J A ## B\n#define E\n#define K E J E\nK", "7"),
        ("#define L a \\\r\n b /* c\n */ d\r\nL", "abd"),
        ("#define F(a, b) a b\nF(1,\n#if 0\n2\n#else\n3\n#endif\n)", "13"),
        ("#define AB 7\nA\\\r\nB A \\\nB A\\\n B A;\\\nAB", "7ABABA;7"),
        ("\n__LINE__ __FILE__", "2\"Test.fx\""),
        (
            "#define A 1\n#pragma push_macro(\"A\")\n#pragma push_macro(\"B\")\n#undef A\n#define B 2\nA B\n#pragma pop_macro(\"A\")\n#pragma pop_macro(\"B\")\nA B",
            "A21B",
        ),
    ] {
        assert_eq!(expanded(text), expected, "{text}");
    }
}

#[test]
fn conditions_are_c_arithmetic() {
    for (condition, holds) in [
        ("OPENGL && MGFX && GLSL && !SM4 && !defined HLSL", true),
        ("defined(SM4) || 1 + 2 * 3 != 7", false),
        ("0 && 1 / 0", false),
        ("(1 << 40) > 0x10 ? -1 < 0 : 1 / 0", true),
        ("HAS && TWICE(2) == 4", true),
        ("-1 < 0u", false),
        ("~0u > 0 && 1u - 2 > 0 && ~0 < 0 && 0xFFFFFFFFFFFFFFFF > 0", true),
        ("-4 / 2 == -2 && -4 / 2u > 0 && -7 % 3 == -1 && -7 % 3u == 0", true),
        ("-8 >> 1u == -4 && -8u >> 1 > 0", true),
        ("(1 ? -1 : 1u / 0) > 0 && (0 ? 0u : 0 ? 1 : -1) > 0 && (0u < 1) - 2 < 0", true),
        ("9007199254740993 == 9007199254740992", false),
        ("0x20000000000001 & 1 && 010 == 8 && 0b11 == 3 && 'a' == 97 && 2.0 == 2", true),
    ] {
        let text = format!(
            "#define HAS defined(GLSL)\n#define TWICE(x) 2 * x\n#if {condition}\nint a;\n#elif 1\nint b;\n#else\nint c;\n#endif"
        );
        assert_eq!(
            (expanded(&text).as_str(), findings(&text).len()),
            (if holds { "inta;" } else { "intb;" }, 0),
            "{condition}"
        );
    }
}

/// As d3dcompiler_47.dll 6.3.9600 decides them.
#[test]
fn conditions_for_fna_are_on_32_unsigned_bits() {
    for (condition, holds) in [
        ("-1 < 0", false),
        ("2 - 3 < 0", false),
        ("-4 / 2 == -2", false),
        ("1u - 2 > 0", true),
        ("0xFFFFFFFF == -1", true),
        ("0xFFFFFFFF + 1 == 0", true),
    ] {
        let mut project = Project::single("Test.fx", format!("#if {condition}\nfloat Holds;\n#endif"));
        project.target = Some("fna".into());
        let text = crate::compile(&project).preprocessed_hlsl.unwrap_or_default();
        assert_eq!(text.contains("Holds"), holds, "{condition}");
    }
}

#[test]
fn an_inactive_branch_may_hold_anything() {
    assert!(findings("#if 0\n#if 1 +\n#bogus\n#else\ndon't \"@\n#endif\n#error no\n#endif").is_empty());
}

#[test]
fn includes_are_sought_beside_each_open_file() {
    let (analysis, findings) = analyze_files(&[
        ("Fx/Main.fx", "#include \"..\\Lib\\a.fxh\"\n#include <../Lib/A.fxh>\nstatic float c = a + b;"),
        ("Lib/A.fxh", "\u{feff}#pragma once\r\n#include \"B.fxh\"\r\nfloat a;"),
        ("Fx/B.fxh", "float b;"),
    ]);
    assert_eq!((findings, analysis.includes.len()), (Vec::new(), 2));
}

#[test]
fn a_missing_include_is_the_only_finding_and_offers_the_file() {
    let (analysis, findings) = analyze_files(&[("Fx/Main.fx", "#include \"Sub/X.fxh\"\nLight a;")]);
    assert_eq!(findings, ["HL0011 #include \"Sub/X.fxh\""]);
    assert_eq!(analysis.findings[0].fixes, [Repair::CreateFile { path: "Fx/Sub/X.fxh".into() }]);
}

#[test]
fn a_finding_points_at_the_argument_or_else_at_the_use() {
    let (analysis, findings) =
        analyze_files(&[("Test.fx", "#define M(x) (x + Sped)\nfloat Speed;\nstatic float a = M(b);")]);
    assert_eq!(findings, ["HL0020 b", "HL0020 M(b)"]);
    assert!(analysis.findings[1].fixes.is_empty());
}

#[test]
fn the_text_keeps_lines_and_keeps_tokens_apart() {
    let (analysis, _) = analyze_files(&[("Test.fx", "#define N -1\nint f()\n{ // note\n\treturn -N;\n}\nint a;")]);
    assert_eq!(analysis.text, "int f()\n{\n    return - -1;\n}\n\nint a;\n");
}

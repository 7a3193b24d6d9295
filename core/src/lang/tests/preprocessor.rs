use super::*;

fn holds(condition: &str) -> bool {
    let text = format!("#define N -3 // c\n#define MARK\n#define SUM 1 + 1\n#if {condition}\nuniform float A;\n#endif");
    let parsed = parse("dss", &text);
    assert_eq!(parsed.faults, NONE, "{condition}");
    parsed.names() == ["A"]
}

#[test]
fn conditions_compute_with_integers_and_strings() {
    for condition in [
        "1 + 2 * 3 == 7 && -7 / 2 == N && -7 % 2 == -1",
        "MARK && !MISSING && defined MARK && !defined(MISSING)",
        "SUM == \"1 + 1\" && DS_PLATFORM != \"windows\" && \"a//b\" != \"\"",
        "0x10 >= 16 || 1 / 0",
        "!(0 && SUM)",
    ] {
        assert!(holds(condition), "{condition}");
    }
    assert!(!holds("1 < 2 == 0"));
}

#[test]
fn one_arm_is_live_and_dead_text_is_never_checked() {
    let text =
        "#if 0\n$ \"\n#bad\n#if 1 /\n#endif\n#elif 1\nuniform float A;\n#elif 1 / 0\n#else\nuniform float B;\n#endif";
    let parsed = parse("dss", text);
    assert_eq!((parsed.names(), &parsed.faults), (["A"].into(), &Vec::new()));
}

#[test]
fn only_the_first_fault_is_reported_and_it_hides_syntax_errors() {
    assert_eq!(faults("dss", "float $\n#endif\n#else"), ["DSH1031 #endif"]);
    assert_eq!(faults("dss", &"#if 1\n".repeat(65)), ["DSH1037 #if"]);
    assert_eq!(faults("dss", &format!("#if {}", "(".repeat(9999))), ["PG0002 ("]);
    assert_eq!(faults("dsm", "/*\n  #include \"A\"\n*/"), ["DSH1035 #include"]);
    assert_eq!(faults("dss", "/* c */ #pragma once"), ["DSH2106 #"]);
}

#[test]
fn project_defines_are_seen_and_a_files_own_stay_in_it() {
    let mut project = Project::new(
        [
            ("A.dss", "#include \"B\"\n#undef Q\n#if LOCAL || Q\nuniform float A;\n#endif"),
            ("B.dsh", "#define LOCAL\n#if Q == 2 && DS_SUBSTRATE\nuniform float B;\n#endif"),
        ]
        .map(|(path, text)| ProjectFile::new(path, text))
        .into(),
    );
    project.defines = [("Q".into(), "2".into()), ("DS_SUBSTRATE".into(), "1".into())].into();
    assert_eq!(parse_project(&project).names(), ["B"]);
}

#[test]
fn hlsl_bodies_keep_their_directives() {
    let body = "\r\n#if PIXELSHADER // }\r\n  return '$';\r\n#error }\r\n";
    for header in ["Function\nfloat F()\n", "/// Text @Custom\n\n// c\nfloat F(float2 a = {1, 2}) "] {
        let parsed = parse("dsh", &format!("#if 0\n{header}{{{body}}}\n#endif\n{header}{{{body}}}\n#if 0\n$\n#endif"));
        assert_eq!(parsed.faults, NONE);
        assert_eq!(parsed.program.functions().next().unwrap().custom().unwrap().body.text, body);
    }
}

#[test]
fn a_body_that_only_looks_custom_is_preprocessed() {
    for header in ["/// a@custom\nfloat F()", "/// @custom\nuniform float A;\nfloat F()", "float\nFunction()"] {
        let parsed = parse("dsh", &format!("{header} {{\n#if 0\n$\n#endif\n}}"));
        assert!(parsed.faults.is_empty() && parsed.program.functions().next().unwrap().custom().is_none(), "{header}");
    }
}

#[test]
fn a_comment_disables_its_own_line_or_the_next_with_code() {
    let function = "Function Inline float F() { return 1; }";
    let text = format!(
        "{function} // disable_warning dsh6306\n{function}\n// disable_warning DSH1, DSH6306\n\n// c\n{function}"
    );
    assert_eq!(faults("dsh", &text), ["DSH6306 Inline", "DSH7236 DSH1"]);
    assert_eq!(faults("dsh", &format!("{function} // disable_error DSH6306")), ["DSH6306 Inline"]);
}

#[test]
fn the_entrys_pragma_covers_its_headers_and_not_the_reverse() {
    let (pragma, function) = ("#if 0\n#pragma disable_warning(DSH6306)\n#endif\n", "Function Inline float F() { 1 }");
    let import = "import \"B\"\n";
    assert_eq!(parse_files(&[("A.dsh", &format!("{import}{pragma}")), ("B.dsh", function)]).faults, NONE);
    assert_eq!(parse_files(&[("A.dsh", &format!("{import}{function}")), ("B.dsh", pragma)]).faults, ["DSH6306 Inline"]);
}

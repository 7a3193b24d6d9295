use super::*;

fn deepest_expression(module: &Module) -> usize {
    let mut depths = Vec::new();
    for expression in &module.expressions {
        let mut depth = 0;
        expression.kind.for_each_operand(|operand| depth = depth.max(depths[operand.0 as usize] + 1));
        depths.push(depth);
    }
    depths.into_iter().max().unwrap()
}

#[test]
fn long_chains_give_shallow_trees() {
    for (before, link, after) in [
        ("x = ", "x + ", "x;"),
        ("x = ", "x > 1 && ", "x;"),
        ("x = ", "x > 1 ? x : ", "x;"),
        ("", "x = ", "x;"),
        ("", "x += ", "x;"),
        ("x = ", "-(int)!", "x;"),
        ("x = x", ".xx.y", ";"),
        ("x = s", ".next()", ".a;"),
        ("", "x++, ", "x;"),
        ("", "if (x) x++; else ", "x++;"),
    ] {
        let body = format!("{before}{}{after}", link.repeat(5000));
        let module =
            accept(&format!("struct S {{ float a; S next() {{ return this; }} }}; void f(float x, S s) {{ {body} }}"));
        assert!(deepest_expression(&module) < 50, "{link}");
    }
}

#[test]
fn a_long_constant_sum_is_evaluated() {
    let module = accept(&format!("static const int v = 0{};", " + 1".repeat(20_000)));
    assert_eq!(variable(&module, "v").value, Some([20_000.0].into()));
}

#[test]
fn a_long_chain_of_macros_or_calls_is_no_nesting() {
    let link = |n| format!("#define M{n} M{0}\nvoid f{0}() {{ f{n}(); }}\n", n + 1);
    let module = accept(&format!("void f0() {{}}\n{}int M0;", (0..5000).map(link).collect::<String>()));
    assert_eq!(module.variables[0].name.text, "M5000");
}

fn doubling(first: &str, level: impl Fn(usize, usize) -> String) -> String {
    (1..60).fold(format!("{first}\n"), |text, n| text + &level(n, n - 1) + "\n")
}

#[test]
fn doubling_is_refused() {
    assert_eq!(codes(&(doubling("#define A0", |n, m| format!("#define A{n} A{m} A{m}")) + "A59")), ["PG0040"]);
    let pasting = doubling("#define A0(x) x ## x", |n, m| format!("#define A{n}(x) A{m}(x ## x)"));
    assert_eq!(codes(&(pasting + "A59(a)")), ["PG0040"]);
    let structs = doubling("struct S0 { float a; };", |n, m| format!("struct S{n} {{ S{m} a, b; }};"));
    assert_eq!(codes(&format!("{structs} void f() {{ S59 s = (S59)1; }}")), ["PG0042"]);
    accept(&format!("{structs} void f() {{ S59 s = (S59)0; }}"));
}

#[test]
fn includes_that_double_or_never_end_are_refused() {
    assert_eq!(codes("#include \"Test.fx\""), ["PG0002"]);
    let padding = " ".repeat(4000);
    let files: Vec<_> =
        (0..40).map(|n| (format!("{n}.fx"), format!("#include \"{}.fx\"{padding}\n", n + 1).repeat(2))).collect();
    let files: Vec<_> =
        files.iter().map(|(path, text)| (path.as_str(), text.as_str())).chain([("40.fx", "")]).collect();
    assert!(matches!(&analyze_files(&files).1[..], [only] if only.starts_with("PG0041")));
}

#[test]
fn deep_nesting_is_refused() {
    assert_eq!(codes(&format!("#define F(x) x\n{}1{}", "F(".repeat(200), ")".repeat(200))), ["PG0002"]);
    assert_eq!(codes(&format!("{}{}", "namespace N {".repeat(200), "}".repeat(200))), ["PG0002"]);
    assert_eq!(codes(&format!("float a{};", "[1]".repeat(200))), ["PG0002"]);
}

#[test]
fn the_deepest_nesting_that_is_allowed_is_translated() {
    for (open, close) in
        [("(x + x * ", ")"), ("sin(", ")"), ("(x > 1 && x < ", ")"), ("a[", "]"), ("(x ? x : (x, ", "))")]
    {
        let levels = 120 / close.len();
        let value = format!("{}x{}", open.repeat(levels), close.repeat(levels));
        let body = format!("{}x = {value};{}", "if (x) {".repeat(120), "}".repeat(120));
        let text = format!(
            "int a[2]; float4 P(float x : TEXCOORD) : COLOR {{ {body} return x; }} technique {{ pass {{ PixelShader = compile ps_3_0 P(); }} }}"
        );
        let compilation = crate::compile(&Project::single("Test.fx", text));
        assert_eq!(compilation.entry_points.len(), 1, "{open}");
    }
}

#[test]
fn one_name_has_a_limited_number_of_overloads() {
    let overloads = |count: usize| (1..=count).map(|n| format!("void f(float a[{n}]) {{}}")).collect::<String>();
    assert_eq!((codes(&overloads(256)), codes(&overloads(257))), (Vec::new(), ["PG0043".into()].into()));
}

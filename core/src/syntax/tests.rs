use alloc::{format, string::String, vec, vec::Vec};

use super::{Dialect::*, *};
use crate::source::{FileId, Span};

fn parse<T>(text: &str, dialect: Dialect, rule: impl FnOnce(&mut Parser) -> T) -> (T, Tree, Vec<String>) {
    let mut tree = Tree::default();
    let mut findings = Vec::new();
    let file = FileId::default();
    let is_type = |name: &str| name.starts_with("float") || matches!(name, "int" | "matrix" | "Texture2D");
    let end = Span::new(file, text.len()..text.len());
    let mut parser = Parser::new(Lexer::new(text, file, dialect), end, dialect, is_type, &mut tree, &mut findings);
    let parsed = rule(&mut parser);
    parser.finish();
    (parsed, tree, findings.iter().map(|finding| format!("{} {}", finding.code, &text[finding.span.range()])).collect())
}

/// The expression with a pair of brackets around each node.
fn shape(text: &str, dialect: Dialect) -> String {
    fn write(tree: &Tree, text: &str, id: ExprId) -> String {
        let show = |id: ExprId| write(tree, text, id);
        let inner: String = match &tree[id].kind {
            ExprKind::Binary { first, rest } => {
                let rest = rest.iter().map(|step| format!(" {} {}", step.operator.symbol(), show(step.operand)));
                show(*first) + &rest.collect::<String>()
            }
            ExprKind::Prefix { prefixes, operand } => {
                prefixes.iter().map(|prefix| &text[prefix.span.range()]).collect::<String>() + &show(*operand)
            }
            ExprKind::Conditional { arms, otherwise } => {
                arms.iter().map(|&(c, v)| format!("{} ? {} : ", show(c), show(v))).collect::<String>()
                    + &show(*otherwise)
            }
            ExprKind::Assign { targets, value } => {
                targets.iter().map(|target| show(target.target) + " = ").collect::<String>() + &show(*value)
            }
            _ => return text[tree[id].span.range()].into(),
        };
        format!("[{inner}]")
    }
    let (id, tree, findings) = parse(text, dialect, |parser| parser.expression());
    assert_eq!(findings, [""; 0]);
    write(&tree, text, id)
}

fn faults(body: &str, dialect: Dialect) -> Vec<String> {
    parse(&format!("{{ {body}\n}}"), dialect, |parser| parser.block()).2
}

#[test]
fn operators_follow_c_precedence_in_flat_chains() {
    assert_eq!(shape("a * b + c * d - e < f", Modern), "[a * b + [c * d] - e < f]");
    assert_eq!(shape("a = b = c ? d : e ? f : g", Modern), "[a = b = [c ? d : e ? f : g]]");
    assert_eq!(shape("c ? a = 1 : b = 2", Hlsl), "[c ? [a = 1] : [b = 2]]");
}

#[test]
fn a_cast_is_told_from_a_bracketed_name() {
    assert_eq!(shape("(float)-x", Modern), "[(float)-x]");
    assert_eq!(shape("(a)-x", Modern), "[(a) - x]");
    assert_eq!(shape("(S)0 + (matrix<float, 2, 2>)m", Hlsl), "[[(S)0] + [(matrix<float, 2, 2>)m]]");
}

#[test]
fn an_equals_sign_in_a_call_names_an_argument_only_in_dreamshader() {
    for (dialect, is_named) in [(Modern, true), (Hlsl, false)] {
        let (arguments, ..) = parse("(A = 1)", dialect, |parser| parser.arguments());
        assert_eq!(arguments[0].label.is_some(), is_named);
    }
}

#[test]
fn numbers_have_their_value_and_kind() {
    let value = |text, dialect| number_value(text, dialect).map(|number| (number.value, number.kind));
    assert_eq!(value("0x1Fu", Modern), Some((31.0, NumberKind::Uint)));
    assert_eq!((value("0b101u", Hlsl), value("0b101", Modern)), (Some((5.0, NumberKind::Uint)), None));
    assert_eq!(value("1.e-3", Modern), Some((0.001, NumberKind::Float)));
    assert_eq!(value("010", Modern), Some((10.0, NumberKind::Int)));
    assert_eq!(value("010", Hlsl), Some((8.0, NumberKind::Int)));
    for bad in ["0x", "1e", "1.2.3", "1abc", "1.0u", "1fu"] {
        assert_eq!(faults(&format!("x = {bad};"), Modern), [format!("DSH2105 {bad}")]);
    }
    assert_eq!(faults("x = 1.xxx + 0.5f.rr + 1..x + 0x1E+2;", Hlsl), [""; 0]);
}

#[test]
fn a_string_maps_each_byte_back_to_its_escape() {
    assert_eq!(string_value(r#""a\n\0雾\"""#), "a\n雾\"");
    assert_eq!(string_offsets(r#""a\nb""#), [1, 2, 4, 5]);
    assert_eq!(string_value(r"'a\n'"), r"a\n");
}

#[test]
fn one_mistake_gives_one_finding_and_the_next_statement_is_read() {
    for (body, first) in [
        ("a = 1\n", "DSH2154 1"),
        ("a = ;", "DSH2151 ;"),
        ("a = f(1, 2;", "DSH2152 ;"),
        ("a = b $ c;", "DSH2101 $"),
        ("a = 1；\n;", "DSH2101 ；"),
        ("a = \"open;\n", "DSH2103 \"open;"),
        ("a = {1, 2};", "DSH2162 {"),
        ("float2 a = {1 2};", "DSH2155 2"),
        ("If (a) { b = 1; } else { b = 2; }", "DSH2154 {"),
        ("if a > 1 { b = 1; }", "DSH2157 a"),
        ("for (int i = 0, i < 2; ++i) { b = 1; }", "DSH2154 <"),
        ("switch (a) { case 1: break; }", "DSH2160 switch"),
        ("[unroll] for (;;) { b = 1; }", "DSH2151 ["),
        ("float in = 1;", "DSH2163 in"),
        ("a = f(A = 1, 2);", "DSH2158 2"),
    ] {
        let mut found = faults(&format!("{body}\n z = y.;"), Modern);
        found.retain(|fault| fault != first);
        assert_eq!(found, ["DSH2161 ;"], "{body}");
        assert!(faults(body, Modern).contains(&first.into()), "{body}");
    }
}

#[test]
fn hlsl_bodies_hold_structs_switches_and_attributes() {
    let body = "struct W { float f(float x, out float y) { y = x; return x; } }; W w; typedef int I; \
                [unroll(2)] for (int i = 0, j = 1; i < 2; ++i, --j) switch (i) { case 0: default: break; } \
                const float sample = (I)-1; Texture2D<float4> t; do i++; while (i < 3);";
    assert_eq!(faults(body, Hlsl), [""; 0]);
}

#[test]
fn hlsl_globals_keep_their_semantic_and_states() {
    let text =
        "sampler s : TEX : register(s0) < string n = \"a;>\"; > = sampler_state { Texture = <t>; Filter = Point };";
    let (Item::Declaration(declaration), _, findings) = parse(text, Hlsl, |parser| parser.item()) else { panic!() };
    let declarator = &declaration.declarators[0];
    let states: Vec<_> = declarator.states.iter().map(|state| (&*state.name.text, &*state.value.text)).collect();
    assert_eq!((findings, states), (vec![], vec![("Texture", "t"), ("Filter", "Point")]));
    assert_eq!(declarator.semantics.iter().map(|semantic| &*semantic.text).collect::<Vec<_>>(), ["TEX"]);
}

#[test]
fn chains_are_not_nesting() {
    for body in [
        format!("x = {}1;", "a + ".repeat(20_000)),
        format!("x = {}1;", "- ".repeat(20_000)),
        format!("x = a{};", ".x".repeat(20_000)),
        format!("x = {}0;", "c ? 1 : ".repeat(2_000)),
        format!("{}x = 0;", "if (c) { x = 1; } else ".repeat(2_000)),
    ] {
        assert_eq!(faults(&body, Modern), [""; 0]);
    }
}

#[test]
fn nesting_stops_at_the_limit_with_one_finding() {
    let brackets = |depth: usize| faults(&format!("x = {}1{};", "(".repeat(depth), ")".repeat(depth)), Modern);
    assert_eq!(brackets(128), [""; 0]);
    assert_eq!(brackets(129), ["PG0002 ("]);
    assert_eq!(faults(&"if (c) ".repeat(100_000), Hlsl), ["PG0002 if"]);
    assert_eq!(faults(&"struct { ".repeat(100_000), Hlsl).len(), 1);
}

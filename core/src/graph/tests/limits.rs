//! What generators write must lower, and what explodes must be refused. These skip the preview, which has its own.

use super::*;
use crate::{graph::lower, lang, source::Sources};

/// The number of nodes, or the codes of the errors.
fn lowered(text: &str) -> Result<usize, Vec<String>> {
    let project = source(text);
    let (mut sources, mut findings) = (Sources::new(&project), Vec::new());
    let file = sources.load("Test.dss").unwrap();
    let parsed = lang::parse(&mut sources, file, &project.defines, &mut findings);
    let bound = lang::bind::bind(&mut sources, &parsed, &project.defines, &mut findings);
    let graphs = lower(&sources, &bound, &mut findings).graphs;
    let errors: Vec<_> = findings.iter().filter(|it| it.is_error()).map(|it| format!("{}", it.code)).collect();
    if errors.is_empty() { Ok(graphs.iter().map(|graph| graph.nodes.len()).sum()) } else { Err(errors) }
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

fn function(body: String) -> String {
    format!("export float F() {{ {body} }}")
}

fn refused(code: &str) -> Result<usize, Vec<String>> {
    Err([code.into()].into())
}

#[test]
fn long_chains_take_no_stack() {
    assert_eq!(lowered(&function(format!("return a{};", " + b".repeat(20_000)))), Ok(20_003));
    assert_eq!(lowered(&function(format!("float x = a; {} return x;", "x = sin(x);".repeat(20_000)))), Ok(20_002));
    let arms = each(2000, |k| format!("if (a < {k}) x = {k}; else "));
    assert_eq!(lowered(&function(format!("float x; {arms} x = b; return x;"))), Ok(4003));
    let returns = each(2000, |k| format!("if (a < {k}) return {k}; else "));
    assert_eq!(lowered(&function(format!("{returns} return b;"))), Ok(4003));
}

#[test]
fn a_branch_costs_what_it_writes() {
    let locals = each(10_000, |k| format!("float x{k} = a; if (on) x{k} = b;"));
    assert_eq!(lowered(&function(format!("{locals} return x0;"))), Ok(6));
    let fields = each(10_000, |k| format!("float f{k};"));
    let writes = each(10_000, |k| format!("s.f{k} = a; if (on) s.f{k} = b;"));
    assert_eq!(
        lowered(&format!("struct Wide {{ {fields} }}; {}", function(format!("Wide s; {writes} return s.f9999;")))),
        Ok(6)
    );
}

#[test]
fn thousands_of_functions_and_parameters_are_admitted() {
    assert_eq!(lowered(&each(5000, |k| format!("export float F{k}(float x) {{ return x + {k}; }}"))), Ok(20_000));
    let uniforms = each(5000, |k| format!("uniform float U{k};"));
    assert_eq!(
        lowered(&format!("{uniforms} {}", function(format!("return a{};", each(5000, |k| format!("+U{k}")))))),
        Ok(10_002)
    );
}

#[test]
fn what_explodes_is_refused() {
    let loops = each(5, |k| format!("for (int i{k} = 0; i{k} < 64; i{k}++) "));
    assert_eq!(lowered(&function(format!("{loops} {{}} return a;"))), refused("PG0030"));
    let helpers = each(30, |k| format!("float H{}(float x) {{ return H{k}(H{k}(x)); }}", k + 1));
    let doubling =
        format!("float H0(float x) {{ return sin(cos(x)); }} {helpers} {}", function("return H30(a);".into()));
    assert_eq!(lowered(&doubling), refused("PG0031"));
}

#[test]
fn huge_structs_are_refused_only_when_a_branch_compares_them() {
    let structs =
        each(12, |k| format!("struct Level{} {{ {} }};", k + 1, each(10, |field| format!("Level{k} f{field};"))));
    let build = |name: &str, leaf: &str| {
        let level =
            |k| format!("Level{0} {name}{0} = Level{0}({1});", k + 1, alloc::vec![format!("{name}{k}"); 10].join(","));
        format!("Level0 {name}0 = Level0({leaf}); {}", each(12, level))
    };
    let program = |choice: &str| {
        let body =
            format!("{} {} Level12 s = {choice}; return s{}.x;", build("x", "a"), build("y", "b"), ".f3".repeat(12));
        lowered(&format!("struct Level0 {{ float x; }}; {structs} {}", function(body)))
    };
    assert_eq!(program("x12"), Ok(2));
    assert_eq!(program("on ? x12 : y12"), refused("PG0030"));
}

#[test]
fn depth_that_inlining_multiplies_is_refused_before_the_stack_ends() {
    let wrappers = [("abs(", ")"), ("(on ? ", " : b)"), ("UE.Abs(Input = ", ")"), ("Id(", ")")];
    let mut bodies = wrappers.map(|(open, close)| format!("return {}@{};", open.repeat(40), close.repeat(40))).to_vec();
    bodies.push(format!("{} return @; return b;", "if (on) ".repeat(40)));
    for body in bodies {
        let helpers = each(30, |k| format!("float H{}() {{ {} }}", k + 1, body.replace('@', &format!("H{k}()"))));
        let text = format!(
            "float Id(float x) {{ return x; }} float H0() {{ return a; }} {helpers} {}",
            function("return H30();".into())
        );
        assert_eq!(lowered(&text), refused("PG0032"), "{body}");
    }
}

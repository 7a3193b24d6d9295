//! Each kind of nesting, at the limit and one level past it.

use dreamshader::limits::MAX_NESTING;

use super::*;

fn nest(levels: usize, open: &str, inner: &str, close: &str) -> String {
    [open.repeat(levels), inner.into(), close.repeat(levels)].concat()
}

#[track_caller]
fn holds_exactly(hosts: &[Host], project: impl Fn(Host, usize) -> Project) {
    for &host in hosts {
        admitted(host, &project(host, MAX_NESTING));
        refused(host, &project(host, MAX_NESTING + 1), "PG0002");
    }
}

#[test]
fn brackets() {
    for open in ["(", "sin(b + "] {
        holds_exactly(&HOSTS, |host, levels| host.project("", &format!("x = {};", nest(levels, open, "a", ")"))));
    }
    holds_exactly(&HLSL_HOSTS, |host, levels| {
        host.project("", &format!("int next[2] = {{ 1, 0 }}; x = {};", nest(levels, "next[", "0", "]")))
    });
}

/// The body of the function is the first level.
#[test]
fn blocks() {
    holds_exactly(&HOSTS, |host, levels| host.project("", &nest(levels - 1, "if (a < b) { ", "x = b;", " }")));
    holds_exactly(&[Graph2, Custom2, Effect], |host, levels| host.project("", &nest(levels - 1, "{", "x = b;", "}")));
    holds_exactly(&[Graph2, Custom2, Effect], |host, levels| {
        host.project(
            "",
            &(each(levels - 1, |level| format!("for (int i{level} = 0; i{level} < 1; i{level}++) {{ "))
                + "x = b;"
                + &"}".repeat(levels - 1)),
        )
    });
}

#[test]
fn brackets_inside_blocks_have_the_whole_limit() {
    let statement = format!("x = {};", nest(MAX_NESTING, "sin(", "a", ")"));
    for host in HOSTS {
        host.admits("", &nest(MAX_NESTING - 1, "if (a < b) { ", &statement, " }"));
    }
}

/// Checking this by recursion would overflow the stack of a browser's worker.
#[test]
fn operators_of_every_precedence_inside_each_bracket() {
    let statement = format!("x = {};", nest(MAX_NESTING, "a < b ? a : a < b || a < b && a == a + a * -sin(", "b", ")"));
    Graph2.refuses("", &statement, "PG0032");
    for host in HLSL_HOSTS {
        host.refuses("", &statement, "PG0044");
    }
}

#[test]
fn includes() {
    holds_exactly(&[Graph1x, Graph2, Effect], |host, levels| {
        let header =
            |level| (host.header(level).0, if level < levels { host.header(level + 1).1 } else { String::new() });
        with_files(host.project(&host.header(1).1, ""), (1..=levels).map(header))
    });
}

#[test]
fn structs() {
    holds_exactly(&[Graph2, Effect], |host, levels| {
        let outer = each(levels - 1, |level| format!("struct S{} {{ S{} inner; }};\n", level + 2, level + 1));
        let place = format!("s{}.v", ".inner".repeat(levels - 1));
        host.project(&format!("struct S1 {{ float v; }};\n{outer}"), &format!("S{levels} s; {place} = b; x = {place};"))
    });
}

#[test]
fn namespaces_and_macro_arguments() {
    holds_exactly(&[Effect], |host, levels| host.project(&nest(levels, "namespace N { ", "float c;", " }"), ""));
    holds_exactly(&HLSL_HOSTS, |host, levels| {
        host.project("", &format!("#define SAME(v) v\nx = {};", nest(levels, "SAME(", "b", ")")))
    });
}

#[test]
fn a_flood_of_opening_brackets() {
    for host in HOSTS {
        host.refuses("", &format!("x = {};", nest(50_000, "(", "a", ")")), "PG0002");
    }
}

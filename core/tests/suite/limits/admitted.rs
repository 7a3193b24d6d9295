//! What generators write, and the budgets have to admit.

use dreamshader::limits::{MAX_PROJECT_BYTES, MAX_PROJECT_FILES};

use super::*;

fn fragment(compilation: &Compilation) -> &str {
    &compilation.programs[0].fragment
}

#[test]
fn twenty_thousand_statements_each_of_which_needs_the_one_before() {
    for host in HOSTS {
        let compilation = host.previews("", &"x = atan(x);\n".repeat(20_000));
        assert_eq!(fragment(&compilation).matches("atan(").count(), 20_000, "{host:?}");
        if let Graph1x | Graph2 = host {
            assert!(compilation.graphs[0].nodes.len() > 20_000);
        }
    }
}

#[test]
fn a_sum_of_twenty_thousand_terms_on_one_line() {
    for host in HOSTS {
        let compilation = host.previews("", &format!("x = a{};", " + b".repeat(19_999)));
        assert!(fragment(&compilation).matches(" + ").count() >= 19_999, "{host:?}");
    }
}

#[test]
fn two_thousand_else_if_arms() {
    let arms = each(2000, |arm| format!("if (a < {arm}.5) {{ x = {arm}.25; }} else "));
    for host in HOSTS {
        let compilation = host.previews("", &format!("{arms}{{ x = b; }}"));
        assert!(fragment(&compilation).contains("1999.25"), "{host:?}");
    }
}

#[test]
fn chains_are_not_nesting() {
    let swizzles = format!("x = float2(a, b){}.x;", ".yx".repeat(5000));
    let signs = format!("x = {}b;", "- ".repeat(5000));
    let choices = format!("x = {}b;", each(5000, |arm| format!("a < {arm}.5 ? {arm}.25 : ")));
    for host in HOSTS {
        host.admits("", &swizzles);
        host.admits("", &signs);
    }
    for host in [Graph2, Custom2, Effect] {
        host.admits("", &choices);
        host.admits("", &format!("#if 0\n{}#else\nx = b;\n#endif", "#elif 0\n".repeat(5000)));
    }
    let builder = "struct Sum { float v; Sum More() { Sum next; next.v = v + 1; return next; } };";
    Effect.admits(builder, &format!("Sum s = (Sum)0; x = s{}.v;", ".More()".repeat(5000)));
}

#[test]
fn five_thousand_functions() {
    let calls = each(5000, |index| format!("x = F{index}(x);\n"));
    for host in [Graph1x, Graph2, Custom2, Effect] {
        let functions =
            each(5000, |index| host.function(&format!("F{index}(in float x)"), &format!("return x + {index}.25;")));
        assert!(fragment(&host.previews(&functions, &calls)).contains("4999.25"), "{host:?}");
    }
}

#[test]
fn five_thousand_parameters_of_a_material_or_an_effect() {
    let uses = each(5000, |index| format!("x = x + P{index};\n"));
    let uniforms = each(5000, |index| format!("uniform float P{index} = 1.0;\n"));
    let mut legacy = Graph1x.project("", &uses);
    let properties = format!("Properties {{ {}", uniforms.replace("uniform ", ""));
    legacy.files[0].text = legacy.files[0].text.replace("Properties {", &properties);
    for compilation in [admitted(Graph1x, &legacy), Graph2.admits(&uniforms, &uses)] {
        assert_eq!(compilation.preview.unwrap().controls.len(), 5001);
    }
    Effect.admits(&uniforms, &uses);
}

#[test]
fn five_thousand_parameters_of_a_function() {
    let signature = format!("Wide({})", list(5000, ", ", |index| format!("in float p{index}")));
    let body = format!("return {};", list(5000, " + ", |index| format!("p{index}")));
    let call = format!("x = Wide({});", list(5000, ", ", |_| "a".into()));
    for host in [Graph1x, Graph2, Custom2, Effect] {
        host.admits(&host.function(&signature, &body), &call);
    }
}

#[test]
fn ten_thousand_struct_members() {
    let wide = format!("struct Wide {{ {} }};", each(10_000, |index| format!("float m{index};\n")));
    let uses = format!("Wide w; {} x = w.m9999;", each(10_000, |index| format!("w.m{index} = b;\n")));
    Graph2.previews(&wide, &uses);
    Effect.admits(&wide, &uses);
    Custom2.admits("", &format!("{wide} {uses}"));
}

#[test]
fn a_closure_of_two_thousand_functions() {
    for host in HLSL_HOSTS {
        let link =
            |index: usize| host.function(&format!("F{}(in float x)", index + 1), &format!("return F{index}(x);"));
        let chain = host.function("F0(in float x)", "return x;") + &each(1999, link);
        let compilation = host.admits(&chain, "x = F1999(x);");
        if host != Effect {
            let node = compilation.nodes.iter().find(|node| node.function == "Node").unwrap();
            assert_eq!(node.code.matches("float DreamShaderFn_").count(), 2000, "{host:?}");
        }
    }
}

#[test]
fn a_project_at_both_limits_and_no_more() {
    for host in [Graph1x, Graph2, Effect] {
        let headers = 1..MAX_PROJECT_FILES;
        let imports: String = headers.clone().map(|index| host.header(index).1).collect();
        let header = |index| (host.header(index).0, host.function(&format!("F{index}(in float x)"), "return x;"));
        let mut project = with_files(host.project(&imports, "x = F999(x);"), headers.map(header));
        assert_eq!(admitted(host, &project).files.len(), MAX_PROJECT_FILES);
        project.files.push(ProjectFile::new("OneMore.dsh", ""));
        refused(host, &project, "PG0001");
    }
    let mut project = Effect.project("", "");
    let room = MAX_PROJECT_BYTES - project.files[0].text.len();
    project.files[0].text += &"/".repeat(room);
    admitted(Effect, &project);
    project.files[0].text.push('/');
    refused(Effect, &project, "PG0001");
}

#[test]
fn a_table_of_ten_thousand_numbers() {
    let table = format!("const float table[] = {{ {} }};", list(10_000, ", ", |index| format!("{index}.25")));
    for host in HLSL_HOSTS {
        assert!(fragment(&host.previews("", &format!("{table} x = table[(int)a];"))).contains("9999.25"), "{host:?}");
    }
}

#[test]
fn what_is_too_much_for_webgl_gets_a_warning_and_no_preview() {
    for host in HLSL_HOSTS {
        let compilation = host.admits("", "float big[60000]; big[(int)a] = b; x = big[(int)b];");
        assert!(is_too_much_for_webgl(&compilation) && compilation.preview.unwrap().program.is_none(), "{host:?}");
    }
}

#[test]
fn ten_thousand_nodes_of_one_long_function() {
    let comment = format!("/* {} */", "long ".repeat(100_000));
    for local in ["", "static float first = v;"] {
        let function = Custom2.function("Long(float v)", &format!("{comment} {local} return v * 2;"));
        let compilation = Graph2.admits(&function, &"x = Long(x);\n".repeat(10_000));
        assert!(compilation.standalone_hlsl.unwrap().len() < 12 << 20);
    }
}

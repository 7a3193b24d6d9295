//! Small sources that stand for huge ones: each is refused, or finished without being spelled out.

use super::*;

#[test]
fn doubling_macros() {
    let macros = each(40, |level| format!("#define M{} M{level} + M{level}\n", level + 1));
    for host in HLSL_HOSTS {
        host.refuses("", &format!("#define M0 b\n{macros}x = M40;"), "PG0040");
    }
}

#[test]
fn doubling_includes() {
    let headers = |host: Host| {
        let text = move |level| {
            if level < 40 { host.header(level + 1).1.repeat(2) + &" ".repeat(4000) } else { String::new() }
        };
        with_files(host.project(&host.header(0).1, ""), (0..=40).map(|level| (host.header(level).0, text(level))))
    };
    refused(Effect, &headers(Effect), "PG0041");
    admitted(Graph1x, &headers(Graph1x));
    admitted(Graph2, &headers(Graph2));
}

fn doubling_helpers(host: Host) -> String {
    let twice =
        |level: usize| host.function(&format!("H{}(in float x)", level + 1), &format!("return H{level}(H{level}(x));"));
    host.function("H0(in float x)", "return sin(x);") + &each(30, twice)
}

#[test]
fn doubling_helpers_that_are_inlined() {
    Graph2.refuses(&doubling_helpers(Graph2), "x = H30(a);", "PG0030");
}

#[test]
fn doubling_helpers_in_hlsl_compile_and_are_kept_from_the_driver() {
    for host in HLSL_HOSTS {
        let compilation = host.admits(&doubling_helpers(host), "x = H30(a);");
        assert!(compilation.preview.unwrap().program.is_none(), "{host:?}");
    }
}

#[test]
fn nested_loops_of_64_trips() {
    let loops = each(5, |level| format!("for (int i{level} = 0; i{level} < 64; i{level}++) "));
    Graph2.refuses("", &format!("{loops}{{}}"), "PG0030");
    Graph2.refuses("", &format!("{loops}{{ x = sin(x); }}"), "PG0030");
    for host in HLSL_HOSTS {
        host.previews("", &format!("{}{{ x = sin(x); }}", loops.replace("for", "[unroll] for")));
    }
}

#[test]
fn structs_ten_wide_and_twelve_deep() {
    let fields = |level| each(10, |index| format!("S{level} m{index}; "));
    let structs = "struct S0 { float v; };".to_owned()
        + &each(12, |level| format!("struct S{} {{ {} }};\n", level + 1, fields(level)));
    let leaf = format!("s{}.v", ".m3".repeat(12));
    let uses = format!("S12 s; {leaf} = a; if (a < b) {{ {leaf} = b; }} x = {leaf};");
    Graph2.previews(&structs, &uses);
    Custom2.admits("", &format!("{structs} {uses}"));
    Effect.admits(&structs, &uses);
    let mut varyings = Effect.project(&structs, "");
    varyings.files[0].text = varyings.files[0].text.replace("PS() :", "PS(S12 s : TEXCOORD0) :");
    refused(Effect, &varyings, "PG0050");
}

#[test]
fn thousands_of_errors_on_one_line_are_each_in_their_place() {
    let mistakes = each(5000, |index| format!("/* 雾 */ x = missing{index}; "));
    for host in HOSTS {
        let project = host.project("", &mistakes);
        let diagnostics = compile(&project).diagnostics;
        let last =
            diagnostics.iter().find(|found| found.message.contains("missing4999")).expect("the last is reported");
        let line = project.files[0].text.lines().nth(last.line as usize - 1).unwrap();
        assert!(line.chars().skip(last.column as usize - 1).collect::<String>().starts_with("missing4999"), "{host:?}");
    }
}

fn has(compilation: &Compilation, code: &str) -> bool {
    compilation.diagnostics.iter().any(|found| found.code == code)
}

#[test]
fn a_flood_of_mistakes_is_cut_short() {
    for (host, mistake) in [(Graph2, "@ "), (Graph1x, "x = ;"), (Graph2, "qN;"), (Effect, "qN;")] {
        let flood = each(51_000, |index| mistake.replace('N', &index.to_string()));
        let diagnostics = compile(&host.project("", &flood)).diagnostics;
        assert_eq!(diagnostics[0].code, "PG0006", "{host:?}: {mistake}");
        assert!((40_000..=50_001).contains(&diagnostics.len()), "{host:?}: {}", diagnostics.len());
    }
}

#[test]
fn millions_of_tokens() {
    Graph2.refuses("", &";".repeat(2_000_000), "PG0040");
}

#[test]
fn long_names_paths_and_messages() {
    let declare = |length| format!("float {0} = a; x = {0};", "n".repeat(length));
    for host in HOSTS {
        host.previews("", &declare(4096));
        host.refuses("", &declare(4097), "PG0007");
    }
    let message = &compile(&Graph2.project("", &format!("{};", "n".repeat(4000)))).diagnostics[0].message;
    assert!(message.len() < 500 && message.contains("n…n"), "{message}");
    refused(Graph2, &Project::single("d/".repeat(512) + "Main.dss", ""), "PG0003");
}

#[test]
fn text_that_every_node_or_asset_would_copy() {
    let text = "t".repeat(100_000);
    let helper =
        format!("float Noted(float v) {{ return UE.Expression(Class = \"Sine\", Input = v, Desc = \"{text}\"); }}");
    Graph2.refuses(&helper, &"x = Noted(x);".repeat(1000), "PG0033");
    Custom2.refuses("", &"\n".repeat(2_000_000), "PG0033");
    let assets = each(1000, |index| format!("export float F{index}() {{ return u; }}\n"));
    refused(Graph2, &Project::single("Main.dss", format!("/// @desc {text}\nuniform float u;\n{assets}")), "PG0030");
}

/// Each of these is within the budgets of one run of its stage, and asks for hundreds of runs.
mod many_runs {
    use super::*;

    /// Counts as a sixteenth of the work that one compile may do.
    fn padding() -> String {
        format!("// {}\n", "-".repeat(4 << 20))
    }

    #[test]
    fn nodes() {
        let body = "struct Big { float4 v[60000]; }; Big big = (Big)x; float4 all[60000] = { big }; return x;";
        let nodes = each(500, |index| Custom2.function(&format!("F{index}(float x)"), body));
        assert!(has(&Graph2.admits(&nodes, ""), "PG0060"));
    }

    #[test]
    fn called_functions() {
        let prototypes = each(500, |index| format!("/// @asset /Game/F{index}\nextern float F{index}(float x);\n"));
        let callee = |index| {
            (format!("F{index}.dss"), format!("#include \"Big.dsh\"\nexport float F{index}(float x) {{ return x; }}"))
        };
        let project = Graph2.project(&prototypes, &each(500, |index| format!("x = F{index}(x);")));
        let compilation = compile(&with_files(project, (0..500).map(callee).chain([("Big.dsh".into(), padding())])));
        assert!(!compilation.has_errors() && has(&compilation, "PG0250"), "{:?}", compilation.diagnostics.first());
    }

    #[test]
    fn possible_parents() {
        let other = |index| (format!("Other{index}.dss"), "#include \"Big.dsh\"\n// M_Base".to_owned());
        let project = Project::single("Main.dsi", "#pragma instance(Parent = \"M_Base\")");
        refused(Graph2, &with_files(project, (0..500).map(other).chain([("Big.dsh".into(), padding())])), "PG0021");
    }
}

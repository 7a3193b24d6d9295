use alloc::{format, string::String, vec::Vec};

use super::{bind_files, legacy_source, modern, modern_source};
use crate::{Project, diagnostic::Repair, lang, source::Sources};

#[test]
fn long_chains_do_not_recurse() {
    let chains = [
        format!("m.Opacity = s{};", " + s".repeat(20_000)),
        format!("m.Opacity = {}s;", "- ".repeat(20_000)),
        format!("m.Opacity = s{};", ".x".repeat(20_000)),
        format!("float a; {}s;", "a = ".repeat(20_000)),
        format!("m.Opacity = {}s;", "s > 1 ? s : ".repeat(2_000)),
        format!("if (s > 0) {{}}{}", " else if (s > 1) {}".repeat(2_000)),
        format!("Substrate a = Substrate.Slab(); m.FrontMaterial = a{};", " + a".repeat(20_000)),
    ];
    chains.iter().for_each(|body| modern("", body, &[]));
}

#[test]
fn the_deepest_nesting_fits_the_stack() {
    let nested = |open: &str, close: &str| format!("m.Opacity = {}s{};", open.repeat(120), close.repeat(120));
    let top = "float F(float x) { return x; }";
    modern(top, &nested("true || true && s == s < s + s * -F(", ")"), &[]);
    modern(top, &nested("s + s * UE.Sine(Input = ", ").x"), &[]);
}

#[test]
fn nested_mistakes_are_bound_once_each() {
    let graph = format!("Color = {}s{};", "UE.StaticSwitchParameter(Name = A, True = ".repeat(60), ")".repeat(60));
    assert_eq!(bind_files(&[("M.dsm", &legacy_source("", "", &graph))]).findings.len(), 60);
}

#[test]
fn calls_with_too_many_parameters_in_all_are_refused_once() {
    let parameters: Vec<_> = (0..2_000).map(|index| format!("float x{index} = 0")).collect();
    let top = format!("void F({}) {{}}", parameters.join(", "));
    assert_eq!(bind_files(&[("M.dss", &modern_source(&top, &"F();".repeat(600)))]).shown, ["PG0020 F()"]);
}

#[test]
fn every_prefix_and_every_gap_of_a_source_can_be_indexed() {
    let modern = modern_source(
        "struct S { float a[2]; };\n/// @custom\n/// @param x y\nfloat F(float x = 1) { return UE.Time().x; }",
        "Substrate b = Substrate.Slab(); b.F0 = T.Sample(p).rgb; for (int i = 0; i < 2; i++) m.Opacity += F(x = v[1]) > 0 ? 1 : (int)s;",
    );
    let legacy = legacy_source(
        "Function G(in float x, out float y) { y = x; }\nShaderLayer(Name = \"L\") { Inputs { MaterialAttributes A; } Outputs { MaterialAttributes B; } }",
        "StaticSwitchParameter On = true; UE.TexCoord(Index = 0) UV;",
        "G(s, y); Color = On(UE.Expression(Class = \"Custom\", OutputType = float3, Output = \"a\"), G(s).y);",
    );
    for (path, text) in [("M.dss", modern), ("M.dsm", legacy)] {
        let cuts =
            (0..text.len()).flat_map(|at| [String::from(&text[..at]), format!("{}{}", &text[..at], &text[at + 1..])]);
        for cut in cuts {
            let project = Project::single(path, &cut);
            let mut sources = Sources::new(&project);
            let entry = sources.load(path).unwrap();
            let ast = lang::parse(&mut sources, entry, &project.defines, &mut Vec::new());
            for reference in lang::bind::index(&sources, &ast).references {
                assert!(cut.get(reference.span.range()).is_some(), "{reference:?} in {cut}");
            }
        }
    }
}

#[test]
fn fixes_do_not_copy_a_long_expression_for_each_of_its_links() {
    let nested = |open: &str, close: &str| {
        format!("m.Opacity = {}{}1.0{};", open.repeat(100), "1.0 + ".repeat(5_000), close.repeat(100))
    };
    for (body, count) in [
        (format!("int a = 1; {}2;", "a /= ".repeat(4_000)), 4_000),
        (nested("tan(", ")"), 100),
        (nested("mod(", ", s)"), 100),
        (nested("clamp(0, 1, s + ", ")"), 100),
        (nested("smoothstep(1, 1, ", ")"), 100),
    ] {
        let findings = bind_files(&[("M.dss", &modern_source("", &body))]).findings;
        let written = |repair: &Repair| match repair {
            Repair::Replace { edits, .. } => edits.iter().map(|(_, text)| text.len()).sum(),
            _ => 0,
        };
        assert_eq!(findings.len(), count);
        assert!(findings.iter().flat_map(|finding| &finding.fixes).map(written).sum::<usize>() < 200_000);
    }
}

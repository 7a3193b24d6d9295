use super::{Folder, GLOW, UNKNOWN_NAME};

fn fence(info: &str, text: &str) -> String {
    format!("```{info}\n{text}```\n")
}

fn prefixed(prefix: &str, text: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

#[test]
fn an_error_is_reported_at_the_documents_line_and_column() {
    let block = fence("c title=\"It's a test\" dreamshader=\"My File.dss\"", UNKNOWN_NAME);
    for (name, text, place) in [
        ("a.md", format!("---\ntitle: 雾\n---\n\n{block}"), "a.md:7:12"),
        ("b.MD", format!("\u{feff}# Title\n{block}").replace('\n', "\r\n"), "b.MD:4:12"),
        ("c.md", format!("> - Item\n>\n{}", prefixed(">   ", &block)), "c.md:5:16"),
        (
            "d.mdx",
            format!("import {{ Tab }} from 'ui';\n\n<Tab id={{1}}>\n{}</Tab>\n", prefixed("      ", &block)),
            "d.mdx:6:18",
        ),
    ] {
        Folder::with(&[(name, &text)]).run("check .").expect(1, &["DSH4200", place, "1 example: 1 error"]);
    }
}

#[test]
fn blocks_that_are_unmarked_or_only_quoted_are_left_alone() {
    let marked = fence("c dreamshader=A.dss", UNKNOWN_NAME);
    let unmarked = ["c", "dreamshader", "c title=\"a dreamshader b\""].map(|info| fence(info, UNKNOWN_NAME)).concat();
    let text = format!("{unmarked}````md\n{marked}````\n\n{}\n<!--\n{marked}-->\n", prefixed("    ", &marked));
    Folder::with(&[("a.md", &text)]).run("check a.md").expect(0, &["0 examples"]);
}

#[test]
fn an_expected_code_must_be_raised_and_excuses_no_other() {
    let check = |info, text| Folder::with(&[("a.md", &fence(info, text))]).run("check a.md");
    check("c dreamshader=A.dss expect=dsh4200", UNKNOWN_NAME).expect(0, &["1 example: 0 errors"]);
    check("c dreamshader=A.dss expect=DSH4200", GLOW).expect(1, &["must raise DSH4200", "a.md:1:1"]);
    check("c dreamshader=A.dss expect=PG0004", UNKNOWN_NAME).expect(1, &["must raise PG0004", "error[DSH4200]"]);
}

#[test]
fn a_faulty_mark_is_an_error() {
    for (info, cause) in [
        ("c dreamshader", "no file name"),
        ("c dreamshader=A.txt", "no file name"),
        ("c dreamshader=A.dss expect=DSH42", "no code `DSH42`"),
        ("c dreamshader=A.dss define=1", "not a name"),
    ] {
        Folder::with(&[("a.md", &fence(info, GLOW))]).run("check a.md").expect(1, &[cause, "a.md:1:1"]);
    }
}

#[test]
fn an_example_imports_the_nearest_earlier_block_then_a_later_one_then_a_file() {
    let includes = "#include \"A.fxh\"\n#include \"B.fxh\"\n#include \"C.fxh\"\nstatic float Sum = A + B + C + D;\n";
    let text = [
        fence("c dreamshader=A.fxh", "#error too early\n"),
        fence("c dreamshader=A.fxh", "#define A 1\n"),
        fence("c dreamshader=Main.fx define=D=4", includes),
        fence("c dreamshader=A.fxh", "#error too late\n"),
        fence("c dreamshader=B.fxh", "#define B 2\n"),
    ];
    let folder = Folder::with(&[("docs/a.md", &text.concat()), ("docs/C.fxh", "#define C 3\n")]);
    folder.run("check docs/a.md").expect(0, &["5 examples: 0 errors"]);
    folder.write("docs/C.fxh", b"\n#error on disk\n");
    folder.run("check docs/a.md").expect(1, &["docs/C.fxh:2:"]);
}

#[test]
fn the_lines_marked_before_and_after_stand_around_each_fragment_and_no_whole_file() {
    let before = fence("c dreamshader=before", "float Halve(float x) { return x / 2; }\nfloat start = 0.8;\n");
    let after = fence("c dreamshader=after", "m.Roughness = Halve(level);\n");
    let fragment = fence("c dreamshader=A.dss", "float level = Halve(start);\n");
    let check = |blocks: &[&str]| Folder::with(&[("a.md", &blocks.concat())]).run("check a.md");
    check(&[&fragment]).expect(0, &["PG0401", "a.md:2:15"]);
    check(&[&after, &fragment, &fragment, &before]).expect(0, &["2 examples: 0 errors"]);

    let twice = fence("c dreamshader=after", "float level = 1;\n");
    check(&[&fragment, &before, &twice]).expect(1, &["`level`", "a.md:2:", "1 example: 1 error"]);

    let whole = fence("c dreamshader=B.dss", "export float F(float x) { return Halve(x); }\n");
    check(&[&whole, &before]).expect(1, &["DSH4208", "a.md:2:34", "1 example: 1 error"]);
}

//! What comes in by another way than a compile of a whole source.

use dreamshader::{Surround, Words, convert, limits::MAX_PROJECT_BYTES};

use super::*;

fn why_not_pasted(text: &str) -> String {
    convert::import(text, None, &Words::english()).map(|imported| imported.path).unwrap_err()
}

fn node(class: &str, properties: &str) -> String {
    format!("Begin Object Class=MaterialGraphNode\nBegin Object Class={class}\n{properties}\nEnd Object\nEnd Object\n")
}

#[test]
fn a_paste_of_too_many_bytes_lines_or_nodes() {
    let time = node("MaterialExpressionTime", "");
    assert!(why_not_pasted(&(" ".repeat(convert::MAX_CLIPBOARD_BYTES) + &time)).contains("64 MiB"));
    assert!(why_not_pasted(&time.repeat(20_001)).contains("20000 nodes"));
    for line_end in ["\n", "\r"] {
        assert!(why_not_pasted(&format!("Begin Object{line_end}").repeat(2_000_001)).contains("2000000 lines"));
    }
}

#[test]
fn a_paste_whose_source_no_project_could_hold() {
    let code = format!("Code=\"return 1; // {}\"", "-".repeat(MAX_PROJECT_BYTES));
    assert!(why_not_pasted(&node("MaterialExpressionCustom", &code)).contains("8 MiB"));
}

#[test]
fn a_paste_with_a_note_of_many_words() {
    let note = format!("Desc=\"{}Base Color\"", "word ".repeat(200_000));
    let text = node("MaterialExpressionTime", &note) + &node("MaterialExpressionPixelDepth", "");
    assert!(convert::import(&text, None, &Words::english()).unwrap().text.contains("out float BaseColor"));
}

#[test]
fn a_copy_of_too_many_nodes() {
    let project = Graph2.project("", &"x = atan(x);\n".repeat(20_001));
    let copy = convert::export(&project, &Default::default(), &Words::english());
    assert!(copy.map(|copy| copy.nodes).unwrap_err().contains("20000"));
}

/// Statements past each limit on input, with its code.
fn oversized_statements() -> [(String, &'static str); 3] {
    [
        (" ".repeat(MAX_PROJECT_BYTES), "PG0001"),
        (format!("x = {}a{};", "(".repeat(10_000), ")".repeat(10_000)), "PG0002"),
        (";".repeat(2_000_000), "PG0040"),
    ]
}

#[test]
fn the_formatter_leaves_a_file_past_a_limit_as_it_is() {
    for (statements, code) in oversized_statements() {
        let ProjectFile { path, text, .. } = &Graph2.project("", &statements).files[0];
        let formatted = convert::format(path, text, &Default::default(), &Words::english());
        assert_eq!(formatted.error.unwrap().code, code);
        assert!(formatted.text == *text);
    }
}

#[test]
fn the_migration_refuses_a_file_past_a_limit_and_converts_the_others() {
    for (statements, code) in oversized_statements() {
        let small = ("Small.dsm".into(), Graph1x.project("", "").files.remove(0).text);
        let project = with_files(Graph1x.project("", &statements), [small].into_iter());
        let paths = ["Main.dsm".into(), "Small.dsm".into()];
        let migration = convert::migrate(&project, &paths, &project.defines, &Words::english());
        assert_eq!(
            Vec::from_iter(migration.refused.iter().map(|it| (&*it.path, &*it.reason.code))),
            [("Main.dsm", code)]
        );
        assert_eq!(Vec::from_iter(migration.files.iter().map(|it| &*it.path)), ["Small.dss"]);
    }
}

#[test]
fn shader_files_that_double_or_nest_without_end() {
    let include = |level: usize| format!("#include \"/Project/H{level}.ush\"\n");
    let with_headers = |last: usize, times: usize| {
        let text = |level| if level < last { include(level + 1).repeat(times) + &" ".repeat(4000) } else { " ".into() };
        let headers = (0..=last).map(|level| (format!("Shaders/H{level}.ush"), text(level)));
        with_files(Custom2.project("", &include(0)), headers)
    };
    refused(Custom2, &with_headers(40, 2), "PG0041");
    refused(Custom2, &with_headers(200, 1), "PG0002");
    admitted(Custom2, &with_headers(100, 1));
}

#[test]
fn a_long_fragment_is_told_its_limit_and_a_long_file_is_not() {
    let codes = |text: &str, before: &str| {
        let mut project = Project::single("Example.dss", text);
        project.view.fragment.insert(Surround::default()).before = before.into();
        let errors = compile(&project).diagnostics.into_iter().filter(|it| it.severity == Severity::Error);
        Vec::from_iter(errors.map(|it| it.code))
    };
    let padding = |bytes| format!("// {}\n", "-".repeat(bytes));
    assert_eq!(codes(&(padding(16_000) + "sin(UE.Time())"), ""), [""; 0]);
    assert_eq!(codes(&(padding(17_000) + "sin(UE.Time())"), "")[0], "PG0001");
    assert_eq!(codes("sin(UE.Time())", &padding(17_000))[0], "PG0001");
    assert_eq!(codes(&(padding(17_000) + "export float F() { return missing; }"), ""), ["DSH4200"]);
}

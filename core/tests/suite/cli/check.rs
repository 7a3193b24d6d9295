use super::{EFFECT, Folder, GLOW, UNKNOWN_NAME};

#[test]
fn a_folder_is_checked_to_any_depth_but_for_hidden_folders_and_node_modules() {
    let folder = Folder::with(&[
        ("A.dss", GLOW),
        ("deep/er/B.dss", UNKNOWN_NAME),
        ("C.fx", EFFECT),
        ("notes.txt", "?"),
        (".git/D.dss", UNKNOWN_NAME),
        ("node_modules/E.dss", UNKNOWN_NAME),
    ]);
    folder.run("check .").expect(1, &["--> deep/er/B.dss:2:12", "Checked 3 files and 0 examples: 1 error"]);
    folder.run("check A.dss C.fx").expect(0, &["Checked 2 files and 0 examples: 0 errors"]);
}

#[test]
fn an_unreadable_path_does_not_hide_the_others() {
    let folder = Folder::with(&[("A.dss", UNKNOWN_NAME), ("empty/notes.txt", "")]);
    folder.run("check Missing.dss empty A.dss").expect(2, &["`Missing.dss`", "`empty` holds no source", "DSH4200"]);
}

#[test]
fn an_included_file_is_checked_through_its_includer_and_reported_once() {
    let includer = "#define Colour float4\n#include \"Part.fxh\"\n";
    let folder = Folder::with(&[("A.fx", includer), ("B.fx", includer), ("Part.fxh", "Colour Tint;\n")]);
    folder.run("check .").expect(0, &[]);
    folder.run("check Part.fxh").expect(1, &["Colour"]);
    folder.write("Part.fxh", b"Colour Tint() { return missing; }\n");
    folder.run("check .").expect(1, &["Part.fxh:1:24", ": 1 error"]);
}

#[test]
fn a_flood_of_errors_and_a_huge_line_stay_short() {
    let functions: String = (0..150).map(|index| format!("float F{index}() {{ return missing{index}; }} ")).collect();
    let ran = Folder::with(&[("A.fx", &functions)]).run("check A.fx").expect(1, &["--> A.fx:1:21", "missing149"]);
    assert!(ran.out.contains("\nA.fx:1:") && !ran.out.contains("float F"));
}

//! Which folder is the project directory, as the paths of the files show.

use serde_json::json;

use super::{EFFECT, Folder, GLOW};

#[test]
fn a_uproject_wins_over_a_source_folder_which_wins_over_the_files_own() {
    let folder = Folder::with(&[
        ("Game/Plugin/DShader/Fx/A.dss", GLOW),
        ("Old/dreamsource/Shader/B.dss", GLOW),
        ("Loose/C.dss", GLOW),
    ]);
    assert_eq!(folder.json("Game/Plugin/DShader/Fx/A.dss")["files"], json!(["DShader/Fx/A.dss"]));
    assert_eq!(folder.json("Old/dreamsource/Shader/B.dss")["files"], json!(["dreamsource/Shader/B.dss"]));
    assert_eq!(folder.json("Old/../Loose/./C.dss")["files"], json!(["C.dss"]));
    folder.write("Game/Game.UProject", b"{}");
    assert_eq!(folder.json("Game/Plugin/DShader/Fx/A.dss")["files"], json!(["Plugin/DShader/Fx/A.dss"]));
    assert_eq!(folder.json("Game/Plugin/DShader/Fx/A.dss --root .")["files"], json!(["Game/Plugin/DShader/Fx/A.dss"]));
}

#[test]
fn an_effects_root_widens_as_far_as_its_includes_climb() {
    let folder = Folder::with(&[
        ("Game/Content/Fx/A.fx", "#include \"../Inner.fxh\"\n"),
        ("Game/Content/Inner.fxh", "#include \"..\\Shared\\Outer.fxh\"\n"),
        ("Game/Shared/Outer.fxh", EFFECT),
        ("Game/Content/Fx/B.fx", "#include \"../Missing.fxh\"\n"),
    ]);
    assert_eq!(
        folder.json("Game/Content/Fx/A.fx")["files"],
        json!(["Content/Fx/A.fx", "Content/Inner.fxh", "Shared/Outer.fxh"])
    );
    assert_eq!(folder.json("Game/Content/Fx/B.fx")["files"], json!(["B.fx"]));
}

#[test]
fn an_import_cannot_leave_the_root() {
    let folder = Folder::with(&[
        ("in/A.fx", "#include \"../B.fxh\"\n"),
        ("in/A.dss", "#include \"../B.dsh\"\n"),
        ("B.fxh", EFFECT),
        ("B.dsh", GLOW),
    ]);
    folder.run("compile in/A.fx --root in").expect(1, &["B.fxh"]);
    folder.run("compile in/A.dss").expect(1, &["B.dsh"]);
}

#[test]
fn an_import_is_found_in_any_letter_case_and_keeps_its_real_spelling() {
    let folder = Folder::with(&[("A.fx", "#include \"ÉTÉ/common.FXH\"\n"), ("Été/Common.fxh", EFFECT)]);
    assert_eq!(folder.json("A.fx")["files"], json!(["A.fx", "Été/Common.fxh"]));
}

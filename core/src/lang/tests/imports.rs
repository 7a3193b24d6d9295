use super::*;
use crate::lang::{asset::object_path, source_root};

fn found(import: &str, files: &[&str]) -> Option<String> {
    let entry = format!("import '{import}'");
    let files: Vec<_> =
        [("P/DShader/M/A.dsh", entry.as_str())].into_iter().chain(files.iter().map(|&it| (it, ""))).collect();
    parse_files(&files).paths.get(1).cloned()
}

#[test]
fn an_import_is_sought_beside_the_file_then_at_the_root_then_in_packages() {
    let places = ["P/DShader/M/S/B.dsh", "P/DShader/S/B.dsh", "P/DShader/Packages/S/B.dsh"];
    for first in 0..3 {
        assert_eq!(found(r" .\S\b ", &places[first..]).as_deref(), Some(places[first]));
    }
    assert_eq!(found("/Game/S/B.dsh", &places).as_deref(), Some(places[1]));
    assert_eq!(found("../S/B.dsh", &places).as_deref(), Some(places[1]));
    assert_eq!(found("../../B.dsh", &["P/B.dsh"]), None);
}

#[test]
fn only_an_anchored_path_reaches_another_root() {
    assert_eq!(found("/S/B", &["DShader/S/B.dsh"]).as_deref(), Some("DShader/S/B.dsh"));
    assert_eq!(found("S/B", &["DShader/S/B.dsh"]), None);
}

#[test]
fn the_source_root_is_the_folder_that_dreamshader_watches() {
    assert_eq!(
        ["a/dshader/b/M.dsm", "DreamSource/Shader/M.dss", "Shader/M.dss"].map(source_root),
        ["a/dshader", "DreamSource/Shader", ""]
    );
}

#[test]
fn a_header_is_read_once_and_its_items_stand_where_it_is_imported() {
    let parsed = parse_files(&[
        ("A.dss", "uniform float A;\n#include \"B\"\nimport \"C.dsh\";\nuniform float Z;"),
        ("B.dsh", "import \"C\"\nuniform float B;"),
        ("C.dsh", "uniform float C;"),
    ]);
    assert_eq!((parsed.names(), &parsed.faults), (["A", "C", "B", "Z"].into(), &Vec::new()));
}

#[test]
fn a_missing_header_can_be_created_where_it_will_be_found() {
    for (import, path) in
        [("B", "DShader/M/B.dsh"), ("Lib/B", "DShader/Lib/B.dsh"), ("@a/b", "DShader/Packages/@a/b.dsh")]
    {
        let findings = parse_files(&[("DShader/M/A.dss", &format!("#include \"{import}\""))]).findings;
        assert_eq!(findings[0].fixes, [Repair::CreateFile { path: path.into() }]);
    }
}

#[test]
fn a_broken_header_is_named_at_its_import() {
    let faults = parse_files(&[("A.dss", "#include \"B\""), ("B.dsh", "#include \"Missing\"\nfloat;")]).faults;
    assert_eq!(faults, ["DSH8294 \"B\"", "DSH3205 ;"]);
}

#[test]
fn imports_nest_up_to_the_limit() {
    let chain = |length: usize| {
        let file = |at| {
            ProjectFile::new(format!("{at}.dsh"), if at < length { format!("import '{}'", at + 1) } else { "".into() })
        };
        parse_project(&Project::new((0..=length).map(file).collect())).faults
    };
    assert_eq!(chain(128), NONE);
    assert_eq!(chain(129), ["PG0002 '129'"]);
}

#[test]
fn every_spelling_of_a_reference_names_one_asset() {
    for reference in [
        "Path(game, \"T/A\")",
        "path (\"Game/T\", A)",
        r#"Path(Game, "T\\A")"#,
        "Path(Nowhere, \"/Game/T/A.A\")",
        "/Script/Engine.Texture2D'/Game/T/A'",
        "Path(\"Texture2D'/Game/T/A'\")",
    ] {
        assert_eq!(object_path(reference, Default::default()).unwrap(), "/Game/T/A.A", "{reference}");
    }
    assert_eq!(object_path("Path(Plugins.Fx, \"雾\")", Default::default()).unwrap(), "/Fx/雾.雾");
}

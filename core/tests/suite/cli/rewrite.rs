use super::Folder;

const HEADER: &str = "// 把数值减半的工具函数\r\nFunction float Halve(in float x) { return x / 2; }\r\n";
const MATERIAL: &str = "import \"Lib/Tools.dsh\"\nShader(Name = \"M\") { Outputs { Base.Roughness = Halve(1); } }";

fn project() -> Folder {
    let folder = Folder::with(&[("DShader/Fx/M.dsm", MATERIAL)]);
    folder.write("DShader/Lib/Tools.dsh", &encoding_rs::GBK.encode(HEADER).0);
    folder
}

#[test]
fn a_file_is_written_at_its_path_with_its_own_header() {
    let folder = project();
    let original = folder.read("DShader/Lib/Tools.dsh");
    for _ in 0..2 {
        folder.run("migrate DShader/Fx/M.dsm --out New").expect(0, &["-> New/DShader/Fx/M.dss", "Converted 2 of 2"]);
    }
    let header = "// 把数值减半的工具函数\r\n/// @custom\r\nfloat Halve(float x) { return x / 2; }\r\n";
    assert_eq!(folder.read("New/DShader/Lib/Tools.dsh"), *encoding_rs::GBK.encode(header).0);
    assert_eq!(folder.read("DShader/Lib/Tools.dsh"), original);
    folder.run("check New").expect(0, &["2 files"]);

    folder.write("New/DShader/Fx/M.dss", b"// Edited since.");
    folder.run("migrate DShader --out New").expect(2, &["another file is there", "Converted 1 of 2"]);
    assert_eq!(folder.read("New/DShader/Fx/M.dss"), b"// Edited since.");
}

#[test]
fn a_file_that_cannot_be_converted_is_named_and_stops_no_other() {
    let folder = project();
    folder.write("DShader/If.dsf", b"import \"Lib/Tools.dsh\"\n#if 1\nFunction float F() { return 1; }\n#endif\n");
    let said = ["DShader/If.dsf is not converted", "DSH9090", "PG1003", "Converted 1 of 3"];
    folder.run("migrate DShader --out New").expect(1, &said);
    assert_eq!(folder.read("New/DShader/Lib/Tools.dsh"), folder.read("DShader/Lib/Tools.dsh"));
    folder.run("check New").expect(0, &["2 files"]);
}

#[test]
fn a_name_is_listed_and_renamed_across_files() {
    let folder = project();
    let found =
        folder.run("references DShader/Fx/M.dsm 2:50").expect(0, &["Tools.dsh:2:16: Function", "M.dsm:2:49: Shader"]);
    assert_eq!(found.out.lines().count(), 2);
    folder.run("rename DShader/Fx/M.dsm 2:50 lerp").expect(1, &["PG1010"]);
    folder.run("references DShader/Fx/M.dsm 2:50 --target fna").expect(2, &["--target"]);
    folder.run("rename DShader/Fx/M.dsm 2:x Less").expect(2, &["LINE:COLUMN"]);
    folder.run("rename DShader/Fx/M.dsm 2:50 Less").expect(0, &["Tools.dsh", "M.dsm", "read as GBK"]);
    assert_eq!(folder.read("DShader/Fx/M.dsm"), MATERIAL.replace("Halve", "Less").as_bytes());
    let header = HEADER.replace("Halve", "Less");
    assert_eq!(folder.read("DShader/Lib/Tools.dsh"), *encoding_rs::GBK.encode(&header).0);
}

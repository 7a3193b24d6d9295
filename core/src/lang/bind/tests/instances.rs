use alloc::vec::Vec;

use super::bind_files;
use crate::{Project, ProjectFile, Severity, compile};

const PARENT: (&str, &str) = (
    "DShader/M_Base.dss",
    "uniform float Gain = 1; uniform float4 Tint = float4(1, 1, 1, 0.5);
    export void M_Base(inout material m) { m.BaseColor = Tint.rgb * Gain; }",
);

#[test]
fn overrides_pile_up_along_the_chain_of_parents() {
    let middle =
        "#pragma instance(Parent = \"M_Base\", BlendMode = Additive)\nuniform float Gain = 2; uniform float3 Tint = 0;";
    let last = "#pragma instance(Parent = \"/Game/Mid/MI_Mid.MI_Mid\", TwoSided = true)\nuniform float Gain = 1 + 2;";
    let bound = bind_files(&[("DShader/MI_Last.dsi", last), ("DShader/Mid/MI_Mid.dsi", middle), PARENT]);
    assert_eq!(bound.shown, [""; 0]);
    let instance = bound.program.instance.unwrap();
    let material = instance.material.unwrap();
    assert_eq!((material.parameters[0].default[0], material.parameters[1].default), (3.0, [0.0, 0.0, 0.0, 0.5]));
    assert_eq!((material.products[0].settings.blend_mode, material.products[0].settings.two_sided), ("Additive", true));
    assert_eq!((instance.overrides.len(), instance.files.len()), (1, 1));
}

#[test]
fn broken_sources_and_other_roots_build_no_parent() {
    let instance = ("DShader/MI.dsi", "#pragma instance(Parent = \"M_Base\")");
    let broken = ("DShader/Old/M_Base.dss", "export void M_Base(inout material m) { nope; }");
    let elsewhere = ("Plugins/Fx/DShader/M_Base.dss", PARENT.1);
    assert_eq!(bind_files(&[instance, broken, elsewhere, PARENT]).shown, [""; 0]);
    assert_eq!(bind_files(&[instance, broken, elsewhere]).shown, ["8261 \"M_Base\""]);
    assert_eq!(bind_files(&[instance, elsewhere]).shown, ["7263 \"M_Base\""]);
}

#[test]
fn a_parent_may_be_written_in_the_old_dialect() {
    let parent = "Shader(Name = \"Things/M_Old\") { Properties { StaticSwitchParameter On; }
        Outputs { Base.BaseColor = On(1, 0); } }";
    let instance = "#pragma instance(Parent = \"M_Old\")\n/// @static\nuniform bool On = true;";
    let bound = bind_files(&[("MI.dsi", instance), ("Any.dsm", parent)]);
    assert_eq!(bound.program.instance.unwrap().material.unwrap().parameters[0].default[0], 1.0);
}

#[test]
fn an_override_sets_each_parameter_of_its_name_and_kind() {
    let parent =
        "/// @name X\nuniform float A = 1;\n/// @name X\nuniform float Unread = 1;\n/// @name X\nuniform float3 B = 0;
        export void M(inout material m) { m.BaseColor = B * A + UE.ScalarParameter(ParameterName = \"X\"); }";
    let files = [("MI.dsi", "#pragma instance(Parent = \"M\")\nuniform float X = 0.25;"), ("M.dss", parent)];
    let material = bind_files(&files).program.instance.unwrap().material.unwrap();
    assert_eq!(Vec::from_iter(material.parameters.iter().map(|it| it.default[0])), [0.25, 0.25, 0.0, 0.25]);

    let compilation = compile(&Project::new(files.map(|(path, text)| ProjectFile::new(path, text)).into()));
    assert!(compilation.diagnostics.iter().all(|it| it.severity != Severity::Error), "{:#?}", compilation.diagnostics);
}

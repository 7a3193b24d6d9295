use super::*;
use crate::{
    ParameterValue,
    graph::{CallableGraphs, FlatGraph, GapCause, NodeId, Role, Shown, Wire, flatten, lower},
    lang,
    source::Sources,
};

/// The first file's last result, where calls may reach every file.
#[track_caller]
fn flat(project: &Project) -> FlatGraph {
    let (mut sources, mut findings) = (Sources::new(project), Vec::new());
    let mut graphs_of = |file: &ProjectFile| {
        let file = sources.load(&file.path).unwrap();
        let parsed = lang::parse(&mut sources, file, &project.defines, &mut findings);
        let bound = lang::bind::bind(&mut sources, &parsed, &project.defines, &mut findings);
        lower(&sources, &bound, &mut findings).graphs
    };
    let files: Vec<_> = project.files.iter().map(&mut graphs_of).collect();
    assert!(!crate::diagnostic::has_errors(&findings), "{findings:#?}");
    let graph = files[0].last().unwrap();
    let library = CallableGraphs::new(files.iter().flatten());
    flatten(graph, NodeId(graph.nodes.len() as u32 - 1), &library, &project.view.parameters).ok().unwrap()
}

fn text(graph: &FlatGraph, wire: Wire) -> String {
    let node = &graph.nodes[wire.node];
    let inputs: Vec<_> = node.inputs.iter().map(|&(_, wire)| text(graph, wire)).collect();
    match (&node.role, node.parameter()) {
        (Role::Constant(value), _) => format!("{:?}", value.components()),
        (Role::Input(name), _) => format!("{name}({})", inputs.join(", ")),
        (_, Some(index)) => graph.parameters[index as usize].name.as_str().into(),
        _ => format!("{}({})", node.class, inputs.join(", ")),
    }
}

#[track_caller]
fn shown(project: &Project) -> String {
    let graph = flat(project);
    match &graph.shown {
        Shown::Value(wire) => text(&graph, *wire),
        Shown::Attributes(attributes) => {
            let each = attributes.iter().map(|&(id, wire)| format!("{} = {}", id.attribute().name, text(&graph, wire)));
            each.collect::<Vec<_>>().join("; ")
        }
    }
}

#[test]
fn calls_are_copied_in_and_open_pins_take_their_defaults() {
    let functions = "export float2 Scale(float2 x, float by = a) { return x.yx * by; }
        export float2 F(float given = 3) { return Scale(given); }";
    assert_eq!(shown(&source(functions)).matches("given([3.0])").count(), 2);
    assert_eq!(
        shown(&source("export float G(float x, float by = a) { return x * by; } export float F() { return G(b); }")),
        "Multiply(b, a)"
    );
}

#[test]
fn static_switches_are_decided() {
    let mut project = material("m.Opacity = !S && !S2 ? a : b;");
    assert_eq!(shown(&project), "Opacity = a");
    project.view.parameters.insert("S2".into(), ParameterValue::Switch(true));
    assert_eq!(shown(&project), "Opacity = b");
    let pin =
        "/// @static x\nexport float G(bool x = true) { return x ? a : b; } export float F() { return G() + G(S); }";
    assert_eq!(shown(&source(pin)), "Add(a, b)");
}

#[test]
fn materials_are_taken_apart() {
    let body = "material x; x.Metallic = a; material y; y.Roughness = b;
        m = UE.BlendMaterialAttributes(A = x, B = y, Alpha = c); m.Opacity = m.Specular;";
    assert_eq!(
        shown(&material(body)),
        "Metallic = LinearInterpolate(a, [0.0], c); Roughness = LinearInterpolate([0.5], b, c); Opacity = [0.5]"
    );
}

#[test]
fn only_the_gaps_that_show_are_listed() {
    let project = source(
        "/// @asset /Game/Elsewhere\nextern float Far(float x);
        export void M(inout material m) { m.Opacity = Far(a) * 2; m.Metallic = S ? UE.FromAPlugin() : 1; }",
    );
    assert_eq!(shown(&project), "Metallic = [1.0]; Opacity = Multiply(Unknown(), [2.0])");
    let causes: Vec<_> = flat(&project).gaps.into_iter().map(|gap| gap.cause).collect();
    assert!(
        matches!(&causes[..], [GapCause::MissingFunction(path)] if path.starts_with("/Game/Elsewhere")),
        "{causes:?}"
    );
}

#[test]
fn an_asset_that_another_file_builds_is_found_and_linked() {
    let caller = r#"VirtualFunction(Name = "Tint") {
            Options { Asset = Path(Game, "Lib/MF_Tint"); }
            Inputs { float x; opt float by; } Outputs { float tinted; }
        }
        Shader(Name = "M") { Properties { float a; } Outputs { Base.Opacity = Tint(a); } }"#;
    let callee = r#"import "Shared.dsh";
        ShaderFunction(Name = "Lib/MF_Tint") {
            Inputs { float x; float by = 4; } Outputs { float tinted; } Graph { tinted = x * by; }
        }"#;
    let namesake = r#"ShaderFunction(Name = "Old/MF_Tint") { Outputs { float tinted; } Graph { tinted = 0; } }"#;
    let files = [
        ("M.dsm", caller),
        ("A.dsf", namesake),
        ("Any.dsf", callee),
        ("Shared.dsh", ""),
        ("Broken.dsf", "export MF_Tint"),
    ];
    assert_eq!(valid(&project(&files)).files, ["M.dsm", "Any.dsf", "Shared.dsh"]);
    assert_eq!(shown(&project(&files[..4])), "Opacity = Multiply(a, [4.0])");
}

#[test]
fn files_that_call_each_other_leave_a_gap() {
    let file = |own: &str, other: &str| {
        format!(
            "/// @asset /Game/{other}\nextern float {other}(float x);\nexport float {own}(float x) {{ return {other}(x) + 1; }}"
        )
    };
    let project = project(&[("A.dss", &file("A", "B")), ("B.dss", &file("B", "A"))]);
    assert_eq!(shown(&project), "Add(Add(Unknown(), [1.0]), [1.0])");
    assert_eq!(valid(&project).files, ["A.dss", "B.dss"]);
}

#[test]
fn set_and_get_are_followed_where_a_source_names_them() {
    let body = "material x; x.Metallic = a;
                material y = UE.SetMaterialAttributes(MaterialAttributes = x, Roughness = b);
                m.Opacity = UE.GetMaterialAttributes(MaterialAttributes = y).Metallic + y.Roughness;";
    assert_eq!(shown(&material(body)), "Opacity = Add(a, b)");
}

#[test]
fn import_text_is_read_by_its_keys() {
    let body = "m.BaseColor = UE.Constant3Vector(Constant = \"(B=1, R=0.5)\");";
    assert_eq!(shown(&material(body)), "BaseColor = [0.5, 0.0, 1.0]");
}

#[test]
fn a_pin_of_another_name_is_found_by_its_position() {
    let caller = r#"VirtualFunction(Name = "F", Asset = "/Game/F") {
            Inputs { opt float First; float Second_Value; float z; } Outputs { float One; float Two; }
        }
        Shader(Name = "M") { Properties { float a; float b; } Outputs { Base.Opacity = F(default, a, b).Two; } }"#;
    let callee = r#"ShaderFunction(Name = "F") {
            Inputs { float z [Sort = 9]; float x = 4; float y; } Outputs { float p [Sort = 9]; float q; }
            Graph { p = x * y - z; q = 0; }
        }"#;
    assert_eq!(shown(&project(&[("M.dsm", caller), ("F.dsf", callee)])), "Opacity = Subtract(Multiply([4.0], a), b)");
}

#[test]
fn a_plugins_function_is_found_with_or_without_the_folders_above_it() {
    let caller = "/// @asset /Toon/Lib/F\nextern float F();\nexport float G() { return F(); }";
    for root in ["Plugins/Toon/DShader", "DShader"] {
        let paths = ["G.dss", "Lib/F.dss"].map(|path| format!("{root}/{path}"));
        let project = project(&[(&paths[0], caller), (&paths[1], "export float F() { return 7; }")]);
        assert_eq!((shown(&project), valid(&project).files), ("[7.0]".into(), paths.into()));
    }
}

//! What is copied for Unreal and pasted back has the graph that it had.

use dreamshader::{
    Project, ProjectFile, compile,
    convert::{ExportChoice, graph_difference},
};

use super::{compiled, copied, pasted, project_of, try_copy};
use crate::{checkout, read};

#[track_caller]
pub fn assert_survives(project: &Project) {
    let back = pasted(&copied(project));
    assert_eq!(graph_difference(project, &project_of(&back)), None, "{}", back.text);
    let settings = |compilation: dreamshader::Compilation| compilation.preview.map(|preview| preview.material);
    assert_eq!(settings(compile(project)), settings(compiled(&back)));
}

#[test]
fn every_example_and_every_lesson_survives() {
    let mut projects = Vec::new();
    let mut add = |folder: String, entry: &serde_json::Value| {
        let paths = entry["files"].as_array().unwrap().iter().map(|path| path.as_str().unwrap());
        projects.push(Project::new(
            paths.map(|path| ProjectFile::new(path, read(&checkout(&format!("{folder}/{path}"))))).collect(),
        ));
    };
    let json = |path: &str| serde_json::from_str::<serde_json::Value>(&read(&checkout(path))).unwrap();
    for example in json("static/examples/index.json").as_array().unwrap() {
        add(format!("static/examples/{}", example["name"].as_str().unwrap()), example);
    }
    for lesson in json("static/lessons/index.json").as_array().unwrap().iter().map(|name| name.as_str().unwrap()) {
        add(format!("static/lessons/{lesson}/solution"), &json(&format!("static/lessons/{lesson}/task.json")));
    }
    projects.retain(|project| !compile(project).graphs.is_empty());
    assert!(projects.len() > 25);
    let differences = projects.iter().filter_map(|project| {
        let difference = graph_difference(project, &project_of(&pasted(&copied(project))))?;
        Some(format!("{}: {difference}\n", project.files[0].path))
    });
    assert_eq!(differences.collect::<String>(), "");
}

#[test]
fn each_kind_of_node_survives() {
    let sources = [
        "#pragma material(Domain = UI, BlendMode = Masked, TwoSided = true, OpacityMaskClipValue = 0.5)
         /// The \"wet\" look, \\ and all.\n/// @name 颜色 (rgb)\n/// @group A|B\nuniform float3 Tint = float3(1, 0.5, 0.0000001);
         /// @slider -1 4\n/// @sort 9\nuniform float Gain = 2;\nuniform float2 Shift = float2(1, 2);
         export void M(inout material m) { m.EmissiveColor = Tint * Gain; m.OpacityMask = Shift.y; }",
        "export void M(inout material m) { m.Roughness = 0.5; UE.StudioOutput(Input = UE.Time()); UE.StudioMarker(); }",
        "/// @static\nuniform bool A = true;\n/// @static\nuniform bool B;
         export void M(inout material m) { m.Roughness = A && !B || B ? UE.Time() : 0.5; }",
        "/// @default /Game/T_Rock\n/// @sampler Normal\nuniform Texture2D Rock;\nuniform TextureCube Sky;
         export void M(inout material m) { m.Normal = Rock.SampleLevel(UE.TexCoord(1), 2).xyz;
         m.BaseColor = Sky.Sample(UE.CameraVectorWS()).bgr * UE.VertexColor().A; m.CustomizedUV3 = UE.WorldPosition().XY; }",
        "/// @custom\nfloat Split(float2 uv, out float3 rest) { /* \"}\" */ rest = uv.xxy; return uv.y; }
         export void M(inout material m) { float3 rest; m.Metallic = Split(UE.TexCoord(), rest); m.BaseColor = rest; }",
        "/// @pin Scale Scale (x)\n/// @param Scale How much\n/// @static Flip
         export float2 F(float2 UV, bool Flip, Texture2D Map, float Scale = 2, out float Alpha)
         { Alpha = Map.Sample(UV).a; return Flip ? UV.yx * Scale : UV; }",
        "/// @asset /Game/MF_Two\nextern void Two(float3 In, float Unused = 0, out float3 Color, out float Mask);
         export void M(inout material m) { float3 c; float k; Two(In = UE.CameraVectorWS(), Color = c, Mask = k); m.BaseColor = c * k; }",
        "export material F(material Base) { material wet = Base; wet.Roughness = Base.Roughness * 0.5; return wet; }",
        "export void M(inout material m) { m.FrontMaterial = Substrate.Slab(Roughness = UE.Time()) * 0.5; m.Metallic = 1; }",
        "export void M(inout material m) { m = UE.BlendMaterialAttributes(A = UE.MakeMaterialAttributes(Metallic = 1),
         B = UE.MakeMaterialAttributes(), Alpha = UE.Time()); UE.ClearCoatNormalCustomOutput(Input = UE.VertexNormalWS()); }",
        "export void M(inout material m) { float t = UE.Time(); m.Roughness = t < 1 ? round(t) : t == 3 ? -t : 1 - t;
         m.Metallic = UE.Noise(Scale = 3, NoiseFunction = VoronoiALU, bTurbulence = false) + (t != 2 ? 0.5 : 0); }",
    ];
    for source in sources {
        assert_survives(&Project::single("Test.dss", source));
    }
}

#[test]
fn a_custom_node_goes_alone() {
    let source = "/// @custom\n/// @name Soft edge\nfloat2 Edge(float x, out float more)\n{\n    #include \"/Fx/Edge.ush\"\n    more = 1;\n    return x;\n}";
    let choice = ExportChoice { node: Some("Edge".into()), ..ExportChoice::default() };
    let exported = try_copy(&Project::single("Edge.dsh", source), &choice).unwrap();
    assert_eq!(exported.nodes, 1);
    let node = &compiled(&pasted(&exported.text)).nodes[0];
    assert_eq!((node.description.as_str(), &node.includes[..]), ("Soft edge", &["/Fx/Edge.ush".to_owned()][..]));
    assert_eq!(node.outputs.iter().map(|pin| &pin.ty).collect::<Vec<_>>(), ["float2", "float"]);
    assert_eq!(node.code.matches("// Begin DreamShader source").count(), 1);
}

#[test]
fn custom_nodes_of_one_name_are_told_apart_by_their_places() {
    let source = r#"export void M(inout material m) { m.BaseColor = UE.Custom(Code = "return 1;") + UE.Custom(Code = "return 2;"); }"#;
    let project = Project::single("M.dss", source);
    let nodes = compile(&project).nodes;
    assert_eq!(nodes.len(), 2);
    for node in nodes {
        let choice = ExportChoice { graph: None, node: Some(node.function), location: Some(node.location) };
        assert!(try_copy(&project, &choice).unwrap().text.contains(node.code.trim()));
    }
}

#[test]
fn a_plugins_node_goes_back_under_its_own_class() {
    for class in ["/Script/Voxel.MaterialExpressionRidge", "/Script/Voxel.VoxelRidge"] {
        let source =
            format!("export void M(inout material m) {{ m.Metallic = UE.Expression(Class = \"{class}\")[0]; }}");
        let project = Project::single("M.dss", source);
        let back = project_of(&pasted(&copied(&project)));
        assert!(copied(&back).contains(&format!("Begin Object Class={class} Name=")), "{}", copied(&back));
        assert!(!copied(&back).contains("\n      Class="));
        assert_survives(&project);
    }
}

#[test]
fn settings_that_were_mistyped_in_the_note_are_guessed_again() {
    let source = "#pragma material(BlendMode = Masked)\nexport void M(inout material m) { m.OpacityMask = UE.Time(); }";
    let text = copied(&Project::single("M.dss", source));
    assert_eq!(pasted(&text).notices, [""; 0]);
    let mistyped = pasted(&text.replace("= Masked", "= Maskd"));
    compiled(&mistyped);
    assert!(mistyped.text.contains("BlendMode = Masked") && mistyped.notices[0].contains("is a guess"));
}

#[test]
fn an_output_node_that_is_not_known_is_compared_too() {
    let with = |value: &str| {
        let body = format!("float unread = UE.ToonMaterialOutput(Band = {value}); m.Roughness = 1;");
        Project::single("M.dss", format!("export void M(inout material m) {{ {body} }}"))
    };
    assert_eq!(graph_difference(&with("1"), &with("1.0")), None);
    assert!(graph_difference(&with("1"), &with("2")).unwrap().contains("ToonMaterialOutput"));
}

//! Parts of a source, as documentation shows them.

use dreamshader::{Compilation, Project, ProjectFile, Surround, Words, compile, ide, is_fragment};

fn project(text: &str) -> Project {
    let mut project = Project::single("Example.dss", text);
    project.view.fragment = Some(Surround::default());
    project
}

fn places(compilation: &Compilation) -> Vec<(&str, &str, u32, u32)> {
    compilation.diagnostics.iter().map(|it| (&*it.code, &*it.file, it.line, it.column)).collect()
}

#[test]
fn a_fragment_runs_and_so_does_its_whole_source() {
    let cases = [
        ("sin(UE.Time()) * 0.5 + 0.5", "m.EmissiveColor = sin(UE.Time()) * 0.5 + 0.5;"),
        ("UE.TexCoord() * Tiling; // Twice", "float3(UE.TexCoord() * Tiling, 0.0)"),
        ("float d = length(uv - 0.5);\nfloat ring = step(d, Radius);", "m.EmissiveColor = ring;"),
        ("float x = Wave.y;", "uniform float3 Wave"),
        ("float s = 0;\nfor (int i = 0; i < 3; i++) { float t = i; s += t; }", "m.EmissiveColor = s;"),
        ("float4 texel = Wood.Sample(uv);", "uniform Texture2D Wood;"),
        ("uniform float3 Tint = 1;\nm.BaseColor = Tint;\nm.Opacity = Fade;", "Translucent"),
        ("float Twice(float x) { return x * 2; }\nTwice(Gain)", "uniform float Gain"),
        ("float m = 0.25;", "surface.EmissiveColor = m;"),
        ("/// @slider 0 1\nuniform float Gain = 0.2;", "m.EmissiveColor = Gain;"),
        ("Properties = { vec3 Tint = vec3(1.0, 0.0, 0.0); }", "LastValue = Tint;"),
        ("Settings { TwoSided = true; }", "Shader("),
        ("Domain = \"UI\";\nTwoSided = true;", "Settings {"),
        ("ScalarParameter Gain = 0.5 [Slider(0, 1)];", "Properties {"),
        ("Outputs { vec3 Color; Base.BaseColor = Color; }\nGraph { Color = Tint * 2.0; }", "float3 Tint"),
        ("Graph = { if (Mask > 0.5) { Lit = Hot; } else { Lit = 0.0; } }", "LastValue = Lit;"),
        ("Inputs { vec2 UV; }\nOutputs { float Ramp; }\nGraph { Ramp = UV.x; }", "ShaderFunction("),
        ("Base.Roughness = Wear;", "float Wear"),
        ("Graph { MaterialAttributes A; A.Roughness = 0.2; }", "Base.MaterialAttributes"),
        ("Function Halve(in float a, out float b) { b = a / 2; }\nHalve(0.5, Low);", "LastValue = Halve("),
        ("float3 Ground = HasSnow(True = SnowColour, False = RockColour);", "StaticSwitchParameter HasSnow = true;"),
        ("Graph { float Wear = IsOld(false = 0.1, true = 0.9) * IsOld(1.0, 0.5); }", "StaticSwitchParameter IsOld"),
        ("float Height = Bricks(Coordinates = uv * 4.0).r;", "TextureSampleParameter2D Bricks;"),
        ("Substrate Coat = Paint;\nif (Age > 2) { Coat = Rust; }\nm.FrontMaterial = Coat;", "Substrate Rust = "),
        ("#pragma material(Domain = UI, BlendMode = Additive)", "export void M_Example("),
        ("float3 c = Grade(Tint, 0.5);", "extern float3 Grade(float3 In0 = 0.0, float In1 = 0.0);"),
        (
            "float2 p = 1;\nfloat d = Field(p * 2).y + Field(p, Seed = 3).x;",
            "Field(float2 In0 = 0.0, float Seed = 0.0)",
        ),
        ("float3 c = Triplanar(RockTex, 4);", "Triplanar(Texture2D In0, float In1 = 0.0)"),
        ("vec3 c = Look::Warm(Tint);", "VirtualFunction(Name=\"Look_Warm\""),
        ("vec3 n = Bumps(uv, Output = \"Slope\");", "Outputs { float3 Result; float3 Slope; }"),
        ("Graph { float a = Wear(uv); Wear(uv, 2.0, Worn); Color = Worn * a; }", "opt float2 In0; opt float In1;"),
        ("CheapContrast(uv.x, 0.5)", "@asset /Engine/"),
        ("Node(Var = \"Tint\", X = 0, Y = 0);\nComment(Name = \"A\", X = 0, Y = 0, W = 9, H = 9);", "Layout {"),
        ("Inputs { float K; }\nOutputs { vec3 Lit [Desc = \"a\"]; float Wear; }", "Lit = 0.5;\n        Wear = 0.5;"),
        ("const float Gain = 2.0;\nconst Texture2D Wood = Path(Game, \"T_Wood\");", "Properties {"),
        ("const vec3 Up = vec3(0, 0, 1);", "LastValue = Up;"),
        ("sin(x) // Cycles\nWood.Sample(uv)\nfrac(x)", "m.EmissiveColor = frac(x);"),
        ("float a = 1; // a...\n...\nif (a > 0) { … }\nfloat b = a;", "// a...\n"),
        ("#if 0\nfloat a = ;\n#else\nfloat a = 1;\n#endif", "m.EmissiveColor = a;"),
    ];
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        let compilation = compile(&project(text));
        let whole = compilation.whole_source.clone().unwrap_or_default();
        let runs = |compilation: &Compilation| !compilation.has_errors() && compilation.preview.is_some();
        if !(runs(&compilation)
            && whole.text.contains(expected)
            && runs(&compile(&Project::single(&whole.path, &whole.text))))
        {
            wrong.push(format!("{}{:?}", whole.text, places(&compilation)));
        }
        assert!(is_fragment("Example.dss", text) && compilation.files == ["Example.dss"], "{text}");
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn options_are_checked_as_those_of_a_virtual_function() {
    assert_eq!(places(&compile(&project("Options { Asset = Path(Game, \"F_Blur\"); }"))), []);
    assert_eq!(places(&compile(&project("Options { Description = \"Blurs\"; }")))[0].0, "DSH6312");
}

#[test]
fn a_whole_file_gets_no_leniency() {
    let whole = compile(&project("export void M(inout material m) { m.BaseColor = Tint; }"));
    assert_eq!((places(&whole)[0].0, &whole.whole_source), ("DSH4200", &None));
    assert!(compile(&Project::single("Example.dss", "m.BaseColor = 1;")).has_errors());
    assert!(!is_fragment("A.dss", "float Twice(float x) { return x * 2; } }"));
}

#[test]
fn the_result_of_an_undeclared_function_is_a_control_that_is_named_at_its_call() {
    let compilation = compile(&project("float a = 0.5;\nfloat b = Blur(a);"));
    assert_eq!(places(&compilation), [("PG0401", "Example.dss", 2, 11)]);
    let controls = compilation.preview.unwrap().controls;
    assert_eq!(Vec::from_iter(controls.iter().map(|it| &*it.parameter.name)), ["Blur"]);
}

#[test]
fn a_slip_and_a_call_of_c_stay_errors() {
    for text in ["float a = Smoothstpe(0, 1, 0.5);", "float a = Fresnel(Exponent = 3);", "float a = strlen(name);"] {
        for path in ["Example.dss", "Example.dsm"] {
            let mut project = Project::single(path, text);
            project.view.fragment = Some(Surround::default());
            assert_eq!(places(&compile(&project)), [("DSH4208", path, 1, 11)], "{text}");
        }
    }
    let whole = "Shader(Name = \"M\") { Outputs { Base.Metallic = IsOld(True = 1.0, False = 0.0); } }";
    let mut project = Project::single("Example.dsm", whole);
    project.view.fragment = Some(Surround::default());
    assert_eq!(places(&compile(&project))[0].0, "DSH4208");
}

#[test]
fn places_are_the_fragments_own_and_nothing_is_written_into_the_wrapper() {
    let mut project = project("float a = Glow(Gain) * Scale;\n  float b = nowhere(a);");
    let surround = project.view.fragment.as_mut().unwrap();
    surround.before = "#include \"Glow.dsh\"\nuniform float Gain = 2;".into();
    surround.files.push(ProjectFile::new("Glow.dsh", "float Glow(float x) { return x * x; }"));
    assert_eq!(places(&compile(&project)), [("DSH4208", "Example.dss", 2, 13)]);

    project.files[0].text = "uniform float Own = 1;\nfloat a = Glow(Gain) * Scale * Own;".into();
    let controls = compile(&project).preview.unwrap().controls;
    let writable = controls.iter().filter_map(|it| Some(it.parameter.default_slot.as_ref()?.location.start()));
    assert_eq!((controls.len(), writable.collect()), (3, vec![(1, 21)]));
    let hover = ide::hover(&project, "Example.dss", 2, 12, &Words::english()).unwrap();
    assert_eq!((hover.location.start(), hover.signature.contains("Glow(")), ((2, 11), true));
}

#[test]
fn every_beginning_of_a_fragment_gets_an_answer() {
    let text = "#Region \"雾\"\nInputs { opt float K = 1; } Graph = { if (K > 0) { A.x = B; } }\n#EndRegion\nreturn é;";
    for (end, _) in text.char_indices() {
        let project = project(&text[..end]);
        compile(&project);
        ide::complete(&project, "Example.dss", 2, 60, &Words::english());
    }
}

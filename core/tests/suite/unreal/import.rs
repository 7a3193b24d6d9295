//! The source that a paste gives. The snapshots are there to be read.

use dreamshader::{Words, convert};

use super::{
    compiled,
    editor::{self, Version},
    pasted, project_of,
    round_trip::assert_survives,
    values::prove,
};
use crate::{checkout, read};

const MATERIAL: &str = r#"
    uv = TextureCoordinate
    speed = ScalarParameter | ParameterName="Scroll Speed" | Group="Motion" | DefaultValue=0.200000 | SliderMax=2.000000 | Desc="In tiles a second"
    time = Time | at 20 20
    shift = Multiply | A=<time> | B=<speed> | at 120 20
    moved = Add | A=<uv> | B=<shift> | at 220 20
    box | Text="Scrolled UV" | at 0 0 400 200
    rock = TextureSampleParameter2D | Coordinates=<moved> | ParameterName="Rock" | Texture="/Script/Engine.Texture2D'/Game/T_Rock.T_Rock'"
    tint = VectorParameter | ParameterName="Tint" | DefaultValue=(R=1.000000,G=0.500000,B=0.250000,A=0.000000)
    tinted = Multiply | A=<rock:0:rgb> | B=<tint:0:rgb>
    knot = Reroute | Input=<tinted>
    choice = StaticSwitchParameter | A=<knot> | B=<rock:0:rgb> | ParameterName="Is Tinted" | DefaultValue=True
    gloss = OneMinus | Input=<rock:2:g>
    wet = NamedRerouteDeclaration | Input=<gloss> | Name="Wet Look" | VariableGuid=0000000000000000000000000000000A
    use = NamedRerouteUsage | DeclarationGuid=0000000000000000000000000000000A
    wave = Sine | Input=<time> | Period=4.000000 | Desc="Breathes once in four seconds"
    edge = Custom | Code="float edge = step(0.5, uv.x);\r\nreturn edge * gain;" | OutputType=CMOT_Float1 | Description="Hard Edge" | Inputs(0)=(InputName="uv",Input=<moved>) | Inputs(1)=(InputName="gain",Input=<wave>)
    root | Base Color=<choice> | Metallic=0.75 | Specular=0.5 | Roughness=<use> | Opacity Mask=<edge>
"#;

const FUNCTION: &str = r#"
    uv = TextureCoordinate
    in = FunctionInput | Preview=<uv> | InputName="UVs" | InputType=FunctionInput_Vector2 | bUsePreviewValueAsDefault=True
    turn = FunctionInput | InputName="Turn (0-1)" | InputType=FunctionInput_Scalar | SortPriority=1 | Description="How far round"
    call = MaterialFunctionCall | MaterialFunction="/Script/Engine.MaterialFunction'/Game/MF_Spin.MF_Spin'" | FunctionInputs(0)=(Input=(OutputIndex=-1,InputName="Center")) | FunctionInputs(1)=(Input=<turn>) | FunctionOutputs(0)=(Output=(OutputName="Offset")) | FunctionOutputs(1)=(Output=(OutputName="Mask")) | pin Center (V2) | pin Angle (S) | pin >Offset | pin >Mask
    sum = Add | A=<in> | B=<call>
    first = FunctionOutput | A=<sum>
    second = FunctionOutput | A=<call:1> | OutputName="Soft Mask" | SortPriority=1
"#;

const FRAGMENT: &str = r#"
    part = ComponentMask | Input=<Multiply!outside> | R=True | G=True
    far = Distance | A=<part> | B=<TextureCoordinate!uv>
    odd = StudioGlow | Amount=<far> | Mode=GLOW_Soft | Radius=4.000000 | pin Amount | pin >Color | pin >Mask
    lit = Multiply | A=<odd> | B=<odd:1> | Desc="This goes into Emissive Color"
    lone = Saturate
"#;

#[test]
fn sources_read_well() {
    let function = editor::text(FUNCTION).replace("E_turn'\"))", "E_turn'\",InputName=\"Angle\"))");
    for (name, text) in
        [("material", editor::text(MATERIAL)), ("function", function), ("fragment", editor::text(FRAGMENT))]
    {
        let imported = pasted(&text);
        insta::assert_snapshot!(name, imported.text);
        assert!(prove(&text) > 0);
        assert_survives(&project_of(&imported));
    }
}

#[test]
fn open_ends_are_outputs_with_names_of_their_own() {
    let text = editor::text("t = Time\na = Abs | Input=<t>\nb = Frac | Input=<t>\nc = Ceil | Input=<t>");
    let compilation = compiled(&pasted(&text));
    assert_eq!(compilation.preview.unwrap().outputs, ["Result", "Result2", "Result3"]);
    assert_eq!(prove(&text), 36);
}

#[test]
fn a_scalar_node_cuts_no_colour_that_it_is_multiplied_with() {
    for node in [
        "MaterialXRampLeftRight | Coordinates=<uv> | A=<t> | B=<t>",
        "ViewProperty | Property=MEVP_PostVolumeUserFlags",
    ] {
        let source = if node.contains("<uv>") { "uv = TextureCoordinate\nt = Time\n" } else { "" };
        let text = editor::text(&format!("{source}s = {node}\nc = CameraVectorWS\np = Multiply | A=<s> | B=<c>"));
        let imported = pasted(&text);
        assert!(imported.text.contains("export float3 ") && imported.notices.is_empty(), "{}", imported.text);
    }
}

#[test]
fn every_way_of_saving_a_text_gives_one_source() {
    let clean = editor::text(MATERIAL);
    let variants = [
        editor::text_of(Version::OldFour, MATERIAL),
        editor::text_of(Version::LateFour, MATERIAL),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.lines().map(str::trim).collect::<Vec<_>>().join("\n"),
        format!("Here is my material:\n```\n{clean}```\nThanks!"),
        clean.replace("      Period=", "      \"Period\"="),
        clean.replace("Base Color", "基础颜色").replace("\"Roughness\"", "\"粗糙度\""),
    ];
    for variant in variants {
        assert_eq!(pasted(&variant), pasted(&clean));
    }
}

#[test]
fn a_text_that_is_no_whole_selection_is_refused_with_the_reason() {
    let why = |text: &str| convert::import(text, None, &Words::english()).unwrap_err();
    let whole = editor::text(MATERIAL);
    assert!(why(&whole[..whole.len() - 20]).contains("cut off"));
    assert!(why(&whole[200..]).contains("start of the text is cut off"));
    assert!(why("Begin Object Class=/Script/BlueprintGraph.K2Node_Event Name=\"A\"\nEnd Object").contains("Blueprint"));
    assert!(
        why("Begin Object Class=/Script/NiagaraEditor.NiagaraNodeOp Name=\"A\"\nEnd Object")
            .contains("`NiagaraNodeOp`")
    );
    for damaged in ["Expression-Time", "ExpressionTi\0me", "Expression Time", "Expression<b>Time</b>"] {
        assert!(why(&whole.replace("ExpressionTime", damaged)).contains("the node `N_time`"), "{damaged}");
    }
    assert!(why("float x;").contains("no Unreal nodes"));
    assert!(convert::import("", None, &Words::chinese()).unwrap_err().contains("节点"));
}

#[test]
fn users_text_stays_text() {
    let texts = [
        "a\\\"; } export",
        "*/ x /*",
        "one\\r\\ntwo\\n#if 0",
        "@static",
        "say @name x",
        "雾 浓度",
        "float",
        "m",
        "3 // 4",
        "end\\\\",
    ];
    for text in texts {
        let nodes = format!(
            r#"gain = ScalarParameter | ParameterName="{text}" | Group="{text}" | Desc="{text}" | DefaultValue=0.500000
            in = FunctionInput | InputName="{text}" | Description="{text}"
            named = NamedRerouteDeclaration | Input=<gain> | Name="{text}" | at 10 10
            sum = Add | A=<named> | B=<in> | Desc="{text}" | at 20 20
            box | Text="{text}" | at 0 0 100 100
            box | Text="{text}" | at 900 0 100 100
            code = Custom | Code="return x; // {text}" | Description="{text}" | Inputs(0)=(InputName="x",Input=<sum>)
            out = FunctionOutput | A=<code> | OutputName="{text}""#
        );
        let imported = pasted(&editor::text(&nodes));
        let graph = &compiled(&imported).graphs[0];
        let meant = text.replace("\\\"", "\"").replace("\\r\\n", "\r\n").replace("\\n#", "\n#").replace("\\\\", "\\");
        let parameters: Vec<_> =
            graph.parameters.iter().map(|it| (&it.name, it.group.as_ref(), &it.default[..])).collect();
        assert_eq!(parameters, [(&meant, Some(&meant), &[0.5][..])], "{}", imported.text);
        let classes: Vec<_> = graph.nodes.iter().map(|node| node.class.as_str()).collect();
        assert_eq!(
            classes,
            ["FunctionInput", "ScalarParameter", "Add", "Custom", "FunctionOutput"],
            "{}",
            imported.text
        );
    }
}

#[test]
fn what_unreal_would_refuse_still_compiles_and_is_named() {
    let cases = [
        ("a = Add | A=<b>\nb = Abs | Input=<a>\nc = Frac | Input=<b>", "loop"),
        ("a = CameraVectorWS\nb = TextureCoordinate\nc = Add | A=<a> | B=<b>", "wider one is cut"),
        ("a = TextureObject\nb = Abs | Input=<a>", "does not fit its pin on `Abs`"),
        ("a = TextureCoordinate\nb = ComponentMask | Input=<a> | B=True", "`ComponentMask`"),
        ("a = Time\nb = Abs | Input=<a:3>", "an output that `Time`"),
        ("a = Abs\nroot | Roughness=<a>", "`Abs.Input`"),
        ("a = Time\nb = PixelDepth\nroot | Base Color=<a> | Tessellation Multiplier=<a>", "`Tessellation Multiplier`"),
        ("a = TextureObject | Texture=Texture2D'/Game/A B.A B'", "asset path"),
        ("a = MaterialFunctionCall", "`MaterialFunctionCall`"),
        ("a = ClearCoatNormalCustomOutput | Input=<Add!p>", "returns zero"),
        ("a = Composite\nb = Abs | Input=<a>", "collapsed"),
        ("a = TextureObject\nb = StaticSwitchParameter | A=<a> | B=<a> | ParameterName=\"Far\"", "`Far`"),
        ("a = Noise | NoiseFunction=NOISEFUNCTION_SimplexTex | Position=<Add!p>\nroot | Roughness=<a>", "outside"),
    ];
    for (nodes, notice) in cases {
        let imported = pasted(&editor::text(nodes));
        compiled(&imported);
        assert!(imported.notices.iter().any(|it| it.contains(notice)), "{nodes}: {:?}", imported.notices);
    }
}

#[test]
fn the_layers_of_a_landscape_keep_their_wires_whatever_their_names() {
    let nodes = r#"
        grass = Time
        snow = PixelDepth
        height = TwoSidedSign
        blend = LandscapeLayerBlend | Layers(0)=(LayerName="Dry Grass",LayerInput=<grass>) | Layers(1)=(LayerName="Bare") | Layers(2)=(LayerName="雪",BlendType=LB_HeightBlend,LayerInput=<snow>,HeightInput=<height>)
        root | Roughness=<blend>"#;
    let imported = pasted(&editor::text(nodes));
    let squeezed: String = imported.text.split_whitespace().collect();
    assert!(
        squeezed.contains("Layer_Dry_Grass=UE.Time(),Pin[2]=UE.PixelDepth(),Pin[3]=UE.TwoSidedSign()"),
        "{squeezed}"
    );
    assert_survives(&project_of(&imported));
    let copies = super::reader::nodes(&super::copied(&project_of(&imported)));
    let blend = copies.iter().find(|node| node.class == "LandscapeLayerBlend").unwrap();
    assert_eq!(blend.labels()[0], ["Layer Dry Grass", "Layer Bare", "Layer 雪", "Height 雪"]);
    assert_eq!(blend.inputs.iter().map(|pin| pin.links.len()).collect::<Vec<_>>(), [1, 0, 1, 1]);
}

#[test]
fn a_custom_node_keeps_any_code() {
    let cases = [
        ("x * 2 // twice", "return x * 2; // twice"),
        ("return 1; } float Next() { return 2;", "} float Next() {"),
        ("return Custom(x);", "return Custom(x);"),
    ];
    for (code, kept) in cases {
        let nodes = format!("t = Time\nit = Custom | Code=\"{code}\" | Inputs(0)=(InputName=\"x\",Input=<t>)");
        let compilation = compiled(&pasted(&editor::text(&nodes)));
        assert!(compilation.nodes[0].code.contains(kept), "{}", compilation.nodes[0].code);
    }
}

#[test]
fn every_class_of_the_engine_compiles_unwired_and_wired() {
    let table = read(&checkout("core/src/builtins/nodes/classes.txt"));
    let rows = table
        .lines()
        .filter(|line| line.starts_with(char::is_uppercase))
        .map(|line| line.split('|').collect::<Vec<_>>());
    let mut nodes = [String::new(), "t = Time\n".into()];
    for (index, row) in rows.enumerate() {
        let class = row[0].split([' ', '/']).next().unwrap();
        let pins = row[1]
            .split_whitespace()
            .map(|pin| pin.trim_start_matches('!').split(['/', ':', '=', '>']).next().unwrap());
        let wires: String = pins.filter(|pin| !pin.starts_with('+')).map(|pin| format!(" | {pin}=<t>")).collect();
        if !["Comment", "FunctionOutput", "MaterialLayerOutput", "MaterialFunctionCall"].contains(&class) {
            nodes[0] += &format!("n{index} = {class}\n");
            nodes[1] += &format!("n{index} = {class}{wires}\n");
        }
    }
    for nodes in nodes {
        let imported = pasted(&editor::text(&nodes));
        assert!(compiled(&imported).graphs[0].nodes.len() > 500);
        assert_eq!(imported.notices.iter().find(|notice| notice.contains("cannot express")), None);
    }
}

#[test]
fn a_long_chain_takes_no_stack_and_keeps_its_lines_short() {
    let link = |index: usize| {
        format!("n{index} = {} | A=<n{}> | ConstB={index}.500000\n", ["Add", "Multiply", "Max"][index % 3], index - 1)
    };
    let nodes: String = ["n0 = Time\n".into()].into_iter().chain((1..5000).map(link)).collect();
    let imported = pasted(&editor::text(&nodes));
    assert_eq!(imported.nodes, 5000);
    assert!(imported.text.lines().all(|line| line.len() <= 120));
    assert_eq!(super::try_copy(&project_of(&imported), &Default::default()).unwrap().nodes, 5001);
}

#[test]
fn the_lessons_nodes_are_its_solution_but_for_the_slider() {
    let solution = read(&checkout("static/lessons/from-unreal/solution/M_Beat.dss")).replace("/// @slider 0 4\n", "");
    for language in ["en", "zh-CN"] {
        let imported = pasted(&read(&checkout(&format!("static/lessons/{language}/from-unreal/lesson.md"))));
        assert_eq!(imported.text, solution);
    }
}

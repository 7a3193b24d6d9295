//! In each source, `|` marks the cursor.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::*;
use crate::{Project, ProjectFile, Words};

std::thread_local!(static ENGLISH: Words = Words::english());

fn complete(project: &Project, path: &str, line: u32, column: u32) -> Option<Completions> {
    ENGLISH.with(|words| super::complete(project, path, line, column, words))
}

fn hover(project: &Project, path: &str, line: u32, column: u32) -> Option<Hover> {
    ENGLISH.with(|words| super::hover(project, path, line, column, words))
}

fn signature_help(project: &Project, path: &str, line: u32, column: u32) -> Option<SignatureHelp> {
    ENGLISH.with(|words| super::signature_help(project, path, line, column, words))
}

const HEADER: &str = "\
Namespace(Name = \"Lib\") {
    // Halves a colour.
    Function vec3 Half(in vec3 colour) { return colour / 2; }
}
Function Split(in vec4 whole, out vec3 rgb, out float alpha) { }
/// The strength.
uniform float Gain = 2;
struct Ray { float3 Start; float Length; };";

const INCLUDE: &str =
    "struct Vertex { float4 Position : POSITION0; float2 UV : TEXCOORD0; };\n#define TWICE(x) (x + x)";

fn ask<T>(query: fn(&Project, &str, u32, u32) -> Option<T>, extension: &str, marked: &str) -> Option<T> {
    let (before, after) = marked.split_once('|').unwrap();
    let path = format!("DShader/A.{extension}");
    let files =
        [(path.as_str(), &*format!("{before}{after}")), ("DShader/Lib/Common.dsh", HEADER), ("DShader/V.fxh", INCLUDE)]
            .map(|(path, text)| ProjectFile::new(path, text));
    let column = before.rsplit('\n').next().unwrap().encode_utf16().count() + 1;
    query(&Project::new(files.into()), &path, before.matches('\n').count() as u32 + 1, column as u32)
}

/// `wanted` lists labels that are offered, and after a `!` ones that are not.
#[track_caller]
fn offers(extension: &str, marked: &str, wanted: &str) {
    let items = ask(complete, extension, marked).map(|it| it.items).unwrap_or_default();
    let labels: Vec<_> = items.iter().map(|item| item.label.as_str()).collect();
    for word in wanted.split(' ') {
        assert_eq!(
            labels.contains(&word.trim_start_matches('!')),
            !word.starts_with('!'),
            "{word} in {marked}: {labels:?}"
        );
    }
}

fn described(extension: &str, marked: &str) -> String {
    ask(hover, extension, marked).map(|it| format!("{} -- {}", it.signature, it.doc)).unwrap_or_default()
}

/// The active parameter.
fn filling(extension: &str, marked: &str) -> Option<String> {
    let help = ask(signature_help, extension, marked)?;
    let (start, end) = help.parameters[help.active? as usize];
    String::from_utf16(&help.label.encode_utf16().collect::<Vec<_>>()[start as usize..end as usize]).ok()
}

fn declared(extension: &str, marked: &str) -> String {
    ask(definition, extension, marked).map(|it| format!("{}:{}:{}", it.file, it.line, it.column)).unwrap_or_default()
}

fn modern(body: &str) -> String {
    format!("#include \"Lib/Common\"\nuniform Texture2D Map;\nexport void M(inout material m) {{\n{body}\n}}")
}

fn legacy(sections: &str) -> String {
    format!("import \"Lib/Common\"\nShader(Name = \"M\") {{\n{sections}\n}}")
}

fn graph(body: &str) -> String {
    legacy(&format!(
        "Graph = {{\n{body}\n}} Properties {{ vec3 Tint; StaticSwitchParameter Warm; }} Outputs {{ vec3 Color; }}"
    ))
}

fn effect(body: &str) -> String {
    format!(
        "#include \"V.fxh\"\nTexture2D Map; float3x2 Frame;\nfloat F(float a) {{ return a; }}\nfloat F(float a, float b) {{ return b; }}\nfloat4 PS(Vertex v) : COLOR0 {{\n{body}\n}}"
    )
}

#[test]
fn names_are_offered_where_they_are_in_scope() {
    let body = "float a; { float gone; } for (int i = 0; i < 2; i++) { } for (int j = 0; j < 2; j++) { float b = |; } float later;";
    offers("dss", &modern(body), "a b j m Map Gain Split Lib Ray lerp UE float3 !gone !i !later !Half !vec3 !uniform");
    offers("dsm", &graph("Split(1, Rgb, A); Sum = 1; Co|"), "Rgb A Sum Color Tint Warm Base vec3 SampleTexture2D !for");
    offers("dsm", &graph("if (1) { Inner = 1; } Outer = 2; Co|"), "Outer !Inner");
    offers("dsm", &legacy("Outputs { Base.Opacity = | } Graph { float a; if (a) { float b; } }"), "a !b");
    offers("dss", "uniform float A;\nuni|", "uniform export struct !Shader");
    offers("dsm", "Sh|", "Shader ShaderFunction import !uniform !lerp");
}

#[test]
fn functions_are_offered_only_where_a_value_can_stand() {
    offers("dss", "uniform float A = 1;\nfloat F() { return 1; }\nexp|", "export float3 !exp !exp2 !if");
    offers("dss", "float F(float a = 1, flo|", "float3 inout !floor");
    offers("dss", "static const float A = max(1, exp|", "exp !export");
    offers("dss", "static const float A[2] = { 1, exp|", "exp !export");
    offers("dss", "float F(float a = exp|", "exp !export");
    offers("fx", "float A = 1;\ntex|", "texture !tex2D");
    offers("fx", "float A = max(1, ex|", "exp");
}

#[test]
fn a_file_with_errors_still_answers() {
    offers("dss", "uniform float Gain = $;\nfloat F(float3 p) {\n float a = ;\n unknown(1;\n return p.|", "xyz !w");
    offers("dss", "#if\n#endif\nfloat F(float p) {\n  float a = 1;\n  |", "a p");
}

#[test]
fn members_follow_the_type() {
    offers("dss", &modern("m.|\nfloat a = 1;"), "BaseColor Roughness !x");
    offers("dss", &modern("Ray r; r.Start.|"), "x xy rgb !w");
    offers("dss", &modern("Ray r; float a = lerp(1, r.L|"), "Start Length");
    offers("dss", &modern("Map.|"), "Sample SampleLevel");
    offers("dss", &modern("float a = UE.WorldPosition().|"), "XYZ Z !xyz");
    offers("dss", &modern("float a = UE.|"), "Time TexCoord Expression !Slab");
    offers("dss", &modern("m.FrontMaterial = Substrate.|"), "Slab !Time");
    offers("dss", &modern("Lib::|"), "Half !Split");
    offers("dsm", &graph("Color = Split(1).|"), "rgb alpha !whole");
    offers("dsm", &legacy("Outputs { Base.| }"), "EmissiveColor");
}

#[test]
fn a_call_offers_its_pins_and_their_values() {
    offers("dss", &modern("float a = UE.Panner(Time = 1, |"), "Speed Coordinate Gain !Time");
    offers("dss", &modern("UE.Transform(Source = |)"), "World Tangent !Destination");
    offers("dss", &modern("UE.Expression(Class = \"|\")"), "Fresnel !Gain");
    offers("dss", &modern("UE.Expression(Class = \"Fresnel\", |)"), "Normal");
    offers("dsm", &graph("Color = UE.TexCoord(|)"), "Index Output !CoordinateIndex");
    offers("dsm", &graph("Color = Warm(|)"), "True False");
}

#[test]
fn settings_tags_and_directives_are_offered() {
    offers("dss", "#pragma material(Domain = UI, |", "BlendMode TwoSided");
    offers("dss", "#pragma material(BlendMode = A|)", "Additive !Unlit");
    offers("dss", "#pragma |", "material region");
    offers("dss", "#|", "pragma if");
    offers("dss", "#if DS_|", "DS_SUBSTRATE");
    offers("dss", "/// Text @sl|", "slider custom");
    offers("dss", "/// @param |\nfloat F(float width) { }", "width");
    offers("dss", "#include \"Li|\"", "Lib/Common.dsh !V.fxh");
    offers("dsm", &legacy("|"), "Properties Graph !Inputs");
    offers("dsm", &legacy("Settings = { Domain = UI; ShadingModel = \"U|\"; }"), "Unlit !UI");
    offers("dsm", &legacy("Properties = { Group(\"A\") { Sc| } }"), "ScalarParameter float UE");
    offers("dsm", &legacy("Properties = { float A = 1 [Sort = 1; |] }"), "Slider Group");
    offers("dsm", &legacy("Properties = { UE.Time(|) T; }"), "Period");
}

#[test]
fn nothing_is_offered_in_prose_numbers_or_a_new_name() {
    for body in
        ["// Ga|", "/* Ga| */", "float Ga|", "float a = 1.|", "float a = 1|", "UE.Time(Desc = \"Ga|\")", "/// a@|"]
    {
        assert_eq!(ask(complete, "dss", &modern(body)), None, "{body}");
    }
}

#[test]
fn a_completion_replaces_the_word_before_the_cursor() {
    let completions = ask(complete, "dss", "#pragma material(/* 雾😀 */ Ble|nd").unwrap();
    assert_eq!((completions.location.column, completions.location.end_column), (28, 31));
    assert_eq!(
        completions.items.iter().find(|it| it.label == "BlendMode").unwrap().insert.as_deref(),
        Some("BlendMode = ")
    );
}

#[test]
fn a_detail_does_not_repeat_its_label() {
    let items = ask(complete, "dss", &modern("|")).unwrap().items;
    assert_eq!(items.iter().find(|item| item.label == "Gain").unwrap().detail, "uniform float = 2");
}

#[test]
fn an_instance_is_offered_the_parameters_of_its_parent() {
    let instance = "#pragma instance(Parent = \"M\")\nuniform float Gain = 2;\nuniform float ";
    let material = "uniform float Gain, Gloss;\nexport void M(inout material m) { m.Opacity = Gain * Gloss; }";
    let project = Project::new([ProjectFile::new("I.dsi", instance), ProjectFile::new("M.dss", material)].into());
    let items = complete(&project, "I.dsi", 3, 15).unwrap().items;
    assert_eq!(items.iter().map(|item| item.label.as_str()).collect::<Vec<_>>(), ["Gain", "Gloss"]);
    assert_eq!(definition(&project, "I.dsi", 2, 16).unwrap().file, "M.dss");
}

#[test]
fn hlsl_offers_its_own_names() {
    offers("fx", &effect("float a = 1; { float gone; } return |"), "a v Map F TWICE Vertex mul !gone !UV");
    offers("fx", &effect("return v.|"), "Position UV");
    offers("fx", &effect("return Map.|"), "Sample Load");
    offers("fx", &effect("return Frame.|"), "_m21 !_m12");
    offers("fx", "struct A { float4 p : |", "TEXCOORD0");
    offers("fx", "#include \"|", "V.fxh");
}

#[test]
fn a_custom_body_is_hlsl_but_for_its_sites() {
    let function = |word: &str, body: &str| {
        format!("import \"Lib/Common\"\n{word} float F(in Texture2D map, in vec2 uv) {{\n{body}\n}}")
    };
    offers("dsh", &function("Function", "vec3 a = 1; return |"), "a uv mapSampler Split Lib tanh !Gain !UE");
    offers(
        "dsh",
        &function("Function", "return |"),
        "Parameters View Texture2DSample !PreviewBody !PreviewTime !DS_TIME",
    );
    offers("dsh", &function("Function", "return Parameters.|"), "WorldNormal");
    offers("dsh", &function("Function", "return View.|"), "GameTime");
    offers("dsh", &function("Function", "vec3 a = UE.Time(); return a.|"), "xyz !w");
    offers("dsh", &function("GraphFunction", "return UE.|"), "Time");
    offers("dsh", &function("GraphFunction", "float a; return UE.Panner(|)"), "Speed uv Gain !a");
    assert_eq!(declared("dsh", &function("Function", "float a; return a + u|v.x;")), "DShader/A.dsh:2:44");
    assert_eq!(declared("dsh", &function("Function", "float a; return |a + uv.x;")), "DShader/A.dsh:3:7");
    assert!(described("dsh", &function("Function", "return si|n(1);")).contains("radians"));
}

#[test]
fn hover_gives_the_declaration_and_its_docs() {
    assert_eq!(described("dss", &modern("m.Opacity = Ga|in;")), "uniform float Gain = 2 -- The strength.");
    assert_eq!(described("dss", &modern("Lib::|Half(1);")), "vec3 Lib::Half(vec3 colour) -- Halves a colour.");
    assert_eq!(described("dss", &modern("half3 Gain; Gain.zy|x;")), "half3 zyx -- ");
    assert_eq!(described("dsm", &graph("Color = ti|nt;")), "float3 Tint -- ");
    assert_eq!(described("dsm", &graph("Split(1, Rgb, A); Color = Rg|b;")), "float3 Rgb -- ");
    assert_eq!(described("dsm", &legacy("Properties { float Ga|p = 1 [Desc = \"雾\"]; }")), "float Gap = 1 -- 雾");
    assert!(described("dss", &modern("si|n(1);")).contains("cycles"));
    assert!(described("dss", &modern("m.Emis|sive = 1;")).starts_with("float3 EmissiveColor -- "));
    assert!(described("dss", "/// @cus|tom").starts_with("@custom [selfcontained] -- "));
    assert_eq!(described("fx", &effect("return |F(1, 2);")), "float F(float a, float b) -- ");
    assert_eq!(described("dss", &modern("unkno|wn;")), "");
}

#[test]
fn built_ins_are_described_in_the_language_that_is_asked_for() {
    let project = Project::single("M.dss", "/// Mine.\nvoid M(inout material m) { m.Opacity = UE.SceneColor(); }");
    let docs = |words: Words| [6, 31, 44].map(|column| super::hover(&project, "M.dss", 2, column, &words).unwrap().doc);
    assert_eq!(
        docs(Words::english()),
        [
            "Mine.",
            "The coverage of a translucent material. Left alone, it is `1`.",
            "The colour of the scene behind this pixel. Its outputs are `RGB`, `A`."
        ]
    );
    assert_eq!(
        docs(Words::chinese()),
        ["Mine.", "半透明材质的覆盖率。未赋值时为 `1`。", "当前像素后方场景的颜色。其输出为 `RGB`、`A`。"]
    );
}

#[test]
fn signature_help_follows_positions_and_names() {
    assert_eq!(filling("dss", &modern("lerp(float2(1, 2), float2(3, |")).unwrap(), "B");
    assert_eq!(filling("dsm", &graph("Split(Tint, a, |);")).unwrap(), "out float alpha");
    assert_eq!(filling("dss", &modern("UE.Fresnel(Exponent = |")).unwrap(), "Exponent = 5");
    assert_eq!(filling("dss", &modern("UE.Fresnel(|")), None);
    assert_eq!(filling("dss", &modern("lerp(1; |")), None);
    assert_eq!(filling("fx", &effect("return F(1, |")).unwrap(), "float b");
    assert_eq!(filling("fx", &effect("return Map.Sample(s, |")).unwrap(), "coordinates");
    let parameters: String = (0..40).map(|index| format!("float a{index}, ")).collect();
    let long = format!("float G({parameters}float z) {{ return G({}|", "1, ".repeat(40));
    assert_eq!(filling("fx", &long).unwrap(), "float z");
    assert_eq!(filling("fx", &effect("return TWICE(|)")).unwrap(), "x");
}

#[test]
fn a_definition_is_found_across_files() {
    assert_eq!(declared("dsm", &graph("Color = Lib::Ha|lf(1);")), "DShader/Lib/Common.dsh:3:19");
    assert_eq!(declared("dss", &modern("Ray r; r.Len|gth = 1;")), "DShader/Lib/Common.dsh:8:34");
    assert_eq!(declared("dss", &modern("float Gain; Gain| = 1;")), "DShader/A.dss:4:7");
    assert_eq!(declared("dss", &modern("float rgb; Split(1, r|gb = rgb);")), "DShader/Lib/Common.dsh:5:40");
    assert_eq!(declared("dss", &modern("float rgb; Split(1, rgb = r|gb);")), "DShader/A.dss:4:7");
    assert_eq!(declared("dss", "#include \"Lib/Co|mmon\""), "DShader/Lib/Common.dsh:1:1");
    assert_eq!(declared("fx", &effect("return v.U|V.x;")), "DShader/V.fxh:1:53");
    assert_eq!(declared("fx", "#include \"V|.fxh\""), "DShader/V.fxh:1:1");
    assert_eq!(declared("dss", &modern("le|rp(1, 2, 3);")), "");
}

#[test]
fn every_half_typed_text_is_answered_within_the_file() {
    let custom =
        "/// 雾 @custom\nfloat F(Texture2D t) {\n#if A\nreturn UE.Time(Period = 1).x + t.Sample(1).r;\n#endif\n}";
    let sources = [
        ("dss", custom.to_string() + &modern("m.Opacity = F(Map);")),
        ("dsm", graph("Color = Warm(1, 0).x;")),
        ("fx", effect("return v.UV;")),
    ];
    for (extension, text) in sources {
        for (at, _) in text.char_indices() {
            let marked = format!("{}|", &text[..at]);
            let end = ask(complete, extension, &marked).map(|it| it.location.end_line as usize);
            assert!(end.is_none_or(|line| line == marked.split('\n').count()), "{marked}");
            let _ = (ask(hover, extension, &marked), ask(signature_help, extension, &marked));
        }
    }
}

/// Pieces of both dialects, so that a random row of them gets deep into the parsers.
const PIECES: &str = "Shader(Name=M){~Function float F(~GraphFunction G(out float a){~Namespace(Name=N){~Properties={~Outputs{~\
    Graph{~Inputs{~Settings{~Layout{Node(~Group(\"G\"){~Expression(Class=A)~.Pin[0]=~Base.~UE.~Time(~float a~vec3 ~Texture2D t=~\
    Path(~[Slider(~export void M(inout material m){~uniform ~struct S{~/// @custom\n~/// @~// disable_error ~\n#if ~\n#endif\n~\
    \n#pragma material(~\n#Region ~import ~if(~else ~m.~N::~mix~a~1~0x~=~+=~,~;~(~)~[~]~{~}~}~\"~'~/*~*/~\\~雾~\u{a0}~\r~\n~ ";

#[test]
fn any_row_of_pieces_is_compiled_and_answered() {
    use proptest::{collection::vec, prop_assert, sample::select, test_runner::*};
    let mut runner = TestRunner::new_with_rng(
        Config { cases: 500, failure_persistence: None, ..Config::default() },
        TestRng::deterministic_rng(RngAlgorithm::ChaCha),
    );
    let row = |most| vec(select(PIECES.split('~').collect::<Vec<_>>()), 0..most);
    let check = |(extension, before, after): (&str, Vec<&str>, Vec<&str>)| {
        let before = before.concat();
        let after = after.concat();
        let path = format!("A.{extension}");
        let text = format!("{before}{after}");
        let language = crate::Language::of(&path).unwrap();
        let highlights = highlight(language, &text);
        prop_assert!(highlights.windows(2).all(|pair| pair[0].end <= pair[1].start));
        prop_assert!(strip_comments(language, &text).len() <= text.len());
        let lines = text.split(['\r', '\n']).count() as u32;
        prop_assert!(crate::compile(&Project::single(path, text)).diagnostics.iter().all(|it| it.end_line <= lines));
        let marked = format!("{before}|{after}");
        let _ = (
            ask(complete, extension, &marked),
            ask(hover, extension, &marked),
            ask(signature_help, extension, &marked),
        );
        Ok(())
    };
    runner.run(&(select(["dsm", "dsh", "dss"].as_slice()), row(20), row(8)), check).unwrap();
}

#[test]
fn definitions_lead_into_shader_files_and_on_from_there() {
    let material = "/// @custom\nfloat F(float2 p) {\n#include \"/Project/Noise.ush\"\n#include \"Near.ush\"\n\
                    FCell c; return Fbm(p) * OCTAVES + c.Size + Near() + Luminance(p.x);\n}";
    let noise = "#include \"/Project/Hash.ush\"\n#define OCTAVES 4\nstruct FCell { float Size; };\n\
                 float Fbm(float2 p) { return Hash(p) * Pow2(p.x); }";
    let files = [
        ("DShader/F.dss", material),
        ("DShader/Near.ush", "float Near() { return 1; }"),
        ("Shaders/Noise.ush", noise),
        ("Shaders/Hash.ush", "\nfloat Hash(float2 p) { return p.x; }"),
    ];
    let project = Project::new(files.map(|(path, text)| ProjectFile::new(path, text)).into());
    let at = |file: usize, word: &str| {
        let (path, text) = files[file];
        let before = &text[..text.find(word).unwrap()];
        (path, before.matches('\n').count() as u32 + 1, before.rsplit('\n').next().unwrap().len() as u32 + 2)
    };
    for (file, word, expected) in [
        (0, "Fbm", "Shaders/Noise.ush:4:7"),
        (0, "OCTAVES", "Shaders/Noise.ush:2:9"),
        (0, "Size", "Shaders/Noise.ush:3:22"),
        (0, "Near()", "DShader/Near.ush:1:7"),
        (0, "Project/Noise", "Shaders/Noise.ush:1:1"),
        (0, "Luminance", ""),
        (2, "Hash(p)", "Shaders/Hash.ush:2:7"),
        (2, "Project/Hash", "Shaders/Hash.ush:1:1"),
        (2, "Pow2", ""),
    ] {
        let (path, line, column) = at(file, word);
        let found = definition(&project, path, line, column).map(|it| format!("{}:{}:{}", it.file, it.line, it.column));
        assert_eq!(found.unwrap_or_default(), expected, "{word}");
    }
    let (path, line, column) = at(2, "Pow2");
    assert_eq!(hover(&project, path, line, column).unwrap().signature, "float Pow2(float X)");
}

#[test]
fn what_is_offered_is_what_the_binder_took() {
    let detail = |marked, label| {
        let items = ask(complete, "dss", marked).unwrap().items;
        items.into_iter().find(|item| item.label == label).unwrap().detail
    };
    assert_eq!(detail("static const float K[2] = { 1, 2 }; float F() { return |; }", "K"), "const float[2] = { 1, 2 }");
    assert_eq!(detail("float lerp(float own) { return own; } float F() { return |; }", "lerp"), "lerp(A, B, Alpha)");
    offers("dss", "float F(float p) { // {\n return p; }\n|", "uniform !p");
    offers("dss", "float F(float p) { // }\n float a = 1;\n |", "a p !uniform");
}

//! Puts the stages, the functions and the stand-ins together.

use alloc::{format, rc::Rc, string::String, vec::Vec};

use super::{
    Customs, Remark, Standalone, Treatments, causes,
    function::{Function, Treatment, depends_on_stage},
    library::{Needs, StandInLibrary},
    shader::{Passed, Shader},
    shading::{Look, written},
    stage::StageWriter,
    text::Text,
};
use crate::{
    builtins::ATTRIBUTES,
    custom,
    graph::{FlatGraph, GapCause, ValueType},
    output::Stage,
};

/// What the vertex stage can pass on from the mesh: the name, the type, its registers and the value.
const FROM_MESH: [(&str, &str, usize, &str); 5] = [
    ("TexCoord", "float2", 1, "Vertex.TexCoord"),
    ("WorldPosition", "float3", 1, "Position"),
    ("MeshPosition", "float3", 1, "Vertex.Position"),
    ("Basis", "float3x3", 3, "float3x3(Vertex.Tangent, Vertex.Binormal, Vertex.Normal)"),
    ("VertexColor", "float4", 1, "Vertex.Color"),
];

/// An entry point, with the functions that it calls.
struct Entry {
    text: Text,
    calls: Vec<usize>,
}

pub fn write(library: &StandInLibrary, graph: &FlatGraph, customs: &Customs, treatments: &Treatments) -> Standalone {
    let look = Look::of(graph);
    let mut shader = Shader::new(graph, customs, treatments);
    report_gaps(&mut shader);
    let pixel = pixel_stage(&mut shader, look);
    let pixel_needs = pixel.needs(library, &shader.functions);
    let is_read = |name: &str| library.uses(&pixel_needs, &format!("In.{name}"));
    let from_mesh: Vec<_> = FROM_MESH.into_iter().filter(|(name, ..)| is_read(name)).collect();
    let (interpolants, vertex) = vertex_stage(&mut shader, &from_mesh);
    let (declarations, stand_ins, first_shared) = shader.resources.finish(look);
    if let Some(span) = first_shared {
        shader.approximate(span, causes::shared_samplers());
    }

    let mut text = Text::default();
    text.append(interpolants);
    let vertex_needs = vertex.needs(library, &shader.functions);
    shader.supply_stand_ins(&pixel_needs);
    shader.supply_stand_ins(&vertex_needs);
    write_prelude(&mut text, library, &[&pixel_needs, &vertex_needs], &look.blend_macro());
    if !declarations.text.is_empty() {
        text.append(declarations);
        text.push("\n");
    }
    library.write_functions(&shader.functions, &mut text);
    text.append(vertex.text);
    text.append(pixel.text);
    text.push(&technique(look));
    Standalone {
        text,
        look,
        stand_ins,
        bindings: shader.resources.bindings,
        parameters: shader.parameters,
        supplied: shader.supplied.about,
        nodes: shader.functions.into_iter().map(|function| function.node).collect(),
        remarks: shader.remarks,
    }
}

/// A node's function with nothing but the stand-ins that it needs, so that no other code can be blamed for a fault.
pub fn write_alone(
    library: &StandInLibrary,
    node: &Rc<custom::Node>,
    treatment: Treatment,
    look: Option<Look>,
) -> Text {
    let stages: &[_] = if depends_on_stage(node) { &[Some(Stage::Pixel), Some(Stage::Vertex)] } else { &[None] };
    let function = |(index, &stage)| Function { name: format!("Custom_{index}"), node: node.clone(), treatment, stage };
    let functions: Vec<_> = stages.iter().enumerate().map(function).collect();
    let mut needs = Needs::default();
    functions[0].add_needs(&mut needs);
    library.add_included_needs(&functions[0], &mut needs);
    library.close(&mut needs);
    let mut text = Text::default();
    write_prelude(&mut text, library, &[&needs], &look.map_or("MATERIALBLENDING_SOLID".into(), Look::blend_macro));
    library.write_functions(&functions, &mut text);
    text
}

impl Entry {
    fn new(head: &str, writer: StageWriter) -> Self {
        let mut text = Text::default();
        let mut calls = writer.calls;
        text.push(head);
        text.append(writer.body);
        text.push("}\n\n");
        calls.sort_unstable();
        calls.dedup();
        Self { text, calls }
    }

    fn needs(&self, library: &StandInLibrary, functions: &[Function]) -> Needs {
        let mut needs = Needs::default();
        needs.add(&self.text.text);
        for &index in &self.calls {
            functions[index].add_needs(&mut needs);
            library.add_included_needs(&functions[index], &mut needs);
        }
        library.close(&mut needs);
        needs
    }
}

fn write_prelude(text: &mut Text, library: &StandInLibrary, stages: &[&Needs], blend_macro: &str) {
    let is_needed = |name| stages.iter().any(|needs| needs.has(name));
    if is_needed(blend_macro) {
        text.push(&format!("#define {blend_macro} 1\n\n"));
    }
    if is_needed("FMaterialAttributes") {
        text.push("struct FMaterialAttributes\n{\n");
        for attribute in ATTRIBUTES.iter().filter(|attribute| attribute.width() > 0) {
            text.push(&format!("    {} {};\n", ValueType::Float(attribute.width()).name(), attribute.name));
        }
        text.push("};\n\n");
    }
    text.push(&library.write(stages));
}

fn report_gaps(shader: &mut Shader) {
    for gap in &shader.graph.gaps {
        match &gap.cause {
            // PG0152 has said so among the diagnostics.
            GapCause::UnknownNode(name) => shader.approximate(gap.span, causes::unknown_node(name)),
            GapCause::CustomMaterial => shader.lack(causes::custom_material(gap.span)),
            GapCause::MissingFunction(path) => shader.remarks.push(Remark::MissingFunction(gap.span, path.clone())),
        }
    }
}

fn pixel_stage(shader: &mut Shader, look: Look) -> Entry {
    let graph = shader.graph;
    let mut writer = StageWriter::new(shader, Stage::Pixel);
    let parameter = if look.is_two_sided { ", bool bFront : SV_IsFrontFace" } else { "" };
    let facing = if look.is_two_sided { "bFront ? 1.0 : -1.0" } else { "1.0" };
    writer.line(&format!("FMaterialParameters Parameters = GetPixelParameters(In, {facing});"));
    for set in 0..8 {
        let name = format!("CustomizedUV{set}");
        if let Some(wire) = written(graph, &name) {
            writer.line(&format!("Parameters.TexCoords[{set}] = In.{name};"));
            writer.shader.passed.push(Passed { name, wire, width: 2, span: graph.nodes[wire.node].span() });
        }
    }
    writer.shade(look);
    Entry::new(&format!("float4 MainPS(FInterpolants In{parameter}) : SV_Target0\n{{\n"), writer)
}

/// The struct between the stages, and the stage that fills it.
fn vertex_stage(shader: &mut Shader, from_mesh: &[(&str, &str, usize, &str)]) -> (Text, Entry) {
    let passed = core::mem::take(&mut shader.passed);
    let has_offset = written(shader.graph, "WorldPositionOffset").is_some()
        && !matches!(shader.graph.settings.domain, "PostProcess" | "UI");
    let mut writer = StageWriter::new(shader, Stage::Vertex);
    if has_offset || !passed.is_empty() {
        writer.line("FMaterialParameters Parameters = GetVertexParameters(Vertex);");
    }
    let offset = if has_offset { format!(" + {}", writer.attribute("WorldPositionOffset")) } else { String::new() };
    if has_offset && writer.shader.resources.is_any_texture_in(&writer.body.text) {
        writer.shader.approximate(writer.shader.graph.span, causes::offset_from_texture());
    }
    writer.line(&format!("float3 Position = Vertex.Position{offset};"));
    writer.line("FInterpolants Out;");
    writer.line("Out.Position = mul(float4(Position, 1.0), PreviewViewProjection);");

    let mut members = Text::default();
    let mut register = 0;
    members.push("struct FInterpolants\n{\n    float4 Position : SV_Position;\n");
    for (name, ty, registers, value) in from_mesh {
        members.push(&format!("    {ty} {name} : TEXCOORD{register};\n"));
        writer.line(&format!("Out.{name} = {value};"));
        register += registers;
    }
    for (register, Passed { name, wire, width, span }) in (register..).zip(passed) {
        members.push_for(&format!("    {} {name} : TEXCOORD{register};\n", ValueType::Float(width).name()), span);
        let value = writer.evaluate(wire).exactly(width);
        writer.line(&format!("Out.{name} = {value};"));
    }
    members.push("};\n\n");
    writer.line("return Out;");
    (members, Entry::new("FInterpolants MainVS(FMeshVertex Vertex)\n{\n", writer))
}

fn technique(look: Look) -> String {
    let mut states =
        format!("SRGBWriteEnable = true;\nCullMode = {};\n", if look.is_two_sided { "None" } else { "CCW" });
    if let Some((source, destination)) = look.blend_factors() {
        states += &format!("AlphaBlendEnable = true;\nSrcBlend = {source};\nDestBlend = {destination};\n");
        states += "ZWriteEnable = false;\n";
    }
    states += "VertexShader = compile vs_5_0 MainVS();\nPixelShader = compile ps_5_0 MainPS();\n";
    let states: String = states.split_inclusive('\n').flat_map(|line| ["        ", line]).collect();
    format!("technique Material\n{{\n    pass Main\n    {{\n{states}    }}\n}}\n")
}

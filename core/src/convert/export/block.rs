//! A node as the clipboard holds it, and the text of a list of them.

use alloc::{format, string::String, vec, vec::Vec};
use core::fmt::Write;

use crate::convert::clipboard::quoted;

#[derive(Default)]
pub struct Block {
    /// Without its `MaterialExpression` prefix.
    pub class: String,
    /// Empty for `Engine`.
    pub module: &'static str,
    /// The whole path of a plugin's class, which need not follow from the two above.
    pub path: Option<String>,
    /// Each key with its value as it is written.
    pub properties: Vec<(String, String)>,
    /// All of them, in the engine's order.
    pub inputs: Vec<InputPin>,
    /// All of them, in the engine's order: a paste finds an output by its position alone.
    pub outputs: Vec<OutputPin>,
    pub note: String,
    pub region: Option<usize>,
    /// Left and top.
    pub place: [i32; 2],
}

pub struct InputPin {
    pub label: String,
    pub key: String,
    /// For a wire that is a field of a record: the text before and after it, brackets included.
    pub record: Option<(String, String)>,
    /// The name that the wire itself carries, on calls and on SetMaterialAttributes.
    pub name: Option<String>,
    pub wire: Option<End>,
}

pub struct OutputPin {
    /// Empty where it has no name.
    pub label: String,
    /// The channels that it shows, bit 0 being red, where the engine gives it a mask.
    pub mask: u8,
}

/// An output of a block.
#[derive(Clone, Copy)]
pub struct End {
    pub block: usize,
    pub output: usize,
}

pub struct CommentBox {
    pub title: String,
    /// Left, top, width and height.
    pub area: [i32; 4],
}

impl Block {
    /// With one output that has no name.
    pub fn of(class: &str) -> Self {
        Self { class: class.into(), outputs: vec![OutputPin::named("")], ..Self::default() }
    }

    pub fn set(&mut self, key: &str, value: impl Into<String>) {
        self.properties.retain(|(it, _)| it != key);
        self.properties.push((key.into(), value.into()));
    }

    pub fn sources(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.inputs.iter().filter_map(|pin| Some(pin.wire?.block))
    }

    fn full_class(&self) -> String {
        let module = if self.module.is_empty() { "Engine" } else { self.module };
        self.path.clone().unwrap_or_else(|| format!("/Script/{module}.MaterialExpression{}", self.class))
    }
}

impl InputPin {
    pub fn new(label: &str, key: &str, wire: Option<End>) -> Self {
        Self { label: label.into(), key: key.into(), record: None, name: None, wire }
    }
}

impl OutputPin {
    pub fn named(label: &str) -> Self {
        Self { label: label.into(), mask: 0 }
    }
}

/// Unreal issues new ids when it pastes, so these only have to differ from each other.
fn pin_id(block: usize, is_output: bool, pin: usize) -> String {
    format!("D5000000{:08X}{:08X}{:08X}", block + 1, u8::from(is_output), pin + 1)
}

pub fn text(blocks: &[Block], boxes: &[CommentBox]) -> String {
    let mut readers: Vec<Vec<String>> = blocks.iter().map(|block| vec![String::new(); block.outputs.len()]).collect();
    for (index, block) in blocks.iter().enumerate() {
        for (position, End { block: source, output }) in
            block.inputs.iter().enumerate().filter_map(|(at, it)| Some((at, it.wire?)))
        {
            readers[source][output] += &format!("MaterialGraphNode_{index} {},", pin_id(index, false, position));
        }
    }
    let mut text = String::new();
    for (index, comment) in boxes.iter().enumerate() {
        write_comment(&mut text, index, comment);
    }
    for (index, readers) in readers.iter().enumerate() {
        write_node(&mut text, blocks, index, readers);
    }
    text
}

/// The start of a node, up to the end of its expression and the line that points at that.
fn write_head(
    text: &mut String,
    [outer, name, pointer]: [&str; 3],
    class: &str,
    inner: &str,
    properties: &[(String, String)],
) {
    let _ = writeln!(text, "Begin Object Class=/Script/UnrealEd.{outer} Name=\"{name}\"");
    let _ = writeln!(
        text,
        "   Begin Object Class={class} Name=\"{inner}\"\n   End Object\n   Begin Object Name=\"{inner}\""
    );
    for (key, value) in properties {
        let _ = writeln!(text, "      {key}={value}");
    }
    let _ = writeln!(text, "   End Object\n   {pointer}=\"{class}'{inner}'\"");
}

fn editor_place([left, top]: [i32; 2]) -> [(String, String); 2] {
    [("MaterialExpressionEditorX".into(), format!("{left}")), ("MaterialExpressionEditorY".into(), format!("{top}"))]
}

fn write_comment(text: &mut String, index: usize, CommentBox { title, area: [left, top, width, height] }: &CommentBox) {
    let title = quoted(title);
    let mut properties = vec![
        ("SizeX".into(), format!("{width}")),
        ("SizeY".into(), format!("{height}")),
        ("Text".into(), title.clone()),
    ];
    properties.extend(editor_place([*left, *top]));
    let names =
        ["MaterialGraphNode_Comment", &format!("MaterialGraphNode_Comment_{index}"), "MaterialExpressionComment"];
    write_head(
        text,
        names,
        "/Script/Engine.MaterialExpressionComment",
        &format!("MaterialExpressionComment_{index}"),
        &properties,
    );
    let _ = writeln!(text, "   NodePosX={left}\n   NodePosY={top}\n   NodeWidth={width}\n   NodeHeight={height}");
    let _ = writeln!(text, "   NodeComment={title}\nEnd Object");
}

fn write_node(text: &mut String, blocks: &[Block], index: usize, readers: &[String]) {
    let block = &blocks[index];
    let mut properties = wires(blocks, block);
    properties.extend(block.properties.iter().cloned());
    properties.extend(editor_place(block.place));
    properties.extend((!block.note.is_empty()).then(|| ("Desc".into(), quoted(&block.note))));
    let names = ["MaterialGraphNode", &format!("MaterialGraphNode_{index}"), "MaterialExpression"];
    write_head(text, names, &block.full_class(), &format!("MaterialExpression{}_{index}", block.class), &properties);
    let _ = writeln!(text, "   NodePosX={}\n   NodePosY={}", block.place[0], block.place[1]);
    if !block.note.is_empty() {
        let _ = writeln!(text, "   bCommentBubbleVisible=True\n   NodeComment={}", quoted(&block.note));
    }
    for (position, pin) in block.inputs.iter().enumerate() {
        let link =
            |End { block, output }| format!("LinkedTo=(MaterialGraphNode_{block} {},),", pin_id(block, true, output));
        let id = pin_id(index, false, position);
        let label = quoted(&pin.label);
        let _ = writeln!(
            text,
            "   CustomProperties Pin (PinId={id},PinName={label},{})",
            pin.wire.map(link).unwrap_or_default()
        );
    }
    for (position, (pin, readers)) in block.outputs.iter().zip(readers).enumerate() {
        let label = match (pin.label.as_str(), position) {
            ("", 0) => quoted("Output"),
            ("", _) => quoted(&format!("Output{}", position + 1)),
            (label, _) => quoted(label),
        };
        let links = if readers.is_empty() { String::new() } else { format!("LinkedTo=({readers}),") };
        let id = pin_id(index, true, position);
        let _ =
            writeln!(text, "   CustomProperties Pin (PinId={id},PinName={label},Direction=\"EGPD_Output\",{links})");
    }
    text.push_str("End Object\n");
}

/// The expression's side of a block's wires.
fn wires(blocks: &[Block], block: &Block) -> Vec<(String, String)> {
    let mut properties: Vec<(String, String)> = Vec::new();
    for pin in &block.inputs {
        let mut fields = Vec::new();
        let mut mask = 0;
        if let Some(End { block: index, output }) = pin.wire {
            let source = &blocks[index];
            let path = format!("MaterialGraphNode_{index}.MaterialExpression{}_{index}", source.class);
            fields.push(format!("Expression=\"{}'{path}'\"", source.full_class()));
            fields.extend((output > 0).then(|| format!("OutputIndex={output}")));
            mask = source.outputs[output].mask;
        } else if pin.key.starts_with("FunctionInputs") {
            fields.push("OutputIndex=-1".into());
        }
        fields.extend(pin.name.as_ref().map(|name| format!("InputName={}", quoted(name))));
        let channels = [(15, "Mask"), (1, "MaskR"), (2, "MaskG"), (4, "MaskB"), (8, "MaskA")];
        fields.extend(channels.iter().filter(|(bits, _)| mask & bits != 0).map(|(_, key)| format!("{key}=1")));
        let wire = format!("({})", fields.join(","));
        let Some((before, after)) = &pin.record else {
            properties.extend((!fields.is_empty()).then(|| (pin.key.clone(), wire)));
            continue;
        };
        // A record with two wires is written by two pins, and a field without a wire is left out.
        let mut value = properties.pop_if(|(key, _)| *key == pin.key).map(|(_, start)| start).unwrap_or_default();
        if fields.is_empty() {
            value += before.trim_end_matches(|it: char| it.is_ascii_alphabetic() || it == '=');
            if after == ")" {
                value = format!("{})", value.trim_end_matches(','));
            }
        } else {
            value += &format!("{before}{wire}{after}");
        }
        properties.push((pin.key.clone(), value));
    }
    properties
}

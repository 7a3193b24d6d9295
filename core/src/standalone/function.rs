//! A Custom node as the function that Unreal would make of it.

use alloc::{format, rc::Rc, string::String, vec, vec::Vec};

use super::{
    library::{Needs, words},
    text::Text,
};
use crate::{
    custom::Node,
    graph::ValueType,
    output::{Pin, Stage},
    types::{self, Type},
};

/// How a node's code is put to work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Treatment {
    /// Every numeric input is a float, whatever the signature says.
    #[default]
    AsUnreal,
    /// Inputs keep their declared types, as they do where the function is a helper.
    AsDeclared,
    /// The code is left out, and a control stands for each output.
    Replaced,
}

/// What a pin carries.
pub enum PinKind {
    Number(u8),
    Texture,
    Sampler,
    Other,
}

pub fn pin_kind(pin: &Pin) -> PinKind {
    match (pin.ty.as_str(), types::builtin(&pin.ty)) {
        ("SamplerState", _) => PinKind::Sampler,
        (name, _) if name.starts_with("Texture") => PinKind::Texture,
        (_, Some((Type::Numeric(numeric), _))) if !numeric.is_matrix() => PinKind::Number(numeric.components()),
        _ => PinKind::Other,
    }
}

pub fn pin_type(pin: &Pin, treatment: Treatment) -> &str {
    match pin_kind(pin) {
        PinKind::Number(width) if treatment == Treatment::AsUnreal => ValueType::Float(width).name(),
        _ if pin.ty == "MaterialAttributes" => "FMaterialAttributes",
        _ => &pin.ty,
    }
}

/// The first input that Unreal would not pass as the kind of number that it is declared as.
pub fn converted_input(node: &Node) -> Option<&Pin> {
    node.inputs.iter().find(|pin| ["int", "uint", "bool"].iter().any(|kind| pin.ty.starts_with(kind)))
}

pub fn has_builtins(node: &Node) -> bool {
    node.includes.iter().any(|path| is_builtins(path))
}

pub fn is_builtins(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with("/dreamshaderbuiltins.ush")
}

pub fn stage_macro(stage: Stage) -> &'static str {
    if stage == Stage::Vertex { "VERTEXSHADER" } else { "PIXELSHADER" }
}

/// `verb` is `push` or `pop`.
pub fn macro_pragmas(verb: &str, macros: &[&str]) -> String {
    macros.iter().map(|name| format!("#pragma {verb}_macro(\"{name}\")\n")).collect()
}

/// Whether its code differs between the stages.
pub fn depends_on_stage(node: &Node) -> bool {
    words(node.code.as_str()).any(|(word, _)| matches!(word, "PIXELSHADER" | "VERTEXSHADER"))
}

pub struct Function {
    pub name: String,
    pub node: Rc<Node>,
    pub treatment: Treatment,
    /// The stage that this copy is for, if the code asks.
    pub stage: Option<Stage>,
}

impl Function {
    pub fn add_needs(&self, needs: &mut Needs) {
        needs.add("FMaterialParameters");
        for pin in self.node.inputs.iter().chain(&self.node.outputs) {
            needs.add(pin_type(pin, self.treatment));
        }
        needs.add_node(self.node.code.as_str(), has_builtins(&self.node));
        needs.add(&self.node.defines);
    }

    pub fn write(&self, text: &mut Text) {
        if self.treatment == Treatment::Replaced {
            return;
        }
        let node = &self.node;
        let result = node.outputs.first().map_or("float", |pin| pin_type(pin, Treatment::AsUnreal));
        let signature = format!("{result} {}({})\n{{\n", self.name, self.parameters().join(", "));
        let code = node.code.as_str();
        let mut macros = macros_changed(code);
        macros.extend(macros_changed(&node.defines));
        let stage = self.stage.map(stage_macro);
        macros.extend(stage);
        let define = stage.map(|name| format!("#define {name} 1\n")).unwrap_or_default();
        let mut head = format!("{}{define}{}{signature}", macro_pragmas("push", &macros), node.defines);
        let mut end = if code.ends_with('\n') { "" } else { "\n" };
        // Unreal takes code without a `return` as an expression.
        if !words(code).any(|(word, _)| word == "return") {
            head += "return\n";
            end = "\n;\n";
        }
        text.push_function(&head, node, &format!("{end}}}\n{}\n", macro_pragmas("pop", &macros)));
    }

    fn parameters(&self) -> Vec<String> {
        let node = &self.node;
        let is_taken = node.inputs.iter().chain(&node.outputs).any(|pin| pin.name == "Parameters");
        let mut parameters = vec![format!("FMaterialParameters {}Parameters", if is_taken { "Hidden" } else { "" })];
        for pin in &node.inputs {
            let name = &pin.name;
            parameters.push(format!("{} {name}", pin_type(pin, self.treatment)));
            if matches!(pin_kind(pin), PinKind::Texture) {
                parameters.push(format!("SamplerState {name}Sampler"));
            }
        }
        for pin in node.outputs.iter().skip(1) {
            parameters.push(format!("inout {} {}", pin_type(pin, Treatment::AsUnreal), pin.name));
        }
        parameters
    }
}

/// The names that the code defines or undefines, which must not reach other code.
pub fn macros_changed(code: &str) -> Vec<&str> {
    let directives = code.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    let names = directives.filter_map(|directive| {
        let mut words = words(directive).map(|(word, _)| word);
        words.next().filter(|word| matches!(*word, "define" | "undef")).and(words.next())
    });
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names.dedup();
    names
}

//! The HLSL of Custom nodes, byte for byte as DreamShader writes it. Knows nothing of the graph or of GLSL.
//!
//! A Custom node is the body of one HLSL function, and HLSL has no nested functions. So DreamShader embeds every
//! function that the node's own (the *root*) calls, directly or not, as a *member* of a struct declared in that body:
//!
//! ```text
//! struct generated_wrapper_Glow_1F2E3D4C
//! {
//!     float DreamShaderFn_Falloff(float x) { … }
//! };
//! generated_wrapper_Glow_1F2E3D4C __ds_wrapper_1F2E3D4C;
//!
//! return __ds_wrapper_1F2E3D4C.DreamShaderFn_Falloff(d);
//! ```
//!
//! All of it is done on text, never on a tree, and the quirks that follow from that are kept.

mod assemble;
mod callable;
mod calls;
mod causes;
mod closure;
mod code;
mod faults;
mod library;
mod names;
mod phrases;
mod prepare;
mod rewrite;
mod signature;
#[cfg(test)]
mod tests;
mod text;
mod unknown_names;

use alloc::{string::String, vec, vec::Vec};

use self::{closure::Closure, library::CustomFunctions};
use crate::{
    diagnostic::{Finding, has_errors},
    lang::ast::Program,
    output::{CodeRule, CustomNode, Pin},
    source::{Name, Sources, Span},
    syntax::{string_offsets, string_value},
};

pub use calls::calls_in;
pub use text::MappedText;
pub use unknown_names::explain_unknown_names;

/// How much helper code the nodes that a graph calls may embed in all. A chain of functions embeds quadratically much.
const MAX_EMBEDDED_BYTES: usize = 32 << 20;

/// The same for the nodes that nothing calls. Past it they are left out, which is no error.
const MAX_UNUSED_EMBEDDED_BYTES: usize = 2 << 20;

/// A Custom node, with its code mapped to the source.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub function: Name,
    pub description: String,
    /// The function's name, or the call that writes the node in place.
    pub span: Span,
    pub is_used: bool,
    pub code: MappedText,
    pub includes: Vec<String>,
    /// The `#define` lines that Unreal puts above the code.
    pub defines: String,
    /// Typed as declared. A texture input also brings a sampler, named after it.
    pub inputs: Vec<Pin>,
    /// The first is what the code returns; Unreal declares and zeroes the others.
    pub outputs: Vec<Pin>,
}

/// What the graph knows about the custom functions, each given by the span of its name.
pub struct Usage<'a> {
    /// Whether the entry builds any asset. If so, DreamShader never looks at a function that no graph calls.
    pub builds_asset: bool,
    pub is_called: &'a dyn Fn(Span) -> bool,
    /// The HLSL type of a function's lifted input, by its index.
    pub lifted_type: &'a dyn Fn(Span, usize) -> String,
}

/// The nodes of the entry file's custom functions and of the imported ones that a graph calls, in source order.
/// A function with an error in its code has none.
pub fn function_nodes(sources: &Sources, program: &Program, usage: &Usage, findings: &mut Vec<Finding>) -> Vec<Node> {
    let library = CustomFunctions::new(program);
    let span_of = |id: usize| library[id].function.name.span;
    let (used, mut unused): (Vec<_>, Vec<_>) = library.ids().partition(|&id| (usage.is_called)(span_of(id)));
    unused.retain(|&id| span_of(id).file == program.entry);
    // If some have to be left out, let it be those that already show inside another.
    let is_embedded = library.embedded();
    unused.sort_by_key(|&id| is_embedded[id]);

    let mut builder =
        Builder { sources, library: &library, usage, nodes: Vec::new(), faults: faults::Faults::default() };
    if let Some(&id) = builder.build_all(&used, true, MAX_EMBEDDED_BYTES).first() {
        findings.push(causes::too_much_embedded(span_of(id), MAX_EMBEDDED_BYTES >> 20));
    }
    findings.append(&mut builder.faults.take());

    let left_out = builder.build_all(&unused, false, MAX_UNUSED_EMBEDDED_BYTES);
    if let Some(&id) = left_out.first() {
        findings.push(causes::unused_left_out(span_of(id), left_out.len()));
    }
    let unused_faults = builder.faults.take().into_iter();
    findings
        .extend(unused_faults.map(|fault| if usage.builds_asset { faults::in_unused_function(fault) } else { fault }));

    builder.nodes.sort_by_key(|&(id, _)| id);
    builder.nodes.into_iter().map(|(_, node)| node).collect()
}

struct Builder<'a> {
    sources: &'a Sources<'a>,
    library: &'a CustomFunctions<'a>,
    usage: &'a Usage<'a>,
    nodes: Vec<(usize, Node)>,
    faults: faults::Faults,
}

impl Builder<'_> {
    /// Builds each root's node until `budget` bytes have been embedded, and returns the roots that were left out.
    fn build_all(&mut self, roots: &[usize], is_used: bool, budget: usize) -> Vec<usize> {
        let mut embedded = 0;
        let mut left_out = Vec::new();
        for &root in roots {
            if embedded > budget && !self.library[root].callees.is_empty() {
                left_out.push(root);
                continue;
            }
            let mut findings = Vec::new();
            let closure = Closure::of(self.library, root, &mut findings);
            embedded += closure.cost;
            let code = assemble::node_code(self.sources, self.library, &closure, &mut findings);
            if !has_errors(&findings) {
                let callable = &self.library[root];
                let span = callable.function.name.span;
                let node = Node {
                    function: callable.function.name.text.clone(),
                    description: callable.function.node_title().into(),
                    span,
                    is_used,
                    code,
                    includes: closure.includes(self.library),
                    defines: String::new(),
                    inputs: callable.inputs(|index| (self.usage.lifted_type)(span, index)),
                    outputs: callable.signature.outputs(),
                };
                self.nodes.push((root, node));
            }
            self.faults.extend(findings);
        }
        left_out
    }
}

/// The code of a node written in place: the value of the string literal at `literal`.
pub fn code_in_place(sources: &Sources, literal: Span) -> MappedText {
    let token = sources.text(literal);
    let mut code = MappedText::default();
    if !token.starts_with(['"', '\'']) {
        code.push_source(token, literal);
        return code;
    }
    let value = string_value(token);
    let offsets = string_offsets(token);
    let mut start = 0;
    for end in 1..=value.len() {
        // An escape is longer than its value, so it ends a stretch that maps byte for byte.
        let is_cut = end == value.len() || offsets[end] - offsets[start] != end - start;
        if is_cut && value.is_char_boundary(end) {
            code.push_source(&value[start..end], literal.slice(offsets[start]..offsets[end]));
            start = end;
        }
    }
    code
}

/// The node that the graph builtin `round` becomes, for a value of the HLSL type `ty`.
pub fn round_node(ty: &str, call: Span) -> Node {
    let mut code = MappedText::default();
    code.push_generated("// DreamShader core round v1\nreturn round(Input);", call, CodeRule::Round);
    Node {
        function: Name::new_static("round"),
        description: "DreamShader round (nearest even)".into(),
        span: call,
        is_used: true,
        code,
        includes: Vec::new(),
        defines: String::new(),
        inputs: vec![signature::pin("Input", ty)],
        outputs: vec![signature::pin("Result", ty)],
    }
}

impl Node {
    pub fn to_output(&self, sources: &Sources) -> CustomNode {
        CustomNode {
            function: self.function.as_str().into(),
            description: self.description.clone(),
            used: self.is_used,
            code: self.code.as_str().into(),
            includes: self.includes.clone(),
            inputs: self.inputs.clone(),
            outputs: self.outputs.clone(),
            location: sources.locate(self.span),
            pieces: self.code.to_output(sources),
            ..CustomNode::default()
        }
    }
}

//! The pixel shader's inputs, declared so that they take the vertex shader's hardware registers.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    Leaf, Port, Shader, causes,
    hardware::{Wiring, slots},
    spelling::line_break_or_space,
    suggest::{Advice, Adviser, Wanted},
};
use crate::source::Span;

/// One declaration of the new list.
struct Input<'a> {
    text: String,
    /// The pixel shader's own, if it has this input already.
    own: Option<&'a Leaf>,
    /// A leaf that takes the same room. `None` for one of SpriteBatch's.
    like: Option<&'a Leaf>,
}

impl Adviser<'_> {
    /// `first` is the first input that is misplaced.
    pub(super) fn in_written_order(
        &mut self,
        wiring: &Wiring,
        vertex: Option<&Shader>,
        pixel: &Shader,
        first: &Leaf,
    ) -> Advice {
        let mut inputs: Vec<_> =
            written(vertex).into_iter().map(|(port, input)| self.or_own(&port, input, pixel)).collect();
        inputs.truncate(inputs.iter().rposition(|input| input.own.is_some()).map_or(0, |last| last + 1));
        for leaf in &pixel.inputs {
            if !inputs.iter().any(|input| input.own.is_some_and(|own| core::ptr::eq(own, leaf))) {
                inputs.push(Input { text: self.as_declared(leaf), own: Some(leaf), like: Some(leaf) });
            }
        }
        let separator = if first.is_member() { ";\n" } else { ", " };
        let texts: Vec<_> = inputs.iter().map(|input| input.text.as_str()).collect();
        let text = texts.join(separator) + if first.is_member() { ";" } else { "" };
        // A narrower input can let a later one share its register.
        let mends = match inputs.iter().map(|input| input.like).collect::<Option<Vec<_>>>().filter(|_| vertex.is_some())
        {
            Some(leaves) => !slots(leaves).iter().any(|slot| wiring.is_astray(slot)),
            None => pixel.inputs.iter().all(|leaf| !leaf.semantic.is("COLOR", 0) || leaf.shape.width() > 2),
        };
        let edits = self.edits(&inputs, pixel).filter(|_| mends).unwrap_or_default();
        Advice { title: causes::declare_in_order(), text, span: first.name.span, edits }
    }

    fn or_own<'a>(&mut self, port: &Port, input: Input<'a>, pixel: &'a Shader) -> Input<'a> {
        let port = if *port == Port::Position { &Port::PixelPosition } else { port };
        match pixel.inputs.iter().find(|leaf| leaf.registers.first().is_some_and(|it| it.port == *port)) {
            Some(own) => Input { text: self.as_declared(own), own: Some(own), like: Some(own) },
            None => input,
        }
    }

    fn as_declared(&mut self, leaf: &Leaf) -> String {
        match self.spellings.declaration(leaf) {
            Some(spelled) => self.sources.text(spelled.span).into(),
            None => Wanted::like(leaf).declare("", &leaf.name.text, &leaf.semantic),
        }
    }

    /// Each old declaration gives its place to one of the old ones, with the new ones that come before that.
    fn edits(&mut self, inputs: &[Input], pixel: &Shader) -> Option<Vec<(Span, String)>> {
        let first = pixel.inputs.first()?;
        let is_sibling = |leaf: &Leaf| match first.path.len() {
            0 => leaf.path.is_empty() && !self.called.contains(&pixel.function),
            1 => leaf.path.len() == 1 && leaf.root == first.root && !leaf.is_numbered_from_outside,
            _ => false,
        };
        if !pixel.inputs.iter().all(|leaf| is_sibling(leaf) && self.is_free(leaf)) {
            return None;
        }
        let mut edits = Vec::new();
        for (old, group) in pixel.inputs.iter().zip(inputs.split_inclusive(|input| input.own.is_some())) {
            let span = self.spellings.declaration(old)?.span;
            let before = &self.sources[span.file].text[..span.start as usize];
            let separator = [if old.is_member() { ";" } else { "," }, line_break_or_space(before)].concat();
            let texts: Vec<_> = group.iter().map(|input| input.text.as_str()).collect();
            edits.push((span, texts.join(&separator)));
        }
        Some(edits)
    }
}

/// The vertex stage's outputs, as inputs that nothing reads.
fn written(vertex: Option<&Shader>) -> Vec<(Port, Input<'_>)> {
    let Some(vertex) = vertex else {
        let input = |text: &str| Input { text: text.into(), own: None, like: None };
        let varying = |usage| Port::Varying(super::Semantic::new(usage, 0));
        return vec![
            (Port::Position, input("float4 unusedPosition : SV_Position")),
            (varying("COLOR"), input("float4 unusedColor : COLOR0")),
            (varying("TEXCOORD"), input("float2 unusedUv : TEXCOORD0")),
        ];
    };
    let outputs = vertex.outputs.iter().filter_map(|leaf| Some((leaf.registers.first()?.port.clone(), leaf)));
    Vec::from_iter(outputs.map(|(port, leaf)| {
        let text = if port == Port::Position {
            "float4 unusedPosition : SV_Position".into()
        } else {
            Wanted::like(leaf).declare(leaf.modifiers(), &format!("unused_{}", leaf.semantic), &leaf.semantic)
        };
        (port, Input { text, own: None, like: Some(leaf) })
    }))
}

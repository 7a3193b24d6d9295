//! Declarations that would match, ready to paste, and the edit that makes one where that is safe.

use alloc::{format, string::String, vec, vec::Vec};
use core::fmt::Display;
use hashbrown::{HashMap, HashSet};

use super::{Leaf, Order, Port, Root, Semantic, Shader, Shape, causes, link::Arrival, spelling::Spellings};
use crate::{
    diagnostic::{Phrase, Repair},
    hlsl::{Direction, FunctionId, Module, array_sizes},
    source::{Sources, Span},
};

/// No profile has more attributes, so a longer list would help nobody.
const MAX_ELEMENTS: usize = 32;

/// How many outputs may be offered as edits. Each takes a look through its whole function.
const MAX_ADDED_OUTPUTS: usize = 64;

#[derive(Debug)]
pub struct Advice {
    pub title: Phrase,
    pub text: String,
    /// The declaration that it answers.
    pub span: Span,
    pub edits: Vec<(Span, String)>,
}

/// A declaration that is wanted, without its name.
pub(super) struct Wanted<'a> {
    /// The type without array sizes: `row_major float2x3`.
    ty: String,
    sizes: String,
    semantic: &'a Semantic,
}

impl<'a> Wanted<'a> {
    pub fn like(model: &'a Leaf) -> Self {
        Self::shaped(model, model.shape)
    }

    fn shaped(model: &'a Leaf, shape: Shape) -> Self {
        let order = if shape.order == Some(Order::RowMajor) { "row_major " } else { "" };
        let sizes = array_sizes(&model.ty);
        Self { ty: format!("{order}{}", shape.type_name(model.scalar_name())), sizes, semantic: &model.semantic }
    }

    pub fn declare(&self, modifiers: &str, name: &str, semantic: impl Display) -> String {
        format!("{modifiers}{} {name}{} : {semantic}", self.ty, self.sizes)
    }
}

pub struct Adviser<'m> {
    module: &'m Module,
    pub(super) sources: &'m Sources<'m>,
    pub(super) spellings: Spellings<'m>,
    /// For each varying's declaration, whether one stage of one pairing is all that uses it. Only then can an edit
    /// mend that pairing without breaking another.
    is_free: HashMap<Span, bool>,
    /// The functions that code calls, whose parameters cannot change alone.
    pub(super) called: HashSet<FunctionId>,
    outputs_added: usize,
}

impl<'m> Adviser<'m> {
    /// `pairs` holds the vertex and the pixel shader of each pass, as places in `shaders`.
    pub fn new(
        module: &'m Module,
        sources: &'m Sources<'m>,
        shaders: &[Shader],
        pairs: HashSet<[Option<usize>; 2]>,
    ) -> Self {
        let mut is_free = HashMap::new();
        for shader in pairs.into_iter().flatten().flatten().map(|shader| &shaders[shader]) {
            for leaf in shader.inputs.iter().chain(&shader.outputs) {
                is_free.entry(leaf.name.span).and_modify(|is_free| *is_free = false).or_insert(true);
            }
        }
        let called = module.functions.iter().flat_map(|function| &function.calls).copied().collect();
        Self { module, sources, spellings: Spellings::new(sources), is_free, called, outputs_added: 0 }
    }

    /// The reader declared as its writer is, or the other way round where other passes need the reader as it is.
    pub fn alike(&mut self, reader: &Leaf, writer: &Leaf, vertex: Option<&Shader>) -> Advice {
        if !self.is_free(reader) && self.is_free(writer) && has_room(vertex, reader, Some(writer)) {
            return self.redeclare(causes::declare_as_read(&writer.name.text), writer, Wanted::like(reader));
        }
        self.redeclare(causes::declare_as_written(&reader.name.text), reader, Wanted::like(writer))
    }

    /// A narrower input if one leaf feeds it, and otherwise the output that is missing.
    pub(super) fn for_gaps(&mut self, arrival: &Arrival, vertex: Option<&Shader>) -> Option<Advice> {
        let reader = arrival.reader;
        let is_matrix = |leaf: &Leaf| leaf.shape.order.is_some();
        Some(match arrival.written.first()? {
            Some(written) if written.leaf.is_none() => {
                let wanted =
                    Wanted { ty: format!("float{}", written.width), sizes: String::new(), semantic: &reader.semantic };
                self.redeclare(causes::declare_as_sprite_writes(&reader.name.text), reader, wanted)
            }
            Some(written) if written.place == 0 && is_matrix(written.leaf?) == is_matrix(reader) => {
                self.alike(reader, written.leaf?, vertex)
            }
            _ => self.add_output(reader, vertex),
        })
    }

    /// A column-major matrix, declared so that the same registers are its rows.
    pub fn by_rows(&mut self, matrix: &Leaf) -> Advice {
        let shape = Shape { rows: matrix.shape.columns, columns: matrix.shape.rows, order: Some(Order::RowMajor) };
        self.redeclare(causes::declare_row_major(&matrix.name.text), matrix, Wanted::shaped(matrix, shape))
    }

    /// The fix that gives `changed` the order of `model`.
    pub fn change_order(&self, changed: &Leaf, model: &Leaf) -> Option<Repair> {
        if self.is_free(changed) { order_edit(self.sources, changed, model) } else { None }
    }

    pub(super) fn is_free(&self, leaf: &Leaf) -> bool {
        self.is_free.get(&leaf.name.span) == Some(&true)
    }

    fn redeclare(&mut self, title: Phrase, leaf: &Leaf, wanted: Wanted) -> Advice {
        let name = &leaf.name.text;
        let spelled = self.spellings.declaration(leaf).filter(|_| !leaf.is_numbered_from_outside);
        let declaration = match &spelled {
            // The user's spelling can be a macro, or ask for centroid sampling.
            Some(own) if leaf.semantic == *wanted.semantic => wanted.declare(&own.modifiers, name, &own.semantic),
            Some(own) => wanted.declare(&own.modifiers, name, wanted.semantic),
            None => wanted.declare(self.direction(leaf), name, wanted.semantic),
        };
        let edit = spelled.filter(|_| self.is_free(leaf)).map(|own| (own.span, declaration.clone()));
        let text = if leaf.is_member() { declaration + ";" } else { declaration };
        Advice { title, text, span: leaf.name.span, edits: edit.into_iter().collect() }
    }

    fn direction(&self, leaf: &Leaf) -> &'static str {
        match leaf.root {
            Root::Parameter(id) if !leaf.is_member() => match self.module[id].direction() {
                Direction::Out => "out ",
                Direction::InOut => "inout ",
                Direction::In | Direction::Uniform => "",
            },
            _ => "",
        }
    }

    /// An `out` parameter, which unlike a member changes no struct that other shaders share. It starts at zero, since
    /// fxc refuses an output that is never assigned.
    fn add_output(&mut self, reader: &Leaf, vertex: Option<&Shader>) -> Advice {
        let wanted = Wanted::like(reader);
        let mut name = String::from(reader.name.text.as_str());
        self.outputs_added += 1;
        let is_simple =
            self.outputs_added <= MAX_ADDED_OUTPUTS && wanted.sizes.is_empty() && has_room(vertex, reader, None);
        let function = vertex.filter(|vertex| is_simple && !self.called.contains(&vertex.function));
        let function = function.map(|vertex| &self.module[vertex.function]).filter(|it| !it.parameters.is_empty());
        let mut edits = Vec::new();
        if let Some(opening) = function.and_then(|function| self.spellings.opening(&function.name)) {
            while opening.names.contains(&name) {
                name += "Out";
            }
            edits.push((opening.parameters_end, wanted.declare(", out ", &name, wanted.semantic)));
            edits.push((opening.body_start, format!("{name} = 0;{}", opening.blanks)));
        }
        let text = wanted.declare("out ", &name, wanted.semantic);
        Advice { title: causes::add_output(&reader.name.text), text, span: reader.name.span, edits }
    }
}

/// Whether the vertex shader can write the registers of `reader`, once it no longer writes `replaced`.
fn has_room(vertex: Option<&Shader>, reader: &Leaf, replaced: Option<&Leaf>) -> bool {
    let Some(vertex) = vertex else { return false };
    let ports: HashSet<_> = reader.registers.iter().map(|register| &register.port).collect();
    let others = vertex.outputs.iter().filter(|leaf| replaced.is_none_or(|it| it.name.span != leaf.name.span));
    ports.iter().all(|port| matches!(port, Port::Varying(_)))
        && !others.flat_map(|leaf| &leaf.registers).any(|register| ports.contains(&register.port))
}

/// The MonoGame vertex elements that feed a matrix input.
pub fn vertex_elements(leaf: &Leaf) -> Option<Advice> {
    let order = leaf.shape.order.filter(|_| leaf.registers.len() <= MAX_ELEMENTS)?;
    let width = usize::from(leaf.shape.width());
    let format = ["Single", "Vector2", "Vector3", "Vector4"][width - 1];
    let mut elements = Vec::new();
    for (offset, (place, register)) in (0..).step_by(4 * width).zip(leaf.placed_registers()) {
        let Port::Attribute(Semantic { usage, index }) = &register.port else { return None };
        elements.push(format!(
            "new VertexElement({offset}, VertexElementFormat.{format}, VertexElementUsage.{}, {index}), // {} {place}",
            element_usage(usage)?,
            order.unit(),
        ));
    }
    let title = if order == Order::RowMajor { causes::feed_by_rows } else { causes::feed_by_columns };
    Some(Advice { title: title(&leaf.name.text), text: elements.join("\n"), span: leaf.name.span, edits: Vec::new() })
}

fn element_usage(usage: &str) -> Option<&'static str> {
    Some(match usage {
        "POSITION" => "Position",
        "COLOR" => "Color",
        "TEXCOORD" => "TextureCoordinate",
        "NORMAL" => "Normal",
        "BINORMAL" => "Binormal",
        "TANGENT" => "Tangent",
        "BLENDINDICES" => "BlendIndices",
        "BLENDWEIGHT" => "BlendWeight",
        "DEPTH" => "Depth",
        "FOG" => "Fog",
        "PSIZE" => "PointSize",
        _ => return None,
    })
}

/// The edit that gives `changed` the order of `model`. It is offered only where it can change nothing else: the two
/// take the same registers afterwards, and the declaration is spelled out, with no macro, typedef or second name.
fn order_edit(sources: &Sources, changed: &Leaf, model: &Leaf) -> Option<Repair> {
    let order = model.shape.order?;
    let is_alike = changed.ty == model.ty && changed.semantic == model.semantic;
    // A matrix that took more registers afterwards could run into its neighbour.
    if !is_alike || changed.registers.len() < model.registers.len() {
        return None;
    }
    let name = changed.name.span;
    let text = &*sources[name.file].text;
    let before = text.get(..name.start as usize)?;
    let after = text.get(name.end as usize..)?;
    let ends_alone = !changed.is_member() || after[after.find([',', ';'])?..].starts_with(';');
    let before_type = before.trim_end().strip_suffix(&changed.type_name())?;
    let is_whole_word = !before_type.ends_with(|c: char| c.is_alphanumeric() || c == '_');
    if sources.text(name) != changed.name.text || !ends_alone || !is_whole_word {
        return None;
    }
    let before_keyword = before_type.trim_end().strip_suffix(changed.shape.order?.keyword());
    let line = before_type.rsplit('\n').next()?;
    let start = match before_keyword {
        Some(rest) => rest.len(),
        // The keyword stands further left, or comes from a macro.
        None if order == Order::ColumnMajor || line.contains("column_major") => return None,
        None => before_type.len(),
    };
    let keyword = if order == Order::RowMajor { "row_major " } else { "" };
    Some(Repair::Replace {
        title: causes::declare_order(&changed.name.text, order.keyword(), sources.locate(name).line),
        edits: vec![(Span::new(name.file, start..before_type.len()), keyword.into())],
    })
}

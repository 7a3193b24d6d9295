//! Sets what a pixel shader reads beside what its vertex shader writes.

use alloc::{
    format,
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use hashbrown::HashMap;

use super::{
    Interpolation, Layout, Leaf, Limits, Order, Port, Semantic, Shader, causes,
    hardware::Wiring,
    port::varying_name,
    suggest::{self, Advice, Adviser},
};
use crate::{
    diagnostic::{Finding, List, Phrase, Repair},
    hlsl::{Module, flow::Use},
    output::{Mismatch, MismatchKind},
    source::Sources,
    types::Scalar,
};

/// How many registers a message lists before it counts the rest.
const MAX_LISTED: usize = 4;

#[derive(Debug, Default)]
pub struct Link {
    /// Every register that either stage declares, the written ones first.
    pub varyings: Vec<Varying>,
    pub mismatches: Vec<Mismatch>,
    pub advice: Vec<Advice>,
    pub wiring: Wiring,
}

#[derive(Debug)]
pub struct Varying {
    pub glsl: String,
    /// Integers travel as integers, so that all 32 bits arrive.
    pub scalar: Scalar,
    pub interpolation: Interpolation,
    /// Whether it is read as `noperspective`.
    pub is_linear_on_screen: bool,
    pub is_written: bool,
    pub is_read: bool,
}

/// What the vertex stage puts into a register.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    /// `None` for SpriteBatch's vertex shader.
    pub leaf: Option<&'a Leaf>,
    /// The register's place in its matrix.
    pub place: u8,
    pub width: u8,
    varying: usize,
}

/// A leaf of the pixel stage, with what is written to each of its registers.
pub(super) struct Arrival<'a> {
    pub reader: &'a Leaf,
    /// `None` also for a register that is no varying.
    pub written: Vec<Option<Written<'a>>>,
}

pub fn link_passes(module: &Module, sources: &Sources, limits: Limits, layout: &mut Layout, out: &mut Vec<Finding>) {
    let shaders = &layout.shaders;
    let pair = |pass: &super::Pass| [pass.vertex, pass.pixel].map(|binding| binding.map(|binding| binding.shader));
    let mut adviser = Adviser::new(module, sources, shaders, layout.passes.iter().map(pair).collect());
    let mut links = HashMap::<_, Rc<Link>>::new();
    for pass in &mut layout.passes {
        let [vertex, pixel] = pair(pass).map(|shader| shader.map(|shader| &shaders[shader]));
        let link = links.entry(pair(pass)).or_insert_with(|| {
            let writer = match vertex {
                Some(vertex) => causes::named_shader(&module[vertex.function].name.text),
                None => causes::sprite_shader(),
            };
            let mut linker = Linker { link: Link::default(), vertex, writer, adviser: &mut adviser, findings: out };
            linker.link(pixel);
            if limits == Limits::Profile {
                linker.by_register(pixel);
                let inputs = vertex.into_iter().flat_map(|vertex| &vertex.inputs);
                linker.link.advice.extend(inputs.filter_map(suggest::vertex_elements));
            }
            Rc::new(linker.link)
        });
        pass.link = link.clone();
    }
}

impl Link {
    /// Whether the vertex shader writes every register that the pixel shader reads.
    pub(super) fn is_complete(vertex: &Shader, pixel: &Shader) -> bool {
        let written = Self::default().write(Some(vertex));
        let mut read = pixel.inputs.iter().flat_map(|leaf| &leaf.registers);
        read.all(|register| !matches!(&register.port, Port::Varying(semantic) if !written.contains_key(semantic)))
    }

    /// Whether the pixel shader declares a component of a varying that is not written.
    pub(super) fn has_gaps(vertex: Option<&Shader>, pixel: &Shader) -> bool {
        let written = Self::default().write(vertex);
        let is_narrower =
            |semantic: &Semantic, leaf: &Leaf| written.get(semantic).is_none_or(|it| it.width < leaf.shape.width());
        pixel.inputs.iter().any(|leaf| {
            leaf.registers.iter().any(|it| matches!(&it.port, Port::Varying(semantic) if is_narrower(semantic, leaf)))
        })
    }

    fn write<'a>(&mut self, vertex: Option<&'a Shader>) -> HashMap<Semantic, Written<'a>> {
        let mut written = HashMap::new();
        let mut write = |semantic: &Semantic, leaf: Option<&'a Leaf>, place, width| {
            written.entry(semantic.clone()).or_insert_with(|| {
                let varying = self.add(semantic, leaf, true);
                Written { leaf, place, width, varying }
            });
        };
        let Some(vertex) = vertex else {
            write(&Semantic::new("COLOR", 0), None, 0, 4);
            write(&Semantic::new("TEXCOORD", 0), None, 0, 2);
            return written;
        };
        for leaf in &vertex.outputs {
            for (place, register) in leaf.placed_registers() {
                if let Port::Varying(semantic) = &register.port {
                    write(semantic, Some(leaf), place, leaf.shape.width());
                }
            }
        }
        written
    }

    fn add(&mut self, semantic: &Semantic, leaf: Option<&Leaf>, is_written: bool) -> usize {
        let scalar = leaf.filter(|leaf| !leaf.travels_as_float).map(|leaf| leaf.numeric.scalar);
        let scalar = scalar.filter(|&it| it != Scalar::Bool).unwrap_or(Scalar::Float);
        let interpolation = leaf.map(interpolation).unwrap_or_default();
        let glsl = varying_name(semantic);
        self.varyings.push(Varying {
            glsl,
            scalar,
            interpolation,
            is_linear_on_screen: false,
            is_written,
            is_read: false,
        });
        self.varyings.len() - 1
    }
}

/// Only floats can be interpolated.
fn interpolation(leaf: &Leaf) -> Interpolation {
    match leaf.interpolation {
        Interpolation::Flat if leaf.travels_as_float => Interpolation::Smooth,
        stated if leaf.travels_as_float || leaf.numeric.scalar == Scalar::Float => stated,
        _ => Interpolation::Flat,
    }
}

struct Linker<'a, 'm> {
    link: Link,
    vertex: Option<&'a Shader>,
    /// The vertex shader, as a message names it.
    writer: Phrase,
    adviser: &'a mut Adviser<'m>,
    findings: &'a mut Vec<Finding>,
}

impl Linker<'_, '_> {
    fn link(&mut self, pixel: Option<&Shader>) {
        let written = self.link.write(self.vertex);
        let mut unwritten = HashMap::new();
        for reader in pixel.into_iter().flat_map(|pixel| &pixel.inputs) {
            let mut arrival = Arrival { reader, written: Vec::new() };
            for register in &reader.registers {
                // A matrix or an array that starts on a system value goes on in varyings.
                let Port::Varying(semantic) = &register.port else {
                    arrival.written.push(None);
                    continue;
                };
                let source = written.get(semantic).copied();
                let index = match source {
                    Some(source) => source.varying,
                    None => *unwritten.entry(semantic).or_insert_with(|| self.link.add(semantic, Some(reader), false)),
                };
                let varying = &mut self.link.varyings[index];
                varying.is_read = true;
                if !reader.travels_as_float || reader.interpolation != Interpolation::Flat {
                    varying.interpolation = varying.interpolation.max(reader.interpolation);
                }
                varying.is_linear_on_screen = reader.is_linear_on_screen
                    && !reader.travels_as_float
                    && varying.interpolation != Interpolation::Flat;
                arrival.written.push(source);
            }
            self.never_written(&arrival);
            self.transposed(&arrival);
            self.columns_as_vectors(&arrival);
        }
    }

    fn never_written(&mut self, arrival: &Arrival) {
        let reader = arrival.reader;
        let mut gaps = Vec::new();
        for (at, (register, written)) in reader.registers.iter().zip(&arrival.written).enumerate() {
            let missing = written.map_or(0, |written| written.width)..reader.shape.width();
            let missing: Vec<_> = missing.filter(|&component| reader.use_of(at, component) != Use::Never).collect();
            if !missing.is_empty() && matches!(register.port, Port::Varying(_)) {
                let letters: String = missing.iter().map(|&at| ['x', 'y', 'z', 'w'][usize::from(at)]).collect();
                gaps.push(format!("{}.{letters}", register.semantic));
                self.mismatch(MismatchKind::NeverWritten, &register.semantic, missing);
            }
        }
        if gaps.is_empty() {
            return;
        }
        let rest = gaps.split_off(gaps.len().min(MAX_LISTED)).len();
        let more = (rest > 0).then(|| causes::more_registers(rest));
        let gaps = List::of(gaps.iter().map(|gap| causes::components(gap)).chain(more));
        self.findings.push(causes::never_written(reader.name.span, &reader.name.text, gaps, self.writer.clone()));
        if arrival.transposed_writer().is_none() {
            self.link.advice.extend(self.adviser.for_gaps(arrival, self.vertex));
        }
    }

    fn transposed(&mut self, arrival: &Arrival) {
        let (reader, Some(writer)) = (arrival.reader, arrival.transposed_writer()) else { return };
        for ((place, register), written) in reader.placed_registers().zip(&arrival.written) {
            let Some(Written { leaf: Some(leaf), place: written_place, width, .. }) = *written else { continue };
            let differs = |&at: &u8| leaf.shape.element(written_place, at) != reader.shape.element(place, at);
            let components: Vec<_> = (0..width.min(reader.shape.width())).filter(differs).collect();
            if !components.is_empty() {
                self.mismatch(MismatchKind::Transposed, &register.semantic, components);
            }
        }
        let is_by_rows = writer.shape.order == Some(Order::RowMajor);
        let cause = if is_by_rows { causes::rows_read_as_columns } else { causes::columns_read_as_rows };
        let mut finding = cause(reader.name.span, &reader.name.text, self.writer.clone(), &writer.name.text);
        for (changed, model) in [(reader, writer), (writer, reader)] {
            finding.fixes.extend(self.adviser.change_order(changed, model));
        }
        self.findings.push(finding);
        self.link.advice.push(self.adviser.alike(reader, writer, self.vertex));
    }

    /// A column-major matrix on one side and vectors on the other is legal and often meant, but it surprises whoever
    /// built the matrix from rows.
    fn columns_as_vectors(&mut self, arrival: &Arrival) {
        let reader = arrival.reader;
        let Some(&Some(Written { leaf: Some(writer), place: 0, .. })) = arrival.written.first() else { return };
        let is_cut_into_columns = |leaf: &Leaf| leaf.shape.is_column_major() && leaf.shape.registers() > 1;
        let ours = &reader.name.text;
        let theirs = &writer.name.text;
        let (matrix, finding) = if is_cut_into_columns(writer) && reader.shape.order.is_none() {
            (writer, causes::vector_gets_column(reader.name.span, ours, theirs))
        } else if is_cut_into_columns(reader) && writer.shape.order.is_none() {
            (reader, causes::vector_becomes_column(reader.name.span, theirs, ours))
        } else {
            return;
        };
        self.findings.push(finding);
        self.link.advice.push(self.adviser.by_rows(matrix));
    }

    /// From shader model 4 on, a varying that both stages declare can still be read from the wrong register.
    fn by_register(&mut self, pixel: Option<&Shader>) {
        let wiring = Wiring::of(self.vertex, pixel);
        let mut first = None;
        for slot in wiring.read.iter().filter(|slot| wiring.misplaced.contains_key(&slot.semantic)) {
            self.mismatch(MismatchKind::Misplaced, &slot.semantic, (0..slot.width).collect());
            first = first.or(wiring.written_as(slot).map(|written| (slot, written)));
        }
        for (port, _) in wiring.misplaced.values().flatten().flatten() {
            let name = port.glsl_name(0);
            self.link.varyings.iter_mut().filter(|it| it.glsl == name).for_each(|it| it.is_read = true);
        }
        if let Some((pixel, (read, written))) = pixel.zip(first)
            && let Some(reader) = pixel.inputs.iter().find(|leaf| leaf.registers.iter().any(|it| it.port == read.port))
        {
            let advice = self.adviser.in_written_order(&wiring, self.vertex, pixel, reader);
            let name = &reader.name;
            let semantic = read.semantic.to_string();
            let mut finding =
                causes::misplaced(name.span, &name.text, semantic, read.place(), self.writer.clone(), written.place());
            if !advice.edits.is_empty() {
                finding = finding.repair(Repair::Replace { title: causes::mend_order(), edits: advice.edits.clone() });
            }
            self.findings.push(finding);
            self.link.advice.push(advice);
        }
        self.link.wiring = wiring;
    }

    fn mismatch(&mut self, kind: MismatchKind, semantic: &Semantic, components: Vec<u8>) {
        self.link.mismatches.push(Mismatch { kind, semantic: semantic.to_string(), components });
    }
}

impl<'a> Arrival<'a> {
    /// The matrix of the other order that this matrix is read from.
    fn transposed_writer(&self) -> Option<&'a Leaf> {
        let order = self.reader.shape.order?;
        let mut writers = self.written.iter().flatten().filter_map(|written| written.leaf);
        let has_elements_to_swap = |leaf: &Leaf| leaf.numeric.components() > 1;
        writers
            .find(|writer| writer.shape.order.is_some_and(|other| other != order) && has_elements_to_swap(writer))
            .filter(|_| has_elements_to_swap(self.reader))
    }
}

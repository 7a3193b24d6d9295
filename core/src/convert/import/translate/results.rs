//! What the source builds: a material from the root node, or a function from its outputs or from the open ends.

use alloc::{format, string::String, vec, vec::Vec};

use super::{Made, Translator};
use crate::convert::{
    clipboard::{self, attributes},
    import::{
        losses::Loss,
        names,
        selection::{Link, Node, Selection, Source},
        settings,
        terms::{Precedence, Shape, Term, TermId, Ty},
    },
};

/// No attribute's name has more.
const MAX_LABEL_WORDS: usize = 4;

#[derive(Default)]
pub struct Product {
    pub name: String,
    /// What stands in `#pragma material(…)`. `None` for a function.
    pub settings: Option<String>,
    /// The first may be the return value.
    pub outputs: Vec<Output>,
    /// Assignments and nodes without outputs.
    pub statements: Vec<TermId>,
    pub returned: Option<TermId>,
    /// Values that reach no result. They are written all the same, so that nothing is lost.
    pub loose: Vec<TermId>,
}

pub struct Output {
    /// Empty for the return value.
    pub identifier: String,
    pub pin: String,
    pub ty: Ty,
    pub description: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Root,
    /// A node that gives a whole material and feeds nothing, or none where no node gives anything.
    Material(Option<usize>),
    Outputs,
    OpenEnds,
}

/// An output of the function, before it has a name in the source.
struct End {
    pin: String,
    value: TermId,
    description: String,
    node: usize,
}

fn is_function_output(node: &Node) -> bool {
    matches!(node.class, "FunctionOutput" | "MaterialLayerOutput")
}

/// The outputs of a node that nothing in the selection takes further, or that feed the root outside it.
pub fn open_outputs(node: &Node) -> Vec<usize> {
    let is_statement = node.known.is_some_and(|class| class.outputs.is_empty() && !class.is_shaped);
    if is_statement || is_function_output(node) || node.class == "FunctionInput" && node.consumers > 0 {
        return Vec::new();
    }
    let leaves = |other: &str| node.consumers == 0 || other.starts_with("MaterialGraphNode_Root") && !node.has_root;
    let pins = node.output_pins().enumerate();
    let linked: Vec<_> =
        pins.filter(|(_, pin)| pin.links.iter().any(|(other, _)| leaves(other))).map(|it| it.0).collect();
    if linked.is_empty() && node.consumers == 0 { vec![0] } else { linked }
}

impl Ending {
    pub fn of(selection: &Selection) -> Self {
        let nodes = || selection.nodes.iter().enumerate();
        let ends: Vec<_> = nodes().filter(|(_, node)| !open_outputs(node).is_empty()).collect();
        let gives_material = |node: &Node| {
            let is_surface = node.class.starts_with("Substrate") && node.known.is_some_and(|it| it.outputs.len() == 1);
            is_surface || ["Make", "Set", "Blend"].contains(&node.class.trim_end_matches("MaterialAttributes"))
        };
        let has_inputs = nodes().any(|(_, node)| node.class == "FunctionInput") || !selection.outside.is_empty();
        if selection.root.as_ref().is_some_and(|root| !root.inputs.is_empty() || ends.is_empty()) {
            Self::Root
        } else if nodes().any(|(_, node)| is_function_output(node)) {
            Self::Outputs
        } else if let Some(&(index, _)) = ends.iter().find(|(_, node)| settings::in_note(&node.note()).is_some()) {
            Self::Material(Some(index))
        } else {
            match ends[..] {
                [] if !has_inputs => Self::Material(None),
                [(index, node)] if gives_material(node) && !has_inputs => Self::Material(Some(index)),
                _ => Self::OpenEnds,
            }
        }
    }
}

impl Translator<'_> {
    pub(super) fn results(&mut self, ending: Ending, file_name: Option<&str>) {
        let selection = self.selection;
        let mut open = self.open_ends();
        let mut name = selection.asset_name().map(String::from);
        match ending {
            Ending::Root => self.root_material(),
            Ending::Material(end) => {
                let position = open.iter().position(|it| Some(it.node) == end);
                let noted = end.and_then(|index| settings::in_note(&selection.nodes[index].note()));
                let keeps_make = end.is_some_and(|index| {
                    selection.nodes[index].inputs.len() == 1 && selection.nodes[index].class == "SetMaterialAttributes"
                });
                let writes = position.map(|at| self.taken_apart(open.remove(at).value, keeps_make)).unwrap_or_default();
                name = noted.as_ref().map(|it| it.0.clone()).or(name);
                self.material(writes, noted.map(|it| it.1).filter(|noted| settings::compile(noted)));
            }
            Ending::Outputs => {
                let ends = self.function_outputs();
                self.function(ends);
            }
            Ending::OpenEnds if open.is_empty() => {
                self.lose(Loss::NoValue, "");
                let value = self.draft.terms.literal(&[0.0]);
                self.function(vec![End { pin: "Result".into(), value, description: String::new(), node: 0 }]);
            }
            Ending::OpenEnds => self.function(core::mem::take(&mut open)),
        }
        let loose = open.into_iter().map(|end| end.value).filter(|&value| self.draft.terms[value].shape != Shape::Name);
        self.draft.product.loose = loose.collect();
        if !self.draft.product.loose.is_empty() {
            self.lose(Loss::Loose, "");
        }
        let statements =
            self.made.iter().filter_map(|made| if let Made::Statement(term) = made { Some(*term) } else { None });
        self.draft.product.statements.extend(statements);

        let prefix = if self.draft.product.settings.is_some() { "M_" } else { "MF_" };
        let is_own = matches!(ending, Ending::Outputs) || prefix == "M_";
        let name = names::identifier(file_name.or(name.as_deref()).unwrap_or_default(), "");
        let stem = ["MF_", "M_", "m_"].iter().find_map(|it| name.strip_prefix(it));
        let name = match stem.unwrap_or(&name) {
            "" => format!("{prefix}Pasted"),
            _ if is_own && stem.is_some() => name,
            stem => format!("{prefix}{}", names::capitalised(stem)),
        };
        self.draft.product.name = self.function_name(&name);
    }

    /// The one that most nodes lead to comes first, since the preview starts with it.
    fn open_ends(&mut self) -> Vec<End> {
        let selection = self.selection;
        let mut depths = vec![0_usize; selection.nodes.len()];
        let mut ends = Vec::new();
        for &index in &selection.order {
            let node = &selection.nodes[index];
            let depth = |link: &Link| if let Source::Inside(source) = link.source { depths[source] + 1 } else { 1 };
            depths[index] = node.inputs.iter().map(|(_, link)| depth(link)).max().unwrap_or(0);
            self.enter(index);
            let outputs = open_outputs(node);
            for &output in &outputs {
                let Some(value) = self.read(Link { source: Source::Inside(index), output, mask: 0 }) else { continue };
                let label = node.output_pins().nth(output).map(|pin| clipboard::text(pin.name));
                let pin = self.end_name(node, value, label.filter(|_| outputs.len() > 1));
                ends.push(End { pin, value, description: String::new(), node: index });
            }
        }
        let is_colour = |end: &End| ["BaseColor", "EmissiveColor"].contains(&&*end.pin);
        ends.sort_by_key(|end| {
            (!is_colour(end), !self.ty(end.value).is_number(), core::cmp::Reverse(depths[end.node]))
        });
        ends
    }

    fn end_name(&self, node: &Node, value: TermId, label: Option<String>) -> String {
        let note = node.note();
        let words: Vec<_> = names::words(&note).collect();
        // "This goes into Base Color"
        let attribute = (words.len().saturating_sub(MAX_LABEL_WORDS)..words.len()).find_map(|start| {
            let label = words[start..].concat();
            attributes::with_label(&label.replace("CustomUV", "CustomizedUV").replace("WorldPosO", "WorldPositionO"))
        });
        let term = &self.draft.terms[value];
        let is_other_end =
            |other: &Node| other.region == node.region && other.consumers == 0 && !core::ptr::eq(other, node);
        let title = node.region.and_then(|region| names::from_prose(&self.selection.boxes[region].text));
        let title = title.filter(|_| !self.selection.nodes.iter().any(is_other_end));
        let own = if term.operands().next().is_none() && !term.is_constant { &term.word } else { "Result" };
        let name = attribute.map(|it| it.attribute().name.into()).or(term.name.clone()).or(label).or(title);
        names::capitalised(&names::identifier(&name.unwrap_or(own.into()), "Result"))
    }

    fn function_outputs(&mut self) -> Vec<End> {
        let nodes = &self.selection.nodes;
        let mut outputs: Vec<_> = nodes.iter().enumerate().filter(|(_, node)| is_function_output(node)).collect();
        outputs.sort_by_key(|(_, node)| (node.number("SortPriority") as i32, node.place()[1] as i32));
        let end = |(index, node): (usize, &Node)| {
            self.enter(index);
            let value = self.wired(node, "A").unwrap_or_else(|| self.missing(node, "A", Ty::FLOAT));
            let pin = node.get("OutputName").map_or("Result".into(), |_| node.text("OutputName"));
            let description = Some(node.text("Description")).filter(|it| !it.is_empty()).unwrap_or_else(|| node.note());
            End { pin, value, description, node: index }
        };
        outputs.into_iter().map(end).collect()
    }

    fn function(&mut self, ends: Vec<End>) {
        let is_alone = ends.len() == 1;
        for (position, End { pin, value, description, node }) in ends.into_iter().enumerate() {
            self.enter(node);
            let ty = self.ty(value);
            let is_returned = position == 0 && description.is_empty() && (is_alone || pin == "Result");
            let mut output = Output { identifier: String::new(), pin, ty, description };
            if is_returned {
                // No later output may have its name.
                self.draft.names.claim_function("Result");
                self.draft.product.returned = Some(self.statement("return ", value));
            } else {
                output.identifier = self.draft.names.claim(&names::identifier(&output.pin, "Output"));
                let statement = self.statement(&format!("{} = ", output.identifier), value);
                self.draft.product.statements.push(statement);
            }
            if self.is_fragment {
                output.pin = if is_returned { "Result".into() } else { output.identifier.clone() };
            }
            self.draft.product.outputs.push(output);
        }
    }

    /// It stands in the comment box of its value.
    pub(super) fn statement(&mut self, start: &str, value: TermId) -> TermId {
        let terms = &mut self.draft.terms;
        terms.region = if terms[value].is_plain() { None } else { terms[value].region };
        terms.add_distinct(Term::new(vec![start.into(), value.into()], Precedence::Choice, Ty::Void))
    }
}

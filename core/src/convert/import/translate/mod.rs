//! Turns each node into terms, and gathers what the source has to declare for them.

mod calls;
mod custom;
mod fitting;
mod inputs;
mod materials;
mod math;
mod named;
mod parameters;
mod results;
mod root;
mod textures;

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{
    guesses::Guesses,
    losses::{Loss, Losses},
    names::{self, Names},
    selection::{Link, Node, Selection, Source},
    terms::{Shape, TermId, Terms, Ty},
};
use crate::engine_functions::EngineFunctions;

pub use inputs::Input;
pub use parameters::Uniform;
use results::Ending;
pub use results::Product;

/// What a source holds, before it is put in order.
#[derive(Default)]
pub struct Draft {
    pub terms: Terms,
    pub names: Names,
    pub losses: Losses,
    pub uniforms: Vec<Uniform>,
    /// Constant textures, `extern`s and custom functions, each with the first node that needs it.
    pub declarations: Vec<(Option<usize>, String)>,
    pub inputs: Vec<Input>,
    pub product: Product,
}

/// How a node is written whose usual form did not compile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    /// As a `UE.` call.
    ByName,
    Zero,
}

/// What a node gives.
#[derive(Clone, Default)]
enum Made {
    /// As good as no wire: a reroute that nothing feeds.
    #[default]
    Nothing,
    Outputs(Vec<TermId>),
    /// Views of one vector, each with its channels.
    Channels(Vec<(TermId, u8)>),
    /// A node without outputs.
    Statement(TermId),
}

struct Translator<'a> {
    selection: &'a Selection<'a>,
    engine_functions: &'a EngineFunctions,
    guesses: &'a mut Guesses,
    draft: Draft,
    made: Vec<Made>,
    /// The name of each declaration, by all that tells it from another.
    declared: HashMap<String, String>,
    /// By kind and name.
    uniform_indices: HashMap<String, usize>,
    /// The sampler type of each texture that the source declares.
    samplers: HashMap<TermId, Option<&'static str>>,
    /// The channels that are read of each vector parameter.
    channels_read: HashMap<String, u8>,
    /// The words that the code of Custom nodes calls, in lower case. A function of such a name would capture the call.
    called_words: HashSet<String>,
    open_inputs: HashSet<(&'a str, usize)>,
    outside: HashMap<(usize, usize), TermId>,
    /// Whether what is missing can be an input. A material has none.
    has_inputs: bool,
    /// Whether it has no outputs of its own, so that a pin without a wire may become an input too.
    is_fragment: bool,
}

pub fn translate(
    selection: &Selection,
    name: Option<&str>,
    engine_functions: &EngineFunctions,
    guesses: &mut Guesses,
    fallbacks: &BTreeMap<usize, Fallback>,
) -> Draft {
    let ending = Ending::of(selection);
    let mut translator = Translator {
        selection,
        guesses,
        draft: Draft::default(),
        made: vec![Made::Nothing; selection.nodes.len()],
        declared: HashMap::new(),
        samplers: HashMap::new(),
        uniform_indices: HashMap::new(),
        channels_read: parameters::channels_read(selection),
        called_words: custom::called_words(selection),
        open_inputs: calls::open_inputs(selection),
        engine_functions,
        outside: HashMap::new(),
        has_inputs: matches!(ending, Ending::Outputs | Ending::OpenEnds),
        is_fragment: ending == Ending::OpenEnds,
    };
    for &index in &selection.order {
        let node = &selection.nodes[index];
        translator.enter(index);
        let made = match fallbacks.get(&index) {
            None => translator.node(index, node),
            Some(Fallback::ByName) if node.class == "Custom" => translator.custom_in_place(node),
            Some(Fallback::ByName) => translator.named(index, node),
            Some(Fallback::Zero) => translator.zero_for(node, Loss::Refused),
        };
        translator.made[index] = translator.annotated(node, made);
    }
    if selection.has_loop {
        translator.lose(Loss::Loop, "");
    }
    translator.results(ending, name);
    translator.draft
}

impl From<TermId> for Made {
    fn from(term: TermId) -> Self {
        Self::Outputs(vec![term])
    }
}

impl<'a> Translator<'a> {
    fn enter(&mut self, index: usize) {
        self.draft.terms.region = self.selection.nodes[index].region;
        self.draft.terms.node = Some(index);
    }

    fn node(&mut self, index: usize, node: &Node) -> Made {
        let special = match node.class {
            "Reroute" | "NamedRerouteDeclaration" | "NamedRerouteUsage" => {
                Some(self.wired(node, "Input").map(Made::from).unwrap_or_default())
            }
            "FunctionOutput" | "MaterialLayerOutput" | "PinBase" => Some(Made::Nothing),
            "Composite" => Some(self.zero_for(node, Loss::Collapsed)),
            "FunctionInput" => Some(self.function_input(node).into()),
            "MaterialFunctionCall" => Some(self.call(index, node)),
            "Custom" => Some(self.custom(node)),
            "ScalarParameter" | "VectorParameter" | "StaticBoolParameter" => self.parameter(node),
            "StaticSwitch" | "StaticSwitchParameter" => self.static_switch(node).map(Made::from),
            class if class.ends_with("MaterialAttributes") => self.attributes(node),
            class if class.starts_with("TextureSample") || class.starts_with("TextureObject") => self.texture(node),
            _ => self.constant(node).or_else(|| self.math(node).map(Made::from)),
        };
        special.unwrap_or_else(|| self.named(index, node))
    }

    fn zero_for(&mut self, node: &Node, loss: Loss) -> Made {
        self.lose(loss, node.class);
        Made::Outputs(vec![self.draft.terms.scalar(0.0); node.output_pins().count().max(1)])
    }

    /// Gives a node's value the name of its reroute, and its note.
    fn annotated(&mut self, node: &Node, mut made: Made) -> Made {
        let is_declared = node.class == "FunctionInput" || node.class.contains("Parameter");
        // Of the switches with one name, the first describes the uniform.
        let is_described = self.draft.uniforms.last().is_some_and(|it| it.node == self.draft.terms.node);
        let is_described = is_declared && (is_described || node.class != "StaticSwitchParameter");
        let note = if is_described { String::new() } else { node.note() };
        let note = if super::settings::in_note(&note).is_some() { "" } else { note.trim() };
        let is_named = node.class == "NamedRerouteDeclaration";
        let reroute = if is_named { node.text("Name") } else { String::new() };
        let name = names::local(&reroute).or_else(|| names::from_prose(note));
        // A name that has no letters for an identifier is kept as a comment.
        let note = if note.is_empty() && !reroute.is_ascii() { &reroute } else { note };
        if note.is_empty() && name.is_none() {
            return made;
        }
        let values: Vec<&mut TermId> = match &mut made {
            Made::Nothing => Vec::new(),
            Made::Outputs(terms) => terms.iter_mut().collect(),
            Made::Channels(views) => views.iter_mut().map(|(term, _)| term).collect(),
            Made::Statement(term) => vec![term],
        };
        let terms = &mut self.draft.terms;
        for value in values {
            if let Shape::Received(call, _) = terms[*value].shape {
                terms[call].note = note.into();
                continue;
            }
            let term = &terms[*value];
            if term.note == note && !is_named && !note.is_empty() {
                continue;
            }
            let is_shared = matches!(term.shape, Shape::Literal(_) | Shape::Name) || term.operands().next().is_none();
            let is_taken = term.name.is_some() || !term.note.is_empty();
            if term.ty != Ty::Void && (is_shared || is_taken) {
                *value = terms.alias(*value);
            }
            let is_said_by_name = names::words(note).count() == 1 && name.is_some() && !is_named;
            terms[*value].name.clone_from(&name);
            terms[*value].note = if is_said_by_name && terms[*value].ty != Ty::Void { "" } else { note }.into();
        }
        made
    }

    fn lose(&mut self, loss: Loss, subject: &str) {
        self.draft.losses.add(loss, subject);
    }

    /// The class of the node that is being translated.
    fn class(&self) -> &'a str {
        self.draft.terms.node.map_or("Material", |index| self.selection.nodes[index].class)
    }

    fn ty(&self, term: TermId) -> Ty {
        self.draft.terms[term].ty
    }

    fn wired(&mut self, node: &Node, key: &str) -> Option<TermId> {
        self.read(node.input(key)?)
    }

    /// The value on a wire.
    fn read(&mut self, link: Link) -> Option<TermId> {
        let index = match link.source {
            Source::Inside(index) => index,
            Source::Outside(index) => return Some(self.outside_value(index, link)),
        };
        let value = match &self.made[index] {
            Made::Nothing | Made::Statement(_) => return None,
            Made::Channels(views) => {
                let wanted = channels(&self.selection.nodes[index], link);
                return Some(self.view(&views.clone(), wanted));
            }
            Made::Outputs(terms) => terms.get(link.output).or(terms.first().filter(|_| link.mask != 0)).copied(),
        };
        let Some(value) = value else {
            self.lose(Loss::Output, self.selection.nodes[index].class);
            return Some(self.draft.terms.scalar(0.0));
        };
        let count = link.mask.count_ones() as u8;
        if count > 0 {
            self.guesses.want(self.draft.terms[value].guess, Ty::Float(count));
        }
        let width = self.ty(value).width();
        let is_part = count > 0 && count < width && link.mask < 1 << width;
        Some(if is_part { self.draft.terms.swizzle(value, &components(link.mask)) } else { value })
    }

    /// Some channels of a vector: from the narrowest view that has them all, or else one by one.
    fn view(&mut self, views: &[(TermId, u8)], wanted: u8) -> TermId {
        let covering = views.iter().filter(|(_, shown)| shown & wanted == wanted);
        if let Some(&(term, shown)) = covering.min_by_key(|(_, shown)| shown.count_ones()) {
            let position = |channel: u8| (shown & ((1 << channel) - 1)).count_ones() as u8;
            return self.draft.terms.swizzle(term, &components(wanted).into_iter().map(position).collect::<Vec<_>>());
        }
        if wanted.count_ones() < 2 {
            return self.draft.terms.scalar(0.0);
        }
        let last = 1 << wanted.ilog2();
        let parts = [self.view(views, wanted & !last), self.view(views, last)];
        self.draft.terms.append(&parts)
    }

    /// Declares something once. `write` gives its text from its name.
    fn declare(&mut self, wanted: &str, write: impl Fn(&str) -> String) -> String {
        let key = write("");
        if let Some(name) = self.declared.get(&key) {
            return name.clone();
        }
        let name = self.function_name(wanted);
        self.draft.declarations.push((self.draft.terms.node, write(&name)));
        self.declared.insert(key, name.clone());
        name
    }

    fn function_name(&mut self, wanted: &str) -> String {
        loop {
            let name = self.draft.names.claim_function(wanted);
            if !self.called_words.contains(&name.to_ascii_lowercase()) {
                return name;
            }
        }
    }
}

fn components(mask: u8) -> Vec<u8> {
    (0..4).filter(|channel| mask >> channel & 1 == 1).collect()
}

/// The channels on a wire from a node whose outputs are views. Plugins add outputs, so the mask counts first.
fn channels(source: &Node, link: Link) -> u8 {
    let Some(class) = source.known.filter(|_| link.mask == 0) else { return link.mask };
    let bit = |letter| "rgba".find(letter).map_or(0, |channel| 1 << channel);
    let part = link.output.checked_sub(1).and_then(|index| class.parts.get(index));
    match (part, class.outputs.get(link.output).or(class.outputs.first())) {
        (Some(letters), _) => letters.chars().map(bit).sum(),
        (_, Some(output)) if output.channels != 0 => output.channels,
        _ => math::constant_width(source.class).map_or(1, |width| (1 << width) - 1),
    }
}

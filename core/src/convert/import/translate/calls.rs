//! Calls of material functions, each with the `extern` that declares it.

use alloc::{format, string::String, vec, vec::Vec};
use hashbrown::HashSet;

use super::{Made, Translator};
use crate::{
    convert::{
        clipboard::{self, field, pin_types},
        import::{
            guesses,
            losses::Loss,
            names::{self, Names},
            selection::{Node, Selection, Source},
            terms::{Argument, Piece, Precedence, Shape, Term, TermId, Ty},
        },
    },
    engine_functions,
    lang::bound::Type,
};

/// What a call needs to know of the function.
pub struct Callee {
    pub name: String,
    pub result: Ty,
    /// Its `out` parameters.
    pub receivers: Vec<(String, Ty)>,
    /// Whether the arguments carry labels.
    pub is_named: bool,
}

/// The declaration of a function, while its pins are added.
#[derive(Default)]
struct Declaration {
    identifiers: Names,
    tags: String,
    statics: Vec<String>,
    parameters: Vec<String>,
}

impl Declaration {
    fn identifier(&mut self, pin: &str, fallback: &str) -> String {
        let bare = pin.split('(').next().filter(|it| names::words(it).next().is_some()).unwrap_or(pin);
        let identifier = self.identifiers.claim(&names::identifier(bare.trim(), fallback));
        self.name_pin(&identifier, pin);
        identifier
    }

    fn name_pin(&mut self, identifier: &str, pin: &str) {
        if identifier != pin && !pin.trim().is_empty() {
            self.tags += &format!("/// @pin {identifier} {}\n", names::for_tag(pin));
        }
    }
}

fn input_key(index: usize) -> String {
    format!("FunctionInputs({index}).Input")
}

/// Each function, as it is referred to, with each input that some call of it leaves open.
pub fn open_inputs<'a>(selection: &Selection<'a>) -> HashSet<(&'a str, usize)> {
    let mut open = HashSet::new();
    for node in &selection.nodes {
        let inputs =
            node.expression.elements("FunctionInputs").filter(|&(index, _)| node.input(&input_key(index)).is_none());
        open.extend(inputs.map(|(index, _)| (node.get("MaterialFunction").unwrap_or_default(), index)));
    }
    open
}

fn term_type(ty: Type) -> Option<Ty> {
    Some(match ty {
        Type::BOOL => Ty::StaticBool,
        Type::Numeric(_, width) => Ty::Float(width),
        Type::Texture(kind) => Ty::Texture(kind),
        Type::Material => Ty::Material,
        Type::Substrate => Ty::Substrate,
        _ => return None,
    })
}

/// The names in the records of one side of a call, or else the labels of its pins.
fn pin_names(node: &Node, is_output: bool) -> Vec<String> {
    let [records, record, key] =
        if is_output { ["FunctionOutputs", "Output", "OutputName"] } else { ["FunctionInputs", "Input", "InputName"] };
    let name = |(_, it)| field(it, record).and_then(|it| field(it, key)).map(clipboard::text).unwrap_or_default();
    let names: Vec<_> = node.expression.elements(records).map(name).collect();
    if !names.is_empty() {
        return names;
    }
    let pins = node.outer.pins.iter().filter(|pin| pin.is_output == is_output && !pin.is_property);
    pins.map(|pin| pin_types::split_label(&clipboard::text(pin.name)).0.into()).collect()
}

impl Translator<'_> {
    pub(super) fn call(&mut self, index: usize, node: &Node) -> Made {
        let Some(asset) = self.asset(node, "MaterialFunction") else { return self.zero_for(node, Loss::Refused) };
        let listed = self.engine_functions.find_or_namesake(&asset);
        if listed.is_none() {
            self.lose(Loss::UnknownFunction, asset.rsplit('/').next().unwrap_or_default());
        }
        let mut declaration = Declaration::default();
        let (mut arguments, skips) = self.arguments(node, listed, &mut declaration);
        let operand_width =
            |(_, piece): &Argument| if let Piece::Operand(term, _) = piece { self.ty(*term).width() } else { 1 };
        let widest = arguments.iter().map(operand_width).max().unwrap_or(3);

        let mut outputs = Vec::new();
        for (position, name) in pin_names(node, true).into_iter().enumerate() {
            let pin = listed.and_then(|it| it.outputs.iter().find(|pin| pin.name.eq_ignore_ascii_case(&name)));
            let likely = pin.and_then(|pin| term_type(pin.ty));
            let (guess, ty) = match likely {
                Some(ty) if listed.is_some_and(|it| it.export.is_some()) => (None, ty),
                _ => {
                    let otherwise = likely.or(guesses::from_name(&name)).unwrap_or(Ty::Float(widest));
                    let (guess, ty) = self.guesses.of(Source::Inside(index), position, otherwise);
                    (Some(guess), ty)
                }
            };
            outputs.push((name, ty, guess));
        }
        let is_returned = outputs.len() == 1 || outputs.first().is_some_and(|first| first.0 == "Result");
        let result = if is_returned { outputs[0].1 } else { Ty::Void };
        if is_returned {
            declaration.identifiers.claim("Result");
            declaration.name_pin("Result", &outputs[0].0);
        }
        let mut receivers = Vec::new();
        for (pin, ty, _) in &outputs[usize::from(is_returned)..] {
            let identifier = declaration.identifier(pin, "Output");
            declaration.parameters.push(format!("out {} {identifier}", ty.name()));
            receivers.push((identifier, *ty));
        }

        let Declaration { mut tags, statics, parameters, .. } = declaration;
        if !statics.is_empty() {
            tags += &format!("/// @static {}\n", statics.join(" "));
        }
        let write = |name: &str| {
            format!("/// @asset {asset}\n{tags}extern {} {name}({});\n", result.name(), parameters.join(", "))
        };
        let name = self.declare(&names::identifier(asset.rsplit('/').next().unwrap_or_default(), "Function"), write);
        let is_named = skips || arguments.len() > 4;
        if !is_named {
            arguments.iter_mut().for_each(|argument| argument.0 = None);
        }
        let values = self.call_of(&Callee { name, result, receivers, is_named }, arguments);
        if outputs.is_empty() {
            return Made::Statement(values[0]);
        }
        for (&value, (_, _, guess)) in values.iter().zip(outputs) {
            self.draft.terms[value].guess = guess;
        }
        Made::Outputs(values)
    }

    /// The wired inputs with their labels, and whether any other is left out.
    fn arguments(
        &mut self,
        node: &Node,
        listed: Option<&engine_functions::Signature>,
        declaration: &mut Declaration,
    ) -> (Vec<Argument>, bool) {
        let mut labels = node.outer.pins.iter().filter(|pin| !pin.is_output).map(|pin| clipboard::text(pin.name));
        let mut arguments = Vec::new();
        let mut skips = false;
        for (index, pin) in pin_names(node, false).into_iter().enumerate() {
            let value = self.wired(node, &input_key(index));
            let labelled = labels.next().and_then(|label| pin_types::split_label(&label).1);
            let of_table =
                listed.and_then(|it| it.inputs.iter().find(|it| it.name.eq_ignore_ascii_case(&pin))).map(|it| it.ty);
            let stated = labelled.or(of_table).and_then(term_type);
            let ty = stated.or(value.map(|it| self.ty(it))).unwrap_or(Ty::FLOAT);
            // A default only says that the pin may stay open, and a texture or a material has none to write.
            if value.is_none() && !ty.is_number() {
                continue;
            }
            let identifier = declaration.identifier(&pin, "Input");
            let is_open = value.is_none()
                || self.open_inputs.contains(&(node.get("MaterialFunction").unwrap_or_default(), index));
            let default = match ty {
                Ty::StaticBool if is_open => " = false",
                Ty::Float(_) if is_open => " = 0.0",
                _ => "",
            };
            declaration.parameters.push(format!("{} {identifier}{default}", ty.name()));
            declaration.statics.extend((ty == Ty::StaticBool).then(|| identifier.clone()));
            let Some(value) = value else {
                skips = true;
                continue;
            };
            let value = if stated.is_some() { self.fit(value, ty) } else { value };
            self.draft.terms.suggest(value, &identifier);
            arguments.push((Some(identifier), value.into()));
        }
        (arguments, skips)
    }

    /// The return value, if there is one, and then what each `out` parameter receives. With neither, the call itself.
    pub(super) fn call_of(&mut self, function: &Callee, mut arguments: Vec<Argument>) -> Vec<TermId> {
        let word = match function.name.trim_start_matches("MF_") {
            name if name.starts_with("MakeFloat") => "Vector".into(),
            name => names::local(name).unwrap_or_else(|| "result".into()),
        };
        let mut receivers = Vec::new();
        for (position, (name, ty)) in function.receivers.iter().enumerate() {
            arguments.push((function.is_named.then(|| name.clone()), Piece::Receiver(position)));
            receivers.push((names::local(name).unwrap_or_else(|| "output".into()), *ty));
        }
        let needs_variable = !receivers.is_empty();
        let terms = &mut self.draft.terms;
        let call = terms.add(Term {
            receivers,
            needs_variable,
            ..Term::call(&function.name, arguments, function.result).called(word)
        });
        let mut values = Vec::from_iter((function.result != Ty::Void || function.receivers.is_empty()).then_some(call));
        for (position, (name, ty)) in function.receivers.iter().enumerate() {
            let term = Term::new(vec![call.into(), Piece::Receiver(position)], Precedence::Primary, *ty).called(name);
            values.push(terms.add(Term { shape: Shape::Received(call, position), ..term }));
        }
        values
    }
}

//! A node by its name, as in `UE.Fresnel(Exponent = 3)`: for all that the language has no shorter form for.

use alloc::{format, string::String, vec, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{Made, Translator, textures::texture_kind};
use crate::{
    body::{is_identifier, sanitize},
    builtins::{NodeClass, Output, PinType, Property, PropertyKind, Width},
    convert::{
        clipboard::{self, elements},
        import::{
            guesses,
            losses::Loss,
            names,
            selection::{Node, Source},
            terms::{self, Argument, Piece, Term, TermId, Ty},
        },
    },
    graph::{only_chooses, view_property_width},
    lang::{asset::object_path, bound::TextureKind},
    source::Span,
    syntax::string_literal,
};

/// Properties that only the editor reads, or that say where the node was.
const OF_THE_EDITOR: &str = "Material Function Desc Outputs GraphNode SubgraphExpression ExpressionGUID MenuCategories \
    bCollapsed bCommentBubbleVisible bRealtimePreview bNeedToUpdatePreview bShowOutputNameOnPin bShowMaskColorsOnPin \
    bHidePreviewWindow bShaderInputData bShowInputs bShowOutputs bIsParameterExpression";

/// Aliases that read better than the engine's own names.
const SHORT_NAMES: [&str; 4] = ["TexCoord", "Index", "Source", "Destination"];

fn short_name(names: crate::builtins::Names) -> &'static str {
    names.all().find(|name| SHORT_NAMES.contains(name)).unwrap_or(names.first())
}

/// The class, unless each of its nodes has outputs of its own.
fn listed(node: &Node) -> Option<&'static NodeClass> {
    node.known.filter(|class| !class.is_shaped)
}

impl Translator<'_> {
    pub(super) fn named(&mut self, index: usize, node: &Node) -> Made {
        let is_first_uv = node.class == "TextureCoordinate"
            && self.property_arguments(node).iter().all(|it| it.0.as_deref() == Some("Index"));
        if is_first_uv {
            return self.mesh_uv(node.number("CoordinateIndex")).into();
        }
        let mut arguments = self.pin_arguments(node, &[]);
        arguments.append(&mut self.property_arguments(node));
        let Some(class) = listed(node) else { return self.unlisted(index, node, arguments) };
        let callee = match class.names.all().nth(1) {
            Some(name) if node.class.starts_with("Substrate") => format!("Substrate.{name}"),
            _ => format!("UE.{}", short_name(class.names)),
        };
        let widest = self.widest(node, &arguments);
        let call = Term::call(&callee, arguments, Ty::Void).called(variable_word(node));
        if class.outputs.is_empty() {
            return Made::Statement(self.draft.terms.add_distinct(call));
        }
        let is_whole = |output: &&Output| output.channels == 0b1111;
        let whole = class.outputs.iter().find(is_whole).filter(|_| call.operands().next().is_some());
        let mut views = Vec::new();
        for (position, output) in class.outputs.iter().enumerate() {
            if whole.is_none() || is_whole(&output) {
                views.push((self.output(index, node, &call, position, widest), output.channels));
            }
        }
        if views.iter().all(|&(_, channels)| channels != 0) {
            return Made::Channels(views);
        }
        Made::Outputs(views.into_iter().map(|(term, _)| term).collect())
    }

    /// The type of a node that is as wide as its widest input, or is the material or Substrate value among them.
    fn widest(&self, node: &Node, arguments: &[Argument]) -> Ty {
        let mut width = 1;
        for argument in arguments {
            let (Some(pin), Piece::Operand(value, _)) = argument else { continue };
            match self.ty(*value) {
                _ if only_chooses(node.class, pin) => {}
                ty @ (Ty::Material | Ty::Substrate) => return ty,
                ty => width = width.max(ty.width()),
            }
        }
        Ty::Float(width)
    }

    /// One output of a call of a listed class.
    fn output(&mut self, index: usize, node: &Node, call: &Term, position: usize, widest: Ty) -> TermId {
        let outputs = node.known.map_or(&[][..], |class| class.outputs);
        let output = &outputs[position];
        let mut term = call.clone();
        if outputs.len() > 1 {
            let name = output.name.replace(' ', "_");
            term.pieces.push(if is_identifier(&name) { format!(".{name}") } else { format!("[{position}]") }.into());
            if position > 0 && !matches!(output.name, "RGB" | "RGBA") {
                term.word += &names::identifier(output.name, "");
            }
        }
        let known = self.output_type(node, output, widest);
        let (guess, ty) = match known {
            Some(ty) => (None, ty),
            None => {
                let is_collection = node.class == "CollectionParameter";
                let (guess, ty) = self.guesses.of(Source::Inside(index), position, Ty::Float(3));
                // A collection's vector has four components, and so combines with no other vector but through a mask.
                (Some(guess), if is_collection && !self.guesses.is_demanded(guess) { Ty::FLOAT } else { ty })
            }
        };
        let is_untyped = matches!(output.ty, PinType::Any | PinType::Anything);
        let has_wires = call.operands().next().is_some();
        let needs_variable = is_untyped && (ty != Ty::FLOAT || has_wires)
            || matches!(ty, Ty::Texture(_))
            || !ty.is_number() && has_wires;
        let is_colour = node.known.is_some_and(NodeClass::has_colour_channels) || output.name.contains("Color");
        self.draft.terms.add(Term { ty, guess, needs_variable, is_colour, ..term })
    }

    fn output_type(&self, node: &Node, output: &Output, widest: Ty) -> Option<Ty> {
        let count = |keys: [&str; 4]| keys.into_iter().filter(|key| node.flag(key)).count().max(1) as u8;
        Some(match (output.ty, output.width) {
            (PinType::Material, _) => Ty::Material,
            (PinType::Substrate, _) => Ty::Substrate,
            (PinType::Texture, _) => Ty::Texture(texture_kind(node)),
            (PinType::StaticBool, _) => Ty::StaticBool,
            (_, Width::Fixed(width)) => Ty::Float(width),
            (_, Width::Widest) => widest,
            _ => Ty::Float(match node.class {
                "StaticComponentMaskParameter" => count(["DefaultR", "DefaultG", "DefaultB", "DefaultA"]),
                "VectorNoise" if ["VNF_GradientALU", "VNF_VoronoiALU"].contains(&&*node.text("NoiseFunction")) => 4,
                "VectorNoise" => 3,
                "ViewProperty" => view_property_width(node.text("Property").trim_start_matches("MEVP_")).unwrap_or(2),
                _ => return None,
            }),
        })
    }

    /// A class that the tables lack. Its outputs go by number, which is how Unreal finds them again.
    fn unlisted(&mut self, index: usize, node: &Node, mut arguments: Vec<Argument>) -> Made {
        if node.known.is_none() {
            self.lose(Loss::UnknownClass, node.class);
        }
        let path = node.expression.class;
        let is_elsewhere = path.starts_with("/Script/") && !path.starts_with("/Script/Engine.") && node.known.is_none();
        let is_alias = crate::builtins::find_class(node.class).is_some() && node.known.is_none();
        let mut callee = format!("UE.{}", node.class);
        if is_elsewhere || is_alias || !is_identifier(node.class) || node.class == "Expression" {
            callee = "UE.Expression".into();
            arguments.insert(0, (Some("Class".into()), string_literal(path).into()));
        }
        let call = Term::call(&callee, arguments, Ty::Void).called(variable_word(node));
        let labels: Vec<_> = node.output_pins().map(|pin| clipboard::text(pin.name)).collect();
        if labels.is_empty() && node.consumers == 0 && self.selection.has_pins {
            return Made::Statement(self.draft.terms.add_distinct(call));
        }
        let widest = call.operands().map(|operand| self.ty(operand).width()).max().unwrap_or(1);
        let usual = if node.class.starts_with("Substrate") { Ty::Substrate } else { Ty::Float(widest) };
        let mut outputs = Vec::new();
        for position in 0..labels.len().max(1) {
            let label = labels.get(position).map_or("", |label| label);
            let (guess, ty) =
                self.guesses.of(Source::Inside(index), position, guesses::from_name(label).unwrap_or(usual));
            let mut term = Term { ty, guess: Some(guess), needs_variable: true, ..call.clone() };
            if labels.len() > 1 {
                term.pieces.push(format!("[{position}]").into());
                term.word = names::local(label).unwrap_or(term.word);
            }
            outputs.push(self.draft.terms.add(term));
        }
        Made::Outputs(outputs)
    }

    /// Each wire of a node but those on the pins `except`, in the order of the class's pins.
    pub(super) fn pin_arguments(&mut self, node: &Node, except: &[&str]) -> Vec<Argument> {
        let pins = node.known.map_or(&[][..], |class| class.pins);
        let mut arguments = Vec::new();
        for pin in pins.iter().filter(|pin| !except.contains(&pin.name())) {
            let ty = match pin.ty {
                PinType::Material => Ty::Material,
                PinType::Substrate => Ty::Substrate,
                PinType::Texture => Ty::Texture(TextureKind::Flat),
                PinType::StaticBool => Ty::StaticBool,
                PinType::Float(width) => Ty::Float(width),
                PinType::Any | PinType::Anything => usual_type(node.class, pin.name()).unwrap_or(Ty::FLOAT),
            };
            let value = match self.wired(node, pin.engine_name).or_else(|| self.wired(node, pin.name())) {
                Some(value) => value,
                None if pin.is_required => self.missing(node, pin.name(), ty),
                None => continue,
            };
            let value = match (pin.ty, self.ty(value)) {
                (PinType::Texture, Ty::Texture(_)) | (PinType::Anything, Ty::Material | Ty::Substrate) => value,
                (PinType::Any | PinType::Anything, _) => {
                    if let Some(ty) = usual_type(node.class, pin.name()) {
                        self.guesses.want(self.draft.terms[value].guess, ty);
                    }
                    self.number(value)
                }
                _ => self.fit(value, ty),
            };
            if pin.name().len() > 2 && pin.name() != "Input" {
                self.draft.terms.suggest(value, pin.name());
            }
            arguments.push((Some(pin.name().into()), value.into()));
        }
        let mut labels = element_labels(node);
        for (key, link) in &node.inputs {
            if pins.iter().any(|pin| pin.engine_name == key || pin.name() == key) {
                continue;
            }
            let Some(value) = self.read(*link) else { continue };
            let label = labels.remove(key).unwrap_or_else(|| sanitize(key).trim_end_matches('_').into());
            arguments.push((Some(label), value.into()));
        }
        arguments
    }

    /// Each property that is set and counts. A listed class's are in the language's own spelling.
    pub(super) fn property_arguments(&mut self, node: &Node) -> Vec<Argument> {
        let Some(class) = listed(node) else { return unlisted_properties(node) };
        let is_overridden =
            |name| class.pins.iter().any(|pin| pin.twin == Some(name) && node.input(pin.engine_name).is_some());
        let mut arguments = Vec::new();
        for property in class.properties.iter().filter(|property| !is_overridden(property.name())) {
            let value = self.property_value(node, property);
            arguments.extend(value.map(|value| (Some(short_name(property.names).into()), Piece::Text(value))));
        }
        let note = node.note();
        if node.class.contains("Parameter") && !node.class.starts_with("TextureSample") && !note.is_empty() {
            arguments.push((Some("Desc".into()), string_literal(&note).into()));
        }
        arguments
    }

    fn property_value(&mut self, node: &Node, property: &Property) -> Option<String> {
        let key = property.name();
        let Some(written) = node.get(key) else {
            return match property.kind {
                // Nobody remembers between which spaces a node converts unless it is told.
                PropertyKind::Enum(_, default) if key.starts_with("Transform") => Some(default.into()),
                PropertyKind::Text => elements::without_wires(node.expression, key).map(|it| string_literal(&it)),
                _ => None,
            };
        };
        Some(match property.kind {
            PropertyKind::Number(_) => terms::number(node.number(key)).trim_end_matches(".0").into(),
            PropertyKind::Vector(default) => terms::literal(&node.vector(key)[..default.len().clamp(2, 4)]),
            PropertyKind::Bool(_) => format!("{}", node.flag(key)),
            PropertyKind::Enum(values, _) => {
                let word = clipboard::text(written);
                names::word(values.find(&word).map_or(word.trim_start_matches(values.prefix), |found| found.spelling))
            }
            PropertyKind::Asset => string_literal(&self.asset(node, key)?),
            PropertyKind::Text if key == "ChannelNames" => return None,
            PropertyKind::Text => string_literal(&clipboard::text(written)),
        })
    }

    /// The path of the asset that a property refers to, without its repeated last name.
    pub(super) fn asset(&mut self, node: &Node, key: &str) -> Option<String> {
        let (_, path) = clipboard::reference(node.get(key)?)?;
        if object_path(path, Span::default()).is_err() || !names::fits_tag(path) {
            self.lose(Loss::Asset, path);
            return None;
        }
        let short = path.rsplit_once('.').filter(|(package, name)| package.rsplit('/').next() == Some(name));
        Some(short.map_or(path, |(package, _)| package).into())
    }
}

/// As text, since nothing says what they are.
fn unlisted_properties(node: &Node) -> Vec<Argument> {
    let is_wire = |key: &str| node.inputs.iter().any(|(it, _)| it == key);
    let mut arguments: Vec<Argument> = vec![];
    let mut seen = HashSet::new();
    for property in &node.expression.properties {
        let key = property.key;
        let is_editors = key.starts_with("MaterialExpression") || OF_THE_EDITOR.split(' ').any(|it| it == key);
        if is_editors
            || is_wire(key)
            || !is_identifier(key)
            || names::is_reserved(key)
            || key == "Class"
            || !seen.insert(key)
        {
            continue;
        }
        let value = match property.index {
            Some(_) => elements::without_wires(node.expression, key),
            None => Some(
                clipboard::number(property.value)
                    .filter(|_| property.value.contains('.'))
                    .map_or_else(|| clipboard::text(property.value), terms::number),
            ),
        };
        arguments.extend(value.map(|value| (Some(key.into()), string_literal(&value).into())));
    }
    arguments
}

/// The label of each pin in a node's arrays, by its key: its name, or else its number.
fn element_labels(node: &Node) -> HashMap<String, String> {
    let Some(class) = node.known else { return HashMap::new() };
    let mut used = HashSet::new();
    let is_own = |name: &str| class.pin(name).is_none() && class.property(name).is_none() && !names::is_keyword(name);
    let pins = elements::pins(class, |key| elements::without_wires(node.expression, key).unwrap_or_default());
    let label = |pin: elements::ElementPin| {
        let name = pin.name().filter(|name| is_own(name) && used.insert(name.clone()));
        (format!("{}.{}", pin.key, pin.field), name.unwrap_or_else(|| pin.number()))
    };
    pins.into_iter().map(label).collect()
}

/// How wide a value on an untyped pin usually is.
fn usual_type(class: &str, pin: &str) -> Option<Ty> {
    match pin {
        "Coordinate" | "Coordinates" => Some(Ty::Float(2)),
        "Input" if class.starts_with("Transform") || class == "Desaturation" => Some(Ty::Float(3)),
        "Time" | "Alpha" => Some(Ty::FLOAT),
        _ => guesses::from_name(pin).filter(|ty| pin.len() > 4 && ty.is_number()),
    }
}

/// What a variable that holds this node's value is called.
fn variable_word(node: &Node) -> String {
    let word = match node.class {
        "TextureCoordinate" => "tiledUV",
        "Panner" => "pannedUV",
        "Rotator" => "rotatedUV",
        "Transform" | "TransformPosition" => return "Transformed".into(),
        "If" => return "Choice".into(),
        "MakeMaterialAttributes" => "attributes",
        class => class.trim_start_matches("Substrate").trim_end_matches("WS").trim_end_matches("BSDF"),
    };
    names::local(&node.text("ParameterName")).or_else(|| names::local(word)).unwrap_or_else(|| "value".into())
}

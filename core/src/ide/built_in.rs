//! The symbols of DreamShader's nodes, attributes, math and settings.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    CompletionKind::{Class, Function, Property, Variable},
    description::{Description, phrases},
    symbol::{Symbol, swizzles},
};
use crate::builtins::{
    self, ATTRIBUTES, MathFunction, Names, NodeClass, Output, PinType, PropertyKind, SETTINGS, SettingKind, Shorthand,
    Width,
};

const BOOLEANS: [&str; 2] = ["true", "false"];

fn pin_type(ty: PinType) -> String {
    match ty {
        PinType::Float(1) => "float".into(),
        PinType::Float(width) => format!("float{width}"),
        PinType::Any | PinType::Anything => "any".into(),
        PinType::StaticBool => "static bool".into(),
        PinType::Texture => "texture".into(),
        PinType::Material => "material".into(),
        PinType::Substrate => "Substrate".into(),
    }
}

fn output_type(output: &Output) -> String {
    pin_type(if let Width::Fixed(width) = output.width { PinType::Float(width) } else { output.ty })
}

fn numbers(values: &[f64]) -> String {
    let list = values.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
    if values.len() == 1 { list } else { format!("float{}({list})", values.len()) }
}

fn with_aliases(symbol: Symbol, names: Names) -> Symbol {
    Symbol { aliases: names.all().collect(), ..symbol }
}

/// What follows `UE.` or `Substrate.`.
pub(super) fn nodes(namespace: &str, is_legacy: bool) -> Vec<Symbol> {
    let spellings =
        |class: &'static NodeClass| class.names.all().map(move |name| node(namespace, name, class, is_legacy));
    if namespace == "Substrate" {
        return builtins::substrate_classes().flat_map(spellings).collect();
    }
    let class = Symbol { values: class_names(), ..Symbol::set_to("Class", "\"…\"", phrases::node_class()) };
    let expression = Symbol::new(Class, "Expression", "UE.Expression", phrases::any_node());
    let expression = Symbol { positional: 0, ..expression.taking([class].into()) };
    builtins::engine_classes().flat_map(spellings).chain([expression]).collect()
}

fn class_names() -> Vec<&'static str> {
    builtins::engine_classes().map(NodeClass::name).collect()
}

pub(super) fn node(namespace: &str, name: &str, class: &'static NodeClass, is_legacy: bool) -> Symbol {
    let result = class.outputs.first().map_or("void".into(), output_type);
    let mut arguments = arguments(class);
    let mut positional = class.positional.len();
    // A 1.x shorthand drops every argument but its own, which it knows by one spelling.
    if let Some(shorthand) = Shorthand::find(name).filter(|_| is_legacy && namespace == "UE") {
        let respell = |&name: &&str| {
            let known = arguments.iter().find(|argument| argument.is_spelled(name))?;
            Some(Symbol { name: name.into(), head: known.head.replacen(&known.name, name, 1), ..known.clone() })
        };
        arguments = shorthand.item.arguments.iter().filter_map(respell).collect();
        positional = usize::from(shorthand.item.arguments.first() == Some(&"Input"));
    }
    Symbol {
        positional,
        ..Symbol::new(Class, name, format!("{result} {namespace}.{name}"), Description::Node(class)).taking(arguments)
    }
}

/// The pins, then the properties; those with a position come first.
pub(super) fn arguments(class: &NodeClass) -> Vec<Symbol> {
    let properties = class.properties.iter().map(|property| {
        let (default, values): (_, &[_]) = match property.kind {
            PropertyKind::Number(value) => (value.to_string(), &[]),
            PropertyKind::Vector(values) => (numbers(values), &[]),
            PropertyKind::Bool(value) => (value.to_string(), &BOOLEANS),
            PropertyKind::Enum(choices, default) => (default.into(), choices.values),
            PropertyKind::Text | PropertyKind::Asset => ("\"…\"".into(), &[]),
        };
        let symbol = Symbol::set_to(property.name(), &default, phrases::node_property());
        with_aliases(Symbol { values: values.into(), ..symbol }, property.names)
    });
    let mut others: Vec<_> = pins(class).chain(properties).collect();
    let take = |name: &&str| others.iter().position(|it| it.is_spelled(name)).map(|index| others.remove(index));
    let positional: Vec<_> = class.positional.iter().filter_map(take).collect();
    positional.into_iter().chain(others).collect()
}

pub(super) fn pins(class: &NodeClass) -> impl Iterator<Item = Symbol> {
    class.pins.iter().map(|pin| {
        let doc = if pin.is_required { phrases::required_pin() } else { phrases::optional_pin() };
        with_aliases(Symbol::typed(Property, &pin_type(pin.ty), pin.name(), doc), pin.names)
    })
}

pub(super) fn outputs(class: &NodeClass, written: &str) -> Vec<Symbol> {
    let named = class.outputs.iter().filter(|output| !output.name.is_empty());
    let named = named.map(|output| Symbol::typed(Property, &output_type(output), output.name, phrases::node_output()));
    named.chain(swizzles("float", if class.has_colour_channels() { 4 } else { 0 }, written)).collect()
}

pub(super) fn attributes() -> Vec<Symbol> {
    let symbol = |attribute: &builtins::Attribute| {
        let description = match attribute.default {
            [] => Description::Of("builtins-attribute", attribute.name),
            default => Description::Attribute(attribute.name, numbers(default)),
        };
        let symbol = Symbol::typed(Property, &pin_type(attribute.ty), attribute.name, description);
        with_aliases(symbol, attribute.names)
    };
    ATTRIBUTES.iter().map(symbol).collect()
}

pub(super) fn math() -> impl Iterator<Item = Symbol> {
    MathFunction::callable().iter().map(|function| {
        let glsl = builtins::GLSL_NAMES.iter().filter(|(_, op)| *op == function.op).map(|&(name, _)| name);
        let pins = function.pins.iter().map(|pin| Symbol::new(Variable, pin, *pin, "")).collect();
        Symbol {
            aliases: glsl.collect(),
            ..Symbol::new(Function, function.name, function.name, Description::Of("builtins-math", function.name))
                .taking(pins)
        }
    })
}

pub(super) fn settings() -> Vec<Symbol> {
    let symbol = |setting: &&builtins::Setting| {
        let (default, values) = match setting.kind {
            SettingKind::Choice(choices) => {
                (choices[0].first().into(), choices.iter().map(|names| names.first()).collect())
            }
            SettingKind::Bool(value) => (value.to_string(), BOOLEANS.into()),
            SettingKind::Number(value) => (value.to_string(), Vec::new()),
        };
        let symbol = Symbol::set_to(setting.name(), &default, Description::Of("builtins-setting", setting.name()));
        with_aliases(Symbol { values, ..symbol.into_key() }, setting.names)
    };
    SETTINGS.iter().map(symbol).collect()
}

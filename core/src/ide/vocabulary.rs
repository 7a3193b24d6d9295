//! The symbols of DreamShader's own syntax: its keywords, types, tags, directives and keys.
//!
//! Where the parser or the binder has a list of such words, this reads it. Those below are matched there one by one.

use alloc::{format, vec::Vec};

use super::{
    CompletionKind::{Constant, Function, Keyword, Namespace, Property, Type},
    description::{Description, phrases},
    symbol::{Symbol, words},
};
use crate::{
    builtins::{GRAPH_TYPES, LAYOUT_COMMENT_KEYS, LAYOUT_NODE_KEYS, SAMPLE_METHODS, sampler_types},
    lang::{
        ast::{FunctionKind, TagKind},
        doc::TAGS,
        parse::{BLOCK_WORDS, METADATA_KEYS, PREFIXES, PROPERTY_CLASSES, sections_of},
        preprocess::{DIRECTIVES, ENGINE_DEFINES},
    },
};

const PRAGMAS: [&str; 8] =
    ["material", "instance", "region", "endregion", "layout", "disable_warning", "disable_error", "nogeneration"];

/// `subject` is how their ids start in the tables.
fn described(subject: &'static str, list: impl IntoIterator<Item = &'static str>) -> impl Iterator<Item = Symbol> {
    list.into_iter().map(move |word| Symbol::new(Keyword, word, word, Description::Of(subject, word)))
}

pub(super) const BLOCK_KEYS: &[&str] = &["Name", "Root", "NoGeneration"];
pub(super) const OPTIONS: &[&str] = &["Asset"];
pub(super) const PARENT: &[&str] = &["Parent"];

pub(super) fn keys(list: &[&'static str]) -> Vec<Symbol> {
    let symbol = |&key: &&'static str| {
        let example = match key {
            "NoGeneration" | "ExposeToLibrary" => "true",
            "OutputIndex" => "0",
            "Root" => "\"Game\"",
            "Asset" => "Path(Game, \"…\")",
            _ => "\"…\"",
        };
        let values = if example == "true" { ["true", "false"].into() } else { Vec::new() };
        let symbol = Symbol::set_to(key, example, Description::Of("ide-key", key));
        Symbol { values, ..symbol.into_key() }
    };
    list.iter().map(symbol).collect()
}

pub(super) fn types(is_legacy: bool) -> impl Iterator<Item = Symbol> {
    let shared = GRAPH_TYPES.into_iter().filter(move |&name| !(is_legacy && name == "void"));
    let own = if is_legacy { "vec2 vec3 vec4 MaterialAttributes" } else { "material" };
    shared.map(|name| Symbol::word(Type, name)).chain(words(Type, own))
}

pub(super) fn property_types() -> impl Iterator<Item = Symbol> {
    let classes = PROPERTY_CLASSES.iter().map(|&(class, plain, _)| {
        let description = match plain {
            Some(plain) => phrases::plain_parameter(plain).into(),
            None => Description::Of("builtins-node", class),
        };
        Symbol::new(Type, class, class, description)
    });
    let values =
        types(true).filter(|ty| !matches!(ty.name.as_str(), "SamplerState" | "MaterialAttributes" | "Substrate"));
    values.chain(classes).chain(words(Keyword, "const Group")).chain(namespaces().take(1))
}

pub(super) fn namespaces() -> impl Iterator<Item = Symbol> {
    ["UE", "Substrate"]
        .into_iter()
        .map(|name| Symbol::new(Namespace, name, name, Description::Of("ide-namespace", name)))
}

/// What a graph has besides declared names and math.
pub(super) fn graph_words(is_legacy: bool) -> impl Iterator<Item = Symbol> {
    let samplers = if is_legacy {
        Vec::from([sampling("SampleTexture2D", &["texture"])])
    } else {
        SAMPLE_METHODS.map(|method| sampling(&format!("Texture2D{method}"), &["texture", "sampler"])).into()
    };
    let keywords =
        if is_legacy { "if else true false default" } else { "if else for while do return const true false" };
    samplers.into_iter().chain(namespaces()).chain(types(is_legacy)).chain(words(Keyword, keywords))
}

pub(super) fn texture_methods() -> Vec<Symbol> {
    SAMPLE_METHODS.map(|method| sampling(method, &[])).into()
}

/// `objects` are the parameters before the coordinates.
fn sampling(name: &str, objects: &[&str]) -> Symbol {
    let parameters = objects.iter().copied().chain(["uv"]).chain(name.ends_with("Level").then_some("mip"));
    Symbol::typed(Function, "float4", name, phrases::samples_texture()).taking_words(parameters)
}

pub(super) fn declaration_words() -> impl Iterator<Item = Symbol> {
    described("ide-keyword", PREFIXES).chain(words(Keyword, "struct import in out inout"))
}

pub(super) fn blocks() -> impl Iterator<Item = Symbol> {
    described("ide-block", BLOCK_WORDS.map(|(word, _)| word)).chain(words(Keyword, "import"))
}

pub(super) fn sections(block: FunctionKind) -> Vec<Symbol> {
    let alias = (block != FunctionKind::Shader).then_some("Results");
    described("ide-section", sections_of(block).iter().copied().chain(alias)).map(Symbol::into_key).collect()
}

pub(super) fn metadata() -> Vec<Symbol> {
    let symbol = |&(key, kind): &(&str, TagKind)| {
        let tag = TAGS.iter().find(|tag| tag.1 == kind).map_or("", |tag| tag.0);
        let symbol = Symbol::new(Property, key, key, Description::Of("ide-tag", tag));
        match kind {
            TagKind::Slider => symbol.taking_words(["min", "max"]),
            TagKind::Sampler => Symbol { values: sampler_types().values.into(), ..symbol.into_key() },
            _ => symbol.into_key(),
        }
    };
    METADATA_KEYS.iter().map(symbol).collect()
}

pub(super) fn layout_entries() -> Vec<Symbol> {
    let entry = |name| Symbol::new(Function, name, name, Description::Of("ide-layout", name));
    let node = entry("Node").taking_words(LAYOUT_NODE_KEYS.iter().copied());
    let comment = entry("Comment").taking_words(LAYOUT_COMMENT_KEYS.iter().copied().chain(["Color"]));
    [node, comment].into()
}

pub(super) fn tags() -> Vec<Symbol> {
    TAGS.map(|(key, _, operands)| {
        Symbol::between(Property, "@", key, format!(" {operands}").trim_end(), Description::Of("ide-tag", key))
    })
    .into()
}

pub(super) fn directives(is_legacy: bool) -> Vec<Symbol> {
    let own = words(Keyword, if is_legacy { "Region EndRegion pragma" } else { "pragma include" });
    own.chain(DIRECTIVES.map(|word| Symbol::word(Keyword, word))).collect()
}

pub(super) fn pragmas() -> Vec<Symbol> {
    described("ide-pragma", PRAGMAS).collect()
}

pub(super) fn defines<'a>(project: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<Symbol> {
    let symbol = |(name, value)| Symbol::between(Constant, "#define ", name, &format!(" {value}"), "");
    project.chain(ENGINE_DEFINES).map(symbol).chain(words(Keyword, "defined")).collect()
}

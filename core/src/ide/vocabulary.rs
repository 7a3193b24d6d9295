//! The symbols of DreamShader's own syntax: its keywords, types, tags, directives and keys.

use alloc::{format, vec::Vec};

use super::{
    CompletionKind::{Constant, Function, Keyword, Namespace, Property, Type},
    symbol::{Symbol, words},
};
use crate::{
    builtins::SAMPLER_TYPE,
    lang::{
        ast::TagKind,
        doc::TAGS,
        parse::{BLOCK_WORDS, METADATA_KEYS, PROPERTY_CLASSES, SECTIONS},
        preprocess::{DIRECTIVES, ENGINE_DEFINES},
    },
};

const PRAGMAS: [(&str, &str); 8] = [
    ("material", "The settings of the material: `(Key = Value, …)`."),
    ("instance", "Makes a `.dsi` an instance: `(Parent = \"…\", Key = Value, …)`."),
    ("region", "Starts a comment box around the nodes that follow."),
    ("endregion", "Ends a comment box."),
    ("layout", "Places a node or a comment in Unreal's editor."),
    ("disable_warning", "Turns these warnings off for the whole file: `(DSH5275, …)`."),
    ("disable_error", "Turns these errors off for the whole file: `(DSH8219, …)`."),
    ("nogeneration", "Unreal builds this file only when asked for it by name."),
];

const STORAGE_WORDS: [(&str, &str); 4] = [
    ("uniform", "Declares a parameter of the material."),
    ("export", "Builds an asset from a function. One that takes `inout material` is the material."),
    ("extern", "Declares a material function that exists already; `@asset` names it."),
    ("const", "A value that is known when the graph is built."),
];

fn described<'a>(list: impl IntoIterator<Item = (&'a str, &'a str)>) -> impl Iterator<Item = Symbol> {
    list.into_iter().map(|(word, doc)| Symbol::new(Keyword, word, word, doc))
}

/// Each entry is a key, an example of its value, and its meaning.
pub(super) fn keys(list: &[(&str, &str, &str)]) -> Vec<Symbol> {
    let symbol = |&(key, value, doc): &(&str, &str, &str)| {
        let values = if value == "true" { ["true", "false"].into() } else { Vec::new() };
        Symbol { values, ..Symbol::new(Property, key, format!("{key} = {value}"), doc).into_key() }
    };
    list.iter().map(symbol).collect()
}

pub(super) const BLOCK_KEYS: &[(&str, &str, &str)] = &[
    ("Name", "\"Folder/Asset\"", "The name, and for an asset its folder under the root."),
    ("Root", "\"Game\"", "The content root that the asset is built under."),
    ("NoGeneration", "true", "Unreal builds the asset only when asked for it by name."),
];

pub(super) const FUNCTION_SETTINGS: &[(&str, &str, &str)] = &[
    ("Description", "\"…\"", "The tooltip of the function."),
    ("ExposeToLibrary", "true", "Lists the function in Unreal's library."),
    ("LibraryCategories", "\"A, B\"", "The categories that it is listed under."),
];

pub(super) const OPTIONS: &[(&str, &str, &str)] =
    &[("Asset", "Path(Game, \"…\")", "The material function that is called.")];

pub(super) const PARENT: &[(&str, &str, &str)] = &[("Parent", "\"…\"", "The material or instance that is overridden.")];

pub(super) const SELECTORS: &[(&str, &str, &str)] =
    &[("Output", "\"…\"", "Picks an output by its name."), ("OutputIndex", "0", "Picks an output by its place.")];

pub(super) fn types(is_legacy: bool) -> impl Iterator<Item = Symbol> {
    let shared = "float float2 float3 float4 half half2 half3 half4 int int2 int3 int4 uint bool Texture2D TextureCube \
        Texture2DArray Texture3D SamplerState";
    words(Type, shared)
        .chain(words(Type, if is_legacy { "vec2 vec3 vec4 MaterialAttributes" } else { "material void" }))
}

pub(super) fn property_types() -> impl Iterator<Item = Symbol> {
    let classes = PROPERTY_CLASSES.iter().map(|&(class, plain, _)| {
        let node = || crate::builtins::find_class(class).map_or("", |found| found.item.docs).into();
        Symbol::new(
            Type,
            class,
            class,
            plain.map_or_else(node, |plain| format!("A parameter that is read as a `{plain}`.")),
        )
    });
    let values = types(true).filter(|ty| !matches!(ty.name.as_str(), "SamplerState" | "MaterialAttributes"));
    values.chain(classes).chain(words(Keyword, "const Group")).chain(namespaces().take(1))
}

pub(super) fn namespaces() -> impl Iterator<Item = Symbol> {
    [("UE", "Unreal's material nodes."), ("Substrate", "Substrate's nodes, and the type of their values.")]
        .into_iter()
        .map(|(name, doc)| Symbol::new(Namespace, name, name, doc))
}

/// What a graph has besides declared names and math.
pub(super) fn graph_words(is_legacy: bool) -> impl Iterator<Item = Symbol> {
    let samplers: &[_] = match is_legacy {
        true => &[("SampleTexture2D", "texture, uv")],
        false => &[("Texture2DSample", "texture, sampler, uv"), ("Texture2DSampleLevel", "texture, sampler, uv, mip")],
    };
    let keywords =
        if is_legacy { "if else true false default" } else { "if else for while do return const true false" };
    samplers.iter().map(sampling).chain(namespaces()).chain(types(is_legacy)).chain(words(Keyword, keywords))
}

pub(super) fn texture_methods() -> Vec<Symbol> {
    [("Sample", "uv"), ("SampleLevel", "uv, mip")].iter().map(sampling).collect()
}

fn sampling(&(name, parameters): &(&str, &str)) -> Symbol {
    Symbol::typed(Function, "float4", name, "Samples the texture.").taking_list(parameters)
}

pub(super) fn declaration_words() -> impl Iterator<Item = Symbol> {
    described(STORAGE_WORDS).chain(words(Keyword, "static struct import in out inout"))
}

pub(super) fn blocks() -> impl Iterator<Item = Symbol> {
    described(BLOCK_WORDS.map(|(word, _, doc)| (word, doc))).chain(words(Keyword, "import"))
}

pub(super) fn sections(block: &str) -> Vec<Symbol> {
    let absent: &[_] = match block {
        "Shader" => &["Inputs", "Options", "Results"],
        "VirtualFunction" => &["Properties", "Settings", "Graph", "Layout"],
        _ => &["Options"],
    };
    described(SECTIONS.into_iter().filter(|(name, _)| !absent.contains(name))).map(Symbol::into_key).collect()
}

pub(super) fn metadata() -> Vec<Symbol> {
    let symbol = |&(key, kind): &(&str, TagKind)| {
        let symbol = Symbol::new(Property, key, key, TAGS.iter().find(|tag| tag.1 == kind).map_or("", |tag| tag.3));
        match kind {
            TagKind::Slider => symbol.taking_list("min, max"),
            TagKind::Sampler => Symbol { values: SAMPLER_TYPE.values.into(), ..symbol.into_key() },
            _ => symbol.into_key(),
        }
    };
    METADATA_KEYS.iter().map(symbol).collect()
}

pub(super) fn layout_entries() -> Vec<Symbol> {
    let entries = [
        ("Node", "Var, X, Y", "Places a variable's node."),
        ("Comment", "Name, X, Y, W, H, Color", "Draws a comment box."),
    ];
    entries.map(|(name, keys, doc)| Symbol::new(Function, name, name, doc).taking_list(keys)).into()
}

pub(super) fn tags() -> Vec<Symbol> {
    TAGS.map(|(key, _, operands, doc)| Symbol::new(Property, key, format!("@{key} {operands}").trim_end(), doc)).into()
}

pub(super) fn directives(is_legacy: bool) -> Vec<Symbol> {
    let own = words(Keyword, if is_legacy { "Region EndRegion pragma" } else { "pragma include" });
    own.chain(DIRECTIVES.map(|word| Symbol::word(Keyword, word))).collect()
}

pub(super) fn pragmas() -> Vec<Symbol> {
    described(PRAGMAS).collect()
}

pub(super) fn defines<'a>(project: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<Symbol> {
    let symbol = |(name, value)| Symbol::new(Constant, name, format!("#define {name} {value}"), "");
    project.chain(ENGINE_DEFINES).map(symbol).chain(words(Keyword, "defined")).collect()
}

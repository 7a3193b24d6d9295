//! What is said of a symbol. It becomes text only when an answer shows it.

use alloc::{string::String, vec::Vec};

use crate::{
    builtins::NodeClass,
    words::{List, Phrase, Words},
};

#[derive(Clone)]
pub(super) enum Description {
    /// The user's own words, which may be none.
    Written(String),
    Said(Phrase),
    /// The entry `subject-name` of the tables, if they have one.
    Of(&'static str, &'static str),
    Node(&'static NodeClass),
    /// With its name and its default.
    Attribute(&'static str, String),
}

pub(super) mod phrases {
    use crate::diagnostic::{List, phrases};

    phrases! { "ide":
        node_with_outputs(description: &str, outputs: List);
        attribute_with_default(description: &str, default: &str);
        any_node();
        node_class();
        node_property();
        required_pin();
        optional_pin();
        node_output();
        plain_parameter(ty: &str);
        built_material();
        samples_texture();
    }
}

impl Description {
    pub fn text(&self, words: &Words) -> String {
        let entry = |subject: &str, name: &str| words.keyed(subject, name).unwrap_or_default();
        match self {
            Self::Written(text) => text.clone(),
            Self::Said(phrase) => words.say(phrase),
            Self::Of(subject, name) => entry(subject, name),
            Self::Node(class) => {
                let description = entry("builtins-node", class.name());
                let outputs: Vec<_> = class.outputs.iter().map(|output| ["`", output.name, "`"].concat()).collect();
                if outputs.len() <= 1 {
                    return description;
                }
                words.say(&phrases::node_with_outputs(&description, List::of(outputs)))
            }
            Self::Attribute(name, default) => {
                words.say(&phrases::attribute_with_default(&entry("builtins-attribute", name), default))
            }
        }
    }
}

impl From<&str> for Description {
    fn from(text: &str) -> Self {
        Self::Written(text.into())
    }
}

impl From<Phrase> for Description {
    fn from(phrase: Phrase) -> Self {
        Self::Said(phrase)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        builtins::{FUNCTION_SETTINGS, OUTPUT_SELECTORS, engine_classes, substrate_classes},
        ide::{built_in, hlsl::intrinsic, vocabulary},
        lang::ast::FunctionKind,
        types::{INTRINSICS, TEXTURE_METHODS},
    };

    #[test]
    fn every_built_in_is_described_in_both_languages() {
        let nodes = engine_classes().chain(substrate_classes()).map(|it| built_in::node("UE", it.name(), it, false));
        let keys =
            [vocabulary::BLOCK_KEYS, &FUNCTION_SETTINGS, vocabulary::OPTIONS, vocabulary::PARENT, &OUTPUT_SELECTORS];
        let symbols = nodes
            .chain(built_in::math())
            .chain(built_in::attributes())
            .chain(built_in::settings())
            .chain(INTRINSICS.iter().chain(TEXTURE_METHODS).map(intrinsic))
            .chain(vocabulary::tags())
            .chain(vocabulary::pragmas())
            .chain(vocabulary::metadata())
            .chain(vocabulary::namespaces())
            .chain(vocabulary::layout_entries())
            .chain(vocabulary::blocks().filter(|word| word.name != "import"))
            .chain([FunctionKind::Shader, FunctionKind::VirtualFunction].into_iter().flat_map(vocabulary::sections))
            .chain(keys.into_iter().flat_map(vocabulary::keys));
        let english = Words::english();
        let chinese = Words::chinese();
        for symbol in symbols {
            let own = symbol.doc.text(&english);
            let translated = symbol.doc.text(&chinese);
            assert!(own.starts_with(|first| first != ' ') && !own.contains("builtins-"), "{}: {own}", symbol.name);
            assert!(translated.ends_with('。') && !translated.contains("  "), "{}: {translated}", symbol.name);
        }
    }
}

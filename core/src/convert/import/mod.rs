//! Unreal's clipboard text as a `.dss`.
//!
//! ```text
//! text ─► selection ─► translate ─► plan ─► source ─► compile
//!         nodes, wires  terms        order   text        │
//!                           ▲                            │
//!                           └─ a node that is refused ───┘
//! ```
//!
//! The result is compiled before it is handed over. A node whose usual form is refused is written by its name in the
//! next try, and after that as zero, so one odd node costs only its own value.

mod body;
mod guesses;
mod losses;
mod names;
mod page;
mod plan;
mod selection;
mod settings;
mod source;
mod terms;
mod translate;
mod wires;

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};
use serde::{Deserialize, Serialize};

use self::{
    guesses::Guesses,
    selection::{Node, Selection, is_material_node},
    translate::{Fallback, translate},
};
use super::{
    clipboard::{self, MAX_NODES},
    format::tidy,
};
use crate::{
    compile::Assets,
    diagnostic::{Phrase, phrases},
    engine_functions::EngineFunctions,
    project::Project,
    source::limits::MAX_PROJECT_BYTES,
    words::Words,
};

/// A node takes up to 4 kB of text, most of it for its pins.
pub const MAX_CLIPBOARD_BYTES: usize = 64 << 20;

/// A node takes about 20. Each line costs memory, however short it is.
const MAX_LINES: usize = 2_000_000;

/// The first try, one that tells which nodes are refused, and two for each stage that can refuse.
const MAX_TRIES: usize = 8;

phrases! { "import":
    too_large(mebibytes: usize, lines: usize, nodes: usize);
    source_too_large(mebibytes: usize);
    lacks_start();
    lacks_end();
    is_damaged(node: &str);
    is_blueprint();
    is_foreign(class: &str);
    has_no_nodes();
}

/// What nodes that were copied in Unreal's material editor become.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Imported {
    /// A file name for the source, such as `M_Glow.dss`.
    pub path: String,
    pub text: String,
    /// How many nodes were read, without comment boxes.
    pub nodes: u32,
    /// What could not be carried over as it was. The source's first comment says the same.
    pub notices: Vec<String>,
}

/// Writes the nodes in `text` as source. `name` replaces that of the asset which they were copied from.
///
/// The error says why the text holds no whole selection of material nodes.
pub fn import(text: &str, name: Option<&str>, words: &Words) -> Result<Imported, String> {
    let objects = objects(text).map_err(|refusal| words.say(&refusal))?;
    let selection = Selection::of(&objects);
    let is_sound = |node: &&Node| clipboard::is_class(node.expression.class) && !node.class.is_empty();
    if let Some(node) = selection.nodes.iter().find(|node| !is_sound(node)) {
        return Err(words.say(&is_damaged(node.outer.name)));
    }
    let functions = EngineFunctions::built_in();
    let mut guesses = Guesses::default();
    let mut fallbacks = BTreeMap::new();
    let first = translate(&selection, name, &functions, &mut guesses, &fallbacks);
    let mut draft = guesses.is_empty().then_some(first);
    guesses.settle();

    let mut imported =
        Imported { nodes: (selection.nodes.len() + selection.root.iter().len()) as u32, ..Imported::default() };
    let mut is_spread = false;
    for _ in 0..MAX_TRIES {
        let draft = draft.take().unwrap_or_else(|| translate(&selection, name, &functions, &mut guesses, &fallbacks));
        imported.path = format!("{}.dss", draft.product.name);
        let (page, notices) = source::write(draft, &selection.boxes, is_spread, words);
        check_size(&page.text, words)?;
        let project = Project::single(&imported.path, &page.text);
        let findings = Assets::build(&project, &imported.path, &project.defines).findings;
        let errors = findings.iter().filter(|finding| finding.is_error());
        let refused: BTreeSet<_> = errors.map(|error| page.node_at(error.span.start as usize)).collect();
        imported.text = page.text;
        imported.notices = notices;
        if refused.is_empty() && !is_spread {
            break;
        }
        for node in refused.iter().flatten().filter(|_| is_spread) {
            fallbacks.entry(*node).and_modify(|it| *it = Fallback::Zero).or_insert(Fallback::ByName);
        }
        is_spread = !refused.is_empty();
    }
    imported.text = tidy(&imported.text);
    check_size(&imported.text, words)?;
    Ok(imported)
}

fn check_size(source: &str, words: &Words) -> Result<(), String> {
    if source.len() > MAX_PROJECT_BYTES { Err(words.say(&source_too_large(MAX_PROJECT_BYTES >> 20))) } else { Ok(()) }
}

fn objects(text: &str) -> Result<Vec<clipboard::Object<'_>>, Phrase> {
    let refuse_size = || too_large(MAX_CLIPBOARD_BYTES >> 20, MAX_LINES, MAX_NODES);
    let count = |line_end| text.bytes().filter(|&byte| byte == line_end).count();
    if text.len() > MAX_CLIPBOARD_BYTES || count(b'\n').max(count(b'\r')) > MAX_LINES {
        return Err(refuse_size());
    }
    let objects = clipboard::read(text).map_err(|cut| match cut {
        clipboard::Cut::Start => lacks_start(),
        clipboard::Cut::End => lacks_end(),
    })?;
    match (objects.iter().filter(|object| is_material_node(object)).count(), objects.first()) {
        (count, _) if count > MAX_NODES => Err(refuse_size()),
        (0, None) => Err(has_no_nodes()),
        (0, _) if objects.iter().any(|object| object.class_name().starts_with("K2Node")) => Err(is_blueprint()),
        (0, Some(first)) => Err(is_foreign(first.class_name())),
        _ => Ok(objects),
    }
}

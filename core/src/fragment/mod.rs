//! Runs a part of a source, as documentation shows them, inside a wrapper. The stages read the whole source, and
//! [`Sources`] gives each place in it as a place in the fragment.

mod callee;
mod guess;
mod items;
mod plan;
mod search;
mod wrapper;

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use self::{
    items::{Item, Kind, items, without_ellipses},
    search::Search,
    wrapper::{Text, Whole},
};
use crate::{
    engine_functions::EngineFunctions,
    project::{Project, Surround},
    source::{FileId, FileIndex, Files, Language, ReadError, Sources, path},
    syntax::Dialect,
};

/// A longer text, hidden lines included, is taken for a whole file.
pub const MAX_BYTES: usize = 16 << 10;

/// Whether `text` is a part of a DreamShader source, which runs only with [`View::fragment`](crate::View::fragment).
pub fn is_fragment(path: &str, text: &str) -> bool {
    Language::of(path).is_some_and(|language| may_be_one(language, text) && needs_wrapper(language, &items(text)))
}

/// Whether only its length keeps `own` from being run as a fragment.
pub fn is_too_long(language: Language, own: &str, surround: &Surround) -> bool {
    let text = with_hidden_lines(own, surround);
    has_fragments(language) && text.len() > MAX_BYTES && needs_wrapper(language, &items(&text))
}

fn with_hidden_lines(own: &str, surround: &Surround) -> String {
    format!("{}\n{own}\n{}", surround.before, surround.after)
}

fn may_be_one(language: Language, text: &str) -> bool {
    has_fragments(language) && text.len() <= MAX_BYTES
}

fn has_fragments(language: Language) -> bool {
    matches!(language, Language::Shader | Language::Material | Language::Functions | Language::Header)
}

fn needs_wrapper(language: Language, items: &[Item]) -> bool {
    let has = |kind| items.iter().any(|item| item.kind == kind);
    let has_function = items.iter().any(|item| item.kind == Kind::Top && item.tokens.len() > 3);
    let is_partial = |item: &Item| !matches!(item.kind, Kind::Top | Kind::Global);
    let has_settings = items.iter().any(|item| item.tokens[0].text.starts_with("#pragma material"));
    let has_declarations = has(Kind::Global) || has_settings;
    !has(Kind::Product)
        && (items.iter().any(is_partial) || (has_declarations && !has_function && language != Language::Header))
}

/// A project's files, and behind them the hidden ones.
pub struct WithHidden<'a> {
    files: &'a dyn Files,
    hidden: Project,
}

impl<'a> WithHidden<'a> {
    pub fn new(files: &'a dyn Files, surround: Option<&Surround>) -> Self {
        Self { files, hidden: Project::new(surround.map(|it| it.files.clone()).unwrap_or_default()) }
    }
}

impl Files for WithHidden<'_> {
    fn read(&self, path: &str) -> Result<(String, String), ReadError> {
        self.files.read(path).or_else(|error| self.hidden.read(path).map_err(|_| error))
    }

    fn list(&self) -> Vec<String> {
        let mut paths = self.files.list();
        let hidden = Vec::from_iter(self.hidden.list().into_iter().filter(|path| !paths.contains(path)));
        paths.extend(hidden);
        paths
    }

    fn index(&self) -> Option<&FileIndex> {
        self.files.index().filter(|_| self.hidden.files.is_empty())
    }
}

/// Makes `entry` whole, if it is a fragment, and says whether it was.
pub fn wrap(
    files: &dyn Files,
    sources: &mut Sources,
    entry: FileId,
    surround: &Surround,
    defines: &BTreeMap<String, String>,
    engine: &EngineFunctions,
) -> bool {
    let whole = whole(files, &sources[entry].path, &sources[entry].text, surround, defines, engine);
    whole.map(|whole| put(sources, entry, whole)).is_some()
}

fn whole(
    files: &dyn Files,
    path: &str,
    own: &str,
    surround: &Surround,
    defines: &BTreeMap<String, String>,
    engine: &EngineFunctions,
) -> Option<Whole> {
    let text = &with_hidden_lines(own, surround);
    let language = Language::of(path).filter(|&language| may_be_one(language, text))?;
    if items(own).iter().any(|item| item.kind == Kind::Product) {
        return None;
    }
    let items = &items(text);
    let start = surround.before.len() + 1;
    let text = &Text { text, shown: start..start + own.len(), items };
    if !needs_wrapper(language, items) {
        let extension = match items.iter().find(|item| item.kind == Kind::Product) {
            Some(product) if product.starts_with("export") => "dss",
            Some(product) if product.starts_with("Shader") => "dsm",
            Some(_) => "dsf",
            None => Language::EXTENSIONS.iter().find(|it| it.1 == language)?.0,
        };
        return (text.text.trim() != own.trim()).then(|| text.unwrapped(extension));
    }
    let plain = &without_ellipses(text.text);
    let items = &self::items(plain);
    items.first()?;
    let text = &Text { text: plain, shown: text.shown.clone(), items };
    let dialects: &[_] = match (items.iter().find_map(|item| item.dialect), language) {
        (Some(Dialect::Legacy), _) | (None, Language::Material | Language::Functions) => &[Dialect::Legacy],
        (Some(_), _) => &[Dialect::Modern],
        (None, _) => &[Dialect::Modern, Dialect::Legacy],
    };
    let mut sources = Sources::new(files);
    let entry = sources.load(path).ok()?;
    Some(text.wrapped(&Search { sources, entry, text, defines, engine, tries: 0 }.best(dialects)?))
}

fn put(sources: &mut Sources, entry: FileId, whole: Whole) {
    let shown = sources[entry].shown_path();
    let stem = &shown[..shown.len() - path::extension(shown).map_or(0, str::len)];
    sources.wrap(entry, &format!("{stem}{}", whole.extension), &whole.text, whole.pieces);
}

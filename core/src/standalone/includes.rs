//! The project's files that Custom nodes include. They stand between the stand-ins and the nodes' functions.
//!
//! A file may declare what a stand-in does, above all a project's own `/Engine/…` file. Its name then wins, by a macro
//! that renames it for as long as the nodes' code lasts.

use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{
    function::{Function, Treatment, is_builtins, macro_pragmas, macros_changed, stage_macro},
    header::{DeclaredKind, Header},
    library::{Needs, StandInLibrary, words},
    text::Text,
};
use crate::{
    custom::Node,
    graph::FLOAT_TYPES,
    output::Stage,
    source::{FileId, ReadError, Sources, Span},
};

/// Unreal includes it above every Custom node.
const COMMON: &str = "/Engine/Private/Common.ush";

/// What the includes of one node lead to.
#[derive(Default)]
pub struct Included {
    /// The paths to include above its function.
    paths: Vec<String>,
    /// Each file that may be read, directly or not.
    pub files: Vec<FileId>,
    /// The paths that lead nowhere, each with its place.
    pub absent: Vec<(String, Span)>,
    has_builtins: bool,
}

#[derive(Default)]
pub struct Includes {
    headers: HashMap<FileId, Rc<Header>>,
    of_nodes: HashMap<Span, Rc<Included>>,
    /// Each path that was looked for, by the file that it is relative to.
    found: HashMap<(FileId, String), Result<FileId, ReadError>>,
}

impl Includes {
    fn find(&mut self, sources: &mut Sources, includer: FileId, path: &str) -> Result<FileId, ReadError> {
        self.found.entry((includer, path.into())).or_insert_with(|| sources.load_shader_file(includer, path)).clone()
    }

    fn header(&mut self, sources: &Sources, file: FileId) -> Rc<Header> {
        self.headers.entry(file).or_insert_with(|| Rc::new(Header::of(&sources[file].text))).clone()
    }

    /// Follows `wanted`, each path with its place, and all that those files include.
    fn follow(&mut self, sources: &mut Sources, mut wanted: Vec<(String, Span)>, included: &mut Included) {
        let mut next = 0;
        while let Some((path, span)) = wanted.get(next).cloned() {
            next += 1;
            if is_builtins(&path) {
                included.has_builtins = true;
                continue;
            }
            match self.find(sources, span.file, &path) {
                Ok(file) if !included.files.contains(&file) => {
                    included.files.push(file);
                    let header = self.header(sources, file);
                    sources.add_work(header.includes.len());
                    wanted.extend(header.includes.iter().map(|(path, at)| (path.clone(), Span::new(file, at.clone()))));
                }
                Err(ReadError::NotFound) => included.absent.push((path, span)),
                _ => {}
            }
        }
    }

    /// The path by which the preprocessor finds an include of `node`, unless there is no such file.
    fn path_above(&mut self, sources: &mut Sources, node: &Node, written: &str) -> Option<String> {
        let path = match self.find(sources, node.span.file, written) {
            Err(ReadError::NotFound) => return None,
            Ok(file) if !written.starts_with(['/', '\\']) => &sources[file].path,
            _ => written,
        };
        (!is_builtins(path) && !path.contains(['"', '\r', '\n'])).then(|| path.replace('\\', "/"))
    }

    fn headers_of<'a>(&'a self, included: &'a Included) -> impl Iterator<Item = &'a Header> {
        included.files.iter().filter_map(|file| self.headers.get(file).map(Rc::as_ref))
    }

    fn of(&self, function: &Function) -> Option<&Included> {
        self.of_nodes.get(&function.node.span).filter(|_| function.treatment != Treatment::Replaced).map(Rc::as_ref)
    }
}

/// Where a source names a path, or else the node itself.
fn place_of(sources: &Sources, node: &Node, path: &str) -> Span {
    let file = node.span.file;
    let text = &sources[file].text;
    let after_node = text[node.span.range().start..].find(path).map(|start| start + node.span.range().start);
    after_node.or_else(|| text.find(path)).map_or(node.span, |start| Span::new(file, start..start + path.len()))
}

impl StandInLibrary {
    /// Reads the files that a node includes. Its function is written with them from then on.
    pub fn read_includes(&mut self, sources: &mut Sources, node: &Node) -> Rc<Included> {
        if let Some(known) = self.includes.of_nodes.get(&node.span) {
            return known.clone();
        }
        let code = node.code.as_str();
        let mut included = Included::default();
        included.paths.extend(node.includes.iter().filter_map(|path| self.includes.path_above(sources, node, path)));
        let mut wanted: Vec<_> =
            node.includes.iter().map(|path| (path.clone(), place_of(sources, node, path))).collect();
        if code.contains("include") {
            wanted.extend(Header::of(code).includes.into_iter().map(|(path, at)| (path, node.code.source_span(at))));
        }
        self.includes.follow(sources, wanted, &mut included);
        if self.needs_common(sources, node, &included) {
            included.paths.insert(0, COMMON.into());
            self.includes.follow(sources, [(COMMON.into(), node.span)].into(), &mut included);
        }
        let included = Rc::new(included);
        self.includes.of_nodes.insert(node.span, included.clone());
        included
    }

    /// Whether the project has a `Common.ush` of its own, with a name that the node uses and no stand-in has.
    fn needs_common(&mut self, sources: &mut Sources, node: &Node, included: &Included) -> bool {
        let Ok(file) = self.includes.find(sources, FileId::default(), COMMON) else { return false };
        let mut common = Included::default();
        self.includes.follow(sources, [(COMMON.into(), node.span)].into(), &mut common);
        let mut mentioned = Needs::default();
        mentioned.add(node.code.as_str());
        self.includes.headers_of(included).for_each(|header| mentioned.add(&header.words));
        let mut declared = self.includes.headers_of(&common).flat_map(|header| &header.declared);
        !included.files.contains(&file)
            && declared.any(|it| mentioned.has(&it.name) && self.declarations_of(&it.name).next().is_none())
    }

    pub(super) fn add_included_needs(&self, function: &Function, needs: &mut Needs) {
        let Some(included) = self.includes.of(function) else { return };
        self.includes.headers_of(included).for_each(|header| needs.add_node(&header.words, included.has_builtins));
        if included.has_builtins {
            needs.add(function.node.code.as_str());
        }
    }

    /// Writes the functions below the files that they include, whose macros end with them.
    pub(super) fn write_functions(&self, functions: &[Function], text: &mut Text) {
        let macros = self.macros_of_includes(functions);
        for (name, replacement) in &macros {
            text.push(&format!("#pragma push_macro(\"{name}\")\n{replacement}"));
        }
        let mut seen = HashSet::new();
        for function in functions {
            let paths = self.includes.of(function).into_iter().flat_map(|included| &included.paths);
            let paths = paths.filter(|path| seen.insert(path.to_ascii_lowercase()));
            let lines: String = paths.map(|path| format!("#include \"{path}\"\n")).collect();
            if !lines.is_empty() {
                text.push_for(&with_defines(function, &lines), function.node.span);
            }
        }
        functions.iter().for_each(|function| function.write(text));
        for name in macros.keys() {
            text.push(&format!("#pragma pop_macro(\"{name}\")\n"));
        }
    }

    /// Each name that is a macro while the includes last, with the lines that make way for the files' own meaning.
    fn macros_of_includes(&self, functions: &[Function]) -> BTreeMap<&str, String> {
        let mut macros = BTreeMap::new();
        let mut seen = HashSet::new();
        let files = functions.iter().filter_map(|function| self.includes.of(function)).flat_map(|it| &it.files);
        let headers = files.filter(|&&file| seen.insert(file)).filter_map(|file| self.includes.headers.get(file));
        for declared in headers.flat_map(|header| &header.declared) {
            let name = declared.name.as_str();
            let mut stand_ins = self.declarations_of(name).peekable();
            if declared.kind == DeclaredKind::Macro {
                let undefine = if stand_ins.peek().is_some() { format!("#undef {name}\n") } else { String::new() };
                macros.entry(name).or_insert(undefine);
            } else if stand_ins.any(|stand_in| clashes(stand_in, &declared.kind)) {
                macros.insert(name, format!("#undef {name}\n#define {name} {name}_Included\n"));
            }
        }
        macros
    }
}

/// Whether the stand-in that starts with this line leaves no room for a namesake. An overload has room.
fn clashes(stand_in: &str, other: &DeclaredKind) -> bool {
    let DeclaredKind::Function(_) = other else { return true };
    let is_same = |ty| match Header::of(&stand_in.replace("floatN", ty)).declared.first().map(|it| &it.kind) {
        Some(own @ DeclaredKind::Function(_)) => own == other,
        _ => true,
    };
    let has_widths = words(stand_in).any(|(word, _)| word == "floatN");
    FLOAT_TYPES.into_iter().take(if has_widths { 4 } else { 1 }).any(is_same)
}

/// The files see the node's own defines and its stage.
fn with_defines(function: &Function, lines: &str) -> String {
    let stage = stage_macro(function.stage.unwrap_or(Stage::Pixel));
    let defines = format!("#define {stage} 1\n{}", function.node.defines);
    let macros = macros_changed(&defines);
    format!("{}{defines}{lines}{}\n", macro_pragmas("push", &macros), macro_pragmas("pop", &macros))
}

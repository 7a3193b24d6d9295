//! The four questions. A position is a line and a column, both from 1, the column in UTF-16 units.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashSet;

use super::{
    Completion, CompletionKind, Completions, Hover, SignatureHelp,
    declared::inherited,
    dreamshader::DreamShader,
    highlight::dialect,
    hlsl::Hlsl,
    place::{Place, Unclosed},
    symbol::Symbol,
};
use crate::{
    engine_functions::EngineFunctions,
    fragment::{self, WithHidden},
    lang::{self, ast::Import},
    project::Project,
    source::{FileId, Language, Location, Sources, Span, path, shader_files::is_shader_file},
    syntax::TokenKind,
    words::Words,
};

/// What could be typed at a position.
pub fn complete(project: &Project, path: &str, line: u32, column: u32, words: &Words) -> Option<Completions> {
    ask(project, path, (line, column), &|file, place, cursor| {
        let (start, symbols) = match place.import_path() {
            Some(written) => (written, file.importable()),
            // An instance declares the names that its parent has.
            None if (place.follows_a_type() && file.language != Language::Instance) || place.is_in_number() => {
                return None;
            }
            None => (place.word, file.symbols(place)),
        };
        let mut seen = HashSet::new();
        let item = |symbol: &Symbol| Completion {
            label: symbol.name.clone(),
            kind: symbol.kind,
            detail: symbol.detail(),
            doc: symbol.doc.text(words),
            insert: (symbol.is_key && !place.rest().starts_with('=')).then(|| format!("{} = ", symbol.name)),
            edits: Vec::new(),
        };
        // A pin is often named like the variable that is passed to it, so a key does not hide a name.
        let offered = symbols.iter().filter(|symbol| !symbol.name.is_empty() && symbol.span != Some(place.word));
        let items: Vec<_> =
            offered.filter(|symbol| seen.insert((symbol.name.as_str(), symbol.is_key))).map(item).collect();
        (!items.is_empty()).then(|| Completions { location: file.sources.locate(Span { end: cursor, ..start }), items })
    })
}

/// What the word at a position is.
pub fn hover(project: &Project, path: &str, line: u32, column: u32, words: &Words) -> Option<Hover> {
    ask(project, path, (line, column), &|file, place, _| {
        let symbol = file.meanings(place).into_iter().next().filter(|symbol| !symbol.head.is_empty())?;
        Some(Hover {
            location: file.sources.locate(place.word),
            signature: symbol.signature().0,
            doc: file.doc(&symbol, words),
        })
    })
}

/// The parameters of the call that a position lies in.
pub fn signature_help(project: &Project, path: &str, line: u32, column: u32, words: &Words) -> Option<SignatureHelp> {
    ask(project, path, (line, column), &|file, place, _| {
        let frames = place.frames.iter().rev().take_while(|frame| frame.kind != TokenKind::OpenBrace);
        // A constructor or a bracketed operand has no signature, and the call around it has.
        let mut calls = frames.filter(|frame| frame.head.is_some()).take(MAX_CALLS_TRIED);
        let (frame, callee) = calls.find_map(|frame| Some((frame, file.callee(place, frame)?)))?;
        let label = match &place.tokens[frame.entry..] {
            [name, equals, ..] if equals.kind == TokenKind::Equal => Some(name.text.as_str()),
            [] if place.rest().starts_with('=') => Some(place.word()),
            _ => None,
        };
        let active = match label {
            Some(label) => callee.parameters.iter().flatten().position(|parameter| parameter.is_spelled(label)),
            None => (frame.commas < callee.positional).then_some(frame.commas),
        };
        let (label, parameters) = callee.signature();
        Some(SignatureHelp {
            label,
            parameters,
            active: active.map(|index| index as u32),
            doc: file.doc(&callee, words),
        })
    })
}

/// Where the name at a position is declared, or the start of the file that an import there names.
pub fn definition(project: &Project, path: &str, line: u32, column: u32) -> Option<Location> {
    ask(project, path, (line, column), &|file, place, _| match place.import_path() {
        Some(written) => {
            let path = file.imported(written).or_else(|| file.included_shader_file(project, written))?;
            Some(Location::new(path, (1, 1), (1, 1)))
        }
        None => {
            let symbol = file.meanings(place).into_iter().next()?;
            symbol.span.map(|span| file.sources.locate(span)).or(symbol.elsewhere)
        }
    })
}

/// Each try reads the file again.
const MAX_CALLS_TRIED: usize = 4;

/// The file that is asked about, analysed.
pub(super) struct File<'a> {
    pub sources: &'a Sources<'a>,
    id: FileId,
    pub language: Language,
    analysis: Analysis<'a>,
}

enum Analysis<'a> {
    DreamShader(&'a DreamShader<'a>, &'a [Import]),
    Hlsl(&'a Hlsl),
}

/// A file that the project's entry includes is read as part of the entry, since it may use names from there.
pub(super) fn ask<T>(
    project: &Project,
    path: &str,
    position: (u32, u32),
    answer: &dyn Fn(&File, &Place, u32) -> Option<T>,
) -> Option<T> {
    let surround = project.view.fragment.as_ref();
    let files = &WithHidden::new(project, surround);
    let mut sources = Sources::new(files);
    let id = sources.load(&path::join("", path)?).ok()?;
    if let Some(surround) = surround.filter(|_| project.entry_path() == Some(path)) {
        fragment::wrap(files, &mut sources, id, surround, &project.defines, &EngineFunctions::absent());
    }
    let language = Language::of_text(&sources[id].path).filter(|&language| language != Language::Passes)?;
    let load = |path: &str| sources.load(&path::join("", path)?).ok();
    let can_include = |entry: &&str| match Language::of(entry) {
        Some(Language::Hlsl) => language == Language::Hlsl,
        _ => language == Language::Header,
    };
    let entry = project.entry_path().filter(can_include).and_then(load).filter(|&entry| entry != id);
    let answer_with = |sources: &Sources, analysis: Analysis| {
        let file = File { sources, id, language, analysis };
        let cursor = sources[id].offset(position);
        answer(&file, &file.place(cursor), cursor as u32)
    };
    if is_shader_file(&sources[id].path) && entry.is_none() {
        let hlsl = Hlsl::of_shader_file(&mut sources, id);
        return answer_with(&sources, Analysis::Hlsl(&hlsl));
    }
    if language == Language::Hlsl {
        let included =
            entry.map(|entry| Hlsl::of_effect(&mut sources, entry, project)).filter(|hlsl| hlsl.includes(id));
        let hlsl = included.unwrap_or_else(|| Hlsl::of_effect(&mut sources, id, project));
        return answer_with(&sources, Analysis::Hlsl(&hlsl));
    }
    let mut parse = |entry| lang::parse(&mut sources, entry, &project.defines, &mut Vec::new());
    let program = entry.map(&mut parse).filter(|program| program.files.contains(&id)).unwrap_or_else(|| parse(id));
    let inherited = if language == Language::Instance { inherited(&mut sources, id, project) } else { Vec::new() };
    let analysis = DreamShader::new(project, language, &sources, &program, inherited);
    answer_with(&sources, Analysis::DreamShader(&analysis, &program.imports))
}

impl File<'_> {
    /// `None` for HLSL.
    pub fn program(&self) -> Option<&lang::ast::Program> {
        match self.analysis {
            Analysis::DreamShader(analysis, _) => Some(analysis.declared.program),
            Analysis::Hlsl(_) => None,
        }
    }

    fn place(&self, offset: usize) -> Place<'_> {
        Place::new(&self.sources[self.id].text, self.id, dialect(self.language), offset)
    }

    fn symbols(&self, place: &Place) -> Vec<Symbol> {
        match self.analysis {
            Analysis::Hlsl(hlsl) => hlsl.symbols(place),
            Analysis::DreamShader(analysis, _) => analysis.symbols(place, &|| self.callee(place, place.frames.last()?)),
        }
    }

    /// The symbols that the word at `place` may mean, the likeliest first.
    pub fn meanings(&self, place: &Place) -> Vec<Symbol> {
        self.rank(self.symbols(place), place)
    }

    fn rank(&self, mut symbols: Vec<Symbol>, place: &Place) -> Vec<Symbol> {
        let word = place.word();
        let rest = place.rest();
        let (is_called, is_key) = (rest.starts_with('('), rest.starts_with('=') && !rest.starts_with("=="));
        let is_exact = |symbol: &Symbol| symbol.name == word || symbol.aliases.contains(&word);
        let ignores_case = matches!(self.language, Language::Material | Language::Functions | Language::Header);
        symbols.retain(|symbol| {
            !word.is_empty() && (is_exact(symbol) || ((ignores_case || symbol.is_key) && symbol.is_spelled(word)))
        });
        let resolved = match self.analysis {
            Analysis::DreamShader(analysis, _) => analysis.declaration_of(place.word),
            Analysis::Hlsl(_) => None,
        };
        // Only what is built in, or too broken to be bound, is told by its looks.
        symbols.sort_by_key(|symbol| {
            let is_resolved = resolved.is_some() && symbol.span == resolved;
            (!is_resolved, !is_exact(symbol), symbol.is_key != is_key, is_called && symbol.parameters.is_none())
        });
        symbols
    }

    /// What the `(` of `frame` calls: of overloads, the first that has room for the arguments so far.
    fn callee(&self, place: &Place, frame: &Unclosed) -> Option<Symbol> {
        let name =
            self.place(place.tokens[frame.head.filter(|_| frame.kind == TokenKind::OpenParen)?].span.start as usize);
        let symbols = match self.analysis {
            Analysis::Hlsl(hlsl) => hlsl.symbols(&name),
            Analysis::DreamShader(analysis, _) => analysis.symbols(&name, &|| None),
        };
        let callable = self.rank(symbols, &name).into_iter().filter(|symbol| symbol.parameters.is_some());
        callable.min_by_key(|symbol| symbol.positional <= frame.commas)
    }

    /// Its own description, or else the `//` lines directly above a declaration that starts its line.
    fn doc(&self, symbol: &Symbol, words: &Words) -> String {
        let own = symbol.doc.text(words);
        let Some(span) = symbol.span.filter(|_| own.is_empty()) else { return own };
        let mut lines = self.sources[span.file].text[..span.start as usize].rsplit('\n').map(str::trim);
        if lines.next().is_some_and(|line| line.contains(['(', '{', ';']) && symbol.parameters.is_none()) {
            return String::new();
        }
        let comments = lines.map_while(|line| line.strip_prefix("//")).map(|text| text.trim_start_matches('/').trim());
        let mut comments: Vec<_> =
            comments.filter(|text| text.contains(char::is_alphanumeric) && !text.starts_with('@')).collect();
        comments.reverse();
        comments.join("\n")
    }

    /// Each file that this one can import, by the shortest path that finds it.
    fn importable(&self) -> Vec<Symbol> {
        let own = &*self.sources[self.id].path;
        let root = lang::source_root(own);
        let (wanted, bases) = match self.language {
            Language::Hlsl => (Language::Hlsl, [path::folder(own).into()].into()),
            _ => (
                Language::Header,
                Vec::from([path::folder(own).into(), path::join(root, "Packages").unwrap_or_default(), root.into()]),
            ),
        };
        let spelling = |path: &String| {
            let below = |base: &String| {
                if base.is_empty() { Some(path.as_str()) } else { path.strip_prefix(base.as_str())?.strip_prefix('/') }
            };
            Some(Symbol::word(CompletionKind::Text, bases.iter().filter_map(below).min_by_key(|rest| rest.len())?))
        };
        self.sources
            .list()
            .iter()
            .filter(|path| *path != own && Language::of(path) == Some(wanted))
            .filter_map(spelling)
            .collect()
    }

    /// The same for one of Unreal's shader files, which may have a virtual path.
    fn included_shader_file(&self, project: &Project, written: Span) -> Option<String> {
        let own = &self.sources[self.id];
        let mut sources = Sources::new(project);
        let includer = sources.add_generated(&own.path, "");
        let file = sources.load_shader_file(includer, own.text[written.start as usize..].split('"').next()?).ok()?;
        Some(String::from(&*sources[file].path))
    }

    /// The file named by the path that starts at `written`.
    fn imported(&self, written: Span) -> Option<String> {
        if let Analysis::DreamShader(_, imports) = self.analysis {
            let file = imports.iter().find(|import| import.path.span.contains(written))?.file?;
            return Some(String::from(&*self.sources[file].path));
        }
        let own = &self.sources[self.id];
        let wanted = path::join(path::folder(&own.path), own.text[written.start as usize..].split('"').next()?)?;
        self.sources.list().into_iter().find(|path| path.eq_ignore_ascii_case(&wanted))
    }
}

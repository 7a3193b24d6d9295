//! The editor's questions about the engine's material functions. They stand apart from the others, since their
//! answers may have to wait for a download.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    Completion, CompletionKind, Completions, LibraryFunction,
    place::Place,
    queries::{File, ask},
};
use crate::{
    engine_functions::{EngineFunctions, Signature, above_comments, completion_note},
    lang::{
        asset::object_path,
        ast::{Function, FunctionBody, Item, Program, TagKind},
    },
    output::TextEdit,
    project::Project,
    source::{Language, Location, Span},
    syntax::{Dialect, TokenKind},
    words::Words,
};

/// Hundreds of names would bury the source's own, so they wait for this many letters.
const LETTERS_TO_TYPE: usize = 3;

/// What taking a function's name at a place does.
#[derive(Clone, Copy)]
enum Offer {
    /// Writes the declaration in place of the word and of this text before it.
    Declare(Span),
    /// Writes the name, and the declaration at this place above.
    Call(Span),
    /// Writes the path in place of the word and of this text before it.
    Path(Span),
}

/// The functions that the word at a position could become, each with the declaration that it needs.
pub fn complete_engine_function(
    project: &Project,
    path: &str,
    position: (u32, u32),
    words: &Words,
    engine: &EngineFunctions,
) -> Option<Completions> {
    ask(project, path, position, &|file, place, cursor| {
        let program = file.program().filter(|_| file.language != Language::Instance)?;
        let offer = offer_at(program, place)?;
        let word = Span { end: cursor, ..place.word };
        let typed = file.sources.text(word);
        let is_asked_for = matches!(offer, Offer::Declare(before) | Offer::Path(before) if before.start < before.end);
        let typed = typed.get(..LETTERS_TO_TYPE).or(is_asked_for.then_some(""))?;
        let dialect = dialect_for(file, program, place);
        let item = |signature: &Signature| {
            let name = signature.identifier();
            let is_new = matches!(offer, Offer::Path(_)) || !declares(program, &name);
            (is_new && is_like(&name, typed) && !signature.outputs.is_empty())
                .then(|| completion(file, offer, dialect, signature, words))
        };
        let items: Vec<_> = engine.all().iter().filter_map(item).collect();
        (!items.is_empty()).then(|| Completions { location: file.sources.locate(word), items })
    })
}

/// The library's source of the function whose name or asset stands at a position.
pub fn engine_definition(
    project: &Project,
    path: &str,
    position: (u32, u32),
    engine: &EngineFunctions,
) -> Option<LibraryFunction> {
    ask(project, path, position, &|file, place, _| {
        let meant = file.meanings(place).first().and_then(|symbol| symbol.span);
        let (function, asset) = file.program()?.functions().find_map(|function| {
            let asset = &function.tags.get(TagKind::Asset)?.value;
            let is_here = function.name.span.contains(place.word) || asset.span.contains(place.word);
            (is_here || Some(function.name.span) == meant).then_some((function, asset))
        })?;
        let signature = engine.find_or_namesake(&object_path(&asset.text, asset.span).ok()?)?;
        let export = signature.export.as_ref()?;
        let (path, text) = engine.library_file(export.file);
        let before = &text[..export.name.start];
        let line = before.lines().count() as u32;
        let column = before.lines().last()?.len() as u32 + 1;
        Some(LibraryFunction {
            name: signature.name().into(),
            is_approximate: export.is_approximate,
            text: text.into(),
            location: Location::new(path, (line, column), (line, column + export.name.len() as u32)),
            declaration: file.sources.locate(function.name.span),
        })
    })
}

fn offer_at(program: &Program, place: &Place) -> Option<Offer> {
    if let Some(comment) = &place.inside {
        return offer_in_tag(place, comment.span);
    }
    if place.directive().is_some() || place.is_in_number() {
        return None;
    }
    if let Some(function) = graph_around(program, place) {
        let is_member = matches!(place.kind_before(1), TokenKind::Dot | TokenKind::ColonColon);
        let is_name = !is_member && !place.follows_a_type();
        return is_name.then(|| Offer::Call(above_comments(place.text, function.header)));
    }
    let before = place.text[..place.word.start as usize].rsplit('\n').next()?;
    let after = place.text[place.word.end as usize..].split('\n').next()?;
    let words: Vec<_> = before.split_whitespace().collect();
    let starts_declaration = matches!(words[..], [] | ["extern" | "VirtualFunction"] | ["extern", _]);
    let start = place.word.start - before.trim_start().len() as u32;
    (starts_declaration && place.frames.is_empty() && after.trim().is_empty())
        .then_some(Offer::Declare(Span { start, ..place.word.at_start() }))
}

/// After `/// @asset`, a function brings its whole declaration unless one follows.
fn offer_in_tag(place: &Place, comment: Span) -> Option<Offer> {
    let written = place.text[comment.range()].strip_prefix("///")?.trim_start().strip_prefix("@asset ")?.trim_start();
    let engine = "/Engine/";
    if !place.frames.is_empty() || !(engine.starts_with(written) || written.starts_with(engine)) {
        return None;
    }
    let mut below = place.text[place.word.end as usize..].lines().map(str::trim);
    if !below.next().unwrap_or_default().is_empty() {
        return None;
    }
    if below.find(|line| !line.starts_with("///") || line.contains("@asset")).is_some_and(|it| it.starts_with("extern"))
    {
        return Some(Offer::Path(Span { start: comment.end - written.len() as u32, ..comment }));
    }
    Some(Offer::Declare(comment))
}

/// The function in whose graph code the place lies.
fn graph_around<'a>(program: &'a Program, place: &Place) -> Option<&'a Function> {
    let outermost = place.frames.first().filter(|frame| frame.kind == TokenKind::OpenBrace)?;
    let brace = place.tokens[outermost.open].span;
    let function = program.functions().find(|function| function.span.contains(brace))?;
    let is_in_graph = match function.dialect() {
        Dialect::Legacy => place.frames.get(1).is_some_and(|section| place.head(section).eq_ignore_ascii_case("Graph")),
        _ => true,
    };
    (is_in_graph && matches!(function.body, FunctionBody::Graph(_))).then_some(function)
}

fn dialect_for(file: &File, program: &Program, place: &Place) -> Dialect {
    let is_legacy = match file.language {
        Language::Header if place.text_before(1) == "VirtualFunction" => true,
        Language::Header
            if place.inside.is_some() || [1, 2].iter().any(|&back| place.text_before(back) == "extern") =>
        {
            false
        }
        Language::Header => program.functions().any(|function| function.dialect() == Dialect::Legacy),
        language => language != Language::Shader,
    };
    if is_legacy { Dialect::Legacy } else { Dialect::Modern }
}

fn declares(program: &Program, name: &str) -> bool {
    program.items.iter().any(|item| match item {
        Item::Function(function) => function.name.text == name,
        Item::Global(global) => global.variable.name.text == name,
        Item::Struct(structure) => structure.name.text == name,
        Item::Pragma(_) => false,
    })
}

/// Whether the name starts with these letters, or has a word that does, as `Blend_Overlay` has for `Ove`.
fn is_like(name: &str, typed: &str) -> bool {
    name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
        || (typed.starts_with(char::is_uppercase) && name.contains(typed))
}

fn completion(file: &File, offer: Offer, dialect: Dialect, signature: &Signature, words: &Words) -> Completion {
    let name = signature.identifier();
    let declaration = signature.declaration(dialect, &name);
    let (insert, span, text) = match offer {
        Offer::Declare(before) => (Some(declaration), before, String::new()),
        Offer::Call(above) => (None, above, format!("{declaration}\n\n")),
        Offer::Path(before) => (Some(signature.path.clone()), before, String::new()),
    };
    let preview = match &signature.export {
        Some(export) if export.is_approximate => "approximate",
        Some(_) => "exact",
        None => "none",
    };
    // What would go into a fragment's wrapper goes before the fragment.
    let source = &file.sources[span.file];
    let location = if source.hides(span.start) {
        Location::new(source.shown_path(), (1, 1), (1, 1))
    } else {
        file.sources.locate(span)
    };
    let inputs: Vec<_> = signature.inputs.iter().map(|pin| pin.name.trim()).collect();
    Completion {
        label: name,
        kind: CompletionKind::Function,
        detail: format!("({})", inputs.join(", ")),
        doc: words.say(&completion_note(preview, &signature.path)),
        insert,
        edits: vec![TextEdit::new(location, text)],
    }
}

//! Writes one file: what stands between its 1.x blocks is copied, and each block becomes its declarations.

use alloc::{format, string::String, vec::Vec};
use hashbrown::{HashMap, HashSet};

use super::{
    MigratedFile, comments,
    hlsl::{self, Embedded},
    is_header,
    parts::Part,
    proof::Prover,
    text::{Text, in_order, within},
    zeros::Uses,
};
use crate::{
    convert::format::laid_out,
    lang::{
        self,
        ast::{self, FunctionKind, Global, Item, Region},
        bind::{Edit, Rule, leniencies},
        bound,
        doc::doc_text,
        preprocess::preprocess,
    },
    source::{Language, Sources, Span, line_break},
    syntax::{Dialect, Lexer, Token, TokenKind, string_value},
};

/// What the functions that write a part of a file share.
pub struct Writer<'a> {
    pub text: Text<'a>,
    pub ast: &'a ast::Program,
    pub program: &'a bound::Program,
    pub uses: &'a Uses<'a>,
    /// The functions whose first `out` becomes their return value, by the spans of their names.
    pub returning: &'a HashSet<Span>,
    /// The plain properties, in source order.
    pub globals: Vec<&'a Global>,
    pub functions: HashMap<Span, &'a bound::Function>,
    pub part: &'a Part,
}

/// A stretch of the file that is not copied.
enum Segment<'a> {
    Import(String),
    Function(&'a ast::Function),
    /// A `;`, or the start or the end of a namespace.
    Dropped,
    Namespace,
}

/// The files that replace `path`, and whether the width of a variable had to be guessed for them.
pub fn convert(prover: &Prover, path: &str, embedded: &Embedded, guessed_width: u8) -> (Vec<MigratedFile>, bool) {
    let mut sources = Sources::new(prover.files);
    let (Ok(file), Some(language)) = (sources.load(path), Language::of(path)) else { return (Vec::new(), false) };
    let ast = lang::parse(&mut sources, file, prover.defines, &mut Vec::new());
    let source = &*sources[file].text;
    let preprocessed = preprocess(source, file, language, prover.defines);
    let tokens: Vec<_> = Lexer::new(&preprocessed.text, file, Dialect::Legacy).collect();
    let returning = embedded.in_program(&sources, &ast);
    let (record, index) = leniencies(&sources, &ast, returning.clone(), guessed_width);
    let uses = Uses::new(&ast, &index);
    let segments = segments(&ast, &tokens);

    // Of two edits with one span the later is the outer, and these only respell a word.
    let mut own_edits = hlsl::respellings(&ast, source);
    own_edits.extend(directives_and_docs(&tokens, &segments, is_header(path)));
    own_edits.extend(uses.renamed_variables(&ast, source));
    let calls = hlsl::reshaped_calls(&ast, source, &returning);
    let needed = record.leniencies.iter().filter(|it| it.rule != Rule::ZeroValue || !uses.is_written_first(it.span));
    let edits = own_edits.iter().chain(needed.flat_map(|leniency| &leniency.edits)).chain(&calls);
    let edits = in_order(edits.filter(|edit| edit.span.file == file));

    let write = |part: &Part| {
        let globals = ast.items.iter().filter_map(|item| match item {
            Item::Global(global) if global.dialect == Dialect::Legacy => Some(global),
            _ => None,
        });
        let mut writer = Writer {
            text: Text::new(source, &tokens, &edits),
            ast: &ast,
            program: &index.program,
            uses: &uses,
            returning: &returning,
            globals: globals.collect(),
            functions: index.program.functions.iter().map(|function| (function.span, function)).collect(),
            part,
        };
        let text = writer.file(&segments).replace("\r\n", "\n").replace('\r', "\n");
        let text = laid_out(&text, Language::Shader, prover.defines).replace('\n', line_break(source));
        MigratedFile { from: path.into(), path: part.path.clone(), text }
    };
    (Part::all(path, &ast, source).iter().map(write).collect(), record.has_guessed)
}

fn segments<'a>(ast: &'a ast::Program, tokens: &[Token]) -> Vec<(Span, Segment<'a>)> {
    let is_own = |function: &&ast::Function| function.span.file == ast.entry && function.dialect() == Dialect::Legacy;
    let mut functions = ast.functions().filter(is_own).peekable();
    let code: Vec<_> = tokens.iter().filter(|token| !token.kind.is_comment()).collect();
    let mut segments = Vec::<(Span, _)>::new();
    let mut at = 0;
    let mut depth = 0_usize;
    while let Some(&token) = code.get(at) {
        let next = code.get(at + 1).filter(|_| depth == 0);
        let follows_segment = segments.last().is_some_and(|(span, _)| span.end == code[at - 1].span.end);
        let segment = match (functions.next_if(|function| function.span.start <= token.span.start), token.kind, next) {
            (Some(function), ..) => Some((function.span, Segment::Function(function))),
            (_, _, Some(path)) if path.kind == TokenKind::String && token.text.eq_ignore_ascii_case("import") => {
                Some((token.span.to(path.span), Segment::Import(string_value(&path.text))))
            }
            (_, _, Some(open)) if token.text == "Namespace" && open.kind == TokenKind::OpenParen => {
                let brace = code[at..].iter().find(|token| token.kind == TokenKind::OpenBrace).unwrap_or(open);
                Some((token.span.to(brace.span), Segment::Namespace))
            }
            (_, TokenKind::CloseBrace, _) if depth == 0 => Some((token.span, Segment::Dropped)),
            (_, TokenKind::Semicolon, _) if follows_segment => Some((token.span, Segment::Dropped)),
            _ => None,
        };
        match (&segment, token.kind) {
            (None, TokenKind::OpenBrace) => depth += 1,
            (None, TokenKind::CloseBrace) => depth -= 1,
            _ => {}
        }
        let end = segment.as_ref().map_or(token.span.end, |(span, _)| span.end);
        at = code.partition_point(|token| token.span.start < end).max(at + 1);
        segments.extend(segment);
    }
    segments
}

/// `#Region` becomes a pragma. A `///` above a 1.x block was a plain comment, and stays one unless it reads as the
/// description of a custom function.
fn directives_and_docs(tokens: &[Token], segments: &[(Span, Segment)], is_header: bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    for token in tokens.iter().filter(|token| token.kind == TokenKind::Directive) {
        match lang::region(&token.text).filter(|_| !token.text.contains("pragma")) {
            Some(Region::Start { title }) => edits.push(Edit::at(token.span).text("#pragma region ").text(&title)),
            Some(Region::End) => edits.push(Edit::at(token.span).text("#pragma endregion")),
            None => {}
        }
    }
    let ends = segments.iter().map(|(span, segment)| match segment {
        Segment::Function(function) => (span.start, function.custom().is_some()),
        _ => (span.start, false),
    });
    for (end, is_custom) in ends.chain([(u32::MAX, false)]) {
        let before = tokens[within(tokens, 0..end)].iter().rev();
        let is_passed = |token: &&Token| token.kind.is_comment() || !is_header && token.kind == TokenKind::Directive;
        let mut is_description = is_custom;
        for token in before.take_while(is_passed) {
            is_description &= token.kind.is_comment();
            if doc_text(&token.text).is_some_and(|text| !is_description || text.contains('@')) {
                edits.push(Edit::at(token.span.slice(0..1)));
            }
        }
    }
    edits
}

impl Writer<'_> {
    fn file(&mut self, segments: &[(Span, Segment)]) -> String {
        let mut text = String::new();
        let mut rest = Span::new(self.ast.entry, 0..self.text.source.len());
        let mut namespace = None;
        for (span, segment) in segments {
            let gap = Span { end: span.start, ..rest };
            let is_left_out = matches!(segment, Segment::Function(function) if !self.part.has(function));
            let has_directive = self.text.code_in(gap).iter().any(|token| token.kind == TokenKind::Directive);
            if !is_left_out || has_directive || rest.start == 0 {
                text += &self.text.edited(gap);
            }
            rest.start = span.end;
            let written = match segment {
                Segment::Function(function) if is_left_out => self.stand_in(function),
                Segment::Function(function) if function.custom().is_some() => self.custom(function, namespace),
                Segment::Function(function) if function.kind == FunctionKind::VirtualFunction => {
                    self.virtual_function(function)
                }
                Segment::Function(function) => self.block(function),
                Segment::Import(path) => {
                    self.above(*span) + &format!("#include \"{}\"", path.trim().replace('\\', "/"))
                }
                Segment::Namespace => {
                    namespace = Some(*span);
                    self.above(*span)
                }
                Segment::Dropped => continue,
            };
            // What is written may start with a directive or a tag, and no other code may follow a directive.
            if !text.trim_end_matches([' ', '\t']).ends_with(['\r', '\n']) && !written.is_empty() {
                text.push('\n');
            }
            text += &written;
            let next = self.text.tokens[within(self.text.tokens, span.end..u32::MAX)].iter();
            let next = next.take_while(|token| !token.starts_line).find(|token| token.kind != TokenKind::Semicolon);
            if next.is_some_and(|token| token.kind != TokenKind::LineComment) {
                text.push('\n');
            }
        }
        text + &self.text.edited(rest)
    }

    /// The comments in `span` that have found no other place, each on a line.
    pub fn above(&mut self, span: Span) -> String {
        let left = self.text.left_comments(span.start..span.end);
        comments::lines(&self.text, &left)
    }

    /// The value of `key` among the attributes in `head`, which the parser does not keep.
    pub fn attribute(&self, head: Span, key: &str) -> Option<String> {
        let code = self.text.code_in(head);
        let is_it = |three: &&[&Token]| three[0].text.eq_ignore_ascii_case(key) && three[1].kind == TokenKind::Equal;
        let value = code.windows(3).rfind(is_it)?[2];
        Some(if value.kind == TokenKind::String { string_value(&value.text) } else { value.text.as_str().into() })
    }
}

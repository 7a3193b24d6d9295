//! Which words can stand at a place in a DreamShader source.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::{
    CompletionKind::{Enum, Keyword, Variable},
    built_in,
    declared::Declared,
    hlsl::Hlsl,
    place::{Place, Unclosed},
    symbol::{Symbol, swizzles, words},
    vocabulary,
};
use crate::{
    builtins::{FUNCTION_SETTINGS, OUTPUT_SELECTORS, find_class, sampler_types},
    lang::{
        self,
        ast::{Direction, Function, FunctionKind, Program},
        bind::{Index, Shape},
        bound::Type,
        doc,
        parse::{BLOCK_WORDS, SECTIONS},
    },
    project::Project,
    source::{Language, Sources, Span},
    syntax::{Dialect, Token, TokenKind, string_value},
};

pub(super) struct DreamShader<'a> {
    project: &'a Project,
    language: Language,
    pub declared: Declared<'a>,
    index: OnceCell<Index>,
    /// In a `.dsi`, the parameters of its material.
    inherited: Vec<Symbol>,
}

impl<'a> DreamShader<'a> {
    pub fn new(
        project: &'a Project,
        language: Language,
        sources: &'a Sources<'a>,
        program: &'a Program,
        inherited: Vec<Symbol>,
    ) -> Self {
        Self { project, language, declared: Declared { sources, program }, index: OnceCell::new(), inherited }
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| lang::bind::index(self.declared.sources, self.declared.program))
    }

    /// What the binder resolves a word to. The names in an instance are its parent's, which the index does not hold.
    pub fn declaration_of(&self, word: Span) -> Option<Span> {
        if self.language == Language::Instance { None } else { self.index().declaration_of(word) }
    }

    /// `callee` is what the innermost open `(` calls.
    pub fn symbols(&self, place: &Place, callee: &dyn Fn() -> Option<Symbol>) -> Vec<Symbol> {
        let function = self.declared.function_at(place);
        let is_legacy = match function {
            Some(function) => function.dialect() == Dialect::Legacy,
            None => matches!(self.language, Language::Material | Language::Functions),
        };
        let symbols = match (&place.inside, function.filter(|function| is_in_hlsl(function, place))) {
            (Some(comment), _) if comment.kind.is_comment() => return self.in_comment(comment, place),
            (_, Some(function)) => self.in_hlsl(function, place),
            _ if place.directive().is_some() => self.in_directive(place, is_legacy),
            _ if self.language == Language::Instance && place.follows_a_type() => self.inherited.clone(),
            _ if place.kind_before(1) == TokenKind::ColonColon => {
                self.declared.members_of_namespace(place.text_before(2))
            }
            _ if place.kind_before(1) == TokenKind::Dot => self.members(place, is_legacy),
            _ => self.in_legacy_block(place, function).unwrap_or_else(|| {
                let mut symbols = self.labels(place, callee, is_legacy);
                if place.key().is_some() {
                    symbols = values(&symbols, place);
                }
                symbols.extend(self.in_scope(place, function, is_legacy));
                symbols
            }),
        };
        symbols.into_iter().filter(|symbol| place.inside.is_none() || symbol.kind == Enum).collect()
    }

    fn in_comment(&self, comment: &Token, place: &Place) -> Vec<Symbol> {
        let has_docs = !matches!(self.language, Language::Material | Language::Functions);
        let text = doc::doc_text(&comment.text).filter(|_| has_docs).unwrap_or_default();
        let Some(key) = doc::keys(text).last().filter(|key| text[key.end..].trim().is_empty()) else {
            return Vec::new();
        };
        match &text[key] {
            "@" if text.ends_with('@') => vocabulary::tags(),
            "@sampler" => sampler_types().values.iter().map(|value| Symbol::word(Enum, value)).collect(),
            "@custom" => words(Enum, "selfcontained").collect(),
            "@param" | "@pin" | "@static" => {
                let mut below = self.declared.program.functions().filter(|it| it.span.file == place.word.file);
                let documented = below.find(|it| it.tags.tags.iter().any(|tag| comment.span.contains(tag.key.span)));
                documented.map(|function| self.declared.parameters(function)).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn in_hlsl(&self, function: &Function, place: &Place) -> Vec<Symbol> {
        if place.kind_before(1) == TokenKind::ColonColon {
            return self.declared.members_of_namespace(place.text_before(2));
        }
        let mut symbols = Hlsl::of_body(self.project, self.declared.sources, function).symbols(place);
        if place.kind_before(1) != TokenKind::Dot && place.directive().is_none_or(|tokens| !tokens.is_empty()) {
            let lifts = usize::from(function.kind != FunctionKind::Function);
            let own =
                self.declared.parameters(function).into_iter().chain(self.declared.file_scope(self.index(), true));
            let locals = symbols.iter().take_while(|symbol| symbol.span.is_some()).count();
            symbols.splice(locals..locals, own.chain(vocabulary::namespaces().take(lifts)));
        }
        symbols
    }

    fn in_directive(&self, place: &Place, is_legacy: bool) -> Vec<Symbol> {
        let line: Vec<_> = place.directive().unwrap_or_default().iter().map(|token| token.text.as_str()).collect();
        match line[..] {
            [] => vocabulary::directives(is_legacy),
            ["pragma"] => vocabulary::pragmas(),
            ["pragma", "material", "(", ..] => keys_or_values(built_in::settings(), place),
            ["pragma", "instance", "(", ..] if place.key() == Some("Parent") => self.parents(place),
            ["pragma", "instance", "(", ..] => {
                keys_or_values([vocabulary::keys(vocabulary::PARENT), built_in::settings()].concat(), place)
            }
            ["if" | "elif" | "ifdef" | "ifndef" | "undef", ..] => {
                vocabulary::defines(self.project.defines.iter().map(|(name, value)| (name.as_str(), value.as_str())))
            }
            _ => Vec::new(),
        }
    }

    /// By convention a material's file has its name.
    fn parents(&self, place: &Place) -> Vec<Symbol> {
        let own = &self.declared.sources[place.word.file].path;
        let paths = self.declared.sources.list().into_iter().filter(|path| **path != **own);
        let builds = |path: &alloc::string::String| {
            matches!(Language::of(path), Some(Language::Shader | Language::Material | Language::Instance))
        };
        let stem =
            |path: &str| Some(Symbol::new(Enum, crate::source::path::file_name(path).rsplit_once('.')?.0, path, ""));
        paths.filter(builds).filter_map(|path| stem(&path)).collect()
    }

    fn members(&self, place: &Place, is_legacy: bool) -> Vec<Symbol> {
        let Some(receiver) = place.before(2) else { return Vec::new() };
        if matches!(receiver.text.as_str(), "UE" | "Substrate") && place.kind_before(3) != TokenKind::Dot {
            return built_in::nodes(&receiver.text, is_legacy);
        }
        let index = self.index();
        let shapes = index.receivers.iter().filter(|(span, _)| span.at_end() == receiver.span.at_end());
        match shapes.map(|&(_, shape)| shape).next() {
            Some(Shape::Value(ty)) if ty != Type::Error => self.members_of(ty, place.word()),
            Some(Shape::Node(class)) => built_in::outputs(class, place.word()),
            Some(Shape::Builder(class)) => built_in::pins(class).collect(),
            Some(Shape::Call(id)) => {
                let callee = &index.program[id];
                let function = self.declared.program.functions().find(|function| function.name.span == callee.span);
                let outputs = function.iter().flat_map(|it| &it.parameters).filter(|it| it.direction == Direction::Out);
                let outputs = outputs.map(|output| self.declared.variable(Variable, "out ", &output.variable));
                outputs.chain(self.members_of(callee.result, place.word())).collect()
            }
            _ if is_legacy && receiver.text.eq_ignore_ascii_case("Base") => built_in::attributes(),
            _ => Vec::new(),
        }
    }

    fn members_of(&self, ty: Type, written: &str) -> Vec<Symbol> {
        match ty {
            Type::Numeric(kind, width) => swizzles(kind.name(), width, written),
            Type::Any => swizzles("float", 4, written),
            Type::Material => built_in::attributes(),
            Type::Texture(_) => vocabulary::texture_methods(),
            Type::Struct(id) => {
                let structure = self.declared.structs().find(|it| it.name.span == self.index().program[id].span);
                structure.map(|structure| self.declared.fields(structure)).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    /// What a 1.x block takes outside its expressions.
    fn in_legacy_block(&self, place: &Place, function: Option<&Function>) -> Option<Vec<Symbol>> {
        use TokenKind::{OpenBrace, OpenBracket, OpenParen};
        let block = place.frames.first().map(|frame| place.head(frame))?;
        let (_, kind) = BLOCK_WORDS.into_iter().find(|(word, _)| *word == block)?;
        if matches!(kind, Some(FunctionKind::Function | FunctionKind::GraphFunction)) {
            return None;
        }
        let innermost = place.frames.last()?;
        let section = match place.frames[..] {
            [Unclosed { kind: OpenParen, .. }, ..] => {
                return Some(keys_or_values(vocabulary::keys(vocabulary::BLOCK_KEYS), place));
            }
            _ if kind.is_none() => return None,
            [_] => return kind.map(vocabulary::sections),
            _ => place.head(&place.frames[1]),
        };
        let section = SECTIONS.into_iter().find(|name| name.eq_ignore_ascii_case(section))?;
        let is_value = place.entry().iter().any(|token| token.kind == TokenKind::Equal);
        let own = || function.map(|function| self.in_scope(place, Some(function), true)).unwrap_or_default();
        Some(match (section, block, innermost.kind) {
            ("Graph", ..) | (_, _, OpenParen) => return None,
            ("Settings", "Shader", _) => keys_or_values(built_in::settings(), place),
            ("Settings" | "Options", "VirtualFunction", _) => {
                keys_or_values(vocabulary::keys(vocabulary::OPTIONS), place)
            }
            ("Settings", ..) => keys_or_values(vocabulary::keys(&FUNCTION_SETTINGS), place),
            ("Layout", ..) => vocabulary::layout_entries(),
            (_, _, OpenBracket) => keys_or_values(vocabulary::metadata(), place),
            _ if place.follows_a_type() => own(),
            ("Properties", _, OpenBrace) if is_value => {
                words(Keyword, "true false Path").chain(vocabulary::types(true)).collect()
            }
            _ if is_value => return None,
            ("Properties", "Shader" | "ShaderFunction" | "ShaderLayer" | "ShaderLayerBlend", _) => {
                vocabulary::property_types().collect()
            }
            (_, "Shader", _) => words(Keyword, "Base Expression Pin").chain(vocabulary::types(true)).collect(),
            _ => words(Keyword, "opt StaticBool").chain(vocabulary::types(true)).collect(),
        })
    }

    /// The names that an argument of the enclosing call can be given.
    fn labels(&self, place: &Place, callee: &dyn Fn() -> Option<Symbol>, is_legacy: bool) -> Vec<Symbol> {
        let is_label_or_value = place.entry().is_empty() || (place.entry().len() == 2 && place.key().is_some());
        let Some(frame) = place.frames.last().filter(|frame| frame.kind == TokenKind::OpenParen && is_label_or_value)
        else {
            return Vec::new();
        };
        // A function's own parameter list is no call.
        let Some(callee) = callee().filter(|callee| callee.span != frame.head.map(|head| place.tokens[head].span))
        else {
            return Vec::new();
        };
        let has_selectors = is_legacy && (callee.span.is_some() || callee.kind == super::CompletionKind::Class);
        let mut labels = callee.parameters.unwrap_or_default();
        labels.retain(|label| {
            callee.span.is_some() || label.name.starts_with(char::is_uppercase) || label.name.starts_with('b')
        });
        let arguments = &place.tokens[frame.open..];
        let class = arguments.windows(3).find(|it| it[0].text == "Class").map(|it| match it[2].kind {
            TokenKind::String => string_value(&it[2].text),
            _ => it[2].text.as_str().into(),
        });
        labels.extend(
            class.and_then(|class| find_class(&class)).map(|found| built_in::arguments(found.item)).unwrap_or_default(),
        );
        labels.extend(vocabulary::keys(if has_selectors { &OUTPUT_SELECTORS } else { &[] }));
        let given: hashbrown::HashSet<_> =
            arguments.windows(2).filter(|it| it[1].kind == TokenKind::Equal).map(|it| it[0].text.as_str()).collect();
        labels.retain(|label| place.key().is_some() || !given.contains(label.name.as_str()));
        labels.into_iter().map(Symbol::into_key).collect()
    }

    fn in_scope(&self, place: &Place, function: Option<&Function>, is_legacy: bool) -> Vec<Symbol> {
        let declared = &self.declared;
        let mut symbols =
            function.map(|function| declared.locals(function, place.word, self.index())).unwrap_or_default();
        let is_in_body = function.is_some_and(|function| !function.header.contains(place.word));
        symbols.extend(
            function.filter(|function| function.name.span == place.word).map(|function| declared.function(function)),
        );
        symbols.extend(declared.structs().filter(|it| it.span.contains(place.word)).flat_map(|it| declared.fields(it)));
        if !is_in_body && !matches!(self.language, Language::Shader | Language::Instance) {
            symbols.extend(vocabulary::blocks());
        }
        if is_legacy && !is_in_body {
            symbols.extend(words(Keyword, "in out SelfContained").chain(vocabulary::types(true)));
            return symbols;
        }
        if !is_in_body && !place.is_in_value() {
            symbols.extend(vocabulary::declaration_words().chain(vocabulary::types(false)));
            symbols.extend(declared.file_scope(self.index(), false));
            return symbols;
        }
        symbols.extend(declared.file_scope(self.index(), false));
        symbols.extend(built_in::math().chain(vocabulary::graph_words(is_legacy)));
        symbols
    }
}

/// Whether the place lies in an HLSL body, and not in one of the `UE.` calls that the graph computes for it.
fn is_in_hlsl(function: &Function, place: &Place) -> bool {
    let follows_namespace =
        |head: usize| head >= 2 && place.tokens[head - 2].text == "UE" && place.tokens[head - 1].kind == TokenKind::Dot;
    let is_lifted = function.kind != FunctionKind::Function
        && (follows_namespace(place.tokens.len())
            || place.frames.iter().filter_map(|frame| frame.head).any(follows_namespace));
    function.custom().is_some_and(|custom| {
        let is_in_site =
            custom.body.sites.iter().any(|site| site.span.contains(place.word) && site.span.start < place.word.start);
        custom.body.span.contains(place.word) && !is_lifted && !is_in_site
    })
}

fn keys_or_values(keys: Vec<Symbol>, place: &Place) -> Vec<Symbol> {
    if place.key().is_some() { values(&keys, place) } else { keys }
}

/// The values of the key that precedes the place.
fn values(keys: &[Symbol], place: &Place) -> Vec<Symbol> {
    let Some(key) = place.key().and_then(|word| keys.iter().find(|key| key.is_spelled(word))) else {
        return Vec::new();
    };
    key.values
        .iter()
        .map(|value| Symbol::between(Enum, &alloc::format!("{} = ", key.name), value, "", key.doc.clone()))
        .collect()
}

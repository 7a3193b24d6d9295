//! Describes what a DreamShader source declares. Which of its names a place can see is for the binder to say.

use alloc::{format, string::String, vec::Vec};

use super::{
    CompletionKind, built_in,
    description::phrases,
    place::{Place, Unclosed},
    symbol::Symbol,
};
use crate::{
    builtins::find_class,
    lang::{
        ast::*,
        bind::{Index, bind},
        bound, parse,
    },
    project::Project,
    source::{FileId, Sources, Span},
    syntax::{Dialect, Ident, TokenKind},
};

/// A longer default is left out of a signature.
const MAX_DEFAULT_LENGTH: usize = 60;

pub(super) struct Declared<'a> {
    pub sources: &'a Sources<'a>,
    pub program: &'a Program,
}

impl<'a> Declared<'a> {
    /// The function whose text holds the place. One that is never closed holds the rest of its file.
    pub fn function_at(&self, place: &Place) -> Option<&'a Function> {
        let at = place.word;
        let before =
            self.program.functions().filter(|it| it.span.file == at.file && it.span.start <= at.start).last()?;
        let is_open = |frame: &Unclosed| {
            frame.kind == TokenKind::OpenBrace && before.span.contains(place.tokens[frame.open].span)
        };
        (at.start < before.span.end || place.frames.iter().any(is_open)).then_some(before)
    }

    pub fn variable(&self, kind: CompletionKind, prefix: &str, variable: &Variable) -> Symbol {
        let Variable { ty, name, dimensions, value, tags, .. } = variable;
        let mut after: String = dimensions.iter().map(|dimension| self.sources.text(dimension.span)).collect();
        let default = value.map_or("", |value| self.sources.text(self.program.tree[value].span));
        if (1..=MAX_DEFAULT_LENGTH).contains(&default.len()) && !default.contains('\n') {
            after += &format!(" = {default}");
        }
        Symbol::between(kind, &format!("{prefix}{} ", ty.text), &name.text, &after, tags.description())
            .declared_at(name.span)
    }

    pub fn fields(&self, structure: &Struct) -> Vec<Symbol> {
        structure.fields.iter().map(|field| self.variable(CompletionKind::Property, "", field)).collect()
    }

    pub fn structs(&self) -> impl Iterator<Item = &'a Struct> + use<'a> {
        self.program.items.iter().filter_map(|item| if let Item::Struct(it) = item { Some(it) } else { None })
    }

    pub fn parameters(&self, function: &Function) -> Vec<Symbol> {
        let notes = function.tags.tags.iter().filter(|tag| tag.kind == TagKind::Param);
        let notes: hashbrown::HashMap<_, _> = notes.filter_map(|tag| tag.value.text.split_once(' ')).collect();
        let symbol = |Parameter { direction, is_optional, variable }: &Parameter| {
            let prefix = match direction {
                Direction::In if *is_optional && variable.value.is_none() => "opt ",
                Direction::In => "",
                Direction::Out => "out ",
                Direction::InOut => "inout ",
            };
            let symbol = self.variable(CompletionKind::Variable, prefix, variable);
            match notes.get(variable.name.text.as_str()) {
                Some(note) => Symbol { doc: note.trim().into(), ..symbol },
                None => symbol,
            }
        };
        function.parameters.iter().map(symbol).collect()
    }

    /// Under the name that follows any `::`.
    pub fn function(&self, function: &Function) -> Symbol {
        let qualified = function.qualified_name.as_deref().unwrap_or(&function.name.text);
        let result = match &function.return_type {
            Some(ty) => format!("{} ", ty.text),
            None if function.dialect() == Dialect::Modern => "void ".into(),
            None => String::new(),
        };
        let name = function.in_namespace().map_or(qualified, |(_, name)| name);
        let symbol =
            Symbol::new(CompletionKind::Function, name, format!("{result}{qualified}"), function.tags.description());
        symbol.declared_at(function.name.span).taking(self.parameters(function))
    }

    pub fn members_of_namespace(&self, namespace: &str) -> Vec<Symbol> {
        let members = self.program.functions().filter(|function| namespace_of(function) == Some(namespace));
        members.map(|function| self.function(function)).collect()
    }

    /// What can be named anywhere. An HLSL body can name only other custom functions.
    pub fn file_scope(&self, index: &Index, is_hlsl: bool) -> Vec<Symbol> {
        let symbol = |item: &Item| match item {
            Item::Function(function) if is_hlsl && function.custom().is_none() => None,
            Item::Function(function) => match (namespace_of(function), function.kind) {
                (Some(name), _) => Some(Symbol::typed(CompletionKind::Namespace, "Namespace", name, "")),
                (_, FunctionKind::Shader) => None,
                _ => Some(self.function(function)),
            },
            _ if is_hlsl => None,
            Item::Global(Global { storage, variable, dialect }) => Some(match (storage, dialect) {
                (Storage::Const, _) => self.variable(CompletionKind::Constant, "const ", variable),
                (Storage::Uniform, Dialect::Modern) => self.variable(CompletionKind::Variable, "uniform ", variable),
                _ => self.variable(CompletionKind::Variable, "", variable),
            }),
            Item::Struct(structure @ Struct { name, tags, .. }) => {
                let symbol = Symbol::typed(CompletionKind::Type, "struct", &name.text, tags.description());
                Some(symbol.declared_at(name.span).taking(self.fields(structure)))
            }
            Item::Pragma(_) => None,
        };
        let is_bound = |symbol: &Symbol| symbol.span.is_none_or(|name| index.file_scope.contains(&name));
        self.program.items.iter().filter_map(symbol).filter(is_bound).collect()
    }

    /// The names of `function` that can be seen at `at`, innermost first.
    pub fn locals(&self, function: &Function, at: Span, index: &Index) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        if let FunctionBody::Graph(body) = function.body {
            let span = self.program.tree[body].span;
            // A binding in `Outputs` runs after the whole Graph.
            let is_binding = function.block.is_some() && !span.contains(at);
            let at = if is_binding { span.end.saturating_sub(1) } else { at.start.min(span.end) };
            symbols.extend(index.locals_at(span, at).map(|local| {
                let ty = index.program.type_name(local.ty);
                Symbol::typed(CompletionKind::Variable, &ty, self.sources.text(local.span), "").declared_at(local.span)
            }));
        }
        symbols.extend(self.parameters(function));
        symbols.extend(function.block.iter().flat_map(|block| self.block_names(block)));
        if function.kind == FunctionKind::Shader {
            symbols.push(Symbol::typed(
                CompletionKind::Variable,
                "MaterialAttributes",
                "Base",
                phrases::built_material(),
            ));
        }
        symbols
    }

    fn block_names(&self, block: &Block) -> Vec<Symbol> {
        let locals = block.locals.iter().map(|local| self.variable(CompletionKind::Variable, "", local));
        let nodes = block.node_properties.iter().map(|NodeProperty { name: Ident { text, span }, value }| {
            let node = self.sources.text(self.program.tree[*value].span);
            Symbol::typed(CompletionKind::Variable, node, text, "").declared_at(*span)
        });
        let expanded = block.expanded_properties.iter().map(|ExpandedProperty { class, variable }| {
            let Variable { name, tags, .. } = variable;
            let symbol =
                Symbol::typed(CompletionKind::Function, class, &name.text, tags.description()).declared_at(name.span);
            match find_class(class) {
                _ if *class == "StaticSwitchParameter" => symbol.taking_words(["True", "False"]),
                Some(found) => Symbol { positional: 0, ..symbol.taking(built_in::pins(found.item).collect()) },
                None => symbol,
            }
        });
        locals.chain(nodes).chain(expanded).collect()
    }
}

/// The parameters of the material that an instance overrides.
pub(super) fn inherited(sources: &mut Sources, file: FileId, project: &Project) -> Vec<Symbol> {
    let mut instance = parse(sources, file, &project.defines, &mut Vec::new());
    // An overridden parameter would point at its override.
    instance.items.retain(|item| matches!(item, Item::Pragma(_)));
    let bound = bind(sources, &instance, &project.defines, &mut Vec::new());
    let Some(material) = bound.instance.and_then(|instance| instance.material) else { return Vec::new() };
    let symbol = |parameter: &bound::Parameter| {
        let ty = material.type_name(parameter.ty);
        let doc = parameter.description.as_deref().unwrap_or_default();
        Symbol::typed(CompletionKind::Variable, &format!("uniform {ty}"), &parameter.identifier, doc)
            .declared_at(parameter.span)
    };
    material.parameters.iter().map(symbol).collect()
}

fn namespace_of(function: &Function) -> Option<&str> {
    function.in_namespace().map(|(namespace, _)| namespace)
}

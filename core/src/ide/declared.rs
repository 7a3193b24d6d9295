//! The symbols that a DreamShader source declares.

use alloc::{format, string::String, vec::Vec};
use hashbrown::HashSet;

use super::{CompletionKind, built_in, symbol::Symbol};
use crate::{
    builtins::find_class,
    lang::{
        ast::*,
        bind::{Index, bind},
        bound, parse,
    },
    project::Project,
    source::{FileId, Sources, Span},
    syntax::{Dialect, Ident, StmtId, StmtKind, Tree},
};

/// A longer default is left out of a signature.
const MAX_DEFAULT_LENGTH: usize = 60;

pub(super) struct Declared<'a> {
    pub sources: &'a Sources<'a>,
    pub program: &'a Program,
}

impl<'a> Declared<'a> {
    /// The function whose text holds `at`. One that is never closed holds the rest of its file.
    pub fn function_at(&self, at: Span) -> Option<&'a Function> {
        let before =
            self.program.functions().filter(|it| it.span.file == at.file && it.span.start <= at.start).last()?;
        let is_open = || {
            let text = self.sources.text(before.span);
            text.matches('{').count() > text.matches('}').count()
        };
        (at.start < before.span.end || is_open()).then_some(before)
    }

    pub fn variable(&self, kind: CompletionKind, prefix: &str, variable: &Variable) -> Symbol {
        let Variable { ty, name, dimensions, value, tags, .. } = variable;
        let mut head = format!("{prefix}{} {}", ty.text, name.text);
        head.extend(dimensions.iter().map(|dimension| self.sources.text(dimension.span)));
        let default = value.map_or("", |value| self.sources.text(self.program.tree[value].span));
        if (1..=MAX_DEFAULT_LENGTH).contains(&default.len()) && !default.contains('\n') {
            head += &format!(" = {default}");
        }
        Symbol::new(kind, &name.text, head, tags.description()).declared_at(name.span)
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
            let mut symbol = self.variable(CompletionKind::Variable, prefix, variable);
            symbol.doc.extend(notes.get(variable.name.text.as_str()).map(|note| note.trim()));
            symbol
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
        let name = qualified.rsplit("::").next().unwrap_or_default();
        let symbol =
            Symbol::new(CompletionKind::Function, name, format!("{result}{qualified}"), function.tags.description());
        symbol.declared_at(function.name.span).taking(self.parameters(function))
    }

    pub fn members_of_namespace(&self, namespace: &str) -> Vec<Symbol> {
        let members = self.program.functions().filter(|function| namespace_of(function) == Some(namespace));
        members.map(|function| self.function(function)).collect()
    }

    /// What can be named anywhere. An HLSL body can name only other custom functions.
    pub fn file_scope(&self, is_hlsl: bool) -> Vec<Symbol> {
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
        self.program.items.iter().filter_map(symbol).collect()
    }

    /// The names of `function` that can be seen at `at`, innermost first.
    pub fn locals(&self, function: &Function, at: Span, index: &Index) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        if let FunctionBody::Graph(body) = function.body {
            let span = self.program.tree[body].span;
            // A binding in `Outputs` runs after the whole Graph.
            let is_binding = function.block.is_some() && !span.contains(at);
            let at = if is_binding { span.end.saturating_sub(1) } else { at.start.min(span.end) };
            let mut scopes = Scopes { tree: &self.program.tree, at, visible: Vec::new(), declared: HashSet::new() };
            scopes.statement(body, true);
            let local = |ty: &str, name: Span| {
                Symbol::typed(CompletionKind::Variable, ty, self.sources.text(name), "").declared_at(name)
            };
            symbols.extend(scopes.visible.iter().rev().map(|&(ty, name)| local(self.sources.text(ty), name)));
            // 1.x also declares by assigning and by receiving, which only the binder can tell.
            let implicit = index.references.iter().filter(|it| it.target == Some(it.span) && span.contains(it.span));
            let implicit = implicit.filter(|it| it.span.start <= at && !scopes.declared.contains(&it.span));
            symbols.extend(implicit.map(|it| local(&index.program.type_name(it.ty), it.span)));
        }
        symbols.extend(self.parameters(function));
        symbols.extend(function.block.iter().flat_map(|block| self.block_names(block)));
        if function.kind == FunctionKind::Shader {
            symbols.push(Symbol::typed(
                CompletionKind::Variable,
                "MaterialAttributes",
                "Base",
                "The material that is built.",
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
                _ if *class == "StaticSwitchParameter" => symbol.taking_list("True, False"),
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
        let (ty, doc) = (material.type_name(parameter.ty), parameter.description.clone().unwrap_or_default());
        Symbol::typed(CompletionKind::Variable, &format!("uniform {ty}"), &parameter.identifier, doc)
            .declared_at(parameter.span)
    };
    material.parameters.iter().map(symbol).collect()
}

fn namespace_of(function: &Function) -> Option<&str> {
    function.qualified_name.as_ref()?.split("::").next()
}

struct Scopes<'a> {
    tree: &'a Tree,
    at: u32,
    /// The type and the name of each local, in order.
    visible: Vec<(Span, Span)>,
    declared: HashSet<Span>,
}

impl Scopes<'_> {
    /// `is_open` says whether the scope around the statement holds the cursor.
    fn statement(&mut self, id: StmtId, is_open: bool) {
        let statement = &self.tree[id];
        let holds_cursor = is_open && statement.span.start <= self.at && self.at <= statement.span.end;
        let mut visit =
            |children: &mut dyn Iterator<Item = StmtId>| children.for_each(|child| self.statement(child, holds_cursor));
        match &statement.kind {
            StmtKind::Block(statements) => visit(&mut statements.iter().copied()),
            StmtKind::If { arms, otherwise } => visit(&mut arms.iter().map(|arm| arm.1).chain(*otherwise)),
            StmtKind::For { start, body, .. } => visit(&mut start.iter().copied().chain([*body])),
            StmtKind::While { body, .. } | StmtKind::DoWhile { body, .. } => visit(&mut [*body].into_iter()),
            StmtKind::Declaration(declaration) => {
                for name in declaration.declarators.iter().map(|declarator| declarator.name.span) {
                    self.declared.insert(name);
                    self.visible.extend((is_open && name.start <= self.at).then_some((declaration.ty.span, name)));
                }
            }
            _ => {}
        }
    }
}

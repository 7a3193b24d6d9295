//! The one parsed module that both dialects end in.
//!
//! A 1.x file is reworded in 2.0's terms wherever the two mean the same: a plain property is a [`Global`], its metadata
//! are [`Tags`], every block is a [`Function`], and a namespace is a prefix. What only 1.x has is kept in a [`Block`].

use alloc::{boxed::Box, string::String, vec::Vec};

use super::suppress::Suppressions;
use crate::{
    body::Body,
    source::{FileId, Language, Name, Span},
    syntax::{Dialect, Dimension, ExprId, Ident, StmtId, Tree},
};

/// The entry file and all that it imports. After a syntax error it holds whatever could be read.
#[derive(Debug)]
pub struct Program {
    pub tree: Tree,
    pub entry: FileId,
    /// The entry's language.
    pub language: Language,
    /// Every file that was read, the entry first.
    pub files: Vec<FileId>,
    /// In source order, a header's items standing where it is first imported. An item's file is that of its span.
    pub items: Vec<Item>,
    pub imports: Vec<Import>,
    pub suppressions: Suppressions,
}

impl Program {
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.items.iter().filter_map(|item| match item {
            Item::Function(function) => Some(&**function),
            _ => None,
        })
    }
}

#[derive(Debug)]
pub enum Item {
    Struct(Struct),
    Global(Global),
    Function(Box<Function>),
    Pragma(Pragma),
}

#[derive(Debug)]
pub struct Import {
    /// The path as written; its span includes the quotes.
    pub path: Text,
    /// `None` if it was not found.
    pub file: Option<FileId>,
}

/// A value that is no expression: a string's content, or text as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub text: String,
    /// Includes the quotes, if there are any.
    pub span: Span,
}

/// A `///` block, or 1.x metadata reworded as one. Values are not checked yet.
///
/// | 1.x | Tag |
/// | --- | --- |
/// | `Group`, `Category`, enclosing `Group` scopes | `group` |
/// | `Description`, `Desc`, `Tooltip` | `desc` |
/// | `SortPriority`, `Sort`, or the number that a parameter is given | `sort` |
/// | `Slider(a, b)`, `SliderMin` and `SliderMax` | `slider`, as `a b` |
/// | `ParameterName`; `SamplerType` | `name`; `sampler` |
/// | a texture's default; a `VirtualFunction`'s `Asset` | `default`; `asset` |
/// | `StaticBoolParameter` | `static` |
/// | `LibraryCategories` with `ExposeToLibrary` | `library` |
/// | any other key | [`TagKind::Other`] |
#[derive(Clone, Debug, Default)]
pub struct Tags {
    /// The untagged text, its lines joined with `\n`.
    pub text: String,
    pub tags: Vec<Tag>,
}

impl Tags {
    /// The last tag of a kind, which is the one that counts.
    pub fn get(&self, kind: TagKind) -> Option<&Tag> {
        self.tags.iter().rfind(|tag| tag.kind == kind)
    }

    /// `@desc`, else the untagged text.
    pub fn description(&self) -> &str {
        self.get(TagKind::Desc).map_or(&self.text, |tag| &tag.value.text)
    }
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub kind: TagKind,
    /// As written, without the `@`, which its span includes. A tag that nobody wrote points at the declared name.
    pub key: Ident,
    /// Trimmed, and empty when there is none.
    pub value: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TagKind {
    Group,
    Desc,
    Sort,
    Slider,
    Name,
    Static,
    Default,
    Sampler,
    Param,
    Pin,
    Library,
    Asset,
    Layer,
    LayerBlend,
    Custom,
    NoGeneration,
    Generate,
    /// The name of an engine property.
    Other,
}

/// A typed name: a global, a field or a parameter.
#[derive(Debug)]
pub struct Variable {
    /// As written; [`canonical_type`](super::canonical_type) reads a 1.x spelling. A plain property has the 2.0 type
    /// that it stands for.
    pub ty: Ident,
    pub name: Ident,
    pub dimensions: Vec<Dimension>,
    /// The initialiser or default; its span is the text to replace when writing a value back. A 1.x property's literal
    /// is a `Number`, a `Bool` if it is static, or a `List` of exactly as many numbers as the type is wide.
    pub value: Option<ExprId>,
    pub tags: Tags,
    pub span: Span,
}

#[derive(Debug)]
pub struct Struct {
    pub name: Ident,
    pub fields: Vec<Variable>,
    pub tags: Tags,
    pub span: Span,
}

/// A 2.0 variable at file scope, or a plain 1.x property. A 1.x `const` number always has a value.
#[derive(Debug)]
pub struct Global {
    pub dialect: Dialect,
    pub storage: Storage,
    pub variable: Variable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Uniform,
    /// `const` or `static const`.
    Const,
    /// No storage word, or `static` alone.
    Missing,
}

#[derive(Debug)]
pub struct Function {
    pub kind: FunctionKind,
    /// `N_F` in a namespace; for an asset block, the leaf of its `Name` as an identifier.
    pub name: Ident,
    /// `N::F`, in a namespace.
    pub qualified_name: Option<Name>,
    /// `None` for `void`, and for every 1.x block: there, a first output named `Result` is still a parameter.
    pub return_type: Option<Ident>,
    /// In declared order; a block's inputs come before its outputs.
    pub parameters: Vec<Parameter>,
    pub tags: Tags,
    pub body: FunctionBody,
    /// Present for a 1.x `Shader`, `ShaderFunction` or layer.
    pub block: Option<Block>,
    /// From the first word to the `)`.
    pub header: Span,
    pub span: Span,
}

impl Function {
    pub fn dialect(&self) -> Dialect {
        match self.kind {
            FunctionKind::Helper | FunctionKind::Export | FunctionKind::Extern => Dialect::Modern,
            _ => Dialect::Legacy,
        }
    }

    pub fn custom(&self) -> Option<&Custom> {
        match &self.body {
            FunctionBody::Custom(custom) => Some(custom),
            _ => None,
        }
    }

    /// `N::F` in a namespace, and otherwise its name.
    pub fn written_name(&self) -> &Name {
        self.qualified_name.as_ref().unwrap_or(&self.name.text)
    }

    /// `N` and `F` of `N::F`.
    pub fn in_namespace(&self) -> Option<(&str, &str)> {
        self.qualified_name.as_ref()?.split_once("::")
    }

    /// The title of its Custom node.
    pub fn node_title(&self) -> &str {
        let tagged = self.tags.get(TagKind::Name).map(|tag| tag.value.text.as_str()).filter(|name| !name.is_empty());
        self.qualified_name.as_deref().or(tagged).unwrap_or(&self.name.text)
    }
}

/// The word that declares a function. `@custom`, `@layer` and `@layerblend` are tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionKind {
    /// 2.0, with neither `export` nor `extern`.
    Helper,
    Export,
    Extern,
    Function,
    GraphFunction,
    VirtualFunction,
    Shader,
    ShaderFunction,
    ShaderLayer,
    ShaderLayerBlend,
}

#[derive(Debug)]
pub struct Parameter {
    pub direction: Direction,
    /// It has a default, or 1.x's `opt`.
    pub is_optional: bool,
    /// A 1.x input or output has at most the tags `desc` and `sort`.
    pub variable: Variable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

#[derive(Debug)]
pub enum FunctionBody {
    /// `extern`, a `VirtualFunction`, or a body that could not be read.
    None,
    /// A `Block` statement; an empty one for a 1.x block without a `Graph`. [`region`](super::region) reads its
    /// directives.
    Graph(StmtId),
    Custom(Custom),
}

/// The HLSL body of a `Function`, a `GraphFunction` or a `@custom` function.
#[derive(Debug)]
pub struct Custom {
    pub body: Body,
    /// `@custom selfcontained`. The 1.x modifier of that name changes nothing, and does not set this.
    pub is_self_contained: bool,
    /// The expression of each of `body.sites`.
    pub sites: Vec<ExprId>,
}

/// What a 1.x asset block has beyond a function. Its plain properties are [`Global`]s, and stand before it.
#[derive(Debug, Default)]
pub struct Block {
    /// `Name`, whose last segment names the asset.
    pub name: Text,
    pub root: Option<Text>,
    /// A `Shader`'s, merged, each key once.
    pub settings: Vec<Setting>,
    pub expanded_properties: Vec<ExpandedProperty>,
    pub node_properties: Vec<NodeProperty>,
    /// A `Shader`'s declarations in `Outputs`: locals that are declared before its Graph.
    pub locals: Vec<Variable>,
    /// A `Shader`'s bindings, which run after its Graph.
    pub bindings: Vec<Binding>,
}

/// `Key = value`.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: Ident,
    pub value: Text,
}

/// A property that becomes a node at each use.
#[derive(Debug)]
pub struct ExpandedProperty {
    /// The node's class, in its own letter case: `StaticSwitchParameter`, `TextureSampleParameter2D`.
    pub class: &'static str,
    /// A switch's value is a `Bool` and a channel mask's a `List` of four; an asset is the tag `default`.
    pub variable: Variable,
}

/// `UE.Node(…) name;`
#[derive(Debug)]
pub struct NodeProperty {
    pub name: Ident,
    /// Always a call, even where the parentheses were left out.
    pub value: ExprId,
}

#[derive(Debug)]
pub enum Binding {
    /// `Base.Attribute = value;`
    Attribute { attribute: Ident, value: ExprId },
    /// All the `Expression(…)` entries with one head, as the call `UE.Expression(Class = "…", …, Pin[k] = value, …)`.
    Node(ExprId),
}

/// A `#pragma` at file scope that matters to binding.
#[derive(Debug)]
pub struct Pragma {
    pub kind: PragmaKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum PragmaKind {
    Material(Vec<Setting>),
    Instance(Vec<Setting>),
    /// Its keyless first argument, `Node` or `Comment`, is left out.
    Layout(Vec<Setting>),
    Region(Region),
}

/// A line that opens or closes a comment box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Region {
    Start { title: String },
    End,
}

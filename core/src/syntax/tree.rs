//! The tree of expressions, statements and declarations that all three dialects share.
//!
//! Every chain (`a + b + c`, `a.b(c).d`, `a = b = c`, `- - a`, `?:`, `else if`) is one node with a list, so the depth
//! of a tree is bounded by the nesting limit and a walk may recurse.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::ops::Index;

use crate::source::{Name, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExprId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StmtId(u32);

/// The arena of a parse. A node's children come before it.
#[derive(Debug, Default)]
pub struct Tree {
    expressions: Vec<Expr>,
    statements: Vec<Stmt>,
    /// How many tokens have been read into it, from all its files.
    pub tokens_read: usize,
    /// How many variables, parameters and members it declares.
    pub declarator_count: usize,
}

impl Tree {
    /// Makes room for what so many tokens usually give, since growing copies all.
    pub(super) fn reserve(&mut self, tokens: usize) {
        self.expressions.reserve(tokens * 2 / 3);
        self.statements.reserve(tokens / 8);
    }

    pub fn expression_count(&self) -> usize {
        self.expressions.len()
    }

    pub fn add_expression(&mut self, kind: ExprKind, span: Span) -> ExprId {
        self.expressions.push(Expr { kind, span });
        ExprId(self.expressions.len() as u32 - 1)
    }

    pub fn add_statement(&mut self, kind: StmtKind, span: Span) -> StmtId {
        self.statements.push(Stmt { kind, span });
        StmtId(self.statements.len() as u32 - 1)
    }
}

impl Index<ExprId> for Tree {
    type Output = Expr;

    fn index(&self, id: ExprId) -> &Expr {
        &self.expressions[id.0 as usize]
    }
}

impl Index<StmtId> for Tree {
    type Output = Stmt;

    fn index(&self, id: StmtId) -> &Stmt {
        &self.statements[id.0 as usize]
    }
}

/// A name as written. A qualified one keeps its `::`, without blanks; a missing one is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ident {
    pub text: Name,
    pub span: Span,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    /// What could not be parsed; it has been reported.
    Error,
    Number(Number),
    Bool(bool),
    /// With its escapes resolved.
    String(String),
    Name(Ident),
    /// HLSL only: a type with arguments, as in `vector<float, 3>(x)`.
    Type(Box<TypeRef>),
    Parenthesized(ExprId),
    /// `{a, b}`, in an initialiser.
    List(Vec<ExprId>),
    /// `base`, then each suffix in turn.
    Postfix {
        base: ExprId,
        suffixes: Vec<Suffix>,
    },
    /// The prefixes stand in source order, so the last applies first.
    Prefix {
        prefixes: Vec<Prefix>,
        operand: ExprId,
    },
    /// Evaluated from left to right: operands that bind tighter are nodes of their own.
    Binary {
        first: ExprId,
        rest: Vec<Operation>,
    },
    /// `a ? b : c ? d : e` has two arms, each a (condition, value).
    Conditional {
        arms: Vec<(ExprId, ExprId)>,
        otherwise: ExprId,
    },
    /// The targets stand in source order, so the last is assigned first.
    Assign {
        targets: Vec<AssignTarget>,
        value: ExprId,
    },
    /// HLSL only: the comma operator.
    Sequence(Vec<ExprId>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    pub kind: NumberKind,
    pub is_hex: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberKind {
    Int,
    Uint,
    Half,
    Float,
}

#[derive(Debug)]
pub struct Suffix {
    pub kind: SuffixKind,
    /// From the `.`, `(` or `[` to the end of the suffix.
    pub span: Span,
}

#[derive(Debug)]
pub enum SuffixKind {
    Member(Ident),
    Call(Vec<Argument>),
    Index(ExprId),
    Increment,
    Decrement,
}

#[derive(Debug)]
pub struct Argument {
    /// DreamShader only. In HLSL `F(A = 1)` passes an assignment.
    pub label: Option<Box<ArgumentLabel>>,
    pub value: ExprId,
}

#[derive(Debug)]
pub enum ArgumentLabel {
    /// `Name = value`
    Name(Ident),
    /// `Pin[3] = value`
    Pin { index: u32, span: Span },
}

#[derive(Debug)]
pub struct Prefix {
    pub kind: PrefixKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum PrefixKind {
    Plus,
    Negate,
    Not,
    BitNot,
    Increment,
    Decrement,
    /// `(T)`; in HLSL also `(T[2])`.
    Cast {
        ty: Box<TypeRef>,
        dimensions: Vec<Dimension>,
    },
}

#[derive(Debug)]
pub struct Operation {
    pub operator: BinaryOperator,
    pub operator_span: Span,
    pub operand: ExprId,
}

#[derive(Debug)]
pub struct AssignTarget {
    pub target: ExprId,
    /// The `+` of `+=`.
    pub operator: Option<BinaryOperator>,
    pub operator_span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Equal,
    NotEqual,
    BitAnd,
    BitXor,
    BitOr,
    And,
    Or,
}

impl BinaryOperator {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            Self::Less => "<",
            Self::LessEqual => "<=",
            Self::Greater => ">",
            Self::GreaterEqual => ">=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::BitAnd => "&",
            Self::BitXor => "^",
            Self::BitOr => "|",
            Self::And => "&&",
            Self::Or => "||",
        }
    }

    /// C's precedence, from 1 for the loosest.
    pub fn precedence(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::BitOr => 3,
            Self::BitXor => 4,
            Self::BitAnd => 5,
            Self::Equal | Self::NotEqual => 6,
            Self::Less | Self::LessEqual | Self::Greater | Self::GreaterEqual => 7,
            Self::ShiftLeft | Self::ShiftRight => 8,
            Self::Add | Self::Subtract => 9,
            Self::Multiply | Self::Divide | Self::Remainder => 10,
        }
    }

    pub fn is_comparison(self) -> bool {
        matches!(self, Self::Less | Self::LessEqual | Self::Greater | Self::GreaterEqual | Self::Equal | Self::NotEqual)
    }

    pub fn is_logical(self) -> bool {
        matches!(self, Self::And | Self::Or)
    }

    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::BitAnd | Self::BitOr | Self::BitXor | Self::ShiftLeft | Self::ShiftRight)
    }
}

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StmtKind {
    /// A lone `;`, or what could not be parsed and has been reported.
    Empty,
    Expression(ExprId),
    Declaration(Box<Declaration>),
    Block(Vec<StmtId>),
    /// An `if` with all its `else if`s; each arm is a (condition, body).
    If {
        arms: Vec<(ExprId, StmtId)>,
        otherwise: Option<StmtId>,
    },
    For {
        start: Option<StmtId>,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
    },
    While {
        condition: ExprId,
        body: StmtId,
    },
    DoWhile {
        body: StmtId,
        condition: ExprId,
    },
    /// HLSL only.
    Switch {
        selector: ExprId,
        cases: Vec<Case>,
    },
    Return(Option<ExprId>),
    Break,
    Continue,
    Discard,
    /// HLSL only: `[unroll] for …`.
    Attributed {
        attributes: Vec<Attribute>,
        statement: StmtId,
    },
    /// DreamShader only: a `#` line, as its token holds it.
    Directive(Name),
}

/// `[unroll]` or `[unroll(4)]`
#[derive(Debug)]
pub struct Attribute {
    pub name: Ident,
    pub has_arguments: bool,
}

/// One label and the statements up to the next.
#[derive(Debug)]
pub struct Case {
    /// `None` for `default`.
    pub value: Option<ExprId>,
    pub label_span: Span,
    pub body: Vec<StmtId>,
}

/// `static const float a = 1, b[2];`. Also a parameter, with one declarator, and in HLSL a `typedef` (a modifier) or a
/// struct definition, which needs none.
#[derive(Debug)]
pub struct Declaration {
    pub modifiers: Vec<Ident>,
    pub ty: TypeRef,
    pub declarators: Vec<Declarator>,
    pub span: Span,
}

#[derive(Debug)]
pub struct TypeRef {
    pub kind: TypeRefKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum TypeRefKind {
    /// Arguments are HLSL's: `matrix<float, 2, N>`. One that is a plain type is an [`ExprKind::Name`].
    Named { name: Ident, arguments: Vec<ExprId> },
    /// HLSL only: a struct defined in place.
    Struct(Box<Struct>),
}

#[derive(Debug)]
pub struct Declarator {
    pub name: Ident,
    pub dimensions: Vec<Dimension>,
    /// HLSL only; `register(…)` and `packoffset(…)` are not among them.
    pub semantics: Vec<Ident>,
    /// HLSL only: the `s0` of `: register(s0)`, if that is its only binding.
    pub register: Option<Ident>,
    pub has_annotations: bool,
    pub initializer: Option<ExprId>,
    /// HLSL only: the `{ … }` of a sampler or another state object.
    pub states: Vec<StateAssignment>,
}

#[derive(Debug)]
pub struct Dimension {
    /// `None` for `[]`.
    pub size: Option<ExprId>,
    pub span: Span,
}

/// `Name = value;`
#[derive(Debug)]
pub struct StateAssignment {
    pub name: Ident,
    /// The value's tokens joined, without the `<>` or `()` around a texture's name.
    pub value: Ident,
    pub is_bracketed: bool,
    pub has_semicolon: bool,
    pub span: Span,
}

#[derive(Debug)]
pub struct Struct {
    pub name: Option<Ident>,
    pub is_interface: bool,
    /// The first of its bases. Any others are interfaces, which add nothing.
    pub base: Option<Ident>,
    pub members: Vec<Item>,
}

/// What HLSL declares at file scope or in a struct.
#[derive(Debug)]
pub enum Item {
    Declaration(Declaration),
    Function(Function),
}

/// An HLSL function, method or prototype.
#[derive(Debug)]
pub struct Function {
    pub modifiers: Vec<Ident>,
    pub return_type: TypeRef,
    pub name: Ident,
    pub parameters: Vec<Declaration>,
    pub semantics: Vec<Ident>,
    /// A block; `None` for a prototype.
    pub body: Option<StmtId>,
    pub span: Span,
}

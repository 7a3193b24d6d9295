//! The typed tree: HLSL with nothing left implicit, so that a writer needs no rule of the language.
//!
//! Names are resolved, overloads chosen, conversions and default arguments written out, and methods are functions.
//! What another language has no form for (matrix swizzles, struct casts, flat initialiser lists, `out` arguments of
//! another type, `sincos`) is spelled with plain assignments to temporaries.
//!
//! A walk may recurse: a long chain such as a sum of thousands of terms is cut into a [`ExprKind::Sequence`] of
//! assignments to temporaries, each a few dozen levels deep, and `else if` arms are a list. An expression can be the
//! operand of several others, but only if evaluating it has no effect.

use alloc::{boxed::Box, rc::Rc, vec::Vec};
use core::ops::{Index, IndexMut, Range};

use super::{Toolchain, flow::Usage};
use crate::{
    diagnostic::Finding,
    source::{Name, Span},
    syntax::StateAssignment,
    types::{Dimension, Intrinsic, Precision, StructId, Type},
};
pub use crate::{
    diagnostic::Phrase,
    syntax::{BinaryOperator, Ident},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExprId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariableId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(pub u32);

/// Each list is indexed by its id, in the order of declaration.
#[derive(Debug, Default)]
pub struct Module {
    /// Local ones too. Names need not differ.
    pub structs: Vec<Struct>,
    /// Every struct, each after the types of its members. One that is defined inside another has the later id.
    pub struct_order: Vec<StructId>,
    /// Globals, parameters, locals and temporaries. Names need not differ.
    pub variables: Vec<Variable>,
    /// Methods too. A callee can come after its caller; only functions with errors are recursive.
    pub functions: Vec<Function>,
    /// An expression comes after its operands.
    pub expressions: Vec<Expr>,
    pub techniques: Vec<Technique>,
    /// Those in shader variables and their arrays, which an effect for FNA compiles whether a pass picks them or not.
    pub held_shaders: Vec<Shader>,
    /// Where GLSL cannot give the same value. Each counts once its function is written, or without one, always.
    pub approximations: Vec<(Option<FunctionId>, Finding)>,
    /// `None` in a file without techniques, and in a material's code.
    pub toolchain: Option<Toolchain>,
    /// Under a toolchain, the expressions that each intrinsic or texture method was spelled out as, in order.
    pub intrinsic_calls: Vec<(Range<u32>, &'static str)>,
}

macro_rules! index_by {
    ($($id:ty => $list:ident: $item:ty),*) => {$(
        impl Index<$id> for Module {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Module {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$list[id.0 as usize]
            }
        }
    )*};
}

index_by!(
    StructId => structs: Struct,
    VariableId => variables: Variable,
    FunctionId => functions: Function,
    ExprId => expressions: Expr
);

#[derive(Clone, Debug)]
pub struct Struct {
    /// Empty for an unnamed struct.
    pub name: Ident,
    /// The data members, those of the base first. There may be none.
    pub members: Vec<Member>,
    /// How many scalars and resources it holds in all, saturating.
    pub components: u64,
    /// How many levels of structs it has, itself included; at most the nesting limit.
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub name: Ident,
    pub ty: Type,
    /// How many components the members before it have.
    pub offset: u64,
    pub interface: Interface,
}

/// What a declaration says about how its value passes between stages.
#[derive(Clone, Debug, Default)]
pub struct Interface {
    /// As written; of several, the last.
    pub semantic: Option<Ident>,
    /// Stated here or by a typedef. It never changes what an expression means.
    pub is_row_major: bool,
    pub precision: Precision,
    /// `nointerpolation`
    pub is_flat: bool,
    pub is_centroid: bool,
    /// `noperspective`
    pub is_linear_on_screen: bool,
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// Without its namespace. Empty for a temporary.
    pub name: Ident,
    /// The namespaces around its declaration, as a prefix: `A::B::`.
    pub namespace: Name,
    pub ty: Type,
    pub storage: Storage,
    pub interface: Interface,
    pub is_const: bool,
    /// Whether any code assigns to it or to a part of it. Old effects assign to uniforms, which then need a copy.
    pub is_written: bool,
    /// Of a uniform or a static, or a parameter's default. A local's stands in its [`StmtKind::Declare`].
    pub initializer: Option<ExprId>,
    /// The initialiser's components, row by row and member by member, if it is constant. Not kept for a local that
    /// is not `const`.
    pub value: Option<Vec<f64>>,
    /// Of a sampler, `Texture` included.
    pub states: Vec<State>,
    /// The texture that a sampler's states name.
    pub texture: Option<VariableId>,
    /// The `s0` of `: register(s0)`.
    pub register: Option<Ident>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// A global that the host sets: a `cbuffer` member, a texture and a sampler too.
    Uniform,
    /// A `static` global, local or member. All are set up before the entry point runs, in the order of their ids, and
    /// are zero without an initialiser.
    Static,
    Parameter(Direction),
    Local,
    /// Made by the checker, declared by no statement, and assigned before it is read. Never a resource.
    Temporary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    In,
    Out,
    InOut,
    /// Marked `uniform`. Only an entry point tells it from `In`.
    Uniform,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// Without its namespace or struct.
    pub name: Ident,
    /// The definition's, where there is one. A method takes its object first, as `inout this`, unless it is static or
    /// its struct has no data members.
    pub parameters: Vec<VariableId>,
    pub return_type: Type,
    pub result: Interface,
    /// `None` for a prototype that is never defined; calling one is an error.
    pub body: Option<Vec<Stmt>>,
    /// The functions that the body calls, each once.
    pub calls: Vec<FunctionId>,
    /// Whether an error was reported in it. Its body must then not be written out.
    pub has_errors: bool,
}

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
    pub hint: Hint,
}

/// What an attribute asks of a loop or a branch. It changes no result, but fxc may be unable to obey it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    None,
    Unroll,
    /// `[unroll(4)]`
    UnrollAtMost,
    Loop,
    Branch,
}

/// Every condition is a `bool` scalar.
#[derive(Clone, Debug)]
pub enum StmtKind {
    Expression(ExprId),
    /// A local and its initialiser.
    Declare(VariableId, Option<ExprId>),
    Block(Vec<Stmt>),
    /// Each arm is a (condition, body).
    If {
        arms: Vec<(ExprId, Vec<Stmt>)>,
        otherwise: Vec<Stmt>,
    },
    /// `for` and `while`. What a `for` starts with stands before it, since fxc lets its variables outlive the loop.
    Loop {
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: Vec<Stmt>,
    },
    DoWhile {
        body: Vec<Stmt>,
        condition: ExprId,
    },
    /// The selector is an `int`. A case falls through, as in C.
    Switch {
        selector: ExprId,
        cases: Vec<Case>,
    },
    Return(Option<ExprId>),
    Break,
    Continue,
    Discard,
}

#[derive(Clone, Debug)]
pub struct Case {
    /// `None` for `default`.
    pub value: Option<i32>,
    pub body: Vec<Stmt>,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
}

/// Matrices reach only these operations: `+ - * /` component by component, negation, `Convert`, `Index`, `Select` on a
/// scalar condition, and the intrinsics `Mul`, `Transpose` and `Determinant`. All else is spelled row by row.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// Only where an error has been reported.
    Error,
    /// Valid HLSL that has no meaning here, such as reading a `StructuredBuffer`. The text names it. Not yet reported.
    Unsupported(Box<Phrase>),
    /// A scalar of the expression's type. It can be negative or infinite; `true` is 1.
    Literal(f64),
    /// A struct or an array that is zero throughout: `(S)0`.
    Zero,
    Variable(VariableId),
    /// A struct's member, by its place.
    Member(ExprId, u32),
    /// Of a vector, never of a scalar. The expression's type says how many of the four places count.
    Swizzle(ExprId, [u8; 4]),
    /// An array's element, a matrix's row or a vector's component. The index is an `int` or a `uint` scalar.
    Index(ExprId, ExprId),
    /// To the expression's numeric type. It changes the scalar type, spreads a scalar over all components, or keeps the
    /// first components of a vector or the top left of a matrix; it never turns a vector into a matrix or back.
    Convert(ExprId),
    /// A vector or matrix from scalars and vectors of its scalar type, which fill it exactly, row by row; or a struct
    /// or array from one value for each member or element.
    Construct(Box<[ExprId]>),
    /// The operand has the expression's type.
    Unary(UnaryOperator, ExprId),
    /// Both operands have one type, except that one side of `+ - * /` can be a scalar of the same scalar type. Only
    /// `&&`, `||`, `==` and `!=` get `bool`s. All work component by component, comparisons too.
    Binary(BinaryOperator, ExprId, ExprId),
    /// The condition is a `bool` scalar, or a vector as wide as the values.
    Select {
        condition: ExprId,
        accept: ExprId,
        reject: ExprId,
    },
    /// The target is a variable under any `Member`, `Swizzle` and `Index`, and has the value's type. `a += b` is
    /// `a = a + b`, with the same id for both `a`.
    Assign {
        target: ExprId,
        value: ExprId,
    },
    /// The target is a scalar or a vector, and no `bool`.
    Increment {
        target: ExprId,
        is_decrement: bool,
        is_postfix: bool,
    },
    /// Evaluates each in turn; the last gives the value, unless the type is `void`.
    Sequence(Box<[ExprId]>),
    /// One argument for each parameter, of exactly its type; for `out` and `inout`, one that can be assigned to.
    Call(FunctionId, Box<[ExprId]>),
    /// All arguments have one type, except for `Refract`'s scalar ratio and for `Mul`. `Mul` gets floats, at least one
    /// matrix and no scalar, and its inner sizes agree. `Dot` gets float vectors; `Any` and `All` get `bool` vectors.
    Intrinsic(Intrinsic, Box<[ExprId]>),
    Texture(Box<TextureAccess>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Negate,
    Not,
    BitNot,
}

#[derive(Clone, Debug)]
pub struct TextureAccess {
    /// `None` for `tex2D` and its kin, which name only a sampler.
    pub texture: Option<ExprId>,
    /// `None` where the operation needs none.
    pub sampler: Option<ExprId>,
    pub dimension: Dimension,
    pub operation: TextureOperation,
    /// The float that `SampleCmp` compares the texels with. All four components are then its result.
    pub reference: Option<ExprId>,
    /// Of `tex1D` and its kin. The coordinates are Direct3D 9's; later profiles read the middle row.
    pub is_one_wide: bool,
    /// The `float4` of `tex2Dlod` and its kin, which Direct3D 9 reads whole. It is no operand, and has no effect.
    pub packed: Option<ExprId>,
}

/// Those that read texels give four components of the texture's scalar type. Offsets are `int` vectors.
#[derive(Clone, Debug)]
pub enum TextureOperation {
    /// The coordinates are [`Dimension::coordinates`] floats.
    Sample { coordinates: ExprId, level: Level, offset: Option<ExprId> },
    /// The coordinates and the level are `int`s.
    Load { coordinates: ExprId, level: ExprId },
    /// The size of an `int` mip level, as an `int2`, or an `int3` with the depth or the layers.
    Size { level: ExprId },
}

/// Which mip level a sample reads. All are floats.
#[derive(Clone, Copy, Debug)]
pub enum Level {
    Implicit,
    Bias(ExprId),
    Explicit(ExprId),
    Gradient(ExprId, ExprId),
}

#[derive(Debug)]
pub struct Technique {
    /// Empty if it has none, as for a pass; the span is then the keyword's.
    pub name: Ident,
    pub passes: Vec<Pass>,
}

#[derive(Debug)]
pub struct Pass {
    pub name: Ident,
    pub vertex: Option<Shader>,
    pub pixel: Option<Shader>,
    /// The uniforms that pick its shaders from arrays.
    pub selectors: Vec<VariableId>,
    pub states: Vec<State>,
}

/// `compile vs_3_0 Main(1)`
#[derive(Clone, Debug)]
pub struct Shader {
    /// It has a body.
    pub function: FunctionId,
    /// In lower case; it may be unknown, or of another stage.
    pub profile: Ident,
    /// One for each `uniform` parameter, in order; or none, and those parameters are the host's to set.
    pub arguments: Vec<ExprId>,
    /// The function's name in the pass.
    pub span: Span,
    /// `None` if it has not been followed to its end.
    pub usage: Option<Rc<Usage>>,
}

/// `Name = value;`, as written.
#[derive(Clone, Debug)]
pub struct State {
    pub name: Name,
    pub value: Name,
}

impl From<&StateAssignment> for State {
    fn from(state: &StateAssignment) -> Self {
        Self { name: state.name.text.clone(), value: state.value.text.clone() }
    }
}

impl Stmt {
    pub fn new(kind: StmtKind, span: Span) -> Self {
        Self { kind, span, hint: Hint::None }
    }
}

impl Direction {
    pub fn writes(self) -> bool {
        matches!(self, Self::Out | Self::InOut)
    }
}

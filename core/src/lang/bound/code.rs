//! Statements and expressions.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::{Constant, ExprId, FunctionId, ParameterId, RegionId, Swizzle, Type, VariableId};
use crate::{
    builtins::{AttributeId, Math, NodeClass},
    source::{Name, Span},
};

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StmtKind {
    Evaluate(ExprId),
    /// Without a value the variable is unset, or an empty material.
    Declare(VariableId, Option<ExprId>),
    Block(Vec<Stmt>),
    /// Each arm is a (scalar condition, body).
    If {
        arms: Vec<(ExprId, Vec<Stmt>)>,
        otherwise: Vec<Stmt>,
    },
    /// Runs `body` `trips` times, at most 64.
    Loop {
        trips: u32,
        counter: Option<Counter>,
        body: Vec<Stmt>,
    },
    /// A loop whose trips cannot be counted, with the reason: DSH4360 if lowering gets here.
    UnprovableLoop(Unprovable),
    Return(Option<ExprId>),
    /// DSH4362 if lowering gets here.
    Discard,
    /// The next trip of a loop writes a member of this Substrate value after its use: DSH4383 if lowering gets here.
    WriteAfterUse(VariableId),
    /// Regions balance within a body, though not always within a block.
    BeginRegion(RegionId),
    EndRegion,
}

/// The most trips that DreamShader unrolls.
pub const MAX_TRIPS: u32 = 64;

/// Why the trips of a loop cannot be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unprovable {
    NotFor,
    HasJump,
    NoCounter,
    /// The counter does not start at a constant.
    Start,
    /// It does not compare the counter with a constant.
    Condition,
    /// It does not add a constant to the counter.
    Step,
    CounterWritten,
    TooManyTrips,
}

/// Holds `start` on the first trip, and gains `step` after each.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub variable: VariableId,
    pub start: f64,
    pub step: f64,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    /// What has no graph value: a matrix or an array, by its type, or a reported mistake.
    Nothing,
    /// Whatever the binder could fold, as wide as its type.
    Constant(Constant),
    /// A material whose every attribute can be read, and has its default.
    EmptyMaterial,
    Variable(VariableId),
    /// As wide as its declared type.
    Parameter(ParameterId),
    /// `base`, then each step in turn.
    Chain {
        base: ExprId,
        steps: Vec<Step>,
    },
    /// A math builtin. Each operand is a scalar or has the widest operand's width.
    Math(Math, Vec<ExprId>),
    /// A vector of two or more parts. Only with an `Any` among them may their widths miss the sum.
    Append(Vec<ExprId>),
    /// A value for each field.
    Struct(Vec<ExprId>),
    /// Each arm is a (scalar condition, value).
    Conditional {
        arms: Vec<(ExprId, ExprId)>,
        otherwise: ExprId,
    },
    /// `++` adds 1 and `--` adds -1.
    Increment {
        place: Box<Place>,
        amount: f64,
        gives_old_value: bool,
    },
    /// A TextureSample node's four channels. A sampler argument changes nothing, and is left out.
    Sample {
        texture: ExprId,
        coordinates: ExprId,
        level: Option<ExprId>,
    },
    Call(Box<Call>),
    Node(Box<NodeCall>),
}

impl ExprKind {
    pub fn constant(&self) -> Option<Constant> {
        if let ExprKind::Constant(constant) = self { Some(*constant) } else { None }
    }

    /// The value of a constant scalar.
    pub fn scalar(&self) -> Option<f64> {
        self.constant().filter(|constant| constant.width == 1).map(|constant| constant.lanes[0])
    }
}

/// One link of a chain: it takes the value so far and gives one of type `ty`.
#[derive(Debug)]
pub struct Step {
    pub kind: StepKind,
    pub ty: Type,
    /// The expression up to and including this step.
    pub span: Span,
}

#[derive(Debug)]
pub enum StepKind {
    Access(Access),
    /// To the step's type: a scalar spreads and a wider vector keeps its leading components. `Any` becomes whatever is
    /// asked for. A change of kind alone gets no step.
    Convert,
    /// An operator with the value so far as its only operand.
    Unary(Math),
    /// An operator with its right operand. Either side may be a scalar beside a vector.
    Binary(Math, ExprId),
    /// A Substrate operator: the node, with the value so far on the pin named.
    Feed(Name, Box<NodeCall>),
    /// Assigns the value so far, or with an operator `place op value`, and gives what was stored.
    Store(Box<Place>, Option<Math>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// On an `Any` it may reach past the real width.
    Swizzle(Swizzle),
    Field(u32),
    Attribute(AttributeId),
}

/// Where a value is stored. Only the last access can be a swizzle, and it repeats no component.
#[derive(Clone, Debug)]
pub struct Place {
    pub variable: VariableId,
    pub path: Vec<Access>,
    pub ty: Type,
    pub span: Span,
}

#[derive(Debug)]
pub struct Call {
    pub function: FunctionId,
    /// One for each parameter.
    pub arguments: Vec<Argument>,
    /// Where a 1.x statement call puts the return value.
    pub result_receiver: Option<Place>,
    /// The `out` parameter that is the call's value, in place of the return value.
    pub selected: Option<u32>,
}

#[derive(Debug, Default)]
pub struct Argument {
    /// Of the parameter's type. `None` for an `out`, and for an input that is left open.
    pub value: Option<ExprId>,
    /// Written when the call returns, as if by [`StepKind::Convert`] to its type.
    pub receiver: Option<Place>,
}

/// A `UE.` or `Substrate.` call. One without outputs has the type `Void`.
#[derive(Clone, Debug)]
pub struct NodeCall {
    /// Unreal's class without its `MaterialExpression` prefix.
    pub class_name: Name,
    /// `None` for an opaque node.
    pub class: Option<&'static NodeClass>,
    /// In source order. Pins and properties that the class lists have their main names; `Pin[3]` of an opaque node
    /// is called `Pin[3]`. A Substrate surface also has the arguments of its conversions here.
    pub pins: Vec<(Name, ExprId)>,
    pub properties: Vec<(Name, PropertyValue)>,
    pub output: NodeOutput,
    /// What a parameter node exposes.
    pub parameter: Option<ParameterId>,
    /// Set when the class is `Custom`, whose inputs are `pins`.
    pub custom: Option<Box<CustomNode>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PropertyValue {
    Number(Constant),
    Bool(bool),
    /// A string, an asset path, or an enum value (in its main spelling, if the class lists it).
    Text(Name),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NodeOutput {
    /// Among the class's outputs. For a Custom node, 0 is the result and the additional outputs follow.
    Index(u32),
    /// An output that we do not know.
    Named(Name),
    /// All four channels of a node whose outputs are `RGB`, `R`, `G`, `B` and `A`.
    Channels,
}

/// A Custom node written in place.
#[derive(Clone, Debug)]
pub struct CustomNode {
    pub code: String,
    /// The string literal, quotes included.
    pub code_span: Span,
    pub description: Name,
    pub result: Type,
    pub additional_outputs: Vec<(Name, Type)>,
    pub includes: Vec<Name>,
    /// Its `AdditionalDefines`, as `#define` lines.
    pub defines: String,
}

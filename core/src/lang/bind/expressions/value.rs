//! An expression while it is being bound.

use alloc::vec;

use crate::{
    lang::{
        bind::Binder,
        bound::{Access, Constant, Expr, ExprId, ExprKind, Step, StepKind, Swizzle, Type},
    },
    source::Span,
};

/// An expression that is not in the program yet, so that a chain can still grow and a constant can still fold.
#[derive(Debug)]
pub struct Value {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
    pub note: Note,
}

/// What checking knows of a value beyond its type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Note {
    #[default]
    None,
    /// A node with several outputs, none of them named yet. Where nothing else decides, it is its first output, or
    /// with `is_colour` all four channels.
    Unselected { is_colour: bool },
    /// A node that is wider than its 1.x `OutputType` says. It is wired whole, through a variable of that width too.
    Uncut(u8),
    /// A 1.x call, whose outputs can still be named.
    Selectable,
    /// An array, as an index into the binder's tables.
    Table(u32),
    /// `int(…)`, the only integer whose division 1.x refuses.
    IntegerConstructor,
    /// Has no fraction, whatever its type.
    Whole,
    /// Is 0 or 1, whatever its type.
    Flag,
    /// Swings to both sides of zero, as a wave or a centred coordinate does.
    Signed,
    /// A `bool` that holds the number at this place as it is.
    Untested(Span),
    /// A volume texture whose type is written `Texture3D`, or else `VolumeTexture`.
    Volume { is_3d: bool },
    /// An angle that a constant has scaled to radians; `cycles` is that constant over 2π.
    Radians { factor: Span, cycles: f32 },
}

impl Note {
    /// Whether it holds for each component of the value too.
    pub fn is_of_components(self) -> bool {
        matches!(self, Self::Whole | Self::Flag | Self::Signed | Self::Untested(_) | Self::Radians { .. })
    }

    /// That of what 2.0 declares with this type name.
    pub fn of_declared(ty: &str) -> Self {
        match ty {
            "Texture3D" | "VolumeTexture" => Self::Volume { is_3d: ty == "Texture3D" },
            _ => Self::None,
        }
    }
}

impl Default for Value {
    fn default() -> Self {
        Self::error(Span::default())
    }
}

impl Value {
    pub fn new(kind: ExprKind, ty: Type, span: Span) -> Self {
        Self { kind, ty, span, note: Note::None }
    }

    pub fn error(span: Span) -> Self {
        Self::nothing(Type::Error, span)
    }

    pub fn nothing(ty: Type, span: Span) -> Self {
        Self::new(ExprKind::Nothing, ty, span)
    }

    pub fn of_constant(constant: Constant, ty: Type, span: Span) -> Self {
        Self::new(ExprKind::Constant(constant), ty, span)
    }

    /// What a 1.x variable holds before it is assigned, if anything.
    pub fn zero(ty: Type, span: Span) -> Option<Self> {
        match ty {
            Type::Numeric(_, width) => Some(Self::of_constant(Constant { width, ..Constant::default() }, ty, span)),
            Type::Material => Some(Self::new(ExprKind::EmptyMaterial, ty, span)),
            Type::Matrix(..) => Some(Self::nothing(ty, span)),
            _ => None,
        }
    }

    pub fn noted(self, note: Note) -> Self {
        Self { note, ..self }
    }

    /// Whether it is a node of our tables that has several outputs, none of them named.
    pub fn has_known_outputs(&self) -> bool {
        matches!((self.note, &self.kind), (Note::Unselected { is_colour: false }, ExprKind::Node(call)) if call.class.is_some())
    }

    pub fn is_error(&self) -> bool {
        self.ty == Type::Error
    }

    pub fn constant(&self) -> Option<Constant> {
        self.kind.constant()
    }

    pub fn scalar(&self) -> Option<f64> {
        self.kind.scalar()
    }
}

impl<'a> Binder<'a> {
    /// Puts a finished value into the program.
    pub fn add(&mut self, Value { kind, ty, span, .. }: Value) -> ExprId {
        self.program.expressions.push(Expr { kind, ty, span });
        ExprId(self.program.expressions.len() as u32 - 1)
    }

    /// `value` with one more link.
    pub fn step(&mut self, mut value: Value, kind: StepKind, ty: Type, span: Span) -> Value {
        let step = Step { kind, ty, span };
        if let ExprKind::Chain { steps, .. } = &mut value.kind {
            steps.push(step);
            return Value::new(value.kind, ty, span);
        }
        Value::new(ExprKind::Chain { base: self.add(value), steps: vec![step] }, ty, span)
    }

    /// `value` made as wide as `ty`, which the caller has found it to fit.
    pub fn fitted(&mut self, value: Value, ty: Type) -> Value {
        let note = self.note_after_conversion(&value, ty);
        let span = value.span;
        if value.ty == ty || (ty.width().is_some() && value.ty.width() == ty.width()) {
            return Value { ty, note, ..value };
        }
        match (value.constant(), ty.width()) {
            (Some(constant), Some(width)) => {
                let lane = |index| constant.lanes[if constant.width == 1 { 0 } else { index }];
                Value::of_constant((0..width.into()).map(lane).collect(), ty, span)
            }
            _ => self.step(value, StepKind::Convert, ty, span).noted(note),
        }
    }

    pub fn swizzled(&mut self, value: Value, swizzle: Swizzle, span: Span) -> Value {
        let ty = Type::Numeric(value.ty.kind(), swizzle.width());
        let Some(constant) = value.constant() else {
            let note = if value.note.is_of_components() { value.note } else { Note::None };
            return self.step(value, StepKind::Access(Access::Swizzle(swizzle)), ty, span).noted(note);
        };
        let lanes = swizzle.components().iter().map(|&component| constant.lanes[usize::from(component)]);
        Value::of_constant(lanes.collect(), ty, span)
    }

    /// Reports a mistake, and gives the value that stands for it.
    pub fn refuse(&mut self, finding: crate::diagnostic::Finding) -> Value {
        let span = finding.span;
        self.report(finding);
        Value::error(span)
    }
}

//! The values of the source that is being written. Each is text with holes for its operands, and equal ones are one.
//!
//! Whether a term is written where it is used or as a variable of its own is decided later, when its uses are known.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::{Index, IndexMut};
use hashbrown::HashMap;

use crate::{builtins::AttributeId, graph::ValueType, lang::bound::TextureKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TermId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ty {
    Float(u8),
    StaticBool,
    Texture(TextureKind),
    Material,
    Substrate,
    Void,
}

/// How tightly a term binds, the loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Precedence {
    Choice,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Unary,
    Primary,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Text(String),
    /// It gets brackets if it binds more loosely than this.
    Operand(TermId, Precedence),
    /// The term's own variable.
    Own,
    /// The variable of one of [`Term::receivers`].
    Receiver(usize),
}

/// What is known of a term beyond its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Computed,
    Literal(Vec<f32>),
    /// A uniform or an input.
    Name,
    Swizzle(TermId, Vec<u8>),
    Append(Vec<TermId>),
    /// A material with these attributes written; without a base, the others have their defaults.
    Attributes(Option<TermId>, Vec<(AttributeId, TermId)>),
    /// One of the receivers of a call.
    Received(TermId, usize),
}

#[derive(Clone, Debug)]
pub struct Term {
    pub pieces: Vec<Piece>,
    pub precedence: Precedence,
    pub ty: Ty,
    pub shape: Shape,
    /// The variables that take the `out` arguments of a call, each with the name that it would like.
    pub receivers: Vec<(String, Ty)>,
    /// A statement that has to come before it.
    pub after: Option<TermId>,
    /// Whether only a declaration gives it its type.
    pub needs_variable: bool,
    pub is_constant: bool,
    /// Whether its components are called `rgba`.
    pub is_colour: bool,
    /// The unknown type that decides its own.
    pub guess: Option<usize>,
    /// The name that its author gave it.
    pub name: Option<String>,
    /// What its first use calls it.
    pub role: Option<String>,
    /// What it is, such as `fresnel`, or what it does to its operands, such as `Scaled`.
    pub word: String,
    pub note: String,
    pub region: Option<usize>,
    /// The node that it was made for.
    pub node: Option<usize>,
}

#[derive(Default)]
pub struct Terms {
    /// Each stands after its operands.
    pub all: Vec<Term>,
    distinct: HashMap<(Vec<Piece>, Ty), TermId>,
    /// Where the next terms belong.
    pub region: Option<usize>,
    pub node: Option<usize>,
}

/// An argument, with its label if it has one.
pub type Argument = (Option<String>, Piece);

impl Ty {
    pub const FLOAT: Self = Self::Float(1);

    /// 1 for what is no vector.
    pub fn width(self) -> u8 {
        if let Self::Float(width) = self { width } else { 1 }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Float(_) | Self::StaticBool)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Float(width) => ValueType::Float(width).name(),
            Self::StaticBool => "bool",
            Self::Texture(kind) => kind.name(),
            Self::Material => "material",
            Self::Substrate => "Substrate",
            Self::Void => "void",
        }
    }
}

impl From<&str> for Piece {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Piece {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<TermId> for Piece {
    fn from(term: TermId) -> Self {
        Self::Operand(term, Precedence::Choice)
    }
}

impl Term {
    pub fn new(pieces: Vec<Piece>, precedence: Precedence, ty: Ty) -> Self {
        Self {
            pieces,
            precedence,
            ty,
            shape: Shape::Computed,
            receivers: Vec::new(),
            after: None,
            needs_variable: false,
            is_constant: false,
            is_colour: false,
            guess: None,
            name: None,
            role: None,
            word: String::new(),
            note: String::new(),
            region: None,
            node: None,
        }
    }

    pub fn call(callee: &str, arguments: impl IntoIterator<Item = Argument>, ty: Ty) -> Self {
        let mut pieces = vec![format!("{callee}(").into()];
        for (position, (label, value)) in arguments.into_iter().enumerate() {
            pieces.extend((position > 0).then(|| ", ".into()));
            pieces.extend(label.map(|label| format!("{label} = ").into()));
            pieces.push(value);
        }
        pieces.push(")".into());
        Self::new(pieces, Precedence::Primary, ty)
    }

    pub fn called(self, word: impl Into<String>) -> Self {
        Self { word: word.into(), ..self }
    }

    pub fn operands(&self) -> impl DoubleEndedIterator<Item = TermId> {
        self.pieces.iter().filter_map(|piece| if let Piece::Operand(term, _) = piece { Some(*term) } else { None })
    }

    /// Whether it gives a value to a result, or returns it.
    pub fn is_assignment(&self) -> bool {
        self.ty == Ty::Void && matches!(self.pieces[..], [Piece::Text(_), Piece::Operand(..)])
    }

    /// Whether it reads no better as a variable, however often it is used.
    pub fn is_plain(&self) -> bool {
        match &self.shape {
            Shape::Literal(values) => values.len() == 1,
            Shape::Name | Shape::Received(..) => true,
            _ => false,
        }
    }
}

impl Terms {
    /// Adds a term, or finds its equal.
    pub fn add(&mut self, term: Term) -> TermId {
        let key = (term.pieces.clone(), term.ty);
        if let Some(&id) = self.distinct.get(&key) {
            return id;
        }
        let id = self.add_distinct(term);
        self.distinct.insert(key, id);
        id
    }

    pub fn add_distinct(&mut self, term: Term) -> TermId {
        // A source such as the mesh's UV is one term for all its nodes, in whichever boxes they lie.
        let region = self.region.filter(|_| term.operands().next().is_some() || term.ty == Ty::Void);
        self.all.push(Term { region, node: self.node, ..term });
        TermId(self.all.len() - 1)
    }

    pub fn name(&mut self, name: &str, ty: Ty) -> TermId {
        self.add(Term { shape: Shape::Name, ..Term::new(vec![name.into()], Precedence::Primary, ty).called(name) })
    }

    pub fn scalar(&mut self, value: f32) -> TermId {
        self.literal(&[value])
    }

    pub fn literal(&mut self, values: &[f32]) -> TermId {
        let precedence = if values.len() == 1 && values[0] < 0.0 { Precedence::Unary } else { Precedence::Primary };
        let is_colour = values.len() > 2
            && values.iter().all(|&value| value >= 0.0)
            && values.iter().any(|value| libm::truncf(*value) != *value);
        let term = Term::new(vec![literal(values).into()], precedence, Ty::Float(values.len() as u8));
        self.add(Term {
            shape: Shape::Literal(values.into()),
            is_constant: true,
            ..term.called(if is_colour { "color" } else { "constant" })
        })
    }

    pub fn scalar_of(&self, term: TermId) -> Option<f32> {
        if let Shape::Literal(values) = &self[term].shape { (values.len() == 1).then(|| values[0]) } else { None }
    }

    /// Components that the value has, in any order.
    pub fn swizzle(&mut self, value: TermId, components: &[u8]) -> TermId {
        let width = self[value].ty.width();
        if components.iter().copied().eq(0..width) {
            return value;
        }
        match self[value].shape.clone() {
            Shape::Literal(values) => {
                self.literal(&components.iter().map(|&at| values[usize::from(at)]).collect::<Vec<_>>())
            }
            Shape::Swizzle(base, shown) if self[value].name.is_none() && self[value].note.is_empty() => {
                self.swizzle(base, &components.iter().map(|&at| shown[usize::from(at)]).collect::<Vec<_>>())
            }
            _ => {
                let Term { is_colour, is_constant, .. } = self[value];
                let letters = if is_colour { b"rgba" } else { b"xyzw" };
                let suffix: String = components.iter().map(|&at| char::from(letters[usize::from(at)])).collect();
                let pieces = vec![Piece::Operand(value, Precedence::Primary), format!(".{suffix}").into()];
                let term = Term::new(pieces, Precedence::Primary, Ty::Float(components.len() as u8));
                let shape = Shape::Swizzle(value, components.into());
                self.add(Term { shape, is_colour, is_constant, ..term.called(suffix.to_ascii_uppercase()) })
            }
        }
    }

    /// The parts have at most four components in all.
    pub fn append(&mut self, parts: &[TermId]) -> TermId {
        let component = |&part: &TermId| match &self[part].shape {
            Shape::Swizzle(base, shown) if shown.len() == 1 && self[part].note.is_empty() => Some((*base, shown[0])),
            _ => None,
        };
        if let Some(components) = parts.iter().map(component).collect::<Option<Vec<_>>>()
            && components.iter().all(|it| it.0 == components[0].0)
            && !components.is_sorted_by(|a, b| a.1 < b.1)
        {
            return self.swizzle(components[0].0, &components.iter().map(|it| it.1).collect::<Vec<_>>());
        }
        let ty = Ty::Float(parts.iter().map(|&part| self[part].ty.width()).sum());
        let term = Term::call(ty.name(), parts.iter().map(|&part| (None, part.into())), ty).called("Vector");
        let is_constant = parts.iter().all(|&part| self[part].is_constant);
        self.add(Term { shape: Shape::Append(parts.into()), is_constant, ..term })
    }

    /// Another name for a value.
    pub fn alias(&mut self, value: TermId) -> TermId {
        let Term { ty, is_constant, is_colour, guess, .. } = self[value];
        let term = Term::new(vec![value.into()], Precedence::Choice, ty).called(self[value].word.clone());
        self.add_distinct(Term { is_constant, is_colour, guess, ..term })
    }

    pub fn suggest(&mut self, value: TermId, role: &str) {
        if self[value].role.is_none() {
            self[value].role = super::names::local(role);
        }
    }
}

impl Index<TermId> for Terms {
    type Output = Term;

    fn index(&self, id: TermId) -> &Term {
        &self.all[id.0]
    }
}

impl IndexMut<TermId> for Terms {
    fn index_mut(&mut self, id: TermId) -> &mut Term {
        &mut self.all[id.0]
    }
}

/// The shortest text of a number, with a point so that it is no `int`.
pub fn number(value: f32) -> String {
    format!("{value:?}")
}

pub fn literal(values: &[f32]) -> String {
    let numbers: Vec<_> = values.iter().copied().map(number).collect();
    if let [scalar] = &numbers[..] { scalar.clone() } else { format!("float{}({})", values.len(), numbers.join(", ")) }
}

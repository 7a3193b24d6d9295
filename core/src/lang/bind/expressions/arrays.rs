//! Arrays, which are tables of constants that never reach the graph.

use alloc::vec::Vec;

use super::{
    conversions::Fit,
    destination::Destination,
    value::{Note, Value},
};
use crate::{
    lang::{
        bind::{Binder, causes},
        bound::{Constant, Type},
    },
    source::Span,
    syntax::{Dimension, ExprId, ExprKind, Ident, Number, NumberKind},
};

const MAX_LENGTH: f64 = 4096.0;

#[derive(Debug)]
pub struct Table {
    element: Type,
    /// `None` unless every element is a constant.
    pub values: Option<Vec<Constant>>,
}

impl Binder<'_> {
    pub fn array_length(&mut self, dimensions: &[Dimension], initializer: Option<ExprId>) -> Option<usize> {
        let finding = match dimensions {
            [] => return None,
            [Dimension { size: Some(size), span }] => match self.tree[*size].kind {
                ExprKind::Number(Number { value, kind: NumberKind::Int | NumberKind::Uint, .. })
                    if (1.0..=MAX_LENGTH).contains(&value) =>
                {
                    return Some(value as usize);
                }
                _ => causes::array_size(*span, MAX_LENGTH),
            },
            [Dimension { size: None, span }] => match initializer.map(|id| &self.tree[id].kind) {
                Some(ExprKind::List(items)) if !items.is_empty() => return Some(items.len()),
                _ => causes::unsized_array(*span),
            },
            [_, second, ..] => causes::array_dimensions(second.span),
        };
        self.report(finding);
        None
    }

    pub fn array(&mut self, name: &Ident, element: Type, dimensions: &[Dimension], list: Option<ExprId>) -> Value {
        let Some(length) = self.array_length(dimensions, list) else { return Value::error(name.span) };
        let mut values = None;
        let mut span = name.span;
        if let Some(list) = list {
            span = self.tree[list].span;
            let ExprKind::List(items) = &self.tree[list].kind else {
                return self.refuse(causes::array_without_list(span));
            };
            let bind = |&item| self.initializer(item, element, Fit::Argument, Destination::Element(&name.text));
            let items: Vec<_> = items.iter().map(bind).collect();
            if items.len() != length {
                return self.refuse(causes::element_count(span, &name.text, length, items.len()));
            }
            if items.iter().any(Value::is_error) {
                return Value::error(span);
            }
            values = items.iter().map(Value::constant).collect();
        }
        self.tables.push(Table { element, values });
        Value::nothing(Type::Array, span).noted(Note::Table(self.tables.len() as u32 - 1))
    }

    pub(super) fn array_element(&mut self, array: &Value, index: &Value, span: Span) -> Value {
        let table = if let Note::Table(table) = array.note { self.tables.get(table as usize) } else { None };
        let finding = match (table, index.scalar()) {
            (_, None) => causes::array_index_not_constant(index.span),
            (Some(Table { element, values: Some(values) }), Some(number)) => match values.get(number as usize) {
                Some(&value) if number >= 0.0 => return Value::of_constant(value, *element, span),
                _ => causes::array_index_out_of_range(index.span, values.len(), number),
            },
            _ => causes::array_not_constant(array.span),
        };
        self.refuse(finding)
    }

    /// Whether a value may initialise a `const`.
    pub fn is_constant(&self, value: &Value) -> bool {
        match value.note {
            Note::Table(table) => self.tables[table as usize].values.is_some(),
            _ => value.constant().is_some() || matches!(value.ty, Type::Error | Type::Matrix(..)),
        }
    }
}

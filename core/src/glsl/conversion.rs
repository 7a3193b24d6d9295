//! Building scalars, vectors and matrices from one another.

use alloc::{format, vec, vec::Vec};

use super::{
    Writer,
    representation::{Form, form, numeric_name, vector_name},
    value::Value,
};
use crate::types::{Numeric, Scalar};

/// A row of a matrix, or a component of a vector.
pub fn indexed(value: Value, numeric: Numeric, index: &Value) -> Value {
    let is_whole = if numeric.is_matrix() { numeric.shape.size().0 == 1 } else { numeric.components() == 1 };
    if is_whole { value } else { value.index(index) }
}

/// A row of a matrix. A vector is its own only row.
pub fn row(value: Value, numeric: Numeric, row: u8) -> Value {
    match numeric.shape.size() {
        (1, _) => value,
        (_, 1) => value.component(row),
        _ => value.index(&Value::int(row.into())),
    }
}

pub fn element_at(value: Value, numeric: Numeric, [at_row, column]: [u8; 2]) -> Value {
    match numeric.shape.size() {
        (_, 1) => row(value, numeric, at_row),
        (1, _) => value.component(column),
        _ => row(value, numeric, at_row).index(&Value::int(column.into())),
    }
}

/// A vector from scalars and vectors that fill it exactly.
pub fn vector(scalar: Scalar, width: u8, mut parts: Vec<Value>) -> Value {
    if parts.len() == 1 { parts.swap_remove(0) } else { Value::call(vector_name(scalar, width), parts) }
}

pub fn from_rows(numeric: Numeric, rows: Vec<Value>) -> Value {
    match form(numeric) {
        Form::Vector(width) => vector(numeric.scalar, width, rows),
        Form::Matrix => Value::call(numeric_name(numeric), rows),
        Form::Rows(count) => Value::call(&format!("{}[{count}]", numeric_name(numeric)), rows),
    }
}

/// Changes the scalar type of a vector or a scalar, keeps its first components, or spreads a scalar.
pub fn convert_vector(mut value: Value, from: (Scalar, u8), to: (Scalar, u8)) -> Value {
    if from.1 > to.1 {
        value = value.first(to.1);
    }
    if (from.0, to.0) == (Scalar::Float, Scalar::Uint) {
        // Direct3D gives 0 for a negative number, where GLSL gives anything.
        value = Value::call("max", [value, Value::float(0.0)]);
    }
    if from.0 == to.0 && from.1 >= to.1 { value } else { Value::call(vector_name(to.0, to.1), [value]) }
}

impl Writer<'_> {
    pub(super) fn convert(&mut self, value: Value, from: Numeric, to: Numeric) -> Value {
        let (from_rows_count, from_columns) = from.shape.size();
        let (rows, columns) = to.shape.size();
        match (form(from), form(to)) {
            _ if from == to => value,
            (Form::Vector(have), Form::Vector(want)) => convert_vector(value, (from.scalar, have), (to.scalar, want)),
            (Form::Vector(1), _) => self.spread(convert_vector(value, (from.scalar, 1), (to.scalar, 1)), to),
            (Form::Matrix, Form::Matrix) => Value::call(numeric_name(to), [value]),
            _ => {
                let value = if rows > 1 { self.reusable(value, &from.into()) } else { value };
                let converted = (0..rows.min(from_rows_count)).map(|index| {
                    convert_vector(row(value.clone(), from, index), (from.scalar, from_columns), (to.scalar, columns))
                });
                from_rows(to, converted.collect())
            }
        }
    }

    /// `scalar` in every component. GLSL's own `mat3(x)` would fill only the diagonal.
    pub(super) fn spread(&mut self, scalar: Value, to: Numeric) -> Value {
        let (rows, columns) = to.shape.size();
        match form(to) {
            Form::Vector(width) => convert_vector(scalar, (to.scalar, 1), (to.scalar, width)),
            Form::Matrix if scalar.text == "0.0" => Value::call(numeric_name(to), [scalar]),
            _ => {
                let scalar = self.reusable(scalar, &Numeric::scalar(to.scalar).into());
                from_rows(to, vec![Value::call(vector_name(to.scalar, columns), [scalar]); rows.into()])
            }
        }
    }

    /// A vector or a matrix from scalars and vectors, which fill it row by row.
    pub(super) fn construct(&mut self, to: Numeric, parts: Vec<(Value, Numeric)>) -> Value {
        let columns = to.shape.size().1;
        let fills_whole_rows = parts.iter().all(|(_, part)| part.components() == columns);
        if !matches!(form(to), Form::Rows(_)) || fills_whole_rows {
            return from_rows(to, parts.into_iter().map(|(value, _)| value).collect());
        }
        let mut scalars = Vec::new();
        for (value, part) in parts {
            let value = if part.components() > 1 { self.reusable(value, &part.into()) } else { value };
            scalars.extend((0..part.components()).map(|column| element_at(value.clone(), part, [0, column])));
        }
        from_rows(to, scalars.chunks(columns.into()).map(|row| vector(to.scalar, columns, row.into())).collect())
    }
}

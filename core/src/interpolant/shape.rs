//! The layout rule: which element of a value lies in which component of which register.

use alloc::{format, string::String, vec::Vec};

/// A scalar, vector or matrix, as far as its layout goes. A vector is one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub rows: u8,
    pub columns: u8,
    /// `None` for a scalar or a vector.
    pub order: Option<Order>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    ColumnMajor,
    RowMajor,
}

impl Order {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::ColumnMajor => "column_major",
            Self::RowMajor => "row_major",
        }
    }

    /// What one register holds.
    pub fn unit(self) -> &'static str {
        match self {
            Self::ColumnMajor => "column",
            Self::RowMajor => "row",
        }
    }
}

impl Shape {
    pub fn vector(width: u8) -> Self {
        Self { rows: 1, columns: width, order: None }
    }

    pub fn is_column_major(self) -> bool {
        self.order == Some(Order::ColumnMajor)
    }

    pub fn registers(self) -> u8 {
        if self.is_column_major() { self.columns } else { self.rows }
    }

    /// How many components of each register are used.
    pub fn width(self) -> u8 {
        if self.is_column_major() { self.rows } else { self.columns }
    }

    /// Whether it looks like one vector and yet takes a register for each element.
    pub fn is_degenerate(self) -> bool {
        self.width() == 1 && self.registers() > 1
    }

    /// The `[row, column]` in a component of a register.
    pub fn element(self, register: u8, component: u8) -> [u8; 2] {
        if self.is_column_major() { [component, register] } else { [register, component] }
    }

    pub fn elements(self, register: u8) -> Vec<[u8; 2]> {
        (0..self.width()).map(|component| self.element(register, component)).collect()
    }

    /// The HLSL type with this shape, without its order: `float2x3`.
    pub fn type_name(self, scalar: &str) -> String {
        match (self.order, self.columns) {
            (Some(_), columns) => format!("{scalar}{}x{columns}", self.rows),
            (None, 1) => scalar.into(),
            (None, columns) => format!("{scalar}{columns}"),
        }
    }
}

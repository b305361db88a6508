//! What each line of a square makes.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use crate::grid::{Line, Number};

/// The totals so far: sums, or under `operation=product` products. A product past 30 digits is a string.
#[derive(Default, Serialize, ToSchema)]
pub struct LineTotals {
    #[schema(value_type = Vec<Number>)]
    rows: Vec<Box<RawValue>>,
    #[schema(value_type = Vec<Number>)]
    cols: Vec<Box<RawValue>>,
    /// From the top left, then from the top right.
    #[schema(value_type = Vec<Number>)]
    diagonals: Vec<Box<RawValue>>,
    /// Under a `kind` that is pandiagonal: the same two, moved inwards by one cell, then by two, and so on, wrapping.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<Number>)]
    broken_diagonals: Vec<Box<RawValue>>,
}

impl LineTotals {
    /// A total is a number, or an expression in unknowns.
    pub fn new(totals: impl IntoIterator<Item = (Line, impl Serialize)>) -> Self {
        let mut lines = Self::default();
        for (line, total) in totals {
            let list = match line {
                Line::Row(_) => &mut lines.rows,
                Line::Column(_) => &mut lines.cols,
                Line::Diagonal(0) | Line::Antidiagonal(0) => &mut lines.diagonals,
                Line::Diagonal(_) | Line::Antidiagonal(_) => &mut lines.broken_diagonals,
            };
            list.push(to_raw_value(&total).expect("a total is JSON"));
        }
        lines
    }
}

//! What a grid is, and what is wrong with it.

use std::fmt;

use super::{Cell, Number};
use crate::validate;

/// The result of [`Problem::validate`](crate::Problem::validate).
#[derive(Clone, Debug)]
pub struct Report {
    is_valid: bool,
    is_complete: bool,
    sum: Option<Number>,
    flaws: Vec<Flaw>,
}

impl Report {
    pub(super) fn new(report: validate::Report) -> Self {
        let flaws = report.flaws.listed.into_iter().map(Flaw).collect();
        Self { is_valid: report.valid, is_complete: report.complete, sum: report.sum.map(Number), flaws }
    }

    /// Whether the grid is full and meets the rules.
    pub fn is_valid(&self) -> bool {
        self.is_valid
    }

    /// Whether the grid has no empty cell.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The total that lines were held to: the one set, else the one that the values imply, else the commonest among
    /// full lines. It is `None` where the numbers are multiplied.
    pub fn sum(&self) -> Option<Number> {
        self.sum
    }

    /// The rules that are already broken, up to a few hundred. A grid with gaps may have none and yet be unsolvable.
    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }
}

/// One broken rule. It displays as a sentence, whose wording may change.
#[derive(Clone, Debug)]
pub struct Flaw(validate::Flaw);

impl Flaw {
    /// The cells that it concerns, up to 1,000.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.0.cells.iter().copied().map(Cell::of)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

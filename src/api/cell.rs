//! A place in a grid.

use crate::grid;

/// A place in a grid, counted from 0 at the top left. Messages for people count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub(super) fn of(cell: grid::Cell) -> Self {
        Self::new(cell.row, cell.col)
    }

    /// The same place, if a grid of this order has it.
    pub(super) fn within(self, order: usize) -> Option<grid::Cell> {
        (self.row < order && self.col < order).then(|| grid::Cell::new(self.row, self.col))
    }
}

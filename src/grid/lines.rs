//! The lines of a grid: one list for the validator, the solvers and the hints.

use std::fmt;

use super::Cell;

/// A run of `order` cells that must make the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    Row(usize),
    Column(usize),
    /// Down and to the right, wrapping, from this many cells right of the top left corner.
    Diagonal(usize),
    /// Down and to the left, wrapping, from this many cells left of the top right corner.
    Antidiagonal(usize),
}

impl Line {
    /// The places in [`Self::all`] of the row, the column and the two diagonals through a cell.
    ///
    /// A diagonal that a kind does not constrain lies past the end of its list.
    #[inline]
    pub fn places_through(Cell { row, col }: Cell, order: usize) -> [usize; 4] {
        let diagonal = |col: usize| 2 * order + 2 * if col >= row { col - row } else { col + order - row };
        [row, order + col, diagonal(col), diagonal(order - 1 - col) + 1]
    }

    /// The cells of this line, from the top or from the left.
    pub fn cells(self, order: usize) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..order).map(move |step| match self {
            Self::Row(row) => Cell::new(row, step),
            Self::Column(col) => Cell::new(step, col),
            Self::Diagonal(shift) => Cell::new(step, (step + shift) % order),
            Self::Antidiagonal(shift) => Cell::new(step, order - 1 - (step + shift) % order),
        })
    }
}

/// The line's name within a sentence, counted from 1.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(col) => write!(f, "column {}", col + 1),
            Self::Diagonal(0) => f.write_str("the diagonal from the top left"),
            Self::Antidiagonal(0) => f.write_str("the diagonal from the top right"),
            Self::Diagonal(shift) => write!(f, "the broken diagonal {shift} to the right of the one from the top left"),
            Self::Antidiagonal(shift) => {
                write!(f, "the broken diagonal {shift} to the left of the one from the top right")
            }
        }
    }
}

//! The lines of a grid, and their names.

use std::fmt;

use super::Cell;

/// A run of `order` cells.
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
    /// The cells of this line, from the top or from the left.
    pub fn cells(self, order: usize) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..order).map(move |step| self.cell(step, order))
    }

    #[inline]
    pub fn cell(self, step: usize, order: usize) -> Cell {
        let wrapped = |shift: usize| if step + shift < order { step + shift } else { step + shift - order };
        match self {
            Self::Row(row) => Cell::new(row, step),
            Self::Column(col) => Cell::new(step, col),
            Self::Diagonal(shift) => Cell::new(step, wrapped(shift)),
            Self::Antidiagonal(shift) => Cell::new(step, order - 1 - wrapped(shift)),
        }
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

//! A place in a grid or in a list.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// The row of every cell in a list. Its place there stands for its column.
pub(super) const NO_ROW: usize = usize::MAX;

/// A place in a grid. It counts from 0, also in JSON (`[row, col]`, or in a list its index); it is displayed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(from = "[usize; 2]")]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell at `index` in reading order.
    pub const fn at(index: usize, order: usize) -> Self {
        match index.checked_div(order) {
            Some(row) => Self::new(row, index % order),
            None => Self::listed(index),
        }
    }

    pub const fn listed(index: usize) -> Self {
        Self::new(NO_ROW, index)
    }

    pub const fn is_listed(self) -> bool {
        self.row == NO_ROW
    }

    pub const fn index(self, order: usize) -> usize {
        self.row * order + self.col
    }

    /// The cell opposite through the centre.
    pub const fn opposite(self, order: usize) -> Self {
        Self::new(order - 1 - self.row, order - 1 - self.col)
    }

    /// Where this cell lands under each of the eight rotations and reflections, the identity first.
    pub const fn images(self, order: usize) -> [Self; 8] {
        let (r, c) = (self.row, self.col);
        let (s, d) = (order - 1 - r, order - 1 - c);
        let new = Self::new;
        [new(r, c), new(c, s), new(s, d), new(d, r), new(r, d), new(c, r), new(s, c), new(d, s)]
    }
}

impl From<[usize; 2]> for Cell {
    fn from([row, col]: [usize; 2]) -> Self {
        Self { row, col }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_listed() { self.col.serialize(serializer) } else { [self.row, self.col].serialize(serializer) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_listed() {
            true => write!(f, "cell {}", self.col + 1),
            false => write!(f, "row {}, column {}", self.row + 1, self.col + 1),
        }
    }
}

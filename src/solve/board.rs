//! What is left to do in a grid, in small whole numbers: the form that the searches take.

use crate::grid::{Cell, Grid, Kind, Line};

/// No value on a board is larger, so a few million of them add up within 64 bits.
pub const MAX_VALUE: i64 = 1 << 40;

/// Gaps to fill from a stock of values, so that each of some sums comes out right.
///
/// Gaps are numbered in reading order. Sums are numbered as [`Line::all`] lists them, full lines included:
/// rows, columns, diagonals. An associative board then has one for each pair of opposite cells, and its centre.
#[derive(Clone, Debug)]
pub struct Board {
    order: usize,
    kind: Kind,
    total: i64,
    cells: Vec<u32>,
    values: Vec<i64>,
    residuals: Vec<i64>,
    /// The gaps of sum `s` are `members[starts[s]..starts[s + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Board {
    /// `values` are those that the clues leave, ascending. Every number lies in `0..=MAX_VALUE`.
    /// If the kind is associative, `order` divides twice the `total`, and an odd one divides the total.
    pub fn new(clues: &Grid<Option<i64>>, kind: Kind, total: i64, values: Vec<i64>) -> Self {
        let (order, size) = (clues.order(), clues.cells().len());
        let mut cells = Vec::with_capacity(size.min(values.len()));
        let mut gap_at = vec![0; size];
        for index in (0..size).filter(|&index| clues.cells()[index].is_none()) {
            gap_at[index] = cells.len() as u32;
            cells.push(index as u32);
        }
        let mut board = Self {
            order,
            kind,
            total,
            residuals: Vec::with_capacity(4 * order),
            starts: Vec::with_capacity(4 * order + 1),
            members: Vec::with_capacity(2 * (cells.len() + order)),
            cells,
            values,
        };
        board.starts.push(0);
        for line in Line::all(kind, order) {
            board.add_sum(total, line.cells(order).map(|cell| cell.index(order)), clues, &gap_at);
        }
        if kind == Kind::Associative {
            for index in 0..size / 2 {
                board.add_sum(2 * total / order as i64, [index, size - 1 - index], clues, &gap_at);
            }
            if order % 2 == 1 {
                board.add_sum(total / order as i64, [size / 2], clues, &gap_at);
            }
        }
        board
    }

    fn add_sum(
        &mut self,
        mut residual: i64,
        indices: impl IntoIterator<Item = usize>,
        clues: &Grid<Option<i64>>,
        gap_at: &[u32],
    ) {
        for index in indices {
            match clues.cells()[index] {
                Some(clue) => residual -= clue,
                None => self.members.push(gap_at[index]),
            }
        }
        self.residuals.push(residual);
        self.starts.push(self.members.len() as u32);
    }

    pub fn order(&self) -> usize {
        self.order
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// What a whole line adds up to, clues included.
    pub fn total(&self) -> i64 {
        self.total
    }

    pub fn gap_count(&self) -> usize {
        self.cells.len()
    }

    pub fn cell(&self, gap: usize) -> Cell {
        Cell::at(self.cells[gap] as usize, self.order)
    }

    /// The stock, ascending. It may repeat. Only a range leaves more values than gaps.
    pub fn values(&self) -> &[i64] {
        &self.values
    }

    pub fn sum_count(&self) -> usize {
        self.residuals.len()
    }

    /// What the gaps of `sum` must add up to.
    pub fn residual(&self, sum: usize) -> i64 {
        self.residuals[sum]
    }

    pub fn gaps(&self, sum: usize) -> &[u32] {
        &self.members[self.starts[sum] as usize..self.starts[sum + 1] as usize]
    }

    /// Whether these values of the gaps make every sum right.
    pub fn is_met_by(&self, filling: &[i64]) -> bool {
        let made = |sum| self.gaps(sum).iter().map(|&gap| filling[gap as usize]).sum::<i64>();
        (0..self.sum_count()).all(|sum| made(sum) == self.residual(sum))
    }
}

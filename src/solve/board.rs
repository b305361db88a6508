//! What is left to do in a grid, in small whole numbers: the form that the searches take.

use std::sync::Arc;

use crate::grid::{Cell, Grid, Line};
use crate::model::Kind;

/// No value in a stock is larger, so a few million of them add up within 64 bits.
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
    /// Cells that were gaps of the board that this one came from.
    settled: Vec<(Cell, i64)>,
    /// The place and value of each clue, kept for a pandiagonal board only.
    clues: Arc<[(u32, i64)]>,
}

impl Board {
    /// `values` are those that the clues leave, ascending. No number is negative.
    /// If the kind is associative, `order` divides twice the `total`, and an odd one divides the total.
    pub fn new(clues: &Grid<Option<i64>>, kind: Kind, total: i64, values: Vec<i64>) -> Self {
        let (order, size) = (clues.order(), clues.cells().len());
        let mut cells = Vec::with_capacity(size.min(values.len()));
        // A clue, or the complement of a gap's number: walking down the columns of a large grid is bound by memory.
        let mut contents = Vec::with_capacity(size);
        for (index, clue) in clues.cells().iter().enumerate() {
            contents.push(clue.unwrap_or(!(cells.len() as i64)));
            cells.extend(clue.is_none().then_some(index as u32));
        }
        let kept = if kind == Kind::Pandiagonal { clues.cells() } else { &[] };
        let mut board = Self {
            order,
            kind,
            total,
            residuals: Vec::with_capacity(4 * order),
            starts: Vec::with_capacity(4 * order + 1),
            members: Vec::with_capacity(2 * (cells.len() + order)),
            cells,
            values,
            settled: Vec::new(),
            clues: (0..).zip(kept).filter_map(|(index, &clue)| Some((index, clue?))).collect(),
        };
        board.starts.push(0);
        for line in Line::all(kind, order) {
            board.add_sum(total, line.cells(order).map(|cell| cell.index(order)), &contents);
        }
        if kind == Kind::Associative {
            for index in 0..size / 2 {
                board.add_sum(2 * total / order as i64, [index, size - 1 - index], &contents);
            }
            if order % 2 == 1 {
                board.add_sum(total / order as i64, [size / 2], &contents);
            }
        }
        board
    }

    fn add_sum(&mut self, mut residual: i64, indices: impl IntoIterator<Item = usize>, contents: &[i64]) {
        for index in indices {
            match contents[index] {
                clue @ 0.. => residual -= clue,
                gap => self.members.push(!gap as u32),
            }
        }
        self.residuals.push(residual);
        self.starts.push(self.members.len() as u32);
    }

    /// This board with some gaps, in ascending order, filled from the stock.
    pub fn with_filled(&self, filled: &[(usize, i64)]) -> Self {
        let mut used: Vec<i64> = filled.iter().map(|&(_, value)| value).collect();
        used.sort_unstable();
        let mut used = used.iter().peekable();
        let mut next = Self {
            cells: Vec::with_capacity(self.cells.len()),
            values: self.values.iter().copied().filter(|value| used.next_if_eq(&value).is_none()).collect(),
            residuals: self.residuals.clone(),
            starts: Vec::with_capacity(self.starts.len()),
            members: Vec::with_capacity(self.members.len()),
            settled: self.settled.iter().copied().chain(filled.iter().map(|&(gap, v)| (self.cell(gap), v))).collect(),
            clues: Arc::clone(&self.clues),
            ..*self
        };
        // Each gap's new number, or else its place in `filled`.
        let mut fates: Vec<Result<u32, u32>> = Vec::with_capacity(self.cells.len());
        for (gap, &cell) in self.cells.iter().enumerate() {
            let passed = gap - next.cells.len();
            if filled.get(passed).is_some_and(|&(filled_gap, _)| filled_gap == gap) {
                fates.push(Err(passed as u32));
            } else {
                fates.push(Ok(next.cells.len() as u32));
                next.cells.push(cell);
            }
        }
        next.starts.push(0);
        for sum in 0..self.sum_count() {
            for &gap in self.gaps(sum) {
                match fates[gap as usize] {
                    Ok(gap) => next.members.push(gap),
                    Err(place) => next.residuals[sum] -= filled[place as usize].1,
                }
            }
            next.starts.push(next.members.len() as u32);
        }
        next
    }

    /// This board with another total and another stock.
    pub fn restocked(&self, total: i64, values: Vec<i64>) -> Self {
        let mut next = Self { total, values, ..self.clone() };
        for sum in 0..self.sum_count() {
            next.residuals[sum] += self.share(sum, total) - self.share(sum, self.total);
        }
        next
    }

    /// What `sum` comes to, clues included, when a line makes `total`.
    pub fn share(&self, sum: usize, total: i64) -> i64 {
        match self.length(sum) {
            length if length == self.order => total,
            length => total * length as i64 / self.order as i64,
        }
    }

    /// How many cells `sum` has, clues included.
    pub fn length(&self, sum: usize) -> usize {
        match sum.checked_sub(2 * self.order + 2) {
            Some(pair) if self.kind == Kind::Associative => (self.order * self.order - 2 * pair).min(2),
            _ => self.order,
        }
    }

    /// The cells that [`Self::with_filled`] has filled, the earliest first.
    pub fn settled(&self) -> &[(Cell, i64)] {
        &self.settled
    }

    /// Whether some value is in stock more than once.
    /// Every cell of a pandiagonal board that is not a gap, with its value.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, i64)> {
        let given = self.clues.iter().map(|&(index, clue)| (Cell::at(index as usize, self.order), clue));
        given.chain(self.settled.iter().copied())
    }

    pub fn has_repeats(&self) -> bool {
        self.values.windows(2).any(|pair| pair[0] == pair[1])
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

    pub fn is_blank(&self) -> bool {
        self.cells.len() == self.order * self.order
    }

    /// Whether the board is blank and its values are consecutive, so that it is 1..n² in all but name.
    pub fn is_blank_normal(&self) -> bool {
        self.is_blank()
            && self.values.len() == self.cells.len()
            && self.values.windows(2).all(|pair| pair[1] - pair[0] == 1)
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

    pub fn full_sums_are_right(&self) -> bool {
        (0..self.sum_count()).all(|sum| !self.gaps(sum).is_empty() || self.residual(sum) == 0)
    }

    /// Whether these values of the gaps make every sum right.
    pub fn is_met_by(&self, filling: &[i64]) -> bool {
        let made = |sum| self.gaps(sum).iter().map(|&gap| filling[gap as usize]).sum::<i64>();
        (0..self.sum_count()).all(|sum| made(sum) == self.residual(sum))
    }
}

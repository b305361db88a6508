//! A board as it is or transposed, so that either kind of line can be the rows.

use std::ops::Range;

use crate::model::Family;
use crate::solve::board::Board;
use crate::solve::tuning::tuning;

tuning! {
    /// The bits of choice that a line loses for a squared standard deviation from the mean, so that it goes earlier.
    DEVIATION_WEIGHT: f32 = 1.5, off 0.0;
    /// The shorter lines are the rows, since a column has only the swaps within its rows and needs the gaps more.
    CHOOSE_ROWS: bool = true, off false;
}

/// Lines keep the numbers that the board gives them.
pub struct Orientation<'a> {
    pub board: &'a Board,
    is_transposed: bool,
    /// The mean and the variance of the stock.
    mean: f32,
    variance: f32,
}

impl<'a> Orientation<'a> {
    /// Makes the shorter lines the rows.
    pub fn new(board: &'a Board) -> Self {
        let (order, values) = (board.order(), board.values());
        let squared_gaps = |lines: Range<usize>| lines.map(|line| board.gaps(line).len().pow(2)).sum::<usize>();
        let is_transposed = CHOOSE_ROWS.get() && squared_gaps(0..order) > squared_gaps(order..2 * order);
        let mean = (0..order).map(|row| board.residual(row) as f32).sum::<f32>() / board.gap_count() as f32;
        let sample = values.iter().step_by(1 + values.len() / 64).map(|&value| value as f32 - mean);
        let variance = sample.clone().map(|distance| distance * distance).sum::<f32>() / sample.len() as f32;
        Self { board, is_transposed, mean, variance }
    }

    pub fn rows(&self) -> Range<usize> {
        self.lines(self.is_transposed)
    }

    pub fn columns(&self) -> Range<usize> {
        self.lines(!self.is_transposed)
    }

    fn lines(&self, vertical: bool) -> Range<usize> {
        let first = usize::from(vertical) * self.board.order();
        first..first + self.board.order()
    }

    /// The diagonals, if they count and their totals are not settled by pairs.
    pub fn diagonals(&self) -> Range<usize> {
        let (figure, first) = (self.board.figure(), 2 * self.board.order());
        first..first + if figure.has(Family::Diagonals) && !figure.has(Family::OppositePairs) { 2 } else { 0 }
    }

    /// The row and the column of `gap`.
    pub fn row_and_column(&self, gap: u32) -> (usize, usize) {
        let cell = self.board.cell(gap as usize);
        let (across, down) = (cell.row, self.board.order() + cell.col);
        if self.is_transposed { (down, across) } else { (across, down) }
    }

    /// How many bits less likely random values are to close `line` than if it asked for ones near the mean.
    pub fn deviation_cost(&self, line: usize) -> f32 {
        let gaps = self.board.gaps(line).len() as f32;
        let excess = self.board.residual(line) as f32 - gaps * self.mean;
        DEVIATION_WEIGHT.get() * excess * excess / (gaps * self.variance + 1.0)
    }
}

/// On an associative board, the row or column opposite `line`. If one of the two is right, so is the other.
pub fn mirror(board: &Board, line: usize) -> Option<usize> {
    let order = board.order();
    board
        .figure()
        .has(Family::OppositePairs)
        .then(|| if line < order { order - 1 - line } else { 3 * order - 1 - line })
}

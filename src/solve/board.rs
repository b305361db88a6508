//! What is left to do in a grid, in small whole numbers: the form that the searches take.

use std::sync::Arc;

use super::multiset;
use crate::grid::Cell;
use crate::model::{Figure, Lists};

/// No value in a stock is larger, so a few million of them add up within 64 bits.
pub const MAX_VALUE: i64 = 1 << 40;

/// Gaps to fill from a stock of values, so that each of some sums comes out right.
///
/// Gaps are numbered in the order of their cells. There is a sum for each group of the figure, full ones included.
#[derive(Clone, Debug)]
pub struct Board {
    figure: Arc<Figure>,
    total: i64,
    /// Each gap's cell.
    cells: Vec<u32>,
    values: Vec<i64>,
    residuals: Vec<i64>,
    /// The gaps of each sum.
    members: Lists,
    /// Cells that were gaps of the board that this one came from.
    settled: Vec<(usize, i64)>,
    /// Each cell's clue, or the complement of its number as a gap of the first board.
    contents: Arc<Vec<i64>>,
}

impl Board {
    /// `values` are those that the clues leave, ascending. No number is negative, and the figure divides the total.
    pub fn new(figure: &Arc<Figure>, clues: &[Option<i64>], total: i64, values: Vec<i64>) -> Self {
        let mut cells = Vec::with_capacity(clues.len().min(values.len()));
        // One array for both, as walking down the columns of a large grid is bound by memory.
        let mut contents = Vec::with_capacity(clues.len());
        for (index, clue) in clues.iter().enumerate() {
            contents.push(clue.unwrap_or(!(cells.len() as i64)));
            cells.extend(clue.is_none().then_some(index as u32));
        }
        let mut members = Lists::with_capacity(figure.group_count(), 2 * (cells.len() + figure.order()));
        let residual = |group| {
            let mut residual = figure.share(group, total);
            members.push(figure.cells(group).iter().filter_map(|&cell| {
                let content = contents[cell as usize];
                residual -= content.max(0);
                (content < 0).then_some(!content as u32)
            }));
            residual
        };
        let residuals = (0..figure.group_count()).map(residual).collect();
        let (figure, contents) = (Arc::clone(figure), Arc::new(contents));
        Self { figure, total, cells, values, residuals, members, settled: Vec::new(), contents }
    }

    /// This board with something added to what each of its last sums must make.
    pub fn shifted(mut self, shifts: &[i64]) -> Self {
        self.residuals.iter_mut().rev().zip(shifts.iter().rev()).for_each(|(residual, shift)| *residual += shift);
        self
    }

    /// This board with some gaps, in ascending order, filled from the stock.
    pub fn with_filled(&self, filled: &[(usize, i64)]) -> Self {
        let used = filled.iter().map(|&(_, value)| value).collect();
        let mut next = Self {
            cells: Vec::with_capacity(self.cells.len()),
            values: multiset::without(&self.values, used).expect("they are in stock"),
            residuals: self.residuals.clone(),
            members: Lists::with_capacity(self.members.len(), self.members.item_count()),
            settled: self.settled.iter().copied().chain(filled.iter().map(|&(gap, v)| (self.index(gap), v))).collect(),
            contents: Arc::clone(&self.contents),
            figure: Arc::clone(&self.figure),
            total: self.total,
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
        for (gaps, residual) in self.members.iter().zip(&mut next.residuals) {
            let mut settle = |place: u32| *residual -= filled[place as usize].1;
            next.members.push(gaps.iter().filter_map(|&gap| fates[gap as usize].map_err(&mut settle).ok()));
        }
        next
    }

    /// This board with another total and another stock.
    pub fn restocked(&self, total: i64, values: Vec<i64>) -> Self {
        let mut next = Self { total, values, ..self.clone() };
        for sum in 0..self.sum_count() {
            next.residuals[sum] += self.figure.share(sum, total) - self.figure.share(sum, self.total);
        }
        next
    }

    /// The cells that [`Self::with_filled`] has filled, the earliest first.
    pub fn settled(&self) -> &[(usize, i64)] {
        &self.settled
    }

    /// The values of the gaps, from a filling of a board with the same cells and more clues.
    pub fn filling_from(&self, other: &Self, filling: &[i64]) -> Vec<i64> {
        let mut cells = vec![0; self.figure.cell_count()];
        other.clues().for_each(|(cell, value)| cells[cell] = value);
        other.cells.iter().zip(filling).for_each(|(&cell, &value)| cells[cell as usize] = value);
        self.cells.iter().map(|&cell| cells[cell as usize]).collect()
    }

    /// Every cell that is not a gap, with its value.
    pub fn clues(&self) -> impl Iterator<Item = (usize, i64)> {
        let given = self.contents.iter().copied().enumerate().filter(|&(_, content)| content >= 0);
        given.chain(self.settled.iter().copied())
    }

    /// The clues and the stock, ascending.
    pub fn all_values(&self) -> Vec<i64> {
        let mut values = Vec::from_iter(self.clues().map(|(_, clue)| clue).chain(self.values.iter().copied()));
        values.sort();
        values
    }

    /// Whether some value is in stock more than once.
    pub fn has_repeats(&self) -> bool {
        self.values.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// How many different values are in stock.
    pub fn variety(&self) -> usize {
        self.values.chunk_by(i64::eq).count()
    }

    pub fn figure(&self) -> &Arc<Figure> {
        &self.figure
    }

    pub fn order(&self) -> usize {
        self.figure.order()
    }

    /// What a whole line adds up to, clues included.
    pub fn total(&self) -> i64 {
        self.total
    }

    pub fn gap_count(&self) -> usize {
        self.cells.len()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.len() == self.figure.cell_count()
    }

    /// Whether the board is blank and its values are consecutive, so that it is 1..n² in all but name.
    pub fn is_blank_normal(&self) -> bool {
        self.is_blank()
            && self.values.len() == self.cells.len()
            && self.values.windows(2).all(|pair| pair[1] - pair[0] == 1)
    }

    /// The index of a gap's cell in the figure.
    pub fn index(&self, gap: usize) -> usize {
        self.cells[gap] as usize
    }

    pub fn cell(&self, gap: usize) -> Cell {
        self.figure.cell(self.index(gap))
    }

    /// The stock, ascending. It may repeat. It may have more values than there are gaps.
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

    /// What all the gaps must add up to under some total, if a cover settles that at a whole number.
    pub fn grand_residual(&self, total: i64) -> Option<i64> {
        let (cover, raised) = (self.figure.cover()?, i128::from(total - self.total));
        let counted: i128 = self.residuals[..cover.lines].iter().map(|&lack| i128::from(lack) + raised).sum();
        (counted % cover.times as i128 == 0).then(|| (counted / cover.times as i128).try_into().ok())?
    }

    pub fn gaps(&self, sum: usize) -> &[u32] {
        &self.members[sum]
    }

    /// The sums that each gap is in.
    pub fn sums_of_gaps(&self) -> Lists {
        self.members.transposed(self.gap_count())
    }

    /// For each gap, how many of the first `sums` hold it.
    pub fn degrees(&self, sums: usize) -> Vec<u32> {
        let mut degrees = vec![0; self.gap_count()];
        (0..sums).flat_map(|sum| self.gaps(sum)).for_each(|&gap| degrees[gap as usize] += 1);
        degrees
    }

    /// The sums of two cells, both of them gaps, that make twice the mean of a line.
    pub fn pairs(&self) -> impl Iterator<Item = usize> {
        (0..self.sum_count()).filter(|&sum| {
            let is_open_pair = self.gaps(sum).len() == 2 && self.figure.cells(sum).len() == 2;
            is_open_pair && self.residual(sum) == 2 * self.total / self.order() as i64
        })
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

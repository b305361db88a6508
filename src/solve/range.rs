//! Ranges with more values than the grid has cells, where the total may be open too.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::board::Board;
use super::complete::cells;
use super::complete::lattice::{Lattice, MOST_COUNTED, Supply};
use crate::budget::{Budget, Exhausted};
use crate::solve::tuning::tuning;

tuning! {
    /// With up to this many values for each cell, masks of them beat linear algebra.
    NARROW: i64 = 4, off 0;
}

/// Gaps to fill with different numbers from `0..=top`.
pub struct Range {
    /// It has no stock, and a total of 0 if that is open.
    board: Board,
    /// The clues, ascending.
    pub taken: Vec<i64>,
    pub top: i64,
    total: Option<i64>,
    lattice: OnceLock<Option<Arc<Lattice>>>,
}

impl Range {
    pub fn new(board: Board, taken: Vec<i64>, top: i64, total: Option<i64>) -> Self {
        Self { board, taken, top, total, lattice: OnceLock::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The unused values with these ascending ranks, counted from 0.
    pub fn by_rank(&self, ranks: impl Iterator<Item = i64>) -> impl Iterator<Item = i64> {
        let mut skipped = 0;
        ranks.map(move |rank| {
            while self.taken.get(skipped).is_some_and(|&clue| clue <= rank + skipped as i64) {
                skipped += 1;
            }
            rank + skipped as i64
        })
    }

    fn unused_count(&self) -> i64 {
        self.top + 1 - self.taken.len() as i64
    }

    /// All the unused values of a range that has few.
    fn unused(&self) -> Vec<i64> {
        self.by_rank(0..self.unused_count()).collect()
    }

    /// As many of the smallest and of the largest unused values as a sum has gaps, ascending.
    pub fn extremes(&self) -> Vec<i64> {
        let most_gaps = (0..self.board.sum_count()).map(|sum| self.board.gaps(sum).len()).max().unwrap_or(0);
        let (count, each) = (self.unused_count(), most_gaps as i64);
        self.by_rank((0..each).chain((count - each).max(each)..count)).collect()
    }

    /// Whether the values are so few that masks of them beat linear algebra.
    pub fn is_narrow(&self) -> bool {
        self.top < NARROW.get() * self.board.order().pow(2) as i64 && self.unused_count() <= cells::CAPACITY as i64
    }

    /// The totals that the rows can share, going by the smallest and the largest values.
    pub fn totals(&self) -> RangeInclusive<i64> {
        let (order, gaps) = (self.board.order() as u128, self.board.gap_count() as i64);
        let grand_total = |first_rank: i64| {
            let values = self.by_rank(first_rank..first_rank + gaps).chain(self.taken.iter().copied());
            values.map(|value| value as u128).sum::<u128>()
        };
        let least = grand_total(0).div_ceil(order) as i64;
        let most = (grand_total(self.unused_count() - gaps) / order) as i64;
        self.total.map_or(least..=most, |total| total.max(least)..=total.min(most))
    }

    /// For a narrow range, a board with all the unused values for each possible total.
    pub fn boards(&self) -> impl Iterator<Item = Board> + use<> {
        let (board, values) = (self.board.clone(), self.unused());
        let figure = Arc::clone(board.figure());
        let totals = self.totals().filter(move |&total| figure.divides(total));
        totals.map(move |total| board.restocked(total, values.clone()))
    }

    pub fn lattice(&self, budget: &mut Budget) -> Result<Option<Arc<Lattice>>, Exhausted> {
        if let Some(known) = self.lattice.get() {
            return Ok(known.clone());
        }
        let lattice = Lattice::new(&self.board, self.top, self.total.is_none(), budget)?;
        Ok(self.lattice.get_or_init(|| lattice).clone())
    }

    pub fn supply(&self) -> Supply {
        if self.top < MOST_COUNTED {
            Supply::of(&self.unused())
        } else {
            Supply::AllBut(self.taken.iter().copied().collect())
        }
    }

    /// Where the values probably lie: their average, and the distance from the least to the greatest.
    pub fn likely_values(&self) -> (i64, i64) {
        let (order, clue_count) = (self.board.order() as i64, self.taken.len() as i128);
        let clue_sum: i128 = self.taken.iter().map(|&clue| i128::from(clue)).sum();
        let centre = self.total.map_or(clue_sum.checked_div(clue_count).unwrap_or(0) as i64, |total| total / order);
        let reach = self.taken.iter().map(|clue| (clue - centre).abs()).max().unwrap_or(0);
        (centre, (2 * reach).max(order * order).min(self.top))
    }
}

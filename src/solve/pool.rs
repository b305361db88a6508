//! Stocks with more values than the grid has gaps, or whose total is open, or both.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::board::Board;
use super::certificate::rules_out;
use super::complete::cells;
use super::complete::lattice::{Lattice, MOST_COUNTED, Supply};
use super::multiset::{may_make, reachable};
use super::reason::TotalBasis;
use super::tuning::tuning;
use crate::budget::{Budget, Exhausted, Reservation};

tuning! {
    /// With up to this many values of a range for each cell, masks of them beat linear algebra.
    NARROW: i64 = 4, off 0;
    /// A total rules out the values that the other gaps cannot make up for, which may let line sets take the rest.
    TRIM: bool = true, off false;
}

/// Gaps to fill from some of the numbers in `0..=top`.
pub struct Pool {
    /// It has no stock, and a total of 0 if that is open.
    board: Board,
    /// The clues, ascending.
    pub taken: Vec<i64>,
    pub top: i64,
    pub unused: Unused,
    total: Option<i64>,
    /// The full group that settles the total, unless the rules do.
    pub basis: Option<TotalBasis>,
    totals_by_values: OnceLock<RangeInclusive<i64>>,
    lattice: OnceLock<Option<Arc<Lattice>>>,
}

/// The numbers that the gaps may have.
pub enum Unused {
    /// Each that is not a clue, once.
    AllButClues,
    /// Each, any number of times.
    Endless,
    /// These, ascending, with an entry for each copy. There is at least one for each gap.
    Listed { values: Vec<i64>, _memory: Reservation },
}

impl Unused {
    /// So many copies of each of the ascending `values`.
    pub fn listed(values: Vec<i64>, copies: usize, budget: &mut Budget) -> Result<Self, Exhausted> {
        let (count, mut memory) = (values.len() * copies, Reservation::default());
        budget.spend(count as u64)?;
        // Each search that is under way has a board with its own list.
        memory.add(8 * count * size_of::<i64>(), budget)?;
        let values = values.into_iter().flat_map(|value| std::iter::repeat_n(value, copies)).collect();
        Ok(Self::Listed { values, _memory: memory })
    }
}

impl Pool {
    pub fn new(
        board: Board,
        taken: Vec<i64>,
        top: i64,
        unused: Unused,
        total: Option<i64>,
        basis: Option<TotalBasis>,
    ) -> Self {
        Self { board, taken, top, unused, total, basis, totals_by_values: OnceLock::new(), lattice: OnceLock::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// `None` if it is open.
    pub fn total(&self) -> Option<i64> {
        self.total
    }

    /// The numbers that are not clues with these ascending ranks, counted from 0.
    pub fn by_rank(&self, ranks: impl Iterator<Item = i64>) -> impl Iterator<Item = i64> {
        let mut skipped = 0;
        ranks.map(move |rank| {
            while self.taken.get(skipped).is_some_and(|&clue| clue <= rank + skipped as i64) {
                skipped += 1;
            }
            rank + skipped as i64
        })
    }

    /// How many numbers up to `top` are not clues, where those all differ.
    fn rank_count(&self) -> i64 {
        self.top + 1 - self.taken.len() as i64
    }

    /// The `count` smallest unused values and the `count` largest, each ascending.
    pub fn extremes(&self, count: usize) -> [Vec<i64>; 2] {
        match &self.unused {
            Unused::AllButClues => {
                let (all, count) = (self.rank_count(), count as i64);
                [self.by_rank(0..count).collect(), self.by_rank(all - count..all).collect()]
            }
            Unused::Endless => [vec![0; count], vec![self.top; count]],
            Unused::Listed { values, .. } => [values[..count].to_vec(), values[values.len() - count..].to_vec()],
        }
    }

    /// All the unused values, if they are so few that masks of them beat linear algebra.
    pub fn few_values(&self) -> Option<Vec<i64>> {
        match &self.unused {
            Unused::AllButClues if self.is_narrow() => Some(self.by_rank(0..self.rank_count()).collect()),
            Unused::Listed { values, .. } => Some(values.clone()),
            Unused::AllButClues | Unused::Endless => None,
        }
    }

    /// Whether each total is best searched on a board of its own.
    pub fn is_narrow(&self) -> bool {
        match self.unused {
            Unused::AllButClues => {
                is_narrow(self.top, self.board.figure().cell_count()) && self.rank_count() <= cells::CAPACITY as i64
            }
            Unused::Endless => false,
            Unused::Listed { .. } => true,
        }
    }

    /// The totals that the lines can share, with the smallest or the largest values in the gaps that most of them hold.
    pub fn totals_by_values(&self) -> RangeInclusive<i64> {
        let find = || {
            let (board, lines) = (&self.board, self.board.figure().bounding_lines());
            let known: i128 = (0..lines).map(|line| i128::from(board.total() - board.residual(line))).sum();
            let ([mut smallest, largest], mut degrees) = (self.extremes(board.gap_count()), board.degrees(lines));
            degrees.sort_unstable();
            smallest.reverse();
            let weighed = |(value, &degree): (i64, &u32)| i128::from(value) * i128::from(degree);
            let [least, most] =
                [smallest, largest].map(|values| values.into_iter().zip(&degrees).map(weighed).sum::<i128>());
            let (least, most) = (-(-known - least).div_euclid(lines as i128), (known + most).div_euclid(lines as i128));
            (least as i64).max(0)..=(most as i64).min(board.order() as i64 * self.top)
        };
        self.totals_by_values.get_or_init(find).clone()
    }

    /// Those that the rules allow too, and the lattice if it is made.
    pub fn totals(&self) -> RangeInclusive<i64> {
        let [least, most] = <[i64; 2]>::from(self.totals_by_values().into_inner()).map(i128::from);
        let known = self.lattice.get().and_then(|lattice| lattice.as_ref()?.total_bounds());
        let (low, high) = known.unwrap_or((least, most));
        let (least, most) = (least.max(low.min(most + 1)) as i64, most.min(high.max(least - 1)) as i64);
        self.total.map_or(least..=most, |total| total.max(least)..=total.min(most))
    }

    /// Every total that may have a solution, and few others, ascending.
    pub fn possible_totals(&self, budget: &mut Budget) -> Result<Box<dyn Iterator<Item = i64> + Send>, Exhausted> {
        let (totals, figure) = (self.totals(), Arc::clone(self.board.figure()));
        let allows = move |&total: &i64| figure.divides(total);
        let mut sums = None;
        if let Unused::Listed { values, .. } = &self.unused {
            let lines = 0..self.board.figure().line_count();
            let line = lines.min_by_key(|&line| self.board.gaps(line).len()).expect("a figure has lines");
            let (terms, variety) = (self.board.gaps(line).len(), values.chunk_by(i64::eq).count());
            // Listing the line's sums pays where there are more totals than ways to fill it.
            let ways = (0..terms).fold(1.0, |ways, term| ways * (variety + term) as f64 / (term + 1) as f64);
            if ways < (totals.end() - totals.start()) as f64 {
                let add = |sum: i64, value: i64| Some(sum + value).filter(|sum| sum <= totals.end());
                sums = reachable(self.board.total() - self.board.residual(line), values, terms, add, budget)?;
            }
        }
        Ok(match sums {
            Some(sums) => Box::new(sums.into_iter().filter(move |sum| totals.contains(sum)).filter(allows)),
            None => Box::new(totals.filter(allows)),
        })
    }

    /// For a narrow pool, the board for the next of `totals` that leaves enough values and is not refuted.
    pub fn next_board(
        &self,
        totals: &mut impl Iterator<Item = i64>,
        budget: &mut Budget,
    ) -> Result<Option<Board>, Exhausted> {
        let size = if let Unused::Listed { values, .. } = &self.unused { values.len() as u64 } else { self.top as u64 };
        for total in totals {
            budget.spend(10 + size / 4)?;
            if let Some(board) = self.board_for(total)
                && !rules_out(&board, budget)?
            {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// A board with the unused values that a solution with this total might use.
    pub fn board_for(&self, total: i64) -> Option<Board> {
        let (mut values, gaps) = (self.few_values()?, self.board.gap_count());
        if let Some((others, wanted)) = gaps.checked_sub(1).zip(self.board.grand_residual(total)).filter(|_| TRIM.get())
        {
            let greatest = if self.board.figure().is_square() { total } else { self.top };
            let [least, most] = self.extremes(others).map(|values| values.iter().sum::<i64>());
            values.retain(|&value| (wanted - most..=greatest.min(wanted - least)).contains(&value));
            may_make(&values, gaps, wanted).then_some(())?;
        }
        Some(self.board.restocked(total, values))
    }

    pub fn lattice(&self, budget: &mut Budget) -> Result<Option<Arc<Lattice>>, Exhausted> {
        if let Some(known) = self.lattice.get() {
            return Ok(known.clone());
        }
        let lattice = Lattice::new(&self.board, self.top, self.total.is_none(), budget)?;
        Ok(self.lattice.get_or_init(|| lattice).clone())
    }

    /// The values as a walk of the lattice takes them. A list of large ones is too sparse for it.
    pub fn supply(&self) -> Option<Supply> {
        let is_small = self.top < MOST_COUNTED;
        match &self.unused {
            Unused::AllButClues if is_small => Some(Supply::of(&Vec::from_iter(self.by_rank(0..self.rank_count())))),
            Unused::AllButClues => Some(Supply::AllBut(self.taken.iter().copied().collect())),
            Unused::Endless => Some(Supply::Endless),
            Unused::Listed { values, .. } => is_small.then(|| Supply::of(values)),
        }
    }

    /// Where the values probably lie: their average, and the distance from the least to the greatest.
    pub fn likely_values(&self) -> (i64, i64) {
        let order = self.board.order() as i64;
        let mean = |values: &[i64]| {
            values.iter().map(|&value| i128::from(value)).sum::<i128>().checked_div(values.len() as i128)
        };
        let listed = if let Unused::Listed { values, .. } = &self.unused { &values[..] } else { &[] };
        // Close values make a total in the most ways.
        let runs = listed.windows((2 * self.board.gap_count()).clamp(1, listed.len().max(1)));
        let closest =
            || runs.min_by_key(|run| run[run.len() - 1] - run[0]).filter(|run| run.is_sorted_by(|a, b| a < b));
        let guess = || mean(&self.taken).or_else(|| mean(closest().unwrap_or(listed))).unwrap_or(0) as i64;
        let centre = self.total.map_or_else(guess, |total| total / order);
        let reach = self.taken.iter().map(|clue| (clue - centre).abs()).max().unwrap_or(0);
        (centre, (2 * reach).max(self.board.figure().cell_count() as i64).min(self.top))
    }
}

/// Whether a range has so few values that masks of them beat linear algebra.
pub fn is_narrow(top: i64, cell_count: usize) -> bool {
    top < NARROW.get() * cell_count as i64
}

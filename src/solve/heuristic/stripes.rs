//! Pandiagonal squares whose two base-n digits each run in stripes, fitted to the clues.
//!
//! Stripe s holds the cells where a × row + b × column is s, modulo the order. A line crosses every stripe once, or
//! else every d-th stripe d times. So any digits on the stripes will do, if every d-th of them make the same sum.
//! A value's digits are those of its rank, so the values need only be n runs that are shifts of one another.

use std::convert::Infallible;
use std::sync::Arc;

use num_integer::Integer;

use crate::budget::{Budget, Exhausted};
use crate::grid::Cell;
use crate::model::Family::{self, BrokenDiagonals, Columns, Diagonals, Rows};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::engine::{Engine, Search, Turn, Visitor};
use crate::solve::tuning::tuning;

tuning! {
    /// How many tries in a row may fail, for each row of the grid, before the search leaves the work to others.
    FAILURES_PER_ROW: usize = 300, off 1 << 20;
    /// Swaps tried for each stripe to make the sums equal, which orders divisible by 2 or 3 need.
    BALANCING_SWAPS: usize = 60, off 0;
}

/// The groups that stripes make right.
pub const FAMILIES: [Family; 4] = [Rows, Columns, Diagonals, BrokenDiagonals];

pub struct StripeSearch {
    board: Arc<Board>,
    /// Each with the rank of its value.
    clues: Vec<(Cell, usize)>,
    /// What each high digit adds to a value, and each low one.
    worths: [Vec<i64>; 2],
    rng: Rng,
    /// Stripes that fit the clues' high digits, and their low digits.
    fitted: [Option<Stripes>; 2],
    failures: usize,
    nodes: u64,
}

struct Stripes {
    slope: Slope,
    digits: Vec<usize>,
}

/// How many stripes further on the next row and the next column are.
#[derive(Clone, Copy)]
struct Slope {
    down: usize,
    across: usize,
    order: usize,
}

impl StripeSearch {
    /// Takes a pandiagonal board whose clues and stock are such runs.
    pub fn new(board: &Arc<Board>, seed: u64) -> Option<Self> {
        let order = board.order();
        (board.figure().families() == FAMILIES && board.values().len() == board.gap_count()).then_some(())?;
        let all = board.all_values();
        let worths = [
            Vec::from_iter(all.iter().step_by(order).copied()),
            all[..order].iter().map(|value| value - all[0]).collect(),
        ];
        let sums = worths[0].iter().flat_map(|high| worths[1].iter().map(move |low| high + low));
        (sums.eq(all.iter().copied()) && all.is_sorted_by(|low, high| low < high)).then_some(())?;
        let rank = |clue| all.partition_point(|&value| value < clue);
        let clues = board.clues().map(|(index, clue)| (Cell::at(index, order), rank(clue))).collect();
        Some(Self {
            board: Arc::clone(board),
            clues,
            worths,
            rng: Rng::new(seed),
            fitted: [None, None],
            failures: 0,
            nodes: 0,
        })
    }

    /// Tries a random slope for the high digit (`place` 0) or the low one.
    fn fit(&mut self, place: usize, budget: &mut Budget) -> Result<Option<Stripes>, Exhausted> {
        let order = self.board.order();
        budget.spend(20 + order as u64 / 4)?;
        let slope = Slope { down: self.rng.below(order), across: self.rng.below(order), order };
        let Some(period) = slope.period() else { return Ok(None) };
        let (mut given, mut is_used) = (vec![None; order], vec![false; order]);
        for &(cell, rank) in &self.clues {
            budget.spend(2)?;
            let digit = <[usize; 2]>::from(rank.div_rem(&order))[place];
            let was_used = std::mem::replace(&mut is_used[digit], true);
            if given[slope.stripe(cell)].replace(digit) != was_used.then_some(digit) {
                return Ok(None);
            }
        }
        let mut free: Vec<_> = (0..order).filter(|&stripe| given[stripe].is_none()).collect();
        self.rng.shuffle(&mut free);
        let mut digits: Vec<_> = given.into_iter().map(Option::unwrap_or_default).collect();
        free.iter()
            .zip((0..order).filter(|&digit| !is_used[digit]))
            .for_each(|(&stripe, digit)| digits[stripe] = digit);
        let is_balanced = balance(&mut digits, &self.worths[place], &free, period, &mut self.rng, budget)?;
        Ok(is_balanced.then_some(Stripes { slope, digits }))
    }

    /// The values of the gaps, if each high stripe meets each low one in just one cell.
    fn filling(&self) -> Option<Vec<i64>> {
        let [Some(high), Some(low)] = &self.fitted else { return None };
        let order = self.board.order();
        let determinant = (high.slope.down * low.slope.across).abs_diff(high.slope.across * low.slope.down);
        let worth =
            |place: usize, stripes: &Stripes, cell| self.worths[place][stripes.digits[stripes.slope.stripe(cell)]];
        let number = |cell| worth(0, high, cell) + worth(1, low, cell);
        let gaps = 0..self.board.gap_count();
        (determinant.gcd(&order) == 1).then(|| gaps.map(|gap| number(self.board.cell(gap))).collect())
    }
}

impl Search for StripeSearch {
    type Proof = Infallible;

    fn run(&mut self, _work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Infallible>, Exhausted> {
        let place = self.nodes as usize % 2;
        self.nodes += 1;
        if let Some(stripes) = self.fit(place, budget)? {
            self.fitted[place] = Some(stripes);
            if let Some(filling) = self.filling() {
                self.failures = 0;
                return super::deliver(&self.board, &filling, budget, visit);
            }
        }
        self.failures += 1;
        Ok(if self.failures < FAILURES_PER_ROW.get() * self.board.order() { Turn::Paused } else { Turn::Retired })
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn engine(&self) -> Engine {
        Engine::Stripes
    }
}

impl Slope {
    fn stripe(self, cell: Cell) -> usize {
        (self.down * cell.row + self.across * cell.col) % self.order
    }

    /// The least d such that every line is right if every d-th digit makes the same sum, where that can be.
    fn period(self) -> Option<usize> {
        let Self { down, across, order } = self;
        let strides = [down, across, down + across, down.abs_diff(across)];
        let period = strides.iter().fold(1, |period: usize, stride| period.lcm(&stride.gcd(&order)));
        (period < order).then_some(period)
    }
}

/// Swaps the digits of `free` stripes until every `period`-th digit, from any start, makes the same sum, or gives up.
fn balance(
    digits: &mut [usize],
    worths: &[i64],
    free: &[usize],
    period: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let (share, remainder) = i128::from(worths.iter().sum::<i64>()).div_rem(&(period as i128));
    if remainder != 0 {
        return Ok(false);
    }
    let (mut excess, worth) = (vec![-share; period], |digit: usize| i128::from(worths[digit]));
    digits.iter().enumerate().for_each(|(stripe, &digit)| excess[stripe % period] += worth(digit));
    let mut error: i128 = excess.iter().map(|excess| excess * excess).sum();
    for _ in 0..BALANCING_SWAPS.get() * free.len() {
        if error == 0 {
            break;
        }
        budget.spend(2)?;
        let [stripe, other] = [(); 2].map(|()| free[rng.below(free.len())]);
        let (up, down, rise) = (stripe % period, other % period, worth(digits[other]) - worth(digits[stripe]));
        let change = if up == down { 0 } else { 2 * rise * (rise + excess[up] - excess[down]) };
        if change <= 0 {
            digits.swap(stripe, other);
            excess[up] += rise;
            excess[down] -= rise;
            error += change;
        }
    }
    Ok(error == 0)
}

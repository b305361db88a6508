//! Filling the first lines of a large board, so that its last gaps, the *core*, are left with values near the middle.
//!
//! A beam sees too little ahead to use up the extreme values without stranding a line. So annealing makes a plan for
//! all the gaps, in which every sum is nearly right and the early gaps have the extremes. The first line is then made
//! exactly right with values near its planned ones, the plan is mended, and so on.

mod closing;

use self::closing::Closing;
use super::centred::CentredBoard;
use super::line_order::fill_line;
use crate::budget::{Budget, Exhausted};
use crate::model::Family::{Columns, Diagonals, Rows};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::heuristic::ranking::{Draw, Holder, MAX_SPAN, Ranking};
use crate::solve::heuristic::span;
use crate::solve::tuning::tuning;

tuning! {
    /// The gaps left to the beam. With fewer, a line has too few values to choose from to be closed without one.
    CORE_GAPS: usize = 96, off super::values::CAPACITY;
    /// How hard the plan pulls the late gaps towards the middle.
    PULL: f64 = 500.0, off 0.0;
    /// The error that the plan allows a sum, in spacings of the values.
    TOLERANCE: f64 = 1.5, off 30.0;
    /// The plan aims this many hundredths beyond each residual, so that no line is left needing the very last extremes.
    MARGIN: i64 = 20, off 0;
    /// The moves that mend the plan after each line.
    MENDING_MOVES: usize = 3000, off 0;
}

/// The most gaps, and the most in one line. A board with more is left to swaps.
const CAPACITY: usize = 8192;
const LONGEST_LINE: usize = 60;

/// What each sweep leaves of the first plan's errors.
const COOLING: f64 = 0.985;

/// Takes a magic or semi-magic board with more gaps than a core.
pub fn suits(board: &Board) -> bool {
    (CORE_GAPS.get() + 1..=CAPACITY).contains(&board.gap_count())
        && board.figure().is_within(&[Rows, Columns, Diagonals])
        && span(board) <= MAX_SPAN
        && (0..board.sum_count()).all(|sum| board.gaps(sum).len() <= LONGEST_LINE)
}

/// The board once the first of its `lines` are filled. It has more gaps than a core if a line could not be closed.
pub fn core_of(
    board: &Board,
    centred: &CentredBoard,
    lines: &[usize],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Board, Exhausted> {
    let mut plan = Plan::new(board, centred, lines, rng);
    let mut error = board.gap_count() as f64 / 4.0;
    while error > TOLERANCE.get() {
        plan.sweep(error, rng, budget)?;
        error *= COOLING;
    }
    for &line in lines {
        let count = plan.ranking.values().len();
        if count <= CORE_GAPS.get() {
            break;
        }
        for _ in 0..=MENDING_MOVES.get() / count {
            plan.sweep(TOLERANCE.get(), rng, budget)?;
        }
        budget.spend((2 * count + board.sum_count()) as u64)?;
        let Some(ranks) = plan.closing.close(line, &plan.ranking, budget)? else { break };
        let values = plan.ranking.values().iter().enumerate().filter(|(rank, _)| !ranks.contains(rank));
        let holders = plan.ranking.holders().iter().filter(|holder| plan.closing.is_open(holder.gap as usize));
        plan.ranking = aimed(values.map(|(_, &value)| value).collect(), holders.copied().collect(), &plan.closing);
    }
    Ok(board.with_filled(&plan.closing.filled()))
}

struct Plan<'a> {
    /// The gaps that are still empty, with their values measured from the middle.
    ranking: Ranking,
    closing: Closing<'a>,
    /// What the square of each gap's value costs.
    pulls: Vec<f64>,
    spacing: f64,
}

impl<'a> Plan<'a> {
    fn new(board: &'a Board, centred: &'a CentredBoard, lines: &[usize], rng: &mut Rng) -> Self {
        let (count, spacing) = (board.gap_count(), f64::from(centred.centre.spacing));
        let (mut pulls, mut is_filled, mut remaining) = (vec![0.0; count], vec![false; count], count as f64 + 6.0);
        for &line in lines {
            for gap in fill_line(board, line, &mut is_filled) {
                pulls[gap] = PULL.get() / (spacing * spacing * remaining * remaining * remaining.sqrt());
                remaining -= 1.0;
            }
        }
        let mut holders = Vec::from_iter((0..count).map(Holder::of));
        for (holder, sums) in holders.iter_mut().zip(centred.sums_of.iter()) {
            sums.iter().for_each(|&sum| holder.join(sum as usize, 1).expect("a cell is in four lines at most"));
        }
        rng.shuffle(&mut holders);
        let closing = Closing::new(board, centred);
        let values = board.values().iter().map(|value| value - centred.centre.middle).collect();
        Self { ranking: aimed(values, holders, &closing), closing, pulls, spacing }
    }

    /// Tries an exchange at each rank, at the temperature at which a sum is out by about `error` spacings.
    fn sweep(&mut self, error: f64, rng: &mut Rng, budget: &mut Budget) -> Result<(), Exhausted> {
        let count = self.ranking.values().len();
        budget.spend(2 * count as u64)?;
        let temperature = 2.0 * (error * self.spacing) * (error * self.spacing);
        for rank in 1..count {
            let draw = Draw::new(rng, 2 + 2 * error as usize);
            let Some(lower) = rank.checked_sub(draw.distance) else { continue };
            let pull = |rank: usize| self.pulls[self.ranking.holders()[rank].gap as usize];
            let (low, high) = (self.ranking.values()[lower], self.ranking.values()[rank]);
            let cost = (pull(lower) - pull(rank)) * (high * high - low * low) as f64;
            self.ranking.try_exchange(lower, rank, ((draw.tolerance - cost) * temperature) as i64);
        }
        Ok(())
    }
}

/// A ranking whose targets are the residuals, with the margin.
fn aimed(values: Vec<i64>, holders: Vec<Holder>, closing: &Closing) -> Ranking {
    let mean = values.iter().sum::<i64>() / values.len().max(1) as i64;
    let target = |(residual, gaps): (i64, i64)| residual + (residual - mean * gaps) * MARGIN.get() / 100;
    Ranking::new(values, holders, closing.open_sums().map(target))
}

//! The order in which lines are filled.

use super::centred::CentredBoard;
use crate::budget::{Budget, Exhausted};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::tuning::tuning;

tuning! {
    /// A line that closes with about this many gaps left, or fewer, has few values to choose from.
    LATE_GAPS: f32 = 17.0, off 1e9;
    /// The cost, counted in such lines, of a line that needs the most extreme values that will be left for it.
    EXTREME_LINE_COST: f32 = 0.15, off 0.0;
}

/// Orders the lines fewest gaps first, then hill-climbs for `changes` moves, so that few lines close late.
pub fn choose(
    board: &Board,
    centred: &CentredBoard,
    changes: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<usize>, Exhausted> {
    let mut lines = fewest_gaps_first(board, centred, rng);
    budget.spend((lines.len().pow(2) / 8 + board.gap_count()) as u64)?;
    let mut cost = cost_of(board, centred, &lines);
    for _ in 0..changes {
        budget.spend(10 + board.gap_count() as u64 / 2)?;
        let (from, to) = (rng.below(lines.len()), rng.below(lines.len()));
        shift(&mut lines, from, to);
        let new_cost = cost_of(board, centred, &lines);
        if new_cost <= cost {
            cost = new_cost;
        } else {
            shift(&mut lines, to, from);
        }
    }
    Ok(lines)
}

fn shift(lines: &mut Vec<usize>, from: usize, to: usize) {
    let line = lines.remove(from);
    lines.insert(to, line);
}

/// Takes the line with the fewest gaps that no earlier line fills, again and again.
fn fewest_gaps_first(board: &Board, centred: &CentredBoard, rng: &mut Rng) -> Vec<usize> {
    let mut lines = centred.lines.clone();
    rng.shuffle(&mut lines);
    let mut left: Vec<_> = (0..board.sum_count()).map(|sum| board.gaps(sum).len()).collect();
    let mut is_filled = vec![false; board.gap_count()];
    for next in 0..lines.len() {
        let shortest = (next..lines.len()).min_by_key(|&place| left[lines[place]]).unwrap_or(next);
        lines.swap(next, shortest);
        for gap in fill_line(board, lines[next], &mut is_filled) {
            centred.sums_of[gap].iter().for_each(|&sum| left[sum] -= 1);
        }
    }
    lines
}

fn cost_of(board: &Board, centred: &CentredBoard, lines: &[usize]) -> f32 {
    // The beam uses up extreme values first, so how far a gap can move its sums shrinks with the gaps left.
    let mut reach = vec![0.0; board.sum_count()];
    let mut is_filled = vec![false; board.gap_count()];
    let (mut remaining, mut cost) = (board.gap_count() as f32, 0.0);
    for &line in lines {
        for gap in fill_line(board, line, &mut is_filled) {
            centred.sums_of[gap].iter().for_each(|&sum| reach[sum] += remaining + 4.0);
            remaining -= 1.0;
        }
        let (earliness, extremeness) =
            (remaining / LATE_GAPS.get(), 2.0 * centred.residuals[line] / (centred.stock.spacing() * reach[line]));
        cost += 1.0 / (1.0 + earliness * earliness)
            + EXTREME_LINE_COST.get() * (extremeness * extremeness) * (extremeness * extremeness);
    }
    cost
}

/// Marks the gaps of `line` as filled, and gives those that were not.
fn fill_line(board: &Board, line: usize, is_filled: &mut [bool]) -> impl Iterator<Item = usize> {
    board.gaps(line).iter().map(|&gap| gap as usize).filter(|&gap| !std::mem::replace(&mut is_filled[gap], true))
}

//! The order in which lines are filled.

use super::centred::CentredBoard;
use super::scoring::square;
use crate::budget::{Budget, Exhausted};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::tuning::tuning;

tuning! {
    /// A line that closes with about this many gaps left, or fewer, has few values to choose from.
    LATE_GAPS: f32 = 17.0, off 1e9;
    /// The cost, counted in such lines, of a line that needs the most extreme values that will be left for it.
    EXTREME_LINE_COST: f32 = 0.05, off 0.0;
    /// The best last lines lie far apart in a large board, so an order is the best of up to this many.
    MOST_STARTS: usize = 16, off 1;
}

/// After so many moves for each line, a fresh start does more good.
const MOVES_PER_LINE: usize = 6;

/// Orders the lines fewest gaps first. Then each move puts a random line in its best place, so that few close late.
///
/// With enough `moves`, it does that several times, and keeps the best.
pub fn choose(
    board: &Board,
    centred: &CentredBoard,
    moves: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<usize>, Exhausted> {
    let (count, mut best) = (centred.lines.len(), (f32::INFINITY, Vec::new()));
    for _ in 0..(moves / (MOVES_PER_LINE * count)).clamp(1, MOST_STARTS.get()) {
        budget.spend((count.pow(2) / 8 + 2 * board.gap_count()) as u64)?;
        let mut lines = fewest_gaps_first(board, centred, rng);
        for _ in 0..moves.min(MOVES_PER_LINE * count) {
            budget.spend((10 + count + board.gap_count() / 2) as u64)?;
            let line = lines.remove(rng.below(count));
            lines.insert(best_place(board, centred, &lines, line), line);
        }
        let (mut is_filled, mut remaining) = (vec![false; board.gap_count()], board.gap_count());
        let mut close = |line| {
            remaining -= fill_line(board, line, &mut is_filled).count();
            lateness(remaining as f32)
        };
        let cost = lines.iter().map(|&line| close(line)).sum();
        if cost < best.0 {
            best = (cost, lines);
        }
    }
    Ok(best.1)
}

/// What it costs that a line closes with so many gaps left.
fn lateness(remaining: f32) -> f32 {
    1.0 / (1.0 + square(remaining / LATE_GAPS.get()))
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
            centred.sums_of[gap].iter().for_each(|&sum| left[sum as usize] -= 1);
        }
    }
    lines
}

/// How many of the `others` should come before `line`.
fn best_place(board: &Board, centred: &CentredBoard, others: &[usize], line: usize) -> usize {
    let mut is_filled = vec![false; board.gap_count()];
    let (mut remaining, mut own) = (board.gap_count() as f32, board.gaps(line).len() as f32);
    // The beam uses up extreme values first, so how far a gap can move its sums shrinks with the gaps left.
    let (mut reach, mut saved, mut best) = (0.0, 0.0, (f32::INFINITY, 0));
    for place in 0..=others.len() {
        let whole_reach = centred.centre.spacing * (reach + own * (remaining + 4.0 - own / 2.0));
        let extremeness = square(square(2.0 * centred.residuals[line] / whole_reach));
        let cost = lateness(remaining - own) + EXTREME_LINE_COST.get() * extremeness - saved;
        if cost < best.0 {
            best = (cost, place);
        }
        let Some(&other) = others.get(place) else { break };
        for gap in fill_line(board, other, &mut is_filled) {
            if centred.sums_of[gap].contains(&(line as u32)) {
                (reach, own) = (reach + remaining + 4.0, own - 1.0);
            }
            remaining -= 1.0;
        }
        // By going first, the other line closes while this one's gaps are still empty.
        saved += lateness(remaining - own) - lateness(remaining);
    }
    best.1
}

/// Marks the gaps of `line` as filled, and gives those that were not.
pub fn fill_line(board: &Board, line: usize, is_filled: &mut [bool]) -> impl Iterator<Item = usize> {
    board.gaps(line).iter().map(|&gap| gap as usize).filter(|&gap| !std::mem::replace(&mut is_filled[gap], true))
}

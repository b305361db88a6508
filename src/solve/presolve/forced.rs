//! The first things that a person would try: can each group reach its share, and has any just one gap?

use super::obstacle::{LISTED, Obstacle};
use super::value_map::ValueMap;
use super::withdrawals::Withdrawals;
use crate::budget::{Budget, Halt};
use crate::solve::board::Board;
use crate::solve::multiset::sum_range;
use crate::solve::reason::{Cause, Excerpt, Mismatch, Reason, TotalBasis};

/// Fills each gap that is the last of some sum, until there is none; and all the gaps if one value is left.
pub fn fill(map: ValueMap, mut board: Board, budget: &mut Budget) -> Result<Board, Halt<Obstacle>> {
    loop {
        budget.spend((board.sum_count() + board.gap_count()) as u64)?;
        check_reach(map, &board, board.values(), None)?;
        if board.gap_count() > 0 && board.values().first() == board.values().last() {
            return Ok(board.with_filled(&board.values().iter().copied().enumerate().collect::<Vec<_>>()));
        }
        let mut last_gaps: Vec<(u32, usize)> =
            (0..board.sum_count()).filter(|&sum| board.gaps(sum).len() == 1).map(|s| (board.gaps(s)[0], s)).collect();
        // A blank grid stays whole, even with a known centre: constructions and symmetries take it so.
        if last_gaps.is_empty() || board.is_blank() {
            return Ok(board);
        }
        last_gaps.sort_unstable();
        last_gaps.dedup_by_key(|&mut (gap, _)| gap);
        let mut withdrawals = Withdrawals::new(board.values());
        let mut filled = Vec::with_capacity(last_gaps.len());
        for (gap, sum) in last_gaps {
            budget.spend(4)?;
            if !withdrawals.take(board.residual(sum)) {
                // A gap filled in this round may be the one that took the value: the reason must show it.
                filled.retain(|&(_, value)| value == board.residual(sum));
                return Err(unreachable(map, &board.with_filled(&filled), sum, 0, None).into());
            }
            filled.push((gap as usize, board.residual(sum)));
        }
        board = board.with_filled(&filled);
    }
}

/// Checks each sum against the smallest and the largest of `values`, which ascend.
pub fn check_reach(map: ValueMap, board: &Board, values: &[i64], basis: Option<TotalBasis>) -> Result<(), Reason> {
    for sum in 0..board.sum_count() {
        let (reach, residual) = (sum_range(values, board.gaps(sum).len()), board.residual(sum));
        if !reach.contains(&residual) {
            return Err(unreachable(map, board, sum, residual.clamp(*reach.start(), *reach.end()), basis));
        }
    }
    Ok(())
}

/// `reach` is the nearest that several gaps come to what they need.
#[cold]
fn unreachable(map: ValueMap, board: &Board, sum: usize, reach: i64, basis: Option<TotalBasis>) -> Reason {
    let (figure, residual) = (board.figure(), board.residual(sum));
    let shift = map.shift(sum).expect("the board was made with it") as i64;
    let (size, share, gaps) =
        (figure.cells(sum).len(), figure.share(sum, board.total()) + shift, board.gaps(sum).len());
    let (needed, repeats) = (map.decode(gaps, residual), map.problem.model().stock.repeats());
    let mismatch = match *board.gaps(sum) {
        [] => Mismatch::Makes(map.decode(size, share - residual)),
        [gap] => {
            let is_used_up = map.problem.model().stock.copies(map.problem.scale().units(needed)) > 0;
            Mismatch::Needs { cell: board.cell(gap as usize), value: needed, is_used_up }
        }
        _ => Mismatch::OutOfReach { gaps, needed, reach: map.decode(gaps, reach), repeats },
    };
    let forced = board.settled().iter().map(|&(cell, code)| (figure.cell(cell), map.decode(1, code)));
    let (forced, share) = (Excerpt::new(forced, LISTED), map.decode(size, share));
    Reason::new(Cause::Unreachable { basis, forced, group: figure.name(sum), share, mismatch })
}

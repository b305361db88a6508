//! Searches that complete grids with many completions quickly, and prove nothing when they fail.

mod beam;
mod digits;
mod swaps;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::beam::Beam;
use self::digits::Digits;
use self::swaps::Swaps;
use super::board::Board;
use super::engine::{Engine, Turn, Visitor};
use crate::budget::{Budget, Exhausted};
use crate::model::Kind;

/// The search by swaps, for any board with gaps but a pandiagonal one.
pub fn swaps(board: &Arc<Board>, seed: Option<u64>) -> Option<Box<dyn Engine>> {
    let suits = board.kind() != Kind::Pandiagonal && board.gap_count() > 0;
    suits.then(|| Box::new(Swaps::new(Arc::clone(board), seed.unwrap_or(0))) as _)
}

/// The beam search, for a board with one value for each of up to 256 gaps that is not pandiagonal.
pub fn beam(board: &Arc<Board>, seed: Option<u64>) -> Option<Box<dyn Engine>> {
    Beam::suits(board).then(|| Box::new(Beam::new(Arc::clone(board), seed.unwrap_or(0))) as _)
}

/// The search among squares with digits in stripes, for a pandiagonal board of consecutive numbers.
pub fn digits(board: &Arc<Board>, seed: Option<u64>) -> Option<Box<dyn Engine>> {
    Digits::new(board, seed.unwrap_or(0)).map(|digits| Box::new(digits) as _)
}

/// Hands over a filling, after adding up every sum afresh.
fn deliver(board: &Board, filling: &[i64], budget: &mut Budget, visit: Visitor) -> Result<Turn, Exhausted> {
    budget.spend(filling.len() as u64 / 2 + 1)?;
    if board.is_met_by(filling) {
        let _ = visit(filling);
    }
    Ok(Turn::Paused)
}

/// How far apart the extremes of the stock are.
fn span(board: &Board) -> i64 {
    board.values()[board.values().len() - 1] - board.values()[0]
}

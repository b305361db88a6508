//! Searches that complete grids with many completions quickly, and prove nothing when they fail.

mod beam;
mod construction;
mod stripes;
mod swaps;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::sync::Arc;

use self::beam::Beam;
use self::construction::Construction;
use self::stripes::StripeSearch;
use self::swaps::Swaps;
use super::board::Board;
use super::engine::{Boxed, Turn, Visitor};
use crate::budget::{Budget, Exhausted};
use crate::model::Family::{self, Columns, Diagonals, OppositePairs, Rows};

/// The groups that can be closed one after another.
const CLOSABLE: [Family; 4] = [Rows, Columns, Diagonals, OppositePairs];

/// Whether any of them takes these gaps, given the right values.
pub fn may_take(board: &Board) -> bool {
    board.is_blank() || board.figure().is_within(&CLOSABLE) || board.figure().families() == stripes::FAMILIES
}

/// Takes a square with gaps whose groups can be closed.
pub fn swaps(board: &Arc<Board>, seed: Option<u64>) -> Option<Boxed<Infallible>> {
    let takes = board.figure().is_within(&CLOSABLE) && board.gap_count() > 0;
    takes.then(|| Box::new(Swaps::new(Arc::clone(board), seed.unwrap_or(0))) as _)
}

/// Takes the same squares, with one value for each of up to 256 gaps.
pub fn beam(board: &Arc<Board>, seed: Option<u64>) -> Option<Boxed<Infallible>> {
    let takes = board.figure().is_within(&CLOSABLE) && Beam::suits(board);
    takes.then(|| Box::new(Beam::new(Arc::clone(board), seed.unwrap_or(0))) as _)
}

/// Takes a pandiagonal square of consecutive numbers.
pub fn stripes(board: &Arc<Board>, seed: Option<u64>) -> Option<Boxed<Infallible>> {
    StripeSearch::new(board, seed.unwrap_or(0)).map(|search| Box::new(search) as _)
}

/// Takes a blank square of consecutive numbers, of a kind and order that can be built.
pub fn construction(board: &Arc<Board>, seed: Option<u64>) -> Option<Boxed<Infallible>> {
    Construction::new(board, seed).map(|search| Box::new(search) as _)
}

/// Hands over a filling, after adding up every sum afresh.
fn deliver(board: &Board, filling: &[i64], budget: &mut Budget, visit: Visitor) -> Result<Turn<Infallible>, Exhausted> {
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

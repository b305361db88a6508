//! Depth-first search with propagation on bit masks. It visits every solution once, so it can prove and count.

mod node;
mod revise;
mod search;

use self::search::Search;
use super::board::Board;
use super::engine::Started;
use super::ruler::{Dense, Ranked};
use crate::budget::Budget;

/// The most gaps, and the most values, that the masks hold.
pub const CAPACITY: usize = 4096;

/// A search with the narrowest masks that fit, if any do.
pub fn search(board: &Board, seed: Option<u64>, budget: &mut Budget) -> Started {
    budget.spend(20 + 2 * board.gap_count().min(CAPACITY) as u64)?;
    let values = board.values();
    let span = values.last().map_or(0, |last| last - values[0] + 1) as usize;
    Ok(Some(match (values.len(), span) {
        (..=64, ..=64) => Box::new(Search::<1, Dense>::new(board, seed)),
        (..=128, ..=128) => Box::new(Search::<2, Dense>::new(board, seed)),
        (..=64, _) => Box::new(Search::<1, Ranked<_>>::new(board, seed)),
        (..=128, _) => Box::new(Search::<2, Ranked<_>>::new(board, seed)),
        (..=512, _) => Box::new(Search::<8, Ranked<_>>::new(board, seed)),
        (..=CAPACITY, _) => Box::new(Search::<{ CAPACITY / 64 }, Ranked<_>>::new(board, seed)),
        _ => return Ok(None),
    }))
}

//! The searches for a range with spare values.

use std::sync::Arc;

use super::list::{for_board, prover};
use crate::budget::Budget;
use crate::rng::Rng;
use crate::solve::complete::lattice::Walk;
use crate::solve::complete::{Proof, Series};
use crate::solve::engine::{Portfolio, Restarts, Started, Unproved};
use crate::solve::range::Range;

/// Three searches by turns: a guessed set of values, the lattice, and for a narrow range each total in turn.
pub fn for_range(range: &Arc<Range>, seed: Option<u64>) -> Portfolio<Proof> {
    let mut portfolio = Portfolio::new();
    let gap_count = range.board().gap_count() as u64;
    let (guessed, mut rng) = (Arc::clone(range), Rng::new(seed.unwrap_or(0)));
    let selections = Restarts::new(1000 * gap_count, move |attempt, budget: &mut Budget| {
        let board = guessed.select(attempt, &mut rng, budget)?;
        Ok(board.map(|board| Box::new(Unproved(for_board(&Arc::new(board), seed))) as _))
    });
    portfolio.add_heuristic(1, 0, || Some(Box::new(selections)));
    let walked = Arc::clone(range);
    portfolio.add(1, gap_count * (20 + gap_count), move |budget| walks(&walked, seed, budget));
    if range.is_narrow() {
        let mut boards = range.boards();
        let totals = Series::new(move |budget| boards.next().map(|board| prover(&board, seed, budget)));
        portfolio.add(1, 20 * gap_count, |_| Ok(Some(Box::new(totals))));
    }
    portfolio
}

/// Walks of the lattice, each aimed at a new point, with the values now close together and now far apart.
fn walks(range: &Range, seed: Option<u64>, budget: &mut Budget) -> Started<Proof> {
    let Some(lattice) = range.lattice(budget)? else { return Ok(None) };
    let (supply, (centre, spread), top) = (range.supply(), range.likely_values(), range.top);
    let mut rng = Rng::new(seed.unwrap_or(0));
    let walk = move |attempt: u32, budget: &mut Budget| {
        let spread = spread.saturating_mul(1 << (2 * (attempt % 8))).min(top);
        let aim = lattice.aim(centre.clamp(spread / 2, top - spread / 2), spread, &mut rng, budget)?;
        Ok(Some(Box::new(Walk::new(Arc::clone(&lattice), supply.clone(), aim)) as _))
    };
    Ok(Some(Box::new(Restarts::new(200 * range.board().gap_count() as u64, walk))))
}

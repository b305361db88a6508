//! Where a grid departs from the puzzle that it is an attempt at.

use super::flaws::{Flaw, FlawCode};
use crate::grid::Clues;

/// A clue that is only left out is no flaw: it can be put back.
pub(super) fn departures(grid: &Clues, puzzle: &Clues) -> Vec<Flaw> {
    if grid.order() != puzzle.order() {
        let message = format!("The puzzle has order {}, but the grid has order {}.", puzzle.order(), grid.order());
        return vec![Flaw::new(FlawCode::WrongOrder, message, [])];
    }
    let changed = puzzle.iter().filter_map(|(cell, &clue)| {
        let (clue, entry) = clue.zip(grid[cell]).filter(|(clue, entry)| clue != entry)?;
        Some(Flaw::new(FlawCode::ChangedClue, format!("The puzzle gives {clue:#} in {cell}, not {entry:#}."), [cell]))
    });
    changed.collect()
}

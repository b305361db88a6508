//! Choosing a puzzle's clues: rub numbers out of its answer for as long as the level's techniques bring them back.
//!
//! Frozen: released seeds and daily puzzles depend on every draw made here.

use super::board::Board;
use super::edition::Recipe;
use super::technique::{Ceiling, fewest_hard_steps, work_until};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Grid};
use crate::rng::Rng;

/// Clues for the normal square `answer` that meet the recipe, unless its tries run out.
pub fn dig(
    answer: &Grid<u8>,
    recipe: Recipe,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid<Option<u8>>>, Exhausted> {
    let shown = cells_to_show(&Board::of_puzzle(&answer.map(|&number| Some(number))), &[], recipe, rng, budget)?;
    Ok(shown.map(|shown| answer.masked(&shown)))
}

/// Which cells of a `full` board to show, all those of `kept` among them.
pub fn cells_to_show(
    full: &Board,
    kept: &[Cell],
    recipe: Recipe,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid<bool>>, Exhausted> {
    let Recipe { level, ceiling, hard_steps, tries } = recipe;
    for _ in 0..tries {
        let board = rub_out(full.clone(), kept, ceiling, rng, budget)?;
        let shown = board.filled();
        if work_until(&mut board.clone(), ceiling, Board::is_full, budget)? == Some(level)
            && fewest_hard_steps(board, level, hard_steps, budget)? == hard_steps
        {
            return Ok(Some(shown));
        }
    }
    Ok(None)
}

/// Tries each cell once, in a random order, and leaves it empty if techniques up to `ceiling` can fill it again.
fn rub_out(
    mut board: Board,
    kept: &[Cell],
    ceiling: Ceiling,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Board, Exhausted> {
    let cells = (0..board.figure.cell_count()).map(|index| board.figure.cell(index));
    let mut numbers = Vec::from_iter(cells.filter_map(|cell| Some((cell, board.get(cell)?))));
    numbers.retain(|(cell, _)| !kept.contains(cell));
    rng.shuffle(&mut numbers);
    for (cell, number) in numbers {
        budget.spend(50)?;
        board.clear(cell);
        if work_until(&mut board.clone(), ceiling, |board| board.get(cell).is_some(), budget)?.is_none() {
            board.place(cell, number);
        }
    }
    Ok(board)
}

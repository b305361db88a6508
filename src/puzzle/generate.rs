//! Making a puzzle: rub numbers out of a magic square for as long as the level's techniques bring them back.
//!
//! Frozen: released seeds and daily puzzles depend on every draw made here. The solver gives only its verdict.

use super::board::Board;
use super::graded::board;
use super::id::{ORDERS, PuzzleId};
use super::technique::work_until;
use super::{Difficulty, Puzzle};
use crate::budget::{Budget, Exhausted, Halt};
use crate::construct::random_square;
use crate::grid::{Cell, Grid};
use crate::refusal::{Code, Refusal};
use crate::rng::Rng;

/// Keys every random stream of this generator. A better one takes the next number, under a new option or date.
pub(super) const VERSION: u64 = 1;

/// The puzzle of this order and level that `seed` names.
pub fn generate(order: usize, difficulty: Difficulty, seed: u64, budget: &mut Budget) -> Result<Puzzle, Halt> {
    check_exists(order, difficulty)?;
    let mut rng = Rng::keyed(&[VERSION, order as u64, difficulty as u64, seed]);
    let answer = random_square(order, &mut rng, budget)?.map(|&number| number as u8);
    puzzle_for(&answer, difficulty, &mut rng, budget)
}

fn check_exists(order: usize, difficulty: Difficulty) -> Result<(), Refusal> {
    if !ORDERS.contains(&order) {
        let detail = format!("`order` is {order}. Puzzles come in orders {} to {}.", ORDERS.start(), ORDERS.end());
        return Err(Refusal::new(Code::OrderOutOfRange, detail));
    }
    if order == 3 && difficulty > Difficulty::Medium {
        let detail = format!(
            "No 3×3 puzzle is {difficulty}: the medium techniques finish every one that has a single solution. \
             Set `difficulty` to easy or medium, or `order` to 4 or more."
        );
        return Err(Refusal::new(Code::NoSuchPuzzle, detail));
    }
    Ok(())
}

/// A puzzle with this answer that needs a technique of this level, and none above it.
pub(super) fn puzzle_for(
    answer: &Grid<u8>,
    difficulty: Difficulty,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Puzzle, Halt> {
    loop {
        let clues = rub_out(answer, difficulty, rng, budget)?;
        if work_until(board(&clues), difficulty, Board::is_full, budget)? == Some(difficulty) {
            return Puzzle::prove(PuzzleId(clues), budget);
        }
    }
}

/// Tries each cell once, in a random order, and leaves it empty if techniques up to `ceiling` can fill it again.
fn rub_out(
    answer: &Grid<u8>,
    ceiling: Difficulty,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Grid<Option<u8>>, Exhausted> {
    let mut clues = answer.map(|&number| Some(number));
    let mut cells: Vec<Cell> = answer.iter().map(|(cell, _)| cell).collect();
    rng.shuffle(&mut cells);
    let mut board = board(&clues);
    for cell in cells {
        budget.spend(50)?;
        board.clear(cell);
        match work_until(board.clone(), ceiling, |board| board.get(cell).is_some(), budget)? {
            Some(_) => clues[cell] = None,
            None => board.place(cell, answer[cell].into()),
        }
    }
    Ok(clues)
}

#[cfg(test)]
mod tests;

//! Making a puzzle from a seed.
//!
//! Frozen: released seeds and daily puzzles depend on every draw made here. The solver gives only its verdict.

use super::dig::dig;
use super::edition::{Edition, Recipe};
use super::id::{ORDERS, PuzzleId};
use super::{Difficulty, Puzzle};
use crate::budget::{Budget, Exhausted, Halt};
use crate::construct::random_square;
use crate::grid::Grid;
use crate::refusal::{Code, Refusal};
use crate::rng::Rng;

/// The puzzle of this order and level that `seed` names in `edition`.
pub fn generate(
    edition: Edition,
    order: usize,
    difficulty: Difficulty,
    seed: u64,
    budget: &mut Budget,
) -> Result<Puzzle, Halt> {
    check_exists(order, difficulty)?;
    let mut rng = Rng::keyed(&[edition as u64, order as u64, difficulty as u64, seed]);
    let draw = |rng: &mut Rng, budget: &mut Budget| Ok(random_square(order, rng, budget)?.map(|&number| number as u8));
    puzzle_for(draw(&mut rng, budget)?, draw, edition.recipe(order, difficulty), &mut rng, budget)
}

pub(super) fn check_exists(order: usize, difficulty: Difficulty) -> Result<(), Refusal> {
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

/// A puzzle that meets the recipe, with this answer or else one from `redraw`.
pub(super) fn puzzle_for(
    mut answer: Grid<u8>,
    redraw: impl Fn(&mut Rng, &mut Budget) -> Result<Grid<u8>, Exhausted>,
    recipe: Recipe,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Puzzle, Halt> {
    loop {
        match dig(&answer, recipe, rng, budget)? {
            Some(clues) => return Puzzle::prove(PuzzleId(clues), budget),
            None => answer = redraw(rng, budget)?,
        }
    }
}

#[cfg(test)]
mod tests;

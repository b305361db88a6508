//! The two puzzles of each date. Frozen: they depend on the date and on nothing else.

use jiff::civil::{Date, date};

use super::Difficulty::{self, Easy, Expert, Hard, Medium};
use super::Puzzle;
use super::generate::{VERSION, puzzle_for};
use crate::budget::{Budget, Exhausted, Halt};
use crate::construct::random_square;
use crate::grid::{Cell, Grid, order_four_forms};
use crate::refusal::{Code, Refusal};
use crate::rng::Rng;

pub const FIRST_DAY: Date = date(2025, 1, 1);

/// The levels of the 4×4 and the 5×5, from Monday. Each day one of them goes up.
const WEEK: [[Difficulty; 2]; 7] =
    [[Easy, Easy], [Easy, Medium], [Medium, Medium], [Medium, Hard], [Hard, Hard], [Hard, Expert], [Expert, Expert]];

/// The 5×5 squares are dealt into this many piles, and the days take the piles in turn.
const PILES: usize = 366;

/// The ways to reorder a 5×5's rows, and its columns alike, that keep the numbers on each diagonal.
const REORDERINGS: [[usize; 5]; 4] = [[0, 1, 2, 3, 4], [4, 1, 2, 3, 0], [1, 0, 2, 4, 3], [3, 0, 2, 4, 1]];

/// The 4×4 and the 5×5 of `date`.
pub fn daily(date: Date, budget: &mut Budget) -> Result<[Puzzle; 2], Halt> {
    let day = day_number(date)?;
    let [small, large] = WEEK[date.weekday().to_monday_zero_offset() as usize];
    let mut rng = Rng::keyed(&[VERSION, day as u64]);
    let answers = (small_answer(day, &mut rng), large_answer(day, &mut rng, budget)?);
    Ok([puzzle_for(&answers.0, small, &mut rng, budget)?, puzzle_for(&answers.1, large, &mut rng, budget)?])
}

/// The place of `date` in the series, from 0.
pub fn day_number(date: Date) -> Result<usize, Refusal> {
    usize::try_from(date.duration_since(FIRST_DAY).as_hours() / 24).map_err(|_| {
        let detail = format!("There are no puzzles for {date}. The series starts on {FIRST_DAY}.");
        Refusal::new(Code::BeforeFirstDay, detail)
    })
}

/// Walks through the 880 forms in one fixed order, so that a form comes back only after all the others.
fn small_answer(day: usize, rng: &mut Rng) -> Grid<u8> {
    let mut forms = order_four_forms().to_vec();
    Rng::new(VERSION).shuffle(&mut forms);
    Grid::new(4, forms[day % forms.len()].to_vec()).turned(rng.below(8))
}

/// Draws squares until one is from the day's pile. Days less than a year apart cannot then share an answer.
fn large_answer(day: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Grid<u8>, Exhausted> {
    loop {
        let square = random_square(5, rng, budget)?.map(|&number| number as u8);
        budget.spend(1000)?;
        if let Some(answer) = relatives(&square).find(|relative| pile(relative) == day % PILES) {
            return Ok(answer);
        }
    }
}

/// Eight different magic squares for the price of one draw.
fn relatives(square: &Grid<u8>) -> impl Iterator<Item = Grid<u8>> {
    REORDERINGS.into_iter().flat_map(|lines| {
        let reordered = Grid::from_fn(5, |cell| square[Cell::new(lines[cell.row], lines[cell.col])]);
        [reordered.map(|number| 26 - number), reordered]
    })
}

/// The same for all the rotations and reflections of a square.
fn pile(square: &Grid<u8>) -> usize {
    let key =
        |turned: Grid<u8>| turned.cells().iter().fold(0, |key: u64, &number| key.rotate_left(5) ^ u64::from(number));
    Rng::new(square.symmetries().map(key).fold(0, u64::max)).below(PILES)
}

#[cfg(test)]
mod tests;

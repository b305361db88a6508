//! The sheets of edition 1, which has squares of order 3 to 5 at one level, in numbers of its own choice.

use super::{Clue, Exercise, Numbers, Request, gaps, too_few};
use crate::budget::{Budget, Exhausted, Halt};
use crate::construct::random_square;
use crate::grid::{Grid, Notation, Number};
use crate::model::{Rules, Values, normal_sum};
use crate::puzzle::{Difficulty, Edition, generate};
use crate::rng::Rng;

/// After this many repeats in a row, there are taken to be no more puzzles.
const PATIENCE: usize = 2000;

pub fn exercises(request: &Request, budget: &mut Budget) -> Result<Vec<Exercise>, Halt> {
    let (&Request { order, numbers, seed, .. }, level) = (request, request.hardest());
    let mut rng = Rng::keyed(&[Edition::First as u64, order as u64, numbers as u64, level as u64, seed]);
    let mut exercises = Vec::new();
    while exercises.len() < request.count {
        let exercise = new_exercise(request, &exercises, &mut rng, budget)?;
        exercises.push(exercise.ok_or_else(|| too_few(request, level, exercises.len()))?);
    }
    Ok(exercises)
}

/// A puzzle unlike the `earlier` ones, with an answer of its own where there are enough to go round.
fn new_exercise(
    request: &Request,
    earlier: &[Exercise],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Exercise>, Halt> {
    let few_answers = request.numbers == Numbers::Normal && request.order == 3 && earlier.len() >= 8;
    for _ in 0..PATIENCE {
        let exercise = draw(request, request.hardest(), rng, budget)?;
        budget.spend(10 * earlier.len() as u64)?;
        let repeats = |old: &Exercise| old.clues == exercise.clues || !few_answers && old.solution == exercise.solution;
        if !earlier.iter().any(repeats) {
            return Ok(Some(exercise));
        }
    }
    Ok(None)
}

fn draw(request: &Request, level: Difficulty, rng: &mut Rng, budget: &mut Budget) -> Result<Exercise, Halt> {
    let (order, total_shown) = (request.order, request.shows_total(level));
    let (shown, (solution, total), values) = if request.numbers == Numbers::Normal {
        let puzzle = generate(Edition::First, order, level, rng.next_u64(), budget)?;
        let answer = (puzzle.solution.map(|&number| number.into()), normal_sum(order).into());
        (puzzle.clues.map(Option::is_some), answer, Values::Normal)
    } else {
        let shown = gaps::draw(order, level, total_shown, rng, budget)?;
        let answer = square(request.numbers, &shown, rng, budget)?;
        (shown, answer, Values::Any)
    };
    let rules = Rules { values, sum: total_shown.then_some(total), ..Rules::default() };
    Ok(Exercise {
        clues: solution.masked(&shown).into_map(Clue::from),
        rules,
        solution,
        total,
        level,
        unknowns: [].into(),
    })
}

/// A square and its total. The cells that are `shown` include a number of this sort.
fn square(
    numbers: Numbers,
    shown: &Grid<bool>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(Grid<Number>, Number), Exhausted> {
    loop {
        let offsets = offsets(numbers, shown.order(), rng, budget)?;
        let span = offsets.cells().iter().copied().max().unwrap_or_default();
        let least = match numbers {
            Numbers::Negative => -((span / 4 + rng.below(span / 2 + 1)) as i128),
            Numbers::Decimals => 1 + rng.below(15) as i128,
            Numbers::Fractions => 1 + rng.below(4) as i128,
            _ => 2 + rng.below(14) as i128,
        };
        let (denominators, notation): (&[u64], _) = match (numbers, shown.order()) {
            (Numbers::Decimals, 3) => (&[10, 10, 10, 4], Notation::Decimal),
            (Numbers::Decimals, _) => (&[10], Notation::Decimal),
            (Numbers::Fractions, 3) => (&[6, 8, 10, 12], Notation::Fraction),
            (Numbers::Fractions, _) => (&[8, 10, 12, 20], Notation::Fraction),
            _ => (&[1], Notation::Decimal),
        };
        let denominator = denominators[rng.below(denominators.len())];
        let number = |units: i128| Number::ratio(units, denominator, notation);
        let units = offsets.map(|&offset| least + offset as i128);
        if units.iter().any(|(cell, &units)| shown[cell] && numbers.is_shown_by(number(units))) {
            let total = units.cells()[..units.order()].iter().sum();
            return Ok((units.map(|&units| number(units)), number(total)));
        }
    }
}

/// A magic square of different whole numbers, the least of which is 0.
fn offsets(numbers: Numbers, order: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Grid<usize>, Exhausted> {
    let ranks = random_square(order, rng, budget)?.map(|&number| number as usize - 1);
    let widest = match (numbers, order) {
        (Numbers::Fractions, _) => 1,
        (_, 3) => 3,
        _ => 2,
    };
    let step = 1 + rng.below(widest);
    // Each digit of a 3×3, in base 3, makes a magic square of its own, so its three runs may lie further apart.
    let between_runs = if order == 3 { rng.below(4) } else { 0 };
    Ok(ranks.map(|rank| rank * step + rank / 3 * between_runs))
}

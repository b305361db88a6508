//! Which cells to leave empty. With any numbers allowed, that alone decides uniqueness and level.

use super::numbers::no_such_puzzle;
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Cell, Grid, Number};
use crate::model::{Figure, Kind, Problem, Rules, Values};
use crate::puzzle::Difficulty;
use crate::puzzle::school::Pattern;
use crate::refusal::Refusal;
use crate::rng::Rng;
use crate::solve::{Tally, rational};

pub fn check(order: usize, level: Difficulty, total_shown: bool) -> Result<(), Refusal> {
    match (order, level, total_shown) {
        (3, Difficulty::Expert, _) => Err(no_such_puzzle(
            "No 3×3 puzzle is expert: the hard techniques finish every one that has a single answer. \
             Lower `difficulty`, or set `order` to 4 or more.",
        )),
        (5.., Difficulty::Medium, true) => Err(no_such_puzzle(format!(
            "With its total shown, no {order}×{order} puzzle is medium: the medium techniques only help to find the \
             total. Set `show_total` to false, or change `difficulty`."
        ))),
        _ => Ok(()),
    }
}

/// The cells to show: enough for the techniques of `level`, and too few for those below. The level must exist.
pub fn draw(
    order: usize,
    level: Difficulty,
    total_shown: bool,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Grid<bool>, Halt> {
    let mut cells: Vec<_> = (0..order * order).map(|index| Cell::at(index, order)).collect();
    loop {
        rng.shuffle(&mut cells);
        let shown = match level {
            Difficulty::Expert => fewest(order, total_shown, &cells),
            _ => rubbed_out(order, level, total_shown, &cells, budget)?,
        };
        if grade(&shown, total_shown, budget)? == Some(level) {
            return Ok(shown);
        }
    }
}

/// Shows the first of `cells`, as few as can settle a grid: a magic square has n(n − 2) degrees of freedom.
fn fewest(order: usize, total_shown: bool, cells: &[Cell]) -> Grid<bool> {
    let clues = &cells[..order * (order - 2) - usize::from(total_shown)];
    Grid::from_fn(order, |cell| clues.contains(&cell))
}

/// Hides each of `cells` in turn, if the techniques of `level` can still fill the grid.
pub fn rubbed_out(
    order: usize,
    level: Difficulty,
    total_shown: bool,
    cells: &[Cell],
    budget: &mut Budget,
) -> Result<Grid<bool>, Exhausted> {
    let mut shown = Grid::filled(order, true);
    for &cell in cells {
        shown[cell] = false;
        shown[cell] = named_level(&shown, total_shown, budget)?.is_none_or(|needed| needed > level);
    }
    Ok(shown)
}

fn named_level(shown: &Grid<bool>, total_shown: bool, budget: &mut Budget) -> Result<Option<Difficulty>, Exhausted> {
    budget.spend(20 * shown.order() as u64)?;
    Pattern::new(shown.clone(), &Figure::square(Kind::Magic, shown.order()), total_shown).grade(budget)
}

/// The level of a puzzle with these cells shown, if it has one answer.
pub fn grade(shown: &Grid<bool>, total_shown: bool, budget: &mut Budget) -> Result<Option<Difficulty>, Halt> {
    if let Some(level) = named_level(shown, total_shown, budget)? {
        return Ok(Some(level));
    }
    let zero = Number::from(0);
    let rules = Rules { kind: Kind::Magic, values: Values::Any, sum: total_shown.then_some(zero), ..Rules::default() };
    match rational::count(&Problem::new(shown.map(|shown| shown.then_some(zero)), rules)?, budget)?.tally {
        Tally::Exactly { .. } => Ok(Some(Difficulty::Expert)),
        Tally::Infinite { .. } | Tally::Zero(_) => Ok(None),
        Tally::AtLeast(_) | Tally::TooLarge(_) => Err(Exhausted.into()),
    }
}

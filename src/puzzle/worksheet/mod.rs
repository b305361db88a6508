//! Sheets of different puzzles for a class, each with one answer under the rules printed with it.
//! See `docs/algorithms/worksheets.md`.
//!
//! Frozen: a printed seed must give the same sheet for ever. The solvers give only their verdicts.

mod answers;
mod exercise;
mod first_edition;
mod gaps;
mod instructions;
mod letters;
mod numbers;
mod second_edition;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub use self::exercise::{Clue, Exercise};
pub use self::numbers::{Bounds, Numbers};
use super::{Difficulty, Edition, generate};
use crate::budget::{Budget, Halt};
use crate::grid::Currency;
use crate::model::{Outline, Shape};
use crate::refusal::{Code, Refusal};

/// What a teacher asks for, with an order and a count in range. Edition 1 takes only what it was released with.
#[derive(Clone, Debug)]
pub struct Request {
    pub edition: Edition,
    /// In place of squares.
    pub figure: Option<Shape>,
    pub order: usize,
    pub count: usize,
    pub numbers: Numbers,
    pub currency: Currency,
    pub bounds: Bounds,
    /// At least one. The sheet climbs through them in equal parts.
    pub levels: BTreeSet<Difficulty>,
    /// Unless it is set, the total is shown wherever the level allows.
    pub show_total: Option<bool>,
    pub seed: u64,
}

impl Request {
    pub const ORDERS: RangeInclusive<usize> = 3..=7;
    pub const COUNTS: RangeInclusive<usize> = 1..=100;

    /// The puzzles. With one level, those of a smaller `count` are the first of them.
    pub fn exercises(&self, budget: &mut Budget) -> Result<Vec<Exercise>, Halt> {
        self.check_figure()?;
        self.levels.iter().try_for_each(|&level| self.check_level(level, self.shows_total(level)))?;
        match self.edition {
            Edition::First => first_edition::exercises(self, budget),
            Edition::Second => second_edition::exercises(self, budget),
        }
    }

    pub fn hardest(&self) -> Difficulty {
        self.levels.last().copied().unwrap_or_default()
    }

    pub fn shows_every_total(&self) -> bool {
        self.levels.iter().all(|&level| self.shows_total(level))
    }

    /// "3×3 square", or "star of order 6".
    fn form(&self) -> String {
        let order = self.order;
        self.figure.map_or(format!("{order}×{order} square"), |shape| format!("{} of order {order}", shape.name()))
    }

    /// The one that most narrows the choice of numbers.
    fn tightest_option(&self) -> &'static str {
        self.bounds.given().next().filter(|_| self.numbers != Numbers::Normal).unwrap_or("numbers")
    }

    fn cell_count(&self) -> usize {
        self.figure.map_or(self.order * self.order, |shape| shape.cell_count(self.order))
    }

    fn outline(&self) -> Option<Outline> {
        self.figure.map(|shape| Outline::Named(shape, self.order))
    }

    /// Whether the pupil is told which numbers to use, and so can count those that are left.
    fn names_numbers(&self) -> bool {
        self.numbers == Numbers::Normal || self.figure.is_some()
    }

    fn shows_total(&self, level: Difficulty) -> bool {
        self.show_total.unwrap_or_else(|| self.check_level(level, true).is_ok())
    }

    fn check_level(&self, level: Difficulty, total_shown: bool) -> Result<(), Refusal> {
        match self.numbers {
            _ if self.figure.is_some() => Ok(()),
            Numbers::Normal => generate::check_exists(self.order, level),
            Numbers::Algebra => letters::check(level, total_shown),
            _ => gaps::check(self.order, level, total_shown),
        }
    }

    fn check_figure(&self) -> Result<(), Refusal> {
        let Some(shape) = self.figure else { return Ok(()) };
        let (name, least) = (shape.name(), *shape.orders().start());
        let detail = match self.numbers {
            Numbers::Algebra | Numbers::Products => {
                format!("Only squares come with {}. Choose other `numbers`, or change `figure`.", self.numbers)
            }
            _ if self.order < least => format!("No {name} is that small. Raise `order` to {least} or more."),
            _ => return Ok(()),
        };
        Err(Refusal::new(Code::NoSuchPuzzle, detail))
    }
}

/// For a sheet on which only so many puzzles of this level could be `made`.
fn too_few(request: &Request, level: Difficulty, made: usize) -> Refusal {
    if made == 0 {
        let form = request.form();
        let detail = format!("No {level} {form} could be made. Change `difficulty` or `show_total`, or raise `order`.");
        return Refusal::new(Code::NoSuchPuzzle, detail);
    }
    let (count, other) = (made * request.levels.len(), request.tightest_option());
    let detail = format!(
        "Only {made} different {level} puzzles of this kind could be made. Set `count` to {count} or less, or change \
         `{other}`."
    );
    Refusal::new(Code::TooFewPuzzles, detail)
}

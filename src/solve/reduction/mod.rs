//! Problems that reduce to sums with a known total: products, bimagic squares, and the search for the least total.
//!
//! A value that adds several things to a group, such as itself and its square, becomes one number with a digit for each.
//! The digits are so wide that no group's sum carries, so equal sums are equal in every digit.
//! A reason about such codes would mean nothing to the user, so it is given as an exhaustive search.

mod bimagic;
mod exponents;
mod grand_product;
mod open_product;
mod products;
mod rational_products;
pub mod totals;

pub use self::open_product::possible_products;
use super::count::Receiver;
use super::outcome::{Count, Ending, Goal, Outcome, Tally};
use super::part::Part;
use super::presolve::Obstacle;
use super::reason::Reason;
use super::sums;
use super::symmetry::{Images, is_least, turns_that_keep};
use crate::budget::{Budget, Halt};
use crate::grid::{Grid, Number};
use crate::model::{Operation, Problem, Rules, Values};

pub fn search(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Halt<Obstacle>> {
    match problem.rules().operation {
        Operation::Sum => bimagic::search(problem, goal, budget),
        Operation::Product => products::search(problem, goal, budget),
    }
}

pub fn count(
    problem: &Problem,
    part: Part,
    receiver: Option<&mut Receiver>,
    budget: &mut Budget,
) -> Result<Count, Halt<Obstacle>> {
    match problem.rules().operation {
        Operation::Sum => bimagic::count(problem, part, receiver, budget),
        Operation::Product => products::count(problem, part, receiver, budget),
    }
}

/// A problem in sums whose solutions stand for those of another.
struct Reduction<'a> {
    original: &'a Problem,
    reduced: Problem,
    /// Each code with its value in units, ascending.
    values: Vec<(i128, i128)>,
}

impl<'a> Reduction<'a> {
    /// `coded` has each entry of the stock that may be used, the clues among them, in units and as its code.
    fn new(original: &'a Problem, coded: Vec<(i128, i128)>, rules: Rules) -> Result<Self, Halt<Obstacle>> {
        let code = |clue| coded[coded.partition_point(|&(units, _)| units < original.scale().units(clue))].1;
        let clues = original.clues().map(|clue| clue.map(|clue| code(clue).into()));
        let values = Values::List(coded.iter().map(|&(_, code)| code.into()).collect());
        let reduced = Problem::new(clues, Rules { values, repeats: original.rules().repeats, ..rules })?;
        let mut values = Vec::from_iter(coded.into_iter().map(|(units, code)| (code, units)));
        values.sort_unstable();
        Ok(Self { original, reduced, values })
    }

    fn search(&self, goal: Goal, budget: &mut Budget) -> Result<Outcome, Halt<Obstacle>> {
        let mut outcome = Obstacle::outcome(sums::search(&self.reduced, goal, budget))?;
        outcome.solutions.iter_mut().for_each(|solution| self.restore(solution));
        if let Ending::Unsolvable(reason) = &mut outcome.ending {
            *reason = Reason::exhausted();
        }
        Ok(outcome)
    }

    fn count(&self, part: Part, receiver: Option<&mut Receiver>, budget: &mut Budget) -> Result<Count, Halt<Obstacle>> {
        let mut restoring = receiver.map(|receiver| {
            |mut found: Vec<Grid<Number>>, images: &Images, budget: &mut Budget| {
                found.iter_mut().for_each(|solution| self.restore(solution));
                receiver(found, images, budget)
            }
        });
        match sums::count(&self.reduced, part, restoring.as_mut().map(|receiver| receiver as _), budget) {
            Err(Halt::Failed(Obstacle::Unsolvable(_))) | Ok(Count { tally: Tally::Zero(_), .. }) => {
                Err(Reason::exhausted().into())
            }
            counted => counted,
        }
    }

    /// Counts by looking at each square as numbers, for what the codes do not show: a rule, or which image is least.
    fn count_singly(
        &self,
        part: Part,
        mut receiver: Option<&mut Receiver>,
        budget: &mut Budget,
    ) -> Result<Count, Halt<Obstacle>> {
        let (problem, turns, (mut count, mut classes)) = (self.original, turns_that_keep(self.original), (0, 0));
        let mut sift = |found: Vec<Grid<Number>>, images: &Images, budget: &mut Budget| {
            let mut pass_on = |kept, budget: &mut Budget| {
                receiver.as_mut().map_or(Ok(()), |receiver| receiver(kept, &Images::default(), budget))
            };
            for solution in &found {
                images.for_each(solution, &mut |image| {
                    budget.spend(10 * image.cells().len() as u64)?;
                    if !problem.is_solved_by(image) {
                        return Ok(());
                    }
                    (count, classes) = (count + 1, classes + u64::from(is_least(image.cells(), &turns)));
                    pass_on(vec![image.clone()], budget)
                })?;
            }
            pass_on(Vec::new(), budget)
        };
        let counted = self.count(part, Some(&mut sift), budget)?;
        let has_classes = problem.is_blank() && problem.rules().groups.is_empty();
        let tally = match counted.tally {
            Tally::AtLeast(_) => Tally::AtLeast(count),
            Tally::TooLarge(_) => Tally::TooLarge(count),
            _ => Tally::Exactly { count, up_to_symmetry: has_classes.then_some(classes) },
        };
        Ok(Count { tally, ..counted })
    }

    fn restore(&self, solution: &mut Grid<Number>) {
        for (cell, clue) in solution.cells_mut().iter_mut().zip(self.original.clues().cells()) {
            let place = self.values.partition_point(|&(code, _)| Number::from(code) < *cell);
            *cell = clue.unwrap_or_else(|| self.original.scale().number(self.values[place].1));
        }
    }
}

//! Every solution, one at a time: from those that a count visits to all their images.

use crate::budget::{Budget, Exhausted};
use crate::grid::{Grid, Number};
use crate::model::{Permutation, Problem};
use crate::solve::symmetry::{Images, is_least, turns_that_keep};

/// Whoever takes a list. An error ends it, as if the budget had run out.
pub trait Sink {
    fn take(&mut self, solution: &Grid<Number>) -> Result<(), Exhausted>;

    /// Is called after each slice of a search, whether or not that found anything.
    fn between_slices(&mut self) -> Result<(), Exhausted> {
        Ok(())
    }
}

pub struct Lister<'a> {
    problem: &'a Problem,
    /// A solution is passed over if one of these makes it less.
    turns: Vec<Permutation>,
    sink: &'a mut dyn Sink,
    pub listed: u64,
}

impl<'a> Lister<'a> {
    pub fn new(problem: &'a Problem, up_to_symmetry: bool, sink: &'a mut dyn Sink) -> Self {
        Self { problem, turns: if up_to_symmetry { turns_that_keep(problem) } else { Vec::new() }, sink, listed: 0 }
    }

    pub fn receive(&mut self, found: &[Grid<Number>], images: &Images, budget: &mut Budget) -> Result<(), Exhausted> {
        for solution in found {
            // A fault in an engine must never become a wrong answer.
            assert!(self.problem.is_solved_by(solution), "a listed square broke the rules");
            images.for_each(solution, &mut |image| {
                budget.spend(2 * image.cells().len() as u64)?;
                if is_least(image.cells(), &self.turns) {
                    self.sink.take(image)?;
                    self.listed += 1;
                }
                Ok(())
            })?;
        }
        self.sink.between_slices()
    }
}

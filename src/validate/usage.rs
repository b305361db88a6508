//! Which numbers a grid holds, and which the stock still has to offer. All are in units.

use crate::budget::{Budget, Exhausted};
use crate::grid::Grid;
use crate::model::{Problem, Stock, occurrences};

pub struct Usage<'a> {
    /// In ascending order.
    held: Vec<i128>,
    pub stock: &'a Stock,
    /// How many units make 1.
    pub one: i128,
}

impl<'a> Usage<'a> {
    pub fn new(problem: &'a Problem, units: &Grid<i128>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let filled =
            problem.clues().cells().iter().zip(units.cells()).filter_map(|(clue, &units)| clue.and(Some(units)));
        let mut held: Vec<_> = filled.collect();
        budget.spend(3 * held.len() as u64)?;
        held.sort_unstable();
        Ok(Self { held, stock: &problem.model().stock, one: problem.scale().denominator().into() })
    }

    pub fn filled(&self) -> usize {
        self.held.len()
    }

    /// Each number held, with how many cells hold it.
    pub fn tally(&self) -> impl Iterator<Item = (i128, usize)> {
        self.held.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()))
    }

    /// Each number held, as a whole number if it is one.
    pub fn integers(&self) -> impl Iterator<Item = Option<i128>> {
        self.tally().map(|(units, _)| (units % self.one == 0).then(|| units / self.one))
    }

    pub fn is_distinct(&self) -> bool {
        self.held.is_sorted_by(|a, b| a < b)
    }

    pub fn counts_from_one(&self) -> bool {
        self.held.iter().zip(1..).all(|(&units, number)| units == number * self.one)
    }

    pub fn uses(&self, number: i128) -> usize {
        occurrences(&self.held, number)
    }

    /// Each number held more often than the rules allow.
    pub fn surplus(&self) -> impl Iterator<Item = i128> {
        self.tally().filter(|&(number, uses)| uses > self.stock.copies(number)).map(|(number, _)| number)
    }

    /// The least and the greatest total of one unused number, of two, and so on up to `most` or the end of the stock.
    pub fn reach(&self, most: usize) -> Vec<(i128, i128)> {
        let ends = self.unused(self.stock.values()).zip(self.unused(self.stock.values().rev()));
        let add = |sums: &mut (i128, i128), (low, high)| {
            *sums = (sums.0 + low, sums.1 + high);
            Some(*sums)
        };
        ends.take(most).scan((0, 0), add).collect()
    }

    /// Those of the sorted `values` that are left when the grid has had its copies.
    fn unused(&self, values: impl Iterator<Item = i128>) -> impl Iterator<Item = i128> {
        let mut run = (None, 0);
        values.filter(move |&value| {
            run = (Some(value), if run.0 == Some(value) { run.1 + 1 } else { 1 });
            run.1 > self.uses(value)
        })
    }
}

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
    fn tally(&self) -> impl Iterator<Item = (i128, usize)> {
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

    pub fn is_positive(&self) -> bool {
        self.held.first().is_none_or(|&least| least > 0)
    }

    /// The least and the greatest numbers that `count` gaps can hold together, from the outside in. There are fewer if
    /// the stock runs out, and none if it is endless.
    pub fn extremes(&self, count: usize) -> [Vec<i128>; 2] {
        [self.unused(self.stock.values(), count), self.unused(self.stock.values().rev(), count)]
    }

    /// The first `count` of the sorted `values` that are left when the grid has had its copies.
    fn unused(&self, mut values: impl Iterator<Item = i128>, count: usize) -> Vec<i128> {
        if self.stock.repeats() {
            return values.next().map_or(Vec::new(), |first| vec![first; count]);
        }
        let mut run = (None, 0);
        let is_left = |&value: &i128| {
            run = (Some(value), if run.0 == Some(value) { run.1 + 1 } else { 1 });
            run.1 > self.uses(value)
        };
        values.filter(is_left).take(count).collect()
    }
}

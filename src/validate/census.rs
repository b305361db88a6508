//! Which numbers a grid holds, and which the rules still have to offer. All are in units.

use crate::budget::{Budget, Exhausted};
use crate::grid::Grid;
use crate::model::{Problem, Values};

pub struct Census {
    /// In ascending order.
    held: Vec<i128>,
    stock: Stock,
    /// How many units make 1.
    pub one: i128,
}

/// The numbers that the rules allow.
enum Stock {
    Any,
    Distinct,
    /// The whole numbers from one bound to the other, once each.
    Range(i128, i128),
    /// In ascending order.
    List(Vec<i128>),
}

impl Census {
    pub fn new(problem: &Problem, units: &Grid<i128>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let (scale, cells) = (problem.scale(), units.cells().len());
        let one = i128::from(scale.denominator());
        let mut sorted = |mut numbers: Vec<i128>| {
            budget.spend(3 * numbers.len() as u64)?;
            numbers.sort_unstable();
            Ok(numbers)
        };
        let stock = match &problem.rules().values {
            Values::Any => Stock::Any,
            Values::Distinct => Stock::Distinct,
            Values::Normal => Stock::Range(one, cells as i128 * one),
            Values::Range { min, max } => Stock::Range(min * one, max * one),
            Values::List(numbers) => Stock::List(sorted(numbers.iter().map(|&number| scale.units(number)).collect())?),
        };
        let filled =
            problem.clues().cells().iter().zip(units.cells()).filter_map(|(clue, &units)| clue.and(Some(units)));
        Ok(Self { held: sorted(filled.collect())?, stock, one })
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

    /// How many cells may hold `number`.
    pub fn allowance(&self, number: i128) -> usize {
        match &self.stock {
            Stock::Any => usize::MAX,
            Stock::Distinct => 1,
            Stock::Range(min, max) => usize::from((min..=max).contains(&&number) && number % self.one == 0),
            Stock::List(numbers) => occurrences(numbers, number),
        }
    }

    /// Each number held more often than the rules allow.
    pub fn surplus(&self) -> impl Iterator<Item = i128> {
        self.tally().filter(|&(number, uses)| uses > self.allowance(number)).map(|(number, _)| number)
    }

    /// How many numbers the rules offer in all, where they are finite.
    pub fn offered(&self) -> Option<i128> {
        match &self.stock {
            Stock::Any | Stock::Distinct => None,
            Stock::Range(min, max) => Some((max - min) / self.one + 1),
            Stock::List(numbers) => Some(numbers.len() as i128),
        }
    }

    /// The least and the greatest total of one unused number, of two, and so on up to `most` or the end of the stock.
    pub fn reach(&self, most: usize) -> Vec<(i128, i128)> {
        let offered = self.offered().unwrap_or(0);
        // Of equal numbers in a list, the first are taken to be the used ones.
        let unused = |place: i128| {
            let (number, earlier_copies) = match &self.stock {
                Stock::List(numbers) => {
                    let number = numbers[place as usize];
                    (number, place as usize - numbers.partition_point(|&other| other < number))
                }
                Stock::Range(min, _) => (min + place * self.one, 0),
                Stock::Any | Stock::Distinct => return None,
            };
            (earlier_copies >= self.uses(number)).then_some(number)
        };
        let ends = (0..offered).filter_map(unused).zip((0..offered).rev().filter_map(unused));
        let add = |sums: &mut (i128, i128), (low, high)| {
            *sums = (sums.0 + low, sums.1 + high);
            Some(*sums)
        };
        ends.take(most).scan((0, 0), add).collect()
    }
}

fn occurrences(sorted: &[i128], number: i128) -> usize {
    sorted.partition_point(|&other| other <= number) - sorted.partition_point(|&other| other < number)
}

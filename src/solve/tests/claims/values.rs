//! Causes that lie in the values and the total.

use num_traits::Signed;

use super::*;
use crate::solve::reason::{Excerpt, Unshareable};

impl Audit<'_> {
    fn copies(&self, number: Number) -> usize {
        self.stock.iter().filter(|&value| *value == exact(number)).count()
    }

    fn uses_up(&self, all: Number, order: usize) -> bool {
        order == self.problem.order()
            && self.stock.len() == order * order
            && self.stock.iter().sum::<BigRational>() == exact(all)
    }

    /// Whether the values are a range, whose ends are then in their name.
    fn is_range(&self, name: &str) -> bool {
        self.shows(&[&name]);
        let is_range = !matches!(self.problem.rules().values, Values::List(_));
        self.holds(
            !is_range
                || self.problem.rules().only.is_some()
                || name.replace('−', "-").ends_with(&format!(
                    "from {} to {}",
                    self.stock[0],
                    self.stock[self.stock.len() - 1]
                )),
        );
        is_range
    }

    pub fn too_few(&self, values: &str, count: usize, cells: usize) -> &'static str {
        self.is_range(values);
        self.holds(count == self.stock.len());
        self.holds(cells == self.problem.order().pow(2) && count < cells);
        self.shows(&[&cells, if count == 0 { &"none" } else { &count }]);
        "too few"
    }

    pub fn foreign(&self, cell: Cell, clue: Number, values: &str) -> &'static str {
        self.holds(self.problem.clues()[cell] == Some(clue) && self.copies(clue) == 0);
        self.shows(&[&cell, &clue]);
        if self.is_range(values) { "not in range" } else { "not listed" }
    }

    pub fn repeated(&self, clue: Number, cells: &Excerpt<Cell>, copies: usize) -> &'static str {
        let holders = self.problem.clues().iter().filter(|(_, other)| **other == Some(clue)).map(|(cell, _)| cell);
        self.holds(*cells == Excerpt::new(holders, cells.first.len()));
        self.holds(copies == self.copies(clue) && cells.first.len() + cells.more > copies);
        self.shows(&[&clue, &cells.first[0], &cells.first[1], &crate::words::times(copies)]);
        "repeated"
    }

    pub fn uneven(&self, all: Number, order: usize, why: Unshareable) -> &'static str {
        self.holds(self.uses_up(all, order));
        self.shows(&[&all, &order]);
        let row = exact(all) / times(order);
        let leaves = |value: &BigRational, remainder: Number, modulus: Number| {
            let (remainder, modulus) = (exact(remainder), exact(modulus));
            !remainder.is_negative() && remainder < modulus && ((value - remainder) / modulus).is_integer()
        };
        match why {
            Unshareable::Indivisible { unit } => {
                self.holds(
                    self.stock.iter().all(|value| leaves(value, 0.into(), unit)) && !leaves(&row, 0.into(), unit),
                );
                self.shows(&[if unit == 1.into() { &"whole numbers" } else { &unit }]);
                "indivisible sum"
            }
            Unshareable::Remainder { share, modulus, of_value, of_row, of_share } => {
                self.holds(exact(share) == row && self.stock.iter().all(|value| leaves(value, of_value, modulus)));
                self.holds(leaves(&self.stock[..order].iter().sum(), of_row, modulus));
                self.holds(leaves(&row, of_share, modulus) && of_share != of_row);
                self.shows(&[&share]);
                "wrong remainder"
            }
        }
    }

    pub fn wrong_total(&self, all: Number, order: usize, implied: Number, given: Number) -> &'static str {
        self.holds(self.uses_up(all, order) && exact(implied) * times(order) == exact(all));
        self.holds(self.problem.rules().sum == Some(given) && given != implied);
        self.shows(&[&all, &implied, &given]);
        "wrong total"
    }

    pub fn fractional(&self, given: Number) -> &'static str {
        self.holds(self.problem.rules().sum == Some(given) && !exact(given).is_integer());
        self.holds(self.stock.iter().all(BigRational::is_integer));
        self.shows(&[&given]);
        "fractional total"
    }

    /// A row's share of `all`, rounded up or down, where the values are whole.
    fn whole_share(&self, all: Number, rounds_up: bool) -> BigRational {
        self.holds(self.stock.iter().all(BigRational::is_integer));
        let share = exact(all) / times(self.problem.order());
        if rounds_up { share.ceil() } else { share.floor() }
    }

    pub fn outside(&self, is_too_small: bool, all: Number, order: usize, bound: Number, given: Number) -> &'static str {
        let skipped = if is_too_small { 0 } else { self.stock.len() - order * order };
        self.holds(self.stock[skipped..][..order * order].iter().sum::<BigRational>() == exact(all));
        self.holds(order == self.problem.order() && exact(bound) == self.whole_share(all, is_too_small));
        self.holds(self.problem.rules().sum == Some(given) && given != bound);
        self.holds((exact(given) < exact(bound)) == is_too_small);
        self.shows(&[&all, &bound, &given, if is_too_small { &"smallest" } else { &"largest" }]);
        "total outside"
    }
}

//! Magic squares in numbers that suit children: small, with friendly denominators, and no repeat.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Exhausted};
use crate::construct::random_square;
use crate::grid::{Grid, Notation, Number};
use crate::rng::Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numbers {
    /// Each of 1..n² once, and the pupil is told so.
    #[default]
    Normal,
    Whole,
    Negative,
    Decimals,
    Fractions,
}

impl Numbers {
    /// A square and its total. The cells that are `shown` include a number of this sort.
    pub(super) fn square(
        self,
        shown: &Grid<bool>,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<(Grid<Number>, Number), Exhausted> {
        loop {
            let offsets = self.offsets(shown.order(), rng, budget)?;
            let span = offsets.cells().iter().copied().max().unwrap_or_default();
            let least = match self {
                Self::Normal | Self::Whole => 2 + rng.below(14) as i128,
                Self::Negative => -((span / 4 + rng.below(span / 2 + 1)) as i128),
                Self::Decimals => 1 + rng.below(15) as i128,
                Self::Fractions => 1 + rng.below(4) as i128,
            };
            let (denominators, notation): (&[u64], _) = match (self, shown.order()) {
                (Self::Decimals, 3) => (&[10, 10, 10, 4], Notation::Decimal),
                (Self::Decimals, _) => (&[10], Notation::Decimal),
                (Self::Fractions, 3) => (&[6, 8, 10, 12], Notation::Fraction),
                (Self::Fractions, _) => (&[8, 10, 12, 20], Notation::Fraction),
                _ => (&[1], Notation::Decimal),
            };
            let denominator = denominators[rng.below(denominators.len())];
            let units = offsets.map(|&offset| least + offset as i128);
            let is_typical = |units: i128| match self {
                Self::Normal | Self::Whole => true,
                Self::Negative => units < 0,
                Self::Decimals | Self::Fractions => units % i128::from(denominator) != 0,
            };
            if units.iter().any(|(cell, &units)| shown[cell] && is_typical(units)) {
                let number = |units: i128| Number::ratio(units, denominator, notation);
                let total = units.cells()[..units.order()].iter().sum();
                return Ok((units.map(|&units| number(units)), number(total)));
            }
        }
    }

    /// A magic square of different whole numbers, the least of which is 0.
    fn offsets(self, order: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Grid<usize>, Exhausted> {
        let ranks = random_square(order, rng, budget)?.map(|&number| number as usize - 1);
        let widest = match (self, order) {
            (Self::Fractions, _) => 1,
            (_, 3) => 3,
            _ => 2,
        };
        let step = 1 + rng.below(widest);
        // Each digit of a 3×3, in base 3, makes a magic square of its own, so its three runs may lie further apart.
        let between_runs = if order == 3 { rng.below(4) } else { 0 };
        Ok(ranks.map(|rank| rank * step + rank / 3 * between_runs))
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

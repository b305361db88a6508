//! The amount of which all the numbers of one puzzle are multiples, and how they are written.

use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::grid::{Notation, Number};
use crate::puzzle::worksheet::numbers::no_such_puzzle;
use crate::puzzle::worksheet::{Bounds, Numbers, Request};
use crate::refusal::Refusal;

const FRACTIONS: [u64; 15] = [4, 6, 8, 10, 12, 15, 16, 18, 20, 24, 30, 36, 48, 60, 100];
/// Into how many units a total such as 1/7 may be cut. A 3×3 needs at least 15, and a 7×7 175.
const CUTS: [u64; 13] = [1, 2, 3, 6, 12, 15, 18, 24, 36, 48, 72, 120, 180];

#[derive(Clone, Copy, Debug)]
pub struct Unit {
    numer: i128,
    denom: u64,
    notation: Notation,
    /// Whether a fraction stays over `denom`.
    is_unreduced: bool,
}

impl Unit {
    /// Refuses a step or a denominator that does not suit the numbers.
    pub fn check(request: &Request) -> Result<(), Refusal> {
        let (numbers, denominator) = (request.numbers, request.bounds.denominator);
        if denominator.is_some() && !matches!(numbers, Numbers::Fractions | Numbers::Mixed) {
            return Err(no_such_puzzle(
                "Only fractions and mixed numbers share one. Change `numbers`, or leave out `denominator`.",
            ));
        }
        let Some(step) = request.bounds.step else { return Ok(()) };
        let divides = |whole: u64| whole.is_multiple_of(step.lowest_terms().1);
        let (suits, wanted) = match numbers {
            Numbers::Normal => (step == 1.into(), "1".to_owned()),
            Numbers::Whole | Numbers::Negative | Numbers::Algebra | Numbers::Products => {
                (divides(1), "a whole number".into())
            }
            Numbers::Money => (divides(100), "a multiple of 0.01".into()),
            Numbers::Decimals => (!divides(1) && divides(1000), "a decimal of up to three places".into()),
            Numbers::Fractions | Numbers::Mixed => (
                !divides(1) && denominator.is_none_or(divides),
                denominator.map_or("a fraction".into(), |denominator| format!("a fraction over {denominator}")),
            ),
        };
        let detail = format!("With these `numbers`, `step` must be {wanted}, so it cannot be {step:#}.");
        if suits { Ok(()) } else { Err(no_such_puzzle(detail)) }
    }

    /// The units that may serve, the coarsest first, and how many of them one sheet mixes.
    pub fn choices(request: &Request) -> (Vec<Self>, usize) {
        let (notation, denominators, mixed): (_, &[u64], _) = match request.numbers {
            Numbers::Decimals => (Notation::Decimal, &[10, 100, 1000], 1),
            Numbers::Money => (Notation::Money(request.currency), &[10, 20, 100], 2),
            Numbers::Fractions => (Notation::Fraction, &FRACTIONS[1..], 4),
            Numbers::Mixed => (Notation::Mixed, &FRACTIONS, 4),
            _ => (Notation::Decimal, &[1], 1),
        };
        let unit = |(numer, denom)| Self { numer, denom, notation, is_unreduced: request.bounds.denominator.is_some() };
        let ratios = match (request.bounds.step.map(Number::lowest_terms), request.bounds.denominator) {
            (Some((numer, denom)), Some(shared)) => vec![(numer * i128::from(shared / denom), shared)],
            (Some(step), None) => vec![step],
            (None, Some(shared)) => vec![(1, shared)],
            (None, None) => {
                // A total in sevenths needs sevenths, or finer.
                let own = request.bounds.sum.filter(|_| notation.is_fraction()).map(|sum| sum.lowest_terms().1);
                let own = own.filter(|&own| own > 1);
                let finer = own.into_iter().flat_map(|own| CUTS.map(|times| own.saturating_mul(times)));
                let finer = finer.filter(|denom| *denom <= Bounds::MAX_DENOMINATOR && !denominators.contains(denom));
                denominators.iter().copied().chain(finer).map(|denom| (1, denom)).collect()
            }
        };
        (ratios.into_iter().map(unit).collect(), mixed)
    }

    pub fn times(self, count: i64) -> Number {
        let numer = self.numer * i128::from(count);
        match self.notation {
            Notation::Money(_) => Number::written(numer * i128::from(100 / self.denom), 100, self.notation),
            Notation::Decimal => Number::written(numer, self.denom, self.notation),
            _ if self.is_unreduced && numer != 0 => Number::written(numer, self.denom, self.notation),
            _ => Number::ratio(numer, self.denom, self.notation),
        }
    }

    /// The most of these that make `number` or less.
    pub fn floor(self, number: Number) -> i64 {
        let units = number.to_ratio() / BigRational::new(self.numer.into(), self.denom.into());
        units.floor().to_integer().to_i64().expect("bounds and steps are limited")
    }

    /// The fewest of these that make `number` or more.
    pub fn ceil(self, number: Number) -> i64 {
        let floor = self.floor(number);
        floor + i64::from(self.times(floor) != number)
    }

    /// "whole numbers", or "multiples of 0.1".
    pub fn in_words(self) -> String {
        if (self.numer, self.denom, self.notation) == (1, 1, Notation::Decimal) {
            "whole numbers".into()
        } else {
            format!("multiples of {:#}", self.times(1))
        }
    }
}

//! The numbers that a teacher asks for: their sort, and the bounds on them.

use std::fmt;

use serde::Serialize;

use crate::grid::{Currency, Notation, Number};
use crate::refusal::{Code, Refusal};

/// No bound may be further from 0, so that a total in the finest step fits 64 bits.
const MAX_BOUND: i64 = 1_000_000_000;

/// The place of each in this list keys its random stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Numbers {
    /// Each of 1, 2, 3 and so on once, and the pupil is told so.
    Normal,
    Whole,
    Negative,
    Decimals,
    Fractions,
    Money,
    Mixed,
    /// Whole numbers, some of which are shown as expressions.
    Algebra,
    /// Whole numbers, which are multiplied.
    Products,
}

impl Numbers {
    /// Whether a clue shows what is special about this sort.
    pub(super) fn is_shown_by(self, clue: Number) -> bool {
        let (numer, denom) = clue.lowest_terms();
        match self {
            Self::Normal | Self::Whole | Self::Algebra | Self::Products => true,
            Self::Negative => numer < 0,
            Self::Decimals | Self::Fractions | Self::Money => denom > 1,
            Self::Mixed => denom > 1 && numer.unsigned_abs() > denom.into(),
        }
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Under products, the total is the product.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub min: Option<Number>,
    pub max: Option<Number>,
    pub sum: Option<Number>,
    pub max_sum: Option<Number>,
    /// Every number is a multiple of it.
    pub step: Option<Number>,
    /// Every fraction is written over it.
    pub denominator: Option<u64>,
}

impl Bounds {
    pub const MAX_DENOMINATOR: u64 = 1000;

    /// The sort of numbers in which they are written.
    pub fn implied_numbers(&self) -> Numbers {
        let has = |test: fn(Number) -> bool| self.named().any(|(_, number)| test(number));
        match self.named().map(|(_, number)| number.notation()).max() {
            Some(Notation::Mixed) => Numbers::Mixed,
            _ if self.denominator.is_some() => Numbers::Fractions,
            None => Numbers::Normal,
            Some(Notation::Fraction) => Numbers::Fractions,
            Some(Notation::Money(_)) => Numbers::Money,
            Some(Notation::Decimal) if has(|number| number.as_integer().is_none()) => Numbers::Decimals,
            Some(Notation::Decimal) if self.has_negative() => Numbers::Negative,
            Some(Notation::Decimal) => Numbers::Whole,
        }
    }

    pub fn implied_currency(&self) -> Option<Currency> {
        self.named().find_map(|(_, number)| match number.notation() {
            Notation::Money(currency) => Some(currency),
            _ => None,
        })
    }

    /// The names of those that are set, the tightest first.
    pub(super) fn given(&self) -> impl Iterator<Item = &'static str> {
        self.named().map(|(name, _)| name).chain(self.denominator.map(|_| "denominator"))
    }

    /// Whether they ask for numbers below 0.
    pub(super) fn has_negative(&self) -> bool {
        self.named().any(|(name, number)| number < 0.into() || number.is_zero() && name != "min")
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        let is_large = |&(_, number): &(_, Number)| number < (-MAX_BOUND).into() || number > MAX_BOUND.into();
        if let Some((name, number)) = self.named().find(is_large) {
            let detail = format!("`{name}` runs from −{MAX_BOUND} to {MAX_BOUND}, so it cannot be {number:#}.");
            return Err(Refusal::new(Code::OutOfRange, detail));
        }
        if let Some(step) = self.step.filter(|&step| step <= 0.into() || step.lowest_terms().1 > Self::MAX_DENOMINATOR)
        {
            let most = Self::MAX_DENOMINATOR;
            let detail = format!("`step` must be above 0, with a denominator up to {most}, so it cannot be {step:#}.");
            return Err(Refusal::new(Code::OutOfRange, detail));
        }
        for (low, high, [raise, lower]) in
            [(self.min, self.max, ["max", "min"]), (self.sum, self.max_sum, ["max_sum", "sum"])]
        {
            if let Some((low, high)) = low.zip(high).filter(|(low, high)| low > high) {
                return Err(no_such_puzzle(format!("{low:#} is above {high:#}. Raise `{raise}`, or lower `{lower}`.")));
            }
        }
        Ok(())
    }

    fn named(&self) -> impl Iterator<Item = (&'static str, Number)> {
        let Self { min, max, sum, max_sum, step, .. } = *self;
        let all = [("sum", sum), ("max_sum", max_sum), ("max", max), ("min", min), ("step", step)];
        all.into_iter().filter_map(|(name, number)| Some((name, number?)))
    }
}

pub(super) fn no_such_puzzle(detail: impl Into<String>) -> Refusal {
    Refusal::new(Code::NoSuchPuzzle, detail.into())
}

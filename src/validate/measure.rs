//! What the numbers of a group make: their sum, their product, or the sum of their powers. All are exact.

use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde::Serialize;

use crate::grid::{Number, Scale, Style};

/// An amount as a user reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Written {
    Number(Number),
    /// Too long for a number, and for many readers of JSON: an integer or a fraction, in full.
    Long(String),
}

pub trait Measure: Copy {
    type Amount: Clone + Ord;
    /// What stands between a group and its amount in a sentence.
    const VERB: &str;
    /// What is measured, within a sentence.
    const OF_VALUES: &str = "the values";

    /// The amount of some numbers in units.
    fn of(self, units: impl Iterator<Item = i128>) -> Self::Amount;

    /// The work of [`Self::of`].
    fn cost(self, cells: usize) -> u64;

    /// The amount of `count` such groups together.
    fn times(amount: &Self::Amount, count: usize) -> Self::Amount;

    /// The inverse of [`Self::times`], where there is one.
    fn divided(amount: &Self::Amount, count: usize) -> Option<Self::Amount>;

    fn written(self, amount: &Self::Amount) -> Written;

    /// What [`Self::divided`] would give with finer numbers, if that can be written.
    fn written_part(self, _amount: &Self::Amount, _count: usize) -> Option<Written> {
        None
    }

    /// What `parts` parts make, if `of` parts make `amount`.
    fn share(amount: &Self::Amount, parts: usize, of: usize) -> Option<Self::Amount> {
        let common = parts.gcd(&of);
        Self::divided(&Self::times(amount, parts / common), of / common)
    }

    /// Whether two amounts, each with its number of parts, have one mean.
    fn agree((one, parts): (&Self::Amount, usize), (other, other_parts): (&Self::Amount, usize)) -> bool {
        if parts == other_parts { one == other } else { Self::times(one, other_parts) == Self::times(other, parts) }
    }
}

/// A measure that a user can give a total of, and that tells what a gap needs.
pub trait Arithmetic: Measure {
    fn stated(self, total: Number) -> Self::Amount;

    /// What `part` lacks to make `whole`.
    fn missing(whole: &Self::Amount, part: &Self::Amount) -> Self::Amount;

    /// The one number that has this amount, if it is a whole number of units.
    fn units(self, amount: &Self::Amount) -> Option<i128>;
}

/// Amounts are in units.
#[derive(Clone, Copy)]
pub struct Sum(pub Scale);

/// For positive numbers. Amounts are not in units, as groups differ in size.
#[derive(Clone, Copy)]
pub struct Product {
    /// How many units make 1.
    pub one: u64,
    pub style: Style,
}

/// Amounts are in units to that power.
#[derive(Clone, Copy)]
pub struct Powers<const POWER: u32>(pub Scale);

impl Measure for Sum {
    type Amount = i128;
    const VERB: &str = "adds up to";

    fn of(self, units: impl Iterator<Item = i128>) -> i128 {
        units.sum()
    }

    fn cost(self, cells: usize) -> u64 {
        cells as u64
    }

    fn times(amount: &i128, count: usize) -> i128 {
        amount * count as i128
    }

    fn divided(amount: &i128, count: usize) -> Option<i128> {
        (amount % count as i128 == 0).then(|| amount / count as i128)
    }

    fn written(self, amount: &i128) -> Written {
        Written::Number(self.0.number(*amount))
    }

    fn written_part(self, amount: &i128, count: usize) -> Option<Written> {
        let denom = self.0.denominator().checked_mul(count as u64)?;
        Some(Written::Number(Number::ratio(*amount, denom, self.0.style())))
    }
}

impl Arithmetic for Sum {
    fn stated(self, total: Number) -> i128 {
        self.0.units(total)
    }

    fn missing(whole: &i128, part: &i128) -> i128 {
        whole - part
    }

    fn units(self, amount: &i128) -> Option<i128> {
        Some(*amount)
    }
}

impl Product {
    pub fn new(scale: Scale) -> Self {
        Self { one: scale.denominator(), style: scale.style() }
    }
}

impl Measure for Product {
    type Amount = BigRational;
    const VERB: &str = "multiplies to";

    fn of(self, units: impl Iterator<Item = i128>) -> BigRational {
        let (numer, count) = units.fold((BigInt::from(1), 0), |(product, count), units| (product * units, count + 1));
        if self.one == 1 { numer.into() } else { BigRational::new(numer, BigInt::from(self.one).pow(count)) }
    }

    /// Most of it goes on lowest terms, where there is a denominator.
    fn cost(self, cells: usize) -> u64 {
        cells as u64 * (8 + cells as u64 / 32) * if self.one == 1 { 1 } else { 30 }
    }

    fn times(amount: &BigRational, count: usize) -> BigRational {
        amount.pow(count as i32)
    }

    fn divided(amount: &BigRational, count: usize) -> Option<BigRational> {
        let root = |whole: &BigInt| Some(whole.nth_root(count as u32)).filter(|root| root.pow(count as u32) == *whole);
        Some(BigRational::new_raw(root(amount.numer())?, root(amount.denom())?))
    }

    fn written(self, amount: &BigRational) -> Written {
        Written::ratio(amount, self.style)
    }
}

impl Arithmetic for Product {
    fn stated(self, total: Number) -> BigRational {
        total.to_ratio()
    }

    fn missing(whole: &BigRational, part: &BigRational) -> BigRational {
        whole / part
    }

    fn units(self, amount: &BigRational) -> Option<i128> {
        Some(amount * BigInt::from(self.one)).filter(BigRational::is_integer)?.numer().to_i128()
    }
}

impl<const POWER: u32> Measure for Powers<POWER> {
    type Amount = BigInt;
    const VERB: &str = if POWER == 2 { "has squares that add up to" } else { "has powers that add up to" };
    const OF_VALUES: &str = if POWER == 2 { "the squares of the values" } else { "the powers of the values" };

    fn of(self, units: impl Iterator<Item = i128>) -> BigInt {
        // Most totals fit 128 bits, which is much quicker.
        let (mut small, mut large) = (0_i128, BigInt::ZERO);
        for number in units {
            match number.checked_pow(POWER).and_then(|power| small.checked_add(power)) {
                Some(total) => small = total,
                None => large += BigInt::from(number).pow(POWER),
            }
        }
        large + small
    }

    fn cost(self, cells: usize) -> u64 {
        5 * cells as u64
    }

    fn times(amount: &BigInt, count: usize) -> BigInt {
        amount * count
    }

    fn divided(amount: &BigInt, count: usize) -> Option<BigInt> {
        amount.is_multiple_of(&count.into()).then(|| amount / count)
    }

    fn written(self, amount: &BigInt) -> Written {
        let one = BigInt::from(self.0.denominator()).pow(POWER);
        Written::ratio(&BigRational::new(amount.clone(), one), self.0.style())
    }
}

impl Written {
    fn ratio(ratio: &BigRational, style: Style) -> Self {
        Number::from_ratio(ratio, style).map_or_else(|| Self::Long(ratio.to_string()), Self::Number)
    }

    pub fn number(&self) -> Option<Number> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number:#}"),
            Self::Long(digits) => f.write_str(digits),
        }
    }
}

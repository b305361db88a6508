//! A common denominator, so that engines add whole numbers.

use num_integer::Integer;

use super::number::{MAX_DIGITS, MAX_PLACES};
use super::{Notation, Number, Style};
use crate::refusal::{Code, Refusal};

/// The largest unit of which every number in a question is a whole multiple, below 10³⁰ of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    denom: u64,
    style: Style,
}

impl Scale {
    /// The scale of `numbers`. Results are written as they are.
    pub fn common(numbers: impl Iterator<Item = Number> + Clone) -> Result<Self, Refusal> {
        let mut scale = Self { denom: 1, style: Notation::Decimal.into() };
        for number in numbers.clone() {
            let denom = number.lowest_terms().1;
            if denom != 1 && !scale.denom.is_multiple_of(denom) {
                let wider = (denom / denom.gcd(&scale.denom)).checked_mul(scale.denom);
                scale.denom = wider.filter(|&wider| wider <= 10u64.pow(MAX_PLACES)).ok_or_else(|| {
                    let detail =
                        format!("With {number}, the common denominator passes 10^{MAX_PLACES}. Use simpler fractions.");
                    Refusal::new(Code::NumberTooLarge, detail)
                })?;
            }
            scale.style = scale.style.with(number);
        }
        let fits = |units: i128| units.unsigned_abs() < 10u128.pow(MAX_DIGITS);
        match numbers.into_iter().find(|&number| !scale.checked_units(number).is_some_and(fits)) {
            None => Ok(scale),
            Some(number) => Err(Refusal::new(
                Code::NumberTooLarge,
                format!(
                    "Over the common denominator {}, {number} has more than {MAX_DIGITS} digits. Use smaller numbers.",
                    scale.denom
                ),
            )),
        }
    }

    /// See [`Style::led_by`].
    pub fn led_by(self, clues: impl Iterator<Item = Number>) -> Self {
        Self { style: self.style.led_by(clues), ..self }
    }

    /// How many units make 1.
    pub fn denominator(self) -> u64 {
        self.denom
    }

    pub fn style(self) -> Style {
        self.style
    }

    /// One of the numbers that this scale was made from, in units.
    #[inline]
    pub fn units(self, number: Number) -> i128 {
        self.checked_units(number).expect("the scale was made from this number")
    }

    /// Any number in units, if it is a whole number of them.
    #[inline(always)]
    pub fn checked_units(self, number: Number) -> Option<i128> {
        match number.lowest_terms() {
            (numer, denom) if denom == self.denom => Some(numer),
            (numer, denom) if self.denom.is_multiple_of(denom) => numer.checked_mul((self.denom / denom).into()),
            _ => None,
        }
    }

    pub fn number(self, units: i128) -> Number {
        let is_plain = self.denom == 1 && self.style == Notation::Decimal.into();
        if is_plain { units.into() } else { Number::ratio(units, self.denom, self.style) }
    }
}

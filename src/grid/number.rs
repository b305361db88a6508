//! Exact numbers that remember how they were written.

mod notation;
mod parse;
mod write;

use std::cmp::Ordering;

use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::ToPrimitive;

pub use self::notation::{Currency, Notation, Style};

/// With 30 digits, the total of a million cells still fits 128 bits.
pub(super) const MAX_DIGITS: u32 = 30;
/// Denominators go up to 10¹⁸, which fits 64 bits.
pub(super) const MAX_PLACES: u32 = 18;

/// A rational number as it was written: `0.50` stays `0.50`, and equals `1/2`.
///
/// It has no arithmetic. Engines calculate in the whole units of a [`Scale`](super::Scale).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Number {
    numer: i128,
    /// A power of ten in decimal notation; never 0.
    denom: u64,
    notation: Notation,
    /// People see both terms multiplied by this, so that a result has the places or the denominator of its question.
    widening: u32,
}

// A grid may hold a million.
const _: () = assert!(size_of::<Option<Number>>() == 32);

impl Number {
    /// `numer / denom` as it stands: 2/8 stays 2/8, and 120/100 is 1.20. A fraction if no finite decimal fits.
    pub fn written(numer: i128, denom: u64, notation: Notation) -> Self {
        let as_given = Self { numer, denom, notation, widening: 1 };
        if notation.is_fraction() {
            return if denom == 1 { numer.into() } else { as_given };
        }
        let power = (0..=MAX_PLACES).map(|places| 10u64.pow(places)).find(|power| power % denom == 0);
        let decimal = power.and_then(|power| {
            Some(Self { numer: numer.checked_mul((power / denom).into())?, denom: power, ..as_given })
        });
        decimal.unwrap_or(Self { notation: Notation::Fraction, ..as_given })
    }

    /// A result, `numer / denom`: in its shortest form for programs, and in `style` for people.
    pub fn ratio(numer: i128, denom: u64, style: impl Into<Style>) -> Self {
        let style: Style = style.into();
        let (numer, denom) = Self { denom, ..numer.into() }.lowest_terms();
        let shortest = Self::written(numer, denom, style.notation);
        if shortest.notation == style.notation {
            Self { widening: style.widening(shortest.denom), ..shortest }
        } else {
            shortest
        }
    }

    /// This number as a result in `style`.
    pub fn restyled(self, style: impl Into<Style>) -> Self {
        Self::ratio(self.numer, self.denom, style)
    }

    /// The same digits as money. A fraction stays one.
    pub fn in_currency(self, currency: Currency) -> Self {
        Self { notation: self.notation.max(Notation::Money(currency)), ..self }
    }

    /// The numerator and the denominator that people see: 12 and 8 for 1 4/8, or 120 and 100 for 1.20.
    pub fn shown_terms(self) -> (i128, u64) {
        let widened = self.numer.checked_mul(self.widening.into()).zip(self.denom.checked_mul(self.widening.into()));
        widened.unwrap_or((self.numer, self.denom))
    }

    /// The numerator and the positive denominator, with no common factor.
    #[inline]
    pub fn lowest_terms(self) -> (i128, u64) {
        if self.denom == 1 { (self.numer, 1) } else { self.reduced() }
    }

    /// Kept out of line, so that whole numbers pay nothing for it.
    #[inline(never)]
    fn reduced(self) -> (i128, u64) {
        let common = ((self.numer.unsigned_abs() % u128::from(self.denom)) as u64).gcd(&self.denom);
        (self.numer / i128::from(common), self.denom / common)
    }

    pub fn as_integer(self) -> Option<i128> {
        let (numer, denom) = self.lowest_terms();
        (denom == 1).then_some(numer)
    }

    pub fn to_ratio(self) -> BigRational {
        let (numer, denom) = self.lowest_terms();
        BigRational::new_raw(numer.into(), denom.into())
    }

    /// `None` if it has too many digits.
    pub fn from_ratio(ratio: &BigRational, style: impl Into<Style>) -> Option<Self> {
        let numer = ratio.numer().to_i128().filter(|numer| numer.unsigned_abs() < 10u128.pow(MAX_DIGITS))?;
        Some(Self::ratio(numer, ratio.denom().to_u64().filter(|&denom| denom <= 10u64.pow(MAX_PLACES))?, style))
    }

    pub fn is_zero(self) -> bool {
        self.numer == 0
    }

    pub fn notation(self) -> Notation {
        self.notation
    }
}

macro_rules! from_integer {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(value: $integer) -> Self {
                Self { numer: value.into(), denom: 1, notation: Notation::Decimal, widening: 1 }
            }
        }
    )*};
}
from_integer!(u8, u16, u32, u64, i32, i64, i128);

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.lowest_terms() == other.lowest_terms()
    }
}

impl Eq for Number {}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        let value = |number: &Self| Ratio::new_raw(number.numer, i128::from(number.denom));
        value(self).cmp(&value(other))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests;

//! Exact numbers that remember how they were written.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use num_integer::Integer;
use num_rational::Ratio;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::refusal::{Refusal, quoted};

/// With 30 digits, the total of a million cells still fits 128 bits.
pub(super) const MAX_DIGITS: u32 = 30;
/// Denominators go up to 10¹⁸, which fits 64 bits.
pub(super) const MAX_PLACES: u32 = 18;

/// How a number that is not whole is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    Decimal,
    Fraction,
}

/// A rational number as it was written: `0.50` stays `0.50`, and equals `1/2`.
///
/// It has no arithmetic. Engines calculate in the whole units of a [`Scale`](super::Scale).
#[derive(Clone, Copy, Debug)]
pub struct Number {
    numer: i128,
    /// A power of ten in decimal notation; never 0.
    denom: u64,
    notation: Notation,
}

impl Number {
    /// `numer / denom` in lowest terms, as a decimal if `notation` asks for one and a finite one fits.
    pub fn ratio(numer: i128, denom: u64, notation: Notation) -> Self {
        let (numer, denom) = Self { numer, denom, notation }.lowest_terms();
        let as_decimal = || {
            let power = (0..=MAX_PLACES).map(|places| 10u64.pow(places)).find(|power| power % denom == 0)?;
            let numer = numer.checked_mul(i128::from(power / denom))?;
            Some(Self { numer, denom: power, notation: Notation::Decimal })
        };
        let decimal = (notation == Notation::Decimal || denom == 1).then(as_decimal).flatten();
        decimal.unwrap_or(Self { numer, denom, notation: Notation::Fraction })
    }

    /// The numerator and the positive denominator, with no common factor.
    pub fn lowest_terms(self) -> (i128, u64) {
        if self.denom == 1 {
            return (self.numer, 1);
        }
        let common = ((self.numer.unsigned_abs() % u128::from(self.denom)) as u64).gcd(&self.denom);
        (self.numer / i128::from(common), self.denom / common)
    }

    pub fn as_integer(self) -> Option<i128> {
        let (numer, denom) = self.lowest_terms();
        (denom == 1).then_some(numer)
    }

    pub fn is_zero(self) -> bool {
        self.numer == 0
    }

    pub fn notation(self) -> Notation {
        self.notation
    }

    /// Reads a JSON number or string from its text, so that no float ever holds it.
    pub fn from_json(json: &str) -> Result<Self, Refusal> {
        if json.starts_with('"') {
            serde_json::from_str::<String>(json).map_err(|_| not_a_number(json))?.parse()
        } else {
            json.parse()
        }
    }
}

macro_rules! from_integer {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(value: $integer) -> Self {
                Self { numer: value.into(), denom: 1, notation: Notation::Decimal }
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

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.notation {
            Notation::Fraction => f.pad(&format!("{}/{}", self.numer, self.denom)),
            Notation::Decimal if self.denom == 1 => f.pad(itoa::Buffer::new().format(self.numer)),
            Notation::Decimal => {
                let sign = if self.numer < 0 { "-" } else { "" };
                let (whole, part) = self.numer.unsigned_abs().div_rem(&self.denom.into());
                f.pad(&format!("{sign}{whole}.{part:0places$}", places = self.denom.ilog10() as usize))
            }
        }
    }
}

impl FromStr for Number {
    type Err = Refusal;

    /// Reads `7`, `-0.25`, `1e3`, `3/4` or `1 1/2`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        if let Ok(small) = text.parse::<i64>() {
            return Ok(small.into());
        }
        let text = text.trim();
        let (negative, magnitude) = match text.strip_prefix(['-', '−', '–']) {
            Some(rest) => (true, rest),
            None => (false, text.strip_prefix('+').unwrap_or(text)),
        };
        let read = match magnitude.split_once(['/', '⁄']) {
            Some((above, below)) => fraction(above.trim(), below.trim()),
            None => decimal(magnitude),
        };
        match read {
            Ok(number) => Ok(Self { numer: if negative { -number.numer } else { number.numer }, ..number }),
            Err(Unfit::Malformed) => Err(not_a_number(text)),
            Err(Unfit::TooLong) => Err(Refusal::impossible(
                "number-too-large",
                format!(
                    "{} is too long. A number may have {MAX_DIGITS} digits, and a denominator up to 10^{MAX_PLACES}.",
                    quoted(text)
                ),
            )),
        }
    }
}

enum Unfit {
    Malformed,
    TooLong,
}

fn not_a_number(text: &str) -> Refusal {
    Refusal::unreadable("bad-number", format!("{} is not a number. Write it like 7, -0.25 or 3/4.", quoted(text)))
}

fn digits(text: &str) -> Result<i128, Unfit> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Unfit::Malformed);
    }
    text.parse().map_err(|_| Unfit::TooLong)
}

fn within_limits(numer: Option<i128>, denom: Option<i128>, notation: Notation) -> Result<Number, Unfit> {
    match (numer, denom) {
        (_, Some(0)) => Err(Unfit::Malformed),
        (Some(numer), Some(denom)) if numer < 10i128.pow(MAX_DIGITS) && denom <= 10i128.pow(MAX_PLACES) => {
            Ok(Number { numer, denom: denom as u64, notation })
        }
        _ => Err(Unfit::TooLong),
    }
}

fn fraction(above: &str, below: &str) -> Result<Number, Unfit> {
    let (whole, above) = above.split_once(' ').unwrap_or(("0", above));
    let (whole, above, denom) = (digits(whole)?, digits(above.trim())?, digits(below)?);
    let numer = whole.checked_mul(denom).and_then(|whole| whole.checked_add(above));
    within_limits(numer, Some(denom), Notation::Fraction)
}

fn decimal(text: &str) -> Result<Number, Unfit> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, part) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let numer = digits(&format!("{whole}{part}"))?;
    let exponent = match exponent.strip_prefix('-') {
        Some(rest) => -digits(rest)?,
        None => digits(exponent.strip_prefix('+').unwrap_or(exponent))?,
    };
    let shift = exponent.saturating_sub(part.len() as i128);
    let power = u32::try_from(shift.unsigned_abs()).ok().and_then(|shift| 10i128.checked_pow(shift));
    if shift >= 0 {
        within_limits(power.and_then(|power| numer.checked_mul(power)), Some(1), Notation::Decimal)
    } else {
        within_limits(Some(numer), power, Notation::Decimal)
    }
}

/// A JSON number, or a string for a fraction. Never pass one through `serde_json::Value`, which rounds.
impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.notation {
            Notation::Fraction => serializer.collect_str(self),
            Notation::Decimal if self.denom == 1 => match i64::try_from(self.numer) {
                Ok(small) => serializer.serialize_i64(small),
                Err(_) => serializer.serialize_i128(self.numer),
            },
            Notation::Decimal => {
                RawValue::from_string(self.to_string()).map_err(serde::ser::Error::custom)?.serialize(serializer)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_back_as_they_were_written() {
        for (text, json) in [
            ("08", "8"),
            ("−4", "-4"),
            ("0.50", "0.50"),
            ("-.5", "-0.5"),
            ("3.", "3"),
            ("1.5e-3", "0.0015"),
            ("2E+3", "2000"),
            ("2/4", "\"2/4\""),
            ("-1 1/2", "\"-3/2\""),
            ("0.30000000000000004", "0.30000000000000004"),
            ("18446744073709551616", "18446744073709551616"),
        ] {
            assert_eq!(serde_json::to_string(&text.parse::<Number>().unwrap()).unwrap(), json);
        }
    }

    #[test]
    fn bad_and_long_numbers_are_refused() {
        for text in ["", ".", "1/0", "1/-2", "--1", "1e", "0x10", "1.2.3", "NaN", "1 2"] {
            assert_eq!(text.parse::<Number>().unwrap_err().code, "bad-number", "{text}");
        }
        for text in ["1e30", "1e-19", "1e99999999999", "1/10000000000000000000", &"9".repeat(60)] {
            assert_eq!(text.parse::<Number>().unwrap_err().code, "number-too-large", "{text}");
        }
    }

    #[test]
    fn a_ratio_with_no_finite_decimal_is_a_fraction() {
        assert_eq!(Number::ratio(-6, 8, Notation::Decimal).to_string(), "-0.75");
        assert_eq!(Number::ratio(2, 6, Notation::Decimal).to_string(), "1/3");
        assert_eq!(Number::ratio(6, 8, Notation::Fraction).to_string(), "3/4");
        assert_eq!(Number::ratio(8, 4, Notation::Fraction).to_string(), "2");
    }
}

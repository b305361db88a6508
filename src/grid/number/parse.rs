//! Reading a number from its text.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::{Currency, MAX_DIGITS, MAX_PLACES, Notation, Number};
use crate::grid::read;
use crate::refusal::{Code, Refusal, quoted};

impl Number {
    /// Reads a JSON number or string from its text, so that no float ever holds it.
    pub fn from_json(json: &str) -> Result<Self, Refusal> {
        if json.starts_with('"') {
            read::number(&serde_json::from_str::<String>(json).map_err(|_| not_a_number(json))?)
        } else {
            read::number(json)
        }
    }

    /// The same digits as money. A fraction stays one.
    pub fn in_currency(self, currency: Currency) -> Self {
        Self { notation: self.notation.max(Notation::Money(currency)), ..self }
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
            Err(Unfit::TooLong) => Err(Refusal::new(
                Code::NumberTooLarge,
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
    Refusal::new(Code::BadNumber, format!("{} is not a number. Write it like 7, -0.25 or 3/4.", quoted(text)))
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
            Ok(Number { numer, denom: denom as u64, notation, widening: 1 })
        }
        _ => Err(Unfit::TooLong),
    }
}

fn fraction(above: &str, below: &str) -> Result<Number, Unfit> {
    let notation = if above.contains(' ') { Notation::Mixed } else { Notation::Fraction };
    let (whole, above) = above.split_once(' ').unwrap_or(("0", above));
    let (whole, above, denom) = (digits(whole)?, digits(above.trim())?, digits(below)?);
    let numer = whole.checked_mul(denom).and_then(|whole| whole.checked_add(above));
    within_limits(numer, Some(denom), notation)
}

fn decimal(text: &str) -> Result<Number, Unfit> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, part) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let numer = digits(&[whole, part].concat())?;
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

/// From the text of the JSON, so that no digit is lost.
impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(<&RawValue>::deserialize(deserializer)?.get()).map_err(serde::de::Error::custom)
    }
}

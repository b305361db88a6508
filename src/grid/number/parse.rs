//! Reading a number from its text.

use std::str::FromStr;

use super::{MAX_DIGITS, MAX_PLACES, Notation, Number};
use crate::refusal::{Code, Refusal, quoted};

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
            Err(Invalid::Malformed) => Err(Refusal::new(
                Code::BadNumber,
                format!("{} is not a number. Write it like 7, -0.25 or 3/4.", quoted(text)),
            )),
            Err(Invalid::TooLong) => Err(Refusal::new(
                Code::NumberTooLarge,
                format!(
                    "{} is too long. A number may have {MAX_DIGITS} digits, and a denominator up to 10^{MAX_PLACES}.",
                    quoted(text)
                ),
            )),
        }
    }
}

enum Invalid {
    Malformed,
    TooLong,
}

fn digits(text: &str) -> Result<i128, Invalid> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Invalid::Malformed);
    }
    text.parse().map_err(|_| Invalid::TooLong)
}

fn within_limits(numer: Option<i128>, denom: Option<i128>, notation: Notation) -> Result<Number, Invalid> {
    match (numer, denom) {
        (_, Some(0)) => Err(Invalid::Malformed),
        (Some(numer), Some(denom)) if numer < 10i128.pow(MAX_DIGITS) && denom <= 10i128.pow(MAX_PLACES) => {
            Ok(Number { numer, denom: denom as u64, notation, widening: 1 })
        }
        _ => Err(Invalid::TooLong),
    }
}

fn fraction(above: &str, below: &str) -> Result<Number, Invalid> {
    let notation = if above.contains(' ') { Notation::Mixed } else { Notation::Fraction };
    let (whole, above) = above.split_once(' ').unwrap_or(("0", above));
    let (whole, above, denom) = (digits(whole)?, digits(above.trim())?, digits(below)?);
    let numer = whole.checked_mul(denom).and_then(|whole| whole.checked_add(above));
    within_limits(numer, Some(denom), notation)
}

fn decimal(text: &str) -> Result<Number, Invalid> {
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

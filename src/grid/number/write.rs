//! Writing a number, for programs and for people.

use std::fmt;

use num_integer::Integer;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Notation, Number};

impl Number {
    /// As it is displayed, but quickly for the whole numbers of a long list.
    pub fn write_to(self, text: &mut Vec<u8>) {
        match i64::try_from(self.numer) {
            Ok(small) if self.is_bare() => text.extend(itoa::Buffer::new().format(small).as_bytes()),
            _ => text.extend(self.to_string().bytes()),
        }
    }

    /// Whether programs get it with no point and no denominator.
    fn is_bare(self) -> bool {
        self.denom == 1 && !self.notation.is_fraction()
    }

    fn for_people(self) -> String {
        let (numer, denom) = self.shown_terms();
        let (sign, size) = (if numer < 0 { "−" } else { "" }, numer.unsigned_abs());
        match (self.notation, size.div_rem(&denom.into())) {
            (Notation::Decimal, _) => format!("{sign}{}", decimal(size, denom)),
            (Notation::Money(currency), _) => {
                let last_of_pence = if denom == 10 { "0" } else { "" };
                format!("{sign}{}{}{last_of_pence}", currency.sign(), decimal(size, denom))
            }
            (Notation::Mixed, (whole, 0)) => format!("{sign}{whole}"),
            (Notation::Mixed, (whole @ 1.., part)) => format!("{sign}{whole} {part}/{denom}"),
            (Notation::Mixed | Notation::Fraction, _) => format!("{sign}{size}/{denom}"),
        }
    }
}

fn decimal(size: u128, power_of_ten: u64) -> String {
    match (size.div_rem(&power_of_ten.into()), power_of_ten.ilog10() as usize) {
        ((whole, _), 0) => whole.to_string(),
        ((whole, part), places) => format!("{whole}.{part:0places$}"),
    }
}

/// `-3/2` or `1.2`, as programs read it; or with `#`, for people, `−1 1/2` or `£1.20`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            f.pad(&self.for_people())
        } else if self.is_bare() {
            f.pad(itoa::Buffer::new().format(self.numer))
        } else if self.notation.is_fraction() {
            f.pad(&format!("{}/{}", self.numer, self.denom))
        } else {
            let sign = if self.numer < 0 { "-" } else { "" };
            f.pad(&format!("{sign}{}", decimal(self.numer.unsigned_abs(), self.denom)))
        }
    }
}

/// A JSON number, or a string for a fraction. Never pass one through `serde_json::Value`, which rounds.
impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_bare() {
            match i64::try_from(self.numer) {
                Ok(small) => serializer.serialize_i64(small),
                Err(_) => serializer.serialize_i128(self.numer),
            }
        } else if self.notation.is_fraction() {
            serializer.collect_str(self)
        } else {
            RawValue::from_string(self.to_string()).map_err(serde::ser::Error::custom)?.serialize(serializer)
        }
    }
}

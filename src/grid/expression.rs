//! A cell that holds unknowns, such as `8a-2b`.

mod parse;
#[cfg(test)]
mod tests;

use std::fmt;

use num_rational::BigRational;
use num_traits::{Signed, Zero};
use serde::{Serialize, Serializer};

use super::{Linear, Notation, Number};
use crate::refusal::{Code, Refusal, quoted};

/// The largest grid with unknowns. Elimination in them is dense.
pub const MAX_ALGEBRA_ORDER: usize = 12;
/// The longest expression, as it is read and as it is written.
const MAX_BYTES: usize = 200;

pub fn order_past_algebra() -> Refusal {
    let detail = format!("A grid with unknowns goes up to order {MAX_ALGEBRA_ORDER}. Give a smaller one, or numbers.");
    Refusal::new(Code::OrderOutOfRange, detail)
}

/// A linear form in letters, and how its numbers are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    pub form: Linear<char>,
    pub notation: Notation,
}

impl Expression {
    pub fn letter(letter: char) -> Self {
        Self { form: Linear::variable(letter), notation: Notation::Decimal }
    }

    /// Refuses what could not be read back.
    pub fn checked(self) -> Result<Self, Refusal> {
        let reads_back = |number: Number| number.to_string().parse::<Number>().is_ok();
        let fits = self.ratios().all(|ratio| Number::from_ratio(ratio, self.notation).is_some_and(reads_back));
        match self.to_string() {
            text if fits && text.len() <= MAX_BYTES => Ok(self),
            text => Err(too_long(&text)),
        }
    }

    /// The coefficients and the constant.
    pub fn ratios(&self) -> impl Iterator<Item = &BigRational> + Clone {
        self.form.terms().map(|(_, times)| times).chain([&self.form.constant])
    }

    /// Its value, if it has no letter and a [`Number`] can hold it.
    pub fn number(&self) -> Option<Number> {
        self.form.is_constant().then(|| Number::from_ratio(&self.form.constant, self.notation)).flatten()
    }

    /// The terms that are written: letters first, but starting with a positive term if there is one.
    fn written_terms(&self) -> Vec<(Option<char>, &BigRational)> {
        let mut terms: Vec<_> = self.form.terms().map(|(letter, times)| (Some(letter), times)).collect();
        terms.extend((terms.is_empty() || !self.form.constant.is_zero()).then_some((None, &self.form.constant)));
        let first = terms.iter().position(|(_, times)| times.is_positive()).unwrap_or(0);
        terms[..=first].rotate_right(1);
        terms
    }

    pub fn has_several_terms(&self) -> bool {
        self.written_terms().len() > 1
    }

    /// For a sentence, with the constant as `show` writes it.
    pub fn in_words(&self, show: impl Fn(Number) -> Number) -> String {
        self.written(Some(&show))
    }

    fn written(&self, for_people: Option<&dyn Fn(Number) -> Number>) -> String {
        let (terms, mut text) = (self.written_terms(), String::new());
        let signs = if for_people.is_some() { ["−", " − ", " + "] } else { ["-", "-", "+"] };
        for &(letter, times) in &terms {
            let sign = match (text.is_empty(), times.is_negative()) {
                (true, false) => "",
                (true, true) => signs[0],
                (false, true) => signs[1],
                (false, false) => signs[2],
            };
            let size = times.abs();
            let digits = match (Number::from_ratio(&size, self.notation), letter, for_people) {
                (Some(constant), None, Some(show)) => format!("{:#}", show(constant)),
                (Some(number), ..) => number.to_string(),
                (None, ..) => size.to_string(),
            };
            let (above, below) = digits.split_at(digits.find('/').unwrap_or(digits.len()));
            // `2e+1` would read as twenty, and `2o` as a slip for it.
            let looks_like_number = for_people.is_none()
                && match terms[..] {
                    [(Some('e' | 'E'), _), (None, _)] => true,
                    [(Some(letter), _)] => parse::DIGIT_LOOKALIKES.contains(&letter),
                    _ => false,
                };
            text += &match letter {
                None => format!("{sign}{digits}"),
                Some(letter) if above == "1" => format!("{sign}{letter}{below}"),
                Some(letter) if looks_like_number => format!("{sign}{above}*{letter}{below}"),
                Some(letter) => format!("{sign}{above}{letter}{below}"),
            };
        }
        text
    }
}

fn too_long(text: &str) -> Refusal {
    let detail = format!(
        "{} is too long. An expression may have {MAX_BYTES} characters, and each number in it 30 digits.",
        quoted(text)
    );
    Refusal::new(Code::NumberTooLarge, detail)
}

impl From<Number> for Expression {
    fn from(number: Number) -> Self {
        Self { form: number.to_ratio().into(), notation: number.notation() }
    }
}

/// `3x/2-y+1`, which reads back as one cell; or with `#`, for a sentence, `3x/2 − y + 1`.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if f.alternate() { self.in_words(|constant| constant) } else { self.written(None) })
    }
}

/// A number where it has no letter, and else a string.
impl Serialize for Expression {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.number() {
            Some(number) => number.serialize(serializer),
            None => serializer.collect_str(self),
        }
    }
}

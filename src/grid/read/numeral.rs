//! A number as a cell may spell it: with a currency, a decimal comma, thousands marks, or a sign for a fraction.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::cell::MAX_BYTES;
use super::characters;
use crate::grid::{Currency, Number};
use crate::refusal::{Code, Refusal, quoted};

const SIGNS: [char; 4] = ['-', '−', '–', '+'];
const ONE_SIGN_FRACTIONS: [(char, &str); 9] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
];

/// What a comma within a cell means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comma {
    /// The decimal mark: tabs or semicolons separate the cells.
    Decimal,
    /// The decimal mark, unless it could as well separate thousands.
    Doubtful,
}

/// A number that stands alone, such as a total, in any spelling that a cell may have.
pub fn number(text: &str) -> Result<Number, Refusal> {
    text.parse().or_else(|_| read(characters::plain(text).trim(), Comma::Doubtful))
}

impl Number {
    /// Reads a JSON number or string from its text, so that no float ever holds it.
    pub fn from_json(json: &str) -> Result<Self, Refusal> {
        let string = json.starts_with('"').then(|| serde_json::from_str::<String>(json).ok()).flatten();
        number(string.as_deref().unwrap_or(json))
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(<&RawValue>::deserialize(deserializer)?.get()).map_err(serde::de::Error::custom)
    }
}

pub fn read(text: &str, comma: Comma) -> Result<Number, Refusal> {
    if text.len() > MAX_BYTES {
        return text.parse();
    }
    if let Some(double) = printed_double(text) {
        return double.parse();
    }
    text.parse().or_else(|refusal: Refusal| {
        if comma == Comma::Doubtful && could_be_thousands(text, ',') {
            return Err(ambiguous(text));
        }
        let (sign, amount) = amount(text);
        let fraction = ONE_SIGN_FRACTIONS.iter().find_map(|&(sign, part)| Some((amount.strip_suffix(sign)?, part)));
        let plain = match fraction {
            Some((whole, part)) => format!("{} {part}", whole.trim()),
            None => ungrouped(amount).unwrap_or_else(|| amount.replace(',', ".")),
        };
        let number: Number = format!("{sign}{}", plain.trim()).parse().map_err(|_| refusal)?;
        Ok(text.chars().find_map(Currency::with_sign).map_or(number, |currency| number.in_currency(currency)))
    })
}

/// The sign, and the rest with no currency.
fn amount(text: &str) -> (&str, &str) {
    let is_currency = |sign| Currency::with_sign(sign).is_some();
    let text = text.strip_prefix(is_currency).unwrap_or(text).trim_start();
    let rest = text.strip_prefix(SIGNS).unwrap_or(text);
    (&text[..text.len() - rest.len()], rest.trim_matches(is_currency).trim())
}

/// NumPy's `savetxt` prints a double to 19 digits. It stands for the shortest decimal that gives the same double.
fn printed_double(text: &str) -> Option<String> {
    let (digits, _) = text.split_once('e').filter(|(digits, _)| digits.trim_start_matches('-').len() == 20)?;
    let double: f64 = text.parse().ok()?;
    let shortest = || if double.fract() == 0.0 { format!("{double:.0}") } else { double.to_string() };
    format!("{double:.18e}").starts_with(digits).then(shortest)
}

/// The number without its thousands marks, where they can be nothing else: `1,234,567`, `1.234,5` or `1'234`.
fn ungrouped(amount: &str) -> Option<String> {
    let mark = amount.chars().find(|c| !c.is_ascii_digit()).filter(|&c| ",.'\u{a0}\u{202f}\u{2009}".contains(c))?;
    let (whole, part) = amount.split_once(|c| c != mark && ",.".contains(c)).unwrap_or((amount, ""));
    let could_be_decimal = ",.".contains(mark) && whole == amount && whole.matches(mark).count() == 1;
    (is_grouped(whole, mark) && !could_be_decimal).then(|| format!("{}.{part}", whole.replace(mark, "")))
}

fn is_grouped(whole: &str, mark: char) -> bool {
    whole.split_once(mark).is_some_and(|(high, low)| {
        (1..=3).contains(&high.len()) && !high.starts_with('0') && low.split(mark).all(|group| group.len() == 3)
    }) && whole.chars().all(|c| c == mark || c.is_ascii_digit())
}

/// Whether `text` looks like 1,234 with `mark` for its comma.
pub fn could_be_thousands(text: &str, mark: char) -> bool {
    text.matches(mark).count() == 1 && is_grouped(amount(undecorated(text)).1, mark)
}

/// Whether `text` has `mark` where it can only be the decimal mark.
pub fn shows_decimals(text: &str, mark: char) -> bool {
    let is_last_mark = text.rsplit_once(mark).is_some_and(|(_, part)| !part.contains([',', '.']));
    is_last_mark
        && text.matches(mark).count() == 1
        && text.contains(char::is_numeric)
        && !could_be_thousands(text, mark)
}

pub fn ambiguous(text: &str) -> Refusal {
    let detail = format!(
        "{} may hold decimals or thousands. Write decimals with a point, and no thousands marks.",
        quoted(text)
    );
    Refusal::new(Code::AmbiguousNumber, detail)
}

/// Without quotes, or Markdown's emphasis.
pub fn undecorated(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '*', '`']).trim()
}

//! The types that options have, and how each is read from text.

use std::collections::BTreeSet;
use std::num::IntErrorKind;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde_json::json;
use serde_json::value::RawValue;

use super::option::{OptionType, Spec, Syntax};
use crate::dated::{Top, read_date};
use crate::grid::{Cell, Number, read};
use crate::jobs::choice::Choice;
use crate::jobs::output::{Format, list_of, reference};
use crate::model::{OwnGroup, Values};
use crate::puzzle::{Difficulty, PuzzleId};
use crate::refusal::{Code, Refusal, quoted};
use crate::render::Title;
use crate::solve::Part;
use crate::sudoku::{Allowed, Cage, Sandwich, Uniqueness, Whisper};

/// Twice what the most thermometers of the greatest length need. It is checked before any is read.
const MAX_LIST_ITEMS: usize = 200_000;

/// A figure's lines, still as text: beside a named figure they are only compared with its own, and may be any size.
pub struct RawLines {
    spec: Spec,
    text: String,
}

impl RawLines {
    pub fn lines(&self) -> Result<Vec<Vec<usize>>, Refusal> {
        list(&self.spec, &self.text)
    }

    /// Whether it is this JSON, but for its spacing.
    pub fn is(&self, json: &[u8]) -> bool {
        self.text.as_bytes().iter().filter(|byte| !byte.is_ascii_whitespace()).eq(json)
    }
}

impl<T: Choice> OptionType for T {
    const SYNTAX: Syntax = Syntax::Choice(T::names);

    fn parse(spec: &Spec, text: &str) -> Result<Self, Refusal> {
        Ok(T::CHOICES[position(spec, text, &T::names())?])
    }
}

impl OptionType for Format {
    const SYNTAX: Syntax = Syntax::Format;

    fn parse(spec: &Spec, text: &str) -> Result<Self, Refusal> {
        if text.eq_ignore_ascii_case(Self::Ndjson.name()) {
            return Ok(Self::Ndjson);
        }
        Ok(Self::ALL[position(spec, text, &Self::ALL.map(Self::name))?])
    }
}

/// The place of `text` among `names`. Letter case, hyphens and underscores make no difference.
fn position(spec: &Spec, text: &str, names: &[impl std::borrow::Borrow<str>]) -> Result<usize, Refusal> {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|letter| !"-_ ".contains(*letter)).flat_map(char::to_lowercase)
    }
    let found = names.iter().position(|name| letters(name.borrow()).eq(letters(text)));
    found.ok_or_else(|| spec.expected(format_args!("one of {}", names.join(", ")), text))
}

fn switch(spec: &Spec, text: &str) -> Result<bool, Refusal> {
    match text.to_lowercase().as_str() {
        "true" | "1" | "" => Ok(true),
        "false" | "0" => Ok(false),
        _ => Err(spec.expected("true or false", text)),
    }
}

fn integer<T: TryFrom<u64>>(spec: &Spec, text: &str) -> Result<T, Refusal> {
    let too = |side| {
        Refusal::new(Code::OutOfRange, format!("`{}` cannot be {}: that is too {side}.", spec.name, quoted(text)))
    };
    let wide = text.trim().parse::<i128>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => too("large"),
        IntErrorKind::NegOverflow => too("small"),
        _ => spec.expected("a whole number", text),
    })?;
    let value = u64::try_from(wide).map_err(|_| too(if wide < 0 { "small" } else { "large" }))?;
    T::try_from(spec.check_range(value)?).map_err(|_| too("large"))
}

fn list<T: IntoIterator<Item: DeserializeOwned> + FromIterator<T::Item>>(
    spec: &Spec,
    text: &str,
) -> Result<T, Refusal> {
    if text.split(',').nth(MAX_LIST_ITEMS).is_some() {
        let detail = format!("`{}` has over {MAX_LIST_ITEMS} items, counting those of the lists within it.", spec.name);
        return Err(Refusal::new(Code::OutOfRange, detail));
    }
    let example = spec.example.unwrap_or("[]");
    let items: Vec<&RawValue> = serde_json::from_str(text).map_err(|error| {
        spec.expected(format_args!("a JSON list such as {example} ({:.200})", error.to_string()), text)
    })?;
    let read = |(number, item): (usize, &RawValue)| {
        serde_json::from_str(item.get()).map_err(|error| {
            let (name, item, error) = (spec.name, quoted(item.get()), error.to_string());
            let detail = format!(
                "Item {number} of `{name}` cannot be {item} ({error:.200}). Give a JSON list such as {example}."
            );
            Refusal::new(Code::BadOption, detail)
        })
    };
    (1..).zip(items).map(read).collect()
}

/// Reads `x,y` or `["x","y"]`.
fn letters(spec: &Spec, text: &str) -> Result<BTreeSet<char>, Refusal> {
    let names = text.split([',', ' ', '[', ']', '"', '\n', '\r', '\t']).filter(|name| !name.is_empty());
    let letters: Option<_> = names.map(|name| name.parse().ok().filter(char::is_ascii_alphabetic)).collect();
    letters.ok_or_else(|| spec.expected("single letters from a to z, such as x,y", text))
}

/// Reads `easy` or `easy,medium`.
fn levels(spec: &Spec, text: &str) -> Result<BTreeSet<Difficulty>, Refusal> {
    text.split(',').map(|name| Difficulty::parse(spec, name)).collect()
}

/// Reads `3/100`.
fn part(spec: &Spec, text: &str) -> Result<Part, Refusal> {
    let is_whole = |digits: &str| !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let halves = text.split_once('/').map(|(number, count)| [number.trim(), count.trim()]);
    let halves = halves.filter(|halves| halves.iter().copied().all(is_whole));
    let [number, count] =
        halves.ok_or_else(|| spec.expected("a number and how many there are, such as 3/100", text))?;
    Part::new(number.parse().unwrap_or(0), count.parse().unwrap_or(0)).ok_or_else(|| {
        let (most, text) = (Part::MAX_COUNT, quoted(text));
        Refusal::new(
            Code::OutOfRange,
            format!("`part` runs from 1/n to n/n, with n up to {most}, so it cannot be {text}."),
        )
    })
}

/// For a type that has refusals of its own.
fn named<T>(spec: &Spec, parsed: Result<T, Refusal>) -> Result<T, Refusal> {
    parsed.map_err(|refusal| refusal.at(format_args!("`{}`", spec.name)))
}

/// Each type's syntax, its parser, and any value that it has when the option is absent.
macro_rules! option_types {
    ($($type:ty: $syntax:expr, $parse:expr $(, or $default:expr)?;)*) => {$(
        impl OptionType for $type {
            const SYNTAX: Syntax = $syntax;

            fn parse(spec: &Spec, text: &str) -> Result<Self, Refusal> {
                let parse: fn(&Spec, &str) -> Result<Self, Refusal> = $parse;
                parse(spec, text)
            }

            $(
                const IS_REQUIRED: bool = false;

                fn absent(_: &Spec) -> Result<Self, Refusal> {
                    Ok($default)
                }
            )?
        }
    )*};
}

fn from_str<T: std::str::FromStr<Err = Refusal>>(spec: &Spec, text: &str) -> Result<T, Refusal> {
    named(spec, text.parse())
}

option_types! {
    bool: Syntax::Switch, switch, or false;
    u16: Syntax::Integer, integer;
    u64: Syntax::Integer, integer;
    usize: Syntax::Integer, integer;
    String: Syntax::Text(|| json!({"type": "string"})), |_, text| Ok(text.to_owned());
    PuzzleId: Syntax::Text(|| json!({"type": "string"})), from_str;
    Title: Syntax::Text(|| json!({"type": "string", "maxLength": Title::MAX_CHARS})), from_str;
    Top: Syntax::Text(|| json!({"type": "string", "pattern": "^[0-9]{1,3}(,[0-9]{1,3}){3}$"})), from_str;
    Date: Syntax::Text(|| json!({"type": "string", "format": "date"})), |spec, text| named(spec, read_date(text));
    Part: Syntax::Text(|| json!({"type": "string", "pattern": "^[0-9]+/[0-9]+$"})), part;
    Number: Syntax::TextOr("Number"), |spec, text| named(spec, read::number(text));
    Values: Syntax::TextOr("Values"), from_str;
    BTreeSet<char>: Syntax::TextOr("Letters"), letters;
    BTreeSet<Difficulty>: Syntax::Text(|| {
        let level = format!("({})", Difficulty::names().join("|"));
        json!({"type": "string", "pattern": format!("^{level}(,{level})*$")})
    }), levels;
    BTreeSet<Cell>: Syntax::List(|| list_of(reference("Cell"))), list;
    Vec<OwnGroup>: Syntax::List(|| list_of(reference("Group"))), list, or Vec::new();
    BTreeSet<Uniqueness>: Syntax::List(|| list_of(reference("Uniqueness"))), list;
    Vec<Vec<Cell>>: Syntax::List(|| list_of(list_of(reference("Cell")))), list, or Vec::new();
    Vec<Cage>: Syntax::List(|| list_of(reference("Cage"))), list, or Vec::new();
    Vec<Whisper>: Syntax::List(|| list_of(reference("Whisper"))), list, or Vec::new();
    Vec<Sandwich>: Syntax::List(|| list_of(reference("Sandwich"))), list, or Vec::new();
    Vec<Allowed>: Syntax::List(|| list_of(reference("Allowed"))), list, or Vec::new();
    read::List: Syntax::TextOr("SentCells"), |spec, text| named(spec, read::list(text));
    RawLines: Syntax::List(|| reference("Lines")), |spec, text| Ok(RawLines { spec: *spec, text: text.into() });
}

//! The numbers that a square may hold, as a user gives them.

use std::str::FromStr;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::grid::{MAX_ORDER, Number, read};
use crate::refusal::{Code, Refusal, quoted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Values {
    /// Each of 1..n² once.
    #[default]
    Normal,
    /// Any rationals, with no repeat.
    Distinct,
    /// Any rationals.
    Any,
    /// Distinct integers within bounds, both included.
    Range { min: i128, max: i128 },
    /// At least n² numbers, each entry used at most once. They may repeat.
    List(Vec<Number>),
}

impl Values {
    pub fn allows_zero(&self) -> bool {
        match self {
            Self::Normal => false,
            Self::Distinct | Self::Any => true,
            Self::Range { min, max } => (*min..=*max).contains(&0),
            Self::List(numbers) => numbers.iter().any(|number| number.is_zero()),
        }
    }

    pub fn range(min: Number, max: Number) -> Result<Self, Refusal> {
        match (min.as_integer(), max.as_integer()) {
            (Some(min), Some(max)) if min <= max => Ok(Self::Range { min, max }),
            _ => Err(Refusal::new(
                Code::BadRange,
                format!("A range needs two whole numbers, the smaller first, not {min} and {max}."),
            )),
        }
    }
}

impl FromStr for Values {
    type Err = Refusal;

    /// Reads a name, `1..20`, `1,2,3`, or the JSON `{"min":1,"max":20}` or `[1,2,3]`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Bounds<'a> {
            #[serde(borrow)]
            min: &'a RawValue,
            max: &'a RawValue,
        }
        let unknown = || {
            let choices = "normal, distinct, any, a range (1..20 or {\"min\":1,\"max\":20}) or a list of numbers";
            Refusal::new(Code::BadOption, format!("{} is not one of {choices}.", quoted(text)))
        };
        let text = text.trim();
        if text.starts_with(char::is_alphabetic) {
            let named = [("normal", Self::Normal), ("distinct", Self::Distinct), ("any", Self::Any)];
            let found = named.into_iter().find(|(name, _)| text.eq_ignore_ascii_case(name));
            return found.map(|(_, values)| values).ok_or_else(unknown);
        }
        if text.starts_with('{') {
            let Bounds { min, max } = serde_json::from_str(text).map_err(|_| unknown())?;
            return Self::range(Number::from_json(min.get())?, Number::from_json(max.get())?);
        }
        let items = read::fields(text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text), ',');
        match text.split_once("..") {
            _ if items.clone().nth(MAX_ORDER * MAX_ORDER).is_some() => Err(too_many_values()),
            Some((min, max)) => Self::range(min.parse()?, max.parse()?),
            None => items.map(|item| Number::from_json(item.trim())).collect::<Result<_, _>>().map(Self::List),
        }
    }
}

pub fn too_many_values() -> Refusal {
    let detail = format!("The list is longer than a grid of order {MAX_ORDER} can use. List fewer numbers.");
    Refusal::new(Code::WrongValueCount, detail)
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Normal => serializer.serialize_str("normal"),
            Self::Distinct => serializer.serialize_str("distinct"),
            Self::Any => serializer.serialize_str("any"),
            Self::Range { min, max } => {
                let mut bounds = serializer.serialize_struct("Range", 2)?;
                bounds.serialize_field("min", min)?;
                bounds.serialize_field("max", max)?;
                bounds.end()
            }
            Self::List(numbers) => numbers.serialize(serializer),
        }
    }
}

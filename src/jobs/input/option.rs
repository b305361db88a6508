//! The one definition of an option, which gives its query parameter, its body field, its schema and its flag.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::Value;

use crate::refusal::{Code, Refusal, quoted};

/// Defines groups of options. A field's name, type and doc comment are the option's name, type and help.
///
/// `#[with(..)]` calls methods of [`Spec`]. Each struct gets `SPECS`, for a job to list, and `read`.
macro_rules! options {
    ($($visibility:vis struct $group:ident {
        $($(#[doc = $help:literal])+ $(#[with($($method:ident $arguments:tt),+)])? $name:ident: $type:ty,)+
    })+) => {$(
        $visibility struct $group {
            $($(#[doc = $help])+ $visibility $name: $type,)+
        }

        impl $group {
            pub const SPECS: &[$crate::jobs::input::Spec] = &[$(
                $crate::jobs::input::Spec::new::<$type>(stringify!($name), concat!($($help),+))$($(.$method $arguments)+)?
            ),+];

            $visibility fn read(given: &$crate::jobs::input::Given) -> Result<Self, $crate::refusal::Refusal> {
                let [$($name),+] = Self::SPECS else { unreachable!("there is one spec for each field") };
                Ok(Self { $($name: given.get($name)?),+ })
            }
        }
    )+};
}

pub(in crate::jobs) use options;

#[derive(Clone, Copy)]
pub struct Spec {
    pub name: &'static str,
    /// It may name another option as `name`, in backticks.
    pub help: &'static str,
    pub syntax: Syntax,
    pub is_required: bool,
    /// The least and the greatest value of a whole number.
    pub bounds: Option<(u64, u64)>,
    enforces_bounds: bool,
    /// As it is written in a query.
    pub example: Option<&'static str>,
}

/// How an option's value is written.
#[derive(Clone, Copy)]
pub enum Syntax {
    Switch,
    Integer,
    /// One of these names.
    Choice(fn() -> Vec<String>),
    /// One of the formats that the job offers.
    Format,
    /// A string with this schema.
    Text(fn() -> Value),
    /// A string, or in a body the JSON that this named schema describes.
    TextOr(&'static str),
    /// A JSON list with this schema, wherever it is written.
    List(fn() -> Value),
}

/// A type that an option may have.
pub trait OptionType: Sized {
    const SYNTAX: Syntax;
    const IS_REQUIRED: bool = true;

    /// `text` is a query's or a flag's value, a JSON string's contents, or any other JSON as it was written.
    fn parse(spec: &Spec, text: &str) -> Result<Self, Refusal>;

    fn absent(spec: &Spec) -> Result<Self, Refusal> {
        let example = spec.example.map(|example| format!(", such as {example}")).unwrap_or_default();
        Err(Refusal::new(Code::MissingOption, format!("`{}` is needed{example}.", spec.name)))
    }
}

impl<T: OptionType> OptionType for Option<T> {
    const SYNTAX: Syntax = T::SYNTAX;
    const IS_REQUIRED: bool = false;

    fn parse(spec: &Spec, text: &str) -> Result<Self, Refusal> {
        T::parse(spec, text).map(Some)
    }

    fn absent(_: &Spec) -> Result<Self, Refusal> {
        Ok(None)
    }
}

impl Spec {
    pub const fn new<T: OptionType>(name: &'static str, help: &'static str) -> Self {
        let (help, is_required) = (help.trim_ascii(), T::IS_REQUIRED);
        Self { name, help, syntax: T::SYNTAX, is_required, bounds: None, enforces_bounds: false, example: None }
    }

    /// Refuses a number outside these bounds.
    pub const fn range(self, least: u64, most: u64) -> Self {
        Self { enforces_bounds: true, ..self.documented_range(least, most) }
    }

    /// For bounds that the job checks itself, since it has more to say about them.
    pub const fn documented_range(self, least: u64, most: u64) -> Self {
        Self { bounds: Some((least, most)), ..self }
    }

    /// The same option, described for another job.
    pub const fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub const fn example(self, example: &'static str) -> Self {
        Self { example: Some(example), ..self }
    }

    pub(super) fn check_range(&self, value: u64) -> Result<u64, Refusal> {
        match self.bounds {
            Some((least, most)) if self.enforces_bounds => within(self.name, value, least..=most),
            _ => Ok(value),
        }
    }

    pub(super) fn expected(&self, what: impl Display, text: &str) -> Refusal {
        Refusal::new(Code::BadOption, format!("`{}` must be {what}, not {}.", self.name, quoted(text)))
    }
}

pub fn within(name: &str, value: u64, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
    let allowed = match range.clone().into_inner() {
        _ if range.contains(&value) => return Ok(value),
        (least, u64::MAX) => format!("starts at {least}"),
        (least, most) => format!("runs from {least} to {most}"),
    };
    Err(Refusal::new(Code::OutOfRange, format!("`{name}` {allowed}, so it cannot be {value}.")))
}

//! The options and checks that several routes share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::Deserialize;
use utoipa::IntoParams;

use crate::grid::Clues;
use crate::http::Settings;
use crate::model::{Kind, Problem, Rules, Values};
use crate::refusal::{Code, Refusal};

/// The largest whole number that JavaScript holds exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

pub fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Result<T, Refusal> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(Refusal::new(Code::OutOfRange, format!("`{name}` runs from {least} to {most}, so it cannot be {value}.")))
}

pub fn check_seed(seed: Option<u64>) -> Result<Option<u64>, Refusal> {
    seed.map(|seed| within("seed", seed, 0..=MAX_SEED)).transpose()
}

/// Reads an option whose type has refusals of its own, such as a `Number`.
pub fn parsed<T: FromStr<Err = Refusal>>(name: &str, text: Option<String>) -> Result<Option<T>, Refusal> {
    text.map(|text| text.parse().map_err(|refusal: Refusal| refusal.at(format_args!("`{name}`")))).transpose()
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RuleOptions {
    /// Which lines must make the total. The default is `magic`.
    #[param(inline)]
    kind: Option<Kind>,
    /// `normal`, `distinct`, `any`, a range such as `1..20`, or a list of n² numbers such as `1,2,3,4`.
    /// The default is `distinct` in `/validate`, and `normal` elsewhere.
    values: Option<String>,
    /// The line total, where `values` leaves it open.
    sum: Option<String>,
    /// `0` reads every 0 as an empty cell, even where the rules allow the number.
    #[param(minimum = 0, maximum = 0)]
    empty: Option<u8>,
}

impl RuleOptions {
    pub fn problem(self, mut clues: Clues, default_values: Values) -> Result<Problem, Refusal> {
        match self.empty {
            None => {}
            Some(0) => Problem::empty_zeros(&mut clues),
            Some(_) => {
                return Err(Refusal::new(Code::OutOfRange, "`empty` can only be 0. Write other gaps as null or _."));
            }
        }
        let values = parsed("values", self.values)?.unwrap_or(default_values);
        Problem::new(clues, Rules { kind: self.kind.unwrap_or_default(), values, sum: parsed("sum", self.sum)? })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TimeOptions {
    /// How long the search may take, queueing included. Unless the operator set others, the default is 5,000 and
    /// the cap 60,000.
    #[param(minimum = 1)]
    timeout_ms: Option<u64>,
}

impl TimeOptions {
    pub fn timeout(&self, settings: &Settings) -> Result<Duration, Refusal> {
        self.timeout_or(settings.default_timeout(), settings)
    }

    pub fn timeout_or(&self, default: Duration, settings: &Settings) -> Result<Duration, Refusal> {
        self.timeout_ms
            .map_or(Ok(default), |ms| within("timeout_ms", ms, 1..=settings.max_timeout_ms).map(Duration::from_millis))
    }
}

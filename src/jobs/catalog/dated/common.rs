//! What the jobs on dates share.

use jiff::civil::Date;
use serde::Serialize;

use crate::dated::{Layout, MAX_TOP_NUMBER, Obstacle, Square, Terms};
use crate::grid::{Grid, Number};
use crate::jobs::input::{Request, Spec, options};
use crate::jobs::output::Interface;
use crate::refusal::Refusal;

pub const DATE: Spec = Spec::new::<Date>(
    "date",
    "Year-month-day. Other spellings, such as `10-Feb-2001`, are read if they have one meaning.",
)
.example("2001-02-10");

options! {
    pub struct LayoutOptions {
        /// The top row: `dmy` (the default) is day, month, century, year; `mdy` is month, day, century, year; `ymd` is
        /// century, year, month, day.
        layout: Option<Layout>,
    }

    pub struct TermOptions {
        /// The least number in any cell, the top row included. The default is 0; 1 bars zero.
        #[with(range(0, MAX_TOP_NUMBER as u64))]
        min: Option<u16>,
        /// Lets the top row repeat its own numbers, as 12-12-2012 does. The other twelve cells still repeat nothing.
        top_repeats: bool,
    }
}

pub fn layout(request: &Request) -> Result<Layout, Refusal> {
    Ok(LayoutOptions::read(&request.options)?.layout.unwrap_or_default())
}

pub fn terms(request: &Request) -> Result<Terms, Refusal> {
    let TermOptions { min, top_repeats } = TermOptions::read(&request.options)?;
    Ok(Terms { min: min.unwrap_or(0), top_repeats })
}

/// Why a top row has no square, and the option that would help.
pub fn reason(obstacle: Obstacle, interface: Interface) -> String {
    match obstacle {
        Obstacle::Repeat(_) => format!("{obstacle} Allow that with {}.", interface.switch("top_repeats")),
        Obstacle::BelowMin { number, .. } => format!("{obstacle} Allow it with {}.", interface.setting("min", number)),
        _ => obstacle.to_string(),
    }
}

/// A cell that any format can write, in a sixteenth of the room of a [`Number`].
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Entry(u16);

impl Entry {
    pub fn grid(square: &Square) -> Grid<Self> {
        Grid::new(4, square.map(Self).to_vec())
    }
}

impl From<Entry> for Option<Number> {
    fn from(entry: Entry) -> Self {
        Some(entry.0.into())
    }
}

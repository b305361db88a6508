//! The routes under `/dated`, and the options that they share.

pub mod best;
pub mod list;
pub mod survey;

use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::error::ApiError;
use super::extract::within;
use crate::dated::{Layout, MAX_TOP_NUMBER, Square, Terms};
use crate::grid::{Grid, Number};
use crate::refusal::{Code, Refusal};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LayoutOptions {
    /// The top row: `dmy` (the default) is day, month, century, year; `mdy` is month, day, century, year; `ymd` is
    /// century, year, month, day.
    #[param(inline)]
    layout: Option<Layout>,
}

impl LayoutOptions {
    fn layout(&self) -> Layout {
        self.layout.unwrap_or_default()
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TermOptions {
    /// The least number in any cell, the top row included. The default is 0; 1 bars zero.
    #[param(minimum = 0, maximum = 999)]
    min: Option<u16>,
    /// Lets the top row repeat its own numbers, as 12-12-2012 does. The other twelve cells still repeat nothing.
    top_repeats: Option<bool>,
}

impl TermOptions {
    fn terms(&self) -> Result<Terms, Refusal> {
        let min = within("min", self.min.unwrap_or(0), 0..=MAX_TOP_NUMBER)?;
        Ok(Terms { min, top_repeats: self.top_repeats == Some(true) })
    }
}

/// Answers `/dated/2001/02/10`, where the date's slashes have become part of the path.
pub async fn date_with_slashes() -> ApiError {
    Refusal::new(Code::NoSuchRoute, "A date in a path cannot hold slashes. Write it like /dated/2001-02-10.").into()
}

/// A cell that any format can write, in a sixteenth of the room of a [`Number`].
#[derive(Clone, Copy, Serialize)]
struct Entry(u16);

impl Entry {
    fn grid(square: &Square) -> Grid<Self> {
        Grid::new(4, square.map(Self).to_vec())
    }
}

impl From<Entry> for Option<Number> {
    fn from(entry: Entry) -> Self {
        Some(entry.0.into())
    }
}

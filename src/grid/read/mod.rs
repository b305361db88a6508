//! Reading a grid as people type, paste or save it.
//!
//! The first of the [`formats`] that recognises a text cuts it into rows of entries, and shapes those into a square.
//! Where two readings make a square, the text is refused, or read with a [`Warning`].

pub mod batch;
mod cell;
mod characters;
mod code;
mod constructor;
mod delimited;
mod document;
mod foreign;
mod formats;
mod labels;
mod letters;
mod list;
mod numeral;
mod padding;
mod prose;
mod rows;
mod sheet;
mod totals;
mod warning;

pub use delimited::fields;
pub use document::Document;
pub use foreign::check_is_text;
pub use formats::json::first_item;
pub use list::{List, list};
pub use numeral::number;
use serde_json::value::RawValue;
pub use warning::{Warning, WarningCode};

use self::cell::Entry;
use self::letters::Letters;
use super::{Clues, Expression, Grid};
use crate::refusal::Refusal;

/// A grid, and what may have been misunderstood in it.
#[derive(Debug)]
pub struct Reading {
    pub grid: Clues,
    pub letters: Letters,
    pub warnings: Vec<Warning>,
}

/// What a format gives: a square whose gaps are still as they were written.
struct Draft {
    grid: Grid<Entry>,
    expressions: Vec<Expression>,
    warnings: Vec<Warning>,
}

/// A grid in any of the formats.
pub fn text(text: &str) -> Result<Reading, Refusal> {
    let text = characters::plain(text);
    formats::read(&text)
        .map_err(|refusal| foreign::markup(&text).unwrap_or_else(|| letters::with_product(refusal, &text)))?
        .finish(&text)
}

/// A list of rows, one flat list, or a string that holds the grid as text.
pub fn json(grid: &RawValue) -> Result<Reading, Refusal> {
    match serde_json::from_str::<String>(grid.get()) {
        Ok(string) => text(&string),
        Err(_) => formats::json::list(grid)?.finish(grid.get()),
    }
}

impl Draft {
    fn transposed(mut self) -> Self {
        self.grid.transpose();
        self
    }

    fn finish(self, source: &str) -> Result<Reading, Refusal> {
        let Self { grid, expressions, mut warnings } = self;
        if is_cut_short(&grid) {
            return Err(cell::cut_short());
        }
        warnings.extend(totals::among_cells(&grid));
        let letters = Letters::of(&grid, &expressions, source)?;
        warnings.extend(letters::repeated(grid.cells().iter().filter_map(|entry| entry.letter())));
        Ok(Reading { grid: grid.into_map(Entry::number), letters, warnings })
    }
}

/// Dots may be gaps, but not where they fill just one column, and perhaps one row, as in a long print-out.
fn is_cut_short(grid: &Grid<Entry>) -> bool {
    let (order, dots) = (grid.order(), grid.cells().iter().filter(|entry| matches!(entry, Entry::Ellipsis)).count());
    order > 3
        && [order, 2 * order - 1].contains(&dots)
        && (1..order - 1).any(|col| grid.rows().all(|row| row[col] == Entry::Ellipsis))
}

#[cfg(test)]
mod tests;

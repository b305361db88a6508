//! Squares as rows of text. The grid reader reads each of these formats back.

use std::fmt::Write;

use crate::grid::{Grid, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// Columns aligned with spaces, and `_` for an empty cell.
    Text,
    /// Tabs, and 0 for an empty cell; `_` where the grid also holds the number 0.
    Sq,
    /// Commas, and nothing for an empty cell.
    Csv,
}

impl Table {
    pub fn separator(self) -> char {
        match self {
            Self::Text => ' ',
            Self::Sq => '\t',
            Self::Csv => ',',
        }
    }

    /// The squares, with an empty line between each two.
    pub fn write<T: Copy + Into<Option<Number>>>(self, squares: &[Grid<T>]) -> String {
        let mut text = String::new();
        for square in squares {
            if !text.is_empty() {
                text.push('\n');
            }
            self.write_square(square, &mut text).expect("a String takes any text");
        }
        text
    }

    fn write_square<T: Copy + Into<Option<Number>>>(self, square: &Grid<T>, text: &mut String) -> std::fmt::Result {
        let numbers = || square.cells().iter().filter_map(|&cell| cell.into());
        let (empty, width) = match self {
            Self::Text => ("_", numbers().map(|number| number.to_string().len()).max().unwrap_or(1)),
            Self::Sq => (if numbers().any(Number::is_zero) { "_" } else { "0" }, 0),
            Self::Csv => ("", 0),
        };
        for (cell, &value) in square.iter() {
            match value.into() {
                Some(number) => write!(text, "{number:>width$}")?,
                None => write!(text, "{empty:>width$}")?,
            }
            text.push(if cell.col + 1 == square.order() { '\n' } else { self.separator() });
        }
        Ok(())
    }
}

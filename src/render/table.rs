//! Squares as rows of text. The grid reader reads each of these formats back.

use std::fmt::{self, Display, Write};

use super::Content;
use crate::grid::{Expression, Grid, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// Columns aligned with spaces, and `_` for an empty cell.
    Text,
    /// Tabs, and 0 for an empty cell; `_` where the grid also holds the number 0.
    Sq,
    /// Commas, and nothing for an empty cell.
    Csv,
    /// A ruled `array` for LaTeX's mathematics mode, and nothing for an empty cell.
    Latex,
}

impl Table {
    /// What comes before the first row.
    pub(super) fn opening(self, order: usize) -> String {
        match self {
            Self::Latex => format!("\\begin{{array}}{{|{}}}\\hline\n", "c|".repeat(order)),
            _ => String::new(),
        }
    }

    pub(super) fn separator(self) -> &'static str {
        match self {
            Self::Text => " ",
            Self::Sq => "\t",
            Self::Csv => ",",
            Self::Latex => " & ",
        }
    }

    pub(super) fn row_end(self, is_last: bool) -> &'static str {
        match self {
            Self::Latex if is_last => " \\\\ \\hline\n\\end{array}\n",
            Self::Latex => " \\\\ \\hline\n",
            _ => "\n",
        }
    }

    /// A number as this table writes it, right-aligned to `width`.
    pub(super) fn number(self, number: Number, width: usize) -> impl Display {
        fmt::from_fn(move |text| match self {
            Self::Latex => write_latex(number, text),
            _ => write!(text, "{number:>width$}"),
        })
    }

    fn expression(self, expression: &Expression) -> String {
        let text = expression.to_string();
        if self == Self::Csv { as_spreadsheet_text(text) } else { text }
    }

    /// The squares, with an empty line between each two.
    pub fn write<T: Content>(self, squares: &[Grid<T>]) -> String {
        let mut text = String::new();
        for square in squares {
            if !text.is_empty() {
                text.push('\n');
            }
            self.write_square(square, &mut text).expect("a String takes any text");
        }
        text
    }

    fn write_square<T: Content>(self, square: &Grid<T>, text: &mut String) -> fmt::Result {
        let numbers = || square.cells().iter().filter_map(T::number);
        let expressions = square.cells().iter().filter_map(T::expression).map(|expression| expression.to_string());
        let (empty, width) = match self {
            Self::Text => {
                ("_", numbers().map(|n| n.to_string()).chain(expressions).map(|text| text.len()).max().unwrap_or(1))
            }
            Self::Sq => (if numbers().any(Number::is_zero) { "_" } else { "0" }, 0),
            Self::Csv | Self::Latex => ("", 0),
        };
        let is_last = |index| index + 1 == square.order();
        text.push_str(&self.opening(square.order()));
        for (cell, value) in square.iter() {
            match (value.number(), value.expression()) {
                (Some(number), _) => write!(text, "{}", self.number(number, width))?,
                (_, Some(expression)) => write!(text, "{:>width$}", self.expression(expression))?,
                _ => write!(text, "{empty:>width$}")?,
            }
            text.push_str(if is_last(cell.col) { self.row_end(is_last(cell.row)) } else { self.separator() });
        }
        Ok(())
    }
}

/// A spreadsheet takes `-x` or `=A1` for a formula, unless an apostrophe comes first.
pub(super) fn as_spreadsheet_text(text: String) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

fn write_latex(number: Number, text: &mut fmt::Formatter<'_>) -> fmt::Result {
    let plain = number.to_string();
    let Some((numerator, denominator)) = plain.split_once('/') else { return text.write_str(&plain) };
    let (sign, numerator) = numerator.split_at(usize::from(numerator.starts_with('-')));
    write!(text, "{sign}\\frac{{{numerator}}}{{{denominator}}}")
}

#[test]
fn latex_has_a_row_a_line_with_stacked_fractions_and_empty_gaps() {
    let cells = ["-1/2", "_", "0.50", "7/3"].map(|text| text.parse::<Number>().ok());
    let lines =
        [r"\begin{array}{|c|c|}\hline", r"-\frac{1}{2} &  \\ \hline", r"0.50 & \frac{7}{3} \\ \hline", r"\end{array}"];
    assert_eq!(Table::Latex.write(&[Grid::new(2, cells.to_vec())]), lines.join("\n") + "\n");
}

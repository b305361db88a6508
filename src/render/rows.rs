//! A built square as text, a row at a time, so that the whole never has to be held.

use std::io::Write;

use super::Table;
use super::integers::write_integers;
use crate::construct::Square;

/// Writes the same text as [`Table::write`], or the rows of a JSON array.
pub struct RowWriter {
    square: Square,
    /// `None` is JSON.
    table: Option<Table>,
    /// The length of the longest number.
    longest: usize,
    next_row: usize,
    ranks: Vec<u32>,
}

impl RowWriter {
    pub fn new(square: Square, table: Option<Table>) -> Self {
        let order = square.facts.order;
        Self { longest: square.longest_number(), square, table, next_row: 0, ranks: vec![0; order] }
    }

    pub fn rows_left(&self) -> usize {
        self.ranks.len() - self.next_row
    }

    /// The most room that writing a row takes.
    pub fn row_bytes(&self) -> usize {
        let (beside_number, beside_row) = match self.table {
            // `\frac{}{}` for a slash, a separator and a column's `c|`; then the rules and the array's two ends.
            Some(Table::Latex) => (13, 48),
            // Quotes and a comma; then brackets and slack.
            _ => (3, 12),
        };
        self.ranks.len() * (self.longest + beside_number) + beside_row
    }

    pub fn write_row(&mut self, text: &mut Vec<u8>) {
        match self.table {
            Some(table) if self.next_row == 0 => text.extend_from_slice(table.opening(self.ranks.len()).as_bytes()),
            Some(_) => {}
            None => text.push(b'['),
        }
        self.square.write_ranks(self.next_row, &mut self.ranks);
        self.next_row += 1;
        let separator = self.table.map_or(",", Table::separator).as_bytes();
        self.write_numbers(separator, text);
        text.truncate(text.len() - separator.len());
        text.extend_from_slice(match self.table {
            Some(table) => table.row_end(self.rows_left() == 0).as_bytes(),
            None if self.rows_left() > 0 => b"],",
            None => b"]",
        });
    }

    /// Writes each number of the row, and `separator` after it.
    fn write_numbers(&self, separator: &[u8], text: &mut Vec<u8>) {
        let width = if self.table == Some(Table::Text) { self.longest } else { 0 };
        let numbers = self.square.facts.numbers;
        if let (Some((before_start, step)), &[separator]) = (numbers.as_machine_integers(), separator) {
            let integers = self.ranks.iter().map(|&rank| before_start + step * i64::from(rank));
            let filled = text.len();
            text.resize(filled + self.row_bytes() - 1, b' ');
            let written = write_integers(integers, width, separator, &mut text[filled..]);
            return text.truncate(filled + written);
        }
        for number in self.ranks.iter().map(|&rank| numbers.number(rank)) {
            match self.table {
                Some(table) => write!(text, "{}", table.number(number, width)),
                None if number.notation().is_fraction() => write!(text, "\"{number}\""),
                None => write!(text, "{number}"),
            }
            .expect("a Vec takes any bytes");
            text.extend_from_slice(separator);
        }
    }
}

#[cfg(test)]
mod tests;

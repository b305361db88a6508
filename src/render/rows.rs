//! A built square as text, a row at a time, so that the whole never has to be held.

use std::io::Write;

use super::Table;
use super::integers::write_integers;
use crate::construct::Square;
use crate::grid::Notation;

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

    /// The most room that writing a row takes: each number with quotes and a comma, then brackets and slack.
    pub fn row_bytes(&self) -> usize {
        self.ranks.len() * (self.longest + 3) + 12
    }

    pub fn write_row(&mut self, text: &mut Vec<u8>) {
        self.square.write_ranks(self.next_row, &mut self.ranks);
        self.next_row += 1;
        if self.table.is_none() {
            text.push(b'[');
        }
        self.write_numbers(text);
        text.pop();
        text.extend_from_slice(match self.table {
            Some(_) => b"\n",
            None if self.rows_left() > 0 => b"],",
            None => b"]",
        });
    }

    /// Writes each number of the row, and a separator after it.
    fn write_numbers(&self, text: &mut Vec<u8>) {
        let separator = self.table.map_or(b',', |table| table.separator() as u8);
        let width = if self.table == Some(Table::Text) { self.longest } else { 0 };
        let numbers = self.square.facts.numbers;
        if let Some((before_start, step)) = numbers.as_machine_integers() {
            let integers = self.ranks.iter().map(|&rank| before_start + step * i64::from(rank));
            let filled = text.len();
            text.resize(filled + self.row_bytes() - 1, b' ');
            let written = write_integers(integers, width, separator, &mut text[filled..]);
            return text.truncate(filled + written);
        }
        for number in self.ranks.iter().map(|&rank| numbers.number(rank)) {
            let quote = if self.table.is_none() && number.notation() == Notation::Fraction { "\"" } else { "" };
            write!(text, "{quote}{number:>width$}{quote}").expect("a Vec takes any bytes");
            text.push(separator);
        }
    }
}

#[cfg(test)]
mod tests;

//! The letters in a grid, which are gaps or unknowns.

use std::collections::BTreeSet;

use super::cell::Entry;
use super::delimited::words;
use super::{Reading, Warning, WarningCode, prose};
use crate::grid::{Cell, Expression, Grid, MAX_ALGEBRA_ORDER, order_past_algebra};
use crate::refusal::{Code, Refusal};
use crate::words::capitalised;

/// The cells that hold letters, which are empty in the grid of numbers.
#[derive(Debug, Default)]
pub struct Letters {
    /// In reading order. A grid too large for unknowns has none.
    pub cells: Vec<(Cell, Expression)>,
    /// Some cell is more than a bare letter, so every letter is an unknown.
    has_expression: bool,
    /// The text has something like `2e+1`, which was read as a number.
    has_exponent: bool,
}

impl Letters {
    /// `source` is the text that the grid was read from.
    pub(super) fn of(grid: &Grid<Entry>, expressions: &[Expression], source: &str) -> Result<Self, Refusal> {
        let has_expression = !expressions.is_empty() && grid.cells().iter().any(|entry| entry.is_expression());
        if grid.order() > MAX_ALGEBRA_ORDER {
            return if has_expression { Err(order_past_algebra()) } else { Ok(Self::default()) };
        }
        let lettered = |(cell, &entry)| match entry {
            Entry::Letter(letter) => Some((cell, Expression::letter(letter))),
            Entry::Expression(index) => Some((cell, expressions[usize::from(index)].clone())),
            _ => None,
        };
        let cells: Vec<_> = grid.iter().filter_map(lettered).collect();
        Ok(Self { has_expression, has_exponent: !cells.is_empty() && has_signed_exponent(source), cells })
    }
}

fn letters((_, expression): &(Cell, Expression)) -> impl Iterator<Item = char> {
    expression.form.terms().map(|(letter, _)| letter)
}

/// Whether a number such as `2e+1` stands on its own.
fn has_signed_exponent(source: &str) -> bool {
    let mut words = source.split(|c: char| !c.is_ascii_alphanumeric() && !"+-.*/()".contains(c));
    words.any(|word| ["e+", "e-", "E+", "E-"].iter().any(|e| word.contains(e)) && word.parse::<f64>().is_ok())
}

/// A row with `xy` in it is taken for a title. Says so, where the grid then has too few rows.
pub(super) fn with_product(refusal: Refusal, text: &str) -> Refusal {
    let is_product = |word: &&str| {
        word.len() <= 8 && prose::has_word(word) && Expression::is_meant_by(word) && word.parse::<Expression>().is_err()
    };
    let is_row = |line: &&str| {
        line.len() < 1000 && words(line).filter(|word| prose::has_word(word)).all(|word| is_product(&word))
    };
    let is_short = matches!(refusal.code, Code::NoGrid | Code::NotSquare);
    let lines = prose::lines(text).take(if is_short { 2 * MAX_ALGEBRA_ORDER } else { 0 });
    match lines.filter(is_row).flat_map(words).find(is_product) {
        Some(word) => Refusal { detail: format!("{refusal} If \"{word}\" is a cell, it is not linear."), ..refusal },
        None => refusal,
    }
}

pub(super) fn repeated(letters: impl IntoIterator<Item = char>) -> Option<Warning> {
    let mut seen = BTreeSet::new();
    let letter = letters.into_iter().find(|&letter| !seen.insert(letter))?;
    let message = format!(
        "The letter {letter} is in several cells. Each was read as a gap of its own, so they may differ. If they are \
         one number, name it in `unknowns`."
    );
    Some(Warning::new(WarningCode::RepeatedLetter, message))
}

impl Reading {
    /// For a use that has no place for unknowns.
    pub fn without_unknowns(self) -> Result<Self, Refusal> {
        let is_compound = |found: &&(Cell, Expression)| !letters(found).map(Expression::letter).eq([found.1.clone()]);
        if !self.letters.has_expression {
            return Ok(self);
        }
        let (cell, expression) = self.letters.cells.iter().find(is_compound).unwrap_or(&self.letters.cells[0]);
        let detail = format!("\"{expression}\" is not a number, and unknowns are not taken here.");
        Err(Refusal::new(Code::BadNumber, detail).at(capitalised(cell)))
    }

    /// Gives up the cells with unknowns: every letter if there is an expression, and else those that are `named`.
    pub fn take_unknowns(&mut self, named: &BTreeSet<char>) -> Result<Vec<(Cell, Expression)>, Refusal> {
        if !named.is_empty() && self.grid.order() > MAX_ALGEBRA_ORDER {
            return Err(order_past_algebra());
        }
        let Letters { cells, has_expression, has_exponent } = std::mem::take(&mut self.letters);
        let (unknowns, gaps): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|found| has_expression || letters(found).all(|its| named.contains(&its)));
        if has_exponent && !unknowns.is_empty() {
            let detail = "Beside unknowns, a cell such as 2e+1 can be read two ways. Write 2*e+1, or 20.";
            return Err(Refusal::new(Code::AmbiguousNumber, detail));
        }
        if !unknowns.is_empty() {
            self.warnings.retain(|warning| warning.code != WarningCode::RepeatedLetter);
            self.warnings.extend(repeated(gaps.iter().flat_map(letters)));
        }
        Ok(unknowns)
    }
}

//! One puzzle of a sheet, with its answer.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::grid::{Cell, Expression, Grid, Number};
use crate::model::{Problem, Rules};
use crate::puzzle::Difficulty;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub clues: Grid<Clue>,
    /// All that the pupil is told.
    pub rules: Rules,
    pub solution: Grid<Number>,
    pub total: Number,
    pub level: Difficulty,
    /// The value of each letter in the clues.
    pub unknowns: BTreeMap<char, Number>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Clue {
    Gap,
    Number(Number),
    Expression(Expression),
}

impl Clue {
    pub fn number(&self) -> Option<Number> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub fn expression(&self) -> Option<&Expression> {
        if let Self::Expression(expression) = self { Some(expression) } else { None }
    }
}

impl From<Option<Number>> for Clue {
    fn from(number: Option<Number>) -> Self {
        number.map_or(Self::Gap, Self::Number)
    }
}

impl Exercise {
    /// The rules, and the clues that are numbers.
    pub fn problem(&self) -> Problem {
        Problem::new(self.clues.map(Clue::number), self.rules.clone()).expect("an exercise is within every limit")
    }

    /// What the clues stand for.
    pub(super) fn shown_numbers(&self) -> Vec<Number> {
        self.solution.iter().filter(|&(cell, _)| self.clues[cell] != Clue::Gap).map(|(_, &number)| number).collect()
    }

    /// "Total" or "Product".
    pub fn total_name(&self) -> &'static str {
        if self.rules.operation.is_sum() { "Total" } else { "Product" }
    }

    pub fn expressions(&self) -> Vec<(Cell, Expression)> {
        self.clues.iter().filter_map(|(cell, clue)| Some((cell, clue.expression()?.clone()))).collect()
    }
}

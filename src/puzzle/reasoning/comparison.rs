//! The words for comparing groups whose gaps cancel, which serve numbers and unknowns alike.

use super::{fitting, row_of};
use crate::grid::{Cell, Line};
use crate::model::{Equation, Group};
use crate::words::listed;

pub fn nudge(gap: Cell) -> String {
    format!("Look at {}. Comparing several lines settles a gap there.", row_of(gap))
}

/// The sentence on the one gap that does not cancel.
pub fn extra_gap(gap: Cell, times: impl ToString) -> String {
    let extra = match times.to_string().as_str() {
        "1" => "once more".into(),
        times => format!("{times} more times"),
    };
    format!("They have the same gaps, except that {gap} is counted {extra} on the first side.")
}

/// "the gap at row 1, column 2", or the same of several.
pub fn gaps_at(gaps: &[Cell]) -> String {
    let noun = if gaps.len() == 1 { "gap" } else { "gaps" };
    format!("the {noun} {}", listed(gaps.iter().map(|gap| format!("at {gap}")), "and"))
}

/// The groups that are added up on one side.
pub struct Side {
    order: usize,
    terms: Vec<Term>,
}

/// What is taken `count` times: one thing by its name, or lines that run alike by their numbers.
struct Term {
    name: String,
    numbers: Vec<usize>,
    count: String,
}

impl Side {
    pub fn new(order: usize) -> Self {
        Self { order, terms: Vec::new() }
    }

    pub fn take(&mut self, equation: Equation, count: impl ToString) {
        let Equation::Group(Group::Line(line)) = equation else { return self.take_named(equation.to_string(), count) };
        let (start, count) = (line.cell(0, self.order), count.to_string());
        let (name, index) = match line {
            Line::Row(_) => ("row", start.row),
            Line::Column(_) => ("column", start.col),
            Line::Diagonal(1..) => ("diagonal down-right from column", start.col),
            Line::Antidiagonal(1..) => ("diagonal down-left from column", start.col),
            Line::Diagonal(0) | Line::Antidiagonal(0) => return self.take_named(line.to_string(), count),
        };
        match self.terms.iter_mut().find(|term| term.name == name && term.count == count) {
            Some(term) => term.numbers.insert(term.numbers.partition_point(|&number| number <= index), index + 1),
            None => self.terms.push(Term { name: name.into(), numbers: vec![index + 1], count }),
        }
    }

    pub fn take_named(&mut self, name: String, count: impl ToString) {
        self.terms.push(Term { name, numbers: Vec::new(), count: count.to_string() });
    }

    pub fn in_words(&self, is_first: bool) -> String {
        let opening = if is_first { "On one side take" } else { "On the other take" };
        let terms = self.terms.iter().map(|Term { name, numbers, count }| {
            let name = match numbers[..] {
                [] => name.clone(),
                [number] => format!("{name} {number}"),
                _ => format!("{}s {}", name.replace("diagonal", "diagonals"), listed(numbers, "and")),
            };
            if count == "1" { name } else { format!("{name} ({count} times)") }
        });
        // With commas, "row 2, column 2" would read as a cell.
        let named = format!("{opening} {}.", Vec::from_iter(terms).join("; "));
        let count: usize = self.terms.iter().map(|term| term.numbers.len().max(1)).sum();
        fitting([named, format!("{opening} {count} groups of cells, which are too many to name here.")])
    }
}

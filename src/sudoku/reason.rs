//! Why a sudoku has no solution, in words that a reader can check.

use std::fmt;

use super::candidates::{self, Candidates, is_single, lowest};
use super::constraint::{Constraint, Constraints};
use super::domains::DeadEnd;
use super::rule::Rule;
use super::{Sudoku, Uniqueness};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Number};
use crate::solve::{Ending, Reason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    ForeignClue {
        cell: Cell,
        clue: Number,
        count: usize,
        ends: [Number; 2],
    },
    /// Two magic boxes, one cell apart along a row or a column, make `first` and `twin` equal.
    BoxesOneApart {
        first: Cell,
        second: Cell,
        twin: Cell,
    },
    Clash {
        rule: Rule,
        value: Number,
        cells: [Cell; 2],
    },
    /// A rule fails on its own clues.
    Impossible(Rule),
    /// A rule fails by propagation, before any guess.
    Deduced(Rule),
    Exhausted,
}

impl From<Cause> for Ending<Cause> {
    fn from(cause: Cause) -> Self {
        Self::Unsolvable(Reason::new(cause))
    }
}

/// The candidates that the clues leave each cell, or a fault that shows without any search.
pub fn check_clues(
    sudoku: &Sudoku,
    constraints: &Constraints,
    budget: &mut Budget,
) -> Result<Vec<Candidates>, Ending<Cause>> {
    let cells = candidates_of_clues(sudoku)?;
    if let Some(cause) = boxes_one_apart(sudoku) {
        return Err(cause.into());
    }
    for constraint in &constraints.list {
        if let Some(cause) = clash(sudoku, constraint, &cells) {
            return Err(cause.into());
        }
        let (rule, mut work) = (constraint.rule, constraint.cells.len() as u64);
        // Any other group whose clues differ can be filled.
        if rule.is_arithmetic() {
            let mut group: Vec<_> = constraint.cells.iter().map(|&cell| cells[cell]).collect();
            if constraint.filter.apply(&mut group, &mut work).is_err() {
                return Err(Cause::Impossible(rule).into());
            }
        }
        budget.spend(work).map_err(|Exhausted| Ending::OutOfBudget)?;
    }
    Ok(cells)
}

/// The rule that fails where propagation has come to a dead end before any guess.
pub fn deduced(dead_end: DeadEnd, constraints: &[Constraint]) -> Cause {
    let failed = match dead_end {
        DeadEnd::Conflict(index) => constraints.get(index),
        DeadEnd::Clash([one, other]) => {
            constraints.iter().find(|it| it.exclusive_cells().contains(&one) && it.cells.contains(&other))
        }
        DeadEnd::Covered => None,
    };
    failed.map_or(Cause::Exhausted, |constraint| Cause::Deduced(constraint.rule))
}

fn candidates_of_clues(sudoku: &Sudoku) -> Result<Vec<Candidates>, Ending<Cause>> {
    let values = sudoku.values();
    let candidates = |(cell, clue): (Cell, &Option<_>)| {
        let Some(clue) = clue else { return Ok(candidates::all(values.len())) };
        let foreign =
            Cause::ForeignClue { cell, clue: *clue, count: values.len(), ends: [values[0], values[values.len() - 1]] };
        values.iter().position(|value| value == clue).map(|rank| 1 << rank).ok_or_else(|| foreign.into())
    };
    sudoku.clues().iter().map(candidates).collect()
}

/// Two magic lines that share all but one cell must hold the same value in the cells that they do not share.
fn boxes_one_apart(sudoku: &Sudoku) -> Option<Cause> {
    let variant = sudoku.variant();
    let shifts = [(Uniqueness::Rows, 0, 1), (Uniqueness::Columns, 1, 0)];
    shifts.into_iter().filter(|(rule, ..)| variant.constraints.contains(rule)).find_map(|(_, down, right)| {
        let shifted = |cell: Cell, steps| Cell::new(cell.row + down * steps, cell.col + right * steps);
        let &first = variant.magic_boxes.iter().find(|&&corner| variant.magic_boxes.contains(&shifted(corner, 1)))?;
        Some(Cause::BoxesOneApart { first, second: shifted(first, 1), twin: shifted(first, sudoku.box_side()) })
    })
}

/// Two equal clues that `constraint` keeps apart.
fn clash(sudoku: &Sudoku, constraint: &Constraint, cells: &[Candidates]) -> Option<Cause> {
    let mut clued = constraint.exclusive_cells().iter().filter(|&&cell| is_single(cells[cell]));
    clued.find_map(|&first| {
        let second = *constraint.cells.iter().find(|&&other| other != first && cells[other] == cells[first])?;
        let value = sudoku.values()[lowest(cells[first])];
        let cells = [first, second].map(|index| Cell::at(index, sudoku.side()));
        Some(Cause::Clash { rule: constraint.rule, value, cells })
    })
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ForeignClue { cell, clue, count, ends: [least, greatest] } => {
                write!(
                    f,
                    "The clue {clue:#} at {cell} is not one of the {count} values, which run from {least:#} to {greatest:#}."
                )
            }
            Self::BoxesOneApart { first, second, twin } => {
                let line = if first.row == second.row { "row" } else { "column" };
                write!(
                    f,
                    "The magic boxes that start at {first} and at {second} are one cell apart. Their first {line}s \
                     make the same total only if {first} equals {twin}, and that repeats a value in the {line}. A \
                     magic box is given by its top left cell, not by its place among the boxes."
                )
            }
            Self::Clash { rule: Rule::Moves { piece, .. }, value, cells: [first, second] } => {
                write!(f, "{value:#} stands at {first} and, a {piece}'s move away, at {second}.")
            }
            Self::Clash { rule, value, cells: [first, second] } => {
                write!(f, "{value:#} is repeated in {rule}: at {first} and at {second}.")
            }
            Self::Impossible(rule) => write!(f, "Whatever else the grid holds, {rule} cannot {}.", rule.requirement()),
            Self::Deduced(rule) => {
                write!(
                    f,
                    "Once every value that the clues and rules exclude is struck out, {rule} cannot {}.",
                    rule.requirement()
                )
            }
            Self::Exhausted => {
                f.write_str("An exhaustive search tried every way of filling the grid, and each one breaks a rule.")
            }
        }
    }
}

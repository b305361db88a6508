//! Why a sudoku has no solution, in words that a reader can check.

use super::candidates::{self, Candidates, is_single, lowest};
use super::constraint::{Constraint, Rule};
use super::filter::Filters;
use super::{Sudoku, Uniqueness};
use crate::budget::{Budget, Exhausted};
use crate::grid::Cell;
use crate::solve::Ending;

/// The candidates that the clues leave each cell, or a fault that shows without any search.
pub fn check_clues(
    sudoku: &Sudoku,
    constraints: &[Constraint],
    filters: &Filters,
    budget: &mut Budget,
) -> Result<Vec<Candidates>, Ending> {
    let cells = candidates_of_clues(sudoku).map_err(Ending::Unsolvable)?;
    if let Some(reason) = boxes_one_apart(sudoku) {
        return Err(Ending::Unsolvable(reason));
    }
    for constraint in constraints {
        if let Some(reason) = clash(sudoku, constraint, &cells) {
            return Err(Ending::Unsolvable(reason));
        }
        let (rule, mut work) = (constraint.rule, constraint.cells.len() as u64);
        // Any other group whose clues differ can be filled.
        if rule.is_arithmetic() {
            let mut group: Vec<_> = constraint.cells.iter().map(|&cell| cells[cell]).collect();
            if filters.apply(rule, &mut group, &mut work).is_err() {
                return Err(Ending::Unsolvable(format!(
                    "Whatever else the grid holds, {rule} cannot {}.",
                    duty(sudoku, rule)
                )));
            }
        }
        budget.spend(work).map_err(|Exhausted| Ending::OutOfBudget)?;
    }
    Ok(cells)
}

/// `rule` failed before any guess was made.
pub fn deduced(sudoku: &Sudoku, rule: Rule) -> String {
    format!("Once every value that the clues and rules exclude is struck out, {rule} cannot {}.", duty(sudoku, rule))
}

pub fn exhausted() -> String {
    "An exhaustive search tried every way of filling the grid, and each one breaks a rule.".to_owned()
}

fn candidates_of_clues(sudoku: &Sudoku) -> Result<Vec<Candidates>, String> {
    let values = sudoku.values();
    let candidates = |(cell, clue): (Cell, &Option<_>)| {
        let Some(clue) = clue else { return Ok(candidates::all(values.len())) };
        values.iter().position(|value| value == clue).map(|rank| 1 << rank).ok_or_else(|| {
            let (least, greatest) = (values[0], values[values.len() - 1]);
            format!(
                "The clue {clue} at {cell} is not one of the {} values, which run from {least} to {greatest}. \
                 To use other numbers, list them in `values`.",
                values.len()
            )
        })
    };
    sudoku.clues().iter().map(candidates).collect()
}

/// Two magic lines that share all but one cell must hold the same value in the cells that they do not share.
fn boxes_one_apart(sudoku: &Sudoku) -> Option<String> {
    let variant = sudoku.variant();
    let shifts = [(Uniqueness::Rows, "row", 0, 1), (Uniqueness::Columns, "column", 1, 0)];
    shifts.into_iter().filter(|(rule, ..)| variant.constraints.contains(rule)).find_map(|(_, line, down, right)| {
        let shifted = |cell: Cell, steps| Cell::new(cell.row + down * steps, cell.col + right * steps);
        let &first = variant.magic_boxes.iter().find(|&&corner| variant.magic_boxes.contains(&shifted(corner, 1)))?;
        Some(format!(
            "The magic boxes that start at {first} and at {} are one cell apart. Their first {line}s make the same \
             total only if {first} equals {}, and that repeats a value in the {line}. `magic_boxes` lists each box's \
             top left cell, not its place among the boxes.",
            shifted(first, 1),
            shifted(first, sudoku.box_side())
        ))
    })
}

/// Two equal clues that `constraint` keeps apart.
fn clash(sudoku: &Sudoku, constraint: &Constraint, cells: &[Candidates]) -> Option<String> {
    let mut clued = constraint.exclusive_cells().iter().filter(|&&cell| is_single(cells[cell]));
    clued.find_map(|&first| {
        let second = *constraint.cells.iter().find(|&&other| other != first && cells[other] == cells[first])?;
        let value = sudoku.values()[lowest(cells[first])];
        let [first, second] = [first, second].map(|index| Cell::at(index, sudoku.side()));
        Some(match constraint.rule {
            Rule::Moves { piece, .. } => format!("{value} stands at {first} and, a {piece}'s move away, at {second}."),
            rule => format!("{value} is repeated in {rule}: at {first} and at {second}."),
        })
    })
}

fn duty(sudoku: &Sudoku, rule: Rule) -> String {
    match rule {
        Rule::Line(_) | Rule::Box(_) => "hold each value once".to_owned(),
        Rule::Magic { .. } => format!("add up to {} with no value repeated", sudoku.line_total()),
        Rule::Thermo(_) => "rise strictly from its first cell to its last".to_owned(),
        Rule::Moves { .. } => "all differ from that cell".to_owned(),
    }
}

//! Counting every normal square of order 5, with lines as sets of values.
//!
//! The rows split 1..25 into five lines, and so do the columns. Each pair of such splits that cross properly stands
//! for many squares, which are counted without being written down.

mod bits;
mod crossings;
mod lines;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use self::crossings::count_squares;
use self::lines::{MIDDLE, Set};
use super::parallel;
use crate::budget::{Budget, Exhausted};
use crate::model::Family::{Columns, Diagonals, Rows};
use crate::solve::board::Board;
use crate::solve::engine::Engine;
use crate::solve::outcome::{Count, Tally};

const ORDER: usize = 5;

/// Rotations and reflections. None maps a square of different numbers to itself.
const SYMMETRIES: u64 = 8;

/// What it costs to count the squares of one split.
const WORK_PER_SPLIT: u64 = 600;

pub fn takes(board: &Board) -> bool {
    board.order() == ORDER && board.is_blank_normal() && board.figure().is_within(&[Rows, Columns, Diagonals])
}

/// Counts the magic or semi-magic squares of 1..25, on idle cores too. A node is one choice of the five rows.
pub fn count(board: &Board, budget: &mut Budget) -> Count {
    let has_diagonals = board.figure().has(Diagonals);
    let lines = lines::all();
    let starts = starts(&lines);
    let (squares, splits) = (AtomicU64::new(0), AtomicU64::new(0));
    let finished = parallel::for_each(starts.len(), budget, |index, budget| {
        let across: Vec<_> = lines
            .iter()
            .copied()
            .filter(|line| starts[index].iter().all(|row| (line & row).is_power_of_two()))
            .collect();
        lines::each_split(&lines, starts[index], |rows| {
            let transversals = lines::meeting(&across, [rows[2], rows[3], rows[4]]);
            squares.fetch_add(
                count_squares(has_diagonals, rows, &transversals, |column| weight(rows[0], column)),
                Relaxed,
            );
            splits.fetch_add(1, Relaxed);
            budget.spend(WORK_PER_SPLIT)
        })
    });
    let count = squares.into_inner();
    let tally = match finished {
        Ok(()) => Tally::Exactly { count, up_to_symmetry: Some(count / SYMMETRIES) },
        Err(Exhausted) => Tally::AtLeast(count),
    };
    Count { tally, engine: Engine::OrderFive, nodes: splits.into_inner() }
}

/// The tasks: each choice of the row that holds 13, up to complement, and of the row that holds the least value left.
fn starts(lines: &[Set]) -> Vec<[Set; 2]> {
    let firsts = lines.iter().filter(|&&line| line & MIDDLE != 0 && line <= lines::complement(line));
    firsts.flat_map(|&first| lines::next_rows(lines, first).map(move |second| [first, second])).collect()
}

/// How many squares are counted for each one whose row and column through 13 are these.
///
/// Transposing a square and replacing each v by 26 − v both keep it magic, and map this pair of lines to others. The
/// least pair stands for all that it maps to.
fn weight(row: Set, column: Set) -> u64 {
    let (other_row, other_column) = (lines::complement(row), lines::complement(column));
    let images = [(row, column), (column, row), (other_row, other_column), (other_column, other_row)];
    if images.iter().any(|&image| image < (row, column)) {
        return 0;
    }
    (images.len() / images.iter().filter(|&&image| image == (row, column)).count()) as u64
}

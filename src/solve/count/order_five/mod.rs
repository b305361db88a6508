//! Counting the magic or semi-magic squares of order 5 that fit a few clues or none, with lines as sets of values.
//!
//! The rows split the 25 values into five lines, and so do the columns. Each pair of such splits that cross properly
//! stands for many squares, which are counted without being written down.

mod bits;
mod crossings;
mod frame;
mod frontier;
mod placements;
mod plan;
mod sets;
mod splits;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use self::plan::Plan;
use self::sets::VALUES;
use super::parallel;
use crate::budget::{Budget, Exhausted};
use crate::model::Family::{Columns, Diagonals, Rows};
use crate::solve::board::Board;
use crate::solve::engine::Engine;
use crate::solve::outcome::{Count, Tally};
use crate::solve::part::Part;

const ORDER: usize = 5;

/// Rotations and reflections. None maps a square of different numbers to itself.
const SYMMETRIES: u64 = 8;

/// What it costs to find the splits of one task, and to count the squares of one split.
const WORK_PER_TASK: u64 = 500;
const WORK_PER_SPLIT: u64 = 500;

/// With more clues than these, the general search is as quick: each clue cuts the squares by 20, and the splits by 4.
const MOST_MAGIC_CLUES: usize = 3;
const MOST_SEMI_MAGIC_CLUES: usize = 4;

/// Whether this method can count the board, and is the quicker one.
pub fn takes(board: &Board) -> bool {
    let figure = board.figure();
    if board.order() != ORDER || !figure.is_within(&[Rows, Columns, Diagonals]) {
        return false;
    }
    // A line's third, fourth and fifth clues cut the splits about as much as the squares, so they are not counted.
    let lines = figure.groups_of(Rows).chain(figure.groups_of(Columns));
    let in_fullest = lines.map(|line| ORDER - board.gaps(line).len()).max().unwrap_or(0);
    let clues = VALUES - board.gap_count() - in_fullest.saturating_sub(2);
    let most_clues = if figure.has(Diagonals) { MOST_MAGIC_CLUES } else { MOST_SEMI_MAGIC_CLUES };
    let are_different = |values: Vec<i64>| values.len() == VALUES && values.is_sorted_by(|low, high| low < high);
    clues <= most_clues && are_different(board.all_values())
}

/// Counts on idle cores too. A node is one choice of the five rows.
pub fn count(board: &Board, part: Part, budget: &mut Budget) -> Count {
    let plan = Plan::new(board.figure().has(Diagonals), &board.all_values(), board.clues());
    let tasks = Vec::from_iter((0..).zip(plan.tasks()).filter_map(|(case, task)| part.has(case).then_some(task)));
    let (squares, splits) = (AtomicU64::new(0), AtomicU64::new(0));
    let finished = parallel::for_each(tasks.len(), budget, |index, budget| {
        budget.spend(WORK_PER_TASK)?;
        let (mut found, mut visited) = (0, 0);
        let ended = plan.run(tasks[index], |more| {
            (found, visited) = (found + more, visited + 1);
            budget.spend(WORK_PER_SPLIT)
        });
        squares.fetch_add(found, Relaxed);
        splits.fetch_add(visited, Relaxed);
        ended
    });
    let count = squares.into_inner();
    let tally = match finished {
        Ok(()) => Tally::Exactly { count, up_to_symmetry: board.is_blank().then_some(count / SYMMETRIES) },
        Err(Exhausted) => Tally::AtLeast(count),
    };
    Count { tally, engine: Engine::OrderFive, nodes: splits.into_inner() }
}

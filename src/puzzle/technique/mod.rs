//! Reasoning as a person does: one named technique at a time, from the grid alone.
//!
//! The list below grades every released puzzle, so what each technique finds is frozen. Its wording is not.

mod centre;
mod dead_end;
mod fit;
mod hard_steps;
mod last_in_line;
mod misfit;
mod narrowing;
mod only_place;
mod opposite;
mod shortlist;
mod sums_of_four;
mod what_if;
mod words;

use super::Difficulty::{self, Easy, Expert, Hard, Medium};
use super::Step;
use super::board::Board;
use super::reasoning::Reasoning;
use crate::budget::{Budget, Exhausted};
use crate::grid::Cell;
pub use hard_steps::fewest_hard_steps;
pub use sums_of_four::FOURS;

struct Technique {
    name: &'static str,
    level: Difficulty,
    /// The units of work that a look at one cell of the grid costs.
    work: u64,
    find: fn(&Board) -> Option<Finding>,
}

/// Easiest first.
const TECHNIQUES: [Technique; 9] = [
    Technique { name: "last-in-line", level: Easy, work: 1, find: last_in_line::find },
    Technique { name: "centre", level: Easy, work: 0, find: centre::find },
    Technique { name: "opposite-cells", level: Easy, work: 0, find: opposite::find },
    Technique { name: "sums-of-four", level: Medium, work: 0, find: sums_of_four::find },
    Technique { name: "pairs", level: Medium, work: 10, find: narrowing::pairs },
    Technique { name: "crossing", level: Medium, work: 10, find: narrowing::crossing },
    Technique { name: "triples", level: Hard, work: 20, find: narrowing::triples },
    Technique { name: "only-place", level: Hard, work: 20, find: only_place::find },
    Technique { name: "what-if", level: Expert, work: 60, find: what_if::find },
];

/// How far down the list a solver may go.
#[derive(Clone, Copy)]
pub enum Ceiling {
    /// The first technique alone.
    Subtraction,
    Level(Difficulty),
}

impl Ceiling {
    fn techniques(self) -> &'static [Technique] {
        match self {
            Self::Subtraction => &TECHNIQUES[..1],
            Self::Level(level) => &TECHNIQUES[..TECHNIQUES.partition_point(|technique| technique.level <= level)],
        }
    }
}

/// A cell's number, with its reason left unwritten: grading needs no words.
struct Finding {
    cell: Cell,
    value: i128,
    reason: Box<dyn FnOnce(&Board) -> Reasoning>,
}

impl Finding {
    fn new(cell: Cell, value: i128, reason: impl FnOnce(&Board) -> Reasoning + 'static) -> Self {
        Self { cell, value, reason: Box::new(reason) }
    }
}

/// What the easiest technique that applies finds, going no higher than `ceiling`.
fn easiest(
    board: &Board,
    ceiling: Ceiling,
    budget: &mut Budget,
) -> Result<Option<(&'static Technique, Finding)>, Exhausted> {
    for technique in ceiling.techniques() {
        budget.spend(technique.work * board.figure.cell_count() as u64)?;
        if let Some(finding) = (technique.find)(board) {
            return Ok(Some((technique, finding)));
        }
    }
    Ok(None)
}

/// Fills cells until `done`, and gives the level of the hardest step; `None` if the techniques run out first.
pub fn work_until(
    board: &mut Board,
    ceiling: Ceiling,
    done: impl Fn(&Board) -> bool,
    budget: &mut Budget,
) -> Result<Option<Difficulty>, Exhausted> {
    let mut hardest = Easy;
    while !done(board) {
        let Some((technique, finding)) = easiest(board, ceiling, budget)? else { return Ok(None) };
        hardest = hardest.max(technique.level);
        board.place(finding.cell, finding.value);
    }
    Ok(Some(hardest))
}

/// The easiest next cell, with its reason in words.
pub fn next_step(board: &Board, budget: &mut Budget) -> Result<Option<Step>, Exhausted> {
    let Some((technique, Finding { cell, value, reason })) = easiest(board, Ceiling::Level(Expert), budget)? else {
        return Ok(None);
    };
    Ok(Some(Step::new(cell, board.number(value), technique.name, reason(board))))
}

#[cfg(test)]
mod tests;

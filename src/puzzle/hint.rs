//! The one thing to tell a player next: a mistake, else the easiest cell.

use super::explain::{deductions, guess};
use super::reasoning::Reasoning;
use super::{Puzzle, PuzzleId, Step};
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Cell, Grid, Number};
use crate::model::{Problem, Rules, normal_sum};
use crate::refusal::{Code, Refusal};
use crate::solve::{Ending, Goal, Reason, solve};
use crate::validate::{Flaw, validate};

const MAX_HINT_ORDER: usize = 100;

#[derive(Clone, Debug)]
pub enum Hint {
    /// Reasoning gives this cell.
    Step(Step),
    /// Several answers remain, and this cell keeps one.
    Choice(Step),
    /// One answer remains, but no technique applies.
    Stuck(Step),
    Mistake {
        cell: Cell,
        explanation: String,
    },
    Solved,
    /// `flaw` is the first broken rule, if one can be seen on the grid as it stands.
    Unsolvable {
        reason: Reason,
        flaw: Option<Flaw>,
    },
    /// The budget ran out, perhaps after a cell that keeps the grid solvable was found.
    OutOfBudget(Option<Step>),
    /// No engine can tell whether the grid has an answer, whatever the budget.
    TooLarge,
}

/// A hint for the grid as it stands. With the `id` of the puzzle being played, wrong entries can be named.
pub fn hint(problem: &Problem, id: Option<PuzzleId>, budget: &mut Budget) -> Result<Hint, Refusal> {
    let order = problem.order();
    if order > MAX_HINT_ORDER {
        let detail = format!("The grid has order {order}, and hints go up to {MAX_HINT_ORDER}. Solve it instead.");
        return Err(Refusal::new(Code::OrderOutOfRange, detail));
    }
    let hint = match id {
        None => for_grid(problem, budget),
        Some(id) => for_puzzle(problem, id, budget),
    };
    hint.or_else(|halt| match halt {
        Halt::OutOfBudget => Ok(Hint::OutOfBudget(None)),
        Halt::Failed(refusal) => Err(refusal),
    })
}

fn for_grid(problem: &Problem, budget: &mut Budget) -> Result<Hint, Halt> {
    // The techniques would reason happily on from a wrong entry, so a search first shows that there is an answer.
    let first = solve(problem, Goal::up_to(1), budget)?;
    if let Ending::Unsolvable(reason) = first.ending {
        let flaw = validate(problem, budget).ok().and_then(|report| report.flaws.listed.into_iter().next());
        return Ok(Hint::Unsolvable { reason, flaw });
    }
    if first.ending == Ending::TooLarge {
        return Ok(Hint::TooLarge);
    }
    let solution = first.solutions.first().ok_or(Exhausted)?;
    if problem.clues().complete().is_some() {
        return Ok(Hint::Solved);
    }
    if let Some(step) = deductions(problem, budget)?.into_iter().next() {
        let opens = problem.is_blank() && solve(problem, Goal::up_to(2), budget)?.unique() == Some(false);
        return Ok(if opens { opening(step) } else { Hint::Step(step) });
    }
    let second = solve(problem, Goal::up_to(2), budget)?;
    let step = guess(problem, solution, &second.solutions);
    Ok(match second.unique() {
        Some(true) => Hint::Stuck(step),
        Some(false) => Hint::Choice(step),
        None => Hint::OutOfBudget(Some(step)),
    })
}

/// The first move on a blank grid with several answers is a choice, even where they all share a cell.
fn opening(mut shared: Step) -> Hint {
    shared.reasoning.open_with("A blank grid starts with your choice, but all its answers agree on one cell.");
    Hint::Choice(shared)
}

fn check_matches(problem: &Problem, id: &PuzzleId) -> Result<(), Refusal> {
    let (order, given) = (id.0.order(), problem.order());
    let sum = problem.rules().sum.filter(|&sum| sum == normal_sum(order).into());
    let detail = if order != given {
        format!("`id` names a puzzle of order {order}, but the grid has order {given}. Give that puzzle's grid.")
    } else if *problem.rules() != (Rules { sum, ..Rules::default() }) {
        "`id` names a normal magic square. Leave out `kind`, `values` and any other rule, or leave out `id`.".to_owned()
    } else {
        return Ok(());
    };
    Err(Refusal::new(Code::PuzzleMismatch, detail))
}

fn for_puzzle(problem: &Problem, id: PuzzleId, budget: &mut Budget) -> Result<Hint, Halt> {
    check_matches(problem, &id)?;
    let puzzle = Puzzle::prove(id, budget)?;
    let solution: Grid<Number> = puzzle.solution.map(|&number| number.into());
    let mut entries = problem.clues().iter().filter_map(|(cell, &entry)| Some((cell, entry?)));
    if let Some((cell, entry)) = entries.find(|&(cell, entry)| entry != solution[cell]) {
        let explanation = format!("The {entry:#} in {cell} is not in the puzzle's one solution. Take it out.");
        return Ok(Hint::Mistake { cell, explanation });
    }
    if let Some((cell, _)) = puzzle.clues.iter().find(|&(cell, clue)| clue.is_some() && problem.clues()[cell].is_none())
    {
        let value = solution[cell];
        let sentence = format!("The puzzle gives {value:#} in {cell} as a clue. Put it back.");
        let reasoning = Reasoning::about(cell, "where a clue is missing", [sentence]);
        return Ok(Hint::Step(Step::new(cell, value, "clue", reasoning)));
    }
    if problem.clues().complete().is_some() {
        return Ok(Hint::Solved);
    }
    let step = deductions(problem, budget)?.into_iter().next();
    Ok(step.map_or_else(|| Hint::Stuck(guess(problem, &solution, &[])), Hint::Step))
}

#[cfg(test)]
mod tests;

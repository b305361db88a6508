//! The working for a whole grid, and the honest steps to take where reasoning runs out.

use super::board::Board;
use super::reasoning::Reasoning;
use super::{Step, school, technique};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Grid, Number};
use crate::model::Problem;
use crate::solve::{Goal, solve};

/// The largest order whose whole working is given, and whose lines are combined by algebra as a last resort. Another
/// figure may have as many cells.
pub const MAX_EXPLAINED_ORDER: usize = 12;

/// The work that one step may spend on finding out whether it is a choice.
const CHOICE_TEST_WORK: u64 = 200_000;

/// A step for each gap, leading from the problem's clues to `solution`.
pub fn explain(problem: &Problem, solution: &Grid<Number>, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
    let mut steps = Vec::new();
    let mut clues = problem.clues().clone();
    while let Some(gap) = clues.cells().iter().position(Option::is_none) {
        budget.spend(5 * clues.cells().len() as u64)?;
        let found = match Problem::new(clues.clone(), problem.rules().clone()) {
            Ok(current) => next_steps(&current, solution, budget)?,
            // The numbers found so far have outgrown the limits on clues.
            Err(_) => vec![searched(Cell::at(gap, problem.order()), solution)],
        };
        for step in found {
            clues[step.cell] = Some(step.value);
            steps.push(step);
        }
    }
    Ok(steps)
}

/// At least one step towards `solution`.
fn next_steps(problem: &Problem, solution: &Grid<Number>, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
    let forced = deductions(problem, budget)?;
    if !forced.is_empty() {
        return Ok(forced);
    }
    let mut allowance = Budget::limited(CHOICE_TEST_WORK);
    let others = solve(problem, Goal::up_to(2), &mut allowance).map(|outcome| outcome.solutions).unwrap_or_default();
    budget.spend(allowance.spent())?;
    Ok(vec![guess(problem, solution, &others)])
}

/// The next steps that reasoning gives, if any, on a problem that has an answer.
pub(super) fn deductions(problem: &Problem, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
    if let Some(step) = school::last_in_group(problem, budget)? {
        return Ok(vec![step]);
    }
    if school::is_only_method(problem) {
        return school::working(problem, budget);
    }
    if let Some(board) = Board::new(problem)
        && let Some(step) = technique::next_step(&board, budget)?
    {
        return Ok(vec![step]);
    }
    // What the totals force for any numbers, they force for these.
    if problem.order() <= MAX_EXPLAINED_ORDER { school::working(problem, budget) } else { Ok(Vec::new()) }
}

/// A cell of `solution` that no technique gives: a choice if one of the `others` differs there.
pub(super) fn guess(problem: &Problem, solution: &Grid<Number>, others: &[Grid<Number>]) -> Step {
    let gaps = most_constrained_gaps(problem);
    let rival = |cell: Cell| others.iter().map(|other| other[cell]).find(|&number| number != solution[cell]);
    let Some((cell, rival)) = gaps.iter().find_map(|&cell| Some((cell, rival(cell)?))) else {
        return searched(gaps[0], solution);
    };
    let value = solution[cell];
    let noun = if problem.model().figure.is_square() { "grid" } else { "figure" };
    let sentences = [
        format!("This {noun} has more than one answer, so this step is a choice."),
        format!("One answer has {value:#} in {cell}, and another has {rival:#}. Choose {value:#}."),
    ];
    Step::new(cell, value, Step::CHOICE, Reasoning::about(cell, "where there is a choice", sentences))
}

fn searched(cell: Cell, solution: &Grid<Number>) -> Step {
    let value = solution[cell];
    let sentences =
        ["No technique gives a cell here.".into(), format!("A search found an answer with {value:#} in {cell}.")];
    Step::new(cell, value, Step::SEARCH, Reasoning::about(cell, "and try some numbers there", sentences))
}

/// The gaps, ordered by the fuller of their first two lines, such as their row and column.
fn most_constrained_gaps(problem: &Problem) -> Vec<Cell> {
    let (figure, clues) = (&problem.model().figure, problem.clues());
    let count = |line| figure.places(line).filter(|&cell| clues[cell].is_none()).count();
    let counts = Vec::from_iter((0..figure.line_count()).map(count));
    let mut gaps: Vec<_> = clues.iter().filter(|(_, clue)| clue.is_none()).map(|(cell, _)| cell).collect();
    let lines = |gap: &Cell| figure.through(gap.index(clues.order())).iter().take(2);
    gaps.sort_by_key(|gap| lines(gap).map(|&line| counts[line as usize]).min().unwrap_or(usize::MAX));
    gaps
}

#[cfg(test)]
mod tests;

//! What to tell someone whose sums contradict each other: the conflict, and the likely misprints.

use super::answer::written_out;
use super::conflict;
use super::sampler::{Pick, Sampler};
use super::space::SolutionSpace;
use super::system::System;
use crate::budget::{Budget, Exhausted, Halt};
use crate::model::{Problem, Stock};
use crate::solve::reason::{Cause, Conflict, Misprint, Reason};

/// Where numbers must differ, each misprint is proved by solving a changed grid: worth the wait with so few cells.
const MAX_PROVED_CELLS: usize = 900;

/// Explains an empty space. The verdict stands even if the budget runs out before the misprints are ready.
pub fn conflicting_sums(space: SolutionSpace, conflict: Conflict, budget: &mut Budget) -> Reason {
    Reason { misprints: misprints(space, budget).unwrap_or_default(), ..Reason::new(Cause::Conflict(conflict)) }
}

fn misprints(space: SolutionSpace, budget: &mut Budget) -> Result<Vec<Misprint>, Exhausted> {
    let problem = space.system.problem;
    if problem.model().stock == Stock::Any {
        return conflict::misprints(space, budget);
    }
    let mut proved = Vec::new();
    if problem.cell_count() <= MAX_PROVED_CELLS {
        for misprint in conflict::misprints(space, budget)? {
            let mut clues = problem.clues().clone();
            clues[misprint.cell] = Some(misprint.should_be);
            let Ok(mended) = Problem::new(clues, problem.rules().clone()) else { continue };
            match is_solvable(&mended, budget) {
                Ok(true) => proved.push(misprint),
                Ok(false) | Err(Halt::Failed(_)) => {}
                Err(Halt::OutOfBudget) => return Err(Exhausted),
            }
        }
    }
    Ok(proved)
}

/// Whether there is a solution, with no work spent on why not.
pub fn is_solvable(problem: &Problem, budget: &mut Budget) -> Result<bool, Halt> {
    let space = SolutionSpace::of(System::new(problem, budget)?, budget)?;
    if space.inconsistent().is_some() {
        return Ok(false);
    }
    match Sampler::new(&space, None, budget)?.pick(budget)? {
        Pick::Member(_, member) => written_out(problem, &member, budget).map(|_| true),
        Pick::Twins(..) => Ok(false),
    }
}

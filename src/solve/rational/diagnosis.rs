//! What to tell someone whose grid has no solution: the cause, likely misprints, and the rules probably meant.

use super::conflict;
use super::sampler::{Pick, Sampler};
use super::space::SolutionSpace;
use super::system::System;
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Cell, Clues, Number};
use crate::model::{Problem, Remedy, Rules, Stock};
use crate::solve::reason::{Cause, Conflict, Misprint, Reason};

const MAX_MISPRINTS: usize = 32;
/// Each remedy is proved by solving a changed grid, which is worth the wait up to this order.
const MAX_ADVISED_ORDER: usize = 30;

/// Explains an empty space. The verdict stands even if the budget runs out before the remedy is ready.
pub fn conflicting_sums(space: SolutionSpace, conflict: Conflict, budget: &mut Budget) -> Reason {
    let problem = space.system.problem;
    let misprints = misprints(space, budget).unwrap_or_default();
    Reason::new(Cause::Conflict { conflict, misprints }, likely_remedy(problem, budget).unwrap_or_default())
}

/// Explains two cells that hold `value`, or any one number, in every solution.
pub fn forced_repeat(problem: &Problem, cells: [Cell; 2], value: Option<Number>, budget: &mut Budget) -> Reason {
    let cause = Cause::ForcedRepeat { cells, clues: cells.map(|cell| problem.clues()[cell]), value };
    let zeros = likely_remedy(problem, budget).unwrap_or_default().filter(|&remedy| remedy == Remedy::ZerosAreEmpty);
    Reason::new(cause, [zeros.unwrap_or(Remedy::AnyValues)])
}

fn misprints(space: SolutionSpace, budget: &mut Budget) -> Result<Vec<Misprint>, Exhausted> {
    let problem = space.system.problem;
    if problem.model().stock == Stock::Any {
        return conflict::misprints(space, MAX_MISPRINTS, budget);
    }
    let mut proved = Vec::new();
    if problem.order() <= MAX_ADVISED_ORDER {
        for misprint in conflict::misprints(space, MAX_MISPRINTS, budget)? {
            let mut clues = problem.clues().clone();
            clues[misprint.cell] = Some(misprint.should_be);
            if is_solvable(clues, problem.rules().clone(), budget)? {
                proved.push(misprint);
            }
        }
    }
    Ok(proved)
}

/// A change under which the grid has a solution.
fn likely_remedy(problem: &Problem, budget: &mut Budget) -> Result<Option<Remedy>, Exhausted> {
    let (clues, rules) = (problem.clues(), problem.rules());
    let zeros = clues.cells().iter().flatten().filter(|clue| clue.is_zero()).count();
    if zeros > clues.cells().iter().filter(|clue| clue.is_none()).count() {
        let mut emptied = clues.clone();
        Problem::empty_zeros(&mut emptied);
        if problem.order() > MAX_ADVISED_ORDER && zeros > problem.order()
            || is_solvable(emptied, rules.clone(), budget)?
        {
            return Ok(Some(Remedy::ZerosAreEmpty));
        }
    }
    if problem.order() > MAX_ADVISED_ORDER {
        return Ok(None);
    }
    let open_total = rules.sum.map(|_| (Rules { sum: None, ..rules.clone() }, Remedy::NoSum));
    let kinds = rules.kind.looser().into_iter().map(|kind| (Rules { kind, ..rules.clone() }, Remedy::Kind(kind)));
    for (looser, remedy) in open_total.into_iter().chain(kinds) {
        if is_solvable(clues.clone(), looser, budget)? {
            return Ok(Some(remedy));
        }
    }
    Ok(None)
}

fn is_solvable(clues: Clues, rules: Rules, budget: &mut Budget) -> Result<bool, Exhausted> {
    let Ok(problem) = Problem::new(clues, rules) else { return Ok(false) };
    let space = SolutionSpace::of(System::new(&problem, budget)?, budget)?;
    if space.inconsistent().is_some() {
        return Ok(false);
    }
    match Sampler::new(&space, None, budget).and_then(|mut sampler| sampler.pick(budget)) {
        Ok(pick) => Ok(matches!(pick, Pick::Member(..))),
        Err(Halt::Failed(_)) => Ok(false),
        Err(Halt::OutOfBudget) => Err(Exhausted),
    }
}

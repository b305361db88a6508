//! Squares of any rational numbers, by exact linear algebra. There is no search.

mod answer;
mod combination;
mod conflict;
mod derivation;
mod diagnosis;
mod elimination;
mod limits;
mod sampler;
mod space;
mod system;
#[cfg(test)]
mod tests;

pub use self::derivation::{Derivation, derivation};

use self::answer::{number, written_out};
use self::sampler::{Pick, Sampler};
use self::space::SolutionSpace;
use self::system::System;
use super::engine::Engine;
use super::outcome::{Count, Ending, Goal, Outcome, Tally, solution_bytes};
use super::reason::{Cause, Reason};
use crate::budget::{Budget, Halt};
use crate::model::Problem;
use crate::refusal::Refusal;

/// Whether solutions are for people, or only show that there are some.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Finish {
    Rough,
    Polished,
}

pub fn solve(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Refusal> {
    search(problem, goal, Finish::Polished, budget)
}

fn search(problem: &Problem, goal: Goal, finish: Finish, budget: &mut Budget) -> Result<Outcome, Refusal> {
    let mut outcome = Outcome::new(Vec::new(), Ending::OutOfBudget, Engine::Rational, 0);
    match collect(problem, goal, finish, &mut outcome, budget) {
        Ok(None) | Err(Halt::OutOfBudget) => Ok(outcome),
        Ok(Some(reason)) => Ok(Outcome { ending: Ending::Unsolvable(reason), ..outcome }),
        Err(Halt::Failed(refusal)) => Err(refusal),
    }
}

pub fn count(problem: &Problem, budget: &mut Budget) -> Result<Count, Refusal> {
    let outcome = search(problem, Goal::up_to(1), Finish::Rough, budget)?;
    let tally = match (outcome.ending, outcome.degrees_of_freedom) {
        (Ending::Unsolvable(reason), _) => Tally::Zero(reason),
        (_, None) => Tally::AtLeast(0),
        (_, Some(0)) => Tally::Exactly { count: 1, up_to_symmetry: problem.is_blank().then_some(1) },
        (_, Some(degrees_of_freedom)) => Tally::Infinite { degrees_of_freedom },
    };
    Ok(Count { tally, engine: outcome.engine, nodes: outcome.nodes })
}

pub fn is_solvable(problem: &Problem, budget: &mut Budget) -> bool {
    limits::check(problem).is_ok() && diagnosis::is_solvable(problem, budget) == Ok(true)
}

/// Adds solutions to `outcome`, or says why there is none.
fn collect(
    problem: &Problem,
    goal: Goal,
    finish: Finish,
    outcome: &mut Outcome,
    budget: &mut Budget,
) -> Result<Option<Reason>, Halt> {
    limits::check(problem).map_err(Halt::Failed)?;
    let space = SolutionSpace::of(System::new(problem, budget)?, budget)?;
    if let Some(inconsistent) = space.inconsistent() {
        let conflict = conflict::find(&space, inconsistent);
        return Ok(Some(diagnosis::conflicting_sums(space, conflict, budget)));
    }
    let freedom = space.degrees_of_freedom();
    let mut sampler = Sampler::new(&space, goal.seed, budget)?;
    let mut drafts = Vec::new();
    for _ in 0..if freedom == 0 { 1 } else { goal.max_solutions } {
        match sampler.pick(budget)? {
            Pick::Member(choices, member) => {
                outcome.solutions.push(written_out(problem, &member, budget)?);
                drafts.push(choices);
                budget.reserve(solution_bytes(problem.clues().cells().len()))?;
            }
            Pick::Twins(twins, member) => {
                let value = number(problem, member.numers[twins[0]], member.denom).filter(|_| freedom == 0);
                let clues = twins.map(|cell| problem.clues()[cell]);
                return Ok(Some(Reason::new(Cause::ForcedRepeat { cells: twins, clues, value })));
            }
        }
        (outcome.nodes, outcome.degrees_of_freedom) = (sampler.draws, Some(freedom));
    }
    // Polishing comes last, so that a short budget costs only looks.
    for (rank, choices) in drafts.into_iter().enumerate().filter(|_| finish == Finish::Polished) {
        if let Some(member) = sampler.polish(choices, rank, budget)? {
            outcome.solutions[rank] = written_out(problem, &member, budget)?;
        }
    }
    outcome.ending = if freedom == 0 { Ending::AllFound } else { Ending::Enough };
    Ok(None)
}

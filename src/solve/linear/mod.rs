//! Squares of any rational numbers, by exact linear algebra: `values=any` and `values=distinct`.

mod advice;
mod blend;
mod conflict;
mod derivation;
mod elimination;
mod family;
mod sampler;
mod system;
#[cfg(test)]
mod tests;

pub use self::derivation::{Derivation, derivation};
pub use self::system::{Equation, mean_cell};

use self::advice::Diagnosis;
use self::family::{Family, Member};
use self::sampler::{Pick, Sampler};
use self::system::System;
use super::{Count, Ending, Goal, Outcome, Tally};
use crate::budget::{Budget, Halt};
use crate::grid::{Grid, Number, Scale};
use crate::model::{Kind, Problem};
use crate::refusal::{Code, Refusal};

/// Broken diagonals and opposite pairs tie the lines together, so that elimination is no longer sparse.
const MAX_PANDIAGONAL_ORDER: usize = 50;
const MAX_ASSOCIATIVE_ORDER: usize = 100;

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
    let mut outcome = Outcome::new(Vec::new(), Ending::OutOfBudget, 0);
    match collect(problem, goal, finish, &mut outcome, budget) {
        Ok(None) | Err(Halt::OutOfBudget) => Ok(outcome),
        Ok(Some(Diagnosis { reason, misprints })) => {
            Ok(Outcome { ending: Ending::Unsolvable(reason), misprints, ..outcome })
        }
        Err(Halt::Refused(refusal)) => Err(refusal),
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
    Ok(Count { tally, nodes: outcome.nodes })
}

/// Adds solutions to `outcome`, or says why there is none.
fn collect(
    problem: &Problem,
    goal: Goal,
    finish: Finish,
    outcome: &mut Outcome,
    budget: &mut Budget,
) -> Result<Option<Diagnosis>, Halt> {
    check_order(problem)?;
    let family = Family::of(System::new(problem, budget)?, budget)?;
    if let Some(dissenter) = family.dissenter() {
        let cause = conflict::describe(&family, dissenter);
        return Ok(Some(advice::conflicting_lines(family, cause, budget)));
    }
    let freedom = family.degrees_of_freedom();
    let mut sampler = Sampler::new(&family, goal.seed, budget)?;
    let mut drafts = Vec::new();
    for _ in 0..if freedom == 0 { 1 } else { goal.max_solutions } {
        match sampler.pick(budget)? {
            Pick::Member(choices, member) => {
                outcome.solutions.push(written_out(problem, &member, budget)?);
                drafts.push(choices);
            }
            Pick::Twins(twins, member) => {
                let value = number(problem, member.numers[twins[0]], member.denom).filter(|_| freedom == 0);
                return Ok(Some(advice::forced_repeat(problem, twins, value, budget)));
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

fn check_order(problem: &Problem) -> Result<(), Halt> {
    let (name, limit) = match problem.rules().kind {
        Kind::Magic | Kind::SemiMagic => return Ok(()),
        Kind::Pandiagonal => ("Pandiagonal", MAX_PANDIAGONAL_ORDER),
        Kind::Associative => ("Associative", MAX_ASSOCIATIVE_ORDER),
    };
    if problem.order() <= limit {
        return Ok(());
    }
    let detail = format!(
        "{name} squares with values=any or values=distinct are solved up to order {limit}, and this grid has order {}. \
         Send a smaller grid, or give `values` a range or a list.",
        problem.order()
    );
    Err(Halt::Refused(Refusal::new(Code::OrderOutOfRange, detail)))
}

/// The clues as they were written, and the gaps in their style. What is returned can be sent back as a grid.
fn written_out(problem: &Problem, member: &Member, budget: &mut Budget) -> Result<Grid<Number>, Halt> {
    let mut numbers = Vec::with_capacity(member.numers.cells().len());
    for (cell, clue) in problem.clues().iter() {
        budget.spend(5)?;
        numbers.push(clue.or_else(|| number(problem, member.numers[cell], member.denom)).ok_or_else(too_large)?);
    }
    Scale::common(numbers.iter().copied()).map_err(|refusal| Halt::Refused(refusal.at("In the answer")))?;
    Ok(Grid::new(problem.order(), numbers))
}

/// `numer / denom` units in the style of the clues, if a [`Number`] can hold it.
fn number(problem: &Problem, numer: i128, denom: i128) -> Option<Number> {
    let scale = problem.scale();
    if denom == 1 {
        return Some(scale.number(numer));
    }
    Some(Number::ratio(numer, u64::try_from(denom).ok()?.checked_mul(scale.denominator())?, scale.notation()))
}

fn too_large() -> Halt {
    let detail = "The answer needs a number with more than 30 digits or a denominator above 10^18. Use simpler clues.";
    Halt::Refused(Refusal::new(Code::NumberTooLarge, detail))
}

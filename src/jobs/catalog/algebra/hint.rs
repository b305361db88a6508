//! The next step on a grid with unknowns.

use crate::algebra::{Problem, Remainder, Unknowns, Working, reduce};
use crate::budget::{Budget, Halt};
use crate::jobs::common::rules::problem_with_unknowns;
use crate::jobs::common::step::StepReply;
use crate::jobs::common::unknowns::WithUnknowns;
use crate::jobs::input::Request;
use crate::jobs::output::{Interface, Reply, Status};
use crate::puzzle::{self, Hint};
use crate::solve::{Ending, Goal, search};

pub fn hint(mut request: Request, has_id: bool, budget: &mut Budget) -> Result<Reply, Halt> {
    super::check_no_puzzle(has_id)?;
    let (problem, interface) = (problem_with_unknowns(&mut request, budget)?, request.output.wording());
    let (step, unknowns) = match next(&problem, interface, budget) {
        Err(Halt::OutOfBudget) => (StepReply::of_hint(Hint::OutOfBudget(None), interface), Unknowns::default()),
        result => result?,
    };
    Ok(request.output.report(&WithUnknowns::new(step, unknowns, &problem)))
}

/// The step, and the unknown that it finds. No other is given away.
fn next(problem: &Problem, interface: Interface, budget: &mut Budget) -> Result<(StepReply, Unknowns), Halt> {
    let alone = |step| Ok((step, Unknowns::default()));
    let (unknowns, remainder) = reduce(problem, budget)?;
    let mut solutions = Vec::new();
    match &remainder {
        Remainder::Impossible(cause) => return alone(StepReply::unsolvable(cause.clone())),
        Remainder::Undecided => return Err(Halt::OutOfBudget),
        Remainder::Family(family) => family.sample(Goal::up_to(1), &mut solutions, budget)?,
        Remainder::Numbers(rest) => match search(rest, Goal::up_to(1), budget)?.ending {
            Ending::Enough | Ending::AllFound => {}
            Ending::Unsolvable(why) => {
                return alone(StepReply::unsolvable(unknowns.leading_to(why.cause)));
            }
            Ending::TooLarge => return alone(StepReply::of_hint(Hint::TooLarge, interface)),
            Ending::OutOfBudget => return Err(Halt::OutOfBudget),
        },
    }
    match (Working::new(problem).step(solutions.first(), budget)?, remainder) {
        (Some(step), _) => Ok((step.clone().into(), Unknowns(step.unknown.into_iter().collect()))),
        (None, Remainder::Family(family)) => {
            let explanation = format!("The square is full, and it meets the rules for {}.", family.in_words());
            alone(StepReply::saying(Status::Solved, explanation))
        }
        // The letters cancel within their cells, as in `x-x`.
        (None, _) => alone(StepReply::of_hint(puzzle::hint(&Working::new(problem).rest()?, None, budget)?, interface)),
    }
}

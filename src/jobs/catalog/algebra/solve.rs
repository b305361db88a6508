//! Completing a grid with unknowns.

use std::time::Instant;

use serde::Serialize;

use crate::algebra::{Family, Problem, Remainder, Unknowns, Working, reduce};
use crate::budget::{Budget, Halt};
use crate::grid::{Expression, Grid};
use crate::jobs::common::completion::CompletionOptions;
use crate::jobs::common::rules::problem_with_unknowns;
use crate::jobs::common::search::{Findings, Stats};
use crate::jobs::common::step::{StepReply, add_working};
use crate::jobs::common::unknowns::{WithUnknowns, steps_in_letters, steps_to_numbers};
use crate::jobs::input::Request;
use crate::jobs::output::{Answer, Interface, Reply, Status};
use crate::refusal::{Code, Refusal};
use crate::render::Look;
use crate::solve::{Ending, Engine, Goal, Outcome, Reason, search};
use crate::words::counted;

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    found: Found,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepReply>>,
    /// The unknowns that were found, in words.
    #[serde(skip)]
    values: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Found {
    Numbers(Findings),
    Expressions(General),
}

/// Solutions in which some letters stay free.
#[derive(Serialize)]
struct General {
    status: Status,
    solutions: Vec<Grid<Expression>>,
    unique: bool,
    degrees_of_freedom: usize,
    stats: Stats,
    #[serde(skip)]
    verdict: String,
}

impl Answer for Solved {
    fn status(&self) -> Status {
        match &self.found {
            Found::Numbers(Findings { status, .. }) | Found::Expressions(General { status, .. }) => *status,
        }
    }

    fn in_words(&self, interface: Interface) -> String {
        let verdict = match &self.found {
            Found::Numbers(findings) => findings.in_words(interface),
            Found::Expressions(general) if general.status == Status::Timeout => "Stopped early.\n".to_owned(),
            Found::Expressions(general) => general.verdict.clone(),
        };
        let values = self.values.as_ref().filter(|_| self.status() != Status::Unsolvable);
        verdict + &values.map(|values| format!("The totals give {values}.\n")).unwrap_or_default()
    }
}

pub fn solve(
    mut request: Request,
    goal: Goal,
    options: CompletionOptions,
    look: &Look,
    budget: &mut Budget,
) -> Result<Reply, Halt> {
    if options.minimize {
        let detail = "`minimize` takes no unknowns. Leave it out, or give numbers and gaps.";
        return Err(Refusal::new(Code::ConflictingOptions, detail).into());
    }
    let (start, output) = (Instant::now(), request.output);
    let problem = problem_with_unknowns(&mut request, budget)?;
    let numbers = |outcome| Found::Numbers(Findings::new(outcome, start, output.wording()));
    let ended = |ending| numbers(Outcome::new(Vec::new(), ending, Engine::Rational, 0));
    let (unknowns, remainder) = reduce(&problem, budget)?;
    let mut found = match remainder {
        Remainder::Impossible(cause) => ended(Ending::Unsolvable(Reason::new(cause))),
        Remainder::Family(family) => general(&family, goal, start, budget)?,
        Remainder::Numbers(rest) => numbers(after(&unknowns, search(&rest, goal, budget)?)),
        Remainder::Undecided => ended(Ending::OutOfBudget),
    };
    let steps = options.explain.then(|| working(&problem, &mut found, budget)).transpose()?;
    let answer = WithUnknowns::new(Solved { found, steps, values: unknowns.in_words() }, unknowns, &problem);
    let mut reply = match &answer.answer.found {
        Found::Numbers(findings) => output.squares(&answer, &findings.solutions, look, budget)?,
        Found::Expressions(general) => output.squares(&answer, &general.solutions, look, budget)?,
    };
    add_working(&mut reply, answer.answer.steps.as_deref().unwrap_or_default(), output);
    Ok(reply)
}

/// The outcome for the grid as it was given, from the one for the grid with `unknowns` put in it.
fn after(unknowns: &Unknowns, outcome: Outcome) -> Outcome<String> {
    let ending = match outcome.ending {
        Ending::Unsolvable(reason) => Ending::Unsolvable(Reason::new(unknowns.leading_to(reason.cause))),
        Ending::Enough => Ending::Enough,
        Ending::AllFound => Ending::AllFound,
        Ending::OutOfBudget => Ending::OutOfBudget,
        Ending::TooLarge => Ending::TooLarge,
    };
    let Outcome { solutions, engine, nodes, degrees_of_freedom, .. } = outcome;
    Outcome { solutions, ending, engine, nodes, degrees_of_freedom }
}

fn general(family: &Family, goal: Goal, start: Instant, budget: &mut Budget) -> Result<Found, Refusal> {
    let mut solutions = Vec::new();
    let status = match family.sample(goal, &mut solutions, budget) {
        Ok(()) => Status::Solved,
        Err(Halt::OutOfBudget) => Status::Timeout,
        Err(Halt::Failed(refusal)) => return Err(refusal),
    };
    let values = family.in_words();
    let verdict = match family.free_gaps.len() as u64 {
        0 => format!("Solved, for {values}.\n"),
        gaps => format!("Solved, for {values}, in one of many ways: {} could be chosen.\n", counted(gaps, "cell")),
    };
    let (degrees_of_freedom, stats) = (family.degrees_of_freedom, Stats::since(start, Engine::Rational, 0));
    Ok(Found::Expressions(General { status, solutions, unique: false, degrees_of_freedom, stats, verdict }))
}

/// The steps to the first solution. If time runs out on the way, `found` says so.
fn working(problem: &Problem, found: &mut Found, budget: &mut Budget) -> Result<Vec<StepReply>, Refusal> {
    let steps = match found {
        Found::Numbers(findings) => findings.solutions.first().map(|square| steps_to_numbers(problem, square, budget)),
        Found::Expressions(general) => {
            general.solutions.first().map(|square| steps_in_letters(&mut Working::new(problem), Some(square), budget))
        }
    };
    match (steps.unwrap_or(Ok(Vec::new())), found) {
        (Ok(steps), _) => return Ok(steps),
        (Err(Halt::Failed(refusal)), _) => return Err(refusal),
        (Err(Halt::OutOfBudget), Found::Expressions(general)) => general.status = Status::Timeout,
        (Err(Halt::OutOfBudget), Found::Numbers(findings)) => findings.lose_working(),
    }
    Ok(Vec::new())
}

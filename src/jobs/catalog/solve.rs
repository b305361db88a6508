//! Completing a grid.

use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;

use super::algebra;
use crate::budget::{Budget, Halt};
use crate::grid::Clues;
use crate::jobs::common::completion::{Completion, CompletionOptions};
use crate::jobs::common::look::{LookOptions, look};
use crate::jobs::common::rules::{RuleOptions, problem};
use crate::jobs::common::search::{GoalOptions, goal};
use crate::jobs::common::step::add_working;
use crate::jobs::common::unknowns::schema_with_unknowns;
use crate::jobs::input::{Request, TimeOptions, UnknownOptions};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Formats, PartialSquare, Reply, answer_as};
use crate::model::{Rules, Values};

pub static SOLVE: Job = Job {
    summary: "Complete a grid, or prove that it cannot be done",
    details: "Takes a partial grid, or `order` for a blank one, up to order 1,000. A repeated or out-of-range clue is \
        `unsolvable`, not an error. Within a release, the same request gives the same solutions unless it times out.",
    input: Input::Grid { example: r#"{"grid": [[2,7,6], [null,null,null], [null,null,null]], "max_solutions": 2}"# },
    options: &[
        RuleOptions::SPECS,
        UnknownOptions::SPECS,
        GoalOptions::SPECS,
        CompletionOptions::SPECS,
        TimeOptions::SPECS,
        LookOptions::SPECS,
    ],
    formats: Formats::SQUARES,
    schema: schema_with_unknowns::<SolveReply>,
    run,
};

#[derive(Serialize, ToSchema)]
struct SolveReply<'a> {
    #[serde(flatten)]
    completion: Completion,
    rules: &'a Rules,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

answer_as!(SolveReply<'_>, completion);

fn run(mut request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let (goal, look) = (goal(&request)?, look(&request)?);
    let options = CompletionOptions::checked(&request, request.order().pow(2))?;
    if request.has_unknowns() {
        return algebra::solve(request, goal, options, &look, budget);
    }
    let start = Instant::now();
    let problem = problem(&mut request, Values::Normal, budget)?;
    let completion = Completion::find(&problem, goal, options, start, request.output.wording(), budget)?;
    let answer = SolveReply { completion, rules: problem.rules(), grid: problem.clues() };
    let mut reply = request.output.squares(&answer, &answer.completion.findings.solutions, &look, budget)?;
    add_working(&mut reply, answer.completion.steps(), request.output);
    Ok(reply)
}

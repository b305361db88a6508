//! Counting the completions of a grid.

use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;

use crate::algebra::reduce;
use crate::budget::{Budget, Halt};
use crate::grid::Clues;
use crate::jobs::common::rules::{RuleOptions, problem, problem_with_unknowns};
use crate::jobs::common::search::{GoalOptions, PartOptions, ignore_goal, part};
use crate::jobs::common::tally::Counted;
use crate::jobs::common::unknowns::{WithUnknowns, schema_with_unknowns, tally};
use crate::jobs::input::{Request, TimeOptions, UnknownOptions};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Formats, PartialSquare, Reply, answer_as};
use crate::model::{Rules, Values};
use crate::solve::{Count, Engine, Part, count_part};

pub static COUNT: Job = Job {
    summary: "Count the ways to complete a grid",
    details: "Takes whatever can be solved; `max_solutions` and `seed` make no difference to a count. Counts are \
        computed, never looked up, and use every idle core.",
    input: Input::Grid { example: r#"{"order": 4}"# },
    options: &[RuleOptions::SPECS, PartOptions::SPECS, UnknownOptions::SPECS, GoalOptions::SPECS, TimeOptions::SPECS],
    formats: Formats::REPORT,
    schema: schema_with_unknowns::<CountReply>,
    run,
};

#[derive(Serialize, ToSchema)]
struct CountReply<'a> {
    #[serde(flatten)]
    counted: Counted,
    rules: &'a Rules,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

answer_as!(CountReply<'_>, counted);

fn run(mut request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let start = Instant::now();
    ignore_goal(&request)?;
    let part = part(&request)?;
    if request.has_unknowns() {
        return with_unknowns(request, part, start, budget);
    }
    let problem = problem(&mut request, Values::Normal, budget)?;
    let count = count_part(&problem, part.unwrap_or(Part::WHOLE), budget)?;
    let counted = Counted::new(count, problem.is_blank(), part, start, request.output.wording());
    Ok(request.output.report(&CountReply { counted, rules: problem.rules(), grid: problem.clues() }))
}

/// Counts grids of numbers, so it is infinite where a letter stays free.
fn with_unknowns(mut request: Request, part: Option<Part>, start: Instant, budget: &mut Budget) -> Result<Reply, Halt> {
    let problem = problem_with_unknowns(&mut request, budget)?;
    let (unknowns, remainder) = reduce(&problem, budget)?;
    let (mut engine, mut nodes) = (Engine::Rational, 0);
    let tally = tally(&unknowns, remainder, |rest| {
        let count = count_part(rest, part.unwrap_or(Part::WHOLE), budget)?;
        (engine, nodes) = (count.engine, count.nodes);
        Ok(count.tally)
    })?;
    let counted = Counted::new(Count { tally, engine, nodes }, false, part, start, request.output.wording());
    Ok(request.output.report(&WithUnknowns::new(counted, unknowns, &problem)))
}

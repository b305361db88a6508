//! The next thing to tell a player.

use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::{Budget, Halt};
use crate::grid::Clues;
use crate::jobs::common::rules::{RuleOptions, problem};
use crate::jobs::common::step::StepReply;
use crate::jobs::common::unknowns::schema_with_unknowns;
use crate::jobs::input::{Request, TimeOptions, UnknownOptions, options};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Formats, PartialSquare, Reply, answer_as};
use crate::model::{Rules, Values};
use crate::puzzle::{self, PuzzleId};

pub static HINT: Job = Job {
    summary: "Point out a mistake, or give the easiest next cell",
    details: "Takes a grid up to order 100. A cell is given only once the grid is known to have an answer, so without \
        `id` a wrong entry makes the grid `unsolvable`. Following the hints finishes any grid that can be finished.",
    input: Input::Grid { example: r#"{"grid": [[null,3,null], [1,5,9], [null,7,null]]}"# },
    options: &[HintOptions::SPECS, RuleOptions::SPECS, UnknownOptions::SPECS, TimeOptions::SPECS],
    formats: Formats::REPORT,
    schema: schema_with_unknowns::<HintReply>,
    run,
};

options! {
    struct HintOptions {
        /// The id of the puzzle being played. With it, a wrong entry is named as a `mistake`.
        id: Option<PuzzleId>,
    }
}

#[derive(Serialize, ToSchema)]
struct HintReply<'a> {
    #[serde(flatten)]
    step: StepReply,
    rules: &'a Rules,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

answer_as!(HintReply<'_>, step);

fn run(mut request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let HintOptions { id } = HintOptions::read(&request.options)?;
    if request.has_unknowns() {
        return super::algebra::hint(request, id.is_some(), budget);
    }
    let problem = problem(&mut request, Values::Normal, budget)?;
    let step = StepReply::of_hint(puzzle::hint(&problem, id, budget)?, request.output.wording());
    Ok(request.output.report(&HintReply { step, rules: problem.rules(), grid: problem.clues() }))
}

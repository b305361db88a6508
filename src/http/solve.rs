//! `POST /solve`

use std::time::Instant;

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::app::App;
use super::error::ApiError;
use super::extract::{Posted, RuleOptions, TimeOptions};
use super::output::OutputOptions;
use super::schemas::{PartialSquare, SentGrid};
use super::search::{Findings, GoalOptions};
use crate::grid::{Clues, Rules, Values};

#[derive(Serialize, ToSchema)]
struct SolveReply<'a> {
    #[serde(flatten)]
    findings: &'a Findings,
    rules: &'a Rules,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

/// Complete a grid, or prove that it cannot be done
///
/// Send a partial `grid`, or `order` for a blank one, up to order 1,000. A repeated or out-of-range clue is
/// `unsolvable`, not an error. Within a release, the same request gives the same solutions unless it times out.
#[utoipa::path(post, path = "/solve", tag = "Solve",
    params(RuleOptions, GoalOptions, TimeOptions, OutputOptions),
    request_body(content = SentGrid, example = json!({"grid": [[2, 7, 6], [null, null, null], [null, null, null]], "max_solutions": 2})),
    responses((status = 200, description = "What the search found and proved.", body = SolveReply)),
)]
pub async fn solve(
    State(app): State<App>,
    posted: Posted<(RuleOptions, GoalOptions, TimeOptions, OutputOptions)>,
) -> Result<Response, ApiError> {
    let (rules, goal, time, output) = posted.options;
    let (goal, output) = (goal.goal(posted.grid.order())?, output.check()?);
    app.clone()
        .pool
        .run(time.timeout(&app.settings)?, move |budget| {
            let start = Instant::now();
            let problem = rules.problem(posted.grid, Values::Normal)?;
            let findings = Findings::new(crate::solve::solve(&problem, goal, budget)?, start);
            app.metrics.record_search("solve", findings.status);
            let reply = SolveReply { findings: &findings, rules: problem.rules(), grid: problem.clues() };
            output.reply(findings.squares(), &reply, budget)
        })
        .await
}

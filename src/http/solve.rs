//! `POST /solve`

use std::time::Instant;

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::advice::Advice;
use super::app::App;
use super::error::ApiError;
use super::extract::{Posted, RuleOptions, TimeOptions};
use super::output::{Format, OutputOptions};
use super::schemas::{PartialSquare, SentGrid};
use super::search::{Findings, GoalOptions};
use crate::budget::{Budget, Exhausted};
use crate::grid::Clues;
use crate::model::{Problem, Rules, Values};
use crate::puzzle::{self, MAX_EXPLAINED_ORDER};
use crate::refusal::{Code, Refusal};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ExplainOptions {
    /// Adds `steps`: the working for the first solution, as `/hint` gives it. Up to order 12.
    explain: Option<bool>,
}

impl ExplainOptions {
    fn check(&self, order: usize, format: Format) -> Result<bool, Refusal> {
        if self.explain == Some(true) && format != Format::Json {
            let detail = "Only JSON holds the working. Leave out `format` or `explain`, or print the page at /solver.";
            return Err(Refusal::new(Code::FormatNotOffered, detail));
        }
        if self.explain == Some(true) && order > MAX_EXPLAINED_ORDER {
            let detail = format!("`explain` goes up to order {MAX_EXPLAINED_ORDER}, not {order}. Leave it out.");
            return Err(Refusal::new(Code::OrderOutOfRange, detail));
        }
        Ok(self.explain == Some(true))
    }
}

#[derive(Serialize, ToSchema)]
struct SolveReply<'a> {
    #[serde(flatten)]
    findings: &'a Findings,
    /// With `explain`: the working for the first solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Advice>>,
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
    params(RuleOptions, GoalOptions, ExplainOptions, TimeOptions, OutputOptions),
    request_body(content = SentGrid, example = json!({"grid": [[2, 7, 6], [null, null, null], [null, null, null]], "max_solutions": 2})),
    responses((status = 200, description = "What the search found and proved.", body = SolveReply)),
)]
pub async fn solve(
    State(app): State<App>,
    posted: Posted<(RuleOptions, GoalOptions, ExplainOptions, TimeOptions, OutputOptions)>,
) -> Result<Response, ApiError> {
    let (rules, goal, explain, time, output) = posted.options;
    let order = posted.grid.order();
    let (goal, output) = (goal.goal(order)?, output.check()?);
    let explain = explain.check(order, output.format)?;
    let service = app.clone();
    let work = move |budget: &mut _| {
        let start = Instant::now();
        let problem = rules.problem(posted.grid, Values::Normal)?;
        let mut findings = Findings::new(crate::solve::solve(&problem, goal, budget)?, start);
        let steps = explain.then(|| working(&problem, &mut findings, budget));
        service.metrics.record_search("solve", findings.status);
        let reply = SolveReply { findings: &findings, steps, rules: problem.rules(), grid: problem.clues() };
        output.reply(findings.squares(), &reply, budget)
    };
    app.pool.run(time.timeout(&app.settings)?, work).await
}

/// The steps to the first solution. If time runs out on the way, the findings say so.
fn working(problem: &Problem, findings: &mut Findings, budget: &mut Budget) -> Vec<Advice> {
    match findings.solutions.first().map(|solution| puzzle::explain(problem, solution, budget)) {
        Some(Ok(steps)) => steps.into_iter().map(Advice::from).collect(),
        Some(Err(Exhausted)) => {
            findings.status = "timeout";
            Vec::new()
        }
        None => Vec::new(),
    }
}

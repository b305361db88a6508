//! `POST /count`

use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::app::App;
use super::error::ApiError;
use super::extract::{Posted, RuleOptions, TimeOptions};
use super::schemas::{PartialSquare, SentGrid};
use super::search::{GoalOptions, Stats};
use crate::grid::Clues;
use crate::model::{Rules, Values};
use crate::solve::Tally;

#[derive(Serialize, ToSchema)]
struct CountReply<'a> {
    #[serde(flatten)]
    total: Total,
    stats: Stats,
    rules: &'a Rules,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

#[derive(Default, Serialize, ToSchema)]
struct Total {
    /// `counted`, `timeout`, or under `any` and `distinct` `infinite`.
    #[schema(pattern = "^(counted|timeout|infinite)$")]
    status: &'static str,
    /// How many different grids there are; null unless `counted`.
    #[schema(required)]
    count: Option<u64>,
    /// For a blank grid: the count with rotations and reflections taken as one.
    #[serde(skip_serializing_if = "Option::is_none")]
    up_to_symmetry: Option<u64>,
    /// On `timeout`: how many were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u64>,
    /// On `infinite`: how many more clues would settle the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    degrees_of_freedom: Option<usize>,
    /// Why the count is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Total {
    fn new(tally: Tally, is_blank: bool) -> Self {
        let counted = Self { status: "counted", ..Self::default() };
        match tally {
            Tally::Zero(reason) => {
                Self { count: Some(0), up_to_symmetry: is_blank.then_some(0), reason: Some(reason), ..counted }
            }
            Tally::Exactly { count, up_to_symmetry } => Self { count: Some(count), up_to_symmetry, ..counted },
            Tally::AtLeast(found) => Self { status: "timeout", at_least: Some(found), ..counted },
            Tally::Infinite { degrees_of_freedom } => {
                Self { status: "infinite", degrees_of_freedom: Some(degrees_of_freedom), ..counted }
            }
        }
    }
}

/// Count the ways to complete a grid
///
/// Takes the same body as `/solve`; `max_solutions` and `seed` make no difference to a count. Counts are computed,
/// never looked up, and use idle cores.
#[utoipa::path(post, path = "/count", tag = "Solve",
    params(RuleOptions, GoalOptions, TimeOptions),
    request_body(content = SentGrid, example = json!({"order": 4})),
    responses((status = 200, description = "The count, or how far it got.", body = CountReply)),
)]
pub async fn count(
    State(app): State<App>,
    posted: Posted<(RuleOptions, GoalOptions, TimeOptions)>,
) -> Result<Response, ApiError> {
    let (rules, _, time) = posted.options;
    let service = app.clone();
    let work = move |budget: &mut _| {
        let start = Instant::now();
        let problem = rules.problem(posted.grid, Values::Normal)?;
        let count = crate::solve::count(&problem, budget)?;
        let stats = Stats::since(start, count.nodes);
        let total = Total::new(count.tally, problem.is_blank());
        service.metrics.record_search("count", total.status);
        Ok(Json(CountReply { total, stats, rules: problem.rules(), grid: problem.clues() }).into_response())
    };
    app.pool.run(time.timeout(&app.settings)?, work).await
}

//! `POST /hint`

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::advice::Advice;
use super::app::App;
use super::error::ApiError;
use super::extract::{Posted, RuleOptions, TimeOptions, parsed};
use super::schemas::{PartialSquare, SentGrid};
use crate::grid::Clues;
use crate::model::{Rules, Values};
use crate::puzzle;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HintOptions {
    /// The id of the puzzle being played. With it, a wrong entry is named as a `mistake`.
    id: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct HintReply<'a> {
    #[serde(flatten)]
    advice: Advice,
    rules: &'a Rules,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

/// Point out a mistake, or give the easiest next cell
///
/// Takes a grid up to order 100. A cell is given only once the grid is known to have an answer, so without `id` a
/// wrong entry makes the grid `unsolvable`. Following the hints finishes any grid that can be finished.
#[utoipa::path(post, path = "/hint", tag = "Puzzles",
    params(HintOptions, RuleOptions, TimeOptions),
    request_body(content = SentGrid, example = json!({"grid": [[null, 3, null], [1, 5, 9], [null, 7, null]]})),
    responses((status = 200, description = "The hint.", body = HintReply)),
)]
pub async fn hint(
    State(app): State<App>,
    posted: Posted<(HintOptions, RuleOptions, TimeOptions)>,
) -> Result<Response, ApiError> {
    let (options, rules, time) = posted.options;
    let (id, timeout) = (parsed("id", options.id)?, time.timeout(&app.settings)?);
    let service = app.clone();
    let work = move |budget: &mut _| {
        let problem = rules.problem(posted.grid, Values::Normal)?;
        let advice = Advice::from(puzzle::hint(&problem, id, budget)?);
        service.metrics.record_search("hint", advice.status);
        Ok(Json(HintReply { advice, rules: problem.rules(), grid: problem.clues() }).into_response())
    };
    app.pool.run(timeout, work).await
}

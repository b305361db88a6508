//! `POST /hint`

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::app::App;
use super::error::ApiError;
use super::extract::{Posted, RuleOptions, TimeOptions, parsed};
use super::schemas::{PartialSquare, SentGrid};
use crate::grid::{Cell, Clues, Number, Rules, Values};
use crate::puzzle::{self, Hint, Step};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HintOptions {
    /// The id of the puzzle being played. With it, a wrong entry is named as a `mistake`.
    id: Option<String>,
}

/// A hint, or one step of a working.
#[derive(Default, Serialize, ToSchema)]
pub struct Advice {
    /// `step`: reasoning gives this cell. `choice`: several answers remain, and this cell keeps one. `stuck`: no
    /// technique applies, and the cell comes from a search. `mistake`: the entry in `cell` is wrong.
    #[schema(pattern = "^(step|choice|stuck|mistake|solved|unsolvable|timeout)$")]
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    /// The number that goes in `cell`. A `mistake` does not give it away.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
    /// A stable name, such as `last-in-line`, `pairs` or `crossing`.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    /// Sentences to show the player. They count rows and columns from 1.
    explanation: String,
    /// The other cells that the reasoning rests on, or those that break a rule.
    because: Vec<Cell>,
    /// Why the grid is `unsolvable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Advice {
    fn saying(status: &'static str, explanation: impl Into<String>) -> Self {
        Self { status, explanation: explanation.into(), ..Self::default() }
    }

    fn filling(status: &'static str, Step { cell, value, technique, because, explanation }: Step) -> Self {
        Self {
            cell: Some(cell),
            value: Some(value),
            technique: Some(technique),
            because,
            ..Self::saying(status, explanation)
        }
    }
}

impl From<Step> for Advice {
    fn from(step: Step) -> Self {
        match step.technique {
            Step::CHOICE => Self::filling("choice", step),
            Step::SEARCH => Self::filling("stuck", step),
            _ => Self::filling("step", step),
        }
    }
}

impl From<Hint> for Advice {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Step(step) => Self::filling("step", step),
            Hint::Choice(step) => Self::filling("choice", step),
            Hint::Stuck(step) => Self::filling("stuck", step),
            Hint::Mistake { cell, explanation } => Self { cell: Some(cell), ..Self::saying("mistake", explanation) },
            Hint::Solved => Self::saying("solved", "The square is full, and it meets the rules."),
            Hint::Unsolvable { reason, flaw } => {
                let (explanation, because) =
                    flaw.map_or((reason.clone(), Vec::new()), |flaw| (flaw.message, flaw.cells));
                Self { reason: Some(reason), because, ..Self::saying("unsolvable", explanation) }
            }
            Hint::OutOfBudget(Some(step)) => Self::filling("timeout", step),
            Hint::OutOfBudget(None) => Self::saying("timeout", "Time ran out before a hint was found."),
        }
    }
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

//! `GET /dated/{date}` and `GET /dated?top=`

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Entry, LayoutOptions, TermOptions};
use crate::budget::Budget;
use crate::dated::{self, Top, Total, read_date};
use crate::grid::Grid;
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::extract::{Params, Segment, TimeOptions, within};
use crate::http::output::OutputOptions;
use crate::http::schemas::Square;
use crate::refusal::Refusal;

const DEFAULT_LIMIT: usize = 100;
const MAX_LIMIT: usize = 100_000;

type ListOptions = (TermOptions, PageOptions, TimeOptions, OutputOptions);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageOptions {
    /// How many squares to list. The default is 100; 0 gives the count alone.
    #[param(minimum = 0, maximum = 100_000)]
    limit: Option<usize>,
    /// How many squares to skip.
    #[param(minimum = 0)]
    offset: Option<u64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TopOption {
    /// Four whole numbers from 0 to 999, with commas between.
    #[param(example = "10,2,20,1", pattern = "^[0-9]{1,3}(,[0-9]{1,3}){3}$")]
    top: String,
}

#[derive(Serialize, ToSchema)]
struct DatedReply<'a> {
    /// `counted`, or `timeout` with whatever was found.
    #[schema(pattern = "^(counted|timeout)$")]
    status: &'static str,
    /// The date as it was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = Date)]
    date: Option<String>,
    top: [u16; 4],
    sum: u16,
    /// How many squares there are on all pages; null on `timeout`.
    #[schema(required)]
    count: Option<u64>,
    /// On `timeout`: how many were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u64>,
    /// Why the count is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[schema(value_type = Vec<Square>)]
    squares: &'a [Grid<Entry>],
}

/// List the squares with a date as their top row
///
/// All the magic squares of order 4 with that top row, no negative number and no repeat, in lexicographic order.
#[utoipa::path(get, path = "/dated/{date}", tag = "Dates",
    params(
        ("date" = String, Path, format = Date, example = "2001-02-10",
            description = "Year-month-day. Other spellings, such as `10-Feb-2001`, are read if they have one meaning."),
        LayoutOptions, TermOptions, PageOptions, TimeOptions, OutputOptions,
    ),
    responses((status = 200, description = "The count, and one page of the squares.", body = DatedReply)),
)]
pub async fn date_squares(
    State(app): State<App>,
    Segment(date): Segment,
    Params((layout, options)): Params<(LayoutOptions, ListOptions)>,
) -> Result<Response, ApiError> {
    let date = read_date(&date)?;
    list(app, layout.layout().top(date), Some(date.to_string()), options).await
}

/// List the squares with any top row
///
/// As `/dated/{date}`. Counts run into the millions of millions, and a page at any `offset` is reached by counting.
#[utoipa::path(get, path = "/dated", tag = "Dates",
    params(TopOption, TermOptions, PageOptions, TimeOptions, OutputOptions),
    responses((status = 200, description = "The count, and one page of the squares.", body = DatedReply)),
)]
pub async fn top_squares(
    State(app): State<App>,
    Params((TopOption { top }, options)): Params<(TopOption, ListOptions)>,
) -> Result<Response, ApiError> {
    list(app, top.parse().map_err(|refusal: Refusal| refusal.at("`top`"))?, None, options).await
}

async fn list(app: App, top: Top, date: Option<String>, options: ListOptions) -> Result<Response, ApiError> {
    let (terms, page, time, output) = options;
    let (terms, output) = (terms.terms()?, output.check()?);
    let limit = within("limit", page.limit.unwrap_or(DEFAULT_LIMIT), 0..=MAX_LIMIT)?;
    let (timeout, service) = (time.timeout(&app.settings)?, app.clone());
    let work = move |budget: &mut Budget| {
        let listing = dated::list(top, terms, page.offset.unwrap_or(0), limit, budget);
        let (total, squares) = (listing.total.ok(), listing.squares.iter().map(Entry::grid).collect::<Vec<_>>());
        let reply = DatedReply {
            status: if total.is_some() { "counted" } else { "timeout" },
            date,
            top: top.numbers(),
            sum: top.sum(),
            count: total.map(Total::count),
            at_least: total.is_none().then_some(listing.seen),
            reason: total.and_then(Total::obstacle).map(|obstacle| obstacle.to_string()),
            squares: &squares,
        };
        service.metrics.record_search("dated", reply.status);
        // Only JSON can report a timeout.
        output.reply(if total.is_some() { &squares } else { &[] }, &reply, budget)
    };
    app.pool.run(timeout, work).await
}

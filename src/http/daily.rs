//! `GET /daily` and `/daily/{date}`

mod cache;
mod calendar;

use axum::body::to_bytes;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::ETAG;
use axum::response::{IntoResponse, Response};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub use cache::{DailyCache, keep_warm};

use super::app::App;
use super::caching::{Lifetime, entity_tag, not_modified};
use super::error::ApiError;
use super::extract::{Params, Segment};
use super::output::{Format, Output, OutputOptions};
use super::puzzles::PuzzleReply;
use crate::dated::read_date;
use crate::puzzle::day_number;
use crate::refusal::{Code, Refusal};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ZoneOptions {
    /// The IANA time zone whose midnight turns the day. The default is `UTC`.
    #[param(example = "Europe/London")]
    tz: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct DailyReply {
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// A 4×4 and a 5×5.
    #[schema(value_type = Vec<PuzzleReply>)]
    puzzles: [PuzzleReply; 2],
}

/// Get today's two puzzles
///
/// They are the same for everyone: easy on Monday, and harder each day to Sunday. The reply may be cached until the
/// zone's next midnight.
#[utoipa::path(get, path = "/daily", tag = "Puzzles",
    params(ZoneOptions, OutputOptions),
    responses(
        (status = 200, description = "The day's puzzles.", body = DailyReply),
        (status = 304, description = "`If-None-Match` holds the reply's `ETag`."),
    ),
)]
pub async fn today(
    State(app): State<App>,
    Params((zone, output)): Params<(ZoneOptions, OutputOptions)>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let (date, midnight) = calendar::today(zone.tz.as_deref(), (app.clock)())?;
    let response = reply(&app, date, output.check()?, &headers).await?;
    Ok((Lifetime::For(midnight.duration_since((app.clock)())).header(), response).into_response())
}

/// Get the two puzzles of a date
///
/// They never change. The series starts on 2025-01-01, and a date is out once it has begun anywhere on Earth.
#[utoipa::path(get, path = "/daily/{date}", tag = "Puzzles",
    params(("date" = String, Path, format = Date, example = "2025-01-01", description = "As YYYY-MM-DD."), OutputOptions),
    responses(
        (status = 200, description = "The day's puzzles.", body = DailyReply),
        (status = 304, description = "`If-None-Match` holds the reply's `ETag`."),
        (status = 404, description = "The date is before the series, or has not begun anywhere."),
    ),
)]
pub async fn on_date(
    State(app): State<App>,
    Segment(date): Segment,
    Params(output): Params<OutputOptions>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let (date, output) = (read_date(&date)?, output.check()?);
    let (lifetime, result) = match (day_number(date), calendar::wait_for(date, (app.clock)())) {
        (Err(too_early), _) => (Lifetime::Forever, Err(too_early.into())),
        (_, Some(wait)) => (Lifetime::For(wait), Err(not_yet(date))),
        (_, None) => (Lifetime::Forever, Ok(reply(&app, date, output, &headers).await?)),
    };
    Ok((lifetime.header(), result).into_response())
}

fn not_yet(date: Date) -> ApiError {
    Refusal::new(Code::NotYet, format!("{date} has not begun anywhere on Earth. Ask for /daily instead.")).into()
}

async fn reply(app: &App, date: Date, output: Output, request: &HeaderMap) -> Result<Response, ApiError> {
    let day = cache::get(app, date).await?;
    let (tag, mut response) = if output.format == Format::Json {
        (day.tag.clone(), Format::Json.reply(day.json.clone()))
    } else {
        let draw = move |budget: &mut _| output.reply(&day.grids, &(), budget);
        let (head, body) = app.pool.run(app.settings.default_timeout(), draw).await?.into_parts();
        let bytes = to_bytes(body, usize::MAX).await.map_err(|_| ApiError::Internal)?;
        // Weak, because a picture may be sent compressed.
        (entity_tag("W/", &bytes), Response::from_parts(head, bytes.into()))
    };
    if let Some(unchanged) = not_modified(request, &tag) {
        response = unchanged;
    }
    response.headers_mut().insert(ETAG, tag);
    Ok(response)
}

#[cfg(test)]
mod tests;

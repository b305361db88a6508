//! `GET /dated/survey`

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{LayoutOptions, TermOptions};
use crate::budget::Budget;
use crate::dated::{self, Obstacle, Period, Survey, read_date};
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::extract::{Params, TimeOptions};
use crate::http::output::Format;
use crate::refusal::Refusal;
use crate::render;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SurveyOptions {
    /// The first date.
    #[param(format = Date, example = "2000-01-01")]
    from: String,
    /// The last date. A survey covers up to 146,097 dates, which is 400 years.
    #[param(format = Date, example = "2000-12-31")]
    to: String,
    #[param(schema_with = offered_formats)]
    format: Option<Format>,
}

const FORMATS: [Format; 4] = [Format::Json, Format::Csv, Format::Svg, Format::Pdf];

fn offered_formats() -> utoipa::openapi::Object {
    Format::describe(&FORMATS, "`svg` and `pdf` give a calendar heat map. After a timeout the reply is JSON.")
}

#[derive(Serialize, ToSchema)]
struct SurveyReply {
    /// `counted`, or `timeout` with the dates that were reached.
    #[schema(pattern = "^(counted|timeout)$")]
    status: &'static str,
    dates: Vec<DateCount>,
}

#[derive(Serialize, ToSchema)]
struct DateCount {
    #[schema(value_type = String, format = Date)]
    date: jiff::civil::Date,
    count: u64,
    /// Why the count is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The kind of `reason`: `top-repeats`, `below-min`, `total-too-small` or `no-completion`.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
}

impl SurveyReply {
    fn new(survey: &Survey) -> Self {
        let dates = survey.days.iter().map(|&(date, total)| DateCount {
            date,
            count: total.count(),
            reason: total.obstacle().map(|obstacle| obstacle.to_string()),
            cause: total.obstacle().map(Obstacle::code),
        });
        Self { status: if survey.complete { "counted" } else { "timeout" }, dates: dates.collect() }
    }

    fn csv(&self) -> csv::Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(["date", "count", "reason"])?;
        self.dates.iter().try_for_each(|day| writer.serialize((day.date, day.count, &day.reason)))?;
        writer.into_inner().map_err(|error| error.into_error().into())
    }
}

/// Count the squares of every date in a range
///
/// `timeout_ms` defaults to the cap.
#[utoipa::path(get, path = "/dated/survey", tag = "Dates",
    params(SurveyOptions, LayoutOptions, TermOptions, TimeOptions),
    responses((status = 200, description = "Each date's count, with the reason where it is 0.", body = SurveyReply)),
)]
pub async fn survey_dates(
    State(app): State<App>,
    Params((options, layout, terms, time)): Params<(SurveyOptions, LayoutOptions, TermOptions, TimeOptions)>,
) -> Result<Response, ApiError> {
    let date = |name, text: &str| read_date(text).map_err(|refusal: Refusal| refusal.at(name));
    let (period, terms) = (Period::new(date("`from`", &options.from)?, date("`to`", &options.to)?)?, terms.terms()?);
    let format = options.format.unwrap_or_default().among(&FORMATS)?;
    let service = app.clone();
    let work = move |budget: &mut Budget| {
        let survey = dated::survey(period, layout.layout(), terms, budget);
        let reply = SurveyReply::new(&survey);
        service.metrics.record_search("survey", reply.status);
        match format {
            Format::Csv if survey.complete => Ok(format.reply(reply.csv().map_err(|_| ApiError::Internal)?)),
            Format::Svg | Format::Pdf if survey.complete => {
                format.drawing(&[render::heat_map(period, &survey)], budget)
            }
            _ => Ok(Json(reply).into_response()),
        }
    };
    app.pool.run(time.timeout_or(app.settings.max_timeout(), &app.settings)?, work).await
}

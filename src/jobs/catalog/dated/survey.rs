//! Counting the squares of every date in a range.

use jiff::civil::Date;
use serde::Serialize;
use utoipa::ToSchema;

use super::common::{LayoutOptions, TermOptions, layout, reason, terms};
use crate::budget::{Budget, Halt};
use crate::dated::{self, Obstacle, Period, Survey};
use crate::jobs::input::{Request, TimeOptions, options};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Answer, Format, Formats, Interface, ListStatus, Reply, Status, schema_of};
use crate::render;
use crate::words::counted;

/// The memory of one date, with its reason and its text or its mark.
const DATE_BYTES: usize = 500;

pub static SURVEY: Job = Job {
    summary: "Count the squares of every date in a range",
    details: "Gives each date's count, with the reason where it is 0.",
    input: Input::None,
    options: &[PeriodOptions::SPECS, LayoutOptions::SPECS, TermOptions::SPECS, TimeOptions::SPECS],
    formats: Formats {
        list: &[Format::Json, Format::CSV, Format::SVG, Format::PDF],
        help: "`svg` and `pdf` give a calendar heat map.",
    },
    schema: schema_of::<SurveyReply>,
    run,
};

options! {
    struct PeriodOptions {
        /// The first date.
        #[with(example("2000-01-01"))]
        from: Date,
        /// The last date. A survey covers up to 146,097 dates, which is 400 years.
        #[with(example("2000-12-31"))]
        to: Date,
    }
}

#[derive(Serialize, ToSchema)]
struct SurveyReply {
    #[schema(value_type = ListStatus)]
    status: Status,
    dates: Vec<DateCount>,
}

#[derive(Serialize, ToSchema)]
struct DateCount {
    #[schema(value_type = String, format = Date)]
    date: Date,
    count: u64,
    /// Why the count is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The kind of `reason`: `top-repeats`, `below-min`, `total-too-small` or `no-completion`.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
}

impl SurveyReply {
    fn new(survey: &Survey, interface: Interface) -> Self {
        let dates = survey.days.iter().map(|&(date, total)| DateCount {
            date,
            count: total.count(),
            reason: total.obstacle().map(|obstacle| reason(obstacle, interface)),
            cause: total.obstacle().map(Obstacle::code),
        });
        Self { status: if survey.complete { Status::Counted } else { Status::Timeout }, dates: dates.collect() }
    }

    fn csv(&self) -> csv::Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(["date", "count", "reason"])?;
        self.dates.iter().try_for_each(|day| writer.serialize((day.date, day.count, &day.reason)))?;
        writer.into_inner().map_err(|error| error.into_error().into())
    }

    fn text(&self) -> String {
        let width = self.dates.iter().map(|day| day.count).max().unwrap_or(0).to_string().len();
        let line = |DateCount { date, count, reason, .. }: &DateCount| match reason {
            Some(reason) => format!("{date}  {count:>width$}  {reason}\n"),
            None => format!("{date}  {count:>width$}\n"),
        };
        self.dates.iter().map(line).collect()
    }
}

impl Answer for SurveyReply {
    fn status(&self) -> Status {
        self.status
    }

    fn in_words(&self, _: Interface) -> String {
        let opening = if self.status == Status::Timeout { "Stopped early, after" } else { "Surveyed" };
        let (dates, without) =
            (counted(self.dates.len() as u64, "date"), self.dates.iter().filter(|day| day.count == 0));
        format!("{opening} {dates}: {} with no square.\n", without.count())
    }
}

fn run(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let (PeriodOptions { from, to }, output) = (PeriodOptions::read(&request.options)?, request.output);
    let period = Period::new(from, to)?;
    budget.reserve(DATE_BYTES * (to - from).get_days().unsigned_abs() as usize)?;
    let layout = layout(&request)?;
    let survey = dated::survey(period, layout, terms(&request)?, budget);
    let answer = SurveyReply::new(&survey, output.wording());
    let body = match output.format {
        Format::CSV if output.can_show(&answer) => answer.csv().expect("a Vec takes any record"),
        Format::TEXT => answer.text().into(),
        Format::Picture(picture) if survey.complete => {
            picture.draw(&[render::heat_map(period, layout, &survey)], budget)?
        }
        _ => return Ok(output.nothing_to_show(&answer)),
    };
    Ok(output.show(&answer, body))
}

//! The two puzzles of each date.

mod calendar;

use jiff::civil::Date;
use serde::Serialize;
use utoipa::ToSchema;

pub use calendar::current_dates;

use super::puzzles::PuzzleReply;
use crate::budget::{Budget, Halt};
use crate::dated::read_date;
use crate::jobs::common::look::{LookOptions, look};
use crate::jobs::input::{Request, Spec, options};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Answer, Formats, Interface, Lifetime, Reply, schema_of};
use crate::puzzle::{daily, day_number};
use crate::refusal::{Code, Refusal};

pub static TODAY: Job = Job {
    summary: "Get today's two puzzles",
    details: "They are the same for everyone: easy on Monday, and harder each day to Sunday.",
    input: Input::None,
    options: &[ZoneOptions::SPECS, LookOptions::SPECS],
    formats: Formats::SQUARES,
    schema: schema_of::<DailyReply>,
    run,
};

pub static ON_DATE: Job = Job {
    summary: "Get the two puzzles of a date",
    details: "A date's puzzles never change. The series starts on 2025-01-01, and a date is out once it has begun \
        anywhere on Earth.",
    input: Input::Argument(Spec::new::<Date>("date", "As YYYY-MM-DD.").example("2025-01-01")),
    options: &[LookOptions::SPECS],
    formats: Formats::SQUARES,
    schema: schema_of::<DailyReply>,
    run,
};

options! {
    struct ZoneOptions {
        /// The IANA time zone whose midnight turns the day. The default is `UTC`.
        #[with(example("Europe/London"))]
        tz: Option<String>,
    }
}

/// The date that a request asks for, or why it has no puzzles, and how long that holds.
pub struct Lookup {
    pub date: Result<Date, Refusal>,
    pub lifetime: Lifetime,
}

pub fn look_up(request: &Request) -> Result<Lookup, Refusal> {
    // A bad title is refused even where the reply comes from a cache.
    look(request)?;
    let Some(date) = request.argument.as_deref().map(read_date).transpose()? else {
        let (date, midnight) = calendar::today(ZoneOptions::read(&request.options)?.tz.as_deref(), request.now)?;
        return Ok(Lookup { date: Ok(date), lifetime: Lifetime::Until(midnight) });
    };
    Ok(match day_number(date).map(|_| calendar::first_moment(date)) {
        Ok(start) if start > request.now => {
            let detail = format!("{date} has not begun anywhere on Earth. Leave out the date for today's puzzles.");
            Lookup { date: Err(Refusal::new(Code::NotYet, detail)), lifetime: Lifetime::Until(start) }
        }
        begun => Lookup { date: begun.map(|_| date), lifetime: Lifetime::Forever },
    })
}

#[derive(Serialize, ToSchema)]
pub struct DailyReply {
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// A 4×4 and a 5×5.
    #[schema(value_type = Vec<PuzzleReply>)]
    puzzles: [PuzzleReply; 2],
}

impl DailyReply {
    pub fn generate(date: Date, budget: &mut Budget) -> Result<Self, Halt> {
        Ok(Self { date, puzzles: daily(date, budget)?.each_ref().map(PuzzleReply::from) })
    }

    pub fn reply(&self, request: &Request, budget: &mut Budget) -> Result<Reply, Halt> {
        let grids = self.puzzles.each_ref().map(|puzzle| puzzle.grid.clone());
        request.output.squares(self, &grids, &look(request)?, budget)
    }
}

impl Answer for DailyReply {
    fn in_words(&self, interface: Interface) -> String {
        let [small, large] = self.puzzles.each_ref().map(|puzzle| puzzle.in_words(interface));
        format!("The puzzles of {}.\n{small}{large}", self.date)
    }
}

fn run(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    DailyReply::generate(look_up(&request)?.date?, budget)?.reply(&request, budget)
}

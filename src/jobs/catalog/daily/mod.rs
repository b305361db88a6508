//! The two puzzles of each date.

mod calendar;
mod lookup;

use jiff::civil::Date;
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

pub use calendar::current_dates;
pub use lookup::{Dates, Lookup, look_up};

use self::lookup::DayOptions;
use super::puzzles::{PuzzleReply, hand_out};
use crate::budget::{Budget, Halt};
use crate::jobs::common::look::{LookOptions, look};
use crate::jobs::input::{Request, Spec};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Answer, Components, Formats, Interface, Reply, reference, schema_of};
use crate::puzzle::{daily, day_number, edition_on};
use crate::render::Handout;

/// The memory of one day in a range, with its grids and its text.
const DAY_BYTES: usize = 8000;

pub static TODAY: Job = Job {
    summary: "Get today's two puzzles, or those of a range of days",
    details: "They are the same for everyone: easy on Monday, and harder each day to Sunday.",
    input: Input::None,
    options: &[DayOptions::SPECS, LookOptions::SPECS],
    formats: Formats::SQUARES,
    schema: today_or_range,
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

#[derive(Serialize, ToSchema)]
pub struct DailyReply {
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// The generator of the puzzles: 2 from 2027-02-01, and 1 before.
    edition: u8,
    /// A 4×4 and a 5×5.
    #[schema(value_type = Vec<PuzzleReply>)]
    puzzles: [PuzzleReply; 2],
}

impl DailyReply {
    pub fn generate(date: Date, budget: &mut Budget) -> Result<Self, Halt> {
        let edition = edition_on(day_number(date)?) as u8;
        Ok(Self { date, edition, puzzles: daily(date, budget)?.each_ref().map(PuzzleReply::from) })
    }

    pub fn reply(&self, request: &Request, budget: &mut Budget) -> Result<Reply, Halt> {
        hand_out(request, self, &self.handouts(), &look(request)?, budget)
    }

    fn handouts(&self) -> [Handout<'_>; 2] {
        self.puzzles.each_ref().map(|puzzle| puzzle.handout(Some(self.date)))
    }
}

impl Answer for DailyReply {
    fn in_words(&self, interface: Interface) -> String {
        let [small, large] = self.puzzles.each_ref().map(|puzzle| puzzle.in_words(interface));
        format!("The puzzles of {}.\n{small}{large}", self.date)
    }
}

#[derive(Serialize)]
pub struct RangeReply<'a> {
    pub days: Vec<&'a DailyReply>,
}

impl RangeReply<'_> {
    pub fn reply(&self, request: &Request, budget: &mut Budget) -> Result<Reply, Halt> {
        budget.reserve(DAY_BYTES * self.days.len())?;
        let puzzles = Vec::from_iter(self.days.iter().flat_map(|day| day.handouts()));
        hand_out(request, self, &puzzles, &look(request)?, budget)
    }
}

impl Answer for RangeReply<'_> {
    fn in_words(&self, interface: Interface) -> String {
        self.days.iter().map(|day| day.in_words(interface)).collect()
    }
}

/// One object and not a union, which a typed client would have to narrow. With a default, a list needs no check either.
fn today_or_range(components: &mut Components) -> Value {
    let day = schema_of::<DailyReply>(components);
    let mut properties = components.schemas[&*DailyReply::name()]["properties"].clone();
    properties["days"] = json!({"type": "array", "items": day, "description": "Each day of the range, in order."});
    ["puzzles", "days"].into_iter().for_each(|list| properties[list]["default"] = json!([]));
    let description = "Today's `date`, `edition` and `puzzles`; or with `from`, only `days`.";
    components.add("TodayReply", json!({"type": "object", "description": description, "properties": properties}));
    reference("TodayReply")
}

fn run(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    match look_up(&request)?.dates? {
        Dates::One(date) => DailyReply::generate(date, budget)?.reply(&request, budget),
        Dates::Range(dates) => {
            budget.reserve(DAY_BYTES * dates.len())?;
            let days: Vec<_> =
                dates.into_iter().map(|date| DailyReply::generate(date, budget)).collect::<Result<_, _>>()?;
            RangeReply { days: days.iter().collect() }.reply(&request, budget)
        }
    }
}

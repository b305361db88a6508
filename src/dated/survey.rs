//! How many squares each date in a range has.

use jiff::Span;
use jiff::civil::Date;

use super::list::total;
use super::{Layout, Terms, Total};
use crate::budget::Budget;
use crate::refusal::{Code, Refusal};

/// The days in 400 years.
const MAX_DAYS: i32 = 146_097;

/// A range of dates, both ends included, within the limit.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    pub from: Date,
    pub to: Date,
}

impl Period {
    pub fn new(from: Date, to: Date) -> Result<Self, Refusal> {
        match (to - from).get_days() + 1 {
            1..=MAX_DAYS => Ok(Self { from, to }),
            ..1 => {
                Err(Refusal::new(Code::BadRange, format!("`from` is {from}, which is after `to`, {to}. Swap them.")))
            }
            days => Err(Refusal::new(
                Code::RangeTooLong,
                format!("The range holds {days} dates, and a survey covers {MAX_DAYS} (400 years). Split it."),
            )),
        }
    }

    pub fn dates(self) -> impl Iterator<Item = Date> {
        self.from.series(Span::new().days(1)).take_while(move |&date| date <= self.to)
    }
}

#[derive(Clone, Debug)]
pub struct Survey {
    pub days: Vec<(Date, Total)>,
    /// False if the budget ran out, and `days` holds only the first dates.
    pub complete: bool,
}

pub fn survey(period: Period, layout: Layout, terms: Terms, budget: &mut Budget) -> Survey {
    let counted = |date| Some((date, total(layout.top(date), terms, budget).ok()?));
    let days: Vec<_> = period.dates().map_while(counted).collect();
    Survey { complete: days.last().is_some_and(|&(date, _)| date == period.to), days }
}

//! Dates as people type them, and as top rows.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Top;
use crate::refusal::{Code, Refusal, quoted};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The order of a date's parts across the top row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    #[default]
    Dmy,
    Mdy,
    Ymd,
}

impl Layout {
    pub fn arrange<T>(self, [day, month, century, year]: [T; 4]) -> [T; 4] {
        match self {
            Self::Dmy => [day, month, century, year],
            Self::Mdy => [month, day, century, year],
            Self::Ymd => [century, year, month, day],
        }
    }

    /// "4 July 2005", "July 4, 2005" or "2005 July 4", which nobody can take for April.
    pub fn in_words(self, date: Date) -> String {
        let (day, month, year) = (date.day(), month_name(date), date.year());
        match self {
            Self::Dmy => format!("{day} {month} {year}"),
            Self::Mdy => format!("{month} {day}, {year}"),
            Self::Ymd => format!("{year} {month} {day}"),
        }
    }

    pub fn top(self, date: Date) -> Top {
        let parts = [date.day().into(), date.month().into(), date.year() / 100, date.year() % 100];
        Top::new(self.arrange(parts.map(i16::unsigned_abs))).expect("each part has two digits")
    }
}

pub fn month_name(date: Date) -> &'static str {
    MONTHS[date.month() as usize - 1]
}

/// Reads `2001-02-10`, and any other way of writing a date that has one meaning.
pub fn read_date(text: &str) -> Result<Date, Refusal> {
    let refuse = |cause: &str| {
        Refusal::new(Code::BadDate, format!("{} {cause}. Write year-month-day, such as 2001-02-10.", quoted(text)))
    };
    let text = text.trim();
    let compact = text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<&str> = if compact {
        vec![&text[..4], &text[4..6], &text[6..]]
    } else {
        text.split(['-', '–', '/', '.', ' ', ',', '_', '+']).filter(|word| !word.is_empty()).take(4).collect()
    };
    let (year, first, second, year_leads) = match words[..] {
        _ if text.starts_with('-') => return Err(refuse("is not a date")),
        [year, first, second] if is_year(year) => (year, first, second, true),
        [first, second, year] if is_year(year) => (year, first, second, false),
        [_, _, last] if day_number(last).is_some() => return Err(refuse("has no year of four digits")),
        _ => return Err(refuse("is not a date")),
    };
    let year = year.parse().expect("four digits");
    let (month, day) = match (named_month(first), named_month(second), day_number(first), day_number(second)) {
        (Some(month), _, _, Some(day)) | (_, Some(month), Some(day), _) => (month, day),
        (_, _, Some(first), Some(second)) if year_leads || second > 12 || first == second => (first, second),
        (_, _, Some(first), Some(second)) if first > 12 => (second, first),
        (_, _, Some(first), Some(second)) => {
            let [one, other] = [real_date(year, second, first)?, real_date(year, first, second)?];
            let readings = format!("{} or {}", Layout::Dmy.in_words(one), Layout::Dmy.in_words(other));
            let detail =
                format!("{} could be {readings}: day and month are ambiguous. Write {one} or {other}.", quoted(text));
            return Err(Refusal::new(Code::AmbiguousDate, detail));
        }
        _ => return Err(refuse("is not a date")),
    };
    real_date(year, month, day)
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// One or two digits, perhaps as an ordinal.
fn day_number(word: &str) -> Option<i8> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    digits.parse().ok().filter(|_| digits.len() <= 2)
}

/// An English month, or its first three letters or more.
fn named_month(word: &str) -> Option<i8> {
    let starts =
        |name: &str| word.len() >= 3 && name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    (1..).zip(MONTHS).find(|(_, name)| starts(name)).map(|(month, _)| month)
}

fn real_date(year: i16, month: i8, day: i8) -> Result<Date, Refusal> {
    Date::new(year, month, day).map_err(|_| {
        let cause = match Date::new(year, month, 1) {
            Ok(first) => {
                format!("{} {year} has days 1 to {}, and no day {day}", month_name(first), first.days_in_month())
            }
            Err(_) => format!("There is no month {month}"),
        };
        Refusal::new(Code::NoSuchDate, format!("{cause}. Write year-month-day, such as 2001-02-10."))
    })
}

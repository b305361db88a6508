//! When dates begin and end, here and elsewhere.

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan};

use crate::refusal::{Code, Refusal, quoted};

/// Each date begins first in the Line Islands, and ends last on Baker Island.
const EARLIEST: Offset = Offset::constant(14);
const LATEST: Offset = Offset::constant(-12);

/// The date in the named zone, and the moment when it ends there.
pub fn today(zone: Option<&str>, now: Timestamp) -> Result<(Date, Timestamp), Refusal> {
    let zone = zone.map_or(Ok(TimeZone::UTC), named_zone)?;
    let date = zone.to_datetime(now).date();
    // Where daylight saving skips midnight, this gives the moment of the jump.
    let end = date.tomorrow().and_then(|tomorrow| zone.to_timestamp(tomorrow.into()));
    Ok((date, end.unwrap_or(Timestamp::MAX)))
}

fn named_zone(name: &str) -> Result<TimeZone, Refusal> {
    // A query turns the + of `Etc/GMT+5` into a space.
    TimeZone::get(&name.replace(' ', "+")).map_err(|_| {
        let detail = format!("`tz` must be an IANA time zone such as Europe/London, not {}.", quoted(name));
        Refusal::new(Code::BadTimeZone, detail)
    })
}

/// The moment when `date` begins somewhere.
pub fn first_moment(date: Date) -> Timestamp {
    EARLIEST.to_timestamp(date.into()).unwrap_or(Timestamp::MAX)
}

/// The dates that are today or tomorrow somewhere: three or four.
pub fn current_dates(now: Timestamp) -> impl Iterator<Item = Date> {
    let last = EARLIEST.to_datetime(now).date().saturating_add(1.day());
    LATEST.to_datetime(now).date().series(1.day()).take_while(move |&date| date <= last)
}

//! What the targets in `fuzz` hold true of any input. None may panic.

use jiff::Timestamp;

use crate::budget::Budget;
use crate::dated::{Top, read_date};
use crate::grid::{Expression, read};
use crate::http::{ROUTES, accepted};
use crate::jobs::{Call, Format, Given, Interface};
use crate::puzzle::PuzzleId;
use crate::render::Title;
use crate::{Grid, Problem, Rules, Values};

/// About 2 ms of a job.
const WORK: u64 = 200_000;

/// A grid reads back from its own text, and can be checked.
pub fn grid(text: &str) {
    let Ok(grid) = text.parse::<Grid>() else { return };
    assert_eq!(grid.to_string().parse().as_ref(), Ok(&grid), "{grid}");
    if let Ok(problem) = Problem::new(grid, Rules::default()) {
        problem.validate(&mut crate::Budget::unlimited()).expect("it has no limit");
    }
}

/// So does each grid of a batch.
pub fn batch(text: &str) {
    let document = read::Document::new(text);
    read::batch::split(&document)
        .into_iter()
        .flatten()
        .flat_map(|batch| batch.grids)
        .for_each(|text| grid(&String::from(text)));
}

/// Every parser of one value gets the text. An expression and a number read back, and a puzzle has only one id.
pub fn field(text: &str) {
    if let Ok(expression) = text.parse::<Expression>() {
        assert_eq!(expression.to_string().parse::<Expression>().map(|again| again.form), Ok(expression.form));
    }
    if let Ok(number) = read::number(text) {
        assert_eq!(read::number(&number.to_string()), Ok(number));
    }
    if let Ok(id) = text.parse::<PuzzleId>() {
        assert_eq!(id.to_string(), text);
    }
    _ = (text.parse::<Values>(), text.parse::<Top>(), text.parse::<Title>(), read_date(text), read::list(text));
    accepted(text, Format::ALL.into_iter());
}

/// A line with a route's pattern, its argument and its query, separated by spaces; and then the body. The job runs too.
pub fn request(bytes: &[u8]) {
    let (line, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
    let line = String::from_utf8_lossy(line);
    let [path, argument, query] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return };
    let Some(route) = ROUTES.iter().find(|route| route.path == path) else { return };
    let mut options = Given::default();
    if form_urlencoded::parse(query.as_bytes())
        .try_for_each(|(name, text)| options.insert(name.into(), text.into()))
        .is_err()
    {
        return;
    }
    let (now, body) = (Timestamp::constant(1_800_000_000, 0), body.get(1..).unwrap_or_default());
    let call = Call { interface: Interface::Http, argument: Some(argument.into()), options, body, now };
    _ = route.job.check(call).map(|request| route.job.run(request, &mut Budget::limited(WORK)));
}

//! A table: rows on lines, as in `.sq`, CSV, Markdown, or something typed.

use crate::grid::read::cell::Entry;
use crate::grid::read::prose::{self, Frame};
use crate::grid::read::{Draft, delimited, labels, padding, sheet};
use crate::refusal::{Code, Refusal, quoted};

pub fn read(frame: &Frame<'_>) -> Result<Draft, Refusal> {
    let title = prose::lines(frame.above).next_back();
    let below = prose::lines(frame.below).next();
    square(frame, title, below).map_err(|refusal| match title.or(below) {
        Some(line) if refusal.code == Code::NotSquare => Refusal {
            detail: format!("{refusal} The line {} has words, so it was not read as a row.", quoted(line)),
            ..refusal
        },
        _ => refusal,
    })
}

fn square(frame: &Frame<'_>, title: Option<&str>, below: Option<&str>) -> Result<Draft, Refusal> {
    let mut rows = delimited::cut(frame.body, frame.rows())?;
    if rows.height() > 1
        && frame.rows().all(|row| row.trim_start().starts_with("- "))
        && rows.column(0).all(|entry| entry != Entry::Gap)
    {
        let detail = "The dash before each row may be a bullet or a minus. Remove it, or the space after it.";
        return Err(Refusal::new(Code::AmbiguousGrid, detail));
    }
    let has_bars = frame.body.contains('|');
    let is_ruled = has_bars && ["--", ":-", "|-"].iter().any(|rule| frame.body.contains(rule));
    if has_bars && (is_ruled || !rows.is_square()) {
        padding::drop_outer_bars(&mut rows);
    }
    let is_mistyped = |line| is_like_row(line, rows.row(0).len());
    // One good row among rows with a slip in each is no run, and a row with a slip is no heading over labelled rows.
    let lacks_row = match rows.height() {
        1 => [title, below].into_iter().flatten().any(is_mistyped),
        height => {
            rows.width() == Some(height + 1)
                && labels::are_labels(rows.column(0))
                && title.is_some_and(|title| is_mistyped(title) && !ends_with_labels(title, height))
        }
    };
    if lacks_row { rows.square() } else { sheet::square(rows, is_ruled) }
}

fn is_like_row(line: &str, width: usize) -> bool {
    !prose::is_comment(line) && numbers(line).count() * 2 > width
}

fn ends_with_labels(line: &str, order: usize) -> bool {
    let last = numbers(line).skip(numbers(line).count().saturating_sub(order));
    labels::are_labels(last.map(|number| Entry::Number(number.into())))
}

fn numbers(line: &str) -> impl Iterator<Item = i64> + Clone {
    delimited::words(line).filter_map(|cell| cell.parse().ok())
}

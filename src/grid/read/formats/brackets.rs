//! Rows in brackets, as MATLAB, NumPy and most languages write or print them.

use super::{Attempt, json};
use crate::grid::Expression;
use crate::grid::read::cell::{self, Content};
use crate::grid::read::prose::{self, Frame, LINE_ENDS};
use crate::grid::read::rows::Rows;
use crate::grid::read::{Draft, code, constructor};
use crate::refusal::Refusal;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['\'', '"'];
/// NumPy wraps a line at 75 characters.
const WRAPPED_BYTES: usize = 60;

pub fn read(text: &str) -> Attempt {
    let literal = in_quotes(text).or_else(|| longest_literal(text).map(without_display));
    let literal = literal.filter(|literal| !code::is_beside_table(literal))?;
    let draft = match literal.body.strip_prefix(QUOTES) {
        Some(rest) => plain_rows(rest.trim_end_matches(QUOTES)),
        None => json::read(literal.body).unwrap_or_else(|| square(literal.body)),
    };
    Some(draft.and_then(|draft| {
        code::check(&constructor::remove(literal, &draft.grid)?)?;
        Ok(draft)
    }))
}

/// The string in NumPy's `matrix('8 1 6; 3 5 7; 4 9 2')`.
fn in_quotes(text: &str) -> Option<Frame<'_>> {
    let (above, rest) = text.split_once("matrix(")?;
    let (start, length) = (prose::offset(text, rest), rest.strip_prefix(QUOTES)?.find(QUOTES)?);
    (!prose::is_comment(above.rsplit(LINE_ENDS).next()?)).then(|| Frame::new(text, start, start + length + 2))
}

/// The list in `MatrixForm[…]`.
fn without_display(literal: Frame<'_>) -> Frame<'_> {
    let above = code::DISPLAYS.iter().find_map(|name| literal.above.strip_suffix(name));
    let body = literal.body.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::trim);
    let list = body.filter(|body| body.starts_with(OPENERS));
    above.zip(list).map_or(Frame { ..literal }, |(above, body)| Frame { above, body, ..literal })
}

/// The longest run of bracketed groups. Any other is an index, a type or part of a title.
fn longest_literal(text: &str) -> Option<Frame<'_>> {
    // Round brackets are a call's, unless the text starts with one that is no part of a cell.
    let first = text.split_whitespace().next().unwrap_or_default();
    let is_expression =
        || first.contains(['+', '-']) && Expression::is_meant_by(first) && first.parse::<Expression>().is_ok();
    let kinds = if first.starts_with('(') && !is_expression() && text.trim_end().ends_with([')', ';']) { 3 } else { 2 };
    let (openers, closers) = (&OPENERS[..kinds], &CLOSERS[..kinds]);
    if !openers.iter().any(|&opener| text.contains(opener)) {
        return None;
    }
    let (mut longest, mut run, mut is_commented) = (0..0, 0..0, false);
    while let Some(start) = text[run.end..].find(openers).map(|place| run.end + place) {
        let end = code::closing(&text[start..], openers, closers).map_or(text.len(), |place| start + place + 1);
        let was_commented = is_commented;
        let between = &text[run.end..start];
        if run.is_empty() || between.contains(LINE_ENDS) {
            is_commented = prose::is_comment(between.rsplit(LINE_ENDS).next()?);
        }
        // The `[][]` of a type is no row of the `{…}` that follows it.
        let is_alike = !run.is_empty() && text[run.start..].starts_with(&text[start..=start]);
        let goes_on = is_alike && !was_commented && between.chars().all(|c| c == ',' || c.is_whitespace());
        run = if goes_on { run.start..end } else { start..end };
        if run.len() > longest.len() && !is_commented {
            longest = run.clone();
        }
    }
    (!longest.is_empty()).then(|| Frame::new(text, longest.start, longest.end))
}

fn square(literal: &str) -> Result<Draft, Refusal> {
    let end = code::closing(literal, &OPENERS, &CLOSERS).ok_or_else(|| code::unclosed(literal))?;
    let inside = match literal[end + 1..].trim_start() {
        "" => &literal[1..end],
        rest if between_rows(&literal[1..]).starts_with(OPENERS) => return Err(code::refusal(rest)),
        // Rows with no brackets round them all.
        _ => literal,
    };
    let mut rest = between_rows(inside);
    if !rest.starts_with(OPENERS) {
        return plain_rows(inside);
    }
    if inside.contains("...") {
        return Err(cell::cut_short());
    }
    let mut rows = Rows::default();
    while !rest.is_empty() {
        let end = code::closing(rest, &OPENERS, &CLOSERS).ok_or_else(|| code::refusal(rest))?;
        rows.push(entries(&rest[1..end]))?;
        rest = between_rows(&rest[end + 1..]);
    }
    rows.square_or_run()
}

/// Rows with no brackets of their own.
fn plain_rows(inside: &str) -> Result<Draft, Refusal> {
    let lines = inside.split(LINE_ENDS).map(without_remark).flat_map(|line| line.split([';', '|']));
    let lines = lines.filter(|line| !line.trim().is_empty());
    if lines.clone().any(|line| line.contains("...")) {
        return Err(cell::cut_short());
    }
    let mut rows = Rows::default();
    lines.clone().try_for_each(|line| rows.push(entries(line)))?;
    let is_wrapped = !inside.contains([';', '|']) && lines.rev().skip(1).all(|line| line.len() >= WRAPPED_BYTES);
    if is_wrapped && rows.row(0).len() > 2 * rows.height() { rows.run() } else { rows.square_or_run() }
}

/// Without MATLAB's `% comment`, or its `...` after the end of a row.
fn without_remark(line: &str) -> &str {
    let is_remark = |&(row, remark): &(&str, &str)| !row.ends_with(char::is_numeric) && prose::has_word(remark);
    let line = line.split_once('%').filter(is_remark).map_or(line, |(row, _)| row);
    line.trim_end().strip_suffix("...").filter(|row| row.trim_end().ends_with(';')).unwrap_or(line)
}

/// What follows any delimiters and comments.
fn between_rows(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || ",;".contains(c)).trim_start_matches("vec!");
        match prose::is_comment(text).then(|| text.split_once(LINE_ENDS)).flatten() {
            Some((_, rest)) => text = rest,
            None => return text,
        }
    }
}

/// Commas or spaces separate them.
fn entries(row: &str) -> impl Iterator<Item = Result<Content, Refusal>> {
    let row = row.trim();
    let parts = row.strip_suffix(',').unwrap_or(row).split(',');
    parts.flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some(""))).map(|text| {
        // `np.nan`, or `np.int64(8)`.
        let Some(scalar) = text.strip_prefix("np.") else { return cell::read(text) };
        let typed = scalar.split_once('(').filter(|(name, _)| name.starts_with("int") || name.starts_with("float"));
        cell::read(typed.and_then(|(_, rest)| rest.strip_suffix(')')).unwrap_or(scalar))
    })
}

//! Cutting lines into cells, at the delimiter that they show.

use super::numeral::{self, Comma};
use super::rows::Rows;
use super::{WarningCode, cell};
use crate::refusal::{Refusal, quoted};

/// In order of precedence. With none of them, spaces separate the cells.
pub const DELIMITERS: [char; 5] = ['\t', '|', '&', ';', ','];

/// `text` holds all the `lines`.
pub fn cut<'a>(text: &str, lines: impl Iterator<Item = &'a str> + Clone) -> Result<Rows, Refusal> {
    let delimiter = delimiter(text, lines.clone());
    let lines = lines.filter(|line| delimiter == Some('\t') || !line.trim_start().is_empty());
    let mut rows = Rows::default();
    let Some(delimiter) = delimiter else {
        for line in lines {
            let line = without_row_end(line).trim_matches(DELIMITERS);
            rows.push(line.split_whitespace().map(cell::read))?;
        }
        return Ok(rows);
    };
    let lines = lines.map(|line| if delimiter == ';' { line } else { without_row_end(line) });
    let cells = || lines.clone().flat_map(|line| fields(line, delimiter));
    let shows = |mark| text.contains(mark) && cells().any(|cell| numeral::shows_decimals(cell, mark));
    // Spreadsheets that separate thousands with commas copy with tabs too, so one cell must show the comma to be decimal.
    let is_decimal = delimiter == ';' || delimiter != ',' && shows(',');
    let comma = if is_decimal { Comma::Decimal } else { Comma::Doubtful };
    // Where commas are decimal marks, the point in 1.234 may separate thousands.
    let has_decimal_commas = is_decimal && text.contains(',');
    for line in lines.clone() {
        rows.push(fields(line, delimiter).map(|text| {
            match has_decimal_commas && numeral::could_be_thousands(text, '.') {
                true => Err(numeral::ambiguous(text)),
                false => cell::read_with(text, comma),
            }
        }))?;
    }
    for mark in ['.', ','].into_iter().filter(|&mark| delimiter != ',' && text.contains(mark) && !shows(mark)) {
        if let Some(cell) = cells().find(|cell| numeral::could_be_thousands(cell, mark)) {
            let message = format!("{} was read as a decimal. If it has a thousands mark, remove that.", quoted(cell));
            rows.warn(WarningCode::ThousandsMark, message);
        }
    }
    Ok(rows)
}

fn delimiter<'a>(text: &str, lines: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    if text.trim_start().is_empty() {
        return Some('\t');
    }
    let used = lines.filter(|line| !line.trim_start().is_empty());
    DELIMITERS.into_iter().find(|&mark| text.contains(mark) && used.clone().any(|line| separates_cells(mark, line)))
}

/// Whether `mark` separates the cells of `line`. It does not where it only indents or ends a row, as in `1 2 3;`.
fn separates_cells(mark: char, line: &str) -> bool {
    let inner = line.trim_matches([mark, ' ']);
    let is_one_cell = || {
        let is_mixed_number = inner.contains('/') && cell::plain(inner, Comma::Doubtful).is_ok();
        is_mixed_number || !inner.contains([' ', '\t']) && inner.matches(',').count() <= 1
    };
    inner.contains(mark) || line.contains(mark) && is_one_cell()
}

/// Without the `;`, `/` or `\\` that ends a row in another notation.
fn without_row_end(line: &str) -> &str {
    let line = line.trim_end_matches(' ');
    [";", " /", "\\\\"].iter().find_map(|end| line.strip_suffix(end)).unwrap_or(line)
}

/// The pieces of a line whose delimiter is not known.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([' ', '\t', ',', ';', '|'])
}

/// A delimiter between quotes is part of its cell, as in CSV.
pub fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    let mut is_quoted = false;
    line.split(move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    })
}

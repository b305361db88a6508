//! What MATLAB, Octave, R and pandas print. A wide matrix comes as blocks of columns, one below the other.

use super::Attempt;
use crate::grid::MAX_ORDER;
use crate::grid::read::prose::{self, is_prose};
use crate::grid::read::rows::{Rows, too_large};
use crate::grid::read::{Draft, cell};
use crate::refusal::{Code, Refusal, quoted};

/// The cells of a line that is a row.
type Cells = fn(&str) -> Option<&str>;

pub fn read(text: &str) -> Attempt {
    let headings = |sign, is_heading: fn(&str) -> bool| match text.contains(sign) {
        true => prose::lines(text).filter(|line| is_heading(line.trim())).count(),
        false => 0,
    };
    let cells: Cells = if let Some(refusal) = scale_factor(text) {
        return Some(Err(refusal));
    } else if headings("Column", is_matlab_heading) > 1 {
        |line| (!is_prose(line)).then_some(line)
    } else if headings("[1,]", |line| line.starts_with("[1,]")) > 0 {
        |line| after_index(line, ",]")
    } else if headings("[,1]", |line| line.starts_with("[,1]")) > 0 {
        |line| after_label(line).filter(|cells| !line.contains('[') && !line.starts_with('>') && !is_prose(cells))
    } else if headings("V1", is_r_heading) > 1 {
        |line| after_label(line).filter(|_| !is_prose(line))
    } else if headings("  \\", |line| line.ends_with("  \\")) > 0 {
        |line| after_label(line).filter(|_| line.starts_with(|c: char| c.is_ascii_digit()))
    } else if headings("[1] ", |line| line.starts_with("[1] ") && !is_prose(line)) > 0 {
        return Some(r_vector(text));
    } else {
        return None;
    };
    Some(side_by_side(text, cells))
}

/// `Columns 1 through 8:`, `Columns 9 and 10:` or `Column 9`.
fn is_matlab_heading(line: &str) -> bool {
    let first = line.strip_prefix("Columns ").or(line.strip_prefix("Column "));
    first.is_some_and(|first| {
        first.starts_with(|c: char| c.is_ascii_digit()) && !first.contains([',', ';', '\t']) && !first.contains(": ")
    })
}

/// A data frame's `V1 V2 V3`.
fn is_r_heading(line: &str) -> bool {
    line.starts_with('V') && line.chars().all(|c| c.is_ascii_digit() || "V ".contains(c))
}

fn after_label(line: &str) -> Option<&str> {
    Some(line.trim().split_once(char::is_whitespace)?.1)
}

/// What follows R's `[12,]` or `[12]`.
pub fn after_index<'a>(line: &'a str, end: &str) -> Option<&'a str> {
    line.trim_start().strip_prefix('[')?.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(end)
}

/// MATLAB's `1.0e+03 *` multiplies entries that it has rounded.
fn scale_factor(text: &str) -> Option<Refusal> {
    let is_factor = |line: &&str| {
        let factor = line.strip_suffix(" *").filter(|factor| factor.contains('e'));
        factor.is_some_and(|factor| factor.parse::<f64>().is_ok()) || line.starts_with("Common scale")
    };
    let has_sign = text.contains(" *") || text.contains("Common scale");
    let line = has_sign.then(|| prose::lines(text).map(str::trim).find(is_factor))??;
    let detail = format!("The print-out is scaled by {}, and rounded. Print it after \"format long g\".", quoted(line));
    Some(Refusal::new(Code::BadGrid, detail))
}

fn r_vector(text: &str) -> Result<Draft, Refusal> {
    let mut rows = Rows::default();
    rows.push(
        prose::lines(text).filter_map(|line| after_index(line, "]")).flat_map(str::split_whitespace).map(cell::read),
    )?;
    rows.run()
}

/// Joins the blocks, which are separated by lines that are not rows.
fn side_by_side(text: &str, cells: Cells) -> Result<Draft, Refusal> {
    let mut lines = prose::lines(text);
    let mut blocks = Vec::new();
    while let Some(first) = lines.find(|line| cells(line).is_some()) {
        let end = lines.find(|line| cells(line).is_none()).map_or(text.len(), |line| prose::offset(text, line));
        blocks.push(prose::lines(&text[prose::offset(text, first)..end]).filter_map(cells));
        if blocks.len() > MAX_ORDER {
            return Err(too_large());
        }
    }
    let mut rows = Rows::default();
    loop {
        let parts: Vec<_> = blocks.iter_mut().filter_map(Iterator::next).collect();
        if parts.is_empty() {
            return rows.square();
        }
        if parts.len() < blocks.len() {
            let detail =
                format!("Row {} is missing from a block of columns. Copy the whole print-out.", rows.height() + 1);
            return Err(Refusal::new(Code::NotSquare, detail));
        }
        rows.push(parts.into_iter().flat_map(str::split_whitespace).map(cell::read))?;
    }
}

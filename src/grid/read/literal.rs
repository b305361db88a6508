//! A grid as a program writes it: MATLAB, NumPy, R, or any language's nested lists.

use super::cell::{self, Comma};
use super::{Rows, shape};
use crate::grid::{Cell, Clues, Grid};
use crate::refusal::{Code, Refusal};

const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 2] = [']', '}'];

/// `None` if the text is no literal.
pub fn read(text: &str) -> Option<Result<Clues, Refusal>> {
    if text.contains("[1,]") {
        // R's print-out, which is a table with labels.
        return None;
    }
    let call: String = text.split_whitespace().collect();
    if call.starts_with("c(") || call.contains("matrix(c(") || call.contains("bind(c(") {
        return Some(read_r(&call));
    }
    let (start, end) = (text.find(OPENERS)?, text.rfind(CLOSERS)?);
    let inside = text.get(start + 1..end)?;
    // Brackets in a title, or R's `[1]`, have the grid after them.
    if text[end + 1..].lines().any(|line| !cell::has_word(line) && line.contains(char::is_numeric)) {
        return None;
    }
    let (before, after) = (text[..start].trim_end(), text[end + 1..].trim_start_matches(' '));
    if before.ends_with(['*', '+', '-', '/']) || after.starts_with(['\'', '.', '*', '+', '-', '/', '^']) {
        let detail = "The brackets are part of a calculation. Give its result, or the brackets alone.";
        return Some(Err(Refusal::new(Code::BadGrid, detail)));
    }
    Some(if inside.contains(OPENERS) { rows(groups(inside)) } else { rows(inside.split([';', '\n'])) })
}

/// The contents of each innermost pair of brackets.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(OPENERS).skip(1).filter_map(|group| Some(group.split_once(CLOSERS)?.0))
}

fn rows<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Clues, Refusal> {
    let mut rows = Rows::default();
    for text in texts.map(|text| text.trim().trim_end_matches(',')).filter(|text| !text.is_empty()) {
        if text.contains("...") {
            return Err(Refusal::new(Code::BadGrid, "The print-out is cut short with \"...\". Print the whole grid."));
        }
        let cells =
            text.split(',').flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some("")));
        rows.push(cells.map(|text| cell::read(text.trim_start_matches("np."), Comma::Doubtful)))?;
    }
    shape::square_or_run(rows.rows)
}

/// R fills a matrix column by column, unless it is told otherwise.
fn read_r(call: &str) -> Result<Clues, Refusal> {
    let grid = rows(call.split("c(").skip(1).filter_map(|vector| Some(vector.split_once(')')?.0)))?;
    let by_row = call.contains("byrow=T") || call.contains(",TRUE)") || call.contains(",T)");
    let by_column = call.contains("cbind(") || call.contains("matrix(") && !by_row;
    Ok(if by_column { Grid::from_fn(grid.order(), |cell| grid[Cell::new(cell.col, cell.row)]) } else { grid })
}

//! A grid as a program writes it: MATLAB, NumPy, R, or any language's nested lists.

use super::cell::{self, Comma};
use super::{Rows, shape};
use crate::grid::{Cell, Clues, Grid};
use crate::refusal::Refusal;

const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 2] = [']', '}'];

/// `None` if the text is no literal.
pub fn read(text: &str) -> Option<Result<Clues, Refusal>> {
    if text.contains("[1,]") {
        // R's print-out, which is a table with labels.
        return None;
    }
    if ["matrix(c(", "bind(c("].iter().any(|call| without_spaces(text).contains(call))
        || text.trim_start().starts_with("c(")
    {
        return Some(read_r(text));
    }
    let (start, end) = (text.find(OPENERS)?, text.rfind(CLOSERS)?);
    let inside = text.get(start + 1..end)?;
    // Brackets in a title, or R's `[1]`, have the grid after them.
    let rest = text[end + 1..]
        .lines()
        .enumerate()
        .filter(|&(index, line)| index == 0 && start == 0 || index > 0 && !cell::has_word(line));
    if rest.into_iter().any(|(_, line)| line.contains(|c: char| c.is_ascii_digit())) {
        return None;
    }
    Some(if inside.contains(OPENERS) { rows(groups(inside)) } else { rows(inside.split([';', '\n'])) })
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The contents of each innermost pair of brackets.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(OPENERS).skip(1).filter_map(|group| Some(group.split_once(CLOSERS)?.0))
}

fn rows<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Clues, Refusal> {
    let mut rows = Rows::default();
    for text in texts.map(|text| text.trim().trim_end_matches(',')).filter(|text| !text.is_empty()) {
        if text.contains("...") {
            return Err(Refusal::unreadable(
                "bad-grid",
                "The print-out is cut short with \"...\". Print the whole grid.",
            ));
        }
        let cells =
            text.split(',').flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some("")));
        rows.push(cells.map(|text| cell::read(text.trim_start_matches("np."), Comma::Doubtful)))?;
    }
    shape::square_or_run(rows.rows)
}

/// R fills a matrix column by column, unless it is told otherwise.
fn read_r(text: &str) -> Result<Clues, Refusal> {
    let call = without_spaces(text);
    let grid = rows(call.split("c(").skip(1).filter_map(|vector| Some(vector.split_once(')')?.0)))?;
    let by_row = call.contains("byrow=T") || call.contains(",TRUE)") || call.contains(",T)");
    let by_column = call.contains("cbind(") || call.contains("matrix(") && !by_row;
    Ok(if by_column { Grid::from_fn(grid.order(), |cell| grid[Cell::new(cell.col, cell.row)]) } else { grid })
}

//! One line, with its rows separated by ` / `, `;` or `|`. A line with no such rows is a table's flat run.

use super::{Attempt, table};
use crate::grid::read::delimited;
use crate::grid::read::prose::Frame;

pub fn read(frame: &Frame<'_>) -> Attempt {
    if frame.rows().nth(1).is_some() {
        return None;
    }
    let line = frame.body.trim().trim_end_matches(';');
    let as_rows = |mark| line.contains(mark).then(|| delimited::cut(line, line.split(mark))?.square());
    // The other two also separate the cells of a run.
    as_rows(" / ").or_else(|| match as_rows(";").or_else(|| as_rows("|"))? {
        Ok(grid) => Some(Ok(grid)),
        Err(refusal) => Some(table::read(frame).map_err(|_| refusal)),
    })
}

//! Checks on a list of cells that a user gives: a group, a line of a figure, or a sudoku's marking.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::grid::Cell;
use crate::refusal::{Code, Refusal};
use crate::words::counted;

pub fn check_count(count: usize, allowed: RangeInclusive<usize>) -> Result<(), Refusal> {
    if allowed.contains(&count) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    let has = if count == 0 { "no cells".into() } else { counted(count as u64, "cell") };
    let wanted = if least == most { format!("exactly {least}") } else { format!("from {least} to {most}") };
    Err(Refusal::new(Code::OutOfRange, format!("It has {has}. Give it {wanted}.")))
}

/// The cells must differ, and lie in a square of this order.
pub fn check_in_square(cells: &[Cell], order: usize) -> Result<(), Refusal> {
    let written = |cell: &Cell| format!("[{}, {}]", cell.row, cell.col);
    match cells.iter().find(|cell| cell.row.max(cell.col) >= order) {
        Some(cell) => Err(outside_square(written(cell), order)),
        None => check_different(cells, written),
    }
}

pub fn outside_square(place: impl Display, order: usize) -> Refusal {
    let detail = format!("{place} is outside the grid. Rows and columns run from 0 to {}.", order - 1);
    Refusal::new(Code::CellOutsideGrid, detail)
}

pub(super) fn check_different<T: Ord>(cells: &[T], written: impl Fn(&T) -> String) -> Result<(), Refusal> {
    let mut seen = BTreeSet::new();
    let Some(cell) = cells.iter().find(|&cell| !seen.insert(cell)) else { return Ok(()) };
    Err(Refusal::new(Code::RepeatedCell, format!("It lists {} twice. List each cell once.", written(cell))))
}

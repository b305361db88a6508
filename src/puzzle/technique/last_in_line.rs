//! A line with one gap is a subtraction.

use super::Finding;
use super::words::{Reason, addition, subtraction};
use crate::puzzle::board::{Board, Shortfall};
use crate::words::capitalised;

pub fn find(board: &Board) -> Option<Finding> {
    let Shortfall { line, needs, .. } = *board.lines().iter().find(|line| line.gaps == 1)?;
    let cell = board.first_gap_in(line)?;
    Some(Finding::new(cell, needs, move |board| {
        let cells: Vec<_> = line.cells(board.order()).collect();
        let known: Vec<_> = cells.iter().filter_map(|&cell| board.get(cell)).collect();
        let text = format!(
            "{} must add up to {}. It has {} so far, so its last gap, in {cell}, is {}.",
            capitalised(line),
            board.number(board.total),
            addition(board, &known),
            subtraction(board, board.total, board.total - needs),
        );
        Reason { text, cells }
    }))
}

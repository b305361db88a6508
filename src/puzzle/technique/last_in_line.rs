//! A line with one gap is a subtraction.

use super::Finding;
use super::words::{conclude, difference, lines_in_words, opening, with_addition};
use crate::puzzle::board::{Board, Shortfall};
use crate::words::capitalised;

pub fn find(board: &Board) -> Option<Finding> {
    let Shortfall { line, needs, .. } = *board.lines().iter().find(|line| line.gaps == 1)?;
    let cell = board.first_gap_in(line)?;
    Some(Finding::new(cell, needs, move |board| {
        let (cells, total) = (board.cells_in(line), board.number(board.total));
        let known: Vec<_> = cells.clone().filter_map(|cell| board.get(cell)).collect();
        let mut draft = opening(board);
        let so_far = |sum| format!("{} must add up to {total:#}, and has {sum} so far.", capitalised(line));
        draft.say(with_addition(board, &known, so_far), cells.clone());
        draft.add(format!("Its last gap needs {}.", difference(board, board.total, board.total - needs)), cells);
        conclude(draft, board, cell, needs, &format!("Look at {}.", lines_in_words(board, [line].into_iter())))
    }))
}

//! In an associative square, a cell gives away the one opposite through the centre.

use super::Finding;
use super::words::{Reason, subtraction, term};
use crate::model::Family;
use crate::puzzle::board::Board;

pub fn find(board: &Board) -> Option<Finding> {
    if !board.figure.has(Family::OppositePairs) {
        return None;
    }
    let order = board.order();
    let (cell, known) = board.gaps().find_map(|cell| Some((cell, board.get(cell.opposite(order))?)))?;
    let pair = 2 * board.total / order as i128;
    Some(Finding::new(cell, pair - known, move |board| {
        let text = format!(
            "Two cells opposite through the centre add up to 2 × {} ÷ {order} = {}. The cell opposite {cell} holds {}, \
             so this one is {}.",
            term(board, board.total),
            board.number(pair),
            board.number(known),
            subtraction(board, pair, known),
        );
        Reason { text, cells: vec![cell.opposite(order)] }
    }))
}

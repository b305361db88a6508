//! The centre of a 3×3 is a third of the total. That of any odd associative square is the average too.

use super::Finding;
use super::words::{conclude, opening};
use crate::puzzle::board::Board;

pub fn find(board: &Board) -> Option<Finding> {
    let order = board.order();
    let (cell, value) = (board.figure.mean_cell()?, board.total / order as i128);
    board.get(cell).is_none().then(|| {
        Finding::new(cell, value, move |board| {
            let rule = match order {
                3 => "The centre of a 3×3 magic square is always a third of the total",
                _ => "Opposite cells balance, so the centre is the average of a line",
            };
            let mut draft = opening(board);
            draft.say(format!("{rule}: {:#} ÷ {order}.", board.number(board.total)), [cell]);
            conclude(draft, board, cell, value, "Look at the centre.")
        })
    })
}

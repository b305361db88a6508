//! In an associative square, a cell gives away the one opposite through the centre.

use super::Finding;
use super::words::{conclude, difference, opening, term};
use crate::model::Family;
use crate::puzzle::board::Board;
use crate::puzzle::reasoning::row_of;

pub fn find(board: &Board) -> Option<Finding> {
    if !board.figure.has(Family::OppositePairs) {
        return None;
    }
    let order = board.order();
    let (cell, known) = board.gaps().find_map(|cell| Some((cell, board.get(cell.opposite(order))?)))?;
    let pair = 2 * board.total / order as i128;
    Some(Finding::new(cell, pair - known, move |board| {
        let (mut draft, cells) = (opening(board), [cell, cell.opposite(order)]);
        let share = format!("2 × {} ÷ {order} = {:#}", term(board.number(board.total)), board.number(pair));
        draft.say(format!("Two cells opposite through the centre add up to {share}."), cells);
        let (holds, rest) = (board.number(known), difference(board, pair, known));
        draft.say(format!("The cell opposite {cell} holds {holds:#}, which leaves {rest}."), cells);
        let nudge = format!("Look at {}, and at the cells opposite it through the centre.", row_of(cell));
        conclude(draft, board, cell, pair - known, &nudge)
    }))
}

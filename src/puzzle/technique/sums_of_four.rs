//! Four groups of cells that make the total in every 4×4 magic square, though they are not lines.
//!
//! The corners and the centre are the two diagonals. The middles of the sides make two columns with the corners and
//! two rows with the centre, so corners and centre are equal. The other two groups follow.

use super::Finding;
use super::words::{conclude, difference, opening, with_addition};
use crate::grid::Cell;
use crate::model::Family;
use crate::puzzle::board::Board;

pub const FOURS: [(&str, [usize; 4]); 4] = [
    ("the four corners", [0, 3, 12, 15]),
    ("the four centre cells", [5, 6, 9, 10]),
    ("the middle two cells of the top row and of the bottom row", [1, 2, 13, 14]),
    ("the middle two cells of the left column and of the right column", [4, 8, 7, 11]),
];

pub fn find(board: &Board) -> Option<Finding> {
    if board.order() != 4 || !board.figure.has(Family::Diagonals) {
        return None;
    }
    FOURS.into_iter().find_map(|(name, group)| {
        let cells = group.map(|index| Cell::at(index, 4));
        let mut gaps = cells.into_iter().filter(|&cell| board.get(cell).is_none());
        let (Some(cell), None) = (gaps.next(), gaps.next()) else { return None };
        let known: Vec<_> = cells.iter().filter_map(|&cell| board.get(cell)).collect();
        let so_far = known.iter().sum();
        Some(Finding::new(cell, board.total - so_far, move |board| {
            let (mut draft, total) = (opening(board), board.number(board.total));
            draft.say(format!("In every 4×4 magic square, {name} add up to the total, here {total:#}."), cells);
            let rest = difference(board, board.total, so_far);
            let three = |three| format!("Three of them make {three}, so the fourth needs {rest}.");
            draft.say(with_addition(board, &known, three), cells);
            conclude(draft, board, cell, board.total - so_far, &format!("Look at {name}."))
        }))
    })
}

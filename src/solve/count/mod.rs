//! Counting solutions by visiting them, symmetric ones once, on as many cores as are idle.

mod counter;
mod orbits;
mod order_five;
pub mod parallel;
mod parts;

use self::counter::Counter;
use super::board::Board;
use super::outcome::Count;
use super::range::Range;
use crate::budget::Budget;

/// `was_blank` says whether the board had no clue before its forced gaps were filled.
pub fn of_board(board: Board, was_blank: bool, budget: &mut Budget) -> Count {
    if order_five::takes(&board) {
        return order_five::count(&board, budget);
    }
    let mut counter = Counter::new(board.figure(), was_blank);
    let counted = counter.add_board(board, budget);
    counter.conclude(counted)
}

pub fn of_range(range: &Range, budget: &mut Budget) -> Count {
    let mut counter = Counter::new(range.board().figure(), range.board().is_blank());
    let counted = if range.is_narrow() {
        range.boards().try_for_each(|board| counter.add_board(board, budget))
    } else {
        counter.add_wide_range(range, budget)
    };
    counter.conclude(counted)
}

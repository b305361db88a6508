//! Counting and listing solutions by visiting them, symmetric ones once, on as many cores as are idle.

mod cases;
mod counter;
mod list;
mod order_five;
pub(super) mod parallel;
mod task;

use self::counter::Counter;
pub use self::list::{Lister, Sink};
use super::board::Board;
use super::outcome::Count;
use super::part::Part;
use super::pool::Pool;
use super::presolve::ValueMap;
use super::symmetry::Images;
use crate::budget::{Budget, Exhausted};
use crate::grid::{Grid, Number};

/// Takes the solutions that a slice of work has found, which may be none. Each stands for its images.
pub type Receiver<'a> = dyn FnMut(Vec<Grid<Number>>, &Images, &mut Budget) -> Result<(), Exhausted> + 'a;

/// Where a count sends its solutions, and how it turns their codes into numbers.
pub struct Listing<'a, 'r> {
    pub map: ValueMap<'a>,
    pub receiver: &'a mut Receiver<'r>,
}

/// `was_blank` says whether the board had no clue before its forced gaps were filled.
pub fn of_board(board: Board, was_blank: bool, part: Part, listing: Option<Listing>, budget: &mut Budget) -> Count {
    if listing.is_none() && order_five::takes(&board) {
        return order_five::count(&board, part, budget);
    }
    let mut counter = Counter::new(board.figure(), was_blank, listing);
    let counted = counter.add_board(board, part, budget);
    counter.conclude(counted)
}

pub fn of_pool(pool: &Pool, part: Part, listing: Option<Listing>, budget: &mut Budget) -> Count {
    let mut counter = Counter::new(pool.board().figure(), pool.board().is_blank(), listing);
    let add = if pool.is_narrow() { Counter::add_totals } else { Counter::add_walk };
    let counted = add(&mut counter, pool, part, budget);
    counter.conclude(counted)
}

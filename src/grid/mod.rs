//! Grids, exact numbers and lines, and reading them from text.

mod cell;
mod expression;
mod linear;
mod lines;
mod number;
mod order_four;
pub mod read;
mod scale;
mod square;

pub use cell::Cell;
pub use expression::{Expression, MAX_ALGEBRA_ORDER, order_past_algebra};
pub use linear::Linear;
pub use lines::Line;
pub(crate) use number::Number;
pub use number::{Currency, Notation, Style};
pub use order_four::order_four_forms;
pub use scale::Scale;
pub use square::Grid;

use crate::refusal::{Code, Refusal};

/// The largest grid that can be checked or completed.
pub const MAX_ORDER: usize = 1000;

/// Refuses an order before any memory is spent on it.
pub fn check_order(order: usize) -> Result<(), Refusal> {
    if (1..=MAX_ORDER).contains(&order) {
        return Ok(());
    }
    let detail = format!("The grid has order {order}. Use one of order 1 to {MAX_ORDER}.");
    Err(Refusal::new(Code::OrderOutOfRange, detail))
}

/// A grid as a user gives it: `None` is an empty cell.
pub type Clues = Grid<Option<Number>>;

//! Which searches a problem gets, and how much of the work each has.

mod list;
mod range;
mod selection;

pub use list::{for_board, prover};
pub use range::for_range;

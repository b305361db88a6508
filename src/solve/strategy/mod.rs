//! Which searches a problem gets, and how much of the work each has.

mod board;
mod irregular;
mod pairing;
mod pandiagonal;
mod pool;
mod selection;
mod window;

pub use board::{for_board, prover};
pub use pool::for_pool;

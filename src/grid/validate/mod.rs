//! What a grid is, and what is wrong with it.

mod frenicle;

pub use frenicle::order_four_forms;

//! Grids, exact numbers and lines, and reading them from text.

mod lines;
mod number;
mod order_four;
pub mod read;
mod scale;
mod square;

pub use lines::Line;
pub use number::Notation;
pub(crate) use number::Number;
pub use order_four::order_four_forms;
pub use scale::Scale;
pub use square::{Cell, Grid};

/// The largest grid that can be checked or completed.
pub const MAX_ORDER: usize = 1000;

/// A grid as a user gives it: `None` is an empty cell.
pub type Clues = Grid<Option<Number>>;

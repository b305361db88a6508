//! Grids, exact numbers, rules and lines: the words that every engine shares.

mod lines;
mod number;
mod order_four;
mod problem;
pub mod read;
mod rules;
mod scale;
mod square;
mod validate;

pub use lines::Line;
pub use number::{Notation, Number};
pub use order_four::order_four_forms;
pub use problem::{MAX_ORDER, Problem};
pub use rules::{Kind, Rules, Values, normal_sum};
pub use scale::Scale;
pub use square::{Cell, Grid};
pub use validate::{Advice, Flaw, Report, validate};

/// A grid as a user gives it: `None` is an empty cell.
pub type Clues = Grid<Option<Number>>;

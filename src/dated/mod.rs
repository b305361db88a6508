//! Date squares: the magic squares of order 4 with a given top row.

mod best;
mod count;
mod date;
mod family;
mod form;
mod list;
mod patterns;
mod polytope;
mod survey;
#[cfg(test)]
mod tests;
mod top;

pub use best::{best, compromise};
pub use date::{Layout, month_name, read_date};
pub use list::{Total, list};
pub use patterns::{Pattern, patterns};
pub use survey::{Period, Survey, survey};
pub use top::{MAX_TOP_NUMBER, Obstacle, Terms, Top};

/// A square of order 4 in reading order.
pub type Square = [u16; 16];

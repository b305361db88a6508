//! Squares of order 4 with a date as their top row.

mod best;
mod common;
mod list;
mod survey;

pub use best::BEST;
pub use list::{BY_DATE, BY_TOP};
pub use survey::SURVEY;

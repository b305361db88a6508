//! Sudoku with magic boxes and the usual variant rules.

mod branch;
mod candidates;
mod constraint;
mod domains;
mod filter;
mod pattern;
mod puzzle;
mod reason;
mod search;
#[cfg(test)]
mod tests;

pub use puzzle::{Sudoku, Uniqueness, Variant};
pub use search::solve;

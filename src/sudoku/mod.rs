//! Sudoku with magic boxes and the usual variant rules.

mod agenda;
mod amounts;
mod answers;
mod branch;
mod candidates;
mod constraint;
mod domains;
mod filter;
mod groups;
mod implied;
mod markings;
mod pattern;
mod peers;
mod puzzle;
mod reason;
mod rule;
mod search;
mod state;
#[cfg(test)]
mod tests;

pub use answers::{Possible, candidates, count, solve};
pub use markings::{Allowed, Cage, Markings, Sandwich, Whisper};
pub use puzzle::{Sudoku, Uniqueness, Variant};

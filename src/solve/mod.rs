//! Completing and counting squares. The caller never picks an engine.

mod board;
mod census;
pub mod linear;
mod outcome;
mod share;

pub use outcome::{Count, Ending, Goal, Misprint, Outcome, Tally};

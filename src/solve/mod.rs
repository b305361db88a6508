//! Completing and counting squares. The caller never picks an engine.

mod outcome;

pub use outcome::{Count, Ending, Goal, Misprint, Outcome, Tally};

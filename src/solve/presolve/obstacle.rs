//! Why no search is run.

use crate::budget::Exhausted;
use crate::refusal::Refusal;
use crate::solve::reason::Reason;

/// The most cells that one reason lists.
pub const LISTED: usize = 12;

pub enum Obstacle {
    Unsolvable(Reason),
    Refused(Refusal),
    OutOfBudget,
}

impl From<Reason> for Obstacle {
    fn from(reason: Reason) -> Self {
        Self::Unsolvable(reason)
    }
}

impl From<Exhausted> for Obstacle {
    fn from(_: Exhausted) -> Self {
        Self::OutOfBudget
    }
}

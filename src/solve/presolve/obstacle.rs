//! Why no search is run.

use crate::budget::Halt;
use crate::refusal::Refusal;
use crate::solve::reason::Reason;

/// The most cells that one reason lists.
pub const LISTED: usize = 12;

pub enum Obstacle {
    Unsolvable(Reason),
    Refused(Refusal),
}

impl From<Reason> for Halt<Obstacle> {
    fn from(reason: Reason) -> Self {
        Self::Failed(Obstacle::Unsolvable(reason))
    }
}

impl From<Refusal> for Halt<Obstacle> {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(Obstacle::Refused(refusal))
    }
}

//! Why no search is run.

use crate::budget::Halt;
use crate::refusal::Refusal;
use crate::solve::engine::Engine;
use crate::solve::outcome::{Count, Ending, Outcome, Tally};
use crate::solve::reason::Reason;

/// The most cells that one reason lists.
pub const LISTED: usize = 12;

pub enum Obstacle {
    Unsolvable(Reason),
    Refused(Refusal),
    /// No engine can take it.
    TooLarge,
}

impl Obstacle {
    /// The outcome of a search, or of what kept it from starting.
    pub fn outcome(searched: Result<Outcome, Halt<Self>>) -> Result<Outcome, Refusal> {
        let unsearched = |ending| Ok(Outcome::new(Vec::new(), ending, Engine::Presolve, 0));
        match searched {
            Ok(outcome) => Ok(outcome),
            Err(Halt::Failed(Self::Unsolvable(reason))) => unsearched(Ending::Unsolvable(reason)),
            Err(Halt::Failed(Self::Refused(refusal))) => Err(refusal),
            Err(Halt::Failed(Self::TooLarge)) => unsearched(Ending::TooLarge),
            Err(Halt::OutOfBudget) => unsearched(Ending::OutOfBudget),
        }
    }

    /// The same for a count.
    pub fn count(counted: Result<Count, Halt<Self>>) -> Result<Count, Refusal> {
        let unsearched = |tally| Ok(Count { tally, engine: Engine::Presolve, nodes: 0 });
        match counted {
            Ok(count) => Ok(count),
            Err(Halt::Failed(Self::Unsolvable(reason))) => unsearched(Tally::Zero(reason)),
            Err(Halt::Failed(Self::Refused(refusal))) => Err(refusal),
            Err(Halt::Failed(Self::TooLarge)) => unsearched(Tally::TooLarge(0)),
            Err(Halt::OutOfBudget) => unsearched(Tally::AtLeast(0)),
        }
    }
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

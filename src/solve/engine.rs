//! What the searches have in common, so that they can take turns.

use std::ops::ControlFlow;

use crate::budget::{Budget, Exhausted};

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The work was done, or the visitor had seen enough. The search can go on.
    Paused,
    /// Every solution has been visited.
    Finished,
    /// The search cannot go on, and has proved nothing.
    Retired,
}

/// Takes the values of the gaps in each solution, and says whether to look for another.
pub type Visitor<'a> = &'a mut dyn FnMut(&[i64]) -> ControlFlow<()>;

/// A new search, unless the problem is too large for it.
pub type Started = Result<Option<Box<dyn Engine>>, Exhausted>;

/// A search that can be put down and taken up again.
pub trait Engine: Send {
    /// Searches for about `work` units.
    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn, Exhausted>;

    /// The choices made so far.
    fn nodes(&self) -> u64;
}

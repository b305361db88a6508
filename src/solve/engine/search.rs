//! A search that can be put down and taken up again, so that several can take turns.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::Engine;
use crate::budget::{Budget, Exhausted};

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<P> {
    /// The work was done, or the visitor had seen enough. The search can go on.
    Paused,
    /// Every solution has been visited.
    Finished(P),
    /// The search cannot go on, and has proved nothing.
    Retired,
}

/// Takes the values of the gaps in each solution, and says whether to look for another.
pub type Visitor<'a> = &'a mut dyn FnMut(&[i64]) -> ControlFlow<()>;

pub type Boxed<P> = Box<dyn Search<Proof = P>>;

/// A new search, unless it does not take the board.
pub type Started<P> = Result<Option<Boxed<P>>, Exhausted>;

pub trait Search: Send {
    /// What shows that it has finished. A search that only finds solutions has [`Infallible`], so it never can.
    type Proof;

    /// Searches for about `work` units.
    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Self::Proof>, Exhausted>;

    /// The choices made so far.
    fn nodes(&self) -> u64;

    /// The engine that had the last turn.
    fn engine(&self) -> Engine;
}

/// A search of a guess at the problem. Its solutions are real, but its end proves nothing.
pub struct Unproved<S>(pub S);

impl<S: Search> Search for Unproved<S> {
    type Proof = Infallible;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Infallible>, Exhausted> {
        Ok(match self.0.run(work, budget, visit)? {
            Turn::Paused => Turn::Paused,
            Turn::Finished(_) | Turn::Retired => Turn::Retired,
        })
    }

    fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    fn engine(&self) -> Engine {
        self.0.engine()
    }
}

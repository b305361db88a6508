//! A search that can be put down and taken up again, so that several can take turns.

use std::marker::PhantomData;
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
    /// What shows that it has finished. A search that only finds solutions has `Infallible`, so it never can.
    type Proof;

    /// Searches for about `work` units. It may be called again only after [`Turn::Paused`].
    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Self::Proof>, Exhausted>;

    /// The choices made so far.
    fn nodes(&self) -> u64;

    /// The engine that had the last turn.
    fn engine(&self) -> Engine;
}

/// The same solutions, but no proof: for a search of a guess at the problem, or for a heuristic among complete searches.
pub fn unproved<P: 'static, Q: 'static>(search: Boxed<P>) -> Boxed<Q> {
    Box::new(Unproved(search, PhantomData))
}

struct Unproved<P, Q>(Boxed<P>, PhantomData<fn() -> Q>);

impl<P, Q> Search for Unproved<P, Q> {
    type Proof = Q;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Q>, Exhausted> {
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

/// A search of a board with more clues, whose fillings `lift` turns into those of the whole board.
pub fn lifted<P: 'static>(search: Boxed<P>, lift: impl Fn(&[i64]) -> Vec<i64> + Send + 'static) -> Boxed<P> {
    Box::new(Lifted(search, lift))
}

struct Lifted<P, F>(Boxed<P>, F);

impl<P, F: Fn(&[i64]) -> Vec<i64> + Send> Search for Lifted<P, F> {
    type Proof = P;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<P>, Exhausted> {
        self.0.run(work, budget, &mut |filling| visit(&self.1(filling)))
    }

    fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    fn engine(&self) -> Engine {
        self.0.engine()
    }
}

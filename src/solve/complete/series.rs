//! One complete search made of several.

use super::Proof;
use crate::budget::{Budget, Exhausted};
use crate::solve::engine::{Boxed, Engine, Search, Started, Turn, Visitor};

/// Complete searches of cases that cover everything between them, each run to its end.
pub struct Series<F> {
    /// Starts the next case, if any is left.
    next: F,
    current: Option<Boxed<Proof>>,
    engine: Engine,
    past_nodes: u64,
}

impl<F: FnMut(&mut Budget) -> Option<Started<Proof>> + Send> Series<F> {
    pub fn new(next: F) -> Self {
        Self { next, current: None, engine: Engine::Presolve, past_nodes: 0 }
    }
}

impl<F: FnMut(&mut Budget) -> Option<Started<Proof>> + Send> Search for Series<F> {
    type Proof = Proof;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Proof>, Exhausted> {
        if self.current.is_none() {
            let Some(started) = (self.next)(budget) else { return Ok(Turn::Finished(Proof(()))) };
            self.current = started?;
        }
        let Some(search) = &mut self.current else { return Ok(Turn::Retired) };
        self.engine = search.engine();
        match search.run(work, budget, visit)? {
            Turn::Finished(_) => {
                self.past_nodes += search.nodes();
                self.current = None;
                Ok(Turn::Paused)
            }
            turn => Ok(turn),
        }
    }

    fn nodes(&self) -> u64 {
        self.past_nodes + self.current.as_ref().map_or(0, |search| search.nodes())
    }

    fn engine(&self) -> Engine {
        self.engine
    }
}

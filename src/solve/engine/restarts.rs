//! A search begun again and again, so that no bad start holds it up.

use super::{Boxed, Engine, Search, Started, Turn, Visitor};
use crate::budget::{Budget, Exhausted};
use crate::solve::tuning::tuning;

tuning! {
    /// Each attempt may do this many hundredths more work than the last, so that one finishes in the end.
    GROWTH: u64 = 25, off 0;
}

/// Fresh attempts, each allowed more work than the last. One that finishes has the proof for them all.
pub struct Restarts<F, P> {
    start: F,
    attempts: u32,
    allowance: u64,
    /// The attempt under way, and the work that it may still do.
    current: Option<(Boxed<P>, u64)>,
    engine: Engine,
    past_nodes: u64,
}

impl<F: FnMut(u32, &mut Budget) -> Started<P>, P> Restarts<F, P> {
    pub fn new(allowance: u64, start: F) -> Self {
        let allowance = allowance.max(100);
        Self { start, attempts: 0, allowance, current: None, engine: Engine::Presolve, past_nodes: 0 }
    }
}

impl<F: FnMut(u32, &mut Budget) -> Started<P> + Send, P> Search for Restarts<F, P> {
    type Proof = P;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<P>, Exhausted> {
        if self.current.is_none() {
            self.current = (self.start)(self.attempts, budget)?.map(|search| (search, self.allowance));
            self.attempts = self.attempts.wrapping_add(1);
        }
        let Some((search, left)) = &mut self.current else { return Ok(Turn::Paused) };
        let before = budget.spent();
        let turn = search.run(work.min(*left), budget, visit);
        self.engine = search.engine();
        *left = left.saturating_sub(budget.spent() - before);
        match turn? {
            Turn::Finished(proof) => return Ok(Turn::Finished(proof)),
            Turn::Paused if *left > 0 => return Ok(Turn::Paused),
            Turn::Paused | Turn::Retired => {}
        }
        if *left == 0 {
            self.allowance += self.allowance / 100 * GROWTH.get();
        }
        self.past_nodes += search.nodes();
        self.current = None;
        Ok(Turn::Paused)
    }

    fn nodes(&self) -> u64 {
        self.past_nodes + self.current.as_ref().map_or(0, |(search, _)| search.nodes())
    }

    fn engine(&self) -> Engine {
        self.engine
    }
}

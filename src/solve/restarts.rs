//! Engines made of other engines: one after another, and again and again.

use super::board::Board;
use super::engine::{Engine, Started, Turn, Visitor};
use super::lineup;
use crate::budget::{Budget, Exhausted};

/// Fresh attempts, each allowed a quarter more work than the last.
pub struct Restarts<F> {
    start: F,
    /// Whether each attempt searches everything, so that one which finishes is a proof.
    is_complete: bool,
    attempts: u32,
    allowance: u64,
    /// The attempt under way, and the work that it may still do.
    current: Option<(Box<dyn Engine>, u64)>,
    past_nodes: u64,
}

impl<F: FnMut(u32, &mut Budget) -> Started> Restarts<F> {
    pub fn new(allowance: u64, is_complete: bool, start: F) -> Self {
        Self { start, is_complete, attempts: 0, allowance: allowance.max(100), current: None, past_nodes: 0 }
    }
}

impl<F: FnMut(u32, &mut Budget) -> Started + Send> Engine for Restarts<F> {
    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn, Exhausted> {
        if self.current.is_none() {
            self.current = (self.start)(self.attempts, budget)?.map(|engine| (engine, self.allowance));
            self.attempts = self.attempts.wrapping_add(1);
        }
        let Some((engine, left)) = &mut self.current else { return Ok(Turn::Paused) };
        let before = budget.spent();
        let turn = engine.run(work.min(*left), budget, visit)?;
        *left = left.saturating_sub(budget.spent() - before);
        if turn == Turn::Finished && self.is_complete {
            return Ok(turn);
        }
        if *left == 0 {
            self.allowance += self.allowance / 4;
        }
        if turn != Turn::Paused || *left == 0 {
            self.past_nodes += engine.nodes();
            self.current = None;
        }
        Ok(Turn::Paused)
    }

    fn nodes(&self) -> u64 {
        self.past_nodes + self.current.as_ref().map_or(0, |(engine, _)| engine.nodes())
    }
}

/// Exact searches of boards that cover everything between them, each run to its end.
pub struct Series<I> {
    rest: I,
    seed: Option<u64>,
    current: Option<Box<dyn Engine>>,
    past_nodes: u64,
}

impl<I> Series<I> {
    pub fn new(boards: I, seed: Option<u64>) -> Self {
        Self { rest: boards, seed, current: None, past_nodes: 0 }
    }
}

impl<I: Iterator<Item = Board> + Send> Engine for Series<I> {
    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn, Exhausted> {
        if self.current.is_none() {
            let Some(board) = self.rest.next() else { return Ok(Turn::Finished) };
            self.current = lineup::prover(&board, self.seed, budget)?;
        }
        let Some(engine) = &mut self.current else { return Ok(Turn::Retired) };
        match engine.run(work, budget, visit)? {
            Turn::Finished => {
                self.past_nodes += engine.nodes();
                self.current = None;
                Ok(Turn::Paused)
            }
            turn => Ok(turn),
        }
    }

    fn nodes(&self) -> u64 {
        self.past_nodes + self.current.as_ref().map_or(0, |engine| engine.nodes())
    }
}

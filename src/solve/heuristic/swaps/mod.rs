//! Fills every gap at random, then closes the lines one by one with swaps that keep the closed ones right.

mod assignment;
mod closer;
mod columns;
mod layout;
mod orientation;
mod schedule;
mod subset_sum;

use std::convert::Infallible;
use std::ops::Range;
use std::sync::Arc;

use self::assignment::Assignment;
use self::closer::Closer;
use self::schedule::Schedule;
use super::span;
use crate::budget::{Budget, Exhausted};
use crate::model::Family;
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::engine::{Engine, Search, Turn, Visitor};
use crate::solve::tuning::tuning;

tuning! {
    /// How many lines may fail to close before the first restart: backtracking is cheaper than starting again.
    FAILURES_PER_RESTART: u64 = 64, off 1;
    /// That limit grows as this power of the restarts, since a board that fails often needs longer attempts.
    FAILURE_GROWTH: u32 = 2, off 0;
    /// The chance in a hundred that backtracking goes one more line back, where the cause may lie.
    BACKTRACK_PERCENT: usize = 50, off 0;
}

pub struct Swaps {
    board: Arc<Board>,
    rng: Rng,
    closer: Closer,
    attempt: Option<Attempt>,
    /// How many attempts have failed since the last solution.
    restarts: u32,
    nodes: u64,
}

struct Attempt {
    schedule: Schedule,
    assignment: Assignment,
    /// How many closings of the schedule are done.
    closed: usize,
    failures_left: u64,
}

impl Swaps {
    /// Takes a board that has gaps.
    pub fn new(board: Arc<Board>, seed: u64) -> Self {
        Self { closer: Closer::new(span(&board)), board, rng: Rng::new(seed), attempt: None, restarts: 0, nodes: 0 }
    }

    fn start(&mut self, budget: &mut Budget) -> Result<Option<Attempt>, Exhausted> {
        let (board, rng) = (&*self.board, &mut self.rng);
        let schedule = Schedule::new(board, self.restarts, rng, budget)?;
        budget.spend(20 + board.values().len() as u64)?;
        let Some(assignment) = Assignment::random(board, &schedule, rng) else { return Ok(None) };
        Ok(Some(Attempt {
            schedule,
            assignment,
            closed: 0,
            failures_left: FAILURES_PER_RESTART.get() * u64::from(self.restarts + 1).pow(FAILURE_GROWTH.get()),
        }))
    }

    /// Closes the next line, or else goes back a few and perturbs one of them.
    fn advance(&mut self, attempt: &mut Attempt, budget: &mut Budget) -> Result<(), Exhausted> {
        let Attempt { schedule, assignment, closed, failures_left } = attempt;
        let closing = &schedule.closings[*closed];
        let shortfall = assignment.shortfall(&self.board, schedule, closing.line);
        self.nodes += 1;
        if self.closer.close(assignment, closing, shortfall, &mut self.rng, budget)? {
            *closed += 1;
            return Ok(());
        }
        *failures_left -= 1;
        *closed = closed.saturating_sub(1);
        while *closed > 0 && self.rng.below(100) < BACKTRACK_PERCENT.get() {
            *closed -= 1;
        }
        closer::perturb(assignment, &schedule.closings[*closed], &mut self.rng);
        Ok(())
    }
}

impl Search for Swaps {
    type Proof = Infallible;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Infallible>, Exhausted> {
        let until = budget.spent().saturating_add(work);
        let attempt = match self.attempt.take() {
            None => self.start(budget)?,
            resumed => resumed,
        };
        let Some(mut attempt) = attempt else { return Ok(Turn::Retired) };
        while attempt.closed < attempt.schedule.closings.len() {
            self.advance(&mut attempt, budget)?;
            if attempt.failures_left == 0 {
                self.restarts += 1;
                return Ok(Turn::Paused);
            }
            if budget.spent() >= until {
                self.attempt = Some(attempt);
                return Ok(Turn::Paused);
            }
        }
        self.restarts = 0;
        let filling = attempt.into_filling(&self.board);
        super::deliver(&self.board, &filling, budget, visit)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn engine(&self) -> Engine {
        Engine::Swaps
    }
}

impl Attempt {
    fn into_filling(self, board: &Board) -> Vec<i64> {
        (0..board.gap_count() as u32).map(|gap| self.assignment.value(self.schedule.slot(gap))).collect()
    }
}

/// The sums that tie opposite cells together. Only an associative board has any.
fn pairs(board: &Board) -> Range<usize> {
    board.figure().groups_of(Family::OppositePairs)
}

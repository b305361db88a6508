//! Beam search, for grids whose lines have too few gaps to be closed by swaps.
//!
//! Scores are floats, but use only the four operations, which every machine rounds alike.

mod course;
mod plan;
mod scoring;
mod stock;
mod sweep;
mod task;

use std::convert::Infallible;
use std::sync::Arc;

use self::course::Course;
use self::sweep::Sweep;
use self::task::Task;
use crate::budget::{Budget, Exhausted};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::engine::{Engine, Search, Turn, Visitor};
use crate::solve::tuning::tuning;

tuning! {
    /// The width of the first pass: narrower ones fail so often that they are wasted.
    FIRST_WIDTH: usize = 64, off 2;
    /// Each failure widens the next pass by this many hundredths, as harder boards need wider beams.
    WIDENING: usize = 50, off 0;
    /// Moves tried on the order of lines, for each unit of width: a wide pass deserves a good order.
    ORDERING_MOVES: f32 = 0.5, off 0.0;
}

/// A pass of this width takes about 40 MB.
const MAX_WIDTH: usize = 131_072;

pub struct Beam {
    board: Arc<Board>,
    task: Task,
    rng: Rng,
    sweep: Option<Sweep>,
    width: usize,
    nodes: u64,
}

impl Beam {
    pub fn suits(board: &Board) -> bool {
        (1..=stock::CAPACITY).contains(&board.gap_count())
            && board.values().len() == board.gap_count()
            && super::span(board) <= stock::MAX_SPAN
    }

    pub fn new(board: Arc<Board>, seed: u64) -> Self {
        Self { task: Task::new(&board), board, rng: Rng::new(seed), sweep: None, width: FIRST_WIDTH.get(), nodes: 0 }
    }

    fn start(&mut self, budget: &mut Budget) -> Result<Sweep, Exhausted> {
        let Self { board, task, rng, width, .. } = self;
        let lines = plan::order_lines(board, task, (ORDERING_MOVES.get() * *width as f32) as usize, rng, budget)?;
        budget.spend(20 * board.gap_count() as u64)?;
        Ok(Sweep::new(Course::new(board, task, &lines, rng), &task.stock, *width))
    }
}

impl Search for Beam {
    type Proof = Infallible;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Infallible>, Exhausted> {
        let until = budget.spent().saturating_add(work);
        let mut sweep = self.sweep.take().map_or_else(|| self.start(budget), Ok)?;
        while !sweep.is_over() {
            sweep.advance(&self.task.stock, budget)?;
            self.nodes += sweep.len() as u64;
            if budget.spent() >= until {
                self.sweep = Some(sweep);
                return Ok(Turn::Paused);
            }
        }
        let Some(filling) = sweep.filling(&self.task.stock) else {
            self.width = (self.width + self.width * WIDENING.get() / 100).min(MAX_WIDTH);
            return Ok(Turn::Paused);
        };
        let filling: Vec<_> = filling.into_iter().map(|value| self.task.restore(value)).collect();
        super::deliver(&self.board, &filling, budget, visit)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn engine(&self) -> Engine {
        Engine::Beam
    }
}

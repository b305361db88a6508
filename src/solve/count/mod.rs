//! Counting solutions by visiting them, symmetric ones once, on as many cores as are idle.

mod parts;
mod symmetry;

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use self::parts::Part;
use super::board::Board;
use super::engine::{Engine, Turn};
use super::lattice::Walk;
use super::lineup;
use super::range::Range;
use super::share::share;
use crate::budget::{Budget, Exhausted};
use crate::grid::Grid;

/// The work of one task: about 5 ms.
const SLICE: u64 = 500_000;
/// The parts that are under way at once. Each one's search may hold megabytes.
const MOST_OPEN: usize = 8;

/// What has been counted so far.
#[derive(Default)]
pub struct Counter {
    pub solutions: u64,
    /// Over all solutions of a blank grid, the rotations and reflections besides the identity that keep one.
    self_symmetries: u64,
    pub nodes: u64,
}

/// The count of one part, which any thread may take further.
struct Task {
    part: Part,
    engine: Option<Box<dyn Engine>>,
    counted: Counter,
    is_finished: bool,
}

impl Counter {
    /// The solutions of a blank grid with rotations and reflections counted once, by Burnside's lemma.
    pub fn up_to_symmetry(&self, order: usize) -> u64 {
        if order == 1 || self.solutions == 1 { self.solutions } else { (self.solutions + self.self_symmetries) / 8 }
    }

    pub fn add_board(&mut self, board: Board, budget: &mut Budget) -> Result<(), Exhausted> {
        // Only repeats let a square be its own image, and judging that takes the whole of it.
        let is_whole = board.is_blank() && board.has_repeats();
        let parts = if is_whole { vec![Part { board, weight: 1 }] } else { parts::of(board, budget)? };
        let task = |part| Mutex::new(Task { part, engine: None, counted: Self::default(), is_finished: false });
        let mut tasks: Vec<_> = parts.into_iter().map(task).collect();
        let open = AtomicUsize::new(0);
        while !tasks.is_empty() {
            let round = share(tasks.len(), budget, |index, budget| {
                let mut task = tasks[index].lock().expect("a task has one thread at a time");
                let take_place = || open.try_update(Relaxed, Relaxed, |open| (open < MOST_OPEN).then_some(open + 1));
                if task.engine.is_some() || take_place().is_ok() {
                    task.advance(is_whole, budget)?;
                    open.fetch_sub(task.is_finished.into(), Relaxed);
                }
                Ok(())
            });
            tasks.retain_mut(|task| {
                let task = task.get_mut().expect("a panic in a task has ended the round");
                self.absorb(&std::mem::take(&mut task.counted), task.part.weight);
                !task.is_finished
            });
            round?;
        }
        Ok(())
    }

    pub fn add_range(&mut self, range: &Range, budget: &mut Budget) -> Result<(), Exhausted> {
        if range.is_narrow() {
            return range.boards().try_for_each(|board| self.add_board(board, budget));
        }
        let mut walk =
            Walk::new(range.lattice(budget)?.ok_or(Exhausted)?, range.supply(), vec![0; range.board().gap_count()]);
        let turn = walk.run(u64::MAX, budget, &mut |_| {
            self.solutions += 1;
            ControlFlow::Continue(())
        });
        self.nodes += walk.nodes();
        turn.map(drop)
    }

    fn absorb(&mut self, other: &Self, weight: u64) {
        self.solutions += other.solutions * weight;
        self.self_symmetries += other.self_symmetries;
        self.nodes += other.nodes;
    }
}

impl Task {
    /// Counts for one slice. A board too large for any engine is as good as out of budget.
    fn advance(&mut self, is_whole: bool, budget: &mut Budget) -> Result<(), Exhausted> {
        let (board, counted) = (&self.part.board, &mut self.counted);
        if self.engine.is_none() {
            self.engine = lineup::prover(board, None, budget)?;
        }
        let engine = self.engine.as_mut().ok_or(Exhausted)?;
        let nodes_before = engine.nodes();
        let turn = engine.run(SLICE, budget, &mut |filling| {
            counted.solutions += 1;
            if is_whole {
                let square = Grid::new(board.order(), filling.to_vec());
                counted.self_symmetries += square.symmetries().skip(1).filter(|image| *image == square).count() as u64;
            }
            ControlFlow::Continue(())
        });
        counted.nodes += engine.nodes() - nodes_before;
        match turn? {
            Turn::Paused => {}
            Turn::Finished => (self.engine, self.is_finished) = (None, true),
            Turn::Retired => return Err(Exhausted),
        }
        Ok(())
    }
}

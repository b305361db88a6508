//! The search of one case, which any thread may take a slice further.

use std::ops::ControlFlow;

use crate::budget::{Budget, Exhausted};
use crate::solve::board::Board;
use crate::solve::complete::Proof;
use crate::solve::engine::{Boxed, Engine, Turn};
use crate::solve::strategy;
use crate::solve::symmetry::{Images, is_least};

/// The work of one slice: about 5 ms.
const SLICE: u64 = 500_000;
/// A slice of a list ends once its solutions have this many cells.
pub const LISTED_CELLS: usize = 8192;

/// What is done with each solution, besides counting it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    Nothing,
    /// It is counted as a class too, if none of its rotations and reflections is less.
    Classify,
    Keep,
}

/// What has been counted.
#[derive(Default)]
pub struct Found {
    pub solutions: u64,
    /// For a blank grid: the same, with rotations and reflections taken as one.
    pub classes: u64,
    pub nodes: u64,
    pub engine: Option<Engine>,
}

pub struct Task {
    pub board: Board,
    pub images: Images,
    /// While it is under way.
    pub search: Option<Boxed<Proof>>,
    /// Since they were last collected, and without their images.
    pub found: Found,
    pub fillings: Vec<Vec<i64>>,
    pub turn: Turn<Proof>,
}

impl Task {
    pub fn new(board: Board, images: Images, search: Option<Boxed<Proof>>) -> Self {
        Self { board, images, search, found: Found::default(), fillings: Vec::new(), turn: Turn::Paused }
    }

    /// Searches for one slice.
    pub fn advance(&mut self, extra: Extra, budget: &mut Budget) -> Result<(), Exhausted> {
        let Self { board, found, fillings, .. } = self;
        if self.search.is_none() {
            self.search = strategy::prover(board, None, budget)?;
        }
        let Some(search) = &mut self.search else {
            self.turn = Turn::Retired;
            return Ok(());
        };
        let (nodes_before, cell_count) = (search.nodes(), board.figure().cell_count());
        let mut cells = Vec::new();
        if extra == Extra::Classify {
            cells.resize(cell_count, 0);
            board.clues().for_each(|(cell, value)| cells[cell] = value);
        }
        let turn = search.run(SLICE, budget, &mut |filling| {
            // A walk has no stock, and may leave the total open.
            debug_assert!(board.values().is_empty() || board.is_met_by(filling));
            found.solutions += 1;
            match extra {
                Extra::Nothing => {}
                Extra::Classify => {
                    filling.iter().enumerate().for_each(|(gap, &value)| cells[board.index(gap)] = value);
                    found.classes += u64::from(is_least(&cells, board.figure().symmetries().turns()));
                }
                Extra::Keep => fillings.push(filling.to_vec()),
            }
            if fillings.len() * (cell_count + 4) < LISTED_CELLS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        found.nodes += search.nodes() - nodes_before;
        found.engine = (board.gap_count() > 0).then(|| search.engine());
        self.turn = turn?;
        if self.turn != Turn::Paused {
            self.search = None;
        }
        Ok(())
    }
}

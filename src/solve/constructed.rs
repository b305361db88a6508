//! Answers for a blank grid of consecutive values that need no search: a construction, turned every way.

use super::board::Board;
use super::engine::{Engine, Turn, Visitor};
use crate::budget::{Budget, Exhausted};
use crate::construct::normal_square;
use crate::grid::Grid;

pub struct Constructed {
    square: Grid<u32>,
    least: i64,
    turns: std::ops::Range<u64>,
}

impl Constructed {
    /// Takes a blank normal board. The seed picks the first of the rotations and reflections.
    pub fn new(board: &Board, seed: u64) -> Option<Self> {
        let square = normal_square(board.kind(), board.order())?;
        Some(Self { square, least: board.values()[0], turns: seed % 8..seed % 8 + 8 })
    }
}

impl Engine for Constructed {
    fn run(&mut self, _work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn, Exhausted> {
        let Some(turn) = self.turns.next() else { return Ok(Turn::Retired) };
        let order = self.square.order();
        budget.spend(self.square.cells().len() as u64)?;
        let images = self.square.iter().map(|(cell, _)| self.square[cell.images(order)[turn as usize % 8]]);
        let _ = visit(&images.map(|number| self.least + i64::from(number) - 1).collect::<Vec<_>>());
        Ok(Turn::Paused)
    }

    fn nodes(&self) -> u64 {
        0
    }
}

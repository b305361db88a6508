//! Which cell to guess next, and which value to try in it.

use super::candidates::{Candidates, is_single, ranks};
use super::constraint::{Constraint, Rule};
use super::pattern::regular_grid;
use crate::rng::Rng;

const PLAIN_WEIGHT: u64 = 10;
/// Added for each magic line or thermometer through a cell. They are far tighter than houses, so they go first.
const HEAD_START: u64 = 100;

pub struct Brancher {
    /// How much trouble the constraints on each cell have given.
    weights: Vec<u64>,
    /// The value that each cell last held. Going back to it keeps the parts of the grid that were working.
    favourites: Vec<Candidates>,
    rng: Rng,
}

impl Brancher {
    /// With a seed the first guesses are random. Without, they come from a regular grid.
    pub fn new(side: usize, constraints: &[Constraint], seed: Option<u64>) -> Self {
        let mut brancher = Self {
            weights: vec![PLAIN_WEIGHT; side * side],
            favourites: vec![0; side * side],
            rng: Rng::new(seed.unwrap_or(0)),
        };
        constraints.iter().filter(|it| it.rule.is_arithmetic()).for_each(|it| brancher.weigh(it, HEAD_START));
        if seed.is_none() {
            brancher.start_afresh();
        }
        brancher
    }

    /// Forgets the favourite values, and takes those of a new regular grid.
    pub fn start_afresh(&mut self) {
        let grid = regular_grid(self.favourites.len().isqrt(), &mut self.rng);
        self.favourites = grid.cells().iter().map(|rank| 1 << rank).collect();
    }

    /// The open cell with the fewest candidates for its weight, and a value for it. `None` if the grid is full.
    pub fn choose(&mut self, cells: &[Candidates]) -> Option<(usize, Candidates)> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (index, (&cell, &weight)) in cells.iter().zip(&self.weights).enumerate() {
            if is_single(cell) {
                self.favourites[index] = cell;
                continue;
            }
            let count = u64::from(cell.count_ones());
            if weight * best_count > best_weight * count {
                (best, best_count, best_weight) = (Some(index), count, weight);
            }
        }
        let index = best?;
        if cells[index] & self.favourites[index] != 0 {
            return Some((index, self.favourites[index]));
        }
        ranks(cells[index]).nth(self.rng.below(best_count as usize)).map(|rank| (index, 1 << rank))
    }

    /// Draws later guesses towards a constraint that failed.
    pub fn blame(&mut self, constraint: &Constraint) {
        // The failure of a short line says more about each of its cells.
        self.weigh(constraint, if matches!(constraint.rule, Rule::Magic { .. }) { 5 } else { 1 });
    }

    fn weigh(&mut self, constraint: &Constraint, weight: u64) {
        constraint.cells.iter().for_each(|&cell| self.weights[cell] += weight);
    }
}

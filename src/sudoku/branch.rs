//! Which cell to branch on, by dom/wdeg, and which value to try in it, by phase saving.

use super::candidates::{Candidates, is_single, ranks};
use super::constraint::Constraint;
use super::domains::DeadEnd;
use super::pattern::regular_grid;
use super::rule::Rule;
use crate::rng::Rng;

const PLAIN_WEIGHT: u64 = 10;
/// Shared among the cells of a rule on the sizes of values, and of an implied sum. They are far tighter than houses, so
/// they go first.
const HEAD_START: u64 = 400;
const IMPLIED_HEAD_START: u64 = 80;
/// Shared among the cells of a house that fails, of any other group, and of a clash.
const HOUSE_BUMP: u64 = 9;
const GROUP_BUMP: u64 = 20;
const CLASH_BUMP: u64 = 6;
/// For the cell whose guess led to the failure.
const GUESS_BUMP: u64 = 5;

pub struct Brancher {
    /// The weighted degree of each cell: it grows as its constraints fail.
    weights: Vec<u64>,
    /// The value that each cell last held. Going back to it keeps the parts of the grid that were working.
    phases: Vec<Candidates>,
    rng: Rng,
}

impl Brancher {
    /// With a seed the first guesses are random. Without, they come from a regular grid.
    pub fn new(side: usize, constraints: &[Constraint], seed: Option<u64>) -> Self {
        let mut brancher = Self {
            weights: vec![PLAIN_WEIGHT; side * side],
            phases: vec![0; side * side],
            rng: Rng::new(seed.unwrap_or(0)),
        };
        brancher.boost(constraints);
        if seed.is_none() {
            brancher.rephase();
        }
        brancher
    }

    /// Forgets the saved phases, and takes those of a new regular grid.
    pub fn rephase(&mut self) {
        let grid = regular_grid(self.phases.len().isqrt(), &mut self.rng);
        self.phases = grid.cells().iter().map(|rank| 1 << rank).collect();
    }

    /// The open cell with the fewest candidates for its weight, and a value for it. `None` if the grid is full.
    pub fn choose(&mut self, cells: &[Candidates]) -> Option<(usize, Candidates)> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (index, (&cell, &weight)) in cells.iter().zip(&self.weights).enumerate() {
            if is_single(cell) {
                self.phases[index] = cell;
                continue;
            }
            let count = u64::from(cell.count_ones());
            if weight * best_count > best_weight * count {
                (best, best_count, best_weight) = (Some(index), count, weight);
            }
        }
        let index = best?;
        if cells[index] & self.phases[index] != 0 {
            return Some((index, self.phases[index]));
        }
        ranks(cells[index]).nth(self.rng.below(best_count as usize)).map(|rank| (index, 1 << rank))
    }

    /// Makes these the values to try first in each cell.
    pub fn set_phases(&mut self, phases: impl Iterator<Item = Candidates>) {
        self.phases = phases.collect();
    }

    /// Draws guesses towards the cells of these constraints, as far as they are tight.
    pub fn boost(&mut self, constraints: &[Constraint]) {
        for Constraint { rule, cells, .. } in constraints.iter().filter(|it| it.rule.is_arithmetic()) {
            self.share(cells, if *rule == Rule::Implied { IMPLIED_HEAD_START } else { HEAD_START });
        }
    }

    /// Draws later guesses towards the cells that failed, and the one that was `guessed` last.
    pub fn bump(&mut self, dead_end: DeadEnd, guessed: Option<usize>, constraints: &[Constraint]) {
        match dead_end {
            DeadEnd::Conflict(index) => {
                let Constraint { rule, cells, .. } = &constraints[index];
                self.share(cells, if rule.is_arithmetic() { GROUP_BUMP } else { HOUSE_BUMP });
            }
            DeadEnd::Clash(cells) => self.share(&cells, CLASH_BUMP),
            DeadEnd::Covered => return,
        }
        self.share(guessed.as_slice(), GUESS_BUMP);
    }

    /// A short group says more about each of its cells.
    fn share(&mut self, cells: &[usize], weight: u64) {
        cells.iter().for_each(|&cell| self.weights[cell] += weight.div_ceil(cells.len() as u64));
    }
}

//! The candidates of every cell, narrowed by the constraints and restored on the way back.

use std::collections::VecDeque;

use super::Sudoku;
use super::candidates::{self, Candidates, is_single};
use super::constraint::Constraint;
use super::filter::{Filters, Unfillable};
use crate::budget::{Budget, Halt};

/// Why narrowing stopped short.
pub enum DeadEnd {
    /// The constraint with this index cannot be met.
    Conflict(usize),
    /// An earlier run of the search has been here.
    Covered,
}

pub struct Domains<'a> {
    constraints: &'a [Constraint],
    filters: &'a Filters,
    /// For each cell, the constraints to wake when it changes.
    watchers: &'a [Vec<usize>],
    cells: Vec<Candidates>,
    /// Each change, as the cell and what it held before.
    trail: Vec<(usize, Candidates)>,
    /// Cells down to one value that has yet to be struck from their groups.
    newly_settled: Vec<usize>,
    awake: VecDeque<usize>,
    is_awake: Vec<bool>,
    group: Vec<Candidates>,
}

/// For each cell of `sudoku`, the constraints that its value bears on.
pub fn watchers(sudoku: &Sudoku, constraints: &[Constraint]) -> Vec<Vec<usize>> {
    let mut watchers = vec![Vec::new(); sudoku.side() * sudoku.side()];
    for (index, constraint) in constraints.iter().enumerate() {
        constraint.exclusive_cells().iter().for_each(|&cell| watchers[cell].push(index));
    }
    watchers
}

impl<'a> Domains<'a> {
    /// Full domains, on which every constraint is due to be looked at.
    pub fn new(constraints: &'a [Constraint], filters: &'a Filters, watchers: &'a [Vec<usize>]) -> Self {
        Self {
            constraints,
            filters,
            watchers,
            cells: vec![candidates::all(watchers.len().isqrt()); watchers.len()],
            trail: Vec::new(),
            newly_settled: Vec::new(),
            awake: (0..constraints.len()).collect(),
            is_awake: vec![true; constraints.len()],
            group: Vec::new(),
        }
    }

    pub fn cells(&self) -> &[Candidates] {
        &self.cells
    }

    /// A moment that [`Self::rewind`] can return to. Take it only once everything has been propagated.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn rewind(&mut self, mark: usize) {
        self.trail.drain(mark..).rev().for_each(|(cell, before)| self.cells[cell] = before);
        self.awake.drain(..).for_each(|index| self.is_awake[index] = false);
        self.newly_settled.clear();
    }

    /// Leaves `cell` only `kept`, which must be some of its candidates.
    pub fn narrow(&mut self, cell: usize, kept: Candidates) {
        if kept == self.cells[cell] {
            return;
        }
        self.trail.push((cell, std::mem::replace(&mut self.cells[cell], kept)));
        if is_single(kept) {
            self.newly_settled.push(cell);
        }
        for &index in &self.watchers[cell] {
            if !std::mem::replace(&mut self.is_awake[index], true) {
                self.awake.push_back(index);
            }
        }
    }

    /// Draws every consequence of the changes so far, the cheap ones first.
    pub fn propagate(&mut self, budget: &mut Budget) -> Result<(), Halt<DeadEnd>> {
        loop {
            if let Some(cell) = self.newly_settled.pop() {
                self.strike_from_groups(cell, budget)?;
            } else if let Some(index) = self.awake.pop_front() {
                self.filter(index, budget)?;
            } else {
                return Ok(());
            }
        }
    }

    fn strike_from_groups(&mut self, settled: usize, budget: &mut Budget) -> Result<(), Halt<DeadEnd>> {
        let value = self.cells[settled];
        for &index in &self.watchers[settled] {
            let group = &self.constraints[index].cells;
            budget.spend(group.len() as u64 / 2)?;
            for &cell in group.iter().filter(|&&cell| cell != settled) {
                if self.cells[cell] == value {
                    return Err(Halt::Failed(DeadEnd::Conflict(index)));
                }
                self.narrow(cell, self.cells[cell] & !value);
            }
        }
        Ok(())
    }

    fn filter(&mut self, index: usize, budget: &mut Budget) -> Result<(), Halt<DeadEnd>> {
        let Constraint { rule, cells } = &self.constraints[index];
        self.group.clear();
        self.group.extend(cells.iter().map(|&cell| self.cells[cell]));
        let mut work = 0;
        let verdict = self.filters.apply(*rule, &mut self.group, &mut work);
        if verdict.is_ok() {
            cells.iter().enumerate().for_each(|(place, &cell)| self.narrow(cell, self.group[place]));
        }
        // Only now, so that the filter is not woken by its own changes.
        self.is_awake[index] = false;
        budget.spend(work)?;
        verdict.map_err(|Unfillable| Halt::Failed(DeadEnd::Conflict(index)))
    }
}

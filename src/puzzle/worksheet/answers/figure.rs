//! A triangle, a vee or a star of different whole numbers, with a given total and within a range.
//!
//! Which solution the solver finds may change between releases, so this is a small search of its own.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::in_turn;
use crate::budget::{Budget, Exhausted};
use crate::grid::Grid;
use crate::model::Figure;
use crate::rng::Rng;

/// No number is further than this from the mean, which keeps the search short in a wide range.
const MAX_REACH: i64 = 100;
/// The nodes of the first run. Each restart doubles them, so the search is complete.
const FIRST_RUN: u64 = 1000;

pub fn fill(
    figure: &Figure,
    numbers: RangeInclusive<i64>,
    total: i64,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid<i64>>, Exhausted> {
    let mean = total / figure.cells(0).len() as i64;
    let (least, most) = (*numbers.start().max(&(mean - MAX_REACH)), *numbers.end().min(&(mean + MAX_REACH)));
    let mut open = Vec::from_iter(0..figure.cell_count());
    open.sort_by_key(|&cell| Reverse(figure.through(cell).len()));
    let lines = (0..figure.line_count()).map(|line| Line { gaps: figure.cells(line).len() as i64, needs: total });
    let (cells, is_used) = (vec![0; figure.cell_count()], vec![false; (most - least + 1) as usize]);
    let mut search = Search { figure, least, most, cells, open, is_used, lines: lines.collect(), nodes_left: 0 };
    for run in 0.. {
        search.nodes_left = FIRST_RUN << run;
        if search.extend(rng, budget)? {
            return Ok(Some(Grid::list(search.cells)));
        }
        if search.nodes_left > 0 {
            break;
        }
    }
    Ok(None)
}

struct Line {
    gaps: i64,
    needs: i64,
}

struct Search<'a> {
    figure: &'a Figure,
    least: i64,
    most: i64,
    cells: Vec<i64>,
    /// The gaps, those in the most lines first.
    open: Vec<usize>,
    /// For each number from `least`.
    is_used: Vec<bool>,
    lines: Vec<Line>,
    nodes_left: u64,
}

impl Search<'_> {
    /// Fills the gaps, or leaves all as it was.
    fn extend(&mut self, rng: &mut Rng, budget: &mut Budget) -> Result<bool, Exhausted> {
        let fewest_gaps = |cell| self.lines_through(cell).map(|line| line.gaps).min();
        let Some(place) = (0..self.open.len()).min_by_key(|&place| fewest_gaps(self.open[place])) else {
            return Ok(true);
        };
        let cell = self.open.remove(place);
        let (low, high) =
            self.lines_through(cell).fold((self.least, self.most), |(low, high), Line { gaps, needs }| {
                (low.max(needs - (gaps - 1) * self.most), high.min(needs - (gaps - 1) * self.least))
            });
        for number in in_turn(low..=high, rng) {
            if self.is_used[(number - self.least) as usize] || self.nodes_left == 0 {
                continue;
            }
            budget.spend(8)?;
            self.nodes_left -= 1;
            self.set(cell, number, 1);
            if self.can_reach_totals() && self.extend(rng, budget)? {
                return Ok(true);
            }
            self.set(cell, number, -1);
        }
        self.open.insert(place, cell);
        Ok(false)
    }

    fn lines_through(&self, cell: usize) -> impl Iterator<Item = &Line> {
        self.figure.through(cell).iter().map(|&line| &self.lines[line as usize])
    }

    /// Puts a number in, or with a `sign` of −1 takes it out.
    fn set(&mut self, cell: usize, number: i64, sign: i64) {
        (self.cells[cell], self.is_used[(number - self.least) as usize]) = (number, sign > 0);
        for &line in self.figure.through(cell) {
            let line = &mut self.lines[line as usize];
            (line.gaps, line.needs) = (line.gaps - sign, line.needs - sign * number);
        }
    }

    /// Whether all the lines together need no less than the least numbers would give, and no more than the greatest.
    fn can_reach_totals(&self) -> bool {
        let unused = (self.least..self.most + 1).filter(|number| !self.is_used[(number - self.least) as usize]);
        let weighted = |(number, &cell): (i64, &usize)| number * self.figure.through(cell).len() as i64;
        let least: i64 = unused.clone().zip(&self.open).map(weighted).sum();
        let most: i64 = unused.rev().zip(&self.open).map(weighted).sum();
        (least..=most).contains(&self.lines.iter().map(|line| line.needs).sum())
    }
}

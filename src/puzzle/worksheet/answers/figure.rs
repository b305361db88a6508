//! A triangle, a vee or a star of different whole numbers, with a given total and within a range.
//!
//! Which solution the solver finds may change between releases, so this is a small search of its own.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use num_integer::Integer;

use super::{between, in_turn};
use crate::budget::{Budget, Exhausted};
use crate::grid::Grid;
use crate::model::Figure;
use crate::rng::Rng;

/// The nodes of the first run. Each restart doubles them, so the search is complete.
const FIRST_RUN: u64 = 1000;

/// A figure of small numbers round 0, multiplied and raised. One that is stretched gets a single run, so only the search
/// with no stretch finds that there is none.
pub fn fill(
    figure: &Figure,
    numbers: RangeInclusive<i64>,
    total: i64,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid<i64>>, Exhausted> {
    let (size, reach) = (figure.cells(0).len() as i64, 2 * figure.cell_count() as i64);
    let mut stretch = 1 + ((numbers.end() - numbers.start()) / reach).max(1);
    while stretch > 1 {
        stretch = between(1..=stretch - 1, rng);
        let Some(small_total) = (0..size).find(|small| (total - stretch * small) % size == 0) else { continue };
        let middle = (total - stretch * small_total) / size;
        let least = Integer::div_ceil(&(numbers.start() - middle), &stretch).max(-reach);
        let most = Integer::div_floor(&(numbers.end() - middle), &stretch).min(reach);
        let runs = if stretch == 1 { u64::BITS } else { 1 };
        if let Some(cells) = Search::new(figure, least, most, small_total).run(runs, rng, budget)? {
            return Ok(Some(Grid::list(cells.iter().map(|small| middle + stretch * small).collect())));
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

impl<'a> Search<'a> {
    fn new(figure: &'a Figure, least: i64, most: i64, total: i64) -> Self {
        let mut open = Vec::from_iter(0..figure.cell_count());
        open.sort_by_key(|&cell| Reverse(figure.through(cell).len()));
        let lines = (0..figure.line_count()).map(|line| Line { gaps: figure.cells(line).len() as i64, needs: total });
        let (cells, is_used) = (vec![0; figure.cell_count()], vec![false; (least..=most).count()]);
        Self { figure, least, most, cells, open, is_used, lines: lines.collect(), nodes_left: 0 }
    }

    fn run(mut self, runs: u32, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Vec<i64>>, Exhausted> {
        for run in 0..runs {
            self.nodes_left = FIRST_RUN << run;
            if self.extend(rng, budget)? {
                return Ok(Some(self.cells));
            }
            if self.nodes_left > 0 {
                break;
            }
        }
        Ok(None)
    }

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

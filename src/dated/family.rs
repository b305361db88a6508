//! The magic squares under one top row, with each cell as a form in at most four unknowns.
//!
//! Throughout this module the cells are named a to p in reading order.

use std::ops::{ControlFlow, RangeInclusive};

use super::form::{Form, Point};
use super::polytope::{Polytope, length};
use super::{Square, Top};
use crate::budget::{Budget, Exhausted};

/// The least and greatest number allowed in each cell. The top row's are ignored.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub low: [i32; 16],
    pub high: [i32; 16],
}

impl Limits {
    pub fn all(range: RangeInclusive<i32>) -> Self {
        Self { low: [*range.start(); 16], high: [*range.end(); 16] }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Family {
    pub cells: [Form; 16],
    /// How many unknowns are left.
    pub dimension: usize,
}

impl Family {
    /// In the unknowns m, g, f and h, each of which settles at least one more cell.
    pub fn new(top: Top) -> Self {
        Self::with(top, Form::unknowns())
    }

    /// In the unknowns e, f, g and i, whose order is the squares' lexicographic order.
    pub fn in_reading_order(top: Top) -> Self {
        let [e, f, g, i] = Form::unknowns();
        let (a, sum) = (Form::constant(top.numbers()[0].into()), Form::constant(top.sum().into()));
        Self::with(top, [sum - a - e - i, g, f, sum - e - f - g])
    }

    fn with(top: Top, [m, g, f, h]: [Form; 4]) -> Self {
        let [a, b, c, d] = top.numbers().map(|number| Form::constant(number.into()));
        let p = b + c - m;
        let (j, k, l) = (a + p - g, d + m - f, a + m - h);
        let (e, i, n, o) = (j + k - h, f + g - l, g + k - b, f + j - c);
        Self { cells: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p], dimension: 4 }
    }

    /// The members at which `plane` is 0. `None` if there are none, or if the plane is constant.
    pub fn on(&self, plane: Form) -> Option<Self> {
        let zeros = plane.zeros()?;
        Some(Self { cells: self.cells.map(|cell| cell.substitute(&zeros)), dimension: self.dimension - 1 })
    }

    pub fn bounds(&self, limits: &Limits) -> Vec<Form> {
        let both = |cell: usize| {
            [self.cells[cell] - Form::constant(limits.low[cell]), Form::constant(limits.high[cell]) - self.cells[cell]]
        };
        (4..16).flat_map(both).collect()
    }

    /// The planes on which a cell below the top row repeats another cell.
    pub fn collisions(&self) -> Vec<Form> {
        let differences = (4..16).flat_map(|cell| (0..cell).map(move |earlier| self.cells[cell] - self.cells[earlier]));
        let mut planes: Vec<Form> = differences.map(|plane| plane.max(plane * -1)).collect();
        planes.sort_unstable();
        planes.dedup();
        planes
    }

    /// Visits the members within `limits` in the order of the unknowns, until `visit` breaks.
    ///
    /// Up to `repeats` cells below the top row may repeat a number. No limit may be negative.
    pub fn scan<T>(
        &self,
        limits: &Limits,
        repeats: usize,
        budget: &mut Budget,
        visit: impl FnMut(&Square) -> ControlFlow<T>,
    ) -> Result<Option<T>, Exhausted> {
        budget.spend(40 << self.dimension)?;
        if (4..16).filter(|&cell| self.cells[..cell].contains(&self.cells[cell])).count() > repeats {
            return Ok(None);
        }
        let Some(region) = Polytope::new(self.bounds(limits), self.dimension) else { return Ok(None) };
        let mut settled = vec![Vec::new(); self.dimension + 1];
        for (cell, &form) in self.cells.iter().enumerate() {
            settled[form.slopes.iter().rposition(|&slope| slope != 0).map_or(0, |axis| axis + 1)].push((cell, form));
        }
        let top = &self.cells[..4];
        let top_repeats = (1..4).filter(|&cell| top[..cell].contains(&top[cell])).count();
        let largest = top.iter().map(|cell| cell.constant).chain(limits.high).fold(0, i32::max);
        let mut scan = Scan { square: [0; 16], uses: vec![0; largest as usize + 1], budget, visit };
        scan.descend(&region, &settled, 0, [0; 4], repeats + top_repeats)
    }
}

struct Scan<'a, Visit> {
    square: Square,
    /// How many settled cells hold each number.
    uses: Vec<u8>,
    budget: &'a mut Budget,
    visit: Visit,
}

impl<T, Visit: FnMut(&Square) -> ControlFlow<T>> Scan<'_, Visit> {
    /// Fills in the cells that the first `known` unknowns settle, then tries each value of the next.
    fn descend(
        &mut self,
        region: &Polytope,
        settled: &[Vec<(usize, Form)>],
        known: usize,
        mut point: Point,
        allowance: usize,
    ) -> Result<Option<T>, Exhausted> {
        let mut repeats = 0;
        for &(cell, form) in &settled[known] {
            let number = form.at(&point) as u16;
            self.square[cell] = number;
            repeats += usize::from(self.uses[usize::from(number)] > 0);
            self.uses[usize::from(number)] += 1;
        }
        if repeats <= allowance && known + 1 == settled.len() {
            if let ControlFlow::Break(found) = (self.visit)(&self.square) {
                return Ok(Some(found));
            }
        } else if repeats <= allowance {
            let range = region.range(known, &point);
            self.budget.spend(3 + 2 * length(&range) as u64)?;
            for value in range {
                point[known] = value;
                if let Some(found) = self.descend(region, settled, known + 1, point, allowance - repeats)? {
                    return Ok(Some(found));
                }
            }
        }
        settled[known].iter().for_each(|&(cell, _)| self.uses[usize::from(self.square[cell])] -= 1);
        Ok(None)
    }
}

//! The counter for large numbers: all the squares, less those on each plane of repeats.
//!
//! A square with a repeat is taken off once, at the first plane that it lies on. The squares on a plane that avoid the
//! planes before it are a problem of the same kind with one unknown fewer, so the work hardly grows with the numbers.

use super::Slice;
use crate::budget::{Budget, Exhausted};
use crate::dated::Top;
use crate::dated::family::{Family, Limits};
use crate::dated::form::Form;
use crate::dated::polytope::{Polytope, interval, length};

/// The cells that `limits` leave one value, with that value.
fn pinned(limits: &Limits) -> impl Iterator<Item = (usize, i32)> {
    (4..16).filter(|&cell| limits.low[cell] == limits.high[cell]).map(|cell| (cell, limits.low[cell]))
}

/// Roughly the budget that [`count`] spends.
pub fn cost(limits: &Limits) -> u64 {
    4_000_000 >> (5 * pinned(limits).count())
}

pub fn count(top: Top, limits: &Limits, slices: &[Slice], budget: &mut Budget) -> Result<u64, Exhausted> {
    let mut family = Family::new(top);
    for (cell, value) in pinned(limits) {
        // A pin that cannot be used this way still holds as a pair of bounds.
        if let Some(fewer) = family.on(family.cells[cell] - Form::constant(value)).filter(|fewer| fewer.dimension > 0) {
            family = fewer;
        }
    }
    let (bounds, planes) = (family.bounds(limits), family.collisions());
    if family.dimension < 4 {
        return avoiding(&bounds, &planes, &Form::unknowns(), family.dimension, budget);
    }
    let mut all = 0;
    for slice in slices {
        budget.spend(length(&slice.f_plus_g()) as u64 / 4)?;
        all += slice.size();
    }
    Ok(all - on_any(&bounds, &planes, 4, budget)?)
}

/// How many points of the flat that `unknowns` span are within `bounds` and on none of `planes`.
fn avoiding(
    bounds: &[Form],
    planes: &[Form],
    unknowns: &[Form; 4],
    dimension: usize,
    budget: &mut Budget,
) -> Result<u64, Exhausted> {
    budget.spend(10 + (bounds.len() + planes.len()) as u64 / 2)?;
    if dimension == 1 {
        return Ok(avoiding_on_line(bounds, planes, unknowns));
    }
    let mut planes: Vec<Form> = planes.iter().map(|plane| plane.substitute(unknowns)).collect();
    if planes.contains(&Form::ZERO) {
        return Ok(0);
    }
    planes.retain(|plane| !plane.is_constant());
    budget.spend(150)?;
    let bounds: Vec<Form> = bounds.iter().map(|bound| bound.substitute(unknowns)).collect();
    let Some(region) = Polytope::new(bounds.clone(), dimension) else { return Ok(0) };
    Ok(region.size(budget)? - on_any(&bounds, &planes, dimension, budget)?)
}

fn on_any(bounds: &[Form], planes: &[Form], dimension: usize, budget: &mut Budget) -> Result<u64, Exhausted> {
    let mut found = 0;
    for (earlier, plane) in planes.iter().enumerate() {
        if let Some(zeros) = plane.zeros() {
            found += avoiding(bounds, &planes[..earlier], &zeros, dimension - 1, budget)?;
        }
    }
    Ok(found)
}

fn avoiding_on_line(bounds: &[Form], planes: &[Form], unknowns: &[Form; 4]) -> u64 {
    let (step, origin) = (unknowns.map(|form| form.slopes[0]), unknowns.map(|form| form.constant));
    let along = |form: &Form| (form.at(&step) - form.constant, form.at(&origin));
    let range = interval(bounds.iter().map(along));
    if range.is_empty() {
        return 0;
    }
    let mut crossed = vec![0u64; length(&range).div_ceil(64)];
    for (slope, constant) in planes.iter().map(along) {
        if (slope, constant) == (0, 0) {
            return 0;
        }
        if slope != 0 && constant % slope == 0 && range.contains(&(-constant / slope)) {
            let place = (-constant / slope - range.start()) as usize;
            crossed[place / 64] |= 1 << (place % 64);
        }
    }
    length(&range) as u64 - u64::from(crossed.iter().map(|word| word.count_ones()).sum::<u32>())
}

//! A magic square of different whole numbers, with a given total and within a range.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::between;
use crate::budget::{Budget, Exhausted};
use crate::construct::closest_square;
use crate::grid::Grid;
use crate::rng::Rng;

/// Evenly spaced numbers would give the gaps away, so a few are lifted if that can be done in so many tries.
const LIFTS: i64 = 4;
const TRANSVERSALS: usize = 40;

/// The total must lie between those of the least and of the greatest numbers, and at order 3 be a multiple of 3.
pub fn fill(
    order: usize,
    numbers: RangeInclusive<i64>,
    total: i64,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Grid<i64>, Exhausted> {
    budget.spend(100)?;
    if order == 3 {
        return Ok(about_centre(numbers, total / 3, rng));
    }
    let size = order as i64;
    let spare = total - size * numbers.start() - size * (size * size - 1) / 2;
    for _ in 0..LIFTS.min(spare) {
        let lift = between(1..=spare.min(numbers.end() - numbers.start()), rng);
        let square = stretched(order, numbers.clone(), total - lift, rng, budget)?;
        budget.spend(100 * TRANSVERSALS as u64 * order as u64)?;
        if let Some(lifted) = (0..TRANSVERSALS).find_map(|_| lifted(&square, lift, *numbers.end(), rng)) {
            return Ok(lifted);
        }
    }
    stretched(order, numbers, total, rng, budget)
}

/// Adds `lift` to one cell of every line, if the cells drawn are such, and their numbers stay different and in range.
fn lifted(square: &Grid<i64>, lift: i64, most: i64, rng: &mut Rng) -> Option<Grid<i64>> {
    let order = square.order();
    let mut cols = Vec::from_iter(0..order);
    rng.shuffle(&mut cols);
    let hits = |col: fn(usize, usize) -> usize| (0..order).filter(|&row| cols[row] == col(row, order)).count();
    if (hits(|row, _| row), hits(|row, order| order - 1 - row)) != (1, 1) {
        return None;
    }
    let lifted = Grid::from_fn(order, |cell| square[cell] + if cols[cell.row] == cell.col { lift } else { 0 });
    let numbers = BTreeSet::from_iter(lifted.cells().iter().copied());
    (numbers.len() == order * order && numbers.last() <= Some(&most)).then_some(lifted)
}

/// Lucas's form, which every 3×3 has.
fn about_centre(numbers: RangeInclusive<i64>, centre: i64, rng: &mut Rng) -> Grid<i64> {
    let reach = between(4..=(centre - numbers.start()).min(numbers.end() - centre), rng);
    let a = std::iter::repeat_with(|| between(1..=(reach - 1) / 2, rng)).find(|a| 3 * a != reach).unwrap_or(1);
    let b = reach - a;
    Grid::new(3, [a, -a - b, b, b - a, 0, a - b, -b, a + b, -a].map(|offset| centre + offset).into())
        .turned(rng.below(8))
}

/// A square of numbers that are as close as can be, multiplied and raised. With no stretch, it always fits.
fn stretched(
    order: usize,
    numbers: RangeInclusive<i64>,
    total: i64,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Grid<i64>, Exhausted> {
    let (size, last) = (order as i64, (order * order) as i64 - 1);
    let fitted = |stretch: i64, excess: i64| {
        let rest = total - stretch * (size * last / 2 + excess);
        let ends = [0, last + excess.min(1)].map(|rank| rest / size + stretch * rank);
        (rest % size == 0 && ends.iter().all(|end| numbers.contains(end))).then_some((excess, ends[0]))
    };
    let mut stretch = 1 + (numbers.end() - numbers.start()) / last;
    loop {
        stretch = between(1..=stretch - 1, rng);
        if let Some((excess, least)) = (0..size).find_map(|excess| fitted(stretch, excess)) {
            let ranks = closest_square(order, excess as usize, rng, budget)?;
            return Ok(ranks.map(|&rank| least + stretch * i64::from(rank - 1)));
        }
    }
}

//! The order in which to settle the gaps. It affects speed alone, so floating point will do.

use super::equations::{Equations, Term};
use crate::budget::{Budget, Exhausted};
use crate::solve::tuning::tuning;

tuning! {
    /// The gap with the least freedom goes first, so that short relations close early.
    TIGHTEST_FIRST: bool = true, off false;
    /// Past this many unknowns the cubic cost of that does not pay, and reading order serves.
    MOST_WORTH_ORDERING: usize = 200, off usize::MAX;
}

/// A variance below this is rounding error.
const NEGLIGIBLE: f64 = 1e-7;

/// Each gap in turn is the one with the least freedom left, so that short relations close early. An open total is last.
pub fn tightest_first(equations: &Equations, budget: &mut Budget) -> Result<Vec<usize>, Exhausted> {
    let size = equations.unknown_count;
    let mut order: Vec<usize> = (0..size).collect();
    if !TIGHTEST_FIRST.get() || size > MOST_WORTH_ORDERING.get() {
        return Ok(order);
    }
    let mut covariance: Vec<f64> = (0..size * size).map(|index| f64::from(index % (size + 1) == 0)).collect();
    for equation in &equations.list {
        fix(&mut covariance, size, &equation.terms, budget)?;
    }
    for next in 0..equations.gap_count {
        let freedom = |&place: &usize| freedom(&covariance, size, order[place]);
        let tightest = (next..equations.gap_count).min_by_key(freedom).unwrap_or(next);
        order[next..=tightest].rotate_right(1);
        fix(&mut covariance, size, &[(order[next], 1)], budget)?;
    }
    Ok(order)
}

/// Ranks a gap: those already settled, then those that bound a partner by making a fixed sum with it, then by variance.
fn freedom(covariance: &[f64], size: usize, gap: usize) -> (bool, bool, u64) {
    let variance = |gap: usize| covariance[gap * (size + 1)];
    let with_sum = |other: usize| variance(gap) + variance(other) + 2.0 * covariance[gap * size + other];
    // Rounding keeps ties in reading order.
    let rounded = (variance(gap) / NEGLIGIBLE) as u64 / 16;
    (rounded > 0, (0..size).all(|other| with_sum(other) > NEGLIGIBLE), rounded)
}

/// Conditions normally distributed unknowns on the value of one sum of them.
fn fix(covariance: &mut [f64], size: usize, terms: &[Term], budget: &mut Budget) -> Result<(), Exhausted> {
    budget.spend((size * size / 8) as u64)?;
    let apply = |row: &[f64]| terms.iter().map(|&(unknown, factor)| f64::from(factor as i32) * row[unknown]).sum();
    let with_sum: Vec<f64> = covariance.chunks(size.max(1)).map(apply).collect();
    let variance = apply(&with_sum);
    if variance > NEGLIGIBLE {
        for (row, share) in covariance.chunks_mut(size).zip(&with_sum) {
            let share = share / variance;
            row.iter_mut().zip(&with_sum).for_each(|(entry, other)| *entry -= share * other);
        }
    }
    Ok(())
}

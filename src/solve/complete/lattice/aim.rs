//! A rough solution to steer by. In a wide range, a walk that starts near one seldom has to step back.

use super::Lattice;
use super::equations::Equation;
use crate::budget::{Budget, Exhausted};
use crate::rng::Rng;
use crate::solve::tuning::tuning;

tuning! {
    /// Rounds of alternating projection, which bring a random point near a real solution.
    PROJECTION_ROUNDS: usize = 60, off 0;
}

impl Lattice {
    /// Scatters the gaps over `spread` around `centre`, then pulls them by turns onto the sums and within bounds.
    pub fn aim(&self, centre: i64, spread: i64, rng: &mut Rng, budget: &mut Budget) -> Result<Vec<i128>, Exhausted> {
        let mut fraction = || rng.below(1 << 30) as f64 / f64::from(1 << 30);
        let mut point: Vec<f64> =
            self.bounds.iter().map(|_| centre as f64 + spread as f64 * (fraction() - 0.5)).collect();
        let gap_count = self.equations.gap_count;
        point[gap_count..].fill(centre as f64 * self.equations.order as f64);
        for _ in 0..PROJECTION_ROUNDS.get() {
            budget.spend(2 * point.len() as u64)?;
            for (value, bound) in point.iter_mut().zip(&self.bounds) {
                *value = value.max(bound.low as f64).min(bound.high as f64);
            }
            self.equations.list.iter().for_each(|equation| project(&mut point, equation));
        }
        Ok(point.into_iter().map(|value| value as i128).collect())
    }
}

/// Moves the point the shortest way onto an equation.
fn project(point: &mut [f64], equation: &Equation) {
    let terms = || equation.terms.iter().map(|&(unknown, factor)| (unknown, f64::from(factor as i32)));
    let made: f64 = terms().map(|(unknown, factor)| factor * point[unknown]).sum();
    let step = (equation.constant as f64 - made) / terms().map(|(_, factor)| factor * factor).sum::<f64>();
    terms().for_each(|(unknown, factor)| point[unknown] += step * factor);
}

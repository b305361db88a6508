//! How promising each way to extend a partial filling is. Lower scores are better.
//!
//! A filling pays for the residuals of its open sums and for the extreme values that it has left. The last
//! lines are then likely to close, as their values lie close together and so does what they need.

use super::forecast::Forecast;
use super::steps::{Step, expected_variance};
use super::values::{CentredValues, Unused};
use crate::solve::tuning::tuning;

tuning! {
    /// The penalty on unused extreme values, which the last lines could not absorb.
    EXTREME_VALUE_WEIGHT: f32 = 2.0, off 0.0;
    /// How much that weight falls when the residuals are large, as they then need extreme values.
    RESIDUAL_DISCOUNT: f32 = 0.5, off 0.0;
    /// The reward for keeping one of the eight or so values nearest the mean for the end.
    MIDDLE_VALUE_REWARD: f32 = 0.18, off 0.0;
}

/// Scores the choices of one step.
pub struct Scorer<'a> {
    step: &'a Step,
    forecast: &'a Forecast,
    stock: &'a CentredValues,
    /// What each value costs while it is unused.
    costs: Vec<f32>,
    /// The residuals, and the values of the step's gaps, if the chosen value were 0.
    residuals: Vec<f32>,
    offsets: Vec<f32>,
    ranks: Vec<usize>,
}

impl<'a> Scorer<'a> {
    /// Sets the costs by the best filling so far, which has this cost of its residuals and these `unused` values.
    pub fn new(
        step: &'a Step,
        forecast: &'a Forecast,
        stock: &'a CentredValues,
        residual_cost: f32,
        unused: &Unused,
    ) -> Self {
        let ranks: Vec<_> = unused.iter().collect();
        let spread: f32 = ranks.iter().map(|&rank| square(stock.values[rank])).sum();
        let unit = step.open as f32 / expected_variance(ranks.len()) / ranks.len() as f32;
        let extreme_weight = unit * EXTREME_VALUE_WEIGHT.get();
        let extreme_weight = (extreme_weight - RESIDUAL_DISCOUNT.get() * residual_cost / (spread + 1.0)).max(0.0);
        let spacing = stock.centre.spacing;
        let reward = MIDDLE_VALUE_REWARD.get() * square(spacing);
        let cost = |&value: &f32| extreme_weight * square(value) - reward / (1.0 + square(value / spacing / 4.0));
        Self {
            step,
            forecast,
            stock,
            costs: stock.values.iter().map(cost).collect(),
            residuals: Vec::new(),
            offsets: Vec::new(),
            ranks,
        }
    }

    /// Offers the rank, the score and the new cost of the residuals for each value that the step can choose. Gives the work done.
    #[inline]
    pub fn score(
        &mut self,
        residuals: &[f32],
        residual_cost: f32,
        unused: &Unused,
        mut offer: impl FnMut(usize, f32, f32),
    ) -> u64 {
        self.apply_zero(residuals);
        self.ranks.clear();
        self.ranks.extend(unused.iter());
        let values = &self.stock.values;
        let (low, high) = self.window(values[self.ranks[0]], values[self.ranks[self.ranks.len() - 1]]);
        let [constant, linear, quadratic] = self.change_in_cost(residuals);
        let new_cost = residual_cost + constant;
        let constant = new_cost + self.ranks.iter().map(|&rank| self.costs[rank]).sum::<f32>();
        let (mut previous, mut tried) = (f32::NAN, 0);
        for &rank in self.ranks.iter().skip_while(|&&rank| values[rank] < low).take_while(|&&rank| values[rank] <= high)
        {
            let value = values[rank];
            tried += 1;
            if std::mem::replace(&mut previous, value) != value
                && let Some(saved) = self.cost_of_values(rank, *unused)
            {
                let change = (linear + quadratic * value) * value;
                offer(rank, constant + change - saved, new_cost + change);
            }
        }
        (8 + (residuals.len() + self.ranks.len()) / 4 + tried * self.step.fills.len().min(2) / 3) as u64
    }

    #[inline]
    fn apply_zero(&mut self, residuals: &[f32]) {
        residuals.clone_into(&mut self.residuals);
        self.offsets.clear();
        for fill in &self.step.fills[1..] {
            self.offsets.push(fill.apply(0.0, &mut self.residuals));
        }
    }

    /// The choices that keep every forced value, and every touched sum, within reach of values from `min` to `max`.
    #[inline]
    fn window(&self, min: f32, max: f32) -> (f32, f32) {
        let forced = self.step.fills[1..].iter().zip(&self.offsets).map(|(fill, &offset)| (offset, fill.slope, 1.0));
        let touched = self.step.changes.iter().map(|change| (self.residuals[change.sum], change.slope, change.left));
        forced.chain(touched).fold((min, max), |(low, high), (offset, slope, count)| {
            let (least, most) = (count * min - offset, count * max - offset);
            if slope > 0.0 {
                (low.max(least / slope), high.min(most / slope))
            } else if slope < 0.0 {
                (low.max(most / slope), high.min(least / slope))
            } else {
                (low, if least <= 0.0 && 0.0 <= most { high } else { f32::NEG_INFINITY })
            }
        })
    }

    /// What the step adds to the cost of the residuals, as a polynomial in the chosen value.
    #[inline]
    fn change_in_cost(&self, residuals: &[f32]) -> [f32; 3] {
        let (mean, precision) = (self.forecast.mean(residuals), self.forecast.precision);
        let mut terms = [precision * square(mean), -2.0 * precision * mean, precision - self.step.fills[0].weight];
        for (fill, &offset) in self.step.fills[1..].iter().zip(&self.offsets) {
            terms[0] -= fill.weight * square(offset);
            terms[1] -= fill.weight * 2.0 * offset * fill.slope;
            terms[2] -= fill.weight * square(fill.slope);
        }
        terms
    }

    /// The cost of the chosen value and of those that it forces, if they are all unused.
    #[inline]
    fn cost_of_values(&self, rank: usize, unused: Unused) -> Option<f32> {
        let mut unused = unused.without(rank);
        let mut forced = self.step.fills[1..].iter().zip(&self.offsets);
        forced.try_fold(self.costs[rank], |cost, (fill, offset)| {
            Some(cost + self.costs[self.stock.take(offset + fill.slope * self.stock.values[rank], &mut unused)?])
        })
    }
}

pub fn square(number: f32) -> f32 {
    number * number
}

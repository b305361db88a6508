//! The linear relaxation: real numbers in the gaps, which may be any average of arrangements of the values.
//!
//! Accelerated projected gradient descent brings the groups as near to their residuals as it can. What they still lack
//! at the least is a Farkas certificate. It uses only operations that IEEE 754 fixes, and proves nothing by itself.

use super::subject::Subject;
use crate::budget::{Budget, Exhausted};

pub struct Relaxation<'a> {
    subject: &'a Subject<'a>,
    /// The inverse of the most groups that one gap is in, which bounds the curvature.
    step: f64,
    point: Vec<f64>,
    /// The point, carried on by its momentum.
    ahead: Vec<f64>,
    steps_since_restart: f64,
    /// The gaps by their values in the last projection, ascending.
    ranking: Vec<u32>,
}

impl<'a> Relaxation<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let board = subject.board();
        let step = 1.0 / f64::from(board.degrees(board.sum_count()).into_iter().fold(1, u32::max));
        let mut ranking = Vec::from_iter(0..board.gap_count() as u32);
        let mut point = vec![board.total() as f64 / board.order() as f64; board.gap_count()];
        project(&mut point, &mut ranking, subject);
        Self { subject, step, ahead: point.clone(), point, steps_since_restart: 0.0, ranking }
    }

    /// What each group lacks for each of its gaps.
    pub fn weights(&self) -> Vec<f64> {
        self.weights_at(&self.point)
    }

    fn weights_at(&self, point: &[f64]) -> Vec<f64> {
        let board = self.subject.board();
        let per_gap = |group| 1.0 / board.gaps(group).len().max(1) as f64;
        let made = |group| board.gaps(group).iter().map(|&gap| point[gap as usize]).sum::<f64>();
        let groups = 0..board.sum_count();
        let mut weights =
            Vec::from_iter(groups.clone().map(|group| (board.residual(group) as f64 - made(group)) * per_gap(group)));
        if self.subject.is_total_open() {
            // The total that fits best, by least squares.
            let parts = |group| board.figure().parts(group) as f64;
            let lack = groups.clone().map(|group| weights[group] * parts(group)).sum::<f64>();
            let part = lack / groups.clone().map(|group| parts(group) * parts(group) * per_gap(group)).sum::<f64>();
            groups.for_each(|group| weights[group] -= part * parts(group) * per_gap(group));
        }
        weights
    }

    pub fn advance(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(3 * self.subject.pass_work())?;
        let (board, mut next) = (self.subject.board(), self.ahead.clone());
        for (group, weight) in self.weights_at(&self.ahead).into_iter().enumerate() {
            board.gaps(group).iter().for_each(|&gap| next[gap as usize] += self.step * weight);
        }
        project(&mut next, &mut self.ranking, self.subject);
        let uphill = |gap: usize| (self.ahead[gap] - next[gap]) * (next[gap] - self.point[gap]);
        let has_overshot = (0..next.len()).map(uphill).sum::<f64>() > 0.0;
        self.steps_since_restart = if has_overshot { 0.0 } else { self.steps_since_restart + 1.0 };
        let momentum = self.steps_since_restart / (self.steps_since_restart + 3.0);
        for ((ahead, next), last) in self.ahead.iter_mut().zip(&next).zip(&self.point) {
            *ahead = next + momentum * (next - last);
        }
        self.point = next;
        Ok(())
    }
}

/// Moves a point to the nearest whose k greatest entries make no more than the k largest values do, for every k, and
/// whose k least make no less than the k smallest. With no value to spare, that is the permutahedron.
fn project(point: &mut [f64], ranking: &mut [u32], subject: &Subject) {
    ranking.sort_by(|&one, &other| point[one as usize].total_cmp(&point[other as usize]));
    let [below, above] = subject.extremes().each_ref().map(|values| {
        isotonic_regression(ranking.iter().zip(values).map(|(&gap, &value)| point[gap as usize] - value as f64))
    });
    for ((&gap, below), above) in ranking.iter().zip(below).zip(above) {
        point[gap as usize] -= below.min(0.0) + above.max(0.0);
    }
}

/// The nearest ascending sequence, by pooling adjacent violators.
fn isotonic_regression(numbers: impl ExactSizeIterator<Item = f64>) -> Vec<f64> {
    let mut blocks: Vec<(f64, f64)> = Vec::with_capacity(numbers.len());
    for number in numbers {
        let (mut sum, mut length) = (number, 1.0);
        while let Some(last) = blocks.pop_if(|last| last.0 * length >= sum * last.1) {
            (sum, length) = (sum + last.0, length + last.1);
        }
        blocks.push((sum, length));
    }
    blocks.into_iter().flat_map(|(sum, length)| std::iter::repeat_n(sum / length, length as usize)).collect()
}

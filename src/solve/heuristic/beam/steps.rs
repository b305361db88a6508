//! An order of lines cut into steps: one free choice each, and all that follows from it.

use super::centred::CentredBoard;
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::tuning::tuning;

tuning! {
    /// Late gaps get values near the mean, so a residual counts for more in a line that closes late.
    SHRINKING_VARIANCE: bool = true, off false;
}

/// The steps, which are the same for every partial filling.
///
/// Sums are renumbered so that the last to close come first: those still open are then always the first few.
pub struct Steps {
    pub list: Vec<Step>,
    /// The residuals before the first step.
    pub residuals: Vec<f32>,
}

#[derive(Default)]
pub struct Step {
    /// The chosen gap, then those that it forces.
    pub fills: Vec<Fill>,
    pub changes: Vec<Change>,
    /// How many sums are still open afterwards.
    pub open: usize,
    /// How many gaps are left afterwards.
    pub remaining: usize,
}

pub struct Fill {
    pub gap: usize,
    pub sums: Vec<usize>,
    /// The sum whose last gap this is.
    forced_by: Option<usize>,
    /// How much its value rises when the chosen value rises by 1.
    pub slope: f32,
    /// The inverse of the variance expected of its value.
    pub weight: f32,
}

/// A sum that a step touches.
pub struct Change {
    pub sum: usize,
    /// How much its residual rises when the chosen value rises by 1.
    pub slope: f32,
    /// How many gaps it has afterwards.
    pub left: f32,
}

/// The variance expected of a value that is placed with `remaining` gaps to go, on an arbitrary scale.
pub fn expected_variance(remaining: usize) -> f32 {
    let remaining = if SHRINKING_VARIANCE.get() { remaining as f32 } else { 25.0 };
    (remaining + 2.0) * (remaining + 100.0)
}

impl Steps {
    /// Fills `lines` in the order given, except that a gap which is the last of its sum follows at once.
    pub fn new(board: &Board, centred: &CentredBoard, lines: &[usize], rng: &mut Rng) -> Self {
        let left = (0..board.sum_count()).map(|sum| board.gaps(sum).len()).collect();
        let mut builder =
            StepBuilder { board, centred, left, is_filled: vec![false; board.gap_count()], closed: Vec::new() };
        let mut gaps: Vec<_> =
            (0..board.sum_count()).map(|sum| board.gaps(sum)).filter(|gaps| gaps.len() == 1).flatten().collect();
        for &line in lines {
            let start = gaps.len();
            gaps.extend(board.gaps(line));
            rng.shuffle(&mut gaps[start..]);
        }
        let mut steps: Vec<_> = gaps.into_iter().filter_map(|&gap| builder.step_from(gap as usize)).collect();
        let mut names = vec![0; board.sum_count()];
        builder.closed.iter().rev().enumerate().for_each(|(name, &sum)| names[sum] = name);
        for fill in steps.iter_mut().flat_map(|step| &mut step.fills) {
            fill.sums.iter_mut().chain(&mut fill.forced_by).for_each(|sum| *sum = names[*sum]);
        }
        look_ahead(&mut steps, builder.closed.len());
        Self { list: steps, residuals: builder.closed.iter().rev().map(|&sum| centred.residuals[sum]).collect() }
    }
}

/// Works back from the end to tell each step what lies after it.
fn look_ahead(steps: &mut [Step], sum_count: usize) {
    let (mut left, mut remaining) = (vec![0.0; sum_count], 0);
    for step in steps.iter_mut().rev() {
        (step.remaining, step.open) = (remaining, left.partition_point(|&gaps| gaps > 0.0));
        step.trace_slopes(&left);
        for fill in step.fills.iter_mut().rev() {
            remaining += 1;
            fill.weight = 1.0 / expected_variance(remaining);
            fill.sums.iter().for_each(|&sum| left[sum] += 1.0);
        }
    }
}

impl Fill {
    /// Takes this gap's value off `residuals` and gives it: `chosen`, unless it is forced.
    #[inline]
    pub fn apply(&self, chosen: f32, residuals: &mut [f32]) -> f32 {
        let value = self.forced_by.map_or(chosen, |sum| residuals[sum]);
        self.sums.iter().for_each(|&sum| residuals[sum] -= value);
        value
    }
}

impl Step {
    fn trace_slopes(&mut self, left: &[f32]) {
        for fill in &mut self.fills {
            let forcing = self.changes.iter().find(|change| Some(change.sum) == fill.forced_by);
            fill.slope = forcing.map_or(1.0, |change| change.slope);
            for &sum in &fill.sums {
                match self.changes.iter_mut().find(|change| change.sum == sum) {
                    Some(change) => change.slope -= fill.slope,
                    None => self.changes.push(Change { sum, slope: -fill.slope, left: left[sum] }),
                }
            }
        }
    }
}

struct StepBuilder<'a> {
    board: &'a Board,
    centred: &'a CentredBoard,
    /// How many gaps of each sum are not yet filled.
    left: Vec<usize>,
    is_filled: Vec<bool>,
    /// The sums that have no gaps left, in the order in which they lost the last.
    closed: Vec<usize>,
}

impl StepBuilder<'_> {
    /// The step that chooses a value for `gap`, unless it is filled.
    fn step_from(&mut self, gap: usize) -> Option<Step> {
        let (mut step, mut pending) = (Step::default(), vec![(gap, None)]);
        while let Some((gap, forced_by)) = pending.pop() {
            if std::mem::replace(&mut self.is_filled[gap], true) {
                continue;
            }
            let sums = Vec::from_iter(self.centred.sums_of[gap].iter().map(|&sum| sum as usize));
            for &sum in &sums {
                self.left[sum] -= 1;
                let mut open = self.board.gaps(sum).iter().map(|&gap| gap as usize).filter(|&gap| !self.is_filled[gap]);
                match self.left[sum] {
                    0 => self.closed.push(sum),
                    1 => pending.extend(open.next().map(|last| (last, Some(sum)))),
                    _ => {}
                }
            }
            step.fills.push(Fill { gap, sums, forced_by, slope: 0.0, weight: 0.0 });
        }
        (!step.fills.is_empty()).then_some(step)
    }
}

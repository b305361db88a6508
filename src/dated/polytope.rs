//! The whole points within linear bounds: their range along each axis, and how many there are.

use std::ops::RangeInclusive;

use super::form::{Form, Point};
use crate::budget::{Budget, Exhausted};

/// A bounded region, as the bounds on each unknown given those before it.
pub struct Polytope {
    levels: Vec<Vec<Form>>,
}

impl Polytope {
    /// Eliminates the unknowns from the last to the first, after Fourier and Motzkin. `None` if that leaves no room.
    pub fn new(mut bounds: Vec<Form>, dimension: usize) -> Option<Self> {
        let mut levels = vec![Vec::new(); dimension];
        for (axis, level) in levels.iter_mut().enumerate().rev() {
            bounds.iter_mut().for_each(|bound| *bound = bound.tightened());
            // Of parallel bounds, the tightest sorts first.
            bounds.sort_unstable();
            bounds.dedup_by_key(|bound| bound.slopes);
            level.extend(bounds.extract_if(.., |bound| bound.slopes[axis] != 0));
            for &lower in level.iter().filter(|bound| bound.slopes[axis] > 0) {
                let uppers = level.iter().filter(|bound| bound.slopes[axis] < 0);
                bounds.extend(uppers.map(|&upper| upper * lower.slopes[axis] - lower * upper.slopes[axis]));
            }
        }
        bounds.iter().all(|bound| bound.constant >= 0).then_some(Self { levels })
    }

    /// The values of unknown `axis` at a `point` that gives those before it, and is 0 from there on.
    pub fn range(&self, axis: usize, point: &Point) -> RangeInclusive<i32> {
        interval(self.levels[axis].iter().map(|bound| (bound.slopes[axis], bound.at(point))))
    }

    /// The number of whole points, in two dimensions or more.
    pub fn size(&self, budget: &mut Budget) -> Result<u64, Exhausted> {
        self.size_from(0, [0; 4], budget)
    }

    fn size_from(&self, axis: usize, mut point: Point, budget: &mut Budget) -> Result<u64, Exhausted> {
        let range = self.range(axis, &point);
        if axis + 2 < self.levels.len() {
            let slice = |value| {
                point[axis] = value;
                self.size_from(axis + 1, point, budget)
            };
            return range.map(slice).sum();
        }
        budget.spend(15)?;
        // A polygon is its first axis, and what lies between that and the nearest edge on either side.
        let side = |sign: i32| {
            let bounds = self.levels[axis + 1].iter().filter(move |bound| bound.slopes[axis + 1].signum() == sign);
            let edges = bounds.map(|bound| Edge {
                start: bound.at(&point).into(),
                rise: bound.slopes[axis].into(),
                run: bound.slopes[axis + 1].abs().into(),
            });
            sum_under(edges, (*range.start()).into(), (*range.end()).into())
        };
        Ok((side(1) + side(-1) + length(&range) as i64) as u64)
    }
}

pub fn length(range: &RangeInclusive<i32>) -> usize {
    (range.end() - range.start() + 1).max(0) as usize
}

/// The whole x with `slope * x + constant` at least 0 for every pair. Some must bound it on each side.
pub fn interval(bounds: impl Iterator<Item = (i32, i32)>) -> RangeInclusive<i32> {
    let (mut low, mut high) = (i32::MIN, i32::MAX);
    for (slope, constant) in bounds {
        match slope {
            0 if constant < 0 => return RangeInclusive::new(1, 0),
            0 => {}
            1.. => low = low.max(-constant.div_euclid(slope)),
            _ => high = high.min(constant.div_euclid(-slope)),
        }
    }
    low..=high
}

/// The line `(start + rise * x) / run`, with a positive run.
#[derive(Clone, Copy)]
struct Edge {
    start: i64,
    rise: i64,
    run: i64,
}

impl Edge {
    /// How far `other` is above this edge at `x`, and how fast that grows, both times the two runs.
    fn gap(self, other: Self, x: i64) -> (i64, i64) {
        let growth = other.rise * self.run - self.rise * other.run;
        (other.start * self.run - self.start * other.run + growth * x, growth)
    }

    /// The sum of the heights, rounded down, from `first` to `last`: `run` arithmetic series.
    fn sum(self, first: i64, last: i64) -> i64 {
        let series = |x: i64| {
            let terms = (last - x) / self.run + 1;
            terms * (self.start + self.rise * x).div_euclid(self.run) + self.rise * terms * (terms - 1) / 2
        };
        (first..=last.min(first + self.run - 1)).map(series).sum()
    }
}

/// The sum of the lowest edge's heights, rounded down, from `x` to `last`.
fn sum_under(edges: impl Iterator<Item = Edge> + Clone, mut x: i64, last: i64) -> i64 {
    let mut sum = 0;
    while x <= last {
        let lower = |low: Edge, edge| if low.gap(edge, x) < (0, 0) { edge } else { low };
        let lowest = edges.clone().reduce(lower).expect("the region is bounded");
        let closing = edges.clone().map(|edge| lowest.gap(edge, x)).filter(|&(_, growth)| growth < 0);
        let until = closing.map(|(gap, growth)| x + gap / -growth).fold(last, i64::min);
        sum += lowest.sum(x, until);
        x = until + 1;
    }
    sum
}

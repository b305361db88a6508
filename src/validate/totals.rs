//! The total of every line so far, and the total that they should make.

use std::cmp::Reverse;

use crate::budget::{Budget, Exhausted};
use crate::grid::{Grid, Line, Number};
use crate::model::{Kind, Problem};

#[derive(Clone, Copy, Debug)]
pub struct Total {
    pub line: Line,
    pub units: i128,
    pub gaps: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub sum: Number,
    /// In units. `None` where the values imply a total that they cannot make.
    pub units: Option<i128>,
    /// Whether the rules or all the full lines say so, and not just most lines.
    pub certain: bool,
}

pub struct Totals {
    /// In the order of [`Line::all`], so that each kind's lines come first.
    lines: Vec<Total>,
    order: usize,
    pub target: Option<Target>,
}

impl Totals {
    pub fn new(problem: &Problem, units: &Grid<i128>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let order = problem.order();
        let gaps = problem.clues().map(Option::is_none);
        let add_up = |line: Line| {
            budget.spend(order as u64)?;
            let add = |(sum, empty), cell| (sum + units[cell], empty + usize::from(gaps[cell]));
            let (units, gaps) = line.cells(order).fold((0, 0), add);
            Ok(Total { line, units, gaps })
        };
        let lines = Line::all(Kind::Pandiagonal, order).map(add_up).collect::<Result<_, _>>()?;
        let totals = Self { lines, order, target: None };
        Ok(Self { target: totals.choose_target(problem), ..totals })
    }

    fn choose_target(&self, problem: &Problem) -> Option<Target> {
        let (scale, kind) = (problem.scale(), problem.rules().kind);
        let given = problem.rules().sum.map(|sum| Target { sum, units: Some(scale.units(sum)), certain: true });
        given.or_else(|| implied(problem)).or_else(|| {
            let units = commonest(self.full(kind))?;
            Some(Target { sum: scale.number(units), units: Some(units), certain: self.agree(kind) })
        })
    }

    pub fn of(&self, kind: Kind) -> impl Iterator<Item = Total> {
        self.lines.iter().copied().take(Line::all(kind, self.order).count())
    }

    /// The totals of the lines that have no gap.
    pub fn full(&self, kind: Kind) -> impl Iterator<Item = i128> {
        self.of(kind).filter(|total| total.gaps == 0).map(|total| total.units)
    }

    /// Whether the full lines have one total.
    pub fn agree(&self, kind: Kind) -> bool {
        all_equal(self.full(kind))
    }

    /// Whether all the lines are full and have one total.
    pub fn meet(&self, kind: Kind) -> bool {
        self.of(kind).all(|total| total.gaps == 0) && self.agree(kind)
    }
}

/// The total that the values imply.
pub fn implied(problem: &Problem) -> Option<Target> {
    let (grand, scale, order) = (problem.grand_total()?, problem.scale(), problem.order() as u64);
    let units = (grand % i128::from(order) == 0).then(|| grand / i128::from(order));
    let sum = match units {
        Some(units) => scale.number(units),
        None => Number::ratio(grand, scale.denominator().checked_mul(order)?, scale.notation()),
    };
    Some(Target { sum, units, certain: true })
}

pub fn all_equal<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
    values.next().is_none_or(|first| values.all(|value| value == first))
}

/// The earliest of the values that occur most often.
pub fn commonest(values: impl Iterator<Item = i128>) -> Option<i128> {
    let mut placed: Vec<(i128, usize)> = values.zip(0..).collect();
    placed.sort_unstable();
    placed.chunk_by(|a, b| a.0 == b.0).max_by_key(|run| (run.len(), Reverse(run[0].1))).map(|run| run[0].0)
}

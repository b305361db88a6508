//! The total of every group so far, and the total that they should make.

use std::cmp::Reverse;

use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Grid, Line, Number};
use crate::model::{Family, Kind, Problem};

#[derive(Clone, Copy, Debug)]
pub struct Total {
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

pub struct Totals<'a> {
    problem: &'a Problem,
    /// One for each group of the model.
    pub groups: Vec<Total>,
    /// The families whose groups all make their shares of one total, whatever the rules. None if there is a gap.
    balanced: Vec<Family>,
    pub target: Option<Target>,
}

impl<'a> Totals<'a> {
    pub fn new(problem: &'a Problem, units: &Grid<i128>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let (figure, gaps) = (&*problem.model().figure, problem.clues().map(Option::is_none));
        let add_up = |group| {
            budget.spend(figure.cells(group).len() as u64)?;
            let cells =
                figure.cells(group).iter().map(|&cell| (units.cells()[cell as usize], gaps.cells()[cell as usize]));
            let (units, gaps) =
                cells.fold((0, 0), |(sum, empty), (units, is_gap)| (sum + units, empty + usize::from(is_gap)));
            Ok(Total { units, gaps })
        };
        let groups = (0..figure.group_count()).map(add_up).collect::<Result<_, _>>()?;
        let balanced = if gaps.cells().contains(&true) { Vec::new() } else { balanced_families(units, budget)? };
        let totals = Self { problem, groups, balanced, target: None };
        Ok(Self { target: totals.choose_target(), ..totals })
    }

    fn choose_target(&self) -> Option<Target> {
        let (problem, full) = (self.problem, || self.lines().filter(|(_, total)| total.gaps == 0));
        let given = problem.rules().sum.map(|sum| Target { sum, units: problem.model().total, certain: true });
        given.or_else(|| implied(problem)).or_else(|| {
            let units = commonest(full().map(|(_, total)| total.units))?;
            let certain = full().all(|(_, total)| total.units == units);
            Some(Target { sum: problem.scale().number(units), units: Some(units), certain })
        })
    }

    /// The lines that the rules constrain.
    pub fn lines(&self) -> impl Iterator<Item = (Line, Total)> {
        self.problem.model().figure.lines().zip(self.groups.iter().copied())
    }

    /// Whether the rows and columns that are full have one total.
    pub fn rows_and_columns_agree(&self) -> bool {
        let straight = self.groups.iter().take(2 * self.problem.order());
        all_equal(straight.filter(|total| total.gaps == 0).map(|total| total.units))
    }

    /// Whether the grid is full, and of this kind.
    pub fn meet(&self, kind: Kind) -> bool {
        kind.families().iter().all(|&family| self.balance(family))
    }

    /// Whether the grid is full, and each group of this family has the mean of the top row.
    pub fn balance(&self, family: Family) -> bool {
        self.balanced.contains(&family)
    }
}

fn balanced_families(square: &Grid<i128>, budget: &mut Budget) -> Result<Vec<Family>, Exhausted> {
    let (order, mut tried, mut balanced) = (square.order(), Vec::new(), Vec::new());
    let total: i128 = square.cells()[..order].iter().sum();
    for &family in Kind::ALL.iter().flat_map(|kind| kind.families()) {
        if !tried.contains(&family) {
            tried.push(family);
            budget.spend(square.cells().len() as u64)?;
            let has_its_share = |cells: _| has_mean(square, cells, total);
            balanced.extend(family.groups(order).map(|group| group.cells(order)).all(has_its_share).then_some(family));
        }
    }
    Ok(balanced)
}

/// Whether some cells have the mean of a line that makes `total`.
fn has_mean(square: &Grid<i128>, cells: impl ExactSizeIterator<Item = Cell>, total: i128) -> bool {
    cells.len() as i128 * total == square.order() as i128 * cells.map(|cell| square[cell]).sum::<i128>()
}

/// The total that the values imply.
pub fn implied(problem: &Problem) -> Option<Target> {
    let (grand, scale, order) = (problem.model().grand_total()?, problem.scale(), problem.order() as u64);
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

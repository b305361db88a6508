//! A problem as linear equations in its gaps and one more unknown: the mean of all the cells.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::One;

use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Line};
use crate::model::{Kind, Problem};

/// Some cells that add up to so many times the mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Equation {
    /// The total that the rules give, which stands like a line of clues.
    Sum,
    /// The centre of a 3×3 or of an associative square. The lines imply it, but it explains a conflict better.
    Centre,
    Line(Line),
    /// This cell and the one opposite, in an associative square.
    Pair(Cell),
}

impl Equation {
    pub fn cells(self, order: usize) -> Vec<Cell> {
        match self {
            Self::Sum => Vec::new(),
            Self::Centre => vec![Cell::new(order / 2, order / 2)],
            Self::Line(line) => line.cells(order).collect(),
            Self::Pair(cell) => vec![cell, cell.opposite(order)],
        }
    }

    /// Its name when it is counted `count` times.
    pub fn times(self, count: impl Into<BigInt>) -> String {
        match count.into() {
            count if count.is_one() => self.to_string(),
            count => format!("{count} times {self}"),
        }
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sum => f.write_str("the total"),
            Self::Centre => f.write_str("the centre"),
            Self::Line(line) => line.fmt(f),
            Self::Pair(cell) => write!(f, "the pair of opposite cells from {cell}"),
        }
    }
}

/// The centre, where the rules make it the mean of all the cells.
pub fn mean_cell(kind: Kind, order: usize) -> Option<Cell> {
    let holds = order == 3 && kind != Kind::SemiMagic || kind == Kind::Associative && order % 2 == 1;
    holds.then_some(Cell::new(order / 2, order / 2))
}

/// Equation `e` reads: its gaps + `known[e]` = `means[e]` × the mean, in the units of the problem's scale.
pub struct System<'a> {
    pub problem: &'a Problem,
    pub equations: Vec<Equation>,
    pub known: Vec<i128>,
    pub means: Vec<i128>,
    first_line: usize,
    first_pair: usize,
    centre: Option<Cell>,
}

impl<'a> System<'a> {
    pub fn new(problem: &'a Problem, budget: &mut Budget) -> Result<Self, Exhausted> {
        let (order, rules) = (problem.order(), problem.rules());
        let associative = rules.kind == Kind::Associative;
        let centre = mean_cell(rules.kind, order);

        let mut equations = Vec::from_iter(rules.sum.map(|_| Equation::Sum));
        equations.extend(centre.map(|_| Equation::Centre));
        let first_line = equations.len();
        equations.extend(Line::all(rules.kind, order).map(Equation::Line));
        let first_pair = equations.len();
        if associative {
            equations.extend((0..order * order / 2).map(|index| Equation::Pair(Cell::at(index, order))));
        }
        let means = equations.iter().map(|equation| match equation {
            Equation::Sum | Equation::Line(_) => order as i128,
            Equation::Centre => 1,
            Equation::Pair(_) => 2,
        });

        let mut known = vec![0; equations.len()];
        let mut system =
            Self { problem, means: means.collect(), equations, known: Vec::new(), first_line, first_pair, centre };
        if let Some(sum) = rules.sum {
            known[0] = problem.scale().units(sum);
        }
        for (cell, clue) in system.clues() {
            budget.spend(3)?;
            system.through(cell).for_each(|equation| known[equation] += clue);
        }
        system.known = known;
        Ok(system)
    }

    /// Each clue in units, in reading order.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, i128)> + use<'a> {
        let scale = self.problem.scale();
        self.problem.clues().iter().filter_map(move |(cell, clue)| Some((cell, scale.units((*clue)?))))
    }

    pub fn gaps(&self) -> impl Iterator<Item = Cell> + use<'a> {
        self.problem.clues().iter().filter(|(_, clue)| clue.is_none()).map(|(cell, _)| cell)
    }

    /// The indices of the equations that hold `cell`.
    pub fn through(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone + use<> {
        let order = self.problem.order();
        let lines = Line::places_through(cell, order).map(|place| self.first_line + place);
        let [row, column, diagonal, antidiagonal] = lines.map(|index| (index < self.first_pair).then_some(index));
        let centre = (self.centre == Some(cell)).then(|| self.first_line - 1);
        let pair = self.first_pair + cell.min(cell.opposite(order)).index(order);
        let pair = (pair < self.equations.len()).then_some(pair);
        [row, column, diagonal, antidiagonal, centre, pair].into_iter().flatten()
    }

    /// How many times the mean the equations come to, each taken with its weight.
    pub fn means_in(&self, weights: &[BigInt]) -> BigInt {
        weights.iter().zip(&self.means).map(|(weight, means)| weight * means).sum()
    }

    /// The line total that goes with `mean`.
    pub fn total(&self, mean: &BigRational) -> BigRational {
        mean * BigInt::from(self.problem.order())
    }
}

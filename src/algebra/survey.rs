//! What can be seen on a grid with unknowns as it stands.

use std::collections::BTreeSet;

use super::problem::{Form, Problem, Sum};
use crate::grid::{Expression, Line};
use crate::model::{Figure, Kind};
use crate::validate::{all_equal, commonest};

/// Each claim is for all values of the unknowns.
pub struct Survey {
    pub complete: bool,
    /// What each row, column and main diagonal makes so far, and each other line that the rules ask for.
    pub totals: Vec<(Line, Expression)>,
    /// The total that the rules settle, else the commonest among full lines.
    pub sum: Option<Expression>,
    pub magic: bool,
    pub semi_magic: bool,
    /// No two cells hold the same expression.
    pub distinct: bool,
}

pub fn survey(problem: &Problem) -> Survey {
    let (order, cells) = (problem.order(), &problem.cells);
    let mut lines = Vec::from_iter(Figure::square(Kind::Magic, order).lines());
    let plain_count = lines.len();
    lines.extend(problem.sums.iter().filter_map(Sum::line).skip(plain_count));
    let total =
        |line: &Line| line.cells(order).filter_map(|cell| cells[cell].as_ref()).fold(Form::default(), Form::plus);
    let totals: Vec<_> = lines.iter().map(total).collect();
    let is_full = |line: &Line| line.cells(order).all(|cell| cells[cell].is_some());
    let full = lines.iter().zip(&totals).filter(|(line, _)| is_full(line)).map(|(_, total)| total);
    let sum = problem.ruled_total().map(Form::from).or_else(|| commonest(full).cloned());

    let given: Vec<_> = cells.cells().iter().flatten().collect();
    let complete = given.len() == order * order;
    let agree = |count: usize| complete && all_equal(totals[..count].iter());
    Survey {
        complete,
        sum: sum.map(|sum| problem.written(&sum)),
        magic: agree(plain_count),
        semi_magic: agree(2 * order),
        distinct: BTreeSet::from_iter(&given).len() == given.len(),
        totals: lines.into_iter().zip(&totals).map(|(line, total)| (line, problem.written(total))).collect(),
    }
}

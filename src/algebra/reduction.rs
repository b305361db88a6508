//! What the sums say of the unknowns, and what is left to do once that is put in the grid.

use std::collections::{BTreeMap, BTreeSet};

use super::echelon::{Echelon, Row, Variable, content, equation, in_letters};
use super::family::Family;
use super::problem::{Form, Problem, answer};
use super::working::Working;
use crate::budget::{Budget, Halt};
use crate::grid::{Expression, Grid};
use crate::model;
use crate::refusal::{Code, Refusal};
use crate::words::listed;

/// The unknowns that the sums give: as numbers, or in terms of earlier letters that stay free.
#[derive(Debug, Default)]
pub struct Unknowns(pub BTreeMap<char, Expression>);

pub enum Remainder {
    /// No letter is left in the grid, and this problem has the same solutions.
    Numbers(Box<model::Problem>),
    /// There are solutions, and they hold letters.
    Family(Family),
    /// There is no solution, for this reason.
    Impossible(String),
    /// The budget ran out, and nothing is proved.
    Undecided,
}

impl Unknowns {
    /// Such as "x = 2 and z = y + 1", unless there are none.
    pub fn in_words(&self) -> Option<String> {
        let each = self.0.iter().map(|(letter, value)| format!("{letter} = {value:#}"));
        (!self.0.is_empty()).then(|| listed(each, "and"))
    }

    /// Why a grid has no solution, given why it has none once these values are put in it.
    pub fn leading_to(&self, cause: impl std::fmt::Display) -> String {
        let opening =
            self.in_words().map(|values| format!("The totals agree only when {values}. Put that in the grid. "));
        format!("{}{cause}", opening.unwrap_or_default())
    }
}

pub fn reduce(problem: &Problem, budget: &mut Budget) -> Result<(Unknowns, Remainder), Refusal> {
    eliminate(problem, budget).or_else(|halt| match halt {
        Halt::OutOfBudget => Ok((Unknowns::default(), Remainder::Undecided)),
        Halt::Failed(refusal) => Err(refusal),
    })
}

fn eliminate(problem: &Problem, budget: &mut Budget) -> Result<(Unknowns, Remainder), Halt> {
    let mut echelon = Echelon::default();
    for sum in &problem.sums {
        let row = echelon.reduced(equation(sum, &problem.cells), budget)?;
        if row.is_constant() && !row.is_zero() {
            return Ok((Unknowns::default(), Remainder::Impossible(Working::new(problem).contradiction(budget)?)));
        }
        echelon.insert(row, budget)?;
    }
    let mut unknowns = Unknowns::default();
    for letter in problem.unknowns() {
        let value = in_letters(&echelon.reduced(Row::variable(Variable::Letter(letter)), budget)?);
        if value.coefficient(letter).is_none() {
            unknowns.0.insert(letter, answer(&value, problem.notation)?);
        }
    }
    let mut rows = Vec::new();
    for (cell, _) in problem.cells.iter() {
        rows.push(echelon.reduced(content(&problem.cells, cell), budget)?);
    }
    let remainder = match remainder(problem, Grid::new(problem.order(), rows), budget)? {
        Remainder::Impossible(cause) => Remainder::Impossible(unknowns.leading_to(cause)),
        remainder => remainder,
    };
    Ok((unknowns, remainder))
}

/// `rows` has each cell in terms of the letters and gaps that are free.
fn remainder(problem: &Problem, rows: Grid<Row>, budget: &mut Budget) -> Result<Remainder, Halt> {
    let given = Grid::from_fn(problem.order(), |cell| problem.cells[cell].as_ref().map(|_| in_letters(&rows[cell])));
    let free: BTreeSet<_> = given.cells().iter().flatten().flat_map(Form::terms).map(|(letter, _)| letter).collect();
    if free.is_empty() {
        // An ordinary problem would take such a 0 for a gap.
        let mut zeros = given.iter().filter(|(_, form)| form.as_ref().is_some_and(Form::is_zero));
        return Ok(match zeros.next().filter(|_| !problem.rules().allows_zero()) {
            Some((cell, _)) => {
                let values = problem.rules().describe_values(problem.order().pow(2));
                Remainder::Impossible(format!("The number in {cell} is 0, which is not one of {values}."))
            }
            None => Remainder::Numbers(Box::new(problem.with_numbers(&given)?)),
        });
    }
    if !problem.has_endless_values() {
        let detail = format!(
            "The totals leave {} open, and unknowns are found from the totals alone, never by trying `values`. Set \
             `values` to any or distinct, or give more clues.",
            listed(free, "and")
        );
        return Err(Refusal::new(Code::ConflictingOptions, detail).into());
    }
    let mut first_with = BTreeMap::new();
    for (cell, row) in rows.iter().filter(|_| problem.forbids_repeats()) {
        if let Some(earlier) = first_with.insert(row, cell) {
            return Ok(Remainder::Impossible(format!(
                "The cells at {earlier} and at {cell} are equal in every square with these totals, but the numbers \
                 must all differ."
            )));
        }
    }
    Ok(Remainder::Family(Family::new(problem, rows, free, budget)?))
}

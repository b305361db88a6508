//! All the solutions of a grid whose letters stay free.

use std::collections::{BTreeMap, BTreeSet};

use num_rational::BigRational;

use super::echelon::{Echelon, Row, Variable, in_letters};
use super::problem::{Form, Problem, answer};
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Cell, Expression, Grid, Notation};
use crate::rng::Rng;
use crate::solve::Goal;
use crate::words::listed;

/// What a term of a solution takes, as a form and as text.
const TERM_BYTES: usize = 400;
const CELL_BYTES: usize = 1200;

pub struct Family {
    /// Each cell in terms of the free letters and the free gaps.
    rows: Grid<Row>,
    letters: BTreeSet<char>,
    /// The gaps that may hold anything, whatever the letters are.
    pub free_gaps: BTreeSet<Cell>,
    /// How many more numbers would settle the grid.
    pub degrees_of_freedom: usize,
    forbids_repeats: bool,
    notation: Notation,
}

impl Family {
    pub(super) fn new(
        problem: &Problem,
        rows: Grid<Row>,
        letters: BTreeSet<char>,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let free_gaps: BTreeSet<_> = rows.cells().iter().flat_map(gaps).map(|(gap, _)| gap).collect();
        // Letters that only ever come together, as in x + y, count once.
        let (mut independent, mut degrees_of_freedom) = (Echelon::default(), free_gaps.len());
        for (_, row) in rows.iter().filter(|&(cell, _)| problem.cells[cell].is_some()) {
            degrees_of_freedom += usize::from(independent.add(row.clone(), budget)?);
        }
        let (forbids_repeats, notation) = (problem.forbids_repeats(), problem.notation);
        Ok(Self { rows, letters, free_gaps, degrees_of_freedom, forbids_repeats, notation })
    }

    /// The values for which the solutions hold, such as "all values of a and b".
    pub fn in_words(&self) -> String {
        let condition = if self.forbids_repeats { " that make no number repeat" } else { "" };
        format!("all values of {}{condition}", listed(&self.letters, "and"))
    }

    /// Adds different squares to `solutions`, each with numbers in the free gaps. With no such gap there is one.
    ///
    /// Two cells that can differ are equal in ever fewer draws as the range grows, so this ends.
    pub fn sample(&self, goal: Goal, solutions: &mut Vec<Grid<Expression>>, budget: &mut Budget) -> Result<(), Halt> {
        let wanted = if self.free_gaps.is_empty() { 1 } else { goal.max_solutions };
        let (mut rng, mut drawn, mut range) = (Rng::new(goal.seed.unwrap_or(0)), BTreeSet::new(), 9);
        while solutions.len() < wanted {
            let choices: BTreeMap<_, _> = self.free_gaps.iter().map(|&gap| (gap, 1 + rng.below_u64(range))).collect();
            budget.spend(self.rows.cells().iter().map(Row::work).sum())?;
            let forms = self.rows.map(|row| chosen(row, &choices));
            let has_repeat = || BTreeSet::from_iter(forms.cells()).len() < forms.cells().len();
            if self.forbids_repeats && has_repeat() || !drawn.insert(Vec::from_iter(choices.into_values())) {
                range = range.saturating_add(range / 2);
                continue;
            }
            budget.reserve(forms.cells().iter().map(|form| CELL_BYTES + TERM_BYTES * form.terms().len()).sum())?;
            let cells = forms.cells().iter().map(|form| answer(form, self.notation));
            solutions.push(Grid::new(forms.order(), cells.collect::<Result<_, _>>()?));
        }
        Ok(())
    }
}

fn gaps(row: &Row) -> impl Iterator<Item = (Cell, &BigRational)> {
    row.terms()
        .filter_map(|(variable, times)| if let Variable::Gap(gap) = variable { Some((gap, times)) } else { None })
}

fn chosen(row: &Row, choices: &BTreeMap<Cell, u64>) -> Form {
    let from_gaps = gaps(row).map(|(gap, times)| times * BigRational::from_integer(choices[&gap].into()));
    in_letters(row).plus(&from_gaps.sum::<BigRational>().into())
}

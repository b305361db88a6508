//! The rules that a grid is held to.

use crate::algebra;
use crate::budget::{Budget, Halt};
use crate::grid::{Clues, Number};
use crate::jobs::input::{Given, Request, Spec, options};
use crate::model::{Kind, Only, Operation, Outline, OwnGroup, Problem, Rules, Values};
use crate::refusal::{Code, Refusal};

options! {
    pub struct RuleOptions {
        /// Which lines must make the total. The default is `magic`.
        kind: Option<Kind>,
        /// `normal`, `distinct`, `any`, a range such as `1..20`, or a list of at least n² numbers such as `1,2,3,4`, each
        /// used at most once. The default is `normal`, but `distinct` when validating without `id`.
        values: Option<Values>,
        /// Keeps just these numbers of a range or a list.
        only: Option<Only>,
        /// Lets any number of a range or a list be used any number of times.
        repeats: bool,
        /// The line total, where `values` leaves it open.
        sum: Option<Number>,
        /// Whether a line's numbers are added, which is the default, or multiplied.
        operation: Option<Operation>,
        /// The line total, where the numbers are multiplied.
        product: Option<Number>,
        /// More groups of cells, each `[row, col]` from 0. One with no `sum` or `product` makes the line total.
        #[with(example(r#"[{"cells":[[0,0],[0,1]],"sum":9}]"#))]
        groups: Vec<OwnGroup>,
        /// `0` reads every 0 as an empty cell, even where the rules allow the number.
        #[with(documented_range(0, 0))]
        empty: Option<u64>,
    }
}

/// Those that apply to a figure that is no square.
pub const FIGURE_RULE_SPECS: &[Spec] = &{
    let &[_, values, only, repeats, sum, .., empty] = RuleOptions::SPECS else { unreachable!() };
    let help = "`normal`, `distinct`, `any`, a range such as `1..20`, or a list such as `1,2,3,4`, each used at most once. \
        The default is `normal`: 1 up to the number of cells.";
    [values.with_help(help), only, repeats, sum, empty]
};

/// The request's grid under its rules.
pub fn problem(request: &mut Request, default_values: Values, budget: &mut Budget) -> Result<Problem, Halt> {
    let clues = request.take_grid();
    problem_of(clues, None, &request.options, default_values, budget)
}

/// A grid, or the cells of an outline, under the rules in `options`.
pub fn problem_of(
    mut clues: Clues,
    outline: Option<Outline>,
    options: &Given,
    default_values: Values,
    budget: &mut Budget,
) -> Result<Problem, Halt> {
    let RuleOptions { kind, values, only, repeats, sum, operation, product, groups, empty } =
        RuleOptions::read(options)?;

    let values =
        values.unwrap_or(if repeats && default_values == Values::Distinct { Values::Any } else { default_values });
    let (kind, operation) = (kind.unwrap_or_default(), operation.unwrap_or_default());
    let rules = Rules { kind, values, sum, only, repeats, operation, product, groups, outline };
    budget.reserve(Problem::extra_bytes(&rules, clues.order()))?;
    match empty {
        None => {}
        Some(0) => Problem::empty_zeros(&mut clues),
        Some(_) => {
            return Err(Refusal::new(Code::OutOfRange, "`empty` can only be 0. Write other gaps as null or _.").into());
        }
    }
    Ok(Problem::new(clues, rules)?)
}

/// The same for a grid with unknowns, which takes any numbers by default.
pub fn problem_with_unknowns(request: &mut Request, budget: &mut Budget) -> Result<algebra::Problem, Halt> {
    let numbers = problem(request, Values::Any, budget)?;
    Ok(algebra::Problem::new(numbers, std::mem::take(&mut request.expressions))?)
}

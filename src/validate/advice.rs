//! The option that a user probably meant, when the rules are why a grid fails.

use super::census::Census;
use super::properties::is_associative;
use super::totals::{Totals, all_equal};
use crate::grid::{Grid, Line};
use crate::model::{Kind, Problem};

#[derive(Clone, Debug)]
pub struct Advice {
    /// As in a query, such as `values=any`.
    pub option: String,
    pub message: String,
}

impl Advice {
    fn new(observation: &str, option: impl Into<String>) -> Self {
        let option = option.into();
        Self { message: format!("{observation}, set {option}."), option }
    }
}

/// For a grid that has flaws.
pub(super) fn advise(problem: &Problem, units: &Grid<i128>, totals: &Totals, census: &Census) -> Vec<Advice> {
    let (order, rules) = (problem.order(), problem.rules());
    let mut advice = Vec::new();

    // A lone 0 is under suspicion only if the lines without it agree.
    let has_zero = |line: Line| line.cells(order).any(|cell| units[cell] == 0);
    let others = || totals.of(rules.kind).filter(|total| !has_zero(total.line)).map(|total| total.units);
    let zeros = census.uses(0);
    if zeros > 1 || zeros == 1 && !totals.agree(Kind::SemiMagic) && all_equal(others()) {
        advice.push(Advice::new("Each 0 was read as a number. If it stands for an empty cell", "empty=0"));
    }

    if totals.agree(Kind::SemiMagic) && census.surplus().next().is_some() {
        advice.push(if census.is_distinct() {
            Advice::new("To allow any different numbers", "values=distinct")
        } else {
            Advice::new("To allow any numbers, repeats included", "values=any")
        });
    }

    let pairs_fail = rules.kind == Kind::Associative && !is_associative(units);
    if totals.meet(Kind::SemiMagic) && (!totals.meet(rules.kind) || pairs_fail) {
        advice.push(if totals.meet(Kind::Magic) {
            Advice::new("The rows, columns and both diagonals agree. If that is enough", "kind=magic")
        } else {
            Advice::new("The rows and columns agree. If the diagonals need not", "kind=semi-magic")
        });
    }

    let shared = totals.full(rules.kind).next().filter(|_| totals.meet(Kind::SemiMagic));
    if let Some(shared) = shared.map(|units| problem.scale().number(units))
        && rules.sum.is_some_and(|sum| sum != shared)
    {
        advice.push(Advice::new(
            "The rows and columns agree on another total. If that one is right",
            format!("sum={shared}"),
        ));
    }
    advice
}

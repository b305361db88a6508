//! What the replies to a grid with unknowns have in common.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::step::StepReply;
use crate::algebra::{Problem, Remainder, Unknowns, Working};
use crate::budget::{Budget, Halt};
use crate::grid::{Expression, Grid, Number};
use crate::jobs::output::{Answer, Components, Interface, Status, reference, schema_with_warnings};
use crate::model::{self, Rules};
use crate::puzzle;
use crate::refusal::Refusal;
use crate::solve::{Reason, Tally};

/// A job's `answer`, with what was learnt of the unknowns, and the question as it was read.
#[derive(Serialize)]
pub struct WithUnknowns<'a, A> {
    #[serde(flatten)]
    pub answer: A,
    unknowns: BTreeMap<char, Expression>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    relations: BTreeMap<char, Expression>,
    rules: RulesEcho<'a>,
    grid: Grid<Option<Expression>>,
}

#[derive(Serialize)]
pub struct RulesEcho<'a> {
    #[serde(flatten)]
    pub rules: &'a Rules,
    /// With these, a grid of bare letters means the same when the reply is sent back.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub unknowns: BTreeSet<char>,
}

impl<'a, A> WithUnknowns<'a, A> {
    pub fn new(answer: A, unknowns: Unknowns, problem: &'a Problem) -> Self {
        let (unknowns, relations) = unknowns.0.into_iter().partition(|(_, value)| value.form.is_constant());
        let rules = RulesEcho { rules: problem.rules(), unknowns: problem.unknowns() };
        Self { answer, unknowns, relations, rules, grid: problem.grid() }
    }
}

impl<A: Answer> Answer for WithUnknowns<'_, A> {
    fn status(&self) -> Status {
        self.answer.status()
    }

    fn in_words(&self, interface: Interface) -> String {
        self.answer.in_words(interface)
    }
}

/// The schema of a reply to a grid that may have unknowns.
pub fn schema_with_unknowns<T: ToSchema>(components: &mut Components) -> Value {
    let whole = schema_with_warnings::<T>(components);
    let properties = components.own_properties::<T>();
    properties["unknowns"] = json!({
        "description": "For a grid with unknowns: each that the totals fix, and its value.",
        "type": "object", "additionalProperties": reference("Number"),
    });
    properties["relations"] = json!({
        "description": "Each unknown that the totals tie to others, as an expression in those that stay free.",
        "type": "object", "additionalProperties": {"type": "string"},
    });
    whole
}

/// The count for a grid with `unknowns`, where `count` gives that of a grid of numbers.
pub fn tally(
    unknowns: &Unknowns,
    remainder: Remainder,
    count: impl FnOnce(&model::Problem) -> Result<Tally, Refusal>,
) -> Result<Tally<String>, Refusal> {
    Ok(match remainder {
        Remainder::Impossible(cause) => Tally::Zero(Reason::new(cause)),
        Remainder::Family(family) => Tally::Infinite { degrees_of_freedom: family.degrees_of_freedom },
        Remainder::Numbers(rest) => count(&rest)?.with_reason(|why| Reason::new(unknowns.leading_to(why.cause))),
        Remainder::Undecided => Tally::AtLeast(0),
    })
}

/// The steps for as long as the grid has a letter.
pub fn steps_in_letters(
    working: &mut Working<'_>,
    solution: Option<&Grid<Expression>>,
    budget: &mut Budget,
) -> Result<Vec<StepReply>, Halt> {
    std::iter::from_fn(|| working.step(solution, budget).transpose()).map(|step| Ok(step?.into())).collect()
}

/// The whole working, for a grid whose letters are all fixed.
pub fn steps_to_numbers(
    problem: &Problem,
    solution: &Grid<Number>,
    budget: &mut Budget,
) -> Result<Vec<StepReply>, Halt> {
    let mut working = Working::new(problem);
    let mut steps = steps_in_letters(&mut working, None, budget)?;
    let rest = puzzle::explain(&working.rest()?, solution, budget)?;
    steps.extend(rest.into_iter().map(StepReply::from));
    Ok(steps)
}

//! What the replies to a grid with unknowns have in common.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::step::{PartReply, StepReply};
use crate::algebra::{self, Problem, Unknowns, Working};
use crate::budget::{Budget, Halt};
use crate::grid::{Cell, Expression, Grid, Number};
use crate::jobs::output::{Answer, Components, Interface, Status, reference, schema_with_warnings};
use crate::model::Rules;
use crate::puzzle;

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
    let schema = components.schemas.entry(T::name().into()).or_default();
    let own = schema["allOf"].as_array().map_or(String::new(), |parts| format!("/allOf/{}", parts.len() - 1));
    let properties = schema.pointer_mut(&format!("{own}/properties")).expect("`warnings` is among them");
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

/// A hint or a step, from before or after the last letter leaves the grid.
#[derive(Serialize)]
#[serde(untagged)]
pub enum AnyStep {
    Letters {
        status: Status,
        #[serde(skip_serializing_if = "Option::is_none")]
        cell: Option<Cell>,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Expression>,
        #[serde(skip_serializing_if = "Option::is_none")]
        technique: Option<&'static str>,
        explanation: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        nudge: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        parts: Option<Vec<PartReply>>,
        because: Vec<Cell>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    Numbers(StepReply),
}

impl AnyStep {
    pub fn saying(status: Status, explanation: String) -> Self {
        let reason = (status == Status::Unsolvable).then(|| explanation.clone());
        let (cell, value, technique, nudge, parts) = Default::default();
        Self::Letters { status, cell, value, technique, explanation, nudge, parts, because: Vec::new(), reason }
    }

    pub fn explanation(&self) -> &str {
        match self {
            Self::Letters { explanation, .. } | Self::Numbers(StepReply { explanation, .. }) => explanation,
        }
    }
}

impl From<algebra::Step> for AnyStep {
    fn from(algebra::Step { cell, value, technique, because, reasoning, .. }: algebra::Step) -> Self {
        let status = if technique == algebra::Step::CHOICE { Status::Choice } else { Status::Step };
        let (cell, value, technique) = (Some(cell), Some(value), Some(technique));
        let (explanation, nudge) = (reasoning.to_string(), Some(reasoning.nudge));
        let parts = Some(reasoning.parts.into_iter().map(PartReply::from).collect());
        Self::Letters { status, cell, value, technique, explanation, nudge, parts, because, reason: None }
    }
}

impl Answer for AnyStep {
    fn status(&self) -> Status {
        match self {
            Self::Letters { status, .. } | Self::Numbers(StepReply { status, .. }) => *status,
        }
    }

    fn in_words(&self, _: Interface) -> String {
        format!("{}\n", self.explanation())
    }
}

/// The steps for as long as the grid has a letter.
pub fn steps_in_letters(
    working: &mut Working<'_>,
    solution: Option<&Grid<Expression>>,
    budget: &mut Budget,
) -> Result<Vec<AnyStep>, Halt> {
    std::iter::from_fn(|| working.step(solution, budget).transpose()).map(|step| Ok(step?.into())).collect()
}

/// The whole working, for a grid whose letters are all fixed.
pub fn steps_to_numbers(problem: &Problem, solution: &Grid<Number>, budget: &mut Budget) -> Result<Vec<AnyStep>, Halt> {
    let mut working = Working::new(problem);
    let mut steps = steps_in_letters(&mut working, None, budget)?;
    let rest = puzzle::explain(&working.rest()?, solution, budget)?;
    steps.extend(rest.into_iter().map(|step| AnyStep::Numbers(step.into())));
    Ok(steps)
}

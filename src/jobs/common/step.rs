//! A hint, or one step of a working, for every job that explains.

use serde::Serialize;
use utoipa::ToSchema;

use super::suggestion::{TOO_LARGE, reason_in_words};
use crate::algebra;
use crate::grid::{Cell, Expression, Number};
use crate::jobs::output::{Answer, Body, HintStatus, Interface, Output, Reply, Status};
use crate::puzzle::reasoning::{Part, Reasoning};
use crate::puzzle::{Hint, Step};

/// A hint, or one step of a working.
#[derive(Serialize, ToSchema)]
#[schema(as = Advice)]
pub struct StepReply {
    #[schema(value_type = HintStatus)]
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    /// The number that goes in `cell`. A `mistake` does not give it away.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Number>)]
    value: Option<Entry>,
    /// A stable name, such as `last-in-line`, `pairs` or `crossing`.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    /// Sentences to show the player. They count rows and columns from 1. For a step, they are its `parts` joined.
    pub explanation: String,
    /// With a `value`: where to look. It gives no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    nudge: Option<String>,
    /// With a `value`: the reasoning, in up to six parts. The last names the number for `cell`.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<PartReply>>,
    /// The other cells that the reasoning rests on, or those that break a rule.
    because: Vec<Cell>,
    /// Why the grid is `unsolvable`, and which options would help; or why more time cannot help a `timeout`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Entry {
    Number(Number),
    Expression(Expression),
}

#[derive(Serialize, ToSchema)]
#[schema(as = StepPart)]
struct PartReply {
    /// Up to 30 words.
    text: String,
    /// The cells to light while it is read.
    cells: Vec<Cell>,
}

impl From<Part> for PartReply {
    fn from(Part { text, cells }: Part) -> Self {
        Self { text, cells: Vec::from_iter(cells) }
    }
}

impl StepReply {
    pub fn saying(status: Status, explanation: impl Into<String>) -> Self {
        let (explanation, because) = (explanation.into(), Vec::new());
        Self {
            status,
            cell: None,
            value: None,
            technique: None,
            explanation,
            nudge: None,
            parts: None,
            because,
            reason: None,
        }
    }

    pub fn unsolvable(cause: String) -> Self {
        Self { reason: Some(cause.clone()), ..Self::saying(Status::Unsolvable, cause) }
    }

    fn filling(cell: Cell, value: Entry, technique: &'static str, because: Vec<Cell>, reasoning: Reasoning) -> Self {
        let status = match technique {
            Step::CHOICE => Status::Choice,
            Step::SEARCH => Status::Stuck,
            _ => Status::Step,
        };
        let explanation = reasoning.to_string();
        Self {
            cell: Some(cell),
            value: Some(value),
            technique: Some(technique),
            nudge: Some(reasoning.nudge),
            parts: Some(reasoning.parts.into_iter().map(PartReply::from).collect()),
            because,
            ..Self::saying(status, explanation)
        }
    }

    pub fn of_hint(hint: Hint, interface: Interface) -> Self {
        match hint {
            Hint::Step(step) => Self { status: Status::Step, ..step.into() },
            Hint::Choice(step) => Self { status: Status::Choice, ..step.into() },
            Hint::Stuck(step) => Self { status: Status::Stuck, ..step.into() },
            Hint::Mistake { cell, explanation } => {
                Self { cell: Some(cell), ..Self::saying(Status::Mistake, explanation) }
            }
            Hint::Solved => Self::saying(Status::Solved, "The square is full, and it meets the rules."),
            Hint::Unsolvable { reason, flaw } => {
                let (explanation, because) =
                    flaw.map_or_else(|| (reason.cause.to_string(), Vec::new()), |flaw| (flaw.message, flaw.cells));
                let reason = Some(reason_in_words(&reason, interface));
                Self { reason, because, ..Self::saying(Status::Unsolvable, explanation) }
            }
            Hint::OutOfBudget(Some(step)) => Self { status: Status::Timeout, ..step.into() },
            Hint::TooLarge => Self { reason: Some(TOO_LARGE.into()), ..Self::saying(Status::Timeout, TOO_LARGE) },
            Hint::OutOfBudget(None) => Self::saying(Status::Timeout, "Time ran out before a hint was found."),
        }
    }
}

impl From<Step> for StepReply {
    fn from(Step { cell, value, technique, because, reasoning }: Step) -> Self {
        Self::filling(cell, Entry::Number(value), technique, because, reasoning)
    }
}

impl From<algebra::Step> for StepReply {
    fn from(algebra::Step { cell, value, technique, because, reasoning, .. }: algebra::Step) -> Self {
        Self::filling(cell, Entry::Expression(value), technique, because, reasoning)
    }
}

impl Answer for StepReply {
    fn status(&self) -> Status {
        self.status
    }

    fn in_words(&self, _: Interface) -> String {
        format!("{}\n", self.reason.as_ref().unwrap_or(&self.explanation))
    }
}

/// Writes the numbered `steps` under the squares in `reply`, if a person will read it.
pub fn add_working(reply: &mut Reply, steps: &[StepReply], output: Output) {
    if let Body::Bytes(text) = &mut reply.body
        && output.is_for_people()
        && !steps.is_empty()
    {
        text.push(b'\n');
        text.extend(
            (1..).zip(steps).flat_map(|(number, step)| format!("{number}. {}\n", step.explanation).into_bytes()),
        );
    }
}

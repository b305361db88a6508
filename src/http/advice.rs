//! A hint or a step as JSON, for every route that explains.

use serde::Serialize;
use utoipa::ToSchema;

use crate::grid::{Cell, Number};
use crate::puzzle::{Hint, Step};

/// A hint, or one step of a working.
#[derive(Default, Serialize, ToSchema)]
pub struct Advice {
    /// `step`: reasoning gives this cell. `choice`: several answers remain, and this cell keeps one. `stuck`: no
    /// technique applies, and the cell comes from a search. `mistake`: the entry in `cell` is wrong.
    #[schema(pattern = "^(step|choice|stuck|mistake|solved|unsolvable|timeout)$")]
    pub status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    /// The number that goes in `cell`. A `mistake` does not give it away.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
    /// A stable name, such as `last-in-line`, `pairs` or `crossing`.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    /// Sentences to show the player. They count rows and columns from 1.
    explanation: String,
    /// The other cells that the reasoning rests on, or those that break a rule.
    because: Vec<Cell>,
    /// Why the grid is `unsolvable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Advice {
    fn saying(status: &'static str, explanation: impl Into<String>) -> Self {
        Self { status, explanation: explanation.into(), ..Self::default() }
    }

    fn filling(status: &'static str, Step { cell, value, technique, because, explanation }: Step) -> Self {
        Self {
            cell: Some(cell),
            value: Some(value),
            technique: Some(technique),
            because,
            ..Self::saying(status, explanation)
        }
    }
}

impl From<Step> for Advice {
    fn from(step: Step) -> Self {
        match step.technique {
            Step::CHOICE => Self::filling("choice", step),
            Step::SEARCH => Self::filling("stuck", step),
            _ => Self::filling("step", step),
        }
    }
}

impl From<Hint> for Advice {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Step(step) => Self::filling("step", step),
            Hint::Choice(step) => Self::filling("choice", step),
            Hint::Stuck(step) => Self::filling("stuck", step),
            Hint::Mistake { cell, explanation } => Self { cell: Some(cell), ..Self::saying("mistake", explanation) },
            Hint::Solved => Self::saying("solved", "The square is full, and it meets the rules."),
            Hint::Unsolvable { reason, flaw } => {
                let (explanation, because) =
                    flaw.map_or((reason.clone(), Vec::new()), |flaw| (flaw.message, flaw.cells));
                Self { reason: Some(reason), because, ..Self::saying("unsolvable", explanation) }
            }
            Hint::OutOfBudget(Some(step)) => Self::filling("timeout", step),
            Hint::OutOfBudget(None) => Self::saying("timeout", "Time ran out before a hint was found."),
        }
    }
}

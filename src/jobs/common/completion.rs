//! Completing a square or a figure: the search, the least total and the working.

use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;

use super::search::Findings;
use super::step::StepReply;
use crate::budget::{Budget, Exhausted};
use crate::grid::Number;
use crate::jobs::input::{Request, options};
use crate::jobs::output::{Answer, Interface, Status};
use crate::model::Problem;
use crate::puzzle::{self, MAX_EXPLAINED_ORDER};
use crate::refusal::{Code, Refusal};
use crate::solve::{Ending, Goal, minimize, solve};

options! {
    pub struct CompletionOptions {
        /// Looks for the least total that has a solution.
        minimize: bool,
        /// Adds the working for the first solution, a hint at a time. Up to 144 cells, or order 12.
        explain: bool,
    }
}

impl CompletionOptions {
    /// Refuses a working that has no room in the format, or would be too long.
    pub fn checked(request: &Request, cell_count: usize) -> Result<Self, Refusal> {
        let (options, most) = (Self::read(&request.options)?, MAX_EXPLAINED_ORDER.pow(2));
        if options.explain {
            request.output.check_room("explain", "the working", "it", false)?;
        }
        if options.explain && cell_count > most {
            let detail = format!(
                "`explain` goes up to {most} cells, as in a square of order {MAX_EXPLAINED_ORDER}, not {cell_count}. Leave it out."
            );
            return Err(Refusal::new(Code::OrderOutOfRange, detail));
        }
        Ok(options)
    }
}

#[derive(Serialize, ToSchema)]
pub struct Completion {
    #[serde(flatten)]
    pub findings: Findings,
    /// With `minimize`: the total of the solutions, which is the least found.
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<Number>,
    /// With `total`: whether it is proved that no smaller one has a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    minimal: Option<bool>,
    /// With `explain`: the working for the first solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepReply>>,
}

impl Completion {
    /// `start` is when the work on the request began.
    pub fn find(
        problem: &Problem,
        goal: Goal,
        options: CompletionOptions,
        start: Instant,
        interface: Interface,
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        let outcome = if options.minimize { minimize(problem, goal, budget) } else { solve(problem, goal, budget) }?;
        let total =
            outcome.solutions.first().filter(|_| options.minimize).and_then(|solution| problem.total_of(solution));
        let minimal = total.map(|_| matches!(outcome.ending, Ending::Enough | Ending::AllFound));
        let mut findings = Findings::new(outcome, start, interface);
        let steps = options.explain.then(|| {
            let settled = total.map(|total| problem.with_total(total));
            let opening = total.map(|total| format!("The least total that a search found is {total:#}."));
            working(settled.as_ref().unwrap_or(problem), opening, &mut findings, budget)
        });
        Ok(Self { findings, total, minimal, steps })
    }

    pub fn steps(&self) -> &[StepReply] {
        self.steps.as_deref().unwrap_or_default()
    }
}

impl Answer for Completion {
    fn status(&self) -> Status {
        self.findings.status
    }

    fn in_words(&self, interface: Interface) -> String {
        let least = self.total.map(|total| match self.minimal {
            Some(true) => format!("The least total is {total:#}.\n"),
            _ => format!("The least total found is {total:#}, but a smaller one may have a solution.\n"),
        });
        self.findings.in_words(interface) + &least.unwrap_or_default()
    }
}

/// The steps to the first solution. If time runs out on the way, the findings say so.
fn working(problem: &Problem, opening: Option<String>, findings: &mut Findings, budget: &mut Budget) -> Vec<StepReply> {
    match findings.solutions.first().map(|solution| puzzle::explain(problem, solution, budget)) {
        Some(Ok(mut steps)) => {
            if let (Some(first), Some(opening)) = (steps.first_mut(), opening) {
                first.reasoning.open_with(opening);
            }
            steps.into_iter().map(StepReply::from).collect()
        }
        Some(Err(Exhausted)) => {
            findings.lose_working();
            Vec::new()
        }
        None => Vec::new(),
    }
}

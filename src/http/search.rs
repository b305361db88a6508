//! What every search's request and reply have in common.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{check_seed, within};
use super::schemas::Square;
use crate::grid::{Cell, Grid, Number};
use crate::refusal::Refusal;
use crate::solve::{Ending, Goal, Outcome};

/// The most cells that the solutions in one reply may hold: two of the largest grids.
const MAX_SOLUTION_CELLS: usize = 2_000_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GoalOptions {
    /// How many solutions to find; 2 settles `unique`. The default is 1. Times the cells, it may reach 2,000,000.
    #[param(minimum = 1)]
    max_solutions: Option<usize>,
    /// Chooses among several solutions.
    #[param(maximum = 9_007_199_254_740_991_u64)]
    seed: Option<u64>,
}

impl GoalOptions {
    pub fn goal(&self, order: usize) -> Result<Goal, Refusal> {
        let max_solutions =
            within("max_solutions", self.max_solutions.unwrap_or(1), 1..=MAX_SOLUTION_CELLS / (order * order))
                .map_err(|refusal| refusal.at(format_args!("At order {order}")))?;
        Ok(Goal { max_solutions, seed: check_seed(self.seed)? })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// The time for all the search's work, set-up included.
    elapsed_ms: f64,
    /// The choices and moves that it tried.
    nodes: u64,
}

impl Stats {
    pub fn since(start: Instant, nodes: u64) -> Self {
        Self { elapsed_ms: start.elapsed().as_nanos() as f64 / 1e6, nodes }
    }
}

/// What a search found and proved.
#[derive(Serialize, ToSchema)]
pub struct Findings {
    /// `solved`, `unsolvable` (a proof) or `timeout` (with whatever was found).
    #[schema(pattern = "^(solved|unsolvable|timeout)$")]
    pub status: &'static str,
    #[schema(value_type = Vec<Square>)]
    pub solutions: Vec<Grid<Number>>,
    /// Whether there is exactly one solution, once that is proved either way.
    #[schema(required)]
    unique: Option<bool>,
    /// Why there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Under `any` and `distinct`: how many more clues would settle the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    degrees_of_freedom: Option<usize>,
    /// Under `any` and `distinct`: single clues whose change would give a solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misprints: Vec<Misprint>,
    stats: Stats,
}

#[derive(Serialize, ToSchema)]
struct Misprint {
    cell: Cell,
    should_be: Number,
}

impl Findings {
    /// Call it as soon as the search that began at `start` has ended.
    pub fn new(outcome: Outcome, start: Instant) -> Self {
        let stats = Stats::since(start, outcome.nodes);
        let unique = outcome.unique();
        let (status, reason) = match outcome.ending {
            Ending::Enough | Ending::AllFound => ("solved", None),
            Ending::Unsolvable(reason) => ("unsolvable", Some(reason)),
            Ending::OutOfBudget => ("timeout", None),
        };
        let misprints =
            outcome.misprints.iter().map(|slip| Misprint { cell: slip.cell, should_be: slip.should_be }).collect();
        let Outcome { solutions, degrees_of_freedom, .. } = outcome;
        Self { status, solutions, unique, reason, degrees_of_freedom, misprints, stats }
    }

    /// The squares for a format other than JSON. None after a timeout, which only JSON can report.
    pub fn squares(&self) -> &[Grid<Number>] {
        if self.status == "solved" { &self.solutions } else { &[] }
    }
}

//! What every search's request and reply have in common.

use std::fmt::Display;
use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;

use super::seed::MAX_SEED;
use super::suggestion::{Suggestion, TOO_LARGE, reason_in_words};
use crate::grid::{Cell, Grid, Number};
use crate::jobs::input::{Request, options, within};
use crate::jobs::output::{Interface, SolveStatus, Square, Status};
use crate::refusal::Refusal;
use crate::solve::{self, Ending, Engine, Goal, Outcome, Part};
use crate::words::counted;

/// The most cells that the solutions in one reply may hold: two of the largest grids.
const MAX_SOLUTION_CELLS: usize = 2_000_000;

options! {
    pub struct GoalOptions {
        /// How many solutions to find; 2 settles whether there is just one. The default is 1. Times the cells, it may
        /// reach 2,000,000.
        #[with(documented_range(1, MAX_SOLUTION_CELLS as u64))]
        max_solutions: Option<u64>,
        /// Chooses among several solutions.
        #[with(documented_range(0, MAX_SEED))]
        seed: Option<u64>,
    }

    pub struct PartOptions {
        /// `3/100` does just the third of 100 disjoint parts, which add up to the whole. There may be 1,000,000. A part
        /// is the same on every machine, but may change between releases.
        part: Option<Part>,
    }
}

pub fn part(request: &Request) -> Result<Option<Part>, Refusal> {
    Ok(PartOptions::read(&request.options)?.part)
}

pub fn goal(request: &Request) -> Result<Goal, Refusal> {
    goal_for(request, request.order().pow(2), format_args!("At order {}", request.order()))
}

/// `size` opens a refusal with how large the solutions are.
pub fn goal_for(request: &Request, cell_count: usize, size: impl Display) -> Result<Goal, Refusal> {
    let GoalOptions { max_solutions, seed } = GoalOptions::read(&request.options)?;
    let most = (MAX_SOLUTION_CELLS / cell_count) as u64;
    let max_solutions =
        within("max_solutions", max_solutions.unwrap_or(1), 1..=most).map_err(|refusal| refusal.at(size))?;
    let seed = seed.map(|seed| within("seed", seed, 0..=MAX_SEED)).transpose()?;
    Ok(Goal { max_solutions: max_solutions as usize, seed })
}

/// For a job that takes a search's body but has no use for a goal: any whole numbers will do.
pub fn ignore_goal(request: &Request) -> Result<(), Refusal> {
    GoalOptions::read(&request.options).map(drop)
}

#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// The time for all the search's work, set-up included.
    elapsed_ms: f64,
    /// The choices and moves that it tried.
    nodes: u64,
    /// The search that answered; after a timeout, the one that was running.
    #[schema(value_type = String)]
    engine: Engine,
}

impl Stats {
    pub fn since(start: Instant, engine: Engine, nodes: u64) -> Self {
        Self { elapsed_ms: start.elapsed().as_nanos() as f64 / 1e6, nodes, engine }
    }
}

/// What a search found and proved.
#[derive(Serialize, ToSchema)]
pub struct Findings {
    #[schema(value_type = SolveStatus)]
    pub status: Status,
    #[schema(value_type = Vec<Square>)]
    pub solutions: Vec<Grid<Number>>,
    /// Whether there is exactly one solution, once that is proved either way.
    #[schema(required)]
    unique: Option<bool>,
    /// Why there is no solution, and which options would help; or why more time cannot help a `timeout`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The part of `reason` that names no option, to show a player.
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
    /// The rest of `reason`: options under which a solution was found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggestions: Vec<Suggestion>,
    /// Under `any` and `distinct`: how many more clues would settle the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    degrees_of_freedom: Option<usize>,
    /// Single clues whose change would give a solution. In a grid with gaps, there may be others.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misprints: Vec<Misprint>,
    stats: Stats,
    #[serde(skip)]
    is_exhaustive: bool,
    /// The search ended in time, but the working did not.
    #[serde(skip)]
    lacks_working: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Misprint {
    cell: Cell,
    should_be: Number,
}

impl Misprint {
    pub fn list(misprints: &[solve::Misprint]) -> Vec<Self> {
        misprints.iter().map(|slip| Self { cell: slip.cell, should_be: slip.should_be }).collect()
    }
}

impl Findings {
    /// Call it as soon as the search that began at `start` has ended.
    pub fn new(outcome: Outcome<impl Display>, start: Instant, interface: Interface) -> Self {
        let stats = Stats::since(start, outcome.engine, outcome.nodes);
        let (unique, is_exhaustive) = (outcome.unique(), matches!(outcome.ending, Ending::AllFound));
        let (status, reason, explanation, remedies) = match &outcome.ending {
            Ending::Enough | Ending::AllFound => (Status::Solved, None, None, &[][..]),
            Ending::Unsolvable(reason) => {
                let (whole, cause) = (reason_in_words(reason, interface), reason.to_string());
                (Status::Unsolvable, Some(whole), Some(cause), &reason.remedies[..])
            }
            Ending::TooLarge => (Status::Timeout, Some(TOO_LARGE.into()), Some(TOO_LARGE.into()), &[][..]),
            Ending::OutOfBudget => (Status::Timeout, None, None, &[][..]),
        };
        let suggestions = Suggestion::list(remedies, interface);
        let misprints = if let Ending::Unsolvable(reason) = &outcome.ending { &reason.misprints[..] } else { &[] };
        let misprints = Misprint::list(misprints);
        let Outcome { solutions, degrees_of_freedom, .. } = outcome;
        Self {
            status,
            solutions,
            unique,
            reason,
            explanation,
            suggestions,
            degrees_of_freedom,
            misprints,
            stats,
            is_exhaustive,
            lacks_working: false,
        }
    }

    /// Records that time ran out during the working.
    pub fn lose_working(&mut self) {
        self.lacks_working = self.status == Status::Solved;
        self.status = Status::Timeout;
    }

    pub fn in_words(&self, interface: Interface) -> String {
        let found = self.solutions.len() as u64;
        let verdict = match (self.status, self.unique, self.degrees_of_freedom) {
            (Status::Unsolvable, ..) => "Unsolvable.".to_owned(),
            _ if self.lacks_working => "Solved, but stopped before the working was ready.".to_owned(),
            (Status::Timeout, ..) if found == 0 => "Undecided: no solution was found, but there may be one.".to_owned(),
            (Status::Timeout, ..) => format!("Stopped early, with {} found.", counted(found, "solution")),
            (_, Some(true), _) => "Solved. This is the only solution.".to_owned(),
            _ if self.is_exhaustive => format!("Solved. These are all {found} solutions."),
            (_, _, Some(clues @ 1..)) => {
                format!("Solved, in one of many ways: {} would settle it.", counted(clues as u64, "more clue"))
            }
            _ => format!("Solved. To look for more solutions, raise {}.", interface.option("max_solutions")),
        };
        match &self.reason {
            Some(reason) => format!("{verdict}\n{reason}\n"),
            None => format!("{verdict}\n"),
        }
    }
}

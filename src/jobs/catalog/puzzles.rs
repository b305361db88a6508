//! Making a puzzle, and getting one or its solution by id.

use std::slice;

use jiff::civil::Date;
use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::{Budget, Halt};
use crate::grid::{Clues, Grid, Number};
use crate::jobs::common::look::{LookOptions, look};
use crate::jobs::common::seed::{MAX_SEED, Seed};
use crate::jobs::common::step::{StepReply, add_working};
use crate::jobs::input::{Request, Spec, TimeOptions, options};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Answer, Formats, Interface, PartialSquare, Picture, Reply, Square, schema_or_timeout};
use crate::model::normal_sum;
use crate::puzzle::{Difficulty, Edition, Puzzle, PuzzleId, generate};
use crate::render::{Handout, Look, Table, handout_pages};

const ID: Spec = Spec::new::<PuzzleId>("id", "The id of a puzzle.").example("a45t009b315a");

pub static NEW: Job = Job {
    summary: "Make a puzzle of a chosen order and level",
    details: "It has exactly one solution, which the techniques of its level reach with no guess and those below do not.",
    input: Input::None,
    options: &[PuzzleOptions::SPECS, TimeOptions::SPECS, LookOptions::SPECS],
    formats: Formats::SQUARES,
    schema: schema_or_timeout::<PuzzleReply>,
    run: new_puzzle,
};

pub static BY_ID: Job = Job {
    summary: "Get a puzzle by its id",
    details: "An id holds the clues. They are solved and graded afresh, and refused unless they make a proper puzzle.",
    input: Input::Argument(ID),
    options: &[TimeOptions::SPECS, LookOptions::SPECS],
    formats: Formats::SQUARES,
    schema: schema_or_timeout::<PuzzleReply>,
    run: |request, budget| {
        with_id(&request, budget, |request, puzzle, look, budget| show(request, puzzle.into(), look, budget))
    },
};

pub static SOLUTION: Job = Job {
    summary: "Get a puzzle's solution, with the working",
    details: "The working is what the hints would say, from the clues to the last cell.",
    input: Input::Argument(ID),
    options: &[TimeOptions::SPECS, LookOptions::SPECS],
    formats: Formats::SQUARES,
    schema: schema_or_timeout::<SolutionReply>,
    run: |request, budget| with_id(&request, budget, show_solution),
};

options! {
    struct PuzzleOptions {
        /// The order, from 3 to 7. The default is 4.
        #[with(documented_range(3, 7), example("5"))]
        order: Option<usize>,
        /// The hardest technique needed. The default is `easy`. Order 3 has no `hard` or `expert` puzzle.
        #[with(example("hard"))]
        difficulty: Option<Difficulty>,
        /// The same seed gives the same puzzle for ever. Without one, a seed is picked and the reply says which.
        #[with(range(0, MAX_SEED), example("7"))]
        seed: Option<u64>,
        /// Which generator makes it. In edition 2, hard and expert puzzles need several hard steps. The default is 1
        /// with `seed`, and else the newest.
        #[with(range(1, Edition::NEWEST as u64), example("2"))]
        edition: Option<usize>,
    }
}

/// Clues for a normal magic square, with exactly one solution.
#[derive(Serialize, ToSchema)]
pub struct PuzzleReply {
    /// A permanent name, which holds the clues.
    id: String,
    order: usize,
    /// The total of each line.
    sum: u64,
    difficulty: Difficulty,
    #[schema(value_type = PartialSquare)]
    pub grid: Clues,
    /// The seed that gave this puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    /// The generator that `seed` was given to. Send both to get the puzzle again.
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<u8>,
}

impl From<&Puzzle> for PuzzleReply {
    fn from(puzzle: &Puzzle) -> Self {
        let (order, grid) = (puzzle.clues.order(), puzzle.clues.map(|clue| clue.map(Number::from)));
        let id = puzzle.id().to_string();
        Self { id, order, sum: normal_sum(order), difficulty: puzzle.difficulty, grid, seed: None, edition: None }
    }
}

impl PuzzleReply {
    pub fn handout(&self, date: Option<Date>) -> Handout<'_> {
        Handout { id: &self.id, clues: &self.grid, difficulty: self.difficulty, date }
    }
}

impl Answer for PuzzleReply {
    fn in_words(&self, _: Interface) -> String {
        let Self { id, order, sum, difficulty, .. } = self;
        let origin = self.seed.zip(self.edition).map(|(seed, edition)| format!(", edition {edition}, seed {seed}"));
        let origin = origin.unwrap_or_default();
        format!(
            "Puzzle {id} ({difficulty}{origin}): use 1 to {} once each, so that every line makes {sum}.\n",
            order * order
        )
    }
}

#[derive(Serialize, ToSchema)]
struct SolutionReply {
    id: String,
    #[schema(value_type = Square)]
    grid: Grid<Number>,
    /// The working, as `/hint` would give it.
    steps: Vec<StepReply>,
}

impl Answer for SolutionReply {
    fn in_words(&self, _: Interface) -> String {
        String::new()
    }
}

fn new_puzzle(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let (PuzzleOptions { order, difficulty, seed, edition }, look) =
        (PuzzleOptions::read(&request.options)?, look(&request)?);
    let edition = Edition::numbered(edition, seed.is_some());
    let seed = Seed::given_or_picked(seed, MAX_SEED);
    let puzzle = generate(edition, order.unwrap_or(4), difficulty.unwrap_or_default(), seed.value, budget);
    let reply = puzzle.and_then(|puzzle| {
        let answer = PuzzleReply { seed: Some(seed.value), edition: Some(edition as u8), ..(&puzzle).into() };
        show(&request, answer, &look, budget)
    });
    Ok(Reply { lifetime: seed.lifetime(), ..request.output.or_timed_out(reply)? })
}

type Show = fn(&Request, &Puzzle, &Look, &mut Budget) -> Result<Reply, Halt>;

fn with_id(request: &Request, budget: &mut Budget, show: Show) -> Result<Reply, Halt> {
    let (id, look) = (request.argument().parse()?, look(request)?);
    request.output.or_timed_out(Puzzle::prove(id, budget).and_then(|puzzle| show(request, &puzzle, &look, budget)))
}

fn show(request: &Request, answer: PuzzleReply, look: &Look, budget: &mut Budget) -> Result<Reply, Halt> {
    let reply = hand_out(request, &answer, &[answer.handout(None)], look, budget)?;
    Ok(Reply { puzzle: Some(answer.id), ..reply })
}

/// Shows an answer's `puzzles`: as bare grids in a table, and with their rules in a picture.
pub fn hand_out(
    request: &Request,
    answer: &impl Answer,
    puzzles: &[Handout],
    look: &Look,
    budget: &mut Budget,
) -> Result<Reply, Halt> {
    let text = |table: Table| table.write(&Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.clues.clone())));
    let pages = |picture| handout_pages(puzzles, look, picture == Picture::Pdf);
    request.output.drawn(answer, !puzzles.is_empty(), text, pages, budget)
}

fn show_solution(request: &Request, puzzle: &Puzzle, look: &Look, budget: &mut Budget) -> Result<Reply, Halt> {
    let steps = puzzle.steps(budget)?.into_iter().map(StepReply::from).collect();
    let answer =
        SolutionReply { id: puzzle.id().to_string(), grid: puzzle.solution.map(|&number| number.into()), steps };
    let mut reply = request.output.squares(&answer, slice::from_ref(&answer.grid), look, budget)?;
    add_working(&mut reply, &answer.steps, request.output);
    Ok(Reply { puzzle: Some(answer.id), ..reply })
}

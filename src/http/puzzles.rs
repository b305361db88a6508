//! `GET /puzzles`, `/puzzles/{id}` and `/puzzles/{id}/solution`

use axum::extract::State;
use axum::http::header::LINK;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::advice::Advice;
use super::app::App;
use super::error::ApiError;
use super::extract::{MAX_SEED, Params, Segment, TimeOptions};
use super::output::OutputOptions;
use super::schemas::{PartialSquare, Square};
use super::seed::Seed;
use super::timed::{Timed, or_timeout};
use crate::budget::{Budget, Halt};
use crate::grid::{Clues, Grid, Number};
use crate::model::normal_sum;
use crate::puzzle::{Difficulty, Puzzle, PuzzleId, generate};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PuzzleOptions {
    /// The default is 4.
    #[param(minimum = 3, maximum = 7, example = 5)]
    order: Option<usize>,
    /// The hardest technique needed. The default is `easy`. Order 3 has no `hard` or `expert` puzzle.
    #[param(inline, example = "hard")]
    difficulty: Option<Difficulty>,
    /// The same seed gives the same puzzle for ever. Without one, a seed is picked and the reply says which.
    #[param(maximum = 9_007_199_254_740_991_u64, example = 7)]
    seed: Option<u64>,
}

#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
struct IdInPath(
    /// The `id` of a puzzle.
    #[param(example = "a45t009b315a")]
    String,
);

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
}

impl From<&Puzzle> for PuzzleReply {
    fn from(puzzle: &Puzzle) -> Self {
        let (order, grid) = (puzzle.clues.order(), puzzle.clues.map(|clue| clue.map(Number::from)));
        let id = puzzle.id().to_string();
        Self { id, order, sum: normal_sum(order), difficulty: puzzle.difficulty, grid, seed: None }
    }
}

#[derive(Serialize, ToSchema)]
struct SolutionReply {
    id: String,
    #[schema(value_type = Square)]
    grid: Grid<Number>,
    /// The working, as `/hint` would give it.
    steps: Vec<Advice>,
}

/// Make a puzzle of a chosen order and level
///
/// It has exactly one solution, which the techniques of its level reach with no guess and those below do not.
#[utoipa::path(get, path = "/puzzles", tag = "Puzzles",
    params(PuzzleOptions, TimeOptions, OutputOptions),
    responses((status = 200, description = "The puzzle.", body = inline(Timed<PuzzleReply>))),
)]
pub async fn new_puzzle(
    State(app): State<App>,
    Params((options, time, output)): Params<(PuzzleOptions, TimeOptions, OutputOptions)>,
) -> Result<Response, ApiError> {
    let (order, difficulty) = (options.order.unwrap_or(4), options.difficulty.unwrap_or_default());
    let (seed, output) = (Seed::given_or_picked(options.seed, MAX_SEED)?, output.check()?);
    let make = move |budget: &mut Budget| generate(order, difficulty, seed.value, budget);
    let response = with_puzzle(app, time, make, move |puzzle, budget| {
        let reply = PuzzleReply { seed: Some(seed.value), ..puzzle.into() };
        output.reply(std::slice::from_ref(&reply.grid), &Timed::Done(&reply), budget)
    });
    Ok((seed.cache_header(), response.await?).into_response())
}

/// Get a puzzle by its id
///
/// The id holds the clues. They are solved and graded afresh, and refused unless they make a proper puzzle.
#[utoipa::path(get, path = "/puzzles/{id}", tag = "Puzzles",
    params(IdInPath, TimeOptions, OutputOptions),
    responses((status = 200, description = "The puzzle.", body = inline(Timed<PuzzleReply>))),
)]
pub async fn puzzle(
    State(app): State<App>,
    Segment(id): Segment,
    Params((time, output)): Params<(TimeOptions, OutputOptions)>,
) -> Result<Response, ApiError> {
    let (id, output): (PuzzleId, _) = (id.parse()?, output.check()?);
    let show = move |puzzle: &Puzzle, budget: &mut Budget| {
        let reply = PuzzleReply::from(puzzle);
        output.reply(std::slice::from_ref(&reply.grid), &reply, budget)
    };
    with_puzzle(app, time, |budget| Puzzle::prove(id, budget), show).await
}

/// Get a puzzle's solution, with the working
#[utoipa::path(get, path = "/puzzles/{id}/solution", tag = "Puzzles",
    params(IdInPath, TimeOptions, OutputOptions),
    responses((status = 200, description = "The solution.", body = inline(Timed<SolutionReply>))),
)]
pub async fn solution(
    State(app): State<App>,
    Segment(id): Segment,
    Params((time, output)): Params<(TimeOptions, OutputOptions)>,
) -> Result<Response, ApiError> {
    let (id, output): (PuzzleId, _) = (id.parse()?, output.check()?);
    let show = move |puzzle: &Puzzle, budget: &mut Budget| {
        let steps = puzzle.steps(budget)?.into_iter().map(Advice::from).collect();
        let grid = puzzle.solution.map(|&number| number.into());
        let reply = SolutionReply { id: puzzle.id().to_string(), grid, steps };
        output.reply(std::slice::from_ref(&reply.grid), &reply, budget)
    };
    with_puzzle(app, time, |budget| Puzzle::prove(id, budget), show).await
}

/// Makes a puzzle and shows it, in the pool. A `Link` header names it, for the formats that have no room for an id.
async fn with_puzzle(
    app: App,
    time: TimeOptions,
    make: impl FnOnce(&mut Budget) -> Result<Puzzle, Halt> + Send + 'static,
    show: impl FnOnce(&Puzzle, &mut Budget) -> Result<Response, ApiError> + Send + 'static,
) -> Result<Response, ApiError> {
    let work = move |budget: &mut Budget| {
        let puzzle = make(budget)?;
        let link = format!("</puzzles/{}>; rel=\"related\"", puzzle.id());
        Ok(([(LINK, link)], show(&puzzle, budget)?).into_response())
    };
    or_timeout(app.pool.run(time.timeout(&app.settings)?, work).await)
}

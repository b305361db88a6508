//! `GET /worksheets`

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::app::App;
use super::error::ApiError;
use super::extract::{Params, TimeOptions, parsed, within};
use super::output::Format;
use super::schemas::{PartialSquare, Square};
use super::seed::Seed;
use super::timed::{Timed, or_timeout};
use crate::grid::{Clues, Grid, Number};
use crate::model::Rules;
use crate::puzzle::Difficulty;
use crate::puzzle::worksheet::{Exercise, Numbers, Request};
use crate::refusal::Refusal;
use crate::render::{Paper, Title, Worksheet};

/// A seed that we pick is short enough to type from the footer.
const LARGEST_PICKED_SEED: u64 = 999_999;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SheetOptions {
    /// The default is 3.
    #[param(minimum = 3, maximum = 5, example = 3)]
    order: Option<usize>,
    /// How many different puzzles. The default is 12.
    #[param(minimum = 1, maximum = 100, example = 12)]
    count: Option<usize>,
    /// The default is `normal`, each of 1..n² once. With the others, the pupil is told only that lines are equal.
    #[param(inline, example = "decimals")]
    numbers: Option<Numbers>,
    /// The hardest technique needed. The default is `easy`. Order 3 has no `expert` puzzle, and no `hard` one in
    /// `normal` numbers.
    #[param(inline)]
    difficulty: Option<Difficulty>,
    /// Whether each total is printed. By default it is, except where the level needs it hidden: `medium` at order 5,
    /// in numbers other than `normal`.
    show_total: Option<bool>,
    /// The same seed and options give the same puzzles for ever. Without one, a seed is picked and printed.
    #[param(maximum = 9_007_199_254_740_991_u64, example = 7)]
    seed: Option<u64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PrintOptions {
    #[param(schema_with = offered_formats)]
    format: Option<Format>,
    /// The default is `a4`.
    #[param(inline)]
    paper: Option<Paper>,
    /// A heading for each page.
    #[param(max_length = 120)]
    title: Option<String>,
}

const FORMATS: [Format; 3] = [Format::Pdf, Format::Json, Format::Svg];

fn offered_formats() -> utoipa::openapi::Object {
    let description = "The default is `pdf`, or what `Accept` asks for. `svg` shows only the first page, with no key.";
    Format::describe(&FORMATS, description)
}

#[derive(Serialize, ToSchema)]
struct WorksheetReply<'a> {
    order: usize,
    #[schema(inline)]
    numbers: Numbers,
    difficulty: Difficulty,
    show_total: bool,
    seed: u64,
    title: Option<&'a str>,
    /// The rules in words, as the sheet prints them.
    instructions: Vec<String>,
    puzzles: Vec<WorksheetPuzzle<'a>>,
}

#[derive(Serialize, ToSchema)]
struct WorksheetPuzzle<'a> {
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
    /// All that the sheet tells the pupil. Under these rules the grid has exactly one solution.
    rules: &'a Rules,
    #[schema(value_type = Square)]
    solution: &'a Grid<Number>,
}

impl SheetOptions {
    fn request(&self, seed: u64) -> Result<Request, Refusal> {
        Ok(Request {
            order: within("order", self.order.unwrap_or(3), Request::ORDERS)?,
            count: within("count", self.count.unwrap_or(12), Request::COUNTS)?,
            numbers: self.numbers.unwrap_or_default(),
            difficulty: self.difficulty.unwrap_or_default(),
            show_total: self.show_total,
            seed,
        })
    }
}

impl<'a> WorksheetReply<'a> {
    fn new(request: &Request, title: Option<&'a Title>, exercises: &'a [Exercise]) -> Self {
        let Request { order, numbers, difficulty, seed, .. } = *request;
        let puzzle =
            |Exercise { clues, rules, solution, .. }: &'a Exercise| WorksheetPuzzle { grid: clues, rules, solution };
        let (show_total, instructions) = (request.shows_total(), request.instructions());
        let (title, puzzles) = (title.map(Title::as_str), exercises.iter().map(puzzle).collect());
        Self { order, numbers, difficulty, show_total, seed, title, instructions, puzzles }
    }
}

fn address(request: &Request) -> String {
    let Request { order, count, numbers, difficulty, seed, .. } = request;
    let shown = request.shows_total();
    format!(
        "/worksheets?order={order}&count={count}&numbers={numbers}&difficulty={difficulty}&show_total={shown}&seed={seed}"
    )
}

/// Make a worksheet to print, with its answer key
///
/// No puzzle appears twice, and each has exactly one answer under the rules printed on the sheet. A level that cannot
/// exist is refused, never lowered.
#[utoipa::path(get, path = "/worksheets", tag = "Puzzles",
    params(SheetOptions, PrintOptions, TimeOptions),
    responses((status = 200, description = "The puzzles, then the key on pages of its own.", body = inline(Timed<WorksheetReply>))),
)]
pub async fn worksheets(
    State(app): State<App>,
    Params((sheet, print, time)): Params<(SheetOptions, PrintOptions, TimeOptions)>,
) -> Result<Response, ApiError> {
    let seed = Seed::given_or_picked(sheet.seed, LARGEST_PICKED_SEED)?;
    let (request, paper) = (sheet.request(seed.value)?, print.paper.unwrap_or_default());
    let (format, title) = (print.format.unwrap_or(Format::Pdf).among(&FORMATS)?, parsed("title", print.title)?);
    let work = move |budget: &mut _| {
        let (exercises, title) = (&request.exercises(budget)?, title.as_ref());
        if format == Format::Json {
            return Ok(Json(Timed::Done(WorksheetReply::new(&request, title, exercises))).into_response());
        }
        let pages = Worksheet { request: &request, exercises, title, paper, address: &address(&request) }.pages();
        let name = format!("inline; filename=\"magic-squares-{}.{}\"", request.seed, format.name());
        Ok(([(CONTENT_DISPOSITION, name)], format.drawing(&pages, budget)?).into_response())
    };
    let response = or_timeout(app.pool.run(time.timeout(&app.settings)?, work).await)?;
    Ok((seed.cache_header(), response).into_response())
}

//! `POST /sudoku/solve`

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::time::Instant;

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::openapi::Content;
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa::{IntoParams, ToSchema};

use super::app::App;
use super::error::ApiError;
use super::extract::{Posted, TimeOptions, parsed};
use super::output::OutputOptions;
use super::schemas::{PartialSquare, SentGrid};
use super::search::{Findings, GoalOptions};
use crate::grid::{Cell, Clues, Number};
use crate::refusal::Refusal;
use crate::sudoku::{self, Sudoku, Uniqueness, Variant};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PlaceOptions {
    /// The top left cell of each magic box. A box may lie anywhere inside the grid. The default is none.
    #[param(value_type = Option<Vec<Cell>>)]
    magic_boxes: Option<BTreeSet<Cell>>,
    /// Where a value may not repeat. The default is `unique_rows`, `unique_columns` and `unique_boxes`; a list replaces
    /// all three.
    #[param(value_type = Option<Vec<Uniqueness>>)]
    constraints: Option<BTreeSet<Uniqueness>>,
    /// Paths of cells whose values rise strictly.
    #[param(max_items = 2000)]
    thermos: Option<Vec<Vec<Cell>>>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SumOptions {
    /// What a cell may hold: as many different numbers as the side, listed (`2,4,6,8`) or as a range (`0..8`). The
    /// default is 1 to the side. A magic box's total is their sum over the box's side.
    values: Option<String>,
    /// Whether a magic box's diagonals make the total too. The default is true.
    include_diagonals: Option<bool>,
}

fn variant(places: PlaceOptions, sums: SumOptions) -> Result<Variant, Refusal> {
    let plain = Variant::default();
    Ok(Variant {
        values: parsed("values", sums.values)?.unwrap_or(plain.values),
        constraints: places.constraints.unwrap_or(plain.constraints),
        magic_boxes: places.magic_boxes.unwrap_or(plain.magic_boxes),
        include_diagonals: sums.include_diagonals.unwrap_or(plain.include_diagonals),
        thermos: places.thermos.unwrap_or(plain.thermos),
    })
}

/// Describes the options in `T` as written in JSON, in a query too.
struct InJson<T>(PhantomData<T>);

impl<T: IntoParams> IntoParams for InJson<T> {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let mut parameters = T::into_params(place);
        for parameter in &mut parameters {
            parameter.content.insert("application/json".into(), Content::new(parameter.schema.take()).into());
        }
        parameters
    }
}

#[derive(Serialize, ToSchema)]
struct SudokuReply<'a> {
    #[serde(flatten)]
    findings: &'a Findings,
    rules: SudokuRules<'a>,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

/// The rules as they were read, with the defaults filled in.
#[derive(Serialize, ToSchema)]
struct SudokuRules<'a> {
    values: &'a [Number],
    /// The total of each line in a magic box; null if there is no such box.
    #[schema(required)]
    sum: Option<Number>,
    constraints: &'a BTreeSet<Uniqueness>,
    magic_boxes: &'a BTreeSet<Cell>,
    include_diagonals: bool,
    thermos: &'a [Vec<Cell>],
}

impl<'a> SudokuRules<'a> {
    fn of(sudoku: &'a Sudoku) -> Self {
        let Variant { constraints, magic_boxes, include_diagonals, thermos, .. } = sudoku.variant();
        let (values, sum) = (sudoku.values(), sudoku.total());
        Self { values, sum, constraints, magic_boxes, include_diagonals: *include_diagonals, thermos }
    }
}

/// Solve a sudoku with magic boxes
///
/// Send a `grid` of side 4, 9, 16 or 25, a 9×9 as one line of 81 digits and dots, or `order` for a blank one. 0 is an
/// empty cell unless it is one of the `values`. So is a letter: write values above 9 as numbers.
///
/// A magic box repeats no value within a line; `unique_boxes` is a rule of its own. Clues that break a rule are
/// `unsolvable`, not an error. Ask for `max_solutions: 2` to prove uniqueness.
#[utoipa::path(post, path = "/sudoku/solve", tag = "Sudoku", operation_id = "solve_sudoku",
    params(InJson<PlaceOptions>, SumOptions, GoalOptions, TimeOptions, OutputOptions),
    request_body(content = SentGrid, example = json!({
        "grid": "......6.......65797..345..........97.....3.6.8.6......1.24....6.4.981.....75..43.",
        "magic_boxes": [[3, 3]],
        "max_solutions": 2,
    })),
    responses((status = 200, description = "What the search found and proved.", body = SudokuReply)),
)]
pub async fn solve(
    State(app): State<App>,
    posted: Posted<(PlaceOptions, SumOptions, GoalOptions, TimeOptions, OutputOptions)>,
) -> Result<Response, ApiError> {
    let (places, sums, goal, time, output) = posted.options;
    let (goal, output) = (goal.goal(posted.grid.order())?, output.check()?);
    let service = app.clone();
    let work = move |budget: &mut _| {
        let start = Instant::now();
        let sudoku = Sudoku::new(posted.grid, variant(places, sums)?)?;
        let findings = Findings::new(sudoku::solve(&sudoku, goal, budget), start);
        service.metrics.record_search("sudoku", findings.status);
        let reply = SudokuReply { findings: &findings, rules: SudokuRules::of(&sudoku), grid: sudoku.clues() };
        output.reply(findings.squares(), &reply, budget)
    };
    app.pool.run(time.timeout(&app.settings)?, work).await
}

//! `POST /validate`

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use num_bigint::BigInt;
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::app::App;
use super::error::ApiError;
use super::extract::{Posted, RuleOptions, TimeOptions};
use super::schemas::{PartialSquare, SentGrid, Square};
use crate::grid::{Cell, Clues, Line, Number};
use crate::model::{Problem, Rules, Values};
use crate::validate::{Advice, Flaw, Report};

#[derive(Serialize, ToSchema)]
struct ValidateReply<'a> {
    /// The grid is full and meets the rules.
    valid: bool,
    /// No cell is empty.
    complete: bool,
    order: usize,
    /// The total given, else the one that `values` implies, else the commonest among full lines.
    #[schema(required)]
    sum: Option<Number>,
    /// The grid is full, and its rows, columns and both diagonals share one total, whatever the rules.
    magic: bool,
    /// The grid is full, and its rows and columns share one total, whatever the rules.
    semi_magic: bool,
    /// No number repeats so far.
    distinct: bool,
    /// The grid holds each of 1..n² once.
    normal: bool,
    lines: LineTotals,
    /// Those that apply of `pandiagonal`, `associative`, `most-perfect`, `bordered`, `franklin`, `bimagic`,
    /// `trimagic` and `prime`. All but `franklin` need a magic square.
    properties: Vec<&'static str>,
    /// `prime`, where every number passes as prime but one is above 3.3 × 10²⁴, so that passing is no proof.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undecided_properties: Vec<&'static str>,
    /// For a bimagic square of whole numbers: each line's total of squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Number>)]
    sum_of_squares: Option<Box<RawValue>>,
    /// For a trimagic square of whole numbers: each line's total of cubes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Number>)]
    sum_of_cubes: Option<Box<RawValue>>,
    /// What is already certain to be wrong: up to 100 each of full lines, numbers, open lines and pairs.
    problems: Vec<GridProblem>,
    /// How many problems there are, listed or not.
    problem_count: usize,
    /// Whether `problems` leaves some out.
    problems_capped: bool,
    /// The options that were probably meant, when the rules are why the grid fails.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggestions: Vec<Suggestion>,
    /// For a magic square: the least of its eight rotations and reflections.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Square>)]
    frenicle: Option<Clues>,
    /// For a normal magic square of order 4: the place of `frenicle` among the 880.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 880)]
    frenicle_index: Option<usize>,
    rules: &'a Rules,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

/// The totals so far.
#[derive(Default, Serialize, ToSchema)]
struct LineTotals {
    rows: Vec<Number>,
    cols: Vec<Number>,
    /// From the top left, then from the top right.
    diagonals: Vec<Number>,
    /// Under `kind=pandiagonal`: the same two, moved inwards by one cell, then by two, and so on, wrapping.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    broken_diagonals: Vec<Number>,
}

#[derive(Serialize, ToSchema)]
struct GridProblem {
    /// `wrong-sum`, `repeated-value`, `value-not-allowed`, `unreachable-sum`, `wrong-pair` or `impossible-rules`.
    code: &'static str,
    message: String,
    /// Up to 1,000.
    cells: Vec<Cell>,
    /// Present when `cells` leaves some out.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells_capped: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct Suggestion {
    /// As in a query, such as `empty=0`.
    option: String,
    message: String,
}

impl LineTotals {
    fn new(totals: Vec<(Line, Number)>) -> Self {
        let mut lines = Self::default();
        for (line, total) in totals {
            match line {
                Line::Row(_) => lines.rows.push(total),
                Line::Column(_) => lines.cols.push(total),
                Line::Diagonal(0) | Line::Antidiagonal(0) => lines.diagonals.push(total),
                Line::Diagonal(_) | Line::Antidiagonal(_) => lines.broken_diagonals.push(total),
            }
        }
        lines
    }
}

impl<'a> ValidateReply<'a> {
    fn new(report: Report, problem: &'a Problem) -> Self {
        let describe = |Flaw { code, message, cells, cells_capped }| GridProblem {
            code,
            message,
            cells,
            cells_capped: cells_capped.then_some(true),
        };
        let exact = |total: BigInt| RawValue::from_string(total.to_string()).ok();
        Self {
            valid: report.valid,
            complete: report.complete,
            order: problem.order(),
            sum: report.sum,
            magic: report.magic,
            semi_magic: report.semi_magic,
            distinct: report.distinct,
            normal: report.normal,
            lines: LineTotals::new(report.totals),
            properties: report.properties.proved,
            undecided_properties: report.properties.undecided,
            sum_of_squares: report.properties.sum_of_squares.and_then(exact),
            sum_of_cubes: report.properties.sum_of_cubes.and_then(exact),
            problem_count: report.flaws.count,
            problems_capped: report.flaws.count > report.flaws.listed.len(),
            problems: report.flaws.listed.into_iter().map(describe).collect(),
            suggestions: report
                .advice
                .into_iter()
                .map(|Advice { option, message }| Suggestion { option, message })
                .collect(),
            frenicle: report.frenicle,
            frenicle_index: report.frenicle_index,
            rules: problem.rules(),
            grid: problem.clues(),
        }
    }
}

/// Check a grid, and learn all about it
///
/// Takes a full or partial grid up to order 1,000. A square that is not magic is a 200. A partial grid gets its totals
/// so far and the problems that are already certain; only `/solve` can tell whether it can be completed.
/// `timeout_ms` defaults to the cap, and running out is a 503.
#[utoipa::path(post, path = "/validate", tag = "Check",
    params(RuleOptions, TimeOptions),
    request_body(content = SentGrid, example = json!({"grid": [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]})),
    responses((status = 200, description = "The report.", body = ValidateReply)),
)]
pub async fn validate(
    State(app): State<App>,
    posted: Posted<(RuleOptions, TimeOptions)>,
) -> Result<Response, ApiError> {
    let (rules, time) = posted.options;
    let work = move |budget: &mut _| {
        let problem = rules.problem(posted.grid, Values::Distinct)?;
        let report = crate::validate::validate(&problem, budget)?;
        Ok(Json(ValidateReply::new(report, &problem)).into_response())
    };
    app.pool.run(time.timeout_or(app.settings.max_timeout(), &app.settings)?, work).await
}

//! `GET /squares/{n}`

use std::num::IntErrorKind;

use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::app::App;
use super::download::{CHUNK_BYTES, CHUNKS_HELD, download};
use super::error::ApiError;
use super::extract::{Params, Segment, TimeOptions, check_seed, parsed};
use super::output::{Format, OutputOptions};
use super::schemas;
use crate::construct::{Facts, Method, Recipe, Special, Square, Wishes};
use crate::grid::Number;
use crate::refusal::{Refusal, quoted};
use crate::render::{RowWriter, check_drawable};

/// Up to this order, a square is written so quickly that an async thread can do it.
const MAX_INLINE_ORDER: usize = 32;
/// Room for the fields before `grid`.
const HEAD_BYTES: usize = 160;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SquareOptions {
    /// Odd orders: `siamese`. Multiples of 4: `block-diagonal` (the default) or `middle-band`. Other even orders:
    /// `strachey` (the default), `quadrant` or `lux`. It combines only with `start` and `step`.
    #[param(inline)]
    method: Option<Method>,
    /// `pandiagonal`: orders from 4, but not 4k+2. `associative`: all but 4k+2. `most-perfect`: multiples of 4.
    /// `bordered`: from 5. It combines only with `start` and `step`.
    #[param(inline)]
    kind: Option<Special>,
    /// Draws a random square, up to order 1,000. A seed gives the same square in every release.
    #[param(maximum = 9_007_199_254_740_991_u64)]
    seed: Option<u64>,
    /// The number in place of 1, such as `-4`, `0.5` or `3/4`. No number, the total included, may pass 30 digits.
    start: Option<String>,
    /// The difference between one number and the next; not 0. The default is 1.
    step: Option<String>,
    /// A whole line total, up to order 100, made of different whole numbers as close together as they can be.
    /// Order 3 needs a multiple of 3. It combines only with `seed`.
    sum: Option<String>,
}

impl SquareOptions {
    fn wishes(self) -> Result<Wishes, Refusal> {
        Ok(Wishes {
            method: self.method,
            kind: self.kind,
            seed: check_seed(self.seed)?,
            start: parsed("start", self.start)?,
            step: parsed("step", self.step)?,
            sum: parsed("sum", self.sum)?,
        })
    }
}

#[derive(Serialize, ToSchema)]
#[schema(example = json!({"order": 3, "sum": 15, "method": "siamese", "grid": [[8, 1, 6], [3, 5, 7], [4, 9, 2]]}))]
struct SquareReply {
    order: usize,
    /// The total of each line.
    sum: Number,
    /// The method or kind that built the square, or `random`.
    method: &'static str,
    /// Where `sum` was asked for: the largest number less the smallest.
    #[serde(skip_serializing_if = "Option::is_none")]
    spread: Option<usize>,
    // Empty and last, so that the rows can be written into it.
    #[schema(value_type = schemas::Square)]
    grid: [(); 0],
}

/// Build a magic square
///
/// With no option, the grid equals Octave's `magic(n)`. Large squares are sent as they are made; `svg` and `pdf` go
/// up to order 100. An order, kind or total that has no square, such as order 2, is a 422 that gives the reason.
#[utoipa::path(get, path = "/squares/{n}", tag = "Squares",
    params(
        ("n" = usize, Path, description = "The order.", minimum = 1, maximum = 10_000, example = 4),
        SquareOptions, TimeOptions, OutputOptions,
    ),
    responses((status = 200, description = "The square, which may be cached for ever.", body = SquareReply)),
)]
pub async fn square(
    State(app): State<App>,
    Segment(order): Segment,
    Params((options, time, output)): Params<(SquareOptions, TimeOptions, OutputOptions)>,
) -> Result<Response, ApiError> {
    let order = read_order(&order)?;
    let recipe = Recipe::new(order, options.wishes()?)?;
    let (timeout, output) = (time.timeout(&app.settings)?, output.check()?);
    let mut response = if matches!(output.format, Format::Svg | Format::Pdf) {
        check_drawable(order, 1)?;
        app.pool.run(timeout, move |budget| output.reply(&[recipe.make(budget)?.grid()], &(), budget)).await?
    } else {
        let square = match recipe {
            Recipe::Ruled(square) => square,
            drawn => app.pool.run(timeout, move |budget| Ok(drawn.make(budget)?)).await?,
        };
        output.format.reply(text_body(app, square, output.format)?)
    };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("public, max-age=31536000, immutable"));
    Ok(response)
}

/// A whole number that no `usize` holds is read as one that is just as much out of range.
fn read_order(text: &str) -> Result<usize, Refusal> {
    match text.parse::<i64>() {
        Ok(order) => Ok(usize::try_from(order).unwrap_or(usize::MAX)),
        Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => Ok(usize::MAX),
        Err(_) => {
            let detail = format!("The order must be a whole number, as in /squares/4, not {}.", quoted(text));
            Err(Refusal::unreadable("bad-order", detail))
        }
    }
}

fn text_body(app: App, square: Square, format: Format) -> Result<Body, ApiError> {
    let (order, square_bytes) = (square.facts.order, square.stored_bytes());
    let json_head = (format == Format::Json).then_some(square.facts);
    let tail = if json_head.is_some() { "]}" } else { "" };
    let mut chunks = Chunks { json_head, rows: RowWriter::new(square, format.table()), tail };
    if order <= MAX_INLINE_ORDER {
        return Ok(chunks.write(order).into());
    }
    let held_rows = order.min(CHUNKS_HELD * chunks.rows_in_chunk());
    let held_bytes = square_bytes + held_rows * chunks.rows.row_bytes();
    download(app, chunks, held_bytes)
}

/// The text of a reply, in runs of whole rows.
struct Chunks {
    /// What JSON says before the first row, until that is written.
    json_head: Option<Facts>,
    rows: RowWriter,
    tail: &'static str,
}

impl Chunks {
    fn rows_in_chunk(&self) -> usize {
        CHUNK_BYTES.div_ceil(self.rows.row_bytes()).min(self.rows.rows_left())
    }

    fn write(&mut self, rows: usize) -> Vec<u8> {
        let mut text = Vec::with_capacity(HEAD_BYTES + rows * self.rows.row_bytes());
        if let Some(Facts { order, sum, method, spread, .. }) = self.json_head.take() {
            let reply = SquareReply { order, sum, method, spread, grid: [] };
            serde_json::to_writer(&mut text, &reply).expect("numbers and names are JSON");
            text.truncate(text.len() - self.tail.len());
        }
        (0..rows).for_each(|_| self.rows.write_row(&mut text));
        if self.rows.rows_left() == 0 {
            text.extend_from_slice(self.tail.as_bytes());
        }
        text
    }
}

impl Iterator for Chunks {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        (self.rows.rows_left() > 0).then(|| self.write(self.rows_in_chunk()))
    }
}

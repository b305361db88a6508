//! `GET /squares/{n}`

mod stream;

use std::num::IntErrorKind;
use std::time::Duration;

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::app::App;
use super::caching::Lifetime;
use super::error::ApiError;
use super::extract::{Params, Segment, TimeOptions, check_seed, parsed};
use super::output::{Format, Output, OutputOptions};
use super::schemas::Square;
use super::timed::{Timed, or_timeout};
use crate::construct::{Method, Recipe, Special, Wishes};
use crate::grid::Number;
use crate::refusal::{Code, Refusal, quoted};
use crate::render::check_drawable;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SquareOptions {
    /// Odd orders: `siamese`. Multiples of 4: `block-diagonal` (the default) or `middle-band`. Other even orders:
    /// `strachey` (the default), `quadrant` or `lux`. It combines only with `start` and `step`.
    #[param(inline)]
    method: Option<Method>,
    /// `pandiagonal`: orders from 4, but not 4k+2. `associative`: all but 4k+2. `most-perfect`: multiples of 4.
    /// `bordered`: from 5. These combine only with `start` and `step`. `magic` is the same as no `kind`.
    #[param(inline)]
    kind: Option<SquareKind>,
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

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum SquareKind {
    Magic,
    Pandiagonal,
    Associative,
    MostPerfect,
    Bordered,
}

impl SquareKind {
    fn special(self) -> Option<Special> {
        match self {
            Self::Magic => None,
            Self::Pandiagonal => Some(Special::Pandiagonal),
            Self::Associative => Some(Special::Associative),
            Self::MostPerfect => Some(Special::MostPerfect),
            Self::Bordered => Some(Special::Bordered),
        }
    }
}

impl SquareOptions {
    fn wishes(self) -> Result<Wishes, Refusal> {
        Ok(Wishes {
            method: self.method,
            kind: self.kind.and_then(SquareKind::special),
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
    #[schema(value_type = Square)]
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
    responses((status = 200, description = "The square, which may be cached for ever.", body = inline(Timed<SquareReply>))),
)]
pub async fn square(
    State(app): State<App>,
    Segment(order): Segment,
    Params((options, time, output)): Params<(SquareOptions, TimeOptions, OutputOptions)>,
) -> Result<Response, ApiError> {
    let recipe = Recipe::new(read_order(&order)?, options.wishes()?)?;
    let (timeout, output) = (time.timeout(&app.settings)?, output.check()?);
    let response = build(app, recipe, timeout, output).await;
    or_timeout(response.map(|square| (Lifetime::Forever.header(), square).into_response()))
}

async fn build(app: App, recipe: Recipe, timeout: Duration, output: Output) -> Result<Response, ApiError> {
    if matches!(output.format, Format::Svg | Format::Pdf) {
        check_drawable(recipe.order(), 1)?;
        return app.pool.run(timeout, move |budget| output.reply(&[recipe.make(budget)?.grid()], &(), budget)).await;
    }
    let square = match recipe {
        Recipe::Ruled(square) => square,
        drawn => app.pool.run(timeout, move |budget| Ok(drawn.make(budget)?)).await?,
    };
    Ok(output.format.reply(stream::text_body(app, square, output.format)?))
}

/// A whole number that no `usize` holds is read as one that is just as much out of range.
fn read_order(text: &str) -> Result<usize, Refusal> {
    match text.parse::<i64>() {
        Ok(order) => Ok(usize::try_from(order).unwrap_or(usize::MAX)),
        Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => Ok(usize::MAX),
        Err(_) => {
            let detail = format!("The order must be a whole number, as in /squares/4, not {}.", quoted(text));
            Err(Refusal::new(Code::BadOrder, detail))
        }
    }
}

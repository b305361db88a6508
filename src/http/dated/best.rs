//! `GET /dated/{date}/best`

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Entry, LayoutOptions};
use crate::budget::Budget;
use crate::dated::{self, Gift, Layout, read_date};
use crate::grid::{Cell, Grid};
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::extract::{Params, Segment, TimeOptions, parsed};
use crate::http::output::{Format, Output};
use crate::http::schemas::Square;
use crate::render::{self, Look};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CardOptions {
    /// `svg` and `pdf` give an A5 card. The default is `json`, or what `Accept` asks for.
    #[param(inline)]
    format: Option<Format>,
    /// The card's heading.
    #[param(max_length = 120)]
    title: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct BestReply<'a> {
    /// The date as it was read.
    #[schema(format = Date)]
    date: String,
    #[schema(inline)]
    layout: Layout,
    top: [u16; 4],
    sum: u16,
    #[schema(value_type = Square)]
    grid: &'a Grid<Entry>,
    /// What had to give. Null when the sixteen numbers all differ.
    #[schema(required)]
    compromise: Option<String>,
    /// Every group of four cells, other than the ten lines, that makes the total. Those in `shapes` come first.
    patterns: Vec<[Cell; 4]>,
    /// The patterns that the eye can follow.
    shapes: Vec<Shape>,
}

#[derive(Serialize, ToSchema)]
struct Shape {
    name: &'static str,
    cells: [Cell; 4],
}

/// Get one square for any date, to give as a present
///
/// No number is negative. In order of weight, the square has the fewest repeats, no zero below the top row, the least
/// largest number, and the most `shapes`.
#[utoipa::path(get, path = "/dated/{date}/best", tag = "Dates",
    params(
        ("date" = String, Path, format = Date, example = "1887-12-22", description = "As in `/dated/{date}`."),
        LayoutOptions, CardOptions, TimeOptions,
    ),
    responses((status = 200, description = "The square, or its card.", body = BestReply)),
)]
pub async fn best_date_square(
    State(app): State<App>,
    Segment(date): Segment,
    Params((layout, card, time)): Params<(LayoutOptions, CardOptions, TimeOptions)>,
) -> Result<Response, ApiError> {
    let (date, layout, title) = (read_date(&date)?, layout.layout(), parsed("title", card.title)?);
    let (top, format) = (layout.top(date), card.format.unwrap_or_default());
    let work = move |budget: &mut Budget| {
        let Gift { square, patterns, compromise } = dated::gift(top, budget)?;
        if matches!(format, Format::Svg | Format::Pdf) {
            return format.drawing(&[render::card(date, layout, &square, &patterns, title.as_ref())], budget);
        }
        let grids = [Entry::grid(&square)];
        let reply = BestReply {
            date: date.to_string(),
            layout,
            top: top.numbers(),
            sum: top.sum(),
            grid: &grids[0],
            compromise,
            patterns: patterns.iter().map(|pattern| pattern.cells).collect(),
            shapes: patterns
                .iter()
                .filter_map(|pattern| Some(Shape { name: pattern.name?, cells: pattern.cells }))
                .collect(),
        };
        Output { format, look: Look::default() }.reply(&grids, &reply, budget)
    };
    app.pool.run(time.timeout(&app.settings)?, work).await
}

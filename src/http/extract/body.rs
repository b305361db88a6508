//! A POST's body: a JSON object, a bare array of rows, or a grid as text, whatever its `Content-Type`.

use std::fmt;
use std::time::Instant;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use http_body_util::BodyExt;
use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::options::{MAX_OPTIONS, Options, too_many};
use crate::budget::Budget;
use crate::grid::{Clues, Grid, read};
use crate::http::app::App;
use crate::http::buffers::Buffer;
use crate::http::error::ApiError;
use crate::http::pace::Patience;
use crate::model::Problem;
use crate::refusal::{Code, Refusal};

/// This much work takes less time than a move to the pool does.
const INLINE_COST: usize = 4096;

/// Lists and objects that only our replies hold. A body with one is a piped reply, whose other fields may go unused.
const REPLY_MARKS: [&str; 6] = ["lines", "patterns", "solution", "squares", "stats", "steps"];
/// What comes with the grid of a plain square or puzzle.
const GRID_LABELS: [&str; 6] = ["difficulty", "id", "method", "seed", "spread", "sum"];

/// The grid and the options of a POST.
pub struct Posted<T> {
    pub grid: Clues,
    pub options: T,
}

impl<T: DeserializeOwned + Send + 'static> FromRequest<App> for Posted<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> Result<Self, ApiError> {
        let (head, body) = request.into_parts();
        let bytes = receive(body, app).await?;
        let size = bytes.as_ref().len();
        let mut options = Options::from_head(&head)?;
        let (grid, order, options) = compute(app, 2 * size, move || {
            let grid = read_body(bytes.as_ref(), &mut options)?;
            let Blank { order } = options.extract()?;
            order.map(Problem::check_order).transpose()?;
            Ok((grid, order, options.parse()?))
        })
        .await?;
        let blank_cells = order.filter(|_| grid.is_none()).map_or(0, |order| order * order);
        Ok(Self { grid: compute(app, 2 * blank_cells, move || grid_or_blank(grid, order)).await?, options })
    }
}

/// Runs `work` here if its `cost` in budget units is small, and else in the pool.
async fn compute<T: Send + 'static>(
    app: &App,
    cost: usize,
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, ApiError> {
    if cost <= INLINE_COST {
        return Ok(work()?);
    }
    let charged = move |budget: &mut Budget| {
        budget.spend(cost as u64)?;
        Ok(work()?)
    };
    app.pool.run(app.settings.max_timeout(), charged).await
}

async fn receive(mut body: Body, app: &App) -> Result<Buffer<Vec<u8>>, ApiError> {
    let limit = app.settings.max_body_bytes;
    let mut patience = Patience::new(app.settings.client_timeout());
    let mut buffer = Buffer::new(Vec::new());
    loop {
        if (buffer.as_ref().len() as u64).saturating_add(body.size_hint().lower()) > limit as u64 {
            return Err(ApiError::BodyTooLarge(limit));
        }
        let start = Instant::now();
        let frame = tokio::time::timeout(patience.left(), body.frame()).await;
        let Some(frame) = frame.map_err(|_| ApiError::BodyTooSlow(app.settings.client_timeout()))? else {
            return Ok(buffer);
        };
        let frame = frame.map_err(|_| Refusal::new(Code::BrokenBody, "The body broke off. Send it again."))?;
        let bytes = frame.into_data().unwrap_or_default();
        patience.record(start.elapsed(), bytes.len());
        app.buffers.append(&mut buffer, &bytes)?;
    }
}

#[derive(Deserialize)]
struct Blank {
    order: Option<usize>,
}

fn grid_or_blank(grid: Option<Clues>, order: Option<usize>) -> Result<Clues, Refusal> {
    match (grid, order) {
        (Some(grid), Some(order)) if grid.order() != order => Err(Refusal::new(
            Code::OrderMismatch,
            format!("`order` is {order}, but the grid has order {}. Leave `order` out.", grid.order()),
        )),
        (Some(grid), _) => Ok(grid),
        (None, Some(order)) => Ok(Grid::filled(order, None)),
        (None, None) => Err(Refusal::new(
            Code::NoGrid,
            "There is no grid. Send {\"grid\":[[2,7,6],[9,5,1],[4,3,8]]}, the rows as text, or {\"order\":5} for a blank one.",
        )),
    }
}

/// Gives the body's grid, and adds its other fields to `options`.
fn read_body(bytes: &[u8], options: &mut Options) -> Result<Option<Clues>, Refusal> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim_matches([' ', '\r', '\n']).is_empty() {
        return Ok(None);
    }
    // Two braces open rows as C or Java writes them.
    let is_object = text.trim_start().strip_prefix('{').is_some_and(|rest| !rest.trim_start().starts_with('{'));
    if !is_object {
        return read::text(&text).map(Some);
    }
    read_object(fields(&text)?, options)
}

fn read_object(fields: Vec<(String, &RawValue)>, options: &mut Options) -> Result<Option<Clues>, Refusal> {
    let is_nested = |json: &RawValue| json.get().starts_with(['[', '{']);
    let is_reply = fields.iter().any(|(name, json)| REPLY_MARKS.contains(&name.as_str()) && is_nested(json));
    let has_grid = fields.iter().any(|(name, _)| name == "grid");
    let (mut grid, mut first_listed) = (None, None);
    for (name, json) in fields {
        match name.as_str() {
            "grid" if grid.is_some() => return Err(Refusal::new(Code::RepeatedOption, "Give `grid` once.")),
            "grid" => grid = Some(json),
            "solutions" | "squares" if is_nested(json) => first_listed = read::first_item(json),
            "puzzles" => return Err(Refusal::new(Code::NoGrid, "Send one of the `puzzles`, not the whole list.")),
            "rules" => add_rules(json, options)?,
            label if is_reply || has_grid && GRID_LABELS.contains(&label) => options.suggest(name, option_text(json)),
            _ => options.insert(name, option_text(json))?,
        }
    }
    first_listed.or(grid).map(read::json).transpose()
}

/// The `rules` of a piped reply hold unless the request gives others.
fn add_rules(rules: &RawValue, options: &mut Options) -> Result<(), Refusal> {
    for (name, json) in fields(rules.get()).map_err(|refusal| refusal.at("`rules`"))? {
        match name.as_str() {
            "kind" | "values" | "sum" | "constraints" | "magic_boxes" | "include_diagonals" | "thermos" => {
                options.suggest(name, option_text(json))
            }
            _ => options.insert(format!("rules.{name}"), option_text(json))?,
        }
    }
    Ok(())
}

fn option_text(json: &RawValue) -> String {
    serde_json::from_str(json.get()).unwrap_or_else(|_| json.get().to_owned())
}

/// The fields of a JSON object that are not null, each still as text.
fn fields(json: &str) -> Result<Vec<(String, &RawValue)>, Refusal> {
    let Fields(fields) = serde_json::from_str(json).map_err(|error| {
        Refusal::new(
            Code::BadJson,
            format!("This is not a JSON object: {:.200}. Check the quotes and commas.", error.to_string()),
        )
    })?;
    if fields.len() > MAX_OPTIONS { Err(too_many()) } else { Ok(fields) }
}

/// Keeps one field more than is allowed, and no further ones.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, json)) = map.next_entry::<String, &RawValue>()? {
            if json.get() != "null" && self.0.len() <= MAX_OPTIONS {
                self.0.push((name, json));
            }
        }
        Ok(self)
    }
}

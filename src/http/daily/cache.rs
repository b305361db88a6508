//! Finished replies by date, each generated once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::HeaderValue;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use jiff::civil::Date;

use super::{DailyReply, calendar};
use crate::budget::Budget;
use crate::grid::Clues;
use crate::http::app::App;
use crate::http::caching::entity_tag;
use crate::http::error::ApiError;
use crate::http::puzzles::PuzzleReply;
use crate::puzzle::daily;

/// Over five years of dates, in about 4 MB.
const CAPACITY: usize = 2000;
const WARMING_PERIOD: Duration = Duration::from_secs(600);

/// A day that is ready, or that a task is generating.
type Entry = Shared<BoxFuture<'static, Result<Arc<Day>, ApiError>>>;

#[derive(Default)]
pub struct DailyCache(Mutex<BTreeMap<Date, Entry>>);

impl DailyCache {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<Date, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Day {
    pub json: Bytes,
    pub tag: HeaderValue,
    pub grids: [Clues; 2],
}

impl Day {
    fn new(date: Date, budget: &mut Budget) -> Result<Arc<Self>, ApiError> {
        let reply = DailyReply { date, puzzles: daily(date, budget)?.each_ref().map(PuzzleReply::from) };
        let json = serde_json::to_vec(&reply).map_err(|_| ApiError::Internal)?;
        let (tag, grids) = (entity_tag("", &json), reply.puzzles.map(|puzzle| puzzle.grid));
        Ok(Arc::new(Self { json: json.into(), tag, grids }))
    }
}

pub async fn get(app: &App, date: Date) -> Result<Arc<Day>, ApiError> {
    let ready = app.dailies.lock().get(&date).and_then(|entry| entry.peek().cloned());
    match ready {
        Some(day) => {
            app.metrics.cache_hits.inc();
            day
        }
        None => entry(app, date).await,
    }
}

/// Starts to generate a date that the cache lacks. The earliest date makes room, so today's is never lost.
fn entry(app: &App, date: Date) -> Entry {
    let mut days = app.dailies.lock();
    if days.len() >= CAPACITY && !days.contains_key(&date) {
        days.pop_first();
    }
    // A task of its own goes on when the first caller leaves.
    let start = || tokio::spawn(generate(app.clone(), date)).map(|day| day.unwrap_or(Err(ApiError::Internal)));
    days.entry(date).or_insert_with(|| start().boxed().shared()).clone()
}

async fn generate(app: App, date: Date) -> Result<Arc<Day>, ApiError> {
    app.metrics.cache_misses.inc();
    let day = if calendar::current_dates((app.clock)()).any(|current| current == date) {
        // These few go round the pool, so that no crowd of searches can hold up today's puzzles.
        let thread = tokio::task::spawn_blocking(move || Day::new(date, &mut Budget::unlimited()));
        thread.await.unwrap_or(Err(ApiError::Internal))
    } else {
        app.pool.run(app.settings.max_timeout(), move |budget| Day::new(date, budget)).await
    };
    // A failure is not kept: the next caller tries again.
    day.inspect_err(|_| drop(app.dailies.lock().remove(&date)))
}

/// Generates each date before it is today anywhere, for as long as the service runs.
pub async fn keep_warm(app: App) {
    while !app.shutdown.is_cancelled() {
        warm(&app).await;
        app.shutdown.run_until_cancelled(tokio::time::sleep(WARMING_PERIOD)).await;
    }
}

pub(super) async fn warm(app: &App) {
    for date in calendar::current_dates((app.clock)()) {
        if let Err(error) = entry(app, date).await {
            tracing::warn!(%date, ?error, "cannot prepare the daily puzzles");
        }
    }
}

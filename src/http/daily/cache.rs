//! Finished replies by date, each generated once.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::http::HeaderValue;
use jiff::civil::Date;
use moka::future::Cache;
use moka::policy::EvictionPolicy;

use super::{DailyReply, calendar};
use crate::budget::Budget;
use crate::grid::Clues;
use crate::http::app::App;
use crate::http::caching::entity_tag;
use crate::http::error::ApiError;
use crate::http::puzzles::PuzzleReply;
use crate::puzzle::daily;

/// Over five years of dates, in about 4 MB.
const CAPACITY: u64 = 2000;
const WARMING_PERIOD: Duration = Duration::from_secs(600);

pub struct DailyCache(Cache<Date, Arc<Day>>);

impl DailyCache {
    pub fn new() -> Self {
        // The default policy may refuse a newcomer to a full cache, and today's date is always a newcomer.
        Self(Cache::builder().max_capacity(CAPACITY).eviction_policy(EvictionPolicy::lru()).build())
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
    if let Some(day) = app.dailies.0.get(&date).await {
        app.metrics.cache_hits.inc();
        return Ok(day);
    }
    // The cache would start again if its first caller left, so the caller is a task of its own.
    tokio::spawn(fill(app.clone(), date)).await.unwrap_or(Err(ApiError::Internal))
}

async fn fill(app: App, date: Date) -> Result<Arc<Day>, ApiError> {
    let generate = async {
        app.metrics.cache_misses.inc();
        if calendar::current_dates((app.clock)()).any(|current| current == date) {
            // These few go round the pool, so that no crowd of searches can hold up today's puzzles.
            let thread = tokio::task::spawn_blocking(move || Day::new(date, &mut Budget::unlimited()));
            thread.await.unwrap_or(Err(ApiError::Internal))
        } else {
            app.pool.run(app.settings.max_timeout(), move |budget| Day::new(date, budget)).await
        }
    };
    app.dailies.0.try_get_with(date, generate).await.map_err(Arc::unwrap_or_clone)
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
        if let Err(error) = fill(app.clone(), date).await {
            tracing::warn!(%date, ?error, "cannot prepare the daily puzzles");
        }
    }
}

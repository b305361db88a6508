//! The daily puzzles by date, each generated once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::HeaderValue;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use jiff::civil::Date;

use super::error::ApiError;
use super::limits::lock;
use crate::jobs::catalog::daily::DailyReply;

/// Over five years of dates, in about 4 MB.
const CAPACITY: usize = 2000;

pub type Day = Result<Arc<Cached>, ApiError>;

/// A day's puzzles, with the form that nearly every request asks for already written.
pub struct Cached {
    pub reply: DailyReply,
    pub json: Bytes,
    pub tag: HeaderValue,
}

/// A day that is ready, or that a task is generating.
pub type Entry = Shared<BoxFuture<'static, Day>>;

#[derive(Default)]
pub struct DailyCache(Mutex<BTreeMap<Date, Entry>>);

impl DailyCache {
    pub fn ready(&self, date: Date) -> Option<Day> {
        lock(&self.0).get(&date)?.peek().cloned()
    }

    /// Starts to `generate` a date that the cache lacks. The earliest date makes room, so today's is never lost.
    pub fn entry(&self, date: Date, generate: impl Future<Output = Day> + Send + 'static) -> Entry {
        let mut days = lock(&self.0);
        if days.len() >= CAPACITY && !days.contains_key(&date) {
            days.pop_first();
        }
        // A task of its own goes on when the first caller leaves.
        let start = || tokio::spawn(generate).map(|day| day.unwrap_or(Err(ApiError::Internal)));
        days.entry(date).or_insert_with(|| start().boxed().shared()).clone()
    }

    pub fn forget(&self, date: Date) {
        lock(&self.0).remove(&date);
    }
}

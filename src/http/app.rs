//! The state that every handler shares.

use std::sync::Arc;

use jiff::Timestamp;
use tokio_util::sync::CancellationToken;

use super::daily_cache::DailyCache;
use super::limits::buffers::Buffers;
use super::limits::downloads::Downloads;
use super::limits::pool::Pool;
use super::metrics::Metrics;
use super::settings::Settings;

/// Tells the time. Tests bring their own.
pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

pub type App = Arc<Service>;

pub struct Service {
    pub settings: Settings,
    pub clock: Clock,
    pub pool: Pool,
    pub buffers: Buffers,
    pub downloads: Downloads,
    pub dailies: DailyCache,
    pub metrics: Metrics,
    /// Cancelled when the service is told to stop.
    pub shutdown: CancellationToken,
}

impl Service {
    pub fn new(settings: Settings, clock: Clock) -> App {
        let metrics = Metrics::new();
        let shutdown = CancellationToken::new();
        Arc::new(Self {
            pool: Pool::new(settings.slots(), settings.queue.into(), metrics.pool.clone(), shutdown.clone()),
            buffers: Buffers::new(settings.max_body_bytes),
            downloads: Downloads::new(settings.slots()),
            dailies: DailyCache::default(),
            settings,
            clock,
            metrics,
            shutdown,
        })
    }
}

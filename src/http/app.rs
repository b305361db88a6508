//! The state that every handler shares.

use std::sync::Arc;

use jiff::Timestamp;
use tokio_util::sync::CancellationToken;

use super::Settings;
use super::buffers::Buffers;
use super::daily::DailyCache;
use super::download::Turns;
use super::metrics::Metrics;
use super::pool::Pool;

/// Tells the time. Tests bring their own.
pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

pub type App = Arc<Service>;

pub struct Service {
    pub settings: Settings,
    pub clock: Clock,
    pub pool: Pool,
    pub buffers: Buffers,
    pub download_turns: Turns,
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
            download_turns: Turns::new(settings.slots()),
            dailies: DailyCache::default(),
            settings,
            clock,
            metrics,
            shutdown,
        })
    }
}

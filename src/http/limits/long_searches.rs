//! The limit on searches that have run for long: one for each slot, and a queue.

use std::sync::{Arc, Mutex};

use super::lock;
use crate::http::error::ApiError;
use crate::http::metrics::PoolGauges;

pub struct LongSearches {
    count: Mutex<usize>,
    slots: usize,
    queue: usize,
    gauges: PoolGauges,
}

/// Counts as one long search until it is dropped.
pub struct Place(Arc<LongSearches>);

impl LongSearches {
    pub fn new(slots: usize, queue: usize, gauges: PoolGauges) -> Arc<Self> {
        Arc::new(Self { count: Mutex::new(0), slots, queue, gauges })
    }

    pub fn admit(self: &Arc<Self>) -> Result<Place, ApiError> {
        let mut count = lock(&self.count);
        if *count == self.slots + self.queue {
            return Err(ApiError::Busy);
        }
        *count += 1;
        self.report(*count);
        Ok(Place(Arc::clone(self)))
    }

    fn report(&self, count: usize) {
        self.gauges.running.set(count.min(self.slots) as i64);
        self.gauges.waiting.set(count.saturating_sub(self.slots) as i64);
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut count = lock(&self.0.count);
        *count -= 1;
        self.0.report(*count);
    }
}

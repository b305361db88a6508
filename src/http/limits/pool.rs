//! The search pool: where all CPU work runs.
//!
//! Every job starts in the quick lane. One that uses up the lane's allowance gives its place back and
//! moves to a long slot, waiting in a bounded queue if it must. It keeps its thread and its progress.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use crate::budget::{Budget, Exhausted, Loan, Supervisor};
use crate::http::error::ApiError;
use crate::http::metrics::{PoolGauges, Presence};

/// The work that a job may do in the quick lane: about 3 ms.
const QUICK_ALLOWANCE: u64 = 300_000;
/// How many jobs may wait for each place in the quick lane: under a second of work.
const QUICK_QUEUE_PER_SLOT: usize = 256;

pub struct Pool(Arc<Lanes>);

struct Lanes {
    quick: Arc<Semaphore>,
    quick_queue: Semaphore,
    long: Arc<Semaphore>,
    long_queue: Semaphore,
    gauges: PoolGauges,
    shutdown: CancellationToken,
}

impl Pool {
    pub fn new(slots: usize, queue: usize, gauges: PoolGauges, shutdown: CancellationToken) -> Self {
        Self(Arc::new(Lanes {
            quick: Arc::new(Semaphore::new(slots)),
            quick_queue: Semaphore::new(slots * QUICK_QUEUE_PER_SLOT),
            long: Arc::new(Semaphore::new(slots)),
            long_queue: Semaphore::new(queue),
            gauges,
            shutdown,
        }))
    }

    /// Runs `work` on a blocking thread. Its budget runs out at the timeout, when this future is
    /// dropped because the client left, or at shutdown. Build large replies inside `work` too.
    pub async fn run<T: Send + 'static>(
        &self,
        timeout: Duration,
        work: impl FnOnce(&mut Budget) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let deadline = Instant::now() + timeout;
        let place = {
            let _waiting = self.0.quick_queue.try_acquire().map_err(|_| ApiError::Busy)?;
            Arc::clone(&self.0.quick).acquire_owned().await.map_err(|_| ApiError::Busy)?
        };
        let stop = self.0.shutdown.child_token();
        let _stop_when_dropped = stop.clone().drop_guard();
        let lane = Mutex::new(Lane::Quick { _place: place });
        let job = Arc::new(Job { lanes: Arc::clone(&self.0), lane, deadline, stop });
        let span = tracing::Span::current();
        let thread = tokio::task::spawn_blocking(move || {
            let result = span.in_scope(|| work(&mut Budget::new(job.clone())));
            if matches!(*job.lane(), Lane::TurnedAway) { Err(ApiError::Busy) } else { result }
        });
        thread.await.unwrap_or(Err(ApiError::Internal))
    }
}

/// A job's permits live here, so they are given back when its thread ends, even by a panic.
enum Lane {
    Quick { _place: OwnedSemaphorePermit },
    Between,
    Long { _slot: OwnedSemaphorePermit, _running: Presence },
    TurnedAway,
}

struct Job {
    lanes: Arc<Lanes>,
    lane: Mutex<Lane>,
    deadline: Instant,
    stop: CancellationToken,
}

impl Job {
    fn lane(&self) -> std::sync::MutexGuard<'_, Lane> {
        self.lane.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_for_slot(&self) -> Lane {
        let Lanes { long, long_queue, gauges, .. } = &*self.lanes;
        let slot = match Arc::clone(long).try_acquire_owned() {
            Ok(slot) => Some(slot),
            Err(_) => {
                let Ok(_place) = long_queue.try_acquire() else { return Lane::TurnedAway };
                let _waiting = Presence::new(&gauges.waiting);
                Handle::current().block_on(async {
                    tokio::select! {
                        slot = Arc::clone(long).acquire_owned() => slot.ok(),
                        () = self.stop.cancelled() => None,
                        () = tokio::time::sleep_until(self.deadline.into()) => None,
                    }
                })
            }
        };
        slot.map_or(Lane::Between, |slot| Lane::Long { _slot: slot, _running: Presence::new(&gauges.running) })
    }
}

impl Supervisor for Job {
    fn renew(&self, spent: u64) -> Result<(), Exhausted> {
        if self.stop.is_cancelled() || Instant::now() >= self.deadline {
            return Err(Exhausted);
        }
        let mut lane = self.lane();
        if matches!(*lane, Lane::Quick { .. }) && spent > QUICK_ALLOWANCE {
            *lane = Lane::Between;
            *lane = self.wait_for_slot();
        }
        match *lane {
            Lane::Quick { .. } | Lane::Long { .. } => Ok(()),
            Lane::Between | Lane::TurnedAway => Err(Exhausted),
        }
    }

    /// The semaphore is fair: a slot that is given back goes to a waiting job before another loan.
    fn lend_core(&self) -> Option<Loan> {
        if !matches!(*self.lane(), Lane::Long { .. }) {
            return None;
        }
        Some(Box::new(Arc::clone(&self.lanes.long).try_acquire_owned().ok()?))
    }
}

#[cfg(test)]
mod tests;

//! A running job's supervisor: what it says when the job's budget asks for more time, a core or memory.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use super::{LONG, Pool, STACK_BYTES, Task};
use crate::budget::{Exhausted, Loan, Supervisor, UNRESERVED_BYTES};
use crate::http::error::ApiError;
use crate::http::limits::lock;
use crate::http::limits::long_searches::Place;
use crate::http::limits::memory::{Claim, Tier};
use crate::http::limits::scheduler::{Account, Visit};

/// What every job claims as it starts.
const BASE_BYTES: usize = STACK_BYTES + UNRESERVED_BYTES;
/// With more of its class than this, a job may no longer use the memory that is kept for brief work.
const CROWD: usize = 12;
/// In a crowd, a job gets this long to show that it is tiny.
pub(super) const TINY: Duration = Duration::from_millis(2);
/// Work shorter than this would lose more by starting a thread than it gains.
pub(super) const WORTH_A_SECOND_CORE: Duration = Duration::from_millis(3);

/// All that a running job holds is given back when its thread ends, even by a panic.
pub struct Job {
    pool: Pool,
    account: Arc<Account>,
    /// Empty while it waits for its client, and so wants no core.
    visit: Mutex<Option<Visit>>,
    is_search: bool,
    deadline: Instant,
    pub stop: CancellationToken,
    runtime: Handle,
    memory: Arc<Mutex<Claim>>,
    /// Set once it is no longer tiny, and its memory has been checked for that.
    is_settled: OnceLock<()>,
    /// For a search that has become long; empty within if it was turned away.
    place: OnceLock<Option<Place>>,
    /// Why the budget ran out, if the reply must be a 503.
    refusal: OnceLock<ApiError>,
}

/// Lets a job wait for something other than a core.
pub struct Waiter(pub(super) Arc<Job>);

impl Waiter {
    /// Blocks the job's thread, with no core, until `event` has come or the job's time is up.
    pub fn wait<T>(&self, event: impl Future<Output = T>) -> Result<T, Exhausted> {
        let job = &self.0;
        *lock(&job.visit) = None;
        let event = job.runtime.block_on(job.in_time(event));
        *lock(&job.visit) = Some(job.pool.0.scheduler.visit(&job.account));
        job.wait_for_core();
        event.ok_or(Exhausted)
    }

    /// Ends the job with this error.
    pub fn refuse(&self, error: ApiError) -> Exhausted {
        self.0.refuse(error)
    }
}

struct LentMemory(Arc<Mutex<Claim>>, usize);

impl Job {
    pub fn new(task: &Task, deadline: Instant) -> Self {
        Self {
            pool: task.pool.clone(),
            account: Arc::clone(&task.account),
            visit: Mutex::new(Some(task.pool.0.scheduler.visit(&task.account))),
            is_search: task.is_search,
            deadline,
            stop: task.pool.0.shutdown.child_token(),
            runtime: Handle::current(),
            memory: Arc::new(Mutex::new(task.pool.0.memory.empty_claim())),
            is_settled: OnceLock::new(),
            place: OnceLock::new(),
            refusal: OnceLock::new(),
        }
    }

    /// Waits for a first turn, even if time is up, as it takes work to say so. Then claims a thread's memory.
    pub async fn start(&self) -> Result<(), ApiError> {
        self.stop.run_until_cancelled(self.account.turn()).await;
        self.claim(BASE_BYTES)
    }

    pub fn refusal(&self) -> Option<ApiError> {
        self.refusal.get().cloned()
    }

    /// Waits for a core again. A job whose time is up goes on without one, to say so.
    fn wait_for_core(&self) {
        self.runtime.block_on(self.in_time(self.account.turn()));
        self.account.resume();
    }

    async fn in_time<T>(&self, event: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            event = event => Some(event),
            () = self.stop.cancelled() => None,
            () = tokio::time::sleep_until(self.deadline.into()) => None,
        }
    }

    fn claim(&self, more: usize) -> Result<(), ApiError> {
        let mut claim = lock(&self.memory);
        let bytes = claim.bytes().saturating_add(more);
        claim.grow_to(bytes, self.tier(bytes))
    }

    fn tier(&self, bytes: usize) -> Tier {
        match self.pool.0.scheduler.crowd(&self.account) > CROWD {
            _ if self.place.get().is_some() => Tier::Bulk,
            false => Tier::of_job(bytes),
            true if bytes <= 2 * BASE_BYTES && self.account.used(Instant::now()) <= TINY => Tier::Transfer,
            true => Tier::Bulk,
        }
    }

    /// A larger claim was held to its tier when it was made.
    fn stop_being_tiny(&self) -> Result<(), ApiError> {
        let bytes = lock(&self.memory).bytes();
        if bytes <= 2 * BASE_BYTES { self.claim(0) } else { Ok(()) }
    }

    fn become_long(&self) -> Result<Place, ApiError> {
        lock(&self.memory).grow_to(0, Tier::Bulk)?;
        self.pool.0.long_searches.admit()
    }

    fn refuse(&self, error: ApiError) -> Exhausted {
        self.refusal.get_or_init(|| error);
        Exhausted
    }
}

impl Supervisor for Job {
    fn renew(&self, _: u64) -> Result<(), Exhausted> {
        let used = self.account.used(Instant::now());
        if used > TINY {
            self.is_settled.get_or_init(|| {
                if let Err(error) = self.stop_being_tiny() {
                    self.refuse(error);
                }
            });
        }
        if self.is_search && used > LONG {
            self.place.get_or_init(|| self.become_long().map_err(|error| self.refuse(error)).ok());
        }
        if self.refusal.get().is_some() {
            return Err(Exhausted);
        }
        if !self.account.has_core() {
            self.wait_for_core();
        }
        if self.stop.is_cancelled() || Instant::now() >= self.deadline { Err(Exhausted) } else { Ok(()) }
    }

    fn lend_core(&self) -> Option<Loan> {
        if self.account.used(Instant::now()) < WORTH_A_SECOND_CORE {
            return None;
        }
        let core = self.pool.0.scheduler.lend_core()?;
        Some(Box::new((core, self.pool.0.memory.claim(STACK_BYTES, Tier::Bulk).ok()?)))
    }

    fn lend_memory(&self, bytes: usize) -> Result<Loan, Exhausted> {
        self.claim(bytes).map_err(|error| self.refuse(error))?;
        Ok(Box::new(LentMemory(Arc::clone(&self.memory), bytes)))
    }
}

impl Drop for LentMemory {
    fn drop(&mut self) {
        lock(&self.0).release(self.1);
    }
}

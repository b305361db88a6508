//! Sharing the cores in time.
//!
//! A core moves to its new holder at once, and the old one pauses when it next asks its budget. Until then the system
//! shares the core between them, so not even work that cannot pause holds up another.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::lock;
use super::priority::{Contender, winners};
use crate::budget::Loan;

/// How often the cores are dealt again while work waits.
const TICK: Duration = Duration::from_millis(2);

#[derive(Clone)]
pub struct Scheduler(Arc<Mutex<State>>);

struct State {
    cores: usize,
    /// In order of arrival, each with whether it has a core.
    present: Vec<(Arc<Account>, bool)>,
    loans: usize,
    is_ticking: bool,
}

/// The time on a core that one request's work has had, over all its visits.
pub struct Account {
    class: &'static str,
    /// The time after which it is long.
    long_after: Duration,
    has_core: watch::Sender<bool>,
    stopwatch: Mutex<Stopwatch>,
}

#[derive(Default)]
struct Stopwatch {
    before: Duration,
    since: Option<Instant>,
}

/// Work that wants a core, until this is dropped.
pub struct Visit {
    scheduler: Scheduler,
    account: Arc<Account>,
}

struct LentCore(Scheduler);

impl Scheduler {
    pub fn new(cores: usize) -> Self {
        Self(Arc::new(Mutex::new(State { cores, present: Vec::new(), loans: 0, is_ticking: false })))
    }

    pub fn visit(&self, account: &Arc<Account>) -> Visit {
        let mut state = lock(&self.0);
        account.has_core.send_replace(false);
        state.present.push((Arc::clone(account), false));
        state.deal();
        if state.is_contended() && !std::mem::replace(&mut state.is_ticking, true) {
            tokio::spawn(self.clone().tick());
        }
        Visit { scheduler: self.clone(), account: Arc::clone(account) }
    }

    async fn tick(self) {
        loop {
            tokio::time::sleep(TICK).await;
            let mut state = lock(&self.0);
            state.deal();
            state.is_ticking = state.is_contended();
            if !state.is_ticking {
                return;
            }
        }
    }

    /// How many of this account's class want a core.
    pub fn crowd(&self, account: &Account) -> usize {
        lock(&self.0).present.iter().filter(|(other, _)| other.class == account.class).count()
    }

    /// A core that no work wants. Work that arrives does not wait for it to come back.
    pub fn lend_core(&self) -> Option<Loan> {
        let mut state = lock(&self.0);
        if state.present.len() + state.loans >= state.cores {
            return None;
        }
        state.loans += 1;
        Some(Box::new(LentCore(self.clone())))
    }
}

impl State {
    fn is_contended(&self) -> bool {
        self.present.len() > self.cores
    }

    fn deal(&mut self) {
        let now = Instant::now();
        let contender = |(account, has_core): &(Arc<Account>, bool)| account.contender(*has_core, now);
        let winners =
            self.is_contended().then(|| winners(&Vec::from_iter(self.present.iter().map(contender)), self.cores));
        for (place, (account, has_core)) in self.present.iter_mut().enumerate() {
            let wins = winners.as_ref().is_none_or(|winners| winners.contains(&place));
            if std::mem::replace(has_core, wins) != wins {
                account.has_core.send_replace(wins);
            }
        }
    }
}

impl Account {
    pub fn new(class: &'static str, long_after: Duration) -> Arc<Self> {
        Arc::new(Self { class, long_after, has_core: watch::Sender::new(false), stopwatch: Mutex::default() })
    }

    pub fn used(&self, now: Instant) -> Duration {
        lock(&self.stopwatch).read(now)
    }

    fn contender(&self, has_core: bool, now: Instant) -> Contender {
        let stopwatch = lock(&self.stopwatch);
        let (used, is_at_work) = (stopwatch.read(now), stopwatch.since.is_some());
        Contender { class: self.class, used, is_long: used > self.long_after, has_core, is_at_work }
    }

    pub fn has_core(&self) -> bool {
        *self.has_core.borrow()
    }

    /// Waits for a core, with the stopwatch stopped.
    pub async fn turn(&self) {
        self.pause();
        // The sender is ours, so the channel is open.
        drop(self.has_core.subscribe().wait_for(|&has_core| has_core).await);
    }

    /// Starts the stopwatch. Call it on the thread that does the work.
    pub fn resume(&self) {
        lock(&self.stopwatch).since.get_or_insert_with(Instant::now);
    }

    fn pause(&self) {
        let mut stopwatch = lock(&self.stopwatch);
        if let Some(since) = stopwatch.since.take() {
            stopwatch.before += since.elapsed();
        }
    }
}

impl Stopwatch {
    fn read(&self, now: Instant) -> Duration {
        self.before + self.since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.account.pause();
        let mut state = lock(&self.scheduler.0);
        state.present.retain(|(account, _)| !Arc::ptr_eq(account, &self.account));
        state.deal();
    }
}

impl Drop for LentCore {
    fn drop(&mut self) {
        lock(&self.0.0).loans -= 1;
    }
}

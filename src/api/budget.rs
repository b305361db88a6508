//! Limiting and cancelling work.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::budget::{self, Exhausted, Supervisor};

/// How much work may be done before giving up.
///
/// Work is counted, not timed, so a [limited](Self::limited) budget gives the same result on every run. A unit is
/// roughly 10 ns; what a job costs may change between releases. A budget is looked at every few thousand units, so a
/// small job may finish even on an empty one. Calls that share a budget add to its total.
pub struct Budget(pub(super) budget::Budget);

impl Budget {
    /// A budget that never runs out. Some searches would take centuries.
    pub fn unlimited() -> Self {
        Self(budget::Budget::unlimited())
    }

    /// A budget that runs out after about this many units of work.
    ///
    /// ```
    /// use loshu::{Budget, Count, Grid, Problem, Rules};
    ///
    /// let problem = Problem::new(Grid::blank(6)?, Rules::default())?;
    /// let count = problem.count(&mut Budget::limited(1_000_000))?;
    /// assert!(matches!(count, Count::Undecided { .. }));
    /// # Ok::<(), loshu::Error>(())
    /// ```
    pub fn limited(units: u64) -> Self {
        Self(budget::Budget::limited(units))
    }

    /// A budget that runs out, for good, once `stop` returns `true`.
    ///
    /// `stop` is given the units spent so far. It is called thousands of times a second, so keep it quick.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// use loshu::{Budget, Count, Grid, Problem, Rules};
    ///
    /// let cancelled = Arc::new(AtomicBool::new(false));
    /// let flag = Arc::clone(&cancelled);
    /// let mut budget = Budget::until(move |_spent| flag.load(Ordering::Relaxed));
    ///
    /// let problem = Problem::new(Grid::blank(6)?, Rules::default())?;
    /// let search = std::thread::spawn(move || problem.count(&mut budget));
    /// cancelled.store(true, Ordering::Relaxed);
    /// assert!(matches!(search.join().unwrap()?, Count::Undecided { .. }));
    /// # Ok::<(), loshu::Error>(())
    /// ```
    ///
    /// For a time limit, let `stop` read a clock: `Budget::until(move |_| start.elapsed() > limit)`.
    pub fn until(stop: impl Fn(u64) -> bool + Send + Sync + 'static) -> Self {
        Self(budget::Budget::new(Arc::new(Until { stop, has_stopped: AtomicBool::new(false) })))
    }

    /// The units of work done so far.
    pub fn spent(&self) -> u64 {
        self.0.spent()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("spent", &self.spent()).finish_non_exhaustive()
    }
}

struct Until<F> {
    stop: F,
    /// A search that has been interrupted cannot be trusted to go on.
    has_stopped: AtomicBool,
}

impl<F: Fn(u64) -> bool + Send + Sync> Supervisor for Until<F> {
    fn renew(&self, spent: u64) -> Result<(), Exhausted> {
        if self.has_stopped.load(Ordering::Relaxed) || (self.stop)(spent) {
            self.has_stopped.store(true, Ordering::Relaxed);
            return Err(Exhausted);
        }
        Ok(())
    }
}

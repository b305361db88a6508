//! How an engine learns when to stop, without reading a clock, and asks for memory before it takes it.

use std::sync::Arc;

use crate::refusal::Refusal;

/// The work between two questions to the supervisor: about 40 µs.
const RENEWAL_INTERVAL: u64 = 4096;

/// The memory that any work may use without reserving it.
pub const UNRESERVED_BYTES: usize = 1 << 20;

/// The budget ran out. A search that meets this has proved nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

/// Why work stopped short: for a cause of its own, by default a refusal, or because the budget ran out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt<E = Refusal> {
    Failed(E),
    OutOfBudget,
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal)
    }
}

impl<E> From<Exhausted> for Halt<E> {
    fn from(_: Exhausted) -> Self {
        Self::OutOfBudget
    }
}

/// Whoever pays for a search and decides whether it goes on.
pub trait Supervisor: Send + Sync {
    /// Whether a search that has done `spent` units of work may do more. May block while it queues.
    fn renew(&self, spent: u64) -> Result<(), Exhausted>;

    /// Lends a core that nobody else wants, until the loan is dropped.
    fn lend_core(&self) -> Option<Loan> {
        None
    }

    /// Lends memory until the loan is dropped. After a refusal, the budget has run out.
    fn lend_memory(&self, _bytes: usize) -> Result<Loan, Exhausted> {
        Ok(Box::new(()))
    }
}

/// The right to use one more core, or some more memory.
pub type Loan = Box<dyn Send + Sync>;

/// A meter of work. One unit is about 10 ns of computing.
pub struct Budget {
    supervisor: Arc<dyn Supervisor>,
    spent: u64,
    renew_at: u64,
    /// Where the work that [`Self::within`] allows ends.
    ceiling: u64,
    memory: Reservation,
}

impl Budget {
    pub fn new(supervisor: Arc<dyn Supervisor>) -> Self {
        Self { supervisor, spent: 0, renew_at: RENEWAL_INTERVAL, ceiling: u64::MAX, memory: Reservation::default() }
    }

    pub fn unlimited() -> Self {
        Self::limited(u64::MAX)
    }

    /// A budget that runs out at its first renewal after `units`.
    pub fn limited(units: u64) -> Self {
        Self::new(Arc::new(WorkLimit(units)))
    }

    /// Records work. Call it at least once a millisecond, so that a search stops promptly.
    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Exhausted> {
        self.spent += units;
        if self.spent < self.renew_at { Ok(()) } else { self.renew() }
    }

    #[cold]
    fn renew(&mut self) -> Result<(), Exhausted> {
        if self.spent >= self.ceiling {
            return Err(Exhausted);
        }
        self.supervisor.renew(self.spent)?;
        self.renew_at = self.spent + RENEWAL_INTERVAL;
        Ok(())
    }

    /// Lets `work` spend about `units` of this budget. An error means that the budget itself has run out.
    pub fn within<T>(&mut self, units: u64, work: impl FnOnce(&mut Self) -> T) -> Result<T, Exhausted> {
        let outer = self.ceiling;
        self.ceiling = outer.min(self.spent.saturating_add(units));
        let result = work(self);
        self.ceiling = outer;
        self.spend(0).map(|()| result)
    }

    /// The work done so far: the same on every machine, so engines may take turns by it.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Asks for memory that is kept until the work ends. What comes and goes has a [`Reservation`] of its own.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Exhausted> {
        self.memory.borrow(bytes, &*self.supervisor)
    }

    /// Gives back the memory that `work` reserves, once it is done.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::take(&mut self.memory);
        let result = work(self);
        self.memory = outer;
        result
    }

    /// An idle core, and a budget for the thread that uses it.
    ///
    /// Drop the loan within some 50 ms and ask again: that is how a waiting request gets the core.
    pub fn borrow_core(&self) -> Option<(Loan, Budget)> {
        let loan = self.supervisor.lend_core()?;
        Some((loan, Self { supervisor: Arc::clone(&self.supervisor), memory: Reservation::default(), ..*self }))
    }
}

/// The memory that something may hold, until this is dropped with it.
#[derive(Default)]
pub struct Reservation {
    bytes: usize,
    lent: usize,
    loans: Vec<Loan>,
}

impl Reservation {
    /// So little needs no loan, which spares the many searches that last microseconds.
    const SLACK_BYTES: usize = UNRESERVED_BYTES / 32;

    pub fn add(&mut self, bytes: usize, budget: &Budget) -> Result<(), Exhausted> {
        self.borrow(bytes, &*budget.supervisor)
    }

    /// Lets `vec` hold `len` items.
    #[inline]
    pub fn make_room<T>(&mut self, vec: &mut Vec<T>, len: usize, budget: &Budget) -> Result<(), Exhausted> {
        if len <= vec.capacity() { Ok(()) } else { self.enlarge(vec, len, budget) }
    }

    #[cold]
    fn enlarge<T>(&mut self, vec: &mut Vec<T>, len: usize, budget: &Budget) -> Result<(), Exhausted> {
        let capacity = len.max(vec.capacity() + vec.capacity() / 2);
        self.add((capacity - vec.capacity()) * size_of::<T>(), budget)?;
        vec.reserve_exact(capacity - vec.len());
        Ok(())
    }

    fn borrow(&mut self, more: usize, supervisor: &dyn Supervisor) -> Result<(), Exhausted> {
        let bytes = self.bytes.saturating_add(more);
        if bytes > self.lent + Self::SLACK_BYTES {
            self.loans.push(supervisor.lend_memory(bytes - self.lent)?);
            self.lent = bytes;
        }
        self.bytes = bytes;
        Ok(())
    }
}

struct WorkLimit(u64);

impl Supervisor for WorkLimit {
    fn renew(&self, spent: u64) -> Result<(), Exhausted> {
        if spent < self.0 { Ok(()) } else { Err(Exhausted) }
    }
}

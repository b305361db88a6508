//! The one budget for all the memory that connections and requests hold.

use std::sync::atomic::Ordering::Relaxed;

use axum::body::Bytes;
use prometheus_client::metrics::gauge::Gauge;

use crate::http::error::ApiError;

#[derive(Clone)]
pub struct Memory {
    budget: usize,
    claimed: Gauge,
}

/// How full the budget may be for a claim to be granted, so that large and lasting claims never crowd out brief ones.
#[derive(Clone, Copy)]
pub enum Tier {
    /// Connections, small messages and small jobs: all of it.
    Brief,
    /// Large bodies and replies, which a slow client can keep for long: seven eighths.
    Transfer,
    /// Large jobs, long searches and crowds: three quarters.
    Bulk,
}

impl Tier {
    /// The tier of a body or a reply.
    pub fn of_message(bytes: usize) -> Self {
        if bytes <= 64 << 10 { Self::Brief } else { Self::Transfer }
    }

    /// The tier of work that has not yet run for long.
    pub fn of_job(bytes: usize) -> Self {
        if bytes <= 16 << 20 { Self::Brief } else { Self::Bulk }
    }

    fn ceiling(self, budget: usize) -> usize {
        match self {
            Self::Brief => budget,
            Self::Transfer => budget - budget / 8,
            Self::Bulk => budget - budget / 4,
        }
    }
}

/// A part of the budget, which goes back when this is dropped.
pub struct Claim {
    memory: Memory,
    bytes: usize,
}

impl Memory {
    pub fn new(budget: usize) -> Self {
        Self { budget: budget.min(isize::MAX as usize), claimed: Gauge::default() }
    }

    /// The bytes that are claimed.
    pub fn gauge(&self) -> Gauge {
        self.claimed.clone()
    }

    pub fn empty_claim(&self) -> Claim {
        Claim { memory: self.clone(), bytes: 0 }
    }

    pub fn claim(&self, bytes: usize, tier: Tier) -> Result<Claim, ApiError> {
        let mut claim = self.empty_claim();
        claim.grow_to(bytes, tier)?;
        Ok(claim)
    }
}

impl Claim {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Refuses if the budget is, or would be, fuller than `tier` allows.
    pub fn grow_to(&mut self, bytes: usize, tier: Tier) -> Result<(), ApiError> {
        let (ceiling, more) = (tier.ceiling(self.memory.budget), bytes.saturating_sub(self.bytes));
        let add = |claimed: i64| ((claimed as usize).saturating_add(more) <= ceiling).then(|| claimed + more as i64);
        self.memory
            .claimed
            .inner()
            .try_update(Relaxed, Relaxed, add)
            .map_err(|_| if bytes > ceiling { ApiError::OverMemoryBudget } else { ApiError::OutOfMemory })?;
        self.bytes += more;
        Ok(())
    }

    pub fn release(&mut self, bytes: usize) {
        let bytes = bytes.min(self.bytes);
        self.memory.claimed.dec_by(bytes as i64);
        self.bytes -= bytes;
    }

    /// The same bytes, which now keep this claim until their last copy is dropped.
    pub fn attach(self, bytes: impl AsRef<[u8]> + Send + 'static) -> Bytes {
        guarded(bytes, self)
    }
}

/// The same bytes, whose last copy drops `guard`.
pub fn guarded(bytes: impl AsRef<[u8]> + Send + 'static, guard: impl Send + 'static) -> Bytes {
    struct Guarded<T, G>(T, G);
    impl<T: AsRef<[u8]>, G> AsRef<[u8]> for Guarded<T, G> {
        fn as_ref(&self) -> &[u8] {
            self.0.as_ref()
        }
    }
    Bytes::from_owner(Guarded(bytes, guard))
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.release(self.bytes);
    }
}

#[test]
fn each_tier_leaves_room_for_those_above_it() {
    let memory = Memory::new(800);
    let mut bulk = memory.claim(600, Tier::Bulk).unwrap();
    assert!(bulk.grow_to(601, Tier::Bulk).is_err());
    let transfer = memory.claim(100, Tier::Transfer).unwrap().attach([1, 2]);
    assert!(memory.claim(1, Tier::Transfer).is_err());
    let brief = memory.claim(100, Tier::Brief).unwrap();
    assert!(memory.claim(1, Tier::Brief).is_err() && memory.claim(usize::MAX, Tier::Brief).is_err());
    bulk.release(50);
    assert_eq!(memory.gauge().get(), 750);
    drop((bulk, transfer, brief));
    assert_eq!(memory.gauge().get(), 0);
}

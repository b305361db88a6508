//! The seed of a job that makes something at random.

use std::hash::{BuildHasher, RandomState};

use crate::jobs::output::Lifetime;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

#[derive(Clone, Copy)]
pub struct Seed {
    pub value: u64,
    is_picked: bool,
}

impl Seed {
    pub fn given_or_picked(given: Option<u64>, largest_pick: u64) -> Self {
        let value = given.unwrap_or_else(|| RandomState::new().hash_one(()) % (largest_pick + 1));
        Self { value, is_picked: given.is_none() }
    }

    /// If we picked the seed, asking again must give a new one.
    pub fn lifetime(self) -> Option<Lifetime> {
        self.is_picked.then_some(Lifetime::Once)
    }
}

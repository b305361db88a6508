//! The seed of a request that makes something at random.

use std::hash::{BuildHasher, RandomState};

use axum::response::IntoResponseParts;

use super::caching::Lifetime;
use super::extract::check_seed;
use crate::refusal::Refusal;

#[derive(Clone, Copy)]
pub struct Seed {
    pub value: u64,
    is_picked: bool,
}

impl Seed {
    pub fn given_or_picked(given: Option<u64>, largest_pick: u64) -> Result<Self, Refusal> {
        let value = check_seed(given)?.unwrap_or_else(|| RandomState::new().hash_one(()) % (largest_pick + 1));
        Ok(Self { value, is_picked: given.is_none() })
    }

    /// Keeps a reply out of caches if we picked its seed, so that asking again gives a new one.
    pub fn cache_header(self) -> impl IntoResponseParts {
        self.is_picked.then(|| Lifetime::Unstored.header())
    }
}

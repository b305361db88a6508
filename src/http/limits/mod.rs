//! What keeps one request from taking more than its share of memory, cores or time.

pub mod allocator;
pub mod downloads;
pub mod feeds;
mod long_searches;
pub mod memory;
pub mod patience;
pub mod pool;
mod priority;
pub mod scheduler;
pub mod trial;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// The chunks of a reply that are made ahead of the connection, so that making overlaps sending.
const CHUNKS_AHEAD: usize = 2;

/// A panic in one request must not lock the others out.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! What keeps one client from taking all the cores, the memory or the connections.

pub mod buffers;
pub mod downloads;
pub mod pool;
pub mod slow_clients;

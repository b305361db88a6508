//! What the searches share: their interface, ways to combine them, and sets of values as bits.

pub mod cpu;
mod logarithm;
pub mod mask;
mod name;
mod portfolio;
mod restarts;
mod search;
pub mod value_index;

pub use logarithm::rough_log2;
pub use name::Engine;
pub use portfolio::Portfolio;
pub use restarts::Restarts;
pub use search::{Boxed, Search, Started, Turn, Visitor, lifted, unproved};

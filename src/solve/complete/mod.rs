//! The searches that visit every solution once. They alone can prove that there is none, or no more.

pub mod cells;
pub mod lattice;
pub mod line_sets;
mod series;

pub use series::Series;

/// Evidence that a search has visited every solution. No code outside this folder can make one.
#[derive(Debug, PartialEq, Eq)]
pub struct Proof(());

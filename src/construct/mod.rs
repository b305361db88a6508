//! Magic squares made by rule, with no search.

mod random;

pub use random::random_square;

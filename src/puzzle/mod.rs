//! Solving as a person does, and the puzzles that can be solved that way.

mod difficulty;
mod school;
mod step;

pub use difficulty::Difficulty;
pub use step::Step;

//! Solving as a person does, and the puzzles that can be solved that way.

mod board;
#[cfg(any(feature = "app", test))]
mod daily;
mod difficulty;
mod dig;
mod edition;
mod explain;
mod generate;
mod graded;
mod hint;
mod id;
pub mod reasoning;
mod school;
mod step;
mod technique;
#[cfg(any(feature = "app", test))]
pub mod worksheet;

#[cfg(any(feature = "app", test))]
pub use daily::{FIRST_DAY, daily, day_number, edition_on};
pub use difficulty::Difficulty;
pub use edition::Edition;
pub use explain::{MAX_EXPLAINED_ORDER, explain};
pub use generate::generate;
pub use graded::Puzzle;
pub use hint::{Hint, hint};
pub use id::PuzzleId;
pub use step::Step;

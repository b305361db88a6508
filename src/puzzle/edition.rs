//! The editions of the generator, and what each asks of a puzzle. A released edition never changes.

use super::Difficulty::{self, Easy, Expert, Hard};
use super::technique::Ceiling;

/// Its number is its public name, and keys its random streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    First = 1,
    Second = 2,
}

/// What a puzzle must need, besides a technique of its own level.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub level: Difficulty,
    pub ceiling: Ceiling,
    /// The fewest steps above medium.
    pub hard_steps: usize,
    /// After this many tries another answer is taken, since some have no such puzzle.
    pub tries: usize,
}

impl Edition {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
    pub const NEWEST: Self = Self::Second;

    /// The one with this number. With none, a request as the first release took it keeps that release's edition.
    pub fn numbered(number: Option<usize>, is_as_released: bool) -> Self {
        number.map_or(if is_as_released { Self::First } else { Self::NEWEST }, |number| Self::ALL[number - 1])
    }

    pub(super) fn recipe(self, order: usize, level: Difficulty) -> Recipe {
        let plain = Recipe { level, ceiling: Ceiling::Level(level), hard_steps: 0, tries: usize::MAX };
        let with_steps = |hard_steps| Recipe { hard_steps, tries: 30, ..plain };
        match (self, level) {
            (Self::Second, Easy) => Recipe { ceiling: Ceiling::Subtraction, ..plain },
            (Self::Second, Hard) => with_steps(2),
            (Self::Second, Expert) => with_steps(if order == 4 { 2 } else { 3 }),
            _ => plain,
        }
    }
}

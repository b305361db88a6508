//! Changes to the rules that a user may have meant.

use super::Kind;
use crate::grid::Number;

/// How to ask for one differs between the service, the command line and the pages, so each of them says that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Kind(Kind),
    AnyValues,
    DistinctValues,
    WiderRange,
    ZerosAreEmpty,
    Sum(Number),
    NoSum,
}

impl Remedy {
    /// When it applies, as the opening of a sentence.
    pub fn condition(self) -> String {
        match self {
            Self::Kind(Kind::SemiMagic) => "If the diagonals need not make the total".into(),
            Self::Kind(Kind::Magic) => "If an ordinary magic square will do".into(),
            Self::Kind(kind) => format!("If the square need only be {}", kind.name()),
            Self::AnyValues => "If any numbers will do, repeats included".into(),
            Self::DistinctValues => "If any different numbers will do".into(),
            Self::WiderRange => "If more numbers may be used".into(),
            Self::ZerosAreEmpty => "Each 0 was read as a number. If it stands for an empty cell".into(),
            Self::Sum(sum) => format!("The rows and columns agree on {sum}. If that total is right"),
            Self::NoSum => "If another total will do".into(),
        }
    }
}

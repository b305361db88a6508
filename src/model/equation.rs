//! The statements that a reason or a working adds up.

use std::fmt;

use super::Group;

/// Something that makes a known share of the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Equation {
    /// The total that the rules give, which stands like a line of clues.
    Total,
    Group(Group),
}

impl Equation {
    /// Its name when it is counted `count` times.
    pub fn times(self, count: impl fmt::Display) -> String {
        match count.to_string().as_str() {
            "1" => self.to_string(),
            count => format!("{count} times {self}"),
        }
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total => f.write_str("the total"),
            Self::Group(group) => group.fmt(f),
        }
    }
}

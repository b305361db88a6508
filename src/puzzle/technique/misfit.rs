//! The simplest reason why a line has no room for a number.

use super::words::{numbers, terms};
use crate::puzzle::board::{Board, Shortfall};
use crate::puzzle::reasoning::fitting;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misfit {
    TooBig,
    TooSmall,
    /// The line's other gap would need a number that is not free.
    NoPartner,
    /// No pair would fill the line's other two gaps.
    NoPair,
}

impl Misfit {
    /// For an unused `value` that the line's [`Fit`](super::fit::Fit) does not allow.
    pub fn of(board: &Board, line: Shortfall, value: i128) -> Self {
        let [least, most] = extremes(board, line, value).map(|others| value + others.iter().sum::<i128>());
        match line.gaps {
            _ if least > line.needs => Self::TooBig,
            _ if most < line.needs => Self::TooSmall,
            2 => Self::NoPartner,
            _ => Self::NoPair,
        }
    }

    pub fn is_of_size(self) -> bool {
        matches!(self, Self::TooBig | Self::TooSmall)
    }

    /// Clauses to follow what the line needs. All the `values` have this misfit, and the least is first.
    pub fn in_words(self, board: &Board, line: Shortfall, values: &[i128]) -> Vec<String> {
        if self.is_of_size() {
            return vec![self.of_size(board, line, values)];
        }
        let sentence = |&value: &i128| {
            let (number, rest) = (board.number(value), board.number(line.needs - value));
            match line.needs - value {
                _ if self == Self::NoPair => {
                    format!("{number:#} would leave {rest:#}, and no two other unused numbers make {rest:#}")
                }
                same if same == value => format!("{number:#} would need a second {number:#}"),
                used if board.holds(used) => format!("{number:#} would need {rest:#} with it, but {rest:#} is used"),
                _ => format!("{number:#} would need {rest:#} with it, which is not one of the numbers"),
            }
        };
        values.iter().map(sentence).collect()
    }

    fn of_size(self, board: &Board, line: Shortfall, values: &[i128]) -> String {
        let (nearest, end, [size, others]) = match self {
            Self::TooBig => (values[0], 0, ["big", "smallest"]),
            _ => (values[values.len() - 1], 1, ["small", "largest"]),
        };
        let verb = if values.len() == 1 { "is" } else { "are" };
        let claim = format!("{} {verb} too {size}", numbers(board, values, "and"));
        if self == Self::TooBig && nearest >= line.needs && board.unused().is_some_and(|unused| unused[0] > 0) {
            return claim;
        }
        let plural = if line.gaps == 2 { "" } else { "s" };
        let rest = match &extremes(board, line, nearest)[end][..] {
            &[only] => format!("{:#}", board.number(only)),
            several => terms(board, several),
        };
        fitting([format!("{claim}, even with the {others} number{plural} left ({rest})"), claim])
    }
}

/// The smallest and the largest numbers that could go with `value` in a line's gaps.
fn extremes(board: &Board, line: Shortfall, value: i128) -> [Vec<i128>; 2] {
    let mut others = board.unused().unwrap_or_default().to_vec();
    others.remove(others.partition_point(|&other| other < value));
    let count = line.gaps - 1;
    [&others[..count], &others[others.len() - count..]].map(<[i128]>::to_vec)
}

//! Lines that hold every cell equally often. Once the values are known, they settle the total.

use crate::grid::Number;
use crate::words::times;

/// The first `lines` of a figure, which between them hold each cell `times` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover {
    pub lines: usize,
    pub times: usize,
    /// Whether they are the rows of a square.
    pub are_rows: bool,
}

impl Cover {
    pub fn of_rows(order: usize) -> Self {
        Self { lines: order, times: 1, are_rows: true }
    }

    /// The fewest lines from the first on that are a cover, if any are.
    pub(super) fn find<'a>(lines: impl Iterator<Item = &'a [u32]>, cell_count: usize) -> Option<Self> {
        let (mut counts, mut most, mut held) = (vec![0_u32; cell_count], 0, 0);
        for (line, cells) in lines.enumerate() {
            for &cell in cells {
                counts[cell as usize] += 1;
                most = most.max(counts[cell as usize] as usize);
            }
            held += cells.len();
            if held == most * cell_count {
                return Some(Self { lines: line + 1, times: most, are_rows: false });
            }
        }
        None
    }

    /// A clause on what the lines hold.
    pub fn in_words(self) -> String {
        match self.lines {
            1 => "one line holds every cell".into(),
            lines => format!("{lines} lines between them hold each cell {}", times(self.times)),
        }
    }

    /// The opening of a sentence on what a line makes, where the values add up to `all`.
    pub fn each_line(self, all: Number) -> String {
        match self.are_rows {
            true => format!("The values add up to {all:#}, so each of the {} rows", self.lines),
            false => format!("The values add up to {all:#}, and {}. So each line", self.in_words()),
        }
    }

    /// A line's share of `all`, as a calculation.
    pub fn share_of(self, all: Number) -> String {
        match self.times {
            1 => format!("{all:#} ÷ {}", self.lines),
            times => format!("{times} × {all:#} ÷ {}", self.lines),
        }
    }
}

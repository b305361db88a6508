//! Gives each gap a slot, so that those with which it may swap lie side by side.

use std::ops::Range;

use super::orientation::{Orientation, mirror};
use super::schedule::Closing;
use crate::budget::{Budget, Exhausted};

const UNPLACED: u32 = u32::MAX;

pub struct SlotLayout<'a> {
    orientation: &'a Orientation<'a>,
    pub slots: Vec<u32>,
    /// How many slots are taken or reserved.
    pub taken: u32,
    /// How many gaps of each line have no slot or reservation yet.
    pub left: Vec<usize>,
    /// The slots that are reserved for each row and still empty.
    row_slots: Vec<Range<u32>>,
}

impl<'a> SlotLayout<'a> {
    /// Places the gaps that are alone in their pair of opposite cells.
    pub fn new(orientation: &'a Orientation) -> Self {
        let board = orientation.board;
        let left = (0..orientation.diagonals().end).map(|line| board.gaps(line).len()).collect();
        let (slots, row_slots) = (vec![UNPLACED; board.gap_count()], vec![0..0; 2 * board.order()]);
        let mut layout = Self { orientation, slots, taken: 0, left, row_slots };
        for pair in super::pairs(board) {
            if let [gap] = *board.gaps(pair) {
                layout.place(gap);
            }
        }
        layout
    }

    pub fn is_free(&self, gap: u32) -> bool {
        self.slots[gap as usize] == UNPLACED
    }

    fn place(&mut self, gap: u32) {
        self.slots[gap as usize] = self.taken;
        self.taken += 1;
        let (cell, order) = (self.orientation.board.cell(gap as usize), self.orientation.board.order());
        self.left[cell.row] -= 1;
        self.left[order + cell.col] -= 1;
        if let [falling, rising] = &mut self.left[2 * order..] {
            *falling -= usize::from(cell.row == cell.col);
            *rising -= usize::from(cell.row + cell.col == order - 1);
        }
    }

    /// Places what is left of `line`, and then of its mirror, ahead of all rows.
    pub fn place_thin_line(&mut self, line: usize) -> Closing {
        let first = self.taken;
        let closing = Closing::among_all(line, first..first + self.left[line] as u32);
        for line in [line].into_iter().chain(mirror(self.orientation.board, line)) {
            for &gap in self.orientation.board.gaps(line) {
                if self.is_free(gap) {
                    self.place(gap);
                }
            }
        }
        closing
    }

    /// Reserves the next slots for what is left of `row`.
    pub fn reserve(&mut self, row: usize) -> Closing {
        self.row_slots[row] = self.taken..self.taken + self.left[row] as u32;
        self.taken = self.row_slots[row].end;
        Closing::among_all(row, self.row_slots[row].clone())
    }

    /// Gives each gap left in `line` the first empty slot of its row.
    pub fn place_across_rows(&mut self, line: usize, budget: &mut Budget) -> Result<Closing, Exhausted> {
        let gaps = self.orientation.board.gaps(line);
        budget.spend(4 + 2 * gaps.len() as u64)?;
        let empties = gaps.iter().filter_map(|&gap| {
            let row = self.is_free(gap).then(|| &mut self.row_slots[self.orientation.row_and_column(gap).0])?;
            let empty = row.clone();
            self.slots[gap as usize] = row.next()?;
            Some(empty)
        });
        Ok(Closing::within_rows(line, gaps.len(), empties))
    }
}

//! Gives each gap a seat, so that those with which it may swap sit side by side.

use std::ops::Range;

use super::frame::{Frame, mirror};
use super::schedule::Closing;
use crate::budget::{Budget, Exhausted};

const UNSEATED: u32 = u32::MAX;

pub struct Seating<'a> {
    frame: &'a Frame<'a>,
    pub seats: Vec<u32>,
    /// How many seats are taken or reserved.
    pub taken: u32,
    /// How many gaps of each line have no seat or reservation yet.
    pub left: Vec<usize>,
    /// The seats that are reserved for each row and still empty.
    benches: Vec<Range<u32>>,
}

impl<'a> Seating<'a> {
    /// Seats the gaps that are alone in their pair of opposite cells.
    pub fn new(frame: &'a Frame) -> Self {
        let board = frame.board;
        let left = (0..frame.diagonals().end).map(|line| board.gaps(line).len()).collect();
        let (seats, benches) = (vec![UNSEATED; board.gap_count()], vec![0..0; 2 * board.order()]);
        let mut seating = Self { frame, seats, taken: 0, left, benches };
        for pair in super::pairs(board) {
            if let [gap] = *board.gaps(pair) {
                seating.seat(gap);
            }
        }
        seating
    }

    pub fn is_free(&self, gap: u32) -> bool {
        self.seats[gap as usize] == UNSEATED
    }

    fn seat(&mut self, gap: u32) {
        self.seats[gap as usize] = self.taken;
        self.taken += 1;
        let (cell, order) = (self.frame.board.cell(gap as usize), self.frame.board.order());
        self.left[cell.row] -= 1;
        self.left[order + cell.col] -= 1;
        if let [falling, rising] = &mut self.left[2 * order..] {
            *falling -= usize::from(cell.row == cell.col);
            *rising -= usize::from(cell.row + cell.col == order - 1);
        }
    }

    /// Seats what is left of `line`, and then of its mirror, ahead of all rows.
    pub fn seat_apart(&mut self, line: usize) -> Closing {
        let first = self.taken;
        let closing = Closing::among_all(line, first..first + self.left[line] as u32);
        for line in [line].into_iter().chain(mirror(self.frame.board, line)) {
            for &gap in self.frame.board.gaps(line) {
                if self.is_free(gap) {
                    self.seat(gap);
                }
            }
        }
        closing
    }

    /// Reserves the next seats for what is left of `row`.
    pub fn reserve(&mut self, row: usize) -> Closing {
        self.benches[row] = self.taken..self.taken + self.left[row] as u32;
        self.taken = self.benches[row].end;
        Closing::among_all(row, self.benches[row].clone())
    }

    /// Gives each gap left in `line` the first empty seat of its row.
    pub fn seat_across(&mut self, line: usize, budget: &mut Budget) -> Result<Closing, Exhausted> {
        let gaps = self.frame.board.gaps(line);
        budget.spend(4 + 2 * gaps.len() as u64)?;
        let benches = gaps.iter().filter_map(|&gap| {
            let bench = self.is_free(gap).then(|| &mut self.benches[self.frame.cross(gap).0])?;
            let empty = bench.clone();
            self.seats[gap as usize] = bench.next()?;
            Some(empty)
        });
        Ok(Closing::within_rows(line, gaps.len(), benches))
    }
}

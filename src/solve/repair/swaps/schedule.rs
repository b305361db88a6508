//! The order in which lines are closed, and where each may swap without reopening those before it.

use std::ops::Range;

use super::columns;
use crate::budget::{Budget, Exhausted};
use crate::grid::Kind;
use crate::rng::Rng;
use crate::solve::board::Board;

const UNSEATED: u32 = u32::MAX;

/// A column is thin if it has fewer ways to swap than this, for each unit of the values' span.
const THIN: i64 = 2;

/// A row with so few gaps is closed before all others, while the whole stock is at hand.
const THIN_ROW: usize = 2;

/// A gap of a line that is being closed.
#[derive(Clone, Copy)]
pub struct Slot {
    pub seat: u32,
    /// Where its partners end if it swaps within its row, and otherwise where they start.
    bound: u32,
}

/// The closing of one line.
pub struct Turn {
    pub line: usize,
    /// Its gaps that may still change, by seat.
    pub slots: Vec<Slot>,
    within_rows: bool,
}

impl Turn {
    /// The seats that `slot` may swap with.
    pub fn partners(&self, slot: Slot, seat_count: usize) -> Range<usize> {
        if self.within_rows { slot.seat as usize + 1..slot.bound as usize } else { slot.bound as usize..seat_count }
    }

    pub fn has(&self, seat: usize) -> bool {
        self.slots.binary_search_by_key(&seat, |slot| slot.seat as usize).is_ok()
    }
}

/// Thin lines come first and are then left alone. Rows come next, and swap with later rows. Diagonals and columns
/// come last, and swap within rows. Gaps are seated so that the partners of each sit side by side.
pub struct Schedule {
    pub turns: Vec<Turn>,
    seats: Vec<u32>,
    first_movable: usize,
}

impl Schedule {
    /// Later rounds take more care over the last columns, and vary what counts as thin.
    pub fn new(board: &Board, round: u32, rng: &mut Rng, budget: &mut Budget) -> Result<Self, Exhausted> {
        let order = board.order();
        let mut seating = Seating::new(board);
        let first_movable = seating.seated as usize;
        let mut lines: Vec<_> = (0..seating.left.len()).collect();
        rng.shuffle(&mut lines);
        let mut turns = Vec::with_capacity(lines.len());
        let limit = thin_limit(board, round);
        while let Some(thin) = seating.thinnest(&lines, limit) {
            budget.spend(lines.len() as u64 / 2)?;
            let line = lines.swap_remove(thin);
            turns.push(seating.seat_line(line));
            if let Some(mirror) = mirror(board, line) {
                seating.seat_line(mirror);
                lines.retain(|&line| line != mirror);
            }
        }
        lines.sort_by_key(|&line| seating.left[line]);
        let among = |kind: Range<usize>| lines.iter().copied().filter(move |line| kind.contains(line));
        let is_free = |gap: u32| seating.seats[gap as usize] == UNSEATED;
        let columns =
            columns::arrange(board, among(order..2 * order).collect(), is_free, 1 << (2 * round).min(10), budget)?;
        let crossing = among(2 * order..2 * order + 2).chain(with_mirrors(board, columns)).collect();
        seating.seat_rows(with_mirrors(board, among(0..order).collect()), crossing, &mut turns, budget)?;
        Ok(Self { turns: needed(board, turns), seats: seating.seats, first_movable })
    }

    pub fn seat(&self, gap: u32) -> usize {
        self.seats[gap as usize] as usize
    }

    /// The seats before this are for gaps whose value follows from the clue opposite.
    pub fn first_movable(&self) -> usize {
        self.first_movable
    }
}

/// The most gaps that a column can have, and still have too few swaps within rows to be likely to close.
fn thin_limit(board: &Board, round: u32) -> usize {
    let choices = (board.gap_count() / board.order()).max(4) as i64;
    let likely = (THIN * super::span(board) + 1).ilog(choices) as usize;
    (likely + [0, 1, 0, 2][round as usize % 4]).max(THIN_ROW)
}

/// On an associative board, the line opposite `line`. If one of the two is right, so is the other.
pub fn mirror(board: &Board, line: usize) -> Option<usize> {
    let order = board.order();
    (board.kind() == Kind::Associative).then(|| match line / order {
        0 => order - 1 - line,
        1 => 3 * order - 1 - line,
        _ => line,
    })
}

/// The same lines, each followed by its mirror, and last one that is its own.
fn with_mirrors(board: &Board, lines: Vec<usize>) -> Vec<usize> {
    if board.kind() != Kind::Associative {
        return lines;
    }
    let mirrored = lines.iter().filter_map(|&line| Some([line, mirror(board, line)?]));
    let pairs = mirrored.clone().filter(|[line, mirror]| line < mirror).flatten();
    pairs.chain(mirrored.filter(|[line, mirror]| line == mirror).map(|[line, _]| line)).collect()
}

/// Drops the turns of lines that their mirrors put right.
fn needed(board: &Board, mut turns: Vec<Turn>) -> Vec<Turn> {
    turns.retain(|turn| mirror(board, turn.line).is_none_or(|mirror| turn.line < mirror));
    turns
}

struct Seating<'a> {
    board: &'a Board,
    seats: Vec<u32>,
    seated: u32,
    /// How many gaps of each line have no seat yet.
    left: Vec<usize>,
}

impl<'a> Seating<'a> {
    /// Seats the gaps that are alone in their pair of opposite cells.
    fn new(board: &'a Board) -> Self {
        let line_count = board.sum_count().min(2 * board.order() + 2);
        let left = (0..line_count).map(|line| board.gaps(line).len()).collect();
        let mut seating = Self { board, seats: vec![UNSEATED; board.gap_count()], seated: 0, left };
        for pair in line_count..board.sum_count() {
            if let [gap] = *board.gaps(pair) {
                seating.seat(gap);
            }
        }
        seating
    }

    fn seat(&mut self, gap: u32) {
        self.seats[gap as usize] = self.seated;
        self.seated += 1;
        let (cell, order) = (self.board.cell(gap as usize), self.board.order());
        self.left[cell.row] -= 1;
        self.left[order + cell.col] -= 1;
        if let [falling, rising] = &mut self.left[2 * order..] {
            *falling -= usize::from(cell.row == cell.col);
            *rising -= usize::from(cell.row + cell.col == order - 1);
        }
    }

    /// The place in `lines` of the one with the fewest gaps, if it is thin: a row with very few, or another within `limit`.
    fn thinnest(&self, lines: &[usize], limit: usize) -> Option<usize> {
        let is_thin = |line: usize| {
            self.left[line] <= if line < self.board.order() { THIN_ROW } else { limit }
                && mirror(self.board, line).is_none_or(|mirror| line < mirror)
        };
        (0..lines.len()).filter(|&place| is_thin(lines[place])).min_by_key(|&place| self.left[lines[place]])
    }

    fn seat_line(&mut self, line: usize) -> Turn {
        let first = self.seated;
        for &gap in self.board.gaps(line) {
            if self.seats[gap as usize] == UNSEATED {
                self.seat(gap);
            }
        }
        free_turn(line, first..self.seated)
    }

    /// Seats all other gaps row by row, and within a row in the order of the `crossing` lines.
    fn seat_rows(
        &mut self,
        rows: Vec<usize>,
        crossing: Vec<usize>,
        turns: &mut Vec<Turn>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut benches = vec![0..0; self.board.order()];
        for row in rows {
            benches[row] = self.seated..self.seated + self.left[row] as u32;
            self.seated = benches[row].end;
            turns.push(free_turn(row, benches[row].clone()));
        }
        for line in
            crossing.into_iter().filter(|&line| line < 2 * self.board.order() || mirror(self.board, line).is_none())
        {
            budget.spend(4 + 3 * self.left[line] as u64)?;
            let mut slots = Vec::with_capacity(self.left[line]);
            for &gap in self.board.gaps(line) {
                if self.seats[gap as usize] == UNSEATED {
                    let bench = &mut benches[self.board.cell(gap as usize).row];
                    self.seats[gap as usize] = bench.start;
                    slots.push(Slot { seat: bench.start, bound: bench.end });
                    bench.start += 1;
                }
            }
            slots.retain(|slot| slot.seat + 1 < slot.bound);
            slots.sort_unstable_by_key(|slot| slot.seat);
            turns.push(Turn { line, slots, within_rows: true });
        }
        Ok(())
    }
}

/// The turn of a line that has `seats` and may swap with any after them.
fn free_turn(line: usize, seats: Range<u32>) -> Turn {
    let bound = seats.end;
    Turn { line, slots: seats.map(|seat| Slot { seat, bound }).collect(), within_rows: false }
}

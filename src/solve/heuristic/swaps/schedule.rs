//! The order in which lines are closed, and where each may swap without reopening those before it.

use std::ops::Range;

use super::columns;
use super::frame::{Frame, mirror};
use super::seating::Seating;
use crate::budget::{Budget, Exhausted};
use crate::model::Family;
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::tuning::tuning;

tuning! {
    /// A column with too few swaps within its rows is closed before all others, while the whole stock is at hand.
    THIN_COLUMNS_FIRST: bool = true, off false;
    /// About how many bits of choice one more gap gives a line, so that short lines go first.
    BITS_PER_GAP: f32 = 2.0, off 0.0;
    /// The columns that share the most rows go last, where they have only each other to swap with.
    ORDER_COLUMNS: bool = true, off false;
    /// Each restart tries 2 to this power times as many columns for the last place.
    LAST_COLUMN_GROWTH: u32 = 2, off 0;
}

/// A gap of a line that is being closed.
#[derive(Clone, Copy)]
pub struct Slot {
    pub seat: u32,
    /// Where its partners end if it swaps within its row, and otherwise where they start.
    bound: u32,
}

/// A line to close, and its gaps that may still change, in the order of their seats.
pub struct Closing {
    pub line: usize,
    pub slots: Vec<Slot>,
    is_within_rows: bool,
}

impl Closing {
    /// A line that has `seats`, and may swap with any after them.
    pub fn among_all(line: usize, seats: Range<u32>) -> Self {
        let bound = seats.end;
        Self { line, slots: seats.map(|seat| Slot { seat, bound }).collect(), is_within_rows: false }
    }

    /// A line that has the first seat of up to `count` `benches`, and may swap with the others on each.
    pub fn within_rows(line: usize, count: usize, benches: impl Iterator<Item = Range<u32>>) -> Self {
        let mut slots = Vec::with_capacity(count);
        slots.extend(benches.filter(|bench| bench.len() > 1).map(|bench| Slot { seat: bench.start, bound: bench.end }));
        slots.sort_unstable_by_key(|slot| slot.seat);
        Self { line, slots, is_within_rows: true }
    }

    /// The seats that `slot` may swap with.
    pub fn partners(&self, slot: Slot, seat_count: usize) -> Range<usize> {
        if self.is_within_rows { slot.seat as usize + 1..slot.bound as usize } else { slot.bound as usize..seat_count }
    }

    pub fn has(&self, seat: usize) -> bool {
        self.slots.binary_search_by_key(&seat, |slot| slot.seat as usize).is_ok()
    }
}

/// Thin lines come first and are then left alone. Rows come next, and swap with later rows. Diagonals and columns
/// come last, and swap within rows.
pub struct Schedule {
    pub closings: Vec<Closing>,
    seats: Vec<u32>,
}

impl Schedule {
    /// Later rounds try more orders for the last columns.
    pub fn new(board: &Board, round: u32, rng: &mut Rng, budget: &mut Budget) -> Result<Self, Exhausted> {
        let frame = Frame::new(board);
        let mut seating = Seating::new(&frame);
        let mut lines: Vec<_> = (0..seating.left.len()).collect();
        rng.shuffle(&mut lines);
        let mut closings = Vec::with_capacity(lines.len());

        let limit = if THIN_COLUMNS_FIRST.get() { thin_limit(&frame) } else { 0 };
        while let Some(line) = thinnest(&frame, &seating, &lines, limit) {
            budget.spend(lines.len() as u64 / 2 + 4)?;
            closings.push(seating.seat_apart(line));
            lines.retain(|&other| other != line && Some(other) != mirror(board, line));
        }

        let ease = |line: usize| BITS_PER_GAP.get() * seating.left[line] as f32 - frame.oddity(line);
        let ease: Vec<_> = (0..seating.left.len()).map(ease).collect();
        lines.sort_by(|&line, &other| ease[line].total_cmp(&ease[other]));
        let among = |kind: Range<usize>| lines.iter().copied().filter(move |line| kind.contains(line));
        let care = if round == 0 { 1 } else { 1 << (LAST_COLUMN_GROWTH.get() * round).min(10) };
        let mut columns = among(frame.columns()).collect();
        if ORDER_COLUMNS.get() {
            columns = columns::arrange(&frame, &seating, columns, care, budget)?;
        }
        for row in with_mirrors(board, among(frame.rows()).collect()) {
            closings.push(seating.reserve(row));
        }
        for line in among(frame.diagonals()).chain(with_mirrors(board, columns)) {
            closings.push(seating.seat_across(line, budget)?);
        }
        closings.retain(|closing| leads(board, closing.line));
        Ok(Self { closings, seats: seating.seats })
    }

    pub fn seat(&self, gap: u32) -> usize {
        self.seats[gap as usize] as usize
    }
}

/// The most gaps that a column can have, and still have too few swaps within rows to be likely to close.
fn thin_limit(frame: &Frame) -> usize {
    let choices = frame.rows().map(|row| frame.board.gaps(row).len().pow(2)).sum::<usize>() / frame.board.gap_count();
    // The more columns there are, the surer each has to be.
    (frame.board.order() as i64 * super::span(frame.board) / 4 + 1).ilog(choices.max(4) as i64) as usize
}

/// The one of `lines` with the fewest gaps, if it is no row and has at most `limit`.
fn thinnest(frame: &Frame, seating: &Seating, lines: &[usize], limit: usize) -> Option<usize> {
    let is_thin = |line: &usize| seating.left[*line] <= limit && !frame.rows().contains(line);
    lines
        .iter()
        .copied()
        .filter(|line| is_thin(line) && leads(frame.board, *line))
        .min_by_key(|&line| seating.left[line])
}

/// Whether `line` needs closing: of two mirrors only the first does, and one that is its own does not.
fn leads(board: &Board, line: usize) -> bool {
    mirror(board, line).is_none_or(|mirror| line < mirror)
}

/// The same lines, each followed by its mirror, and last one that is its own.
fn with_mirrors(board: &Board, lines: Vec<usize>) -> Vec<usize> {
    if !board.figure().has(Family::OppositePairs) {
        return lines;
    }
    let mirrored = lines.iter().filter_map(|&line| Some([line, mirror(board, line)?]));
    let pairs = mirrored.clone().filter(|[line, mirror]| line < mirror).flatten();
    pairs.chain(mirrored.filter(|[line, mirror]| line == mirror).map(|[line, _]| line)).collect()
}

//! The order in which lines are closed, and where each may swap without reopening those before it.

use std::ops::Range;

use super::columns;
use super::layout::SlotLayout;
use super::orientation::{Orientation, mirror};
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
pub struct Member {
    pub slot: u32,
    /// Where its partners end if it swaps within its row, and otherwise where they start.
    bound: u32,
}

/// A line to close, and its gaps that may still change, in the order of their slots.
pub struct Closing {
    pub line: usize,
    pub members: Vec<Member>,
    is_within_rows: bool,
}

impl Closing {
    /// A line that has `slots`, and may swap with any after them.
    pub fn among_all(line: usize, slots: Range<u32>) -> Self {
        let bound = slots.end;
        Self { line, members: slots.map(|slot| Member { slot, bound }).collect(), is_within_rows: false }
    }

    /// A line that has the first slot of each of up to `count` `rows`, and may swap with the others there.
    pub fn within_rows(line: usize, count: usize, rows: impl Iterator<Item = Range<u32>>) -> Self {
        let mut members = Vec::with_capacity(count);
        members.extend(rows.filter(|row| row.len() > 1).map(|row| Member { slot: row.start, bound: row.end }));
        members.sort_unstable_by_key(|member| member.slot);
        Self { line, members, is_within_rows: true }
    }

    /// The slots that `member` may swap with.
    pub fn partners(&self, member: Member, slot_count: usize) -> Range<usize> {
        if self.is_within_rows {
            member.slot as usize + 1..member.bound as usize
        } else {
            member.bound as usize..slot_count
        }
    }

    pub fn has(&self, slot: usize) -> bool {
        self.members.binary_search_by_key(&slot, |member| member.slot as usize).is_ok()
    }
}

/// Thin lines come first and are then left alone. Rows come next, and swap with later rows. Diagonals and columns
/// come last, and swap within rows.
pub struct Schedule {
    pub closings: Vec<Closing>,
    slots: Vec<u32>,
}

impl Schedule {
    /// Later restarts try more orders for the last columns.
    pub fn new(board: &Board, restarts: u32, rng: &mut Rng, budget: &mut Budget) -> Result<Self, Exhausted> {
        let orientation = Orientation::new(board);
        let mut layout = SlotLayout::new(&orientation);
        let mut lines: Vec<_> = (0..layout.left.len()).collect();
        rng.shuffle(&mut lines);
        let mut closings = Vec::with_capacity(lines.len());

        let limit = if THIN_COLUMNS_FIRST.get() { thin_limit(&orientation) } else { 0 };
        while let Some(line) = thinnest(&orientation, &layout, &lines, limit) {
            budget.spend(lines.len() as u64 / 2 + 4)?;
            closings.push(layout.place_thin_line(line));
            lines.retain(|&other| other != line && Some(other) != mirror(board, line));
        }

        let ease = |line: usize| BITS_PER_GAP.get() * layout.left[line] as f32 - orientation.deviation_cost(line);
        let ease: Vec<_> = (0..layout.left.len()).map(ease).collect();
        lines.sort_by(|&line, &other| ease[line].total_cmp(&ease[other]));
        let among = |kind: Range<usize>| lines.iter().copied().filter(move |line| kind.contains(line));
        let candidates = if restarts == 0 { 1 } else { 1 << (LAST_COLUMN_GROWTH.get() * restarts).min(10) };
        let mut columns = among(orientation.columns()).collect();
        if ORDER_COLUMNS.get() {
            columns = columns::arrange(&orientation, &layout, columns, candidates, budget)?;
        }
        for row in with_mirrors(board, among(orientation.rows()).collect()) {
            closings.push(layout.reserve(row));
        }
        for line in among(orientation.diagonals()).chain(with_mirrors(board, columns)) {
            closings.push(layout.place_across_rows(line, budget)?);
        }
        closings.retain(|closing| needs_closing(board, closing.line));
        Ok(Self { closings, slots: layout.slots })
    }

    pub fn slot(&self, gap: u32) -> usize {
        self.slots[gap as usize] as usize
    }
}

/// The most gaps that a column can have, and still have too few swaps within rows to be likely to close.
fn thin_limit(orientation: &Orientation) -> usize {
    let choices = orientation.rows().map(|row| orientation.board.gaps(row).len().pow(2)).sum::<usize>()
        / orientation.board.gap_count();
    // The more columns there are, the surer each has to be.
    (orientation.board.order() as i64 * super::span(orientation.board) / 4 + 1).ilog(choices.max(4) as i64) as usize
}

/// The one of `lines` with the fewest gaps, if it is no row and has at most `limit`.
fn thinnest(orientation: &Orientation, layout: &SlotLayout, lines: &[usize], limit: usize) -> Option<usize> {
    let is_thin = |line: &usize| layout.left[*line] <= limit && !orientation.rows().contains(line);
    lines
        .iter()
        .copied()
        .filter(|line| is_thin(line) && needs_closing(orientation.board, *line))
        .min_by_key(|&line| layout.left[line])
}

/// Whether `line` needs closing: of two mirrors only the first does, and one that is its own does not.
fn needs_closing(board: &Board, line: usize) -> bool {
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

//! The lines that have gaps, and a guess at how many sets of values each can hold.

use crate::solve::board::Board;
use crate::solve::engine::mask::Mask;
use crate::solve::engine::value_index::{Ranked, ValueIndex};

#[derive(Clone, Copy)]
pub struct Line<const W: usize> {
    pub gaps: Mask<W>,
    pub lacking: i64,
}

impl<const W: usize> Line<W> {
    pub fn all(board: &Board) -> Vec<Self> {
        let line = |sum| Self {
            gaps: board.gaps(sum).iter().fold(Mask::EMPTY, |gaps, &gap| gaps | Mask::single(gap as usize)),
            lacking: board.residual(sum),
        };
        let mut lines = Vec::with_capacity(board.sum_count());
        lines.extend((0..board.sum_count()).filter(|&sum| !board.gaps(sum).is_empty()).map(line));
        lines
    }
}

/// What the gaps may hold. One on a chosen line draws on that line's set; the others draw on what is left.
#[derive(Clone, Copy)]
pub struct Domains<'a, const W: usize> {
    pub value_index: &'a Ranked<W>,
    /// For each gap. None is empty.
    pub candidates: &'a [Mask<W>],
    /// The gaps on chosen lines.
    pub bound: Mask<W>,
}

impl<const W: usize> Domains<'_, W> {
    /// The values that a line's free gaps may hold between them, and how many gaps those are.
    #[inline(always)]
    pub fn pool(self, line: Line<W>) -> (Mask<W>, usize) {
        let (free, mut pool) = (line.gaps & !self.bound, Mask::EMPTY);
        for gap in free.iter() {
            pool |= self.candidates[gap];
        }
        (pool, free.len())
    }

    /// About how many sets a line has, taking their totals to be normally distributed.
    #[inline(always)]
    pub fn estimate(self, line: Line<W>) -> f32 {
        let mut draws = Draws { ways: 1.0, twice_off: 2 * line.lacking, squares: 2.0 };
        for gap in (line.gaps & self.bound).iter() {
            draws.add(self.value_index, self.candidates[gap], 1);
        }
        if let (pool, count @ 1..) = self.pool(line) {
            draws.add(self.value_index, pool, count);
        }
        // The variance is a twelfth of the squares, and the bell is close to the inverse fourth power of this.
        let fall = 1.0 + 0.375 * draws.twice_off as f32 * draws.twice_off as f32 / draws.squares;
        1.4 * draws.ways / (draws.squares.sqrt() * (fall * fall) * (fall * fall))
    }
}

struct Draws {
    ways: f32,
    /// Twice the distance from the mean total to the wanted one.
    twice_off: i64,
    /// The squared widths of the pools, one for each value drawn.
    squares: f32,
}

impl Draws {
    #[inline(always)]
    fn add<const W: usize>(&mut self, value_index: &Ranked<W>, pool: Mask<W>, count: usize) {
        let (size, (low, high)) = (pool.len(), value_index.ends(pool));
        for drawn in 0..count {
            self.ways *= size.saturating_sub(drawn) as f32 / (drawn + 1) as f32;
        }
        self.twice_off -= count as i64 * (low + high);
        self.squares += count as f32 * (high - low) as f32 * (high - low) as f32;
    }
}

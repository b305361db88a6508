//! A value for every gap, and the exchanges that keep the stock and the pairs right.

use crate::model::Lists;
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::multiset;
use crate::solve::tuning::tuning;

tuning! {
    /// Two gaps that must make twice the mean always do, and move together.
    MOVE_PAIRS: bool = true, off false;
}

/// In place of a gap or a slot.
const NONE: u32 = u32::MAX;

/// Two slots whose gaps trade places, and perhaps two more.
#[derive(Clone, Copy)]
pub struct Exchange {
    slots: [[u32; 2]; 2],
    count: usize,
}

impl Exchange {
    fn swaps(&self) -> &[[u32; 2]] {
        &self.slots[..self.count]
    }
}

/// Each entry of the stock is a *slot*, which holds one gap or is spare.
pub struct Placement {
    values: Vec<i64>,
    /// The gap in each slot.
    holders: Vec<u32>,
    /// The slot of each gap.
    slots: Vec<u32>,
    /// For each slot, the one with which it makes twice the mean.
    mirrors: Vec<u32>,
    /// For each gap, the one that is always in the mirror of its slot.
    mates: Vec<u32>,
    /// The sums of each gap, but for the one with its mate.
    sums: Lists,
    /// What each sum lacks.
    lacking: Vec<i64>,
    /// The sums that an exchange can change.
    breakable: Vec<usize>,
}

impl Placement {
    /// Deals the values at random, unless they make too few pairs.
    pub fn new(board: &Board, rng: &mut Rng) -> Option<Self> {
        let (values, gap_count) = (board.values().to_vec(), board.gap_count());
        let (mut mates, mut mirrors) = (vec![NONE; gap_count], vec![NONE; values.len()]);
        if let Some(pair) = board.pairs().next().filter(|_| MOVE_PAIRS.get()) {
            for [low, high] in multiset::pairs(&values, board.residual(pair)) {
                (mirrors[low], mirrors[high]) = (high as u32, low as u32);
            }
            for gaps in board.pairs().map(|pair| board.gaps(pair)) {
                if gaps.iter().all(|&gap| mates[gap as usize] == NONE) {
                    (mates[gaps[0] as usize], mates[gaps[1] as usize]) = (gaps[1], gaps[0]);
                }
            }
        }
        let mut members = Lists::with_capacity(board.sum_count(), 3 * gap_count);
        for gaps in (0..board.sum_count()).map(|sum| board.gaps(sum)) {
            let are_mates = matches!(*gaps, [one, other] if mates[one as usize] == other);
            members.push(gaps.iter().copied().filter(|_| !are_mates));
        }
        let mut placement = Self {
            holders: vec![NONE; values.len()],
            slots: vec![NONE; gap_count],
            mirrors,
            values,
            mates,
            sums: members.transposed(gap_count),
            breakable: (0..members.len()).filter(|&sum| !members[sum].is_empty()).collect(),
            lacking: Vec::new(),
        };
        placement.deal(rng)?;
        let made = |sum| board.gaps(sum).iter().map(|&gap| placement.value(gap as usize)).sum::<i64>();
        placement.lacking = (0..board.sum_count()).map(|sum| board.residual(sum) - made(sum)).collect();
        Some(placement)
    }

    /// Serves the pairs first, as any slot will do for the other gaps.
    fn deal(&mut self, rng: &mut Rng) -> Option<()> {
        let mut deck = Vec::from_iter(0..self.values.len() as u32);
        rng.shuffle(&mut deck);
        for is_paired in [true, false] {
            let mut deck = deck.iter().map(|&slot| slot as usize);
            for gap in 0..self.slots.len() {
                let mate = self.mates[gap];
                if self.slots[gap] != NONE || is_paired != (mate != NONE) {
                    continue;
                }
                let slot =
                    deck.find(|&slot| self.holders[slot] == NONE && (!is_paired || self.mirrors[slot] != NONE))?;
                self.put(gap as u32, slot as u32);
                if is_paired {
                    self.put(mate, self.mirrors[slot]);
                }
            }
        }
        Some(())
    }

    fn put(&mut self, gap: u32, slot: u32) {
        self.holders[slot as usize] = gap;
        if gap != NONE {
            self.slots[gap as usize] = slot;
        }
    }

    pub fn value(&self, gap: usize) -> i64 {
        self.values[self.slots[gap] as usize]
    }

    pub fn lacking(&self, sum: usize) -> i64 {
        self.lacking[sum]
    }

    pub fn breakable(&self) -> &[usize] {
        &self.breakable
    }

    /// The exchange that brings a gap to a slot, unless that would separate a pair.
    #[inline]
    pub fn exchange(&self, gap: usize, to: usize) -> Option<Exchange> {
        let (from, other) = (self.slots[gap], self.holders[to]);
        let mirrored = [self.mirrors[from as usize], self.mirrors[to]];
        let moves_pair = self.mates[gap] != NONE || (other != NONE && self.mates[other as usize] != NONE);
        let count = if moves_pair && mirrored[1] != from { 2 } else { 1 };
        (count == 1 || !mirrored.contains(&NONE)).then_some(Exchange { slots: [[from, to as u32], mirrored], count })
    }

    /// Each gap that an exchange moves, with what its value gains.
    #[inline(always)]
    pub fn for_each_move(&self, exchange: &Exchange, mut visit: impl FnMut(usize, i64)) {
        for &[one, other] in exchange.swaps() {
            let gain = self.values[other as usize] - self.values[one as usize];
            for (gap, gain) in [(self.holders[one as usize], gain), (self.holders[other as usize], -gain)] {
                if gap != NONE {
                    visit(gap as usize, gain);
                }
            }
        }
    }

    /// What an exchange would add to the weighted sum of all that is lacking, if it changes `target`.
    #[inline]
    pub fn cost(&mut self, exchange: &Exchange, target: usize, weights: &[i64]) -> Option<i128> {
        let (before, mut cost) = (self.lacking[target], 0);
        self.shift(exchange, 1, |sum, growth| cost += i128::from(weights[sum]) * i128::from(growth));
        let is_changed = self.lacking[target] != before;
        self.shift(exchange, -1, |_, _| {});
        is_changed.then_some(cost)
    }

    /// Changes the sums as an exchange would, or with a `sign` of -1 back, and tells how each one's error grows.
    #[inline(always)]
    fn shift(&mut self, exchange: &Exchange, sign: i64, mut grow: impl FnMut(usize, i64)) {
        let mut lacking = std::mem::take(&mut self.lacking);
        self.for_each_move(exchange, |gap, gain| {
            for sum in self.sums[gap].iter().map(|&sum| sum as usize) {
                grow(sum, (lacking[sum] - sign * gain).abs() - lacking[sum].abs());
                lacking[sum] -= sign * gain;
            }
        });
        self.lacking = lacking;
    }

    pub fn make(&mut self, exchange: &Exchange) {
        self.shift(exchange, 1, |_, _| {});
        for &[one, other] in exchange.swaps() {
            let gaps = [one, other].map(|slot| self.holders[slot as usize]);
            self.put(gaps[0], other);
            self.put(gaps[1], one);
        }
    }
}

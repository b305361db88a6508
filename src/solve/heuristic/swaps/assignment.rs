//! Every gap filled, though the sums may be wrong.

use super::schedule::Schedule;
use crate::model::Family;
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::multiset;

/// The stock, spread over slots: one for each gap, where the [`Schedule`] puts it, then one for each spare value.
pub struct Assignment {
    values: Vec<i64>,
    /// On an associative board, the slot opposite each: the two always hold a right pair. Otherwise empty.
    opposites: Vec<u32>,
}

impl Assignment {
    /// A random assignment, unless the board is associative and its stock does not pair up.
    pub fn random(board: &Board, schedule: &Schedule, rng: &mut Rng) -> Option<Self> {
        if board.figure().has(Family::OppositePairs) {
            return Self::random_pairs(board, schedule, rng);
        }
        let mut values = board.values().to_vec();
        rng.shuffle(&mut values);
        Some(Self { values, opposites: Vec::new() })
    }

    fn random_pairs(board: &Board, schedule: &Schedule, rng: &mut Rng) -> Option<Self> {
        let mut assignment = Self { values: vec![0; board.gap_count()], opposites: vec![0; board.gap_count()] };
        let (mut forced, mut open_pairs) = (Vec::new(), Vec::new());
        for sum in super::pairs(board) {
            match *board.gaps(sum) {
                [gap] => {
                    assignment.values[schedule.slot(gap)] = board.residual(sum);
                    forced.push(board.residual(sum));
                }
                [gap, other] => open_pairs.push([gap, other].map(|gap| schedule.slot(gap))),
                _ => {}
            }
        }
        let pair_sum = 2 * board.total() / board.order() as i64;
        let rest = multiset::without(board.values(), forced)?;
        let mut lows = Vec::from_iter(multiset::pairs(&rest, pair_sum).map(|[low, _]| rest[low]));
        rng.shuffle(&mut lows);
        let spare = 2 * lows.len().checked_sub(open_pairs.len())?;
        let slots = board.gap_count()..board.gap_count() + spare;
        assignment.values.resize(slots.end, 0);
        assignment.opposites.resize(slots.end, 0);
        for (mut pair, low) in open_pairs.into_iter().chain(slots.step_by(2).map(|slot| [slot, slot + 1])).zip(lows) {
            rng.shuffle(&mut pair);
            let [first, second] = pair;
            (assignment.values[first], assignment.values[second]) = (low, pair_sum - low);
            (assignment.opposites[first], assignment.opposites[second]) = (second as u32, first as u32);
        }
        Some(assignment)
    }

    pub fn slot_count(&self) -> usize {
        self.values.len()
    }

    pub fn value(&self, slot: usize) -> i64 {
        self.values[slot]
    }

    pub fn opposite(&self, slot: usize) -> Option<usize> {
        self.opposites.get(slot).map(|&opposite| opposite as usize)
    }

    /// Exchanges the values of two slots, and those of their opposites.
    pub fn swap(&mut self, slot: usize, other: usize) {
        self.values.swap(slot, other);
        if let Some((opposite, other_opposite)) = self.opposite(slot).zip(self.opposite(other))
            && opposite != other
        {
            self.values.swap(opposite, other_opposite);
        }
    }

    /// How much `line` lacks of its total.
    pub fn shortfall(&self, board: &Board, schedule: &Schedule, line: usize) -> i64 {
        board.residual(line) - board.gaps(line).iter().map(|&gap| self.values[schedule.slot(gap)]).sum::<i64>()
    }
}

//! Every gap filled, though the sums may be wrong.

use super::schedule::Schedule;
use crate::model::Family;
use crate::rng::Rng;
use crate::solve::board::Board;

/// The stock dealt out to seats: one for each gap, where the [`Schedule`] puts it, then one for each spare value.
pub struct Draft {
    values: Vec<i64>,
    /// On an associative board, the seat opposite each: the two always hold a right pair. Otherwise empty.
    mates: Vec<u32>,
}

impl Draft {
    /// A random deal, unless the board is associative and its stock does not pair up.
    pub fn deal(board: &Board, schedule: &Schedule, rng: &mut Rng) -> Option<Self> {
        if board.figure().has(Family::OppositePairs) {
            return Self::deal_pairs(board, schedule, rng);
        }
        let mut values = board.values().to_vec();
        rng.shuffle(&mut values);
        Some(Self { values, mates: Vec::new() })
    }

    fn deal_pairs(board: &Board, schedule: &Schedule, rng: &mut Rng) -> Option<Self> {
        let mut draft = Self { values: vec![0; board.gap_count()], mates: vec![0; board.gap_count()] };
        let (mut owed, mut couples) = (Vec::new(), Vec::new());
        for sum in super::pairs(board) {
            match *board.gaps(sum) {
                [gap] => {
                    draft.values[schedule.seat(gap)] = board.residual(sum);
                    owed.push(board.residual(sum));
                }
                [gap, opposite] => couples.push([gap, opposite].map(|gap| schedule.seat(gap))),
                _ => {}
            }
        }
        let pair_sum = 2 * board.total() / board.order() as i64;
        let mut lows = lower_halves(&without(board.values(), owed)?, pair_sum);
        rng.shuffle(&mut lows);
        let spare = 2 * lows.len().checked_sub(couples.len())?;
        let seats = board.gap_count()..board.gap_count() + spare;
        draft.values.resize(seats.end, 0);
        draft.mates.resize(seats.end, 0);
        for (mut couple, low) in couples.into_iter().chain(seats.step_by(2).map(|seat| [seat, seat + 1])).zip(lows) {
            rng.shuffle(&mut couple);
            let [first, second] = couple;
            (draft.values[first], draft.values[second]) = (low, pair_sum - low);
            (draft.mates[first], draft.mates[second]) = (second as u32, first as u32);
        }
        Some(draft)
    }

    pub fn seat_count(&self) -> usize {
        self.values.len()
    }

    pub fn value(&self, seat: usize) -> i64 {
        self.values[seat]
    }

    pub fn mate(&self, seat: usize) -> Option<usize> {
        self.mates.get(seat).map(|&mate| mate as usize)
    }

    /// Exchanges the values of two seats, and those of their mates.
    pub fn swap(&mut self, seat: usize, other: usize) {
        self.values.swap(seat, other);
        if let Some((mate, other_mate)) = self.mate(seat).zip(self.mate(other))
            && mate != other
        {
            self.values.swap(mate, other_mate);
        }
    }

    /// How much `line` lacks of its total.
    pub fn shortfall(&self, board: &Board, schedule: &Schedule, line: usize) -> i64 {
        board.residual(line) - board.gaps(line).iter().map(|&gap| self.values[schedule.seat(gap)]).sum::<i64>()
    }
}

/// The ascending `values` less one copy of each that is `owed`, if they are all there.
fn without(values: &[i64], mut owed: Vec<i64>) -> Option<Vec<i64>> {
    owed.sort_unstable();
    let mut owed = owed.iter().peekable();
    let rest = values.iter().filter(|value| owed.next_if_eq(value).is_none()).copied().collect();
    owed.next().is_none().then_some(rest)
}

/// The lower value of each pair that makes `pair_sum`, among ascending `values`.
fn lower_halves(mut values: &[i64], pair_sum: i64) -> Vec<i64> {
    let mut lows = Vec::with_capacity(values.len() / 2);
    while let [low, .., high] = *values {
        if low + high == pair_sum {
            lows.push(low);
        }
        values = &values[usize::from(low + high <= pair_sum)..values.len() - usize::from(low + high >= pair_sum)];
    }
    lows
}

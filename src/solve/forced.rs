//! The first things that a person would try: can each line reach its total, and has any just one gap?

use super::board::Board;
use super::coding::Coding;
use super::reason::{self, Shortfall};
use super::setup::Obstacle;
use crate::budget::Budget;

/// Takes values out of an ascending stock.
pub struct Withdrawals<'a> {
    stock: &'a [i64],
    /// How many copies of each value are gone, at the place of its first copy.
    gone: Vec<u32>,
}

impl<'a> Withdrawals<'a> {
    pub fn new(stock: &'a [i64]) -> Self {
        Self { stock, gone: vec![0; stock.len()] }
    }

    /// Takes one copy of `value`, if one is left.
    pub fn take(&mut self, value: i64) -> bool {
        let guess = value as usize;
        let is_first = self.stock.get(guess) == Some(&value) && (guess == 0 || self.stock[guess - 1] < value);
        let first = if is_first { guess } else { self.stock.partition_point(|&other| other < value) };
        let is_left = self.gone.get(first).is_some_and(|&gone| self.stock.get(first + gone as usize) == Some(&value));
        if is_left {
            self.gone[first] += 1;
        }
        is_left
    }

    pub fn rest(self) -> Vec<i64> {
        let mut rest = Vec::with_capacity(self.stock.len());
        let mut resume_at = 0;
        for (place, &value) in self.stock.iter().enumerate() {
            resume_at = resume_at.max(place + self.gone[place] as usize);
            if place >= resume_at {
                rest.push(value);
            }
        }
        rest
    }
}

/// Fills each gap that is the last of some sum, until there is none; and all the gaps if one value is left.
pub fn fill(coding: Coding, mut board: Board, budget: &mut Budget) -> Result<Board, Obstacle> {
    loop {
        budget.spend((board.sum_count() + board.gap_count()) as u64)?;
        check_reach(coding, &board, board.values())?;
        if board.gap_count() > 0 && board.values().first() == board.values().last() {
            return Ok(board.with_filled(&board.values().iter().copied().enumerate().collect::<Vec<_>>()));
        }
        let mut last_gaps: Vec<(u32, usize)> =
            (0..board.sum_count()).filter(|&sum| board.gaps(sum).len() == 1).map(|s| (board.gaps(s)[0], s)).collect();
        // A blank grid stays whole, even with a known centre: constructions and symmetries take it so.
        if last_gaps.is_empty() || board.is_blank() {
            return Ok(board);
        }
        last_gaps.sort_unstable();
        last_gaps.dedup_by_key(|&mut (gap, _)| gap);
        let mut withdrawals = Withdrawals::new(board.values());
        let mut filled = Vec::with_capacity(last_gaps.len());
        for (gap, sum) in last_gaps {
            budget.spend(4)?;
            if !withdrawals.take(board.residual(sum)) {
                // A gap filled in this round may be the one that took the value: the reason must show it.
                filled.retain(|&(_, value)| value == board.residual(sum));
                return Err(reason::unreachable(coding, &board.with_filled(&filled), sum, Shortfall::Missing).into());
            }
            filled.push((gap as usize, board.residual(sum)));
        }
        board = board.with_filled(&filled);
    }
}

/// Checks each sum against the smallest and the largest of `values`, which ascend.
pub fn check_reach(coding: Coding, board: &Board, values: &[i64]) -> Result<(), String> {
    for sum in 0..board.sum_count() {
        let (count, residual) = (board.gaps(sum).len(), board.residual(sum));
        let least: i64 = values[..count].iter().sum();
        let most: i64 = values[values.len() - count..].iter().sum();
        if residual < least {
            return Err(reason::unreachable(coding, board, sum, Shortfall::AtLeast(least)));
        }
        if residual > most {
            return Err(reason::unreachable(coding, board, sum, Shortfall::AtMost(most)));
        }
    }
    Ok(())
}

//! Refuting by how many values are odd, which the sums of some small figures fix modulo 4.
//!
//! A square leaves 0 or 1 on division by 4, so that number is the sum of the squares: a quadratic form on the lattice.

use super::Certificate;
use crate::budget::{Budget, Exhausted, Halt};
use crate::solve::board::Board;
use crate::solve::complete::lattice::basis::Basis;
use crate::solve::complete::lattice::equations::Equations;
use crate::solve::tuning::tuning;

tuning! {
    /// A lattice with more gaps is slow to build, and has too many vectors to fix anything.
    MOST_GAPS: usize = 64, off 0;
}

/// `surplus` is what the spare values add up to.
pub fn find(board: &Board, surplus: i64, budget: &mut Budget) -> Result<Option<Certificate>, Exhausted> {
    let (gaps, left_out) = (board.gap_count(), (surplus % 2) as usize);
    // Rows, columns and two diagonals leave too much free. Two more spare values could both be odd.
    let has_more_groups = board.sum_count() > 2 * board.order() + 2;
    if !has_more_groups || gaps > MOST_GAPS.get() || board.values().len() - gaps >= left_out + 2 {
        return Ok(None);
    }
    let Basis { origin, vectors } = match Basis::new(&Equations::new(board, false), &Vec::from_iter(0..gaps), budget) {
        Ok(basis) => basis,
        Err(Halt::Failed(_)) => return Ok(None),
        Err(Halt::OutOfBudget) => return Err(Exhausted),
    };
    budget.spend((vectors.len() * gaps) as u64)?;
    let shared = |one: &[i128], other: &[i128]| one.iter().zip(other).filter(|&(a, b)| a & b & 1 == 1).count();
    // A step flips the parity of some cells. The number of odd ones changes by those, less twice those that were odd.
    let keeps = |step: &Vec<i128>| {
        (shared(step, step) + 2 * shared(step, &origin)).is_multiple_of(4)
            && vectors.iter().all(|other| shared(step, other).is_multiple_of(2))
    };
    let (remainder, in_stock) = (shared(&origin, &origin) % 4, board.values().iter().filter(|&value| value % 2 == 1));
    let odd = in_stock
        .count()
        .checked_sub(left_out)
        .filter(|&odd| odd <= gaps && odd % 4 != remainder && vectors.iter().all(keeps));
    Ok(odd.map(|odd| Certificate::OddCount { remainder, odd }))
}

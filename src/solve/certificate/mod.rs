//! Proofs that a board has no solution, from sums of its groups: by size and by remainder.
//!
//! They need no search, and each gives a certificate that can be checked by hand.

mod congruence;
mod odd_count;
mod pairs;
mod relaxation;
mod remainders;
mod simplify;
mod size;
mod subject;

use std::borrow::Cow;

pub use self::remainders::{Misfit, common_remainders};
pub use self::simplify::simplified;
pub use self::subject::Subject;
use super::board::Board;
use super::multiset::may_make;
use super::tuning::tuning;
use crate::budget::{Budget, Exhausted, Reservation};

/// One step of an argument is a pass over the cells, which cannot be interrupted.
pub const MOST_CELLS: usize = 1 << 16;

tuning! {
    /// Sums of groups that ask more of their gaps than the unused values make.
    BY_SIZE: bool = true, off false;
    /// Sums of groups that count every gap a multiple of some number of times, and ask for no such multiple.
    BY_CONGRUENCE: bool = true, off false;
    /// Values that nearly all leave one remainder, with no place for the few others.
    BY_REMAINDERS: bool = true, off false;
    /// Values that do not pair off, or whose pairs cannot be split between the halves of the grid.
    BY_PAIRS: bool = true, off false;
    /// Congruences cost about the square of the groups. They come first while that is at most this many times the gaps.
    FEW_GROUPS: usize = 200, off usize::MAX;
    /// With up to this many gaps a line, a complete search is usually over before an attempt would be.
    FEW_GAPS_A_LINE: usize = 4, off 0;
    /// The work for each gap that may go into ruling out one case of a search.
    CASE_WORK: u64 = 300, off 0;
}

/// Why there is no solution, in the board's numbers. There is a weight for each group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Certificate {
    /// The weighted groups ask more of their gaps than any arrangement of the values makes.
    Size { weights: Vec<i64> },
    /// They count each gap a multiple of `modulus` times, and ask for a number that is no such multiple.
    Congruence { weights: Vec<i64>, modulus: i64 },
    /// The values that do not leave `common` cannot be placed so that every group has the right remainder.
    Remainders { modulus: i64, common: i64, misfit: Misfit },
    /// In every whole solution the number of odd gaps leaves `remainder` on division by 4, but `odd` of the values are.
    OddCount { remainder: usize, odd: usize },
    /// No choice of a value for each gap makes what the lines need.
    Selection { needed: i64 },
    /// The values, clues included, make only so many pairs with the right sum.
    FewPairs { pairs: usize },
    /// The top half has one value of each pair. The lesser ones make `least`, and an exchange adds a multiple of
    /// `modulus`.
    Halves { least: i64, modulus: i64 },
}

/// A certificate, which may take it as known that the one spare value is `left_out`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refuted {
    pub left_out: Option<i64>,
    pub certificate: Certificate,
}

/// Whether an attempt is worth making before a complete search of this board.
pub fn is_worth_trying(board: &Board) -> bool {
    let lines = board.figure().bounding_lines();
    board.gap_count() > FEW_GAPS_A_LINE.get().saturating_mul(lines) && board.figure().cell_count() <= MOST_CELLS
}

/// Whether a board with enough values is soon shown to have no solution, so that it need not be searched.
pub fn rules_out(board: &Board, budget: &mut Budget) -> Result<bool, Exhausted> {
    if !is_worth_trying(board) || board.values().len() < board.gap_count() {
        return Ok(false);
    }
    let (subject, allowance) = (Subject::listed(Cow::Borrowed(board)), CASE_WORK.get() * board.gap_count() as u64);
    Ok(matches!(budget.within(allowance, |budget| find(&subject, budget))?, Ok(Some(_))))
}

/// Tries each argument, the cheapest first. `None` proves nothing.
pub fn find(subject: &Subject, budget: &mut Budget) -> Result<Option<Refuted>, Exhausted> {
    let board = subject.board();
    let mut memory = Reservation::default();
    memory.add(
        12 * board.figure().membership_count()
            + 150 * (board.gap_count() + board.sum_count())
            + 40 * board.values().len(),
        budget,
    )?;
    budget.spend((board.figure().cell_count() + board.values().len()) as u64)?;
    let plain = |certificate| Ok(Some(Refuted { left_out: None, certificate }));
    let mut left_out = None;
    if subject.is_listed()
        && let Some(surplus) = subject.surplus()
    {
        if let Some(certificate) = pairs::find(board).filter(|_| BY_PAIRS.get()) {
            return plain(certificate);
        }
        let (values, spare) = (board.values(), board.values().len() - board.gap_count());
        let may_leave =
            if spare == 1 { values.binary_search(&surplus).is_ok() } else { may_make(values, spare, surplus) };
        if !may_leave {
            return plain(Certificate::Selection { needed: values.iter().sum::<i64>() - surplus });
        }
        left_out = (spare == 1).then_some(surplus);
    }
    let by_congruence = |budget: &mut Budget| match !subject.is_total_open() && BY_CONGRUENCE.get() {
        true => congruence::find(board, budget),
        false => Ok(None),
    };
    let has_few_groups = board.sum_count().pow(2) / FEW_GROUPS.get() <= board.gap_count();
    if has_few_groups && let Some(certificate) = by_congruence(budget)? {
        return plain(certificate);
    }
    let narrowed = left_out.map(|value| subject.without(value));
    let narrowed = narrowed.as_ref().unwrap_or(subject);
    let mut certificate = if BY_SIZE.get() { size::find(narrowed, budget)? } else { None };
    if certificate.is_none() && subject.is_listed() && BY_REMAINDERS.get() {
        certificate = remainders::find(narrowed.board(), budget)?;
    }
    if certificate.is_none()
        && subject.is_listed()
        && let Some(surplus) = narrowed.surplus()
    {
        certificate = odd_count::find(narrowed.board(), surplus, budget)?;
    }
    if certificate.is_none() && !has_few_groups {
        certificate = by_congruence(budget)?;
    }
    Ok(certificate.map(|certificate| Refuted { left_out, certificate }))
}

//! When a refutation is tried, and with how much work. It must not slow the grids that a search soon decides.

use crate::model::{Family, Problem, Stock};
use crate::solve::board::Board;
use crate::solve::certificate::{common_remainders, is_worth_trying};
use crate::solve::presolve::Space;
use crate::solve::tuning::tuning;

tuning! {
    /// Some grids that no search can finish fail by a sum of a few lines.
    pub REFUTER: bool = true, off false;
    /// The work for each gap that a search does first, as most boards are decided by then.
    DELAY: u64 = 300, off 0;
    /// It does twice as much besides, up to this limit, as a small board takes longer for its size.
    MOST_EXTRA_DELAY: u64 = 50_000, off 0;
    /// With more gaps than this, building a lattice is one long turn, so the first attempt comes before it.
    MANY_GAPS: usize = 64, off usize::MAX;
    /// So does that on a list whose values nearly all leave one remainder, where line sets are slow to list.
    LOPSIDED_FIRST: bool = true, off false;
    /// A search of so few gaps is over too soon to gain by an attempt before it.
    FEW_GAPS: usize = 16, off 0;
    /// An attempt may do the work of the search so far, over this.
    pub HANDICAP: u64 = 6, off 1;
    /// It may do this much for each gap in any case.
    LEAST_WORK: u64 = 150, off 1;
    /// It may do this much for each gap once a search has ended, for a better reason.
    pub EXPLAINING_WORK: u64 = 400, off 0;
    /// With no more cells than a square of this order, it does so however few the gaps are.
    SMALL_ORDER: usize = 5, off 0;
    /// It may do this much for each gap where no search runs beside it.
    pub LONE_WORK: u64 = 4000, off 0;
}

/// The work that a search does before the first attempt.
pub fn delay(problem: &Problem, space: &Space) -> u64 {
    let (count, figure) = (space.board().gap_count(), space.board().figure());
    let (gaps, is_large) = (count as u64, count > MANY_GAPS.get());
    let usual = DELAY.get() * gaps + (2 * DELAY.get() * gaps).min(MOST_EXTRA_DELAY.get());
    let is_pandiagonal = figure.has(Family::BrokenDiagonals) && !figure.has(Family::Blocks);
    let is_normal = matches!((space, &problem.model().stock), (Space::Board(_), Stock::Range { .. }));
    let has_few_clues = figure.cell_count() - count <= 2 * figure.order();
    match space {
        Space::Board(board) if count > FEW_GAPS.get() && is_lopsided(problem, board) => 0,
        _ if is_large && is_pandiagonal => match space.board().is_blank_normal() || is_normal && has_few_clues {
            // Heuristics have a head start over the lattice.
            true => DELAY.get() * gaps,
            // They have one turn, if they take the values.
            false => is_normal.into(),
        },
        Space::Pool(_) if is_large => usual.min(gaps * gaps),
        _ => usual + 4 * figure.cell_count() as u64,
    }
}

/// The least work that an attempt may do. Pools and broken diagonals need more, and save a lattice if it is enough.
pub fn least_work(space: &Space) -> u64 {
    let (gaps, figure) = (space.board().gap_count(), space.board().figure());
    let needs_more = gaps > MANY_GAPS.get() && (matches!(space, Space::Pool(_)) || figure.has(Family::BrokenDiagonals));
    LEAST_WORK.get() * gaps as u64 * if needs_more { 3 } else { 1 }
}

/// Whether a count is likely to take far longer than an attempt.
pub fn is_long_count(space: &Space) -> bool {
    is_worth_trying(space.board()) || matches!(space, Space::Pool(pool) if !pool.is_narrow())
}

/// Whether a search that found nothing may have missed a short argument. On a larger, tight board it seldom has.
pub fn is_worth_explaining(space: &Space) -> bool {
    space.board().figure().cell_count() <= SMALL_ORDER.get().pow(2) || is_long_count(space)
}

fn is_lopsided(problem: &Problem, board: &Board) -> bool {
    let is_listed = matches!(problem.model().stock, Stock::List { .. });
    is_listed && common_remainders(board).next().is_some() && LOPSIDED_FIRST.get()
}

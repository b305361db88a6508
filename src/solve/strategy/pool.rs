//! The searches for a stock with values to spare.

use std::sync::Arc;

use super::board::{for_board, prover};
use super::window;
use crate::budget::Budget;
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::complete::lattice::Walk;
use crate::solve::complete::{Proof, Series};
use crate::solve::engine::{Boxed, Portfolio, Restarts, Started, lifted, unproved};
use crate::solve::multiset::may_make;
use crate::solve::outcome::Goal;
use crate::solve::pool::{Pool, Unused};
use crate::solve::symmetry::Stabiliser;
use crate::solve::tuning::tuning;

tuning! {
    /// A guessed set of values turns a range into a list, which the heuristics take.
    SELECTIONS: bool = true, off false;
    /// A guessed total, with values to spare around its mean, suits pairs and broken diagonals.
    WINDOWS: bool = true, off false;
    /// The lattice holds no candidates, so the width of a range costs it nothing.
    WALKS: bool = true, off false;
    /// Each total of a narrow range is searched in full, which proves sooner than the lattice does.
    TOTALS: bool = true, off false;
    /// A blank board is cut by its symmetries, so that a dead end is met once and not once for each image.
    BREAK_SYMMETRY: bool = true, off false;
    /// A walk steps on many numbers that a list lacks, and a guessed set seldom suits a few gaps. They get this handicap.
    LIST_HANDICAP: u64 = 6, off 1;
    /// So many gaps are few.
    FEW_GAPS: u64 = 16, off 0;
    /// The work for each gap after which a guessed set is first given up.
    SELECTION_WORK: u64 = 1000, off 1 << 40;
    /// The same for a window, in which annealing takes long.
    WINDOW_WORK: u64 = 20_000, off 1 << 40;
    /// The same for a walk, which seldom recovers from a bad aim.
    WALK_WORK: u64 = 200, off 1 << 40;
    /// The walks wait for about as long as their lattice takes to build.
    DELAY_WALKS: bool = true, off false;
    /// The walks aim at this many spreads in turn, each four times the last: close values clash, and far ones overshoot.
    SPREADS: u32 = 8, off 1;
}

/// Searches by turns: a guessed set or window of values, the lattice, and for a narrow range each total in turn.
pub fn for_pool(pool: &Arc<Pool>, goal: Goal) -> Portfolio<Proof> {
    let (seed, is_listed) = (goal.seed, matches!(pool.unused, Unused::Listed { .. }));
    let mut portfolio = Portfolio::new();
    let gap_count = pool.board().gap_count() as u64;
    let (guessed, mut rng) = (Arc::clone(pool), Rng::new(seed.unwrap_or(0)));
    let selections = Restarts::new(SELECTION_WORK.get() * gap_count, move |attempt, budget: &mut Budget| {
        let board = guessed.select(attempt, &mut rng, budget)?;
        Ok(board.map(|board| unproved(Box::new(for_board(&Arc::new(board), seed)))))
    });
    if pool.can_select() {
        let handicap = if is_listed && gap_count <= FEW_GAPS.get() { LIST_HANDICAP.get() } else { 1 };
        portfolio.add_heuristic(handicap, 0, || SELECTIONS.get().then(|| Box::new(selections) as _));
    }
    if pool.suits_windows() {
        let (pool, mut rng) = (Arc::clone(pool), Rng::new(seed.unwrap_or(0)));
        let windows = Restarts::new(WINDOW_WORK.get() * gap_count, move |_, budget: &mut Budget| {
            budget.spend(50 + 10 * pool.board().figure().cell_count() as u64)?;
            let (board, seed) = (pool.window(&mut rng), Some(rng.next_u64()));
            Ok(board.map(|board| unproved(Box::new(window::searches(&Arc::new(board), seed)))))
        });
        portfolio.add_heuristic(1, 0, || WINDOWS.get().then(|| Box::new(windows) as _));
    }
    let walked = Arc::clone(pool);
    let delay = if DELAY_WALKS.get() { gap_count * (20 + gap_count) } else { 0 };
    portfolio.add(if is_listed { LIST_HANDICAP.get() } else { 1 }, delay, move |budget| walks(&walked, seed, budget));
    if pool.is_narrow() {
        let pool = Arc::clone(pool);
        portfolio.add(1, 0, move |budget| each_total(pool, goal, budget));
    }
    portfolio
}

fn each_total(pool: Arc<Pool>, goal: Goal, budget: &mut Budget) -> Started<Proof> {
    let mut totals = pool.possible_totals(budget)?;
    let is_worth_cutting = pool.board().is_blank() && pool.board().gap_count() > 9 && BREAK_SYMMETRY.get();
    let start = move |board: Board, budget: &mut Budget| match goal.max_solutions {
        1 if is_worth_cutting => Ok(Some(up_to_symmetry(board, goal.seed))),
        _ => prover(&board, goal.seed, budget),
    };
    let next = move |budget: &mut Budget| {
        let board = pool.next_board(&mut totals, budget).transpose()?;
        Some(board.and_then(|board| start(board, budget)))
    };
    Ok(TOTALS.get().then(|| Box::new(Series::new(next)) as _))
}

/// Searches a blank board but skips images of other solutions. So its end proves only whether there is any.
fn up_to_symmetry(board: Board, seed: Option<u64>) -> Boxed<Proof> {
    let mut waiting = vec![board];
    let next = move |budget: &mut Budget| {
        while let Some(board) = waiting.pop() {
            if board.is_blank() {
                let wanted = board.grand_residual(board.total());
                if wanted.is_some_and(|wanted| !may_make(board.values(), board.gap_count(), wanted)) {
                    continue;
                }
                if let Some(cases) = Stabiliser::of(&board).cases(&board) {
                    waiting.extend(cases.into_iter().rev().map(|(case, _)| case));
                    continue;
                }
            }
            return Some(search_case(&board, seed, budget));
        }
        None
    };
    Box::new(Series::new(next))
}

/// A search of a blank board with one cell filled, or none, that gives whole fillings.
fn search_case(board: &Board, seed: Option<u64>, budget: &mut Budget) -> Started<Proof> {
    budget.spend(200 + board.values().len() as u64)?;
    let search = prover(board, seed, budget)?;
    let Some(&(cell, value)) = board.settled().first() else { return Ok(search) };
    Ok(search.map(|search| lifted(search, move |rest| [&rest[..cell], &[value], &rest[cell..]].concat())))
}

/// Walks of the lattice, each aimed at a new point, with the values now close together and now far apart.
fn walks(pool: &Pool, seed: Option<u64>, budget: &mut Budget) -> Started<Proof> {
    if !WALKS.get() {
        return Ok(None);
    }
    let Some(supply) = pool.supply() else { return Ok(None) };
    let Some(lattice) = pool.lattice(budget)? else { return Ok(None) };
    let ((centre, spread), top) = (pool.likely_values(), pool.top);
    let mut rng = Rng::new(seed.unwrap_or(0));
    let walk = move |attempt: u32, budget: &mut Budget| {
        let spread = spread.saturating_mul(1 << (2 * (attempt % SPREADS.get()))).min(top);
        let aim = lattice.aim(centre.clamp(spread / 2, top - spread / 2), spread, &mut rng, budget)?;
        Ok(Some(Box::new(Walk::new(Arc::clone(&lattice), supply.clone(), aim)) as _))
    };
    Ok(Some(Box::new(Restarts::new(WALK_WORK.get() * pool.board().gap_count() as u64, walk))))
}

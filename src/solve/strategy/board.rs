//! The searches for a board, whose values are listed.

use std::convert::Infallible;
use std::sync::Arc;

use super::{irregular, pandiagonal};
use crate::budget::Budget;
use crate::model::{Family, Figure};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::complete::{Proof, cells, lattice, line_sets};
use crate::solve::engine::{Boxed, Portfolio, Restarts, Started, rough_log2};
use crate::solve::heuristic;
use crate::solve::tuning::{Tuning, tuning};

tuning! {
    /// The search by line sets meets a dead end once, and not once for each arrangement of a line.
    LINE_SETS: bool = true, off false;
    /// The lattice sees what follows only from many groups together.
    LATTICE: bool = true, off false;
    /// The search by cells takes what the other two do not.
    CELLS: bool = true, off false;
    /// The search by line sets, from random first lines: where solutions are many, one bad start is costly.
    RESTARTS: bool = true, off false;
    /// Swaps complete grids with many gaps a line, of any order.
    SWAPS: bool = true, off false;
    /// The beam completes grids with too few gaps a line for swaps, and too many in all for line sets.
    BEAM: bool = true, off false;
    /// Repair completes grids whose clues drive some lines to the largest or the smallest values, where swaps fail.
    REPAIR: bool = true, off false;
    /// It needs this many gaps a line.
    REPAIR_GAPS_A_LINE: u64 = 5, off 0;
    /// Its handicap.
    REPAIR_HANDICAP: u64 = 6, off 1;
    /// The work for each gap that it waits.
    REPAIR_DELAY: u64 = 1000, off 0;
    /// Sumsets complete most-perfect and Franklin grids, however few their clues.
    SUMSETS: bool = true, off false;
    /// A construction fills a blank grid with no search.
    CONSTRUCTION: bool = true, off false;

    /// Below this roominess, solutions are so few that only a complete search is likely to find one.
    TIGHT: f64 = 1.08, off 0.0;
    /// From this roominess up, swaps usually win, and go first.
    ROOMY: f64 = 1.6, off f64::INFINITY;
    /// With fewer gaps a line than this, swaps often fail on a large board however roomy it is.
    THIN: usize = 20, off 0;
    /// Opposite pairs halve both the choices and the lines, so they leave the roominess as it is.
    PAIRS_KEEP_ROOMINESS: bool = true, off false;
    /// A tight board is left to the complete search.
    TIGHT_HANDICAPS: Handicaps = Handicaps { prover: 1, restarts: 16, beam: 32, swaps: 64 }, off EVEN;
    /// A roomy one is mostly left to swaps.
    ROOMY_HANDICAPS: Handicaps = Handicaps { prover: 4, restarts: 2, beam: 2, swaps: 1 }, off EVEN;
    /// Between the two, line sets do best.
    MIDDLE_HANDICAPS: Handicaps = Handicaps { prover: 1, restarts: 1, beam: 2, swaps: 8 }, off EVEN;
    /// With too many gaps for line sets, the beam does.
    LARGE_HANDICAPS: Handicaps = Handicaps { prover: 24, restarts: 1, beam: 1, swaps: 6 }, off EVEN;

    /// The work for each gap that a construction may do alone, so that several answers start no search.
    CONSTRUCTION_HEAD_START: u64 = 100, off 0;
    /// The same for swaps on a roomy board.
    SWAPS_HEAD_START: u64 = 300, off 0;
    /// The same on a thin one, where the beam takes at least as long.
    THIN_HEAD_START: u64 = 5000, off 0;
    /// The same for sumsets, which are usually done before a lattice could be built.
    SUMSETS_HEAD_START: u64 = 100, off 0;
    /// The work for each gap and unit of handicap that swaps wait elsewhere, as most boards are decided by then.
    SWAPS_DELAY: u64 = 150, off 0;
    /// The same for the restarts.
    RESTARTS_DELAY: u64 = 250, off 0;
    /// The same for the beam.
    BEAM_DELAY: u64 = 500, off 0;
    /// The work for each gap after which line sets first restart.
    RESTART_WORK: u64 = 1000, off 1 << 40;
}

/// The handicap of each search: with 4, it gets a quarter of the work of one with 1.
#[derive(Clone, Copy)]
struct Handicaps {
    prover: u64,
    restarts: u64,
    beam: u64,
    swaps: u64,
}

#[cfg(test)]
const EVEN: Handicaps = Handicaps { prover: 1, restarts: 1, beam: 1, swaps: 1 };

/// The search that is best at visiting every solution of this board, if any takes it.
pub fn prover(board: &Board, seed: Option<u64>, budget: &mut Budget) -> Started<Proof> {
    let mut search = line_sets::search(board, seed, budget)?.filter(|_| LINE_SETS.get());
    if search.is_none() && is_tangled(board.figure()) && LATTICE.get() {
        search = lattice::walk(board, seed, budget)?;
    }
    if search.is_none() && CELLS.get() {
        search = cells::search(board, seed, budget)?;
    }
    Ok(search)
}

/// Whether a cell is in 3.4 groups or more on average, so that much follows only from many of them together.
fn is_tangled(figure: &Figure) -> bool {
    5 * figure.membership_count() >= 17 * figure.cell_count()
}

/// All the searches that may help with this board.
pub fn for_board(board: &Arc<Board>, seed: Option<u64>) -> Portfolio<Proof> {
    let (gaps, room) = (board.gap_count() as u64, roominess(board));
    let is_roomy = room >= ROOMY.get();
    let is_thin = board.gap_count() > line_sets::CAPACITY && board.gap_count() < THIN.get() * board.order();
    let handicaps = match () {
        () if is_roomy && !is_thin => ROOMY_HANDICAPS.get(),
        () if room < TIGHT.get() => TIGHT_HANDICAPS.get(),
        () if board.gap_count() > line_sets::CAPACITY => LARGE_HANDICAPS.get(),
        () => MIDDLE_HANDICAPS.get(),
    };
    let heuristic = |switch: Tuning<bool>, start: fn(&Arc<Board>, Option<u64>) -> Option<Boxed<Infallible>>| {
        let board = Arc::clone(board);
        move || start(&board, seed).filter(|_| switch.get())
    };
    let complete = |start: fn(&Arc<Board>, Option<u64>, &mut Budget) -> Started<Proof>| {
        let board = Arc::clone(board);
        move |budget: &mut Budget| start(&board, seed, budget)
    };
    let (mut portfolio, mut wait) = (Portfolio::new(), 0);
    if board.is_blank_normal() {
        // A seed asks for a square from anywhere, so the construction is then a last resort.
        let searching =
            2_000_000 + if is_tangled(board.figure()) || !board.figure().is_square() { 0 } else { 200 * gaps };
        portfolio.add_heuristic(1, seed.map_or(0, |_| searching), heuristic(CONSTRUCTION, heuristic::construction));
        wait = if seed.is_none() { CONSTRUCTION_HEAD_START.get() * gaps } else { 0 };
    }
    if heuristic::is_irregular(board.figure()) || !board.figure().is_square() {
        irregular::add_to(&mut portfolio, board, seed, room, wait);
        return portfolio;
    }
    if pandiagonal::suits(board.figure()) {
        pandiagonal::add_to(&mut portfolio, board, seed, room, wait);
        return portfolio;
    }
    if board.figure().has(Family::Blocks) {
        portfolio.add_heuristic(1, wait, heuristic(SUMSETS, heuristic::sumsets));
    }
    let swaps_delay = if is_roomy { 0 } else { SWAPS_DELAY.get() * gaps * handicaps.swaps };
    portfolio.add_heuristic(handicaps.swaps, wait + swaps_delay, heuristic(SWAPS, heuristic::swaps));
    wait += if board.figure().has(Family::Blocks) { SUMSETS_HEAD_START.get() * gaps } else { 0 };
    let head_start = if is_thin { THIN_HEAD_START.get() } else { SWAPS_HEAD_START.get() };
    wait += if is_roomy { head_start * gaps * handicaps.swaps } else { 0 };
    portfolio.add(handicaps.prover, wait, complete(|board, seed, budget| prover(board, seed, budget)));
    let restarts_delay = RESTARTS_DELAY.get() * gaps * handicaps.restarts;
    portfolio.add(handicaps.restarts, wait + restarts_delay, complete(restarted_line_sets));
    let beam_delay = BEAM_DELAY.get() * gaps * handicaps.beam;
    portfolio.add_heuristic(handicaps.beam, wait + beam_delay, heuristic(BEAM, heuristic::beam));
    if gaps >= REPAIR_GAPS_A_LINE.get().saturating_mul(board.order() as u64) && !is_tangled(board.figure()) {
        portfolio.add_heuristic(
            REPAIR_HANDICAP.get(),
            wait + REPAIR_DELAY.get() * gaps,
            heuristic(REPAIR, heuristic::repair),
        );
    }
    portfolio
}

fn restarted_line_sets(board: &Arc<Board>, seed: Option<u64>, budget: &mut Budget) -> Started<Proof> {
    if line_sets::search(board, None, budget)?.is_none() || !RESTARTS.get() || !LINE_SETS.get() {
        return Ok(None);
    }
    let allowance = RESTART_WORK.get() * board.gap_count() as u64;
    let (board, mut rng) = (Arc::clone(board), Rng::new(seed.unwrap_or(0)));
    let attempt = move |_, budget: &mut Budget| line_sets::search(&board, Some(rng.next_u64()), budget);
    Ok(Some(Box::new(Restarts::new(allowance, attempt))))
}

/// The bits in an arrangement of the values, over the bits that the sums ask for.
///
/// Near 1, about one solution is expected, and the search is hardest. Well above, solutions abound.
fn roominess(board: &Board) -> f64 {
    let (Some(least), Some(greatest)) = (board.values().first(), board.values().last()) else { return 0.0 };
    let (gaps, width) = (board.gap_count() as f64, (greatest - least + 1) as f64);
    let arrangements = match board.has_repeats() {
        true => gaps * rough_log2(board.variety() as f64 / 2.0 + 1.0),
        false => gaps * (rough_log2(gaps) - std::f64::consts::LOG2_E) + rough_log2(6.0 * gaps) / 2.0,
    };
    // A sum of k values hits its total about once in width × √(k / 2) tries.
    let pairs = board.figure().groups_of(Family::OppositePairs);
    let sums = (0..board.sum_count()).filter(|sum| !(pairs.contains(sum) && PAIRS_KEEP_ROOMINESS.get()));
    let counts = sums.map(|sum| board.gaps(sum).len()).filter(|&count| count > 0);
    arrangements / counts.map(|count| rough_log2(1.0 + width * width * count as f64 / 2.0) / 2.0).sum::<f64>()
}

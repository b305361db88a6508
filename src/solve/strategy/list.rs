//! The searches for a board, whose values are listed.

use std::convert::Infallible;
use std::sync::Arc;

use crate::budget::Budget;
use crate::model::Figure;
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::complete::{Proof, cells, lattice, line_sets};
use crate::solve::engine::{Boxed, Portfolio, Restarts, Started};
use crate::solve::heuristic;

/// Below this roominess, solutions are so few that only a full search is likely to find one.
const TIGHT: f64 = 1.08;
/// Above this, mending a wrong filling usually beats searching in order.
const ROOMY: f64 = 1.6;

/// The search that is best at visiting every solution of this board, if any takes it.
pub fn prover(board: &Board, seed: Option<u64>, budget: &mut Budget) -> Started<Proof> {
    let mut search = line_sets::search(board, seed, budget)?;
    if search.is_none() && is_tangled(board.figure()) {
        search = lattice::walk(board, seed, budget)?;
    }
    if search.is_some() { Ok(search) } else { cells::search(board, seed, budget) }
}

/// Whether a cell is in 3.4 groups or more on average, so that much follows only from many of them together.
fn is_tangled(figure: &Figure) -> bool {
    5 * figure.membership_count() >= 17 * figure.cell_count()
}

/// All the searches that may help with this board.
pub fn for_board(board: &Arc<Board>, seed: Option<u64>) -> Portfolio<Proof> {
    let (gaps, handicaps) = (board.gap_count() as u64, Handicaps::of(board));
    let heuristic = |start: fn(&Arc<Board>, Option<u64>) -> Option<Boxed<Infallible>>| {
        let board = Arc::clone(board);
        move || start(&board, seed)
    };
    let complete = |start: fn(&Arc<Board>, Option<u64>, &mut Budget) -> Started<Proof>| {
        let board = Arc::clone(board);
        move |budget: &mut Budget| start(&board, seed, budget)
    };
    let (mut portfolio, mut wait) = (Portfolio::new(), 0);
    if board.is_blank_normal() {
        // A seed asks for a square from anywhere, so the construction is then a last resort.
        let searching = 2_000_000 + if is_tangled(board.figure()) { 0 } else { 200 * gaps };
        portfolio.add_heuristic(1, seed.map_or(0, |_| searching), heuristic(heuristic::construction));
        wait = seed.map_or(100 * gaps, |_| 0);
    }
    if is_tangled(board.figure()) {
        portfolio.add_heuristic(2, wait, heuristic(heuristic::stripes));
    }
    let mending_delay = if handicaps.swaps == 1 { 0 } else { 150 * gaps * handicaps.swaps };
    portfolio.add_heuristic(handicaps.swaps, wait + mending_delay, heuristic(heuristic::swaps));
    wait += if handicaps.swaps == 1 { 300 * gaps } else { 0 };
    portfolio.add(handicaps.prover, wait, complete(|board, seed, budget| prover(board, seed, budget)));
    portfolio.add(handicaps.restarts, wait + 250 * gaps * handicaps.restarts, complete(restarted_line_sets));
    portfolio.add_heuristic(handicaps.beam, wait + 500 * gaps * handicaps.beam, heuristic(heuristic::beam));
    // A second opinion, which stumbles on different boards.
    portfolio.add(32, wait + 1000 * gaps, complete(|board, seed, budget| cells::search(board, seed, budget)));
    portfolio
}

/// The handicap of each search: with 4, it gets a quarter of the work of one with 1.
struct Handicaps {
    prover: u64,
    restarts: u64,
    beam: u64,
    swaps: u64,
}

impl Handicaps {
    fn of(board: &Board) -> Self {
        let (prover, restarts, beam, swaps) = match roominess(board) {
            room if room < TIGHT => (1, 16, 32, 64),
            room if room >= ROOMY && board.order() >= 7 => (4, 2, 2, 1),
            _ if board.gap_count() > line_sets::CAPACITY => (8, 1, 1, 4),
            _ => (1, 1, 2, 8),
        };
        Self { prover, restarts, beam, swaps }
    }
}

/// The search by sets from ever new beginnings. Where solutions are many, one bad start can cost more than all these.
fn restarted_line_sets(board: &Arc<Board>, seed: Option<u64>, budget: &mut Budget) -> Started<Proof> {
    let (board, mut rng) = (Arc::clone(board), Rng::new(seed.unwrap_or(0)));
    let (applies, allowance) = (line_sets::search(&board, None, budget)?.is_some(), 1000 * board.gap_count() as u64);
    let attempt = move |_, budget: &mut Budget| line_sets::search(&board, Some(rng.next_u64()), budget);
    Ok(applies.then(|| Box::new(Restarts::new(allowance, attempt)) as _))
}

/// The bits in an arrangement of the values, over the bits that the sums ask for.
///
/// Near 1, about one solution is expected, and the search is hardest. Well above, solutions abound.
fn roominess(board: &Board) -> f64 {
    let (Some(least), Some(greatest)) = (board.values().first(), board.values().last()) else { return 0.0 };
    let (gaps, width) = (board.gap_count() as f64, (greatest - least + 1) as f64);
    let arrangements = match board.has_repeats() {
        true => gaps * rough_log2(board.values().chunk_by(i64::eq).count() as f64 / 2.0 + 1.0),
        false => gaps * (rough_log2(gaps) - std::f64::consts::LOG2_E) + rough_log2(6.0 * gaps) / 2.0,
    };
    // A sum of k values hits its total about once in width × √(k / 2) tries.
    let counts = (0..board.sum_count()).map(|sum| board.gaps(sum).len()).filter(|&count| count > 0);
    arrangements / counts.map(|count| rough_log2(1.0 + width * width * count as f64 / 2.0) / 2.0).sum::<f64>()
}

/// Within 0.05, and unlike the library's logarithm the same on every machine.
fn rough_log2(number: f64) -> f64 {
    number.to_bits() as f64 / (1u64 << 52) as f64 - 1022.957
}

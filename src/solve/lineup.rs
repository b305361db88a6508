//! Which searches a board gets, and what share of the work each has.

use std::sync::Arc;

use super::board::Board;
use super::constructed::Constructed;
use super::engine::Started;
use super::portfolio::Portfolio;
use super::restarts::Restarts;
use super::{cover, exact, lattice, repair};
use crate::budget::Budget;
use crate::model::Kind;
use crate::rng::Rng;

/// Below this roominess, solutions are so few that only a full search is likely to find one.
const TIGHT: f64 = 1.08;
/// Above this, mending a wrong filling usually beats searching in order.
const ROOMY: f64 = 1.6;

/// The search that is best at visiting every solution of this board, if any can.
pub fn prover(board: &Board, seed: Option<u64>, budget: &mut Budget) -> Started {
    [cover::search, lattice::walk, exact::search]
        .into_iter()
        .find_map(|start| start(board, seed, budget).transpose())
        .transpose()
}

/// All the searches that may help with this board.
pub fn for_board(board: &Arc<Board>, seed: Option<u64>) -> Portfolio {
    let mut portfolio = Portfolio::default();
    let mut add = |handicap, delay, start: fn(&Arc<Board>, Option<u64>, &mut Budget) -> Started| {
        let board = Arc::clone(board);
        portfolio.add(handicap, delay, move |budget| start(&board, seed, budget));
    };
    let gaps = board.gap_count() as u64;
    let mut wait = 0;
    if board.is_blank_normal() {
        // A seed asks for a square from anywhere, so the construction is then a last resort.
        let searching = 2_000_000 + if board.kind() == Kind::Pandiagonal { 0 } else { 200 * gaps };
        add(1, seed.map_or(0, |_| searching), |board, seed, _| Ok(Constructed::start(board, seed)));
        wait = seed.map_or(100 * gaps, |_| 0);
    }
    if board.kind() == Kind::Pandiagonal {
        add(2, wait, |board, seed, _| Ok(repair::digits(board, seed)));
    }
    let shares = Shares::of(board);
    let mending_delay = if shares.swaps == 1 { 0 } else { 150 * gaps * shares.swaps };
    add(shares.swaps, wait + mending_delay, |board, seed, _| Ok(repair::swaps(board, seed)));
    wait += if shares.swaps == 1 { 300 * gaps } else { 0 };
    add(shares.prover, wait, |board, seed, budget| prover(board, seed, budget));
    add(shares.restarts, wait + 250 * gaps * shares.restarts, restarted_cover);
    add(shares.beam, wait + 500 * gaps * shares.beam, |board, seed, _| Ok(repair::beam(board, seed)));
    // A second opinion, which stumbles on different boards.
    add(32, wait + 1000 * gaps, |board, seed, budget| exact::search(board, seed, budget));
    portfolio
}

/// The handicap of each search: with 4, it gets a quarter of the work of one with 1.
struct Shares {
    prover: u64,
    restarts: u64,
    beam: u64,
    swaps: u64,
}

impl Shares {
    fn of(board: &Board) -> Self {
        let (prover, restarts, beam, swaps) = match roominess(board) {
            room if room < TIGHT => (1, 16, 32, 64),
            room if room >= ROOMY && board.order() >= 7 => (4, 2, 2, 1),
            _ if board.gap_count() > cover::CAPACITY => (8, 1, 1, 4),
            _ => (1, 1, 2, 8),
        };
        Self { prover, restarts, beam, swaps }
    }
}

/// The search by sets from ever new beginnings. Where solutions are many, one bad start can cost more than all these.
fn restarted_cover(board: &Arc<Board>, seed: Option<u64>, budget: &mut Budget) -> Started {
    let (board, mut rng) = (Arc::clone(board), Rng::new(seed.unwrap_or(0)));
    let (applies, allowance) = (cover::search(&board, None, budget)?.is_some(), 1000 * board.gap_count() as u64);
    let attempt = move |_, budget: &mut Budget| cover::search(&board, Some(rng.next_u64()), budget);
    Ok(applies.then(|| Box::new(Restarts::new(allowance, true, attempt)) as _))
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

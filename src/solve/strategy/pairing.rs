//! The searches for a pandiagonal square with few clues, which guess that its cells pair off as complements.
//!
//! Any shift or reflection of the torus turns its lines into lines. If it is its own inverse, and a cell and its image
//! always make twice the mean, then a line is right whenever its image is. That halves the sums.

use std::convert::Infallible;
use std::sync::Arc;

use crate::budget::{Budget, Reservation};
use crate::grid::Cell;
use crate::model::{Family, Figure, Group};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::complete::{Proof, lattice};
use crate::solve::engine::{Boxed, Portfolio, Started, lifted, unproved};
use crate::solve::heuristic;
use crate::solve::tuning::tuning;

tuning! {
    /// The work for each gap that a pairing waits after the one before, so that an easy board starts few.
    STAGGER: u64 = 1000, off 0;
    /// A pairing that leaves more sums than the best one is far harder, and gets this handicap.
    LONGER_HANDICAP: u64 = 8, off 1;
    /// With so many gaps or fewer, the lattice soon finds a pairing's few solutions, or shows that it has none.
    FEW_GAPS: usize = 44, off 0;
}

/// So many pairings are tried at most.
const MOST_PAIRINGS: usize = 64;

/// Above this order even the best pairing leaves too many sums.
pub const MAX_ORDER: usize = 64;

/// What a paired board takes with its annealing, for each cell and each value.
const BYTES_PER_ITEM: usize = 200;

/// What a pairing does to the number of a row or of a column, modulo the order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Stay,
    HalfShift,
    /// Takes it from this number.
    Reflect(usize),
}

#[derive(Clone, Copy)]
struct Pairing {
    down: Motion,
    across: Motion,
    order: usize,
}

/// A search under each of the pairings that the clues allow, those that leave the fewest sums first.
pub fn guesses(board: &Arc<Board>, seed: Option<u64>, budget: &mut Budget) -> Started<Infallible> {
    let (order, mut rng) = (board.order(), Rng::new(seed.unwrap_or(0)));
    if 2 * board.total() % order as i64 != 0 || order > MAX_ORDER {
        return Ok(None);
    }
    let items = order * order + board.values().len();
    let mut pairings = Pairing::all(board.figure());
    rng.shuffle(&mut pairings);
    pairings.sort_by_key(|pairing| pairing.sum_count());
    let (mut portfolio, mut kept, mut fewest_sums) = (Portfolio::new(), 0, None);
    for pairing in pairings {
        budget.spend(5 + items as u64 / 4)?;
        if pairing.with_images(board).is_none() {
            continue;
        }
        let is_best = pairing.sum_count() == *fewest_sums.get_or_insert(pairing.sum_count());
        let handicap = if is_best { 1 } else { LONGER_HANDICAP.get() };
        let delay = STAGGER.get() * board.gap_count() as u64 * handicap * kept as u64;
        let (whole, seed) = (Arc::clone(board), rng.next_u64());
        portfolio.add(handicap, delay, move |budget| {
            let mut memory = Reservation::default();
            memory.add(BYTES_PER_ITEM * items, budget)?;
            budget.spend(5 * items as u64)?;
            Ok(pairing.with_images(&whole).map(|(clues, values)| {
                let paired = Arc::new(Board::new(&pairing.figure(whole.figure()), &clues, whole.total(), values));
                lifted(unproved(Box::new(searches(&paired, seed))), move |filling| {
                    // The memory stays reserved for as long as the search lives.
                    let _reserved = &memory;
                    whole.filling_from(&paired, filling)
                })
            }))
        });
        kept += 1;
        if kept == MOST_PAIRINGS {
            break;
        }
    }
    Ok(Some(Box::new(portfolio) as Boxed<Infallible>))
}

fn searches(paired: &Arc<Board>, seed: u64) -> Portfolio<Proof> {
    let mut portfolio = Portfolio::new();
    let [annealed, walked] = [(); 2].map(|()| Arc::clone(paired));
    portfolio.add_heuristic(1, 0, move || heuristic::annealing(&annealed, Some(seed)));
    if paired.gap_count() <= FEW_GAPS.get() {
        portfolio.add(1, 0, move |budget| lattice::walk(&walked, None, budget));
    }
    portfolio
}

impl Pairing {
    /// The one that an associative square has, or else all that leave at most one cell in its place.
    fn all(figure: &Figure) -> Vec<Self> {
        let order = figure.order();
        if figure.has(Family::OppositePairs) {
            return vec![Self { down: Motion::Reflect(order - 1), across: Motion::Reflect(order - 1), order }];
        }
        let shifts = [Motion::Stay].into_iter().chain(order.is_multiple_of(2).then_some(Motion::HalfShift));
        let motions = Vec::from_iter(shifts.chain((0..order).map(Motion::Reflect)));
        let fixed = |motion: Motion| (0..order).filter(|&place| motion.of(place, order) == place).count();
        let motions = Vec::from_iter(motions.into_iter().map(|motion| (motion, fixed(motion))));
        let all = motions.iter().flat_map(|down| motions.iter().map(move |across| (down, across)));
        all.filter(|(down, across)| down.1 * across.1 <= 1)
            .map(|(down, across)| Self { down: down.0, across: across.0, order })
            .collect()
    }

    fn image(self, cell: usize) -> usize {
        let Cell { row, col } = Cell::at(cell, self.order);
        Cell::new(self.down.of(row, self.order), self.across.of(col, self.order)).index(self.order)
    }

    /// About how many sums are left. A line that is its own image is right by itself.
    fn sum_count(self) -> usize {
        match (self.down, self.across) {
            (Motion::HalfShift, Motion::HalfShift) => self.order,
            (Motion::Stay, _) | (_, Motion::Stay) => 3 * self.order / 2,
            _ => 2 * self.order,
        }
    }

    /// The clues with their complements in their images, and the values that this leaves, if the stock has them.
    fn with_images(self, board: &Board) -> Option<(Vec<Option<i64>>, Vec<i64>)> {
        let (cells, twice_mean) = (self.order * self.order, 2 * board.total() / self.order as i64);
        let (mut clues, mut values) = (vec![None; cells], board.values().to_vec());
        board.clues().for_each(|(cell, clue)| clues[cell] = Some(clue));
        let centre = (0..cells).find(|&cell| self.image(cell) == cell).map(|cell| (cell, twice_mean / 2));
        for (cell, value) in board.clues().chain(centre) {
            let image = self.image(cell);
            if clues[image].is_none() {
                values.remove(values.binary_search(&(twice_mean - value)).ok()?);
            }
            (*clues[image].get_or_insert(twice_mean - value) + clues[cell]? == twice_mean).then_some(())?;
        }
        Some((clues, values))
    }

    /// The lines of a square, and these pairs.
    fn figure(self, square: &Figure) -> Arc<Figure> {
        let mut figure = Figure::new(square.cell_count(), self.order);
        for line in 0..square.lines().count() {
            figure.add(square.name(line), self.order, square.cells(line).iter().map(|&cell| cell as usize));
        }
        for cell in (0..square.cell_count()).filter(|&cell| cell < self.image(cell)) {
            figure.add(Group::Opposite(Cell::at(cell, self.order)), 2, [cell, self.image(cell)]);
        }
        Arc::new(figure)
    }
}

impl Motion {
    fn of(self, place: usize, order: usize) -> usize {
        match self {
            Self::Stay => place,
            Self::HalfShift => (place + order / 2) % order,
            Self::Reflect(sum) => (sum + order - place) % order,
        }
    }
}

//! Cutting a board into cases: to deal them among parts, to search symmetric ones once, and to have work for every core.

use std::collections::VecDeque;

use crate::budget::{Budget, Exhausted, Reservation};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::multiset::sum_range;
use crate::solve::part::Part;
use crate::solve::symmetry::{Images, Stabiliser};
use crate::solve::tuning::tuning;

tuning! {
    /// The most cases that symmetry cuts a count into. Each stands for several, and is counted once.
    SYMMETRIC_CASES: usize = 1000, off 1;
}

const CASES_FOR_CORES: usize = 64;
/// A board with fewer gaps is counted in a moment, and one with more never.
const GAPS_WORTH_CORES: std::ops::Range<usize> = 20..100;
/// Large boards are cut into fewer cases, so as to stay near this.
const MOST_BYTES: usize = 16 << 20;

/// A board whose every solution stands for its `images` in the whole.
pub struct Case {
    pub board: Board,
    pub images: Images,
    symmetries: Stabiliser,
}

type Cut = fn(&Case, &mut Budget) -> Result<Option<Vec<Case>>, Exhausted>;

/// Disjoint cases that make up a part of the board's solutions.
///
/// A case is dealt only while it is cut by every symmetry that it has. So a part holds all the images of a solution
/// under [`Stabiliser::of`] the board, or none.
pub fn of(board: Board, mut part: Part, memory: &mut Reservation, budget: &mut Budget) -> Result<Vec<Case>, Exhausted> {
    let (bytes, mut rng) = (case_bytes(&board), Rng::keyed(&[board.total() as u64, board.values().len() as u64]));
    let mut cases = vec![Case { symmetries: Stabiliser::of(&board), board, images: Images::default() }];
    while !part.is_whole() {
        // Without a start of its own, every board would give its first case to the same part.
        let (round, start) = (part.round(), rng.next_u64() >> 1);
        let all = refine(cases, round.cases_wanted(), by_symmetry_or_value, memory, budget)?;
        cases = (start..).zip(all).filter_map(|(number, case)| round.keeps(number).then_some(case)).collect();
        *memory = Reservation::default();
        memory.add(cases.len() * bytes, budget)?;
        part = round.rest();
    }
    let cases = refine(cases, SYMMETRIC_CASES.get(), by_symmetry, memory, budget)?;
    refine(cases, CASES_FOR_CORES, for_cores, memory, budget)
}

/// Cuts cases, the coarsest first, until there are `enough` or none can be cut.
fn refine(
    cases: Vec<Case>,
    enough: usize,
    cut: Cut,
    memory: &mut Reservation,
    budget: &mut Budget,
) -> Result<Vec<Case>, Exhausted> {
    let bytes = cases.iter().map(|case| case_bytes(&case.board)).max().unwrap_or(1);
    let (mut reserved, mut waiting, mut done) = (cases.len(), VecDeque::from(cases), Vec::new());
    while waiting.len() + done.len() < enough.min(MOST_BYTES / bytes)
        && let Some(case) = waiting.pop_front()
    {
        let pieces = case.most_pieces().min(MOST_BYTES / bytes);
        let held = reserved.max(waiting.len() + done.len() + pieces);
        memory.add((held - reserved) * bytes, budget)?;
        reserved = held;
        budget.spend(10)?;
        match cut(&case, budget)? {
            Some(pieces) => waiting.extend(pieces),
            None => done.push(case),
        }
    }
    done.extend(waiting);
    Ok(done)
}

/// A case's board and symmetries, and its place in the lists of the count. It is the same on every machine.
fn case_bytes(board: &Board) -> usize {
    let figure = board.figure();
    let lists = 16 * figure.group_count() + 4 * figure.membership_count() + 16 * board.values().len();
    2048 + 32 * figure.cell_count() + lists
}

impl Case {
    fn most_pieces(&self) -> usize {
        self.board.variety().max(self.board.gap_count() + 1)
    }

    fn work_of_piece(&self) -> u64 {
        (20 + 5 * self.board.gap_count() + self.board.values().len() / 4) as u64
    }
}

fn by_symmetry(case: &Case, budget: &mut Budget) -> Result<Option<Vec<Case>>, Exhausted> {
    let Some(pieces) = case.symmetries.cases(&case.board) else { return Ok(None) };
    budget.spend(500 + pieces.len() as u64 * case.work_of_piece())?;
    let mut cases = Vec::with_capacity(pieces.len());
    for (board, orbit) in pieces {
        let (symmetries, images) = match orbit {
            Some(orbit) => (case.symmetries.fixing(&orbit, budget)?, case.images.within(orbit)),
            None => (case.symmetries.clone(), case.images.clone()),
        };
        cases.push(Case { board, images, symmetries });
    }
    Ok(Some(cases))
}

/// Each value in one gap of the shortest sum.
fn by_value(case: &Case, budget: &mut Budget) -> Result<Option<Vec<Case>>, Exhausted> {
    let board = &case.board;
    let sums = (0..board.sum_count()).map(|sum| board.gaps(sum));
    let shortest = sums.filter(|gaps| !gaps.is_empty()).min_by_key(|gaps| gaps.len());
    let Some(&[gap, ..]) = shortest.filter(|_| board.variety() <= MOST_BYTES / case_bytes(board)) else {
        return Ok(None);
    };
    let mut cases = Vec::new();
    for copies in board.values().chunk_by(i64::eq) {
        budget.spend(case.work_of_piece())?;
        let board = board.with_filled(&[(gap as usize, copies[0])]);
        if is_within_reach(&board) {
            cases.push(Case { board, images: case.images.clone(), symmetries: case.symmetries.clone() });
        }
    }
    Ok(Some(cases))
}

fn by_symmetry_or_value(case: &Case, budget: &mut Budget) -> Result<Option<Vec<Case>>, Exhausted> {
    if case.symmetries.is_trivial() { by_value(case, budget) } else { by_symmetry(case, budget) }
}

/// It comes last, as the symmetries that its cases carry may no longer hold.
fn for_cores(case: &Case, budget: &mut Budget) -> Result<Option<Vec<Case>>, Exhausted> {
    if GAPS_WORTH_CORES.contains(&case.board.gap_count()) { by_value(case, budget) } else { Ok(None) }
}

/// Whether each sum lies between what the least values and the greatest would make. Empty cases would skew the parts.
fn is_within_reach(board: &Board) -> bool {
    (0..board.sum_count()).all(|sum| sum_range(board.values(), board.gaps(sum).len()).contains(&board.residual(sum)))
}

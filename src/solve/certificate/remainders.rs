//! Refuting by remainder: nearly all the values leave one, and the few exceptions cannot put every group right.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;

use super::Certificate;
use crate::budget::{Budget, Exhausted};
use crate::grid::Line;
use crate::solve::board::Board;
use crate::solve::tuning::tuning;

/// The ways in which lines run. Two that run the same way share no cell.
const DIRECTIONS: usize = 4;

tuning! {
    /// With more exceptions than this there is nearly always a way to place them, and no quick proof if not.
    MOST_PLACED: usize = 9, off 0;
    /// The work for each gap after which a search for their places is given up.
    PLACEMENT_WORK: u64 = 2000, off 0;
}

/// What goes wrong with the exceptions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// These lines share no cell and need one each, but there are fewer.
    Shortage(Vec<usize>),
    /// Wherever they go, some row or column has the wrong remainder.
    RowsAndColumns,
    /// Wherever they go, some group has.
    Groups,
}

pub fn find(board: &Board, budget: &mut Budget) -> Result<Option<Certificate>, Exhausted> {
    budget.spend(10 * board.values().len() as u64)?;
    for (modulus, common) in common_remainders(board) {
        let exceptions = board.values().iter().filter(|&value| value % modulus != common);
        let mut excesses = BTreeMap::new();
        exceptions.for_each(|value| *excesses.entry((value - common).rem_euclid(modulus)).or_default() += 1);
        if let Some(misfit) = misfit(board, modulus, common, Vec::from_iter(excesses), budget)? {
            return Ok(Some(Certificate::Remainders { modulus, common, misfit }));
        }
    }
    Ok(None)
}

/// Each modulus under which all the values but a few leave one remainder, with that remainder.
pub fn common_remainders(board: &Board) -> impl Iterator<Item = (i64, i64)> {
    let (values, few) = (board.values(), (board.order() - 1).max(MOST_PLACED.get()).min(board.gap_count() / 3));
    moduli(values).into_iter().filter_map(move |modulus| {
        let remainders = values.iter().map(|value| value % modulus);
        let common = majority(remainders.clone().take(2 * few + 1));
        remainders.filter(|&remainder| remainder != common).nth(few).is_none().then_some((modulus, common))
    })
}

/// The small numbers, and the common steps of some runs of the values, one of which is likely to hold no exception.
fn moduli(values: &[i64]) -> BTreeSet<i64> {
    let step = |run: &[i64]| run.iter().fold(0, |step, value| (value - run[0]).gcd(&step));
    let steps = values.chunks((values.len() / 12).max(4)).map(step);
    (2..=9).chain(steps).filter(|&modulus| modulus > 1).collect()
}

/// The item that makes up more than half, if any does, by Boyer and Moore's vote.
fn majority(items: impl Iterator<Item = i64>) -> i64 {
    let vote = |(leader, lead): (i64, usize), item| match lead {
        0 => (item, 1),
        _ => (leader, if item == leader { lead + 1 } else { lead - 1 }),
    };
    items.fold((0, 0), vote).0
}

fn misfit(
    board: &Board,
    modulus: i64,
    common: i64,
    excesses: Vec<(i64, usize)>,
    budget: &mut Budget,
) -> Result<Option<Misfit>, Exhausted> {
    let lack = |group| (board.residual(group) - common * board.gaps(group).len() as i64).rem_euclid(modulus);
    let lacks = Vec::from_iter((0..board.sum_count()).map(lack));
    let count = excesses.iter().map(|&(_, copies)| copies).sum();
    for way in 0..DIRECTIONS {
        let is_wrong = |&group: &usize| lacks[group] != 0 && direction(board, group) == way;
        let wrong = Vec::from_iter((0..lacks.len()).filter(is_wrong));
        if wrong.len() > count {
            return Ok(Some(Misfit::Shortage(wrong)));
        }
    }
    if count > MOST_PLACED.get() {
        return Ok(None);
    }
    for misfit in board.figure().is_square().then_some(Misfit::RowsAndColumns).into_iter().chain([Misfit::Groups]) {
        let mut placement = Placement::new(board, modulus, &lacks, excesses.clone(), misfit == Misfit::RowsAndColumns);
        let allowance = PLACEMENT_WORK.get() * board.gap_count() as u64;
        if budget.within(allowance, |budget| placement.can_place(count, budget))? == Ok(false) {
            return Ok(Some(misfit));
        }
    }
    Ok(None)
}

/// [`DIRECTIONS`] for a group that is no line.
fn direction(board: &Board, group: usize) -> usize {
    match board.figure().name(group).line() {
        Some(Line::Row(_)) => 0,
        Some(Line::Column(_)) => 1,
        Some(Line::Diagonal(_)) => 2,
        Some(Line::Antidiagonal(_)) => 3,
        None => DIRECTIONS,
    }
}

/// A depth-first search for the cells of the exceptions.
struct Placement<'a> {
    board: &'a Board,
    modulus: i64,
    /// With rows and columns alone and every cell free, lines that hold no exception and lack the same are alike.
    is_relaxed: bool,
    /// What each group's remainder lacks, and how many exceptions it holds.
    lacks: Vec<i64>,
    held: Vec<usize>,
    /// How many groups lack something, by direction.
    wrong: [usize; DIRECTIONS + 1],
    is_free: Vec<bool>,
    /// By how much exceptions exceed the common remainder, each with its copies that are left.
    excesses: Vec<(i64, usize)>,
}

impl<'a> Placement<'a> {
    fn new(board: &'a Board, modulus: i64, lacks: &[i64], excesses: Vec<(i64, usize)>, is_relaxed: bool) -> Self {
        let lacks = if is_relaxed { &lacks[..2 * board.order()] } else { lacks }.to_vec();
        let mut wrong = [0; DIRECTIONS + 1];
        (0..lacks.len()).filter(|&group| lacks[group] != 0).for_each(|group| wrong[direction(board, group)] += 1);
        let mut is_free = vec![is_relaxed; board.figure().cell_count()];
        (0..board.gap_count()).for_each(|gap| is_free[board.index(gap)] = true);
        Self { board, modulus, is_relaxed, held: vec![0; lacks.len()], lacks, wrong, is_free, excesses }
    }

    /// Whether the `left` exceptions can put every group right. As many may stay unused as there are spare values.
    fn can_place(&mut self, left: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
        let (board, figure) = (self.board, self.board.figure());
        let spare = board.values().len() - board.gap_count();
        let is_right = self.wrong == [0; DIRECTIONS + 1];
        if is_right && left <= spare {
            return Ok(true);
        }
        if left == 0 || self.wrong[..DIRECTIONS].iter().any(|&wrong| wrong > left) {
            return Ok(false);
        }
        let wrong = (0..self.lacks.len()).filter(|&group| self.lacks[group] != 0);
        let mut cells = match wrong.min_by_key(|&group| (self.held[group] == 0, figure.cells(group).len())) {
            Some(group) => figure.cells(group).to_vec(),
            None => Vec::from_iter(0..figure.cell_count() as u32),
        };
        budget.spend((10 + self.lacks.len() / 4 + 2 * cells.len()) as u64)?;
        cells.retain(|&cell| self.is_free[cell as usize]);
        if self.is_relaxed {
            let likeness = |line: usize| if self.held[line] == 0 { Ok(self.lacks[line]) } else { Err(line) };
            let (order, mut seen) = (board.order(), BTreeSet::new());
            cells.retain(|&cell| seen.insert([cell as usize / order, order + cell as usize % order].map(likeness)));
        }
        let kinds = Vec::from_iter((0..self.excesses.len()).filter(|&kind| self.excesses[kind].1 > 0));
        // With every group right and none to spare, each exception must go somewhere, so any one will do.
        let kinds = if is_right && spare == 0 { &kinds[..1] } else { &kinds };
        for (cell, &kind) in cells.into_iter().flat_map(|cell| kinds.iter().map(move |kind| (cell as usize, kind))) {
            budget.spend(4 * figure.through(cell).len() as u64)?;
            self.toggle(cell, kind);
            if self.can_place(left - 1, budget)? {
                return Ok(true);
            }
            self.toggle(cell, kind);
        }
        Ok(false)
    }

    /// Puts an exception in a free cell, or takes it back.
    fn toggle(&mut self, cell: usize, kind: usize) {
        let change: isize = if self.is_free[cell] { 1 } else { -1 };
        self.is_free[cell] ^= true;
        let (excess, copies) = &mut self.excesses[kind];
        *copies = copies.wrapping_add_signed(-change);
        let groups = self.board.figure().through(cell).iter().map(|&group| group as usize);
        let watched = self.lacks.len();
        for group in groups.take_while(|&group| group < watched) {
            let (lack, wrong) = (&mut self.lacks[group], &mut self.wrong[direction(self.board, group)]);
            *wrong -= usize::from(*lack != 0);
            *lack = (*lack - change as i64 * *excess).rem_euclid(self.modulus);
            *wrong += usize::from(*lack != 0);
            self.held[group] = self.held[group].wrapping_add_signed(change);
        }
    }
}

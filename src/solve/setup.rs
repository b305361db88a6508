//! From a problem to a board, unless the clues or the rules rule out a solution at a glance.

use std::sync::Arc;

use num_integer::Integer;

use super::board::{Board, MAX_VALUE};
use super::coding::Coding;
use super::range::Range;
use super::{forced, reason};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Grid, Line};
use crate::model::{Kind, Problem, Values};
use crate::refusal::{Code, Refusal};

/// Above this order, looking for cells that the sums make equal costs more than most searches.
const MAX_ORDER_FOR_TWINS: usize = 8;

/// What there is to search.
pub enum Setup {
    /// Every value must be used.
    Board(Board),
    /// There are more values than gaps.
    Range(Arc<Range>),
}

/// Why no search is run.
pub enum Obstacle {
    Unsolvable(String),
    Refused(Refusal),
    OutOfBudget,
}

impl From<String> for Obstacle {
    fn from(reason: String) -> Self {
        Self::Unsolvable(reason)
    }
}

impl From<Exhausted> for Obstacle {
    fn from(_: Exhausted) -> Self {
        Self::OutOfBudget
    }
}

/// Takes a problem whose values are normal, a range or a list.
pub fn prepare<'a>(problem: &'a Problem, budget: &mut Budget) -> Result<(Coding<'a>, Setup), Obstacle> {
    let size = problem.clues().cells().len();
    let one = i128::from(problem.scale().denominator());
    let whole_from = |min: i128| Coding { problem, offset: min * one, step: one };
    let (coding, stock) = match problem.rules().values {
        Values::List(ref numbers) => {
            budget.spend(4 * size as u64)?;
            listed(problem, numbers.iter().map(|&number| problem.scale().units(number)))?
        }
        Values::Range { min, max } if max - min < size as i128 - 1 => {
            return Err(reason::range_too_small(min, max, size).into());
        }
        Values::Range { min, max } if max - min >= size as i128 => {
            let coding = whole_from(min);
            return Ok((coding, Setup::Range(Arc::new(range(coding, max - min, budget)?))));
        }
        Values::Range { min, .. } => (whole_from(min), (0..size as i64).collect()),
        _ => (whole_from(1), (0..size as i64).collect()),
    };
    Ok((coding, Setup::Board(board(coding, stock, budget)?)))
}

/// The coding that makes a list smallest, and the list in it, ascending.
fn listed(problem: &Problem, units: impl Iterator<Item = i128> + Clone) -> Result<(Coding<'_>, Vec<i64>), Obstacle> {
    let offset = units.clone().min().unwrap_or(0);
    let step = units.clone().fold(0, |step, value| if step == 1 { 1 } else { (value - offset).gcd(&step) }).max(1);
    let fit = |value| i64::try_from((value - offset) / step).ok().filter(|&code| code <= MAX_VALUE);
    let mut stock: Vec<i64> = units.map(fit).collect::<Option<_>>().ok_or_else(|| {
        let detail = format!(
            "The numbers in `values` lie more than {MAX_VALUE} of their common steps apart. Use closer numbers."
        );
        Obstacle::Refused(Refusal::new(Code::NumberTooLarge, detail))
    })?;
    stock.sort_unstable();
    Ok((Coding { problem, offset, step }, stock))
}

fn board(coding: Coding, mut stock: Vec<i64>, budget: &mut Budget) -> Result<Board, Obstacle> {
    let (problem, order) = (coding.problem, coding.problem.order());
    let clues = encode_clues(coding, stock[stock.len() - 1], budget)?;
    let grand_total: i64 = stock.iter().sum();
    let evenly_spaced = stock.iter().zip(0..).all(|(&value, rank)| value == rank);
    let all_different = evenly_spaced || stock.windows(2).all(|pair| pair[0] < pair[1]);
    take_clues(coding, &clues, &mut stock, budget)?;
    let total = grand_total / order as i64;
    if total * order as i64 != grand_total {
        return Err(reason::no_equal_shares(coding, grand_total).into());
    }
    if problem.rules().sum.is_some_and(|sum| sum != coding.decode(order, total)) {
        return Err(reason::wrong_sum(coding, total).into());
    }
    if order == 2 && all_different {
        return Err(reason::order_two().into());
    }
    if order % 4 == 2 && evenly_spaced && matches!(problem.rules().kind, Kind::Pandiagonal | Kind::Associative) {
        return Err(reason::parity(problem.rules().kind, order).into());
    }
    check_shares(coding, total)?;
    budget.spend(2 * clues.cells().len() as u64)?;
    let board = Board::new(&clues, problem.rules().kind, total, stock);
    drop(clues);
    forced::fill(coding, board, budget)
}

/// The clues as codes in `0..=top`.
fn encode_clues(coding: Coding, top: i64, budget: &mut Budget) -> Result<Grid<Option<i64>>, Obstacle> {
    let (clues, scale) = (coding.problem.clues(), coding.problem.scale());
    let mut codes = Vec::with_capacity(clues.cells().len());
    for (cell, clue) in clues.iter() {
        budget.spend(1)?;
        let encode = |clue| {
            let code = coding.encode(1, scale.units(clue)).filter(|code| (0..=i128::from(top)).contains(code));
            code.map(|code| code as i64).ok_or_else(|| reason::foreign_clue(coding.problem, cell))
        };
        codes.push(clue.map(encode).transpose()?);
    }
    Ok(Grid::new(clues.order(), codes))
}

fn take_clues(
    coding: Coding,
    clues: &Grid<Option<i64>>,
    stock: &mut Vec<i64>,
    budget: &mut Budget,
) -> Result<(), Obstacle> {
    let mut withdrawals = forced::Withdrawals::new(stock);
    for (cell, code) in clues.iter().filter_map(|(cell, &code)| Some((cell, code?))) {
        budget.spend(1)?;
        if !withdrawals.take(code) {
            let is_listed = stock.binary_search(&code).is_ok();
            let reason = if is_listed { reason::repeated_clue } else { reason::foreign_clue };
            return Err(reason(coding.problem, cell).into());
        }
    }
    *stock = withdrawals.rest();
    Ok(())
}

/// Whether the centre of a 3×3, and the pairs of an associative square, can take their shares of `total`.
fn check_shares(coding: Coding, total: i64) -> Result<(), String> {
    let (order, kind) = (coding.problem.order(), coding.problem.rules().kind);
    if order == 3 && kind != Kind::SemiMagic && total % 3 != 0 {
        Err(reason::no_centre(coding, total))
    } else if pairs_divide(kind, order, total) {
        Ok(())
    } else {
        Err(reason::no_pair_sum(coding, total))
    }
}

/// Whether the pairs of opposite cells, where the kind has them, can take their share of `total`.
pub fn pairs_divide(kind: Kind, order: usize, total: i64) -> bool {
    kind != Kind::Associative || 2 * total % order as i64 == 0
}

/// A range whose codes are `0..=width`.
fn range(coding: Coding, width: i128, budget: &mut Budget) -> Result<Range, Obstacle> {
    let (problem, order) = (coding.problem, coding.problem.order());
    let widest = i64::MAX / (2 * order as i64);
    let top = i64::try_from(width).ok().filter(|&top| top <= widest).ok_or_else(|| {
        let detail = format!("At order {order}, the ends of the range in `values` may be at most {widest} apart.");
        Obstacle::Refused(Refusal::new(Code::NumberTooLarge, detail))
    })?;
    let clues = encode_clues(coding, top, budget)?;
    let mut taken: Vec<i64> = clues.cells().iter().flatten().copied().collect();
    budget.spend(4 * clues.cells().len() as u64)?;
    taken.sort_unstable();
    if let Some(pair) = taken.windows(2).find(|pair| pair[0] == pair[1]) {
        let index = clues.cells().iter().position(|&code| code == Some(pair[0])).expect("it is a clue");
        return Err(reason::repeated_clue(problem, Cell::at(index, order)).into());
    }
    if order == 2 {
        return Err(reason::order_two().into());
    }
    let total = range_total(coding, &clues, top)?;
    total.map_or(Ok(()), |total| check_shares(coding, total))?;
    let board = Board::new(&clues, problem.rules().kind, total.unwrap_or(0), Vec::new());
    let range = Range::new(board, taken, top, total);
    if total.is_some() {
        forced::check_reach(coding, range.board(), &range.extremes())?;
    }
    let lattice = if order <= MAX_ORDER_FOR_TWINS { range.lattice(budget)? } else { None };
    match lattice.and_then(|lattice| lattice.twins()) {
        Some((one, other)) => Err(reason::twins(range.board().cell(one), range.board().cell(other)).into()),
        None => Ok(range),
    }
}

/// The total that `sum` or a full line settles.
fn range_total(coding: Coding, clues: &Grid<Option<i64>>, top: i64) -> Result<Option<i64>, String> {
    let (problem, order) = (coding.problem, clues.order());
    let Some(sum) = problem.rules().sum else {
        let full = |line: Line| line.cells(order).map(|cell| clues[cell]).sum::<Option<i64>>();
        return Ok(Line::all(problem.rules().kind, order).find_map(full));
    };
    // The rows together hold n² different numbers, which keeps their average away from both ends.
    let least = (order * (order * order - 1)).div_ceil(2) as i64;
    let most = order as i64 * top - least;
    match coding.encode(order, problem.scale().units(sum)) {
        Some(total) if (least.into()..=most.into()).contains(&total) => Ok(Some(total as i64)),
        _ => Err(reason::sum_outside_range(coding, sum, least, most)),
    }
}

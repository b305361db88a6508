//! From a problem to a board, unless the clues or the rules rule out a solution at a glance.

mod clues;
mod forced;
mod obstacle;
mod outlier;
mod spare;
mod structure;
mod value_map;
mod withdrawals;

use std::sync::Arc;

use num_integer::Integer;

pub use self::obstacle::{LISTED, Obstacle};
pub use self::value_map::ValueMap;
use super::board::{Board, MAX_VALUE};
use super::pool::Pool;
use super::reason::{Cause, Reason, Unshareable};
use crate::budget::{Budget, Halt};
use crate::grid::Number;
use crate::model::{Model, Problem, Stock};
use crate::refusal::{Code, Refusal};

/// What there is to search.
pub enum Space {
    /// Every value must be used.
    Board(Arc<Board>),
    /// There are more values than gaps, or the total is open.
    Pool(Arc<Pool>),
}

impl Space {
    /// The gaps and the sums.
    pub fn board(&self) -> &Board {
        match self {
            Self::Board(board) => board,
            Self::Pool(pool) => pool.board(),
        }
    }
}

/// `None` for an endless stock, which is not searched.
pub fn prepare<'a>(problem: &'a Problem, budget: &mut Budget) -> Result<Option<(ValueMap<'a>, Space)>, Halt<Obstacle>> {
    let space = space(problem, budget)?;
    if space.is_some() {
        structure::check_centre(problem)?;
    }
    Ok(space)
}

fn space<'a>(problem: &'a Problem, budget: &mut Budget) -> Result<Option<(ValueMap<'a>, Space)>, Halt<Obstacle>> {
    let (cells, Model { figure, stock, .. }) = (problem.cell_count(), problem.model());
    if stock.size().is_none() {
        return Ok(None);
    }
    check_enough(problem)?;
    let pool = |map, pool| Ok(Some((map, Space::Pool(Arc::new(pool)))));
    // Without a cover the total is open even where every value is used, as in a triangle.
    let is_used_up = figure.cover().is_some() && !stock.repeats() && stock.size() == Some(cells as i128);
    let (map, codes) = match *stock {
        Stock::Range { min, max, one, .. } => {
            let map = ValueMap { problem, offset: min * one, step: one };
            if !is_used_up {
                return pool(map, spare::of_range(map, max - min, budget)?);
            }
            (map, (0..cells as i64).collect())
        }
        Stock::List { ref values, .. } => {
            budget.spend(4 * values.len() as u64)?;
            listed(problem, values)?
        }
        Stock::Any | Stock::Distinct => unreachable!("they have no size"),
    };
    if !is_used_up {
        // The reasons come from the whole list, as that is what the user sees.
        let whole = spare::of_list(map, &codes, budget)?;
        let Some(place) = outlier::find(&codes).filter(|_| problem.order() > 1 && !stock.repeats()) else {
            return pool(map, whole);
        };
        let mut others = Vec::from_iter(stock.values());
        others.remove(place);
        let (map, codes) = listed(problem, &others)?;
        return match spare::of_list(map, &codes, budget) {
            Err(Halt::Failed(Obstacle::Unsolvable(_))) => Err(Reason::exhausted().into()),
            rest => pool(map, rest?),
        };
    }
    Ok(Some((map, Space::Board(Arc::new(board(map, codes, budget)?)))))
}

/// Whether a stock that has a size can fill the grid and holds its clues, whatever the groups make.
pub fn check_stock(problem: &Problem) -> Result<(), Reason> {
    check_enough(problem)?;
    let (clues, stock) = (problem.clues().cells(), &problem.model().stock);
    let is_lacking = |clue: &Option<Number>| {
        clue.is_some_and(|number| {
            clues.iter().filter(|other| *other == clue).count() > stock.copies(problem.scale().units(number))
        })
    };
    clues.iter().position(is_lacking).map_or(Ok(()), |index| Err(clues::unavailable(problem, index)))
}

fn check_enough(problem: &Problem) -> Result<(), Reason> {
    let (cells, stock) = (problem.cell_count(), &problem.model().stock);
    match stock.size() {
        Some(size) if size < if stock.repeats() { 1 } else { cells as i128 } => {
            Err(Reason::new(Cause::TooFewValues { values: problem.describe_values(), count: size as usize, cells }))
        }
        _ => Ok(()),
    }
}

/// The map that makes an ascending list smallest, and the list under it.
fn listed<'a>(problem: &'a Problem, values: &[i128]) -> Result<(ValueMap<'a>, Vec<i64>), Halt<Obstacle>> {
    let offset = values[0];
    let step = values.iter().fold(0, |step, value| if step == 1 { 1 } else { (value - offset).gcd(&step) }).max(1);
    if (values[values.len() - 1] - offset) / step > MAX_VALUE.into() {
        let detail = format!(
            "The numbers in `values` lie more than {MAX_VALUE} of their common steps apart. Use closer numbers."
        );
        return Err(Refusal::new(Code::NumberTooLarge, detail).into());
    }
    Ok((ValueMap { problem, offset, step }, values.iter().map(|value| ((value - offset) / step) as i64).collect()))
}

fn board(map: ValueMap, stock: Vec<i64>, budget: &mut Budget) -> Result<Board, Halt<Obstacle>> {
    let figure = &map.problem.model().figure;
    let clues = clues::encode(map, stock[stock.len() - 1], budget)?;
    let unused = clues::take_from(&stock, map, &clues, budget)?;
    let total = implied_total(map, stock.iter().sum())?;
    if stock.is_sorted_by(|a, b| a < b) {
        structure::check_pairs(figure)?;
        if stock[stock.len() - 1] == stock.len() as i64 - 1 {
            structure::check_parity(figure)?;
        }
    }
    let shifts = structure::shifts(map, stock[stock.len() - 1])?;
    drop(stock);
    // The shifts are small, and so then is the total.
    let total = total as i64;
    structure::check_shares(map, total, None)?;
    budget.spend(2 * clues.len() as u64)?;
    let board = Board::new(figure, &clues, total, unused).shifted(&shifts);
    drop(clues);
    forced::fill(map, board, budget)
}

/// The lines of the cover share out all the values.
fn implied_total(map: ValueMap, grand_total: i64) -> Result<i128, Reason> {
    let (problem, figure, scale) = (map.problem, &map.problem.model().figure, map.problem.scale());
    let (cover, all) = (figure.cover().expect("a board has a cover"), map.decode(figure.cell_count(), grand_total));
    let counted = scale.units(all) * cover.times as i128;
    let (share, rest) = counted.div_rem(&(cover.lines as i128));
    let Some(total) = map.encode(figure.order(), share).filter(|_| rest == 0) else {
        let why = Unshareable::find(counted, cover.lines, figure.order(), map.offset, map.step, scale);
        return Err(Reason::new(Cause::UnevenShares { all, cover, size: figure.order(), why }));
    };
    let implied = scale.number(share);
    match problem.rules().sum.filter(|&given| given != implied) {
        None => Ok(total),
        Some(given) => Err(Reason::new(Cause::WrongTotal { all, cover, implied, given })),
    }
}

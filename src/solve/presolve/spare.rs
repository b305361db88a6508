//! From a stock with values to spare to a pool.

use num_integer::Integer;

use super::obstacle::Obstacle;
use super::value_map::ValueMap;
use super::{clues, forced, structure};
use crate::budget::{Budget, Halt};
use crate::grid::Number;
use crate::model::{Cover, Group, Model, Stock};
use crate::refusal::{Code, Refusal};
use crate::solve::board::Board;
use crate::solve::pool::{Pool, Unused, is_narrow};
use crate::solve::reason::{Cause, Reason, TotalBasis};

/// With more cells, looking for two that the sums make equal costs more than most searches.
const MAX_CELLS_FOR_TWINS: usize = 64;
/// The most copies that a stock of repeating values is written out as: one of each value for each gap.
const MAX_COPIES: usize = 500_000;

/// A range whose codes are `0..=width`.
pub fn of_range(map: ValueMap, width: i128, budget: &mut Budget) -> Result<Pool, Halt<Obstacle>> {
    let (model, order) = (map.problem.model(), map.problem.model().figure.order());
    // A group's shift may be as large as its sum.
    let terms = model.figure.uneven_groups().map(|group| 2 * model.figure.cells(group).len().max(order));
    let widest = i64::MAX / (2 * terms.fold(order, usize::max) as i64);
    let top = i64::try_from(width).ok().filter(|&top| top <= widest).ok_or_else(|| {
        let detail =
            format!("With lines of {order} cells, the ends of the range in `values` may be at most {widest} apart.");
        Refusal::new(Code::NumberTooLarge, detail)
    })?;
    let clues = clues::encode(map, top, budget)?;
    let each = copies_of_each(&clues);
    let unused = match model.stock.repeats() {
        true if is_narrow(top, clues.len()) && (top as usize + 1).saturating_mul(each) <= MAX_COPIES => {
            Unused::listed((0..=top).collect(), each, budget)?
        }
        true => Unused::Endless,
        false => {
            clues::check_different(map, &clues, budget)?;
            Unused::AllButClues
        }
    };
    pool(map, &clues, top, unused, budget)
}

/// A list whose codes are `stock`, ascending.
pub fn of_list(map: ValueMap, stock: &[i64], budget: &mut Budget) -> Result<Pool, Halt<Obstacle>> {
    let top = stock[stock.len() - 1];
    let clues = clues::encode(map, top, budget)?;
    let unused = match map.problem.model().stock.repeats() {
        true => {
            clues::check_listed(stock, map, &clues)?;
            let each = copies_of_each(&clues);
            if stock.len().saturating_mul(each) > MAX_COPIES {
                let detail =
                    format!("With `repeats`, the listed numbers times the gaps may reach {MAX_COPIES}. List fewer.");
                return Err(Refusal::new(Code::OutOfRange, detail).into());
            }
            Unused::listed(stock.to_vec(), each, budget)?
        }
        false => Unused::listed(clues::take_from(stock, map, &clues, budget)?, 1, budget)?,
    };
    pool(map, &clues, top, unused, budget)
}

/// One for each gap; and two at least, so that the stock shows that it repeats.
fn copies_of_each(clues: &[Option<i64>]) -> usize {
    clues.iter().filter(|clue| clue.is_none()).count().max(2)
}

fn pool(
    map: ValueMap,
    clues: &[Option<i64>],
    top: i64,
    unused: Unused,
    budget: &mut Budget,
) -> Result<Pool, Halt<Obstacle>> {
    let model = map.problem.model();
    let (figure, order) = (&model.figure, model.figure.order());
    let mut taken: Vec<i64> = clues.iter().flatten().copied().collect();
    taken.sort_unstable();
    if model.stock.is_distinct() {
        structure::check_pairs(figure)?;
    }
    let given = map.problem.rules().sum.map(|given| given_total(map, given)).transpose()?;
    let shifts = structure::shifts(map, top)?;
    let full = given.is_none().then(|| full_group(map, clues)).flatten();
    let basis = full.map(|(group, total)| TotalBasis { group, total: map.decode(order, total) });
    let total = given.or(full.map(|(_, total)| total));
    total.map_or(Ok(()), |total| structure::check_shares(map, total, basis))?;
    let board = Board::new(figure, clues, total.unwrap_or(0), Vec::new()).shifted(&shifts);
    let is_range = matches!(unused, Unused::AllButClues);
    let pool = Pool::new(board, taken, top, unused, total, basis);
    if total.is_some() {
        let most_gaps = (0..figure.group_count()).map(|sum| pool.board().gaps(sum).len()).max().unwrap_or(0);
        forced::check_reach(map, pool.board(), &pool.extremes(most_gaps).concat(), basis)?;
    }
    let lattice = if is_range && clues.len() <= MAX_CELLS_FOR_TWINS { pool.lattice(budget)? } else { None };
    let Some(twins) = lattice.and_then(|lattice| lattice.twins()) else { return Ok(pool) };
    let cells = <[usize; 2]>::from(twins).map(|gap| pool.board().cell(gap));
    Err(Reason::new(Cause::ForcedRepeat { cells, clues: [None; 2], value: None }).into())
}

/// The first group of the kind that has no gap and makes a whole total, with that total.
fn full_group(map: ValueMap, clues: &[Option<i64>]) -> Option<(Group, i64)> {
    let figure = &map.problem.model().figure;
    let sum = |group| figure.cells(group).iter().map(|&cell| clues[cell as usize]).sum::<Option<i64>>();
    let mut groups = (0..figure.own_groups().start).filter(|&group| figure.parts(group) == figure.order());
    groups.find_map(|group| Some((figure.name(group), sum(group)? - map.shift(group)? as i64)))
}

/// The code for a total that is `given`.
fn given_total(map: ValueMap, given: Number) -> Result<i64, Reason> {
    let (Model { figure, stock, .. }, units) = (map.problem.model(), map.problem.scale().units(given));
    let size = figure.order();
    let longest = (0..figure.group_count()).find(|&line| figure.cells(line).len() == size).expect("it has that size");
    let unmakeable = Cause::Unmakeable { group: figure.name(longest), size, total: Some(given) };
    let Some(total) = map.encode(size, units) else {
        let is_range = matches!(stock, Stock::Range { .. });
        return Err(Reason::new(if is_range { Cause::FractionalTotal { given } } else { unmakeable }));
    };
    if let Some(cover) = figure.cover().filter(|_| !stock.repeats()) {
        check_cover(map, cover, given)?;
    }
    let [least, most] = stock.extreme_sums(size);
    if (least..=most).contains(&units) { Ok(total as i64) } else { Err(Reason::new(unmakeable)) }
}

/// A cover holds an entry of the stock for every cell, which keeps the total away from both ends.
fn check_cover(map: ValueMap, cover: Cover, given: Number) -> Result<(), Reason> {
    let (cells, scale) = (map.problem.cell_count(), map.problem.scale());
    let (lines, times) = (cover.lines as i128, cover.times as i128);
    let [least, most] = map.problem.model().stock.extreme_sums(cells);
    let (is_too_small, all, bound) = match lines * scale.units(given) {
        wanted if wanted < times * least => (true, least, Integer::div_ceil(&(times * least), &lines)),
        wanted if wanted > times * most => (false, most, Integer::div_floor(&(times * most), &lines)),
        _ => return Ok(()),
    };
    let (all, bound) = (scale.number(all), scale.number(bound));
    Err(Reason::new(Cause::TotalOutsideRange { is_too_small, cells, all, cover, bound, given }))
}

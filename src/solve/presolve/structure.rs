//! Arguments from the groups alone, which hold whatever the clues are.

use super::value_map::ValueMap;
use crate::model::{Family, Figure, Group, Problem};
use crate::solve::reason::{Cause, Excerpt, Mismatch, Reason, TotalBasis};

/// For values that all differ: two pairs with one sum cannot share just one cell.
pub fn check_pairs(figure: &Figure) -> Result<(), Reason> {
    let mut pairs = (0..figure.own_groups().start).filter(|&group| figure.cells(group).len() == 2).peekable();
    // For each cell, the first pair that holds it.
    let mut holders = vec![None; if pairs.peek().is_some() { figure.cell_count() } else { 0 }];
    for pair in pairs {
        for &cell in figure.cells(pair) {
            let first = *holders[cell as usize].get_or_insert(pair as u32) as usize;
            let is_same = figure.cells(pair).iter().all(|cell| figure.cells(first).contains(cell));
            if !is_same && figure.parts(first) == figure.parts(pair) {
                let groups = [first, pair].map(|group| figure.name(group));
                return Err(Reason::new(Cause::OverlappingPairs { order: figure.order(), groups }));
            }
        }
    }
    Ok(())
}

/// The lines of a 3×3 imply its centre, but a proof from them is harder to follow than the rule.
pub fn check_centre(problem: &Problem) -> Result<(), Reason> {
    let (model, order) = (problem.model(), problem.order() as i128);
    let clue = model.figure.mean_cell().and_then(|centre| problem.clues()[centre]);
    let Some((clue, total)) = clue.zip(model.ruled_total()).filter(|(_, total)| total % order == 0) else {
        return Ok(());
    };
    let (share, forced) = (problem.scale().number(total / order), Excerpt::new([].into_iter(), 0));
    let cause =
        Cause::Unreachable { basis: None, forced, group: Group::Centre, share, mismatch: Mismatch::Makes(clue) };
    if clue == share { Ok(()) } else { Err(Reason::new(cause)) }
}

/// For values that are evenly spaced.
pub fn check_parity(figure: &Figure) -> Result<(), Reason> {
    let order = figure.order();
    let cause = match order % 4 {
        2 if figure.has(Family::BrokenDiagonals) => Cause::BrokenDiagonalParity { order },
        2 if figure.has(Family::OppositePairs) => Cause::OppositePairParity { order },
        _ => return Ok(()),
    };
    Err(Reason::new(cause))
}

/// Whether every group can take its share of `total`.
pub fn check_shares(map: ValueMap, total: i64, basis: Option<TotalBasis>) -> Result<(), Reason> {
    let figure = &*map.problem.model().figure;
    if figure.divides(total) {
        return Ok(());
    }
    let order = figure.order();
    let is_uneven = |&group: &usize| figure.parts(group) as i64 * (total % order as i64) % order as i64 != 0;
    let uneven = (0..figure.group_count()).find(is_uneven).filter(|_| figure.mean_cell().is_none());
    let group = uneven.map_or(Group::Centre, |group| figure.name(group));
    Err(Reason::new(Cause::IndivisibleTotal { basis, group, order, total: map.decode(order, total) }))
}

/// For each of the uneven groups, what its codes must make besides their share of the total's.
pub fn shifts(map: ValueMap, top: i64) -> Result<Vec<i64>, Reason> {
    let (model, figure) = (map.problem.model(), &map.problem.model().figure);
    let shift = |group| {
        let (size, parts) = (figure.cells(group).len(), figure.parts(group));
        let shift = map.shift(group).filter(|shift| shift.abs() <= size.max(parts) as i128 * i128::from(top));
        let total = (parts == 0).then(|| map.problem.scale().number(model.constant(group)));
        shift
            .map(|shift| shift as i64)
            .ok_or_else(|| Reason::new(Cause::Unmakeable { group: figure.name(group), size, total }))
    };
    figure.uneven_groups().map(shift).collect()
}

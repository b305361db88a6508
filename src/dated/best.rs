//! The best square for any top row, even one that has none without a repeat.

use std::ops::ControlFlow;

use super::family::{Family, Limits};
use super::form::Form;
use super::patterns::SHAPES;
use super::{Square, Top};
use crate::budget::{Budget, Exhausted};
use crate::words::listed;

/// The best square with no negative number. In order of weight, it has the fewest repeats, no zero below the top row,
/// the least largest number, and the most groups with a shape that make the total.
pub fn best(top: Top, budget: &mut Budget) -> Result<Square, Exhausted> {
    let (family, sum) = (Family::new(top), i32::from(top.sum()));
    for repeats in 0..=12 {
        for floor in [1, 0] {
            let mut search = Search { limits: Limits::all(floor..=sum), repeats, sum, budget };
            if let Some(square) = search.first(&family)? {
                let mut best = (0, search.lower_ceiling(&family, square)?);
                search.add_shapes(&family, &Bonus::all(&family, sum), 0, &mut best)?;
                return Ok(best.1);
            }
        }
    }
    unreachable!("the top row's own numbers fill a magic square, four times each")
}

/// In words, which numbers of `square` repeat, and whose fault that is.
pub fn compromise(square: &Square) -> Option<String> {
    let in_all = repeats_in(square)?;
    Some(if repeats_in(&square[..4]).as_ref() == Some(&in_all) {
        format!("The date repeats its own numbers: {in_all} in the top row. No other number repeats.")
    } else {
        format!(
            "This date has no square without a repeat or a negative number, so this one has the fewest repeats possible: {in_all}."
        )
    })
}

/// Such as "7 appears twice and 12 appears three times", unless all the numbers differ.
fn repeats_in(cells: &[u16]) -> Option<String> {
    let mut numbers = cells.to_vec();
    numbers.sort_unstable();
    let phrase = |run: &[u16]| {
        let times = match run.len() {
            1 => return None,
            2 => "twice",
            3 => "three times",
            4 => "four times",
            count => &format!("{count} times"),
        };
        Some(format!("{} appears {times}", run[0]))
    };
    let phrases: Vec<_> = numbers.chunk_by(u16::eq).filter_map(phrase).collect();
    (!phrases.is_empty()).then(|| listed(phrases, "and"))
}

/// A plane on which `groups` of the groups with a shape make the total.
#[derive(Clone, Copy)]
struct Bonus {
    plane: Form,
    cells: [usize; 4],
    groups: usize,
}

impl Bonus {
    /// The planes with the most groups come first.
    fn all(family: &Family, sum: i32) -> Vec<Self> {
        let mut bonuses: Vec<Self> = Vec::new();
        for &cells in SHAPES.iter().flat_map(|shape| shape.groups) {
            let plane = excess(family, cells, sum);
            match bonuses.iter_mut().find(|bonus| bonus.plane == plane || bonus.plane == plane * -1) {
                Some(bonus) => bonus.groups += 1,
                None => bonuses.push(Self { plane, cells, groups: 1 }),
            }
        }
        bonuses.sort_by_key(|bonus| std::cmp::Reverse(bonus.groups));
        bonuses
    }
}

/// By how much four cells exceed the total.
fn excess(family: &Family, cells: [usize; 4], sum: i32) -> Form {
    cells.iter().fold(Form::constant(-sum), |excess, &cell| excess + family.cells[cell])
}

struct Search<'a> {
    limits: Limits,
    repeats: usize,
    sum: i32,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn first(&mut self, family: &Family) -> Result<Option<Square>, Exhausted> {
        family.scan(&self.limits, self.repeats, self.budget, |square| ControlFlow::Break(*square))
    }

    /// Bisects for the least ceiling that leaves a square, and returns one under it.
    fn lower_ceiling(&mut self, family: &Family, mut square: Square) -> Result<Square, Exhausted> {
        let largest = |cells: &[u16]| cells.iter().fold(0, |largest, &number| i32::from(number).max(largest));
        let mut least_possible = largest(&square[..4]);
        while least_possible < largest(&square) {
            let ceiling = least_possible.midpoint(largest(&square) - 1);
            self.limits.high = [ceiling; 16];
            match self.first(family)? {
                Some(smaller) => square = smaller,
                None => least_possible = ceiling + 1,
            }
        }
        self.limits.high = [least_possible; 16];
        Ok(square)
    }

    /// Branch and bound over which `bonuses` to impose, in a family where `gained` groups make the total already.
    fn add_shapes(
        &mut self,
        family: &Family,
        bonuses: &[Bonus],
        gained: usize,
        best: &mut (usize, Square),
    ) -> Result<(), Exhausted> {
        self.budget.spend(5)?;
        if gained + bonuses.iter().map(|bonus| bonus.groups).sum::<usize>() <= best.0 {
            return Ok(());
        }
        let Some((bonus, rest)) = bonuses.split_first() else {
            *best = self.first(family)?.map_or(*best, |square| (gained, square));
            return Ok(());
        };
        let plane = excess(family, bonus.cells, self.sum);
        if plane == Form::ZERO {
            return self.add_shapes(family, rest, gained + bonus.groups, best);
        }
        if let Some(narrower) = family.on(plane) {
            self.add_shapes(&narrower, rest, gained + bonus.groups, best)?;
        }
        self.add_shapes(family, rest, gained, best)
    }
}

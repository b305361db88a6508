//! Each cause in words that a student can check.

use std::fmt::{self, Display};

use super::{Cause, Excerpt, Mismatch, TotalBasis};
use crate::grid::{Cell, Number};
use crate::model::{Cover, Group, normal_sum};
use crate::words::{capitalised, counted, times};

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Exhausted => "No way of filling the empty cells meets the rules: the search was exhaustive.".into(),
            Self::TooFewValues { values, count, cells } => {
                let there = match count {
                    0 => "there are none".into(),
                    1 => "there is only 1".into(),
                    _ => format!("there are only {count}"),
                };
                format!("It takes {} to fill the cells, but of {values} {there}.", counted(*cells as u64, "number"))
            }
            Self::ForeignClue { cell, clue, values } => format!("The {clue:#} in {cell} is not one of {values}."),
            Self::RepeatedClue { clue, cells, copies } => format!(
                "The number {clue:#} is repeated ({}), but may be used only {}.",
                cells.join(Cell::to_string),
                times(*copies)
            ),
            Self::UnevenShares { all, cover, size, why } => why.in_words(*all, *cover, *size),
            Self::WrongTotal { cover, implied, given, .. } if *cover == Cover::of_rows(1) => {
                format!("The only value is {implied:#}, so the total cannot be {given:#}.")
            }
            Self::WrongTotal { all, cover, implied, given } => {
                format!("{} makes {implied:#}, not {given:#}.", cover.each_line(*all))
            }
            Self::FractionalTotal { given } => format!("The values are whole numbers, so no line can make {given:#}."),
            Self::TotalOutsideRange { is_too_small, cells, all, cover, bound, given } => {
                let (end, limit) = if *is_too_small { ("smallest", "at least") } else { ("largest", "at most") };
                let total = match cover.are_rows {
                    true => format!("so the total that {} rows share", cover.lines),
                    false => format!("and {}. So the total", cover.in_words()),
                };
                match cells {
                    1 => format!("The {end} value is {bound:#}, so the total cannot be {given:#}."),
                    _ => format!(
                        "The {cells} {end} values add up to {all:#}, {total} is {limit} {bound:#}, not {given:#}."
                    ),
                }
            }
            Self::IndivisibleTotal { basis, group, order, total } => {
                opening(*basis) + &indivisible(*group, *order, *total)
            }
            Self::Unmakeable { group, size, total } => unmakeable(*group, *size, *total),
            Self::Factors(why) => why.to_string(),
            Self::OverlappingPairs { order, groups } => overlapping(*order, *groups),
            Self::BrokenDiagonalParity { order } => parity("pandiagonal", *order, &broken_diagonal_proof(*order)),
            Self::OppositePairParity { order } => parity("associative", *order, &opposite_pair_proof(*order)),
            Self::Unreachable { basis, forced, group, share, mismatch } => {
                let (opening, fault) = (opening(*basis), mismatch.of(*group, *share));
                if forced.first.is_empty() {
                    format!("{opening}{}.", capitalised(fault))
                } else {
                    let steps = forced.join(|(cell, value)| format!("{value:#} in {cell}"));
                    format!("{opening}The sums force {steps}. Then {fault}.")
                }
            }
            Self::ForcedRepeat { cells: [one, other], clues, value } => {
                let cause = match (clues, value) {
                    ([Some(clue), Some(_)], _) => format!("The number {clue:#} is given both at {one} and at {other}"),
                    ([Some(clue), None], _) => {
                        format!("The sums force {other} to be {clue:#}, which is already at {one}")
                    }
                    (_, Some(value)) => format!("The sums force both {one} and {other} to be {value:#}"),
                    (_, None) => format!("The sums force {one} and {other} to be equal"),
                };
                format!("{cause}, but the numbers must all differ.")
            }
            Self::Conflict(conflict) => conflict.to_string(),
            Self::Refuted(refutation) => refutation.to_string(),
            Self::EachTotalRefuted(cases) => cases.to_string(),
        })
    }
}

/// Where the total comes from, with a space after it, unless the rules say.
pub(super) fn opening(basis: Option<TotalBasis>) -> String {
    basis.map_or_else(String::new, |TotalBasis { group, total }| {
        format!("{} sets the total at {total:#}. ", capitalised(group))
    })
}

fn unmakeable(group: Group, size: usize, total: Option<Number>) -> String {
    let none = if size == 1 { "none of the values is".into() } else { format!("no {size} of the values add up to") };
    match total {
        Some(total) => format!("{} must make {total:#}, but {none} that.", capitalised(group)),
        None if group.is_of_outline() => {
            format!(
                "{} must make the same as the longest line, but {none} a total that it can make.",
                capitalised(group)
            )
        }
        None => format!("{} must make the same as a row, but {none} a total that a row can make.", capitalised(group)),
    }
}

fn overlapping(order: usize, [one, other]: [Group; 2]) -> String {
    let claim = match one.is_of_outline() {
        true => "The numbers cannot all differ".into(),
        false => format!("Under these rules no square of order {order} has all its numbers different"),
    };
    format!(
        "{claim}: {one} and {other} must make the same sum and they share one of their two cells, so their other cells \
         would have to be equal."
    )
}

fn indivisible(group: Group, order: usize, total: Number) -> String {
    match group.cells(order).len() {
        1 if order == 3 && group == Group::Centre => {
            format!("The centre of a 3×3 is a third of the total, and none of the values is a third of {total:#}.")
        }
        1 => format!(
            "{} must be the total divided by {order}, and none of the values is {total:#} ÷ {order}.",
            capitalised(group)
        ),
        size => format!(
            "{} must make {total:#} × {size} ÷ {order}, and no {size} of the values add up to that.",
            capitalised(group)
        ),
    }
}

fn parity(name: &str, order: usize, proof: &str) -> String {
    format!(
        "No {name} square of order {order} has evenly spaced values. Take them as 1 to {}, so that each line makes {}. \
         {proof}",
        order * order,
        normal_sum(order)
    )
}

fn broken_diagonal_proof(order: usize) -> String {
    format!(
        "Add up the odd-numbered rows and columns, and take away the diagonals that start in the even-numbered \
         columns of the top row and run down to the right, wrapping round. That makes {} × {}, which is odd. But it \
         counts each cell twice or not at all, so it is even.",
        order / 2,
        normal_sum(order)
    )
}

fn opposite_pair_proof(order: usize) -> String {
    format!(
        "The top half and the left half together make {order} × {}, which is even. But they count the top left \
         quarter twice, and besides it {} pairs of opposite cells that make {} each, so their sum is odd.",
        normal_sum(order),
        order * order / 4,
        order * order + 1
    )
}

impl Mismatch {
    /// What is said of a group that should make `share`.
    fn of(self, group: Group, share: Number) -> String {
        match self {
            Self::Makes(made) if group == Group::Centre => format!("the centre is {made:#}, but must be {share:#}"),
            Self::Makes(made) => format!("{group} adds up to {made:#}, not {share:#}"),
            Self::Needs { cell, value, is_used_up } => {
                let lack = if is_used_up { "already used" } else { "not one of the values" };
                match group {
                    Group::Centre => format!("the centre must be {value:#}, but {value:#} is {lack}"),
                    _ => format!("{group} needs {value:#} in {cell} to make {share:#}, but {value:#} is {lack}"),
                }
            }
            Self::OutOfReach { gaps, needed, reach, repeats } => {
                let best = match (needed < reach, repeats) {
                    (true, true) => "smallest value in each already makes".into(),
                    (true, false) => format!("{gaps} smallest unused values already make"),
                    (false, true) => "largest value in each makes only".into(),
                    (false, false) => format!("{gaps} largest unused values make only"),
                };
                let need = format!("its {gaps} empty cells must add up to {needed:#}");
                format!("{group} cannot make {share:#}: {need}, but the {best} {reach:#}")
            }
        }
    }
}

impl<T> Excerpt<T> {
    pub(super) fn join(&self, show: impl Fn(&T) -> String) -> String {
        let shown = self.first.iter().map(show).collect::<Vec<_>>().join("; ");
        if self.more == 0 { shown } else { format!("{shown}; and {} more", self.more) }
    }
}

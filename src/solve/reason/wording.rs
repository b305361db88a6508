//! Each cause in words that a student can check.

use std::fmt::{self, Display};

use super::conflict::on_misprints;
use super::{Cause, Excerpt, Mismatch};
use crate::grid::{Cell, Number};
use crate::model::{Group, normal_sum};
use crate::words::capitalised;

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Exhausted => "No way of filling the empty cells meets the rules: the search was exhaustive.".into(),
            Self::TooFewValues { min, max, cells } => {
                format!("The grid needs {cells} different numbers, but {min} to {max} gives only {}.", max - min + 1)
            }
            Self::ForeignClue { cell, clue, range: None } => {
                format!("The {clue} in {cell} is not in the list of values.")
            }
            Self::ForeignClue { cell, clue, range: Some((min, max)) } => {
                format!("The {clue} in {cell} is not a whole number from {min} to {max}.")
            }
            Self::RepeatedClue { clue, cells, copies } => {
                let times = if *copies == 1 { "once".into() } else { format!("{copies} times") };
                format!(
                    "The number {clue} is repeated ({}), but may be used only {times}.",
                    cells.join(Cell::to_string)
                )
            }
            Self::UnevenShares { all, order, between: [below, above], least, step } => format!(
                "The values add up to {all}, so each of the {order} rows must make a total between {below} and \
                 {above}. No row can: every value is {least} plus a multiple of {step}."
            ),
            Self::WrongTotal { all, order, implied, given } => {
                format!("The values add up to {all}, so each of the {order} rows makes {implied}, not {given}.")
            }
            Self::TotalOutsideRange { order, least, most, given } => format!(
                "The smallest and the largest {} numbers of the range, shared among {order} rows, allow only whole \
                 totals from {least} to {most}, not {given}.",
                order * order
            ),
            Self::IndivisibleTotal { group, order, total } => indivisible(*group, *order, *total),
            Self::OverlappingPairs { order, groups: [one, other] } => format!(
                "Under these rules no square of order {order} has all its numbers different: {one} and {other} make \
                 the same sum and share one of their two cells, so their other cells would have to be equal."
            ),
            Self::BrokenDiagonalParity { order } => parity("pandiagonal", *order, &broken_diagonal_proof(*order)),
            Self::OppositePairParity { order } => parity("associative", *order, &opposite_pair_proof(*order)),
            Self::Unreachable { forced, group, share, mismatch } => {
                let fault = format!("{group} {}.", mismatch.of(*share));
                if forced.first.is_empty() {
                    capitalised(fault)
                } else {
                    let steps = forced.join(|(cell, value)| format!("{value} in {cell}"));
                    format!("Filling in each cell that is the last gap of a sum gives {steps}. Then {fault}")
                }
            }
            Self::ForcedRepeat { cells: [one, other], clues, value } => {
                let cause = match (clues, value) {
                    ([Some(clue), Some(_)], _) => format!("{clue} is given twice, at {one} and at {other}"),
                    ([Some(clue), None], _) => {
                        format!("The sums force {other} to be {clue}, which is already at {one}")
                    }
                    (_, Some(value)) => format!("The sums force both {one} and {other} to be {value}"),
                    (_, None) => format!("The sums force {one} and {other} to be equal"),
                };
                format!("{cause}, but the numbers must all differ.")
            }
            Self::Conflict { conflict, misprints } => format!("{conflict}{}", on_misprints(misprints)),
        })
    }
}

fn indivisible(group: Group, order: usize, total: Number) -> String {
    match group.cells(order).len() {
        1 if order == 3 => {
            format!("The centre of a 3×3 is a third of the total, and none of the values is a third of {total}.")
        }
        1 => format!("The centre must be the total divided by {order}, and none of the values is {total} ÷ {order}."),
        size => format!(
            "{} must make {size}/{order} of the total {total}, and no {size} of the values do.",
            capitalised(group)
        ),
    }
}

fn parity(name: &str, order: usize, proof: &str) -> String {
    format!(
        "No {name} square of order {order} has evenly spaced values. Number them 1 to {}, so that each line makes {}. \
         {proof}",
        order * order,
        normal_sum(order)
    )
}

fn broken_diagonal_proof(order: usize) -> String {
    format!(
        "Add up the odd rows and the odd columns, and take away the diagonals that run down to the right from the even \
         cells of the top row. That makes {} × {}, which is odd. But it counts each cell twice or not at all, so it \
         is even.",
        order / 2,
        normal_sum(order)
    )
}

fn opposite_pair_proof(order: usize) -> String {
    format!(
        "The top half and the left half together make {order} × {}, which is even. But they count the top left \
         quarter twice, and besides it {} pairs of opposite cells that make {} each, so they are odd.",
        normal_sum(order),
        order * order / 4,
        order * order + 1
    )
}

impl Mismatch {
    /// What is said of a group that should make `share`.
    fn of(self, share: Number) -> String {
        let short = |gaps: usize, needed: Number, extreme: &str, reach: Number| {
            format!(
                "cannot make {share}: its {gaps} empty cells must add up to {needed}, but the {gaps} {extreme} {reach}"
            )
        };
        match self {
            Self::Makes(made) => format!("adds up to {made}, not {share}"),
            Self::Needs { cell, value } => {
                format!("needs {value} in {cell} to make {share}, but that is not an unused value")
            }
            Self::TooSmall { gaps, needed, least } => short(gaps, needed, "smallest unused values already make", least),
            Self::TooLarge { gaps, needed, most } => short(gaps, needed, "largest unused values make only", most),
        }
    }
}

impl<T> Excerpt<T> {
    fn join(&self, show: impl Fn(&T) -> String) -> String {
        let shown = self.first.iter().map(show).collect::<Vec<_>>().join("; ");
        if self.more == 0 { shown } else { format!("{shown}; and {} more", self.more) }
    }
}

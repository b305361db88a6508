//! Why a grid has no solution, in words that a student can check.

use super::board::Board;
use super::coding::Coding;
use crate::grid::{Cell, Line, Number};
use crate::model::{Kind, Problem, Values, normal_sum};
use crate::words::capitalised;

/// The most cells that one sentence lists.
const LISTED: usize = 12;

pub fn exhaustive(kind: Kind) -> String {
    let advice = match kind {
        Kind::SemiMagic => "",
        Kind::Magic => " The rules include both diagonals; kind=semi-magic leaves those out.",
        Kind::Pandiagonal => " The rules include the broken diagonals; kind=magic leaves those out.",
        Kind::Associative => " The rules include the pairs of opposite cells; kind=magic leaves those out.",
    };
    format!("No way of filling the empty cells meets the rules: the search was exhaustive.{advice}")
}

pub fn order_two() -> String {
    "No square of order 2 has four different numbers: the top row and the left column share a corner, so their other \
     two cells would have to be equal. With values=any, numbers may repeat."
        .into()
}

pub fn twins(one: Cell, other: Cell) -> String {
    format!(
        "The lines can share one total only if the numbers in {one} and in {other} are equal. \
         With values=any, numbers may repeat."
    )
}

pub fn range_too_small(min: i128, max: i128, size: usize) -> String {
    let count = max - min + 1;
    format!("The grid needs {size} different numbers, but {min} to {max} gives only {count}. Widen `values`.")
}

pub fn foreign_clue(problem: &Problem, cell: Cell) -> String {
    let allowed = match problem.rules().values {
        Values::List(_) => "in the list of values".into(),
        Values::Range { min, max } => format!("a whole number from {min} to {max}"),
        _ => format!("a whole number from 1 to {}", problem.clues().cells().len()),
    };
    let clue = problem.clues()[cell].expect("the cell holds a clue");
    format!(
        "The {clue} in {cell} is not {allowed}. For other numbers use values=any, or values=distinct if none may repeat."
    )
}

pub fn repeated_clue(problem: &Problem, cell: Cell) -> String {
    let clue = problem.clues()[cell].expect("the cell holds a clue");
    let places = list(problem.clues().iter().filter(|(_, other)| **other == Some(clue)), |(cell, _)| cell.to_string());
    let copies = match &problem.rules().values {
        Values::List(numbers) => numbers.iter().filter(|&&number| number == clue).count(),
        _ => 1,
    };
    let times = if copies == 1 { "once".into() } else { format!("{copies} times") };
    format!(
        "The number {clue} is repeated ({places}), but may be used only {times}. With values=any, numbers may repeat."
    )
}

pub fn no_equal_shares(coding: Coding, grand_total: i64) -> String {
    let order = coding.problem.order();
    let (all, least) = (coding.decode(order * order, grand_total), coding.decode(1, 0));
    let step = coding.problem.scale().number(coding.step);
    let (below, above) = (grand_total / order as i64, grand_total / order as i64 + 1);
    let (below, above) = (coding.decode(order, below), coding.decode(order, above));
    format!(
        "The values add up to {all}, so each of the {order} rows must make a total between {below} and {above}. \
         No row can: every value is {least} plus a multiple of {step}."
    )
}

pub fn wrong_sum(coding: Coding, total: i64) -> String {
    let order = coding.problem.order();
    let (all, total) = (coding.decode(order * order, total * order as i64), coding.decode(order, total));
    let sum = coding.problem.rules().sum.expect("a sum was given");
    format!(
        "The values add up to {all}, so each of the {order} rows makes {total}, not {sum}. \
         Leave out `sum`, or free the numbers with values=distinct, values=any or a wider range."
    )
}

pub fn sum_outside_range(coding: Coding, sum: Number, least: i64, most: i64) -> String {
    let order = coding.problem.order();
    let (least, most) = (coding.decode(order, least), coding.decode(order, most));
    format!(
        "The smallest and the largest {} numbers of the range, shared among {order} rows, allow only whole totals \
         from {least} to {most}, not {sum}. Change `sum`, or use values=distinct or values=any.",
        order * order
    )
}

pub fn no_centre(coding: Coding, total: i64) -> String {
    let total = coding.decode(3, total);
    format!(
        "The centre of a 3×3 is a third of the total, and none of the values is a third of {total}. \
         With values=distinct, it may be any number."
    )
}

pub fn no_pair_sum(coding: Coding, total: i64) -> String {
    let order = coding.problem.order();
    let total = coding.decode(order, total);
    format!(
        "In an associative square each pair of opposite cells makes 2/{order} of the total {total}, \
         and no two of the values do. With kind=magic, opposite cells are free."
    )
}

/// Why evenly spaced values make no pandiagonal or associative square of order 4k+2.
pub fn parity(kind: Kind, order: usize) -> String {
    let (size, half) = (order * order, order / 2);
    let total = normal_sum(order);
    let (name, proof) = if kind == Kind::Pandiagonal {
        let proof = format!(
            "Add up the odd rows and the odd columns, and take away the diagonals that run down to the right from the \
             even cells of the top row. That makes {half} × {total}, which is odd. But it counts each cell twice or \
             not at all, so it is even."
        );
        ("pandiagonal", proof)
    } else {
        let proof = format!(
            "The top half and the left half together make {order} × {total}, which is even. But they count the top \
             left quarter twice, and besides it {} pairs of opposite cells that make {} each, so they are odd.",
            half * half,
            size + 1
        );
        ("associative", proof)
    };
    format!(
        "No {name} square of order {order} has evenly spaced values. Number them 1 to {size}, so that each line makes \
         {total}. {proof} Use kind=magic, or values that are not evenly spaced."
    )
}

/// What keeps the gaps of a sum from making up the rest of it.
#[derive(Clone, Copy)]
pub enum Shortfall {
    AtLeast(i64),
    AtMost(i64),
    /// The one value that would do is not in stock.
    Missing,
}

pub fn unreachable(coding: Coding, board: &Board, sum: usize, shortfall: Shortfall) -> String {
    let (length, count, residual) = (board.length(sum), board.gaps(sum).len(), board.residual(sum));
    let share = board.share(sum, board.total());
    let (total, needed) = (coding.decode(length, share), coding.decode(count, residual));
    let short = |extreme: &str, reach: i64| {
        let reach = coding.decode(count, reach);
        format!(
            "cannot make {total}: its {count} empty cells must add up to {needed}, but the {count} {extreme} {reach}"
        )
    };
    let fault = match (board.gaps(sum), shortfall) {
        ([], _) => format!("adds up to {}, not {total}", coding.decode(length, share - residual)),
        (&[gap], _) => {
            format!("needs {needed} in {} to make {total}, but that is not an unused value", board.cell(gap as usize))
        }
        (_, Shortfall::AtLeast(least)) => short("smallest unused values already make", least),
        (_, Shortfall::AtMost(most)) => short("largest unused values make only", most),
        (_, Shortfall::Missing) => format!("cannot make {total}"),
    };
    let (name, advice) = describe(board, sum);
    if board.settled().is_empty() {
        return format!("{} {fault}.{advice}", capitalised(name));
    }
    let steps = list(board.settled().iter(), |&(cell, code)| format!("{} in {cell}", coding.decode(1, code)));
    format!("Filling in the last gap of a line each time gives {steps}. Then {name} {fault}.{advice}")
}

/// A sum's name, and the option that would lift it.
fn describe(board: &Board, sum: usize) -> (String, &'static str) {
    let (kind, order) = (board.kind(), board.order());
    let Some(line) = Line::all(kind, order).nth(sum) else {
        let cell = Cell::at(sum - Line::all(kind, order).count(), order);
        let name = match cell.opposite(order) {
            opposite if opposite == cell => "the centre".into(),
            opposite => format!("the pair of {cell} and {opposite}"),
        };
        return (name, " With kind=magic, opposite cells are free.");
    };
    let advice = match line {
        Line::Row(_) | Line::Column(_) if board.gaps(sum).is_empty() && board.settled().is_empty() => {
            " If the total is not meant to be fixed by the values, use values=distinct or values=any."
        }
        Line::Row(_) | Line::Column(_) => "",
        Line::Diagonal(0) | Line::Antidiagonal(0) => " If only rows and columns count, use kind=semi-magic.",
        _ => " If broken diagonals do not count, use kind=magic.",
    };
    (line.to_string(), advice)
}

/// Adds advice to the reason of a grid whose zeros were probably meant as empty cells.
pub fn with_advice_on_zeros(problem: &Problem, reason: String) -> String {
    match problem.clues().cells().iter().flatten().filter(|clue| clue.is_zero()).count() {
        0 | 1 => reason,
        zeros => format!("{reason} The {zeros} zeros were read as numbers: if they mark empty cells, use empty=0."),
    }
}

fn list<T>(mut items: impl Iterator<Item = T>, show: impl Fn(T) -> String) -> String {
    let shown = items.by_ref().take(LISTED).map(show).collect::<Vec<_>>().join("; ");
    match items.count() {
        0 => shown,
        more => format!("{shown}; and {more} more"),
    }
}

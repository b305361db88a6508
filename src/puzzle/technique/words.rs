//! Sums and lists, written as in an exercise book.

use crate::grid::{Cell, Number};
use crate::puzzle::board::{Board, Line, Shortfall};
use crate::puzzle::reasoning::{
    Draft, Reasoning, Rewrite, equalities, fitting, line_in_words, over_common_denominator, workings,
};
use crate::words::{capitalised, listed};

/// A step's first words: where the total comes from, unless the rules give it.
pub fn opening(board: &Board) -> Draft {
    let mut draft = Draft::default();
    if let Some(line) = board.total_from {
        let text =
            format!("{} is full, and shows that the total is {:#}.", capitalised(line), board.number(board.total));
        draft.say(text, board.cells_in(line));
    }
    draft
}

/// Adds the last part. It is read with the cell filled, so it quotes no sum that the cell would change.
pub fn conclude(mut draft: Draft, board: &Board, cell: Cell, value: i128, nudge: &str) -> Reasoning {
    draft.say(format!("So {cell} is {:#}.", board.number(value)), [cell]);
    draft.with_nudge(nudge)
}

/// `the first row and the third column`.
pub fn lines_in_words(board: &Board, lines: impl Iterator<Item = Line>) -> String {
    let in_words =
        |line: Line| line.name.line().map_or_else(|| line.to_string(), |it| line_in_words(it, board.order()));
    listed(lines.map(in_words), "and")
}

/// `3, 5 or 8`.
pub fn numbers(board: &Board, values: &[i128], conjunction: &str) -> String {
    listed(values.iter().map(|&value| board.number(value)), conjunction)
}

/// A number as it stands in a sum: in brackets if it is negative.
pub fn term(number: Number) -> String {
    if number < 0.into() { format!("({number:#})") } else { format!("{number:#}") }
}

/// `4 + 9`.
pub fn terms(board: &Board, values: &[i128]) -> String {
    rewritten_terms(board, values, &|number| number)
}

fn rewritten_terms(board: &Board, values: &[i128], rewrite: Rewrite) -> String {
    values.iter().map(|&value| term(rewrite(board.number(value)))).collect::<Vec<_>>().join(" + ")
}

/// The ways to show the sum of `values`, the fullest first.
fn additions(board: &Board, values: &[i128]) -> [String; 4] {
    let sum = board.number(values.iter().sum());
    workings(values.iter().map(|&value| board.number(value)), board.notation(), |rewrite| match values {
        [] | [_] => [sum, sum].map(|sum| format!("{sum:#}")),
        _ => [rewritten_terms(board, values, rewrite), format!("{:#}", rewrite(sum))],
    })
}

/// `4 + 9 = 13`, or a lone number. Fractions stand over their common denominator.
pub fn addition(board: &Board, values: &[i128]) -> String {
    let [_, _, brief, _] = additions(board, values);
    brief
}

/// A sentence about the sum of `values`, with as much of the working as it has room for.
pub fn with_addition(board: &Board, values: &[i128], sentence: impl Fn(String) -> String) -> String {
    fitting(additions(board, values).map(sentence))
}

/// A subtraction as it stands, and over a common denominator.
fn differences(board: &Board, from: i128, taken: i128) -> [String; 2] {
    let [from, taken] = [from, taken].map(|value| board.number(value));
    let alike = over_common_denominator([from, taken], board.notation());
    [[from, taken], [from, taken].map(alike)].map(|[from, taken]| format!("{from:#} − {}", term(taken)))
}

/// `34 − 21`, or `1/2 − 1/3 = 3/6 − 2/6`.
pub fn difference(board: &Board, from: i128, taken: i128) -> String {
    equalities(differences(board, from, taken).iter().collect())
}

/// `Row 2 has 21, so its 2 gaps need 34 − 21 = 13.`
pub fn need(board: &Board, Shortfall { line, gaps, needs }: Shortfall) -> String {
    let is_empty = gaps == board.cells_in(line).len();
    let (line, so_far, needs) = (capitalised(line), board.total - needs, board.number(needs));
    if is_empty {
        return format!("{line} is empty, so its {gaps} gaps need {needs:#}.");
    }
    let [_, rest] = differences(board, board.total, so_far);
    format!("{line} has {:#}, so its {gaps} gaps need {rest} = {needs:#}.", board.number(so_far))
}

/// `Row 2 needs 13 more from 2 gaps`.
pub fn brief_need(board: &Board, Shortfall { line, gaps, needs }: Shortfall) -> String {
    format!("{} needs {:#} more from {gaps} gaps", capitalised(line), board.number(needs))
}

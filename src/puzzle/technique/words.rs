//! Sums and lists, written as in an exercise book.

use crate::grid::Cell;
use crate::puzzle::board::{Board, Shortfall};

/// Why a cell holds its number, and the cells to look at.
pub struct Reason {
    pub text: String,
    pub cells: Vec<Cell>,
}

/// A number as it stands in a sum: in brackets if it is negative.
pub fn term(board: &Board, value: i128) -> String {
    let number = board.number(value);
    if value < 0 { format!("({number})") } else { number.to_string() }
}

/// `4 + 9`.
pub fn terms(board: &Board, values: &[i128]) -> String {
    values.iter().map(|&value| term(board, value)).collect::<Vec<_>>().join(" + ")
}

/// `4 + 9 = 13`, or a lone number.
pub fn addition(board: &Board, values: &[i128]) -> String {
    let sum = board.number(values.iter().sum());
    if values.len() < 2 { sum.to_string() } else { format!("{} = {sum}", terms(board, values)) }
}

/// `34 − 21 = 13`.
pub fn subtraction(board: &Board, from: i128, taken: i128) -> String {
    format!("{} − {} = {}", board.number(from), term(board, taken), board.number(from - taken))
}

/// `needs 34 − 21 = 13 from its 2 gaps`.
pub fn need(board: &Board, Shortfall { gaps, needs, .. }: Shortfall) -> String {
    if gaps == board.order() {
        format!("needs {} from its {gaps} gaps", board.number(needs))
    } else {
        format!("needs {} from its {gaps} gaps", subtraction(board, board.total, board.total - needs))
    }
}

//! Refuting where the cells come in pairs with one sum.

use std::cmp::Ordering;

use num_integer::Integer;

use super::Certificate;
use crate::model::Family;
use crate::solve::board::Board;
use crate::solve::multiset;

/// At an even order, each pair of either family has one cell in the top half of the grid.
pub fn find(board: &Board) -> Option<Certificate> {
    let (figure, order) = (board.figure(), board.order() as i64);
    if !(figure.has(Family::OppositePairs) || figure.has(Family::HalfwayPairs) && order % 2 == 0) {
        return None;
    }
    let (values, sum) = (board.all_values(), 2 * board.total() / order);
    let lesser = Vec::from_iter(multiset::pairs(&values, sum).map(|[low, _]| values[low]));
    match lesser.len().cmp(&(figure.cell_count() / 2)) {
        Ordering::Less => Some(Certificate::FewPairs { pairs: lesser.len() }),
        Ordering::Equal if order % 2 == 0 => {
            let least = lesser.iter().sum::<i64>();
            let modulus = lesser.iter().fold(0, |common, value| (sum - 2 * value).gcd(&common));
            let lack = order / 2 * board.total() - least;
            (modulus > 0 && lack % modulus != 0).then_some(Certificate::Halves { least, modulus })
        }
        _ => None,
    }
}

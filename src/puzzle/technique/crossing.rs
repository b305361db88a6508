//! Where two lines cross, the cell takes the one number that suits both.

use super::Finding;
use super::fit::Listing;
use super::narrowing::Narrowing;
use crate::puzzle::board::Board;

pub fn find(board: &Board) -> Option<Finding> {
    Narrowing::settle(board, Listing::Pairs, |_| true)
}

//! List the few triples that fit a line's three gaps, and compare them with a line that crosses it.

use super::Finding;
use super::fit::Listing;
use super::narrowing::Narrowing;
use crate::puzzle::board::Board;

pub fn find(board: &Board) -> Option<Finding> {
    Narrowing::settle(board, Listing::Triples, |_| true)
}

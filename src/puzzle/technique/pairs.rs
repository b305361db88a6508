//! List the pairs that fit a line's two gaps. All but one of their numbers are too large or too small for a gap.

use super::Finding;
use super::fit::Listing;
use super::narrowing::Narrowing;
use crate::puzzle::board::Board;

pub fn find(board: &Board) -> Option<Finding> {
    Narrowing::settle(board, Listing::Pairs, |fits| fits.iter().filter(|fit| fit.is_listed()).count() == 1)
}

//! Counting the squares under a top row without listing them.

mod flats;
mod masks;
mod slice;
#[cfg(test)]
mod tests;

use super::Top;
use super::family::Limits;
use crate::budget::{Budget, Exhausted};
use slice::Slice;

/// How many squares within `limits` have no repeat below the top row, by whichever counter has less to do.
pub fn count(top: Top, limits: &Limits, budget: &mut Budget) -> Result<u64, Exhausted> {
    let slices = Slice::all(top, limits);
    if slices.iter().map(masks::cost).sum::<u64>() < flats::cost(limits) {
        masks::count(top, &slices, budget)
    } else {
        flats::count(top, limits, &slices, budget)
    }
}

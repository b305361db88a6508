//! Different whole numbers, as close together as they can be, for a chosen line total.
//!
//! Raising every number by 1 raises the total by n, so consecutive numbers reach one total in n. For r more than
//! that, the largest r·n numbers go up by 1. That leaves a single gap, so no square has a smaller spread.

use super::random::{arrange, random_square};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Grid, Number};
use crate::model::normal_sum;
use crate::refusal::{Code, Refusal};
use crate::rng::Rng;

pub const MAX_TOTAL_ORDER: usize = 100;

/// A random square of numbers from 1, whose total is `excess` above the normal one. That is less than the order, and 0
/// at order 3.
pub fn closest_square(order: usize, excess: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Grid<u32>, Exhausted> {
    match excess {
        0 => random_square(order, rng, budget),
        remainder => arrange(Run { order, lowest: 1, remainder }.ranks(), rng, budget),
    }
}

/// The numbers for a total: a run from `lowest`, with one left out unless `remainder` is 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    order: usize,
    pub lowest: i128,
    remainder: usize,
}

impl Run {
    pub fn for_total(sum: Number, order: usize) -> Result<Self, Refusal> {
        let total = sum.as_integer().ok_or_else(|| {
            let detail = format!(
                "`sum` builds a square of whole numbers, which cannot add up to {sum}. \
                 For decimals or fractions, use `start` and `step`."
            );
            Refusal::new(Code::ImpossibleSum, detail)
        })?;
        let above_normal = total - i128::from(normal_sum(order));
        let remainder = above_normal.rem_euclid(order as i128);
        if order == 3 && remainder != 0 {
            let (below, above) = (total - remainder, total - remainder + 3);
            let detail = format!(
                "The centre of a 3×3 magic square is a third of the total, so with whole numbers `sum` must be a \
                 multiple of 3, and {total} is not. Try {below} or {above}, or a larger order."
            );
            return Err(Refusal::new(Code::ImpossibleSum, detail));
        }
        Ok(Self { order, lowest: 1 + above_normal.div_euclid(order as i128), remainder: remainder as usize })
    }

    pub fn is_consecutive(self) -> bool {
        self.remainder == 0
    }

    /// The largest number less the smallest.
    pub fn spread(self) -> usize {
        self.order * self.order - usize::from(self.is_consecutive())
    }

    /// The numbers in rising order, counted so that the lowest is 1.
    pub fn ranks(self) -> Grid<u32> {
        let below_gap = self.order * (self.order - self.remainder);
        let ranks = (1..=self.order * self.order).map(|rank| (rank + usize::from(rank > below_gap)) as u32);
        Grid::new(self.order, ranks.collect())
    }
}

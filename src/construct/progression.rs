//! Evenly spaced numbers to stand in for 1, 2, 3 and so on.

use crate::grid::{Number, Scale};
use crate::model::normal_sum;
use crate::refusal::{Code, Refusal};

/// A denominator has at most 15 prime factors, so fewer neighbours than this can all cancel with it.
const CANCELLING_RUN: u32 = 128;

/// The numbers start, start + step, and so on. Each is known by its rank, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Progression {
    start: i128,
    step: i128,
    scale: Scale,
}

impl Progression {
    /// Refuses a progression whose square of this order could not be sent back to be checked.
    pub fn new(start: Number, step: Number, order: usize) -> Result<Self, Refusal> {
        if step.is_zero() {
            let detail = "With `step` 0 every cell would be the same. Give any other step, or leave it out for 1.";
            return Err(Refusal::new(Code::ZeroStep, detail));
        }
        let scale = Scale::common([start, step].into_iter()).map_err(|refusal| refusal.at("`start` and `step`"))?;
        let progression = Self { start: scale.units(start), step: scale.units(step), scale };
        progression.check_size(order).map_err(|refusal| refusal.at("`start` and `step` make too large a square"))?;
        Ok(progression)
    }

    /// The whole numbers from `start`.
    pub(super) fn counting_from(start: i128) -> Self {
        let scale = Scale::common(std::iter::empty()).expect("no numbers are too large");
        Self { start, step: 1, scale }
    }

    pub fn number(self, rank: u32) -> Number {
        self.scale.number(self.start + self.step * (i128::from(rank) - 1))
    }

    /// The number before the start, and the step, where they are whole and no square's numbers overflow 64 bits.
    pub fn as_machine_integers(self) -> Option<(i64, i64)> {
        let fits = self.scale.denominator() == 1 && self.start.abs() <= 1 << 62 && self.step.abs() <= 1 << 32;
        fits.then(|| ((self.start - self.step) as i64, self.step as i64))
    }

    /// The characters in the longest of the numbers up to rank `last`.
    ///
    /// The largest are at the two ends, though fractions that cancel may hide the longest a little way in.
    pub(super) fn longest_up_to(self, last: u32) -> usize {
        if let Some((before_start, step)) = self.as_machine_integers() {
            let length = |rank: u32| itoa::Buffer::new().format(before_start + step * i64::from(rank)).len();
            return length(1).max(length(last));
        }
        let near_ends = (1..=last.min(CANCELLING_RUN)).flat_map(|rank| [rank, last + 1 - rank]);
        near_ends.map(|rank| self.number(rank).to_string().len()).fold(0, usize::max)
    }

    /// The total of a line in a square of the first n² numbers.
    pub(super) fn line_total(self, order: usize) -> Number {
        self.scale.number(self.line_units(order).expect("the size was checked"))
    }

    fn line_units(self, order: usize) -> Option<i128> {
        let steps = i128::from(normal_sum(order)) - order as i128;
        self.step.checked_mul(steps)?.checked_add(self.start * order as i128)
    }

    /// The longest numbers are the total and those at the two ends. Of two neighbours, one has the most decimals.
    fn check_size(self, order: usize) -> Result<(), Refusal> {
        let total = self.line_units(order).ok_or_else(|| {
            Refusal::new(Code::NumberTooLarge, "Its total has too many digits. Use a smaller step or order.")
        })?;
        let last = (order * order) as u32;
        let ends = [1, last.min(2), (last - 1).max(1), last].map(|rank| self.number(rank));
        let longest = ends.into_iter().chain([self.scale.number(total)]);
        for number in longest.clone() {
            number.to_string().parse::<Number>()?;
        }
        Scale::common(longest).map(drop)
    }
}

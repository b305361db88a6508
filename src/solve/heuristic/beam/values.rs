//! The values to hand out, measured from their mean.

use crate::solve::engine::mask::Mask;

/// The ranks of the values that a partial filling has not used.
pub type Unused = Mask<4>;

/// The most values that such a set can hold.
pub const CAPACITY: usize = 256;

/// The widest span of values, which bounds the table of ranks and keeps sums exact as floats.
pub const MAX_SPAN: i64 = 1 << 14;

/// Ascending values, which may repeat. They and their sums are small multiples of a half, so floats hold them exactly.
pub struct CentredValues {
    /// What was taken off every value.
    pub middle: f32,
    pub values: Vec<f32>,
    /// For each whole distance above the least value, how many values lie below it.
    ranks: Vec<u16>,
}

impl CentredValues {
    /// Takes ascending values, and measures them from `origin` first.
    pub fn new(values: &[i64], origin: i64) -> Self {
        let mut ranks = Vec::new();
        for (rank, value) in values.iter().enumerate() {
            ranks.resize((value - origin) as usize + 1, rank as u16);
        }
        let total: i64 = values.iter().map(|value| value - origin).sum();
        let middle = (2.0 * total as f32 / values.len() as f32).round() / 2.0;
        Self { middle, values: values.iter().map(|value| (value - origin) as f32 - middle).collect(), ranks }
    }

    /// The mean distance from one value to the next.
    pub fn spacing(&self) -> f32 {
        self.ranks.len() as f32 / self.values.len() as f32
    }

    /// Takes a copy of `value` out of `unused`, if one is left, and gives its rank.
    #[inline]
    pub fn take(&self, value: f32, unused: &mut Unused) -> Option<usize> {
        let mut rank = usize::from(*self.ranks.get((value + self.middle) as i32 as usize)?);
        while self.values.get(rank) == Some(&value) {
            if unused.contains(rank) {
                *unused = unused.without(rank);
                return Some(rank);
            }
            rank += 1;
        }
        None
    }
}

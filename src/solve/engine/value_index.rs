//! Which bit of a mask stands for which value, and arithmetic on whole masks.

use super::mask::Mask;

pub trait ValueIndex<const W: usize>: Clone + Send + 'static {
    /// The most pairs of values that are worth trying for a sum with three gaps.
    const PAIRS_WORTH_TRYING: usize;

    /// Takes the stock, ascending.
    fn new(values: &[i64]) -> Self;

    fn value(&self, bit: usize) -> i64;

    /// How many bits stand for values below `value`. For a value in stock, that is its own bit.
    fn bits_below(&self, value: i64) -> usize;

    /// The values that make `sum` with some member of `mask`.
    fn partners(&self, mask: Mask<W>, sum: i64) -> Mask<W>;

    /// The least and the greatest value of a mask that has any.
    #[inline(always)]
    fn ends(&self, mask: Mask<W>) -> (i64, i64) {
        (self.value(mask.first()), self.value(mask.last()))
    }

    #[inline(always)]
    fn within(&self, least: i64, most: i64) -> Mask<W> {
        Mask::below(self.bits_below(most + 1)) & !Mask::below(self.bits_below(least))
    }
}

/// One bit for each whole number from the least value up. Partners are then a reversal and a shift.
#[derive(Clone)]
pub struct Dense {
    least: i64,
}

impl<const W: usize> ValueIndex<W> for Dense
where
    Mask<W>: Reflect,
{
    const PAIRS_WORTH_TRYING: usize = usize::MAX;

    fn new(values: &[i64]) -> Self {
        Self { least: values.first().copied().unwrap_or(0) }
    }

    #[inline(always)]
    fn value(&self, bit: usize) -> i64 {
        self.least + bit as i64
    }

    #[inline(always)]
    fn bits_below(&self, value: i64) -> usize {
        (value - self.least).clamp(0, 64 * W as i64) as usize
    }

    #[inline(always)]
    fn partners(&self, mask: Mask<W>, sum: i64) -> Mask<W> {
        mask.taken_from(sum - 2 * self.least)
    }
}

pub trait Reflect {
    /// The set of `sum` less each member, as far as it fits.
    fn taken_from(self, sum: i64) -> Self;
}

impl Reflect for Mask<1> {
    #[inline(always)]
    fn taken_from(self, sum: i64) -> Self {
        let shift = (sum - 63).clamp(-128, 128) as i32;
        Self([self.0[0].reverse_bits().unbounded_shl(shift.max(0) as u32).unbounded_shr((-shift).max(0) as u32)])
    }
}

impl Reflect for Mask<2> {
    #[inline(always)]
    fn taken_from(self, sum: i64) -> Self {
        let reversed = (u128::from(self.0[1]) << 64 | u128::from(self.0[0])).reverse_bits();
        let shift = (sum - 127).clamp(-128, 128) as i32;
        let both = reversed.unbounded_shl(shift.max(0) as u32).unbounded_shr((-shift).max(0) as u32);
        Self([both as u64, (both >> 64) as u64])
    }
}

impl Reflect for Mask<4> {
    #[inline(always)]
    fn taken_from(self, sum: i64) -> Self {
        // The reversed mask has zeros on both sides, and the result is a window on that.
        let mut padded = [0; 13];
        (0..4).for_each(|word| padded[7 - word] = self.0[word].reverse_bits());
        let start = (256 + 255 - sum).clamp(0, 512) as usize;
        let both = |word: usize| u128::from(padded[word + 1]) << 64 | u128::from(padded[word]);
        Mask(std::array::from_fn(|word| (both(start / 64 + word) >> (start % 64)) as u64))
    }
}

/// One bit for each different value, however far apart they lie.
#[derive(Clone)]
pub struct Ranked<const W: usize> {
    values: Vec<i64>,
    /// `bits_below` for each number from 0 to just past the greatest value. Empty if that is too many.
    table: Vec<u16>,
}

impl<const W: usize> ValueIndex<W> for Ranked<W> {
    const PAIRS_WORTH_TRYING: usize = if W <= 2 { 200 } else { 2000 };

    fn new(values: &[i64]) -> Self {
        let mut values = values.to_vec();
        values.dedup();
        let mut table = Vec::new();
        if let Some(&greatest) = values.last().filter(|&&greatest| greatest < 1024 * values.len() as i64) {
            table.reserve(greatest as usize + 2);
            for (rank, &value) in values.iter().enumerate() {
                table.resize(value as usize + 1, rank as u16);
            }
            table.push(values.len() as u16);
        }
        Self { values, table }
    }

    #[inline(always)]
    fn value(&self, bit: usize) -> i64 {
        self.values[bit]
    }

    #[inline(always)]
    fn bits_below(&self, value: i64) -> usize {
        match self.table.len() {
            0 => self.values.partition_point(|&other| other < value),
            length => self.table[value.clamp(0, length as i64 - 1) as usize].into(),
        }
    }

    #[inline(always)]
    fn partners(&self, mask: Mask<W>, sum: i64) -> Mask<W> {
        let mut partners = Mask::EMPTY;
        for bit in mask.iter() {
            let wanted = sum - self.values[bit];
            let rank = self.bits_below(wanted);
            partners.0[rank / 64 % W] |= u64::from(self.values.get(rank) == Some(&wanted)) << (rank % 64);
        }
        partners
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    fn compare_with_ranks<const W: usize>()
    where
        Dense: ValueIndex<W>,
    {
        let (values, mut rng) = (Vec::from_iter(7..7 + 64 * W as i64), Rng::new(0));
        let (dense, ranked) = (<Dense as ValueIndex<W>>::new(&values), Ranked::<W>::new(&values));
        for sum in -300..900 {
            let mask = Mask(std::array::from_fn(|_| rng.next_u64()));
            assert_eq!(dense.partners(mask, sum), ranked.partners(mask, sum), "{W} words, sum {sum}");
        }
    }

    #[test]
    fn a_reversal_and_a_shift_give_the_partners() {
        compare_with_ranks::<1>();
        compare_with_ranks::<2>();
        compare_with_ranks::<4>();
    }
}

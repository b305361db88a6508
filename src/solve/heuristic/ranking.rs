//! Which gap holds which of the ascending values, and how far that leaves each sum from its target.
//!
//! Its cost is the sum of the squared errors. Exchanging neighbours in rank changes that only a little.

use crate::rng::Rng;
use crate::solve::engine::rough_log2;

/// The most sums that a gap may be in.
const MOST_TERMS: usize = 4;

/// With values that span no more than this, no cost passes 64 bits.
pub const MAX_SPAN: i64 = 1 << 21;

/// What holds a value: a gap, with its factor in each of its sums; or, with no sums, the spare stock.
#[derive(Clone, Copy, Default)]
pub struct Holder {
    pub gap: u32,
    /// -1 if the gap has the negative of its value, and 0 for the spare stock.
    pub sign: i16,
    terms: i16,
    sums: [u16; MOST_TERMS],
    factors: [i16; MOST_TERMS],
}

impl Holder {
    pub fn of(gap: usize) -> Self {
        Self { gap: gap as u32, sign: 1, ..Self::default() }
    }

    /// Puts it in one more sum, with a factor of 1 or -1, unless it is in too many.
    pub fn join(&mut self, sum: usize, factor: i16) -> Option<()> {
        *self.sums.get_mut(self.terms as usize)? = sum.try_into().ok()?;
        self.factors[self.terms as usize] = factor;
        self.terms += 1;
        Some(())
    }

    pub fn term_count(&self) -> usize {
        self.terms as usize
    }

    #[inline]
    fn add_to(&self, errors: &mut [i64], amount: i64) {
        for (&sum, &factor) in self.sums.iter().zip(&self.factors) {
            errors[usize::from(sum)] += i64::from(factor) * amount;
        }
    }

    #[inline]
    fn gradient(&self, errors: &[i64]) -> i64 {
        self.sums.iter().zip(&self.factors).map(|(&sum, &factor)| i64::from(factor) * errors[usize::from(sum)]).sum()
    }

    #[inline]
    fn dot(&self, other: &Self) -> i16 {
        let mut products = [0; MOST_TERMS];
        for (&sum, &factor) in self.sums.iter().zip(&self.factors) {
            for (term, product) in products.iter_mut().enumerate() {
                *product += i16::from(other.sums[term] == sum) * other.factors[term] * factor;
            }
        }
        products.iter().sum()
    }
}

pub struct Ranking {
    values: Vec<i64>,
    holders: Vec<Holder>,
    errors: Vec<i64>,
    cost: i64,
}

impl Ranking {
    /// Each of the ascending `values` goes to the holder in the same place.
    pub fn new(values: Vec<i64>, holders: Vec<Holder>, targets: impl Iterator<Item = i64>) -> Self {
        // Unused terms name the first sum, so there has to be one.
        let mut errors = Vec::from_iter(targets.map(|target| -target).chain([0]));
        holders.iter().zip(&values).for_each(|(holder, &value)| holder.add_to(&mut errors, value));
        let cost = errors.iter().map(|error| error * error).sum();
        Self { values, holders, errors, cost }
    }

    pub fn values(&self) -> &[i64] {
        &self.values
    }

    pub fn holders(&self) -> &[Holder] {
        &self.holders
    }

    pub fn is_exact(&self) -> bool {
        self.cost == 0
    }

    /// Exchanges the holders of two ranks, if that adds no more than `allowance` to the cost.
    #[inline]
    pub fn try_exchange(&mut self, one: usize, other: usize, allowance: i64) {
        let (first, second, rise) = (&self.holders[one], &self.holders[other], self.values[other] - self.values[one]);
        let slope = first.gradient(&self.errors) - second.gradient(&self.errors);
        let change = rise * (2 * slope + rise * i64::from(first.terms + second.terms - 2 * first.dot(second)));
        if change <= allowance {
            first.add_to(&mut self.errors, rise);
            second.add_to(&mut self.errors, -rise);
            self.holders.swap(one, other);
            self.cost += change;
        }
    }

    /// The same for changing the sign of the holder of a rank.
    pub fn try_negate(&mut self, rank: usize, allowance: i64) {
        let (holder, rise) = (&mut self.holders[rank], -2 * self.values[rank]);
        let change = rise * (2 * holder.gradient(&self.errors) + rise * i64::from(holder.terms));
        if change <= allowance {
            holder.add_to(&mut self.errors, rise);
            (holder.sign, holder.factors) = (-holder.sign, holder.factors.map(|factor| -factor));
            self.cost += change;
        }
    }
}

/// A move for the Metropolis rule, from one random number.
pub struct Draw {
    /// From 1 to the reach.
    pub distance: usize,
    /// The rise in cost to allow at a temperature of 1: an exponential variate.
    pub tolerance: f64,
}

impl Draw {
    #[inline]
    pub fn new(rng: &mut Rng, reach: usize) -> Self {
        let bits = rng.next_u64();
        let tolerance = (32.05 - rough_log2(f64::from(bits as u32 | 1))) * std::f64::consts::LN_2;
        Self { distance: 1 + (((bits >> 32) * reach as u64) >> 32) as usize, tolerance }
    }
}

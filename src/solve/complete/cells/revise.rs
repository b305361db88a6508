//! What one sum says about its gaps: exactly for up to three, by bounds for more.

use super::node::{Conflict, Node};
use crate::budget::{Budget, Halt};
use crate::solve::engine::mask::Mask;
use crate::solve::engine::value_index::ValueIndex;
use crate::solve::tuning::tuning;

tuning! {
    /// A sum with three gaps keeps only supported values, which prunes more than bounds do.
    EXACT_TRIPLES: bool = true, off false;
    /// That is skipped where the pairs of values to try are too many.
    LIMIT_TRIPLES: bool = true, off false;
    /// The bounds of a longer sum use that its values differ.
    DISTINCT_BOUNDS: bool = true, off false;
}

impl<const W: usize, R: ValueIndex<W>> Node<W, R> {
    #[inline(always)]
    pub fn revise(&mut self, sum: usize, budget: &mut Budget) -> Result<(), Halt<Conflict>> {
        let (gaps, lacking) = (self.members[sum] & self.open, self.numbers[sum]);
        let count = gaps.len();
        budget.spend((1 + count * W) as u64)?;
        match count {
            0 if lacking == 0 => Ok(()),
            0 => Err(Halt::Failed(Conflict)),
            1 => self.narrow(gaps.first(), self.value_index.within(lacking, lacking)),
            2 => self.revise_pair(gaps.first(), gaps.last(), lacking),
            3 if EXACT_TRIPLES.get() => self.revise_triple(gaps, lacking, budget),
            _ => self.revise_bounds(gaps, count, lacking),
        }
    }

    /// The value that is half of `sum`, unless it can be used twice.
    #[inline(always)]
    fn lone_half(&self, sum: i64) -> Mask<W> {
        self.value_index.within((sum + 1) >> 1, sum >> 1) & !self.repeated
    }

    #[inline(always)]
    fn revise_pair(&mut self, first: usize, second: usize, lacking: i64) -> Result<(), Halt<Conflict>> {
        let seconds = self.value_index.partners(self.candidates(first), lacking) & self.candidates(second);
        let seconds = seconds & !self.lone_half(lacking);
        self.narrow(second, seconds)?;
        self.narrow(first, self.value_index.partners(seconds, lacking))
    }

    #[inline(always)]
    fn revise_triple(&mut self, gaps: Mask<W>, lacking: i64, budget: &mut Budget) -> Result<(), Halt<Conflict>> {
        let (first, last) = (gaps.first(), gaps.last());
        let mut three = [first, gaps.without(first).first(), last].map(|gap| (self.candidates(gap).len(), gap));
        for (left, right) in [(0, 1), (1, 2), (0, 1)] {
            (three[left], three[right]) = (three[left].min(three[right]), three[left].max(three[right]));
        }
        let pairs = three[0].0 * three[1].0;
        if pairs > R::PAIRS_WORTH_TRYING && LIMIT_TRIPLES.get() {
            return self.revise_bounds(gaps, 3, lacking);
        }
        budget.spend((pairs / 8 + three[0].0 * W / 2) as u64)?;
        let [fewest, second, third] = three.map(|(_, gap)| self.candidates(gap));
        let mut supported = [Mask::EMPTY; 3];
        for bit in fewest.iter() {
            let rest = lacking - self.value_index.value(bit);
            let spent = Mask::single(bit) & !self.repeated;
            let clashing = spent | self.value_index.partners(spent, rest) | self.lone_half(rest);
            let thirds = self.value_index.partners(second, rest) & third & !clashing;
            if !thirds.is_empty() {
                supported[0] |= Mask::single(bit);
                supported[1] |= self.value_index.partners(thirds, rest);
                supported[2] |= thirds;
            }
        }
        for ((_, gap), allowed) in three.into_iter().zip(supported) {
            self.narrow(gap, allowed)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn revise_bounds(&mut self, gaps: Mask<W>, count: usize, lacking: i64) -> Result<(), Halt<Conflict>> {
        let (mut least, mut most, mut widest, mut union) = (0, 0, 0, Mask::EMPTY);
        for gap in gaps.iter() {
            let candidates = self.candidates(gap);
            if candidates.is_empty() {
                return Err(Halt::Failed(Conflict));
            }
            let (low, high) = self.value_index.ends(candidates);
            (least, most, widest) = (least + low, most + high, widest.max(high - low));
            union |= candidates;
        }
        let allowed = if self.repeated.is_empty() && DISTINCT_BOUNDS.get() {
            self.beside_different(union, count - 1, lacking)?
        } else {
            union
        };
        let (room_above, room_below) = (lacking - least, most - lacking);
        if room_above.min(room_below) >= widest && (union & !allowed).is_empty() {
            return Ok(());
        }
        // Placing a value shrinks the stock, but the bounds above hold for the stock as it was.
        let unused = self.unused;
        for gap in gaps.iter() {
            let (low, high) = self.value_index.ends(self.masks[gap] & unused);
            self.narrow(gap, allowed & self.value_index.within(high - room_below, low + room_above))?;
        }
        Ok(())
    }

    /// The values that `others` different members of `pool` could bring up to `lacking`, going by size alone.
    #[inline(always)]
    fn beside_different(&self, pool: Mask<W>, others: usize, lacking: i64) -> Result<Mask<W>, Halt<Conflict>> {
        if pool.len() <= others {
            return Err(Halt::Failed(Conflict));
        }
        let (mut from_below, mut from_above, mut least, mut most) = (pool, pool, 0, 0);
        for _ in 0..others {
            let (low, high) = (from_below.first(), from_above.last());
            (least, most) = (least + self.value_index.value(low), most + self.value_index.value(high));
            (from_below, from_above) = (from_below.without(low), from_above.without(high));
        }
        if least + self.value_index.value(from_below.first()) > lacking
            || most + self.value_index.value(from_above.last()) < lacking
        {
            return Err(Halt::Failed(Conflict));
        }
        Ok(self.value_index.within(lacking - most, lacking - least))
    }
}

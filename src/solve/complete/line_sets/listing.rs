//! Listing the sets of values that a line can hold.

use super::lines::{Domains, Line};
use crate::budget::{Budget, Exhausted, Reservation};
use crate::solve::engine::mask::Mask;
use crate::solve::engine::value_index::{Ranked, ValueIndex};

/// One value of a set.
#[derive(Clone, Copy, Default)]
struct Slot<const W: usize> {
    candidates: Mask<W>,
    /// The least and the most that the later slots can make.
    later_least: i64,
    later_most: i64,
    /// How many slots, from this one on, draw ascending values from one pool. 0 for a slot with a pool of its own.
    pooled: i64,
    /// What the earlier slots hold, and what they leave to be made.
    held: Mask<W>,
    lacking: i64,
    untried: Mask<W>,
}

impl<const W: usize> Slot<W> {
    #[inline(always)]
    fn enter(&mut self, value_index: &Ranked<W>, held: Mask<W>, lacking: i64, allowed: Mask<W>) {
        // The least of several ascending values is below their average.
        let most = if self.pooled > 1 { (lacking - 1) / self.pooled } else { lacking - self.later_least };
        self.untried = self.candidates & allowed & value_index.within(lacking - self.later_most, most);
        (self.held, self.lacking) = (held, lacking);
    }
}

#[derive(Default)]
pub struct SetLister<const W: usize> {
    /// The last slot comes first.
    slots: Vec<Slot<W>>,
}

impl<const W: usize> SetLister<W> {
    /// Appends a line's sets to `out`, stopping soon after that has `most` in all.
    #[inline(always)]
    pub fn list(
        &mut self,
        line: Line<W>,
        domains: Domains<W>,
        out: &mut Vec<Mask<W>>,
        most: usize,
        memory: &mut Reservation,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        if !self.load(line, domains) {
            return Ok(());
        }
        let (value_index, slots) = (domains.value_index, &mut self.slots[..]);
        let mut at = slots.len() - 1;
        slots[at].enter(value_index, Mask::EMPTY, line.lacking, !Mask::EMPTY);
        while at < slots.len() && out.len() <= most {
            let Slot { untried, held, lacking, pooled, .. } = slots[at];
            if untried.is_empty() {
                at += 1;
            } else if at == 0 {
                out.push(untried);
                break;
            } else if at == 1 {
                budget.spend(3 + untried.len() as u64 / 3)?;
                memory.make_room(out, out.len() + 64 * W, budget)?;
                for bit in (value_index.partners(untried, lacking) & slots[0].candidates).iter() {
                    out.push(
                        held | Mask::single(bit)
                            | Mask::single(value_index.bits_below(lacking - value_index.value(bit))),
                    );
                }
                at += 1;
            } else {
                budget.spend(1)?;
                let bit = untried.first();
                slots[at].untried = untried.without(bit);
                at -= 1;
                let allowed = !Mask::below(if pooled > 0 { bit + 1 } else { 0 });
                slots[at].enter(value_index, held | Mask::single(bit), lacking - value_index.value(bit), allowed);
            }
        }
        Ok(())
    }

    /// Makes a slot of each gap. Returns whether they have enough candidates.
    #[inline(always)]
    fn load(&mut self, line: Line<W>, domains: Domains<W>) -> bool {
        let (value_index, (pool, free)) = (domains.value_index, domains.pool(line));
        if pool.len() < free {
            return false;
        }
        self.slots.clear();
        let (mut next, mut from_below, mut from_above) = (Slot::default(), pool, pool);
        for pooled in 1..=free as i64 {
            self.slots.push(Slot { candidates: pool, pooled, ..next });
            let (low, high) = (from_below.first(), from_above.last());
            (from_below, from_above) = (from_below.without(low), from_above.without(high));
            next.later_least += value_index.value(low);
            next.later_most += value_index.value(high);
        }
        for gap in (line.gaps & domains.bound).iter() {
            self.slots.push(Slot { candidates: domains.candidates[gap], ..next });
            let (low, high) = value_index.ends(domains.candidates[gap]);
            next.later_least += low;
            next.later_most += high;
        }
        true
    }
}

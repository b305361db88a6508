//! Makes one line's sum right with a handful of swaps.

use super::assignment::Assignment;
use super::schedule::{Closing, Member};
use super::subset_sum::SubsetSum;
use crate::budget::{Budget, Exhausted};
use crate::rng::Rng;
use crate::solve::tuning::tuning;

tuning! {
    /// Pairs of sums to offer for each unit of the values' span, so that the first try usually has a match.
    PAIRS_PER_SPAN: i64 = 8, off 1;
    /// How often a line is offered twice as many swaps before it fails, which is cheaper than backtracking.
    TRIES: usize = 4, off 1;
    /// A line with more gaps than this is first brought near its total greedily, as one match cannot move it far.
    GREEDY_ABOVE_GAPS: usize = 4, off usize::MAX;
    /// With this many gaps, each offers few swaps, so that the sums draw on more gaps and spread wider.
    FEWER_OPTIONS_FROM_GAPS: usize = 4, off usize::MAX;
}

/// The most sums in either half of a match: a few milliseconds and a few megabytes.
const MAX_HALF: usize = 1 << 17;

pub struct Closer {
    subset_sum: SubsetSum,
    /// The two slots behind each number in the subset sum.
    swaps: Vec<[usize; 2]>,
    /// Sums in each half that make a match likely.
    half_size: usize,
}

impl Closer {
    /// A closer for values that lie within `span` of each other.
    pub fn new(span: i64) -> Self {
        let half_size = ((PAIRS_PER_SPAN.get() * span).isqrt() as usize + 8).min(MAX_HALF);
        Self { subset_sum: SubsetSum::default(), swaps: Vec::new(), half_size }
    }

    /// Whether it found swaps that add `shortfall` to the line. Even if not, it may have made some.
    pub fn close(
        &mut self,
        assignment: &mut Assignment,
        closing: &Closing,
        mut shortfall: i64,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        budget.spend(2 + closing.members.len() as u64 / 2)?;
        if shortfall == 0 || closing.members.is_empty() {
            return Ok(shortfall == 0);
        }
        for doublings in 0..TRIES.get() {
            if closing.members.len() > GREEDY_ABOVE_GAPS.get() {
                shortfall = approach(assignment, closing, shortfall, rng);
            }
            let offered_all = self.offer(assignment, closing, (self.half_size << doublings).min(MAX_HALF), rng);
            budget.spend((10 + self.swaps.len() + self.subset_sum.size() / 4) as u64)?;
            if let Some(picks) = self.subset_sum.find(shortfall, |picks| are_disjoint(assignment, &self.swaps, picks)) {
                picks.iter().for_each(|&pick| assignment.swap(self.swaps[pick][0], self.swaps[pick][1]));
                return Ok(true);
            }
            if offered_all {
                break;
            }
        }
        Ok(false)
    }

    /// Gives the subset sum a class of swaps for each of some members. Tells whether those are all the swaps there are.
    fn offer(&mut self, assignment: &Assignment, closing: &Closing, half_size: usize, rng: &mut Rng) -> bool {
        self.subset_sum.clear();
        self.swaps.clear();
        let longest =
            if closing.members.len() < FEWER_OPTIONS_FROM_GAPS.get() { half_size } else { half_size.isqrt() + 1 };
        let mut offered_all = true;
        for &member in rotated(&closing.members, rng) {
            let (slot, partners) = (member.slot as usize, closing.partners(member, assignment.slot_count()));
            let room = longest.min(half_size / self.subset_sum.smaller_half());
            if room < 2 {
                return false;
            }
            offered_all &= partners.len() < room;
            let (start, split) = (self.swaps.len(), partners.start + rng.below(partners.len()));
            let others = (split..partners.end).chain(partners.start..split).take(room - 1);
            self.swaps.extend(others.chain([slot]).map(|other| [slot, other]));
            self.subset_sum.add_class(self.swaps[start..].iter().map(|&swap| gain(assignment, closing, swap)));
        }
        offered_all
    }
}

/// Makes one random swap, so that the line will be closed in another way.
pub fn perturb(assignment: &mut Assignment, closing: &Closing, rng: &mut Rng) {
    if let Some([slot, other]) =
        rotated(&closing.members, rng).next().map(|&member| random_swap(assignment, closing, member, rng))
    {
        assignment.swap(slot, other);
    }
}

/// Makes random swaps that help, until they begin to overshoot. Gives what the line then lacks.
fn approach(assignment: &mut Assignment, closing: &Closing, mut shortfall: i64, rng: &mut Rng) -> i64 {
    let mut overshoots = 0;
    for &member in rotated(&closing.members, rng) {
        let swap = random_swap(assignment, closing, member, rng);
        let gain = gain(assignment, closing, swap);
        overshoots += usize::from(gain.abs() > shortfall.abs());
        if (shortfall - gain).abs() < shortfall.abs() {
            assignment.swap(swap[0], swap[1]);
            shortfall -= gain;
        } else if overshoots > 2 {
            break;
        }
    }
    shortfall
}

fn random_swap(assignment: &Assignment, closing: &Closing, member: Member, rng: &mut Rng) -> [usize; 2] {
    let (slot, partners) = (member.slot as usize, closing.partners(member, assignment.slot_count()));
    [slot, if partners.is_empty() { slot } else { partners.start + rng.below(partners.len()) }]
}

/// What a swap adds to the line: twice the usual, if the swap of the opposite cells touches the line too.
#[inline]
fn gain(assignment: &Assignment, closing: &Closing, [slot, other]: [usize; 2]) -> i64 {
    let twice = assignment.opposite(other).is_some_and(|opposite| opposite != slot && closing.has(opposite));
    (assignment.value(other) - assignment.value(slot)) << u8::from(twice)
}

/// Whether no two of the picked swaps share a slot, so that their gains add up.
fn are_disjoint(assignment: &Assignment, swaps: &[[usize; 2]], picks: &[usize]) -> bool {
    let pair = |slot: usize| assignment.opposite(slot).map_or(slot, |opposite| opposite.min(slot));
    let made = picks.iter().map(|&pick| swaps[pick]).filter(|[slot, other]| slot != other).map(|swap| swap.map(pair));
    made.clone().enumerate().all(|(count, swap)| made.clone().take(count).flatten().all(|slot| !swap.contains(&slot)))
}

/// All of `items`, from a random start.
fn rotated<'a, T>(items: &'a [T], rng: &mut Rng) -> impl Iterator<Item = &'a T> + use<'a, T> {
    let (front, back) = items.split_at(rng.below(items.len()));
    back.iter().chain(front)
}

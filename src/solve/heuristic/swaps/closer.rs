//! Makes one line's sum right with a handful of swaps.

use super::draft::Draft;
use super::matcher::Matcher;
use super::schedule::{Closing, Slot};
use crate::budget::{Budget, Exhausted};
use crate::rng::Rng;
use crate::solve::tuning::tuning;

tuning! {
    /// Pairs of sums to offer for each unit of the values' span, so that the first try usually has a match.
    PAIRS_PER_SPAN: i64 = 8, off 1;
    /// How often a line is offered twice as many swaps before it fails, which is cheaper than backtracking.
    TRIES: usize = 4, off 1;
    /// A line with more slots than this is first brought near its total greedily, as one match cannot move it far.
    GREEDY_ABOVE_SLOTS: usize = 4, off usize::MAX;
    /// With this many slots, each offers few swaps, so that the sums draw on more slots and spread wider.
    SHORT_MENUS_FROM_SLOTS: usize = 4, off usize::MAX;
}

/// The most sums in either half of a match: a few milliseconds and a few megabytes.
const MAX_REACH: usize = 1 << 17;

pub struct Closer {
    matcher: Matcher,
    /// The two seats behind each number in the matcher.
    swaps: Vec<[usize; 2]>,
    /// Sums in each half that make a match likely.
    reach: usize,
}

impl Closer {
    /// A closer for values that lie within `span` of each other.
    pub fn new(span: i64) -> Self {
        let reach = ((PAIRS_PER_SPAN.get() * span).isqrt() as usize + 8).min(MAX_REACH);
        Self { matcher: Matcher::default(), swaps: Vec::new(), reach }
    }

    /// Whether it found swaps that add `shortfall` to the line. Even if not, it may have made some.
    pub fn close(
        &mut self,
        draft: &mut Draft,
        closing: &Closing,
        mut shortfall: i64,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        budget.spend(2 + closing.slots.len() as u64 / 2)?;
        if shortfall == 0 || closing.slots.is_empty() {
            return Ok(shortfall == 0);
        }
        for doublings in 0..TRIES.get() {
            if closing.slots.len() > GREEDY_ABOVE_SLOTS.get() {
                shortfall = approach(draft, closing, shortfall, rng);
            }
            let offered_all = self.offer(draft, closing, (self.reach << doublings).min(MAX_REACH), rng);
            budget.spend((10 + self.swaps.len() + self.matcher.size() / 4) as u64)?;
            if let Some(picks) = self.matcher.find(shortfall, |picks| are_apart(draft, &self.swaps, picks)) {
                picks.iter().for_each(|&pick| draft.swap(self.swaps[pick][0], self.swaps[pick][1]));
                return Ok(true);
            }
            if offered_all {
                break;
            }
        }
        Ok(false)
    }

    /// Gives the matcher a menu of swaps for each of some slots. Tells whether those are all the swaps there are.
    fn offer(&mut self, draft: &Draft, closing: &Closing, reach: usize, rng: &mut Rng) -> bool {
        self.matcher.clear();
        self.swaps.clear();
        let longest = if closing.slots.len() < SHORT_MENUS_FROM_SLOTS.get() { reach } else { reach.isqrt() + 1 };
        let mut offered_all = true;
        for &slot in rotated(&closing.slots, rng) {
            let (seat, partners) = (slot.seat as usize, closing.partners(slot, draft.seat_count()));
            let room = longest.min(reach / self.matcher.smaller_half());
            if room < 2 {
                return false;
            }
            offered_all &= partners.len() < room;
            let (start, split) = (self.swaps.len(), partners.start + rng.below(partners.len()));
            let others = (split..partners.end).chain(partners.start..split).take(room - 1);
            self.swaps.extend(others.chain([seat]).map(|other| [seat, other]));
            self.matcher.add_menu(self.swaps[start..].iter().map(|&swap| gain(draft, closing, swap)));
        }
        offered_all
    }
}

/// Makes one random swap, so that the line will be closed in another way.
pub fn disturb(draft: &mut Draft, closing: &Closing, rng: &mut Rng) {
    if let Some([seat, other]) = rotated(&closing.slots, rng).next().map(|&slot| random_swap(draft, closing, slot, rng))
    {
        draft.swap(seat, other);
    }
}

/// Makes random swaps that help, until they begin to overshoot. Gives what the line then lacks.
fn approach(draft: &mut Draft, closing: &Closing, mut shortfall: i64, rng: &mut Rng) -> i64 {
    let mut overshoots = 0;
    for &slot in rotated(&closing.slots, rng) {
        let swap = random_swap(draft, closing, slot, rng);
        let gain = gain(draft, closing, swap);
        overshoots += usize::from(gain.abs() > shortfall.abs());
        if (shortfall - gain).abs() < shortfall.abs() {
            draft.swap(swap[0], swap[1]);
            shortfall -= gain;
        } else if overshoots > 2 {
            break;
        }
    }
    shortfall
}

fn random_swap(draft: &Draft, closing: &Closing, slot: Slot, rng: &mut Rng) -> [usize; 2] {
    let (seat, partners) = (slot.seat as usize, closing.partners(slot, draft.seat_count()));
    [seat, if partners.is_empty() { seat } else { partners.start + rng.below(partners.len()) }]
}

/// What a swap adds to the line: twice the usual, if the mates' swap touches the line too.
#[inline]
fn gain(draft: &Draft, closing: &Closing, [seat, other]: [usize; 2]) -> i64 {
    let twice = draft.mate(other).is_some_and(|mate| mate != seat && closing.has(mate));
    (draft.value(other) - draft.value(seat)) << u8::from(twice)
}

/// Whether no two of the picked swaps share a seat, so that their gains add up.
fn are_apart(draft: &Draft, swaps: &[[usize; 2]], picks: &[usize]) -> bool {
    let couple = |seat: usize| draft.mate(seat).map_or(seat, |mate| mate.min(seat));
    let made = picks.iter().map(|&pick| swaps[pick]).filter(|[seat, other]| seat != other).map(|swap| swap.map(couple));
    made.clone().enumerate().all(|(count, swap)| made.clone().take(count).flatten().all(|seat| !swap.contains(&seat)))
}

/// All of `items`, from a random start.
fn rotated<'a, T>(items: &'a [T], rng: &mut Rng) -> impl Iterator<Item = &'a T> + use<'a, T> {
    let (front, back) = items.split_at(rng.below(items.len()));
    back.iter().chain(front)
}

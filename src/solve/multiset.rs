//! Sums and pairs of values that are held as an ascending slice, with an entry for each copy.

use std::ops::RangeInclusive;

use crate::budget::{Budget, Exhausted, Reservation};

/// Beyond this many, listing the totals saves nothing.
const MOST_TOTALS: usize = 1 << 20;
/// The exact subset sum does not ask the budget, so it must be short.
const MOST_STEPS: usize = 1 << 16;

/// `values` less one copy of each that is `taken`, if they are all there.
pub fn without(values: &[i64], mut taken: Vec<i64>) -> Option<Vec<i64>> {
    taken.sort_unstable();
    let mut taken = taken.iter().peekable();
    let rest = values.iter().filter(|value| taken.next_if_eq(value).is_none()).copied().collect();
    taken.next().is_none().then_some(rest)
}

/// The places of as many disjoint pairs as make `sum`, from the outside in. The lesser of each pair comes first.
pub fn pairs(values: &[i64], sum: i64) -> impl Iterator<Item = [usize; 2]> {
    let (mut low, mut high) = (0, values.len().saturating_sub(1));
    std::iter::from_fn(move || {
        while low < high {
            let (pair, made) = ([low, high], values[low] + values[high]);
            (low, high) = (low + usize::from(made <= sum), high - usize::from(made >= sum));
            if made == sum {
                return Some(pair);
            }
        }
        None
    })
}

/// From what the `count` least values make to what the `count` greatest do.
pub fn sum_range(values: &[i64], count: usize) -> RangeInclusive<i64> {
    values.iter().take(count).sum()..=values.iter().rev().take(count).sum()
}

/// Whether `count` of the ascending `values` may add up to `wanted`. It is exact near the least such sum, where few do.
pub fn may_make(values: &[i64], count: usize, wanted: i64) -> bool {
    let Some(least) = values.get(..count) else { return false };
    let slack = wanted - least.iter().sum::<i64>();
    if !(1..u128::BITS.into()).contains(&slack) || values.len().saturating_mul(count) > MOST_STEPS {
        return slack >= 0 && wanted <= values[values.len() - count..].iter().sum();
    }
    // Bit e of `excesses[k]` says that some k of the values so far make e more than the least k do.
    let mut excesses = vec![0_u128; count + 1];
    excesses[0] = 1;
    for (place, &value) in values.iter().enumerate() {
        for chosen in (0..count.min(place + 1)).rev().take_while(|&chosen| value - values[chosen] <= slack) {
            excesses[chosen + 1] |= excesses[chosen] << (value - values[chosen]);
        }
    }
    excesses[count] >> slack & 1 == 1
}

/// What `terms` of the ascending `values` make of `start`, ascending, unless that is too many. Values may be used again.
///
/// `combine` grows with both its arguments, and gives `None` past the greatest total that is wanted.
pub fn reachable<T: Copy + Ord>(
    start: T,
    values: &[T],
    terms: usize,
    combine: impl Fn(T, T) -> Option<T>,
    budget: &mut Budget,
) -> Result<Option<Vec<T>>, Exhausted> {
    let (mut totals, mut next, mut memory) = (vec![start], Vec::new(), Reservation::default());
    for _ in 0..terms {
        let mut sorted = 0;
        for copies in values.chunk_by(T::eq) {
            let before = next.len();
            memory.make_room(&mut next, before + totals.len(), budget)?;
            next.extend(totals.iter().map_while(|&total| combine(total, copies[0])));
            budget.spend(1 + 4 * (next.len() - before) as u64)?;
            if next.len() == before {
                break;
            }
            // Most totals come many times over.
            if next.len() > 2 * sorted + 1024 {
                sorted = settle(&mut next);
            }
            if sorted > MOST_TOTALS {
                return Ok(None);
            }
        }
        settle(&mut next);
        std::mem::swap(&mut totals, &mut next);
        next.clear();
    }
    budget.reserve(size_of_val(&totals[..]))?;
    totals.shrink_to_fit();
    Ok(Some(totals))
}

fn settle<T: Ord>(totals: &mut Vec<T>) -> usize {
    totals.sort_unstable();
    totals.dedup();
    totals.len()
}

#[test]
fn may_make_agrees_with_every_subset() {
    let mut rng = crate::rng::Rng::new(1);
    for _ in 0..100 {
        let mut values = Vec::from_iter((0..8).map(|_| rng.below(30) as i64));
        values.sort_unstable();
        let sum = |set: u32| (0..8).filter(|place| set >> place & 1 == 1).map(|place| values[place]).sum::<i64>();
        let count = rng.below(5);
        let sums = Vec::from_iter((0..256_u32).filter(|set| set.count_ones() as usize == count).map(sum));
        assert!((-1..120).all(|wanted| may_make(&values, count, wanted) == sums.contains(&wanted)), "{values:?}");
    }
}

#[test]
fn each_copy_is_taken_or_paired_once() {
    let values = [1, 2, 2, 3, 3, 3, 4, 4, 9];
    assert_eq!(without(&values, vec![9, 3, 2, 3]), Some(vec![1, 2, 3, 4, 4]));
    assert_eq!(without(&values, vec![2, 2, 2]), None);
    assert_eq!(Vec::from_iter(pairs(&values, 6)), [[1, 7], [2, 6], [3, 5]]);
}

use super::*;
use crate::dated::tests::{brute_force, random_top};
use crate::rng::Rng;

/// The count by each counter, and by the masks without vector instructions.
fn counts(top: Top, limits: &Limits) -> [u64; 3] {
    let (slices, budget) = (Slice::all(top, limits), &mut Budget::unlimited());
    let portable = masks::count_anywhere(top, &slices, budget);
    [flats::count(top, limits, &slices, budget), masks::count(top, &slices, budget), portable].map(Result::unwrap)
}

#[test]
fn both_counters_agree_with_brute_force_within_any_limits() {
    let mut rng = Rng::new(1);
    for round in 0..60 {
        let top = random_top(&mut rng, 25);
        let mut limits = Limits::all(rng.below(2) as i32..=top.sum().into());
        for _ in 0..round % 5 {
            let cell = 4 + rng.below(12);
            limits.low[cell] = rng.below(15) as i32;
            limits.high[cell] = limits.low[cell] + [0, 0, 3, 20][rng.below(4)];
        }
        let allowed = |cell: usize, number: u16| (limits.low[cell]..=limits.high[cell]).contains(&number.into());
        let expected =
            brute_force(top, 0).iter().filter(|square| (4..16).all(|cell| allowed(cell, square[cell]))).count();
        assert_eq!(counts(top, &limits), [expected as u64; 3], "{top:?} {limits:?}");
    }
}

fn agree_on_tops_up_to(largest: usize, rounds: usize) {
    let mut rng = Rng::new(2);
    for _ in 0..rounds {
        let top = random_top(&mut rng, largest);
        let [by_flats, by_masks @ ..] = counts(top, &Limits::all(0..=top.sum().into()));
        assert_eq!([by_flats; 2], by_masks, "{top:?}");
    }
}

#[test]
fn the_counters_agree_beyond_one_word() {
    agree_on_tops_up_to(110, 4);
}

#[test]
#[ignore = "slow"]
fn the_counters_agree_on_large_tops() {
    agree_on_tops_up_to(99, 100);
    agree_on_tops_up_to(500, 3);
}

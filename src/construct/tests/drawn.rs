use std::collections::{BTreeMap, BTreeSet};

use super::{build, picture, table};
use crate::budget::{Budget, Exhausted};
use crate::construct::{Params, random_square};
use crate::grid::Grid;
use crate::model::normal_sum;
use crate::rng::Rng;

fn drawn(order: usize, seed: u64) -> Grid<u32> {
    random_square(order, &mut Rng::new(seed), &mut Budget::unlimited()).unwrap()
}

fn seeded(seed: u64) -> Params {
    Params { seed: Some(seed), ..Params::default() }
}

fn totalling(sum: i128, seed: Option<u64>) -> Params {
    Params { sum: Some(sum.into()), seed, ..Params::default() }
}

fn fingerprint(grid: &Grid<u32>) -> u64 {
    grid.cells().iter().fold(0, |hash, &number| (31 * hash + u64::from(number)) % 1_000_000_007)
}

#[test]
fn draws_never_change() {
    assert_eq!(
        [3, 4, 5, 6, 7, 30, 101].map(|order| fingerprint(&drawn(order, 7))),
        [150_719_746, 29_576_327, 851_141_609, 978_010_721, 497_984_620, 715_054_326, 577_493_889]
    );
    let pictures = [seeded(7), totalling(100, Some(7))].map(|params| picture(&build(4, params).unwrap()));
    assert_eq!(
        pictures,
        ["4 10 7 13 / 5 15 2 12 / 9 3 14 8 / 16 6 11 1", "22 29 23 26 / 32 17 31 20 / 27 24 28 21 / 19 30 18 33"]
    );
}

#[test]
#[ignore = "slow"]
fn the_largest_draw_is_magic_and_never_changes() {
    let square = build(1000, seeded(7)).unwrap();
    assert!(table(&square).is_normal() && table(&square).is_magic());
    assert_eq!(fingerprint(&drawn(1000, 7)), 976_238_474);
}

#[test]
fn draws_are_normal_and_magic() {
    for order in (1..=40).filter(|&order| order != 2) {
        for seed in 0..5 {
            let table = table(&build(order, seeded(seed)).unwrap());
            assert!(table.is_normal() && table.is_magic(), "order {order}, seed {seed}");
        }
    }
}

#[test]
fn every_small_square_turns_up_about_equally_often() {
    for (order, squares) in [(3, 8), (4, 7040)] {
        let mut tally = BTreeMap::new();
        for seed in 0..30 * squares {
            *tally.entry(drawn(order, seed)).or_insert(0) += 1;
        }
        assert_eq!(tally.len() as u64, squares);
        assert!(tally.values().all(|times| (8..=60).contains(times)), "order {order}");
    }
}

/// Turning a square or reordering its lines keeps the sets of numbers that share a line.
#[test]
fn draws_are_not_rearrangements_of_one_another() {
    let lines = |grid: Grid<u32>| -> BTreeSet<BTreeSet<u32>> {
        grid.symmetries()
            .flat_map(|turned| Vec::from_iter(turned.rows().map(|row| row.iter().copied().collect())))
            .collect()
    };
    for order in 5..=7 {
        assert_eq!((0..100).map(|seed| lines(drawn(order, seed))).collect::<BTreeSet<_>>().len(), 100);
    }
}

#[test]
fn a_draw_stops_when_its_budget_runs_out() {
    assert_eq!(random_square(300, &mut Rng::new(1), &mut Budget::limited(10_000)), Err(Exhausted));
}

fn check_total(order: usize, sum: i128, seed: Option<u64>) {
    let square = build(order, totalling(sum, seed)).unwrap();
    let (table, context) = (table(&square), format!("order {order}, sum {sum}"));
    let numbers = table.sorted();
    assert!(table.is_magic() && numbers.is_sorted_by(|low, high| low < high), "{context}");
    assert_eq!((table.total(), square.facts.sum), (sum, sum.into()), "{context}");

    let (side, cells) = (order as i128, numbers.len() as i128);
    let above_least = sum - side * (cells - 1) / 2;
    let spread = numbers[numbers.len() - 1] - numbers[0];
    assert_eq!(spread, if above_least % side == 0 { cells - 1 } else { cells }, "{context}");
    assert_eq!(square.facts.spread, Some(spread as usize), "{context}");
    assert_eq!(numbers[0] < 0, above_least < 0, "{context}");
}

#[test]
fn totals_near_the_least_get_the_closest_numbers_and_no_needless_negative() {
    for order in 4..=20 {
        let normal = i128::from(normal_sum(order));
        for sum in normal - 2 * order as i128..=normal {
            check_total(order, sum, None);
            check_total(order, sum, Some(3));
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_remainder_is_reached_at_every_order() {
    for order in 4..=100 {
        (0..order).for_each(|remainder| check_total(order, 1_000_000 + remainder as i128, None));
    }
}

#[test]
fn extreme_totals_are_exact() {
    let largest = 10i128.pow(30) - 1;
    for (order, sum) in [(1, -7), (3, 0), (3, largest), (4, largest), (5, -largest), (100, 1)] {
        check_total(order, sum, None);
    }
}

#[test]
fn a_seed_varies_the_square_for_a_total() {
    for sum in 100..104 {
        let squares: BTreeSet<_> =
            (0..20).map(|seed| picture(&build(4, totalling(sum, Some(seed))).unwrap())).collect();
        assert!(squares.len() >= 17, "{sum}: {}", squares.len());
    }
}

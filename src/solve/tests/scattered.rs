//! Grids with many lines through each cell, and a few clues put in at random.

use super::*;

/// A grid with `count` different clues from 1..n², no two of which are complements or lie opposite each other.
fn scattered(order: usize, count: usize, rules: Rules, rng: &mut Rng) -> Problem {
    let cells = order * order;
    let mut draw = || {
        let mut halves = Vec::from_iter(0..cells / 2);
        rng.shuffle(&mut halves);
        Vec::from_iter(halves[..count].iter().map(|&low| [low, cells - 1 - low][rng.below(2)]))
    };
    let mut clues = Grid::filled(order, None);
    for (cell, value) in draw().into_iter().zip(draw()) {
        clues.cells_mut()[cell] = Some(Number::from(value as i64 + 1));
    }
    Problem::new(clues, rules).unwrap()
}

fn assert_solved(problem: &Problem) {
    let outcome = solved(problem, 1);
    assert_eq!(outcome.ending, Ending::Enough, "{problem:?}");
    assert_completes(problem, &outcome.solutions[0]);
}

#[test]
fn pandiagonal_and_ultramagic_grids_are_completed() {
    let mut rng = Rng::new(1);
    for (order, clues) in [(7, 3), (8, 6), (9, 4), (12, 8), (16, 6)] {
        assert_solved(&scattered(order, clues, rules(Kind::Pandiagonal, "normal"), &mut rng));
    }
    for (order, clues) in [(7, 1), (8, 3), (9, 3)] {
        assert_solved(&scattered(order, clues, rules(Kind::Ultramagic, "normal"), &mut rng));
    }
}

#[test]
#[ignore = "slow"]
fn pandiagonal_grids_of_order_11_are_completed() {
    assert_solved(&scattered(11, 8, rules(Kind::Pandiagonal, "normal"), &mut Rng::new(1)));
}

#[test]
fn ranges_are_completed_at_orders_that_have_no_normal_square() {
    let mut rng = Rng::new(2);
    for kind in [Kind::Pandiagonal, Kind::Associative] {
        for (order, range) in [(6, "1..48"), (10, "1..110"), (14, "1..240")] {
            assert_solved(&scattered(order, 2, rules(kind, range), &mut rng));
        }
    }
}

#[test]
fn a_pandiagonal_range_of_prime_order_makes_any_total() {
    let mut rng = Rng::new(3);
    for total in 700..711 {
        let rules = with_sum(&total.to_string(), rules(Kind::Pandiagonal, "1..150"));
        assert_solved(&scattered(11, 1, rules, &mut rng));
    }
}

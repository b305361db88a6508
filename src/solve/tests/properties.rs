//! Random problems of every kind and type of values, against brute force.

use std::collections::BTreeSet;

use super::*;

/// Checks the solutions, the ending and the counts. Returns how many solutions there are.
fn compare(clues: &[Option<i64>], stock: &[i64], rules: Rules, seed: Option<u64>) -> usize {
    let order = clues.len().isqrt();
    let expected = Oracle::new(rules.kind, order, rules.sum.map(whole)).completions(clues, stock);
    let problem = Problem::new(Grid::new(order, clues.iter().map(|c| c.map(Number::from)).collect()), rules).unwrap();

    let outcome = solve(&problem, Goal { max_solutions: expected.len() + 1, seed }, &mut ample()).unwrap();
    let mut found: Vec<_> = outcome.solutions.iter().map(cells).collect();
    found.sort();
    assert_eq!(found, expected, "{problem:?}");
    match outcome.ending {
        Ending::Unsolvable(_) => assert!(expected.is_empty()),
        ending => assert_eq!((ending, expected.is_empty()), (Ending::AllFound, false), "{problem:?}"),
    }

    let least_image = |cells: &Vec<i64>| Grid::new(order, cells.clone()).symmetries().min();
    let classes = expected.iter().map(least_image).collect::<BTreeSet<_>>().len() as u64;
    let up_to_symmetry = (problem.is_blank() && classes > 0).then_some(classes);
    assert_eq!(counted(&problem), (expected.len() as u64, up_to_symmetry), "{problem:?}");
    expected.len()
}

/// A square of this kind from 1 up, not always the same one.
fn some_square(kind: Kind, order: usize, rng: &mut Rng) -> Vec<i64> {
    let Some(square) = normal_square(kind, order) else { return (1..=(order * order) as i64).collect() };
    square.symmetries().nth(rng.below(8)).unwrap().cells().iter().map(|&number| number.into()).collect()
}

/// Empties up to `most` cells, after perhaps swapping two or overwriting one.
fn clues_from(square: &[i64], most: usize, rng: &mut Rng) -> Vec<Option<i64>> {
    let mut clues: Vec<_> = square.iter().copied().map(Some).collect();
    let mut places: Vec<_> = (0..clues.len()).collect();
    let (one, other) = (rng.below(clues.len()), rng.below(clues.len()));
    match rng.below(8) {
        0 | 1 => clues.swap(one, other),
        2 => clues[one] = clues[other],
        _ => {}
    }
    rng.shuffle(&mut places);
    places.iter().take(most - rng.below(4)).for_each(|&place| clues[place] = None);
    clues
}

/// Runs `case` for every kind at orders 1 to 6, and checks that none, one and several solutions all came up.
fn for_all(rounds: u64, case: impl Fn(Kind, usize, Option<u64>, &mut Rng) -> usize) {
    let mut seen = BTreeSet::new();
    for round in 0..rounds {
        for (kind, order) in Kind::ALL.iter().flat_map(|&kind| (1..=6).map(move |order| (kind, order))) {
            let mut rng = Rng::keyed(&[round, kind as u64, order as u64]);
            seen.insert(case(kind, order, (round % 3 == 0).then_some(round), &mut rng).min(2));
        }
    }
    assert_eq!(seen.len(), 3);
}

fn normal_case(kind: Kind, order: usize, seed: Option<u64>, rng: &mut Rng) -> usize {
    let clues = clues_from(&some_square(kind, order, rng), 11, rng);
    compare(&clues, &(1..=clues.len() as i64).collect::<Vec<_>>(), rules(kind, "normal"), seed)
}

/// Weighing the two base-n digits of a constructed square gives repeats, uneven steps and wide spans.
fn list_case(kind: Kind, order: usize, seed: Option<u64>, rng: &mut Rng) -> usize {
    let mut weight = || [0, 1, 1, 2, 7, 20, 300, 1_000_003][rng.below(if kind == Kind::Bimagic { 7 } else { 8 })];
    let (high, low, base) = (weight(), weight(), order as i64);
    let mix = |value: i64| high * ((value - 1) / base) + low * ((value - 1) % base) + 5;
    let mut stock: Vec<_> = some_square(kind, order, rng).into_iter().map(mix).collect();
    let clues = clues_from(&stock, 10, rng);
    stock.sort_unstable();
    let values = Values::List(stock.iter().map(|&value| value.into()).collect());
    compare(&clues, &stock, Rules { kind, values, ..Rules::default() }, seed)
}

fn range_case(kind: Kind, order: usize, seed: Option<u64>, rng: &mut Rng) -> usize {
    let (size, is_wide) = ((order * order) as i64, order < 5 && rng.below(3) == 0);
    let (step, most_gaps) = if is_wide { (4, 7) } else { (1, 9) };
    let square: Vec<_> = some_square(kind, order, rng).into_iter().map(|value| step * value + 2).collect();
    let (min, max) = (1 + rng.below(3) as i64, step * size + 2 + rng.below(3) as i64);
    let sum = (rng.below(3) == 0).then(|| (square[..order].iter().sum::<i64>() + rng.below(2) as i64).into());
    let rules = Rules { kind, values: Values::Range { min: min.into(), max: max.into() }, sum, ..Rules::default() };
    compare(&clues_from(&square, most_gaps, rng), &(min..=max).collect::<Vec<_>>(), rules, seed)
}

#[test]
fn normal_values_agree_with_brute_force() {
    for_all(12, normal_case);
}

#[test]
fn lists_agree_with_brute_force() {
    for_all(20, list_case);
}

#[test]
fn ranges_agree_with_brute_force() {
    for_all(8, range_case);
}

#[test]
#[ignore = "slow"]
fn many_more_problems_agree_with_brute_force() {
    for case in [normal_case, list_case, range_case] {
        for_all(100, case);
    }
}

#[test]
fn blank_grids_with_repeats_count_different_grids() {
    for &kind in Kind::ALL {
        for stock in [&[3; 4][..], &[1, 1, 2, 2], &[1, 1, 1, 2, 2, 2, 3, 3, 3], &[[1; 8], [2; 8]].concat()] {
            let values = Values::List(stock.iter().map(|&value| value.into()).collect());
            compare(&vec![None; stock.len()], stock, Rules { kind, values, ..Rules::default() }, None);
        }
    }
}

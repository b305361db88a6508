use std::collections::BTreeSet;

use super::*;
use crate::grid::{Clues, Notation, Number};
use crate::model::{Kind, Rules, Values};
use crate::rng::Rng;
use crate::solve::{Goal, Tally, rational};

fn any(kind: Kind, sum: Option<Number>) -> Rules {
    Rules { kind, values: Values::Any, sum, ..Rules::default() }
}

fn steps(problem: &Problem) -> Vec<Step> {
    working(problem, &mut Budget::unlimited()).unwrap()
}

#[test]
fn each_technique_shows_its_arithmetic() {
    for (picture, sum, technique, explanation) in [
        (
            "-4 -7 _ / _ -5 _ / -6 _ -6",
            None,
            "last-in-line",
            "The diagonal from the top left is full, so the total is −4 + (−5) + (−6) = −15. Row 1 must add up to −15. \
             It has −4 + (−7) = −11 so far, and one gap. So row 1, column 3 is −15 − (−11) = −4.",
        ),
        (
            "2/3 _ _ / _ 5/12 _ / _ 3/4 _",
            None,
            "total-from-centre",
            "A line always makes 3 times the centre, so the total is 3 × 5/12 = 15/12 = 5/4. Column 2 must add up to \
             5/4. It has 5/12 + 3/4 = 5/12 + 9/12 = 14/12 = 7/6 so far, and one gap. So row 1, column 2 is \
             5/4 − 7/6 = 15/12 − 14/12 = 1/12.",
        ),
        (
            "7 _ _ / _ _ _ / _ 10 _",
            Some(18),
            "centre",
            "The centre is always the total divided by 3. So row 2, column 2 is 18 ÷ 3 = 6.",
        ),
        (
            "_ _ _ / 0.50 _ 2 / _ _ _",
            None,
            "opposite-cells",
            "Two cells opposite through the centre add up to twice the centre. \
             So row 2, column 2 is (0.50 + 2.00) ÷ 2 = 1.25.",
        ),
        (
            "_ 19 96 / 1 _ _ / _ _ _",
            None,
            "shared-gap",
            "Compare row 1 with column 1. They share the gap at row 1, column 1, so the rest of each must add up to the \
             same. That is 19 + 96 = 115 for the first. The second has 1 and one more gap. So row 3, column 1 is \
             115 − 1 = 114.",
        ),
        (
            "8 1 _ / 3 _ _ / _ _ _",
            None,
            "corner",
            "In a 3×3 magic square, twice a corner equals the sum of the two edge cells far from it. \
             So row 3, column 3 is (1 + 3) ÷ 2 = 2.",
        ),
    ] {
        let first = steps(&Problem::sketch(picture, any(Kind::Magic, sum.map(|sum: i32| sum.into())))).remove(0);
        assert_eq!((first.technique, &first.reasoning.to_string()[..]), (technique, explanation));
    }
}

#[test]
fn the_working_is_in_the_notation_of_the_clues() {
    for (picture, sum, calculations) in [
        ("1.20 _ 0.80 / _ 1.00 _ / _ _ _", None, ["3 × 1.00 = 3.00.", "1.20 + 0.80 = 2.00 ", "3.00 − 2.00 = 1.00."]),
        ("£2 _ £1.50 / _ _ _ / _ _ _", Some("3"), ["to £3.00.", "£2.00 + £1.50 = £3.50 ", "£3.00 − £3.50 = −£0.50."]),
        ("1/8 _ 3/8 / _ _ _ / _ _ _", Some("3/4"), ["to 3/4.", "1/8 + 3/8 = 4/8 so", "3/4 − 4/8 = 6/8 − 4/8 = 2/8."]),
        (
            "1/2 _ 1/3 / _ _ _ / _ _ _",
            Some("1"),
            ["to 1.", "1/2 + 1/3 = 3/6 + 2/6 = 5/6 ", "1 − 5/6 = 6/6 − 5/6 = 1/6."],
        ),
        (
            "1½ _ 2¼ / _ _ _ / _ _ _",
            Some("5 1/2"),
            ["to 5 1/2.", "1 1/2 + 2 1/4 = 1 2/4 + 2 1/4 = 3 3/4 ", "5 1/2 − 3 3/4 = 5 2/4 − 3 3/4 = 1 3/4."],
        ),
    ] {
        let problem = Problem::sketch(picture, any(Kind::Magic, sum.map(|sum| sum.parse().unwrap())));
        let words = steps(&problem)[0].reasoning.to_string();
        assert!(calculations.iter().all(|calculation| words.contains(calculation)), "{words}");
    }
}

#[test]
fn long_mixed_numbers_keep_a_part_within_its_words() {
    let mut rng = Rng::new(5);
    let mixed = |number: Number| Number::ratio(number.lowest_terms().0, 12 * number.lowest_terms().1, Notation::Mixed);
    for problem in (0..200).map(|_| random_problem(&mut rng)) {
        let (clues, rules) = (problem.clues(), problem.rules());
        let problem = Problem::new(clues.map(|clue| clue.map(mixed)), any(rules.kind, rules.sum.map(mixed))).unwrap();
        for step in steps(&problem) {
            step.reasoning.assert_teaches(step.cell, &format!("{:#}.", step.value), problem.order());
        }
    }
}

/// Random clues that agree. They are large, so that no wrong step is right by luck.
fn random_problem(rng: &mut Rng) -> Problem {
    let kind = [Kind::Magic, Kind::Magic, Kind::SemiMagic, Kind::Pandiagonal, Kind::Associative][rng.below(5)];
    let order = [1, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6][rng.below(11)];
    let sum = Number::from(rng.below(999) as i64 - 300);
    let mut clues = Clues::filled(order, None);
    let mut cells: Vec<_> = (0..order * order).collect();
    rng.shuffle(&mut cells);
    // Each clue is kept only if it says something new, so few lines start with one gap.
    for index in cells.into_iter().skip(rng.below(2) * rng.below(order * order)) {
        clues.cells_mut()[index] = Some((rng.below(999) as i64 - 300).into());
        if freedom(&clues, &any(kind, Some(sum))).is_none() {
            clues.cells_mut()[index] = None;
        }
    }
    let mut problem = Problem::new(clues.clone(), any(kind, Some(sum))).unwrap();
    if rng.below(2) == 0 {
        let answer = rational::solve(&problem, Goal::up_to(1), &mut Budget::unlimited()).unwrap().solutions.remove(0);
        let index = rng.below(order * order);
        clues.cells_mut()[index] = Some(answer.cells()[index]);
        problem = Problem::new(clues, any(kind, None)).unwrap();
    }
    problem
}

fn freedom(clues: &Clues, rules: &Rules) -> Option<usize> {
    let problem = Problem::new(clues.clone(), rules.clone()).unwrap();
    match rational::count(&problem, &mut Budget::unlimited()).unwrap().tally {
        Tally::Exactly { .. } => Some(0),
        Tally::Infinite { degrees_of_freedom } => Some(degrees_of_freedom),
        _ => None,
    }
}

#[test]
fn the_working_fills_every_forced_gap_and_no_other() {
    let mut rng = Rng::new(4);
    let mut techniques = BTreeSet::new();
    for _ in 0..300 {
        let problem = random_problem(&mut rng);
        let (mut clues, rules) = (problem.clues().clone(), problem.rules());
        let before = freedom(&clues, rules);
        for step in steps(&problem) {
            assert!(step.because.iter().all(|&cell| clues[cell].is_some()), "{step:?}");
            step.reasoning.assert_teaches(step.cell, &format!("{:#}.", step.value), problem.order());
            assert_eq!(clues[step.cell].replace(step.value), None);
            techniques.insert(step.technique);
        }
        assert_eq!(freedom(&clues, rules), before, "a step was wrong or not forced in {problem:?}");
        for (gap, _) in clues.iter().filter(|(_, clue)| clue.is_none()) {
            let mut chosen = clues.clone();
            chosen[gap] = Some(123_456.into());
            assert!(freedom(&chosen, rules).is_some(), "{gap} is forced in {problem:?}");
        }
    }
    assert_eq!(techniques.len(), 9, "{techniques:?}");
}

#[test]
fn a_large_grid_gets_one_step() {
    let mut clues = Clues::filled(200, Some(1.into()));
    clues.cells_mut()[..2].fill(None);
    let values: Vec<_> =
        steps(&Problem::new(clues, any(Kind::Magic, None)).unwrap()).iter().map(|step| step.value).collect();
    assert_eq!(values, [1.into()]);
}

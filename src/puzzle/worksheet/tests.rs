use std::collections::BTreeSet;

use super::*;
use crate::model::Problem;
use crate::puzzle::school::working;

const FREE_NUMBERS: [Numbers; 4] = [Numbers::Whole, Numbers::Negative, Numbers::Decimals, Numbers::Fractions];

fn exercises(order: usize, numbers: Numbers, difficulty: Difficulty, show_total: bool, count: usize) -> Vec<Exercise> {
    let request = Request { order, count, numbers, difficulty, show_total: Some(show_total), seed: 7 };
    request.exercises(&mut Budget::unlimited()).unwrap()
}

fn kinds() -> impl Iterator<Item = (usize, Difficulty, bool)> {
    let levels =
        |order| Difficulty::ALL.into_iter().flat_map(move |level| [(order, level, true), (order, level, false)]);
    Request::ORDERS.flat_map(levels).filter(|&(order, level, shown)| gaps::exists(order, level, shown))
}

fn grade(shown: &Grid<bool>, total_shown: bool) -> Option<Difficulty> {
    gaps::grade(shown, total_shown, &mut Budget::unlimited()).unwrap()
}

#[test]
fn the_levels_refused_at_order_3_are_those_that_no_pattern_has() {
    for total_shown in [true, false] {
        let patterns = (0..512).map(|bits| Grid::from_fn(3, |cell| bits >> cell.index(3) & 1 == 1));
        let found: BTreeSet<_> = patterns.filter_map(|shown| grade(&shown, total_shown)).collect();
        assert_eq!(found, Difficulty::ALL.into_iter().filter(|&level| gaps::exists(3, level, total_shown)).collect());
    }
}

#[test]
fn the_working_of_each_puzzle_reaches_its_key_at_its_level() {
    for (order, level, total_shown) in kinds() {
        for exercise in exercises(order, Numbers::Fractions, level, total_shown, 3) {
            let problem = Problem::new(exercise.clues.clone(), exercise.rules).unwrap();
            let steps = working(&problem, &mut Budget::unlimited()).unwrap();
            assert_eq!(steps.len(), exercise.clues.cells().iter().filter(|clue| clue.is_none()).count());
            assert!(steps.iter().all(|step| step.value == exercise.solution[step.cell]));
            assert_eq!(steps.iter().any(|step| step.technique == "compare-lines"), level == Difficulty::Expert);
            assert!(level != Difficulty::Easy || steps.iter().all(|step| step.technique == "last-in-line"));
            assert_eq!(grade(&exercise.clues.map(Option::is_some), total_shown), Some(level));
        }
    }
}

#[test]
fn a_full_sheet_has_different_answers_in_small_numbers() {
    for order in Request::ORDERS {
        for numbers in FREE_NUMBERS {
            let sheet = exercises(order, numbers, Difficulty::Easy, true, 100);
            let answers: BTreeSet<_> =
                sheet.iter().map(|exercise| exercise.solution.map(|n| n.lowest_terms())).collect();
            assert_eq!(answers.len(), 100);
            for answer in answers {
                assert_eq!(answer.cells().iter().collect::<BTreeSet<_>>().len(), order * order);
                assert!(answer.cells().iter().all(|&(numer, denom)| numer.abs() < 100 && denom <= 20));
                assert_eq!(answer.cells().iter().any(|&(numer, _)| numer < 0), numbers == Numbers::Negative);
                let whole = answer.cells().iter().all(|&(_, denom)| denom == 1);
                assert_eq!(whole, matches!(numbers, Numbers::Whole | Numbers::Negative));
            }
        }
    }
}

/// If this fails, seeds already printed would give other sheets. Mend the code, not the number.
#[test]
fn every_kind_of_sheet_is_frozen() {
    let mut digest = 0;
    let mut absorb = |sheet: Vec<Exercise>| {
        for Exercise { clues, rules, solution, .. } in sheet {
            let text = serde_json::to_string(&(clues, rules, solution)).unwrap();
            digest = text.bytes().fold(digest, |digest, byte| Rng::keyed(&[digest, byte.into()]).next_u64());
        }
    };
    for (order, level, total_shown) in kinds() {
        FREE_NUMBERS.into_iter().for_each(|numbers| absorb(exercises(order, numbers, level, total_shown, 3)));
    }
    for (order, count) in [(3, 12), (4, 3), (5, 3)] {
        absorb(exercises(order, Numbers::Normal, Difficulty::Medium, true, count));
    }
    assert_eq!(digest, 1_021_870_357_625_873_478);
}

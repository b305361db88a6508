//! The validator and the misprints, under the same rules and against the same brute force.

use super::*;
use crate::grid::{Clues, Notation};
use crate::validate::{Report, validate};

fn report(problem: &Problem) -> Report {
    validate(problem, &mut ample()).unwrap()
}

/// Cases with every cell filled: with a solution, where there is one.
fn full_cases(rounds: u64) -> impl Iterator<Item = (Case, Rng)> {
    let pairs = (0..TWISTS.len()).flat_map(|one| (one..TWISTS.len()).map(move |other| [one, other]));
    pairs.flat_map(move |pair| (0..rounds).map(move |round| (pair, round))).map(|([one, other], round)| {
        let mut rng = Rng::keyed(&[one as u64, other as u64, round]);
        let mut case = random_case(&[TWISTS[one], TWISTS[other]], &mut rng);
        let solution = first_solution(&case.problem(), &mut ample()).map(|square| cells(&square));
        for (place, clue) in case.clues.iter_mut().enumerate() {
            *clue = solution.as_ref().map(|cells| cells[place]).or(*clue).or(Some(1 + rng.below(9) as i64));
        }
        (case, rng)
    })
}

/// A full grid is valid just if it is a solution, and then no part of it has a flaw.
fn assert_judged_rightly(problem: &Problem, rng: &mut Rng) -> bool {
    let (is_solution, report) = (problem.is_solved_by(&problem.clues().complete().unwrap()), report(problem));
    assert_eq!(report.valid, is_solution, "{:?} {problem:?}", report.flaws);
    let (mut clues, size) = (problem.clues().clone(), problem.clues().cells().len());
    for _ in 0..if is_solution { 8 } else { 0 } {
        (0..=size / 8).for_each(|_| clues.cells_mut()[rng.below(size)] = None);
        let part = Problem::new(clues.clone(), problem.rules().clone()).unwrap();
        assert_eq!(self::report(&part).flaws.count, 0, "{:?} {part:?}", self::report(&part).flaws);
    }
    is_solution
}

#[test]
fn verdicts_agree_with_the_definition_under_each_pair_of_rules() {
    let mut verdicts = [0; 2];
    for (mut case, mut rng) in full_cases(30) {
        for _ in 0..2 {
            let problem = case.problem();
            let is_valid = assert_judged_rightly(&problem, &mut rng);
            assert_eq!(is_valid, !case.brute_force().is_empty(), "{case:?}");
            verdicts[usize::from(is_valid)] += 1;
            let values = [Values::Any, Values::Distinct][rng.below(2)].clone();
            let endless = Rules { values, only: None, repeats: false, ..case.rules.clone() };
            assert_judged_rightly(&Problem::new(problem.clues().clone(), endless).unwrap(), &mut rng);
            let size = case.clues.len();
            case.clues.swap(rng.below(size), rng.below(size));
        }
    }
    assert!(verdicts.iter().all(|&count| count > 300), "{verdicts:?}");
}

#[test]
fn every_kind_is_judged_by_its_own_groups_and_gives_up_a_misprint() {
    let mut rng = Rng::new(1);
    for (&built, order) in Kind::ALL.iter().flat_map(|kind| [5, 6, 8, 9].map(|order| (kind, order))) {
        let Some(square) = normal_square(built, order) else { continue };
        for (&kind, operation) in Kind::ALL.iter().flat_map(|kind| [(kind, Operation::Sum), (kind, Operation::Product)])
        {
            let value = |&n: &u32| if operation.is_sum() { i128::from(n) } else { 1 << n };
            let mut clues: Clues = square.map(|n| Some(Number::ratio(value(n), 10, Notation::Decimal)));
            let rules = Rules { kind, operation, values: Values::Distinct, ..Rules::default() };
            let Ok(problem) = Problem::new(clues.clone(), rules.clone()) else { continue };
            let is_valid = assert_judged_rightly(&problem, &mut rng);
            assert!(is_valid || kind != built, "{problem:?}");

            let (cell, clue) = (Cell::at(rng.below(order * order), order), Number::from(777));
            let should_be = clues[cell].replace(clue).unwrap();
            let found = misprints(&Problem::new(clues, rules).unwrap(), &mut ample()).unwrap();
            assert_eq!(found, Vec::from_iter(is_valid.then_some(Misprint { cell, clue, should_be })));
        }
    }
}

#[test]
fn flaws_are_certain_and_misprints_are_those_of_brute_force() {
    let (mut found, mut missed) = (0, 0);
    for (mut case, mut rng) in full_cases(12) {
        let (size, variety) = (case.clues.len(), BTreeSet::from_iter(&case.stock).len().max(2));
        case.clues[rng.below(size)] = Some(1 + rng.below(12) as i64);
        (0..rng.below(2000_usize.ilog(variety) as usize)).for_each(|_| case.clues[rng.below(size)] = None);
        let problem = case.problem();
        let given = misprints(&problem, &mut ample()).unwrap();
        if !case.brute_force().is_empty() {
            assert_eq!((report(&problem).flaws.count, given.len()), (0, 0), "{case:?}");
            continue;
        }
        let Ending::Unsolvable(reason) = solved(&problem, 1).ending else { panic!("{case:?}") };
        for (place, clue) in case.clues.clone().into_iter().enumerate().filter(|(_, clue)| clue.is_some()) {
            case.clues[place] = None;
            let mending = BTreeSet::from_iter(case.brute_force().into_iter().map(|cells| cells[place]));
            case.clues[place] = clue;
            for listed in [&given, &reason.misprints] {
                match listed.iter().find(|misprint| misprint.cell.index(case.order) == place) {
                    Some(misprint) => {
                        assert!(mending.contains(&whole(misprint.should_be)), "{misprint:?} {case:?}");
                        found += 1;
                    }
                    None if mending.is_empty() => {}
                    None => {
                        assert!(case.clues.contains(&None), "cell {place} of {case:?}");
                        missed += 1;
                    }
                }
            }
        }
    }
    assert!(found > 200 && missed * 20 < found, "{found} found, {missed} missed");
}

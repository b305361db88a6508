//! The user's own groups, with and without sums of their own, under every kind.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use num_traits::Zero;

use super::*;
use crate::grid::Cell;
use crate::model::{Equation, Group, OwnGroup};
use crate::solve::reason::{Conflict, Side, Witness};

fn random_problem(rng: &mut Rng) -> Problem {
    let (order, kind) = ([3, 3, 4, 4, 5][rng.below(5)], Kind::ALL[rng.below(Kind::ALL.len())]);
    let kind = if kind.weighs_squares() || rng.below(2) == 0 { Kind::Magic } else { kind };
    let mut clues = Clues::filled(order, None);
    (0..rng.below(order * order / 2))
        .for_each(|clue| clues.cells_mut()[rng.below(order * order)] = Some((clue as u64).into()));
    let groups = (0..=rng.below(3)).map(|_| {
        let cells = BTreeSet::from_iter((0..=rng.below(4)).map(|_| Cell::at(rng.below(order * order), order)));
        let sum = (rng.below(3) > 0).then(|| Number::ratio(rng.below(40) as i128, 2, Notation::Decimal));
        OwnGroup { cells: cells.into_iter().collect(), sum, product: None }
    });
    let groups = groups.collect();
    let (values, sum) = ([Values::Any, Values::Distinct][rng.below(2)].clone(), (rng.below(3) == 0).then(|| 30.into()));
    Problem::new(clues, Rules { kind, values, sum, groups, ..Rules::default() }).unwrap()
}

/// Some equations added up: each gap's count, and then the clues, the line totals and the own sums that they make.
fn added(problem: &Problem, terms: impl Iterator<Item = (Equation, BigInt)>) -> (Grid<BigInt>, [BigRational; 3]) {
    let (order, rules) = (problem.order(), problem.rules());
    let (mut gaps, [mut clues, mut totals, mut sums]) =
        (Grid::filled(order, BigInt::zero()), <[BigRational; 3]>::default());
    for (equation, count) in terms {
        let cells = match equation {
            Equation::Total => Vec::new(),
            Equation::Group(Group::Own(index)) => rules.groups[index].cells.clone(),
            Equation::Group(group) => group.cells(order).collect(),
        };
        match equation {
            Equation::Total => (clues, totals) = (clues + exact(rules.sum.unwrap()) * &count, totals + &count),
            Equation::Group(Group::Own(index)) => match rules.groups[index].sum {
                Some(sum) => sums += exact(sum) * &count,
                None => totals += &count,
            },
            Equation::Group(_) => totals += BigRational::new(&count * cells.len(), order.into()),
        }
        for cell in cells {
            match problem.clues()[cell] {
                Some(clue) => clues += exact(clue) * &count,
                None => gaps[cell] += &count,
            }
        }
    }
    (gaps, [clues, totals, sums])
}

/// One side less the other, in which every gap must cancel. `None` if the words cut a side short.
fn difference(problem: &Problem, plus: &Side, minus: &Side) -> Option<[BigRational; 3]> {
    let terms = plus.first.iter().cloned().chain(minus.first.iter().map(|(equation, count)| (*equation, -count)));
    let (gaps, amounts) = (plus.more + minus.more == 0).then(|| added(problem, terms))?;
    assert!(gaps.cells().iter().all(Zero::is_zero), "{problem:?}");
    Some(amounts)
}

fn check_conflict(problem: &Problem, conflict: &Conflict) -> &'static str {
    let amount = |text: &String| exact(text.parse().unwrap());
    match conflict {
        Conflict::OwnSums { added, taken, known, due, .. } => {
            let claimed = [amount(known), BigRational::zero(), amount(due)];
            assert!(known != due && difference(problem, added, taken).is_none_or(|made| made == claimed), "{conflict}");
            if taken.first.is_empty() { "one group" } else { "own sums" }
        }
        Conflict::Imbalance([(one, known), (other, other_known)]) => {
            let claimed = [amount(known) - amount(other_known), BigRational::zero(), BigRational::zero()];
            assert!(difference(problem, one, other).is_none_or(|made| made == claimed), "{conflict}");
            "imbalance"
        }
        Conflict::Totals(pair) => {
            for (witness, total) in pair {
                let made = match witness {
                    Witness::Full { equation, .. } => Some(added(problem, [(*equation, 1.into())].into_iter()).1),
                    Witness::Combination { added, taken, .. } => difference(problem, added, taken),
                };
                assert!(
                    made.is_none_or(|[clues, totals, sums]| (clues - sums) / totals == amount(total)),
                    "{conflict}"
                );
            }
            if conflict.to_string().contains("making") { "total from own sums" } else { "two totals" }
        }
    }
}

#[test]
fn verdicts_conflicts_and_derivations_are_true() {
    let (mut rng, mut seen) = (Rng::new(4), BTreeSet::new());
    for _ in 0..400 {
        let problem = random_problem(&mut rng);
        let (oracle, outcome) = (Linear::new(problem.clues(), problem.rules()), solved(&problem, 2));
        outcome.solutions.iter().for_each(|solution| assert_solves(&problem, solution));
        if let Ending::Unsolvable(reason) = &outcome.ending {
            let Cause::Conflict(conflict) = &*reason.cause else {
                assert!(problem.rules().values == Values::Distinct && oracle.forces_a_repeat(), "{problem:?}");
                continue;
            };
            assert_eq!(oracle.freedom(), None, "{problem:?}");
            seen.insert(check_conflict(&problem, conflict));
            for slip in reason.misprints.iter().take(1) {
                let mut mended = problem.clues().clone();
                mended[slip.cell] = Some(slip.should_be);
                assert!(Linear::new(&mended, problem.rules()).freedom().is_some(), "{problem:?}");
            }
            continue;
        }
        assert_eq!(outcome.degrees_of_freedom, oracle.freedom(), "{problem:?}");
        if let Some(Derivation { gap, times, sides }) = derivation(&problem, &mut Budget::unlimited()).unwrap() {
            let signed = sides
                .iter()
                .zip([1, -1])
                .flat_map(|(side, sign)| side.iter().map(move |&(its, count)| (its, BigInt::from(count) * sign)));
            let (gaps, [clues, totals, sums]) = added(&problem, signed);
            assert_eq!(gaps, Grid::from_fn(problem.order(), |cell| BigInt::from(u32::from(cell == gap) * times)));
            assert!(totals.is_zero() && (sums - clues) / BigInt::from(times) == exact(outcome.solutions[0][gap]));
            seen.insert("derivation");
        }
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn a_conflict_names_the_sums_that_it_rests_on() {
    let words = |picture, cells: &[[usize; 2]]| {
        let group =
            OwnGroup { cells: cells.iter().map(|&cell| cell.into()).collect(), sum: Some(17.into()), product: None };
        let cause = reason(picture, Rules { groups: vec![group], ..rules(Kind::SemiMagic, Values::Any) }).cause;
        cause.to_string()
    };
    assert_eq!(words("4 5 _ / _ _ _ / _ _ _", &[[0, 0], [0, 1]]), "Group 1 adds up to 9, but its sum is given as 17.");
    assert_eq!(
        words("4 5 6 / 1 _ _ / _ _ _", &[[1, 1], [1, 2]]),
        "Row 1 adds up to 15, but adding row 2 and taking away group 1 cancels every gap and, with group 1 making 17, \
         makes the total 18."
    );
}

mod own_groups;

use num_rational::BigRational;

use super::*;
use crate::grid::{Clues, Grid, Notation, Number};
use crate::model::{Kind, Rules, Values};
use crate::rng::Rng;
use crate::solve::tests::linear::{Linear, assert_solves, exact};

fn rules(kind: Kind, values: Values) -> Rules {
    Rules { kind, values, ..Rules::default() }
}

fn solved(problem: &Problem, max_solutions: usize) -> Outcome {
    solve(problem, Goal::up_to(max_solutions), &mut Budget::unlimited()).unwrap()
}

fn reason(picture: &str, rules: Rules) -> Reason {
    match solved(&Problem::sketch(picture, rules), 1).ending {
        Ending::Unsolvable(reason) => reason,
        ending => panic!("{picture} ended with {ending:?}"),
    }
}

/// A square of this kind: a solution to a few random clues, checked here.
fn random_square(order: usize, kind: Kind, rng: &mut Rng) -> Grid<Number> {
    let (denom, notation) = [(1, Notation::Decimal), (100, Notation::Decimal), (12, Notation::Fraction)][rng.below(3)];
    let mut clues = Clues::filled(order, None);
    clues.cells_mut()[rng.below(order * order)] = Some(Number::ratio(rng.below(99) as i128 - 30, denom, notation));
    let problem = Problem::new(clues, rules(kind, Values::Any)).unwrap();
    let goal = Goal { max_solutions: 1, seed: Some(rng.next_u64()) };
    let square = solve(&problem, goal, &mut Budget::unlimited()).unwrap().solutions.remove(0);
    assert_solves(&problem, &square);
    square
}

/// A random square with some cells hidden, and rules that it obeys but for repeats.
fn random_problem(rng: &mut Rng) -> (Grid<Number>, Clues, Rules) {
    let (order, kind) = ([1, 2, 3, 3, 4, 4, 5, 6][rng.below(8)], Kind::ALL[rng.below(Kind::ALL.len())]);
    let square = random_square(order, kind, rng);
    let hidden = 1 + rng.below(9);
    let clues = square.map(|&number| (rng.below(10) >= hidden).then_some(number));
    let total: BigRational = square.cells()[..order].iter().map(|&number| exact(number)).sum();
    let sum = (rng.below(3) == 0).then(|| total.to_string().parse().unwrap());
    (
        square,
        clues,
        Rules { kind, values: [Values::Any, Values::Distinct][rng.below(2)].clone(), sum, ..Rules::default() },
    )
}

#[test]
fn hiding_cells_gives_the_same_square_or_a_true_many() {
    let mut rng = Rng::new(1);
    let mut seen = [0; 3];
    for _ in 0..300 {
        let (square, clues, rules) = random_problem(&mut rng);
        let oracle = Linear::new(&clues, &rules);
        let problem = Problem::new(clues, rules.clone()).unwrap();
        let outcome = solved(&problem, 3);
        outcome.solutions.iter().for_each(|solution| assert_solves(&problem, solution));
        if rules.values == Values::Distinct && oracle.forces_a_repeat() {
            assert!(matches!(outcome.ending, Ending::Unsolvable(_)), "{problem:?}");
            seen[0] += 1;
            continue;
        }
        assert_eq!(outcome.degrees_of_freedom, oracle.freedom(), "{problem:?}");
        match &outcome.solutions[..] {
            [only] => assert_eq!((only, outcome.unique(), oracle.freedom()), (&square, Some(true), Some(0))),
            [a, b, c] => assert!(a != b && b != c && a != c, "{problem:?}"),
            other => panic!("{} solutions to {problem:?}", other.len()),
        }
        seen[outcome.solutions.len().min(2)] += 1;
    }
    assert!(seen.iter().all(|&cases| cases >= 30), "{seen:?}");
}

#[test]
fn misprints_are_exactly_the_clues_whose_removal_mends_the_grid() {
    let mut rng = Rng::new(2);
    let mut conflicts = 0;
    for _ in 0..120 {
        let (_, mut clues, rules) = random_problem(&mut rng);
        let rules = Rules { values: Values::Any, ..rules };
        let cells = clues.cells().len();
        (0..=rng.below(2)).for_each(|_| clues.cells_mut()[rng.below(cells)] = Some((rng.below(50) as u64).into()));
        let outcome = solved(&Problem::new(clues.clone(), rules.clone()).unwrap(), 1);
        assert_eq!(outcome.degrees_of_freedom, Linear::new(&clues, &rules).freedom());
        if let Ending::Unsolvable(reason) = outcome.ending
            && cells <= 16
        {
            conflicts += 1;
            for (cell, _) in clues.iter().filter(|(_, clue)| clue.is_some()) {
                let mut mended = clues.clone();
                mended[cell] = reason.misprints.iter().find(|slip| slip.cell == cell).map(|slip| slip.should_be);
                assert_eq!(Linear::new(&mended, &rules).freedom().is_some(), mended[cell].is_some(), "{clues:?}");
            }
        }
    }
    assert!(conflicts >= 30, "{conflicts}");
}

#[test]
fn a_conflict_is_put_in_words_that_can_be_checked() {
    let any = rules(Kind::Magic, Values::Any);
    assert_eq!(
        reason("8 1 7 / _ 5 _ / _ _ _", any.clone()).to_string(),
        "The total is 3 times the centre, 5, which makes 15, but row 1 adds up to 16. Changing one clue would mend \
         it: the 8 at row 1, column 1 to 7; or the 1 at row 1, column 2 to 0; or the 7 at row 1, column 3 to 6; or the \
         5 at row 2, column 2 to 16/3."
    );
    assert_eq!(
        reason("_ 1 6 / 3 _ _ / 5 _ _", rules(Kind::SemiMagic, Values::Any))
            .to_string()
            .split(" Changing")
            .next()
            .unwrap(),
        "Compare row 1 with column 1. Both sides have the same gaps and must make the same amount, but the numbers \
         already there add up to 7 on one side and 8 on the other."
    );
    assert!(
        reason("8 1 6 / 3 5 7 / 4 9 3", any).to_string().contains("misprint: changing the 3 at row 3, column 3 to 2")
    );
}

#[test]
fn open_grids_get_small_whole_positive_numbers() {
    for picture in ["23 _ _ / _ 24 _ / _ _ _", "_ 9 _ / 1 _ _ / _ _ _", &"_ ".repeat(9), &"_ ".repeat(36)] {
        for values in [Values::Any, Values::Distinct] {
            let outcome = solved(&Problem::sketch(picture, rules(Kind::Magic, values)), 1);
            let friendly = |number: &Number| number.as_integer().is_some_and(|whole| (1..=40).contains(&whole));
            assert!(outcome.solutions[0].cells().iter().all(friendly), "{picture}: {:?}", outcome.solutions);
        }
    }
}

#[test]
fn large_grids_are_solved_and_stop_with_their_budget() {
    let mut rng = Rng::new(3);
    for (order, kind) in [(120, Kind::Magic), (121, Kind::SemiMagic), (16, Kind::Pandiagonal), (31, Kind::Associative)]
    {
        let mut clues = Clues::filled(order, None);
        (0..order as u64).for_each(|clue| clues.cells_mut()[rng.below(order * order / 2)] = Some(clue.into()));
        let problem = Problem::new(clues, rules(kind, Values::Distinct)).unwrap();
        assert_solves(&problem, &solved(&problem, 1).solutions[0]);
        let stopped = solve(&problem, Goal::up_to(1), &mut Budget::limited(10_000)).unwrap();
        assert_eq!((stopped.ending, stopped.degrees_of_freedom), (Ending::OutOfBudget, None));
    }
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let code = |problem: Problem| solve(&problem, Goal::up_to(1), &mut Budget::unlimited()).unwrap_err().code.name();
    assert_eq!(
        code(Problem::sketch("-9e29 _ 0 / _ 9e29 _ / _ _ _", rules(Kind::Magic, Values::Any))),
        "number-too-large"
    );
    let blank = Clues::filled(51, None);
    assert_eq!(code(Problem::new(blank, rules(Kind::Pandiagonal, Values::Any)).unwrap()), "order-out-of-range");
}

//! Published counts, and problems that users bring.

use std::collections::BTreeSet;

use super::*;
use crate::construct::random_square;

const FIVE1: &str = "11 0 7 0 0 / 4 0 0 0 0 / 0 0 0 21 0 / 10 0 0 0 0 / 0 0 19 0 0";
const HUGE: &str = "1..1000000000000";

fn assert_solves(problem: &Problem, goal: Goal) -> Vec<Grid<Number>> {
    let outcome = solve(problem, goal, &mut ample()).unwrap();
    assert_eq!(outcome.ending, Ending::Enough, "order {}, {:?}", problem.order(), problem.rules());
    assert_eq!(outcome.solutions.iter().map(cells).collect::<BTreeSet<_>>().len(), goal.max_solutions);
    outcome.solutions.iter().for_each(|square| assert_completes(problem, square));
    outcome.solutions
}

#[test]
fn small_grids_get_the_right_verdict_as_magic_and_as_semi_magic() {
    for (picture, is_solvable) in [
        ("1 0 / 0 0", false),
        ("2 7 6 / 0 0 0 / 0 0 0", true),
        ("2 0 0 / 0 7 0 / 0 0 6", false),
        (FIVE1, true),
        ("11 0 5 0 0 / 4 0 0 2 0 / 0 3 0 21 0 / 0 0 0 0 12 / 6 1 19 0 0", false),
    ] {
        for kind in [Kind::Magic, Kind::SemiMagic] {
            let problem = Problem::sketch(picture, rules(kind, "normal"));
            if is_solvable {
                assert_solves(&problem, Goal::up_to(1));
            } else {
                assert!(matches!(solved(&problem, 1).ending, Ending::Unsolvable(_)), "{picture}");
            }
        }
    }
}

#[test]
fn blank_grids_have_their_published_counts() {
    for (kind, order, all, up_to_symmetry) in [
        (Kind::Magic, 1, 1, Some(1)),
        (Kind::Magic, 2, 0, None),
        (Kind::Magic, 3, 8, Some(1)),
        (Kind::Magic, 4, 7_040, Some(880)),
        (Kind::SemiMagic, 3, 72, Some(9)),
        (Kind::SemiMagic, 4, 549_504, Some(68_688)),
        (Kind::Pandiagonal, 3, 0, None),
        (Kind::Pandiagonal, 4, 384, Some(48)),
        (Kind::Pandiagonal, 5, 28_800, Some(3_600)),
        (Kind::Pandiagonal, 6, 0, None),
        (Kind::Associative, 4, 384, Some(48)),
        (Kind::Associative, 5, 388_352, Some(48_544)),
        (Kind::Associative, 6, 0, None),
        (Kind::Ultramagic, 4, 0, None),
        (Kind::Ultramagic, 5, 128, Some(16)),
        (Kind::Ultramagic, 6, 0, None),
        (Kind::MostPerfect, 4, 384, Some(48)),
        (Kind::MostPerfect, 5, 0, None),
        (Kind::MostPerfect, 6, 0, None),
    ] {
        assert_eq!(counted(&blank(order, rules(kind, "normal"))), (all, up_to_symmetry), "{kind:?} {order}");
    }
}

#[test]
#[ignore = "slow"]
fn the_most_perfect_squares_of_order_8_have_their_published_count() {
    let tally = count(&blank(8, rules(Kind::MostPerfect, "normal")), &mut Budget::unlimited()).unwrap().tally;
    assert_eq!(tally, Tally::Exactly { count: 2_949_120, up_to_symmetry: Some(368_640) });
}

#[test]
fn partial_grids_have_their_known_counts() {
    for (picture, semi_magic, magic) in [("2 7 6 / 0 0 0 / 0 0 0", 2, 1), (FIVE1, 26_748, 40)] {
        assert_eq!(counted(&Problem::sketch(picture, rules(Kind::SemiMagic, "normal"))), (semi_magic, None));
        assert_eq!(counted(&Problem::sketch(picture, rules(Kind::Magic, "normal"))), (magic, None));
    }
}

#[test]
fn lists_may_be_negative_decimal_or_fractional() {
    let problem = blank(3, rules(Kind::Magic, "-16,-12,-8,-4,0,4,8,12,16"));
    assert_eq!(counted(&problem), (8, Some(1)));
    assert_eq!(cells(&assert_solves(&problem, Goal::up_to(8))[0])[..3].iter().sum::<i64>(), 0);
    for (values, picture, answer) in [
        ("0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9", "0.2 0.7 _ / _ _ _ / _ _ _", "0.2 0.7 0.6 0.9 0.5 0.1 0.4 0.3 0.8"),
        ("1/3,2/3,1,4/3,5/3,2,7/3,8/3,3", "2/3 7/3 _ / _ _ _ / _ _ _", "2/3 7/3 2 3 5/3 1/3 4/3 1 8/3"),
    ] {
        let outcome = solved(&Problem::sketch(picture, rules(Kind::Magic, values)), 2);
        assert_eq!(outcome.unique(), Some(true));
        assert_eq!(outcome.solutions[0].cells().iter().map(Number::to_string).collect::<Vec<_>>().join(" "), answer);
    }
}

#[test]
fn the_parity_proof_spares_values_that_are_unevenly_spaced() {
    let square = "6 33 36 48 19 8 29 41 5 15 13 47 40 1 34 12 43 20 2 31 42 44 17 14 35 37 3 21 9 45 38 7 30 10";
    for values in [format!("{},49,16", square.replace(' ', ",")), "1..49".into()] {
        let outcome = solved(&Problem::sketch(&format!("{square} _ _"), rules(Kind::Pandiagonal, &values)), 2);
        assert_eq!((outcome.unique(), &cells(&outcome.solutions[0])[34..]), (Some(true), &[49, 16][..]));
    }
}

#[test]
fn spare_values_lift_the_parity_proof() {
    assert_solves(&blank(6, rules(Kind::Associative, "1..39")), Goal::up_to(1));
}

#[test]
fn a_list_of_one_value_has_one_square_at_any_order() {
    let problem = blank(100, rules(Kind::Pandiagonal, &vec!["5"; 10_000].join(",")));
    assert_eq!((solved(&problem, 2).unique(), counted(&problem)), (Some(true), (1, Some(1))));
}

#[test]
fn a_huge_range_is_solved() {
    for kind in KINDS {
        for order in [1, 4, 5, 6, 9] {
            assert_solves(&blank(order, rules(kind, HUGE)), Goal::up_to(3));
            let sum = (order as u64 * 123_456_789_012).to_string();
            assert_solves(&blank(order, with_sum(&sum, rules(kind, HUGE))), Goal::up_to(order.min(2)));
        }
    }
    for picture in [
        "7 _ _ / _ _ _ / _ _ _",
        "_ _ _ / _ 500000000000 _ / _ _ _",
        "1 _ _ _ / _ 999999999999 _ _ / _ _ _ 2 / _ _ _ _",
        "1 2 3 _ _ / _ _ _ _ _ / _ _ 300000000000 _ _ / _ _ _ _ _ / _ _ _ _ 77777",
    ] {
        assert_solves(&Problem::sketch(picture, rules(Kind::Magic, HUGE)), Goal::up_to(2));
    }
}

#[test]
fn a_huge_range_still_gives_proofs() {
    for (picture, completions) in [
        ("_ 19 96 / 1 _ _ / _ _ _", 1),
        ("_ 19000000000 96000000000 / 1000000000 _ _ / _ _ _", 1),
        ("_ _ _ / _ 5 _ / _ _ _", 8),
        ("8 1 7 / _ 5 _ / _ _ _", 0),
        ("1 _ _ / _ _ _ / _ _ _", 0),
    ] {
        let problem = Problem::sketch(picture, rules(Kind::Magic, HUGE));
        assert_eq!(counted(&problem).0, completions, "{picture}");
        let outcome = solved(&problem, 9);
        assert_eq!(outcome.solutions.len() as u64, completions);
        assert!(matches!(outcome.ending, Ending::AllFound | Ending::Unsolvable(_)), "{picture}");
    }
    assert_eq!(counted(&blank(4, with_sum("34", rules(Kind::Magic, HUGE)))), (7_040, Some(880)));
    assert_eq!(counted(&blank(3, with_sum("100", rules(Kind::Magic, HUGE)))).0, 0);
    assert_eq!(counted(&blank(3, rules(Kind::Pandiagonal, HUGE))).0, 0);
}

#[test]
fn numbers_past_the_searches_are_refused_by_name() {
    for values in ["1..1e25", "0,1,2,3,4,5,6,7,1e20"] {
        let problem = blank(3, rules(Kind::Magic, values));
        assert_eq!(solve(&problem, Goal::up_to(1), &mut ample()).unwrap_err().code.name(), "number-too-large");
        assert_eq!(count(&problem, &mut ample()).unwrap_err().code.name(), "number-too-large");
    }
}

#[test]
fn a_search_that_runs_out_claims_nothing() {
    let problem = blank(6, rules(Kind::Magic, "normal"));
    let outcome = solve(&problem, Goal::up_to(usize::MAX), &mut Budget::limited(100_000)).unwrap();
    assert_eq!(outcome.ending, Ending::OutOfBudget);
    for problem in [problem, blank(3, rules(Kind::Magic, HUGE)), blank(40, rules(Kind::Magic, "normal"))] {
        assert!(matches!(count(&problem, &mut Budget::limited(100_000)).unwrap().tally, Tally::AtLeast(_)));
    }
}

#[test]
fn a_search_that_could_never_finish_says_so() {
    for problem in [blank(70, rules(Kind::Magic, "normal")), blank(40, rules(Kind::Magic, HUGE))] {
        assert_eq!(count(&problem, &mut Budget::unlimited()).unwrap().tally, Tally::TooLarge(0));
    }
    let mut clues = Grid::filled(71, None);
    let mut rng = Rng::new(1);
    (1..200).for_each(|number| clues.cells_mut()[rng.below(71 * 71)] = Some(Number::from(25 * number)));
    let beyond_guessing = with_sum("71e13", rules(Kind::Magic, "1..1e15"));
    for rules in [rules(Kind::Pandiagonal, "normal"), rules(Kind::Ultramagic, "1..9999"), beyond_guessing] {
        assert_eq!(solved(&Problem::new(clues.clone(), rules).unwrap(), 1).ending, Ending::TooLarge);
    }
}

#[test]
fn the_engine_that_answered_is_named() {
    let magic = |values| rules(Kind::Magic, values);
    for (problem, engine) in [
        (blank(2, magic("normal")), Engine::Presolve),
        (blank(9, magic("normal")), Engine::Construction),
        (blank(3, magic("any")), Engine::Rational),
        (Problem::sketch(FIVE1, magic("normal")), Engine::LineSets),
        (Problem::sketch("1 _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ 2", rules(Kind::Pandiagonal, "normal")), Engine::Lattice),
        (blank(3, magic("1,1,1,2,2,2,3,3,3")), Engine::Cells),
    ] {
        assert_eq!(solved(&problem, 1).engine, engine, "{problem:?}");
    }
}

#[test]
fn seeds_repeat_and_give_really_different_squares() {
    for kind in KINDS {
        let problem = blank(5, rules(kind, "normal"));
        let square = |seed| assert_solves(&problem, Goal { max_solutions: 1, seed: Some(seed) }).remove(0);
        assert_eq!(square(3), square(3));
        let forms: BTreeSet<_> = (0..20).map(|seed| square(seed).map(|&n| whole(n)).symmetries().min()).collect();
        assert!(forms.len() >= 18, "{kind:?}");
    }
}

#[test]
fn blank_grids_of_any_order_are_filled() {
    for kind in KINDS {
        for order in [7, 8, 9, 12, 15, 100] {
            assert_solves(&blank(order, rules(kind, "normal")), Goal::up_to(2));
        }
    }
}

#[test]
fn a_seed_varies_even_a_square_that_only_a_construction_reaches() {
    let problem = blank(16, rules(Kind::Pandiagonal, "normal"));
    let square = |seed| assert_solves(&problem, Goal { max_solutions: 1, seed: Some(seed) }).remove(0);
    let forms: BTreeSet<_> = (0..4).map(|seed| square(seed).map(|&n| whole(n)).symmetries().min()).collect();
    assert_eq!(forms.len(), 4);
}

#[test]
fn a_large_grid_with_clues_is_completed_from_a_range() {
    let mut rng = Rng::new(5);
    let square = random_square(40, &mut rng, &mut ample()).unwrap();
    let clues = square.map(|&number| (rng.below(10) == 0).then(|| Number::from(number)));
    for rules in [rules(Kind::Magic, "1..1700"), with_sum("33001", rules(Kind::Magic, HUGE))] {
        assert_solves(&Problem::new(clues.clone(), rules).unwrap(), Goal::up_to(1));
    }
}

#[test]
fn large_grids_with_few_gaps_are_settled_by_proof() {
    for (order, gaps) in [(8, 22), (11, 30), (20, 45), (40, 90), (100, 230), (300, 700)] {
        let mut rng = Rng::new(order as u64);
        let square = random_square(order, &mut rng, &mut ample()).unwrap().map(|&number| Number::from(number));
        let mut clues = square.map(|&number| Some(number));
        (0..gaps).for_each(|_| clues.cells_mut()[rng.below(order * order)] = None);
        let problem = Problem::new(clues, Rules::default()).unwrap();
        let outcome = solved(&problem, 1000);
        assert_eq!(outcome.ending, Ending::AllFound, "order {order}");
        assert!(outcome.solutions.contains(&square));
        outcome.solutions.iter().for_each(|square| assert_completes(&problem, square));
    }
}

#[test]
fn a_value_off_the_common_step_is_not_taken_for_another_in_a_bimagic_square() {
    for values in ["1,2,2,2,2,4", "2,2,2,2,4,5", "2,2,2,2,3,4"] {
        let problem = blank(2, rules(Kind::Bimagic, values));
        assert_eq!(Vec::from_iter(solved(&problem, 2).solutions.iter().map(cells)), [[2; 4]]);
        assert_eq!(counted(&problem).0, 1);
    }
    assert_eq!(counted(&blank(2, rules(Kind::Bimagic, "1,2,2,2,4"))).0, 0);
}

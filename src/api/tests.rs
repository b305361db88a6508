//! The library as its users see it.

use std::iter::repeat;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{
    Budget, Cell, Count, Difficulty, Error, ErrorKind, Grid, Hint, Kind, Number, Outcome, Problem, Puzzle, Rules,
    Solutions, Square, Stop, Values,
};

fn free() -> Budget {
    Budget::unlimited()
}

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn normal(text: &str) -> Problem {
    Problem::new(grid(text), Rules::default()).unwrap()
}

fn blank(order: usize) -> Problem {
    Problem::new(Grid::blank(order).unwrap(), Rules::default()).unwrap()
}

fn meets(square: Square, rules: Rules) -> bool {
    Problem::new(square, rules).unwrap().validate(&mut free()).unwrap().is_valid()
}

fn failure<T>(result: Result<T, Error>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

#[test]
fn seeds_give_what_the_first_release_gave() {
    let square = Square::random(4, 7, &mut free()).unwrap();
    assert_eq!(Grid::from(square), grid("4 10 7 13 / 5 15 2 12 / 9 3 14 8 / 16 6 11 1"));
    let puzzle = Puzzle::generate(6, Difficulty::Hard, (1 << 53) - 1, &mut free()).unwrap();
    assert_eq!(puzzle.id(), "a6r4e3ldg0uA6ehpkc9tv742wy5");
    assert_eq!(Puzzle::from_id(&puzzle.id(), &mut free()), Ok(puzzle));
}

#[test]
fn a_puzzle_has_the_level_asked_for() {
    for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert] {
        assert_eq!(Puzzle::generate(4, level, 1, &mut free()).unwrap().difficulty(), level);
    }
}

#[test]
fn a_built_square_meets_its_kind() {
    for &kind in Kind::ALL {
        let built: Vec<_> = (1..=12).filter_map(|order| Square::build(order, kind).ok()).collect();
        assert!(!built.is_empty(), "{kind:?}");
        assert!(built.into_iter().all(|square| meets(square, Rules::default().with_kind(kind))), "{kind:?}");
    }
    let rules = Rules::default().with_values(Values::DISTINCT).with_sum(51);
    assert!(meets(Square::with_sum(4, 51, &mut free()).unwrap(), rules));
}

#[test]
fn a_list_of_solutions_is_whole_only_when_that_is_proved() {
    let solutions = |limit| blank(3).solve_up_to(limit, &mut free()).unwrap();
    assert!(matches!(solutions(7), Solutions::Enough(squares) if squares.len() == 7));
    assert!(matches!(solutions(usize::MAX), Solutions::All(squares) if squares.len() == 8));
    assert!(matches!(blank(2).solve_up_to(2, &mut free()), Ok(Solutions::Unsolvable(_))));
    assert!(matches!(blank(2).count(&mut free()), Ok(Count::Exactly { count: 0, .. })));
    let open = Problem::new(Grid::blank(3).unwrap(), Rules::default().with_values(Values::ANY)).unwrap();
    assert!(matches!(open.count(&mut free()), Ok(Count::Infinite { degrees_of_freedom: 3 })));
}

#[test]
fn work_that_is_cut_short_claims_nothing() {
    let (large, empty) = (blank(100), || Budget::limited(0));
    assert!(matches!(large.solve(&mut empty()), Ok(Outcome::Undecided(Stop::OutOfBudget))));
    assert!(matches!(large.hint(&mut empty()), Ok(Hint::Undecided(Stop::OutOfBudget))));
    assert_eq!(failure(large.validate(&mut empty())), Some(ErrorKind::OutOfBudget));
    assert_eq!(failure(Square::random(100, 1, &mut empty())), Some(ErrorKind::OutOfBudget));
    assert_eq!(failure(Puzzle::generate(7, Difficulty::Expert, 1, &mut empty())), Some(ErrorKind::OutOfBudget));

    let mut whole = free();
    assert!(matches!(blank(4).solve_up_to(usize::MAX, &mut whole), Ok(Solutions::All(all)) if all.len() == 7040));
    let half = blank(4).solve_up_to(usize::MAX, &mut Budget::limited(whole.spent() / 2));
    assert!(matches!(half, Ok(Solutions::Undecided { found, .. }) if (1..7040).contains(&found.len())));
}

#[test]
fn a_budget_that_has_stopped_stays_stopped() {
    let is_first = AtomicBool::new(true);
    let mut budget = Budget::until(move |_| is_first.swap(false, Ordering::Relaxed));
    for _ in 0..2 {
        assert!(matches!(blank(4).count(&mut budget), Ok(Count::Undecided { .. })));
    }
}

#[test]
fn a_hint_tells_a_choice_a_mistake_and_a_dead_end_apart() {
    assert!(matches!(blank(4).hint(&mut free()), Ok(Hint::Chosen(_))));
    assert!(matches!(normal("1 2 _ / _ _ _ / _ _ _").hint(&mut free()), Ok(Hint::Unsolvable(_))));
    let puzzle = Puzzle::from_id("a452c0236b5", &mut free()).unwrap();
    let (mut played, gap) = (puzzle.grid(), Cell::new(0, 1));
    played.set(gap, played.get(Cell::new(0, 0))).unwrap();
    assert!(matches!(puzzle.hint(&played, &mut free()), Ok(Hint::Mistake(cell)) if cell == gap));
}

#[test]
fn a_grid_reads_back_from_its_text() {
    for text in ["7", "_", "_ _ / _ _", "1/2 -3 / _ 0.250", "100 _ 1 / 2 3 _ / _ _ -4/3"] {
        assert_eq!(grid(&grid(text).to_string()), grid(text));
    }
}

#[test]
fn sizes_and_places_out_of_range_are_errors() {
    for order in [0, 1001, 1 << 16, usize::MAX] {
        let failures = [
            failure(Grid::blank(order)),
            failure(Square::build(order, Kind::Magic)),
            failure(Square::random(order, u64::MAX, &mut free())),
            failure(Square::with_sum(order, 34, &mut free())),
            failure(Puzzle::generate(order, Difficulty::Easy, 0, &mut free())),
        ];
        assert_eq!(failures, [Some(ErrorKind::Refused); 5], "order {order}");
    }
    let square = Square::build(3, Kind::Magic).unwrap();
    let mut grid = Grid::from(square.clone());
    for cell in [Cell::new(0, 3), Cell::new(3, 0), Cell::new(usize::MAX, usize::MAX)] {
        assert_eq!((square.get(cell), grid.get(cell)), (None, None));
        assert_eq!(failure(grid.set(cell, None)), Some(ErrorKind::Refused));
    }
    assert_eq!(failure(Grid::from_rows(repeat(repeat(Some(1))))), Some(ErrorKind::Refused));
    assert_eq!(failure(Grid::from_rows([[Some(1), None]])), Some(ErrorKind::Unreadable));
    assert_eq!(failure("one".parse::<Number>()), Some(ErrorKind::Unreadable));
    assert_eq!(failure(blank(3).solve_up_to(0, &mut free())), Some(ErrorKind::Refused));
    assert_eq!(failure(Square::with_sum(4, i128::MIN, &mut free())), Some(ErrorKind::Refused));
    for values in [Values::range(RangeInclusive::new(9, 1)), Values::list(1u64..)] {
        assert_eq!(failure(Problem::new(grid.clone(), Rules::default().with_values(values))), Some(ErrorKind::Refused));
    }
}

/// Numbers at the edges of 32, 64 and 128 bits, and of the crate's own limits.
const EXTREMES: [i128; 9] =
    [i128::MIN, 1 - 10i128.pow(30), -1, 0, 1 << 31, (1 << 32) + 8, 1 << 63, 10i128.pow(30) - 1, i128::MAX];

#[test]
fn extreme_numbers_give_an_error_or_a_valid_square() {
    let ranges = EXTREMES.into_iter().flat_map(|min| EXTREMES.map(|max| Values::range(min..=max)));
    let lists = EXTREMES.map(|last| Values::list((1..16).chain([last])));
    let mut solved = 0;
    let values = ranges.chain(lists).chain([Values::NORMAL, Values::DISTINCT, Values::ANY, Values::list(0..0)]);
    for (values, &kind) in values.flat_map(|values| repeat(values).zip(Kind::ALL)) {
        for (order, extreme) in (1..=5).flat_map(|order| EXTREMES.map(|extreme| (order, extreme))) {
            let (rules, blank) =
                (Rules::default().with_kind(kind).with_values(values.clone()), Grid::blank(order).unwrap());
            let mut clued = blank.clone();
            clued.set(Cell::new(0, 0), Some(extreme.into())).unwrap();
            for (grid, rules) in [(clued, rules.clone()), (blank, rules.with_sum(extreme))] {
                let Ok(problem) = Problem::new(grid, rules.clone()) else { continue };
                let budget = || Budget::limited(50_000);
                let _ = (problem.validate(&mut budget()), problem.count(&mut budget()), problem.hint(&mut budget()));
                if let Ok(Outcome::Solved(square)) = problem.solve(&mut budget())
                    && let Ok(filled) = Problem::new(square, rules)
                {
                    assert!(filled.validate(&mut free()).unwrap().is_valid(), "{problem:?}");
                    solved += 1;
                }
            }
        }
    }
    assert!(solved > 100, "{solved}");
}

/// Such values would be confused by a cast to a `usize` of 32 bits.
#[test]
fn values_that_differ_by_two_to_the_32_stay_different() {
    for (order, kind, clues) in
        [(4, Kind::Magic, 2), (4, Kind::Associative, 0), (5, Kind::Pandiagonal, 8), (8, Kind::Magic, 52)]
    {
        let square = Grid::from(Square::build(order, kind).unwrap());
        // The two digits of each number never carry, so every large base gives the same count.
        let answers = [1000, 1 << 32, (1 << 32) + order as i128].map(|base| {
            let widen = |number: Option<Number>| {
                let rank = number.and_then(Number::as_integer).unwrap() - 1;
                Number::from(rank / order as i128 * base + rank % order as i128)
            };
            let mut grid = Grid::blank(order).unwrap();
            square.cells().take(clues).for_each(|(cell, number)| grid.set(cell, Some(widen(number))).unwrap());
            let values = Values::list(square.cells().map(|(_, number)| widen(number)));
            let problem = Problem::new(grid, Rules::default().with_kind(kind).with_values(values)).unwrap();
            match (problem.count(&mut free()), problem.solve(&mut free())) {
                (Ok(Count::Exactly { count, .. }), Ok(Outcome::Solved(_))) => count,
                other => panic!("order {order}, base {base}: {other:?}"),
            }
        });
        assert_eq!(answers, [answers[0]; 3], "order {order}");
    }
}

/// Users rely on these traits, and a private field could take them away unseen.
const _: fn() = || {
    fn shareable<T: Send + Sync + 'static>() {}
    shareable::<(Budget, Count, Error, Grid, Hint, Outcome, Problem, Puzzle, crate::Report, Solutions)>();
};

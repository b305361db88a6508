use std::collections::BTreeSet;

use super::*;
use crate::grid::{Grid, Number};
use crate::model::{Problem, Rules, Values};
use crate::puzzle::explain;
use crate::rng::Rng;
use crate::solve::{Goal, solve};

const FREE_NUMBERS: [Numbers; 4] = [Numbers::Whole, Numbers::Negative, Numbers::Decimals, Numbers::Fractions];
const FIGURES: [(Shape, usize); 5] =
    [(Shape::Triangle, 3), (Shape::Triangle, 4), (Shape::Vee, 3), (Shape::Star, 5), (Shape::Star, 6)];

fn request(order: usize, numbers: Numbers, level: Difficulty, show_total: bool, count: usize) -> Request {
    let (edition, currency, bounds) = (Edition::Second, Currency::Pound, Bounds::default());
    let (levels, show_total) = ([level].into(), Some(show_total));
    Request { edition, figure: None, order, count, numbers, currency, bounds, levels, show_total, seed: 7 }
}

fn first_edition(order: usize, numbers: Numbers, level: Difficulty, show_total: bool, count: usize) -> Vec<Exercise> {
    made(&Request { edition: Edition::First, ..request(order, numbers, level, show_total, count) }).unwrap()
}

fn made(request: &Request) -> Result<Vec<Exercise>, Refusal> {
    request.exercises(&mut Budget::unlimited()).map_err(|halt| match halt {
        Halt::Failed(refusal) => refusal,
        Halt::OutOfBudget => unreachable!("it has no limit"),
    })
}

fn levels() -> impl Iterator<Item = (Difficulty, bool)> {
    Difficulty::ALL.into_iter().flat_map(|level| [(level, true), (level, false)])
}

fn first_kinds() -> impl Iterator<Item = (usize, Difficulty, bool)> {
    let kinds = (3..=5).flat_map(|order| levels().map(move |(level, shown)| (order, level, shown)));
    kinds.filter(|&(order, level, shown)| gaps::check(order, level, shown).is_ok())
}

/// A short sheet of each form, sort and level of edition 2 that there is.
fn second_sheets() -> Vec<(Request, Vec<Exercise>)> {
    let sorts = [Numbers::Normal, Numbers::Money, Numbers::Mixed, Numbers::Algebra, Numbers::Products];
    let forms = Request::ORDERS.map(|order| (None, order)).chain(FIGURES.map(|(shape, order)| (Some(shape), order)));
    let mut sheets = Vec::new();
    for (figure, order) in forms {
        for numbers in sorts.into_iter().chain(FREE_NUMBERS) {
            // To learn that a figure lacks a level takes many tries.
            let is_sure =
                |level| figure.is_none() || level < Difficulty::Hard || figure == Some(Shape::Star) && order == 6;
            let requests = levels().filter(|&(level, _)| is_sure(level));
            let requests =
                requests.map(|(level, shown)| Request { figure, ..request(order, numbers, level, shown, 2) });
            sheets.extend(requests.filter_map(|request| made(&request).ok().map(|sheet| (request, sheet))));
        }
    }
    sheets
}

fn grade(shown: &Grid<bool>, total_shown: bool) -> Option<Difficulty> {
    gaps::grade(shown, total_shown, &mut Budget::unlimited()).unwrap()
}

fn techniques(exercise: &Exercise) -> BTreeSet<&'static str> {
    let steps = explain(&exercise.problem(), &exercise.solution, &mut Budget::unlimited()).unwrap();
    assert!(steps.iter().all(|step| step.value == exercise.solution[step.cell]));
    steps.iter().map(|step| step.technique).collect()
}

#[test]
fn the_levels_refused_at_order_3_are_those_that_no_pattern_has() {
    for total_shown in [true, false] {
        let patterns = (0..512).map(|bits| Grid::from_fn(3, |cell| bits >> cell.index(3) & 1 == 1));
        let found: BTreeSet<_> = patterns.filter_map(|shown| grade(&shown, total_shown)).collect();
        let offered = Difficulty::ALL.into_iter().filter(|&level| gaps::check(3, level, total_shown).is_ok());
        assert_eq!(found, offered.collect());
    }
}

#[test]
fn the_working_needs_no_guess_and_no_fact_that_the_sheet_does_not_print() {
    let first = first_kinds().flat_map(|(order, level, shown)| {
        [Numbers::Normal, Numbers::Fractions]
            .map(|numbers| Request { edition: Edition::First, ..request(order, numbers, level, shown, 3) })
    });
    let first = first.filter_map(|request| made(&request).ok().map(|sheet| (request, sheet)));
    for (request, sheet) in first.chain(second_sheets()).filter(|(request, _)| request.numbers != Numbers::Algebra) {
        let tips = request.tips().concat();
        for exercise in sheet {
            let used = techniques(&exercise);
            assert!(!used.contains("search") && !used.contains("choice"), "{request:?}");
            if (request.edition, exercise.level) == (Edition::Second, Difficulty::Easy) {
                assert_eq!(used, ["last-in-line"].into(), "{request:?}");
            }
            let facts = [
                ("centre", "centre"),
                ("total-from-centre", "centre"),
                ("opposite-cells", "opposite"),
                ("corner", "corner"),
                ("sums-of-four", "four corners"),
            ];
            for (technique, word) in facts {
                assert!(!used.contains(technique) || tips.contains(word), "{technique} in {request:?}");
            }
            if !request.names_numbers() {
                let shown = exercise.clues.map(|clue| *clue != Clue::Gap);
                assert_eq!(grade(&shown, exercise.rules.total().is_some()), Some(exercise.level));
            }
        }
    }
}

#[test]
fn a_full_sheet_of_edition_1_has_different_answers_in_small_numbers() {
    for order in 3..=5 {
        for numbers in FREE_NUMBERS {
            let sheet = first_edition(order, numbers, Difficulty::Easy, true, 100);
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

/// Whether the solver finds different whole numbers within the bounds.
fn is_solvable(request: &Request, [min, max]: [i128; 2], mut totals: impl Iterator<Item = i128>) -> bool {
    totals.any(|total| {
        let (values, sum) = (Values::Range { min, max }, Some(total.into()));
        let blank =
            request.figure.map_or(Grid::filled(request.order, None), |_| Grid::list(vec![None; request.cell_count()]));
        let problem = Problem::new(blank, Rules { values, sum, outline: request.outline(), ..Rules::default() });
        problem.is_ok_and(|it| !solve(&it, Goal::up_to(1), &mut Budget::unlimited()).unwrap().solutions.is_empty())
    })
}

#[test]
fn bounds_are_kept_and_are_refused_just_where_the_solver_finds_no_answer() {
    let (mut rng, mut verdicts) = (Rng::new(16), [0; 2]);
    let forms =
        [3, 4, 5].map(|order| (None, order)).into_iter().chain(FIGURES.map(|(shape, order)| (Some(shape), order)));
    for (figure, order) in forms.flat_map(|form| [form; 40]) {
        let plain = Request { figure, ..request(order, Numbers::Whole, Difficulty::Easy, true, 1) };
        let (step, size) = (1 + rng.below(3) as i128, if figure == Some(Shape::Star) { 4 } else { order as i128 });
        let min = rng.below(9) as i128 - 4;
        let max = min + plain.cell_count() as i128 - 2 + rng.below(5) as i128;
        let total = size * (min + max) / 2 + rng.below(11) as i128 - 5;
        let is_exact = rng.below(2) == 0;
        let bound = |units: i128| Some(Number::from(units * step));
        let (sum, max_sum) = if is_exact { (bound(total), None) } else { (None, bound(total)) };
        let bounds = Bounds { min: bound(min), max: bound(max), sum, max_sum, step: bound(1), denominator: None };
        let request = Request { bounds, ..plain };
        let totals = (if is_exact { total } else { size * min }..=total).rev();
        let sheet = made(&request);
        assert_eq!(sheet.is_ok(), is_solvable(&request, [min, max], totals), "{request:?}");
        verdicts[usize::from(sheet.is_ok())] += 1;
        match sheet {
            Err(refusal) => {
                assert!(bounds.given().any(|name| refusal.detail.contains(&format!("`{name}`"))), "{refusal:?}")
            }
            Ok(sheet) => {
                let numbers = BTreeSet::from_iter(sheet[0].solution.cells().iter().map(|it| it.as_integer().unwrap()));
                assert_eq!(numbers.len(), request.cell_count());
                assert!(numbers.iter().all(|number| number % step == 0 && (min..=max).contains(&(number / step))));
                assert!(Some(sheet[0].total) <= bound(total) && (!is_exact || Some(sheet[0].total) == sum));
                assert!(sheet[0].problem().is_solved_by(&sheet[0].solution));
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 80), "{verdicts:?}");
}

#[test]
fn a_sheet_climbs_in_equal_parts_and_repeats_no_set_of_numbers_while_others_are_left() {
    let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    let sheet = made(&Request { levels: levels.into(), ..request(3, Numbers::Whole, levels[0], true, 12) }).unwrap();
    assert_eq!(Vec::from_iter(sheet.iter().map(|it| it.level)), levels.map(|level| [level; 4]).concat());
    assert_eq!(BTreeSet::from_iter(sheet.iter().map(|it| BTreeSet::from_iter(it.solution.cells()))).len(), 12);
}

#[test]
fn every_puzzle_shows_a_negative_number_though_the_bounds_leave_few() {
    let forms = [(None, 3), (None, 5), (None, 7), (Some(Shape::Triangle), 3), (Some(Shape::Star), 6)];
    for (figure, order) in forms {
        for (min, max) in [(-1, None), (-1, Some(50)), (-10, Some(1000)), (-1, Some(1_000_000))] {
            let bounds = Bounds { min: Some(min.into()), max: max.map(Number::from), ..Bounds::default() };
            let request = Request { figure, bounds, ..request(order, Numbers::Negative, Difficulty::Easy, true, 24) };
            for exercise in made(&request).unwrap() {
                assert!(exercise.shown_numbers().iter().any(|&number| number < 0.into()), "{request:?}");
                assert!(exercise.solution.cells().iter().all(|&number| number >= min.into()), "{request:?}");
                assert!(exercise.problem().is_solved_by(&exercise.solution), "{request:?}");
            }
        }
    }
}

#[test]
fn a_set_of_numbers_is_repeated_rather_than_no_negative_number_shown() {
    // Only two or three sets of numbers with each total reach −1.
    for (sum, seed) in [12, 18, 21].into_iter().flat_map(|sum| (0..5).map(move |seed| (sum, seed))) {
        let bounds = Bounds { min: Some((-1).into()), sum: Some(sum.into()), ..Bounds::default() };
        let request = Request { bounds, seed, ..request(3, Numbers::Negative, Difficulty::Easy, true, 12) };
        for exercise in made(&request).unwrap() {
            assert!(exercise.shown_numbers().iter().any(|&number| number < 0.into()), "{request:?}");
        }
    }
}

#[test]
fn a_negative_number_is_hidden_rather_than_the_sheet_refused() {
    let bounds = Bounds { min: Some((-4).into()), max: Some(4.into()), ..Bounds::default() };
    for seed in 0..5 {
        let hard = request(3, Numbers::Negative, Difficulty::Hard, true, 32);
        assert_eq!(made(&Request { bounds, seed, show_total: None, ..hard }).unwrap().len(), 32);
    }
}

fn digest(sheets: impl IntoIterator<Item = Vec<Exercise>>) -> u64 {
    let exercises = sheets.into_iter().flatten();
    let texts = exercises.map(|it| serde_json::to_string(&(it.clues, it.rules, it.solution)).unwrap());
    texts.flat_map(String::into_bytes).fold(0, |digest, byte| Rng::keyed(&[digest, byte.into()]).next_u64())
}

/// If this fails, seeds already printed would give other sheets. Mend the code, not the number.
#[test]
fn every_kind_of_sheet_is_frozen() {
    let free = first_kinds()
        .flat_map(|(order, level, shown)| FREE_NUMBERS.map(|it| first_edition(order, it, level, shown, 3)));
    let normal = [(3, 12), (4, 3), (5, 3)]
        .map(|(order, count)| first_edition(order, Numbers::Normal, Difficulty::Medium, true, count));
    assert_eq!(digest(free.chain(normal)), 1_021_870_357_625_873_478);

    let (low, high, none) = (Some(5.into()), Some(60.into()), Bounds::default());
    let bounds = [
        Bounds { min: low, ..none },
        Bounds { max: high, ..none },
        Bounds { sum: high, ..none },
        Bounds { max_sum: Some(20.into()), ..none },
        Bounds { step: low, ..none },
        Bounds { step: "1/2".parse().ok(), ..none },
        Bounds { denominator: Some(8), ..none },
    ];
    let sorts = FREE_NUMBERS.into_iter().chain([Numbers::Money, Numbers::Mixed, Numbers::Products]);
    let bounded =
        sorts.flat_map(|it| bounds.map(|bounds| Request { bounds, ..request(3, it, Difficulty::Easy, true, 40) }));
    let sheets =
        Vec::from_iter(second_sheets().into_iter().map(|(_, sheet)| sheet).chain(bounded.flat_map(|it| made(&it))));
    assert_eq!((sheets.len(), digest(sheets)), (494, 5_041_923_540_987_360_979));
}

mod claims;

use std::collections::BTreeSet;

use super::*;
use crate::construct::random_square;
use crate::grid::{Grid, Notation, Number};
use crate::model::{Kind, Problem, Rules, Values, normal_sum};
use crate::rng::Rng;

fn first_step(picture: &str, rules: Rules) -> Option<Step> {
    next_step(&Board::new(&Problem::sketch(picture, rules))?, &mut Budget::unlimited()).unwrap()
}

fn of_kind(kind: Kind) -> Rules {
    Rules { kind, ..Rules::default() }
}

#[track_caller]
fn assert_says(picture: &str, rules: Rules, technique: &str, words: &[&str]) {
    let Step { technique: used, reasoning, .. } = first_step(picture, rules).unwrap();
    let said = [reasoning.nudge].into_iter().chain(reasoning.parts.into_iter().map(|part| part.text));
    assert_eq!((used, Vec::from_iter(said).join("\n")), (technique, words.join("\n")));
}

#[test]
fn the_easy_techniques_show_their_sums() {
    let words = [
        "Look at the first row.",
        "Row 1 must add up to 15, and has 2 + 7 = 9 so far. Its last gap needs 15 − 9.",
        "So row 1, column 3 is 6.",
    ];
    assert_says("2 7 _ / _ _ _ / _ _ _", Rules::default(), "last-in-line", &words);
    let words = [
        "Look at the centre.",
        "The centre of a 3×3 magic square is always a third of the total: 15 ÷ 3.",
        "So row 2, column 2 is 5.",
    ];
    assert_says("2 _ _ / _ _ _ / _ _ _", Rules::default(), "centre", &words);
    let words = [
        "Look at the fourth row, and at the cells opposite it through the centre.",
        "Two cells opposite through the centre add up to 2 × 34 ÷ 4 = 17.",
        "The cell opposite row 4, column 4 holds 16, which leaves 17 − 16.",
        "So row 4, column 4 is 1.",
    ];
    assert_says("16 _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ _", of_kind(Kind::Associative), "opposite-cells", &words);
}

#[test]
fn the_medium_techniques_strike_numbers_off_a_shortlist() {
    let words = [
        "Look at the four centre cells.",
        "In every 4×4 magic square, the four centre cells add up to the total, here 34.",
        "Three of them make 5 + 10 + 15 = 30, so the fourth needs 34 − 30.",
        "So row 3, column 3 is 4.",
    ];
    assert_says("_ _ _ _ / _ 5 10 _ / _ 15 _ _ / _ _ _ _", Rules::default(), "sums-of-four", &words);
    let words = [
        "Look where the fourth column and the fourth row cross.",
        "Column 4 has 29, so its 2 gaps need 34 − 29 = 5. The only unused pair that makes 5 is 1 + 4.",
        "So row 4, column 4 is 1 or 4.",
        "Row 4 has 7, so its 3 gaps need 34 − 7 = 27. Here 1 is too small, even with the largest numbers left (12 + 13).",
        "So row 4, column 4 is 4.",
    ];
    assert_says("_ _ _ 15 / _ 16 _ _ / _ 3 _ 14 / _ _ 7 _", Rules::default(), "pairs", &words);
}

#[test]
fn only_place_gathers_the_lines_that_refuse_a_number_alike() {
    let words = [
        "Look at the first row. One of the unused numbers fits there and nowhere else.",
        "1 has to go somewhere. Try it in the gaps, a line at a time.",
        "1 is too small for row 2 and row 3 and column 1. It would leave too much for the other gaps.",
        "Column 4 has 43, so its 2 gaps need 65 − 43 = 22. Here 1 would need 21 with it, but 21 is used.",
        "That leaves only one gap for 1. So row 1, column 2 is 1.",
    ];
    assert_says(
        "_ _ 4 _ 21 / _ _ 3 11 _ / 6 _ 10 _ _ / 8 14 25 13 5 / 9 12 23 19 2",
        Rules::default(),
        "only-place",
        &words,
    );
}

#[test]
fn what_if_adds_what_it_supposes_to_the_sums_on_the_board() {
    let words = [
        "Look at the fourth column. Only a few numbers fit, so try each.",
        "Column 4 has 5, so its 2 gaps need 34 − 5 = 29. The only unused pair that makes 29 is 13 + 16.",
        "So row 2, column 4 is 13 or 16.",
        "Suppose it were 16. Row 2 would have 12 + 16 = 28 and need 6 from two gaps, which no pair left makes.",
        "That rules out 16, so row 2, column 4 is 13.",
    ];
    assert_says("_ _ _ _ / _ 12 _ _ / _ _ _ 4 / _ _ 15 1", Rules::default(), "what-if", &words);
}

#[test]
fn a_semi_magic_square_has_no_rule_for_its_centre_or_corners() {
    assert_eq!(first_step("_ _ _ / _ _ _ / _ _ _", of_kind(Kind::SemiMagic)), None);
    assert_eq!(first_step("_ _ _ _ / _ 5 10 _ / _ 7 _ _ / _ _ _ _", of_kind(Kind::SemiMagic)), None);
}

#[test]
fn a_total_that_the_rules_leave_open_is_read_from_a_full_line() {
    let rules = Rules { values: Values::Range { min: -5, max: 1_000_000_000_000 }, ..Rules::default() };
    let step = first_step("2 -5 0 / -3 _ _ / _ _ _", rules).unwrap();
    let text = "Row 1 is full, and shows that the total is −3. Column 1 must add up to −3, and has 2 + (−3) = −1 so far. \
                Its last gap needs −3 − (−1). So row 3, column 1 is −2.";
    assert_eq!(step.reasoning.to_string(), text);
    assert_eq!(step.because, [[0, 0], [0, 1], [0, 2], [1, 0]].map(Cell::from));
}

/// A normal square of this kind, of order 3 to 6.
fn square_of(kind: Kind, rng: &mut Rng) -> Grid<i128> {
    let order = 3 + rng.below(4);
    let magic = random_square(order, rng, &mut Budget::unlimited()).unwrap().map(|&number| i128::from(number));
    let mut shuffled = Vec::from_iter(0..order);
    rng.shuffle(&mut shuffled);
    let latin = |Cell { row, col }| (5 * ((row + 2 * col + 1) % 5) + (2 * row + col + 1) % 5 + 1) as i128;
    match (kind, order % 2) {
        (Kind::Magic, _) => magic,
        (Kind::SemiMagic, _) => Grid::from_fn(order, |cell| magic[Cell::new(shuffled[cell.row], cell.col)]),
        (Kind::Pandiagonal, 0) | (Kind::MostPerfect, _) => {
            Grid::new(4, vec![1, 8, 13, 12, 14, 11, 2, 7, 4, 5, 16, 9, 15, 10, 3, 6])
        }
        (Kind::Associative, 0) => Grid::new(4, vec![16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1]),
        (Kind::Pandiagonal | Kind::Associative | Kind::Ultramagic, _) => Grid::from_fn(5, latin),
        (Kind::Franklin | Kind::Bordered | Kind::Bimagic, _) => {
            crate::construct::normal_square(kind, if kind == Kind::Bordered { order.max(5) } else { 8 })
                .unwrap()
                .map(|&n| n.into())
        }
    }
}

/// A square and rules that it obeys: normal, a range with numbers to spare, fractions, mixed numbers, or decimals that repeat.
fn answer_and_rules(kind: Kind, rng: &mut Rng) -> (Grid<Number>, Rules) {
    let square = square_of(kind, rng);
    let (order, normal) = (square.order(), square.map(|&number| Number::from(number)));
    let listed = |answer: Grid<Number>| {
        (answer.clone(), Rules { kind, values: Values::List(answer.cells().to_vec()), ..Rules::default() })
    };
    let sum = (rng.below(2) == 0).then(|| normal_sum(order).into());
    match rng.below(4) {
        0 => (normal, of_kind(kind)),
        1 => (
            normal,
            Rules {
                kind,
                values: Values::Range { min: -1, max: (order * order + 2) as i128 },
                sum,
                ..Rules::default()
            },
        ),
        2 => {
            let notation = [Notation::Fraction, Notation::Mixed][order % 2];
            listed(square.map(|number| Number::ratio(20 - 3 * number, 12, notation)))
        }
        _ => listed(Grid::from_fn(order, |cell| {
            Number::ratio(square[cell] + square[Cell::new(cell.col, cell.row)], 10, Notation::Decimal)
        })),
    }
}

/// The square that the clues were cut from is one answer among perhaps many, and a sound step agrees with them all.
#[test]
fn every_step_holds_in_every_answer_under_all_rules() {
    let mut rng = Rng::new(4);
    let mut used = BTreeSet::new();
    for kind in Kind::ALL.repeat(600) {
        let (answer, rules) = answer_and_rules(kind, &mut rng);
        let clues = answer.map(|&number| (rng.below(5) < 2).then_some(number));
        let problem = Problem::new(clues, rules).unwrap();
        let Some(mut board) = Board::new(&problem) else { continue };
        while let Some(step) = next_step(&board, &mut Budget::unlimited()).unwrap() {
            assert_eq!((board.get(step.cell), step.value), (None, answer[step.cell]), "{step:?} in {problem:?}");
            step.reasoning.assert_teaches(step.cell, &format!("{:#}", step.value), board.order());
            board.place(step.cell, problem.scale().units(step.value));
            used.insert(step.technique);
        }
    }
    assert_eq!(used, TECHNIQUES.iter().map(|technique| technique.name).collect());
}

#[test]
fn a_list_of_one_number_needs_no_supposing() {
    let rules = Rules { values: Values::List(vec![5.into(); 9]), ..of_kind(Kind::SemiMagic) };
    let words = [
        "Look at the first row.",
        "Row 1 is empty, so its 3 gaps need 15. Every unused number is 5.",
        "So row 1, column 1 is 5.",
    ];
    assert_says("_ _ _ / _ _ _ / _ _ _", rules, "crossing", &words);
}

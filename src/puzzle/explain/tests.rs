use std::collections::BTreeSet;

use super::*;
use crate::construct::normal_square;
use crate::model::{Kind, Only, Operation, Outline, OwnGroup, Rules, Shape, Values};
use crate::rng::Rng;

fn first_step(picture: &str, rules: Rules) -> String {
    deductions(&Problem::sketch(picture, rules), &mut Budget::unlimited()).unwrap().remove(0).reasoning.to_string()
}

#[test]
fn products_are_worked_by_division_and_roots() {
    let any = |product: Option<i32>| Rules {
        values: Values::Any,
        operation: Operation::Product,
        product: product.map(Number::from),
        ..Rules::default()
    };
    let listed = Values::List([1, 2, 3, 4, 6, 9, 12, 18, 36].map(Number::from).into());
    for (picture, rules, explanation) in [
        (
            "2 9 _ / 36 _ _ / 3 _ _",
            any(None),
            "Column 1 is full, so the product is 2 × 36 × 3 = 216. Row 1 must multiply to 216. Only one gap is left \
             there. So row 1, column 3 is 216 ÷ (2 × 9) = 12.",
        ),
        (
            "2 _ _ / _ _ _ / _ _ _",
            any(Some(216)),
            "The centre is always the cube root of the product. So row 2, column 2 is ³√216 = 6.",
        ),
        (
            "_ _ _ / 1/2 _ 8/9 / _ _ _",
            any(None),
            "Two cells opposite through the centre multiply to the centre squared. So row 2, column 2 is \
             √(1/2 × (8/9)) = 2/3.",
        ),
        (
            "2 _ _ / _ _ _ / _ _ _",
            Rules { values: listed, ..any(None) },
            "The 3 rows have one product, and between them they use every number, so the product is ³√10077696 = 216. \
             The centre is always the cube root of the product. So row 2, column 2 is ³√216 = 6.",
        ),
    ] {
        assert_eq!(first_step(picture, rules), explanation);
    }
}

#[test]
fn a_group_of_ones_own_makes_its_total_or_that_of_a_line() {
    let with = |cells: &[usize], sum: Option<i32>| {
        let cells = cells.iter().map(|&cell| Cell::at(cell, 3)).collect();
        Rules { groups: vec![OwnGroup { cells, sum: sum.map(Number::from), product: None }], ..Rules::default() }
    };
    for (rules, explanation) in [
        (with(&[0, 5], Some(3)), "Group 1 must make 3. It has 2 so far. So row 2, column 3 is 3 − 2 = 1."),
        (with(&[5], Some(1)), "Group 1 must make 1. It has just one cell. So row 2, column 3 is 1."),
        (
            with(&[0, 1, 4, 5], None),
            "A line makes 15. So must group 1. It has 2 + 7 + 5 = 14 so far. So row 2, column 3 is 15 − 14 = 1.",
        ),
    ] {
        assert_eq!(first_step("2 7 _ / _ 5 _ / _ _ _", rules), explanation);
    }
}

/// A square, and rules that it obeys. Each rule is drawn by itself, so all pairs of them meet.
fn answer_and_rules(rng: &mut Rng) -> Option<(Grid<Number>, Rules)> {
    let kind = if rng.below(2) == 0 { Kind::ALL[rng.below(Kind::ALL.len())] } else { Kind::Magic };
    let order = if matches!(kind, Kind::Franklin | Kind::Bimagic) { 8 } else { [3, 3, 4, 4, 5][rng.below(5)] };
    let square = normal_square(kind, order)?.turned(rng.below(8));
    let [multiplies, repeats, is_odd, has_total] = [(); 4].map(|()| rng.below(3) == 0);
    let (multiplies, side) = (multiplies && order < 8, order as u32);
    let (step, high) = (1 + i64::from(is_odd), u32::from(!repeats));
    let answer = square.map(|&number| match ((number - 1) / side * high, (number - 1) % side) {
        (high, low) if multiplies => Number::from((step + 1).pow(high) * (2 * step + 1).pow(low)),
        (high, low) => Number::from(step * i64::from(high * side + low) + 1),
    });
    let mut listed = answer.cells().to_vec();
    listed.extend((0..rng.below(2) * 4).map(|_| Number::from(1 + rng.below(40) as i64)));
    let values = match rng.below(4) {
        0 if !is_odd && repeats => Values::Any,
        0 if !is_odd => Values::Distinct,
        1 if !multiplies => Values::Range { min: 1, max: listed.iter().max()?.as_integer()? },
        _ => Values::List(listed),
    };
    let made = |cells: &[usize]| {
        let numbers = cells.iter().filter_map(|&cell| answer.cells()[cell].as_integer());
        Number::from(if multiplies { numbers.product::<i128>() } else { numbers.sum() })
    };
    let (total, mut places, mut groups) =
        (made(&Vec::from_iter(0..order)), Vec::from_iter(0..order * order), Vec::new());
    for _ in 0..rng.below(2) * 4 {
        // A few tries, for a group that happens to make the line total.
        let size = 1 + rng.below(order + 1);
        let makes_total = (0..10).any(|_| {
            rng.shuffle(&mut places);
            made(&places[..size]) == total
        });
        let (own, cells) = ((!makes_total).then(|| made(&places[..size])), places[..size].iter());
        let cells = cells.map(|&cell| Cell::at(cell, order)).collect();
        groups.push(OwnGroup { cells, sum: own.filter(|_| !multiplies), product: own.filter(|_| multiplies) });
    }
    let operation = if multiplies { Operation::Product } else { Operation::Sum };
    let rules =
        Rules { kind, values, only: is_odd.then_some(Only::Odd), repeats, operation, groups, ..Rules::default() };
    Some((answer, rules.with_total(has_total.then_some(total))))
}

/// The square that the clues were cut from is one answer, and a short search finds others.
#[test]
fn every_step_holds_in_every_answer_under_each_pair_of_rules() {
    let (mut rng, mut used, mut kinds) = (Rng::new(12), BTreeSet::new(), BTreeSet::new());
    for _ in 0..1000 {
        let Some((answer, rules)) = answer_and_rules(&mut rng) else { continue };
        let density = 1 + rng.below(3);
        let mut clues = answer.map(|&number| (rng.below(6) < density).then_some(number));
        let problem = |clues: &Grid<_>| Problem::new(clues.clone(), rules.clone()).unwrap();
        // The two digits of a square do not always balance by themselves.
        if !problem(&clues).is_solved_by(&answer) {
            continue;
        }
        kinds.insert(rules.kind.name());
        let searched = crate::solve::search(&problem(&clues), Goal::up_to(3), &mut Budget::limited(20_000));
        let answers = [searched.map(|outcome| outcome.solutions).unwrap_or_default(), vec![answer]].concat();
        let untrue: &[&str] = match (rules.operation, rules.repeats) {
            (Operation::Product, _) => &["add up", "Add", "+", "−", "twice", " sum", "divided by", "unused"],
            (Operation::Sum, true) => &["unused", "multiply"],
            (Operation::Sum, false) => &["multiply"],
        };
        while let steps @ [_, ..] = &deductions(&problem(&clues), &mut Budget::unlimited()).unwrap()[..] {
            for step in steps {
                assert!(answers.iter().all(|answer| answer[step.cell] == step.value), "{step:?} {clues:?} {rules:?}");
                assert!(untrue.iter().all(|word| !step.reasoning.to_string().contains(word)), "{step:?}");
                step.reasoning.assert_teaches(step.cell, &format!("{:#}", step.value), clues.order());
                assert_eq!(clues[step.cell].replace(step.value), None);
                used.insert((rules.operation.is_sum(), step.technique));
            }
        }
    }
    let of_products = used.iter().filter(|(is_sum, _)| !is_sum).count();
    assert_eq!((of_products, kinds.len()), (10, Kind::ALL.len()), "{used:?} {kinds:?}");
}

#[test]
fn on_a_figure_a_step_that_is_reasoned_holds_in_every_answer() {
    let (mut techniques, budget) = (BTreeSet::new(), &mut Budget::unlimited());
    for seed in 0..240 {
        let rng = &mut Rng::new(seed);
        let (shape, order) =
            [(Shape::Triangle, 4), (Shape::Vee, 4), (Shape::Star, 6), (Shape::Hexagon, 3)][rng.below(4)];
        let rules = Rules { outline: Some(Outline::Named(shape, order)), ..Rules::default() };
        let blank = Problem::new(Grid::list(vec![None; shape.cell_count(order)]), rules.clone()).unwrap();
        let solution = solve(&blank, Goal { max_solutions: 1, seed: Some(seed) }, budget).unwrap().solutions.remove(0);
        let mut clues = solution.map(|&number| (rng.below(3) == 0).then_some(number));
        let values = if seed % 4 == 0 { Values::Any } else { Values::Normal };
        let rules = Rules { values, sum: blank.total_of(&solution).filter(|_| seed % 3 == 0), ..rules };
        for step in explain(&Problem::new(clues.clone(), rules.clone()).unwrap(), &solution, budget).unwrap() {
            let answers = solve(&Problem::new(clues.clone(), rules.clone()).unwrap(), Goal::up_to(20), budget).unwrap();
            let is_forced = answers.solutions.iter().all(|answer| answer[step.cell] == step.value);
            let words = format!("{} {}", step.reasoning.nudge, step.reasoning);
            assert!(is_forced || [Step::CHOICE, Step::SEARCH].contains(&step.technique), "{words}");
            assert!(step.value == solution[step.cell] && step.reasoning.fits() && !words.contains("row"), "{words}");
            assert!(clues[step.cell].replace(step.value).is_none(), "{words}");
            techniques.insert(step.technique);
        }
    }
    assert!(
        ["last-in-line", "pairs", "crossing", "compare-lines"].iter().all(|name| techniques.contains(name)),
        "{techniques:?}"
    );
}

#[test]
fn the_corners_of_a_triangle_give_its_total() {
    let rules = Rules { outline: Some(Outline::Named(Shape::Triangle, 3)), ..Rules::default() };
    let clues = Grid::list([1_u64, 0, 2, 0, 3, 0].map(|number| (number > 0).then(|| number.into())).into());
    let step = &deductions(&Problem::new(clues, rules).unwrap(), &mut Budget::unlimited()).unwrap()[0];
    let words = step.reasoning.to_string();
    let phrases = ["cell 1, cell 3 and cell 5 twice", "21 + 1 + 2 + 3 = 27", "27 ÷ 3 = 9", "= 6."];
    assert!(phrases.iter().all(|phrase| words.contains(phrase)), "{words}");
}

//! Figures that are no squares, against published counts and brute force.

use std::collections::BTreeSet;

use super::*;
use crate::model::{Outline, Shape};
use crate::validate::validate;

fn on(outline: Outline, clues: &[Option<i64>], rules: Rules) -> Problem {
    let clue = |index| clues.get(index).copied().flatten().map(Number::from);
    let clues = Grid::list((0..outline.cell_count()).map(clue).collect());
    Problem::new(clues, Rules { outline: Some(outline), ..rules }).unwrap()
}

fn named(shape: Shape, order: usize) -> Problem {
    on(Outline::Named(shape, order), &[], Rules::default())
}

fn assert_counts(shape: Shape, first: usize, turns: u64, counts: &[u64]) {
    for (order, &expected) in (first..).zip(counts) {
        let tally = count(&named(shape, order), &mut Budget::unlimited()).unwrap().tally;
        match expected {
            0 => assert!(matches!(tally, Tally::Zero(_)), "{shape:?} {order}"),
            _ => assert_eq!(tally, Tally::Exactly { count: expected, up_to_symmetry: Some(expected / turns) }),
        }
    }
}

#[test]
fn the_published_counts_are_computed() {
    assert_counts(Shape::Triangle, 3, 6, &[24, 864, 907_200]);
    assert_counts(Shape::Vee, 3, 2, &[24]);
    assert_counts(Shape::Hexagon, 2, 12, &[0, 12]);
    assert_counts(Shape::Cube, 2, 48, &[0, 192]);
    for (points, count) in (5..).zip([0, 960, 1008, 1792, 54_252, 217_640]) {
        assert_counts(Shape::Star, points, 2 * points as u64, &[count]);
    }
}

/// OEIS A200720, times the rotations and reflections.
#[test]
#[ignore = "slow"]
fn so_are_those_of_the_largest_stars() {
    assert_counts(Shape::Star, 11, 22, &[1_177_616]);
    assert_counts(Shape::Star, 12, 24, &[9_526_320]);
}

#[test]
fn larger_figures_are_filled() {
    for (shape, order) in
        [(Shape::Triangle, 30), (Shape::Vee, 100), (Shape::Star, 16), (Shape::Cube, 10), (Shape::Cube, 11)]
    {
        assert_eq!(solved(&named(shape, order), 3).solutions.len(), 3, "{shape:?} {order}");
    }
}

#[test]
fn a_count_past_64_bits_is_not_claimed() {
    let line = Outline::own(vec![Vec::from_iter(0..25)], None).unwrap();
    assert!(matches!(count(&on(line, &[], Rules::default()), &mut ample()).unwrap().tally, Tally::TooLarge(_)));
}

/// A small figure with its lines, named or of random lines that may miss a cell, nest or repeat.
fn random_outline(rng: &mut Rng) -> (Outline, Vec<Vec<usize>>) {
    let named = [(Shape::Triangle, 3), (Shape::Vee, 3), (Shape::Vee, 4), (Shape::Hexagon, 2)];
    if let Some(&(shape, order)) = named.get(rng.below(20)) {
        let lines = shape.lines(order).into_iter().map(|line| line.into_iter().map(|cell| cell as usize).collect());
        return (Outline::Named(shape, order), lines.collect());
    }
    let (mut cells, mut lines) = (Vec::from_iter(0..1 + rng.below(7)), Vec::new());
    for _ in 0..1 + rng.below(3) {
        rng.shuffle(&mut cells);
        let (size, is_partition) = (1 + rng.below(4), rng.below(3) == 0);
        lines.extend(cells.chunks(size).take(if is_partition { usize::MAX } else { 1 }).map(Vec::from));
    }
    (Outline::own(lines.clone(), Some(cells.len())).unwrap(), lines)
}

/// The rules, and their stock as a list.
fn random_values(cells: usize, rng: &mut Rng) -> (Rules, Vec<i64>) {
    let (least, step, repeats) = (rng.below(7) as i64 - 3, 1 + rng.below(3) as i64, rng.below(6) == 0);
    let size = if repeats { 1 + rng.below(4) } else { cells + rng.below(5) / 3 * (1 + rng.below(2)) };
    let (values, stock): (_, Vec<_>) = match rng.below(3) {
        0 if !repeats => (Values::Normal, (1..=cells as i64).collect()),
        1 => (
            Values::Range { min: least.into(), max: i128::from(least) + size as i128 - 1 },
            (least..).take(size).collect(),
        ),
        _ => {
            let stock = Vec::from_iter((0..size).map(|_| least + step * rng.below(cells + 2) as i64));
            (Values::List(stock.iter().copied().map(Number::from).collect()), stock)
        }
    };
    (Rules { values, repeats, ..Rules::default() }, stock)
}

struct Case {
    problem: Problem,
    lines: Vec<Vec<usize>>,
    stock: Vec<i64>,
}

impl Case {
    fn random(seed: u64) -> Self {
        let rng = &mut Rng::new(seed);
        let (outline, lines) = random_outline(rng);
        let (rules, stock) = random_values(outline.cell_count(), rng);
        let mut draw = |odds| (rng.below(odds) == 0).then(|| stock[rng.below(stock.len())]);
        let sum = draw(3).map(|first| Number::from(first + lines[0][1..].iter().filter_map(|_| draw(1)).sum::<i64>()));
        let clues = Vec::from_iter((0..outline.cell_count()).map(|_| draw(1 + seed as usize % 8)));
        Self { problem: on(outline, &clues, Rules { sum, ..rules }), lines, stock }
    }

    fn total(&self, cells: &[i64]) -> Option<i64> {
        let totals = self.lines.iter().map(|line| line.iter().map(|&cell| cells[cell]).sum());
        let totals = BTreeSet::from_iter(totals.chain(self.problem.rules().sum.map(whole)));
        totals.first().copied().filter(|_| totals.len() == 1)
    }

    fn brute_force(&self, clues: &[Option<Number>], cells: &mut Vec<i64>, found: &mut BTreeSet<Vec<i64>>) {
        let Some(clue) = clues.get(cells.len()) else { return found.extend(self.total(cells).map(|_| cells.clone())) };
        for value in BTreeSet::from_iter(self.stock.iter().copied()) {
            let copies = |values: &[i64]| values.iter().filter(|&&other| other == value).count();
            if clue.is_none_or(|clue| whole(clue) == value)
                && (self.problem.rules().repeats || copies(cells) < copies(&self.stock))
            {
                cells.push(value);
                self.brute_force(clues, cells, found);
                cells.pop();
            }
        }
    }

    fn solutions(&self, clues: &[Option<Number>]) -> BTreeSet<Vec<i64>> {
        let mut found = BTreeSet::new();
        self.brute_force(clues, &mut Vec::new(), &mut found);
        found
    }
}

#[test]
fn random_lines_agree_with_brute_force() {
    let mut seen = [0; 3];
    for seed in 0..1500 {
        let case = Case::random(seed);
        let (problem, expected) = (&case.problem, case.solutions(case.problem.clues().cells()));
        assert_eq!(counted(problem).0, expected.len() as u64, "{problem:?}");
        let in_part = |number| match count_part(problem, Part::new(number, 3).unwrap(), &mut ample()).unwrap().tally {
            Tally::Exactly { count, .. } => count,
            _ => 0,
        };
        assert_eq!((1..=3).map(in_part).sum::<u64>(), expected.len() as u64, "{problem:?}");
        for wanted in [1, 30] {
            let outcome = solved(problem, wanted);
            let found = BTreeSet::from_iter(outcome.solutions.iter().map(cells));
            assert!(found.is_subset(&expected) && found.len() == expected.len().min(wanted), "{problem:?}");
            assert_eq!(matches!(outcome.ending, Ending::Unsolvable(_)), expected.is_empty(), "{problem:?}");
        }
        if problem.rules().sum.is_none() {
            let least = minimize(problem, Goal::up_to(1), &mut ample()).unwrap().solutions.pop();
            let totals = expected.iter().filter_map(|cells| case.total(cells));
            assert_eq!(least.and_then(|least| case.total(&cells(&least))), totals.min(), "{problem:?}");
        }
        seen[expected.len().min(2)] += 1;
    }
    assert!(seen.iter().all(|&cases| cases > 50), "{seen:?}");
}

#[test]
fn flaws_misprints_and_free_values_agree_with_brute_force() {
    for seed in 0..1500 {
        let case = Case::random(seed);
        let (problem, is_solvable) = (&case.problem, !case.solutions(case.problem.clues().cells()).is_empty());
        let report = validate(problem, &mut ample()).unwrap();
        assert_eq!(report.valid, is_solvable && report.complete, "{problem:?}");
        assert!(report.flaws.count == 0 || !is_solvable, "{problem:?}");
        for Misprint { cell, should_be, .. } in misprints(problem, &mut ample()).unwrap() {
            let mut mended = problem.clues().clone();
            mended[cell] = Some(should_be);
            assert!(!is_solvable && !case.solutions(mended.cells()).is_empty(), "{problem:?}");
        }
        for values in [Values::Any, Values::Distinct] {
            let applies = is_solvable && (values == Values::Any || problem.model().stock.is_distinct());
            let free =
                Problem::new(problem.clues().clone(), Rules { values, repeats: false, ..problem.rules().clone() });
            assert!(!solved(&free.unwrap(), 2).solutions.is_empty() || !applies, "{problem:?}");
        }
    }
}

#[test]
fn a_reason_speaks_of_lines_and_cells() {
    let normal = |sum: &str| with_sum(sum, Rules::default());
    for (shape, order, clues, rules, words) in [
        (
            Shape::Star,
            6,
            &[][..],
            normal("30"),
            "6 lines between them hold each cell twice. So each line makes 26, not 30.",
        ),
        (Shape::Star, 6, &[], with_sum("25", rules(Kind::Magic, "1..20")), "So the total is at least 26, not 25."),
        (
            Shape::Hexagon,
            4,
            &[],
            Rules::default(),
            "must make 703 ÷ 7. But every value is a whole number, and 703 ÷ 7 is not.",
        ),
        (
            Shape::Cube,
            2,
            &[],
            Rules::default(),
            "the line from cell 1 to cell 2 and the line from cell 1 to cell 3 must",
        ),
        (
            Shape::Triangle,
            3,
            &[],
            normal("8"),
            "must make 24. It adds 3 empty cells twice and adds 3 empty cells once.",
        ),
        (
            Shape::Triangle,
            3,
            &[],
            normal("16"),
            "The line from cell 1 to cell 3 must make 16, but no 3 of the values add up",
        ),
        (Shape::Vee, 3, &[Some(1), Some(1)], Rules::default(), "The number 1 is repeated (cell 1; cell 2)"),
    ] {
        let Ending::Unsolvable(reason) = solved(&on(Outline::Named(shape, order), clues, rules), 1).ending else {
            panic!("{shape:?} {order} is solved")
        };
        assert!(reason.to_string().contains(words), "{reason}");
    }
}

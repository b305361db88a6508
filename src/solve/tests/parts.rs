//! Lists and counts in parts. `rule_pairs` also holds [`agreed`] to brute force, under each pair of rules.

use std::collections::BTreeSet;

use super::*;
use crate::grid::Cell;
use crate::model::{Only, OwnGroup};

impl Sink for Vec<Vec<i64>> {
    fn take(&mut self, solution: &Grid<Number>) -> Result<(), Exhausted> {
        self.push(cells(solution));
        Ok(())
    }
}

pub fn listed(problem: &Problem, part: Part, up_to_symmetry: bool, budget: &mut Budget) -> Vec<Vec<i64>> {
    let mut squares = Vec::new();
    let tally = list(problem, part, up_to_symmetry, &mut squares, budget).unwrap();
    assert_eq!(exactly(tally).0, squares.len() as u64);
    squares
}

fn each_part(count: u32) -> impl Iterator<Item = Part> {
    (1..=count).map(move |number| Part::new(number, count).unwrap())
}

/// All the solutions, once the parts' lists are seen to be disjoint, and to agree with their counts and the whole's.
pub fn agreed(problem: &Problem, parts: u32) -> BTreeSet<Vec<i64>> {
    let (mut all, mut all_forms) = (BTreeSet::new(), BTreeSet::new());
    for part in each_part(parts) {
        let [squares, forms] = [false, true].map(|only_forms| listed(problem, part, only_forms, &mut ample()));
        let (count, classes) = exactly(count_part(problem, part, &mut ample()).unwrap().tally);
        assert_eq!(count, squares.len() as u64, "{part:?} of {problem:?}");
        assert!(classes.is_none_or(|classes| classes == forms.len() as u64), "{part:?} of {problem:?}");
        assert!(squares.into_iter().all(|square| all.insert(square)), "{part:?} of {problem:?}");
        assert!(forms.into_iter().all(|form| all_forms.insert(form)), "{part:?} of {problem:?}");
    }
    let (count, classes) = counted(problem);
    assert_eq!(count, all.len() as u64, "{problem:?}");
    assert!(classes.is_none_or(|classes| classes == all_forms.len() as u64), "{problem:?}");
    if problem.rules().groups.is_empty() {
        let turns = Vec::from_iter((0..8).filter(|&turn| problem.clues().turned(turn) == *problem.clues()));
        let form = |cells: &Vec<i64>| {
            let square = Grid::new(problem.order(), cells.clone());
            turns.iter().map(|&turn| square.turned(turn).cells().to_vec()).min().unwrap()
        };
        assert!(all_forms == all.iter().map(form).collect(), "{problem:?}");
    }
    all
}

#[test]
fn parts_are_disjoint_and_add_up_under_every_kind() {
    for (&kind, round) in Kind::ALL.iter().flat_map(|kind| (0..3).map(move |round| (kind, round))) {
        let mut rng = Rng::keyed(&[kind as u64, round]);
        let (order, gaps) = match kind {
            Kind::Magic | Kind::SemiMagic => (5, 17),
            Kind::Pandiagonal | Kind::Ultramagic => (5, 22),
            Kind::Associative | Kind::Bordered => (5, 21),
            Kind::MostPerfect | Kind::Franklin => (8, 52),
            Kind::Bimagic => (8, 24),
        };
        let clues = hide(&constructed(kind, order).into_map(Number::from), gaps, &mut rng);
        let problem = Problem::new(clues, rules(kind, "normal")).unwrap();
        let (all, expected) = (agreed(&problem, [2, 3, 5][round as usize]), solved(&problem, 100_000));
        assert!(expected.ending == Ending::AllFound && all == expected.solutions.iter().map(cells).collect());
    }
}

#[test]
fn parts_of_blank_grids_hold_the_images_of_what_was_searched() {
    let product = |rules| Rules { operation: Operation::Product, ..rules };
    let repeats = |rules| Rules { repeats: true, ..rules };
    for (order, rules, parts) in [
        (1, rules(Kind::Magic, "1..50"), 4),
        (3, rules(Kind::SemiMagic, "1..11"), 20),
        (3, rules(Kind::Magic, "1..60"), 7),
        (3, rules(Kind::Magic, "1,1,1,2,2,2,3,3,3,4,4,5"), 3),
        (3, Rules { only: Some(Only::Primes), ..rules(Kind::Magic, "1..113") }, 3),
        (3, product(rules(Kind::Magic, "1,2,3,4,6,8,9,12,18,24,36,72")), 3),
        (3, repeats(product(rules(Kind::Magic, "1..12"))), 5),
        (3, repeats(with_sum("6", rules(Kind::Bimagic, "1..3"))), 2),
        (4, repeats(rules(Kind::Magic, "1..3")), 6),
        (4, rules(Kind::Magic, "normal"), 18),
        (4, rules(Kind::MostPerfect, "1..18"), 3),
        (4, rules(Kind::Associative, "normal"), 5),
        (5, rules(Kind::Ultramagic, "normal"), 3),
        (5, rules(Kind::Pandiagonal, "normal"), 2),
    ] {
        let problem = blank(order, rules);
        let all = agreed(&problem, parts);
        let is_solution =
            |cells: &Vec<i64>| problem.is_solved_by(&Grid::new(order, cells.clone()).into_map(Number::from));
        assert!(!all.is_empty() && all.iter().all(is_solution), "{problem:?}");
    }
}

#[test]
fn a_class_is_under_the_turns_that_keep_the_clues_and_the_groups() {
    let forms = |problem: &Problem| listed(problem, Part::WHOLE, true, &mut ample()).len();
    let with_groups = |groups: &[[[usize; 2]; 2]]| {
        let group = |cells: &[[usize; 2]; 2]| OwnGroup {
            cells: cells.map(Cell::from).into(),
            sum: Some(10.into()),
            product: None,
        };
        blank(3, Rules { groups: groups.iter().map(group).collect(), ..Rules::default() })
    };
    assert_eq!(forms(&blank(4, Rules::default())), 880);
    assert_eq!(forms(&Problem::sketch("_ _ _ / _ 5 _ / _ _ _", Rules::default())), 1);
    assert_eq!(forms(&Problem::sketch("1 _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ _", Rules::default())), 208);
    assert_eq!(forms(&with_groups(&[[[0, 0], [2, 2]]])), 2);
    assert_eq!(forms(&with_groups(&[[[0, 0], [2, 2]], [[2, 0], [0, 2]]])), 1);
}

#[test]
fn the_one_solution_over_the_rationals_is_in_one_part() {
    let problem = Problem::sketch("_ 19 96 / 1 _ _ / _ _ _", rules(Kind::Magic, "any"));
    assert_eq!(Vec::from_iter(agreed(&problem, 3)), [[200, 19, 96, 1, 105, 209, 114, 191, 10]]);
}

#[test]
fn no_part_is_much_larger_than_the_others() {
    for (problem, parts) in [
        (blank(4, Rules::default()), 10),
        (blank(4, rules(Kind::SemiMagic, "normal")), 4),
        (blank(3, rules(Kind::Magic, "1..100")), 6),
        (
            Problem::sketch(
                "11 _ 7 _ _ / 4 _ _ _ _ / _ _ _ 21 _ / 10 _ _ _ _ / _ _ 19 _ _",
                rules(Kind::SemiMagic, "normal"),
            ),
            20,
        ),
    ] {
        let counts = Vec::from_iter(
            each_part(parts).map(|part| exactly(count_part(&problem, part, &mut ample()).unwrap().tally).0),
        );
        let mean = counted(&problem).0 / u64::from(parts);
        assert!(counts.iter().all(|count| (mean / 4..3 * mean).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_list_that_is_cut_short_counts_what_it_gave() {
    let mut squares = Vec::new();
    let tally = list(&blank(5, Rules::default()), Part::WHOLE, false, &mut squares, &mut Budget::limited(5_000_000));
    assert!(!squares.is_empty() && tally == Ok(Tally::AtLeast(squares.len() as u64)));
}

#[test]
fn the_parts_of_order_five_have_whole_classes_and_add_up() {
    for kind in [Kind::Magic, Kind::SemiMagic] {
        let part = count_part(&blank(5, rules(kind, "normal")), Part::new(7, 5000).unwrap(), &mut ample());
        let (count, classes) = exactly(part.unwrap().tally);
        assert!(count > 0 && classes.map(|classes| 8 * classes) == Some(count));
    }
    let problem = Problem::sketch("1 2 13 24 25 / _ _ _ _ _ / _ _ 9 _ _ / _ _ _ _ _ / _ _ _ _ _", Rules::default());
    let parts = Vec::from_iter(each_part(3).map(|part| count_part(&problem, part, &mut ample()).unwrap()));
    assert!(parts.iter().all(|part| part.engine == Engine::OrderFive));
    assert_eq!(parts.into_iter().map(|part| exactly(part.tally).0).sum::<u64>(), counted(&problem).0);
}

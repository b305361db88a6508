use super::*;
use crate::grid::{Grid, Number};

#[test]
fn every_cell_lists_the_groups_that_hold_it() {
    for (&kind, order) in Kind::ALL.iter().flat_map(|kind| (1..=9).map(move |order| (kind, order))) {
        let figure = Figure::square(kind, order);
        for cell in 0..figure.cell_count() {
            let holders =
                (0..figure.group_count() as u32).filter(|&g| figure.cells(g as usize).contains(&(cell as u32)));
            assert_eq!(figure.through(cell), holders.collect::<Vec<_>>(), "{kind:?} {order}");
        }
    }
}

#[test]
fn kinds_are_listed_as_they_are_declared() {
    assert!(Kind::ALL.iter().enumerate().all(|(place, &kind)| kind as usize == place));
}

#[test]
fn a_comma_within_a_string_separates_no_values() {
    let expected = Values::List(["7.5", "1234567", "3"].map(|text| text.parse().unwrap()).into());
    assert_eq!(r#"["7,5", "1,234,567", 3]"#.parse(), Ok(expected));
    assert_eq!(r#"["1,234"]"#.parse::<Values>().unwrap_err().code.name(), "ambiguous-number");
}

/// How many arrangements the symmetries reach between them.
fn group_size(figure: &Figure) -> usize {
    let mut reached = std::collections::BTreeSet::new();
    let mut frontier = vec![(0..figure.cell_count() as u32).collect::<Vec<_>>()];
    while let Some(cells) = frontier.pop() {
        if reached.insert(cells.clone()) {
            let moved = |image: &Permutation| cells.iter().map(|&cell| image[cell as usize]).collect();
            frontier.extend(figure.symmetries().generators().iter().map(moved));
        }
    }
    reached.len()
}

#[test]
fn the_symmetries_found_generate_the_known_groups() {
    for (kind, order, size) in [
        (Kind::Magic, 1, 1),
        (Kind::Magic, 3, 8),
        (Kind::Magic, 4, 32),
        (Kind::Magic, 6, 192),
        (Kind::SemiMagic, 4, 2 * 24 * 24),
        (Kind::Pandiagonal, 7, 8 * 49),
        (Kind::Associative, 5, 2 * 8 * 8),
    ] {
        assert_eq!(group_size(&Figure::square(kind, order)), size, "{kind:?} {order}");
    }
}

#[test]
fn a_wrong_square_is_no_solution() {
    let is_solution = |clues: &str, rules: &Rules, square: &str| {
        let square: Vec<Number> = square.split(' ').map(|number| number.parse().unwrap()).collect();
        Problem::sketch(clues, rules.clone()).is_solved_by(&Grid::new(3, square))
    };
    let (clues, lo_shu) = ("2 _ _ / _ _ _ / _ _ _", "2 7 6 9 5 1 4 3 8");
    let with = |values: &str| Rules { values: values.parse().unwrap(), ..Rules::default() };
    assert!(is_solution(clues, &with("normal"), lo_shu));
    assert!(is_solution(clues, &with("distinct"), "2 4.5 4 5.5 3.5 1.5 3 2.5 5"));
    assert!(is_solution(clues, &with("any"), "2 2 2 2 2 2 2 2 2"));
    for (rules, square) in [
        (with("normal"), "8 3 4 1 5 9 6 7 2"),
        (with("normal"), "2 7 6 4 3 8 9 5 1"),
        (with("normal"), "2 4.5 4 5.5 3.5 1.5 3 2.5 5"),
        (with("2..99"), lo_shu),
        (with("1..20"), "2 2 2 2 2 2 2 2 2"),
        (with("distinct"), "2 2 2 2 2 2 2 2 2"),
        (with("1,2,3,4,5,6,7,8,8"), lo_shu),
        (Rules { sum: Some(16.into()), ..with("any") }, lo_shu),
        (Rules { kind: Kind::Pandiagonal, ..with("any") }, lo_shu),
    ] {
        assert!(!is_solution(clues, &rules, square), "{square} under {rules:?}");
    }
}

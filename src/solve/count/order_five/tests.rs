use super::lines::{Split, VALUES};
use super::*;
use crate::model::{Figure, Kind};
use crate::rng::Rng;

type Rows = [[usize; ORDER]; ORDER];

fn set_of(values: [usize; ORDER]) -> Set {
    values.iter().map(|value| 1 << (value - 1)).sum()
}

fn values_of(set: Set) -> [usize; ORDER] {
    (1..=VALUES).filter(|value| set >> (value - 1) & 1 == 1).collect::<Vec<_>>().try_into().unwrap()
}

fn permutations() -> Vec<[usize; ORDER]> {
    let tuples = (0..ORDER.pow(5)).map(|code| [0, 1, 2, 3, 4].map(|place| code / ORDER.pow(place) % ORDER));
    tuples.filter(|tuple| (0..ORDER).all(|index| tuple.contains(&index))).collect()
}

/// Every reordering within the rows after the first that makes the columns add up, found cell by cell.
fn balance_columns(grid: &mut Rows, cell: usize, found: &mut Vec<Rows>) {
    let (col, row) = (cell / ORDER, cell % ORDER);
    if row == 0 && col > 0 && grid.iter().map(|line| line[col - 1]).sum::<usize>() != 65 {
        return;
    }
    if col == ORDER {
        return found.push(*grid);
    }
    for from in col..if row == 0 { col + 1 } else { ORDER } {
        grid[row].swap(col, from);
        balance_columns(grid, cell + 1, found);
        grid[row].swap(col, from);
    }
}

/// The semi-magic and the magic squares with these rows, by trying every order of rows and columns.
fn brute_force(rows: &Split) -> [u64; 2] {
    let mut balanced = Vec::new();
    balance_columns(&mut rows.map(values_of), 0, &mut balanced);
    let orders = permutations();
    let mut counts = [0, 0];
    for grid in balanced {
        for (down, across) in orders.iter().flat_map(|down| orders.iter().map(move |across| (down, across))) {
            let makes_65 =
                |col: fn(usize) -> usize| (0..ORDER).map(|i| grid[down[i]][across[col(i)]]).sum::<usize>() == 65;
            counts[0] += 1;
            counts[1] += u64::from(makes_65(|i| i) && makes_65(|i| ORDER - 1 - i));
        }
    }
    counts
}

fn transversals(rows: &Split) -> Vec<Set> {
    lines::all().into_iter().filter(|line| rows.iter().all(|row| line & row != 0)).collect()
}

fn count_of(rows: &Split) -> [u64; 2] {
    [false, true].map(|has_diagonals| count_squares(has_diagonals, rows, &transversals(rows), |_| 1))
}

fn blank(kind: Kind) -> Board {
    Board::new(&Figure::square(kind, ORDER), &[None; 25], 60, (0..25).collect())
}

#[test]
fn there_are_1394_lines() {
    let lines = lines::all();
    assert_eq!(lines.len(), 1394);
    assert!(lines.iter().all(|&line| values_of(line).iter().sum::<usize>() == 65));
}

#[test]
fn random_splits_agree_with_brute_force() {
    let (lines, mut rng) = (lines::all(), Rng::new(5));
    let starts = starts(&lines);
    for _ in 0..6 {
        let mut splits = Vec::new();
        let collect = |rows: &Split| {
            splits.push(*rows);
            Ok(())
        };
        lines::each_split(&lines, starts[rng.below(starts.len())], collect).unwrap();
        let rows = splits[rng.below(splits.len())];
        assert_eq!(count_of(&rows), brute_force(&rows), "{:?}", rows.map(values_of));
    }
}

#[test]
fn a_split_with_over_128_transversals_agrees_with_brute_force() {
    let rows = [[1, 10, 15, 19, 20], [2, 3, 17, 21, 22], [4, 5, 9, 23, 24], [6, 7, 11, 16, 25], [8, 12, 13, 14, 18]]
        .map(set_of);
    assert!(transversals(&rows).len() > 128);
    assert_eq!(count_of(&rows), brute_force(&rows));
}

#[test]
fn the_weights_stand_for_every_row_and_column_through_13_once() {
    let through_13: Vec<_> = lines::all().into_iter().filter(|line| line & MIDDLE != 0).collect();
    let columns = |row: Set| through_13.iter().filter(move |&column| row & column == MIDDLE);
    let mut firsts: Vec<_> = starts(&lines::all()).iter().map(|start| start[0]).collect();
    firsts.dedup();
    let weighed: u64 = firsts.iter().flat_map(|&row| columns(row).map(move |&column| weight(row, column))).sum();
    assert_eq!(weighed, through_13.iter().map(|&row| columns(row).count() as u64).sum::<u64>());
}

#[test]
fn a_count_cut_short_gives_a_lower_bound_that_grows() {
    let found = |units| match count(&blank(Kind::Magic), &mut Budget::limited(units)).tally {
        Tally::AtLeast(found) => found,
        tally => panic!("{tally:?}"),
    };
    assert!((1..found(1_000_000)).contains(&found(100_000)));
}

#[test]
#[ignore = "slow"]
fn the_counts_are_the_published_ones() {
    for (kind, classes) in [(Kind::Magic, 275_305_224), (Kind::SemiMagic, 579_043_051_200)] {
        let expected = Tally::Exactly { count: 8 * classes, up_to_symmetry: Some(classes) };
        assert_eq!(count(&blank(kind), &mut Budget::unlimited()).tally, expected);
    }
}

mod cases;
mod claims;
mod figures;
pub mod linear;
pub mod oracle;
mod parallel;
mod parts;
mod properties;
mod published;
mod reasons;
mod refutations;
mod remedies;
mod rule_pairs;
mod scattered;
mod searches;
mod unsolvable;

use self::oracle::Oracle;
use super::*;
use crate::construct::normal_square;
use crate::model::{Kind, Rules, Values};
use crate::rng::Rng;

/// The kinds that have squares of 1..n² at most orders.
const KINDS: [Kind; 4] = [Kind::Magic, Kind::SemiMagic, Kind::Pandiagonal, Kind::Associative];

/// Far more work than any test needs, so that a search gone astray fails instead of hanging.
fn ample() -> Budget {
    Budget::limited(200_000_000)
}

fn rules(kind: Kind, values: &str) -> Rules {
    Rules { kind, values: values.parse().unwrap(), ..Rules::default() }
}

pub fn up_to(max: usize) -> Values {
    Values::Range { min: 1, max: max as i128 }
}

pub fn constructed(kind: Kind, order: usize) -> Grid<i64> {
    normal_square(kind, order).unwrap().map(|&value| value.into())
}

/// The cells of `square`, with so many emptied at random.
pub fn hide<T: Copy>(square: &Grid<T>, gaps: usize, rng: &mut Rng) -> Grid<Option<T>> {
    let (mut clues, mut places) = (square.map(|&value| Some(value)), Vec::from_iter(0..square.cells().len()));
    rng.shuffle(&mut places);
    places[..gaps].iter().for_each(|&place| clues.cells_mut()[place] = None);
    clues
}

fn with_sum(sum: &str, rules: Rules) -> Rules {
    Rules { sum: Some(sum.parse().unwrap()), ..rules }
}

fn blank(order: usize, rules: Rules) -> Problem {
    Problem::new(Grid::filled(order, None), rules).unwrap()
}

fn solved(problem: &Problem, max_solutions: usize) -> Outcome {
    solve(problem, Goal::up_to(max_solutions), &mut ample()).unwrap()
}

/// The count, and for a blank grid the count up to symmetry.
fn counted(problem: &Problem) -> (u64, Option<u64>) {
    exactly(count(problem, &mut ample()).unwrap().tally)
}

fn exactly(tally: Tally) -> (u64, Option<u64>) {
    match tally {
        Tally::Zero(_) => (0, None),
        Tally::Exactly { count, up_to_symmetry } => (count, up_to_symmetry),
        other => panic!("{other:?}"),
    }
}

fn whole(number: Number) -> i64 {
    number.as_integer().unwrap() as i64
}

fn cells(square: &Grid<Number>) -> Vec<i64> {
    square.cells().iter().copied().map(whole).collect()
}

/// Checks a square of whole numbers against the clues, the lines and the values.
fn assert_completes(problem: &Problem, square: &Grid<Number>) {
    let Rules { kind, values, sum, .. } = problem.rules();
    assert!(problem.clues().iter().all(|(cell, clue)| clue.is_none_or(|clue| clue == square[cell])));
    let mut cells = cells(square);
    let known: Vec<_> = cells.iter().copied().map(Some).collect();
    assert!(Oracle::new(*kind, problem.order(), sum.map(whole)).accepts(&known), "{square:?}");
    cells.sort_unstable();
    match values {
        Values::Range { min, max } => {
            assert!(cells.is_sorted_by(|a, b| a < b) && cells.iter().all(|&v| (*min..=*max).contains(&v.into())));
        }
        Values::List(numbers) => {
            let mut listed: Vec<_> = numbers.iter().copied().map(whole).collect();
            listed.sort_unstable();
            assert_eq!(cells, listed);
        }
        _ => assert!(cells.iter().copied().eq(1..=cells.len() as i64)),
    }
}

//! The hot loops of the searches, each on a problem that it alone answers: `cargo bench --bench search`.

// The library exports none of these, so they are compiled in here, with much that goes unused.
#![allow(dead_code, unused_imports)]

#[path = "../src/budget.rs"]
mod budget;
#[path = "../src/construct/mod.rs"]
mod construct;
#[path = "../src/grid/mod.rs"]
mod grid;
#[path = "../src/refusal.rs"]
mod refusal;
#[path = "../src/rng.rs"]
mod rng;
#[path = "../src/solve/mod.rs"]
mod solve;
#[path = "../src/words.rs"]
mod words;

use divan::Bencher;

use self::budget::Budget;
use self::grid::{Grid, Kind, Number, Problem, Rules};
use self::rng::Rng;
use self::solve::{Ending, Goal, Tally};

fn main() {
    divan::main();
}

fn blank(order: usize, kind: Kind, values: &str) -> Problem {
    Problem::new(Grid::filled(order, None), Rules { kind, values: values.parse().unwrap(), sum: None }).unwrap()
}

fn bench_count(bencher: Bencher, problem: &Problem, expected: u64) {
    bencher.bench(|| {
        let tally = solve::count(problem, &mut Budget::unlimited()).unwrap().tally;
        assert!(matches!(tally, Tally::Exactly { count, .. } if count == expected), "{tally:?}");
    });
}

#[divan::bench]
fn count_by_sets(bencher: Bencher) {
    bench_count(bencher, &blank(4, Kind::Magic, "normal"), 7_040);
}

#[divan::bench]
fn count_by_cells(bencher: Bencher) {
    bench_count(bencher, &blank(4, Kind::Associative, "normal"), 384);
}

#[divan::bench(sample_count = 20)]
fn count_by_lattice(bencher: Bencher) {
    bench_count(bencher, &blank(5, Kind::Pandiagonal, "normal"), 28_800);
}

/// Finds every completion of a random square with some cells emptied. At order 4 this is mostly set-up.
#[divan::bench(args = [(4, 9), (6, 20), (9, 30), (20, 55), (100, 250)], sample_count = 20)]
fn prove(bencher: Bencher, (order, gaps): (usize, usize)) {
    let mut rng = Rng::new(1);
    let square = construct::random_square(order, &mut rng, &mut Budget::unlimited()).unwrap();
    let square = square.map(|&number| Number::from(number));
    let mut places: Vec<usize> = (0..order * order).collect();
    rng.shuffle(&mut places);
    let mut clues = square.map(|&number| Some(number));
    places[..gaps].iter().for_each(|&place| clues.cells_mut()[place] = None);
    let problem = Problem::new(clues, Rules::default()).unwrap();
    bencher.bench(|| {
        let outcome = solve::solve(&problem, Goal::up_to(usize::MAX), &mut Budget::unlimited()).unwrap();
        assert!(outcome.ending == Ending::AllFound && outcome.solutions.contains(&square));
    });
}

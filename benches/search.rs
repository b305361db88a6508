//! The hot loops of the searches, each on a problem that it alone answers: `cargo bench --bench search`.

// The library exports none of these, so they are compiled in here, with much that goes unused.
#![allow(dead_code, unused_imports)]

#[path = "../src/budget.rs"]
mod budget;
#[path = "../src/construct/mod.rs"]
mod construct;
#[path = "../src/grid/mod.rs"]
mod grid;
#[path = "../src/model/mod.rs"]
mod model;
#[path = "../src/refusal.rs"]
mod refusal;
#[path = "../src/rng.rs"]
mod rng;
#[path = "../src/solve/mod.rs"]
mod solve;
#[path = "../src/words.rs"]
mod words;

use std::time::Instant;

use self::budget::Budget;
use self::grid::{Grid, Number};
use self::model::{Kind, Problem, Rules};
use self::rng::Rng;
use self::solve::{Ending, Goal, Tally};

fn main() {
    count(4, Kind::Magic, 7_040);
    count(4, Kind::Associative, 384);
    count(5, Kind::Pandiagonal, 28_800);
    [(4, 9), (6, 20), (9, 30), (20, 55), (100, 250)].into_iter().for_each(prove);
}

fn bench(name: &str, work: impl Fn()) {
    let mut times = [(); 21].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    println!("{name:<40} fastest {:>10.2?}   median {:>10.2?}", times[0], times[times.len() / 2]);
}

fn count(order: usize, kind: Kind, expected: u64) {
    let problem = Problem::new(Grid::filled(order, None), Rules { kind, ..Rules::default() }).unwrap();
    bench(&format!("count {kind:?}, order {order}"), || {
        let tally = solve::count(&problem, &mut Budget::unlimited()).unwrap().tally;
        assert!(matches!(tally, Tally::Exactly { count, .. } if count == expected), "{tally:?}");
    });
}

/// Finds every completion of a random square with some cells emptied. At order 4 this is mostly set-up.
fn prove((order, gaps): (usize, usize)) {
    let mut rng = Rng::new(1);
    let square = construct::random_square(order, &mut rng, &mut Budget::unlimited()).unwrap();
    let square = square.map(|&number| Number::from(number));
    let mut places: Vec<usize> = (0..order * order).collect();
    rng.shuffle(&mut places);
    let mut clues = square.map(|&number| Some(number));
    places[..gaps].iter().for_each(|&place| clues.cells_mut()[place] = None);
    let problem = Problem::new(clues, Rules::default()).unwrap();
    bench(&format!("prove order {order}, {gaps} gaps"), || {
        let outcome = solve::solve(&problem, Goal::up_to(usize::MAX), &mut Budget::unlimited()).unwrap();
        assert!(outcome.ending == Ending::AllFound && outcome.solutions.contains(&square));
    });
}

//! Times the complete searches, and checks every answer: `cargo bench --bench search`.

use std::time::Instant;

use loshu::{Budget, Count, Grid, Kind, Problem, Rules, Solutions, Square};

const RUNS: usize = 21;

fn main() {
    count(4, Kind::Magic, 7_040);
    count(4, Kind::Associative, 384);
    count(5, Kind::Pandiagonal, 28_800);
    for (order, gaps) in [(4, 9), (6, 20), (9, 30), (20, 55), (100, 250)] {
        complete(order, gaps);
    }
}

fn count(order: usize, kind: Kind, expected: u64) {
    let problem = Problem::new(Grid::blank(order).unwrap(), Rules::default().with_kind(kind)).unwrap();
    bench(&format!("count {kind:?}, order {order}"), |budget| {
        let count = problem.count(budget).unwrap();
        assert!(matches!(count, Count::Exactly { count, .. } if count == expected), "{count:?}");
    });
}

/// Finds every completion of a random square with some cells emptied. At order 4 this is mostly set-up.
fn complete(order: usize, gaps: usize) {
    let random = |seed| Square::random(order, seed, &mut Budget::unlimited()).unwrap();
    let square = random(1);
    let mut grid = Grid::from(square.clone());
    // The places of a second square's least numbers are as good as a shuffle.
    for (cell, rank) in Grid::from(random(2)).cells() {
        if rank <= Some((gaps as u64).into()) {
            grid.set(cell, None).unwrap();
        }
    }
    let problem = Problem::new(grid, Rules::default()).unwrap();
    bench(&format!("every completion, order {order}, {gaps} gaps"), |budget| {
        let solutions = problem.solve_up_to(usize::MAX, budget).unwrap();
        assert!(matches!(solutions, Solutions::All(squares) if squares.contains(&square)));
    });
}

fn bench(name: &str, job: impl Fn(&mut Budget)) {
    let mut runs = [(); RUNS].map(|()| {
        let (mut budget, start) = (Budget::unlimited(), Instant::now());
        job(&mut budget);
        (start.elapsed(), budget.spent())
    });
    runs.sort();
    let ((fastest, work), (median, _)) = (runs[0], runs[RUNS / 2]);
    println!("{name:<40} fastest {fastest:>9.2?}   median {median:>9.2?}   work {work:>9}");
}

//! The complete searches against each other, on boards too large for brute force and on figures that are no squares.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::*;
use crate::construct::random_square;
use crate::grid::Line;
use crate::model::{Figure, Group, normal_sum};
use crate::solve::board::Board;
use crate::solve::complete::{Proof, cells, lattice, line_sets};
use crate::solve::engine::{Started, Turn};

type Start = fn(&Board, Option<u64>, &mut Budget) -> Started<Proof>;

/// Every solution, sorted, if the search takes the board.
fn all_by(start: Start, board: &Board) -> Option<Vec<Vec<i64>>> {
    let mut found = Vec::new();
    let turn = start(board, None, &mut ample()).unwrap()?.run(u64::MAX, &mut ample(), &mut |filling| {
        found.push(filling.to_vec());
        ControlFlow::Continue(())
    });
    assert!(matches!(turn, Ok(Turn::Finished(_))), "{turn:?} for {board:?}");
    found.sort();
    Some(found)
}

/// The solutions, on which all the searches that take the board agree; and how many searches those are.
fn agreed(board: &Board) -> (Vec<Vec<i64>>, usize) {
    let by_cells = all_by(cells::search, board).expect("it takes every board");
    assert!(by_cells.iter().all(|filling| board.is_met_by(filling)));
    let mut others = Vec::from_iter(all_by(line_sets::search, board));
    // The lattice does not look ahead, so it is slow on large boards with few sums.
    others.extend((board.gap_count() <= 20 || others.is_empty()).then(|| all_by(lattice::walk, board)).flatten());
    assert!(others.iter().all(|found| *found == by_cells), "{board:?}");
    let Tally::Exactly { count, .. } = count::of_board(board.clone(), false, Part::WHOLE, None, &mut ample()).tally
    else {
        panic!()
    };
    assert_eq!(count, by_cells.len() as u64, "{board:?}");
    (by_cells, 1 + others.len())
}

fn cut(square: &Grid<u32>, kind: Kind, gaps: usize, rng: &mut Rng) -> Board {
    let (order, clues) = (square.order(), hide(&square.map(|&number| i64::from(number)), gaps, rng));
    let values = (1..=(order * order) as i64).filter(|&value| !clues.cells().contains(&Some(value))).collect();
    Board::new(&Figure::square(kind, order), clues.cells(), normal_sum(order) as i64, values)
}

fn compare_on_every_kind(rounds: u64) {
    // A board does not know of squares, so to it this kind is plain magic.
    let kinds = Kind::ALL.iter().filter(|&&kind| kind != Kind::Bimagic);
    for (&kind, round) in kinds.flat_map(|kind| (0..rounds).map(move |round| (kind, round))) {
        let (mut rng, mut compared) = (Rng::keyed(&[kind as u64, round]), 0);
        let is_plain = matches!(kind, Kind::Magic | Kind::SemiMagic);
        let plain = [(4, 13), (5, 17), (6, 20), (7, 23), (9, 28), (11, 33), (14, 40), (30, 75), (45, 115)];
        let special = [(4, 15), (5, 19), (7, 27), (8, 32), (11, 40), (12, 44), (16, 60), (24, 80)];
        for &(order, gaps) in if is_plain { &plain[..] } else { &special } {
            let square =
                if is_plain { random_square(order, &mut rng, &mut ample()).ok() } else { normal_square(kind, order) };
            let Some(square) = square else { continue };
            let (solutions, searches) = agreed(&cut(&square.turned(rng.below(8)), kind, gaps, &mut rng));
            assert!(!solutions.is_empty() && searches >= 2, "{kind:?} {order}");
            compared += 1;
        }
        assert!(compared >= 3, "{kind:?}");
    }
}

#[test]
fn the_searches_agree_under_every_kind() {
    compare_on_every_kind(3);
}

#[test]
fn the_portable_code_gives_the_same_answers() {
    let problem = blank(9, rules(Kind::Magic, "normal"));
    let seeded = || solve(&problem, Goal { max_solutions: 3, seed: Some(1) }, &mut ample()).unwrap();
    let accelerated = seeded();
    cpu::PORTABLE.set(true);
    let portable = seeded();
    assert_eq!((portable.solutions, portable.nodes), (accelerated.solutions, accelerated.nodes));
    compare_on_every_kind(1);
}

/// Lines that all make the whole total.
fn figure(cell_count: usize, lines: &[Vec<usize>]) -> Arc<Figure> {
    let mut figure = Figure::new(cell_count, 1);
    for (index, line) in lines.iter().enumerate() {
        figure.add(Group::Line(Line::Row(index)), 1, line.iter().copied());
    }
    Arc::new(figure)
}

#[test]
fn figures_that_are_no_squares_have_their_published_counts() {
    let sides =
        |side: usize| (0..3).map(|k| (0..side).map(|i| (k * (side - 1) + i) % (3 * side - 3)).collect()).collect();
    let star = |n: usize| (0..n).map(|k| vec![k, n + k, n + (k + 1) % n, (k + 2) % n]).collect();
    let figures: [(usize, Vec<Vec<usize>>, usize); 4] =
        [(6, sides(3), 24), (9, sides(4), 864), (10, star(5), 0), (12, star(6), 960)];
    for (cell_count, lines, expected) in figures {
        let (figure, values) = (figure(cell_count, &lines), Vec::from_iter(1..=cell_count as i64));
        let count = |total| agreed(&Board::new(&figure, &vec![None; cell_count], total, values.clone())).0.len();
        assert_eq!((6..=30).map(count).sum::<usize>(), expected, "{lines:?}");
    }
}

#[test]
fn random_groups_over_pools_with_repeats_agree_with_brute_force() {
    let (mut rng, mut solvable) = (Rng::new(3), 0);
    for _ in 0..300 {
        let cell_count = 2 + rng.below(4);
        let lines: Vec<Vec<_>> =
            (0..1 + rng.below(7)).map(|_| (0..cell_count).filter(|_| rng.below(3) > 0).collect()).collect();
        let mut values: Vec<_> = (0..cell_count + rng.below(4)).map(|_| rng.below(6) as i64).collect();
        values.sort_unstable();
        let total = rng.below(10) as i64;
        let digits =
            |code: usize| (0..cell_count as u32).rev().map(|place| (code / 6usize.pow(place) % 6) as i64).collect();
        let copies = |among: &[i64], value| among.iter().filter(|&&other| other == value).count();
        let fits = |cells: &Vec<i64>| {
            lines.iter().all(|line| line.iter().map(|&cell| cells[cell]).sum::<i64>() == total)
                && cells.iter().all(|&value| copies(cells, value) <= copies(&values, value))
        };
        let expected: Vec<_> = (0..6usize.pow(cell_count as u32)).map(digits).filter(fits).collect();
        let board = Board::new(&figure(cell_count, &lines), &vec![None; cell_count], total, values.clone());
        assert_eq!(agreed(&board).0, expected, "{lines:?} {values:?} {total}");
        solvable += usize::from(!expected.is_empty());
    }
    assert!(solvable > 30, "{solvable}");
}

//! Refuting by size and by remainder: never a grid that has a solution, soon, and in plain words.

use std::ops::ControlFlow;

use super::unsolvable::has_solution;
use super::*;
use crate::grid::{Cell, Notation};
use crate::model::OwnGroup;
use crate::solve::engine::{Search, Turn};
use crate::solve::refuter::Refuter;

fn listing(values: impl IntoIterator<Item = i64>) -> Values {
    Values::List(values.into_iter().map(Number::from).collect())
}

fn square(kind: Kind, order: usize) -> Option<Grid<i64>> {
    Some(normal_square(kind, order)?.map(|&value| value.into()))
}

/// The reason that an attempt gives by itself, with no search beside it.
fn refutation(problem: &Problem) -> Option<Reason> {
    let (map, space) = presolve::prepare(problem, &mut ample()).ok()??;
    Refuter::new(map, &space, &ample()).alone(&mut ample()).unwrap()
}

/// Whether the engines soon find a solution, with no refuter beside them.
fn is_soon_solved(problem: &Problem) -> bool {
    let (mut budget, mut is_solved) = (Budget::limited(30_000), false);
    let mut search = match presolve::prepare(problem, &mut ample()) {
        Ok(Some((_, Space::Board(board)))) => strategy::for_board(&board, None),
        Ok(Some((_, Space::Pool(pool)))) => strategy::for_pool(&pool, Goal::up_to(1)),
        _ => return false,
    };
    while !is_solved {
        let visit = &mut |_: &[i64]| {
            is_solved = true;
            ControlFlow::Break(())
        };
        if search.run(u64::MAX, &mut budget, visit) != Ok(Turn::Paused) {
            break;
        }
    }
    is_solved
}

/// A square with some cells hidden and, if it `has_slips`, a few numbers changed.
///
/// Its values are often a multiple of a normal square plus a sparse one, so that nearly all leave one remainder.
fn random_problem(has_slips: bool, rng: &mut Rng) -> Option<Problem> {
    let order = [3, 4, 4, 4, 5, 5, 6, 8][rng.below(8)];
    let kind = if rng.below(2) == 0 || has_slips && order > 5 {
        KINDS[rng.below(4)]
    } else {
        Kind::ALL[rng.below(Kind::ALL.len() - 1)]
    };
    let mut grid = square(kind, order).or_else(|| square(Kind::Magic, order).filter(|_| has_slips))?;
    let (size, is_range) = (order * order, rng.below(3) == 0);
    if !is_range {
        let factor = [1, 2, 2, 3, 4, 10][rng.below(6)];
        grid = grid.map(|value| factor * value);
    }
    if kind == Kind::SemiMagic && !is_range {
        let ([row, col], change) = ([(); 2].map(|()| rng.below(order - 1)), rng.below(3) as i64);
        (0..4)
            .for_each(|corner| grid[Cell::new(row + corner / 2, col + corner % 2)] += [1, -1, -1, 1][corner] * change);
        (0..order * rng.below(2)).for_each(|row| grid[Cell::new(row, (row + col) % order)] += 1);
    }
    let slips = if has_slips { rng.below(3) } else { 0 };
    for _ in 0..slips {
        let ([one, other], change) = ([(); 2].map(|()| rng.below(size)), rng.below(4) as i64);
        match is_range || change == 0 {
            true => grid.cells_mut().swap(one, other),
            false => {
                grid.cells_mut()[one] += [change, order as i64][rng.below(2)];
                grid.cells_mut()[other] -= change * rng.below(2) as i64;
            }
        }
    }
    let (denom, shift) = if is_range { (1, 0) } else { ([1, 1, 4, 10][rng.below(4)], rng.below(9) as i64 - 4) };
    let sum_of = |terms: usize, sum: i64| Number::ratio((sum + shift * terms as i64).into(), denom, Notation::Decimal);
    let spare = [0, 0, 0, 1, 1, 2, 5 * size * usize::from(is_range)][rng.below(7)];
    let extra = Vec::from_iter((0..spare).map(|_| rng.below(3 * size) as i64));
    let listed = grid.cells().iter().chain(&extra).map(|&value| sum_of(1, value));
    let values = if is_range { up_to(size + spare) } else { Values::List(listed.collect()) };
    let total = grid.cells()[..order].iter().sum::<i64>() + if has_slips { rng.below(order + 1) as i64 } else { 0 };
    let sum = (spare > 0 && rng.below(2) == 0).then(|| sum_of(order, total));
    let mut cells = Vec::from_iter((0..size).map(|index| Cell::at(index, order)));
    let groups = Vec::from_iter((0..[0, 0, 0, 2][rng.below(4)]).map(|_| {
        rng.shuffle(&mut cells);
        let cells = cells[..2 + rng.below(order)].to_vec();
        let made = cells.iter().map(|&cell| grid[cell]).sum::<i64>() + (slips * rng.below(size)) as i64;
        OwnGroup { sum: Some(sum_of(cells.len(), made)), cells, product: None }
    }));
    let shown = [0, 1, 2, 4, 5][rng.below(5)];
    let clues = grid.map(|&value| (rng.below(10) < shown).then(|| sum_of(1, value)));
    Problem::new(clues, Rules { kind, values, sum, groups, repeats: rng.below(12) == 0, ..Rules::default() }).ok()
}

/// Those of so many random problems that are refuted, each with its reason.
pub fn refuted(rounds: u64) -> impl Iterator<Item = (Problem, Reason)> {
    let problems = (0..rounds).filter_map(|seed| random_problem(true, &mut Rng::new(seed)));
    // Chance seldom gives these.
    let rare = [
        (6, Kind::Associative, listing((-18..0).chain(1..19))),
        (5, Kind::Magic, nearly_multiples(5, 2, &[1, -1])),
        (6, Kind::Pandiagonal, listing((1..19).chain(20..38))),
    ];
    let rare = rare.map(|(order, kind, values)| blank(order, Rules { kind, values, ..Rules::default() }));
    problems.chain(rare).filter_map(|problem| refutation(&problem).map(|reason| (problem, reason)))
}

#[test]
fn a_grid_that_was_cut_from_a_square_is_never_refuted() {
    for problem in (0..1500).filter_map(|seed| random_problem(false, &mut Rng::new(seed))) {
        assert_eq!(refutation(&problem), None, "{problem:?}");
    }
}

#[test]
fn what_is_refuted_has_no_solution_by_brute_force_or_by_search() {
    let mut judged = 0;
    for (problem, reason) in refuted(2000) {
        let verdict = problem.rules().groups.is_empty().then(|| has_solution(&problem)).flatten();
        assert!(verdict != Some(true) && !is_soon_solved(&problem), "{reason}\n{problem:?}");
        judged += usize::from(verdict.is_some());
    }
    assert!(judged > 10, "{judged}");
}

/// A normal square of order `inner`, with its top left cell at `corner` of a larger grid.
fn inlaid(order: usize, inner: usize, corner: [usize; 2], rules: Rules) -> Problem {
    let square = square(Kind::Magic, inner).unwrap();
    let clue = |cell: Cell| {
        let (row, col) = (cell.row.checked_sub(corner[0])?, cell.col.checked_sub(corner[1])?);
        (row < inner && col < inner).then(|| square[Cell::new(row, col)].into())
    };
    Problem::new(Grid::from_fn(order, clue), rules).unwrap()
}

/// The multiples of `step` from 1 up, with the first few changed by `changes`.
fn nearly_multiples(order: usize, step: i64, changes: &[i64]) -> Values {
    let changes = changes.iter().copied().chain(std::iter::repeat(0));
    listing((1..=(order * order) as i64).zip(changes).map(|(rank, change)| rank * step + change))
}

/// Both a search and a count must give these words, after little work for each cell.
#[track_caller]
fn assert_refuted(problem: &Problem, phrase: &str) {
    let budget = || Budget::limited(50_000 + 8000 * problem.order().pow(2) as u64);
    let ending = solve(problem, Goal::up_to(1), &mut budget()).unwrap().ending;
    let tally = count(problem, &mut budget()).unwrap().tally;
    let (Ending::Unsolvable(solving), Tally::Zero(counting)) = (&ending, &tally) else {
        panic!("{ending:?} {tally:?}")
    };
    assert!(solving.cause.to_string().contains(phrase), "{solving}");
    assert_eq!(solving.cause, counting.cause);
}

#[test]
fn an_inlay_that_takes_the_small_numbers_is_refuted_by_size() {
    let normal = Rules::default;
    let seven = "Add rows 3 to 5 and columns 3 and 4. Their 20 empty cells must add up to 800, but the 20 largest \
                 unused values make only 790.";
    assert_refuted(&inlaid(7, 3, [2, 2], normal()), seven);
    assert_refuted(&inlaid(9, 3, [3, 3], normal()), "Their 48 empty cells must add up to 2832");
    assert_refuted(&inlaid(12, 6, [0, 0], normal()), "unused values");
    assert_refuted(&inlaid(30, 14, [3, 9], normal()), "unused values");
    assert_refuted(&inlaid(12, 5, [1, 4], rules(Kind::Pandiagonal, "normal")), "unused values");
    assert_refuted(&inlaid(7, 5, [1, 1], rules(Kind::Magic, "1..1000000")), "unused values");
}

#[test]
fn an_inlay_that_only_just_escapes_is_completed() {
    let small = inlaid(8, 4, [0, 0], Rules::default());
    let raised = |by| {
        let clues = small.clues().map(|clue| clue.map(|clue| Number::from(whole(clue) + by)));
        Problem::new(clues, Rules::default()).unwrap()
    };
    assert_refuted(&raised(9), "unused values");
    assert_completes(&raised(10), &solved(&raised(10), 1).solutions[0]);
}

#[test]
fn a_list_with_a_few_exceptions_is_refuted_by_remainder() {
    let listed = |order, step, changes| {
        blank(order, Rules { values: nearly_multiples(order, step, changes), ..Rules::default() })
    };
    let shortage = "each of rows 1 to 7 needs a value that is not even. But only 1 such value is unused.";
    assert_refuted(&listed(7, 2, &[7]), shortage);
    let placement = "Every unused value but 2, 5 and 11 is a multiple of 3. Wherever those go, some row or column";
    assert_refuted(&listed(20, 3, &[-1, -1, 2]), placement);
    assert_refuted(&listed(10, 100, &[1, -1]), "on division by 2.");
}

#[test]
fn sums_that_count_each_cell_twice_are_refuted_by_congruence() {
    let twice = |order: usize| listing((0..order.pow(2) as i64).map(|rank| 1 + rank / 2));
    let of_kind = |kind, order| blank(order, Rules { kind, values: twice(order), ..Rules::default() });
    let quarters = "Add rows 1 to 3; columns 1 to 3; and the pairs of opposite cells that start in rows 1 to 3, columns \
                    4 to 6. Without the numbers already there, that must make 513.";
    assert_refuted(&of_kind(Kind::Associative, 6), quarters);
    assert_refuted(&of_kind(Kind::Pandiagonal, 10), "an even number of times");
}

#[test]
fn a_range_with_few_spare_values_is_refuted_total_by_total() {
    let clue = Problem::sketch(&format!("_ _ _ 11 {}", "_ ".repeat(21)), with_sum("68", rules(Kind::Magic, "1..26")));
    assert_refuted(&clue, "the one left over would be 11, which is not among them.");
    assert_refuted(&blank(6, rules(Kind::Associative, "1..37")), "Try 114. The values give just 18 pairs that make 38");
    assert_refuted(&blank(14, rules(Kind::Associative, "1..198")), "Each other total fails");
}

#[test]
fn a_pandiagonal_square_of_order_6_needs_three_spare_values() {
    for range in ["1..37", "1..38"] {
        assert_refuted(&blank(6, rules(Kind::Pandiagonal, range)), "is a multiple of 4. But unused values");
    }
    assert_eq!(refutation(&blank(6, rules(Kind::Pandiagonal, "1..39"))), None);
}

#[test]
fn a_full_group_with_the_wrong_sum_is_named_under_an_open_total() {
    let group = OwnGroup { cells: vec![Cell::new(0, 0), Cell::new(0, 1)], sum: Some(5.into()), product: None };
    let rules = Rules { groups: vec![group], ..rules(Kind::Magic, "1..20") };
    let problem = Problem::sketch(&format!("1 2 {}", "_ ".repeat(14)), rules);
    assert_refuted(&problem, "Take group 1. It has no empty cell, yet its numbers miss their total by 2.");
}

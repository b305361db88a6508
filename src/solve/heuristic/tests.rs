use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::*;
use crate::grid::{Cell, Grid};
use crate::model::{Kind, OwnGroup};
use crate::solve::multiset::without;
use crate::solve::tests::oracle::Oracle;
use crate::solve::tests::{constructed, hide};

type Start = fn(&Arc<Board>, Option<u64>) -> Option<Boxed<Infallible>>;

/// Clues, and all the values that the finished grid may hold.
#[derive(Clone)]
struct Case {
    kind: Kind,
    clues: Grid<Option<i64>>,
    total: i64,
    stock: Vec<i64>,
    /// More groups that make the total.
    own: Vec<OwnGroup>,
}

impl Case {
    fn blank(kind: Kind, order: usize, mut stock: Vec<i64>) -> Self {
        stock.sort_unstable();
        let total = stock.iter().sum::<i64>() / order as i64;
        Self { kind, clues: Grid::filled(order, None), total, stock, own: Vec::new() }
    }

    fn normal(kind: Kind, order: usize) -> Self {
        Self::blank(kind, order, (1..=(order * order) as i64).collect())
    }

    /// The same case with all but `gaps` cells, at random, given from `square`.
    fn cut_from(&self, square: &Grid<i64>, gaps: usize, seed: u64) -> Self {
        Self { clues: hide(square, gaps, &mut Rng::new(seed)), ..self.clone() }
    }

    /// The same case with `count` random groups, each as long as a line, that make the total in `square`.
    fn with_groups(&self, square: &Grid<i64>, count: usize, seed: u64) -> Self {
        let (order, mut rng) = (square.order(), Rng::new(seed));
        let mut cells = Vec::from_iter((0..order * order).map(|index| Cell::at(index, order)));
        let drawn = std::iter::repeat_with(|| {
            rng.shuffle(&mut cells);
            OwnGroup { cells: cells[..order].to_vec(), ..OwnGroup::default() }
        });
        let is_met = |group: &OwnGroup| group.cells.iter().map(|&cell| square[cell]).sum::<i64>() == self.total;
        Self { own: drawn.filter(is_met).take(count).collect(), ..self.clone() }
    }

    fn board(&self) -> Arc<Board> {
        let unused = without(&self.stock, self.clues.cells().iter().flatten().copied().collect()).unwrap();
        let figure = Figure::square_with(self.kind, self.clues.order(), &self.own);
        Arc::new(Board::new(&figure, self.clues.cells(), self.total, unused))
    }

    /// The first `count` squares found in turns of `work`, each checked, or those found before `budget` ran out.
    fn search(&self, start: Start, seed: u64, count: usize, work: u64, budget: &mut Budget) -> Vec<Grid<i64>> {
        let mut engine = start(&self.board(), Some(seed)).unwrap();
        let mut squares = Vec::new();
        while squares.len() < count {
            let turn = engine.run(work, budget, &mut |filling| {
                let mut filling = filling.iter().copied();
                squares.push(self.clues.map(|clue| clue.or_else(|| filling.next()).unwrap()));
                ControlFlow::Break(())
            });
            if turn != Ok(Turn::Paused) {
                break;
            }
        }
        squares.iter().for_each(|square| self.check(square));
        squares
    }

    fn solve(&self, start: Start, seed: u64) -> Grid<i64> {
        let found = self.search(start, seed, 1, 1000, &mut Budget::limited(50_000_000)).pop();
        found.unwrap_or_else(|| panic!("no {:?} square of order {} for seed {seed}", self.kind, self.clues.order()))
    }

    /// Adds up the square with no help from the board.
    fn check(&self, square: &Grid<i64>) {
        let (order, cells) = (square.order(), square.cells());
        assert!(without(&self.stock, cells.to_vec()).is_some(), "values from outside the stock");
        let filled = Vec::from_iter(cells.iter().copied().map(Some));
        assert!(Oracle::new(self.kind, order, Some(self.total)).accepts(&filled));
        for group in &self.own {
            assert_eq!(group.cells.iter().map(|&cell| square[cell]).sum::<i64>(), self.total);
        }
    }
}

const SWAPPABLE: [Kind; 3] = [Kind::SemiMagic, Kind::Magic, Kind::Associative];

#[test]
fn swaps_fill_blank_grids() {
    for kind in SWAPPABLE {
        for order in [7, 8, 9, 12, 15, 32, 101] {
            Case::normal(kind, order).solve(swaps, order as u64);
        }
    }
}

#[test]
fn swaps_complete_random_and_constructed_squares() {
    for kind in SWAPPABLE {
        for (seed, (order, gaps)) in (0..).zip([(9, 72), (12, 125), (21, 330), (40, 1000)]) {
            let case = Case::normal(kind, order);
            for square in [case.solve(swaps, seed), constructed(kind, order)] {
                case.cut_from(&square, gaps, seed).solve(swaps, seed + 1);
            }
        }
    }
}

#[test]
fn swaps_complete_grids_that_are_mostly_clues() {
    for (order, gaps) in [(20, 180), (30, 360), (100, 2000)] {
        let case = Case::normal(Kind::Magic, order);
        case.cut_from(&case.solve(swaps, 1), gaps, 2).solve(swaps, 3);
    }
}

#[test]
fn swaps_fill_hidden_blocks_and_rows() {
    let square = constructed(Kind::Magic, 31);
    let hidden: [fn(usize, usize) -> bool; 3] = [|row, col| row < 14 && col < 14, |row, _| row < 10, |_, col| col < 10];
    for is_hidden in hidden {
        let clues = Grid::from_fn(31, |cell| (!is_hidden(cell.row, cell.col)).then_some(square[cell]));
        Case { clues, ..Case::normal(Kind::Magic, 31) }.solve(swaps, 0);
    }
}

#[test]
fn swaps_take_uneven_lists_with_repeats() {
    for (seed, span) in (0..).zip([3, 40, 2000, 100_000]) {
        let mut rng = Rng::new(seed);
        let mut stock: Vec<_> = (0..200).map(|_| rng.below(span) as i64).collect();
        stock.extend(stock.clone().iter().map(|value| span as i64 - value));
        for kind in [Kind::SemiMagic, Kind::Magic] {
            let case = Case::blank(kind, 20, stock.clone());
            case.cut_from(&case.solve(swaps, seed), 300, seed).solve(swaps, seed);
        }
    }
}

#[test]
fn swaps_draw_on_spare_values() {
    for kind in SWAPPABLE {
        for total in [11 * 90, 11 * 150, 11 * 210] {
            Case { total, stock: (1..=300).collect(), ..Case::normal(kind, 11) }.solve(swaps, 0);
        }
    }
}

#[test]
fn swaps_retire_when_the_stock_does_not_pair_up() {
    let case = Case::blank(Kind::Associative, 4, [0, 0, 0, 4].repeat(4));
    assert!(case.search(swaps, 0, 1, 1000, &mut Budget::unlimited()).is_empty());
}

#[test]
#[ignore = "slow"]
fn swaps_complete_order_1000() {
    let case = Case::normal(Kind::Magic, 1000);
    let square = case.solve(swaps, 0);
    case.cut_from(&square, 999_000, 1).solve(swaps, 1);
    case.cut_from(&square, 200_000, 2).solve(swaps, 2);
}

#[test]
fn the_beam_completes_grids_with_few_gaps() {
    for kind in [Kind::SemiMagic, Kind::Magic] {
        for (seed, (order, gaps)) in (0..).zip([(7, 30), (9, 44), (12, 70), (15, 95)]) {
            let case = Case::normal(kind, order);
            case.cut_from(&case.solve(swaps, seed), gaps, seed).solve(beam, seed);
        }
    }
}

#[test]
fn the_beam_completes_the_core_that_a_plan_leaves() {
    for (seed, (kind, order, gaps)) in
        (0..).zip([(Kind::Magic, 24, 260), (Kind::SemiMagic, 28, 330), (Kind::Magic, 36, 600)])
    {
        let case = Case::normal(kind, order);
        case.cut_from(&case.solve(swaps, seed), gaps, seed).solve(beam, seed);
    }
    let stock = (1..=50).flat_map(|value| [value; 8]).collect();
    let case = Case::blank(Kind::Magic, 20, stock);
    case.cut_from(&case.solve(swaps, 0), 300, 0).solve(beam, 0);
}

#[test]
fn annealing_takes_pairs_spare_values_and_repeats() {
    for (seed, (kind, order)) in
        (0..).zip([(Kind::Magic, 6), (Kind::Associative, 9), (Kind::Ultramagic, 7), (Kind::Ultramagic, 8)])
    {
        let (case, cells) = (Case::normal(kind, order), (order * order) as i64);
        let mut clues = case.clues.clone();
        if order % 2 == 1 {
            clues[Cell::new(order / 2, order / 2)] = Some((cells + 1) / 2);
        }
        let twice = (cells / 4..=cells + 1 - cells / 4).flat_map(|value| [value; 2]).collect();
        for stock in [case.stock.clone(), (0..=cells + 9).collect(), twice] {
            Case { stock, clues: clues.clone(), ..case.clone() }.solve(annealing, seed);
        }
    }
}

#[test]
fn annealing_refuses_a_stock_that_does_not_pair_up() {
    assert!(annealing(&Case::blank(Kind::Associative, 4, [0, 0, 0, 4].repeat(4)).board(), None).is_none());
}

#[test]
fn stripes_take_runs_with_spaces_between() {
    for (order, lifts) in [(7, &[0, 0, 1, 5, 5, 6, 30][..]), (8, &[0, 1, 1, 1, 4, 4, 4, 5])] {
        let run = |(run, lift): (i64, &i64)| {
            let first = order * run + lift;
            first..first + order
        };
        Case::blank(Kind::Pandiagonal, order as usize, (0..).zip(lifts).flat_map(run).collect()).solve(stripes, 0);
    }
}

#[test]
fn the_beam_keeps_opposite_cells_paired() {
    for (seed, (order, gaps)) in (0..).zip([(5, 25), (8, 52), (9, 64)]) {
        Case::normal(Kind::Associative, order)
            .cut_from(&constructed(Kind::Associative, order), gaps, seed)
            .solve(beam, seed);
    }
}

#[test]
fn the_beam_takes_uneven_lists_with_repeats() {
    for (seed, span) in (0..).zip([3, 20, 90]) {
        let mut rng = Rng::new(seed);
        let mut stock: Vec<_> = (0..32).map(|_| rng.below(span) as i64).collect();
        stock.extend(stock.clone().iter().map(|value| 2 * span as i64 - value));
        Case::blank(Kind::Magic, 8, stock).solve(beam, seed);
    }
}

#[test]
fn stripes_fit_any_one_clue() {
    let mut rng = Rng::new(0);
    for order in (4..=40).filter(|order| order % 4 != 2) {
        for seed in 0..8 {
            let mut case = Case::normal(Kind::Pandiagonal, order);
            case.clues.cells_mut()[rng.below(order * order)] = Some(case.stock[rng.below(order * order)]);
            case.solve(stripes, seed);
        }
    }
}

#[test]
fn stripes_complete_any_part_of_a_striped_square() {
    for order in [5, 7, 8, 9, 12, 15, 25, 101] {
        let case = Case::normal(Kind::Pandiagonal, order);
        for (seed, clues) in (0..).zip([3, order, order * order / 2]) {
            case.cut_from(&case.solve(stripes, seed), order * order - clues, seed).solve(stripes, seed + 9);
        }
    }
}

#[test]
fn stripes_retire_where_there_are_no_stripes_and_refuse_other_values() {
    for order in [1, 2, 3, 6, 10] {
        assert!(Case::normal(Kind::Pandiagonal, order).search(stripes, 0, 1, 1, &mut Budget::unlimited()).is_empty());
    }
    for stock in [(1..=24).chain([30]).collect(), [1, 7, 13, 19, 25].repeat(5)] {
        assert!(stripes(&Case::blank(Kind::Pandiagonal, 5, stock).board(), None).is_none());
    }
}

#[test]
fn the_beam_takes_own_groups() {
    for (seed, (order, gaps, groups)) in (0..).zip([(5, 16, 2), (8, 58, 4), (10, 90, 6), (14, 170, 10)]) {
        let square = constructed(Kind::Magic, order);
        let case = Case::normal(Kind::Magic, order).with_groups(&square, groups, seed);
        case.cut_from(&square, gaps, seed).solve(beam, seed);
    }
}

#[test]
fn repair_completes_rings() {
    for order in [5, 6, 7, 8, 11, 12, 20, 41] {
        let case = Case::normal(Kind::Bordered, order);
        for (seed, square) in (0..).zip([case.solve(repair, 9), constructed(Kind::Bordered, order)]) {
            case.cut_from(&square, order * order * 5 / 6, seed).solve(repair, seed);
        }
    }
}

#[test]
fn repair_takes_own_groups_with_spare_values_and_repeats() {
    for (seed, kind) in (0..).zip(SWAPPABLE.into_iter().chain([Kind::Bordered])) {
        let case = Case::normal(kind, 9).with_groups(&constructed(kind, 9), 3, seed);
        for stock in [Vec::from_iter(0..=120), (36..=46).flat_map(|value| [value; 20]).collect()] {
            Case { stock, ..case.clone() }.solve(repair, seed);
        }
    }
}

#[test]
fn repair_finds_nothing_when_the_stock_does_not_pair_up() {
    let case = Case::blank(Kind::Bordered, 5, [0, 0, 0, 0, 5].repeat(5));
    assert!(case.search(repair, 0, 1, 1000, &mut Budget::limited(100_000)).is_empty());
}

#[test]
fn sumsets_complete_any_part_of_a_square_of_theirs() {
    for (kind, step) in [(Kind::MostPerfect, 4), (Kind::Franklin, 8)] {
        for order in (step..=40).step_by(step) {
            let case = Case::normal(kind, order);
            for (seed, clues) in (0..).zip([1, 3, order, order * order / 2]) {
                case.cut_from(&case.solve(sumsets, seed), order * order - clues, seed).solve(sumsets, seed + 9);
            }
        }
    }
}

#[test]
fn sumsets_reach_every_most_perfect_square_of_order_4() {
    let squares = Case::normal(Kind::MostPerfect, 4).search(sumsets, 0, 6000, 1000, &mut Budget::unlimited());
    assert_eq!(BTreeSet::from_iter(squares.iter().map(Grid::cells)).len(), 384);
}

#[test]
fn sumsets_retire_when_no_radix_fits_and_refuse_other_values() {
    let mut case = Case::normal(Kind::MostPerfect, 8);
    // These two cells are a pair, and make 3.
    (case.clues.cells_mut()[0], case.clues.cells_mut()[36]) = (Some(1), Some(2));
    assert!(case.search(sumsets, 0, 1, 1000, &mut Budget::unlimited()).is_empty());
    assert!(sumsets(&Case::blank(Kind::MostPerfect, 4, [1, 3].repeat(8)).board(), None).is_none());
}

const ENGINES: [Start; 2] = [swaps, beam];

#[test]
fn squares_depend_on_the_seed_but_not_on_the_length_of_turns() {
    let case = Case::normal(Kind::Magic, 8);
    for start in ENGINES {
        let search = |seed, work| case.search(start, seed, 3, work, &mut Budget::unlimited());
        assert_eq!(search(1, 1), search(1, u64::MAX));
        let squares = [search(1, 100), search(2, 100)].concat();
        for (count, square) in squares.iter().enumerate() {
            for other in squares[..count].iter().flat_map(Grid::symmetries) {
                let shared = square.cells().iter().zip(other.cells()).filter(|(a, b)| a == b).count();
                assert!(shared < 16, "{shared} of 64 cells agree");
            }
        }
    }
}

#[test]
fn a_hopeless_search_stops_on_its_budget() {
    for start in ENGINES {
        // Even values never make an odd total.
        let stock = (0..36).map(|index| 2 * index + 6 * (index / 35)).collect();
        let mut budget = Budget::limited(300_000);
        assert!(Case::blank(Kind::Magic, 6, stock).search(start, 0, 1, u64::MAX, &mut budget).is_empty());
        assert!((300_000..400_000).contains(&budget.spent()));
    }
}

#[test]
fn any_small_board_is_safe_to_search() {
    let mut rng = Rng::new(7);
    let mut solved = 0;
    for (kind, order) in SWAPPABLE.into_iter().flat_map(|kind| [1, 3, 4, 5, 7].map(|order| (kind, order))) {
        for seed in 0..20 {
            let mut square = constructed(kind, order);
            if seed % 2 == 1 {
                square.cells_mut().swap(rng.below(order * order), rng.below(order * order));
            }
            let case = Case::normal(kind, order).cut_from(&square, 1 + rng.below(order * order), seed);
            for start in ENGINES {
                solved += case.search(start, seed, 1, 1000, &mut Budget::limited(10_000)).len();
            }
        }
    }
    assert!(solved > 100 * ENGINES.len(), "only {solved} solved");
}

//! Seeded instances, in families. They are cut from squares that no search made, so they stay as the searches change.

use crate::budget::Budget;
use crate::construct::random_square;
use crate::grid::{Cell, Grid, Number};
use crate::model::{Kind, OwnGroup, Problem, Rules, Values};
use crate::rng::Rng;
use crate::solve::Goal;
use crate::solve::tests::{constructed, hide, up_to};

#[derive(Clone, Copy)]
pub enum Job {
    Solve(Goal),
    Count,
}

pub struct Instance {
    pub family: &'static str,
    pub problem: Problem,
    pub job: Job,
}

struct Family {
    name: &'static str,
    /// The order and the number of gaps.
    sizes: &'static [(usize, usize)],
    copies: usize,
    make: fn(usize, usize, &mut Rng) -> (Problem, Job),
}

const ONE: Job = Job::Solve(Goal::up_to(1));

const FAMILIES: &[Family] = &[
    Family {
        name: "small",
        sizes: &[(4, 10), (4, 14), (5, 15), (5, 19), (5, 23), (6, 22), (6, 27), (6, 33)],
        copies: 3,
        make: |order, gaps, rng| (normal(Kind::Magic, order, gaps, rng), ONE),
    },
    Family {
        name: "tight",
        sizes: &[(7, 23), (8, 27), (9, 30), (10, 33), (12, 38), (15, 44), (20, 56), (30, 75), (50, 120)],
        copies: 2,
        make: |order, gaps, rng| (normal(Kind::Magic, order, gaps, rng), Job::Solve(Goal::up_to(2))),
    },
    Family {
        name: "hard band",
        sizes: &[(7, 26), (7, 30), (8, 32), (8, 37), (9, 39), (9, 45), (10, 48), (10, 56), (12, 66), (15, 95)],
        copies: 3,
        make: |order, gaps, rng| (normal(Kind::Magic, order, gaps, rng), ONE),
    },
    Family {
        name: "five to seven gaps a line",
        sizes: &[(10, 45), (11, 52), (12, 58), (13, 68), (15, 80), (18, 104), (20, 130), (24, 138), (30, 200)],
        copies: 1,
        make: |order, gaps, rng| (normal(Kind::Magic, order, gaps, rng), ONE),
    },
    Family {
        name: "roomy",
        sizes: &[(7, 43), (8, 54), (9, 66), (10, 80), (12, 110), (15, 170), (20, 300), (30, 600), (100, 7000)],
        copies: 3,
        make: |order, gaps, rng| (normal(Kind::Magic, order, gaps, rng), ONE),
    },
    Family {
        name: "large, thin lines",
        sizes: &[(15, 110), (20, 145), (20, 170), (30, 240), (30, 290), (50, 480), (50, 600), (100, 1500)],
        copies: 3,
        make: |order, gaps, rng| (normal(Kind::Magic, order, gaps, rng), ONE),
    },
    Family {
        name: "constructed",
        sizes: &[(7, 30), (8, 44), (9, 56), (12, 96), (15, 150), (21, 260), (30, 500), (51, 1200)],
        copies: 2,
        make: |order, gaps, rng| (cut(&constructed(Kind::Magic, order), gaps, Kind::Magic, Values::Normal, rng), ONE),
    },
    Family {
        name: "wrong clue",
        sizes: &[(4, 12), (5, 16), (6, 20), (7, 24), (8, 28), (9, 32), (12, 42)],
        copies: 3,
        make: |order, gaps, rng| (with_wrong_clue(Kind::Magic, Values::Normal, order, gaps, rng), ONE),
    },
    Family {
        name: "wrong clue, other kinds",
        sizes: &[(5, 21), (7, 34), (7, 40), (8, 44), (9, 50)],
        copies: 2,
        make: |order, gaps, rng| {
            let kind = [Kind::Associative, Kind::Pandiagonal][rng.below(2)];
            (with_wrong_clue(kind, Values::Normal, order, gaps, rng), ONE)
        },
    },
    Family {
        name: "hidden block",
        sizes: &[(8, 30), (10, 42), (15, 64), (21, 120), (31, 200), (50, 400)],
        copies: 3,
        make: |order, gaps, rng| (with_hidden_block(order, gaps, rng), ONE),
    },
    Family {
        name: "inlaid",
        sizes: &[(7, 40), (8, 48), (9, 65), (9, 72), (10, 75), (12, 108), (16, 192), (20, 300), (30, 675)],
        copies: 3,
        make: |order, gaps, rng| (with_inlay(order, gaps, rng), ONE),
    },
    Family {
        name: "lopsided list",
        sizes: &[(5, 25), (6, 36), (7, 49), (9, 81), (12, 144)],
        copies: 2,
        make: |order, _, rng| (lopsided(order, rng), ONE),
    },
    Family {
        name: "semi-magic",
        sizes: &[(5, 16), (6, 24), (6, 34), (7, 27), (8, 34), (9, 44), (10, 70), (12, 72), (20, 180), (50, 1500)],
        copies: 2,
        make: |order, gaps, rng| (normal(Kind::SemiMagic, order, gaps, rng), ONE),
    },
    Family {
        name: "associative",
        sizes: &[(4, 14), (5, 22), (7, 38), (7, 45), (8, 52), (9, 66), (12, 125), (15, 200), (32, 900)],
        copies: 2,
        make: |order, gaps, rng| (normal(Kind::Associative, order, gaps, rng), ONE),
    },
    Family {
        name: "pandiagonal",
        sizes: &[(4, 14), (5, 20), (5, 23), (7, 30), (7, 46), (8, 38), (8, 62), (9, 44), (13, 160), (20, 398)],
        copies: 2,
        make: |order, gaps, rng| (normal(Kind::Pandiagonal, order, gaps, rng), ONE),
    },
    Family {
        name: "scattered clues",
        sizes: &[(7, 47), (7, 46), (8, 61), (8, 58), (9, 78), (12, 139), (16, 250)],
        copies: 2,
        make: |order, gaps, rng| {
            let kind = [Kind::Pandiagonal, Kind::Pandiagonal, Kind::Ultramagic][rng.below(3)];
            (cut(&square(Kind::Magic, order, rng), gaps, kind, Values::Normal, rng), ONE)
        },
    },
    Family {
        name: "scattered clues over a range",
        sizes: &[(6, 34), (7, 47), (8, 61), (9, 78), (10, 97), (12, 141)],
        copies: 2,
        make: |order, gaps, rng| {
            let (kind, spare) = ([Kind::Pandiagonal, Kind::Associative][rng.below(2)], 4 + rng.below(order * order));
            (cut(&square(Kind::Magic, order, rng), gaps, kind, up_to(order * order + spare), rng), ONE)
        },
    },
    Family {
        name: "ultramagic",
        sizes: &[(5, 22), (7, 38), (7, 42), (8, 50), (9, 60), (11, 80)],
        copies: 1,
        make: |order, gaps, rng| (normal(Kind::Ultramagic, order, gaps, rng), ONE),
    },
    Family {
        name: "most-perfect",
        sizes: &[(4, 14), (8, 54), (8, 60), (12, 130), (16, 230), (20, 360)],
        copies: 1,
        make: |order, gaps, rng| (normal(Kind::MostPerfect, order, gaps, rng), ONE),
    },
    Family {
        name: "franklin",
        sizes: &[(8, 54), (8, 59), (8, 62), (16, 230), (16, 252)],
        copies: 1,
        make: |order, gaps, rng| (normal(Kind::Franklin, order, gaps, rng), ONE),
    },
    Family {
        name: "bordered",
        sizes: &[(5, 22), (6, 30), (7, 42), (8, 44), (8, 54), (9, 66), (10, 70), (12, 120), (16, 240), (30, 800)],
        copies: 2,
        make: |order, gaps, rng| (normal(Kind::Bordered, order, gaps, rng), ONE),
    },
    Family {
        name: "bordered, wrong clue",
        sizes: &[(6, 26), (6, 29), (7, 36), (8, 44), (8, 50), (10, 66), (12, 96)],
        copies: 2,
        make: |order, gaps, rng| (with_wrong_clue(Kind::Bordered, Values::Normal, order, gaps, rng), ONE),
    },
    Family {
        name: "own groups",
        sizes: &[
            (4, 13),
            (5, 20),
            (5, 23),
            (6, 25),
            (6, 30),
            (7, 42),
            (8, 46),
            (8, 56),
            (10, 90),
            (12, 130),
            (20, 380),
        ],
        copies: 2,
        make: |order, gaps, rng| (with_own_groups(order, gaps, rng), ONE),
    },
    Family {
        name: "list with repeats",
        sizes: &[(4, 13), (5, 18), (6, 26), (7, 32), (8, 44), (10, 70), (20, 250)],
        copies: 2,
        make: |order, gaps, rng| (listed(&sum_of_two(order, 1, rng), gaps, rng), ONE),
    },
    Family {
        name: "uneven list",
        sizes: &[(4, 13), (5, 17), (6, 22), (7, 25), (10, 90), (20, 340)],
        copies: 2,
        make: |order, gaps, rng| (listed(&sum_of_two(order, 12, rng), gaps, rng), ONE),
    },
    Family {
        name: "narrow range",
        sizes: &[(3, 7), (4, 10), (4, 13), (5, 14), (5, 20), (6, 20), (7, 40), (10, 50), (20, 300)],
        copies: 2,
        make: |order, gaps, rng| {
            let max = order * order + 1 + rng.below(order * order);
            (cut(&square(Kind::Magic, order, rng), gaps, Kind::Magic, up_to(max), rng), ONE)
        },
    },
    Family {
        name: "narrow range, wrong clue",
        sizes: &[(4, 10), (5, 15), (5, 16), (6, 19), (6, 21), (7, 23), (8, 26)],
        copies: 2,
        make: |order, gaps, rng| {
            let values = up_to(order * order + 1 + rng.below(order * order / 2));
            (with_wrong_clue(Kind::Magic, values, order, gaps, rng), ONE)
        },
    },
    Family {
        name: "wide range",
        sizes: &[(3, 6), (4, 9), (4, 13), (5, 14), (5, 21), (7, 30), (10, 50), (15, 150), (20, 390)],
        copies: 2,
        make: |order, gaps, rng| {
            let factor = [5, 100, 100_000][rng.below(3)];
            let square = sum_of_two(order, factor, rng);
            (cut(&square, gaps, Kind::Magic, up_to((factor + 1) * order * order), rng), ONE)
        },
    },
    Family {
        name: "wide range, random clues",
        sizes: &[(3, 7), (4, 10), (4, 12), (5, 15), (5, 18), (7, 32), (10, 70)],
        copies: 2,
        make: |order, gaps, rng| {
            let max = [1000, 1_000_000][rng.below(2)];
            let numbers = Grid::from_fn(order, |_| 1 + rng.below(max) as i64);
            (cut(&numbers, gaps, Kind::Magic, up_to(max), rng), ONE)
        },
    },
    Family {
        name: "range with a low total",
        sizes: &[(3, 9), (4, 16), (5, 25), (7, 49), (12, 144)],
        copies: 2,
        make: |order, _, rng| {
            // The pairs of an associative square need a total that the order divides.
            let sum = Some(Number::from((order * (order * order + rng.below(500))) as i64));
            let kind = if order == 3 { Kind::Magic } else { any_kind(rng) };
            let rules = Rules { kind, values: up_to(100_000), sum, ..Rules::default() };
            (Problem::new(Grid::filled(order, None), rules).unwrap(), ONE)
        },
    },
    Family {
        name: "blank",
        sizes: &[(5, 25), (8, 64), (15, 225), (40, 1600)],
        copies: 2,
        make: |order, gaps, rng| {
            let goal = Goal::up_to(1 + rng.below(10));
            (normal(any_kind(rng), order, gaps, rng), Job::Solve(goal))
        },
    },
    Family {
        name: "blank with a seed",
        sizes: &[(4, 16), (5, 25), (7, 49), (9, 81), (16, 256), (40, 1600)],
        copies: 2,
        make: |order, gaps, rng| {
            let goal = Goal { seed: Some(rng.next_u64()), ..Goal::up_to(1) };
            (normal(any_kind(rng), order, gaps, rng), Job::Solve(goal))
        },
    },
    Family {
        name: "count",
        sizes: &[(4, 14), (4, 16), (5, 17), (5, 19), (6, 22), (7, 25), (8, 29)],
        copies: 2,
        make: |order, gaps, rng| (normal(Kind::Magic, order, gaps, rng), Job::Count),
    },
    Family {
        name: "count, other rules",
        sizes: &[(4, 12), (4, 15), (5, 17)],
        copies: 6,
        make: |order, gaps, rng| {
            let problem = match rng.below(4) {
                0 => listed(&sum_of_two(order, 1, rng), gaps, rng),
                1 => cut(&square(Kind::Magic, order, rng), gaps - 2, Kind::Magic, up_to(order * order + 4), rng),
                2 => normal(Kind::Associative, order, order * order - 2, rng),
                _ => normal(Kind::Pandiagonal, order, order * order - 2, rng),
            };
            (problem, Job::Count)
        },
    },
];

/// The instances of the families that are `wanted`.
pub fn of(seed: u64, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Instance> {
    FAMILIES.iter().filter(move |family| wanted(family.name)).flat_map(move |family| {
        // A stream for each family, so that a new one changes no other.
        let mut rng = Rng::keyed(&family.name.bytes().map(u64::from).chain([seed]).collect::<Vec<_>>());
        family.sizes.iter().cycle().take(family.copies * family.sizes.len()).map(move |&(order, gaps)| {
            let (problem, job) = (family.make)(order, gaps, &mut rng);
            Instance { family: family.name, problem, job }
        })
    })
}

fn any_kind(rng: &mut Rng) -> Kind {
    [Kind::Magic, Kind::SemiMagic, Kind::Associative, Kind::Pandiagonal][rng.below(4)]
}

/// A random square where there is a generator for the kind, and otherwise its construction.
fn square(kind: Kind, order: usize, rng: &mut Rng) -> Grid<i64> {
    match kind {
        Kind::Magic | Kind::SemiMagic => {
            random_square(order, rng, &mut Budget::unlimited()).unwrap().map(|&value| value.into())
        }
        _ => constructed(kind, order),
    }
}

/// A magic square of uneven values: `factor` times one random square, plus another. A small factor gives repeats.
fn sum_of_two(order: usize, factor: usize, rng: &mut Rng) -> Grid<i64> {
    let [high, low] = [(); 2].map(|()| square(Kind::Magic, order, rng));
    Grid::from_fn(order, |cell| factor as i64 * high[cell] + low[cell])
}

fn clues(square: &Grid<i64>, gaps: usize, rng: &mut Rng) -> Grid<Option<Number>> {
    hide(&square.map(|&value| value.into()), gaps, rng)
}

fn cut(square: &Grid<i64>, gaps: usize, kind: Kind, values: Values, rng: &mut Rng) -> Problem {
    Problem::new(clues(square, gaps, rng), Rules { kind, values, ..Rules::default() }).unwrap()
}

fn normal(kind: Kind, order: usize, gaps: usize, rng: &mut Rng) -> Problem {
    cut(&square(kind, order, rng), gaps, kind, Values::Normal, rng)
}

fn listed(square: &Grid<i64>, gaps: usize, rng: &mut Rng) -> Problem {
    let values = Values::List(square.cells().iter().map(|&value| Number::from(value)).collect());
    cut(square, gaps, Kind::Magic, values, rng)
}

/// One clue has the value of one gap, which no check of the clues alone shows.
fn with_wrong_clue(kind: Kind, values: Values, order: usize, gaps: usize, rng: &mut Rng) -> Problem {
    let square = square(kind, order, rng);
    let mut clues = clues(&square, gaps, rng);
    let (given, hidden): (Vec<_>, Vec<_>) = (0..order * order).partition(|&place| clues.cells()[place].is_some());
    clues.cells_mut()[given[rng.below(given.len())]] = Some(square.cells()[hidden[rng.below(gaps)]].into());
    Problem::new(clues, Rules { kind, values, ..Rules::default() }).unwrap()
}

/// Up to one group for each row, each of up to a row's worth of cells from anywhere.
fn with_own_groups(order: usize, gaps: usize, rng: &mut Rng) -> Problem {
    let square = square(Kind::Magic, order, rng);
    let mut cells = Vec::from_iter((0..order * order).map(|index| Cell::at(index, order)));
    let groups = (0..order - rng.below(order / 2)).map(|_| {
        rng.shuffle(&mut cells);
        let cells = cells[..2 + rng.below(order - 1)].to_vec();
        let sum = cells.iter().map(|&cell| square[cell]).sum::<i64>();
        OwnGroup { cells, sum: Some(sum.into()), product: None }
    });
    let rules = Rules { groups: groups.collect(), ..Rules::default() };
    Problem::new(clues(&square, gaps, rng), rules).unwrap()
}

/// The clues are a smaller magic square, of numbers from the lower part of the values.
fn with_inlay(order: usize, gaps: usize, rng: &mut Rng) -> Problem {
    let side = (order * order - gaps).isqrt();
    let (inlay, raised) = (square(Kind::Magic, side, rng), rng.below(gaps / 3) as i64);
    let [top, left] = [(); 2].map(|()| rng.below(order - side + 1));
    let clues = Grid::from_fn(order, |cell| {
        let within = Cell::new(cell.row.checked_sub(top)?, cell.col.checked_sub(left)?);
        (within.row < side && within.col < side).then(|| (inlay[within] + raised).into())
    });
    Problem::new(clues, Rules::default()).unwrap()
}

/// A blank grid, and a list of multiples of some number in which a few have been moved.
fn lopsided(order: usize, rng: &mut Rng) -> Problem {
    let (size, step) = (order * order, 2 + rng.below(4) as i64);
    let mut values = Vec::from_iter((1..=size as i64).map(|rank| rank * step));
    for _ in 0..1 + rng.below(3) {
        values[rng.below(size)] += 1;
        values[rng.below(size)] -= 1;
    }
    let values = Values::List(values.into_iter().map(Number::from).collect());
    Problem::new(Grid::filled(order, None), Rules { values, ..Rules::default() }).unwrap()
}

/// The gaps make a rectangle, in a random square or in the construction.
fn with_hidden_block(order: usize, gaps: usize, rng: &mut Rng) -> Problem {
    let square = if rng.below(2) == 0 { square(Kind::Magic, order, rng) } else { constructed(Kind::Magic, order) };
    let least = gaps.div_ceil(order);
    let height = least + rng.below(order / 2);
    let width = gaps / height;
    let (top, left) = (rng.below(order - height + 1), rng.below(order - width + 1));
    let clues = Grid::from_fn(order, |cell| {
        let is_hidden = (top..top + height).contains(&cell.row) && (left..left + width).contains(&cell.col);
        (!is_hidden).then(|| square[cell].into())
    });
    Problem::new(clues, Rules { kind: Kind::Magic, values: Values::Normal, ..Rules::default() }).unwrap()
}

//! Each rule, and each pair of rules, against brute force over every filling of a few gaps.

mod validation;

use std::collections::BTreeSet;

use super::*;
use crate::grid::Cell;
use crate::model::{Only, Operation, OwnGroup};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Twist {
    Kind,
    Bimagic,
    Pool,
    Only,
    Repeats,
    Product,
    Groups,
    Total,
}

const TWISTS: [Twist; 8] = [
    Twist::Kind,
    Twist::Bimagic,
    Twist::Pool,
    Twist::Only,
    Twist::Repeats,
    Twist::Product,
    Twist::Groups,
    Twist::Total,
];

/// A question in plain numbers.
#[derive(Debug)]
struct Case {
    order: usize,
    clues: Vec<Option<i64>>,
    stock: Vec<i64>,
    rules: Rules,
}

impl Case {
    fn problem(&self) -> Problem {
        let clues = Grid::new(self.order, self.clues.iter().map(|clue| clue.map(Number::from)).collect());
        Problem::new(clues, self.rules.clone()).unwrap()
    }

    fn of(&self, cells: impl Iterator<Item = i64>) -> i128 {
        if self.rules.operation.is_sum() { cells.map(i128::from).sum() } else { cells.map(i128::from).product() }
    }

    fn total(&self, cells: &[i64]) -> i128 {
        self.of(cells[..self.order].iter().copied())
    }

    fn accepts(&self, oracle: &Oracle, cells: &[i64]) -> bool {
        let (total, of) = (self.total(cells), |group: &[usize]| self.of(group.iter().map(|&cell| cells[cell])));
        let has_share = |group: &Vec<usize>| {
            num_bigint::BigInt::from(of(group)).pow(self.order as u32)
                == num_bigint::BigInt::from(total).pow(group.len() as u32)
        };
        let makes_its_own = |group: &OwnGroup| {
            of(&Vec::from_iter(group.cells.iter().map(|cell| cell.index(self.order))))
                == group.total().map_or(total, |own| whole(own).into())
        };
        let copies = |all: &[i64], value: &i64| all.iter().filter(|other| *other == value).count();
        oracle.groups[..2].iter().all(|line| of(line) == total)
            && self.rules.total().is_none_or(|given| i128::from(whole(given)) == total)
            && self.rules.groups.iter().all(makes_its_own)
            && cells
                .iter()
                .all(|value| copies(&self.stock, value) >= if self.rules.repeats { 1 } else { copies(cells, value) })
            && match self.rules.operation {
                Operation::Sum => oracle.accepts(&Vec::from_iter(cells.iter().copied().map(Some))),
                Operation::Product => oracle.groups.iter().all(has_share),
            }
    }

    fn brute_force(&self) -> BTreeSet<Vec<i64>> {
        let (oracle, values) =
            (Oracle::new(self.rules.kind, self.order, None), Vec::from_iter(BTreeSet::from_iter(&self.stock)));
        let gaps = self.clues.iter().filter(|clue| clue.is_none()).count();
        let filling = |mut way: usize| {
            let mut next = || {
                let value = *values[way % values.len()];
                way /= values.len();
                value
            };
            Vec::from_iter(self.clues.iter().map(|clue| clue.unwrap_or_else(&mut next)))
        };
        (0..values.len().pow(gaps as u32)).map(filling).filter(|cells| self.accepts(&oracle, cells)).collect()
    }
}

/// A square that meets the rules, or nearly. Its two digits are weighed, or are the exponents of 2 and 3.
fn planted(order: usize, twists: &[Twist], kind: Kind, rng: &mut Rng) -> Vec<i64> {
    let square = normal_square(kind, order).or(normal_square(Kind::Magic, order));
    let square = square.map_or(vec![0; 4], |square| square.cells().iter().map(|&value| value - 1).collect());
    let repeats = twists.contains(&Twist::Repeats);
    let [high, low] = [order as u32, 1].map(|weight| if repeats { rng.below(2) as u32 } else { weight });
    let (step, shift, side) =
        ([1, 2][usize::from(twists.contains(&Twist::Only))], 1 + rng.below(2) as i64, order as u32);
    let value = |rank: u32| match twists.contains(&Twist::Product) {
        true => (step + 1_i64).pow(rank / side * high.min(1)) * (2 * step + 1).pow(rank % side * low),
        false => step * i64::from(rank / side * high + rank % side * low) + shift,
    };
    square.into_iter().map(value).collect()
}

fn random_case(twists: &[Twist], rng: &mut Rng) -> Case {
    let (has, order) = (|twist| twists.contains(&twist), [1, 2, 3, 3, 3, 4, 4, 5][rng.below(8)]);
    let kind = match () {
        () if has(Twist::Bimagic) && !has(Twist::Product) => Kind::Bimagic,
        () if has(Twist::Kind) => Kind::ALL[rng.below(Kind::ALL.len() - 1)],
        () => [Kind::Magic, Kind::SemiMagic][rng.below(2)],
    };
    let mut square = planted(order, twists, kind, rng);
    let (size, greatest) = (square.len(), square.iter().copied().max().unwrap());
    let mut listed = square.clone();
    listed.extend(
        (0..if has(Twist::Pool) { 1 + rng.below(4) } else { 0 }).map(|_| 1 + rng.below(greatest as usize + 3) as i64),
    );
    let mut values = Values::List(listed.iter().map(|&value| value.into()).collect());
    if greatest < 40 && (has(Twist::Only) || has(Twist::Pool) || has(Twist::Repeats)) && rng.below(2) == 0 {
        listed = Vec::from_iter(1..=greatest + [0, 3, 40][rng.below(3)]);
        values = Values::Range { min: 1, max: listed.len() as i128 };
    }
    let only = has(Twist::Only).then(|| [Only::Odd, Only::Odd, Only::Even, Only::Primes][rng.below(4)]);
    listed.retain(|&value| match only {
        Some(Only::Primes) => value > 1 && (2..value).take_while(|d| d * d <= value).all(|d| value % d != 0),
        Some(only) => (value % 2 == 1) == (only == Only::Odd),
        None => true,
    });
    let operation = if has(Twist::Product) { Operation::Product } else { Operation::Sum };
    let rules = Rules { kind, values, only, repeats: has(Twist::Repeats), operation, ..Rules::default() };
    let mut case = Case { order, clues: Vec::new(), stock: listed, rules };
    let mut places = Vec::from_iter(0..size);
    for _ in 0..if has(Twist::Groups) { 1 + rng.below(2) } else { 0 } {
        rng.shuffle(&mut places);
        let chosen = &places[..1 + rng.below(size.min(4))];
        let total = (rng.below(5) > 0).then(|| case.of(chosen.iter().map(|&cell| square[cell])).into());
        let (sum, product) = if operation.is_sum() { (total, None) } else { (None, total) };
        case.rules.groups.push(OwnGroup {
            cells: chosen.iter().map(|&cell| Cell::at(cell, order)).collect(),
            sum,
            product,
        });
    }
    let total = has(Twist::Total).then(|| (case.total(&square) + [0, 0, 0, 1][rng.below(4)]).into());
    case.rules = case.rules.with_total(total);
    if rng.below(6) == 0 {
        square.swap(rng.below(size), rng.below(size));
    }
    rng.shuffle(&mut places);
    let variety = BTreeSet::from_iter(&case.stock).len().max(2);
    let gaps = &places[..size.min(20_000_usize.ilog(variety) as usize)];
    case.clues = (0..size).map(|cell| (!gaps.contains(&cell)).then_some(square[cell])).collect();
    case
}

/// Gives the number of solutions.
fn compare(case: &Case, seed: Option<u64>) -> usize {
    let expected = case.brute_force();
    let problem = case.problem();
    let goal = Goal { max_solutions: expected.len() + 1, seed };
    let all = |outcome: Outcome| {
        assert!(matches!(outcome.ending, Ending::AllFound | Ending::Unsolvable(_)), "{:?} {case:?}", outcome.ending);
        let mut found = Vec::from_iter(outcome.solutions.iter().map(cells));
        found.sort_unstable();
        found
    };
    assert_eq!(all(solve(&problem, goal, &mut ample()).unwrap()), Vec::from_iter(expected.clone()), "{case:?}");
    let (count, classes) = counted(&problem);
    assert_eq!(count, expected.len() as u64, "{case:?}");
    if let Some(classes) = classes {
        let least_image = |cells: &Vec<i64>| {
            (0..8).map(|turn| Grid::new(case.order, cells.clone()).turned(turn).cells().to_vec()).min()
        };
        assert_eq!(classes, BTreeSet::from_iter(expected.iter().map(least_image)).len() as u64, "{case:?}");
    }
    if !expected.is_empty() {
        assert_eq!(parts::agreed(&problem, 2 + expected.len() as u32 % 2), expected, "{case:?}");
    }
    if case.rules.total().is_none() {
        let least = expected.iter().map(|cells| case.total(cells)).min();
        let with_least = expected.iter().filter(|cells| Some(case.total(cells)) == least).cloned();
        assert_eq!(all(minimize(&problem, goal, &mut ample()).unwrap()), Vec::from_iter(with_least), "{case:?}");
    }
    expected.len()
}

/// Cases under each pair of rules that have no solution, each with its reason. Some have lost clues or have odd totals.
pub fn refuted(rounds: u64) -> impl Iterator<Item = (Problem, Reason)> {
    let pairs = TWISTS.into_iter().flat_map(|one| TWISTS.map(|other| [one, other]));
    pairs.flat_map(move |pair| (0..rounds).map(move |round| (pair, round))).filter_map(|(pair, round)| {
        let mut rng = Rng::keyed(&[pair[0] as u64, pair[1] as u64, round]);
        let mut case = random_case(&pair, &mut rng);
        if round % 3 == 0 {
            case.clues.fill(None);
            let total = case.rules.total().map(|_| (1 + rng.below(40) as u64).into());
            case.rules = case.rules.with_total(total);
        }
        if let (Values::List(listed), 0) = (&mut case.rules.values, round % 9) {
            listed[0] = 7.into();
        }
        let problem = case.problem();
        match search(&problem, Goal::up_to(1), &mut Budget::limited(20_000)).ok()?.ending {
            Ending::Unsolvable(reason) => Some((problem, reason)),
            _ => None,
        }
    })
}

fn compare_every_pair(rounds: u64) {
    for (place, &one) in TWISTS.iter().enumerate() {
        for &other in &TWISTS[place..] {
            let solutions = |round| {
                let case = random_case(&[one, other], &mut Rng::keyed(&[one as u64, other as u64, round]));
                compare(&case, (round % 3 == 0).then_some(round))
            };
            let counts = Vec::from_iter((0..rounds).map(solutions));
            assert!(counts.contains(&0) && counts.iter().any(|&count| count > 0), "{one:?} and {other:?}");
        }
    }
}

#[test]
fn each_pair_of_rules_agrees_with_brute_force() {
    compare_every_pair(40);
}

#[test]
#[ignore = "slow"]
fn each_pair_of_rules_agrees_with_brute_force_at_length() {
    compare_every_pair(400);
}

//! Random problems with no solution, under every kind and type of values, and brute force to judge them.

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::linear::{Linear, exact};
use super::*;
use crate::grid::Notation;

/// Every number here is a whole number of sixtieths.
const PARTS: i64 = 60;

/// A square of this kind, stretched and shifted, with a few slips in it and in its rules, and many cells emptied.
fn random_problem(rng: &mut Rng) -> Problem {
    let (order, kind) = ([1, 2, 3, 3, 3, 3, 4, 4, 4, 5, 6][rng.below(11)], Kind::ALL[rng.below(Kind::ALL.len())]);
    // The last two choices are endless values, which a bimagic square cannot have.
    let (size, choice) = (order * order, rng.below(if kind == Kind::Bimagic { 4 } else { 6 }));
    let square = normal_square(kind, order).or_else(|| normal_square(Kind::Magic, order));
    let square: Vec<i128> =
        square.map_or(vec![1, 2, 3, 4], |square| square.cells().iter().map(|&n| n.into()).collect());
    let is_free = choice > 1;
    let (step, shift) = if is_free { ([1, 1, 2, 6][rng.below(4)], rng.below(7) as i128 - 3) } else { (1, 0) };
    let scales = [(1, Notation::Decimal), (1, Notation::Decimal), (10, Notation::Decimal), (4, Notation::Fraction)];
    let (denom, notation) = scales[rng.below(if is_free { 4 } else { 1 })];
    let number = |value: i128| Number::ratio(step * value + shift, denom, notation);
    let mut listed: Vec<_> = square.iter().map(|&value| number(value)).collect();
    if rng.below(2) == 0 && is_free {
        listed[rng.below(size)] = number(rng.below(size + 4) as i128);
    }
    let values = match choice {
        0 => Values::Normal,
        1 => Values::Range {
            min: rng.below(2) as i128,
            max: [size - 1, size + 1, size + 3, 6 * size][rng.below(4)].max(1) as i128,
        },
        2 | 3 => Values::List(listed.clone()),
        4 => Values::Distinct,
        _ => Values::Any,
    };
    for _ in 0..rng.below(3) {
        let (one, other) = (rng.below(size), rng.below(size));
        if rng.below(4) == 0 { listed[one] = number(rng.below(size + 3) as i128) } else { listed.swap(one, other) }
    }
    let (shown, gap) = (rng.below(9), (rng.below(12) == 0).then_some(Number::from(0)));
    let clues = listed.into_iter().map(|clue| if rng.below(9) < shown { Some(clue) } else { gap }).collect();
    let total = step * square[..order].iter().sum::<i128>() + order as i128 * shift;
    let slip = [-4, -1, 0, 2, 4, 10 * size as i128][rng.below(6)];
    let sum = (rng.below(4) == 0).then(|| Number::ratio(2 * total + slip, 2 * denom, notation));
    Problem::new(Grid::new(order, clues), Rules { kind, values, sum, ..Rules::default() }).unwrap()
}

/// Those of so many random problems that are soon refuted, each with its reason.
pub fn refuted(rounds: u64) -> impl Iterator<Item = (Problem, Reason)> {
    (0..rounds).filter_map(|seed| {
        let problem = random_problem(&mut Rng::new(seed));
        match solve(&problem, Goal::up_to(1), &mut Budget::limited(300_000)).unwrap().ending {
            Ending::Unsolvable(reason) => Some((problem, reason)),
            _ => None,
        }
    })
}

/// The values, ascending, with more copies than cells if they repeat, unless they are endless.
pub fn stock(problem: &Problem) -> Option<Vec<BigRational>> {
    let mut values: Vec<_> = match &problem.rules().values {
        Values::Normal => (1..=problem.order().pow(2) as u64).map(|value| exact(value.into())).collect(),
        Values::Range { min, max } => (*min..=*max).map(|value| exact(value.into())).collect(),
        Values::List(numbers) => numbers.iter().copied().map(exact).collect(),
        Values::Distinct | Values::Any => return None,
    };
    let rules = problem.rules();
    values.retain(|value| rules.only.is_none_or(|only| value.is_integer() && only.keeps(value.to_i128().unwrap())));
    if rules.repeats {
        values = values.into_iter().flat_map(|value| vec![value; problem.order().pow(2) + 1]).collect();
    }
    values.sort();
    Some(values)
}

/// Whether there is a solution, unless that is too much for brute force.
pub fn has_solution(problem: &Problem) -> Option<bool> {
    let (clues, rules) = (problem.clues(), problem.rules());
    let Some(stock) = stock(problem) else {
        let linear = (problem.order() <= 4).then(|| Linear::new(clues, rules))?;
        return Some(linear.freedom().is_some() && (rules.values == Values::Any || !linear.forces_a_repeat()));
    };
    let parts = |value: BigRational| (value * exact(PARTS.into())).to_i64().unwrap();
    let clues: Vec<_> = clues.cells().iter().map(|clue| clue.map(exact).map(parts)).collect();
    let (stock, sum): (Vec<_>, _) = (stock.into_iter().map(parts).collect(), rules.sum.map(exact).map(parts));
    let unused = stock.len().saturating_sub(clues.iter().flatten().count());
    (unused <= 9).then(|| !Oracle::new(rules.kind, problem.order(), sum).completions(&clues, &stock).is_empty())
}

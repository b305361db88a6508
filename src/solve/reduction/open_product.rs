//! The products to try, where nothing settles the product. They are in units, as in `products`.

use std::cmp::Reverse;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;

use super::products::{MAX_PRODUCT, in_units, settled, so_far, too_many_digits};
use super::totals::Totals;
use crate::budget::{Budget, Halt};
use crate::grid::Number;
use crate::model::Problem;
use crate::refusal::Refusal;
use crate::solve::multiset::reachable;
use crate::solve::presolve::Obstacle;

/// How many of the smallest values a guess looks at: as its next factor, and for each cell as its divisors.
const FACTORS: usize = 20;
const DIVISORS_A_CELL: usize = 20;
/// Up to this order the smallest products that have solutions come soon enough.
const MAX_ORDER_UNGUESSED: usize = 4;

/// Every product that may have a solution, ascending: those that the line with the fewest gaps can make.
pub fn possible_products<'a>(problem: &'a Problem, budget: &mut Budget) -> Result<Totals<'a>, Halt<Obstacle>> {
    if let Some(total) = settled(problem)? {
        let mut only = Some(total);
        return Ok(Box::new(move |_| Ok(only.take())));
    }
    let order = problem.order();
    budget.reserve(problem.model().stock.size().unwrap_or(0) as usize * size_of::<u128>())?;
    let values = Vec::from_iter(problem.model().stock.values().map(|units| units as u128));
    let lines = (0..problem.model().figure.lines().count()).map(|line| so_far(problem, line));
    let (given, gaps) = lines.min_by_key(|&(_, gaps)| gaps).expect("a square has lines");
    let given = in_units(problem, &given, order - gaps)?.expect("clues are whole numbers of units");
    let greatest = values[values.len() - 1].checked_pow(gaps as u32).and_then(|most| most.checked_mul(given));
    let (mut bound, mut listed) = (0, Vec::new());
    let next = move |budget: &mut Budget| {
        while listed.is_empty() && greatest.is_none_or(|greatest| bound < greatest) {
            let passed = bound;
            bound = given.max(bound).saturating_mul(4).min(MAX_PRODUCT);
            let times = |total: u128, value| total.checked_mul(value).filter(|&total| total <= bound);
            let all = reachable(given, &values, gaps, times, budget)?
                .filter(|_| passed < MAX_PRODUCT)
                .ok_or(Halt::Failed(Obstacle::TooLarge))?;
            listed.extend(all.into_iter().rev().take_while(|&total| total > passed));
        }
        Ok(listed.pop().map(|total| number(problem, total)).transpose()?)
    };
    Ok(Box::new(next))
}

/// The same products, but first a few that many of the values divide: a large square's least product is hard to reach.
pub fn likely_first<'a>(problem: &'a Problem, budget: &mut Budget) -> Result<Totals<'a>, Halt<Obstacle>> {
    let guesses = if problem.order() > MAX_ORDER_UNGUESSED { guesses(problem, budget)? } else { Vec::new() };
    let (mut first, mut rest) = (guesses.clone().into_iter(), possible_products(problem, budget)?);
    Ok(Box::new(move |budget| {
        loop {
            if let Some(guess) = first.next() {
                return Ok(Some(guess));
            }
            match rest(budget)? {
                Some(total) if guesses.contains(&total) => {}
                total => return Ok(total),
            }
        }
    }))
}

/// From what the clues ask, each is the last times the factor that wins the most divisors for its size.
fn guesses(problem: &Problem, budget: &mut Budget) -> Result<Vec<Number>, Halt<Obstacle>> {
    let (order, model) = (problem.order(), problem.model());
    let values = Vec::from_iter(model.stock.values().take(DIVISORS_A_CELL * order * order).map(|units| units as u128));
    let mut total = BigInt::from(1);
    for (made, gaps) in (0..model.figure.lines().count()).map(|line| so_far(problem, line)) {
        total = total.lcm(&in_units(problem, &made, order - gaps)?.unwrap_or(1).into());
    }
    let most = values[values.len() - 1].saturating_pow(order as u32).min(MAX_PRODUCT);
    let (mut next, mut guesses) = (u128::try_from(total).ok().filter(|&total| total <= most), Vec::new());
    while let Some(total) = next {
        budget.spend((FACTORS * values.len()) as u64)?;
        guesses.extend(number(problem, total).ok());
        let divisors = |total: u128| values.iter().filter(|&&value| total.is_multiple_of(value)).count();
        let had = divisors(total);
        let gain = |&factor: &u128| 1000 * (divisors(total * factor) - had) / (factor * factor).max(2).ilog2() as usize;
        let factors = values.iter().copied().filter(|&value| value > 1).take(FACTORS);
        let factors = factors.filter(|&factor| factor < 1 << 63 && total.saturating_mul(factor) <= most);
        next = factors.min_by_key(|factor| Reverse(gain(factor))).map(|factor| total * factor);
    }
    Ok(guesses)
}

fn number(problem: &Problem, total: u128) -> Result<Number, Refusal> {
    let one = BigInt::from(problem.scale().denominator()).pow(problem.order() as u32);
    Number::from_ratio(&BigRational::new(total.into(), one), problem.scale().style()).ok_or_else(too_many_digits)
}

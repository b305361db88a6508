//! Why the lines of a grid cannot agree, and which clue may be to blame.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use super::answer;
use super::space::{Identity, SolutionSpace};
use super::system::System;
use crate::budget::{Budget, Exhausted};
use crate::grid::Number;
use crate::model::{Equation, Problem};
use crate::solve::reason::{Conflict, Excerpt, MAX_MISPRINTS, Misprint, Side, Witness};

/// A longer list of lines is cut short.
const MAX_NAMED: usize = 8;

/// The fewest identities that contradict one another. The space must be empty.
pub fn find(space: &SolutionSpace, inconsistent: &Identity) -> Conflict {
    let system = &space.system;
    let show = |units: BigRational| written(system.problem, &units);
    let Some(other_mean) = inconsistent.mean() else {
        let [(added, plus), (taken, minus)] = sides(system, inconsistent);
        let sums = own_sums(system, inconsistent);
        if sums.first.is_empty() {
            return Conflict::Imbalance([(added, show(plus.into())), (taken, show(minus.into()))]);
        }
        let known = plus - minus;
        let due = &known - &inconsistent.known * lead(inconsistent).signum();
        return Conflict::OwnSums { added, taken, sums, known: show(known.into()), due: show(due.into()) };
    };
    let first = (space.identities.iter())
        .find_map(|identity| Some((identity, identity.mean()?)))
        .expect("the inconsistent one itself gives a mean");
    let with_total = |(identity, mean): (&Identity, _)| {
        let witness = if let [(index, _)] = identity.combination.0[..] {
            let known = show(BigInt::from(system.known[index]).into());
            Witness::Full { equation: system.equations[index], known, order: system.order() }
        } else {
            let [(added, _), (taken, _)] = sides(system, identity);
            Witness::Combination { added, taken, sums: own_sums(system, identity) }
        };
        (witness, show(system.total(&mean)))
    };
    Conflict::Totals([first, (inconsistent, other_mean)].map(with_total))
}

/// The equations that an identity adds and those that it takes away, turned so that it leaves a positive total.
/// Each side comes with the sum of its clues.
fn sides(system: &System, identity: &Identity) -> [(Side, BigInt); 2] {
    let lead = lead(identity);
    [lead.sign(), -lead.sign()].map(|sign| {
        let terms = identity.combination.0.iter().filter(|(_, weight)| weight.sign() == sign);
        let named = terms.clone().map(|(index, weight)| (system.equations[*index], weight.abs()));
        (Side::new(named, MAX_NAMED), terms.map(|(index, weight)| weight.abs() * system.clue_sum(*index)).sum())
    })
}

/// A number with the sign of the side that is added.
fn lead(identity: &Identity) -> &BigInt {
    if identity.means.is_zero() { &identity.combination.0[0].1 } else { &identity.means }
}

fn own_sums(system: &System, identity: &Identity) -> Excerpt<(Equation, String)> {
    let own = identity.combination.0.iter().map(|(index, _)| *index).filter(|&index| system.means[index] == 0);
    let sum = |index| written(system.problem, &BigInt::from(system.constant(index)).into());
    Excerpt::new(own.map(|index| (system.equations[index], sum(index))), MAX_NAMED)
}

/// The first few clues, in reading order, whose change alone would make the lines agree.
pub fn misprints(space: SolutionSpace, budget: &mut Budget) -> Result<Vec<Misprint>, Exhausted> {
    let SolutionSpace { system, mut elimination, .. } = space;
    let mean = elimination.dense_traces(&system.means, budget)?;
    if !mean.is_empty() {
        elimination.cancel(mean, budget)?;
    }
    // Each combination left should come to 0. A clue mends them all if its traces are in proportion to their errors.
    let errors = elimination.dense_traces(&system.known, budget)?;
    let mut misprints = Vec::new();
    for (cell, clue) in system.clues() {
        let traces = elimination.traces(system.through(cell), budget)?;
        let in_proportion = |((combination, times), (wrong, error)): (&(usize, BigInt), &(usize, BigInt))| {
            combination == wrong && times * &errors[0].1 == error * &traces[0].1
        };
        if traces.len() == errors.len() && traces.iter().zip(&errors).all(in_proportion) {
            let mended = BigRational::new(-&errors[0].1, traces[0].1.clone()) + BigInt::from(clue);
            let change = system.problem.clues()[cell].zip(number(system.problem, &mended));
            misprints.extend(change.map(|(clue, should_be)| Misprint { cell, clue, should_be }));
        }
        if misprints.len() == MAX_MISPRINTS {
            break;
        }
    }
    Ok(misprints)
}

fn number(problem: &Problem, units: &BigRational) -> Option<Number> {
    answer::number(problem, units.numer().to_i128()?, units.denom().to_i128()?)
}

/// Any amount of units, however long, in the style of the clues.
fn written(problem: &Problem, units: &BigRational) -> String {
    let plain = || (units / BigInt::from(problem.scale().denominator())).to_string().replace('-', "−");
    number(problem, units).map_or_else(plain, |number| format!("{number:#}"))
}

//! Why the lines of a grid cannot agree, and which clue may be to blame.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use super::family::{Family, Witness};
use super::system::{Equation, System};
use crate::budget::{Budget, Exhausted};
use crate::grid::Number;
use crate::model::Problem;
use crate::solve::Misprint;
use crate::words::{capitalised, listed};

/// A longer list of lines is cut short.
const MAX_NAMED: usize = 8;

/// The fewest witnesses that contradict one another, in words. The family must be empty.
pub fn describe(family: &Family, dissenter: &Witness) -> String {
    let system = &family.system;
    let Some(other_mean) = dissenter.mean() else { return imbalance(system, dissenter) };
    let (first, mean) = (family.witnesses.iter())
        .find_map(|witness| Some((witness, witness.mean()?)))
        .expect("the dissenter itself gives a mean");
    let [first, other] = [(first, mean), (dissenter, other_mean)].map(|(who, mean)| testimony(system, who, &mean));
    format!("{}, but {other}.", capitalised(first))
}

/// How a witness arrives at the total.
fn testimony(system: &System, witness: &Witness, mean: &BigRational) -> String {
    let show = |units: BigRational| written(system.problem, &units);
    let total = show(system.total(mean));
    if let [(index, _)] = witness.blend.0[..] {
        let (equation, known) = (system.equations[index], show(BigInt::from(system.known[index]).into()));
        let order = system.problem.order();
        return match equation {
            Equation::Sum => format!("the total is given as {total}"),
            Equation::Line(line) => format!("{line} adds up to {total}"),
            Equation::Centre => format!("the total is {order} times the centre, {known}, which makes {total}"),
            Equation::Pair(_) => format!("{equation} adds up to {known}, which makes the total {total}"),
        };
    }
    let [added, taken] = sides(system, witness);
    format!("adding {} and taking away {} cancels every gap and makes the total {total}", added.names, taken.names)
}

/// Why a witness fails whatever the total is.
fn imbalance(system: &System, witness: &Witness) -> String {
    let [one, other] = sides(system, witness);
    let [known, other_known] = [one.known, other.known].map(|known| written(system.problem, &known.into()));
    format!(
        "Compare {} with {}. Both sides have the same gaps and must make the same amount, but the numbers already \
         there add up to {known} on one side and {other_known} on the other.",
        one.names, other.names
    )
}

struct Side {
    names: String,
    known: BigInt,
}

/// The equations that a witness adds and those that it takes away, turned so that it leaves a positive total.
fn sides(system: &System, witness: &Witness) -> [Side; 2] {
    let lead = if witness.means.is_zero() { &witness.blend.0[0].1 } else { &witness.means };
    [lead.sign(), -lead.sign()].map(|sign| {
        let terms = witness.blend.0.iter().filter(|(_, weight)| weight.sign() == sign);
        let named = terms.clone().take(MAX_NAMED).map(|(index, weight)| system.equations[*index].times(weight.abs()));
        let more = terms.clone().count().saturating_sub(MAX_NAMED);
        let names = listed(named.chain((more > 0).then(|| format!("{more} more"))), "and");
        let known = terms.map(|(index, weight)| weight.abs() * system.known[*index]).sum();
        Side { names, known }
    })
}

/// The first `limit` clues, in reading order, whose change alone would make the lines agree.
pub fn misprints(family: Family, limit: usize, budget: &mut Budget) -> Result<Vec<Misprint>, Exhausted> {
    let Family { system, mut elimination, .. } = family;
    let mean = elimination.dense_traces(&system.means, budget)?;
    if !mean.is_empty() {
        elimination.cancel(mean, budget)?;
    }
    // Each blend left should come to 0. A clue mends them all if its traces are in proportion to their errors.
    let errors = elimination.dense_traces(&system.known, budget)?;
    let mut misprints = Vec::new();
    for (cell, clue) in system.clues() {
        let traces = elimination.traces(system.through(cell), budget)?;
        let in_proportion = |((blend, times), (wrong, error)): (&(usize, BigInt), &(usize, BigInt))| {
            blend == wrong && times * &errors[0].1 == error * &traces[0].1
        };
        if traces.len() == errors.len() && traces.iter().zip(&errors).all(in_proportion) {
            let mended = BigRational::new(-&errors[0].1, traces[0].1.clone()) + BigInt::from(clue);
            misprints.extend(number(system.problem, &mended).map(|should_be| Misprint { cell, should_be }));
        }
        if misprints.len() == limit {
            break;
        }
    }
    Ok(misprints)
}

fn number(problem: &Problem, units: &BigRational) -> Option<Number> {
    super::number(problem, units.numer().to_i128()?, units.denom().to_i128()?)
}

/// Any amount of units, however long, in the style of the clues.
fn written(problem: &Problem, units: &BigRational) -> String {
    let plain = || (units / BigInt::from(problem.scale().denominator())).to_string();
    number(problem, units).map_or_else(plain, |number| number.to_string())
}

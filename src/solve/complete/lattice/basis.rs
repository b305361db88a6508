//! The whole solutions of some equations: one of them, plus any whole steps along a triangular basis.

use super::Form;
use super::equations::{Equations, Interval, Term};
use crate::budget::{Budget, Halt};

/// With these limits on a vector's entries and on the origin's, no form passes 128 bits.
const MAX_ENTRY: u128 = 1 << 28;
const MAX_ORIGIN: u128 = 1 << 96;

pub enum Failure {
    NoSolution,
    TooLarge,
}

/// The Hermite normal form. Vector `k` is level `k + 1`: it moves one more unknown than the later vectors do.
pub struct Basis {
    pub origin: Vec<i128>,
    pub vectors: Vec<Vec<i128>>,
}

impl Basis {
    /// The basis whose levels settle the unknowns in this `order`.
    pub fn new(equations: &Equations, order: &[usize], budget: &mut Budget) -> Result<Self, Halt<Failure>> {
        let size = equations.unknown_count;
        let mut origin = vec![0; size];
        let mut free = Vec::with_capacity(size);
        for &unknown in order {
            budget.spend(size as u64 / 4)?;
            free.push((0..size).map(|other| i128::from(other == unknown)).collect());
        }
        for equation in &equations.list {
            let lacking = equation.constant - apply(&equation.terms, &origin);
            match isolate(&mut free, &equation.terms, budget)? {
                None if lacking == 0 => {}
                Some((vector, effect)) if lacking % effect == 0 => {
                    add(&mut origin, lacking / effect, &vector, MAX_ORIGIN)?;
                }
                _ => return Err(Halt::Failed(Failure::NoSolution)),
            }
        }
        let mut vectors: Vec<Vec<i128>> = Vec::with_capacity(free.len());
        for &unknown in order {
            let Some((vector, effect)) = isolate(&mut free, &[(unknown, 1)], budget)? else { continue };
            let earlier = vectors.iter_mut().map(|earlier| (earlier, MAX_ENTRY));
            for (target, limit) in earlier.chain([(&mut origin, MAX_ORIGIN)]).filter(|(target, _)| target[unknown] != 0)
            {
                budget.spend(size as u64 / 4)?;
                let times = -(target[unknown] / effect);
                add(target, times, &vector, limit)?;
            }
            vectors.push(vector);
        }
        Ok(Self { origin, vectors })
    }

    /// The level at which an unknown is settled.
    pub fn level_of(&self, unknown: usize) -> usize {
        self.vectors.iter().rposition(|vector| vector[unknown] != 0).map_or(0, |last| last + 1)
    }

    /// A sum of unknowns that are all settled by `level`.
    pub(super) fn form(&self, terms: &[Term], level: usize, bounds: Interval) -> Form {
        let factor = |level: usize| apply(terms, &self.vectors[level - 1]);
        Form {
            constant: apply(terms, &self.origin),
            earlier: (1..level).map(|earlier| (earlier, factor(earlier))).filter(|&(_, factor)| factor != 0).collect(),
            factor: if level == 0 { 0 } else { factor(level) },
            bounds,
        }
    }
}

fn apply(terms: &[Term], vector: &[i128]) -> i128 {
    terms.iter().map(|&(unknown, factor)| factor * vector[unknown]).sum()
}

fn add(target: &mut [i128], times: i128, vector: &[i128], limit: u128) -> Result<(), Halt<Failure>> {
    for (entry, &step) in target.iter_mut().zip(vector).filter(|(_, step)| **step != 0) {
        let sum = step.checked_mul(times).and_then(|change| entry.checked_add(change));
        *entry = sum.filter(|sum| sum.unsigned_abs() <= limit).ok_or(Halt::Failed(Failure::TooLarge))?;
    }
    Ok(())
}

/// Mixes the vectors by Euclid's algorithm until just one changes a sum, and takes that one out with its effect.
fn isolate(
    vectors: &mut Vec<Vec<i128>>,
    terms: &[Term],
    budget: &mut Budget,
) -> Result<Option<(Vec<i128>, i128)>, Halt<Failure>> {
    budget.spend((vectors.len() * terms.len() / 4) as u64)?;
    let mut effects: Vec<(usize, i128)> = vectors.iter().map(|vector| apply(terms, vector)).enumerate().collect();
    loop {
        effects.retain(|&(_, effect)| effect != 0);
        let Some(&(pivot, least)) = effects.iter().rev().min_by_key(|(_, effect)| effect.abs()) else {
            return Ok(None);
        };
        if effects.len() == 1 {
            return Ok(Some((vectors.remove(pivot), least)));
        }
        for (other, effect) in effects.iter_mut().filter(|(other, _)| *other != pivot) {
            let [target, vector] = vectors.get_disjoint_mut([*other, pivot]).expect("they are two of the vectors");
            budget.spend(vector.len() as u64 / 8 + 1)?;
            add(target, -(*effect / least), vector, MAX_ENTRY)?;
            *effect %= least;
        }
    }
}

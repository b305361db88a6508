//! Sparse elimination that keeps, for the unknowns seen so far, every combination of equations in which they all cancel.
//!
//! It starts with one combination for each equation and gives one up for each independent unknown, so its size follows the
//! number of lines and never the number of cells. On rows and columns alone it grows a spanning forest: a combination is a
//! tree of gaps, and giving up the shortest combination is union by size.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::combination::{Combination, common_factor};
use crate::budget::{Budget, Exhausted};

/// The work of one multiplication of weights, with its look-ups.
const STEP: u64 = 12;

/// How many times an unknown appears in each combination that holds it, in order of combination.
pub type Traces = Vec<(usize, BigInt)>;

/// A combination that holds one unknown `times` times, and none of those eliminated before it.
pub struct Pivot {
    pub combination: Combination,
    pub times: BigInt,
}

pub struct Elimination {
    /// For each equation, its weight in each combination that uses it.
    weights: Vec<BTreeMap<usize, BigInt>>,
    /// For each combination, the equations that it uses. It is empty once given up.
    members: Vec<BTreeSet<usize>>,
    /// Zeros, one for each combination, whose buffers save an allocation for each weight added up.
    sums: Vec<BigInt>,
    touched: Vec<usize>,
}

impl Elimination {
    pub fn new(equations: usize) -> Self {
        Self {
            weights: (0..equations).map(|index| [(index, BigInt::one())].into()).collect(),
            members: (0..equations).map(|index| [index].into()).collect(),
            sums: vec![BigInt::zero(); equations],
            touched: Vec::new(),
        }
    }

    /// The traces of an unknown that appears once in each of `equations`. With none, it depends on earlier unknowns.
    pub fn traces(&mut self, equations: impl Iterator<Item = usize>, budget: &mut Budget) -> Result<Traces, Exhausted> {
        self.touched.clear();
        for (&combination, weight) in equations.flat_map(|equation| &self.weights[equation]) {
            self.sums[combination] += weight;
            self.touched.push(combination);
        }
        let mut traces = Traces::new();
        for &combination in &self.touched {
            if !self.sums[combination].is_zero() {
                traces.push((combination, std::mem::take(&mut self.sums[combination])));
            }
        }
        traces.sort_unstable_by_key(|trace| trace.0);
        budget.spend(4 + 2 * self.touched.len() as u64)?;
        Ok(traces)
    }

    /// The traces of an unknown that appears `times[e]` times in equation `e`.
    pub fn dense_traces(&self, times: &[i128], budget: &mut Budget) -> Result<Traces, Exhausted> {
        let traces =
            self.combinations(budget)?.into_iter().map(|(index, combination)| (index, combination.weigh(times)));
        Ok(traces.filter(|(_, trace)| !trace.is_zero()).collect())
    }

    /// The combinations that are left, each with its index.
    pub fn combinations(&self, budget: &mut Budget) -> Result<Vec<(usize, Combination)>, Exhausted> {
        let left = (0..self.members.len()).filter(|&index| !self.members[index].is_empty());
        left.map(|index| {
            budget.spend(STEP * self.members[index].len() as u64).map(|()| (index, self.combination(index)))
        })
        .collect()
    }

    /// Gives up one combination to cancel an unknown, which has some traces, from the others.
    pub fn cancel(&mut self, mut traces: Traces, budget: &mut Budget) -> Result<Pivot, Exhausted> {
        let cost = |(combination, times): &(usize, BigInt)| (times.bits(), self.members[*combination].len());
        let cheapest = (0..traces.len()).min_by_key(|&index| cost(&traces[index])).expect("the unknown has a trace");
        let (index, times) = traces.swap_remove(cheapest);
        let pivot = Pivot { combination: self.combination(index), times };
        for equation in std::mem::take(&mut self.members[index]) {
            self.weights[equation].remove(&index);
        }
        for (target, times) in traces {
            let words = 1 + pivot.times.bits() / 64;
            budget.spend(STEP * words * pivot.combination.len() as u64)?;
            if pivot.times.magnitude().is_one() {
                self.subtract(target, &pivot.combination, &(times * &pivot.times));
            } else {
                budget.spend(4 * STEP * words * self.members[target].len() as u64)?;
                let shared = common_factor([&times, &pivot.times]) * pivot.times.signum();
                let factor = &pivot.times / &shared;
                self.rescale(target, |weight| *weight *= &factor);
                self.subtract(target, &pivot.combination, &(times / shared));
                let factor =
                    common_factor(self.members[target].iter().map(|&equation| &self.weights[equation][&target]));
                self.rescale(target, |weight| *weight /= &factor);
            }
        }
        Ok(pivot)
    }

    fn combination(&self, index: usize) -> Combination {
        Combination(
            self.members[index].iter().map(|&equation| (equation, self.weights[equation][&index].clone())).collect(),
        )
    }

    fn subtract(&mut self, target: usize, combination: &Combination, times: &BigInt) {
        for (equation, taken) in &combination.0 {
            let weight = self.weights[*equation].entry(target).or_default();
            if weight.is_zero() {
                self.members[target].insert(*equation);
            }
            *weight -= taken * times;
            if weight.is_zero() {
                self.weights[*equation].remove(&target);
                self.members[target].remove(equation);
            }
        }
    }

    fn rescale(&mut self, target: usize, change: impl Fn(&mut BigInt)) {
        for &equation in &self.members[target] {
            self.weights[equation].entry(target).and_modify(&change);
        }
    }
}

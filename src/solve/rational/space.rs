//! All the rational solutions of a system: choose the free gaps, and the rest follow.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::combination::{Combination, Fractions, common_factor};
use super::elimination::{Elimination, Pivot};
use super::system::System;
use crate::budget::{Budget, Exhausted, Reservation};
use crate::grid::{Cell, Grid};

/// What elimination holds for each equation, at the orders that are allowed.
const EQUATION_BYTES: usize = 1500;
/// What it holds for each weight of a dense combination.
const WEIGHT_BYTES: usize = 500;

/// A combination in which every gap cancels, so that it says: `known` = `means` × the mean.
pub struct Identity {
    pub combination: Combination,
    pub known: BigInt,
    pub means: BigInt,
}

impl Identity {
    pub fn mean(&self) -> Option<BigRational> {
        (!self.means.is_zero()).then(|| BigRational::new(self.known.clone(), self.means.clone()))
    }

    /// Whether it holds with this mean, or with any if none is given.
    pub fn allows(&self, mean: Option<&BigRational>) -> bool {
        mean.map_or(self.known.is_zero(), |mean| &self.known * mean.denom() == &self.means * mean.numer())
    }
}

/// One solution: each cell in units of the problem's scale, over one denominator.
pub struct Member {
    pub numers: Grid<i128>,
    pub denom: i128,
}

pub struct SolutionSpace<'a> {
    pub system: System<'a>,
    pub elimination: Elimination,
    /// The gaps that can hold anything.
    pub free: Vec<Cell>,
    /// The other gaps. Each follows from the free gaps, the mean, and those after it.
    bound: Vec<(Cell, Pivot)>,
    /// Shortest first. There are solutions if and only if they agree.
    pub identities: Vec<Identity>,
    /// What the shortest identity for the mean says, if there is one.
    pub mean: Option<BigRational>,
    _memory: Reservation,
}

impl<'a> SolutionSpace<'a> {
    pub fn of(system: System<'a>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut memory = Reservation::default();
        let (figure, equations) = (&system.problem.model().figure, system.equations.len());
        // The user's own groups, and the lines of other figures, may tie any equations together.
        let weights = figure.uneven_groups().len() * equations.min(figure.cell_count());
        memory.add(EQUATION_BYTES * equations + WEIGHT_BYTES * weights, budget)?;
        let mut elimination = Elimination::new(system.equations.len());
        let (mut free, mut bound) = (Vec::new(), Vec::new());
        // Gaps that need a division wait until no other is left: most turn out free, and solutions stay whole.
        let mut waiting: Vec<Cell> = system.gaps().collect();
        let mut may_divide = false;
        while !waiting.is_empty() {
            let bound_before = bound.len();
            for gap in std::mem::take(&mut waiting) {
                let traces = elimination.traces(system.through(gap), budget)?;
                if traces.is_empty() {
                    free.push(gap);
                } else if may_divide || traces.iter().any(|(_, times)| times.magnitude().is_one()) {
                    bound.push((gap, elimination.cancel(traces, budget)?));
                } else {
                    waiting.push(gap);
                }
            }
            may_divide = bound.len() == bound_before;
        }

        let identity = |(_, combination): (usize, Combination)| Identity {
            known: combination.weigh(&system.known),
            means: combination.weigh(&system.means),
            combination,
        };
        let mut identities: Vec<_> = elimination.combinations(budget)?.into_iter().map(identity).collect();
        identities.sort_by_key(|identity| identity.combination.len());
        let mean = identities.iter().find_map(Identity::mean);
        Ok(Self { system, elimination, free, bound, identities, mean, _memory: memory })
    }

    /// The shortest identity that leaves the space empty.
    pub fn inconsistent(&self) -> Option<&Identity> {
        self.identities.iter().find(|identity| !identity.allows(self.mean.as_ref()))
    }

    pub fn bound_gaps(&self) -> impl Iterator<Item = Cell> {
        self.bound.iter().map(|(gap, _)| *gap)
    }

    pub fn degrees_of_freedom(&self) -> usize {
        self.free.len() + usize::from(self.mean.is_none())
    }

    /// The solution with this mean and these free gaps, unless its numbers outgrow 128 bits.
    pub fn member(
        &self,
        mean: &BigRational,
        choices: &[i128],
        budget: &mut Budget,
    ) -> Result<Option<Member>, Exhausted> {
        let system = &self.system;
        let mut numers = system.problem.clues().map(|_| 0);
        let mut known = system.known.clone();
        for (&gap, &choice) in self.free.iter().zip(choices) {
            budget.spend(2)?;
            numers[gap] = choice;
            system.through(gap).for_each(|equation| known[equation] += choice);
        }
        for (cell, clue) in system.clues() {
            budget.spend(1)?;
            numers[cell] = clue;
        }

        // What each equation still lacks, followed by the bound gaps as they are found.
        let lacking = known.iter().zip(&system.means).map(|(known, means)| mean.numer() * means - mean.denom() * known);
        let mut values = Fractions { numers: lacking.collect(), denom: mean.denom().clone() };
        for (gap, pivot) in self.bound.iter().rev() {
            budget.spend(30 + 8 * pivot.combination.len() as u64)?;
            let value = values.divide(pivot.combination.weigh(&values.numers), &pivot.times);
            system.through(*gap).for_each(|equation| values.numers[equation] -= &value);
            values.numers.push(value);
        }
        Ok(self.assemble(numers, &values.numers[known.len()..], &values.denom))
    }

    fn assemble(&self, mut numers: Grid<i128>, bound: &[BigInt], denom: &BigInt) -> Option<Member> {
        let factor = common_factor([denom].into_iter().chain(bound));
        let denom = (denom / &factor).to_i128()?;
        if denom != 1 {
            for numer in numers.cells_mut() {
                *numer = numer.checked_mul(denom)?;
            }
        }
        for ((gap, _), value) in self.bound.iter().rev().zip(bound) {
            numers[*gap] = (value / &factor).to_i128()?;
        }
        Some(Member { numers, denom })
    }

    /// A weight for each equation such that their combination holds each gap `wanted` times, if there is such a combination.
    ///
    /// Then the mean settles that sum of gaps, whatever the free ones hold.
    pub fn isolate(&self, wanted: impl Fn(Cell) -> i8, budget: &mut Budget) -> Result<Option<Fractions>, Exhausted> {
        let lacking = |weights: &Fractions, gap: Cell| {
            let wanted = &weights.denom * wanted(gap);
            self.system.through(gap).fold(wanted, |lacking, equation| lacking - &weights.numers[equation])
        };
        let mut weights = Fractions { numers: vec![BigInt::zero(); self.system.equations.len()], denom: BigInt::one() };
        for (gap, pivot) in &self.bound {
            budget.spend(20 + 8 * pivot.combination.len() as u64)?;
            let times = weights.divide(lacking(&weights, *gap), &pivot.times);
            if !times.is_zero() {
                pivot.combination.0.iter().for_each(|(equation, weight)| weights.numers[*equation] += weight * &times);
            }
        }
        for &gap in &self.free {
            budget.spend(10)?;
            if !lacking(&weights, gap).is_zero() {
                return Ok(None);
            }
        }
        Ok(Some(weights))
    }

    /// Whether two cells differ by the same amount in every solution.
    pub fn move_together(&self, [one, other]: [Cell; 2], budget: &mut Budget) -> Result<bool, Exhausted> {
        let weights = self.isolate(|gap| i8::from(gap == one) - i8::from(gap == other), budget)?;
        Ok(weights.is_some_and(|weights| self.mean.is_some() || self.system.means_in(&weights.numers).is_zero()))
    }
}

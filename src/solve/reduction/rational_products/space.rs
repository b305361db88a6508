//! Every solution in positive rational numbers.
//!
//! The exponents of each prime make equal sums, in whole numbers. Factors that share nothing and are no powers serve
//! as well as primes, and need no factoring. The equations differ between factors only in their constants.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::One;

use crate::budget::{Budget, Halt};
use crate::grid::{Cell, Number};
use crate::model::{Group, OwnGroup, Problem, Rules, Values, product};
use crate::refusal::{Code, Refusal};
use crate::solve::complete::lattice::basis::{Basis, Failure};
use crate::solve::complete::lattice::equations::{Equation, Equations};
use crate::solve::outcome::Tally;
use crate::solve::presolve::Obstacle;
use crate::solve::rational;
use crate::solve::reason::{Reason, Unfactorable};
use crate::solve::reduction::exponents::{exponent, least_root, refine};

/// A power of more bits than this is in no answer that can be written.
const MAX_BITS: u128 = 1024;

pub struct ProductSpace {
    /// One solution: for each cell, the factors that it holds, with their exponents.
    origin: Vec<Vec<(u128, i128)>>,
    /// Each has an exponent for every cell. Multiplying the cells by those powers of any number keeps a solution one.
    pub steps: Vec<Vec<i128>>,
}

impl ProductSpace {
    /// Fails, with the reason, if the problem has no solution.
    pub fn of(problem: &Problem, budget: &mut Budget) -> Result<Self, Halt<Obstacle>> {
        let cell_count = problem.clues().cells().len();
        budget.reserve(2 * (cell_count + 1).pow(2) * size_of::<i128>())?;
        check_full_groups(problem)?;
        let factors = factors(problem, budget)?;
        let mut origin = vec![Vec::new(); cell_count];
        for &factor in &factors {
            let Some(basis) = whole_solutions(&in_exponents(problem, Some(factor)), budget)? else {
                return Err(Reason::from(why_none(problem, &factors, budget)?).into());
            };
            for (cell, &exponent) in origin.iter_mut().zip(&basis.origin).filter(|(_, exponent)| **exponent != 0) {
                budget.reserve(2 * size_of::<(u128, i128)>())?;
                cell.push((factor, exponent));
            }
        }
        let mut steps = whole_solutions(&in_exponents(problem, None), budget)?.expect("zeros solve it").vectors;
        steps.iter_mut().for_each(|step| step.truncate(cell_count));
        let space = Self { origin, steps };
        match space.twins().filter(|_| problem.model().stock.is_distinct()) {
            Some(twins) => {
                Err(Reason::from(Unfactorable::Twins(twins.map(|cell| Cell::at(cell, problem.order())))).into())
            }
            None => Ok(space),
        }
    }

    pub fn origin(&self, budget: &mut Budget) -> Result<Vec<BigRational>, Halt<Obstacle>> {
        let value = |powers: &Vec<(u128, i128)>| {
            budget.spend(200 * powers.len() as u64)?;
            powers
                .iter()
                .try_fold(BigRational::one(), |value, &(factor, exponent)| times_power(&value, factor, exponent))
        };
        self.origin.iter().map(value).collect()
    }

    /// Two cells that are equal in every solution.
    fn twins(&self) -> Option<[usize; 2]> {
        let mut seen = BTreeMap::new();
        let key = |cell: usize| (&self.origin[cell], Vec::from_iter(self.steps.iter().map(|step| step[cell])));
        (0..self.origin.len()).find_map(|cell| Some([seen.insert(key(cell), cell)?, cell]))
    }
}

pub fn times_power(value: &BigRational, factor: u128, exponent: i128) -> Result<BigRational, Halt<Obstacle>> {
    let bits = exponent.unsigned_abs() * u128::from(factor.ilog2().max(1));
    if bits + u128::from(value.numer().bits().max(value.denom().bits())) > MAX_BITS {
        return Err(too_large().into());
    }
    Ok(value * BigRational::from(BigInt::from(factor)).pow(exponent as i32))
}

pub fn too_large() -> Refusal {
    let detail = "The answer found needs a number with more than 30 digits or a denominator above 10^18. Use simpler \
                  clues, or give `values` a range or a list.";
    Refusal::new(Code::NumberTooLarge, detail)
}

/// The commonest fault, and the plainest to tell: a line or a group of the user's own that is full, and wrong.
fn check_full_groups(problem: &Problem) -> Result<(), Halt<Obstacle>> {
    let (figure, mut of_lines) = (&problem.model().figure, problem.rules().product);
    for index in (0..figure.lines().count()).chain(figure.own_groups()) {
        let clues = figure.cells(index).iter().map(|&cell| problem.clues().cells()[cell as usize]);
        let made = clues.collect::<Option<Vec<_>>>().map(|clues| product(clues.into_iter()));
        let Some(made) = made.and_then(|made| Number::from_ratio(&made, problem.scale().style())) else { continue };
        let group = figure.name(index);
        let own = if let Group::Own(own) = group { problem.rules().groups[own].product } else { None };
        let product = own.unwrap_or_else(|| *of_lines.get_or_insert(made));
        if made != product {
            return Err(Reason::from(Unfactorable::Makes { group, made, product }).into());
        }
    }
    Ok(())
}

/// Factors of which every number in the question is a product, with whole exponents.
fn factors(problem: &Problem, budget: &mut Budget) -> Result<Vec<u128>, Halt<Obstacle>> {
    let totals = problem.rules().groups.iter().map(OwnGroup::total).chain([problem.rules().total()]);
    let mut base = Vec::new();
    for (numer, denom) in problem.clues().cells().iter().copied().chain(totals).flatten().map(Number::lowest_terms) {
        budget.spend(100 * (base.len() as u64 + 1))?;
        refine(&mut base, numer as u128);
        refine(&mut base, denom.into());
    }
    Ok(base.into_iter().map(least_root).collect())
}

/// The problem in sums that the exponents of `factor` solve. `None` stands for a prime that the question lacks.
fn in_exponents(problem: &Problem, factor: Option<u128>) -> Problem {
    let of = |number: Number| {
        let (numer, denom) = number.lowest_terms();
        Number::from(factor.map_or(0, |factor| exponent(factor, numer as u128) - exponent(factor, denom.into())))
    };
    let group = |group: &OwnGroup| OwnGroup { cells: group.cells.clone(), sum: group.product.map(of), product: None };
    let Rules { kind, product, ref groups, .. } = *problem.rules();
    let groups = groups.iter().map(group).collect();
    let rules = Rules { kind, values: Values::Any, sum: product.map(of), groups, ..Rules::default() };
    Problem::new(problem.clues().map(|clue| clue.map(of)), rules).expect("exponents are small")
}

/// The unknowns are the cells, and then the total.
fn whole_solutions(sums: &Problem, budget: &mut Budget) -> Result<Option<Basis>, Halt<Obstacle>> {
    let (model, order, total) = (sums.model(), sums.order(), sums.clues().cells().len());
    let known = sums.clues().iter().map(|(cell, _)| sums.units(cell)).chain([model.total]).enumerate();
    let known = known.filter_map(|(unknown, value)| Some(Equation { terms: vec![(unknown, 1)], constant: value? }));
    let groups = (0..model.figure.group_count()).map(|group| {
        let cells = model.figure.cells(group).iter().map(|&cell| (cell as usize, order as i128));
        let terms = cells.chain([(total, -(model.figure.parts(group) as i128))]).collect();
        Equation { terms, constant: order as i128 * model.constant(group) }
    });
    let equations =
        Equations { list: known.chain(groups).collect(), order, gap_count: total, unknown_count: total + 1 };
    budget.spend(10 * model.figure.membership_count() as u64)?;
    match Basis::new(&equations, &Vec::from_iter(0..=total), budget) {
        Ok(basis) => Ok(Some(basis)),
        Err(Halt::Failed(Failure::NoSolution)) => Ok(None),
        Err(Halt::Failed(Failure::TooLarge)) => Err(Halt::Failed(Obstacle::TooLarge)),
        Err(Halt::OutOfBudget) => Err(Halt::OutOfBudget),
    }
}

/// Exponents that are fractions stand for roots.
fn why_none(problem: &Problem, factors: &[u128], budget: &mut Budget) -> Result<Unfactorable, Halt<Obstacle>> {
    for &factor in factors {
        match rational::count(&in_exponents(problem, Some(factor)), budget)?.tally {
            Tally::Zero(_) => return Ok(Unfactorable::Contradiction),
            Tally::AtLeast(_) | Tally::TooLarge(_) => return Err(Halt::OutOfBudget),
            Tally::Exactly { .. } | Tally::Infinite { .. } => {}
        }
    }
    Ok(Unfactorable::Irrational)
}

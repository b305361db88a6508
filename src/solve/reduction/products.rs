//! Equal products. Once the product is known, only its divisors can be used, and their exponents make equal sums.
//!
//! The numbers here are whole: each is in units of the problem's scale, and so a product of k is in units to the power k.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::exponents::Exponents;
use super::grand_product::usable;
use super::open_product::{likely_first, possible_products};
use super::{Reduction, rational_products, totals};
use crate::budget::{Budget, Halt};
use crate::grid::Number;
use crate::model::{OwnGroup, Problem, Rules, product};
use crate::refusal::{Code, Refusal};
use crate::solve::count::Receiver;
use crate::solve::outcome::{Count, Goal, Outcome};
use crate::solve::part::Part;
use crate::solve::presolve::{Obstacle, check_stock};
use crate::solve::reason::{Reason, Unfactorable};

/// The most values that are searched for divisors.
const MAX_VALUES: i128 = 1_000_000;
/// A product has at most 30 digits, as any number does.
pub const MAX_PRODUCT: u128 = 10_u128.pow(30) - 1;

pub fn search(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Halt<Obstacle>> {
    if problem.model().stock.size().is_none() {
        return rational_products::search(problem, goal, search, budget);
    }
    let Some(total) = settled(problem)? else {
        let search = |problem: &Problem, goal, budget: &mut Budget| Obstacle::outcome(search(problem, goal, budget));
        return totals::any(problem, likely_first(problem, budget)?, goal, search, budget);
    };
    reduce(problem, total, budget)?.search(goal, budget)
}

pub fn count(
    problem: &Problem,
    part: Part,
    mut receiver: Option<&mut Receiver>,
    budget: &mut Budget,
) -> Result<Count, Halt<Obstacle>> {
    /// About how many products of an open total need a search.
    const SEARCHED_PRODUCTS: usize = 32;
    if problem.model().stock.size().is_none() {
        return rational_products::count(problem, budget);
    }
    // Repeats let a class span parts. It counts where its least square is, and codes are not in the order of numbers.
    let needs_numbers = !part.is_whole() && problem.is_blank() && !problem.model().stock.is_distinct();
    let count = if needs_numbers { Reduction::count_singly } else { Reduction::count };
    let mut of_total = |total, part, budget: &mut Budget| {
        count(&reduce(problem, total, budget)?, part, receiver.as_deref_mut(), budget)
    };
    match settled(problem)? {
        Some(total) => of_total(total, part, budget),
        None => {
            let part = part.of_each(SEARCHED_PRODUCTS);
            totals::count(possible_products(problem, budget)?, |total, budget| of_total(total, part, budget), budget)
        }
    }
}

/// The product that the rules, the values or a full line settle.
pub fn settled(problem: &Problem) -> Result<Option<Number>, Halt<Obstacle>> {
    let (model, order) = (problem.model(), problem.order());
    if model.stock.size() > Some(MAX_VALUES) {
        let detail = format!("Equal products are searched among up to {MAX_VALUES} `values`. Give fewer.");
        return Err(Refusal::new(Code::OutOfRange, detail).into());
    }
    check_stock(problem)?;
    if problem.rules().product.is_some() {
        return Ok(problem.rules().product);
    }
    let total =
        match model.figure.lines().enumerate().map(|(line, _)| so_far(problem, line)).find(|(_, gaps)| *gaps == 0) {
            Some((full, _)) => full,
            None if model.grand_total().is_some() => {
                let all = product(model.stock.values().map(|units| problem.scale().number(units)));
                let root = BigRational::new(all.numer().nth_root(order as u32), all.denom().nth_root(order as u32));
                Some(root)
                    .filter(|root| root.pow(order as i32) == all)
                    .ok_or_else(|| Reason::from(Unfactorable::NoRoot { order }))?
            }
            None => return Ok(None),
        };
    Ok(Some(Number::from_ratio(&total, problem.scale().style()).ok_or_else(too_many_digits)?))
}

/// The same problem in sums of exponents.
fn reduce<'a>(problem: &'a Problem, total: Number, budget: &mut Budget) -> Result<Reduction<'a>, Halt<Obstacle>> {
    let (rules, figure, order) = (problem.rules(), &problem.model().figure, problem.order());
    let whole = in_units(problem, &total.to_ratio(), order)?.ok_or_else(Reason::exhausted)?;
    check_lines(problem, total, whole)?;
    let values = within_reach(problem, divisors(problem, total, whole, budget)?, whole, budget)?;
    let own = |group: &OwnGroup| {
        Ok(in_units(problem, &group.product.unwrap_or(total).to_ratio(), group.cells.len())?
            .ok_or_else(Reason::exhausted)?)
    };
    let totals = rules.groups.iter().map(own).chain([Ok(whole)]).collect::<Result<Vec<_>, Halt<Obstacle>>>()?;
    budget.spend(200 + 40 * (values.len() + totals.len()) as u64)?;
    let terms = (0..figure.group_count()).map(|group| figure.cells(group).len()).max().unwrap_or(0);
    let exponents = Exponents::new(&values, terms, &totals).ok_or(Halt::Failed(Obstacle::TooLarge))?;
    if !(0..figure.own_groups().start).all(|group| exponents.has_root(whole, figure.parts(group), order)) {
        return Err(Reason::exhausted().into());
    }
    let sum = |total| Some(exponents.code(total).into());
    let groups = rules.groups.iter().zip(totals);
    let groups = groups.map(|(group, total)| OwnGroup { cells: group.cells.clone(), sum: sum(total), product: None });
    let rules = Rules { kind: rules.kind, sum: sum(whole), groups: groups.collect(), ..Rules::default() };
    Reduction::new(problem, values.iter().map(|&value| (value as i128, exponents.code(value))).collect(), rules)
}

/// Whether each line's clues suit the product, which is `whole` in units.
fn check_lines(problem: &Problem, total: Number, whole: u128) -> Result<(), Halt<Obstacle>> {
    let (figure, scale) = (&problem.model().figure, problem.scale());
    for line in (0..figure.lines().count()).filter(|_| !problem.is_blank()) {
        let ((made, gaps), group) = (so_far(problem, line), figure.name(line));
        let units = in_units(problem, &made, figure.order() - gaps).ok().flatten();
        if units.is_some_and(|units| if gaps == 0 { units == whole } else { whole.is_multiple_of(units) }) {
            continue;
        }
        return Err(match Number::from_ratio(&made, scale.style()) {
            Some(made) if gaps == 0 => Reason::from(Unfactorable::Makes { group, made, product: total }),
            Some(made) if scale.denominator() == 1 => {
                Reason::from(Unfactorable::NoDivisor { line: group, made, product: total })
            }
            _ => Reason::exhausted(),
        }
        .into());
    }
    Ok(())
}

/// The entries of the stock that divide `whole`, ascending, if they are enough.
fn divisors(problem: &Problem, total: Number, whole: u128, budget: &mut Budget) -> Result<Vec<u128>, Halt<Obstacle>> {
    let (stock, cells) = (&problem.model().stock, problem.clues().cells().len());
    let (root, size) = (whole.isqrt(), stock.size().unwrap_or(0) as u128);
    budget.spend(root.min(size) as u64)?;
    let divides = |value: &u128| whole.is_multiple_of(*value);
    let values = if size <= root {
        Vec::from_iter(stock.values().map(|units| units as u128).filter(divides))
    } else {
        // Each divisor above the root has a partner below it, which spares a look at the rest of a long range.
        let all = BTreeSet::from_iter((1..=root).filter(divides).flat_map(|small| [small, whole / small]));
        let entries = |value: u128| stock.copies(value as i128).min(if stock.repeats() { 1 } else { cells });
        all.into_iter().flat_map(|value| repeat_n(value, entries(value))).collect()
    };
    if values.len() >= if stock.repeats() { 1 } else { cells } {
        return Ok(values);
    }
    let why = Unfactorable::FewDivisors { product: total, count: values.len(), cells };
    Err(if problem.scale().denominator() == 1 { Reason::from(why) } else { Reason::exhausted() }.into())
}

/// Those of the ascending `values` that suit the product of all the rows, if they are enough and hold the clues.
fn within_reach(
    problem: &Problem,
    values: Vec<u128>,
    whole: u128,
    budget: &mut Budget,
) -> Result<Vec<u128>, Halt<Obstacle>> {
    let clues = problem.clues().cells();
    if problem.model().stock.repeats() {
        return Ok(values);
    }
    let values = usable(values, clues.len(), &BigUint::from(whole).pow(problem.order() as u32), budget)?;
    let holds = |clue: &Number| values.binary_search(&(problem.scale().units(*clue) as u128)).is_ok();
    if values.len() >= clues.len() && clues.iter().flatten().all(holds) {
        Ok(values)
    } else {
        Err(Reason::exhausted().into())
    }
}

/// The product of a group's clues, and how many gaps it has.
pub fn so_far(problem: &Problem, group: usize) -> (BigRational, usize) {
    let clues = problem.model().figure.cells(group).iter().map(|&cell| problem.clues().cells()[cell as usize]);
    (product(clues.clone().flatten()), clues.filter(Option::is_none).count())
}

/// A product of `terms` values in units, if it is a whole number of them.
pub fn in_units(problem: &Problem, product: &BigRational, terms: usize) -> Result<Option<u128>, Refusal> {
    let units = product * BigInt::from(problem.scale().denominator()).pow(terms as u32);
    let fits = |units: BigInt| units.to_u128().filter(|&units| units <= MAX_PRODUCT).ok_or_else(too_many_digits);
    units.is_integer().then(|| fits(units.to_integer())).transpose()
}

pub fn too_many_digits() -> Refusal {
    let detail = "Over the common denominator, a product has more than 30 digits. Use smaller numbers.";
    Refusal::new(Code::NumberTooLarge, detail)
}

//! Rules that make no sense together, and the limits on their size.

use super::values::too_many_values;
use super::{Kind, Only, Operation, OwnGroup, Rules, Values, cell_list};
use crate::grid::{Clues, MAX_ORDER, Number};
use crate::refusal::{Code, Refusal};
use crate::words::counted;

/// The most numbers that `only` may look at in a range.
pub const MAX_FILTERED: i128 = 1_000_000;
/// Under `only=primes`: the greatest number, and the longest list, whose numbers are tested one by one.
const MAX_PRIME: i128 = 10_i128.pow(12);
const MAX_PRIMES_LISTED: usize = 10_000;
const MAX_OWN_GROUPS: usize = 1000;
/// Beyond this, even the least product of different numbers has far more digits than a number may.
const MAX_PRODUCT_ORDER: usize = 25;

pub fn check(rules: &Rules, clues: &Clues) -> Result<(), Refusal> {
    let order = clues.order();
    check_values(rules, clues)?;
    check_operation(rules, order)?;
    if rules.groups.len() > MAX_OWN_GROUPS {
        let detail = format!("`groups` lists {} groups. Give at most {MAX_OWN_GROUPS}.", rules.groups.len());
        return Err(Refusal::new(Code::OutOfRange, detail));
    }
    (1..).zip(&rules.groups).try_for_each(|(number, group)| {
        check_group(group, rules.operation, order).map_err(|refusal| refusal.at(format_args!("Group {number}")))
    })
}

fn conflict<T>(detail: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(Code::ConflictingOptions, detail))
}

fn check_values(rules: &Rules, clues: &Clues) -> Result<(), Refusal> {
    let needed = clues.cells().len();
    let too_large = |detail: String| Err(Refusal::new(Code::OutOfRange, detail));
    let is_primes = rules.only == Some(Only::Primes);
    match (&rules.values, rules.only) {
        (Values::Distinct, _) if rules.repeats => {
            conflict("`repeats` lets numbers repeat, but `values` says that they are distinct. Leave one of them out.")
        }
        (Values::Any | Values::Distinct | Values::Normal, Some(only))
            if !(rules.repeats && rules.values == Values::Normal) =>
        {
            let kept = only.plural();
            conflict(format!("`only` keeps the {kept} of a range or a list. Give `values` one, such as 1..100."))
        }
        (Values::List(numbers), _) if numbers.len() < needed && !rules.repeats || numbers.is_empty() => {
            let whole = match &rules.outline {
                Some(outline) => format!("the {}", outline.name()),
                None => format!("a grid of order {}", clues.order()),
            };
            let given = counted(numbers.len() as u64, "number");
            let detail = format!("`values` lists {given}, but {whole} needs {needed}. List more, or set `repeats`.");
            Err(Refusal::new(Code::WrongValueCount, detail))
        }
        (Values::List(numbers), _) if numbers.len() > MAX_ORDER * MAX_ORDER => Err(too_many_values()),
        (&Values::Range { min, max }, Some(only)) if only.candidate_count(min, max) > MAX_FILTERED => {
            too_large(format!("`only` looks at up to {MAX_FILTERED} numbers. Give `values` a narrower range."))
        }
        (Values::List(numbers), _) if is_primes && numbers.len() > MAX_PRIMES_LISTED => {
            too_large(format!("`only` tests up to {MAX_PRIMES_LISTED} listed numbers for primes. List fewer."))
        }
        (values, _) if is_primes && greatest(values).is_some_and(|greatest| greatest > MAX_PRIME.into()) => {
            too_large(format!("`only` finds primes up to {MAX_PRIME}. Give `values` smaller numbers."))
        }
        _ => Ok(()),
    }
}

fn greatest(values: &Values) -> Option<Number> {
    match values {
        Values::Normal | Values::Distinct | Values::Any => None,
        &Values::Range { max, .. } => Some(max.into()),
        Values::List(numbers) => numbers.iter().copied().max(),
    }
}

fn check_operation(rules: &Rules, order: usize) -> Result<(), Refusal> {
    check_total(rules.sum, rules.product, rules.operation)?;
    if rules.operation.is_sum() {
        return Ok(());
    }
    if rules.kind == Kind::Bimagic {
        return conflict("Squaring keeps any equal products equal, so a bimagic `kind` is for sums alone.");
    }
    if order > MAX_PRODUCT_ORDER {
        let detail = format!("Products go up to order {MAX_PRODUCT_ORDER}, and this grid has order {order}.");
        return Err(Refusal::new(Code::OrderOutOfRange, detail));
    }
    Ok(())
}

/// `place` opens a clause that the number ends.
pub fn check_positive(place: impl std::fmt::Display, number: Number) -> Result<(), Refusal> {
    if number > 0.into() {
        Ok(())
    } else {
        conflict(format!("Products are of positive numbers, but {place} {number}."))
    }
}

fn check_total(sum: Option<Number>, product: Option<Number>, operation: Operation) -> Result<(), Refusal> {
    match (operation, sum, product) {
        (Operation::Sum, _, Some(_)) => {
            conflict("A `product` needs `operation` to be product. Set that, or give a `sum`.")
        }
        (Operation::Product, Some(_), _) => {
            conflict("The numbers are multiplied, so the total is a `product`, not a `sum`.")
        }
        (Operation::Product, _, Some(product)) => check_positive("`product` is", product),
        _ => Ok(()),
    }
}

fn check_group(group: &OwnGroup, operation: Operation, order: usize) -> Result<(), Refusal> {
    check_total(group.sum, group.product, operation)?;
    cell_list::check_in_square(&group.cells, order)?;
    cell_list::check_count(group.cells.len(), 1..=order * order)
}

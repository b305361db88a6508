//! Fractions are put over a common denominator before they are added or taken away.

use num_integer::Integer;

use crate::grid::{Notation, Number};

/// Writes a number another way.
pub type Rewrite<'a> = &'a dyn Fn(Number) -> Number;

/// Writes numbers over the least denominator that those of `terms` divide, in a question that has fractions.
pub fn over_common_denominator(
    terms: impl IntoIterator<Item = Number>,
    notation: Notation,
) -> impl Fn(Number) -> Number {
    let mut denoms = terms.into_iter().map(|term| term.shown_terms().1);
    let common = denoms.try_fold(1, |common: u64, denom| (common / common.gcd(&denom)).checked_mul(denom));
    move |number| {
        let (numer, denom) = number.lowest_terms();
        let common = common.filter(|&common| notation.is_fraction() && common > 1 && numer != 0 && common % denom == 0);
        let over = |common: u64| Some(Number::written(numer.checked_mul((common / denom).into())?, common, notation));
        common.and_then(over).unwrap_or(number)
    }
}

/// The ways to show a calculation on `terms`, the fullest first: `1/2 + 1/6 = 3/6 + 1/6 = 4/6 = 2/3`, and last `2/3`.
///
/// `write` gives the calculation and its result, with each number rewritten.
pub fn workings(
    terms: impl IntoIterator<Item = Number>,
    notation: Notation,
    write: impl Fn(Rewrite) -> [String; 2],
) -> [String; 4] {
    let [given, result] = &write(&|number| number);
    let [alike, unreduced] = &write(&over_common_denominator(terms, notation));
    [vec![given, alike, unreduced, result], vec![given, alike, result], vec![alike, result], vec![result]]
        .map(equalities)
}

/// `a = b = c`, without any stage that repeats the one before.
pub fn equalities(mut stages: Vec<&String>) -> String {
    stages.dedup();
    Vec::from_iter(stages.into_iter().map(String::as_str)).join(" = ")
}

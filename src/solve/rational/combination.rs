//! Equations added to and taken from one another, in whole multiples.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

/// The index and the weight of each equation used, in order of index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination(pub Vec<(usize, BigInt)>);

impl Combination {
    /// The weighted total of one value for each equation.
    pub fn weigh<T>(&self, values: &[T]) -> BigInt
    where
        for<'a> &'a BigInt: std::ops::Mul<&'a T, Output = BigInt>,
    {
        self.0.iter().map(|(equation, weight)| weight * &values[*equation]).sum()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

/// Fractions over one denominator, which is widened only when a division needs it.
#[derive(Clone, Debug)]
pub struct Fractions {
    pub numers: Vec<BigInt>,
    pub denom: BigInt,
}

impl Fractions {
    /// Divides a numerator over this denominator, and gives the quotient's numerator over the new one.
    pub fn divide(&mut self, numer: BigInt, divisor: &BigInt) -> BigInt {
        let (quotient, remainder) = numer.div_rem(divisor);
        if remainder.is_zero() {
            return quotient;
        }
        let factor = BigInt::from(divisor.magnitude().clone()) / remainder.gcd(divisor);
        self.numers.iter_mut().chain([&mut self.denom]).for_each(|value| *value *= &factor);
        numer * factor / divisor
    }
}

/// The greatest common divisor, or 0 for no numbers.
pub fn common_factor<'a>(numbers: impl IntoIterator<Item = &'a BigInt>) -> BigInt {
    let mut factor = BigInt::zero();
    for number in numbers {
        if factor.is_one() {
            break;
        }
        if factor.is_zero() || !number.is_multiple_of(&factor) {
            factor = factor.gcd(number);
        }
    }
    factor
}

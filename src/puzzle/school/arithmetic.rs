//! Calculations that keep their text beside their value, so that what is shown is what was done.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::grid::{Notation, Number};

/// How loosely an expression holds together, which says where it needs brackets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Number,
    Product,
    Sum,
}

#[derive(Clone)]
pub struct Calculation {
    text: String,
    shape: Shape,
    value: BigRational,
    /// How results are written.
    notation: Notation,
}

impl Calculation {
    pub fn of(number: Number, notation: Notation) -> Self {
        let (numer, denom) = number.lowest_terms();
        let value = BigRational::new_raw(numer.into(), denom.into());
        Self { text: number.to_string(), shape: Shape::Number, value, notation }
    }

    pub fn plus(self, other: &Self) -> Self {
        let text = format!("{} + {}", self.text, other.operand(Shape::Product));
        Self { text, shape: Shape::Sum, value: self.value + &other.value, ..self }
    }

    pub fn minus(self, other: &Self) -> Self {
        let text = format!("{} − {}", self.text, other.operand(Shape::Product));
        Self { text, shape: Shape::Sum, value: self.value - &other.value, ..self }
    }

    pub fn times(self, factor: usize) -> Self {
        if factor == 1 {
            return self;
        }
        let text = format!("{factor} × {}", self.operand(Shape::Product));
        Self { text, shape: Shape::Product, value: self.value * BigInt::from(factor), ..self }
    }

    pub fn over(self, divisor: usize) -> Self {
        if divisor == 1 {
            return self;
        }
        let text = format!("{} ÷ {divisor}", self.operand(Shape::Product));
        Self { text, shape: Shape::Product, value: self.value / BigInt::from(divisor), ..self }
    }

    /// The value alone, to calculate on with.
    pub fn result(&self) -> Self {
        if self.shape == Shape::Number {
            return self.clone();
        }
        let text = self.number().map_or_else(|| self.value.to_string(), |number| number.to_string());
        Self { text, shape: Shape::Number, ..self.clone() }
    }

    /// The value, if a [`Number`] can hold it.
    pub fn number(&self) -> Option<Number> {
        Some(Number::ratio(self.value.numer().to_i128()?, self.value.denom().to_u64()?, self.notation))
    }

    fn operand(&self, loosest: Shape) -> String {
        if self.shape > loosest || self.text.starts_with('-') { format!("({})", self.text) } else { self.text.clone() }
    }
}

/// "3 + (-1) = 2", or a lone number.
impl fmt::Display for Calculation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::Number => f.write_str(&self.text),
            Shape::Product | Shape::Sum => write!(f, "{} = {}", self.text, self.result().text),
        }
    }
}

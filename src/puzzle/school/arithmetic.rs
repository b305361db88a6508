//! Calculations that keep their text beside their value, so that what is shown is what was done.
//!
//! Products obey the laws of sums, one operation up: + becomes ×, − becomes ÷, a multiple a power, and a share a root.
//! So each technique is written once, in the terms of sums.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::grid::{Number, Style};
use crate::model::{Operation, Problem};
use crate::puzzle::reasoning::fitting;

/// How a problem's numbers are combined, and how results are written.
#[derive(Clone, Copy)]
pub struct Arithmetic {
    pub operation: Operation,
    style: Style,
}

impl Arithmetic {
    pub fn of(problem: &Problem) -> Self {
        Self { operation: problem.rules().operation, style: problem.scale().style() }
    }

    pub fn either<T>(self, for_sums: T, for_products: T) -> T {
        if self.operation.is_sum() { for_sums } else { for_products }
    }

    pub fn number(self, number: Number) -> Calculation {
        Calculation { text: number.to_string(), shape: Shape::Number, value: number.to_ratio(), arithmetic: self }
    }

    /// What `terms` make together.
    pub fn total(self, terms: impl Iterator<Item = Calculation>) -> Calculation {
        terms.reduce(|total, term| total.plus(&term)).unwrap_or_else(|| self.number(self.either(0, 1).into()))
    }
}

/// How loosely an expression holds together, which says where it needs brackets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Number,
    Multiple,
    Total,
}

#[derive(Clone)]
pub struct Calculation {
    text: String,
    shape: Shape,
    value: BigRational,
    arithmetic: Arithmetic,
}

impl Calculation {
    pub fn plus(self, other: &Self) -> Self {
        let (sign, value) = match self.arithmetic.operation {
            Operation::Sum => ('+', &self.value + &other.value),
            Operation::Product => ('×', &self.value * &other.value),
        };
        self.joined(sign, other, value)
    }

    pub fn minus(self, other: &Self) -> Self {
        let (sign, value) = match self.arithmetic.operation {
            Operation::Sum => ('−', &self.value - &other.value),
            Operation::Product => ('÷', &self.value / &other.value),
        };
        self.joined(sign, other, value)
    }

    pub fn times(self, count: usize) -> Self {
        let (text, value) = match self.arithmetic.operation {
            _ if count == 1 => return self,
            Operation::Sum => {
                (format!("{count} × {}", self.operand(Shape::Multiple)), self.value * BigInt::from(count))
            }
            Operation::Product => (self.operand(Shape::Number) + &raised(count), self.value.pow(count as i32)),
        };
        Self { text, shape: Shape::Multiple, value, ..self }
    }

    /// A root must be rational, as each is that stands for cells of an answer.
    pub fn over(self, count: usize) -> Self {
        let (text, value) = match self.arithmetic.operation {
            _ if count == 1 => return self,
            Operation::Sum => {
                (format!("{} ÷ {count}", self.operand(Shape::Multiple)), self.value / BigInt::from(count))
            }
            Operation::Product => {
                let index = if count == 2 { String::new() } else { raised(count) };
                let [numer, denom] = [self.value.numer(), self.value.denom()].map(|part| part.nth_root(count as u32));
                (format!("{index}√{}", self.operand(Shape::Number)), BigRational::new(numer, denom))
            }
        };
        Self { text, shape: Shape::Multiple, value, ..self }
    }

    /// The value alone, to calculate on with.
    pub fn result(&self) -> Self {
        if self.is_number() {
            return self.clone();
        }
        let text = self.number().map_or_else(|| self.value.to_string(), |number| number.to_string());
        Self { text, shape: Shape::Number, ..self.clone() }
    }

    /// A sentence about this calculation, or about its result alone if that is all that a part has room for.
    pub fn within(&self, sentence: impl Fn(&Self) -> String) -> String {
        fitting([sentence(self), sentence(&self.result())])
    }

    pub fn is_number(&self) -> bool {
        self.shape == Shape::Number
    }

    /// The value, if a [`Number`] can hold it.
    pub fn number(&self) -> Option<Number> {
        Some(Number::ratio(self.value.numer().to_i128()?, self.value.denom().to_u64()?, self.arithmetic.style))
    }

    fn joined(self, sign: char, other: &Self, value: BigRational) -> Self {
        let text = format!("{} {sign} {}", self.text, other.operand(Shape::Multiple));
        Self { text, shape: Shape::Total, value, ..self }
    }

    fn operand(&self, loosest: Shape) -> String {
        let is_ambiguous =
            self.arithmetic.either(self.text.starts_with('-'), self.is_number() && self.text.contains('/'));
        if self.shape > loosest || is_ambiguous { format!("({})", self.text) } else { self.text.clone() }
    }
}

fn raised(count: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    count.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}

/// "3 + (-1) = 2", or a lone number.
impl fmt::Display for Calculation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::Number => f.write_str(&self.text),
            Shape::Multiple | Shape::Total => write!(f, "{} = {}", self.text, self.result().text),
        }
    }
}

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
use crate::puzzle::reasoning::{Rewrite, fitting, workings};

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

    /// Decimals are added with the same places, as in a column.
    pub fn number(self, number: Number) -> Calculation {
        let is_as_given = self.style.notation.is_fraction() || !self.operation.is_sum();
        let text = vec![Piece::Number(if is_as_given { number } else { number.restyled(self.style) })];
        Calculation { text, shape: Shape::Number, value: number.to_ratio(), arithmetic: self }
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

/// Numbers stay apart from the signs between them, so that they can be written over a common denominator.
#[derive(Clone)]
enum Piece {
    Number(Number),
    Signs(String),
}

#[derive(Clone)]
pub struct Calculation {
    text: Vec<Piece>,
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
                (self.between(format!("{count} × "), Shape::Multiple, ""), self.value * BigInt::from(count))
            }
            Operation::Product => (self.between("", Shape::Number, raised(count)), self.value.pow(count as i32)),
        };
        Self { text, shape: Shape::Multiple, value, ..self }
    }

    /// A root must be rational, as each is that stands for cells of an answer.
    pub fn over(self, count: usize) -> Self {
        let (text, value) = match self.arithmetic.operation {
            _ if count == 1 => return self,
            Operation::Sum => {
                (self.between("", Shape::Multiple, format!(" ÷ {count}")), self.value / BigInt::from(count))
            }
            Operation::Product => {
                let index = if count == 2 { String::new() } else { raised(count) };
                let [numer, denom] = [self.value.numer(), self.value.denom()].map(|part| part.nth_root(count as u32));
                (self.between(index + "√", Shape::Number, ""), BigRational::new(numer, denom))
            }
        };
        Self { text, shape: Shape::Multiple, value, ..self }
    }

    /// The value alone, to calculate on with.
    pub fn result(&self) -> Self {
        if self.is_number() {
            return self.clone();
        }
        let too_long = || Piece::Signs(self.value.to_string().replace('-', "−"));
        let text = vec![self.number().map_or_else(too_long, Piece::Number)];
        Self { text, shape: Shape::Number, value: self.value.clone(), ..*self }
    }

    /// A sentence about this calculation, with as much of the working as a part has room for.
    pub fn within(&self, sentence: impl Fn(&str) -> String) -> String {
        fitting(self.workings().iter().map(|working| sentence(working)))
    }

    pub fn is_number(&self) -> bool {
        self.shape == Shape::Number
    }

    /// The value, if a [`Number`] can hold it.
    pub fn number(&self) -> Option<Number> {
        Some(Number::ratio(self.value.numer().to_i128()?, self.value.denom().to_u64()?, self.arithmetic.style))
    }

    fn joined(mut self, sign: char, other: &Self, value: BigRational) -> Self {
        self.text.extend(other.between(format!(" {sign} "), Shape::Multiple, ""));
        Self { shape: Shape::Total, value, ..self }
    }

    /// This as an operand, in brackets if it needs them, with signs on either side.
    fn between(&self, before: impl Into<String>, loosest: Shape, after: impl Into<String>) -> Vec<Piece> {
        let text = self.written(&|number| number);
        let is_ambiguous = self.arithmetic.either(text.starts_with('−'), self.is_number() && text.contains('/'));
        let [open, close] = if self.shape > loosest || is_ambiguous { ["(", ")"] } else { ["", ""] };
        let [before, after] = [before.into() + open, format!("{close}{}", after.into())].map(Piece::Signs);
        [&[before], &self.text[..], &[after]].concat()
    }

    fn written(&self, rewrite: Rewrite) -> String {
        let write = |piece: &Piece| match piece {
            &Piece::Number(number) => format!("{:#}", rewrite(number)),
            Piece::Signs(signs) => signs.clone(),
        };
        self.text.iter().map(write).collect()
    }

    fn workings(&self) -> [String; 4] {
        let (result, has_terms) = (self.result(), self.arithmetic.operation.is_sum() && !self.is_number());
        let terms = self.text.iter().filter_map(|piece| match piece {
            &Piece::Number(number) if has_terms => Some(number),
            _ => None,
        });
        workings(terms, self.arithmetic.style.notation, |rewrite| [self, &result].map(|it| it.written(rewrite)))
    }
}

fn raised(count: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    count.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}

/// "3 + (−1) = 2", or a lone number.
impl fmt::Display for Calculation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.workings()[0])
    }
}

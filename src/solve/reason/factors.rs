//! Why no square has equal products.

use std::fmt::{self, Display};

use super::{Cause, Reason};
use crate::grid::{Cell, Number};
use crate::model::Group;
use crate::words::{capitalised, counted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfactorable {
    /// Every value must be used, and their product is not a power of this order.
    NoRoot { order: usize },
    /// A group with no gap makes another product than it must.
    Makes { group: Group, made: Number, product: Number },
    /// The values are whole, and a line's clues multiply to a number that does not divide the product.
    NoDivisor { line: Group, made: Number, product: Number },
    /// The values are whole, and only `count` of them divide the product.
    FewDivisors { product: Number, count: usize, cells: usize },
    /// No positive numbers fill the gaps, rational or not.
    Contradiction,
    /// Positive numbers can make the products, but never rational ones alone.
    Irrational,
    /// These cells are equal in every solution of the products, and must differ.
    Twins([Cell; 2]),
}

impl From<Unfactorable> for Reason {
    fn from(why: Unfactorable) -> Self {
        Self::new(Cause::Factors(why))
    }
}

impl Display for Unfactorable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoRoot { order } => write!(
                f,
                "The {order} rows use up the values, so a row's product to the power {order} must be the product of all \
                 the values. No whole number or fraction does that."
            ),
            Self::Makes { group, made, product } => {
                write!(f, "{} multiplies to {made:#}, not {product:#}.", capitalised(group))
            }
            Self::NoDivisor { line, made, product } => {
                write!(f, "The product so far of {line} is {made:#}, which does not divide {product:#}.")
            }
            Self::Contradiction => {
                f.write_str("The products contradict each other, whatever positive numbers go in the gaps.")
            }
            Self::Irrational => f.write_str(
                "No whole numbers or fractions make the products. That would take an irrational number, such as a \
                 square root or a cube root.",
            ),
            Self::Twins([one, other]) => {
                write!(f, "The clues and products make {one} and {other} equal, but the numbers must all differ.")
            }
            Self::FewDivisors { product, count: 0, .. } => write!(f, "None of the values divides {product:#}."),
            Self::FewDivisors { product, count, cells } => {
                let divide = if count == 1 { "does" } else { "do" };
                let needed = counted(cells as u64, "number");
                write!(f, "The grid needs {needed} that divide {product:#}, and only {count} of the values {divide}.")
            }
        }
    }
}

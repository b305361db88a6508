//! The rules, and the one model that they compile to.
//!
//! [`Rules`] are what a user says. A [`Model`] is what they mean: a [`Figure`] of cells, groups and symmetries, a
//! [`Stock`] of values, and perhaps the total. The validator, the engines, the counter and the working read only that.

pub mod cell_list;
mod compiled;
mod cover;
mod equation;
mod figure;
mod group;
mod kind;
mod limits;
mod lists;
mod only;
mod outline;
pub mod primes;
mod problem;
mod remedy;
mod rules;
pub mod shape;
mod stock;
mod symmetry;
#[cfg(test)]
mod tests;
mod values;
mod weights;

pub use compiled::Model;
pub use cover::Cover;
pub use equation::Equation;
pub use figure::Figure;
pub use group::{Family, Group};
pub use kind::Kind;
pub use lists::Lists;
pub use only::Only;
pub use outline::Outline;
pub use problem::Problem;
pub use remedy::Remedy;
pub use rules::{Operation, OwnGroup, Rules, normal_sum};
pub use shape::Shape;
pub use stock::{Stock, occurrences};
pub use symmetry::{MAX_SHUFFLED_CELLS, Permutation};
pub use values::Values;
pub use weights::product;

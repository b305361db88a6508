//! The rules, and what they compile to.

mod problem;
mod rules;

pub use problem::Problem;
pub use rules::{Kind, Rules, Values, normal_sum};

//! Magic squares made from nothing: by a rule that gives any row on its own, or by a seeded draw.

mod bimagic;
mod bordered;
mod complement;
mod cube;
mod existence;
mod franklin;
mod knight;
mod lux;
mod method;
mod most_perfect;
mod progression;
mod quadrants;
mod random;
mod recipe;
mod siamese;
mod total;
mod ultramagic;

#[cfg(test)]
mod tests;

pub use cube::normal_cube;
pub use method::{Method, normal_square};
pub use random::random_square;
pub use recipe::{Facts, Params, Recipe, Square};
pub use total::closest_square;

//! Triangles, stars, hexagons, cubes and a user's own lines: the jobs of a square, on cells in a list.

mod count;
mod named;
mod question;
mod solve;
mod validate;

pub use count::COUNT;
pub use named::NAMED;
pub use question::FigureQuestion;
pub use solve::SOLVE;
pub use validate::VALIDATE;

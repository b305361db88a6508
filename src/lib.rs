//! Builds, checks, completes and counts magic squares, and makes puzzles of them.
//!
//! ```
//! use loshu::{Budget, Grid, Outcome, Problem, Rules};
//!
//! fn main() -> Result<(), loshu::Error> {
//!     let grid: Grid = "2 7 _ / _ _ _ / _ _ _".parse()?;
//!     let problem = Problem::new(grid, Rules::default())?;
//!     match problem.solve(&mut Budget::limited(100_000_000))? {
//!         Outcome::Solved(square) => println!("{square}"),
//!         Outcome::Unsolvable(reason) => println!("No solution. {reason}"),
//!         _ => println!("Undecided: the search stopped."),
//!     }
//!     Ok(())
//! }
//! ```
//!
//! | to | call |
//! |---|---|
//! | build a square | [`Square::build`], [`Square::random`], [`Square::with_sum`] |
//! | check a grid | [`Problem::validate`] |
//! | complete one, or prove that it cannot be done | [`Problem::solve`], [`Problem::solve_up_to`] |
//! | find the least total | [`Problem::minimize`] |
//! | count the ways | [`Problem::count`] |
//! | explain the next move | [`Problem::hint`], [`Puzzle::hint`] |
//! | make a puzzle | [`Puzzle::generate`] |
//! | limit or cancel any of these | [`Budget`] |
//!
//! Arithmetic is exact. [`Outcome::Unsolvable`], [`Solutions::All`] and [`Count::Exactly`] are proofs; a search that
//! stopped early gives `Undecided`. Bad input gives an [`Error`], never a panic. The library reads no clock and starts
//! no thread.
//!
//! # Features
//!
//! `app`, the default, adds the `loshu` program and `run`, its entry point. For the mathematics alone, set
//! `default-features = false`.

#![warn(missing_docs, unnameable_types)]
// Some of the mathematics is reached only through the program. The default build finds what nothing uses.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

// The modules are in layers: each imports only from those after it.

#[cfg(fuzzing)]
pub mod fuzzing;

#[cfg(feature = "app")]
mod cli;

#[cfg(feature = "app")]
mod http;

#[cfg(feature = "app")]
mod jobs;

#[cfg(feature = "app")]
mod web;

#[cfg(feature = "app")]
mod render;

mod api;

#[cfg(any(feature = "app", test))]
mod algebra;

mod puzzle;

#[cfg(any(feature = "app", test))]
mod dated;

#[cfg(any(feature = "app", test))]
mod sudoku;

mod solve;

mod construct;

mod validate;

mod model;

mod grid;

mod budget;
mod refusal;
mod rng;
mod words;

/// Runs the README's example with the tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use api::*;
#[cfg(feature = "app")]
pub use cli::run;

//! An HTTP JSON service for magic squares.
//!
//! The modules below are in layers: each imports only from those after it.

mod cli;

mod http;

mod web;

mod render;

mod puzzle;

mod dated;

mod sudoku;

mod solve;

mod construct;

mod grid;

mod budget;
mod refusal;
mod rng;
mod words;

pub use cli::run;

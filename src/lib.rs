//! An HTTP JSON service for magic squares.
//!
//! The modules below are in layers: each imports only from those after it.

// Some of the mathematics is reached only through the program. The default build finds what nothing uses.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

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

mod puzzle;

mod dated;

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

#[cfg(feature = "app")]
pub use cli::run;

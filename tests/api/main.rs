//! The service as its users meet it: each test starts the binary and talks HTTP to it.

mod support;

mod dated;
mod limits;
mod pages;
mod service;
mod solve;
mod squares;
mod sudoku;
mod validate;

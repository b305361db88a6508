//! The service as its users meet it: each test starts the binary and talks HTTP to it.

mod support;

mod service;
mod squares;
mod sudoku;

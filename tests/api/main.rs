//! The service as its users meet it: each test starts the binary and talks HTTP to it.

mod player;
mod support;

mod daily;
mod dated;
mod hint;
mod limits;
mod pages;
mod puzzles;
mod school;
mod service;
mod solve;
mod squares;
mod sudoku;
mod validate;
mod worksheets;

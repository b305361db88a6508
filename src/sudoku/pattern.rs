//! A ready-made grid to guess from, where the clues leave nearly everything open.
//!
//! With every box magic at side 25, only such regular grids fit, and blind search never meets one.

use crate::grid::{Cell, Grid};
use crate::rng::Rng;

/// A sudoku of ranks in which each box is the same square, turned cyclically by amounts that `rng` picks.
///
/// The square's two digits are orthogonal Latin squares, so with evenly spaced values the rows and columns of every box
/// make the total. At sides 16 and 25 its broken diagonals do too, which makes every box magic.
pub fn regular_grid(side: usize, rng: &mut Rng) -> Grid<usize> {
    let box_side = side.isqrt();
    let [down, across] = [(); 2].map(|()| {
        let mut turns: Vec<_> = (0..box_side).collect();
        rng.shuffle(&mut turns);
        turns
    });
    let digit = |row: usize, col: usize| match box_side {
        4 => row ^ [0, 3, 1, 2][col],
        _ => (row + 2 * col) % box_side,
    };
    Grid::from_fn(side, |Cell { row, col }| {
        let (row, col) = ((row + down[col / box_side]) % box_side, (col + across[row / box_side]) % box_side);
        digit(row, col) * box_side + digit(col, row)
    })
}

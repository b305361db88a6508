//! Orders 4k+2, by Conway's method: each cell of a Siamese square becomes a block of four numbers.

use super::siamese;

type Block = [[u32; 2]; 2];

const L: Block = [[4, 1], [2, 3]];
const U: Block = [[1, 4], [2, 3]];
const X: Block = [[1, 4], [3, 2]];

pub fn write_row(row: usize, numbers: &mut [u32]) {
    let half = numbers.len() / 2;
    siamese::write_row(row / 2, &mut numbers[..half]);
    // From the right, so that each Siamese number is read before a block covers it.
    for col in (0..half).rev() {
        let before = 4 * (numbers[col] - 1);
        let pair = block(row / 2, col, half / 2)[row % 2].map(|place| before + place);
        numbers[2 * col..2 * col + 2].copy_from_slice(&pair);
    }
}

/// Rows of L down to the middle, one of U, then X. The middle U changes places with the L above it.
fn block(row: usize, col: usize, middle: usize) -> Block {
    let row_of_u = if col == middle { middle } else { middle + 1 };
    match row {
        _ if row == row_of_u => U,
        _ if row <= middle + 1 => L,
        _ => X,
    }
}

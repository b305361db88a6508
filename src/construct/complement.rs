//! Multiples of 4: write 1..n² in reading order, and replace v by n² + 1 − v in half the cells of every line.

/// Replaces the numbers on the diagonals of every 4×4 block.
pub fn write_block_diagonal_row(row: usize, numbers: &mut [u32]) {
    let on_block_edge = |line: usize| matches!(line % 4, 0 | 3);
    write_row(row, numbers, |col| on_block_edge(row) == on_block_edge(col));
}

/// Replaces the numbers that lie in the middle half of the rows or of the columns, but not of both.
pub fn write_middle_band_row(row: usize, numbers: &mut [u32]) {
    let band = numbers.len() / 4..3 * numbers.len() / 4;
    write_row(row, numbers, |col| band.contains(&row) != band.contains(&col));
}

fn write_row(row: usize, numbers: &mut [u32], replaced: impl Fn(usize) -> bool) {
    let order = numbers.len();
    for (col, number) in numbers.iter_mut().enumerate() {
        let before = row * order + col;
        *number = if replaced(col) { order * order - before } else { before + 1 } as u32;
    }
}

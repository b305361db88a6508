//! Multiples of 4: every 2×2 block has one sum, and so has every pair n/2 apart on a diagonal.

/// Each number less 1 is two digits in base n, and the table of low digits is the transpose of the high.
pub fn write_row(row: usize, numbers: &mut [u32]) {
    let order = numbers.len();
    // Lines n/2 apart hold complements, and so do neighbours along a line.
    let digit = |line: usize, along: usize| {
        let folded = if line < order / 2 { line } else { 3 * order / 2 - 1 - line };
        if along.is_multiple_of(2) { folded } else { order - 1 - folded }
    };
    for (col, number) in numbers.iter_mut().enumerate() {
        *number = (order * digit(row, col) + digit(col, row) + 1) as u32;
    }
}

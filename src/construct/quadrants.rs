//! Orders 4k+2: four Siamese squares, with some cells swapped between the top half and the bottom.

use super::siamese;

/// On the left, only the middle row of a quadrant swaps one column further in.
pub fn write_strachey_row(row: usize, numbers: &mut [u32]) {
    let half = numbers.len() / 2;
    write_row(row, numbers, row % half == half / 2);
}

/// On the left, every row of a quadrant but its first and last swaps one column further in.
pub fn write_quadrant_row(row: usize, numbers: &mut [u32]) {
    let half = numbers.len() / 2;
    write_row(row, numbers, (1..half - 1).contains(&(row % half)));
}

fn write_row(row: usize, numbers: &mut [u32], further_in: bool) {
    let half = numbers.len() / 2;
    let (left, right) = numbers.split_at_mut(half);
    siamese::write_row(row % half, left);

    let (width, indent) = (half / 2, usize::from(further_in));
    let (swapped_left, swapped_right) = (indent..indent + width, half - (width - 1)..half);
    let (on_top, quarter) = (row < half, (half * half) as u32);
    // The quadrants are raised in the order top left, bottom right, top right, bottom left.
    for (col, (left, right)) in left.iter_mut().zip(right).enumerate() {
        *right = *left + quarter * if on_top != swapped_right.contains(&col) { 2 } else { 1 };
        *left += quarter * if on_top != swapped_left.contains(&col) { 0 } else { 3 };
    }
}

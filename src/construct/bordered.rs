//! Squares that stay magic as each outer ring is taken off.
//!
//! The ring of side m holds the 2m − 2 smallest numbers that the rings outside it left, and their complements, each
//! facing its own. So a ring is settled by its top row and left column, written here as labels: +j is the ring's j-th
//! smallest number, and −j is its j-th largest.

use super::complement;

pub fn write_row(row: usize, numbers: &mut [u32]) {
    let order = numbers.len();
    let core_side = if order.is_multiple_of(2) { 4 } else { 1 };
    let depth_of = |line: usize| line.min(order - 1 - line).min((order - core_side) / 2);
    for (col, number) in numbers.iter_mut().enumerate() {
        let depth = depth_of(row).min(depth_of(col));
        let side = order - 2 * depth;
        let taken_outside = (order * order - side * side) / 2;
        *number = taken_outside as u32 + on_edge_or_in_core(side, row - depth, col - depth);
    }
}

/// A cell of the normal bordered square of order `side`.
fn on_edge_or_in_core(side: usize, row: usize, col: usize) -> u32 {
    match side {
        1 => 1,
        4 => {
            let mut numbers = [0; 4];
            complement::write_block_diagonal_row(row, &mut numbers);
            numbers[col]
        }
        _ => label(side as i32, row as i32, col as i32).rem_euclid((side * side + 1) as i32) as u32,
    }
}

fn label(side: i32, row: i32, col: i32) -> i32 {
    let last = side - 1;
    let [top_left, top_right] = if side % 2 == 1 { [side + 1, side - 1] } else { [1, 2] };
    let between_corners = if side % 2 == 1 { odd_label } else { even_label };
    match (row, col) {
        (0, 0) => top_left,
        (0, _) if col == last => top_right,
        (0, _) => between_corners(side, Edge::Top, col - 1),
        (_, 0) if row < last => between_corners(side, Edge::Left, row - 1),
        // A corner faces the far corner, and any other cell the far end of its line.
        _ if row == last && (col == 0 || col == last) => -label(side, 0, last - col),
        _ if row == last => -label(side, 0, col),
        _ => -label(side, row, 0),
    }
}

#[derive(Clone, Copy)]
enum Edge {
    Top,
    Left,
}

/// With its corners, each edge has one more small number than large, and labels that add up to (m² + 1) / 2.
fn odd_label(side: i32, edge: Edge, index: i32) -> i32 {
    let rising = 2 * index + 1;
    match edge {
        Edge::Top if rising < side => -rising,
        Edge::Top => rising + 2,
        Edge::Left if rising < side - 2 => -(rising + 1),
        Edge::Left if rising == side - 2 => side,
        Edge::Left => rising + 3,
    }
}

/// With its corners, each edge has as many small numbers as large, and labels that add up to 0.
///
/// It starts as the ring of side 6 or 8 does, and goes on in runs of four labels signed + − − +, which cancel.
fn even_label(side: i32, edge: Edge, index: i32) -> i32 {
    let opening: &[i32] = match (side % 4, edge) {
        (2, Edge::Top) => &[9, -3, -4, -5],
        (2, Edge::Left) => &[6, -7, -8, 10],
        (_, Edge::Top) => &[7, -3, -4, -5, -6, 8],
        (_, Edge::Left) => &[9, -10, -11, 12, -13, 14],
    };
    opening.get(index as usize).copied().unwrap_or_else(|| {
        let opened = opening.len() as i32;
        let first = match edge {
            Edge::Top => 2 * opened + 3,
            Edge::Left => side + opened + 1,
        };
        let further = index - opened;
        if matches!(further % 4, 0 | 3) { first + further } else { -(first + further) }
    })
}

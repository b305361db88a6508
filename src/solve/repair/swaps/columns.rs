//! Which columns to close last: those with gaps in the same rows, as they have the most swaps between them.

use crate::budget::{Budget, Exhausted};
use crate::solve::board::Board;

/// A column with this many bits of choice is easy to close, so the order before it does not matter.
const PLENTY: f32 = 24.0;

/// How much a column counts in the score of an order, beside the one after it.
const DECAY: f32 = 0.7;

/// Reorders `columns`, which come thinnest first. Tries the `care` thickest for the last place.
pub fn arrange(
    board: &Board,
    columns: Vec<usize>,
    is_free: impl Fn(u32) -> bool,
    care: usize,
    budget: &mut Budget,
) -> Result<Vec<usize>, Exhausted> {
    let mut best = (f32::MIN, Vec::new());
    for last in (0..columns.len()).rev().take(care) {
        let mut arranged = columns.clone();
        let score = grow(board, &mut arranged, last, &is_free, budget)?;
        if score > best.0 {
            best = (score, arranged);
        }
    }
    Ok(best.1)
}

/// Builds an order from the end, each time adding the column with the most choices. Scores it by those choices.
fn grow(
    board: &Board,
    columns: &mut [usize],
    last: usize,
    is_free: impl Fn(u32) -> bool,
    budget: &mut Budget,
) -> Result<f32, Exhausted> {
    let order = board.order();
    let free_cells = |line| board.gaps(line).iter().filter(|&&gap| is_free(gap)).map(|&gap| board.cell(gap as usize));
    let (mut partners, mut bits) = (vec![0; order], vec![0.0; order]);
    let (mut chosen, mut score, mut weight) = (last, 0.0, 1.0);
    for end in (1..columns.len()).rev() {
        columns[chosen..=end].rotate_left(1);
        for row in free_cells(columns[end]).map(|cell| cell.row) {
            partners[row] += 1;
            // Nearly log₂((p + 1) / p), for p partners.
            let gain = 1.0 / (0.693 * partners[row] as f32 + 0.32);
            free_cells(row).for_each(|cell| bits[cell.col] += gain);
            budget.spend(1 + board.gaps(row).len() as u64 / 3)?;
        }
        let bits_at = |place: usize| bits[columns[place] - order];
        chosen = (0..end).fold(0, |best, place| if bits_at(place) >= bits_at(best) { place } else { best });
        budget.spend(end as u64 / 4)?;
        score += weight * bits_at(chosen);
        weight *= DECAY;
        if bits_at(chosen) >= PLENTY {
            columns[chosen..end].rotate_left(1);
            return Ok(score + weight * PLENTY / (1.0 - DECAY));
        }
    }
    Ok(score)
}

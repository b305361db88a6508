//! Which columns to close last: those with gaps in the same rows, as they have the most swaps between them.

use super::layout::SlotLayout;
use super::orientation::Orientation;
use crate::budget::{Budget, Exhausted};
use crate::solve::tuning::tuning;

tuning! {
    /// A column with this many bits of choice is easy to close, so ordering those before it is wasted.
    ENOUGH_BITS: f32 = 24.0, off 1e6;
    /// How much a column counts in the score of an order, beside the one after it: the last are the hardest.
    DECAY: f32 = 0.7, off 0.0;
}

/// Reorders `columns`, which come hardest first. Tries the `candidates` easiest for the last place.
pub fn arrange(
    orientation: &Orientation,
    layout: &SlotLayout,
    columns: Vec<usize>,
    candidates: usize,
    budget: &mut Budget,
) -> Result<Vec<usize>, Exhausted> {
    let mut best = (f32::MIN, Vec::new());
    for last in (0..columns.len()).rev().take(candidates) {
        let mut arranged = columns.clone();
        let score = grow(orientation, layout, &mut arranged, last, budget)?;
        if score > best.0 {
            best = (score, arranged);
        }
    }
    Ok(best.1)
}

/// Builds an order from the end, each time adding the column with the most choices. Scores it by those choices.
fn grow(
    orientation: &Orientation,
    layout: &SlotLayout,
    columns: &mut [usize],
    last: usize,
    budget: &mut Budget,
) -> Result<f32, Exhausted> {
    let board = orientation.board;
    let crossings =
        |line| board.gaps(line).iter().filter(|&&gap| layout.is_free(gap)).map(|&gap| orientation.row_and_column(gap));
    let (mut partners, mut bits) = (vec![0.0; 2 * board.order()], vec![0.0; 2 * board.order()]);
    columns.iter().for_each(|&column| bits[column] = -orientation.deviation_cost(column));
    let (mut chosen, mut score, mut weight) = (last, bits[columns[last]], 1.0);
    for end in (1..columns.len()).rev() {
        columns[chosen..=end].rotate_left(1);
        for (row, _) in crossings(columns[end]) {
            partners[row] += 1.0;
            // Nearly log₂((p + 1) / p), for p partners.
            let gain = 1.0 / (0.69 * partners[row] + 0.31);
            crossings(row).for_each(|(_, column)| bits[column] += gain);
            budget.spend(1 + board.gaps(row).len() as u64 / 3)?;
        }
        let bits_at = |place: usize| bits[columns[place]];
        chosen = (0..end).fold(0, |best, place| if bits_at(place) >= bits_at(best) { place } else { best });
        budget.spend(end as u64 / 4)?;
        score += weight * bits_at(chosen).min(ENOUGH_BITS.get());
        weight *= DECAY.get();
        if bits_at(chosen) >= ENOUGH_BITS.get() {
            columns[chosen..end].rotate_left(1);
            return Ok(score + weight * bits[columns[end - 1]].min(ENOUGH_BITS.get()) / (1.0 - DECAY.get()));
        }
    }
    Ok(score)
}

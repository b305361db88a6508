//! Values that rise along a path.

use super::Unfillable;
use crate::sudoku::candidates::{Candidates, lowest};

/// Keeps each cell above the least of the one before it, and below the greatest of the one after.
pub fn filter(cells: &mut [Candidates]) -> Result<(), Unfillable> {
    let mut above = Candidates::MAX;
    for cell in cells.iter_mut() {
        *cell &= above;
        if *cell == 0 {
            return Err(Unfillable);
        }
        above = Candidates::MAX << (lowest(*cell) + 1);
    }
    // Each cell keeps its least value, so this pass empties none.
    let mut below = Candidates::MAX;
    for cell in cells.iter_mut().rev() {
        *cell &= below;
        below = (1 << cell.ilog2()) - 1;
    }
    Ok(())
}

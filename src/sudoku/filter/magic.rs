//! A line of a magic box, filtered by the sets of values that reach the total.

use super::Unfillable;
use crate::sudoku::Sudoku;
use crate::sudoku::candidates::{Candidates, MAX_SIDE, is_single, lowest, ranks};

/// A value for each cell of the longest line.
type LineCandidates = [Candidates; MAX_SIDE.isqrt()];

/// Every set of different values that could fill a line: 8, 86 and 1,394 of them for the usual values.
pub struct Sets {
    all: Vec<Candidates>,
    /// The sets that hold each value.
    holding: Vec<Vec<Candidates>>,
}

impl Sets {
    pub fn new(sudoku: &Sudoku) -> Self {
        let mut sets = Self { all: Vec::new(), holding: vec![Vec::new(); sudoku.side()] };
        if sudoku.total().is_some() {
            sets.collect(&sudoku.units().collect::<Vec<_>>(), sudoku.box_side(), sudoku.total_units(), 0);
        }
        sets
    }

    /// Adds each way of extending `chosen` by `count` of the rising `units` that add up to `sum`.
    fn collect(&mut self, units: &[i128], count: usize, sum: i128, chosen: Candidates) {
        if count > 1 {
            for (rank, unit) in units.iter().enumerate() {
                self.collect(&units[..rank], count - 1, sum - unit, chosen | 1 << rank);
            }
        } else if let Ok(rank) = units.binary_search(&sum) {
            let set = chosen | 1 << rank;
            self.all.push(set);
            ranks(set).for_each(|member| self.holding[member].push(set));
        }
    }

    /// Keeps the candidates that some set can supply while it fills the rest of the line.
    pub fn filter(&self, cells: &mut [Candidates], work: &mut u64) -> Result<(), Unfillable> {
        let settled = singles(cells);
        let absent = !union(cells);
        let sets = if settled == 0 { &self.all } else { &self.holding[lowest(settled)] };
        *work += sets.len() as u64 / 8;
        let mut supplied = LineCandidates::default();
        let supplied = &mut supplied[..cells.len()];
        for &set in sets.iter().filter(|&set| set & (settled | absent) == settled) {
            if cells.iter().zip(&*supplied).all(|(cell, supply)| cell & set & !supply == 0) {
                continue;
            }
            *work += 2;
            if let Some(shares) = share_out(set, cells) {
                supplied.iter_mut().zip(shares).for_each(|(supply, share)| *supply |= share);
                if supplied == cells {
                    return Ok(());
                }
            }
        }
        cells.copy_from_slice(supplied);
        if supplied[0] == 0 { Err(Unfillable) } else { Ok(()) }
    }
}

/// What each cell could take if the line held exactly `set`, or `None` if it plainly cannot.
fn share_out(set: Candidates, cells: &[Candidates]) -> Option<LineCandidates> {
    let mut line = LineCandidates::default();
    let shares = &mut line[..cells.len()];
    shares.iter_mut().zip(cells).for_each(|(share, cell)| *share = cell & set);
    let claimed = singles(shares);
    shares.iter_mut().for_each(|share| *share &= if is_single(*share) { set } else { !claimed });
    (union(shares) == set && !shares.contains(&0)).then_some(line)
}

fn union(cells: &[Candidates]) -> Candidates {
    cells.iter().fold(0, |union, cell| union | cell)
}

/// The values of the cells that have only one.
fn singles(cells: &[Candidates]) -> Candidates {
    cells.iter().fold(0, |union, &cell| union | if is_single(cell) { cell } else { 0 })
}

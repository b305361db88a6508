//! A row, column, box or long diagonal, which holds each value once.
//!
//! This is Régin's filter on bit masks. It finds every hidden or naked single, pair, triple and so on at once.

use super::Unfillable;
use crate::sudoku::candidates::{Candidates, MAX_SIDE, is_single, lowest, ranks};

/// Keeps the candidates that appear in some way of filling the whole house.
///
/// The values of settled cells must already be struck from the others.
#[inline(always)]
pub fn filter(cells: &mut [Candidates]) -> Result<(), Unfillable> {
    let mut matching = Matching { holder: [0; MAX_SIDE], taken: 0 };
    for (index, &cell) in cells.iter().enumerate() {
        if !is_single(cell) && !matching.assign(index, cells, &mut 0) {
            return Err(Unfillable);
        }
    }
    // A cell can trade its value for another only if the trades close a cycle.
    let mut left = matching.taken;
    while left != 0 {
        let component = matching.component(left, cells);
        for value in ranks(component) {
            cells[matching.holder(value)] &= component;
        }
        left &= !component;
    }
    Ok(())
}

/// A different value for each open cell.
struct Matching {
    holder: [u8; MAX_SIDE],
    taken: Candidates,
}

impl Matching {
    fn holder(&self, value: usize) -> usize {
        self.holder[value].into()
    }

    /// Finds a value for the cell at `index`, moving other cells off values not yet `tried` if it must.
    #[inline]
    fn assign(&mut self, index: usize, cells: &[Candidates], tried: &mut Candidates) -> bool {
        let free = cells[index] & !self.taken;
        if free == 0 {
            return self.augment(index, cells, tried);
        }
        self.taken |= 1 << lowest(free);
        self.holder[lowest(free)] = index as u8;
        true
    }

    fn augment(&mut self, index: usize, cells: &[Candidates], tried: &mut Candidates) -> bool {
        let untried = cells[index] & !*tried;
        *tried |= untried;
        let vacated = ranks(untried).find(|&value| self.assign(self.holder(value), cells, tried));
        vacated.inspect(|&value| self.holder[value] = index as u8).is_some()
    }

    /// The strongly connected component of the least value `among`, where a value leads to its holder's candidates.
    #[inline(always)]
    fn component(&self, among: Candidates, cells: &[Candidates]) -> Candidates {
        let start = 1 << lowest(among);
        let leads_to = |value| cells[self.holder(value)];
        let (mut onward, mut frontier) = (start, start);
        while frontier != 0 && onward != among {
            frontier = ranks(frontier).fold(0, |next, value| next | leads_to(value)) & among & !onward;
            onward |= frontier;
        }
        let mut component = start;
        loop {
            let grown = ranks(onward & !component)
                .fold(component, |grown, value| grown | Candidates::from(leads_to(value) & grown != 0) << value);
            if grown == component || grown == onward {
                return grown;
            }
            component = grown;
        }
    }
}

//! What each kind of constraint rules out.
//!
//! A filter narrows the candidates of one group of cells in place, or finds that the group cannot be filled. It never
//! drops a value that a solution uses, and never passes a full group that breaks its rule.

mod house;
mod magic;
mod thermo;

use super::Sudoku;
use super::candidates::Candidates;
use super::constraint::Rule;

/// No choice of candidates satisfies the constraint.
pub struct Unfillable;

pub struct Filters {
    magic_sets: magic::Sets,
}

impl Filters {
    pub fn new(sudoku: &Sudoku) -> Self {
        Self { magic_sets: magic::Sets::new(sudoku) }
    }

    /// Narrows `cells` under `rule`, and adds the cost to `work`.
    pub fn apply(&self, rule: Rule, cells: &mut [Candidates], work: &mut u64) -> Result<(), Unfillable> {
        *work += 2 * cells.len() as u64;
        match rule {
            Rule::Line(_) | Rule::Box(_) => house::filter(cells),
            Rule::Magic { .. } => self.magic_sets.filter(cells, work),
            Rule::Thermo(_) => thermo::filter(cells),
            // Striking out a settled value, which `Domains` does for every group, is the whole of this rule.
            Rule::Moves { .. } => Ok(()),
        }
    }
}

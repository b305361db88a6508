//! Which groups, added and taken away, leave one gap. That depends on where the clues are, and not on their numbers.

use crate::budget::{Budget, Exhausted};
use crate::grid::{Clues, Number};
use crate::model::{OwnGroup, Problem, Rules, Values};
use crate::solve::rational::{Derivation, derivation};

/// Nobody works out a higher power than this.
const MAX_POWER: u32 = 12;

/// Asks it of the square of zeros that has the same gaps, so that one answer serves sums and products.
pub fn find(
    grid: &Clues,
    rules: &Rules,
    is_total_known: bool,
    budget: &mut Budget,
) -> Result<Option<Derivation>, Exhausted> {
    let zeroed = |number: Option<Number>| number.and(Some(0.into()));
    let group = |group: &OwnGroup| OwnGroup { cells: group.cells.clone(), sum: zeroed(group.total()), product: None };
    let (sum, groups) = (is_total_known.then(|| 0.into()), rules.groups.iter().map(group).collect());
    let outline = rules.outline.clone();
    let in_zeros = Rules { kind: rules.kind, values: Values::Any, sum, groups, outline, ..Rules::default() };
    let zeros = Problem::new(grid.map(|&clue| zeroed(clue)), in_zeros).expect("zeros are within every limit");
    let has_low_powers = |found: &Derivation| found.sides.iter().flatten().all(|&(_, count)| count <= MAX_POWER);
    Ok(derivation(&zeros, budget)?.filter(|found| rules.operation.is_sum() || has_low_powers(found)))
}

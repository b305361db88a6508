//! What a grid is, and what is wrong with it.

mod advice;
mod census;
mod flaws;
mod frenicle;
mod primes;
mod properties;
#[cfg(test)]
mod tests;
mod totals;

pub use advice::Advice;
pub use flaws::{Flaw, Flaws};
pub use properties::Properties;

use crate::budget::{Budget, Exhausted};
use crate::grid::{Clues, Line, Number};
use crate::model::{Kind, Problem};
use census::Census;
use totals::Totals;

#[derive(Debug)]
pub struct Report {
    /// The grid is full and meets the rules.
    pub valid: bool,
    pub complete: bool,
    /// The total given, else the one that the values imply, else the commonest among full lines.
    pub sum: Option<Number>,
    /// The grid is full, and its rows, columns and diagonals share one total, whatever the rules.
    pub magic: bool,
    pub semi_magic: bool,
    /// No number repeats so far.
    pub distinct: bool,
    pub normal: bool,
    /// The totals so far: of the lines that the rules constrain, and of the two diagonals in any case.
    pub totals: Vec<(Line, Number)>,
    pub flaws: Flaws,
    pub advice: Vec<Advice>,
    pub properties: Properties,
    /// A magic square's standard form, which has no gap.
    pub frenicle: Option<Clues>,
    pub frenicle_index: Option<usize>,
}

pub fn validate(problem: &Problem, budget: &mut Budget) -> Result<Report, Exhausted> {
    let (order, scale, kind) = (problem.order(), problem.scale(), problem.rules().kind);
    budget.spend((order * order) as u64)?;
    // A gap adds nothing to a total.
    let units = problem.clues().map(|clue| clue.map_or(0, |clue| scale.units(clue)));
    let totals = Totals::new(problem, &units, budget)?;
    let census = Census::new(problem, &units, budget)?;
    let flaws = Flaws::find(problem, &units, &totals, &census, budget)?;
    let complete = census.filled() == order * order;
    let magic = totals.meet(Kind::Magic);
    let shown = if kind == Kind::Pandiagonal { kind } else { Kind::Magic };
    let properties = Properties::find(&units, &totals, &census, budget)?;
    budget.spend(if magic { 3 * (order * order) as u64 } else { 0 })?;
    let frenicle = magic.then(|| frenicle::standard_form(problem.clues(), &units));
    Ok(Report {
        valid: complete && flaws.count == 0,
        complete,
        sum: totals.target.map(|target| target.sum),
        magic,
        semi_magic: totals.meet(Kind::SemiMagic),
        distinct: census.is_distinct(),
        normal: complete && census.counts_from_one(),
        totals: totals.of(shown).map(|total| (total.line, scale.number(total.units))).collect(),
        advice: if flaws.count == 0 { Vec::new() } else { advice::advise(problem, &units, &totals, &census) },
        flaws,
        properties,
        frenicle_index: frenicle.as_ref().and_then(frenicle::index),
        frenicle,
    })
}

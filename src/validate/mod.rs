//! What a grid is, and what is wrong with it.

mod attempt;
mod checks;
mod dudeney;
mod flaws;
mod frenicle;
mod measure;
mod properties;
mod remedies;
#[cfg(test)]
mod tests;
mod totals;
mod usage;

pub use flaws::{Flaw, FlawCode, Flaws};
pub use measure::Written;
pub use properties::Properties;
pub use totals::{all_equal, commonest};

use crate::budget::{Budget, Exhausted};
use crate::grid::{Clues, Grid, Number};
use crate::model::{Family, Group, Operation, Problem, Remedy};
use measure::{Arithmetic, Product, Sum};
use totals::Totals;
use usage::Usage;

/// The memory that a cell adds to the product of a group, as a number and as words.
const FACTOR_BYTES: usize = 200;

#[derive(Debug)]
pub struct Report {
    /// The grid is full and meets the rules.
    pub valid: bool,
    pub complete: bool,
    /// The total given, else the one that the values imply, else the commonest among full lines.
    pub sum: Option<Number>,
    /// The same, in place of `sum`, under products. Under sums, that of a multiplicative square.
    pub product: Option<Written>,
    /// The grid is full, and its rows, columns and diagonals share one total, whatever the rules.
    pub magic: bool,
    pub semi_magic: bool,
    /// No number repeats so far.
    pub distinct: bool,
    pub normal: bool,
    /// The totals so far: of the lines that the rules constrain, and of a square's two diagonals in any case.
    pub totals: Vec<(Group, Written)>,
    pub flaws: Flaws,
    /// Changes to the rules under which the grid has no flaw.
    pub remedies: Vec<Remedy>,
    pub properties: Properties,
    /// A magic square's standard form, which has no gap.
    pub frenicle: Option<Clues>,
    pub frenicle_index: Option<usize>,
    pub dudeney_type: Option<usize>,
}

pub fn validate(problem: &Problem, budget: &mut Budget) -> Result<Report, Exhausted> {
    let mut report = match problem.rules().operation {
        Operation::Sum => describe(problem, Sum(problem.scale()), budget)?,
        Operation::Product => describe(problem, Product::new(problem.scale()), budget)?,
    };
    let mut is_exhausted = false;
    report.remedies = Remedy::that_help(problem, report.remedies, |changed| {
        let flaws = flaws(changed, budget).map(|flaws| flaws.count);
        is_exhausted |= flaws.is_err();
        flaws == Ok(0)
    });
    if is_exhausted { Err(Exhausted) } else { Ok(report) }
}

/// As [`validate`], for an attempt at the puzzle with these `clues`.
pub fn validate_attempt(problem: &Problem, clues: &Clues, budget: &mut Budget) -> Result<Report, Exhausted> {
    let mut report = validate(problem, budget)?;
    let departures = attempt::departures(problem.clues(), clues);
    if !departures.is_empty() {
        // No change to the rules mends these.
        (report.valid, report.remedies) = (false, Vec::new());
        report.flaws.count += departures.len();
        report.flaws.listed.splice(..0, departures);
    }
    Ok(report)
}

/// Just the flaws of a report.
pub fn flaws(problem: &Problem, budget: &mut Budget) -> Result<Flaws, Exhausted> {
    let (units, usage) = numbers(problem, budget)?;
    let (scale, units) = (problem.scale(), &units);
    match problem.rules().operation {
        Operation::Sum => checks::all(&Totals::new(problem, units, Sum(scale), budget)?, &usage, budget),
        Operation::Product => checks::all(&Totals::new(problem, units, Product::new(scale), budget)?, &usage, budget),
    }
}

/// The grid in units, in which a gap is 0, and the numbers that it holds.
fn numbers<'a>(problem: &'a Problem, budget: &mut Budget) -> Result<(Grid<i128>, Usage<'a>), Exhausted> {
    budget.spend(problem.cell_count() as u64)?;
    if problem.rules().operation == Operation::Product {
        budget.reserve(FACTOR_BYTES * problem.model().figure.membership_count())?;
    }
    let units = problem.clues().map(|clue| clue.map_or(0, |clue| problem.scale().units(clue)));
    let usage = Usage::new(problem, &units, budget)?;
    Ok((units, usage))
}

/// The report, with remedies that have yet to be tried.
fn describe(problem: &Problem, measure: impl Arithmetic, budget: &mut Budget) -> Result<Report, Exhausted> {
    let (order, is_sum) = (problem.order(), problem.rules().operation.is_sum());
    let (units, usage) = numbers(problem, budget)?;
    let totals = Totals::new(problem, &units, measure, budget)?;
    let flaws = checks::all(&totals, &usage, budget)?;
    let complete = usage.filled() == problem.cell_count();
    let normal = complete && usage.counts_from_one();

    let figure = totals.figure();
    let unruled = Family::Diagonals.groups(order).filter(|_| figure.is_square() && !figure.has(Family::Diagonals));
    let so_far = |line: Group| measure.of(line.cells(order).filter_map(|cell| problem.units(cell)));
    let shown =
        (totals.lines().iter().enumerate().map(|(line, total)| (figure.name(line), measure.written(&total.made))))
            .chain(unruled.map(|line| (line, measure.written(&so_far(line)))));

    let known = |family| totals.balance(family).filter(|_| is_sum);
    let square = properties::Square { units: &units, usage: &usage, scale: problem.scale(), is_normal: normal };
    let properties =
        if complete && figure.is_square() { square.properties(known, budget)? } else { Properties::default() };
    budget.spend(if properties.magic { 3 * (order * order) as u64 } else { 0 })?;
    let frenicle = properties.magic.then(|| frenicle::standard_form(problem.clues(), &units));
    let total = totals.target.as_ref().map(|target| target.written.clone());
    Ok(Report {
        valid: complete && flaws.count == 0,
        complete,
        sum: total.as_ref().filter(|_| is_sum).and_then(Written::number),
        product: if is_sum { properties.product.clone() } else { total },
        magic: properties.magic,
        semi_magic: properties.semi_magic,
        distinct: usage.is_distinct(),
        normal,
        totals: shown.collect(),
        remedies: if flaws.count == 0 { Vec::new() } else { remedies::candidates(&totals, &usage, &properties) },
        flaws,
        dudeney_type: if normal && properties.magic { dudeney::type_of(&units, usage.one) } else { None },
        properties,
        frenicle_index: frenicle.as_ref().and_then(frenicle::index),
        frenicle,
    })
}

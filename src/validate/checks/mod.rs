//! The search for flaws. Each check serves every group, and every measure that it makes sense for.

mod full_groups;
mod open_groups;
mod values;

use super::flaws::{Flaw, FlawCode, Flaws, MAX_CELLS};
use super::measure::{Arithmetic, Measure, Powers};
use super::totals::Totals;
use super::usage::Usage;
use crate::budget::{Budget, Exhausted};
use crate::model::{Figure, Group};

pub fn all(totals: &Totals<impl Arithmetic>, usage: &Usage, budget: &mut Budget) -> Result<Flaws, Exhausted> {
    let (problem, figure, mut flaws) = (totals.problem, totals.figure(), Flaws::default());
    full_groups::lines(totals, &mut flaws);
    budget.spend(2 * figure.cell_count() as u64)?;
    values::surplus(problem, usage, &mut flaws);
    open_groups::unreachable(totals, usage, &mut flaws, budget)?;
    budget.spend(2 * figure.group_count() as u64)?;
    full_groups::others(totals, &mut flaws);
    let mut impossible = values::too_few(problem).or_else(|| unshareable(totals)).or_else(|| contradicted(totals));
    if problem.rules().kind.weighs_squares() {
        let lines = figure.line_count();
        let squares = Totals::of_first(lines, problem, totals.units, Powers::<2>(problem.scale()), budget)?;
        full_groups::lines(&squares, &mut flaws);
        impossible = impossible.or_else(|| unshareable(&squares));
    }
    flaws.add_all(impossible, |message| Flaw::new(FlawCode::ImpossibleRules, message, []));
    Ok(flaws)
}

/// Says so, if the lines of a cover cannot share out the values.
fn unshareable<M: Measure>(totals: &Totals<M>) -> Option<String> {
    let (cover, values) = (totals.figure().cover()?, M::OF_VALUES);
    let order = cover.lines;
    match totals.all_values.as_ref().map(|_| totals.implied())? {
        Some(implied) if implied.amount.is_none() && !cover.are_rows => Some(format!(
            "Since {}, {values} give each a total of {}, which none can make.",
            cover.in_words(),
            implied.written
        )),
        None if !cover.are_rows => {
            Some(format!("{values} cannot be shared among the lines so that all have one total."))
        }
        None => Some(format!("{values} cannot be shared among {order} rows so that all have one total.")),
        Some(implied) if implied.amount.is_none() => Some(format!(
            "Shared equally among {order} rows, {values} give each a total of {}, which no {order} of them make.",
            implied.written
        )),
        Some(_) => None,
    }
}

/// Says so, if the values imply another total than the one given.
fn contradicted(totals: &Totals<impl Arithmetic>) -> Option<String> {
    let (implied, given) = (totals.implied()?, totals.problem.rules().total()?);
    (implied.amount != Some(totals.measure.stated(given)))
        .then(|| format!("The values give each line a total of {}, so it cannot be {given:#}.", implied.written))
}

/// Whether a kind pairs these cells. The centre is its own partner.
fn is_pair(group: Group) -> bool {
    matches!(group, Group::Centre | Group::Opposite(_) | Group::Halfway(_) | Group::Facing { .. })
}

/// A flaw in a group. Its name opens the message, and `predicate` ends it.
fn in_group(figure: &Figure, group: usize, code: FlawCode, predicate: String) -> Flaw {
    let mut cells = Vec::from_iter(figure.places(group).take(MAX_CELLS));
    cells.sort_unstable();
    let message = format!("{} {predicate}.", figure.name(group));
    Flaw { cells_capped: figure.cells(group).len() > MAX_CELLS, ..Flaw::new(code, message, cells) }
}

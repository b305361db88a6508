//! The working that rests on the totals alone, whether sums or products, and so holds for any numbers.
//!
//! Which move comes next depends on where the gaps are and never on the numbers, so moves are found first and put
//! into words afterwards.

mod arithmetic;
mod counted_twice;
mod elimination;
mod group;
mod last_in_group;
mod moves;
mod ruled;
#[cfg(test)]
mod tests;
mod writer;

pub use last_in_group::last_in_group;
pub use moves::Pattern;

use self::arithmetic::Calculation;
use self::writer::Writer;
use super::reasoning::Draft;
use super::{MAX_EXPLAINED_ORDER, Step};
use crate::budget::{Budget, Exhausted};
use crate::grid::Cell;
use crate::model::Problem;

/// Whether the other techniques have nothing to offer, as they add up numbers from a range or a list.
pub fn is_only_method(problem: &Problem) -> bool {
    problem.model().stock.size().is_none() || !problem.rules().operation.is_sum()
}

/// The steps that the lines force, easiest first, on a problem that has an answer.
///
/// Where the techniques know every group, they fill each gap that is the same in all the answers. A grid too large
/// to explain gets one step at most, and so does one where other techniques may find the next step easier.
pub fn working(problem: &Problem, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
    let model = problem.model();
    let explained = problem.order() <= MAX_EXPLAINED_ORDER;
    let mut pattern =
        Pattern::new(problem.clues().map(Option::is_some), &model.figure, ruled::line_total(problem).is_some());
    let mut writer = Writer::new(problem);
    let mut steps = Vec::new();
    while explained && is_only_method(problem) || steps.is_empty() {
        let step = match pattern.next_move(budget)? {
            Some(found) => writer.named_move(&found),
            // After any step, `last_in_group` may have a simpler one than comparing lines.
            None if !steps.is_empty() && last_in_group::groups(&model.figure).next().is_some() => None,
            None if explained && !pattern.is_full() => writer.compared_lines(pattern.total_source(), budget)?,
            None => None,
        };
        let Some(step) = step else { break };
        budget.spend(10 * step.reasoning.to_string().len() as u64)?;
        pattern.fill(step.cell);
        steps.push(step);
    }
    Ok(steps)
}

/// Ends a step with the calculation of its cell. Gives none if the value is too long for a number.
fn conclude(mut draft: Draft, nudge: String, cell: Cell, technique: &'static str, value: &Calculation) -> Option<Step> {
    draft.say(value.within(|value| format!("So {cell} is {value}.")), [cell]);
    Some(Step::new(cell, value.number()?, technique, draft.with_nudge(nudge)))
}

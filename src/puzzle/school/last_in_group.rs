//! The last gap of a group that neither frozen list of techniques knows, such as a 2×2 block.

use super::arithmetic::Calculation;
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Number};
use crate::model::{Figure, Group, Problem};
use crate::puzzle::Step;
use crate::words::capitalised;

/// The groups that only this step reads.
pub fn groups(figure: &Figure) -> impl Iterator<Item = usize> {
    let is_in_techniques = |group| matches!(figure.name(group), Group::Line(_) | Group::Centre | Group::Opposite(_));
    (0..figure.group_count()).filter(move |&group| !is_in_techniques(group))
}

/// The step, if some such group has one gap, and the rules or a full group show what it must make.
pub fn last_in_group(problem: &Problem, budget: &mut Budget) -> Result<Option<Step>, Exhausted> {
    let figure = &*problem.model().figure;
    budget.spend(figure.group_count() as u64)?;
    let group = groups(figure).find(|&group| gaps(problem, group).count() == 1);
    Ok(group.and_then(|group| fill(problem, group)))
}

fn fill(problem: &Problem, group: usize) -> Option<Step> {
    let (model, figure, notation) = (problem.model(), &*problem.model().figure, problem.scale().notation());
    let (cell, name, size) = (gaps(problem, group).next()?, figure.name(group), figure.parts(group));
    let mut because: Vec<_> = cells(problem, group).filter(|&other| other != cell).collect();
    let (source, made, source_size) = match model.ruled_total() {
        Some(total) => ("A line".into(), Calculation::of(problem.scale().number(total), notation), figure.order()),
        None => {
            let full = (0..figure.group_count()).filter(|&other| gaps(problem, other).next().is_none());
            let full = full.min_by_key(|&other| figure.parts(other) != size)?;
            because.extend(cells(problem, full));
            (capitalised(figure.name(full)), known(problem, full)?, figure.parts(full))
        }
    };
    let (share, proportion) = match source_size == size {
        true => (made.result(), "as many cells".into()),
        false => (made.result().times(size).over(source_size), format!("{size} cells to its {source_size}")),
    };
    let so_far = known(problem, group)?;
    let rest = share.result().minus(&so_far.result());
    let explanation = format!(
        "{source} makes {made}. With {proportion}, {name} makes {share}. It has {so_far} so far, so {cell} is {rest}."
    );
    because.sort_unstable();
    because.dedup();
    Some(Step { cell, value: rest.number()?, technique: "last-in-group", because, explanation })
}

fn cells(problem: &Problem, group: usize) -> impl Iterator<Item = Cell> {
    problem.model().figure.cells(group).iter().map(|&index| Cell::at(index as usize, problem.order()))
}

fn gaps(problem: &Problem, group: usize) -> impl Iterator<Item = Cell> {
    cells(problem, group).filter(|&cell| problem.clues()[cell].is_none())
}

/// The sum of a group's clues, if it has any.
fn known(problem: &Problem, group: usize) -> Option<Calculation> {
    let term = |clue: Number| Calculation::of(clue, problem.scale().notation());
    cells(problem, group).filter_map(|cell| problem.clues()[cell]).map(term).reduce(|sum, term| sum.plus(&term))
}

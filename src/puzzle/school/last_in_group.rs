//! The last gap of a group that neither frozen list of techniques knows, such as a 2×2 block or one of the user's own;
//! or of a line of a figure that is no square.

use super::arithmetic::{Arithmetic, Calculation};
use super::{conclude, counted_twice, ruled};
use crate::budget::{Budget, Exhausted};
use crate::grid::Cell;
use crate::model::{Figure, Group, Operation, Problem};
use crate::puzzle::Step;
use crate::puzzle::reasoning::Draft;
use crate::words::{capitalised, counted};

/// The groups that only this step reads.
pub fn groups(figure: &Figure) -> impl Iterator<Item = usize> {
    let is_in_techniques = |group| matches!(figure.name(group), Group::Line(_) | Group::Centre | Group::Opposite(_));
    (0..figure.group_count()).filter(move |&group| !is_in_techniques(group))
}

/// The step, if some such group has one gap, and the rules or a full group show what it must make.
pub fn last_in_group(problem: &Problem, budget: &mut Budget) -> Result<Option<Step>, Exhausted> {
    let figure = &*problem.model().figure;
    budget.spend(figure.group_count() as u64)?;
    for group in groups(figure).filter(|&group| gaps(problem, group).count() == 1) {
        budget.spend(figure.group_count() as u64)?;
        if let Some(step) = fill(problem, group) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

fn fill(problem: &Problem, group: usize) -> Option<Step> {
    let (cell, arithmetic, mut draft) = (gaps(problem, group).next()?, Arithmetic::of(problem), Draft::default());
    let (share, so_far) = (share(problem, group, &mut draft)?.result(), known(problem, group));
    let (holding, rest) = match arithmetic.operation {
        _ if cells(problem, group).count() == 1 => ("It has just one cell.".into(), share),
        Operation::Sum => (so_far.within(|so_far| format!("It has {so_far} so far.")), share.minus(&so_far.result())),
        Operation::Product => ("It has one gap.".into(), share.minus(&so_far)),
    };
    draft.say(holding, cells(problem, group));
    let name = problem.model().figure.name(group);
    let technique = if name.is_of_outline() { "last-in-line" } else { "last-in-group" };
    conclude(draft, format!("Look at {name}."), cell, technique, &rest)
}

/// What a group must make. The parts that show it are added to `draft`.
fn share(problem: &Problem, group: usize, draft: &mut Draft) -> Option<Calculation> {
    let figure = &*problem.model().figure;
    let (name, size, is_own) = (figure.name(group), figure.parts(group), |group| figure.own_groups().contains(&group));
    let stated = if name.is_of_outline() { ruled::line_total(problem) } else { ruled::own_total(problem, name) };
    if let Some(total) = stated {
        draft.say(format!("{} must make {total}.", capitalised(name)), cells(problem, group));
        return Some(total);
    }
    let (source, made, source_size, read) = match ruled::line_total(problem) {
        Some(total) => ("A line".into(), total, figure.order(), Vec::new()),
        None => {
            let full = (0..figure.group_count()).filter(|&other| gaps(problem, other).next().is_none());
            let full = full.filter(|&other| figure.parts(other) > 0).min_by_key(|&other| figure.parts(other) != size);
            let Some(full) = full else {
                let total = counted_twice::line_total(problem, draft)?;
                draft.say(total.within(|total| format!("Each makes {total}. Look at {name}.")), cells(problem, group));
                return Some(total);
            };
            let source = figure.name(full);
            let source = if is_own(full) { format!("A line, like {source},") } else { capitalised(source) };
            (source, known(problem, full), figure.parts(full), cells(problem, full).collect())
        }
    };
    let (share, proportion) = match source_size == size {
        true => (made.result(), "as many cells".into()),
        false => (
            made.result().times(size).over(source_size),
            format!("{} to its {source_size}", counted(size as u64, "cell")),
        ),
    };
    let inference = |share: &str| match (is_own(group) || name.is_of_outline(), source_size == size) {
        (true, true) => format!("So must {name}."),
        (true, false) => format!("With {proportion}, a line makes {share}, and so must {name}."),
        (false, _) => format!("With {proportion}, {name} makes {share}."),
    };
    draft.say(made.within(|made| format!("{source} makes {made}.")), read);
    draft.add(share.within(inference), cells(problem, group));
    Some(share)
}

fn cells(problem: &Problem, group: usize) -> impl Iterator<Item = Cell> {
    problem.model().figure.places(group)
}

fn gaps(problem: &Problem, group: usize) -> impl Iterator<Item = Cell> {
    cells(problem, group).filter(|&cell| problem.clues()[cell].is_none())
}

/// What a group's clues make.
fn known(problem: &Problem, group: usize) -> Calculation {
    let arithmetic = Arithmetic::of(problem);
    arithmetic.total(cells(problem, group).filter_map(|cell| problem.clues()[cell]).map(|clue| arithmetic.number(clue)))
}

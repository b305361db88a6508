//! The sizes beyond which exact elimination would take too long, and is refused.

use crate::model::{Family, Figure, Problem};
use crate::refusal::{Code, Refusal};

/// With more groups of the user's own, elimination is dense and its numbers are long.
const FEW_OWN_GROUPS: usize = 50;
/// The same holds of another figure, unless it has no more than this many lines, or no more than this many cells.
const SMALL_OUTLINE: usize = 150;

pub fn check(problem: &Problem) -> Result<(), Refusal> {
    let figure = &problem.model().figure;
    if !figure.is_square() {
        return check_outline(figure);
    }
    // Broken and bent diagonals tie the lines together, and so do smaller groups. Elimination is then no longer sparse.
    let (kind, own) = (problem.rules().kind.name(), figure.own_groups().len());
    let is_tied = figure.has(Family::BrokenDiagonals) || figure.has(Family::BentDiagonals);
    let limit = match (is_tied, figure.lines().count() < figure.group_count()) {
        _ if own > FEW_OWN_GROUPS => 12,
        (false, false) => return Ok(()),
        (false, true) => 100,
        (true, false) => 50,
        (true, true) => 24,
    };
    if problem.order() <= limit {
        return Ok(());
    }
    let groups = match own {
        0 => String::new(),
        1..=FEW_OWN_GROUPS => " with `groups`".to_owned(),
        _ => format!(" with over {FEW_OWN_GROUPS} `groups`"),
    };
    let detail = format!(
        "With any numbers allowed, {kind} squares{groups} are solved up to order {limit}, and this grid has order {}. Use a \
         smaller grid, or give `values` a range or a list.",
        problem.order()
    );
    Err(Refusal::new(Code::OrderOutOfRange, detail))
}

fn check_outline(figure: &Figure) -> Result<(), Refusal> {
    let (lines, cells) = (figure.group_count(), figure.cell_count());
    if lines.min(cells) <= SMALL_OUTLINE {
        return Ok(());
    }
    let detail = format!(
        "With any numbers allowed, a figure may have up to {SMALL_OUTLINE} lines or up to {SMALL_OUTLINE} cells, and this \
         one has {lines} and {cells}. Use a smaller one, or give `values` a range or a list."
    );
    Err(Refusal::new(Code::OrderOutOfRange, detail))
}

//! The figures that are not squares, as a user gives them: by name, or by their lines.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Shape, cell_list};
use crate::refusal::{Code, Refusal};
use crate::words::counted;

/// The limits on a user's own figure. No line is longer than the longest row of a square.
const MAX_LINES: usize = 1000;
const MAX_CELLS: usize = 10_000;
const MAX_LINE_CELLS: usize = crate::grid::MAX_ORDER;

/// Cells in a list, and lines of them that all make one total. It is within every limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outline {
    Named(Shape, usize),
    Own { lines: Arc<[Vec<usize>]>, cell_count: usize },
}

impl Outline {
    /// Without an `order`, it is the one with `cell_count` cells, or else the least that has a solution.
    pub fn named(shape: Shape, order: Option<usize>, cell_count: Option<usize>) -> Result<Self, Refusal> {
        let (name, orders) = (shape.name(), shape.orders());
        let Some(order) = order else {
            let Some(count) = cell_count else { return Ok(Self::Named(shape, shape.usual_order())) };
            if let Some(order) = orders.clone().find(|&order| shape.cell_count(order) == count) {
                return Ok(Self::Named(shape, order));
            }
            let sizes = Vec::from_iter(orders.take(4).map(|order| shape.cell_count(order).to_string())).join(", ");
            let detail =
                format!("`cells` lists {count}, but a {name} has {sizes} and so on. Write each gap as null or _.");
            return Err(Refusal::new(Code::OrderMismatch, detail));
        };
        if !orders.contains(&order) {
            let (least, most) = orders.into_inner();
            let detail = format!("The `order` of a {name} runs from {least} to {most}, so it cannot be {order}.");
            return Err(Refusal::new(Code::OrderOutOfRange, detail));
        }
        match (cell_count, shape.cell_count(order)) {
            (Some(given), needed) if given != needed => {
                let detail = format!(
                    "A {name} of order {order} has {needed} cells, but `cells` lists {given}. Write each gap as null or _."
                );
                Err(Refusal::new(Code::OrderMismatch, detail))
            }
            _ => Ok(Self::Named(shape, order)),
        }
    }

    /// Without a `cell_count`, the cells are those that the lines hold.
    pub fn own(lines: Vec<Vec<usize>>, cell_count: Option<usize>) -> Result<Self, Refusal> {
        let out_of_range = |detail: String| Err(Refusal::new(Code::OutOfRange, detail));
        if !(1..=MAX_LINES).contains(&lines.len()) {
            return out_of_range(format!("`lines` lists {} lines. Give from 1 to {MAX_LINES}.", lines.len()));
        }
        if let Some(count) = cell_count.filter(|count| !(1..=MAX_CELLS).contains(count)) {
            return out_of_range(format!("`cells` lists {count}. With `lines`, give from 1 to {MAX_CELLS}."));
        }
        for (number, line) in (1..).zip(&lines) {
            check_line(line, cell_count).map_err(|refusal| refusal.at(format_args!("Line {number} of `lines`")))?;
        }
        let held = BTreeSet::from_iter(lines.iter().flatten().copied());
        if let (None, Some(skipped)) = (cell_count, (0..held.len()).find(|index| !held.contains(index))) {
            return out_of_range(format!(
                "No line holds index {skipped}. Number the cells from 0 with none left out, or list them all in `cells`."
            ));
        }
        Ok(Self::Own { lines: lines.into(), cell_count: cell_count.unwrap_or(held.len()) })
    }

    pub fn cell_count(&self) -> usize {
        match *self {
            Self::Named(shape, order) => shape.cell_count(order),
            Self::Own { cell_count, .. } => cell_count,
        }
    }

    /// The sizes of all the lines, added up; or a little more.
    pub fn membership_bound(&self) -> usize {
        match self {
            Self::Named(..) => 4 * self.cell_count(),
            Self::Own { lines, .. } => lines.iter().map(Vec::len).sum(),
        }
    }

    pub fn name(&self) -> &'static str {
        if let Self::Named(shape, _) = self { shape.name() } else { "figure" }
    }
}

fn check_line(line: &[usize], cell_count: Option<usize>) -> Result<(), Refusal> {
    cell_list::check_count(line.len(), 1..=MAX_LINE_CELLS)?;
    let bound = cell_count.unwrap_or(MAX_CELLS);
    let Some(index) = line.iter().find(|&&index| index >= bound) else {
        return cell_list::check_different(line, usize::to_string);
    };
    let has = if cell_count.is_some() { "`cells` lists" } else { "a figure may have" };
    let detail = format!("There is no index {index}: {has} {}, numbered from 0.", counted(bound as u64, "cell"));
    Err(Refusal::new(Code::CellOutsideGrid, detail))
}

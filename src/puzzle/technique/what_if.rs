//! A cell has two or three numbers left, and all but one lead to a dead end within a few subtractions.
//!
//! This is no guess: the chain is short enough to follow in the head, and never branches.

use super::Finding;
use super::fit::{Listing, pairs_making};
use super::narrowing::Narrowing;
use super::words::Reason;
use crate::grid::Cell;
use crate::puzzle::board::{Board, Shortfall};

const MAX_CANDIDATES: usize = 3;
/// The cells that a chain may fill after the one supposed.
const MAX_LINKS: usize = 2;

/// The lines whose last gap a supposed number forces, in turn, and the line that then cannot be finished.
struct DeadEnd {
    links: Vec<(Shortfall, Cell)>,
    broken: Shortfall,
}

pub fn find(board: &Board) -> Option<Finding> {
    let mut scratch = board.clone();
    let settled = Narrowing::all(board, Listing::Triples, MAX_CANDIDATES).into_iter().filter_map(|narrowing| {
        let (mut kept, mut refuted) = (None, Vec::new());
        for &value in &narrowing.left {
            match (0..=MAX_LINKS).find_map(|links| suppose(&mut scratch, narrowing.cell, value, links)) {
                Some(dead_end) => refuted.push((value, dead_end)),
                None if kept.is_none() => kept = Some(value),
                None => return None,
            }
        }
        Some((narrowing, kept?, refuted))
    });
    let (narrowing, value, refuted) =
        settled.min_by_key(|(.., refuted)| refuted.iter().map(|(_, end)| 2 + end.links.len()).sum::<usize>())?;
    Some(Finding::new(narrowing.cell, value, move |board| {
        let Reason { mut text, mut cells } = narrowing.reason(board);
        for (supposed, dead_end) in &refuted {
            text += &format!(" If it were {}, {}.", board.number(*supposed), dead_end.describe(board));
            let lines = dead_end.links.iter().map(|(link, _)| link).chain([&dead_end.broken]);
            cells.extend(lines.flat_map(|shortfall| shortfall.line.cells(board.order())));
        }
        Reason { text: format!("{text} So it is {}.", board.number(value)), cells }
    }))
}

/// The dead end that `value` in `cell` reaches within `links` more cells. Leaves the board as it was.
fn suppose(board: &mut Board, cell: Cell, value: i128, links: usize) -> Option<DeadEnd> {
    board.place(cell, value);
    let dead_end = broken_line(board).map(|broken| DeadEnd { links: Vec::new(), broken }).or_else(|| {
        let links = links.checked_sub(1)?;
        (0..board.lines().len()).find_map(|line| {
            let forced = Some(board.lines()[line]).filter(|line| line.gaps == 1)?;
            let gap = board.first_gap_in(forced.line)?;
            let mut dead_end = suppose(board, gap, forced.needs, links)?;
            dead_end.links.insert(0, (forced, gap));
            Some(dead_end)
        })
    });
    board.clear(cell);
    dead_end
}

fn broken_line(board: &Board) -> Option<Shortfall> {
    let unused = board.unused()?;
    board.lines().iter().copied().find(|line| match line.gaps {
        0 => line.needs != 0,
        1 => unused.binary_search(&line.needs).is_err(),
        2 => pairs_making(unused, line.needs).next().is_none(),
        _ => false,
    })
}

impl DeadEnd {
    fn describe(&self, board: &Board) -> String {
        let forced = |(link, gap): &(Shortfall, Cell)| {
            format!("{} would need {} in its last gap ({gap}); then ", link.line, board.number(link.needs))
        };
        let Shortfall { line, gaps, needs } = self.broken;
        let (reached, needs) = (board.number(board.total - needs), board.number(needs));
        let ending = match gaps {
            0 => format!("add up to {reached}, not {}", board.number(board.total)),
            1 => format!("need {needs} in its last gap, and there would be no {needs} to use"),
            _ => format!("need {needs} from two gaps, and no pair left would make it"),
        };
        format!("{}{line} would {ending}", self.links.iter().map(forced).collect::<String>())
    }
}

//! A cell has two or three numbers left, and all but one lead to a dead end within a few subtractions.
//!
//! This is no guess: the chain is short enough to follow in the head, and never branches.

use super::Finding;
use super::dead_end::DeadEnd;
use super::fit::{Listing, pairs_making};
use super::narrowing::Narrowing;
use super::words::{numbers, opening};
use crate::grid::Cell;
use crate::puzzle::board::{Board, Shortfall};
use crate::puzzle::reasoning::Detail::{self, Brief, Full, Least};
use crate::puzzle::reasoning::{Reasoning, fullest};

const MAX_CANDIDATES: usize = 3;
/// The cells that a chain may fill after the one supposed.
const MAX_LINKS: usize = 2;

/// The wordings of the shortlist and of the dead ends, the fullest first.
const WORDINGS: [(Detail, Detail); 5] = [(Full, Full), (Brief, Full), (Brief, Brief), (Least, Brief), (Least, Least)];

/// Each such cell, the number that is kept, and the dead ends of the others.
pub fn all(board: &Board) -> impl Iterator<Item = (Narrowing, i128, Vec<(i128, DeadEnd)>)> {
    let mut scratch = board.clone();
    Narrowing::all(board, Listing::Triples, MAX_CANDIDATES).into_iter().filter_map(move |narrowing| {
        let (mut kept, mut refuted) = (None, Vec::new());
        for &value in &narrowing.left {
            match (0..=MAX_LINKS).find_map(|links| suppose(&mut scratch, narrowing.cell, value, links)) {
                Some(dead_end) => refuted.push((value, dead_end)),
                None if kept.is_none() => kept = Some(value),
                None => return None,
            }
        }
        Some((narrowing, kept?, refuted))
    })
}

pub fn find(board: &Board) -> Option<Finding> {
    let (narrowing, value, refuted) =
        all(board).min_by_key(|(.., refuted)| refuted.iter().map(|(_, end)| 2 + end.links.len()).sum::<usize>())?;
    let cell = narrowing.cell;
    Some(Finding::new(cell, value, move |board| {
        let nudge = format!("{} Only a few numbers fit, so try each.", narrowing.nudge(board));
        let wrong = numbers(board, &Vec::from_iter(refuted.iter().map(|&(supposed, _)| supposed)), "and");
        let write = |(of_shortlist, of_dead_ends)| {
            let mut draft = opening(board);
            narrowing.write(board, of_shortlist, &mut draft);
            for ((supposed, dead_end), words) in refuted.iter().zip(["Suppose it were", "Suppose instead it were"]) {
                dead_end.write(board, words, (cell, *supposed), of_dead_ends, &mut draft);
            }
            draft.say(format!("That rules out {wrong}, so {cell} is {:#}.", board.number(value)), [cell]);
            draft.with_nudge(&nudge)
        };
        fullest(WORDINGS.into_iter().map(write), Reasoning::fits)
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

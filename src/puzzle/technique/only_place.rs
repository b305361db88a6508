//! A number that must be used, and that the lines shut out of every gap but one.

use std::cmp::Reverse;

use super::Finding;
use super::fit::{Fit, Listing, Ranks, numbers_in, ranks_where};
use super::words::Reason;
use crate::grid::Cell;
use crate::puzzle::board::Board;
use crate::words::listed;

pub fn find(board: &Board) -> Option<Finding> {
    // A range may have numbers to spare, and then none of them has to go anywhere.
    let unused = board.unused().filter(|unused| unused.len() == board.gaps().count())?;
    let survey = Fit::survey(board, unused, Listing::Triples);
    let homes = |ranks: Ranks| {
        let survey = &survey;
        board.gaps().filter(move |&gap| board.lines_through(gap).all(|line| survey[line].allowed & ranks != 0))
    };
    let placed = numbers_in(unused, Ranks::MAX).filter_map(|value| {
        let ranks = ranks_where(unused, |other| other == value);
        let mut homes = homes(ranks);
        let (Some(cell), None) = (homes.next(), homes.next()) else { return None };
        Some((cell, value, shutting_out(board, &survey, ranks, cell)))
    });
    let (cell, value, fits) = placed.min_by_key(|(.., fits)| fits.iter().map(Fit::effort).sum::<usize>())?;
    Some(Finding::new(cell, value, move |board| {
        let (number, unused) = (board.number(value), board.unused().unwrap_or_default());
        let sentences: Vec<_> = fits.iter().map(|fit| fit.refuse(board, unused, value)).collect();
        let lines = fits.iter().map(|fit| fit.shortfall.line);
        let text = format!(
            "Where can {number} go? {} So {number} cannot go in {}. The only other gap is in {cell}.",
            sentences.join(" "),
            listed(lines.clone(), "or"),
        );
        Reason { text, cells: lines.flat_map(|line| line.cells(board.order())).collect() }
    }))
}

/// A few lines that refuse the number and, between them, hold every gap but `home`.
fn shutting_out(board: &Board, survey: &[Fit], ranks: Ranks, home: Cell) -> Vec<Fit> {
    let mut open: Vec<_> = board.gaps().filter(|&gap| gap != home).collect();
    let mut chosen = Vec::new();
    let holds = |line: usize, gap: Cell| board.lines_through(gap).any(|other| other == line);
    while let Some(line) = (open.iter().flat_map(|&gap| board.lines_through(gap)))
        .filter(|&line| survey[line].allowed & ranks == 0)
        .min_by_key(|&line| (Reverse(open.iter().filter(|&&gap| holds(line, gap)).count()), survey[line].effort()))
    {
        open.retain(|&gap| !holds(line, gap));
        chosen.push(survey[line].clone());
    }
    chosen.sort_by_key(|fit| fit.shortfall.line);
    chosen
}

//! The numbers that suit every line through a cell, and the three techniques that find a cell with just one.

use super::Finding;
use super::fit::{Fit, Listing, Ranks, numbers_in};
use super::words::{conclude, opening};
use crate::grid::Cell;
use crate::puzzle::board::Board;
use crate::puzzle::reasoning::{Detail, Reasoning, fullest};

/// List the pairs that fit a line's two gaps. All but one of their numbers are too large or too small for a gap.
pub fn pairs(board: &Board) -> Option<Finding> {
    Narrowing::settle(board, Listing::Pairs, |fits| fits.iter().filter(|fit| fit.is_listed()).count() == 1)
}

/// Where two lines cross, the cell takes the one number that suits both.
pub fn crossing(board: &Board) -> Option<Finding> {
    Narrowing::settle(board, Listing::Pairs, |_| true)
}

/// List the few triples that fit a line's three gaps, and compare them with a line that crosses it.
pub fn triples(board: &Board) -> Option<Finding> {
    Narrowing::settle(board, Listing::Triples, |_| true)
}

/// The numbers left for a cell, and the lines that it takes to show it.
pub struct Narrowing {
    pub cell: Cell,
    pub left: Vec<i128>,
    pub fits: Vec<Fit>,
}

impl Narrowing {
    /// The gaps that have at most `most` numbers left, the least effort first.
    pub fn all(board: &Board, listing: Listing, most: usize) -> Vec<Self> {
        let Some(unused) = board.unused() else { return Vec::new() };
        let survey = Fit::survey(board, unused, listing);
        let narrow = |cell| {
            let ranks = shared(board.lines_through(cell).map(|line| &survey[line]));
            numbers_in(unused, ranks).nth(most).is_none().then(|| {
                let fits = essential(board.lines_through(cell).map(|line| survey[line].clone()).collect());
                Self { cell, left: numbers_in(unused, ranks).collect(), fits }
            })
        };
        let mut all: Vec<_> =
            board.gaps().filter(|&gap| board.lines_through(gap).next().is_some()).filter_map(narrow).collect();
        all.sort_by_key(|narrowing| narrowing.fits.iter().map(Fit::effort).sum::<usize>());
        all
    }

    /// The easiest cell with one number left, among those whose lines are `wanted`.
    fn settle(board: &Board, listing: Listing, wanted: impl Fn(&[Fit]) -> bool) -> Option<Finding> {
        let found = Self::all(board, listing, 1).into_iter().find(|narrowing| wanted(&narrowing.fits))?;
        let value = *found.left.first()?;
        Some(Finding::new(found.cell, value, move |board| {
            let write = |detail| {
                let mut draft = opening(board);
                found.write(board, detail, &mut draft);
                conclude(draft, board, found.cell, value, &found.nudge(board))
            };
            fullest(Detail::ALL.into_iter().map(write), Reasoning::fits)
        }))
    }
}

fn shared<'a>(fits: impl Iterator<Item = &'a Fit>) -> Ranks {
    fits.fold(Ranks::MAX, |ranks, fit| ranks & fit.allowed)
}

fn shared_without(fits: &[Fit], place: usize) -> Ranks {
    shared(fits[..place].iter().chain(&fits[place + 1..]))
}

/// Drops the lines that rule out nothing more than the others do, the most laborious first. Lists then lead.
fn essential(mut fits: Vec<Fit>) -> Vec<Fit> {
    let all = shared(fits.iter());
    fits.sort_by_key(Fit::effort);
    for place in (0..fits.len()).rev() {
        if fits.len() > 1 && shared_without(&fits, place) == all {
            fits.remove(place);
        }
    }
    fits.sort_by_key(|fit| !fit.is_listed());
    fits
}

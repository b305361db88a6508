//! A number that must be used, and that the lines shut out of every gap but one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Finding;
use super::fit::{Fit, Listing, Ranks, numbers_in, ranks_where};
use super::misfit::Misfit;
use super::words::{brief_need, need, opening};
use crate::grid::Cell;
use crate::puzzle::board::{Board, Shortfall};
use crate::puzzle::reasoning::{Detail, Draft, Reasoning, fitting, fullest, row_of};

/// Each such number in its cell, with the lines that shut it out of the others.
pub fn all(board: &Board) -> Vec<(Cell, i128, Vec<Fit>)> {
    // A range may have numbers to spare, and then none of them has to go anywhere.
    let Some(unused) = board.unused().filter(|unused| unused.len() == board.gaps().count()) else { return Vec::new() };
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
    placed.collect()
}

pub fn find(board: &Board) -> Option<Finding> {
    let (cell, value, fits) =
        all(board).into_iter().min_by_key(|(.., fits)| fits.iter().map(Fit::effort).sum::<usize>())?;
    Some(Finding::new(cell, value, move |board| {
        fullest(Detail::ALL.into_iter().map(|detail| reasoning(board, cell, value, &fits, detail)), Reasoning::fits)
    }))
}

fn reasoning(board: &Board, cell: Cell, value: i128, fits: &[Fit], detail: Detail) -> Reasoning {
    let (number, mut draft) = (board.number(value), opening(board));
    draft.say(format!("{number:#} has to go somewhere. Try it in the gaps, a line at a time."), board.gaps());
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for fit in fits {
        groups.entry(Misfit::of(board, fit.shortfall, value)).or_default().push(fit.shortfall);
    }
    for (misfit, lines) in groups {
        let together = match detail {
            Detail::Full => lines.len() > 1 && misfit.is_of_size(),
            Detail::Brief => lines.len() > 1,
            Detail::Least => true,
        };
        if together {
            refuse_together(board, value, misfit, &lines, &mut draft);
            continue;
        }
        for line in lines {
            let (cells, why) = (board.cells_in(line.line), misfit.in_words(board, line, &[value]).concat());
            let needs = [need(board, line), format!("{}.", brief_need(board, line))];
            let [full, brief] = needs.map(|need| format!("{need} Here {why}."));
            draft.say(fitting([full, brief]), cells);
        }
    }
    draft.say(format!("That leaves only one gap for {number:#}. So {cell} is {number:#}."), [cell]);
    draft.with_nudge(format!("Look at {}. One of the unused numbers fits there and nowhere else.", row_of(cell)))
}

/// One part for all the lines that refuse `value` for the same reason.
fn refuse_together(board: &Board, value: i128, misfit: Misfit, lines: &[Shortfall], draft: &mut Draft) {
    let number = board.number(value);
    let sentence = |names: &str| match misfit {
        Misfit::TooBig => format!("{number:#} is too big for {names}."),
        Misfit::TooSmall => format!("{number:#} is too small for {names}."),
        Misfit::NoPartner => format!("In {names}, {number:#} would have no unused partner."),
        Misfit::NoPair => format!("In {names}, {number:#} and an unused pair would never make the total."),
    };
    // With commas, "row 2, column 2" would read as a cell.
    let names = Vec::from_iter(lines.iter().map(|line| line.line.to_string())).join(" and ");
    let named = sentence(if lines.len() > 3 { "these lines" } else { &names });
    let why = match misfit {
        Misfit::TooBig => " It would leave too little for the other gaps.",
        Misfit::TooSmall => " It would leave too much for the other gaps.",
        Misfit::NoPartner | Misfit::NoPair => "",
    };
    let cells = lines.iter().flat_map(|line| board.cells_in(line.line));
    draft.say(fitting([format!("{named}{why}"), named, sentence("these lines")]), cells);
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

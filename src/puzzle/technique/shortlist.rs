//! A narrowing in words: one line gives a shortlist for the cell, and each other line strikes numbers off it.

use std::collections::BTreeMap;

use super::fit::{Fit, Ranks, numbers_in};
use super::misfit::Misfit;
use super::narrowing::Narrowing;
use super::words::{brief_need, lines_in_words, need, numbers, terms};
use crate::puzzle::board::Board;
use crate::puzzle::reasoning::{Detail, Draft, fitting};
use crate::words::listed;

/// A longer shortlist is not worth writing out.
const MAX_SHORTLIST: usize = 8;
/// To strike off more numbers than this one by one is harder than to list what the line allows.
const MAX_STRIKES: usize = 2;

impl Narrowing {
    pub fn nudge(&self, board: &Board) -> String {
        let lines: Vec<_> = self.in_turn().iter().map(|fit| fit.shortfall.line).take(2).collect();
        let place = lines_in_words(board, lines.iter().copied());
        match lines.len() {
            1 => format!("Look at {place}."),
            _ => format!("Look where {place} cross."),
        }
    }

    /// Shows that only [`Self::left`] can go in the cell. If that is one number, the conclusion is left to say so.
    pub fn write(&self, board: &Board, detail: Detail, draft: &mut Draft) {
        let (unused, cell) = (board.unused().unwrap_or_default(), self.cell);
        let cells = |fit: &Fit| board.cells_in(fit.shortfall.line);
        if detail == Detail::Least {
            let left = numbers(board, &self.left, "or");
            let text = format!("Try the unused numbers in each line through {cell}. Only {left} can suit them all.");
            return draft.say(text, self.fits.iter().flat_map(cells));
        }
        let mut shortlist = Ranks::MAX;
        for (turn, fit) in self.in_turn().into_iter().enumerate() {
            let struck: Vec<_> = numbers_in(unused, shortlist & !fit.allowed).collect();
            shortlist &= fit.allowed;
            let left: Vec<_> = numbers_in(unused, shortlist).collect();
            if detail == Detail::Brief {
                draft.say(briefly(board, fit, &struck), cells(fit));
                continue;
            }
            draft.say(need(board, fit.shortfall), cells(fit));
            let sentences =
                if turn == 0 { vec![allowed(board, fit, &left, &struck)] } else { strikes(board, fit, &struck) };
            sentences.into_iter().for_each(|sentence| draft.add(sentence, cells(fit)));
            if (2..=MAX_SHORTLIST).contains(&left.len()) {
                let left = numbers(board, &left, "or");
                let text = if turn == 0 { format!("So {cell} is {left}.") } else { format!("That leaves {left}.") };
                draft.add(text, [cell]);
            } else if left.len() == 1 && turn > 0 && is_listed_out(board, fit, &struck) {
                draft.add(format!("Only {} is on both lists.", numbers(board, &left, "or")), [cell]);
            }
        }
        if detail == Detail::Brief && self.left.len() > 1 {
            draft.add(format!("So {cell} is {}.", numbers(board, &self.left, "or")), [cell]);
        }
    }

    /// The line that gives the shortest list comes first.
    fn in_turn(&self) -> Vec<&Fit> {
        let mut fits: Vec<_> = self.fits.iter().collect();
        fits.sort_by_key(|fit| (!fit.is_listed(), fit.allowed.count_ones()));
        fits
    }
}

/// What a line allows or rules out, in one sentence.
fn briefly(board: &Board, fit: &Fit, struck: &[i128]) -> String {
    let need = brief_need(board, fit.shortfall);
    match struck {
        _ if fit.is_listed() => format!("{need}: {}.", sums(board, fit, "or")),
        [] => format!("{need}."),
        _ => format!("{need}, which rules out {}.", numbers(board, struck, "and")),
    }
}

/// `1+7 and 3+5`. Without spaces, the eye can tell where each sum ends.
fn sums(board: &Board, fit: &Fit, conjunction: &str) -> String {
    listed(fit.ways().into_iter().flatten().map(|way| terms(board, way).replace(' ', "")), conjunction)
}

/// What the first line allows.
fn allowed(board: &Board, fit: &Fit, left: &[i128], struck: &[i128]) -> String {
    match left {
        _ if fit.is_listed() => ways(board, fit),
        [only] if struck.is_empty() => format!("Every unused number is {:#}.", board.number(*only)),
        _ if struck.is_empty() => "They must come from the unused numbers.".into(),
        _ => {
            let (least, most) = (left[0], left[left.len() - 1]);
            let small = (struck[0] < least).then(|| format!("under {:#} is too small", board.number(least)));
            let big = (struck[struck.len() - 1] > most).then(|| format!("over {:#} is too big", board.number(most)));
            format!("Any unused number {} for that.", Vec::from_iter(small.into_iter().chain(big)).join(", and any "))
        }
    }
}

/// Every way to fill a listed line.
fn ways(board: &Board, fit: &Fit) -> String {
    let (needs, ways) = (board.number(fit.shortfall.needs), Vec::from_iter(fit.ways().into_iter().flatten()));
    let noun = if fit.shortfall.gaps == 2 { "pair" } else { "triple" };
    if let [only] = ways[..] {
        return format!("The only unused {noun} that makes {needs:#} is {}.", terms(board, only));
    }
    let sums = sums(board, fit, "and");
    fitting([
        format!("The unused {noun}s that make {needs:#} are {sums}."),
        format!("List the unused {noun}s that make {needs:#}."),
    ])
}

fn is_listed_out(board: &Board, fit: &Fit, struck: &[i128]) -> bool {
    struck.iter().filter(|&&value| !Misfit::of(board, fit.shortfall, value).is_of_size()).count() > MAX_STRIKES
}

/// Why a later line has no room for the numbers that it strikes off.
fn strikes(board: &Board, fit: &Fit, struck: &[i128]) -> Vec<String> {
    if is_listed_out(board, fit, struck) {
        return vec![ways(board, fit)];
    }
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &value in struck {
        groups.entry(Misfit::of(board, fit.shortfall, value)).or_default().push(value);
    }
    let clauses = groups.into_iter().flat_map(|(misfit, values)| misfit.in_words(board, fit.shortfall, &values));
    clauses.enumerate().map(|(turn, clause)| format!("{} {clause}.", if turn == 0 { "Here" } else { "And" })).collect()
}

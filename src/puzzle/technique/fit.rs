//! Which of the unused numbers can go in a line's gaps.

use super::words::{addition, need, subtraction, terms};
use crate::puzzle::board::{Board, Shortfall};
use crate::words::{capitalised, listed};

/// A longer list of triples is too much to write out.
const MAX_TRIPLES: usize = 5;

/// A set of unused numbers: a bit for each place in [`Board::unused`]. Equal numbers are in or out together.
pub type Ranks = u64;

pub fn ranks_where(unused: &[i128], keep: impl Fn(i128) -> bool) -> Ranks {
    unused.iter().enumerate().fold(0, |ranks, (rank, &value)| ranks | Ranks::from(keep(value)) << rank)
}

/// The different numbers in `ranks`, least first.
pub fn numbers_in(unused: &[i128], ranks: Ranks) -> impl Iterator<Item = i128> {
    let is_first = |rank: usize| rank == 0 || unused[rank - 1] != unused[rank];
    (0..unused.len()).filter(move |&rank| ranks >> rank & 1 == 1 && is_first(rank)).map(|rank| unused[rank])
}

/// Each different pair from `sorted` that makes `sum`.
pub fn pairs_making(mut sorted: &[i128], sum: i128) -> impl Iterator<Item = [i128; 2]> {
    std::iter::from_fn(move || {
        while let [low, .., high] = *sorted {
            if low + high > sum {
                sorted = &sorted[..sorted.len() - 1];
                continue;
            }
            sorted = &sorted[sorted.iter().take_while(|&&value| value == low).count()..];
            if low + high == sum {
                return Some([low, high]);
            }
        }
        None
    })
}

fn triples_making(sorted: &[i128], sum: i128) -> impl Iterator<Item = [i128; 3]> {
    numbers_in(sorted, Ranks::MAX).flat_map(move |low| {
        let above = &sorted[sorted.partition_point(|&value| value < low) + 1..];
        pairs_making(above, sum - low).map(move |[middle, high]| [low, middle, high])
    })
}

/// The longest combinations that a technique writes out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Pairs,
    Triples,
}

/// What one line allows in its gaps.
#[derive(Clone)]
pub struct Fit {
    pub shortfall: Shortfall,
    pub allowed: Ranks,
    /// Every way to fill the gaps, end to end. Without a list, only numbers too large or too small are ruled out.
    ways: Option<Vec<i128>>,
}

impl Fit {
    /// A fit for each of the board's lines.
    pub fn survey(board: &Board, unused: &[i128], listing: Listing) -> Vec<Self> {
        board.lines().iter().map(|&shortfall| Self::new(shortfall, unused, listing)).collect()
    }

    fn new(shortfall: Shortfall, unused: &[i128], listing: Listing) -> Self {
        let Shortfall { gaps, needs, .. } = shortfall;
        let ways: Option<Vec<_>> = match gaps {
            0 => return Self { shortfall, allowed: 0, ways: None },
            2 => Some(pairs_making(unused, needs).flatten().collect()),
            3 if listing == Listing::Triples => {
                let ways: Vec<_> = triples_making(unused, needs).take(MAX_TRIPLES + 1).flatten().collect();
                (ways.len() <= 3 * MAX_TRIPLES).then_some(ways)
            }
            _ => None,
        };
        let allowed = match &ways {
            Some(ways) => ranks_where(unused, |value| ways.contains(&value)),
            None => {
                let [most, least] = extremes(unused, gaps).map(|others| needs - others.iter().sum::<i128>());
                ranks_where(unused, |value| (least..=most).contains(&value))
            }
        };
        Self { shortfall, allowed, ways }
    }

    pub fn is_listed(&self) -> bool {
        self.ways.is_some()
    }

    /// How many numbers a person must write down.
    pub fn effort(&self) -> usize {
        self.ways.as_ref().map_or(self.shortfall.gaps, Vec::len)
    }

    /// What the line allows, in a sentence or two that rule out `unwanted`.
    pub fn describe(&self, board: &Board, unused: &[i128], unwanted: Ranks) -> String {
        let Shortfall { line, gaps, needs } = self.shortfall;
        let opening = format!("{} {}", capitalised(line), need(board, self.shortfall));
        let Some(ways) = &self.ways else {
            return format!("{opening}.{}", self.bounds(board, unused, unwanted));
        };
        let noun = if gaps == 2 { "pair" } else { "triple" };
        let (plural, verb) = if ways.len() == gaps { ("", "is") } else { ("s", "are") };
        let ways = listed(ways.chunks(gaps).map(|way| terms(board, way)), "and");
        format!("{opening}, and the only unused {noun}{plural} making {} {verb} {ways}.", board.number(needs))
    }

    /// Why the line has no room for `value`, which saves writing out its list.
    pub fn refuse(&self, board: &Board, unused: &[i128], value: i128) -> String {
        if !self.is_listed() {
            return self.describe(board, unused, ranks_where(unused, |other| other == value));
        }
        let Shortfall { line, gaps, needs } = self.shortfall;
        format!(
            "{} {}: {} would leave {}, and no other unused {} that.",
            capitalised(line),
            need(board, self.shortfall),
            board.number(value),
            board.number(needs - value),
            if gaps == 2 { "number is" } else { "pair makes" },
        )
    }

    fn bounds(&self, board: &Board, unused: &[i128], unwanted: Ranks) -> String {
        let Shortfall { gaps, needs, .. } = self.shortfall;
        let sides = [("smallest", "more", 1), ("largest", "less", -1)];
        let sentences = extremes(unused, gaps).into_iter().zip(sides).filter_map(|(others, (size, beyond, sign))| {
            let taken = others.iter().sum::<i128>();
            numbers_in(unused, unwanted).any(|value| (value + taken - needs).signum() == sign).then(|| {
                format!(
                    " The {} {size} unused numbers make {}, so none of those gaps holds {beyond} than {}.",
                    gaps - 1,
                    addition(board, others),
                    subtraction(board, needs, taken),
                )
            })
        });
        let text: String = sentences.collect();
        if text.is_empty() { " They must come from the unused numbers.".to_owned() } else { text }
    }
}

/// The smallest and the largest numbers that all but one of a line's gaps could take.
fn extremes(unused: &[i128], gaps: usize) -> [&[i128]; 2] {
    [&unused[..gaps - 1], &unused[unused.len() + 1 - gaps..]]
}

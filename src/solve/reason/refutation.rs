//! Arguments by size and by remainder, in the user's numbers.

use std::fmt::{self, Display};

use super::combination::{Combination, names};
use super::shares::leaving;
use super::{Excerpt, TotalBasis};
use crate::grid::{Cell, Number};
use crate::model::Group;
use crate::words::{counted, listed, times};

/// The most different counts of cells that are spelled out.
const MOST_LEVELS: usize = 6;

/// An argument, and what it takes as known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub basis: Option<TotalBasis>,
    /// The one value that is not in the class of all the others, and so is in no square.
    pub outlier: Option<(Number, Class)>,
    pub forced: Excerpt<(Cell, Number)>,
    /// The one spare value, which the lines settle.
    pub left_out: Option<Number>,
    pub argument: Argument,
}

/// The numbers that leave one remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub remainder: Number,
    pub modulus: Number,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The combination needs more of its gaps than the most that they can make, `reach`; or less than the least.
    ///
    /// `levels` says how many gaps it counts how often, from the most often down.
    Size { combination: Combination, levels: Vec<(usize, i64)>, needed: Number, reach: Number, repeats: bool },
    /// It counts each gap a multiple of `factor` times, and `count` times in all. So gaps that hold `values` make
    /// one of `sums`, and `needed` is not one.
    Congruence { combination: Combination, factor: i64, count: i64, values: Class, sums: Class, needed: Number },
    /// Each of these lines needs an unused value that is not `common`, and there are only so many.
    Shortage { order: usize, lines: Vec<Group>, common: Class, exceptions: usize },
    /// No places for the unused values that are not `common` give every group the right remainder.
    Placement { common: Class, exceptions: Vec<Number>, is_straight: bool },
    /// However `values` meet the sums, the number of gaps that are `counted` is one of `counts`.
    /// The stock makes it `count`.
    OddCount { values: Class, counted: Class, counts: Class, count: usize },
    /// The lines need this of the gaps. The unused values make `all`, and no `spare` of them make the `surplus`.
    Selection { gaps: usize, needed: Number, all: Number, spare: usize, surplus: Number },
    /// The values make too few pairs with this sum.
    FewPairs { sum: Number, pairs: usize, needed: usize },
    /// The top `rows` hold one value of each pair. The lesser ones make `least`,
    /// and an exchange adds a multiple of `step`.
    Halves { sum: Number, pairs: usize, rows: usize, least: Number, step: Number, needed: Number },
}

/// A refutation of each total that the values allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases {
    pub outlier: Option<(Number, Class)>,
    pub bounds: [Number; 2],
    /// Those within the bounds that give every group a share which values may make.
    pub totals: Vec<Number>,
    /// Whether the bounds allow any other that a line may make.
    pub has_others: bool,
    /// Some of the totals, with their refutations.
    pub shown: Vec<(Number, Refutation)>,
}

impl Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&leaving(self.remainder, self.modulus))
    }
}

/// With a space after it, if there is one.
fn outlier(outlier: Option<(Number, Class)>) -> String {
    outlier.map_or_else(String::new, |(value, others)| {
        format!(
            "Every value but {value:#} is {others}, so a row with it would not match the other rows: leave it out. "
        )
    })
}

impl Display for Cases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([least, most], outlier) = (self.bounds, outlier(self.outlier));
        write!(f, "{outlier}The smallest and the largest values keep the total between {least:#} and {most:#}.")?;
        if self.has_others {
            let suitable = match self.totals[..] {
                [] => "no total gives".into(),
                [total] => format!("only {total:#} gives"),
                _ => format!("only {} give", listed(&self.totals, "and")),
            };
            write!(f, " There, {suitable} every group a share that the values may make.")?;
        }
        for (total, refutation) in &self.shown {
            write!(f, " Try {total:#}. {refutation}")?;
        }
        match self.totals.len() > self.shown.len() {
            true => f.write_str(" Each other total fails by such an argument too."),
            false => Ok(()),
        }
    }
}

impl Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", super::wording::opening(self.basis), outlier(self.outlier))?;
        if !self.forced.first.is_empty() {
            write!(f, "The sums force {}. ", self.forced.join(|(cell, value)| format!("{value:#} in {cell}")))?;
        }
        if let Some(value) = self.left_out {
            write!(f, "One value is spare, and the lines make their total only if it is {value:#}. ")?;
        }
        f.write_str(&self.argument.in_words())
    }
}

impl Argument {
    fn in_words(&self) -> String {
        match self {
            Self::Size { combination, levels, needed, reach, repeats } => {
                format!("{combination} {}", by_size(combination, levels, *needed, *reach, *repeats))
            }
            Self::Congruence { combination, factor, count, values, sums, needed } => {
                let often = if *factor == 2 { "an even number of".into() } else { format!("a multiple of {factor}") };
                let in_all = if values.remainder.is_zero() { String::new() } else { format!(", {count} times in all") };
                format!(
                    "{combination} Without the numbers already there, that must make {needed:#}. But it counts each \
                     empty cell {often} times{in_all}, and every value is {values}. So what it makes is {sums}, and \
                     {needed:#} is not."
                )
            }
            Self::Shortage { order, lines, common, exceptions } => {
                let there = match exceptions {
                    0 => "no such value is".into(),
                    1 => "only 1 such value is".into(),
                    _ => format!("only {exceptions} such values are"),
                };
                let each = if lines.len() == 1 { "" } else { "each of " };
                let lines = names(lines, *order).concat();
                format!("To make its total, {each}{lines} needs a value that is not {common}. But {there} unused.")
            }
            Self::Placement { common, exceptions, is_straight } => {
                let group = if *is_straight { "some row or column" } else { "some line or other group" };
                let (but, wherever) = match exceptions.len() {
                    0 => (String::new(), "So"),
                    1 => (format!(" but {:#}", exceptions[0]), "Wherever that goes,"),
                    _ => (format!(" but {}", listed(exceptions, "and")), "Wherever those go,"),
                };
                format!(
                    "Every unused value{but} is {common}. {wherever} {group} leaves the wrong remainder on \
                     division by {:#}.",
                    common.modulus
                )
            }
            Self::OddCount { values, counted, counts, count } => format!(
                "Every value is {values}. However such numbers meet the sums, the number of empty cells that get one \
                 that is {counted} is {counts}. But unused values with the sum that the lines need make it {count}."
            ),
            Self::Selection { gaps, needed, all, spare, surplus } => {
                let lack = match spare {
                    0 => "Yet they must all be used".into(),
                    1 => format!("So the one left over would be {surplus:#}, which is not among them"),
                    _ => format!("So the {spare} left over would make {surplus:#}, and no {spare} of them do"),
                };
                format!(
                    "For the lines to make their total, the {} must add up to {needed:#}. The {} unused values add up to \
                     {all:#}. {lack}.",
                    counted(*gaps as u64, "empty cell"),
                    gaps + spare
                )
            }
            Self::FewPairs { sum, pairs, needed } => format!(
                "The grid has {needed} pairs of cells that must each make {sum:#}, but the values give {}.",
                if *pairs == 0 {
                    "no such pair".into()
                } else {
                    format!("only {}", counted(*pairs as u64, "such pair"))
                }
            ),
            Self::Halves { sum, pairs, rows, least, step, needed } => format!(
                "The values give just {pairs} pairs that make {sum:#}, and the top {} must make {needed:#} from one value \
                 of each. The smaller ones add up to {least:#}, and taking a larger one instead adds a multiple of \
                 {step:#}, so they never do.",
                counted(*rows as u64, "row")
            ),
        }
    }
}

fn by_size(combination: &Combination, levels: &[(usize, i64)], needed: Number, reach: Number, repeats: bool) -> String {
    let ([end, other_end], only) = match needed > reach {
        true => (["largest", "smallest"], "only"),
        false => (["smallest", "largest"], "at least"),
    };
    let takes_away = combination.terms.iter().any(|term| term.1 < 0);
    let (value, values) = if repeats { ("value", "value") } else { ("unused value", "unused values") };
    match *levels {
        [] if combination.terms.len() == 1 => {
            format!(
                "It has no empty cell, yet its numbers miss their total by {}.",
                format!("{needed:#}").trim_start_matches('−')
            )
        }
        [] => format!("That cancels every empty cell, yet leaves {needed:#} for them to make."),
        [(1, 1)] => format!("That leaves 1 empty cell, which must be {needed:#}, but the {end} {value} is {reach:#}."),
        [(gaps, 1)] => {
            let best =
                if repeats { format!("{end} value in each makes") } else { format!("{gaps} {end} {values} make") };
            let cells = match combination.terms.len() {
                _ if takes_away => format!("That leaves {gaps} empty cells, which"),
                1 => format!("Its {gaps} empty cells"),
                _ => format!("Their {gaps} empty cells"),
            };
            format!("{cells} must add up to {needed:#}, but the {best} {only} {reach:#}.")
        }
        _ => {
            let level = |&(gaps, count): &(usize, i64)| {
                let verb = if count > 0 { "adds" } else { "takes away" };
                format!("{verb} {} {}", counted(gaps as u64, "empty cell"), times(count.unsigned_abs() as usize))
            };
            let counts = match levels.len() > MOST_LEVELS {
                true => "Count how often it adds or takes away each empty cell".into(),
                false => format!("It {}", listed(levels.iter().map(level), "and")),
            };
            let added = levels.iter().any(|level| level.1 > 0).then(|| format!("the {end} {values} in those added"));
            let taken =
                levels.iter().any(|level| level.1 < 0).then(|| format!("the {other_end} {values} in those taken away"));
            format!(
                "Without the numbers already there, that must make {needed:#}. {counts}. But with {}, in the best \
                 order, it makes {only} {reach:#}.",
                listed(added.into_iter().chain(taken), "and")
            )
        }
    }
}

//! Sums that contradict each other over the rationals.

use std::fmt;

use num_bigint::BigInt;

use super::Excerpt;
use crate::model::{Equation, Group};
use crate::words::{capitalised, listed};

/// Amounts are text, as they may be too long for a [`Number`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// Two ways to work out the total give these different totals.
    Totals([(Witness, String); 2]),
    /// Two sides have the same gaps and must be equal, but their clues make these different amounts.
    Imbalance([(Side, String); 2]),
    /// The total and every gap cancel, and the clues leave `known`. The groups' own sums leave `due`.
    OwnSums { added: Side, taken: Side, sums: OwnSums, known: String, due: String },
}

/// A way to work out the total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Witness {
    /// One equation has no gap, and comes to `known`.
    Full {
        equation: Equation,
        known: String,
        order: usize,
    },
    Combination {
        added: Side,
        taken: Side,
        sums: OwnSums,
    },
}

/// Equations, and how often each is counted.
pub type Side = Excerpt<(Equation, BigInt)>;

/// The groups in a combination that have sums of their own, and those sums.
pub type OwnSums = Excerpt<(Equation, String)>;

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Totals([(one, total), (other, other_total)]) => {
                write!(f, "{}, but {}.", capitalised(one.giving(total)), other.giving(other_total))
            }
            Self::Imbalance([(one, known), (other, other_known)]) => write!(
                f,
                "Compare {} with {}. Both sides have the same gaps and must make the same amount, but the numbers \
                 already there add up to {known} on one side and {other_known} on the other.",
                names(one),
                names(other)
            ),
            Self::OwnSums { added, taken, known, due, .. } if taken.first.is_empty() => {
                write!(f, "{} adds up to {known}, but its sum is given as {due}.", capitalised(names(added)))
            }
            Self::OwnSums { added, taken, sums, known, due } => write!(
                f,
                "Adding {} and taking away {} cancels every gap and leaves {known}. But with {}, it must leave {due}.",
                names(added),
                names(taken),
                own_sums(sums)
            ),
        }
    }
}

impl Witness {
    fn giving(&self, total: &str) -> String {
        match self {
            Self::Full { equation: Equation::Total, .. } => format!("the total is given as {total}"),
            Self::Full { equation: Equation::Group(line), .. } if line.line().is_some() || line.is_of_outline() => {
                format!("{line} adds up to {total}")
            }
            Self::Full { equation: Equation::Group(Group::Centre), known, order } => {
                format!("the total is {order} times the centre, {known}, which makes {total}")
            }
            Self::Full { equation, known, .. } => {
                format!("{equation} adds up to {known}, which makes the total {total}")
            }
            Self::Combination { added, taken, .. } if taken.first.is_empty() => {
                format!("adding {} leaves no gap and makes the total {total}", names(added))
            }
            Self::Combination { added, taken, sums } => format!(
                "adding {} and taking away {} cancels every gap and{} makes the total {total}",
                names(added),
                names(taken),
                if sums.first.is_empty() { String::new() } else { format!(", with {},", own_sums(sums)) }
            ),
        }
    }
}

fn names(side: &Side) -> String {
    let named = side.first.iter().map(|(equation, count)| equation.times(count));
    // With commas, "row 2, column 2" would read as a cell.
    named.chain((side.more > 0).then(|| format!("{} more", side.more))).collect::<Vec<_>>().join(" and ")
}

fn own_sums(sums: &OwnSums) -> String {
    let named = sums.first.iter().map(|(group, sum)| format!("{group} making {sum}"));
    listed(named.chain((sums.more > 0).then(|| format!("the sums given for {} more", sums.more))), "and")
}

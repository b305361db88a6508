//! Why a grid has no solution, as data. `wording` puts it in plain English, and names no option.

mod combination;
mod conflict;
mod factors;
mod misprint;
mod refutation;
mod shares;
mod wording;

use std::fmt::{self, Display};

pub use self::combination::Combination;
pub use self::conflict::{Conflict, Side, Witness};
pub use self::factors::Unfactorable;
pub use self::misprint::{MAX_MISPRINTS, Misprint};
pub use self::refutation::{Argument, Cases, Class, Refutation};
pub use self::shares::Unshareable;
use crate::grid::{Cell, Number};
use crate::model::{Cover, Group, Remedy};

/// A proved cause, and changes to a clue or to the rules under which a solution has been found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason<C = Cause> {
    pub cause: Box<C>,
    pub misprints: Vec<Misprint>,
    pub remedies: Vec<Remedy>,
}

impl<C> Reason<C> {
    pub fn new(cause: C) -> Self {
        Self { cause: Box::new(cause), misprints: Vec::new(), remedies: Vec::new() }
    }
}

impl Reason {
    pub fn exhausted() -> Self {
        Self::new(Cause::Exhausted)
    }
}

/// The cause and the misprints. The remedies are left to whoever knows how to ask for them.
impl<C: Display> Display for Reason<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        Misprint::in_words(&self.misprints).map_or(Ok(()), |words| write!(f, " {words}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A complete search found nothing.
    Exhausted,
    /// There are only `count` of the values that are so named.
    TooFewValues {
        values: String,
        count: usize,
        cells: usize,
    },
    /// A clue is not one of the values that are so named.
    ForeignClue {
        cell: Cell,
        clue: Number,
        values: String,
    },
    RepeatedClue {
        clue: Number,
        cells: Excerpt<Cell>,
        copies: usize,
    },
    /// No line of this `size` can make its share of `all`, the sum of the values.
    UnevenShares {
        all: Number,
        cover: Cover,
        size: usize,
        why: Unshareable,
    },
    /// The values imply another total than the one given.
    WrongTotal {
        all: Number,
        cover: Cover,
        implied: Number,
        given: Number,
    },
    /// The total given for a range is not a whole number.
    FractionalTotal {
        given: Number,
    },
    /// The smallest or the largest values that fill the `cells` add up to `all`, so no total passes `bound`.
    TotalOutsideRange {
        is_too_small: bool,
        cells: usize,
        all: Number,
        cover: Cover,
        bound: Number,
        given: Number,
    },
    /// No values make this group's share of the total.
    IndivisibleTotal {
        basis: Option<TotalBasis>,
        group: Group,
        order: usize,
        total: Number,
    },
    /// No `size` values make this group's total; or, if it has none of its own, the same as a line's worth of them.
    Unmakeable {
        group: Group,
        size: usize,
        total: Option<Number>,
    },
    /// No product suits the values and the clues.
    Factors(Unfactorable),
    /// Two groups of two cells share one, which makes their other cells equal.
    OverlappingPairs {
        order: usize,
        groups: [Group; 2],
    },
    /// At an order 4k+2, with evenly spaced values.
    BrokenDiagonalParity {
        order: usize,
    },
    OppositePairParity {
        order: usize,
    },
    /// Once the `forced` cells are filled, this group cannot make its share.
    Unreachable {
        basis: Option<TotalBasis>,
        forced: Excerpt<(Cell, Number)>,
        group: Group,
        share: Number,
        mismatch: Mismatch,
    },
    /// These cells are equal in every solution of the sums, and must differ.
    ForcedRepeat {
        cells: [Cell; 2],
        clues: [Option<Number>; 2],
        value: Option<Number>,
    },
    /// The sums contradict each other, whatever the values.
    Conflict(Conflict),
    /// An argument by size or by remainder.
    Refuted(Refutation),
    /// The total is open, and there is such an argument against each.
    EachTotalRefuted(Cases),
}

/// A full group that settles a total which the rules leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TotalBasis {
    pub group: Group,
    pub total: Number,
}

/// What keeps a group from making its share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It is full, and makes this.
    Makes(Number),
    /// Its one gap needs a value that is not to be had.
    Needs { cell: Cell, value: Number, is_used_up: bool },
    /// Its gaps must make less than the least that they can, `reach`; or more than the most.
    OutOfReach { gaps: usize, needed: Number, reach: Number, repeats: bool },
}

/// The start of a list that may be long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt<T> {
    pub first: Vec<T>,
    pub more: usize,
}

impl<T> Excerpt<T> {
    pub fn new(mut items: impl Iterator<Item = T>, most: usize) -> Self {
        Self { first: items.by_ref().take(most).collect(), more: items.count() }
    }
}

//! The rules of a sudoku by name, and what each asks, for the words of a reason.

use std::fmt;

use crate::grid::{Cell, Line, Number};

/// An `index` is the place of a marking in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// This line of the grid holds each value once.
    Line(Line),
    /// So does the box with this top left cell.
    Box(Cell),
    /// The first cell differs from the others, which this piece reaches from it in one move.
    Moves {
        piece: &'static str,
        from: Cell,
    },
    /// This line of the magic box with this first cell makes the total, with no repeat.
    Magic {
        first: Cell,
        line: Line,
        total: Number,
    },
    Thermo(usize),
    Cage {
        index: usize,
        sum: Option<Number>,
    },
    Sum {
        index: usize,
        sum: Number,
    },
    Arrow(usize),
    WhiteDot([Cell; 2]),
    BlackDot([Cell; 2]),
    /// Two neighbours on a whisper.
    Whisper {
        cells: [Cell; 2],
        gap: Number,
    },
    Renban(usize),
    Sandwich {
        line: Line,
        sum: Number,
    },
    Allowed(Cell),
    /// It follows from the others.
    Implied,
}

impl Rule {
    /// Whether the rule is about the sizes of values, and not only about keeping them apart.
    pub fn is_arithmetic(self) -> bool {
        !matches!(self, Self::Line(_) | Self::Box(_) | Self::Moves { .. } | Self::Cage { sum: None, .. })
    }

    /// What its cells must do, to follow "cannot".
    pub fn requirement(self) -> String {
        match self {
            Self::Line(_) | Self::Box(_) => "hold each value once".into(),
            Self::Moves { .. } => "all differ from that cell".into(),
            Self::Magic { total: sum, .. } | Self::Cage { sum: Some(sum), .. } => {
                format!("add up to {sum:#} with no value repeated")
            }
            Self::Cage { sum: None, .. } => "be filled with no value repeated".into(),
            Self::Thermo(_) => "rise strictly from its first cell to its last".into(),
            Self::Sum { sum, .. } => format!("add up to {sum:#}"),
            Self::Arrow(_) => "have the sum of its other cells in its first".into(),
            Self::WhiteDot(_) => "differ by 1".into(),
            Self::BlackDot(_) => "hold one value and its double".into(),
            Self::Whisper { gap, .. } => format!("differ by at least {gap:#}"),
            Self::Renban(_) => "hold consecutive values".into(),
            Self::Sandwich { sum, .. } => format!("have a sum of {sum:#} between its least value and its greatest"),
            Self::Allowed(_) => "hold one of the values that are allowed there".into(),
            Self::Implied => "hold".into(),
        }
    }
}

/// The name of its cells within a sentence.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) | Self::Sandwich { line, .. } => line.fmt(f),
            Self::Box(corner) => write!(f, "the box that starts at {corner}"),
            Self::Moves { piece, from } => write!(f, "the cells within a {piece}'s move of {from}"),
            Self::Magic { first, line, .. } => write!(f, "{line} of the magic box that starts at {first}"),
            Self::Thermo(index) => write!(f, "thermometer {}", index + 1),
            Self::Cage { index, .. } => write!(f, "cage {}", index + 1),
            Self::Sum { index, .. } => write!(f, "the cells of sum {}", index + 1),
            Self::Arrow(index) => write!(f, "arrow {}", index + 1),
            Self::WhiteDot([one, other]) | Self::BlackDot([one, other]) | Self::Whisper { cells: [one, other], .. } => {
                write!(f, "the cells at {one} and at {other}")
            }
            Self::Renban(index) => write!(f, "renban line {}", index + 1),
            Self::Allowed(cell) => cell.fmt(f),
            Self::Implied => f.write_str("a sum that follows from the rules"),
        }
    }
}

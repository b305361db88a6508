//! A puzzle's rules, spelt out as groups of cells.

use std::fmt;

use super::{Sudoku, Uniqueness};
use crate::grid::{Cell, Line};
use crate::model::{Figure, Kind};

const KNIGHT_MOVES: [(isize, isize); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const KING_MOVES: [(isize, isize); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// What a group of cells must obey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// This line of the grid holds each value once.
    Line(Line),
    /// So does the box with this top left cell.
    Box(Cell),
    /// This line of a magic box makes the total, with no repeat.
    Magic { corner: Cell, line: Line },
    /// The values on the thermometer with this index rise.
    Thermo(usize),
    /// The first cell differs from the others, which this piece reaches from it in one move.
    Moves { piece: &'static str, from: Cell },
}

impl Rule {
    /// Whether the rule is about the sizes of values, and not only about keeping them apart.
    pub fn is_arithmetic(self) -> bool {
        matches!(self, Self::Magic { .. } | Self::Thermo(_))
    }
}

/// The group's name within a sentence.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => line.fmt(f),
            Self::Box(corner) => write!(f, "the box that starts at {corner}"),
            Self::Magic { corner, line } => write!(f, "{line} of the magic box that starts at {corner}"),
            Self::Thermo(index) => write!(f, "thermometer {}", index + 1),
            Self::Moves { piece, from } => write!(f, "the cells within a {piece}'s move of {from}"),
        }
    }
}

pub struct Constraint {
    pub rule: Rule,
    /// Indices in reading order.
    pub cells: Vec<usize>,
}

impl Constraint {
    fn new(rule: Rule, cells: impl Iterator<Item = Cell>, side: usize) -> Self {
        Self { rule, cells: cells.map(|cell| cell.index(side)).collect() }
    }

    /// The cells whose value no other cell of the group may share.
    pub fn exclusive_cells(&self) -> &[usize] {
        match self.rule {
            Rule::Moves { .. } => &self.cells[..1],
            _ => &self.cells,
        }
    }
}

/// Every constraint of `sudoku`.
pub fn all(sudoku: &Sudoku) -> Vec<Constraint> {
    let (side, variant) = (sudoku.side(), sudoku.variant());
    let kind = if variant.include_diagonals { Kind::Magic } else { Kind::SemiMagic };
    let magic_box = Figure::square(kind, sudoku.box_side());
    let magic = variant.magic_boxes.iter().flat_map(|&corner| {
        magic_box.lines().map(move |line| {
            let cells = line.cells(sudoku.box_side()).map(|cell| within(corner, cell));
            Constraint::new(Rule::Magic { corner, line }, cells, side)
        })
    });
    let thermos = (variant.thermos.iter().enumerate())
        .map(|(index, path)| Constraint::new(Rule::Thermo(index), path.iter().copied(), side));
    variant.constraints.iter().flat_map(|&uniqueness| groups(uniqueness, side)).chain(magic).chain(thermos).collect()
}

fn groups(uniqueness: Uniqueness, side: usize) -> Vec<Constraint> {
    let house = |line: Line| Constraint::new(Rule::Line(line), line.cells(side), side);
    match uniqueness {
        Uniqueness::Rows => (0..side).map(Line::Row).map(house).collect(),
        Uniqueness::Columns => (0..side).map(Line::Column).map(house).collect(),
        Uniqueness::MainDiagonals => [Line::Diagonal(0), Line::Antidiagonal(0)].map(house).into(),
        Uniqueness::Boxes => (0..side).map(|index| aligned_box(index, side)).collect(),
        Uniqueness::AntiKnight => (0..side * side).map(|index| moves("knight", KNIGHT_MOVES, index, side)).collect(),
        Uniqueness::AntiKing => (0..side * side).map(|index| moves("king", KING_MOVES, index, side)).collect(),
    }
}

fn aligned_box(index: usize, side: usize) -> Constraint {
    let box_side = side.isqrt();
    let corner = Cell::new(index / box_side * box_side, index % box_side * box_side);
    Constraint::new(Rule::Box(corner), (0..side).map(|place| within(corner, Cell::at(place, box_side))), side)
}

fn moves(piece: &'static str, steps: [(isize, isize); 8], index: usize, side: usize) -> Constraint {
    let from = Cell::at(index, side);
    let shifted = |start: usize, step| start.checked_add_signed(step).filter(|&end| end < side);
    let reached = steps
        .into_iter()
        .filter_map(|(down, right)| Some(Cell::new(shifted(from.row, down)?, shifted(from.col, right)?)));
    Constraint::new(Rule::Moves { piece, from }, std::iter::once(from).chain(reached), side)
}

fn within(corner: Cell, offset: Cell) -> Cell {
    Cell::new(corner.row + offset.row, corner.col + offset.col)
}

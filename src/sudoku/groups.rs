//! A sudoku's rules, each with the cells that it holds for.

use super::rule::Rule;
use super::{Markings, Sudoku, Uniqueness};
use crate::budget::Exhausted;
use crate::grid::{Cell, Line};
use crate::model::{Figure, Kind};

const KNIGHT_MOVES: [(isize, isize); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const KING_MOVES: [(isize, isize); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

type Cells<'a> = &'a mut dyn Iterator<Item = Cell>;

/// Gives `visit` every rule with its cells.
pub fn for_each_group(
    sudoku: &Sudoku,
    mut visit: impl FnMut(Rule, Cells) -> Result<(), Exhausted>,
) -> Result<(), Exhausted> {
    let (side, size, variant) = (sudoku.side(), sudoku.box_side(), sudoku.variant());
    for &uniqueness in &variant.constraints {
        let mut house = |line: Line| visit(Rule::Line(line), &mut line.cells(side));
        match uniqueness {
            Uniqueness::Rows => (0..side).map(Line::Row).try_for_each(house)?,
            Uniqueness::Columns => (0..side).map(Line::Column).try_for_each(house)?,
            Uniqueness::MainDiagonals => house(Line::Diagonal(0)).and(house(Line::Antidiagonal(0)))?,
            Uniqueness::Boxes => (0..side)
                .map(|index| Cell::new(index / size * size, index % size * size))
                .try_for_each(|corner| visit(Rule::Box(corner), &mut sudoku.box_at(corner)))?,
            Uniqueness::AntiKnight => moves("knight", KNIGHT_MOVES, side, &mut visit)?,
            Uniqueness::AntiKing => moves("king", KING_MOVES, side, &mut visit)?,
        }
    }
    if let Some(total) = sudoku.total() {
        let magic_box = Figure::square(if variant.include_diagonals { Kind::Magic } else { Kind::SemiMagic }, size);
        for cells in sudoku.magic_cells() {
            for line in magic_box.lines() {
                let rule = Rule::Magic { first: cells[0], line, total };
                visit(rule, &mut line.cells(size).map(|place| cells[place.index(size)]))?;
            }
        }
    }
    marked(&variant.markings, side, visit)
}

fn moves(
    piece: &'static str,
    steps: [(isize, isize); 8],
    side: usize,
    mut visit: impl FnMut(Rule, Cells) -> Result<(), Exhausted>,
) -> Result<(), Exhausted> {
    let shifted = |start: usize, step| start.checked_add_signed(step).filter(|&end| end < side);
    (0..side * side).map(|index| Cell::at(index, side)).try_for_each(|from| {
        let reached = steps
            .iter()
            .filter_map(|&(down, right)| Some(Cell::new(shifted(from.row, down)?, shifted(from.col, right)?)));
        visit(Rule::Moves { piece, from }, &mut std::iter::once(from).chain(reached))
    })
}

fn marked(
    markings: &Markings,
    side: usize,
    mut visit: impl FnMut(Rule, Cells) -> Result<(), Exhausted>,
) -> Result<(), Exhausted> {
    let Markings {
        thermos, cages, sums, arrows, white_dots, black_dots, whispers, renbans, sandwiches, allowed, ..
    } = markings;
    let mut add = |rule, cells: &[Cell]| visit(rule, &mut cells.iter().copied());
    allowed.iter().try_for_each(|allowed| add(Rule::Allowed(allowed.cell), &[allowed.cell]))?;
    white_dots.iter().try_for_each(|dot| add(Rule::WhiteDot([dot[0], dot[1]]), dot))?;
    black_dots.iter().try_for_each(|dot| add(Rule::BlackDot([dot[0], dot[1]]), dot))?;
    for whisper in whispers {
        whisper.cells.array_windows().try_for_each(|&cells| add(Rule::Whisper { cells, gap: whisper.gap }, &cells))?;
    }
    (0..).zip(thermos).try_for_each(|(index, path)| add(Rule::Thermo(index), path))?;
    (0..).zip(cages).try_for_each(|(index, cage)| add(Rule::Cage { index, sum: cage.sum }, &cage.cells))?;
    (0..).zip(renbans).try_for_each(|(index, line)| add(Rule::Renban(index), line))?;
    (0..).zip(arrows).try_for_each(|(index, arrow)| add(Rule::Arrow(index), arrow))?;
    for (index, group) in sums.iter().enumerate() {
        add(Rule::Sum { index, sum: group.sum.expect("it has been checked") }, &group.cells)?;
    }
    sandwiches.iter().try_for_each(|sandwich| {
        let line = sandwich.line();
        add(Rule::Sandwich { line, sum: sandwich.sum }, &Vec::from_iter(line.cells(side)))
    })
}

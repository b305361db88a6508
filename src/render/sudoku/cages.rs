//! Cages, and the sums that have no place outside the grid.

use std::collections::BTreeSet;

use super::outside::Outside;
use super::{CELL_SIDE, SMALL, are_neighbours, midpoint};
use crate::grid::{Cell, Grid, Number};
use crate::render::font::Face;
use crate::render::grid_area::GridArea;
use crate::render::number::typeset;
use crate::render::page::{Align, Colour, Page, Pen, Rect, Type};
use crate::sudoku::{Cage, Sudoku};

/// The colour of a sum's outline, whose values may repeat.
const BLUE: Colour = Colour(0x1f, 0x5f, 0xbf);
const STEPS: [[isize; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
/// Outlines that share a cell lie one inside another, up to this depth.
const MOST_NESTED: u32 = 4;

/// The letter for a sum of two neighbours, if it has one.
pub fn numeral(group: &Cage) -> Option<&'static str> {
    let sum = group.sum.and_then(Number::as_integer).filter(|_| are_neighbours(&group.cells))?;
    [(5, "V"), (10, "X")].into_iter().find(|&(value, _)| value == sum).map(|(_, letter)| letter)
}

/// The sums that are drawn with an outline.
pub fn outlined_sums<'a>(sudoku: &'a Sudoku, outside: &Outside) -> impl Iterator<Item = &'a Cage> {
    let sums = sudoku.variant().markings.sums.iter().enumerate();
    sums.filter(|(index, group)| !outside.diagonals.contains(index) && numeral(group).is_none()).map(|(_, group)| group)
}

pub fn is_in_pieces(cage: &Cage) -> bool {
    first_of_each_piece(cage.cells.iter().copied().collect()).len() > 1
}

pub fn draw(page: &mut Page, board: GridArea, sudoku: &Sudoku, outside: &Outside) {
    let markings = &sudoku.variant().markings;
    let cages = markings.cages.iter().map(|cage| (cage, Colour::INK));
    // For each cell, a bit for each depth that has an outline.
    let (mut depths, mut labels, mut split) = (Grid::filled(board.order, 0_u32), Vec::new(), 0);
    for (cage, colour) in cages.chain(outlined_sums(sudoku, outside).map(|group| (group, BLUE))) {
        let depth = cage.cells.iter().fold(0, |taken, &cell| taken | depths[cell]).trailing_ones().min(MOST_NESTED);
        cage.cells.iter().for_each(|&cell| depths[cell] |= 1 << depth);
        let cells = BTreeSet::from_iter(cage.cells.iter().copied());
        outline(page, board, &cells, 4.0 + 2.5 * depth as f32, Pen { colour, width: 0.8 });
        let firsts = first_of_each_piece(cells);
        let letter = if firsts.len() > 1 { letters(split) } else { String::new() };
        split += usize::from(firsts.len() > 1);
        let text = letter + &cage.sum.map(typeset).unwrap_or_default();
        labels.extend(firsts.into_iter().filter(|_| !text.is_empty()).map(|cell| (cell, text.clone(), colour)));
    }
    let mut used = Grid::filled(board.order, 0.0);
    for (cell, text, colour) in labels {
        let style = Type { colour, align: Align::Left, ..SMALL }.fitted(&text, 0.8 * CELL_SIDE);
        let (x, y, width) = (board.cell(cell).x + 2.5 + used[cell], board.cell(cell).y + 2.0, style.width(&text) + 2.0);
        page.fill(Rect { x, y, width, height: 10.0 }, Colour::WHITE);
        page.text((x + 1.0, y + 8.5), text, style);
        used[cell] += width + 2.0;
    }
    for (group, letter) in markings.sums.iter().filter_map(|group| Some((group, numeral(group)?))) {
        page.circle(midpoint(board, &group.cells), 7.0, Some(Colour::WHITE), None);
        page.label(midpoint(board, &group.cells), letter, Type::new(Face::Bold, 12.0));
    }
}

/// a to z, then aa, and so on. They tell which pieces belong to one cage.
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    format!("{}{last}", (index / 26).checked_sub(1).map(letters).unwrap_or_default())
}

fn beside(cell: Cell, [down, right]: [isize; 2]) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
}

/// The first cell of each set that hangs together by edges.
fn first_of_each_piece(mut cells: BTreeSet<Cell>) -> Vec<Cell> {
    let mut firsts = Vec::new();
    while let Some(first) = cells.pop_first() {
        firsts.push(first);
        let mut reached = vec![first];
        while let Some(cell) = reached.pop() {
            reached.extend(STEPS.into_iter().filter_map(|step| cells.take(&beside(cell, step))));
        }
    }
    firsts
}

/// Dashes along every outer edge, `inset` within it.
fn outline(page: &mut Page, board: GridArea, cells: &BTreeSet<Cell>, inset: f32, pen: Pen) {
    let half = CELL_SIDE / 2.0;
    for (&cell, out @ [down, right]) in cells.iter().flat_map(|cell| STEPS.map(|step| (cell, step))) {
        let end = |along @ [along_down, along_right]: [isize; 2]| {
            let next = beside(cell, along);
            // It stops short at an outer corner, and runs on to an inner one.
            let reach = match (cells.contains(&next), cells.contains(&beside(next, out))) {
                (false, _) => half - inset,
                (true, false) => half,
                (true, true) => half + inset,
            };
            let (x, y) = board.cell(cell).centre();
            (
                x + right as f32 * (half - inset) + along_right as f32 * reach,
                y + down as f32 * (half - inset) + along_down as f32 * reach,
            )
        };
        if !cells.contains(&beside(cell, out)) {
            page.dashes([[right, down], [-right, -down]].map(end), pen);
        }
    }
}

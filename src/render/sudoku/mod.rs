//! A sudoku as its players expect it: boxes, shaded magic cells, every marking, and the rules in words.

mod cages;
mod lines;
mod notes;
mod outside;

use self::outside::Outside;
use super::font::Face;
use super::grid_area::{GridArea, Look};
use super::page::{Colour, Page, Pen, Point, Rect, Type};
use super::panels::{Panel, Panels};
use super::squares::check_drawable;
use crate::grid::Cell;
use crate::refusal::{Code, Refusal};
use crate::sudoku::{Sudoku, Uniqueness};

const CELL_SIDE: f32 = 48.0;
/// The most cells that the markings of a picture may name, counting each panel. Far fewer hide the grid.
const MAX_MARKED_CELLS: usize = 10_000;
const MAGIC: Colour = Colour(0xfb, 0xee, 0xc4);
const MAGIC_RIM: Colour = Colour(0xd9, 0xa5, 0x21);
const PALE: Colour = Colour(0xd4, 0xd1, 0xcc);
const SMALL: Type = Type::new(Face::Sans, 9.5);

/// The puzzle or its solutions side by side, on a page that just fits them. The rules stand under the puzzle.
pub fn sudoku_page(sudoku: &Sudoku, panels: &[Panel], look: &Look) -> Result<Page, Refusal> {
    let (side, outside) = (sudoku.side(), Outside::of(sudoku));
    check_drawable(side, panels.iter().flatten().count())?;
    if sudoku.variant().markings.cell_count() * panels.len() > MAX_MARKED_CELLS {
        let detail =
            format!("A picture holds markings on {MAX_MARKED_CELLS} cells. Ask for less, or for another format.");
        return Err(Refusal::new(Code::TooLargeToDraw, detail));
    }
    let (rim, width) = (if outside.is_empty() { 0.0 } else { 0.8 * CELL_SIDE }, side as f32 * CELL_SIDE);
    let notes = if panels.contains(&None) { notes::of(sudoku, &outside) } else { Vec::new() };
    let (size, name) = ((width + 2.0 * rim, width + 2.0 * rim), format!("A sudoku of side {side}"));
    Ok(Panels { count: panels.len(), size, title: look.title.as_ref(), name, notes }.page(|page, index, (x, y)| {
        let (board, panel) = (GridArea { area: Rect::square(x + rim, y + rim, width), order: side }, panels[index]);
        shade_magic(page, board, sudoku);
        panel.iter().for_each(|solution| board.shade(page, solution, look));
        lines::draw_below(page, board, sudoku);
        rule(page, board, sudoku);
        panel.iter().for_each(|solution| board.trace(page, solution, look));
        lines::draw_dots(page, board, sudoku);
        cages::draw(page, board, sudoku, &outside);
        outside.draw(page, board);
        write_numbers(page, board, sudoku, panel);
    }))
}

fn centre(board: GridArea, cell: Cell) -> Point {
    board.cell(cell).centre()
}

fn midpoint(board: GridArea, cells: &[Cell]) -> Point {
    let [(x, y), (other_x, other_y)] = [cells[0], cells[1]].map(|cell| centre(board, cell));
    (x.midpoint(other_x), y.midpoint(other_y))
}

/// Whether these are two cells with an edge in common.
fn are_neighbours(cells: &[Cell]) -> bool {
    matches!(cells, [one, other] if one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1)
}

/// Each box has a rim, so that those which touch can be told apart.
fn shade_magic(page: &mut Page, board: GridArea, sudoku: &Sudoku) {
    sudoku.magic_cells().flatten().for_each(|cell| page.fill(board.cell(cell), MAGIC));
    for &corner in &sudoku.variant().magic_boxes {
        let (Rect { x, y, .. }, width) = (board.cell(corner), sudoku.box_side() as f32 * CELL_SIDE);
        page.frame(Rect::square(x + 1.5, y + 1.5, width - 3.0), Pen { colour: MAGIC_RIM, width: 2.0 });
    }
}

fn rule(page: &mut Page, board: GridArea, sudoku: &Sudoku) {
    board.rule(page, Pen { colour: Colour::GREY, width: 1.5 });
    let boxes = if sudoku.variant().constraints.contains(&Uniqueness::Boxes) { sudoku.box_side() } else { 1 };
    let (boxes, pen) = (GridArea { order: boxes, ..board }, Pen { colour: Colour::INK, width: 2.2 });
    (0..boxes.order.pow(2)).for_each(|index| page.frame(boxes.cell(Cell::at(index, boxes.order)), pen));
}

fn write_numbers(page: &mut Page, board: GridArea, sudoku: &Sudoku, panel: Panel) {
    let (given, found) =
        (Type::new(Face::Bold, 23.0), Type { colour: Colour::CINNABAR, ..Type::new(Face::Sans, 23.0) });
    for (cell, &clue) in sudoku.clues().iter() {
        if let Some((number, style)) = clue.map(|clue| (clue, given)).or(panel.map(|solution| (solution[cell], found)))
        {
            board.write(page, cell, number, style);
        }
    }
    if panel.is_none() {
        lines::pencil(page, board, sudoku);
    }
}

//! A picture of plain squares.

use super::Content;
use super::font::Face;
use super::grid_area::{GridArea, Look};
use super::number::number_width;
use super::page::{Colour, Page, Pen, Rect, Type};
use super::panels::Panels;
use crate::grid::Grid;
use crate::refusal::{Code, Refusal};

/// The largest order that is drawn. Smaller squares may share as many cells.
pub const MAX_DRAWN_ORDER: usize = 100;
const CELL_SIDE: f32 = 40.0;

/// Refuses a picture before any time is spent on its squares.
pub fn check_drawable(order: usize, squares: usize) -> Result<(), Refusal> {
    let most = MAX_DRAWN_ORDER * MAX_DRAWN_ORDER;
    if order * order * squares <= most {
        return Ok(());
    }
    let detail = format!(
        "A picture holds {most} cells, or one square of order {MAX_DRAWN_ORDER}. Ask for less, or for another format."
    );
    Err(Refusal::new(Code::TooLargeToDraw, detail))
}

/// One or more squares side by side, on a page that just fits them.
pub fn squares_page<T: Content>(squares: &[Grid<T>], look: &Look) -> Result<Page, Refusal> {
    let order = squares.iter().map(Grid::order).max().unwrap_or(1);
    check_drawable(order, squares.len())?;
    if (look.path || look.shade) && squares.iter().flat_map(Grid::cells).any(|cell| cell.expression().is_some()) {
        let detail = "`path` and `shade` put numbers in order, but these cells hold unknowns. Leave them out.";
        return Err(Refusal::new(Code::ConflictingOptions, detail));
    }
    let (side, name) = (order as f32 * CELL_SIDE, format!("A square of order {order}"));
    let panels =
        Panels { count: squares.len(), size: (side, side), title: look.title.as_ref(), name, notes: Vec::new() };
    Ok(panels.page(|page, index, (x, y)| {
        let (square, order) = (&squares[index], squares[index].order());
        draw_square(page, GridArea { area: Rect::square(x, y, order as f32 * CELL_SIDE), order }, square, look);
    }))
}

pub(super) fn draw_square(page: &mut Page, board: GridArea, square: &Grid<impl Content>, look: &Look) {
    let numbers: Vec<_> = square.iter().filter_map(|(cell, value)| Some((cell, value.number()?))).collect();
    let side = board.area.width / board.order as f32;
    board.shade(page, square, look);
    board.rule(page, Pen { colour: Colour::INK, width: 1.5 });
    board.trace(page, square, look);
    let style = Type::new(Face::Sans, side * 0.42);
    let widest = numbers.iter().map(|&(_, number)| number_width(number, style)).fold(0.0, f32::max);
    let style = style.shrunk(widest, side * 0.84);
    let expressions = square.iter().filter_map(|(cell, value)| Some((cell, format!("{:#}", value.expression()?))));
    let expressions: Vec<_> = expressions.collect();
    let style = expressions.iter().fold(style, |style, (_, text)| style.fitted(text, side * 0.84));
    for (cell, text) in expressions {
        page.label(board.cell(cell).centre(), text, style);
    }
    for (cell, number) in numbers {
        board.write(page, cell, number, style);
    }
}

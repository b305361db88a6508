//! Drawing grids: the ruled board that every picture uses, and a page of plain squares.

use super::font::Face;
use super::page::{Align, Colour, Page, Pen, Rect, Type};
use super::panels::Panels;
use super::{Content, Title};
use crate::grid::{Cell, Grid, Number};
use crate::refusal::{Code, Refusal};

/// The largest order that is drawn. Smaller squares may share as many cells.
pub const MAX_DRAWN_ORDER: usize = 100;
const CELL_SIDE: f32 = 40.0;

/// Where a grid lies on a page.
#[derive(Clone, Copy, Debug)]
pub struct GridArea {
    pub area: Rect,
    pub order: usize,
}

impl GridArea {
    pub fn cell(self, cell: Cell) -> Rect {
        let side = self.area.width / self.order as f32;
        Rect::square(self.area.x + side * cell.col as f32, self.area.y + side * cell.row as f32, side)
    }

    /// Thin lines between the cells, and a frame.
    pub fn rule(self, page: &mut Page, frame: Pen) {
        let Rect { x, y, width, height } = self.area;
        let thin = Pen { width: frame.width / 2.5, ..frame };
        for step in 1..self.order {
            let corner = self.cell(Cell::new(step, step));
            page.line([(x, corner.y), (x + width, corner.y)], thin);
            page.line([(corner.x, y), (corner.x, y + height)], thin);
        }
        page.frame(self.area, frame);
    }

    pub fn write(self, page: &mut Page, cell: Cell, number: Number, style: Type) {
        write_number(page, self.cell(cell), number, style);
    }

    /// Under [`Look::shade`], makes the cells of greater numbers darker.
    pub fn shade(self, page: &mut Page, square: &Grid<impl Content>, look: &Look) {
        let (numbers, mut below) = (if look.shade { ascending(square) } else { Vec::new() }, 0);
        for equals in numbers.chunk_by(|a, b| a.1 == b.1) {
            let colour = Colour::WHITE.towards(Colour::CINNABAR, 0.7 * below as f32 / numbers.len() as f32);
            equals.iter().for_each(|&(cell, _)| page.fill(self.cell(cell), colour));
            below += equals.len();
        }
    }

    /// Under [`Look::path`], joins the numbers from the least to the greatest.
    pub fn trace(self, page: &mut Page, square: &Grid<impl Content>, look: &Look) {
        if look.path {
            let centres: Vec<_> = ascending(square).iter().map(|&(cell, _)| self.cell(cell).centre()).collect();
            let colour = if look.shade { Colour::GREY } else { Colour::WHITE.towards(Colour::CINNABAR, 0.55) };
            page.line(centres, Pen { colour, width: 1.2 });
        }
    }
}

fn ascending(square: &Grid<impl Content>) -> Vec<(Cell, Number)> {
    let mut numbers: Vec<_> = square.iter().filter_map(|(cell, value)| Some((cell, value.number()?))).collect();
    numbers.sort_by_key(|&(_, number)| number);
    numbers
}

/// Writes a number in the middle of `rect`, smaller if it must be. A fraction is stacked, beside any whole part.
pub fn write_number(page: &mut Page, rect: Rect, number: Number, style: Type) {
    let ((x, y), text) = (rect.centre(), typeset(number));
    let style = style.shrunk(number_width(number, style), rect.width * 0.84);
    let Some(stack) = Stack::of(&text, style) else { return page.label((x, y), text, style) };
    let (start, end) = (x - stack.width() / 2.0, x + stack.width() / 2.0);
    if !stack.lead.is_empty() {
        page.label((start, y), stack.lead, Type { align: Align::Left, ..style });
    }
    let (middle, small) = (end - stack.bar / 2.0, stack.small);
    page.text((middle, y - small.size * 0.22), stack.above, small);
    page.line([(end - stack.bar, y), (end, y)], Pen { colour: small.colour, width: small.size / 16.0 });
    page.text((middle, y + small.size * 0.95), stack.below, small);
}

/// How wide [`write_number`] draws a number, given the room.
pub fn number_width(number: Number, style: Type) -> f32 {
    let text = typeset(number);
    Stack::of(&text, style).map_or_else(|| style.width(&text), |stack| stack.width())
}

/// A fraction as it is drawn.
struct Stack<'a> {
    /// The sign and the whole part.
    lead: &'a str,
    above: &'a str,
    below: &'a str,
    small: Type,
    /// The width of the lead with the space after it, and that of the bar.
    indent: f32,
    bar: f32,
}

impl<'a> Stack<'a> {
    fn of(text: &'a str, style: Type) -> Option<Self> {
        let (before, below) = text.split_once('/')?;
        let (lead, above) = before.split_at(before.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let (lead, small) = (lead.trim_end(), Type { size: style.size * 0.8, ..style });
        let indent = if lead.is_empty() { 0.0 } else { style.width(lead) + style.size * 0.08 };
        let bar = small.width(above).max(small.width(below)) + small.size * 0.16;
        Some(Self { lead, above, below, small, indent, bar })
    }

    fn width(&self) -> f32 {
        self.indent + self.bar
    }
}

/// A number as it is printed.
pub fn typeset(number: Number) -> String {
    format!("{number:#}")
}

/// The options of a plain picture.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub title: Option<Title>,
    /// Join the numbers from the least to the greatest.
    pub path: bool,
    /// Make greater numbers darker.
    pub shade: bool,
}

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

//! The ruled grid that every picture uses.

use super::number::write_number;
use super::page::{Colour, Page, Pen, Rect, Type};

use super::{Content, Title};
use crate::grid::{Cell, Grid, Number};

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

/// The options of a plain picture.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub title: Option<Title>,
    /// Join the numbers from the least to the greatest.
    pub path: bool,
    /// Make greater numbers darker.
    pub shade: bool,
}

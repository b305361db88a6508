//! A worksheet: pages of puzzles, then the key on pages of its own. Black lines and no fills, for a school's copier.

use serde::{Deserialize, Serialize};

use super::Title;
use super::font::Face;
use super::grid_area::{GridArea, typeset};
use super::page::{Align, Colour, Page, Pen, Rect, Type};
use crate::grid::{Cell, Notation};
use crate::puzzle::worksheet::{Exercise, Request};

const MARGIN: f32 = 48.0;
/// The room above each grid for its number and total.
const CAPTION: f32 = 18.0;
/// The least space between two grids.
const GUTTER: f32 = 16.0;
const HAIRLINE: Pen = Pen { colour: Colour::GREY, width: 0.5 };

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

pub struct Worksheet<'a> {
    pub request: &'a Request,
    pub exercises: &'a [Exercise],
    pub title: Option<&'a Title>,
    pub paper: Paper,
    /// The address that prints the same puzzles again.
    pub address: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Puzzles,
    Key,
}

impl Part {
    /// How many grids go across and down a page. A pupil's cells are at least 11 mm wide.
    fn layout(self, order: usize) -> (usize, usize) {
        match (self, order) {
            (Self::Puzzles, 3) => (3, 4),
            (Self::Puzzles, _) => (2, 3),
            (Self::Key, 3) => (4, 6),
            (Self::Key, 4) => (4, 5),
            (Self::Key, _) => (3, 4),
        }
    }
}

impl Worksheet<'_> {
    pub fn pages(&self) -> Vec<Page> {
        let numbered: Vec<_> = (1..).zip(self.exercises).collect();
        let mut pages = Vec::new();
        for part in [Part::Puzzles, Part::Key] {
            let (across, down) = part.layout(self.request.order);
            let batches = numbered.chunks(across * down);
            let count = batches.len();
            for (index, batch) in batches.enumerate() {
                let (mut page, top) = self.headed_page(part);
                let area =
                    Rect { x: MARGIN, y: top, width: page.width - 2.0 * MARGIN, height: page.height - top - MARGIN };
                for (place, &(number, exercise)) in batch.iter().enumerate() {
                    let board = GridArea { area: slot(area, (across, down), place), order: self.request.order };
                    draw_caption(&mut page, board.area, part, number, exercise);
                    draw_grid(&mut page, board, part, exercise);
                }
                let what = if part == Part::Key { "Answers, page" } else { "Page" };
                self.draw_footer(&mut page, &format!("{what} {} of {count}", index + 1));
                pages.push(page);
            }
        }
        pages
    }

    /// A page with its heading, and how far down that reaches.
    fn headed_page(&self, part: Part) -> (Page, f32) {
        let (width, height) = match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let title = Title::shown(self.title).unwrap_or("Magic squares");
        let mut page = Page::new(width, height, title);
        let (right, room) = (width - MARGIN, width - 2.0 * MARGIN);
        let heading = Type { align: Align::Left, ..Type::new(Face::Serif, 22.0) };
        let notes = match part {
            Part::Puzzles => {
                draw_blank(&mut page, "Name", MARGIN, MARGIN + room * 0.62);
                draw_blank(&mut page, "Date", MARGIN + room * 0.66, right);
                self.request.instructions()
            }
            Part::Key => {
                page.text((MARGIN, MARGIN), "Answer key", Type { align: Align::Left, ..Type::new(Face::Bold, 10.0) });
                vec!["The numbers that were missing are in bold.".to_owned()]
            }
        };
        let mut y = MARGIN + 36.0;
        page.text((MARGIN, y), title, heading.fitted(title, room));
        y += 4.0;
        for note in notes {
            y += 15.0;
            page.text(
                (MARGIN, y),
                &note,
                Type { align: Align::Left, ..Type::new(Face::Sans, 10.5) }.fitted(&note, room),
            );
        }
        (page, y + 10.0)
    }

    fn draw_footer(&self, page: &mut Page, folio: &str) {
        let (right, y) = (page.width - MARGIN, page.height - 32.0);
        let small = Type { colour: Colour::GREY, align: Align::Left, ..Type::new(Face::Sans, 7.0) };
        let origin = format!("Seed {}. To print it again: {}", self.request.seed, self.address);
        page.line([(MARGIN, y - 11.0), (right, y - 11.0)], HAIRLINE);
        page.text((MARGIN, y), &origin, small.fitted(&origin, right - MARGIN - small.width(folio) - GUTTER));
        page.text((right, y), folio, Type { align: Align::Right, ..small });
    }
}

/// The square for the grid in this `place`, in reading order, of an `area` that holds so many across and down.
fn slot(area: Rect, (across, down): (usize, usize), place: usize) -> Rect {
    let (width, height) = (area.width / across as f32, area.height / down as f32);
    let side = (width - GUTTER).min(height - CAPTION - GUTTER);
    let Cell { row, col } = Cell::at(place, across);
    // Two grids sit in the middle of their halves. More are spread from margin to margin.
    let x = match across {
        ..=2 => (col as f32 + 0.5) * width - side / 2.0,
        _ => col as f32 * (area.width - side) / (across - 1) as f32,
    };
    Rect::square(area.x + x, area.y + row as f32 * height + CAPTION + GUTTER / 2.0, side)
}

/// A label and a line to write on, at the top of the page.
fn draw_blank(page: &mut Page, label: &str, from: f32, to: f32) {
    let style = Type { colour: Colour::GREY, align: Align::Left, ..Type::new(Face::Sans, 10.0) };
    page.text((from, MARGIN), label, style);
    page.line([(from + style.width(label) + 6.0, MARGIN + 2.0), (to, MARGIN + 2.0)], HAIRLINE);
}

fn draw_caption(page: &mut Page, grid: Rect, part: Part, number: usize, exercise: &Exercise) {
    let size = if part == Part::Key { 8.5 } else { 10.5 };
    let (right, y) = (grid.x + grid.width, grid.y - 0.9 * size);
    page.text((grid.x, y), number.to_string(), Type { align: Align::Left, ..Type::new(Face::Bold, size) });
    let style = Type { align: Align::Right, ..Type::new(Face::Sans, size) };
    let total = if part == Part::Key { Some(exercise.total) } else { exercise.rules.sum };
    match total {
        Some(total) if part == Part::Puzzles && total.notation() == Notation::Fraction => {
            let side = 2.0 * size;
            let area = Rect::square(right - side, y - 0.33 * size - side / 2.0, side);
            page.text((area.x - 1.0, y), "Total", style);
            GridArea { area, order: 1 }.write(page, Cell::new(0, 0), total, Type::new(Face::Sans, 1.1 * size));
        }
        Some(total) => page.text((right, y), format!("Total {}", typeset(total)), style),
        None => {
            let blank = right - 4.0 * size;
            page.text((blank - 4.0, y), "Total", Type { colour: Colour::GREY, ..style });
            page.line([(blank, y + 1.0), (right, y + 1.0)], HAIRLINE);
        }
    }
}

fn draw_grid(page: &mut Page, board: GridArea, part: Part, exercise: &Exercise) {
    let side = board.cell(Cell::new(0, 0)).width;
    board.rule(page, Pen { colour: Colour::INK, width: if part == Part::Key { 0.9 } else { 1.4 } });
    // One size for the whole grid, at which its longest number fits.
    let unstacked = exercise.solution.cells().iter().filter(|number| number.notation() == Notation::Decimal);
    let bold = Type::new(Face::Bold, (side * 0.42).min(16.0));
    let bold = unstacked.fold(bold, |style, &number| style.fitted(&typeset(number), side * 0.8));
    let clue = Type { face: Face::Sans, ..bold };
    for (cell, &number) in exercise.solution.iter() {
        match (part, exercise.clues[cell]) {
            (Part::Puzzles, None) => {}
            (Part::Puzzles, Some(_)) => board.write(page, cell, number, clue),
            (Part::Key, Some(_)) => board.write(page, cell, number, Type { colour: Colour::GREY, ..clue }),
            (Part::Key, None) => board.write(page, cell, number, bold),
        }
    }
}

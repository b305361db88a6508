//! A puzzle to hand out: its grid, with its level, date, total and rules.

use jiff::civil::Date;

use super::font::Face;
use super::grid_area::{GridArea, Look};
use super::page::{Align, Colour, Page, Point, Rect, Type};
use super::panels::Panels;
use super::squares::{check_drawable, draw_square};
use crate::dated::Layout;
use crate::grid::Clues;
use crate::model::normal_sum;
use crate::puzzle::Difficulty;
use crate::refusal::Refusal;

/// With its margins and a title, a puzzle fits both A4 and Letter.
const WIDTH: f32 = 420.0;
const ABOVE: f32 = 72.0;
const BELOW: f32 = 128.0;
const TEXT: Type = Type { align: Align::Left, ..Type::new(Face::Sans, 12.0) };
const STRONG: Type = Type { face: Face::Bold, size: 15.0, ..TEXT };
const FAINT: Type = Type { colour: Colour::GREY, ..TEXT };

/// A puzzle whose answer is a normal magic square.
pub struct Handout<'a> {
    pub id: &'a str,
    pub clues: &'a Clues,
    pub difficulty: Difficulty,
    /// A daily's. Any other has a line to write one on.
    pub date: Option<Date>,
}

/// A page for each puzzle if there can be several pages, and else all of them side by side.
pub fn handout_pages(puzzles: &[Handout], look: &Look, has_pages: bool) -> Result<Vec<Page>, Refusal> {
    check_drawable(puzzles.iter().map(|puzzle| puzzle.clues.order()).max().unwrap_or(1), puzzles.len())?;
    let page = |puzzles: &[Handout]| {
        let (size, name) = ((WIDTH, ABOVE + WIDTH + BELOW), "A magic square puzzle".into());
        let panels = Panels { count: puzzles.len(), size, title: look.title.as_ref(), name, notes: Vec::new() };
        panels.page(|page, index, corner| puzzles[index].draw(page, corner, look))
    };
    Ok(if has_pages { puzzles.chunks(1).map(page).collect() } else { vec![page(puzzles)] })
}

impl Handout<'_> {
    fn draw(&self, page: &mut Page, (x, y): Point, look: &Look) {
        let (order, right) = (self.clues.order(), x + WIDTH);
        page.blank((x, y + 20.0), "Name", x + 0.58 * WIDTH, FAINT);
        match self.date {
            Some(date) => {
                page.text((right, y + 20.0), Layout::Dmy.in_words(date), Type { align: Align::Right, ..TEXT })
            }
            None => page.blank((x + 0.62 * WIDTH, y + 20.0), "Date", right, FAINT),
        }
        let heading = y + ABOVE - 12.0;
        page.text((x, heading), format!("{order}×{order} magic square: {}", self.difficulty), STRONG);
        page.text((right, heading), format!("Total {}", normal_sum(order)), Type { align: Align::Right, ..STRONG });
        draw_square(page, GridArea { area: Rect::square(x, y + ABOVE, WIDTH), order }, self.clues, look);
        let lines = self.rules().into_iter().flat_map(|rule| TEXT.wrapped(&rule, WIDTH));
        for (line, text) in lines.enumerate() {
            page.text((x, y + ABOVE + WIDTH + 26.0 + 18.0 * line as f32), text, TEXT);
        }
        let id = format!("Puzzle {}", self.id);
        page.text((x, y + ABOVE + WIDTH + BELOW - 4.0), &id, Type { size: 8.5, ..FAINT }.fitted(&id, WIDTH));
    }

    fn rules(&self) -> [String; 3] {
        let (cells, total) = (self.clues.cells(), normal_sum(self.clues.order()));
        let left = (1..=cells.len() as u64).filter(|&number| !cells.contains(&Some(number.into())));
        [
            format!("Fill the grid, using each number from 1 to {} once.", cells.len()),
            format!("Every row, every column and both diagonals must add up to {total}."),
            format!("Still to place: {}.", Vec::from_iter(left.map(|number| number.to_string())).join(", ")),
        ]
    }
}

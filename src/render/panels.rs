//! A page that just fits some pictures of one size, with a heading above them and notes below.

use serde::Serialize;

use super::Title;
use super::font::Face;
use super::page::{Align, Page, Point, Type};
use crate::grid::{Grid, Number};

const MARGIN: f32 = 20.0;
const HEADING: f32 = 36.0;
const NOTE: Type = Type { align: Align::Left, ..Type::new(Face::Sans, 10.5) };
const NOTE_HEIGHT: f32 = 15.0;

/// Which states of a puzzle are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Show {
    Puzzle,
    Solution,
    Both,
}

/// A solution, or with none the puzzle as it is set.
pub type Panel<'a> = Option<&'a Grid<Number>>;

impl Show {
    /// The panels of each page. Where there can be several pages, the puzzle has one to itself.
    pub fn sheets(self, solutions: &[Grid<Number>], has_pages: bool) -> Vec<Vec<Panel<'_>>> {
        let solved = solutions.iter().map(Some);
        match self {
            Self::Puzzle => vec![vec![None]],
            Self::Solution => vec![solved.collect()],
            Self::Both if has_pages => vec![vec![None], solved.collect()],
            Self::Both => vec![[None].into_iter().chain(solved).collect()],
        }
    }
}

pub struct Panels<'a> {
    pub count: usize,
    /// The width and the height of each.
    pub size: (f32, f32),
    pub title: Option<&'a Title>,
    /// What the page is called if it has no title.
    pub name: String,
    pub notes: Vec<String>,
}

impl Panels<'_> {
    /// `draw` gets the place of each panel in turn, and its top left corner.
    pub fn page(self, mut draw: impl FnMut(&mut Page, usize, Point)) -> Page {
        let (columns, title) = (self.count.saturating_sub(1).isqrt() + 1, Title::shown(self.title));
        let (across, down) = (self.size.0 + MARGIN, self.size.1 + MARGIN);
        let (width, top) = (MARGIN + columns as f32 * across, MARGIN + title.map_or(0.0, |_| HEADING));
        let (bottom, room) = (top + self.count.div_ceil(columns) as f32 * down, width - 2.0 * MARGIN);
        let notes = Vec::from_iter(self.notes.iter().flat_map(|note| NOTE.wrapped(note, room)));
        let height = bottom + if notes.is_empty() { 0.0 } else { NOTE_HEIGHT * notes.len() as f32 + MARGIN / 2.0 };
        let mut page = Page::new(width, height, title.map_or(self.name, str::to_owned));
        if let Some(title) = title {
            page.text((width / 2.0, MARGIN + 18.0), title, Type::new(Face::Serif, 20.0).fitted(title, room));
        }
        for index in 0..self.count {
            draw(&mut page, index, (MARGIN + (index % columns) as f32 * across, top + (index / columns) as f32 * down));
        }
        for (line, note) in notes.into_iter().enumerate() {
            page.text((MARGIN, bottom + NOTE_HEIGHT * (line as f32 + 0.3)), &note, NOTE.fitted(&note, room));
        }
        page
    }
}

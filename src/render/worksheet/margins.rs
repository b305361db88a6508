//! The head and the foot of each page.

use super::{Key, Paper, Part, Worksheet};
use crate::render::font::Face;
use crate::render::page::{Align, Colour, Page, Pen, Rect, Type};

const MARGIN: f32 = 42.0;
/// From the bottom edge to the last line of the foot, which a home printer still reaches.
const FOOT: f32 = 30.0;
const SMALL: Type = Type { colour: Colour::GREY, align: Align::Left, ..Type::new(Face::Sans, 7.0) };
const NOTE: Type = Type { align: Align::Left, ..Type::new(Face::Sans, 11.0) };

impl Worksheet<'_> {
    /// A page with its head and its foot, and the room between them.
    pub(super) fn blank_page(&self, part: Part) -> (Page, Rect) {
        let (width, height) = match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let mut page = Page::new(width, height, self.heading());
        let (top, bottom) = (self.draw_head(&mut page, part), self.draw_foot(&mut page, part));
        (page, Rect { x: MARGIN, y: top, width: width - 2.0 * MARGIN, height: bottom - top })
    }

    pub(super) fn number_pages(&self, pages: &mut [Page], part: Part) {
        let (count, what) = (pages.len(), if part == Part::Key { "Answers, page" } else { "Page" });
        for (number, page) in (1..).zip(pages) {
            let end = (page.width - MARGIN, page.height - FOOT);
            page.text(end, format!("{what} {number} of {count}"), Type { align: Align::Right, ..SMALL });
        }
    }

    fn draw_head(&self, page: &mut Page, part: Part) -> f32 {
        let (room, heading) = (page.width - 2.0 * MARGIN, self.heading());
        let notes = match part {
            Part::Puzzles => {
                let (label, y) = (Type { colour: Colour::GREY, size: 10.0, ..NOTE }, MARGIN + 6.0);
                page.blank((MARGIN, y), "Name", MARGIN + room * 0.62, label);
                page.blank((MARGIN + room * 0.66, y), "Date", MARGIN + room, label);
                self.notes()
            }
            Part::Key => {
                page.text((MARGIN, MARGIN + 6.0), "Answer key", Type { face: Face::Bold, size: 10.0, ..NOTE });
                let places = match (self.key, self.request.figure) {
                    (Key::Working, None) => " Rows count from the top, and columns from the left.",
                    (Key::Working, Some(_)) => " The small number beside each circle is its name in the working.",
                    _ => "",
                };
                vec![format!("The numbers that were missing are in bold.{places}")]
            }
        };
        let mut y = MARGIN + 38.0;
        page.text((MARGIN, y), &heading, Type { face: Face::Serif, size: 22.0, ..NOTE }.fitted(&heading, room));
        y += 4.0;
        for line in notes.iter().flat_map(|note| NOTE.wrapped(note, room)) {
            y += 15.0;
            page.text((MARGIN, y), line, NOTE);
        }
        y + 16.0
    }

    /// The instructions, and then the tips.
    pub(super) fn notes(&self) -> Vec<String> {
        self.request
            .instructions()
            .into_iter()
            .chain(self.request.tips().iter().map(|tip| format!("Tip: {tip}")))
            .collect()
    }

    /// The address leads to the answers, so only the key has it.
    fn draw_foot(&self, page: &mut Page, part: Part) -> f32 {
        let (right, mut y) = (page.width - MARGIN, page.height - FOOT);
        page.text((MARGIN, y), format!("Sheet {}, edition {}", self.request.seed, self.request.edition as u8), SMALL);
        if part == Part::Key {
            for line in SMALL.wrapped(&format!("To print it again: {}", self.address), right - MARGIN).into_iter().rev()
            {
                y -= 9.0;
                page.text((MARGIN, y), line, SMALL);
            }
        }
        page.line([(MARGIN, y - 10.0), (right, y - 10.0)], Pen::HAIRLINE);
        y - 22.0
    }
}

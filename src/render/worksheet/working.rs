//! The key with its working: each answer, and beside it the steps, which may run on to another page.

use super::{Part, Worksheet};
use crate::render::font::Face;
use crate::render::page::{Align, Colour, Page, Rect, Type};

const ANSWER_WIDTH: f32 = 140.0;
/// From the margin to the text of the steps. Their numbers hang before it.
const INDENT: f32 = ANSWER_WIDTH + 36.0;
const STEP: Type = Type { align: Align::Left, ..Type::new(Face::Sans, 8.5) };
const LINE_HEIGHT: f32 = 11.0;
const BETWEEN_ANSWERS: f32 = 18.0;

impl Worksheet<'_> {
    pub(super) fn working_pages(&self) -> Vec<Page> {
        let (blank, area) = self.blank_page(Part::Key);
        let (mut pages, mut page, mut y) = (Vec::new(), blank.clone(), area.y);
        let mut make_room = |page: &mut Page, y: &mut f32, height: f32| {
            let is_new = *y + height > area.y + area.height && *y > area.y;
            if is_new {
                pages.push(std::mem::replace(page, blank.clone()));
                *y = area.y;
            }
            is_new
        };
        for (panel, steps) in self.panels(Part::Key).iter().zip(&self.working) {
            let steps = Vec::from_iter(
                steps.iter().map(|step| STEP.wrapped(&with_mixed_numbers_whole(step), area.width - INDENT)),
            );
            let step_height = |lines: &Vec<String>| LINE_HEIGHT * lines.len() as f32 + 2.0;
            let pitch = panel.pitch_within(Rect { width: ANSWER_WIDTH, ..area });
            let height = panel.height(ANSWER_WIDTH, pitch);
            // A short working stays whole.
            make_room(
                &mut page,
                &mut y,
                steps.iter().map(step_height).sum::<f32>().clamp(height, height.max(area.height / 3.0)),
            );
            let points = panel.draw(&mut page, Rect { x: area.x, y, width: ANSWER_WIDTH, height }, pitch);
            for (name, (x, y)) in (1..).zip(points).filter(|_| self.request.figure.is_some()) {
                let style = Type { size: 6.0, colour: Colour::CINNABAR, ..STEP };
                page.label((x + 0.3 * pitch + 1.0, y - 0.3 * pitch - 2.0), format!("{name}"), style);
            }
            let mut bottom = y + height;
            for (number, lines) in (1..).zip(steps) {
                if make_room(&mut page, &mut y, step_height(&lines)) {
                    bottom = y;
                }
                let baseline = |line: usize| y + STEP.size + line as f32 * LINE_HEIGHT;
                page.text(
                    (area.x + INDENT - 4.0, baseline(0)),
                    format!("{number}."),
                    Type { align: Align::Right, ..STEP },
                );
                lines
                    .iter()
                    .enumerate()
                    .for_each(|(line, text)| page.text((area.x + INDENT, baseline(line)), text, STEP));
                y += step_height(&lines);
            }
            y = y.max(bottom) + BETWEEN_ANSWERS;
        }
        pages.push(page);
        pages
    }
}

/// A line that broke within 3 5/8 would seem to end in 3.
fn with_mixed_numbers_whole(step: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut text = String::new();
    for word in step.split(' ') {
        let is_part = text.ends_with(is_digit) && word.starts_with(is_digit) && word.contains('/');
        text.extend([if is_part { "\u{a0}" } else { " " }, word]);
    }
    text.trim_start().to_owned()
}

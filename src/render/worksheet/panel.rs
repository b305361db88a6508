//! One puzzle or its answer: a caption, the boxes, and under them any numbers to use or letters to find.

use std::cell::OnceCell;

use super::Part;
use crate::grid::Number;
use crate::model::{Figure, Values};
use crate::puzzle::worksheet::{Clue, Exercise, Request};
use crate::render::figure::draw_circles;
use crate::render::font::Face;
use crate::render::grid_area::GridArea;
use crate::render::number::{number_width, write_number};
use crate::render::page::{Align, Colour, Page, Pen, Point, Rect, Type};

const MILLIMETRE: f32 = 72.0 / 25.4;
/// The width of a circle, as a part of the pitch.
const CIRCLE: f32 = 0.8;
/// The type of the numbers to use.
const CARD: Type = Type::new(Face::Sans, 12.0);

pub struct Panel<'a> {
    request: &'a Request,
    number: usize,
    exercise: &'a Exercise,
    part: Part,
    /// The middle of each box from the top left corner, in pitches.
    points: Vec<Point>,
    /// The room for each card. Measuring text is slow, and every layout that is tried needs it.
    card_size: OnceCell<Point>,
}

impl<'a> Panel<'a> {
    pub fn new(request: &'a Request, number: usize, exercise: &'a Exercise, part: Part) -> Self {
        let points = match request.figure {
            Some(shape) => {
                shape.points(request.order).iter().map(|[x, y]| (x + CIRCLE / 2.0, y + CIRCLE / 2.0)).collect()
            }
            None => exercise.clues.iter().map(|(cell, _)| (cell.col as f32 + 0.5, cell.row as f32 + 0.5)).collect(),
        };
        Self { request, number, exercise, part, points, card_size: OnceCell::new() }
    }

    pub fn most_per_page(&self) -> usize {
        if self.part == Part::Key { 24 } else { 12 }
    }

    /// At which a child has room to write the longest number, or a teacher can read it.
    pub fn least_pitch(&self) -> f32 {
        let (least, size) = if self.part == Part::Key { (8.0, 8.0) } else { (13.0, 16.0) };
        let least = least * MILLIMETRE * if self.has_fractions() { 1.15 } else { 1.0 };
        let width = |&number| number_width(number, Type::new(Face::Sans, size));
        let widest = self.exercise.solution.cells().iter().map(width).fold(0.0, f32::max);
        // An expression is printed, and so may be smaller.
        least.max(1.25 * widest).max(1.2 * self.widest(Type::new(Face::Sans, 0.7 * size))) / self.box_share()
    }

    /// The greatest pitch at which it fits.
    pub fn pitch_within(&self, slot: Rect) -> f32 {
        let (width, height) = self.extent();
        let most = if self.part == Part::Key { 44.0 / self.box_share() } else { f32::INFINITY };
        let room = (slot.height - self.caption_height() - self.foot_height(slot.width)).max(1.0);
        (slot.width / width).min(room / height).min(most)
    }

    pub fn height(&self, width: f32, pitch: f32) -> f32 {
        self.caption_height() + self.extent().1 * pitch + self.foot_height(width)
    }

    /// Draws it in the middle of `slot`, and gives the middle of each box.
    pub fn draw(&self, page: &mut Page, slot: Rect, pitch: f32) -> Vec<Point> {
        let (width, height) = (self.extent().0 * pitch, self.extent().1 * pitch);
        let top = slot.y + (slot.height - self.height(slot.width, pitch)) / 2.0 + self.caption_height();
        let area = Rect { x: slot.x + (slot.width - width) / 2.0, y: top, width, height };
        let points = Vec::from_iter(self.points.iter().map(|(x, y)| (area.x + x * pitch, area.y + y * pitch)));
        let pen = Pen { colour: Colour::INK, width: if self.part == Part::Key { 0.9 } else { 1.4 } };
        match &self.exercise.rules.outline {
            Some(outline) => draw_circles(page, &Figure::outlined(outline), &points, pitch * CIRCLE / 2.0, pen),
            None => GridArea { area, order: self.request.order }.rule(page, pen),
        }
        self.write_boxes(page, &points, pitch * self.box_share());
        self.draw_caption(page, area);
        self.draw_cards(page, Rect { y: top + height, ..slot });
        self.draw_unknowns(page, area);
        points
    }

    fn box_share(&self) -> f32 {
        if self.request.figure.is_some() { CIRCLE } else { 1.0 }
    }

    /// The width and the height of the boxes, in pitches.
    fn extent(&self) -> Point {
        let half = self.box_share() / 2.0;
        self.points
            .iter()
            .fold((0.0, 0.0), |(width, height): Point, (x, y)| (width.max(x + half), height.max(y + half)))
    }

    fn has_fractions(&self) -> bool {
        self.exercise.solution.cells().iter().any(|number| number.notation().is_fraction())
    }

    fn widest(&self, style: Type) -> f32 {
        let numbers = self.exercise.solution.cells().iter().map(|&number| number_width(number, style));
        let expressions = self.exercise.clues.cells().iter().filter_map(Clue::expression);
        let expressions = expressions.filter(|_| self.part == Part::Puzzles).map(|it| style.width(&format!("{it:#}")));
        numbers.chain(expressions).fold(0.0, f32::max)
    }

    fn small(&self) -> Type {
        Type::new(Face::Sans, if self.part == Part::Key { 8.5 } else { 12.0 })
    }

    fn caption_height(&self) -> f32 {
        self.small().size * if self.has_fractions() { 2.3 } else { 1.5 }
    }

    fn foot_height(&self, width: f32) -> f32 {
        let ((_, height), columns) = self.card_layout(width);
        let unknowns = if self.exercise.unknowns.is_empty() { 0.0 } else { 2.0 * self.small().size };
        unknowns
            + self.cards().len().div_ceil(columns) as f32 * height
            + if self.cards().is_empty() { 0.0 } else { 6.0 }
    }

    /// One size serves every box, at which the longest number fits.
    fn write_boxes(&self, page: &mut Page, points: &[Point], side: f32) {
        let bold = Type::new(Face::Bold, side * 0.42);
        let fitted = if self.part == Part::Key { bold } else { Type { face: Face::Sans, ..bold } };
        let fitted = fitted.shrunk(self.widest(fitted), side * 0.82);
        for ((cell, clue), &(x, y)) in self.exercise.clues.iter().zip(points) {
            let style = match (self.part, clue) {
                (Part::Puzzles, Clue::Gap) => continue,
                (Part::Puzzles, Clue::Expression(expression)) => {
                    page.label((x, y), format!("{expression:#}"), fitted);
                    continue;
                }
                (Part::Key, Clue::Number(_)) => Type { face: Face::Sans, colour: Colour::GREY, ..fitted },
                _ => fitted,
            };
            write_number(page, Rect::square(x - side / 2.0, y - side / 2.0, side), self.exercise.solution[cell], style);
        }
    }

    fn draw_caption(&self, page: &mut Page, boxes: Rect) {
        let (style, right, y) = (self.small(), boxes.x + boxes.width, boxes.y - self.caption_height() / 2.0 - 1.0);
        let (label, number) = (self.exercise.total_name(), self.number.to_string());
        let level = if self.request.levels.len() > 1 { self.exercise.level.to_string() } else { String::new() };
        let total = if self.part == Part::Key { Some(self.exercise.total) } else { self.exercise.rules.total() };
        let total_width = |style| total.map_or(3.5 * self.small().size, |total| number_width(total, style));
        let style =
            style.shrunk(style.width(&format!("{number}   {level} {label} ")) + total_width(style), boxes.width);
        let bold = Type { face: Face::Bold, align: Align::Left, ..style };
        page.label((boxes.x, y), &number, bold);
        if !level.is_empty() {
            let start = (boxes.x + bold.width(&format!("{number} ")), y + 0.36 * style.size);
            page.text(start, level, Type { face: Face::Sans, colour: Colour::GREY, size: 0.8 * style.size, ..bold });
        }
        let (width, indent) = (total_width(style), style.width(label) + 0.35 * style.size);
        let Some(total) = total else {
            let start = (right - width - indent, y + 0.36 * style.size);
            return page.blank(start, label, right, style);
        };
        page.label((right - width - indent, y), label, Type { align: Align::Left, ..style });
        write_number(page, Rect { x: right - 1.5 * width, y, width: 2.0 * width, height: 0.0 }, total, style);
    }

    /// The numbers that the pupil is to use, unless the instructions name them.
    fn cards(&self) -> &[Number] {
        match &self.exercise.rules.values {
            Values::List(numbers) if self.part == Part::Puzzles => numbers,
            _ => &[],
        }
    }

    /// The room for each card, and how many go in a row.
    fn card_layout(&self, width: f32) -> (Point, usize) {
        let measure = || (self.widest(CARD) + 10.0, if self.has_fractions() { 30.0 } else { 22.0 });
        let (size, count) = (*self.card_size.get_or_init(measure), self.cards().len());
        let rows = count.div_ceil(((width / size.0) as usize).max(1));
        (size, count.div_ceil(rows.max(1)).max(1))
    }

    fn draw_cards(&self, page: &mut Page, below: Rect) {
        let ((width, height), columns) = self.card_layout(below.width);
        for (row, numbers) in self.cards().chunks(columns).enumerate() {
            let (left, y) =
                (below.centre().0 - width * numbers.len() as f32 / 2.0, below.y + 8.0 + row as f32 * height);
            for (col, &number) in numbers.iter().enumerate() {
                let card = Rect { x: left + col as f32 * width + 1.5, y, width: width - 3.0, height: height - 3.0 };
                page.frame(card, Pen::HAIRLINE);
                write_number(page, card, number, CARD);
            }
        }
    }

    fn draw_unknowns(&self, page: &mut Page, boxes: Rect) {
        let (style, width) = (Type { align: Align::Left, ..self.small() }, boxes.width / 2.0);
        for (place, (letter, value)) in self.exercise.unknowns.iter().enumerate() {
            let start = (boxes.x + place as f32 * width, boxes.y + boxes.height + 1.7 * style.size);
            match self.part {
                Part::Puzzles => page.blank(start, &format!("{letter} ="), start.0 + width * 0.8, style),
                Part::Key => page.text(start, format!("{letter} = {value}"), Type { face: Face::Bold, ..style }),
            }
        }
    }
}

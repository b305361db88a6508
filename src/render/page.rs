//! A picture as a list of marks. Lengths are in points, from the top left.

use super::font::Face;
use super::shaping;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub const INK: Self = Self(0x22, 0x1e, 0x1a);
    pub const GREY: Self = Self(0x6b, 0x65, 0x5d);
    pub const WHITE: Self = Self(0xff, 0xff, 0xff);
    pub const CINNABAR: Self = Self(0xb8, 0x35, 0x25);

    /// The colour that lies `share` of the way from this one to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Self(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }
}

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn square(x: f32, y: f32, side: f32) -> Self {
        Self { x, y, width: side, height: side }
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
}

impl Pen {
    pub const HAIRLINE: Self = Self { colour: Colour::GREY, width: 0.5 };

    /// The length of a dash, and of the space after it.
    pub(super) fn dash(self) -> f32 {
        3.0 * self.width
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
}

impl Type {
    /// Black and centred.
    pub const fn new(face: Face, size: f32) -> Self {
        Self { face, size, colour: Colour::INK, align: Align::Centre }
    }

    pub fn width(self, text: &str) -> f32 {
        shaping::width(self.face.or_widest(text), text) * self.size
    }

    /// The lines that `text` takes within `room`. A word that is too long for a line is broken.
    pub fn wrapped(self, text: &str, room: f32) -> Vec<String> {
        let (mut lines, mut used) = (vec![String::new()], 0.0);
        for word in text.split_inclusive(' ') {
            let is_too_long = self.width(word.trim_end()) > room;
            for piece in word.split_inclusive(|_| is_too_long) {
                if used > 0.0 && used + self.width(piece.trim_end()) > room {
                    lines.push(String::new());
                    used = 0.0;
                }
                lines.last_mut().expect("there is a line").push_str(piece);
                used += self.width(piece);
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// The same type, made smaller if `text` would be wider than `room`.
    pub fn fitted(self, text: &str, room: f32) -> Self {
        self.shrunk(self.width(text), room)
    }

    /// The same type, made smaller if something that is `width` wide in it would be wider than `room`.
    pub fn shrunk(self, width: f32, room: f32) -> Self {
        if width > room { Self { size: self.size * (room / width), ..self } } else { self }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Mark {
    Fill(Rect, Colour),
    Frame(Rect, Pen),
    Line(Vec<Point>, Pen),
    Dashes([Point; 2], Pen),
    /// A centre and a radius, with the colour inside and the pen of the rim.
    Circle(Point, f32, Option<Colour>, Option<Pen>),
    /// The point is on the baseline.
    Text(Point, String, Type),
}

#[derive(Clone, Debug)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    /// What a screen reader or a window's title bar calls it.
    pub(super) name: String,
    pub(super) marks: Vec<Mark>,
}

impl Page {
    pub fn new(width: f32, height: f32, name: impl Into<String>) -> Self {
        Self { width, height, name: name.into(), marks: Vec::new() }
    }

    pub fn marks(&self) -> usize {
        self.marks.len()
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.marks.push(Mark::Fill(rect, colour));
    }

    pub fn frame(&mut self, rect: Rect, pen: Pen) {
        self.marks.push(Mark::Frame(rect, pen));
    }

    /// Joins the points in turn, with round corners and ends.
    pub fn line(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.marks.push(Mark::Line(points.into(), pen));
    }

    pub fn dashes(&mut self, ends: [Point; 2], pen: Pen) {
        self.marks.push(Mark::Dashes(ends, pen));
    }

    pub fn circle(&mut self, centre: Point, radius: f32, inside: Option<Colour>, rim: Option<Pen>) {
        self.marks.push(Mark::Circle(centre, radius, inside, rim));
    }

    /// Writes with the middle of the digits at `centre`.
    pub fn label(&mut self, (x, y): Point, text: impl Into<String>, style: Type) {
        self.text((x, y + style.size * 0.36), text, style);
    }

    /// A label, and after it a line to write on as far as `end`.
    pub fn blank(&mut self, (x, y): Point, label: &str, end: f32, style: Type) {
        self.text((x, y), label, Type { align: Align::Left, ..style });
        self.line([(x + style.width(label) + 5.0, y + 2.0), (end, y + 2.0)], Pen::HAIRLINE);
    }

    pub fn text(&mut self, baseline: Point, text: impl Into<String>, style: Type) {
        let text = text.into();
        let face = style.face.or_widest(&text);
        self.marks.push(Mark::Text(baseline, text, Type { face, ..style }));
    }
}

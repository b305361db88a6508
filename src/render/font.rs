//! The typefaces, which are compiled in, and the widths of their letters.

use std::sync::LazyLock;

use rustybuzz::ttf_parser::{self, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Sans,
    Bold,
    Serif,
}

impl Face {
    pub const ALL: [Self; 3] = [Self::Sans, Self::Bold, Self::Serif];

    pub fn data(self) -> &'static [u8] {
        match self {
            Self::Sans => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
            Self::Serif => dejavu::serif::regular(),
        }
    }

    /// The glyph for a character, and its width at size 1.
    pub fn glyph(self, c: char) -> Option<(GlyphId, f32)> {
        static TABLES: LazyLock<[ttf_parser::Face<'static>; 3]> =
            LazyLock::new(|| Face::ALL.map(|face| ttf_parser::Face::parse(face.data(), 0).expect("a valid font")));
        let tables = &TABLES[self as usize];
        let glyph = tables.glyph_index(c)?;
        Some((glyph, f32::from(tables.glyph_hor_advance(glyph)?) / f32::from(tables.units_per_em())))
    }

    /// The width of `text` at size 1, without kerning.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|c| self.glyph(c).map_or(1.0, |(_, width)| width)).sum()
    }

    /// This face if it can write `text`, else the one that knows the most scripts.
    pub fn or_widest(self, text: &str) -> Self {
        if text.chars().all(|c| self.glyph(c).is_some()) { self } else { Self::Sans }
    }
}

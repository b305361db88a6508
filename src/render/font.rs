//! The typefaces, which are compiled in, and the widths of their letters.

use std::sync::LazyLock;

use rustybuzz::ttf_parser::GlyphId;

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

    pub fn tables(self) -> &'static rustybuzz::Face<'static> {
        static TABLES: LazyLock<[rustybuzz::Face<'static>; 3]> =
            LazyLock::new(|| Face::ALL.map(|face| rustybuzz::Face::from_slice(face.data(), 0).expect("a valid font")));
        &TABLES[self as usize]
    }

    /// A length in the font's own units, at size 1.
    pub fn em(self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.tables().units_per_em() as f32
    }

    /// The glyph for a character, and its width at size 1.
    pub fn glyph(self, c: char) -> Option<(GlyphId, f32)> {
        let tables = self.tables();
        let glyph = tables.glyph_index(c)?;
        Some((glyph, self.em(tables.glyph_hor_advance(glyph)?)))
    }

    /// This face if it can write `text`, else the one that knows the most scripts.
    pub fn or_widest(self, text: &str) -> Self {
        if text.chars().all(|c| self.glyph(c).is_some()) { self } else { Self::Sans }
    }
}

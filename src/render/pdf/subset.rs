//! The glyphs of one face that a document uses, embedded as a CID font.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use rustybuzz::ttf_parser::GlyphId;
use subsetter::GlyphRemapper;

use super::deflate;
use crate::render::font::Face;
use crate::render::shaping::Glyph;
use crate::rng::Rng;

/// A code is the glyph's own number in the subset.
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// Required, but used only to imitate a font that is not embedded.
const STEM_WIDTH: f32 = 95.0;

pub struct Subset {
    face: Face,
    codes: GlyphRemapper,
    texts: BTreeMap<u16, String>,
}

impl Subset {
    pub fn new(face: Face) -> Self {
        Self { face, codes: GlyphRemapper::new(), texts: BTreeMap::new() }
    }

    /// The font's PostScript name, by which the pages ask for it.
    pub fn name(&self) -> Name<'static> {
        Name(match self.face {
            Face::Sans => b"DejaVuSans",
            Face::Bold => b"DejaVuSans-Bold",
            Face::Serif => b"DejaVuSerif",
        })
    }

    /// Adds a glyph to the subset, and gives the code that shows it.
    pub fn code(&mut self, glyph: &Glyph<'_>) -> u16 {
        let code = self.codes.remap(glyph.id.0);
        // A glyph may also stand for a mirrored bracket or an unseen mark. Its own character wins.
        let is_own = || glyph.text.parse().ok().and_then(|c| self.face.glyph(c)).is_some_and(|(id, _)| id == glyph.id);
        if self.texts.get(&code).is_none_or(|text| text != glyph.text && is_own()) {
            self.texts.insert(code, glyph.text.to_owned());
        }
        code
    }

    pub fn is_used(&self) -> bool {
        !self.texts.is_empty()
    }

    /// Writes the font's objects, and gives the one that pages refer to.
    pub fn embed(&self, file: &mut Pdf, next_id: &mut Ref) -> Ref {
        let [font, descendant, descriptor, program, to_unicode] = [(); 5].map(|()| next_id.bump());
        let (tables, name) = (self.face.tables(), self.tagged_name());
        let name = Name(&name);
        let length = |units: i32| self.face.em(units) * 1000.0;

        let encoding = Name(b"Identity-H");
        file.type0_font(font)
            .base_font(name)
            .encoding_predefined(encoding)
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let widths = self.codes.remapped_gids().map(|id| tables.glyph_hor_advance(GlyphId(id)).unwrap_or(0));
        file.cid_font(descendant)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, widths.map(|width| length(width.into())));
        let bounds = tables.global_bounding_box();
        let [left, bottom, right, top, ascent, descent] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max, tables.ascender(), tables.descender()]
                .map(|units| length(units.into()));
        file.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(ascent)
            .descent(descent)
            .cap_height(ascent)
            .stem_v(STEM_WIDTH)
            .font_file2(program);
        let outlines = subsetter::subset(self.face.data(), 0, &self.codes).expect("a TrueType font");
        file.stream(program, &deflate(&outlines))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), outlines.len() as i32);
        file.cmap(to_unicode, &self.unicode_map());
        font
    }

    /// A subset's name starts with six capitals that tell it from other subsets of the font.
    fn tagged_name(&self) -> Vec<u8> {
        let mut rng = Rng::keyed(&self.codes.remapped_gids().map(u64::from).collect::<Vec<_>>());
        [&[(); 6].map(|()| b'A' + rng.below(26) as u8), &b"+"[..], self.name().0].concat()
    }

    /// Lets a reader search and copy the text.
    fn unicode_map(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.texts.iter().for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        map.finish().into_vec()
    }
}

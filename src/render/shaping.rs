//! Text as positioned glyphs, in the order and the forms that a browser gives it.

use std::ops::Range;

use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{BufferClusterLevel, Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::font::Face;

/// What a font gives for a character that it lacks.
const MISSING: GlyphId = GlyphId(0);
/// A browser takes such a character from another font, where it may well be square.
const MISSING_WIDTH: f32 = 1.0;

pub struct Glyph<'a> {
    pub id: GlyphId,
    /// What a reader gets by copying it: several letters, for a ligature.
    pub text: &'a str,
}

/// Glyphs that follow each other by their own widths.
pub struct Run<'a> {
    /// Right and up from the start of the text, at size 1.
    pub offset: (f32, f32),
    pub glyphs: Vec<Glyph<'a>>,
}

/// A line of text, from left to right.
#[derive(Default)]
pub struct Shaped<'a> {
    pub runs: Vec<Run<'a>>,
    /// At size 1.
    pub width: f32,
}

impl<'a> Shaped<'a> {
    pub fn new(face: Face, text: &'a str) -> Self {
        if is_plain(text) {
            let glyph = |(at, c): (usize, char)| Glyph {
                id: face.glyph(c).map_or(MISSING, |(id, _)| id),
                text: &text[at..at + c.len_utf8()],
            };
            let run = Run { offset: (0.0, 0.0), glyphs: text.char_indices().map(glyph).collect() };
            return Self { runs: Vec::from_iter((!text.is_empty()).then_some(run)), width: width(face, text) };
        }
        let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let mut line = Self::default();
        for range in ranges {
            let (is_rtl, mut pieces) = (levels[range.start].is_rtl(), by_script(text, range));
            if is_rtl {
                pieces.reverse();
            }
            pieces.into_iter().for_each(|piece| line.push(face, piece, is_rtl));
        }
        line
    }

    /// The first character that the face lacks.
    pub fn missing(&self) -> Option<char> {
        self.runs.iter().flat_map(|run| &run.glyphs).find(|glyph| glyph.id == MISSING)?.text.chars().next()
    }

    /// Adds text of one script and direction, as one run for each glyph, since kerning or an accent may move any.
    fn push(&mut self, face: Face, text: &'a str, is_rtl: bool) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
        let output = rustybuzz::shape(face.tables(), &[], buffer);
        let starts = || output.glyph_infos().iter().map(|info| info.cluster as usize);
        for (info, position) in output.glyph_infos().iter().zip(output.glyph_positions()) {
            let (id, start) = (GlyphId(info.glyph_id as u16), info.cluster as usize);
            let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
            let offset = (self.width + face.em(position.x_offset), face.em(position.y_offset));
            self.runs.push(Run { offset, glyphs: vec![Glyph { id, text: &text[start..end] }] });
            self.width += if id == MISSING { MISSING_WIDTH } else { face.em(position.x_advance) };
        }
    }
}

/// The width of `text` at size 1.
pub fn width(face: Face, text: &str) -> f32 {
    match is_plain(text) {
        true => text.chars().map(|c| face.glyph(c).map_or(MISSING_WIDTH, |(_, width)| width)).sum(),
        false => Shaped::new(face, text).width,
    }
}

/// Whether a line starts at the right, as it does when its first letter is Hebrew or Arabic.
pub fn starts_at_right(text: &str) -> bool {
    !is_plain(text) && ParagraphBidiInfo::new(text, None).paragraph_level.is_rtl()
}

/// Shaping joins and orders the letters of other scripts, but is far too slow for thousands of numbers.
fn is_plain(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii() || "−×÷£€¥₹".contains(c))
}

/// The shaper takes one script at a time. Spaces, digits and accents stay with the letters before them.
fn by_script(text: &str, range: Range<usize>) -> Vec<&str> {
    let (text, mut pieces, mut start, mut current) = (&text[range], Vec::new(), 0, None);
    for (at, script) in text.char_indices().map(|(at, c)| (at, c.script())) {
        let is_shared = matches!(script, Script::Common | Script::Inherited | Script::Unknown);
        if !is_shared && current.replace(script).is_some_and(|before| before != script) {
            pieces.push(&text[start..at]);
            start = at;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Vec<Glyph<'_>> {
        Shaped::new(Face::Sans, text).runs.into_iter().flat_map(|run| run.glyphs).collect()
    }

    fn ids(text: &str) -> Vec<GlyphId> {
        glyphs(text).iter().map(|glyph| glyph.id).collect()
    }

    #[test]
    fn a_number_is_one_run() {
        assert_eq!(Shaped::new(Face::Sans, "−£1.20").runs.len(), 1);
    }

    #[test]
    fn each_word_runs_its_own_way_and_the_first_letter_says_which_way_they_follow() {
        for (text, from_the_left) in [
            ("טוב", "ב|ו|ט"),
            ("טוב 50!", "!|5|0| |ב|ו|ט"),
            ("To محمد!", "T|o| |د|م|ح|م|!"),
            ("טוב Ada", "A|d|a| |ב|ו|ט"),
            ("défi", "d|é|fi"),
        ] {
            assert_eq!(Vec::from_iter(glyphs(text).iter().map(|glyph| glyph.text)).join("|"), from_the_left);
        }
    }

    #[test]
    fn brackets_face_what_they_hold() {
        assert_eq!(ids("ט (5)")[..3], ids("(5)"));
    }

    #[test]
    fn arabic_is_joined_beside_any_script_and_measured_so() {
        let (joined, apart) = (ids("محمد"), ["م", "ح", "م", "د"].map(|letter| width(Face::Sans, letter)));
        assert!(ids("To محمد").ends_with(&joined) && ids("טוב محمد").starts_with(&joined));
        assert!(!joined.contains(&ids("ح")[0]) && width(Face::Sans, "محمد") < apart.iter().sum());
    }

    #[test]
    fn only_a_character_that_shows_can_be_missing() {
        assert_eq!(Shaped::new(Face::Sans, "For 李明").missing(), Some('李'));
        assert_eq!(Shaped::new(Face::Sans, "For \u{2067}טוב\u{2069}").missing(), None);
    }
}

//! Text as positioned glyphs.

use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{BufferClusterLevel, UnicodeBuffer};

use crate::refusal::{Code, Refusal};
use crate::render::font::Face;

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

pub fn runs(face: Face, text: &str) -> Result<Vec<Run<'_>>, Refusal> {
    let glyphs = text.char_indices().map(|(at, c)| {
        let (id, _) = face.glyph(c).ok_or_else(|| unprintable(c))?;
        Ok(Glyph { id, text: &text[at..at + c.len_utf8()] })
    });
    let glyphs = glyphs.collect::<Result<Vec<_>, Refusal>>()?;
    // Shaping joins and orders the letters of other scripts, but is far too slow for thousands of numbers.
    if text.chars().any(|c| !c.is_ascii() && c != '−') {
        return Ok(shaped(face, text));
    }
    Ok(Vec::from_iter((!glyphs.is_empty()).then_some(Run { offset: (0.0, 0.0), glyphs })))
}

/// One run for each glyph, since kerning or an accent may move any of them.
fn shaped<'a>(face: Face, text: &'a str) -> Vec<Run<'a>> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
    let output = rustybuzz::shape(face.tables(), &[], buffer);
    let starts = || output.glyph_infos().iter().map(|info| info.cluster as usize);
    let mut pen = 0;
    let runs = output.glyph_infos().iter().zip(output.glyph_positions()).map(|(info, position)| {
        let start = info.cluster as usize;
        let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
        let offset = (face.em(pen + position.x_offset), face.em(position.y_offset));
        pen += position.x_advance;
        Run { offset, glyphs: vec![Glyph { id: GlyphId(info.glyph_id as u16), text: &text[start..end] }] }
    });
    runs.collect()
}

fn unprintable(c: char) -> Refusal {
    let detail = format!("The PDF's font has no {c:?} (U+{:04X}). Leave it out of the title, or choose svg.", c as u32);
    Refusal::new(Code::UnprintableTitle, detail)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str) -> Vec<&str> {
        runs(Face::Sans, text).unwrap().iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.text).collect()
    }

    #[test]
    fn a_number_is_one_run() {
        assert_eq!(runs(Face::Sans, "−12").unwrap().len(), 1);
        assert_eq!(texts("−12"), ["−", "1", "2"]);
    }

    #[test]
    fn hebrew_runs_from_the_right_and_a_ligature_keeps_its_letters() {
        assert_eq!(texts("טוב"), ["ב", "ו", "ט"]);
        assert_eq!(texts("défi"), ["d", "é", "fi"]);
        assert!(runs(Face::Sans, "טוב").unwrap().is_sorted_by(|left, right| left.offset.0 < right.offset.0));
    }
}

//! Pages as a PDF, with their fonts embedded.

use std::sync::LazyLock;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, TextDirection};

use super::font::Face;
use super::page::{Align, Colour, Mark, Page, Pen, Point, Rect, Type};
use crate::refusal::Refusal;

static FONTS: LazyLock<[Font; 3]> =
    LazyLock::new(|| Face::ALL.map(|face| Font::new(face.data().into(), 0).expect("a valid font")));

/// Refuses text that the fonts cannot write, rather than print empty boxes.
pub fn pdf(pages: &[Page]) -> Result<Vec<u8>, Refusal> {
    let mut document = Document::new();
    if let Some(first) = pages.first() {
        document.set_metadata(Metadata::new().title(first.name.clone()).creator("loshu".into()));
    }
    for page in pages {
        let mut sheet =
            document.start_page_with(PageSettings::from_wh(page.width, page.height).expect("a page has an area"));
        let mut surface = sheet.surface();
        page.marks.iter().try_for_each(|mark| draw(&mut surface, mark))?;
    }
    Ok(document.finish().expect("the fonts can be embedded, and no standard is enforced"))
}

fn draw(surface: &mut Surface<'_>, mark: &Mark) -> Result<(), Refusal> {
    let mut path = PathBuilder::new();
    let mut outline =
        |rect: &Rect| geom::Rect::from_xywh(rect.x, rect.y, rect.width, rect.height).map(|rect| path.push_rect(rect));
    match mark {
        Mark::Fill(rect, colour) => {
            outline(rect);
            use_fill(surface, *colour);
        }
        Mark::Frame(rect, pen) => {
            outline(rect);
            use_pen(surface, *pen, LineJoin::Miter);
        }
        Mark::Line(points, pen) => {
            points.iter().take(1).for_each(|&(x, y)| path.move_to(x, y));
            points.iter().skip(1).for_each(|&(x, y)| path.line_to(x, y));
            use_pen(surface, *pen, LineJoin::Round);
        }
        Mark::Text(baseline, text, style) => return write(surface, *baseline, text, *style),
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
    Ok(())
}

fn write(surface: &mut Surface<'_>, (x, y): Point, text: &str, style: Type) -> Result<(), Refusal> {
    let glyphs = text.char_indices().map(|(at, c)| {
        let (glyph, width) = style.face.glyph(c).ok_or_else(|| {
            let detail =
                format!("The PDF's font has no {c:?} (U+{:04X}). Leave it out of the title, or ask for svg.", c as u32);
            Refusal::impossible("unprintable-title", detail)
        })?;
        Ok(KrillaGlyph::new(GlyphId::new(glyph.0.into()), width, 0.0, 0.0, 0.0, at..at + c.len_utf8(), None))
    });
    let glyphs = glyphs.collect::<Result<Vec<_>, Refusal>>()?;
    let left = match style.align {
        Align::Left => x,
        Align::Centre => x - style.width(text) / 2.0,
        Align::Right => x - style.width(text),
    };
    let (start, font) = (geom::Point::from_xy(left, y), FONTS[style.face as usize].clone());
    use_fill(surface, style.colour);
    // Shaping joins and orders the letters of other scripts, but is far too slow for thousands of numbers.
    if text.chars().any(|c| !c.is_ascii() && c != '−') {
        surface.draw_text(start, font, style.size, text, false, TextDirection::Auto);
    } else if !glyphs.is_empty() {
        surface.draw_glyphs(start, &glyphs, font, text, style.size, false);
    }
    Ok(())
}

fn paint(Colour(red, green, blue): Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn use_fill(surface: &mut Surface<'_>, colour: Colour) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
}

fn use_pen(surface: &mut Surface<'_>, pen: Pen, line_join: LineJoin) {
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke {
        paint: paint(pen.colour),
        width: pen.width,
        line_cap: LineCap::Round,
        line_join,
        ..Stroke::default()
    }));
}

//! Pages as a PDF, with their fonts embedded.

mod subset;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use self::subset::Subset;
use super::font::Face;
use super::page::{Align, Colour, Mark, Page, Pen, Point, Type};
use super::shaping::Shaped;
use crate::refusal::{Code, Refusal};

/// Refuses text that the fonts cannot write, rather than print empty boxes.
pub fn pdf(pages: &[Page]) -> Result<Vec<u8>, Refusal> {
    let mut file = Pdf::new();
    let mut next_id = Ref::new(1);
    let (catalog, tree, resources) = (next_id.bump(), next_id.bump(), next_id.bump());
    let mut fonts = Face::ALL.map(Subset::new);
    let mut kids = Vec::new();
    for page in pages {
        let (id, contents) = (next_id.bump(), next_id.bump());
        file.stream(contents, &deflate(&draw(page, &mut fonts)?)).filter(Filter::FlateDecode);
        let size = Rect::new(0.0, 0.0, page.width, page.height);
        file.page(id).parent(tree).media_box(size).contents(contents).pair(Name(b"Resources"), resources);
        kids.push(id);
    }
    let used = fonts.iter().filter(|font| font.is_used());
    let embedded: Vec<_> = used.map(|font| (font.name(), font.embed(&mut file, &mut next_id))).collect();
    file.indirect(resources).dict().insert(Name(b"Font")).dict().pairs(embedded);
    file.pages(tree).count(kids.len() as i32).kids(kids);
    file.catalog(catalog).pages(tree);
    if let Some(first) = pages.first() {
        file.document_info(next_id.bump()).title(TextStr(&first.name)).creator(TextStr("loshu"));
    }
    Ok(file.finish())
}

fn draw(page: &Page, fonts: &mut [Subset]) -> Result<Vec<u8>, Refusal> {
    let mut content = Content::new();
    // A PDF measures from the bottom left, and a page from the top left.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height]).set_line_cap(LineCapStyle::RoundCap);
    for mark in &page.marks {
        match mark {
            Mark::Fill(rect, colour) => {
                use_fill(&mut content, *colour).rect(rect.x, rect.y, rect.width, rect.height).fill_nonzero();
            }
            Mark::Frame(rect, pen) => {
                use_pen(&mut content, *pen, LineJoinStyle::MiterJoin);
                content.rect(rect.x, rect.y, rect.width, rect.height).stroke();
            }
            Mark::Line(points, pen) => {
                let Some((&(x, y), rest)) = points.split_first() else { continue };
                use_pen(&mut content, *pen, LineJoinStyle::RoundJoin).move_to(x, y);
                rest.iter().fold(&mut content, |content, &(x, y)| content.line_to(x, y)).stroke();
            }
            Mark::Dashes([(x1, y1), (x2, y2)], pen) => {
                use_pen(content.save_state(), *pen, LineJoinStyle::RoundJoin).set_dash_pattern([pen.dash()], 0.0);
                content.move_to(*x1, *y1).line_to(*x2, *y2).stroke().restore_state();
            }
            Mark::Circle(centre, radius, inside, rim) => {
                if let Some(colour) = inside {
                    trace_circle(use_fill(&mut content, *colour), *centre, *radius).fill_nonzero();
                }
                if let Some(pen) = rim {
                    trace_circle(use_pen(&mut content, *pen, LineJoinStyle::RoundJoin), *centre, *radius).stroke();
                }
            }
            Mark::Text(baseline, text, style) => {
                write(&mut content, &mut fonts[style.face as usize], *baseline, text, *style)?;
            }
        }
    }
    Ok(content.finish().into_vec())
}

/// PDF has no arcs, so each quarter is a Bézier curve.
fn trace_circle(content: &mut Content, (x, y): Point, radius: f32) -> &mut Content {
    let handle = 4.0 / 3.0 * (std::f32::consts::SQRT_2 - 1.0);
    content.move_to(x + radius, y);
    for (right, down) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        let at = |along: f32, across: f32| (x + along * right - across * down, y + along * down + across * right);
        let [(x1, y1), (x2, y2), (x3, y3)] = [at(1.0, handle), at(handle, 1.0), at(0.0, 1.0)];
        content.cubic_to(x1, y1, x2, y2, x3, y3);
    }
    content.close_path()
}

fn write(content: &mut Content, font: &mut Subset, (x, y): Point, text: &str, style: Type) -> Result<(), Refusal> {
    let line = Shaped::new(style.face, text);
    if let Some(c) = line.missing() {
        let detail =
            format!("The PDF's font has no {c:?} (U+{:04X}). Leave it out of the title, or choose svg.", c as u32);
        return Err(Refusal::new(Code::UnprintableTitle, detail));
    }
    if line.runs.is_empty() {
        return Ok(());
    }
    let left = match style.align {
        Align::Left => x,
        Align::Centre => x - line.width * style.size / 2.0,
        Align::Right => x - line.width * style.size,
    };
    use_fill(content, style.colour).begin_text().set_font(font.name(), style.size);
    for run in line.runs {
        let (right, up) = run.offset;
        let codes: Vec<u8> = run.glyphs.iter().flat_map(|glyph| font.code(glyph).to_be_bytes()).collect();
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, left + right * style.size, y - up * style.size]);
        content.show(Str(&codes));
    }
    content.end_text();
    Ok(())
}

fn use_fill(content: &mut Content, colour: Colour) -> &mut Content {
    let [red, green, blue] = channels(colour);
    content.set_fill_rgb(red, green, blue)
}

fn use_pen(content: &mut Content, pen: Pen, join: LineJoinStyle) -> &mut Content {
    let [red, green, blue] = channels(pen.colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(pen.width).set_line_join(join)
}

fn channels(Colour(red, green, blue): Colour) -> [f32; 3] {
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a Vec takes any bytes")
}

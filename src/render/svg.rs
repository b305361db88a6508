//! A page as SVG.

use std::fmt::{self, Write};

use super::font::Face;
use super::page::{Align, Colour, Mark, Page, Pen, Point, Rect, Type};
use super::shaping::starts_at_right;

const SANS: &str = "DejaVu Sans, Verdana, sans-serif";
const SERIF: &str = "DejaVu Serif, Georgia, serif";
const RTL: &str = r#" direction="rtl""#;

pub fn svg(page: &Page) -> String {
    let mut svg = String::new();
    write_page(page, &mut svg).expect("a String takes any text");
    svg
}

fn write_page(page: &Page, svg: &mut String) -> fmt::Result {
    let (width, height) = (Length(page.width), Length(page.height));
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" role="img" font-family="{SANS}" text-anchor="middle" fill="{}">"#,
        Colour::INK
    )?;
    writeln!(svg, "<title>{}</title>", escaped(&page.name))?;
    writeln!(svg, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Colour::WHITE)?;
    for mark in &page.marks {
        match mark {
            Mark::Fill(rect, colour) => writeln!(svg, r#"<rect {rect} fill="{colour}"/>"#)?,
            Mark::Frame(rect, pen) => writeln!(svg, "<rect {rect} {pen}/>")?,
            Mark::Line(points, pen) => {
                let points: Vec<_> = points.iter().map(|&(x, y)| format!("{},{}", Length(x), Length(y))).collect();
                let points = points.join(" ");
                writeln!(svg, r#"<polyline points="{points}" {pen} stroke-linecap="round" stroke-linejoin="round"/>"#)?;
            }
            Mark::Dashes([(x1, y1), (x2, y2)], pen) => {
                let [x1, y1, x2, y2, dash] = [*x1, *y1, *x2, *y2, pen.dash()].map(Length);
                writeln!(
                    svg,
                    r#"<path d="M{x1} {y1}L{x2} {y2}" {pen} stroke-linecap="round" stroke-dasharray="{dash}"/>"#
                )?;
            }
            Mark::Circle((x, y), radius, inside, rim) => {
                let circle = format!(r#"<circle cx="{}" cy="{}" r="{}""#, Length(*x), Length(*y), Length(*radius));
                inside.iter().try_for_each(|colour| writeln!(svg, r#"{circle} fill="{colour}"/>"#))?;
                rim.iter().try_for_each(|pen| writeln!(svg, "{circle} {pen}/>"))?;
            }
            Mark::Text(baseline, text, style) => write_text(svg, *baseline, text, *style)?,
        }
    }
    writeln!(svg, "</svg>")
}

fn write_text(svg: &mut String, (x, y): Point, text: &str, style: Type) -> fmt::Result {
    // An anchor names the start or the end of the text, and not its left or right.
    let (direction, align) = match (starts_at_right(text), style.align) {
        (false, align) => ("", align),
        (true, Align::Left) => (RTL, Align::Right),
        (true, Align::Centre) => (RTL, Align::Centre),
        (true, Align::Right) => (RTL, Align::Left),
    };
    let spaces = if text.contains("  ") { r#" xml:space="preserve""# } else { "" };
    let (x, y, style) = (Length(x), Length(y), Type { align, ..style });
    writeln!(svg, r#"<text x="{x}" y="{y}" {style}{direction}{spaces}>{}</text>"#, escaped(text))
}

/// Enough for the content of an element. No user's text goes into an attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A length to a hundredth of a point, with no trailing zeros.
struct Length(f32);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(f)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, width, height] = [self.x, self.y, self.width, self.height].map(Length);
        write!(f, r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
    }
}

impl fmt::Display for Pen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"fill="none" stroke="{}" stroke-width="{}""#, self.colour, Length(self.width))
    }
}

/// The attributes that differ from those on the root.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"font-size="{}""#, Length(self.size))?;
        match self.face {
            Face::Sans => {}
            Face::Bold => f.write_str(r#" font-weight="bold""#)?,
            Face::Serif => write!(f, r#" font-family="{SERIF}""#)?,
        }
        match self.align {
            Align::Left => f.write_str(r#" text-anchor="start""#)?,
            Align::Centre => {}
            Align::Right => f.write_str(r#" text-anchor="end""#)?,
        }
        if self.colour == Colour::INK { Ok(()) } else { write!(f, r#" fill="{}""#, self.colour) }
    }
}

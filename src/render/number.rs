//! Setting a number in type.

use super::page::{Align, Page, Pen, Rect, Type};
use crate::grid::Number;

/// Writes a number in the middle of `rect`, smaller if it must be. A fraction is stacked, beside any whole part.
pub fn write_number(page: &mut Page, rect: Rect, number: Number, style: Type) {
    let ((x, y), text) = (rect.centre(), typeset(number));
    let style = style.shrunk(number_width(number, style), rect.width * 0.84);
    let Some(stack) = Stack::of(&text, style) else { return page.label((x, y), text, style) };
    let (start, end) = (x - stack.width() / 2.0, x + stack.width() / 2.0);
    if !stack.lead.is_empty() {
        page.label((start, y), stack.lead, Type { align: Align::Left, ..style });
    }
    let (middle, small) = (end - stack.bar / 2.0, stack.small);
    page.text((middle, y - small.size * 0.22), stack.above, small);
    page.line([(end - stack.bar, y), (end, y)], Pen { colour: small.colour, width: small.size / 16.0 });
    page.text((middle, y + small.size * 0.95), stack.below, small);
}

/// How wide [`write_number`] draws a number, given the room.
pub fn number_width(number: Number, style: Type) -> f32 {
    let text = typeset(number);
    Stack::of(&text, style).map_or_else(|| style.width(&text), |stack| stack.width())
}

/// A fraction as it is drawn.
struct Stack<'a> {
    /// The sign and the whole part.
    lead: &'a str,
    above: &'a str,
    below: &'a str,
    small: Type,
    /// The width of the lead with the space after it, and that of the bar.
    indent: f32,
    bar: f32,
}

impl<'a> Stack<'a> {
    fn of(text: &'a str, style: Type) -> Option<Self> {
        let (before, below) = text.split_once('/')?;
        let (lead, above) = before.split_at(before.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let (lead, small) = (lead.trim_end(), Type { size: style.size * 0.8, ..style });
        let indent = if lead.is_empty() { 0.0 } else { style.width(lead) + style.size * 0.08 };
        let bar = small.width(above).max(small.width(below)) + small.size * 0.16;
        Some(Self { lead, above, below, small, indent, bar })
    }

    fn width(&self) -> f32 {
        self.indent + self.bar
    }
}

/// A number as it is printed.
pub fn typeset(number: Number) -> String {
    format!("{number:#}")
}

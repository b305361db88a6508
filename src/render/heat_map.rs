//! A survey as a calendar: a block for each year, with a row for each month and a column for each day.

use jiff::civil::Date;

use super::font::Face;
use super::page::{Align, Colour, Page, Point, Rect, Type};
use crate::dated::{Layout, Obstacle, Period, Survey, Total, month_name};

const MARGIN: f32 = 24.0;
/// The room for the heading and the key.
const HEADER: f32 = 120.0;
/// The room for a year's number, above its block.
const CAPTION: f32 = 24.0;

/// A shade for each number of digits that a date's count can have.
const SHADES: [Colour; 8] = [
    Colour(0xea, 0xf2, 0xe6),
    Colour(0xd6, 0xe9, 0xd6),
    Colour(0xb9, 0xdc, 0xc8),
    Colour(0x96, 0xcb, 0xbf),
    Colour(0x6f, 0xb3, 0xb8),
    Colour(0x4c, 0x93, 0xab),
    Colour(0x36, 0x6e, 0x96),
    Colour(0x28, 0x4a, 0x78),
];
const SHADE_LABELS: [&str; 8] = ["1", "10", "100", "1,000", "10⁴", "10⁵", "10⁶", "10⁷"];

fn no_square(obstacle: Obstacle) -> (Colour, &'static str) {
    match obstacle {
        Obstacle::Repeat(_) | Obstacle::RepeatAndMore(_) => (Colour(0xf0, 0xb5, 0x4d), "the top row repeats"),
        Obstacle::BelowMin { .. } | Obstacle::BelowMinAndMore { .. } => {
            (Colour(0xb5, 0xaf, 0xa6), "a number below min")
        }
        Obstacle::SmallTotal { .. } => (Colour::INK, "the total is too small"),
        Obstacle::NoPair { .. } | Obstacle::Exhaustive => (Colour(0xd6, 0x28, 0x28), "no way to finish"),
    }
}

fn colour(total: Total) -> Colour {
    match total {
        Total::Zero(obstacle) => no_square(obstacle).0,
        Total::Exactly(count) => SHADES[(count.ilog10() as usize).min(SHADES.len() - 1)],
    }
}

fn label(size: f32, align: Align) -> Type {
    Type { colour: Colour::GREY, align, ..Type::new(Face::Sans, size) }
}

/// Where the years lie. Lengths are multiples of 3 points, which is 4 pixels, so that no seams show.
struct Calendar {
    first_year: i16,
    columns: i16,
    /// The side of a day.
    side: f32,
    /// The room for the names of months and the numbers of days, which only large blocks have.
    axis: f32,
}

impl Calendar {
    fn new(period: Period) -> Self {
        let year = period.from.year();
        match period.to.year() - year {
            0..3 => Self { first_year: year, columns: 1, side: 18.0, axis: 30.0 },
            3..30 => Self { first_year: year, columns: 3, side: 6.0, axis: 0.0 },
            // A decade to a row.
            _ => Self { first_year: year - year % 10, columns: 10, side: 3.0, axis: 0.0 },
        }
    }

    fn pitch(&self) -> Point {
        (self.axis + 33.0 * self.side, CAPTION + self.axis / 2.0 + 12.0 * self.side)
    }

    /// The top left corner of 1 January.
    fn corner(&self, year: i16) -> Point {
        let (place, (across, down)) = (year - self.first_year, self.pitch());
        let (row, col) = (f32::from(place / self.columns), f32::from(place % self.columns));
        (MARGIN + self.axis + col * across, HEADER + (row + 1.0) * down - 12.0 * self.side)
    }

    fn day(&self, date: Date) -> Rect {
        let (x, y) = self.corner(date.year());
        let gap = (self.side / 18.0).floor() * 1.5;
        Rect::square(
            x + f32::from(date.day() - 1) * self.side,
            y + f32::from(date.month() - 1) * self.side,
            self.side - gap,
        )
    }

    fn draw_labels(&self, page: &mut Page, year: i16) {
        let (x, y) = self.corner(year);
        page.text(
            (x, y - self.axis / 2.0 - 5.0),
            year.to_string(),
            Type { colour: Colour::INK, ..label(11.0, Align::Left) },
        );
        if self.axis == 0.0 {
            return;
        }
        for day in 1..=31 {
            let (x, _) = self.day(jiff::civil::date(year, 1, day)).centre();
            page.text((x, y - 4.0), day.to_string(), label(8.0, Align::Centre));
        }
        for first in (1..=12).map(|month| jiff::civil::date(year, month, 1)) {
            page.text((x - 5.0, self.day(first).centre().1 + 3.0), &month_name(first)[..3], label(9.0, Align::Right));
        }
    }
}

pub fn heat_map(period: Period, layout: Layout, survey: &Survey) -> Page {
    let calendar = Calendar::new(period);
    let heading = format!("Date squares, {} to {}", layout.in_words(period.from), layout.in_words(period.to));
    let width = 2.0 * MARGIN + f32::from(calendar.columns) * calendar.pitch().0 - 2.0 * calendar.side;
    let height = calendar.corner(period.to.year()).1 + 12.0 * calendar.side + MARGIN;
    let mut page = Page::new(width, height, &heading);
    page.text((MARGIN, 39.0), heading, Type { align: Align::Left, ..Type::new(Face::Serif, 17.0) });
    page.text((MARGIN, 57.0), "In each year, months run down and days run across.", label(10.0, Align::Left));
    draw_key(&mut page, survey);
    for year in period.from.year()..=period.to.year() {
        calendar.draw_labels(&mut page, year);
    }
    for &(date, total) in &survey.days {
        page.fill(calendar.day(date), colour(total));
    }
    page
}

fn draw_key(page: &mut Page, survey: &Survey) {
    let mut kinds: Vec<_> = survey.days.iter().filter_map(|(_, total)| total.obstacle()).map(no_square).collect();
    kinds.sort_unstable_by_key(|&(_, name)| std::cmp::Reverse(name));
    let zeros = kinds.chunk_by(|a, b| a == b).map(|run| (run[0].0, format!("{} ({})", run[0].1, run.len())));
    draw_key_row(page, 84.0, "Squares from", SHADES.into_iter().zip(SHADE_LABELS.map(String::from)).collect());
    draw_key_row(page, 105.0, "None, because", zeros.collect());
}

fn draw_key_row(page: &mut Page, y: f32, caption: &str, entries: Vec<(Colour, String)>) {
    let (style, mut x) = (label(9.0, Align::Left), MARGIN + 78.0);
    if !entries.is_empty() {
        page.text((MARGIN, y), caption, Type { colour: Colour::INK, ..style });
    }
    for (colour, text) in entries {
        page.fill(Rect::square(x, y - 8.0, 9.0), colour);
        let width = style.width(&text);
        page.text((x + 12.0, y), text, style);
        x += width + 22.0;
    }
}

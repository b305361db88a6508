//! A date's square as a card to give.

use jiff::civil::Date;

use super::Title;
use super::font::Face;
use super::grid_area::GridArea;
use super::page::{Colour, Page, Pen, Rect, Type};
use crate::dated::{Layout, Pattern, Square};
use crate::grid::Cell;

/// A5.
const WIDTH: f32 = 419.53;
const HEIGHT: f32 = 595.28;
const MIDDLE: f32 = WIDTH / 2.0;
const TEXT_WIDTH: f32 = 320.0;
const SQUARE: GridArea = GridArea { area: Rect { x: MIDDLE - 120.0, y: 178.0, width: 240.0, height: 240.0 }, order: 4 };

const PAPER: Colour = Colour(0xfc, 0xf7, 0xec);
const GOLD: Colour = Colour(0xc2, 0x96, 0x45);
/// For up to four groups in one small picture.
const GROUP_COLOURS: [Colour; 4] =
    [Colour::CINNABAR, Colour(0xdd, 0xb2, 0x5c), Colour(0x3f, 0x6f, 0x78), Colour(0xa9, 0xbf, 0xa0)];

pub fn card(date: Date, layout: Layout, square: &Square, patterns: &[Pattern], title: Option<&Title>) -> Page {
    let date = layout.in_words(date);
    let title = Title::shown(title);
    let mut page = Page::new(WIDTH, HEIGHT, title.map_or_else(|| format!("A magic square for {date}"), str::to_owned));
    draw_border(&mut page);
    draw_title(&mut page, title.unwrap_or("A magic square for"));
    page.text((MIDDLE, 128.0), date, Type { colour: Colour::CINNABAR, ..Type::new(Face::Serif, 19.0) });
    draw_square(&mut page, layout, square);

    let sum: u16 = square[..4].iter().sum();
    page.text(
        (MIDDLE, 452.0),
        format!("Every row, column and diagonal adds up to {sum}."),
        Type::new(Face::Serif, 12.0),
    );
    let small = Type { colour: Colour::GREY, ..Type::new(Face::Serif, 9.5) };
    page.text((MIDDLE, 470.0), "So do the four cells of each colour in these patterns:", small);
    draw_shapes(&mut page, patterns);
    page.text(
        (MIDDLE, 540.0),
        format!("There are {} ways in all to make {sum} from four cells.", patterns.len() + 10),
        small,
    );
    page
}

/// The border keeps clear of the edge that home printers cannot reach.
fn draw_border(page: &mut Page) {
    let inset = |by: f32| Rect { x: by, y: by, width: WIDTH - 2.0 * by, height: HEIGHT - 2.0 * by };
    page.fill(inset(18.0), PAPER);
    page.frame(inset(18.0), Pen { colour: Colour::CINNABAR, width: 2.0 });
    // The inner line turns a square knot at each corner.
    let knot = [(25.0, 43.0), (37.0, 43.0), (37.0, 25.0), (25.0, 25.0), (25.0, 37.0), (43.0, 37.0), (43.0, 25.0)];
    let mut line: Vec<_> = knot.into_iter().chain(knot.map(|(x, y)| (WIDTH - x, y)).into_iter().rev()).collect();
    line.extend(line.clone().into_iter().rev().map(|(x, y)| (x, HEIGHT - y)));
    line.push(knot[0]);
    page.line(line, Pen { colour: GOLD, width: 0.9 });
}

/// A title too long for one line breaks at the space nearest its middle.
fn draw_title(page: &mut Page, title: &str) {
    let style = Type::new(Face::Serif, 25.0);
    let space = title.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(title.len() / 2));
    match space.filter(|_| style.width(title) > 1.25 * TEXT_WIDTH) {
        None => page.text((MIDDLE, 94.0), title, style.fitted(title, TEXT_WIDTH)),
        Some(space) => {
            let (first, second) = (&title[..space], &title[space + 1..]);
            let style = Type { size: 20.0, ..style }.fitted(first, TEXT_WIDTH).fitted(second, TEXT_WIDTH);
            page.text((MIDDLE, 98.0 - 1.25 * style.size), first, style);
            page.text((MIDDLE, 98.0), second, style);
        }
    }
}

fn draw_square(page: &mut Page, layout: Layout, square: &Square) {
    page.fill(SQUARE.area, Colour::WHITE);
    page.fill(Rect { height: SQUARE.area.height / 4.0, ..SQUARE.area }, Colour::CINNABAR);
    SQUARE.rule(page, Pen { colour: GOLD, width: 2.0 });
    for (col, part) in layout.arrange(["DAY", "MONTH", "CENTURY", "YEAR"]).into_iter().enumerate() {
        let (x, _) = SQUARE.cell(Cell::new(0, col)).centre();
        page.text((x, SQUARE.area.y - 9.0), part, Type { colour: Colour::GREY, ..Type::new(Face::Sans, 7.5) });
    }
    for (index, &number) in square.iter().enumerate() {
        let colour = if index < 4 { Colour::WHITE } else { Colour::INK };
        SQUARE.write(page, Cell::at(index, 4), number.into(), Type { colour, ..Type::new(Face::Serif, 25.0) });
    }
}

/// A row of small squares, each with groups of one shape that do not overlap.
fn draw_shapes(page: &mut Page, patterns: &[Pattern]) {
    let mut pictures: Vec<Vec<&Pattern>> = Vec::new();
    for pattern in patterns.iter().filter(|pattern| pattern.name.is_some()) {
        let goes_with = |other: &&Pattern| {
            other.name == pattern.name && !other.cells.iter().any(|cell| pattern.cells.contains(cell))
        };
        match pictures.iter_mut().find(|picture| picture.iter().all(goes_with)) {
            Some(picture) => picture.push(pattern),
            None => pictures.push(vec![pattern]),
        }
    }
    let pitch = (TEXT_WIDTH / pictures.len() as f32).min(42.0);
    let side = pitch * 0.8;
    for (index, picture) in pictures.iter().enumerate() {
        let centre = MIDDLE + pitch * (index as f32 - (pictures.len() - 1) as f32 / 2.0);
        let board = GridArea { area: Rect::square(centre - side / 2.0, 501.0 - side / 2.0, side), order: 4 };
        page.fill(board.area, Colour::WHITE);
        for (pattern, colour) in picture.iter().zip(GROUP_COLOURS) {
            pattern.cells.iter().for_each(|&cell| page.fill(board.cell(cell), colour));
        }
        board.rule(page, Pen { colour: GOLD, width: 0.7 });
    }
}

//! The markings that run through cells, or lie in one or between two.

use super::{CELL_SIDE, PALE, SMALL, are_neighbours, centre, midpoint};
use crate::grid::{Cell, Number};
use crate::render::grid_area::GridArea;
use crate::render::number::typeset;
use crate::render::page::{Colour, Page, Pen, Point, Rect, Type};
use crate::sudoku::{Allowed, Markings, Sudoku, Uniqueness, Whisper};

const GREEN: Colour = Colour(0x9c, 0xdb, 0xa0);
const PURPLE: Colour = Colour(0xe0, 0xb8, 0xf0);
const BLUE: Colour = Colour(0x7f, 0xb2, 0xe0);
pub const ARROW: Pen = Pen { colour: Colour::GREY, width: 1.6 };
const BULB: f32 = 0.38 * CELL_SIDE;

/// How an allowed cell is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Odd,
    Even,
    Pencilled,
}

impl Marker {
    pub fn of(allowed: &Allowed, sudoku: &Sudoku) -> Self {
        let leaves =
            |value: &Number, remainder| value.as_integer().is_some_and(|whole| whole.rem_euclid(2) == remainder);
        let is_all =
            |remainder| sudoku.values().iter().all(|value| allowed.values.contains(value) == leaves(value, remainder));
        match () {
            () if is_all(1) => Self::Odd,
            () if is_all(0) => Self::Even,
            () => Self::Pencilled,
        }
    }
}

/// Whether all the whispers have one gap, so that a note can give it.
pub fn common_gap(whispers: &[Whisper]) -> Option<Number> {
    whispers.first().map(|first| first.gap).filter(|&gap| whispers.iter().all(|whisper| whisper.gap == gap))
}

/// All that lies under the lines of the grid, the broadest first.
pub fn draw_below(page: &mut Page, board: GridArea, sudoku: &Sudoku) {
    let Markings { thermos, arrows, whispers, renbans, allowed, .. } = &sudoku.variant().markings;
    let path = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| centre(board, cell)));
    for allowed in allowed {
        let (x, y) = centre(board, allowed.cell);
        match Marker::of(allowed, sudoku) {
            Marker::Odd => page.circle((x, y), BULB * 0.95, Some(PALE), None),
            Marker::Even => page.fill(Rect::square(x - BULB * 0.9, y - BULB * 0.9, BULB * 1.8), PALE),
            Marker::Pencilled => {}
        }
    }
    for thermo in thermos.iter().filter(|thermo| !thermo.is_empty()) {
        page.circle(centre(board, thermo[0]), BULB, Some(PALE), None);
        page.line(path(thermo), Pen { colour: PALE, width: 0.3 * CELL_SIDE });
    }
    renbans.iter().for_each(|renban| page.line(path(renban), Pen { colour: PURPLE, width: 0.24 * CELL_SIDE }));
    whispers.iter().for_each(|whisper| page.line(path(&whisper.cells), Pen { colour: GREEN, width: 0.15 * CELL_SIDE }));
    if sudoku.variant().constraints.contains(&Uniqueness::MainDiagonals) {
        let Rect { x, y, width, .. } = board.area;
        for ends in [[(x, y), (x + width, y + width)], [(x + width, y), (x, y + width)]] {
            page.line(ends, Pen { colour: BLUE, width: 1.2 });
        }
    }
    for arrow in arrows {
        let (mut points, last) = (path(arrow), arrow.len() - 1);
        page.circle(points[0], BULB, None, Some(ARROW));
        let tip = towards(points[last], points[last - 1], -0.3 * CELL_SIDE);
        head(page, points[last], tip);
        (points[0], points[last]) = (towards(points[0], points[1], BULB), tip);
        page.line(points, ARROW);
    }
}

/// The point that lies `distance` from one point on the way to another.
pub fn towards((x, y): Point, (to_x, to_y): Point, distance: f32) -> Point {
    let share = distance / (to_x - x).hypot(to_y - y);
    (x + share * (to_x - x), y + share * (to_y - y))
}

/// The two barbs at the `tip` of an arrow that comes `from` a point.
pub fn head(page: &mut Page, from: Point, tip @ (x, y): Point) {
    let (back_x, back_y) = towards(tip, from, 5.0);
    let (right, down) = (0.8 * (back_y - y), 0.8 * (x - back_x));
    page.line([(back_x + right, back_y + down), tip, (back_x - right, back_y - down)], ARROW);
}

/// The dots, and the gaps of whispers that differ. A dot between cells that do not touch lies on a line that joins them.
pub fn draw_dots(page: &mut Page, board: GridArea, sudoku: &Sudoku) {
    let Markings { white_dots, black_dots, whispers, .. } = &sudoku.variant().markings;
    let rim = Pen { colour: Colour::INK, width: 1.0 };
    for (dots, colour) in [(white_dots, Colour::WHITE), (black_dots, Colour::INK)] {
        for dot in dots {
            if !are_neighbours(dot) {
                let [one, other] = [dot[0], dot[1]].map(|cell| centre(board, cell));
                page.line([towards(one, other, 12.0), towards(other, one, 12.0)], rim);
            }
            page.circle(midpoint(board, dot), 5.0, Some(colour), Some(rim));
        }
    }
    for whisper in whispers.iter().filter(|_| common_gap(whispers).is_none()) {
        let (middle, gap) = (midpoint(board, &whisper.cells), typeset(whisper.gap));
        page.circle(middle, 7.0, Some(GREEN), None);
        page.label(middle, &gap, SMALL.fitted(&gap, 12.0));
    }
}

/// The values of each empty cell that allows only some, unless a shape stands for them.
pub fn pencil(page: &mut Page, board: GridArea, sudoku: &Sudoku) {
    let all = &sudoku.variant().markings.allowed;
    for (cell, _) in sudoku.clues().iter().filter(|(_, clue)| clue.is_none()) {
        let lists = || all.iter().filter(|allowed| allowed.cell == cell);
        if lists().any(|allowed| Marker::of(allowed, sudoku) == Marker::Pencilled) {
            let values = sudoku.values().iter().filter(|value| lists().all(|allowed| allowed.values.contains(value)));
            let (words, (x, y)) = (Vec::from_iter(values.map(|&value| typeset(value))), centre(board, cell));
            let lines = Vec::from_iter(words.chunks(sudoku.box_side()).map(|line| line.join(" ")));
            let style = Type { size: SMALL.size * 3.0 / sudoku.box_side().max(3) as f32, ..SMALL };
            for (place, line) in lines.iter().enumerate() {
                let down = (place as f32 - (lines.len() - 1) as f32 / 2.0) * style.size * 1.15;
                page.label((x, y + down), line, style.fitted(line, 0.8 * CELL_SIDE));
            }
        }
    }
}

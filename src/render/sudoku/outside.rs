//! The clues that stand outside the grid: sandwich sums, and the sums of whole diagonals.

use std::collections::{BTreeMap, BTreeSet};

use super::CELL_SIDE;
use super::lines::{ARROW, head, towards};
use crate::grid::{Cell, Line, Number};
use crate::render::font::Face;
use crate::render::grid_area::GridArea;
use crate::render::number::typeset;
use crate::render::page::{Page, Type};
use crate::sudoku::Sudoku;

/// A row and a column, or a step down and to the right. Outside the grid one of them is -1 or the side.
type Place = [isize; 2];

#[derive(Default)]
pub struct Outside {
    /// Each clue in its place, with the way that it points if it is for a diagonal.
    clues: BTreeMap<Place, (Number, Option<Place>)>,
    /// The places in `sums` of those that are drawn here.
    pub diagonals: BTreeSet<usize>,
}

impl Outside {
    /// A clue goes before its first cell or, if that place is taken, after its last.
    pub fn of(sudoku: &Sudoku) -> Self {
        let (markings, side, mut outside) = (&sudoku.variant().markings, sudoku.side() as isize, Self::default());
        for sandwich in &markings.sandwiches {
            let ends = [-1, side].map(|end| match sandwich.line() {
                Line::Row(row) => [row as isize, end],
                line => [end, line.cell(0, sudoku.side()).col as isize],
            });
            outside.add(ends.map(|place| (place, None)), sandwich.sum);
        }
        for (index, group) in markings.sums.iter().enumerate() {
            if diagonal_ends(&group.cells, side).zip(group.sum).is_some_and(|(ends, sum)| outside.add(ends, sum)) {
                outside.diagonals.insert(index);
            }
        }
        outside
    }

    /// Returns whether one of the ends was free.
    fn add(&mut self, ends: [(Place, Option<Place>); 2], sum: Number) -> bool {
        let free = ends.into_iter().find(|(place, _)| !self.clues.contains_key(place));
        free.map(|(place, way)| self.clues.insert(place, (sum, way))).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.clues.is_empty()
    }

    pub fn draw(&self, page: &mut Page, board: GridArea) {
        let at = |row: f32, col: f32| (board.area.x + (col + 0.5) * CELL_SIDE, board.area.y + (row + 0.5) * CELL_SIDE);
        for (&[row, col], &(sum, way)) in &self.clues {
            let (row, col, text) = (row as f32, col as f32, typeset(sum));
            let style = Type::new(Face::Sans, 15.0).fitted(&text, 0.6 * CELL_SIDE);
            page.label(at(row, col), text, style);
            if let Some([down, right]) = way {
                let corner = at(row + down as f32 / 2.0, col + right as f32 / 2.0);
                let [tail, tip] = [19.0, 4.0].map(|distance| towards(corner, at(row, col), distance));
                page.line([tail, tip], ARROW);
                head(page, tail, tip);
            }
        }
    }
}

/// If the cells run diagonally from edge to edge: the place beyond each end, and the way from there into the grid.
fn diagonal_ends(cells: &[Cell], side: isize) -> Option<[(Place, Option<Place>); 2]> {
    let mut places = Vec::from_iter(cells.iter().map(|cell| [cell.row as isize, cell.col as isize]));
    let is_upwards = places.first() > places.last();
    places.sort_unstable();
    let (&[first, second, ..], &[.., last]) = (&places[..], &places[..]) else { return None };
    let right = second[1] - first[1];
    let is_straight = right.abs() == 1 && places.windows(2).all(|pair| pair[1] == [pair[0][0] + 1, pair[0][1] + right]);
    let mut ends =
        [([first[0] - 1, first[1] - right], Some([1, right])), ([last[0] + 1, last[1] + right], Some([-1, -right]))];
    ends.rotate_left(is_upwards.into());
    let is_outside = |(place, _): &(Place, _)| place.iter().any(|line| !(0..side).contains(line));
    (is_straight && ends.iter().all(is_outside)).then_some(ends)
}

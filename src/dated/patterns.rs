//! Groups of four cells, beyond the ten lines, that make the total.

use super::Square;
use crate::grid::Cell;
use crate::model::{Figure, Kind};

/// Four cells by their places in reading order, ascending.
pub type Group = [usize; 4];

/// Groups that the eye can follow, under one name.
pub struct Shape {
    pub name: &'static str,
    pub groups: &'static [Group],
}

/// The first three make the total in every magic square of order 4.
pub const SHAPES: [Shape; 10] = [
    Shape { name: "the four corners", groups: &[[0, 3, 12, 15]] },
    Shape { name: "the centre", groups: &[[5, 6, 9, 10]] },
    Shape { name: "the middles of opposite sides", groups: &[[1, 2, 13, 14], [4, 7, 8, 11]] },
    Shape { name: "a quarter", groups: &[[0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]] },
    Shape {
        name: "a block at the middle of a side",
        groups: &[[1, 2, 5, 6], [9, 10, 13, 14], [4, 5, 8, 9], [6, 7, 10, 11]],
    },
    Shape { name: "the ends of two rows", groups: &[[0, 3, 4, 7], [8, 11, 12, 15]] },
    Shape { name: "the ends of two columns", groups: &[[0, 1, 12, 13], [2, 3, 14, 15]] },
    Shape {
        name: "the corners of a 3×3 block",
        groups: &[[0, 2, 8, 10], [1, 3, 9, 11], [4, 6, 12, 14], [5, 7, 13, 15]],
    },
    Shape {
        name: "a broken diagonal",
        groups: &[[1, 4, 11, 14], [2, 7, 8, 13], [1, 6, 11, 12], [3, 4, 9, 14], [2, 5, 8, 15], [0, 7, 10, 13]],
    },
    Shape { name: "a tilted square", groups: &[[1, 7, 8, 14], [2, 4, 11, 13]] },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub cells: [Cell; 4],
    /// The name of its shape, if it has one.
    pub name: Option<&'static str>,
}

/// Every such group of `square`: those with a shape first, then the rest in reading order.
pub fn patterns(square: &Square) -> Vec<Pattern> {
    let sum = |group: &Group| group.iter().map(|&cell| square[cell]).sum::<u16>();
    let makes_total = |group: &Group| sum(group) == sum(&[0, 1, 2, 3]);
    let is_line = |group: &Group| {
        Figure::square(Kind::Magic, 4).lines().any(|line| line.cells(4).map(|cell| cell.index(4)).eq(*group))
    };
    let has_shape = |group: &Group| SHAPES.iter().any(|shape| shape.groups.contains(group));
    let shaped = SHAPES.iter().flat_map(|shape| shape.groups.iter().map(|&group| (group, Some(shape.name))));
    let others = all_groups().filter(|group| makes_total(group) && !is_line(group) && !has_shape(group));
    shaped
        .filter(|(group, _)| makes_total(group))
        .chain(others.map(|group| (group, None)))
        .map(|(group, name)| Pattern { cells: group.map(|cell| Cell::at(cell, 4)), name })
        .collect()
}

fn all_groups() -> impl Iterator<Item = Group> {
    let pairs = (0..16).flat_map(|first| (first + 1..16).map(move |second| [first, second]));
    let triples = pairs.flat_map(|[first, second]| (second + 1..16).map(move |third| [first, second, third]));
    triples.flat_map(|[first, second, third]| (third + 1..16).map(move |fourth| [first, second, third, fourth]))
}

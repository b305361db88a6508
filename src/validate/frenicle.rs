//! The standard form of a square, and its place among the normal squares of order 4.

use crate::grid::{Grid, Number, order_four_forms};

/// The least of a square's eight rotations and reflections, read from `square` and compared by `units`.
pub(super) fn standard_form<T: Copy>(square: &Grid<T>, units: &Grid<i128>) -> Grid<T> {
    let order = units.order();
    let turned = |turn: usize| units.iter().map(move |(cell, _)| units[cell.images(order)[turn]]);
    let least = (1..8).fold(0, |least, turn| if turned(turn).lt(turned(least)) { turn } else { least });
    square.turned(least)
}

/// The place, from 1, of a standard form among [`order_four_forms`].
pub(super) fn index(form: &Grid<Option<Number>>) -> Option<usize> {
    let form = <&[_; 16]>::try_from(form.cells()).ok()?.map(|number| number?.as_integer());
    let found = order_four_forms().binary_search_by_key(&form, |cells| cells.map(|number| Some(number.into())));
    found.ok().map(|place| place + 1)
}

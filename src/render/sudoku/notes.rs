//! The rules of a sudoku in words, for whoever is handed the picture.

use super::cages::{is_in_pieces, numeral, outlined_sums};
use super::lines::{Marker, common_gap};
use super::outside::Outside;
use crate::render::number::typeset;
use crate::sudoku::{Sudoku, Uniqueness};
use crate::words::listed;

/// A sentence for each kind of rule that the sudoku has.
pub fn of(sudoku: &Sudoku, outside: &Outside) -> Vec<String> {
    let (markings, values) = (&sudoku.variant().markings, sudoku.values());
    let [least, greatest] = [values[0], values[values.len() - 1]].map(typeset);
    let has_marker = |marker| markings.allowed.iter().any(|allowed| Marker::of(allowed, sudoku) == marker);
    let gap = common_gap(&markings.whispers).map_or_else(|| "the number on it".into(), typeset);
    let has_rule = |rule| sudoku.variant().constraints.contains(&rule);
    let notes = [
        (has_rule(Uniqueness::AntiKnight), "Cells that are a knight's move apart differ."),
        (has_rule(Uniqueness::AntiKing), "Cells that touch, even at a corner, differ."),
        (
            !markings.cages.is_empty(),
            "No number repeats in a black dashed cage, and its numbers add up to any sum in its corner.",
        ),
        (
            outlined_sums(sudoku, outside).next().is_some(),
            "The numbers in a blue dashed cage add up to its sum, and may repeat.",
        ),
        (
            markings.cages.iter().chain(outlined_sums(sudoku, outside)).any(is_in_pieces),
            "Pieces with the same letter are one cage.",
        ),
        (
            markings.sums.iter().any(|group| numeral(group).is_some()),
            "Cells on each side of an X add up to 10, and of a V to 5.",
        ),
        (
            !outside.diagonals.is_empty(),
            "A number outside with an arrow is the sum of that diagonal, in which numbers may repeat.",
        ),
        (
            !markings.sandwiches.is_empty(),
            &format!("A number outside a row or column is the sum of those between its {least} and its {greatest}."),
        ),
        (!markings.thermos.is_empty(), "Numbers rise along a thermometer, from its bulb."),
        (!markings.arrows.is_empty(), "The number in a ring is the sum of those along its arrow."),
        (!markings.white_dots.is_empty(), "Cells joined by a white dot differ by 1."),
        (!markings.black_dots.is_empty(), "Of two cells joined by a black dot, one is twice the other."),
        (!markings.whispers.is_empty(), &format!("Neighbours on a green line differ by at least {gap}.")),
        (!markings.renbans.is_empty(), "A purple line holds consecutive numbers, in any order."),
        (has_marker(Marker::Odd), "A grey disc holds an odd number."),
        (has_marker(Marker::Even), "A grey square holds an even number."),
        (has_marker(Marker::Pencilled), "A cell with small numbers in its middle holds one of them."),
    ];
    let notes = notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.to_owned());
    [houses(sudoku)].into_iter().chain(magic(sudoku)).chain(notes).collect()
}

fn houses(sudoku: &Sudoku) -> String {
    let (values, side) = (sudoku.values(), sudoku.side());
    let is_run = values.windows(2).all(|pair| pair[0].as_integer().is_some_and(|low| pair[1] == (low + 1).into()));
    let numbers = match is_run {
        true => format!("{} to {}", typeset(values[0]), typeset(values[side - 1])),
        false => listed(values.iter().copied().map(typeset), "and"),
    };
    let name = |rule: &Uniqueness| match rule {
        Uniqueness::Rows => Some("row"),
        Uniqueness::Columns => Some("column"),
        Uniqueness::Boxes => Some("box"),
        Uniqueness::MainDiagonals => Some("blue diagonal"),
        Uniqueness::AntiKnight | Uniqueness::AntiKing => None,
    };
    match &listed(sudoku.variant().constraints.iter().filter_map(name), "and")[..] {
        "" => format!("Fill the grid with the numbers {numbers}."),
        houses => format!("Each {houses} holds the numbers {numbers} once."),
    }
}

/// A box whose cells lie anywhere is spelt out, as shading cannot show their order.
fn magic(sudoku: &Sudoku) -> Vec<String> {
    let (Some(total), variant) = (sudoku.total(), sudoku.variant()) else { return Vec::new() };
    let lines = if variant.include_diagonals { "row, column and diagonal" } else { "row and column" };
    let rule =
        format!("Shaded cells make magic squares: each {lines} of one adds up to {}, with no repeat.", typeset(total));
    let spelt = variant.markings.magic_cells.iter().map(|cells| {
        let names = Vec::from_iter(cells.iter().map(|cell| format!("r{}c{}", cell.row + 1, cell.col + 1)));
        let rows = Vec::from_iter(names.chunks(sudoku.box_side()).map(|row| row.join(" ")));
        format!("One has the rows {}, where r is the row and c the column.", rows.join("; "))
    });
    [rule].into_iter().chain(spelt).collect()
}

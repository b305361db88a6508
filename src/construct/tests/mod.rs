mod definitions;
mod drawn;
mod ruled;

use super::{Params, Recipe, Square};
use crate::budget::Budget;
use crate::refusal::Refusal;
use definitions::Table;

fn build(order: usize, params: Params) -> Result<Square, Refusal> {
    Ok(Recipe::new(order, params)?.make(&mut Budget::unlimited()).unwrap())
}

fn table(square: &Square) -> Table {
    Table(square.grid().rows().map(|row| row.iter().map(|number| number.as_integer().unwrap()).collect()).collect())
}

/// The square as text, with `/` between rows.
fn picture(square: &Square) -> String {
    let grid = square.grid().map(ToString::to_string);
    grid.rows().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}

mod definitions;
mod drawn;
mod ruled;

use super::{Recipe, Square, Wishes};
use crate::budget::Budget;
use crate::refusal::Refusal;
use definitions::Table;

fn build(order: usize, wishes: Wishes) -> Result<Square, Refusal> {
    Ok(Recipe::new(order, wishes)?.make(&mut Budget::unlimited()).unwrap())
}

fn table(square: &Square) -> Table {
    Table(square.grid().rows().map(|row| row.iter().map(|number| number.as_integer().unwrap()).collect()).collect())
}

/// The square as text, with `/` between rows.
fn picture(square: &Square) -> String {
    let grid = square.grid().map(ToString::to_string);
    grid.rows().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}

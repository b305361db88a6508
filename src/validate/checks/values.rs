//! Numbers that the stock cannot supply.

use crate::model::{Problem, Values};
use crate::validate::flaws::{Flaw, FlawCode, Flaws, MAX_CELLS, MAX_LISTED};
use crate::validate::usage::Usage;
use crate::words::{counted, times};

/// Each number that is held more often than the rules allow.
pub fn surplus(problem: &Problem, usage: &Usage, flaws: &mut Flaws) {
    let listed = Vec::from_iter(usage.surplus().take(MAX_LISTED));
    if listed.is_empty() {
        return;
    }
    let mut places = vec![Vec::new(); listed.len()];
    for (cell, clue) in problem.clues().iter() {
        if let Some(Ok(index)) = clue.map(|clue| listed.binary_search(&problem.scale().units(clue)))
            && places[index].len() < MAX_CELLS
        {
            places[index].push(cell);
        }
    }
    flaws.add_all(usage.surplus().enumerate(), |(index, number)| {
        let cells = std::mem::take(&mut places[index]);
        let (written, uses) = (problem.clues()[cells[0]].expect("a clue"), usage.uses(number));
        let (code, message) = match usage.stock.copies(number) {
            0 => (FlawCode::ValueNotAllowed, format!("{written:#} is not one of {}.", problem.describe_values())),
            most => (
                FlawCode::RepeatedValue,
                format!("{written:#} appears {}, but may be used only {}.", times(uses), times(most)),
            ),
        };
        Flaw { cells_capped: uses > cells.len(), ..Flaw::new(code, message, cells) }
    });
}

/// Says so, if the stock cannot fill the grid.
pub fn too_few(problem: &Problem) -> Option<String> {
    let (rules, stock, cells) = (problem.rules(), &problem.model().stock, problem.cell_count());
    let offered = stock.size().filter(|&size| size < if stock.repeats() { 1 } else { cells as i128 })? as u64;
    let source = if matches!(rules.values, Values::List(_)) { "list" } else { "range" };
    let numbers =
        rules.only.map_or_else(|| counted(offered, "number"), |only| format!("{offered} of the {}", only.plural()));
    Some(format!("The {source} holds {numbers}, too few for {}.", counted(cells as u64, "cell")))
}

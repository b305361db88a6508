//! A worksheet as plain text, and as a spreadsheet to edit.

use std::slice;

use super::{Part, Worksheet};
use crate::grid::{Grid, Notation};
use crate::model::{Shape, Values};
use crate::puzzle::worksheet::{Clue, Exercise};
use crate::render::table::as_spreadsheet_text;
use crate::render::{Table, Title};
use crate::words::listed;

/// A puzzle or an answer.
struct Block {
    caption: String,
    cells: Grid<Clue>,
    steps: Vec<String>,
}

impl Worksheet<'_> {
    pub fn text(&self) -> String {
        let lines = |lines: &[String]| String::from_iter(lines.iter().map(|line| format!("{line}\n")));
        let block = |Block { caption, cells, steps }| {
            let listed =
                Vec::from_iter(cells.cells().iter().map(|clue| clue.number().map_or("_".into(), |it| it.to_string())));
            let rows =
                if cells.is_list() { listed.join(" ") + "\n" } else { Table::Text.write(slice::from_ref(&cells)) };
            format!("{caption}\n{rows}{}", lines(&steps))
        };
        let head = Title::shown(self.title).map(|title| format!("{title}\n")).into_iter().chain([lines(&self.words())]);
        Vec::from_iter(head.chain(self.blocks().map(block))).join("\n")
    }

    pub fn csv(&self) -> Vec<u8> {
        let words = |text: String| vec![as_spreadsheet_text(text)];
        let mut rows = Vec::from_iter([self.heading()].into_iter().chain(self.words()).map(words));
        for Block { caption, cells, steps } in self.blocks() {
            let width = if cells.is_list() { cells.cells().len() } else { cells.order() };
            rows.extend([Vec::new(), words(caption)]);
            rows.extend(cells.cells().chunks(width).map(|row| row.iter().map(spreadsheet_cell).collect()));
            rows.extend(steps.into_iter().map(words));
        }
        // Without a byte-order mark, Excel takes UTF-8 for the computer's own code page.
        let mark = if rows.iter().flatten().all(|cell| cell.is_ascii()) { "" } else { "\u{feff}" };
        let (mut writer, width) = (csv::Writer::from_writer(Vec::from(mark)), rows.iter().map(Vec::len).max());
        for mut row in rows {
            row.resize(width.unwrap_or_default(), String::new());
            writer.write_record(row).expect("the rows have one length");
        }
        writer.into_inner().expect("a Vec takes any bytes")
    }

    fn words(&self) -> Vec<String> {
        let order = self.request.figure.map(|shape| match shape {
            Shape::Vee => "The circles are listed down the left arm, and up the right.".to_owned(),
            _ => "The circles are listed clockwise from the top.".into(),
        });
        self.notes().into_iter().chain(order).collect()
    }

    fn blocks(&self) -> impl Iterator<Item = Block> {
        self.parts().flat_map(move |part| {
            self.exercises.iter().enumerate().map(move |(index, exercise)| match part {
                Part::Puzzles => puzzle(index + 1, exercise),
                Part::Key => answer(index + 1, exercise, self.working.get(index).map_or(&[], Vec::as_slice)),
            })
        })
    }
}

fn puzzle(number: usize, exercise: &Exercise) -> Block {
    let name = exercise.total_name().to_lowercase();
    let total = exercise.rules.total().map(|total| format!(", {name} {total:#}")).unwrap_or_default();
    let steps = match &exercise.rules.values {
        Values::List(numbers) => vec![format!("Use {}.", listed(numbers.iter().map(|it| format!("{it:#}")), "and"))],
        _ => Vec::new(),
    };
    Block { caption: format!("Puzzle {number}{total}"), cells: exercise.clues.clone(), steps }
}

fn answer(number: usize, exercise: &Exercise, working: &[&str]) -> Block {
    let unknowns = String::from_iter(exercise.unknowns.iter().map(|(letter, value)| format!(", {letter} = {value}")));
    let steps = (1..).zip(working).map(|(number, step)| format!("{number}. {step}")).collect();
    Block { caption: format!("Answer {number}{unknowns}"), cells: exercise.solution.map(|&it| Clue::Number(it)), steps }
}

/// A spreadsheet takes 3/4 for a date, and 0 3/4 for a fraction.
fn spreadsheet_cell(clue: &Clue) -> String {
    match clue {
        Clue::Gap => String::new(),
        Clue::Expression(expression) => as_spreadsheet_text(expression.to_string()),
        Clue::Number(number) if number.notation().is_fraction() => {
            let (numer, denom) = number.shown_terms();
            let (sign, size, denom) = (if numer < 0 { "-" } else { "" }, numer.unsigned_abs(), u128::from(denom));
            let whole = if number.notation() == Notation::Mixed { size / denom } else { 0 };
            format!("{sign}{whole} {}/{denom}", size - whole * denom)
        }
        Clue::Number(number) => number.to_string(),
    }
}

//! The rules that are marked on some cells of a sudoku, as a user gives them, and their checks.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Line, Number};
use crate::model::cell_list::{check_count, check_in_square, outside_square};
use crate::refusal::{Code, Refusal};

/// The most items in one list: enough for a mark between every two neighbours at side 25.
const MAX_ITEMS: usize = 2000;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Markings {
    /// Paths whose values rise strictly.
    pub thermos: Vec<Vec<Cell>>,
    /// Magic boxes whose cells lie anywhere, each in the reading order of the box.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub magic_cells: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
    /// Like cages, but each has a sum, and its values may repeat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sums: Vec<Cage>,
    /// The first cell is the sum of the rest.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arrows: Vec<Vec<Cell>>,
    /// Two cells that differ by 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub white_dots: Vec<Vec<Cell>>,
    /// Two cells of which one is twice the other.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub black_dots: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub whispers: Vec<Whisper>,
    /// Cells that hold a run of the values, in any order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub renbans: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sandwiches: Vec<Sandwich>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub allowed: Vec<Allowed>,
}

/// Cells whose values all differ, and perhaps their sum.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    pub cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<Number>,
}

/// A path whose neighbours differ by at least `gap`. It may return to a cell.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Whisper {
    pub cells: Vec<Cell>,
    pub gap: Number,
}

/// The sum of the values between the least and the greatest in a row, or in a column.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Sandwich {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub col: Option<usize>,
    pub sum: Number,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Allowed {
    pub cell: Cell,
    pub values: Vec<Number>,
}

impl Sandwich {
    /// For one that has been checked.
    pub fn line(self) -> Line {
        self.row.map(Line::Row).or(self.col.map(Line::Column)).expect("it has a row or a column")
    }
}

impl Markings {
    /// How many cells they name, counting each as often as it comes.
    pub fn cell_count(&self) -> usize {
        let paths = [&self.thermos, &self.magic_cells, &self.arrows, &self.white_dots, &self.black_dots, &self.renbans];
        let others =
            self.cages.iter().chain(&self.sums).map(|cage| &cage.cells).chain(self.whispers.iter().map(|it| &it.cells));
        paths.into_iter().flatten().chain(others).map(Vec::len).sum::<usize>()
            + self.sandwiches.len()
            + self.allowed.len()
    }

    /// `is_house` says whether a line holds each of the `values` once.
    pub(super) fn check(&self, values: &[Number], is_house: impl Fn(Line) -> bool) -> Result<(), Refusal> {
        let (side, all) = (values.len(), values.len().pow(2));
        let cells = |cells: &[Cell], least, most| {
            check_count(cells.len(), least..=most).and_then(|()| check_in_square(cells, side))
        };
        if self.thermos.len() > MAX_ITEMS {
            let detail = format!("`thermos` lists {} paths. Give at most {MAX_ITEMS}.", self.thermos.len());
            return Err(Refusal::new(Code::TooManyThermos, detail));
        }
        each("Path", "thermos", &self.thermos, |path| check_in_square(path, side))?;
        each("Box", "magic_cells", &self.magic_cells, |its| cells(its, side, side))?;
        each("Cage", "cages", &self.cages, |cage| cells(&cage.cells, 1, side))?;
        each("Sum", "sums", &self.sums, |group| match group.sum {
            Some(_) => cells(&group.cells, 1, all),
            None => Err(Refusal::new(Code::OutOfRange, "It has no `sum`. Give it one.")),
        })?;
        each("Arrow", "arrows", &self.arrows, |arrow| cells(arrow, 2, all))?;
        each("Dot", "white_dots", &self.white_dots, |dot| cells(dot, 2, 2))?;
        each("Dot", "black_dots", &self.black_dots, |dot| cells(dot, 2, 2))?;
        each("Line", "whispers", &self.whispers, |whisper| check_whisper(whisper, side))?;
        each("Line", "renbans", &self.renbans, |renban| cells(renban, 1, side))?;
        each("Clue", "sandwiches", &self.sandwiches, |&sandwich| check_sandwich(sandwich, side, &is_house))?;
        each("Item", "allowed", &self.allowed, |allowed| check_allowed(allowed, values))
    }
}

/// Checks the length of a list and then its items, naming the one at fault.
fn each<T>(noun: &str, list: &str, items: &[T], check: impl Fn(&T) -> Result<(), Refusal>) -> Result<(), Refusal> {
    if items.len() > MAX_ITEMS {
        let detail = format!("`{list}` lists {} items. Give at most {MAX_ITEMS}.", items.len());
        return Err(Refusal::new(Code::OutOfRange, detail));
    }
    let named = |number, refusal: Refusal| refusal.at(format_args!("{noun} {number} of `{list}`"));
    (1..).zip(items).try_for_each(|(number, item)| check(item).map_err(|refusal| named(number, refusal)))
}

fn check_whisper(Whisper { cells, gap }: &Whisper, side: usize) -> Result<(), Refusal> {
    if *gap < 0.into() {
        return Err(Refusal::new(Code::OutOfRange, format!("Its `gap` is {gap}. Give one of 0 or more.")));
    }
    check_count(cells.len(), 2..=side * side + 1)?;
    cells.windows(2).try_for_each(|neighbours| check_in_square(neighbours, side))
}

fn check_sandwich(sandwich: Sandwich, side: usize, is_house: impl Fn(Line) -> bool) -> Result<(), Refusal> {
    let ((Some(place), None) | (None, Some(place))) = (sandwich.row, sandwich.col) else {
        return Err(Refusal::new(Code::ConflictingOptions, "Give it either a `row` or a `col`."));
    };
    if place >= side {
        return Err(outside_square(place, side));
    }
    if is_house(sandwich.line()) {
        return Ok(());
    }
    let rule = if sandwich.row.is_some() { "unique_rows" } else { "unique_columns" };
    let detail = format!("Its line must hold each value once. Add {rule} to `constraints`.");
    Err(Refusal::new(Code::ConflictingOptions, detail))
}

fn check_allowed(allowed: &Allowed, values: &[Number]) -> Result<(), Refusal> {
    check_in_square(&[allowed.cell], values.len())?;
    let detail = match allowed.values.iter().find(|value| !values.contains(value)) {
        Some(foreign) => {
            format!("{foreign} is not one of the values, which run from {} to {}.", values[0], values[values.len() - 1])
        }
        None if allowed.values.is_empty() => "It allows no value. List at least one.".to_owned(),
        None => return Ok(()),
    };
    Err(Refusal::new(Code::OutOfRange, detail))
}

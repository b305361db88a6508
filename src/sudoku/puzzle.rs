//! A sudoku's rules as a user states them, and the checked puzzle that the search takes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Clues, Grid, Number, Scale};
use crate::model::{Problem, Values};
use crate::refusal::{Code, Refusal};

const SIDES: [usize; 4] = [4, 9, 16, 25];

/// The most thermometers in one puzzle: enough for a sign between every two neighbours at side 25.
const MAX_THERMOS: usize = 2000;

/// A rule that keeps equal values apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Uniqueness {
    #[serde(rename = "unique_rows")]
    Rows,
    #[serde(rename = "unique_columns")]
    Columns,
    #[serde(rename = "unique_boxes")]
    Boxes,
    #[serde(rename = "unique_main_diagonals")]
    MainDiagonals,
    #[serde(rename = "anti_knight")]
    AntiKnight,
    #[serde(rename = "anti_king")]
    AntiKing,
}

impl Uniqueness {
    pub const ALL: [Self; 6] =
        [Self::Rows, Self::Columns, Self::Boxes, Self::MainDiagonals, Self::AntiKnight, Self::AntiKing];
}

/// The rules of a puzzle, not yet checked against its grid.
#[derive(Clone, Debug)]
pub struct Variant {
    /// What a cell may hold. `Normal` is 1 to the side.
    pub values: Values,
    pub constraints: BTreeSet<Uniqueness>,
    /// The top left cell of each magic box.
    pub magic_boxes: BTreeSet<Cell>,
    /// Whether the diagonals of a magic box make its total too.
    pub include_diagonals: bool,
    /// Paths of cells whose values rise strictly.
    pub thermos: Vec<Vec<Cell>>,
}

impl Default for Variant {
    /// A plain sudoku.
    fn default() -> Self {
        Self {
            values: Values::Normal,
            constraints: [Uniqueness::Rows, Uniqueness::Columns, Uniqueness::Boxes].into(),
            magic_boxes: BTreeSet::new(),
            include_diagonals: true,
            thermos: Vec::new(),
        }
    }
}

/// A grid and rules that fit each other. The clues may well break the rules.
#[derive(Clone, Debug)]
pub struct Sudoku {
    clues: Clues,
    variant: Variant,
    /// Rising. The search knows a value by its rank here.
    values: Vec<Number>,
    scale: Scale,
}

impl Sudoku {
    /// Checks the rules against the grid, and empties each 0 unless it is one of the values.
    pub fn new(mut clues: Clues, variant: Variant) -> Result<Self, Refusal> {
        let side = clues.order();
        if !SIDES.contains(&side) {
            let detail = format!("The grid has side {side}. Give a sudoku of side 4, 9, 16 or 25.");
            return Err(Refusal::new(Code::BadSudokuSide, detail));
        }
        let (values, scale) = rising_values(&variant.values, side)?;
        if !values.iter().any(|value| value.is_zero()) {
            Problem::empty_zeros(&mut clues);
        }
        let sudoku = Self { clues, variant, values, scale };
        sudoku.check_boxes()?;
        sudoku.check_thermos()?;
        Ok(sudoku)
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// What a cell may hold, rising.
    pub fn values(&self) -> &[Number] {
        &self.values
    }

    /// What each line of a magic box adds up to, if there is such a box.
    pub fn total(&self) -> Option<Number> {
        (!self.variant.magic_boxes.is_empty()).then(|| self.line_total())
    }

    pub(super) fn line_total(&self) -> Number {
        self.scale.number(self.total_units())
    }

    pub(super) fn side(&self) -> usize {
        self.clues.order()
    }

    pub(super) fn box_side(&self) -> usize {
        self.side().isqrt()
    }

    /// The values as whole multiples of a common unit.
    pub(super) fn units(&self) -> impl Iterator<Item = i128> {
        self.values.iter().map(|&value| self.scale.units(value))
    }

    pub(super) fn total_units(&self) -> i128 {
        self.units().sum::<i128>() / self.box_side() as i128
    }

    fn check_boxes(&self) -> Result<(), Refusal> {
        let (side, box_side) = (self.side(), self.box_side());
        let last = side - box_side;
        if let Some(Cell { row, col }) = self.variant.magic_boxes.iter().find(|cell| cell.row.max(cell.col) > last) {
            let detail = format!(
                "The {box_side}×{box_side} box at [{row}, {col}] in `magic_boxes` sticks out of the {side}×{side} grid. \
                 Give its top left cell as [row, col], each from 0 to {last}."
            );
            return Err(Refusal::new(Code::BoxSticksOut, detail));
        }
        let sum: i128 = self.units().sum();
        if !self.variant.magic_boxes.is_empty() && sum % box_side as i128 != 0 {
            let detail = format!(
                "`values` adds up to {}, which does not divide evenly among the {box_side} rows of a magic box, \
                 so no line can make the total. Change a value.",
                self.scale.number(sum)
            );
            return Err(Refusal::new(Code::TotalDoesNotDivide, detail));
        }
        Ok(())
    }

    fn check_thermos(&self) -> Result<(), Refusal> {
        let thermos = &self.variant.thermos;
        if thermos.len() > MAX_THERMOS {
            let detail = format!("`thermos` lists {} paths. Give at most {MAX_THERMOS}.", thermos.len());
            return Err(Refusal::new(Code::TooManyThermos, detail));
        }
        (1..).zip(thermos).try_for_each(|(number, path)| {
            check_path(path, self.side()).map_err(|refusal| refusal.at(format_args!("Path {number} of `thermos`")))
        })
    }
}

fn rising_values(values: &Values, side: usize) -> Result<(Vec<Number>, Scale), Refusal> {
    let wrong_count = |count: &dyn std::fmt::Display| {
        let detail =
            format!("`values` has {count} numbers, but a sudoku of side {side} needs a list of exactly {side}.");
        Err(Refusal::new(Code::WrongValueCount, detail))
    };
    let mut values: Vec<_> = match *values {
        Values::Normal => (1..=side as u64).map(Number::from).collect(),
        Values::Range { min, max } if max - min + 1 == side as i128 => (min..=max).map(Number::from).collect(),
        Values::Range { min, max } => return wrong_count(&(max - min + 1)),
        Values::List(ref listed) if listed.len() == side => listed.clone(),
        Values::List(ref listed) => return wrong_count(&listed.len()),
        Values::Distinct | Values::Any => return wrong_count(&"infinitely many"),
    };
    let scale = Scale::common(values.iter().copied())?;
    values.sort_by_key(|&value| scale.units(value));
    if let Some(pair) = values.windows(2).find(|pair| pair[0] == pair[1]) {
        let detail = format!("{} is repeated in `values`. List {side} different numbers.", pair[0]);
        return Err(Refusal::new(Code::RepeatedValue, detail));
    }
    Ok((values, scale))
}

/// A path that passes is no longer than the grid, which bounds all later work on it.
fn check_path(path: &[Cell], side: usize) -> Result<(), Refusal> {
    let mut visited = Grid::filled(side, false);
    for &cell @ Cell { row, col } in path {
        if row.max(col) >= side {
            let detail = format!("[{row}, {col}] is outside the grid. Rows and columns run from 0 to {}.", side - 1);
            return Err(Refusal::new(Code::CellOutsideGrid, detail));
        }
        if std::mem::replace(&mut visited[cell], true) {
            let detail = format!("[{row}, {col}] comes twice. List each cell once, from the bulb to the tip.");
            return Err(Refusal::new(Code::RepeatedCell, detail));
        }
    }
    Ok(())
}

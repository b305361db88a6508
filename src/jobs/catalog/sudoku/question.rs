//! A sudoku as a request gives it, and what both jobs say of it.

use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::Budget;
use crate::grid::{Cell, Clues, Number};
use crate::jobs::input::{Request, options};
use crate::jobs::output::PartialSquare;
use crate::model::Values;
use crate::refusal::Refusal;
use crate::sudoku::{self, Allowed, Cage, Markings, Possible, Sandwich, Sudoku, Uniqueness, Variant, Whisper};

options! {
    pub struct VariantOptions {
        /// The top left cell of each magic box. A box may lie anywhere inside the grid. The default is none.
        #[with(example("[[3,3]]"))]
        magic_boxes: Option<BTreeSet<Cell>>,
        /// Where a value may not repeat: any of `unique_rows`, `unique_columns`, `unique_boxes`,
        /// `unique_main_diagonals`, `anti_knight` and `anti_king`. A list replaces the default, which is the first three.
        #[with(example(r#"["unique_rows","unique_columns","unique_boxes"]"#))]
        constraints: Option<BTreeSet<Uniqueness>>,
        /// Up to 2,000 paths of cells whose values rise strictly.
        #[with(example("[[[0,0],[0,1]]]"))]
        thermos: Vec<Vec<Cell>>,
        /// What a cell may hold: as many different numbers as the side, listed (`2,4,6,8`) or as a range (`0..8`). The
        /// default is 1 to the side. A magic box's total is their sum over the box's side.
        values: Option<Values>,
        /// Whether a magic box's diagonals make the total too. The default is true.
        include_diagonals: Option<bool>,
    }

    pub struct MarkingOptions {
        /// Magic boxes whose cells lie anywhere: for each, as many cells as the side, in the reading order of the box.
        #[with(example("[[[0,0],[0,2],[2,0],[2,2]]]"))]
        magic_cells: Vec<Vec<Cell>>,
        /// Cells with no value repeated, and perhaps their `sum`.
        #[with(example(r#"[{"cells":[[0,0],[0,1]],"sum":3}]"#))]
        cages: Vec<Cage>,
        /// Cells with a `sum`, whose values may repeat: little killers, and X and V.
        #[with(example(r#"[{"cells":[[0,1],[1,0]],"sum":5}]"#))]
        sums: Vec<Cage>,
        /// Paths whose first cell is the sum of the rest.
        #[with(example("[[[0,0],[0,1],[0,2]]]"))]
        arrows: Vec<Vec<Cell>>,
        /// Pairs of cells that differ by 1.
        #[with(example("[[[0,0],[0,1]]]"))]
        white_dots: Vec<Vec<Cell>>,
        /// Pairs of cells of which one is twice the other.
        #[with(example("[[[0,0],[0,1]]]"))]
        black_dots: Vec<Vec<Cell>>,
        /// Paths whose neighbours differ by at least `gap`. To close a loop, list its first cell again.
        #[with(example(r#"[{"cells":[[0,0],[0,1]],"gap":5}]"#))]
        whispers: Vec<Whisper>,
        /// Cells that hold consecutive ones of the values, in any order.
        #[with(example("[[[0,0],[0,1],[0,2]]]"))]
        renbans: Vec<Vec<Cell>>,
        /// The `sum` between the least and the greatest value in a `row` or a `col`.
        #[with(example(r#"[{"row":0,"sum":5}]"#))]
        sandwiches: Vec<Sandwich>,
        /// The `values` that a `cell` may hold: odd, even or pencilled cells.
        #[with(example(r#"[{"cell":[0,0],"values":[1,3]}]"#))]
        allowed: Vec<Allowed>,
    }

    pub struct CandidateOptions {
        /// Adds, for each cell, the values that some solution puts there.
        candidates: bool,
    }
}

pub fn sudoku(request: &mut Request) -> Result<Sudoku, Refusal> {
    let (options, marked) = (VariantOptions::read(&request.options)?, MarkingOptions::read(&request.options)?);
    let markings = Markings {
        thermos: options.thermos,
        magic_cells: marked.magic_cells,
        cages: marked.cages,
        sums: marked.sums,
        arrows: marked.arrows,
        white_dots: marked.white_dots,
        black_dots: marked.black_dots,
        whispers: marked.whispers,
        renbans: marked.renbans,
        sandwiches: marked.sandwiches,
        allowed: marked.allowed,
    };
    let plain = Variant::default();
    let variant = Variant {
        values: options.values.unwrap_or(plain.values),
        constraints: options.constraints.unwrap_or(plain.constraints),
        magic_boxes: options.magic_boxes.unwrap_or(plain.magic_boxes),
        include_diagonals: options.include_diagonals.unwrap_or(plain.include_diagonals),
        markings,
    };
    Sudoku::new(request.take_grid(), variant)
}

/// `is_report` says whether the job's text is words, which have room for the candidates.
pub fn wants_candidates(request: &Request, is_report: bool) -> Result<bool, Refusal> {
    let is_wanted = CandidateOptions::read(&request.options)?.candidates;
    if is_wanted {
        request.output.check_room("candidates", "the candidates", "them", is_report)?;
    }
    Ok(is_wanted)
}

/// The sudoku as it was read, and its candidates if they were asked for.
#[derive(Serialize, ToSchema)]
pub struct SudokuQuestion<'a> {
    /// With `candidates`: for each cell, the values that some solution puts there. Absent if time ran out first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<Vec<Number>>>>)]
    candidates: Option<Possible>,
    #[serde(skip)]
    pub lacks_candidates: bool,
    rules: SudokuRules<'a>,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

/// The rules as they were read, with the defaults filled in.
#[derive(Serialize, ToSchema)]
struct SudokuRules<'a> {
    values: &'a [Number],
    /// The total of each line in a magic box; null if there is no such box.
    #[schema(required)]
    sum: Option<Number>,
    constraints: &'a BTreeSet<Uniqueness>,
    magic_boxes: &'a BTreeSet<Cell>,
    include_diagonals: bool,
    #[serde(flatten)]
    markings: &'a Markings,
}

impl<'a> SudokuQuestion<'a> {
    pub fn new(sudoku: &'a Sudoku, wants_candidates: bool, budget: &mut Budget) -> Self {
        let candidates =
            wants_candidates.then(|| budget.scoped(|budget| sudoku::candidates(sudoku, budget)).ok()).flatten();
        let Variant { constraints, magic_boxes, include_diagonals, markings, .. } = sudoku.variant();
        let (values, sum, include_diagonals) = (sudoku.values(), sudoku.total(), *include_diagonals);
        let rules = SudokuRules { values, sum, constraints, magic_boxes, include_diagonals, markings };
        Self { lacks_candidates: wants_candidates && candidates.is_none(), candidates, rules, grid: sudoku.clues() }
    }

    /// A table of the candidates, if there are any.
    pub fn in_words(&self) -> String {
        let Some(candidates) = self.candidates.as_ref().filter(|candidates| !candidates.cells()[0].is_empty()) else {
            return String::new();
        };
        let is_short = self.rules.values.iter().all(|value| value.to_string().len() == 1);
        let cells = candidates
            .map(|values| Vec::from_iter(values.iter().map(Number::to_string)).join(if is_short { "" } else { "," }));
        let width = cells.cells().iter().map(String::len).max().unwrap_or(0);
        let row = |row: &[String]| Vec::from_iter(row.iter().map(|cell| format!("{cell:>width$}"))).join(" ") + "\n";
        format!("Candidates:\n{}", cells.rows().map(row).collect::<String>())
    }
}

//! A worksheet as JSON. Each puzzle is a body for `/solve`, or for `/figures/solve`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::grid::{Grid, Number};
use crate::jobs::catalog::figures::FigureQuestion;
use crate::jobs::common::step::StepReply;
use crate::jobs::common::unknowns::RulesEcho;
use crate::jobs::output::{
    Answer, Components, Interface, PartialSquare, Square, reference, schema_in_list, schema_or_timeout,
};
use crate::model::{Problem, Rules};
use crate::puzzle::Difficulty;
use crate::puzzle::worksheet::{Clue, Exercise, Numbers, Request as Sheet};
use crate::render::Title;

#[derive(Serialize, ToSchema)]
pub struct WorksheetReply<'a> {
    order: usize,
    #[schema(inline)]
    numbers: Numbers,
    /// The hardest on the sheet.
    difficulty: Difficulty,
    /// Whether every puzzle shows its total.
    show_total: bool,
    seed: u64,
    /// The generator that `seed` was given to. Send both to get the sheet again.
    edition: u8,
    title: Option<&'a str>,
    /// The rules in words, as the sheet prints them.
    instructions: Vec<String>,
    /// The facts about magic squares that the puzzles may need, which the sheet prints too.
    tips: Vec<String>,
    #[schema(value_type = Vec<WorksheetPuzzle>)]
    puzzles: Vec<AnyPuzzle<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum AnyPuzzle<'a> {
    Square(WorksheetPuzzle<'a>),
    Figure(FigurePuzzle<'a>),
}

#[derive(Serialize, ToSchema)]
struct WorksheetPuzzle<'a> {
    #[schema(value_type = PartialSquare)]
    grid: &'a Grid<Clue>,
    /// All that the sheet tells the pupil. Under these rules the grid has exactly one solution.
    #[schema(value_type = Rules)]
    rules: RulesEcho<'a>,
    #[serde(flatten)]
    #[schema(inline)]
    key: PuzzleKey<'a>,
    /// In algebra, the value of each letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<BTreeMap<String, Number>>)]
    unknowns: Option<&'a BTreeMap<char, Number>>,
}

#[derive(Serialize, ToSchema)]
struct FigurePuzzle<'a> {
    #[serde(flatten)]
    question: FigureQuestion<'a>,
    #[serde(flatten)]
    #[schema(inline)]
    key: PuzzleKey<'a>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleKey<'a> {
    #[schema(value_type = Square)]
    solution: &'a Grid<Number>,
    /// What each line makes, whether or not the pupil is told.
    total: Number,
    difficulty: Difficulty,
    /// With `key=working`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<StepReply>>)]
    steps: Option<&'a Vec<StepReply>>,
}

impl<'a> WorksheetReply<'a> {
    /// Each exercise has its problem. All have steps, or none has.
    pub fn new(
        sheet: &Sheet,
        title: Option<&'a Title>,
        exercises: &'a [Exercise],
        problems: &'a [Problem],
        steps: &'a [Vec<StepReply>],
    ) -> Self {
        let puzzle = |(index, exercise): (usize, &'a Exercise)| {
            let Exercise { clues, rules, solution, total, level, unknowns } = exercise;
            let key = PuzzleKey { solution, total: *total, difficulty: *level, steps: steps.get(index) };
            if sheet.figure.is_some() {
                return AnyPuzzle::Figure(FigurePuzzle { question: FigureQuestion::of(&problems[index]), key });
            }
            let rules = RulesEcho { rules, unknowns: unknowns.keys().copied().collect() };
            AnyPuzzle::Square(WorksheetPuzzle {
                grid: clues,
                rules,
                key,
                unknowns: Some(unknowns).filter(|it| !it.is_empty()),
            })
        };
        Self {
            order: sheet.order,
            numbers: sheet.numbers,
            difficulty: sheet.hardest(),
            show_total: sheet.shows_every_total(),
            seed: sheet.seed,
            edition: sheet.edition as u8,
            title: title.map(Title::as_str),
            instructions: sheet.instructions(),
            tips: sheet.tips(),
            puzzles: exercises.iter().enumerate().map(puzzle).collect(),
        }
    }
}

impl Answer for WorksheetReply<'_> {
    fn in_words(&self, interface: Interface) -> String {
        let (seed, edition) = (interface.setting("seed", self.seed), interface.setting("edition", self.edition));
        format!("{seed} {edition} gives these puzzles again.\n")
    }
}

/// A sheet of figures has a schema of its own, so that a client's type for a sheet of squares stays plain.
pub fn schema(components: &mut Components) -> Value {
    let mut whole = schema_or_timeout::<WorksheetReply>(components);
    let mut of_figures = components.schemas[&*WorksheetReply::name()].clone();
    of_figures["properties"]["puzzles"]["items"] = schema_in_list::<FigurePuzzle>(components);
    components.add("FigureWorksheetReply", of_figures);
    whole["oneOf"].as_array_mut().expect("it is a choice").insert(1, reference("FigureWorksheetReply"));
    whole
}

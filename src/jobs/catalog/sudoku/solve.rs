//! Solving a sudoku.

use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;

use super::question::{CandidateOptions, MarkingOptions, SudokuQuestion, VariantOptions, sudoku, wants_candidates};
use crate::budget::{Budget, Halt};
use crate::jobs::common::look::{LookOptions, ShowOptions, look};
use crate::jobs::common::search::{Findings, GoalOptions, goal};
use crate::jobs::input::{Request, TimeOptions};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Answer, Format, Formats, Interface, Picture, Reply, Status, schema_with_warnings};
use crate::render::{Show, sudoku_page};
use crate::sudoku::solve;

pub static SOLVE: Job = Job {
    summary: "Solve a sudoku with magic boxes, cages, arrows and more",
    details: "Takes a grid of side 4, 9, 16 or 25, a 9×9 as one line of 81 digits and dots, or `order` for a blank \
        one. 0 is an empty cell unless it is in `values`. So is a letter: write values above 9 as numbers.\n\n\
        A magic box repeats no value within a line; `unique_boxes` is a rule of its own. Clues that break a rule are \
        `unsolvable`, not an error. Each list of markings may have 2,000 items.",
    input: Input::Grid {
        example: r#"{
            "grid": "......6.......65797..345..........97.....3.6.8.6......1.24....6.4.981.....75..43.",
            "magic_boxes": [[3, 3]],
            "max_solutions": 2
        }"#,
    },
    options: &[
        VariantOptions::SPECS,
        GoalOptions::SPECS,
        TimeOptions::SPECS,
        LookOptions::SPECS,
        MarkingOptions::SPECS,
        CandidateOptions::SPECS,
        ShowOptions::SPECS,
    ],
    formats: Formats::SQUARES,
    schema: schema_with_warnings::<SudokuReply>,
    run,
};

#[derive(Serialize, ToSchema)]
struct SudokuReply<'a> {
    #[serde(flatten)]
    findings: Findings,
    #[serde(flatten)]
    question: SudokuQuestion<'a>,
}

impl Answer for SudokuReply<'_> {
    fn status(&self) -> Status {
        self.findings.status
    }

    fn in_words(&self, interface: Interface) -> String {
        self.findings.in_words(interface) + &self.question.in_words()
    }
}

fn run(mut request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let (goal, look, show) = (goal(&request)?, look(&request)?, ShowOptions::read(&request.options)?.show);
    let (start, sudoku) = (Instant::now(), sudoku(&mut request)?);
    let with_candidates = wants_candidates(&request, false)?;
    let mut findings = Findings::new(solve(&sudoku, goal, budget), start, request.output.wording());
    let question = SudokuQuestion::new(&sudoku, with_candidates, budget);
    if question.lacks_candidates && findings.status == Status::Solved {
        findings.status = Status::Timeout;
    }
    let answer = SudokuReply { findings, question };
    let solutions = &answer.findings.solutions;
    let pages = |picture| {
        let has_pages = picture == Picture::Pdf;
        let sheets = show.unwrap_or(if has_pages { Show::Both } else { Show::Solution }).sheets(solutions, has_pages);
        sheets.iter().map(|sheet| sudoku_page(&sudoku, sheet, &look)).collect()
    };
    let has_any = !solutions.is_empty() || show == Some(Show::Puzzle) && matches!(request.format(), Format::Picture(_));
    request.output.drawn(&answer, has_any, |table| table.write(solutions), pages, budget)
}

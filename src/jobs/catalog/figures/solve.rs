//! Completing a figure.

use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;

use super::question::{FORMATS, FigureQuestion, OutlineOptions, View, problem};
use crate::budget::{Budget, Halt};
use crate::jobs::common::completion::{Completion, CompletionOptions};
use crate::jobs::common::look::{ShowOptions, TITLE_SPECS};
use crate::jobs::common::rules::FIGURE_RULE_SPECS;
use crate::jobs::common::search::{GoalOptions, goal_for};
use crate::jobs::common::step::add_working;
use crate::jobs::input::{Request, TimeOptions};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Reply, answer_as, schema_in_list};

pub static SOLVE: Job = Job {
    summary: "Complete a figure, or prove that it cannot be done",
    details: "Takes a named `figure` or your own `lines`, and perhaps some `cells`. All lines make one total. Each \
        solution is a flat list, and a cell is its index there; the words count cells from 1.",
    input: Input::Figure {
        example: r#"{"figure": "triangle", "cells": [1, null, 2, null, 3, null], "max_solutions": 2}"#,
    },
    options: &[
        OutlineOptions::SPECS,
        FIGURE_RULE_SPECS,
        GoalOptions::SPECS,
        CompletionOptions::SPECS,
        TimeOptions::SPECS,
        TITLE_SPECS,
        ShowOptions::SPECS,
    ],
    formats: FORMATS,
    schema: schema_in_list::<FigureSolveReply>,
    run,
};

#[derive(Serialize, ToSchema)]
struct FigureSolveReply<'a> {
    #[serde(flatten)]
    completion: Completion,
    #[serde(flatten)]
    question: FigureQuestion<'a>,
}

answer_as!(FigureSolveReply<'_>, completion);

fn run(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let (start, problem) = (Instant::now(), problem(&request.options, budget)?);
    let (cells, view) = (problem.cell_count(), View::read(&request, &problem)?);
    let goal = goal_for(&request, cells, format_args!("With {cells} cells"))?;
    let options = CompletionOptions::checked(&request, cells)?;
    let completion = Completion::find(&problem, goal, options, start, request.output.wording(), budget)?;
    let answer = FigureSolveReply { completion, question: FigureQuestion::of(&problem) };
    let mut reply = view.reply(&request, &answer, &problem, &answer.completion.findings.solutions, budget)?;
    add_working(&mut reply, answer.completion.steps(), request.output);
    Ok(reply)
}

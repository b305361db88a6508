//! Checking a figure.

use serde::Serialize;
use utoipa::ToSchema;

use super::question::{FigureQuestion, OutlineOptions, problem};
use crate::budget::{Budget, Halt};
use crate::grid::Number;
use crate::jobs::common::faults::Faults;
use crate::jobs::common::rules::FIGURE_RULE_SPECS;
use crate::jobs::input::{Request, TimeOptions};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Answer, Formats, Interface, Reply, Status, schema_in_list};
use crate::solve;
use crate::validate::{Report, Written, validate};

pub static VALIDATE: Job = Job {
    summary: "Check a figure",
    details: "Takes a full or partial figure. A partial one gets its totals so far and the problems that are already \
        certain; only solving it can tell whether it can be completed.",
    input: Input::Figure { example: r#"{"figure": "triangle", "cells": [1, 6, 2, 4, 3, 5]}"# },
    options: &[OutlineOptions::SPECS, FIGURE_RULE_SPECS, TimeOptions::SPECS],
    formats: Formats::REPORT,
    schema: schema_in_list::<FigureValidateReply>,
    run,
};

#[derive(Serialize, ToSchema)]
struct FigureValidateReply<'a> {
    /// The figure is full and meets the rules.
    valid: bool,
    /// No cell is empty.
    complete: bool,
    /// The total given, else the one that `values` implies, else the commonest among full lines.
    #[schema(required)]
    sum: Option<Number>,
    /// No number repeats so far.
    distinct: bool,
    /// The figure holds each number from 1 up to its number of cells once.
    normal: bool,
    /// What each line adds up to so far.
    #[schema(value_type = Vec<Number>)]
    totals: Vec<Written>,
    #[serde(flatten)]
    faults: Faults,
    #[serde(flatten)]
    question: FigureQuestion<'a>,
}

impl Answer for FigureValidateReply<'_> {
    fn status(&self) -> Status {
        if self.valid { Status::Valid } else { Status::Invalid }
    }

    fn in_words(&self, _: Interface) -> String {
        let verdict = match self.sum.filter(|_| self.valid) {
            Some(sum) => format!("Valid: every line adds up to {sum:#}."),
            None => self.faults.verdict(self.question.cells),
        };
        [verdict].into_iter().chain(self.faults.in_lines()).map(|line| line + "\n").collect()
    }
}

fn run(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let problem = problem(&request.options, budget)?;
    let Report { valid, complete, sum, distinct, normal, totals, flaws, remedies, .. } = validate(&problem, budget)?;
    let misprints = if valid { Vec::new() } else { solve::misprints(&problem, budget)? };
    let faults = Faults::new(flaws, &misprints, &remedies, request.output.wording());
    let (totals, question) = (totals.into_iter().map(|(_, total)| total).collect(), FigureQuestion::of(&problem));
    Ok(request.output.report(&FigureValidateReply { valid, complete, sum, distinct, normal, totals, faults, question }))
}

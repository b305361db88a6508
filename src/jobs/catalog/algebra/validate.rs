//! Checking a grid with unknowns.

use serde::Serialize;
use serde_json::{Value, json};

use crate::algebra::{Remainder, Survey, Unknowns, reduce, survey};
use crate::budget::{Budget, Halt};
use crate::grid::Expression;
use crate::jobs::common::line_totals::LineTotals;
use crate::jobs::common::rules::problem_with_unknowns;
use crate::jobs::common::unknowns::WithUnknowns;
use crate::jobs::input::Request;
use crate::jobs::output::{Answer, Interface, Reply, Status};
use crate::validate::FlawCode;

/// The fields that a grid of numbers gets. Each claim is for all values of the unknowns.
#[derive(Serialize)]
struct Checked {
    valid: bool,
    complete: bool,
    order: usize,
    sum: Option<Expression>,
    magic: bool,
    semi_magic: bool,
    distinct: bool,
    normal: bool,
    lines: LineTotals,
    properties: [&'static str; 0],
    problems: Vec<Value>,
    problem_count: usize,
    problems_capped: bool,
    #[serde(skip)]
    verdict: String,
}

impl Answer for Checked {
    fn status(&self) -> Status {
        if self.valid { Status::Valid } else { Status::Invalid }
    }

    fn in_words(&self, _: Interface) -> String {
        format!("{}\n", self.verdict)
    }
}

pub fn validate(mut request: Request, has_id: bool, budget: &mut Budget) -> Result<Reply, Halt> {
    super::check_no_puzzle(has_id)?;
    let problem = problem_with_unknowns(&mut request, budget)?;
    let Survey { complete, totals, sum, magic, semi_magic, distinct } = survey(&problem);
    let (unknowns, remainder) = reduce(&problem, budget)?;
    let (cause, free) = match remainder {
        Remainder::Impossible(cause) => (Some(cause), None),
        Remainder::Undecided => return Err(Halt::OutOfBudget),
        Remainder::Family(family) => (None, Some(family.in_words())),
        Remainder::Numbers(rest) => {
            let flaw = crate::validate::validate(&rest, budget)?.flaws.listed.into_iter().next();
            (flaw.map(|flaw| unknowns.leading_to(flaw.message)), None)
        }
    };
    let kind = problem.rules().kind.name();
    let (code, verdict) = match (&cause, unknowns.in_words(), complete) {
        (Some(cause), ..) => (Some(FlawCode::ImpossibleRules), format!("Not valid for any values. {cause}")),
        (None, Some(values), true) => (Some(FlawCode::WrongSum), format!("The square is {kind} only when {values}.")),
        (None, Some(values), false) => (None, format!("Not valid yet: it has empty cells, and needs {values}.")),
        (None, None, false) => (None, "Not valid yet: it has empty cells, and no problem so far.".to_owned()),
        (None, None, true) => {
            let total = sum.as_ref().map(|sum| format!(", with total {sum:#}")).unwrap_or_default();
            let values = free.map(|free| format!(" for {free}")).unwrap_or_default();
            (None, format!("Valid: the square is {kind}{values}{total}."))
        }
    };
    let problems = Vec::from_iter(code.map(|code| json!({"code": code, "message": verdict, "cells": []})));
    let checked = Checked {
        valid: complete && problems.is_empty(),
        complete,
        order: problem.order(),
        sum,
        magic,
        semi_magic,
        distinct,
        normal: false,
        lines: LineTotals::new(totals),
        properties: [],
        problem_count: problems.len(),
        problems,
        problems_capped: false,
        verdict,
    };
    let unknowns = if cause.is_some() { Unknowns::default() } else { unknowns };
    Ok(request.output.report(&WithUnknowns::new(checked, unknowns, &problem)))
}

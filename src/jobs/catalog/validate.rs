//! Checking a grid.

use num_bigint::BigInt;
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::budget::{Budget, Halt};
use crate::grid::{Clues, Number};
use crate::jobs::common::faults::Faults;
use crate::jobs::common::line_totals::LineTotals;
use crate::jobs::common::rules::{RuleOptions, problem};
use crate::jobs::common::unknowns::schema_with_unknowns;
use crate::jobs::input::{Request, TimeOptions, UnknownOptions, options};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Answer, Formats, Interface, PartialSquare, Reply, Square, Status};
use crate::model::{Problem, Rules, Values};
use crate::puzzle::PuzzleId;
use crate::refusal::Refusal;
use crate::solve;
use crate::validate::{Report, Written, validate, validate_attempt};
use crate::words::listed;

pub static VALIDATE: Job = Job {
    summary: "Check a grid, and learn all about it",
    details: "Takes a full or partial grid up to order 1,000. A partial grid gets its totals so far and the problems \
        that are already certain; only solving it can tell whether it can be completed.",
    input: Input::Grid { example: r#"{"grid": [[16,3,2,13], [5,10,11,8], [9,6,7,12], [4,15,14,1]]}"# },
    options: &[AttemptOptions::SPECS, RuleOptions::SPECS, UnknownOptions::SPECS, TimeOptions::SPECS],
    formats: Formats::REPORT,
    schema: schema_with_unknowns::<ValidateReply>,
    run,
};

options! {
    struct AttemptOptions {
        /// The id of the puzzle being played. With it, a changed clue or another order is a problem.
        id: Option<PuzzleId>,
    }
}

#[derive(Serialize, ToSchema)]
struct ValidateReply<'a> {
    /// The grid is full and meets the rules.
    valid: bool,
    /// No cell is empty.
    complete: bool,
    order: usize,
    /// The total given, else the one that `values` implies, else the commonest among full lines. Null under products.
    #[schema(required)]
    sum: Option<Number>,
    /// The same under `operation=product`; otherwise that of a multiplicative square. Past 30 digits it is a string.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Number>)]
    product: Option<Written>,
    /// The grid is full, and its rows, columns and both diagonals share one total, whatever the rules.
    magic: bool,
    /// The grid is full, and its rows and columns share one total, whatever the rules.
    semi_magic: bool,
    /// No number repeats so far.
    distinct: bool,
    /// The grid holds each of 1..n² once.
    normal: bool,
    lines: LineTotals,
    /// Those that apply of `pandiagonal`, `associative`, `ultramagic`, `most-perfect`, `bordered`, `franklin`,
    /// `bimagic`, `trimagic`, `prime`, `multiplicative`, `heterosquare` and `antimagic`, whatever the rules.
    properties: Vec<&'static str>,
    /// `prime`, where every number passes as prime but one is above 3.3 × 10²⁴, so that passing is no proof.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undecided_properties: Vec<&'static str>,
    /// For a bimagic square of whole numbers: each line's total of squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Number>)]
    sum_of_squares: Option<Box<RawValue>>,
    /// For a trimagic square of whole numbers: each line's total of cubes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Number>)]
    sum_of_cubes: Option<Box<RawValue>>,
    #[serde(flatten)]
    faults: Faults,
    /// For a magic square: the least of its eight rotations and reflections.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Square>)]
    frenicle: Option<Clues>,
    /// For a normal magic square of order 4: the place of `frenicle` among the 880.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 880)]
    frenicle_index: Option<usize>,
    /// For the same: which of Dudeney's twelve patterns the pairs that add up to 17 make.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 12)]
    dudeney_type: Option<usize>,
    rules: &'a Rules,
    /// The grid as it was read.
    #[schema(value_type = PartialSquare)]
    grid: &'a Clues,
}

impl<'a> ValidateReply<'a> {
    fn new(report: Report, misprints: &[solve::Misprint], problem: &'a Problem, interface: Interface) -> Self {
        let exact = |total: BigInt| RawValue::from_string(total.to_string()).ok();
        Self {
            valid: report.valid,
            complete: report.complete,
            order: problem.order(),
            sum: report.sum,
            product: report.product,
            magic: report.magic,
            semi_magic: report.semi_magic,
            distinct: report.distinct,
            normal: report.normal,
            lines: LineTotals::new(report.totals.into_iter().filter_map(|(group, total)| Some((group.line()?, total)))),
            properties: report.properties.proved,
            undecided_properties: report.properties.undecided,
            sum_of_squares: report.properties.sum_of_squares.and_then(exact),
            sum_of_cubes: report.properties.sum_of_cubes.and_then(exact),
            faults: Faults::new(report.flaws, misprints, &report.remedies, interface),
            frenicle: report.frenicle,
            frenicle_index: report.frenicle_index,
            dudeney_type: report.dudeney_type,
            rules: problem.rules(),
            grid: problem.clues(),
        }
    }

    fn verdict(&self) -> String {
        let (kind, order) = (self.rules.kind.name(), self.order);
        let product = || self.product.as_ref().map(|product| format!("product {product}"));
        match self.sum.map(|sum| format!("total {sum:#}")).or_else(product).filter(|_| self.valid) {
            Some(total) => format!("Valid: the square is {kind}, of order {order}, with {total}."),
            None => self.faults.verdict(self.grid),
        }
    }
}

impl Answer for ValidateReply<'_> {
    fn status(&self) -> Status {
        if self.valid { Status::Valid } else { Status::Invalid }
    }

    fn in_words(&self, _: Interface) -> String {
        let mut lines = vec![self.verdict()];
        lines.extend(self.faults.in_lines());
        lines.extend(self.normal.then(|| format!("It holds each of 1 to {} once.", self.order * self.order)));
        for (opening, names) in
            [("Properties", &self.properties), ("Likely, but not proved", &self.undecided_properties)]
        {
            lines.extend((!names.is_empty()).then(|| format!("{opening}: {}.", listed(names, "and"))));
        }
        lines.extend(self.frenicle_index.map(|index| format!("It is number {index} in Frénicle's list of 880.")));
        lines.extend(self.dudeney_type.map(|number| format!("It is of Dudeney's type {number}.")));
        lines.into_iter().map(|line| line + "\n").collect()
    }
}

fn run(mut request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let id = puzzle_id(&request)?;
    if request.has_unknowns() {
        return super::algebra::validate(request, id.is_some(), budget);
    }
    let problem = problem(&mut request, if id.is_some() { Values::Normal } else { Values::Distinct }, budget)?;
    let report = match &id {
        Some(id) => validate_attempt(&problem, &id.clues(), budget)?,
        None => validate(&problem, budget)?,
    };
    // To a player, a misprint would give the answer away.
    let misprints = if report.valid || id.is_some() { Vec::new() } else { solve::misprints(&problem, budget)? };
    Ok(request.output.report(&ValidateReply::new(report, &misprints, &problem, request.output.wording())))
}

/// A field `id` beside a grid that is no puzzle's id is the sender's own label. As an explicit option it is refused.
fn puzzle_id(request: &Request) -> Result<Option<PuzzleId>, Refusal> {
    match AttemptOptions::read(&request.options) {
        Err(_) if !request.options.is_explicit(&AttemptOptions::SPECS[0]) => Ok(None),
        read => read.map(|options| options.id),
    }
}

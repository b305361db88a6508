//! Listing every completion of a grid.

use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::algebra::reduce;
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::read::batch::{CUT_SHORT, column_names};
use crate::grid::{Grid, Number};
use crate::jobs::common::rules::{RuleOptions, problem, problem_with_unknowns};
use crate::jobs::common::search::{GoalOptions, PartOptions, ignore_goal, part};
use crate::jobs::common::suggestion::{TOO_LARGE, reason_in_words};
use crate::jobs::common::unknowns::tally;
use crate::jobs::input::{Request, TimeOptions, UnknownOptions, options};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{
    Body, Components, EndStatus, Format, Formats, Interface, Outflow, Reply, Square, Status, schema_of,
    schema_with_warnings,
};
use crate::model::Values;
use crate::refusal::{Code, Refusal};
use crate::render::Table;
use crate::solve::{self, Sink, Tally};
use crate::words::counted;

/// How long a solution may wait for others to fill its chunk.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub static SOLUTIONS: Job = Job {
    summary: "List every way to complete a grid",
    details: "Takes whatever can be counted, and writes each solution as it is found; `max_solutions` and `seed` make no \
        difference. In `ndjson` the last line says whether the list is complete. A `csv` or `text` that is cut short \
        ends with a line that says so, and over HTTP its transfer then fails.",
    input: Input::Grid { example: r#"{"order": 3}"# },
    options: &[
        RuleOptions::SPECS,
        ListOptions::SPECS,
        PartOptions::SPECS,
        UnknownOptions::SPECS,
        GoalOptions::SPECS,
        TimeOptions::SPECS,
    ],
    formats: Formats {
        list: &[Format::Ndjson, Format::CSV, Format::TEXT],
        help: "`ndjson`, or `json`, has an object a line. `csv` has a header, and a row for each square.",
    },
    schema: line_schema,
    run,
};

options! {
    struct ListOptions {
        /// Lists one square for each class under the rotations and reflections that keep the clues: the Frénicle form,
        /// which is the least in reading order.
        up_to_symmetry: bool,
    }
}

#[derive(Serialize, ToSchema)]
struct SolutionLine<'a> {
    #[schema(value_type = Square)]
    grid: &'a Grid<Number>,
}

#[derive(Serialize, ToSchema)]
struct LastLine {
    #[schema(value_type = EndStatus)]
    status: Status,
    /// How many solutions were listed.
    count: u64,
    /// Why there is none, or why more time cannot help a `timeout`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

fn line_schema(components: &mut Components) -> Value {
    json!({"oneOf": [schema_of::<SolutionLine>(components), schema_with_warnings::<LastLine>(components)]})
}

impl LastLine {
    fn new(tally: Tally<impl Display>, interface: Interface) -> Result<Self, Refusal> {
        let (status, count, reason) = match tally {
            Tally::Zero(reason) => (Status::Complete, 0, Some(reason_in_words(&reason, interface))),
            Tally::Exactly { count, .. } => (Status::Complete, count, None),
            Tally::AtLeast(count) => (Status::Timeout, count, None),
            Tally::TooLarge(count) => (Status::Timeout, count, Some(TOO_LARGE.into())),
            Tally::Infinite { degrees_of_freedom } => {
                let clues = counted(degrees_of_freedom as u64, "more clue");
                let detail =
                    format!("There are infinitely many solutions. Give `values` a range or a list, or give {clues}.");
                return Err(Refusal::new(Code::InfinitelyMany, detail));
            }
        };
        Ok(Self { status, count, reason })
    }

    fn in_words(&self) -> String {
        let solutions = counted(self.count, "solution");
        let reason = self.reason.as_ref().map_or(String::new(), |reason| format!("{reason}\n"));
        match self.status {
            Status::Complete => format!("The list is complete, with {solutions}.\n{reason}"),
            _ => format!("Undecided: the list was cut short after {solutions}.\n{reason}"),
        }
    }
}

/// Writes the squares in one format.
struct Lines {
    format: Format,
    outflow: Outflow,
    is_first: bool,
    /// When the last chunk was due.
    since: Instant,
}

impl Lines {
    fn new(format: Format, order: usize, mut outflow: Outflow) -> Self {
        if format == Format::CSV {
            outflow.text.extend((Vec::from_iter(column_names(order)).join(",") + "\n").bytes());
        }
        Self { format, outflow, is_first: true, since: Instant::now() }
    }

    fn write(&mut self, grid: &Grid<Number>) -> std::io::Result<()> {
        let text = &mut self.outflow.text;
        match self.format {
            Format::Ndjson => serde_json::to_writer(&mut *text, &SolutionLine { grid })?,
            Format::CSV => {
                for &cell in grid.cells() {
                    cell.write_to(text);
                    text.push(b',');
                }
                text.pop();
            }
            _ => {
                // A blank line follows the last too, so that lists can be joined.
                text.extend(Table::Text.write(std::slice::from_ref(grid)).trim_end().bytes());
                text.push(b'\n');
            }
        }
        writeln!(text)
    }

    fn end(self, last: &LastLine) -> Reply {
        let (mut text, is_cut_short) =
            (self.outflow.text, last.status == Status::Timeout && self.format != Format::Ndjson);
        if self.format == Format::Ndjson {
            text.extend(format!("{}\n", serde_json::to_string(last).expect("names and numbers are JSON")).bytes());
        } else if is_cut_short {
            text.extend(format!("{CUT_SHORT} after {}.\n", counted(last.count, "solution")).bytes());
        }
        let remark = if self.format == Format::Ndjson { String::new() } else { last.in_words() };
        Reply { remark, is_cut_short, ..Reply::new(last.status, self.format, Body::Bytes(text)) }
    }
}

impl Sink for Lines {
    fn take(&mut self, solution: &Grid<Number>) -> Result<(), Exhausted> {
        // First, so that a square is written only if it is then counted.
        self.outflow.send_if_full()?;
        self.write(solution).expect("a Vec takes any text");
        self.is_first = false;
        Ok(())
    }

    fn between_slices(&mut self) -> Result<(), Exhausted> {
        // A header alone is held back, so that a refusal can still take the place of the list.
        if self.is_first || self.since.elapsed() < LONGEST_WAIT {
            return Ok(());
        }
        self.since = Instant::now();
        self.outflow.send()
    }
}

fn run(mut request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    ignore_goal(&request)?;
    let (part, interface) = (part(&request)?.unwrap_or(solve::Part::WHOLE), request.output.wording());
    let ListOptions { up_to_symmetry } = ListOptions::read(&request.options)?;
    let mut lines = Lines::new(request.format(), request.order(), std::mem::take(&mut request.outflow));
    budget.reserve(Outflow::BYTES)?;
    let mut list = |problem: &_, budget: &mut _| solve::list(problem, part, up_to_symmetry, &mut lines, budget);
    let last = if request.has_unknowns() {
        let (unknowns, remainder) = reduce(&problem_with_unknowns(&mut request, budget)?, budget)?;
        LastLine::new(tally(&unknowns, remainder, |rest| list(rest, budget))?, interface)?
    } else {
        LastLine::new(list(&problem(&mut request, Values::Normal, budget)?, budget)?, interface)?
    };
    Ok(lines.end(&last))
}

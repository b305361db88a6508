//! A worksheet to print, with its answer key.

mod options;
mod reply;

use self::options::{AimOptions, LayoutOptions, PrintOptions, SheetOptions};
use self::reply::WorksheetReply;
use crate::algebra;
use crate::budget::{Budget, Halt};
use crate::jobs::common::step::StepReply;
use crate::jobs::common::unknowns::steps_to_numbers;
use crate::jobs::input::{Request, TimeOptions};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Format, Formats, Reply};
use crate::puzzle::explain;
use crate::puzzle::worksheet::{Exercise, Request as Sheet};
use crate::render::{Key, Worksheet};

/// What the text of a step takes, in a reply and on a page.
const STEP_BYTES: usize = 6000;

pub static WORKSHEETS: Job = Job {
    summary: "Make a worksheet to print, with its answer key",
    details: "No puzzle appears twice, and each has exactly one answer under the rules printed on the sheet. Bounds \
        or a level that no puzzle can meet are refused, never loosened.",
    input: Input::None,
    options: &[SheetOptions::SPECS, AimOptions::SPECS, PrintOptions::SPECS, LayoutOptions::SPECS, TimeOptions::SPECS],
    formats: Formats {
        list: &[Format::PDF, Format::Json, Format::SVG, Format::CSV],
        help: "`pdf` has the puzzles, then the key on pages of its own. `svg` is its first page. `csv` is to edit.",
    },
    schema: reply::schema,
    run,
};

fn run(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let (sheet, seed) = options::sheet(&request.options)?;
    Ok(Reply { lifetime: seed.lifetime(), ..request.output.or_timed_out(make(&sheet, &request, budget))? })
}

fn make(sheet: &Sheet, request: &Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let PrintOptions { paper, title } = PrintOptions::read(&request.options)?;
    let LayoutOptions { per_page, key } = LayoutOptions::read(&request.options)?;
    let (output, exercises, key) = (request.output, &sheet.exercises(budget)?, key.unwrap_or_default());
    let explained = exercises.iter().filter(|_| key == Key::Working);
    let steps: Vec<_> = explained.map(|exercise| working(exercise, budget)).collect::<Result<_, _>>()?;
    let problems = Vec::from_iter(exercises.iter().map(Exercise::problem));
    let answer = WorksheetReply::new(sheet, title.as_ref(), exercises, &problems, &steps);
    let worksheet = Worksheet {
        request: sheet,
        exercises,
        working: steps.iter().map(|steps| steps.iter().map(|step| step.explanation.as_str()).collect()).collect(),
        key,
        title: title.as_ref(),
        paper: paper.unwrap_or_default(),
        per_page,
        address: options::address(sheet, &request.options, output.interface),
    };
    let file = match output.format {
        Format::Json | Format::Ndjson => return Ok(output.report(&answer)),
        Format::CSV => worksheet.csv(),
        Format::Table(_) => return Ok(output.show(&answer, worksheet.text().into())),
        Format::Picture(picture) => picture.draw(&worksheet.pages()?, budget)?,
    };
    let key = if key == Key::Only { "-key" } else { "" };
    let file_name = Some(format!("magic-squares-{}{key}.{}", sheet.seed, output.format.name()));
    Ok(Reply { file_name, ..output.show(&answer, file) })
}

fn working(exercise: &Exercise, budget: &mut Budget) -> Result<Vec<StepReply>, Halt> {
    budget.reserve(STEP_BYTES * exercise.clues.cells().len())?;
    if exercise.unknowns.is_empty() {
        let steps = explain(&exercise.problem(), &exercise.solution, budget)?;
        return Ok(steps.into_iter().map(StepReply::from).collect());
    }
    steps_to_numbers(&algebra::Problem::new(exercise.problem(), exercise.expressions())?, &exercise.solution, budget)
}

//! One square for a date, to give as a present.

use std::slice;

use serde::Serialize;
use utoipa::ToSchema;

use super::common::{DATE, Entry, LayoutOptions, layout};
use crate::budget::{Budget, Halt};
use crate::dated::{self, Layout, read_date};
use crate::grid::{Cell, Grid};
use crate::jobs::input::{Request, TimeOptions, options};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Answer, Format, Formats, Interface, Reply, Square, schema_of};
use crate::render::{self, Look, Title};
use crate::words::counted;

pub static BEST: Job = Job {
    summary: "Get one square for any date, to give as a present",
    details: "No number is negative. In order of weight, the square has the fewest repeats, no zero below the top row, \
        the least largest number, and the most shapes that make the total.",
    input: Input::Argument(DATE),
    options: &[LayoutOptions::SPECS, CardOptions::SPECS, TimeOptions::SPECS],
    formats: Formats { list: &Format::ALL, help: "`svg` and `pdf` give an A5 card." },
    schema: schema_of::<BestReply>,
    run,
};

options! {
    struct CardOptions {
        /// The card's heading.
        title: Option<Title>,
    }
}

#[derive(Serialize, ToSchema)]
struct BestReply {
    /// The date as it was read.
    #[schema(format = Date)]
    date: String,
    #[schema(inline)]
    layout: Layout,
    top: [u16; 4],
    sum: u16,
    #[schema(value_type = Square)]
    grid: Grid<Entry>,
    /// What had to give. Null when the sixteen numbers all differ.
    #[schema(required)]
    compromise: Option<String>,
    /// Every group of four cells, other than the ten lines, that makes the total. Those in `shapes` come first.
    patterns: Vec<[Cell; 4]>,
    /// The patterns that the eye can follow.
    shapes: Vec<Shape>,
}

#[derive(Serialize, ToSchema)]
struct Shape {
    name: &'static str,
    cells: [Cell; 4],
}

impl Answer for BestReply {
    fn in_words(&self, _: Interface) -> String {
        let (date, sum, others) = (&self.date, self.sum, counted(self.patterns.len() as u64, "other group"));
        let compromise = self.compromise.as_ref().map(|compromise| format!("{compromise}\n")).unwrap_or_default();
        format!("{date}: every row, column and diagonal makes {sum}, like {others} of four cells.\n{compromise}")
    }
}

fn run(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let (date, layout) = (read_date(request.argument())?, layout(&request)?);
    let (top, CardOptions { title }) = (layout.top(date), CardOptions::read(&request.options)?);
    let square = dated::best(top, budget)?;
    let (patterns, compromise) = (dated::patterns(&square), dated::compromise(&square));
    let shapes = patterns.iter().filter_map(|pattern| Some(Shape { name: pattern.name?, cells: pattern.cells }));
    let answer = BestReply {
        date: date.to_string(),
        layout,
        top: top.numbers(),
        sum: top.sum(),
        grid: Entry::grid(&square),
        compromise,
        patterns: patterns.iter().map(|pattern| pattern.cells).collect(),
        shapes: shapes.collect(),
    };
    if let Format::Picture(picture) = request.format() {
        let card = render::card(date, layout, &square, &patterns, title.as_ref());
        return Ok(request.output.show(&answer, picture.draw(&[card], budget)?));
    }
    request.output.squares(&answer, slice::from_ref(&answer.grid), &Look::default(), budget)
}

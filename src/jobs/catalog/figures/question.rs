//! A figure and its rules as a request gives them, and as a reply gives them back.

use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::{Budget, Halt};
use crate::grid::{Clues, Grid, Number, read};
use crate::jobs::common::look::{ShowOptions, look};
use crate::jobs::common::rules::problem_of;
use crate::jobs::input::{CELL_BYTES, Given, RawLines, Request, options};
use crate::jobs::output::{Answer, Format, Formats, Lines, PartialSquare, Picture, Reply};
use crate::model::{Only, Outline, Problem, Shape, Values};
use crate::refusal::{Code, Refusal};
use crate::render::{self, Show};

pub const FORMATS: Formats = Formats {
    list: &[Format::Json, Format::TEXT, Format::CSV, Format::SVG, Format::PDF],
    help: "Only `json` holds more than the cells. Only a named figure can be drawn.",
};

options! {
    pub struct OutlineOptions {
        /// A named figure. Give this or `lines`.
        figure: Option<Shape>,
        /// The cells in a side of a triangle, an arm of a vee, or an edge of a hexagon or a cube; or the points of a star.
        /// The default is the order that `cells` fit, or else the least that has a solution.
        #[with(documented_range(2, 100))]
        order: Option<usize>,
        /// Up to 1,000 lines of your own, each a list of indices of `cells`, from 0.
        #[with(example("[[0,1,2],[2,3,4]]"))]
        lines: Option<RawLines>,
        /// One flat list, in which null is empty. The default is all empty.
        cells: Option<read::List>,
    }
}

/// The figure in `options`, under the rules there.
pub fn problem(options: &Given, budget: &mut Budget) -> Result<Problem, Halt> {
    let OutlineOptions { figure, order, lines, cells } = OutlineOptions::read(options)?;
    let cells = cells.map(|list| numbered(list, figure)).transpose()?;
    let (count, conflict) =
        (cells.as_ref().map(|cells| cells.cells().len()), |detail| Refusal::new(Code::ConflictingOptions, detail));
    let outline = match (figure, &lines) {
        (Some(shape), _) => Outline::named(shape, order, count)?,
        (None, Some(_)) if order.is_some() => {
            return Err(conflict("`order` is for a named `figure`. Leave it out.").into());
        }
        (None, Some(lines)) => Outline::own(lines.lines()?, count)?,
        (None, None) => {
            let detail = "There is no figure. Give `figure`, such as star, or `lines`, such as [[0,1,2],[2,3,4]].";
            return Err(Refusal::new(Code::MissingOption, detail).into());
        }
    };
    budget.reserve(CELL_BYTES * outline.cell_count())?;
    budget.spend(outline.membership_bound() as u64)?;
    if let (&Outline::Named(shape, order), Some(lines)) = (&outline, lines.filter(|lines| !lines.is(b"[]")))
        && !lines.is(&serde_json::to_vec(&shape.lines(order)).expect("they are numbers"))
    {
        return Err(conflict("These `lines` are not those of the `figure`. Leave one of them out.").into());
    }
    let cells = cells.unwrap_or_else(|| Grid::list(vec![None; outline.cell_count()]));
    problem_of(cells, Some(outline), options, Values::Normal, budget)
}

/// Cells that are written in rows are read as the figure is drawn.
fn numbered(list: read::List, figure: Option<Shape>) -> Result<Clues, Refusal> {
    let (most, sizes) =
        (list.len(), figure.into_iter().flat_map(|shape| shape.orders().rev().map(move |order| (shape, order))));
    list.cells(sizes.filter(|&(shape, order)| shape.cell_count(order) <= most).map(|(shape, order)| shape.rows(order)))
}

#[derive(Serialize, ToSchema)]
pub struct FigureQuestion<'a> {
    pub rules: FigureRules<'a>,
    /// The cells as they were read.
    #[schema(value_type = PartialSquare)]
    pub cells: &'a Clues,
}

/// The rules as they were read. `sum` is null unless it was given, and the rest are absent unless they apply.
#[derive(Serialize, ToSchema)]
pub struct FigureRules<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    figure: Option<Shape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Lines>)]
    lines: Option<&'a [Vec<usize>]>,
    values: &'a Values,
    #[schema(required)]
    sum: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    only: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<bool>,
}

impl<'a> FigureQuestion<'a> {
    pub fn of(problem: &'a Problem) -> Self {
        let (rules, (figure, order)) = (problem.rules(), problem.model().figure.shape().unzip());
        let lines = if let Some(Outline::Own { lines, .. }) = &rules.outline { Some(&lines[..]) } else { None };
        let (values, sum, only, repeats) =
            (&rules.values, rules.sum, rules.only.map(Only::name), rules.repeats.then_some(true));
        Self { rules: FigureRules { figure, order, lines, values, sum, only, repeats }, cells: problem.clues() }
    }
}

/// How a figure is to be shown. It is read before any time is spent on a search.
pub struct View {
    pub show: Show,
    title: Option<render::Title>,
}

impl View {
    pub fn read(request: &Request, problem: &Problem) -> Result<Self, Refusal> {
        let ShowOptions { show } = ShowOptions::read(&request.options)?;
        let is_picture = matches!(request.format(), Format::Picture(_));
        if is_picture {
            render::check_figure_drawable(problem, 1)?;
        }
        Ok(Self { show: show.filter(|_| is_picture).unwrap_or(Show::Solution), title: look(request)?.title })
    }

    pub fn reply(
        &self,
        request: &Request,
        answer: &impl Answer,
        problem: &Problem,
        solutions: &[Grid<Number>],
        budget: &mut Budget,
    ) -> Result<Reply, Halt> {
        let pages = |picture| {
            let sheets = self.show.sheets(solutions, picture == Picture::Pdf);
            sheets.iter().map(|sheet| render::figure_page(problem, sheet, self.title.as_ref())).collect()
        };
        let text = |table| render::figure_text(&problem.model().figure, solutions, table);
        request.output.drawn(answer, !solutions.is_empty() || self.show == Show::Puzzle, text, pages, budget)
    }
}

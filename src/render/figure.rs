//! A figure that is no square, as text and as a picture.

use std::f32::consts::FRAC_PI_3;

use super::font::Face;
use super::grid_area::GridArea;
use super::number::{typeset, write_number};
use super::page::{Align, Colour, Page, Pen, Point, Rect, Type};
use super::panels::{Panel, Panels};
use super::squares::MAX_DRAWN_ORDER;
use super::{Table, Title};
use crate::grid::{Grid, Number};
use crate::model::{Figure, Problem, Shape, Values};
use crate::refusal::{Code, Refusal};
use crate::words::listed;

const PEN: Pen = Pen { colour: Colour::INK, width: 1.5 };
/// A longer list of values is not written under a puzzle.
const MOST_LISTED: usize = 40;

/// Each solution on a line, in the order of its cells. As text, a hexagon and a cube are set out in their rows.
pub fn figure_text(figure: &Figure, solutions: &[Grid<Number>], table: Table) -> String {
    let shape =
        figure.shape().filter(|&(shape, _)| table == Table::Text && matches!(shape, Shape::Hexagon | Shape::Cube));
    let write = |solution: &Grid<Number>| {
        let numbers = Vec::from_iter(solution.cells().iter().map(Number::to_string));
        let Some((shape, order)) = shape else { return numbers.join(table.separator()) + "\n" };
        // An odd width lets the rows of a hexagon lie half a cell apart.
        let width = numbers.iter().map(String::len).max().unwrap_or(0) | usize::from(shape == Shape::Hexagon);
        let row = |row: usize| {
            let cells =
                Vec::from_iter(figure.cells(row).iter().map(|&cell| format!("{:>width$}", numbers[cell as usize])));
            let gap = if shape == Shape::Cube && row > 0 && row.is_multiple_of(order) { "\n" } else { "" };
            format!("{gap}{}{}\n", " ".repeat((figure.order() - cells.len()) * (width + 1) / 2), cells.join(" "))
        };
        (0..figure.bounding_lines()).map(row).collect()
    };
    Vec::from_iter(solutions.iter().map(write)).join(if shape.is_some() { "\n" } else { "" })
}

/// Refuses a picture of so many panels before any time is spent on them.
pub fn check_figure_drawable(problem: &Problem, panels: usize) -> Result<(), Refusal> {
    let Some((shape, order)) = problem.model().figure.shape() else {
        return Err(Refusal::new(
            Code::FormatNotOffered,
            "Only a named `figure` can be drawn. Ask for another `format`.",
        ));
    };
    // A triangle, a vee or a star is mostly hollow, and takes the room of about a square of its order.
    let (cells, most) = (problem.cell_count().max(order * order), MAX_DRAWN_ORDER.pow(2));
    if cells.saturating_mul(panels) <= most {
        return Ok(());
    }
    let name = shape.name();
    let detail = format!(
        "A picture has room for {most} cells, and this {name} takes that of {cells}. Ask for less, or for another format."
    );
    Err(Refusal::new(Code::TooLargeToDraw, detail))
}

/// The puzzle or its solutions side by side, on a page that just fits them.
pub fn figure_page(problem: &Problem, panels: &[Panel], title: Option<&Title>) -> Result<Page, Refusal> {
    check_figure_drawable(problem, panels.iter().flatten().count())?;
    let (shape, order) = problem.model().figure.shape().expect("it can be drawn");
    let step = match shape {
        Shape::Triangle | Shape::Vee => 80.0,
        Shape::Star => 64.0,
        Shape::Hexagon => 52.0,
        Shape::Cube => 40.0,
    };
    // Room round the outermost centres, and above a cube's layers for their names.
    let (side, top) = (step * 0.6, step * if shape == Shape::Cube { 1.0 } else { 0.6 });
    let points = Vec::from_iter(shape.points(order).into_iter().map(|[x, y]| (side + x * step, top + y * step)));
    let size =
        points.iter().fold((0.0, 0.0), |(width, height): Point, (x, y)| (width.max(x + side), height.max(y + side)));
    let notes = Vec::from_iter(panels.contains(&None).then(|| task(problem)));
    let layout =
        Panels { count: panels.len(), size, title, name: format!("A magic {} of order {order}", shape.name()), notes };
    Ok(layout.page(|page, index, (left, top)| {
        let points = Vec::from_iter(points.iter().map(|(x, y)| (left + x, top + y)));
        let room = draw_cells(page, &problem.model().figure, &points, step);
        write_numbers(page, problem, panels[index], &points, room);
    }))
}

/// Draws the empty figure, with `step` between neighbours, and gives the side of the room for a number.
fn draw_cells(page: &mut Page, figure: &Figure, points: &[Point], step: f32) -> f32 {
    let (shape, order) = figure.shape().expect("it can be drawn");
    match shape {
        Shape::Triangle | Shape::Vee | Shape::Star => {
            draw_circles(page, figure, points, 22.0, PEN);
            42.0
        }
        Shape::Hexagon => {
            let radius = step / 3_f32.sqrt();
            let corner = |(x, y): Point, turn: u8| {
                let (across, down) = (FRAC_PI_3 * f32::from(turn)).sin_cos();
                (x + radius * across, y + radius * down)
            };
            points.iter().for_each(|&point| page.line(Vec::from_iter((0..=6).map(|turn| corner(point, turn))), PEN));
            step * 0.9
        }
        Shape::Cube => {
            for (number, layer) in (1..).zip(points.chunks(order * order)) {
                let area = Rect::square(layer[0].0 - step / 2.0, layer[0].1 - step / 2.0, order as f32 * step);
                GridArea { area, order }.rule(page, PEN);
                let style = Type { colour: Colour::GREY, align: Align::Left, ..Type::new(Face::Sans, 11.0) };
                page.text((area.x, area.y - 6.0), format!("Layer {number}"), style);
            }
            step
        }
    }
}

/// A circle for each cell, on the figure's lines.
pub(super) fn draw_circles(page: &mut Page, figure: &Figure, points: &[Point], radius: f32, pen: Pen) {
    let ends = |line: usize| [0, figure.cells(line).len() - 1].map(|end| points[figure.cells(line)[end] as usize]);
    (0..figure.group_count()).for_each(|line| page.line(ends(line), pen));
    points.iter().for_each(|&point| page.circle(point, radius, Some(Colour::WHITE), Some(pen)));
}

/// Where there are clues, the numbers that a solution adds have another colour.
fn write_numbers(page: &mut Page, problem: &Problem, panel: Panel, points: &[Point], room: f32) {
    let (clues, plain) = (problem.clues().cells(), Type::new(Face::Sans, 18.0));
    let added = if problem.is_blank() { plain } else { Type { colour: Colour::CINNABAR, ..plain } };
    for (index, &(x, y)) in points.iter().enumerate() {
        let found = panel.map(|solution| (solution.cells()[index], added));
        if let Some((number, style)) = clues[index].map(|clue| (clue, plain)).or(found) {
            write_number(page, Rect::square(x - room / 2.0, y - room / 2.0, room), number, style);
        }
    }
}

/// What a player is to do.
fn task(problem: &Problem) -> String {
    let (rules, stock) = (problem.rules(), &problem.model().stock);
    let values = match (&rules.values, stock.size()) {
        (Values::Any, _) => "any numbers".into(),
        (Values::Distinct, _) => "any different numbers".into(),
        (Values::List(_), Some(size)) if size <= MOST_LISTED as i128 => {
            format!("the numbers {}", listed(stock.values().map(|units| typeset(problem.scale().number(units))), "and"))
        }
        _ => problem.describe_values(),
    };
    let often = match stock.size() {
        None => "",
        Some(_) if stock.repeats() => ", as often as you like,",
        Some(size) if size == problem.cell_count() as i128 => ", once each,",
        Some(_) => ", at most once each,",
    };
    let lines = match problem.model().figure.shape() {
        Some((Shape::Cube, _)) => "every row, column and pillar, and the four diagonals through the centre, add",
        _ => "every straight line adds",
    };
    let total = rules.sum.map_or_else(|| "the same total".into(), typeset);
    // A question, as a figure is drawn whether or not it can be filled.
    format!("Can you use {values}{often} so that {lines} up to {total}?")
}

//! Algebra puzzles. Some clues are shown as expressions, full lines fix their letters, and subtraction does the rest.

use std::collections::BTreeMap;

use num_rational::BigRational;

use super::numbers::no_such_puzzle;
use super::{Clue, gaps};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Expression, Grid, Linear, Notation, Number};
use crate::model::Figure;
use crate::puzzle::Difficulty::{self, Easy, Expert, Hard, Medium};
use crate::refusal::Refusal;
use crate::rng::Rng;

const LETTERS: [char; 2] = ['x', 'y'];
const LEAST_GAPS: usize = 2;

/// The multiple of each letter in a cell or a line.
type Multiples = [i64; 2];

pub fn check(level: Difficulty, total_shown: bool) -> Result<(), Refusal> {
    let detail = "A hard algebra puzzle has x on both sides of its equation, so it shows no total. \
        Set `show_total` to false, or change `difficulty`.";
    if level == Hard && total_shown { Err(no_such_puzzle(detail)) } else { Ok(()) }
}

/// The clues for `solution`, and the value of each letter in them.
pub fn draw(
    solution: &Grid<Number>,
    figure: &Figure,
    level: Difficulty,
    total_shown: bool,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(Grid<Clue>, BTreeMap<char, Number>), Exhausted> {
    let letters = if level == Expert { 2 } else { 1 };
    let (shown, full_lines) = pattern(figure, letters + usize::from(!total_shown), rng, budget)?;
    let multiples = loop {
        budget.spend(5 * shown.cells().len() as u64)?;
        let multiples = shown.map(|&is_shown| if is_shown { multiples(level, figure.order(), rng) } else { [0, 0] });
        let in_line =
            |&line: &usize| [0, 1].map(|letter| figure.places(line).map(|cell| multiples[cell][letter]).sum());
        if suits(level, total_shown, &Vec::from_iter(full_lines.iter().map(in_line))) {
            break multiples;
        }
    };
    let mut values = Vec::from_iter(2..=9);
    rng.shuffle(&mut values);
    let unknowns = BTreeMap::from_iter(LETTERS.into_iter().zip(values).take(letters));
    let clue = |cell| match multiples[cell] {
        [0, 0] => shown[cell].then_some(solution[cell]).into(),
        multiples => Clue::Expression(expression(solution[cell], multiples, &unknowns)),
    };
    Ok((Grid::from_fn(figure.order(), clue), unknowns.iter().map(|(&letter, &value)| (letter, value.into())).collect()))
}

/// Cells to show, from which subtraction fills the square, and just `count` lines that they fill.
fn pattern(
    figure: &Figure,
    count: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(Grid<bool>, Vec<usize>), Exhausted> {
    let mut lines = Vec::from_iter(0..figure.line_count());
    loop {
        rng.shuffle(&mut lines);
        let is_kept = |cell| lines[..count].iter().any(|&line| figure.places(line).any(|place| place == cell));
        let mut cells =
            Vec::from_iter((0..figure.cell_count()).map(|index| figure.cell(index)).filter(|&cell| !is_kept(cell)));
        rng.shuffle(&mut cells);
        let shown = gaps::rubbed_out(figure.order(), Easy, true, &cells, budget)?;
        let has_other_full_line = lines[count..].iter().any(|&line| figure.places(line).all(|cell| shown[cell]));
        if !has_other_full_line && shown.cells().iter().filter(|&&is_shown| !is_shown).count() >= LEAST_GAPS {
            return Ok((shown, lines[..count].to_vec()));
        }
    }
}

/// What one clue holds. A line has a letter in about two of its cells.
fn multiples(level: Difficulty, order: usize, rng: &mut Rng) -> Multiples {
    let choices: &[Multiples] = match level {
        Easy => &[[1, 0]],
        Medium => &[[1, 0], [2, 0], [3, 0]],
        Hard => &[[1, 0], [2, 0], [3, 0], [4, 0], [-1, 0]],
        Expert => &[[1, 0], [2, 0], [3, 0], [0, 1], [0, 2], [0, 3]],
    };
    if rng.below(order + 1) < 2 { choices[rng.below(choices.len())] } else { [0, 0] }
}

/// Whether full lines that hold these multiples fix the letters, by an equation of this level.
fn suits(level: Difficulty, total_shown: bool, lines: &[Multiples]) -> bool {
    // Each line is set equal to the total, or to the line that stands for it.
    let (total, lines) = if total_shown { ([0, 0], lines) } else { (lines[0], &lines[1..]) };
    match (level, lines) {
        (Easy, &[[x, _]]) => total[0] == 0 && x == 1,
        (Medium, &[[x, _]]) => total[0] == 0 && x > 1,
        (Hard, &[[x, _]]) => total[0] != 0 && x != 0 && x != total[0],
        (Expert, &[[a, b], [c, d]]) => total == [0, 0] && a * b * c * d != 0 && a * d != b * c,
        _ => false,
    }
}

fn expression(value: Number, multiples: Multiples, unknowns: &BTreeMap<char, i64>) -> Expression {
    let whole = |number: i64| BigRational::from_integer(number.into());
    let mut form = Linear::from(value.to_ratio());
    for ((&letter, &its_value), times) in unknowns.iter().zip(multiples) {
        form.add(&Linear::variable(letter).minus(&whole(its_value).into()), &whole(times));
    }
    Expression { form, notation: Notation::Decimal }
}

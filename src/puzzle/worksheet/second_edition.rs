//! The sheets of edition 2: an answer is drawn within the teacher's bounds, and then some of it is hidden.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::answers::{Answer, Source};
use super::{Clue, Exercise, Numbers, Request, gaps, letters, too_few};
use crate::budget::{Budget, Halt};
use crate::grid::{Grid, Number};
use crate::model::{Figure, Kind, Operation, Problem, Rules, Values};
use crate::puzzle::board::Board;
use crate::puzzle::dig::cells_to_show;
use crate::puzzle::edition::Recipe;
use crate::puzzle::{Difficulty, Edition};
use crate::rng::Rng;

// A puzzle asks for less as its tries go by. Up to each of these it must have, in turn: lines that no other has, an
// answer that no other has, and a clue that shows the sort of its numbers. Its clues are always new.
const NEW_LINES: usize = 30;
const NEW_ANSWER: usize = 60;
const TYPICAL_CLUE: usize = 200;
const ALL_TRIES: usize = 2000;

pub fn exercises(request: &Request, budget: &mut Budget) -> Result<Vec<Exercise>, Halt> {
    let Request { order, numbers, count, seed, .. } = *request;
    let figure = request.outline().map_or_else(|| Figure::square(Kind::Magic, order), |it| Figure::outlined(&it));
    let (levels, shape) =
        (Vec::from_iter(request.levels.iter().copied()), request.figure.map(|shape| shape as u64 + 1));
    let keys = [Edition::Second as u64, shape.unwrap_or(0), order as u64, numbers as u64, levels[0] as u64, seed];
    let source = Source::new(request, &figure, budget)?;
    let mut sheet = Sheet { request, figure, source, rng: Rng::keyed(&keys), exercises: Vec::new(), lines: [].into() };
    for index in 0..count {
        sheet.add(levels[index * levels.len() / count], budget)?;
    }
    Ok(sheet.exercises)
}

struct Sheet<'a> {
    request: &'a Request,
    figure: Arc<Figure>,
    source: Source,
    rng: Rng,
    exercises: Vec<Exercise>,
    /// The numbers in the lines of each answer so far. Turning or mirroring an answer does not change them.
    lines: BTreeSet<BTreeSet<BTreeSet<Number>>>,
}

impl Sheet<'_> {
    fn add(&mut self, level: Difficulty, budget: &mut Budget) -> Result<(), Halt> {
        for tries in 0..ALL_TRIES {
            budget.spend(20 * (self.figure.cell_count() + self.exercises.len()) as u64)?;
            let answer = self.source.draw(&self.figure, &mut self.rng, budget)?;
            let numbers_in = |line| self.figure.places(line).map(|cell| answer.solution[cell]).collect();
            let lines = (0..self.figure.line_count()).map(numbers_in).collect();
            if tries < NEW_LINES && self.lines.contains(&lines)
                || tries < NEW_ANSWER && self.exercises.iter().any(|old| old.solution == answer.solution)
            {
                continue;
            }
            let Some(new) = self.hide(answer, level, budget)? else { continue };
            let is_typical = |(cell, clue)| clue != &Clue::Gap && self.request.numbers.is_shown_by(new.solution[cell]);
            if (tries >= TYPICAL_CLUE || new.clues.iter().any(is_typical))
                && !self.exercises.iter().any(|old| old.clues == new.clues)
            {
                budget.reserve(300 * self.figure.cell_count())?;
                self.lines.insert(lines);
                self.exercises.push(new);
                return Ok(());
            }
        }
        Err(too_few(self.request, level, self.exercises.iter().filter(|old| old.level == level).count()).into())
    }

    /// A puzzle of this level with this answer, if one turns up.
    fn hide(&mut self, answer: Answer, level: Difficulty, budget: &mut Budget) -> Result<Option<Exercise>, Halt> {
        let (Answer { solution, total }, request) = (answer, self.request);
        let (rules, total_shown) = (self.rules(&solution).with_total(Some(total)), request.shows_total(level));
        let plain = |shown: Grid<bool>| (solution.masked(&shown).into_map(Clue::from), BTreeMap::new());
        let clues = if request.names_numbers() {
            let full = Problem::new(solution.map(|&number| Some(number)), rules.clone())?;
            self.dig(&full, level, budget)?.map(plain)
        } else if request.numbers == Numbers::Algebra {
            Some(letters::draw(&solution, &self.figure, level, total_shown, &mut self.rng, budget)?)
        } else {
            Some(plain(gaps::draw(request.order, level, total_shown, &mut self.rng, budget)?))
        };
        let rules = rules.with_total(total_shown.then_some(total));
        Ok(clues.map(|(clues, unknowns)| Exercise { clues, rules, solution, total, level, unknowns }))
    }

    fn rules(&self, solution: &Grid<Number>) -> Rules {
        let values = match self.request.numbers {
            Numbers::Normal => Values::Normal,
            _ if self.figure.is_square() => Values::Any,
            _ => Values::List(Vec::from_iter(BTreeSet::from_iter(solution.cells().iter().copied()))),
        };
        let operation = if self.request.numbers == Numbers::Products { Operation::Product } else { Operation::Sum };
        Rules { values, operation, outline: self.request.outline(), ..Rules::default() }
    }

    /// The cells to show, by the techniques that count the unused numbers.
    fn dig(&mut self, full: &Problem, level: Difficulty, budget: &mut Budget) -> Result<Option<Grid<bool>>, Halt> {
        let recipe = Edition::Second.recipe(self.request.order, level);
        let recipe = match self.figure.is_square() {
            true => Recipe { tries: 30, ..recipe },
            false => Recipe { tries: 1, hard_steps: 0, ..recipe },
        };
        // A full line shows a hidden total. Above easy, that of a square follows from its numbers.
        let needs_line = !self.request.shows_total(level) && (level == Difficulty::Easy || !self.figure.is_square());
        let line = needs_line.then(|| self.rng.below(self.figure.line_count()));
        let kept = Vec::from_iter(line.into_iter().flat_map(|line| self.figure.places(line)));
        let board = Board::new(full).expect("the rules give the total");
        Ok(cells_to_show(&board, &kept, recipe, &mut self.rng, budget)?)
    }
}

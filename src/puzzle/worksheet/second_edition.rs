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

/// When so many draws for one puzzle miss a wish, the sheet gives up the least important one that any draw missed.
const MOST_MISSES: usize = 100;
/// After so many answers that give no puzzle of the level, or so many puzzles that repeat one, there is taken to be none.
const MOST_BARREN: usize = 300;
const MOST_REPEATS: usize = 2000;

/// What each puzzle should have, for as long as that can be had, the least important first. Its clues are always new.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    NewNumbers,
    /// An answer that is not another one turned or mirrored.
    NewLines,
    NewAnswer,
    /// Fractions that are not said to share a denominator should not seem to.
    UnlikeDenominators,
    /// A clue that shows what is special about the sheet's numbers.
    Typical,
}

pub fn exercises(request: &Request, budget: &mut Budget) -> Result<Vec<Exercise>, Halt> {
    let Request { order, numbers, count, seed, .. } = *request;
    let figure = request.outline().map_or_else(|| Figure::square(Kind::Magic, order), |it| Figure::outlined(&it));
    let (levels, shape) =
        (Vec::from_iter(request.levels.iter().copied()), request.figure.map(|shape| shape as u64 + 1));
    let keys = [Edition::Second as u64, shape.unwrap_or(0), order as u64, numbers as u64, levels[0] as u64, seed];
    let source = Source::new(request, &figure, budget)?;
    let wishes = vec![Wish::NewNumbers, Wish::NewLines, Wish::NewAnswer, Wish::UnlikeDenominators, Wish::Typical];
    let mut sheet = Sheet {
        request,
        figure,
        source,
        wishes,
        rng: Rng::keyed(&keys),
        exercises: Vec::new(),
        numbers: [].into(),
        lines: [].into(),
    };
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
    wishes: Vec<Wish>,
    /// Those of each answer so far.
    numbers: BTreeSet<BTreeSet<Number>>,
    lines: BTreeSet<BTreeSet<BTreeSet<Number>>>,
}

impl Sheet<'_> {
    fn add(&mut self, level: Difficulty, budget: &mut Budget) -> Result<(), Halt> {
        let (mut misses, mut barren, mut repeats) = ([0; 5], 0, 0);
        while barren < MOST_BARREN && repeats < MOST_REPEATS {
            if misses.contains(&MOST_MISSES) {
                let least = misses.iter().position(|&count| count > 0);
                self.wishes.retain(|&wish| Some(wish as usize) != least);
                misses.fill(0);
            }
            budget.spend(20 * (self.figure.cell_count() + self.exercises.len()) as u64)?;
            let answer = self.source.draw(&self.figure, &mut self.rng, budget)?;
            // Hiding costs far more than drawing, so the wishes are first tried with every cell shown.
            if let Some(wish) = self.missed_wish(&answer.solution, answer.solution.cells()) {
                misses[wish as usize] += 1;
                continue;
            }
            let Some(new) = self.hide(answer, level, budget)? else {
                barren += 1;
                continue;
            };
            if self.exercises.iter().any(|old| old.clues == new.clues) {
                repeats += 1;
            } else if let Some(wish) = self.missed_wish(&new.solution, &new.shown_numbers()) {
                misses[wish as usize] += 1;
            } else {
                self.numbers.insert(new.solution.cells().iter().copied().collect());
                self.lines.insert(self.lines_of(&new.solution));
                self.exercises.push(new);
                return Ok(budget.reserve(400 * self.figure.cell_count())?);
            }
        }
        Err(too_few(self.request, level, self.exercises.iter().filter(|old| old.level == level).count()).into())
    }

    fn missed_wish(&self, solution: &Grid<Number>, shown: &[Number]) -> Option<Wish> {
        let Request { numbers: sort, bounds, .. } = self.request;
        self.wishes.iter().copied().find(|wish| match wish {
            Wish::NewNumbers => self.numbers.contains(&solution.cells().iter().copied().collect()),
            Wish::NewLines => self.lines.contains(&self.lines_of(solution)),
            Wish::NewAnswer => self.exercises.iter().any(|old| old.solution == *solution),
            Wish::Typical => !shown.iter().any(|&number| sort.is_shown_by(number)),
            Wish::UnlikeDenominators => {
                let denominators = shown.iter().map(|number| number.lowest_terms().1).filter(|&denom| denom > 1);
                matches!(sort, Numbers::Fractions | Numbers::Mixed)
                    && bounds.denominator.is_none()
                    && BTreeSet::from_iter(denominators).len() < 2
            }
        })
    }

    fn lines_of(&self, solution: &Grid<Number>) -> BTreeSet<BTreeSet<Number>> {
        (0..self.figure.line_count())
            .map(|line| self.figure.places(line).map(|cell| solution[cell]).collect())
            .collect()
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
            false => Recipe { tries: 10, hard_steps: 0, ..recipe },
        };
        // A full line shows a hidden total. Above easy, that of a square follows from its numbers.
        let needs_line = !self.request.shows_total(level) && (level == Difficulty::Easy || !self.figure.is_square());
        let line = needs_line.then(|| self.rng.below(self.figure.line_count()));
        let kept = Vec::from_iter(line.into_iter().flat_map(|line| self.figure.places(line)));
        let board = Board::new(full).expect("the rules give the total");
        Ok(cells_to_show(&board, &kept, recipe, &mut self.rng, budget)?)
    }
}

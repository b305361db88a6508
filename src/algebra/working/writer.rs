//! Makes a move, and says how in a pupil's terms.

use std::collections::BTreeSet;

use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::moves::Move;
use super::phrases::{Amount, Solving, Style, solve};
use super::{Step, Working};
use crate::algebra::problem::{Form, Problem, Sum};
use crate::grid::Cell;
use crate::model::{Equation, Group};
use crate::puzzle::reasoning::comparison::{self, Side};
use crate::puzzle::reasoning::{Detail, Draft, fitting, line_in_words};
use crate::words::{capitalised, counted, listed};

pub const LAST_IN_LINE: &str = "last-in-line";
/// How many substitutions a step spells out.
const MAX_SUBSTITUTIONS: usize = 6;

/// The step being written.
pub struct Writer<'a> {
    working: &'a Working<'a>,
    problem: &'a Problem,
    style: Style<'a>,
    draft: Draft,
    nudge: String,
}

impl<'a> Writer<'a> {
    pub fn new(working: &'a Working<'a>, detail: Detail) -> Self {
        let problem = working.problem;
        Self { working, problem, style: Style { problem, detail }, draft: Draft::default(), nudge: String::new() }
    }

    /// The step, or the words that lead to an equation that is false.
    pub fn step(mut self, found: &Move) -> Result<Step, String> {
        let sums = &self.problem.sums;
        self.nudge = self.nudge(found);
        match *found {
            Move::Full(sum, source) => self.full(&sums[sum], source.map(|source| &sums[source])),
            Move::LastGap(sum, source) => Ok(self.last_gap(&sums[sum], source.map(|source| &sums[source]))),
            Move::Shared(pair, gap) => self.shared(pair.map(|sum| &sums[sum]), gap),
            Move::Combination(ref weights, gap) => {
                let sides = [true, false].map(|is_first| self.side(weights, is_first));
                let through = |gap| weights.iter().filter(move |(sum, _)| sums[*sum].cells.contains(&gap));
                self.combination(sides, gap.map(|gap| (gap, through(gap).map(|(_, weight)| weight).sum())))
            }
        }
    }

    fn nudge(&self, found: &Move) -> String {
        let name = |sum: usize| {
            let sum = &self.problem.sums[sum];
            sum.line().map_or_else(|| sum.name.to_string(), |line| line_in_words(line, self.problem.order()))
        };
        match *found {
            Move::Full(sum, _) => format!("Look at {}, and make an equation of it.", name(sum)),
            Move::LastGap(sum, _) => format!("Look at {}.", name(sum)),
            Move::Shared([wide, narrow], _) => format!("Compare {} with {}.", name(wide), name(narrow)),
            Move::Combination(_, None) => {
                "Look for lines that, taken together, have the same gaps as some others.".into()
            }
            Move::Combination(_, Some(gap)) => comparison::nudge(gap),
        }
    }

    fn full(mut self, sum: &Sum, source: Option<&Sum>) -> Result<Step, String> {
        let known = self.known(sum);
        if let Some(other) = source.filter(|source| source.share == sum.share && source.name != Equation::Total) {
            let first = self.known(other);
            let equation = format!("{} = {}", first.text, known.text);
            self.say(both([other, sum], |names| format!("{names} have the same total: {equation}.")), &[other, sum]);
            return self.equate(&first, &known);
        }
        if let (Equation::Group(Group::Centre), Some(line)) =
            (sum.name, source.filter(|source| source.line().is_some()))
        {
            let (made, times) = (self.known(line), sum.share.recip());
            let due = known.times(&times);
            let (name, equation) = (capitalised(line.name), format!("{} = {}", made.text, due.text));
            self.say(format!("{name} makes {times} times the centre, as every line does: {equation}."), &[line, sum]);
            return self.equate(&made, &due);
        }
        let due = self.due(sum, source);
        self.say(format!("That gives the equation {} = {}.", known.text, due.text), &[sum]);
        self.equate(&known, &due)
    }

    fn last_gap(mut self, sum: &Sum, source: Option<&Sum>) -> Step {
        let (due, known, gap) = (self.due(sum, source), self.known(sum), self.gaps(sum)[0]);
        let technique = if source.is_some() { LAST_IN_LINE } else { "last-in-group" };
        if sum.cells.len() == 1 {
            return self.fill(gap, technique, &due);
        }
        self.draft.add(format!("It has {known} so far, and one gap."), sum.cells.clone());
        self.fill(gap, technique, &due.minus(&known))
    }

    fn shared(mut self, [wide, narrow]: [&Sum; 2], gap: Option<Cell>) -> Result<Step, String> {
        let (short, full, shared) = (self.known(wide), self.known(narrow), self.gaps(narrow));
        self.say(both([wide, narrow], |names| format!("{names} have the same total.")), &[wide, narrow]);
        let gaps = [comparison::gaps_at(&shared), counted(shared.len() as u64, "gap")];
        let equation = if gap.is_none() { format!(": {} = {}", short.text, full.text) } else { String::new() };
        let sentence = |gaps| format!("They share {gaps}, so the rest of each must add up to the same{equation}.");
        self.draft.add(fitting(gaps.map(sentence)), [&wide.cells[..], &narrow.cells].concat());
        let Some(gap) = gap else { return self.equate(&short, &full) };
        let names = [[narrow, wide].map(|sum| sum.name.to_string()), ["the second", "the first"].map(String::from)];
        let sentence = |[narrow, wide]: [String; 2]| {
            format!("That is {full} for {narrow}, while {wide} has {short} and one more gap.")
        };
        self.say(fitting(names.map(sentence)), &[wide, narrow]);
        Ok(self.fill(gap, "shared-gap", &full.minus(&short)))
    }

    fn combination(
        mut self,
        [(first, cells), (second, other_cells)]: [(Amount<'a>, Vec<Cell>); 2],
        gap: Option<(Cell, BigRational)>,
    ) -> Result<Step, String> {
        let (all, same) = ([cells, other_cells].concat(), "Both sides must make the same amount.");
        let Some((gap, times)) = gap else {
            let equation = format!("{} = {}", first.text, second.text);
            self.draft.say(format!("{same} They have the same gaps, so the rest is equal: {equation}."), all);
            return self.equate(&first, &second);
        };
        self.draft.say(format!("{same} {}", comparison::extra_gap(gap, &times)), all.clone());
        let sums = format!("What is already there comes to {first} on the first side and {second} on the other.");
        self.draft.say(sums, all.into_iter().filter(|&cell| self.working.cells[cell].is_some()));
        let mut value = second.minus(&first);
        if !times.is_one() {
            self.draft.add(format!("The difference is {value}."), [gap]);
            value = value.times(&times.recip());
        }
        Ok(self.fill(gap, "compare-lines", &value))
    }

    /// Names one side of a comparison, and gives what it holds and its cells. A group's own sum stands opposite it.
    fn side(&mut self, weights: &[(usize, BigRational)], is_first: bool) -> (Amount<'a>, Vec<Cell>) {
        let (mut names, mut terms, mut cells) = (Side::new(self.problem.order()), Vec::new(), Vec::new());
        for (sum, weight) in weights.iter().map(|(sum, weight)| (&self.problem.sums[*sum], weight)) {
            let count = weight.abs();
            if weight.is_positive() == is_first {
                let total = self.problem.ruled_total().filter(|_| sum.name == Equation::Total);
                names.take(sum.name, &count);
                terms.push(total.map_or_else(|| self.known(sum).form, Form::from).times(&count));
                cells.extend(&sum.cells);
            } else if sum.share.is_zero() {
                names.take_named(format!("the sum given for {}", sum.name), &count);
                terms.push((&sum.constant * count).into());
            }
        }
        self.draft.say(names.in_words(is_first), cells.clone());
        (Amount::sum(&Vec::from_iter(&terms), self.style), cells)
    }

    /// Says what a sum must make, and why.
    fn due(&mut self, sum: &Sum, source: Option<&Sum>) -> Amount<'a> {
        let due = match source {
            Some(source) => self.total(source).times(&sum.share),
            None => Amount::new(sum.constant.clone().into(), self.style),
        };
        let verb = if sum.cells.len() == 1 { "be" } else { "add up to" };
        let share = if sum.share.is_one() || sum.share.is_zero() {
            String::new()
        } else {
            format!("{} of the total: ", sum.share)
        };
        self.say(format!("{} must {verb} {share}{due}.", capitalised(sum.name)), &[sum]);
        due.result()
    }

    /// The total, with a sentence on where it comes from if no step has said so.
    fn total(&mut self, source: &Sum) -> Amount<'a> {
        let (origin, total) = match (source.name, self.problem.ruled_total()) {
            (_, Some(total)) if self.problem.rules().sum.is_some() => return Amount::new(total.into(), self.style),
            (_, Some(total)) => {
                let (order, all) =
                    (self.problem.order(), &total * BigRational::from_integer(self.problem.order().into()));
                let all = Amount::new(all.into(), self.style);
                let origin = format!("All the numbers add up to {all}, and the {order} rows share that equally");
                (origin, all.times(&BigRational::new(1.into(), order.into())))
            }
            (Equation::Group(Group::Centre), _) => {
                let times = source.share.recip();
                (format!("A line always makes {times} times the centre"), self.known(source).times(&times))
            }
            (name, _) if source.share.is_one() => (format!("{} is full", capitalised(name)), self.known(source)),
            (name, _) => {
                let known = self.known(source);
                let origin = format!("{} makes {known}, which is {} of the total", capitalised(name), source.share);
                (origin, known.times(&source.share.recip()))
            }
        };
        if !self.working.has_total {
            self.say(format!("{origin}, so the total is {total}."), &[source]);
        }
        total.result()
    }

    fn gaps(&self, sum: &Sum) -> Vec<Cell> {
        sum.cells.iter().copied().filter(|&cell| self.working.cells[cell].is_none()).collect()
    }

    /// What the filled cells of a sum add up to.
    fn known(&self, sum: &Sum) -> Amount<'a> {
        let cells = &self.working.cells;
        Amount::sum(&Vec::from_iter(sum.cells.iter().filter_map(|&cell| cells[cell].as_ref())), self.style)
    }

    /// Starts a part about these sums.
    fn say(&mut self, text: String, sums: &[&Sum]) {
        self.draft.say(text, sums.iter().flat_map(|sum| &sum.cells).copied());
    }

    fn fill(mut self, gap: Cell, technique: &'static str, amount: &Amount<'_>) -> Step {
        self.draft.say(format!("So {gap} is {amount}."), [gap]);
        self.finish(gap, technique, &amount.form)
    }

    /// Solves the equation that has just been written, and substitutes.
    fn equate(mut self, left: &Amount<'_>, right: &Amount<'_>) -> Result<Step, String> {
        let Solving { sentences, found } = solve(left, right);
        sentences.into_iter().for_each(|sentence| self.draft.go_on(sentence));
        let Some((letter, value)) = found else { return Err(self.draft.with_nudge(self.nudge).to_string()) };
        let given = self.working.cells.iter().filter_map(|(cell, form)| Some((cell, form.as_ref()?)));
        let changes = given.filter_map(|(cell, form)| {
            let mut changed = form.clone();
            changed.substitute(letter, &value).then_some((cell, form, changed))
        });
        let changes: Vec<_> = changes.collect();
        let (mut seen, written) = (BTreeSet::from([Form::variable(letter)]), |form| self.style.write(form));
        let shown = changes.iter().filter(|(_, form, _)| seen.insert((*form).clone()));
        let shown: Vec<_> = shown.map(|(_, form, new)| format!("{} becomes {}", written(form), written(new))).collect();
        let sentence = |count: usize| {
            let cut = shown.iter().take(count).map(String::as_str).chain((shown.len() > count).then_some("so on"));
            let details = if shown.is_empty() { String::new() } else { format!(": {}", listed(cut, "and")) };
            format!("Put {} in place of {letter}{details}.", written(&value))
        };
        let (text, because) = (fitting((1..=MAX_SUBSTITUTIONS).rev().map(sentence)), self.because(changes[0].0));
        self.draft.say(text, changes.iter().map(|&(cell, ..)| cell));
        let unknown = Some((letter, self.problem.written(&value)));
        Ok(Step { unknown, because, ..self.finish(changes[0].0, "equation", &changes[0].2) })
    }

    /// The filled cells that the parts so far have read.
    fn because(&self, cell: Cell) -> Vec<Cell> {
        self.draft.cells().into_iter().filter(|&read| read != cell && self.working.cells[read].is_some()).collect()
    }

    fn finish(self, cell: Cell, technique: &'static str, form: &Form) -> Step {
        let (value, because) = (self.problem.written(form), self.because(cell));
        Step { cell, value, unknown: None, technique, because, reasoning: self.draft.with_nudge(self.nudge) }
    }
}

/// A sentence that starts with the names of two sums, if it has room for them.
fn both([one, other]: [&Sum; 2], sentence: impl Fn(String) -> String) -> String {
    fitting([capitalised(format_args!("{} and {}", one.name, other.name)), "These two groups".into()].map(sentence))
}

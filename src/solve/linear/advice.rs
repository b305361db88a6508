//! What to tell someone whose grid has no solution: the cause, likely misprints, and the option probably meant.

use super::family::Family;
use super::sampler::{Pick, Sampler};
use super::system::System;
use super::{Halt, conflict};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Clues, Number};
use crate::model::{Kind, Problem, Rules, Values};
use crate::solve::Misprint;

/// How many misprints are listed, and how many of them the reason spells out.
const MAX_MISPRINTS: usize = 32;
const MAX_SPELLED_OUT: usize = 4;
/// Each piece of advice is proved by solving a changed grid, which is worth the wait up to this order.
const MAX_ADVISED_ORDER: usize = 30;

pub struct Diagnosis {
    pub reason: String,
    pub misprints: Vec<Misprint>,
}

/// Explains an empty family. The verdict stands even if the budget runs out before the advice is ready.
pub fn conflicting_lines(family: Family, cause: String, budget: &mut Budget) -> Diagnosis {
    let problem = family.system.problem;
    let misprints = misprints(family, budget).unwrap_or_default();
    let mut sentences = vec![cause];
    sentences.extend(misprint_sentence(problem, &misprints));
    sentences.extend(likely_option(problem, budget).unwrap_or_default().map(String::from));
    Diagnosis { reason: sentences.join(" "), misprints }
}

/// Explains two cells that hold `value`, or any one number, in every solution.
pub fn forced_repeat(problem: &Problem, twins: [Cell; 2], value: Option<Number>, budget: &mut Budget) -> Diagnosis {
    let [one, other] = twins;
    let cause = match (problem.clues()[one], problem.clues()[other], value) {
        (Some(clue), Some(_), _) => format!("{clue} is given twice, at {one} and at {other}"),
        (Some(clue), None, _) => format!("The lines force {other} to be {clue}, which is already at {one}"),
        (_, _, Some(value)) => format!("The lines force both {one} and {other} to be {value}"),
        (_, _, None) => format!("The lines force {one} and {other} to be equal"),
    };
    let option = likely_option(problem, budget).unwrap_or_default().filter(|&option| option == ZEROS_ARE_EMPTY);
    let option = option.unwrap_or("If numbers may repeat, use values=any.");
    Diagnosis { reason: format!("{cause}, but the numbers must all differ. {option}"), misprints: Vec::new() }
}

fn misprints(family: Family, budget: &mut Budget) -> Result<Vec<Misprint>, Exhausted> {
    let problem = family.system.problem;
    if problem.rules().values == Values::Any {
        return conflict::misprints(family, MAX_MISPRINTS, budget);
    }
    let mut proved = Vec::new();
    if problem.order() <= MAX_ADVISED_ORDER {
        for misprint in conflict::misprints(family, MAX_MISPRINTS, budget)? {
            let mut clues = problem.clues().clone();
            clues[misprint.cell] = Some(misprint.should_be);
            if is_solvable(clues, problem.rules().clone(), budget)? {
                proved.push(misprint);
            }
        }
    }
    Ok(proved)
}

fn misprint_sentence(problem: &Problem, misprints: &[Misprint]) -> Option<String> {
    let change = |&Misprint { cell, should_be }: &Misprint| {
        problem.clues()[cell].map(|clue| format!("the {clue} at {cell} to {should_be}"))
    };
    let changes: Vec<_> = misprints.iter().take(MAX_SPELLED_OUT).filter_map(change).collect();
    match misprints.len() {
        0 => None,
        1 => Some(format!("This looks like a misprint: changing {} would mend it.", changes[0])),
        2..=MAX_SPELLED_OUT => Some(format!("Changing one clue would mend it: {}.", changes.join("; or "))),
        _ => Some(format!("Changing one clue would mend it, for example {}.", changes[0])),
    }
}

const ZEROS_ARE_EMPTY: &str = "Each 0 was read as a number: if they are empty cells, add empty=0.";

/// An option under which the grid has a solution.
fn likely_option(problem: &Problem, budget: &mut Budget) -> Result<Option<&'static str>, Exhausted> {
    let (clues, rules) = (problem.clues(), problem.rules());
    let zeros = clues.cells().iter().flatten().filter(|clue| clue.is_zero()).count();
    if zeros > clues.cells().iter().filter(|clue| clue.is_none()).count() {
        let mut emptied = clues.clone();
        Problem::empty_zeros(&mut emptied);
        if problem.order() > MAX_ADVISED_ORDER && zeros > problem.order()
            || is_solvable(emptied, rules.clone(), budget)?
        {
            return Ok(Some(ZEROS_ARE_EMPTY));
        }
    }
    if problem.order() > MAX_ADVISED_ORDER {
        return Ok(None);
    }
    let with_kind = |kind| Rules { kind, ..rules.clone() };
    for (looser, advice) in [
        (Rules { sum: None, ..rules.clone() }, "The clues fit another total: check `sum`, or leave it out."),
        (with_kind(Kind::Magic), "If an ordinary magic square will do, use kind=magic."),
        (with_kind(Kind::SemiMagic), "If the diagonals need not make the total, use kind=semi-magic."),
    ] {
        if looser != *rules && is_solvable(clues.clone(), looser, budget)? {
            return Ok(Some(advice));
        }
    }
    Ok(None)
}

fn is_solvable(clues: Clues, rules: Rules, budget: &mut Budget) -> Result<bool, Exhausted> {
    let Ok(problem) = Problem::new(clues, rules) else { return Ok(false) };
    let family = Family::of(System::new(&problem, budget)?, budget)?;
    if family.dissenter().is_some() {
        return Ok(false);
    }
    match Sampler::new(&family, None, budget).and_then(|mut sampler| sampler.pick(budget)) {
        Ok(pick) => Ok(matches!(pick, Pick::Member(..))),
        Err(Halt::Refused(_)) => Ok(false),
        Err(Halt::OutOfBudget) => Err(Exhausted),
    }
}

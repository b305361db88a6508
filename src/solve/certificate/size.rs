//! Refuting by size: whole weights for the groups, rounded from the relaxation's and checked exactly.

use std::iter::successors;

use num_integer::Integer;

use super::Certificate;
use super::relaxation::Relaxation;
use super::subject::Subject;
use crate::budget::{Budget, Exhausted};
use crate::grid::Line;
use crate::model::{Family, Figure};
use crate::solve::tuning::tuning;

/// With no greater weight, every sum fits 128 bits.
const MAX_WEIGHT: i64 = 1 << 20;

tuning! {
    /// The relaxation is looked at after this many steps, and again each time that they have doubled.
    FIRST_STEPS: u64 = 6, off 64;
    /// It is given up after this many.
    MOST_STEPS: u64 = 2000, off 20_000;
    /// It is taken to have a solution once no group lacks this much for each of its gaps.
    TOLERANCE: f64 = 0.01, off 1e-9;
    /// Up to this scale, weights that leave some of an open total are dropped, as mending them makes them large.
    MOST_UNMENDED: u64 = 12, off 0;
}

pub fn find(subject: &Subject, budget: &mut Budget) -> Result<Option<Certificate>, Exhausted> {
    let mut relaxation = Relaxation::new(subject);
    let (mut steps, mut earlier) = (0, greatest(&relaxation.weights()));
    while steps < MOST_STEPS.get() && earlier >= TOLERANCE.get() {
        for _ in 0..steps.max(FIRST_STEPS.get()) {
            relaxation.advance(budget)?;
            steps += 1;
        }
        let weights = relaxation.weights();
        let lack = greatest(&weights);
        // While the lack falls fast, it is probably on its way to 0.
        if 4.0 * lack > earlier
            && let Some(weights) = rounded(subject, weights, steps * steps / 12, budget)?
        {
            return Ok(Some(Certificate::Size { weights }));
        }
        earlier = lack;
    }
    Ok(None)
}

fn greatest(weights: &[f64]) -> f64 {
    weights.iter().fold(0.0, |most, weight| weight.abs().max(most))
}

/// A certificate in proportion to `weights`, roughly, at the least scale that gives one.
fn rounded(
    subject: &Subject,
    weights: Vec<f64>,
    most_scale: u64,
    budget: &mut Budget,
) -> Result<Option<Vec<i64>>, Exhausted> {
    let forms = forms(subject, weights);
    for scale in successors(Some(1), |scale| Some(scale + 1 + scale / 8 * 2)).take_while(|&scale| scale <= most_scale) {
        for form in &forms {
            budget.spend(subject.pass_work())?;
            let factor = scale as f64 / greatest(form);
            let mut whole = Vec::from_iter(form.iter().map(|weight| (weight * factor).round() as i64));
            if scale > MOST_UNMENDED.get() {
                cancel_total(subject, &mut whole);
            }
            if whole.iter().all(|weight| weight.abs() <= MAX_WEIGHT) && subject.overdrawn(&whole).is_some() {
                return Ok(Some(whole));
            }
        }
    }
    Ok(None)
}

/// The weights, and others like them with many zeros, which round to simpler ones.
///
/// An amount can pass from all the groups of one partition to those of another, and no gap's count changes. With no
/// value to spare it can be dropped too, since it adds the same to what is needed and to what can be made.
fn forms(subject: &Subject, weights: Vec<f64>) -> Vec<Vec<f64>> {
    let (mut dropped, mut sum) = (weights.clone(), 0.0);
    for partition in partitions(subject.board().figure()) {
        let active = Vec::from_iter(partition.into_iter().filter(|&group| subject.is_active(group)));
        let mut sorted = Vec::from_iter(active.iter().map(|&group| weights[group]));
        sorted.sort_by(f64::total_cmp);
        let median = sorted.get(sorted.len() / 2).copied().unwrap_or(0.0);
        active.into_iter().for_each(|group| dropped[group] -= median);
        sum += median;
    }
    let [smallest, largest] = subject.extremes();
    if smallest == largest && !subject.is_total_open() {
        return vec![dropped];
    }
    let mut passed = dropped.clone();
    let lines = 0..subject.board().figure().bounding_lines();
    lines.filter(|&line| subject.is_active(line)).for_each(|line| passed[line] += sum);
    vec![dropped, weights, passed]
}

/// Takes from every line of the cover alike what the weights make of an open total.
fn cancel_total(subject: &Subject, weights: &mut [i64]) {
    let (parts, lines) = (subject.open_parts(weights), subject.board().figure().bounding_lines());
    let of_lines = (lines * subject.board().order()) as i64;
    let common = parts.gcd(&of_lines);
    weights.iter_mut().for_each(|weight| *weight *= of_lines / common);
    weights[..lines].iter_mut().for_each(|weight| *weight -= parts / common);
}

/// Sets of groups that hold each cell equally often: the cover, and in a square the columns and any others.
pub fn partitions(figure: &Figure) -> Vec<Vec<usize>> {
    if !figure.is_square() {
        return Vec::from_iter(figure.cover().map(|cover| Vec::from_iter(0..cover.lines)));
    }
    let families = [Family::Rows, Family::Columns, Family::OppositePairs, Family::HalfwayPairs];
    let mut sets = Vec::from(families.map(|family| Vec::from_iter(figure.groups_of(family))));
    let diagonals = figure.groups_of(Family::Diagonals).chain(figure.groups_of(Family::BrokenDiagonals));
    let runs_right = |&group: &usize| matches!(figure.name(group).line(), Some(Line::Diagonal(_)));
    sets.extend(<[Vec<usize>; 2]>::from(diagonals.partition(runs_right)));
    sets.retain(|set| set.iter().map(|&group| figure.cells(group).len()).sum::<usize>() == figure.cell_count());
    sets
}

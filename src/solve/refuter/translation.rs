//! From a certificate in a board's numbers to an argument in the user's.

use crate::budget::{Budget, Exhausted};
use crate::grid::Number;
use crate::model::Stock;
use crate::solve::certificate::{Certificate, Misfit, Refuted, Subject, simplified};
use crate::solve::presolve::{LISTED, ValueMap};
use crate::solve::reason::{Argument, Class, Combination, Excerpt, Refutation};

/// It leaves out what holds of the whole problem: the basis of the total, and an outlier.
pub fn translate(
    map: ValueMap,
    subject: &Subject,
    Refuted { left_out, mut certificate }: Refuted,
    budget: &mut Budget,
) -> Result<Option<Refutation>, Exhausted> {
    let narrowed = left_out.map(|value| subject.without(value));
    let subject = narrowed.as_ref().unwrap_or(subject);
    let board = subject.board();
    budget.reserve(100 * board.sum_count())?;
    if let Certificate::Size { weights } = &mut certificate {
        *weights = simplified(subject, std::mem::take(weights), budget)?;
    }
    let is_of_all_values = matches!(certificate, Certificate::FewPairs { .. } | Certificate::Halves { .. });
    let settled = if is_of_all_values { &[] } else { board.settled() };
    let forced = settled.iter().map(|&(cell, code)| (board.figure().cell(cell), map.decode(1, code)));
    let (forced, left_out) = (Excerpt::new(forced, LISTED), left_out.map(|code| map.decode(1, code)));
    let argument = argument(map, subject, certificate);
    Ok(argument.map(|argument| Refutation { basis: None, outlier: None, forced, left_out, argument }))
}

/// The listed value that presolve has dropped from a pool, with the class of the others.
pub fn outlier(map: ValueMap) -> Option<(Number, Class)> {
    let Stock::List { values, .. } = &map.problem.model().stock else { return None };
    let units = values.iter().find(|&&units| map.encode(1, units).is_none())?;
    Some((map.problem.scale().number(*units), class(map, map.offset, 1)))
}

fn argument(map: ValueMap, subject: &Subject, certificate: Certificate) -> Option<Argument> {
    let (board, scale) = (subject.board(), map.problem.scale());
    let (order, gaps, pairs) = (board.order(), board.gap_count(), board.figure().cell_count() / 2);
    let pair_sum = || map.decode(2, 2 * board.total() / order as i64);
    Some(match certificate {
        Certificate::Size { weights } => by_size(map, subject, weights)?,
        Certificate::Congruence { mut weights, modulus } => {
            orient(subject, &mut weights);
            let count = subject.counts(&weights).iter().sum();
            let [values, sums] = [class(map, map.offset, 1), class(map, units(map, count, 0)?, modulus)];
            let needed = scale.number(units(map, count, subject.needed(&weights))?);
            let combination = combination(subject, &weights);
            Argument::Congruence { combination, factor: modulus, count, values, sums, needed }
        }
        Certificate::Remainders { modulus, common, misfit } => {
            let exceptions = board.values().iter().filter(|&value| value % modulus != common);
            let common = class(map, units(map, 1, common.into())?, modulus);
            if let Misfit::Shortage(lines) = misfit {
                let lines = lines.into_iter().map(|line| board.figure().name(line)).collect();
                Argument::Shortage { order, lines, common, exceptions: exceptions.count() }
            } else {
                let exceptions = exceptions.map(|&value| map.decode(1, value)).collect();
                Argument::Placement { common, exceptions, is_straight: misfit == Misfit::RowsAndColumns }
            }
        }
        Certificate::OddCount { remainder, odd } => {
            // Of the two classes, the one with the greater remainder is the odd one among whole numbers.
            let [even_codes, odd_codes] = [0, map.step].map(|more| class(map, map.offset + more, 2));
            let (counted, remainder, count) = match odd_codes.remainder > even_codes.remainder {
                true => (odd_codes, remainder, odd),
                false => (even_codes, (gaps + 4 - remainder) % 4, gaps - odd),
            };
            let counts = Class { remainder: (remainder as u64).into(), modulus: 4.into() };
            Argument::OddCount { values: class(map, map.offset, 1), counted, counts, count }
        }
        Certificate::Selection { needed } => {
            let (all, spare) = (board.values().iter().sum(), board.values().len() - gaps);
            let (surplus, needed) = (map.decode(spare, all - needed), map.decode(gaps, needed));
            Argument::Selection { gaps, needed, all: map.decode(gaps + spare, all), spare, surplus }
        }
        Certificate::FewPairs { pairs: found } => Argument::FewPairs { sum: pair_sum(), pairs: found, needed: pairs },
        Certificate::Halves { least, modulus } => {
            let (rows, step) = (order / 2, scale.number(map.step * i128::from(modulus)));
            let [least, needed] = [least, rows as i64 * board.total()].map(|code| map.decode(pairs, code));
            Argument::Halves { sum: pair_sum(), pairs, rows, least, step, needed }
        }
    })
}

fn by_size(map: ValueMap, subject: &Subject, mut weights: Vec<i64>) -> Option<Argument> {
    let most = subject.most(&subject.counts(&weights));
    let reach = if orient(subject, &mut weights) { -most } else { most };
    let counts = subject.counts(&weights);
    let number = |code| Some(map.problem.scale().number(units(map, counts.iter().sum(), code)?));
    let levels = counts.chunk_by(i64::eq).rev().map(|level| (level.len(), level[0]));
    Some(Argument::Size {
        combination: combination(subject, &weights),
        levels: levels.filter(|&(_, count)| count != 0).collect(),
        needed: number(subject.needed(&weights))?,
        reach: number(reach)?,
        repeats: map.problem.model().stock.repeats(),
    })
}

/// Changes every sign if more is taken away than added, and says whether it did.
fn orient(subject: &Subject, weights: &mut [i64]) -> bool {
    let is_negative = (subject.counts(weights).iter().sum::<i64>(), weights.iter().sum::<i64>()) < (0, 0);
    if is_negative {
        weights.iter_mut().for_each(|weight| *weight = -*weight);
    }
    is_negative
}

fn combination(subject: &Subject, weights: &[i64]) -> Combination {
    let figure = subject.board().figure();
    let terms = weights.iter().enumerate().map(|(group, &weight)| (figure.name(group), weight));
    Combination { order: figure.order(), terms: terms.filter(|&(_, weight)| weight != 0).collect() }
}

/// What a sum of `count` codes stands for, where some may be taken away.
fn units(map: ValueMap, count: i64, code: i128) -> Option<i128> {
    map.offset.checked_mul(count.into())?.checked_add(map.step.checked_mul(code)?)
}

/// The numbers that differ from `units` by a multiple of so many steps.
fn class(map: ValueMap, units: i128, steps: i64) -> Class {
    let (scale, modulus) = (map.problem.scale(), map.step * i128::from(steps));
    Class { remainder: scale.number(units.rem_euclid(modulus)), modulus: scale.number(modulus) }
}

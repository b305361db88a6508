//! Refuting by congruence: the sums have no solution in whole numbers, modulo a small power of a prime.

use num_integer::Integer;

use super::Certificate;
use crate::budget::{Budget, Exhausted, Reservation};
use crate::solve::board::Board;

/// Diagonals and pairs bring in the first three. Any other is tried only if it divides the order.
const MODULI: [u8; 10] = [2, 3, 4, 5, 7, 8, 9, 11, 13, 16];

pub fn find(board: &Board, budget: &mut Budget) -> Result<Option<Certificate>, Exhausted> {
    for modulus in MODULI.into_iter().filter(|&modulus| modulus <= 4 || board.order().is_multiple_of(modulus.into())) {
        let mut memory = Reservation::default();
        let span = left_null_space(board, modulus, &mut memory, budget)?;
        if let Some(weights) = minimal_contradiction(board, span, budget)? {
            let nearest_zero =
                |weight: u8| i64::from(weight) - i64::from(if weight > modulus / 2 { modulus } else { 0 });
            let weights = weights.into_iter().map(nearest_zero).collect();
            return Ok(Some(Certificate::Congruence { weights, modulus: modulus.into() }));
        }
    }
    Ok(None)
}

/// The weights under which every gap is counted a multiple of `modulus` times.
///
/// A group joins at its first gap, which usually takes it out again, so few generators are held at a time.
fn left_null_space(
    board: &Board,
    modulus: u8,
    memory: &mut Reservation,
    budget: &mut Budget,
) -> Result<Span, Exhausted> {
    let (mut span, size) = (Span::new(modulus), board.sum_count());
    let (mut has_joined, mut most) = (vec![false; size], 0);
    for gap in 0..board.gap_count() {
        let groups = board.figure().through(board.index(gap));
        for &group in groups.iter().filter(|&&group| !std::mem::replace(&mut has_joined[group as usize], true)) {
            budget.spend(4 + size as u64 / 16)?;
            if span.generators.len() == most {
                // Once more for the copy that a contradiction is sought in.
                memory.add(2 * size, budget)?;
                most += 1;
            }
            let mut alone = vec![0; size];
            alone[group as usize] = 1;
            span.generators.push(alone);
        }
        span.cancel(groups, budget)?;
    }
    Ok(span)
}

/// Weights that ask for no multiple of the modulus. They do without each group that they can, the last lines first.
fn minimal_contradiction(board: &Board, mut span: Span, budget: &mut Budget) -> Result<Option<Vec<u8>>, Exhausted> {
    let (modulus, lines) = (i64::from(span.modulus), board.figure().lines().count());
    let residuals = Vec::from_iter((0..board.sum_count()).map(|group| board.residual(group) % modulus));
    let contradicts = |weights: &Vec<u8>| {
        weights.iter().zip(&residuals).map(|(&weight, residual)| i64::from(weight) * residual).sum::<i64>() % modulus
            != 0
    };
    let work = |span: &Span| (10 + span.generators.len() * residuals.len() / 16) as u64;
    budget.spend(work(&span))?;
    if !span.generators.iter().any(contradicts) {
        return Ok(None);
    }
    for group in (0..lines).rev().chain((lines..residuals.len()).rev()) {
        if span.generators.len() > 1 && span.generators.iter().any(|weights| weights[group] != 0) {
            budget.spend(work(&span))?;
            let mut without = span.clone();
            without.cancel(&[group as u32], budget)?;
            if without.generators.iter().any(contradicts) {
                span = without;
            }
        }
    }
    Ok(span.generators.into_iter().find(contradicts))
}

/// The sums of multiples of some generators, each with a weight for every group.
#[derive(Clone)]
struct Span {
    modulus: u8,
    /// The remainder of each byte, as division is slow.
    remainders: [u8; 256],
    generators: Vec<Vec<u8>>,
}

impl Span {
    fn new(modulus: u8) -> Self {
        Self { modulus, remainders: std::array::from_fn(|number| number as u8 % modulus), generators: Vec::new() }
    }

    /// Keeps the members whose weights for these groups add up to 0.
    fn cancel(&mut self, groups: &[u32], budget: &mut Budget) -> Result<(), Exhausted> {
        let Self { modulus, remainders, generators } = self;
        budget.spend(2 + (generators.len() * groups.len() / 8) as u64)?;
        let add = |one: u8, other: u8| remainders[usize::from(one + other)];
        let effect = |weights: &Vec<u8>| groups.iter().fold(0, |sum, &group| add(sum, weights[group as usize]));
        let moving = Vec::from_iter(generators.iter().map(effect).enumerate().filter(|&(_, effect)| effect != 0));
        // Modulo a power of a prime, the effect that shares least with it divides all the others.
        let Some(&(pivot, effect)) = moving.iter().rev().min_by_key(|(_, effect)| effect.gcd(modulus)) else {
            return Ok(());
        };
        let terms = Vec::from_iter(generators[pivot].iter().copied().enumerate().filter(|&(_, weight)| weight != 0));
        for &(other, its) in moving.iter().filter(|&&(other, _)| other != pivot) {
            budget.spend(1 + terms.len() as u64 / 4)?;
            let times = (1..*modulus).find(|times| add(its, times * effect) == 0).expect("the pivot divides it");
            let weights = &mut generators[other];
            terms.iter().for_each(|&(group, weight)| weights[group] = add(weights[group], times * weight));
        }
        let period = *modulus / effect.gcd(modulus);
        terms.iter().for_each(|&(group, weight)| generators[pivot][group] = add(0, period * weight));
        if terms.iter().all(|&(group, _)| generators[pivot][group] == 0) {
            generators.remove(pivot);
        }
        Ok(())
    }
}

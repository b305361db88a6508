//! Making a certificate by size easier to check by hand.

use std::collections::BTreeMap;

use num_integer::Integer;

use super::size::partitions;
use super::subject::Subject;
use crate::budget::{Budget, Exhausted};

/// The changes that are tried in all.
const MOST_TRIALS: usize = 200;

/// The most sets of groups that are alike whose weights are changed together.
const MOST_CLASSES: usize = 12;

/// Some groups, each with what is added to its weight.
type Change = Vec<(usize, i64)>;

/// A certificate that counts the gaps in fewer different ways or else has smaller weights, by local search.
pub fn simplified(subject: &Subject, mut weights: Vec<i64>, budget: &mut Budget) -> Result<Vec<i64>, Exhausted> {
    let cost = |weights: &[i64]| {
        let counts = subject.overdrawn(weights)?;
        let levels = counts.chunk_by(i64::eq).filter(|level| level[0] != 0).count();
        Some((levels, weights.iter().map(|weight| weight.abs()).sum::<i64>()))
    };
    let (mut best, mut trials) = (cost(&weights).expect("it is a certificate"), 0);
    for changes in [of_many_groups, of_single_groups] {
        let mut earlier = None;
        while earlier.replace(best) != Some(best) {
            for change in changes(subject, &weights).into_iter().take(MOST_TRIALS - trials) {
                budget.spend(subject.pass_work())?;
                trials += 1;
                let mut changed = weights.clone();
                for (group, amount) in change.into_iter().filter(|&(group, _)| subject.is_active(group)) {
                    changed[group] += amount;
                }
                if let Some(less) = cost(&changed).filter(|&cost| cost < best) {
                    (weights, best) = (changed, less);
                }
            }
        }
    }
    let common = weights.iter().fold(0, |common, weight| weight.gcd(&common));
    Ok(weights.into_iter().map(|weight| weight / common).collect())
}

/// Changes to whole partitions, and to all the groups that have one weight and one size.
fn of_many_groups(subject: &Subject, weights: &[i64]) -> Vec<Change> {
    let figure = subject.board().figure();
    let mut sets = partitions(figure);
    sets.extend(sets.get(..2).map(<[_]>::concat));
    let mut alike: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (group, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight != 0) {
        let is_straight = group < 2 * figure.order();
        alike.entry((is_straight, figure.cells(group).len(), weight)).or_default().push(group);
    }
    let classes = alike.into_iter().map(|((.., weight), groups)| (groups, -weight.signum()));
    let mut moves = Vec::from_iter(classes.take(MOST_CLASSES));
    let shifts = sets.into_iter().flat_map(|set| [(set.clone(), 1), (set, -1)]);
    let change = |(groups, amount): &(Vec<usize>, i64), times: i64| {
        Vec::from_iter(groups.iter().map(|&group| (group, amount * times)))
    };
    if !subject.is_total_open() {
        moves.extend(shifts);
        return moves.iter().map(|one| change(one, 1)).collect();
    }
    // An open total must still cancel, so what is added is lessened together with what is taken away.
    let parts = |groups: &[usize]| groups.iter().map(|&group| figure.parts(group) as i64).sum::<i64>().max(1);
    let pairs = moves.iter().flat_map(|one| moves.iter().map(move |other| (one, other)));
    let balanced = pairs.filter(|(one, other)| one.1 < other.1).map(|(one, other)| {
        let both = parts(&one.0).lcm(&parts(&other.0));
        [one, other].map(|class| change(class, both / parts(&class.0))).concat()
    });
    balanced.collect()
}

fn of_single_groups(_: &Subject, weights: &[i64]) -> Vec<Change> {
    let weighted = weights.iter().enumerate().rev().filter(|(_, weight)| **weight != 0);
    weighted.map(|(group, weight)| vec![(group, -weight)]).collect()
}

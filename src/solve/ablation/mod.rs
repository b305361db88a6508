//! Measures each search and each tuning number by taking it out. `docs/tuning.md` has the method and the table.

mod instances;
mod table;

use std::collections::BTreeMap;

use self::instances::{Instance, Job};
use self::table::Comparison;
use super::tuning::trial;
use super::{Ending, Tally, count, solve};
use crate::budget::Budget;

#[derive(Clone, Copy)]
struct Run {
    /// The number of solutions, up to as many as were asked for, unless the budget ran out.
    answer: Option<u64>,
    work: u64,
}

fn run(instance: &Instance, limit: u64) -> Run {
    let mut budget = Budget::limited(limit);
    let answer = match instance.job {
        Job::Solve(goal) => {
            let outcome = solve(&instance.problem, goal, &mut budget).unwrap();
            let is_decided = !matches!(outcome.ending, Ending::OutOfBudget | Ending::TooLarge);
            is_decided.then_some(outcome.solutions.len() as u64)
        }
        Job::Count => match count(&instance.problem, &mut budget).unwrap().tally {
            Tally::Zero(_) => Some(0),
            Tally::Exactly { count, .. } => Some(count),
            _ => None,
        },
    };
    // A search that gives up early has saved nothing.
    Run { answer, work: if answer.is_some() { budget.spent().max(1) } else { limit } }
}

fn setting<T: std::str::FromStr>(name: &str, default: T) -> T {
    std::env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} cannot be {text}")))
}

#[test]
#[ignore = "takes minutes, and prints a table"]
fn ablation_changes_no_answer() {
    let (seed, rounds) = (setting("ABLATION_SEED", 1), setting("ABLATION_ROUNDS", 4));
    let limit = setting("ABLATION_WORK", 5_000_000);
    let [families, only, absent] =
        ["ABLATION_FAMILIES", "ABLATION_ONLY", "ABLATION_WITHOUT"].map(|name| setting(name, String::new()));
    let absent: Vec<_> = absent.split_terminator(',').collect();
    let matches = |parts: &str, name: &str| parts.split(',').any(|part| name.contains(part));
    let mut baseline = Vec::new();
    let mut comparisons: BTreeMap<&str, Vec<Comparison>> = BTreeMap::new();
    for instance in (seed..seed + rounds).flat_map(|seed| instances::of(seed, |family| matches(&families, family))) {
        let (with, names) = trial::watching(|| trial::without(&absent, || run(&instance, limit)));
        baseline.push((instance.family, with));
        let mut known = with.answer;
        for name in names.into_iter().filter(|name| matches(&only, name)) {
            let without = trial::without(&[&absent[..], &[name]].concat(), || run(&instance, limit));
            if let Some(answer) = without.answer {
                assert_eq!(answer, *known.get_or_insert(answer), "without {name}: {:?}", instance.problem);
            }
            comparisons.entry(name).or_default().push(Comparison { family: instance.family, with, without });
        }
    }
    table::print_families(&baseline);
    table::print_comparisons(&comparisons);
}

//! The results, as Markdown.

use std::collections::BTreeMap;

use super::Run;

/// One instance, with and without one number.
pub struct Comparison {
    pub family: &'static str,
    pub with: Run,
    pub without: Run,
}

impl Comparison {
    fn log_ratio(&self) -> f64 {
        (self.without.work as f64 / self.with.work as f64).ln()
    }
}

pub fn print_families(baseline: &[(&str, Run)]) {
    println!("\n| family | instances | decided | work |\n|---|--:|--:|--:|");
    for (family, runs) in grouped(baseline.iter().copied()) {
        let decided = runs.iter().filter(|run| run.answer.is_some()).count();
        let logs: Vec<_> = runs.iter().map(|run| (run.work as f64).ln()).collect();
        println!("| {family} | {} | {decided} | {:.0} |", runs.len(), mean(&logs).exp());
    }
}

pub fn print_comparisons(comparisons: &BTreeMap<&str, Vec<Comparison>>) {
    println!("\n| taken out | instances | lost | gained | work | matters most in |\n|---|--:|--:|--:|--:|---|");
    for (name, all) in comparisons {
        let name = name.trim_start_matches("loshu::solve::");
        let lost = all.iter().filter(|one| one.with.answer.is_some() && one.without.answer.is_none()).count();
        let gained = all.iter().filter(|one| one.with.answer.is_none() && one.without.answer.is_some()).count();
        let logs: Vec<_> = all.iter().map(Comparison::log_ratio).collect();
        let work = format!("×{:.2} ± {:.0}%", mean(&logs).exp(), 100.0 * standard_error(&logs));
        println!("| `{name}` | {} | {lost} | {gained} | {work} | {} |", all.len(), worst_family(all));
    }
}

/// The family that loses the most in all, so that one unlucky instance seldom decides.
fn worst_family(all: &[Comparison]) -> String {
    let families = grouped(all.iter().map(|one| (one.family, one.log_ratio())));
    let losses = families.iter().map(|(family, logs)| (logs.iter().sum::<f64>(), family, mean(logs).exp()));
    let worst = losses.filter(|&(loss, ..)| loss > 0.0).max_by(|one, other| one.0.total_cmp(&other.0));
    worst.map_or_else(String::new, |(_, family, ratio)| format!("{family} ×{ratio:.2}"))
}

fn grouped<'a, T>(items: impl Iterator<Item = (&'a str, T)>) -> BTreeMap<&'a str, Vec<T>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    items.for_each(|(family, item)| groups.entry(family).or_default().push(item));
    groups
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

fn standard_error(numbers: &[f64]) -> f64 {
    let (centre, count) = (mean(numbers), numbers.len() as f64);
    (numbers.iter().map(|number| (number - centre).powi(2)).sum::<f64>() / (count - 1.0).max(1.0) / count).sqrt()
}

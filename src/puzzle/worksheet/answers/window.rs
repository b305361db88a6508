//! The numbers and the totals that a teacher's bounds leave, counted in one unit; or which bound to loosen.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use num_integer::Integer;

use super::unit::Unit;
use crate::grid::Number;
use crate::model::Figure;
use crate::puzzle::worksheet::numbers::no_such_puzzle;
use crate::puzzle::worksheet::{Bounds, Numbers, Request};
use crate::refusal::Refusal;
use crate::rng::Rng;
use crate::words::{capitalised, listed};

pub struct Window {
    pub unit: Unit,
    pub numbers: RangeInclusive<i64>,
    /// Every total is `total_step` times one of these. A square can have each.
    totals: RangeInclusive<i64>,
    total_step: i64,
    /// The totals that a figure has been found not to have.
    pub lacking: BTreeSet<i64>,
    /// Whether an answer needs a negative number, and its total is free to fall.
    may_lower: bool,
}

pub struct Obstacle {
    pub refusal: Refusal,
    /// Whether a total next to the one asked for would do.
    pub is_near: bool,
}

impl From<Refusal> for Obstacle {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, is_near: false }
    }
}

impl Window {
    /// Where the teacher sets no `min`, only a roomy window goes down to 0.
    pub fn new(request: &Request, figure: &Figure, unit: Unit, is_roomy: bool) -> Result<Self, Obstacle> {
        let numbers = numbers(request, figure.cells(0).len(), unit, is_roomy)?;
        let Bounds { min, max, sum, max_sum, .. } = request.bounds;
        let shown = |bound: Option<Number>, &end| {
            bound.filter(|_| request.numbers != Numbers::Normal).unwrap_or(unit.times(end))
        };
        let (least, most) = (shown(min, numbers.start()), shown(max, numbers.end()));
        let (form, cells, multiples) = (request.form(), figure.cell_count(), unit.in_words());
        if numbers.clone().nth(cells - 1).is_none() {
            let advice = advice(request, &[("raise", "max"), ("lower", "min"), ("lower", "step")]);
            return Err(no_such_puzzle(format!(
                "A {form} needs {cells} different numbers, and there are fewer {multiples} from {least:#} to {most:#}. \
                 {advice}"
            ))
            .into());
        }
        check_sort(request, unit, &numbers)?;

        let (possible, total_step) = possible_totals(figure, &numbers);
        let total = |steps: i64| unit.times(steps * total_step);
        let lowest = sum.map_or(*possible.start(), |sum| Integer::div_ceil(&unit.ceil(sum), &total_step));
        let highest = sum.or(max_sum).map_or(*possible.end(), |sum| Integer::div_floor(&unit.floor(sum), &total_step));
        let detail = if sum.or(max_sum).is_some() && highest < *possible.start() {
            let option = if sum.is_some() { "sum" } else { "max_sum" };
            let advice = advice(request, &[("raise", option), ("lower", "min"), ("lower", "step")]);
            format!(" from {least:#} up, the total of a {form} is at least {:#}. {advice}", total(*possible.start()))
        } else if sum.is_some() && lowest > *possible.end() {
            let advice = advice(request, &[("lower", "sum"), ("raise", "max")]);
            format!(" up to {most:#}, the total of a {form} is at most {:#}. {advice}", total(*possible.end()))
        } else if sum.is_some() && lowest > highest {
            let nearest =
                [total(highest), total(lowest)].into_iter().filter(|&it| max_sum.is_none_or(|most| it <= most));
            let (step, nearest) = (total(1), listed(nearest.map(|it| format!("{it:#}")), "or"));
            let detail = format!(
                "With different {multiples}, the total of a {form} is a multiple of {step:#}. Set `sum` to {nearest}."
            );
            return Err(Obstacle { refusal: no_such_puzzle(detail), is_near: true });
        } else {
            return Ok(Self {
                unit,
                numbers,
                totals: lowest.max(*possible.start())..=highest.min(*possible.end()),
                total_step,
                lacking: BTreeSet::new(),
                may_lower: request.numbers == Numbers::Negative && sum.is_none(),
            });
        };
        Err(no_such_puzzle(format!("With different {multiples}{detail}")).into())
    }

    /// Every total, starting from a random one.
    pub fn totals_from(&self, rng: &mut Rng) -> impl Iterator<Item = i64> + use<> {
        let step = self.total_step;
        super::in_turn(self.totals.clone(), rng).map(move |steps| steps * step)
    }

    /// What to take from every number of an answer. Too few answers reach a `min` of −1 to wait for one.
    pub fn lowering(&self, answer: &[i64], rng: &mut Rng) -> i64 {
        let least = answer.iter().min().filter(|&&least| self.may_lower && least >= 0);
        least.map_or(0, |least| least - super::between(*self.numbers.start()..=-1, rng))
    }
}

/// The teacher's bounds. One that is not set leaves room for small numbers round the total.
fn numbers(request: &Request, line_size: usize, unit: Unit, is_roomy: bool) -> Result<RangeInclusive<i64>, Refusal> {
    let (Bounds { min, max, sum, max_sum, .. }, cells) = (request.bounds, request.cell_count() as i64);
    let (min, max) = (min.map(|min| unit.ceil(min)), max.map(|max| unit.floor(max)));
    if request.numbers == Numbers::Normal {
        let detail = format!("These `numbers` run from 1 to {cells}. Change them, or leave out `min` and `max`.");
        let is_within = min.is_none_or(|min| min <= 1) && max.is_none_or(|max| max >= cells);
        return if is_within { Ok(1..=cells) } else { Err(no_such_puzzle(detail)) };
    }
    let span = if request.numbers == Numbers::Fractions { cells + cells / 2 } else { 3 * cells };
    let twice_mean = sum.or(max_sum).map_or(0, |sum| 2 * unit.floor(sum) / line_size as i64);
    let least = min.unwrap_or_else(|| match request.numbers {
        numbers if numbers == Numbers::Negative || request.bounds.has_negative() => {
            let reach = (span / 2).max(max.map_or(0, i64::abs)).max(twice_mean.abs());
            max.map_or(0, |max| max - span).min(twice_mean / 2 - span / 2).min(-reach)
        }
        _ if is_roomy => 0,
        Numbers::Mixed => unit.ceil(1.into()),
        _ => 1,
    });
    let above_least = span.max(if least < 0 { -2 * least } else { least });
    Ok(least..=max.unwrap_or((least + above_least).max(twice_mean - least + 1)))
}

fn check_sort(request: &Request, unit: Unit, numbers: &RangeInclusive<i64>) -> Result<(), Refusal> {
    let ends = [numbers.start(), numbers.end()].map(|&end| unit.times(end));
    let detail = match request.numbers {
        Numbers::Negative if ends[0] >= 0.into() => "These bounds leave no negative number. Lower `min`",
        Numbers::Mixed if ends[0] >= (-1).into() && ends[1] <= 1.into() => {
            "These bounds leave no mixed number. Raise `max`"
        }
        _ => return Ok(()),
    };
    Err(no_such_puzzle(format!("{detail}, or change `numbers`.")))
}

/// The totals between those of the least and of the greatest numbers, as multiples of the step that they all have.
fn possible_totals(figure: &Figure, numbers: &RangeInclusive<i64>) -> (RangeInclusive<i64>, i64) {
    // The rows of a square hold each cell once. The lines of a figure hold some twice.
    let (lines, mut weights): (_, Vec<_>) = match figure.is_square() {
        true => (figure.order() as i64, vec![1; figure.cell_count()]),
        false => (
            figure.line_count() as i64,
            (0..figure.cell_count()).map(|cell| figure.through(cell).len() as i64).collect(),
        ),
    };
    weights.sort_by_key(|&weight| Reverse(weight));
    let common = weights.iter().fold(0, |common, weight| weight.gcd(&common));
    // The centre of a 3×3 is a third of its total.
    let step = if figure.mean_cell().is_some() { lines } else { common / common.gcd(&lines) };
    let weighted =
        |numbers: &mut dyn Iterator<Item = i64>| numbers.zip(&weights).map(|(n, weight)| n * weight).sum::<i64>();
    let (least, most) = (weighted(&mut numbers.clone()), weighted(&mut numbers.clone().rev()));
    (Integer::div_ceil(&least, &(lines * step))..=Integer::div_floor(&most, &(lines * step)), step)
}

/// A sentence with those `changes` whose options were given.
fn advice(request: &Request, changes: &[(&str, &str)]) -> String {
    let given = changes.iter().filter(|&&(_, option)| request.bounds.given().any(|name| name == option));
    let changes = given
        .filter(|(_, option)| request.numbers != Numbers::Normal || option.contains("sum"))
        .map(|(verb, option)| format!("{verb} `{option}`"));
    let other = match request.numbers {
        Numbers::Normal => Some("change `numbers`"),
        Numbers::Fractions | Numbers::Mixed if request.bounds.step.is_none() => Some("choose a larger `denominator`"),
        Numbers::Whole if ![Numbers::Whole, Numbers::Negative].contains(&request.bounds.implied_numbers()) => {
            Some("change `numbers`")
        }
        _ => None,
    };
    capitalised(listed(changes.chain(other.map(Into::into)), "or")) + "."
}

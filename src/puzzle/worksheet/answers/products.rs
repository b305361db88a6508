//! Squares whose lines have one product. Each cell is a factor from one list times a factor from another, set out
//! as a Graeco-Latin square.

use num_integer::{Integer, Roots};

use super::Answer;
use crate::budget::{Budget, Halt};
use crate::grid::{Cell, Grid, Number};
use crate::puzzle::worksheet::numbers::no_such_puzzle;
use crate::puzzle::worksheet::{Bounds, Request};
use crate::rng::Rng;
use crate::words::listed;

/// Order 6 has no Graeco-Latin square, and at order 7 the products have ten digits.
const MAX_ORDER: usize = 5;
const MAX_PRODUCT: i128 = 10i128.pow(18);
/// A sheet draws on this many sets of numbers, those with the least products.
const KEPT: usize = 12;

#[derive(Clone)]
pub struct Factors {
    lists: [Vec<i128>; 2],
    multiplier: i128,
}

impl Factors {
    pub fn arranged(&self, rng: &mut Rng) -> Answer {
        let (order, mut lists) = (self.lists[0].len(), self.lists.clone());
        // At order 3, one diagonal repeats the middle of each list.
        lists.iter_mut().filter(|_| order > 3).for_each(|list| rng.shuffle(list));
        let number = |Cell { row, col }| {
            let [one, other] = match order {
                3 => [(row + 2 * col + 1) % 3, (row + col + 2) % 3],
                4 => [row ^ [0, 2, 3, 1][col], row ^ [0, 3, 1, 2][col]],
                _ => [(row + 2 * col) % order, (2 * row + col) % order],
            };
            Number::from(self.multiplier * lists[0][one] * lists[1][other])
        };
        Answer { solution: Grid::from_fn(order, number).turned(rng.below(8)), total: self.product().into() }
    }

    /// In rising order.
    fn numbers(&self) -> Vec<i128> {
        let [first, second] = &self.lists;
        let mut numbers =
            Vec::from_iter(first.iter().flat_map(|a| second.iter().map(move |b| self.multiplier * a * b)));
        numbers.sort_unstable();
        numbers
    }

    fn product(&self) -> i128 {
        self.lists.iter().flatten().product::<i128>() * self.multiplier.pow(self.lists[0].len() as u32)
    }

    /// The first few multiples of these numbers that keep within the bounds.
    fn multiples(&self, bounds: &Bounds) -> impl Iterator<Item = Self> {
        let floor = |number: Number| Integer::div_floor(&number.lowest_terms().0, &number.lowest_terms().1.into());
        let (numbers, order) = (self.numbers(), self.lists[0].len() as u32);
        let most_product = bounds.sum.or(bounds.max_sum).map_or(MAX_PRODUCT, floor).max(0);
        let most = (most_product / self.product()).nth_root(order);
        let most = bounds.max.map_or(most, |max| most.min(floor(max) / numbers[numbers.len() - 1]));
        let least = if bounds.sum.is_some() { most } else { bounds.min.map_or(1, floor) / numbers[0] };
        let step = bounds.step.map_or(1, floor);
        let multipliers = (Integer::div_ceil(&least.max(1), &step)..=most / step).take(KEPT);
        multipliers.map(move |times| Self { multiplier: times * step, ..self.clone() }).filter(move |multiple| {
            bounds.min.is_none_or(|min| Number::from(multiple.multiplier * numbers[0]) >= min)
                && bounds.sum.is_none_or(|sum| sum == multiple.product().into())
        })
    }
}

/// The sets of numbers with the least products, of those that keep within the bounds.
pub fn smallest(request: &Request, budget: &mut Budget) -> Result<Vec<Factors>, Halt> {
    if request.order > MAX_ORDER {
        let detail =
            format!("Squares of products go up to {MAX_ORDER}×{MAX_ORDER}. Lower `order`, or change `numbers`.");
        return Err(no_such_puzzle(detail).into());
    }
    let mut bases = bases(request.order);
    budget.spend(200 * bases.len() as u64)?;
    bases.sort_by_cached_key(Factors::product);
    let mut kept = Vec::new();
    for base in &bases {
        kept.extend(base.multiples(&request.bounds).map(|factors| ((factors.product(), factors.numbers()), factors)));
        kept.sort_by(|(one, _), (other, _)| one.cmp(other));
        kept.dedup_by(|(one, _), (other, _)| one == other);
        kept.truncate(KEPT);
    }
    if kept.is_empty() {
        let (form, numbers, product) = (request.form(), bases[0].numbers(), bases[0].product());
        let (largest, options) = (numbers[numbers.len() - 1], request.bounds.given().map(|name| format!("`{name}`")));
        let options = listed(options, "or");
        return Err(no_such_puzzle(format!(
            "No {form} of small factors keeps within these bounds. The smallest has numbers from 1 to {largest}, and \
             the product {product}. Change {options}."
        ))
        .into());
    }
    Ok(kept.into_iter().map(|(_, factors)| factors).collect())
}

/// Each pair of lists of small factors whose products all differ.
fn bases(order: usize) -> Vec<Factors> {
    let lists: Vec<Vec<i128>> = if order == 3 {
        let ratios = (2..=9).flat_map(|high| (1..high).map(move |low: i128| (low, high)));
        ratios
            .filter(|(low, high)| low.gcd(high) == 1)
            .map(|(low, high)| vec![low * low, low * high, high * high])
            .collect()
    } else {
        let sets = (0..1_u32 << (2 * order + 1)).filter(|set| set & 1 == 1 && set.count_ones() as usize == order);
        sets.map(|set| (0..32).filter(|bit| set >> bit & 1 == 1).map(|bit| bit + 1).collect()).collect()
    };
    let pairs = lists.iter().enumerate().flat_map(|(place, one)| lists[..place].iter().map(move |other| [one, other]));
    let pairs = pairs.filter(|[one, other]| order == 3 || !one[1..].iter().any(|factor| other.contains(factor)));
    let bases = pairs.map(|pair| Factors { lists: pair.map(Vec::clone), multiplier: 1 });
    bases.filter(|base| base.numbers().is_sorted_by(|a, b| a < b)).collect()
}

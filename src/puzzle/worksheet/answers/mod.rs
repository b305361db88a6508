//! Full squares and figures of different numbers that keep within a teacher's bounds.

mod figure;
mod products;
mod square;
mod unit;
mod window;

use std::ops::RangeInclusive;

use self::products::Factors;
use self::unit::Unit;
use self::window::Window;
use super::numbers::no_such_puzzle;
use super::{Numbers, Request};
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Grid, Number};
use crate::model::Figure;
use crate::rng::Rng;

pub struct Answer {
    pub solution: Grid<Number>,
    pub total: Number,
}

/// What answers are drawn from. Each item gives at least one.
pub enum Source {
    Sums(Vec<Window>),
    Products(Vec<Factors>),
}

impl Source {
    pub fn new(request: &Request, figure: &Figure, budget: &mut Budget) -> Result<Self, Halt> {
        request.bounds.check()?;
        Unit::check(request)?;
        if request.numbers == Numbers::Products {
            return Ok(Self::Products(products::smallest(request, budget)?));
        }
        let windows = usable_windows(request, figure, false, budget);
        Ok(Self::Sums(match windows {
            Err(Halt::Failed(_)) => usable_windows(request, figure, true, budget)?,
            windows => windows?,
        }))
    }

    pub fn draw(&self, figure: &Figure, rng: &mut Rng, budget: &mut Budget) -> Result<Answer, Exhausted> {
        match self {
            Self::Sums(windows) => {
                let window = &windows[rng.below(windows.len())];
                Ok(fill(figure, window, rng, budget)?.expect("the window was filled once before"))
            }
            Self::Products(choices) => Ok(choices[rng.below(choices.len())].arranged(rng)),
        }
    }
}

/// Those of the coarsest units that can be filled. If none can, the refusal is that of the first.
fn usable_windows(
    request: &Request,
    figure: &Figure,
    is_roomy: bool,
    budget: &mut Budget,
) -> Result<Vec<Window>, Halt> {
    let unfillable = || {
        let (form, option) = (request.form(), request.bounds.given().next().unwrap_or("numbers"));
        no_such_puzzle(format!("No {form} can be filled with such numbers. Change `{option}` or `order`."))
    };
    let ((units, wanted), mut windows, mut obstacle) = (Unit::choices(request), Vec::new(), None);
    for unit in units {
        match Window::new(request, figure, unit, is_roomy) {
            Ok(window) if fill(figure, &window, &mut Rng::new(0), budget)?.is_some() => windows.push(window),
            window => obstacle = obstacle.or_else(|| Some(window.err().unwrap_or_else(unfillable))),
        }
        if windows.len() == wanted {
            break;
        }
    }
    obstacle.filter(|_| windows.is_empty()).map_or(Ok(windows), |refusal| Err(refusal.into()))
}

/// Starts from a random total, and tries the others in turn. Only a figure can lack one.
fn fill(figure: &Figure, window: &Window, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Answer>, Exhausted> {
    for total in window.totals_from(rng) {
        let cells = match figure.is_square() {
            true => Some(square::fill(figure.order(), window.numbers.clone(), total, rng, budget)?),
            false => figure::fill(figure, window.numbers.clone(), total, rng, budget)?,
        };
        if let Some(cells) = cells {
            return Ok(Some(Answer {
                solution: cells.map(|&units| window.unit.times(units)),
                total: window.unit.times(total),
            }));
        }
    }
    Ok(None)
}

fn between(range: RangeInclusive<i64>, rng: &mut Rng) -> i64 {
    range.start() + rng.below_u64(range.end().abs_diff(*range.start()) + 1) as i64
}

/// All of `range`, which may be empty, from a random place in it.
fn in_turn(range: RangeInclusive<i64>, rng: &mut Rng) -> impl Iterator<Item = i64> + use<> {
    let (low, high) = range.into_inner();
    let first = if low < high { between(low..=high, rng) } else { low };
    (first..=high).chain(low..first)
}

//! Full squares and figures of different numbers that keep within a teacher's bounds.

mod figure;
mod products;
mod square;
mod unit;
mod window;

use std::ops::RangeInclusive;

use self::products::Factors;
use self::unit::Unit;
use self::window::{Obstacle, Window};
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

    pub fn draw(&mut self, figure: &Figure, rng: &mut Rng, budget: &mut Budget) -> Result<Answer, Exhausted> {
        match self {
            Self::Sums(windows) => {
                let place = rng.below(windows.len());
                Ok(fill(figure, &mut windows[place], rng, budget)?.expect("the window was filled once before"))
            }
            Self::Products(choices) => Ok(choices[rng.below(choices.len())].arranged(rng)),
        }
    }
}

/// Those of the coarsest units that can be filled. If none can, the refusal is about the first that would take a total
/// close to the one asked for, or else about the finest.
fn usable_windows(
    request: &Request,
    figure: &Figure,
    is_roomy: bool,
    budget: &mut Budget,
) -> Result<Vec<Window>, Halt> {
    let ((units, wanted), mut windows, mut obstacles) = (Unit::choices(request), Vec::new(), Vec::new());
    for unit in units {
        match Window::new(request, figure, unit, is_roomy) {
            Ok(mut window) => match fill(figure, &mut window, &mut Rng::new(0), budget)? {
                Some(_) => windows.push(window),
                None => {
                    let (form, option) = (request.form(), request.tightest_option());
                    let detail = format!("No {form} can be filled with such numbers. Change `{option}` or `order`.");
                    obstacles.push(no_such_puzzle(detail).into());
                }
            },
            Err(obstacle) => obstacles.push(obstacle),
        }
        if windows.len() == wanted {
            break;
        }
    }
    match obstacles.into_iter().reduce(|kept: Obstacle, next| if kept.is_near { kept } else { next }) {
        Some(obstacle) if windows.is_empty() => Err(obstacle.refusal.into()),
        _ => Ok(windows),
    }
}

/// Starts from a random total, and tries the others in turn. Only a figure can lack one.
fn fill(figure: &Figure, window: &mut Window, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Answer>, Exhausted> {
    for total in window.totals_from(rng) {
        if window.lacking.contains(&total) {
            continue;
        }
        let cells = match figure.is_square() {
            true => Some(square::fill(figure.order(), window.numbers.clone(), total, rng, budget)?),
            false => figure::fill(figure, window.numbers.clone(), total, rng, budget)?,
        };
        if let Some(cells) = cells {
            let lowering = window.lowering(cells.cells(), rng);
            return Ok(Some(Answer {
                solution: cells.map(|&units| window.unit.times(units - lowering)),
                total: window.unit.times(total - lowering * figure.cells(0).len() as i64),
            }));
        }
        window.lacking.insert(total);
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

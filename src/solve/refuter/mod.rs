//! Trying for a refutation beside a search: of the whole problem, or of each total in turn.

mod schedule;
mod translation;

use std::borrow::Cow;
use std::mem::discriminant;

use self::schedule::{EXPLAINING_WORK, HANDICAP, LONE_WORK, REFUTER};
use self::translation::{outlier, translate};
use super::certificate::{self, MOST_CELLS, Refuted, Subject};
use super::pool::Pool;
use super::presolve::{self, Space, ValueMap};
use super::reason::{Cases, Cause, Reason, Refutation};
use crate::budget::{Budget, Exhausted, Halt};
use crate::model::Problem;

/// The most totals that are refuted one by one.
const MOST_CASES: usize = 40;
/// Up to this many are all spelled out. Of more, one is for each kind of argument.
const FEW_CASES: usize = 3;

/// A reason that can be checked by hand, if one is soon found, for a problem that a search has found unsolvable.
pub fn explain(problem: &Problem, budget: &mut Budget) -> Option<Reason> {
    let (map, space) = problem.is_linear().then(|| presolve::prepare(problem, budget))?.ok()??;
    let allowance = EXPLAINING_WORK.get() * space.board().gap_count() as u64;
    schedule::is_worth_explaining(&space).then_some(())?;
    Refuter::new(map, &space, budget).attempt(allowance, budget).ok()?
}

/// Makes attempts as a search goes on, each with four times the work of the last, until one runs to its end.
pub struct Refuter<'a> {
    map: ValueMap<'a>,
    space: &'a Space,
    /// What the budget had spent when the search began.
    start: u64,
    /// The work after which the next attempt is due, if any is.
    due: Option<u64>,
}

/// An attempt ran out of its allowance, and one with more may do better.
struct Unfinished;

/// A certificate, or one for each total.
enum Found<'a> {
    Whole(Box<Subject<'a>>, Refuted),
    EachTotal(&'a Pool, Vec<i64>, Vec<(Subject<'a>, Refuted)>),
}

impl<'a> Refuter<'a> {
    pub fn new(map: ValueMap<'a>, space: &'a Space, budget: &Budget) -> Self {
        let is_taken = space.board().gap_count() > 0 && space.board().figure().cell_count() <= MOST_CELLS;
        let due = is_taken.then(|| schedule::delay(map.problem, space));
        Self { map, space, start: budget.spent(), due }
    }

    /// An attempt, if one is due.
    pub fn poll(&mut self, budget: &mut Budget) -> Result<Option<Reason>, Exhausted> {
        let worked = budget.spent() - self.start;
        if self.due.is_none_or(|due| worked < due) {
            return Ok(None);
        }
        let allowance = (worked / HANDICAP.get()).max(schedule::least_work(self.space));
        self.due = Some(4 * HANDICAP.get() * allowance);
        self.attempt(allowance, budget)
    }

    /// An attempt in place of a search.
    pub fn alone(&mut self, budget: &mut Budget) -> Result<Option<Reason>, Exhausted> {
        self.attempt(LONE_WORK.get() * self.space.board().gap_count() as u64, budget)
    }

    /// An attempt, unless a count would be quicker.
    pub fn before_count(&mut self, budget: &mut Budget) -> Result<Option<Reason>, Exhausted> {
        if schedule::is_long_count(self.space) { self.alone(budget) } else { Ok(None) }
    }

    fn attempt(&mut self, allowance: u64, budget: &mut Budget) -> Result<Option<Reason>, Exhausted> {
        if self.due.is_none() || !REFUTER.get() {
            return Ok(None);
        }
        let found = match self.find(allowance, budget) {
            Ok(found) => found,
            Err(Halt::Failed(Unfinished)) => return Ok(None),
            Err(Halt::OutOfBudget) => return Err(Exhausted),
        };
        self.due = None;
        Ok(found.map(|found| self.cause(found, budget)).transpose()?.flatten().map(Reason::new))
    }

    /// Each total that is tried has the whole allowance, as the first that stands ends the attempt.
    fn find(&self, allowance: u64, budget: &mut Budget) -> Result<Option<Found<'a>>, Halt<Unfinished>> {
        let mut refute = |subject: &Subject| {
            budget.within(allowance, |budget| certificate::find(subject, budget))?.map_err(|_| Halt::Failed(Unfinished))
        };
        let subject = match self.space {
            Space::Board(board) => Subject::listed(Cow::Borrowed(board)),
            Space::Pool(pool) => self.subject(pool, pool.total()),
        };
        if let Some(refuted) = refute(&subject)? {
            return Ok(Some(Found::Whole(Box::new(subject), refuted)));
        }
        let Space::Pool(pool) = self.space else { return Ok(None) };
        let (figure, bounds) = (pool.board().figure(), pool.totals_by_values());
        let totals = Vec::from_iter(bounds.clone().filter(|&total| figure.divides(total)).take(MOST_CASES + 1));
        if pool.total().is_some() || bounds.is_empty() || totals.len() > MOST_CASES {
            return Ok(None);
        }
        let mut shown: Vec<(Subject, Refuted)> = Vec::new();
        // The middle totals are the likeliest to have solutions, so they go first.
        for &total in totals[totals.len() / 2..].iter().chain(totals[..totals.len() / 2].iter().rev()) {
            let subject = self.subject(pool, Some(total));
            let Some(refuted) = refute(&subject)? else { return Ok(None) };
            let is_new =
                shown.iter().all(|(_, other)| discriminant(&other.certificate) != discriminant(&refuted.certificate));
            shown.extend((is_new || totals.len() <= FEW_CASES).then_some((subject, refuted)));
        }
        shown.sort_by_key(|(subject, _)| subject.board().total());
        Ok(Some(Found::EachTotal(pool, totals, shown)))
    }

    fn subject(&self, pool: &'a Pool, total: Option<i64>) -> Subject<'a> {
        let (board, extremes) = (pool.board(), || pool.extremes(pool.board().gap_count()));
        let Some(total) = total else { return Subject::bounded(Cow::Borrowed(board), extremes(), true) };
        match pool
            .few_values()
            .filter(|values| values.len() <= 2 * MOST_CELLS && !self.map.problem.model().stock.repeats())
        {
            Some(values) => Subject::listed(Cow::Owned(board.restocked(total, values))),
            None => Subject::bounded(Cow::Owned(board.restocked(total, Vec::new())), extremes(), false),
        }
    }

    /// `None` if a number in it would be too large to write.
    fn cause(&self, found: Found, budget: &mut Budget) -> Result<Option<Cause>, Exhausted> {
        let (map, order) = (self.map, self.space.board().order());
        Ok(match found {
            Found::Whole(subject, refuted) => {
                let basis = if let Space::Pool(pool) = self.space { pool.basis } else { None };
                let refutation = translate(map, &subject, refuted, budget)?;
                refutation.map(|rest| Cause::Refuted(Refutation { basis, outlier: outlier(map), ..rest }))
            }
            Found::EachTotal(pool, totals, shown) => {
                let shown = shown.into_iter().map(|(subject, refuted)| {
                    let total = map.decode(order, subject.board().total());
                    Ok(translate(map, &subject, refuted, budget)?.map(|refutation| (total, refutation)))
                });
                let shown = shown.collect::<Result<Option<_>, Exhausted>>()?;
                let (least, most) = pool.totals_by_values().into_inner();
                let has_others = most - least >= totals.len() as i64;
                let bounds = [least, most].map(|total| map.decode(order, total));
                let totals = totals.into_iter().map(|total| map.decode(order, total)).collect();
                let outlier = outlier(map);
                shown.map(|shown| Cause::EachTotalRefuted(Cases { outlier, bounds, totals, has_others, shown }))
            }
        })
    }
}

//! Running the tasks of a count, and adding up or passing on what they find.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::task::{Extra, Found, LISTED_CELLS, Task};
use super::{Listing, cases, parallel};
use crate::budget::{Budget, Exhausted, Halt, Reservation};
use crate::model::Figure;
use crate::solve::board::Board;
use crate::solve::complete::lattice::Walk;
use crate::solve::engine::{Engine, Turn};
use crate::solve::outcome::{Count, Tally};
use crate::solve::part::Part;
use crate::solve::pool::Pool;
use crate::solve::symmetry::{self, Images};

/// The tasks that are under way at once. Each one's search may hold megabytes.
const MOST_OPEN: usize = 8;
/// A listed cell: as a code in each open task, and as a number on its way out.
const LISTED_CELL_BYTES: usize = 8 * MOST_OPEN + 32;

/// No engine can finish the count.
pub struct TooLarge;

type Counted = Result<(), Halt<TooLarge>>;

pub struct Counter<'a, 'r> {
    has_classes: bool,
    listing: Option<Listing<'a, 'r>>,
    found: Found,
}

impl<'a, 'r> Counter<'a, 'r> {
    pub fn new(figure: &Arc<Figure>, is_blank: bool, listing: Option<Listing<'a, 'r>>) -> Self {
        let has_classes = is_blank && figure.has_classes() && listing.is_none();
        Self { has_classes, listing, found: Found::default() }
    }

    pub fn conclude(self, counted: Counted) -> Count {
        let Found { solutions, classes, nodes, engine } = self.found;
        let tally = match counted {
            // So many are no longer counted exactly.
            _ if solutions == u64::MAX => Tally::TooLarge(solutions),
            Ok(()) => Tally::Exactly { count: solutions, up_to_symmetry: self.has_classes.then_some(classes) },
            Err(Halt::OutOfBudget) => Tally::AtLeast(solutions),
            Err(Halt::Failed(TooLarge)) => Tally::TooLarge(solutions),
        };
        Count { tally, engine: engine.unwrap_or(Engine::Presolve), nodes }
    }

    pub fn add_board(&mut self, board: Board, part: Part, budget: &mut Budget) -> Counted {
        // Where symmetry cuts the board, a part has whole classes, and no square is its own image.
        let class_size = (self.has_classes && board.gap_count() > 0 && symmetry::applies_to(&board))
            .then(|| 1 + board.figure().symmetries().turns().len());
        let (mut memory, before) = (Reservation::default(), self.found.solutions);
        let cases = cases::of(board, part, &mut memory, budget)?;
        let tasks = cases.into_iter().map(|case| Task::new(case.board, case.images, None));
        self.run(tasks.collect(), self.has_classes && class_size.is_none(), budget)?;
        self.found.classes += class_size.map_or(0, |size| (self.found.solutions - before) / size as u64);
        Ok(())
    }

    pub fn add_totals(&mut self, pool: &Pool, part: Part, budget: &mut Budget) -> Counted {
        let part = match part.is_whole() {
            true => part,
            false => {
                part.of_each(pool.possible_totals(budget)?.take(part.cases_wanted().min(1 << 20) as usize).count())
            }
        };
        let mut totals = pool.possible_totals(budget)?;
        while let Some(board) = pool.next_board(&mut totals, budget)? {
            self.add_board(board, part, budget)?;
        }
        Ok(())
    }

    pub fn add_walk(&mut self, pool: &Pool, part: Part, budget: &mut Budget) -> Counted {
        let (lattice, supply) = pool.lattice(budget)?.zip(pool.supply()).ok_or(Halt::Failed(TooLarge))?;
        let walk = Walk::new(lattice, supply, vec![0; pool.board().gap_count()]).only(part, pool.top);
        let task = Task::new(pool.board().clone(), Images::default(), Some(Box::new(walk)));
        self.run(vec![task], self.has_classes, budget)
    }

    fn run(&mut self, tasks: Vec<Task>, classifies: bool, budget: &mut Budget) -> Counted {
        let extra = match self.listing {
            Some(_) => Extra::Keep,
            None if classifies => Extra::Classify,
            None => Extra::Nothing,
        };
        let mut for_listing = Reservation::default();
        if let (Extra::Keep, Some(task)) = (extra, tasks.first()) {
            for_listing.add(LISTED_CELL_BYTES * (LISTED_CELLS + task.board.figure().cell_count()), budget)?;
        }
        let open = AtomicUsize::new(tasks.iter().filter(|task| task.search.is_some()).count());
        let (mut waiting, mut tasks) = (tasks.into_iter().map(Mutex::new), Vec::new());
        // A list has no more tasks in a round than may be open. That bounds what it holds, and fixes its order.
        let width = if extra == Extra::Keep { MOST_OPEN } else { usize::MAX };
        loop {
            tasks.extend(waiting.by_ref().take(width - tasks.len()));
            if tasks.is_empty() {
                return Ok(());
            }
            let round = parallel::for_each(tasks.len(), budget, |index, budget| {
                let mut task = tasks[index].lock().expect("a task has one thread at a time");
                let take_place = || open.try_update(Relaxed, Relaxed, |open| (open < MOST_OPEN).then_some(open + 1));
                if task.search.is_some() || take_place().is_ok() {
                    task.advance(extra, budget)?;
                    open.fetch_sub(task.search.is_none().into(), Relaxed);
                }
                Ok(())
            });
            let (mut collected, mut is_too_large) = (Ok(()), false);
            tasks.retain_mut(|task| {
                let task = task.get_mut().expect("a panic in a task has ended the round");
                collected = collected.and_then(|()| self.collect(task, budget));
                is_too_large |= task.turn == Turn::Retired;
                !matches!(task.turn, Turn::Finished(_))
            });
            if is_too_large {
                return Err(Halt::Failed(TooLarge));
            }
            round.and(collected)?;
        }
    }

    fn collect(&mut self, task: &mut Task, budget: &mut Budget) -> Result<(), Exhausted> {
        let Found { solutions, classes, nodes, engine } = std::mem::take(&mut task.found);
        self.found.solutions = self.found.solutions.saturating_add(solutions.saturating_mul(task.images.count()));
        self.found.classes += classes;
        self.found.nodes += nodes;
        self.found.engine = self.found.engine.or(engine);
        let Some(Listing { map, receiver }) = &mut self.listing else { return Ok(()) };
        let solutions = task.fillings.drain(..).map(|filling| map.grid(&task.board, &filling));
        receiver(solutions.collect(), &task.images, budget)
    }
}

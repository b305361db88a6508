//! Beam search, for grids whose lines have too few gaps to be closed by swaps.
//!
//! Scores are floats, but use only operations that IEEE 754 fixes, so every machine rounds them alike.

mod centred;
mod forecast;
mod line_order;
mod pass;
mod plan;
mod scoring;
mod steps;
mod values;

use std::convert::Infallible;
use std::sync::Arc;

use self::centred::{Centre, CentredBoard};
use self::pass::Pass;
use self::steps::Steps;
use self::values::CentredValues;
use crate::budget::{Budget, Exhausted, Reservation};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::engine::{Engine, Search, Turn, Visitor};
use crate::solve::tuning::tuning;

tuning! {
    /// The width of the first pass: narrower ones fail so often that they are wasted.
    FIRST_WIDTH: usize = 64, off 2;
    /// Each failure widens the next pass by this many hundredths, as harder boards need wider beams.
    WIDENING: usize = 50, off 0;
    /// Moves tried on the order of lines, for each unit of width: a wide pass deserves a good order.
    ORDERING_MOVES: f32 = 0.25, off 0.0;
    /// A plan costs about as much as a pass of this width, so narrower passes do without one if they can.
    PLANNED_WIDTH: usize = 700, off 0;
}

/// A pass of this width takes about 40 MB.
const MAX_WIDTH: usize = 131_072;

/// The most sums that a gap is in on average. The work that is counted assumes a few.
const MAX_SUMS_PER_GAP: usize = 8;

pub struct Beam {
    board: Arc<Board>,
    centred: CentredBoard,
    rng: Rng,
    /// The pass under way, and the board that it fills: the whole one, or a core.
    pass: Option<(Pass, Arc<Board>)>,
    width: usize,
    nodes: u64,
    /// For a large board: its plan, its core, and the whole grid when a filling is handed over.
    memory: Reservation,
}

/// Whether a pass can take all the gaps of a board.
fn fits(board: &Board) -> bool {
    (1..=values::CAPACITY).contains(&board.gap_count())
        && super::span(board) <= values::MAX_SPAN
        && (0..board.sum_count()).map(|sum| board.gaps(sum).len()).sum::<usize>()
            <= MAX_SUMS_PER_GAP * board.gap_count()
}

impl Beam {
    pub fn suits(board: &Board) -> bool {
        board.values().len() == board.gap_count() && (fits(board) || plan::suits(board))
    }

    pub fn new(board: Arc<Board>, seed: u64) -> Self {
        Self {
            centred: CentredBoard::new(&board, Centre::of(board.values())),
            width: if fits(&board) { FIRST_WIDTH.get() } else { FIRST_WIDTH.get().max(PLANNED_WIDTH.get()) },
            board,
            rng: Rng::new(seed),
            pass: None,
            nodes: 0,
            memory: Reservation::default(),
        }
    }

    /// `None` if the plan has failed.
    fn start(&mut self, budget: &mut Budget) -> Result<Option<(Pass, Arc<Board>)>, Exhausted> {
        let Self { board, centred, rng, width, memory, .. } = self;
        *memory = Reservation::default();
        memory.add(300 * board.gap_count() + size_of::<i64>() * board.figure().cell_count(), budget)?;
        let lines = line_order::choose(board, centred, (ORDERING_MOVES.get() * *width as f32) as usize, rng, budget)?;
        let core = match *width >= PLANNED_WIDTH.get() && plan::suits(board) {
            true => Arc::new(plan::core_of(board, centred, &lines, rng, budget)?),
            false => Arc::clone(board),
        };
        if !fits(&core) {
            return Ok(None);
        }
        budget.spend(20 * core.gap_count() as u64)?;
        let steps = Steps::new(&core, &CentredBoard::new(&core, centred.centre), &lines, rng);
        Ok(Some((Pass::new(steps, CentredValues::new(core.values(), centred.centre), *width, budget)?, core)))
    }
}

impl Search for Beam {
    type Proof = Infallible;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Infallible>, Exhausted> {
        let until = budget.spent().saturating_add(work);
        let started = if self.pass.is_some() { self.pass.take() } else { self.start(budget)? };
        let Some((mut pass, core)) = started else { return Ok(Turn::Paused) };
        while !pass.is_over() {
            pass.advance(budget)?;
            self.nodes += pass.len() as u64;
            if budget.spent() >= until {
                self.pass = Some((pass, core));
                return Ok(Turn::Paused);
            }
        }
        let Some(filling) = pass.filling() else {
            self.width = (self.width + self.width * WIDENING.get() / 100).min(MAX_WIDTH);
            return Ok(Turn::Paused);
        };
        super::deliver(&self.board, &self.board.filling_from(&core, &filling), budget, visit)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn engine(&self) -> Engine {
        Engine::Beam
    }
}

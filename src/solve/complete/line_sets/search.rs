//! The tree: try each set of the line that has the fewest.

use std::cmp::Reverse;

use super::tables::{FEW_SETS, Node, Tables, Verdict};
use crate::budget::{Budget, Exhausted, Reservation};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::complete::Proof;
use crate::solve::engine::cpu::accelerated;
use crate::solve::engine::mask::Mask;
use crate::solve::engine::value_index::ValueIndex;
use crate::solve::engine::{Engine, Search, Turn, Visitor};
use crate::solve::tuning::tuning;

tuning! {
    /// With more sets than this in its shortest line, a board is better left to other searches.
    MOST_SETS_TO_START: f32 = 40_000.0, off f32::INFINITY;
    /// A table of this many sets is worth listing from the start. Longer ones repay it only in a long search.
    SHORT_TABLE: usize = 64, off 1 << 30;
    /// A seed picks this many lines at random, and leaves the rest to the usual order, which is quicker.
    SEEDED_LINES: usize = 3, off usize::MAX;
    /// The most scattered sets go first: they leave values near the mean, which make a total in the most ways.
    SCATTERED_SETS_FIRST: bool = true, off false;
}

pub struct SetSearch<const W: usize> {
    tables: Tables<W>,
    /// Until the first step.
    root: Option<Node<W>>,
    /// The open nodes, each with the number of its sets that have been tried.
    path: Vec<(Node<W>, usize)>,
    ranking: Vec<(Reverse<u32>, Mask<W>)>,
    rng: Option<Rng>,
    filling: Vec<i64>,
    nodes: u64,
    memory: Reservation,
}

impl<const W: usize> SetSearch<W> {
    pub fn new(board: &Board, seed: Option<u64>) -> Option<Self> {
        let (tables, root) = Tables::new(board);
        tables.has_line_within(&root, MOST_SETS_TO_START.get()).then(|| Self {
            tables,
            root: board.full_sums_are_right().then_some(root),
            path: Vec::with_capacity(16),
            ranking: Vec::new(),
            rng: seed.map(Rng::new),
            filling: Vec::with_capacity(board.gap_count()),
            nodes: 0,
            memory: Reservation::default(),
        })
    }

    #[inline(always)]
    fn explore(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Proof>, Exhausted> {
        let until = budget.spent().saturating_add(work);
        while budget.spent() < until {
            let next = match self.path.last_mut() {
                None if self.root.is_none() => return Ok(Turn::Finished(Proof(()))),
                None => self.root.take(),
                Some((parent, tried)) => {
                    let Some(&set) = self.tables.choices(parent).0.get(*tried) else {
                        self.path.pop();
                        continue;
                    };
                    *tried += 1;
                    self.nodes += 1;
                    self.tables.follow(parent, set, budget)?
                }
            };
            let Some(mut node) = next else { continue };
            let longest = SHORT_TABLE.get() + self.nodes.min(1 << 30) as usize;
            match self.tables.examine(&mut node, longest, budget)? {
                Verdict::DeadEnd => {}
                Verdict::TooManySets => return Ok(Turn::Retired),
                Verdict::Open => {
                    self.rank_choices(&node, budget)?;
                    self.path.push((node, 0));
                }
                Verdict::Solved => {
                    let domains = self.tables.domains(&node);
                    self.filling.clear();
                    self.filling.extend(domains.candidates.iter().map(|only| domains.value_index.value(only.first())));
                    if visit(&self.filling).is_break() {
                        break;
                    }
                }
            }
        }
        Ok(Turn::Paused)
    }

    /// Orders the sets that a node will try.
    #[inline(always)]
    fn rank_choices(&mut self, node: &Node<W>, budget: &mut Budget) -> Result<(), Exhausted> {
        let (sets, value_index) = self.tables.choices(node);
        if let Some(rng) = &mut self.rng
            && self.path.len() < SEEDED_LINES.get()
        {
            rng.shuffle(sets);
        } else if sets.len() > FEW_SETS.get() && SCATTERED_SETS_FIRST.get() {
            budget.spend(2 * sets.len() as u64)?;
            // The sets have one total, so their squares measure the scatter. Positive floats sort as their bits do.
            let squares =
                |set: Mask<W>| set.iter().map(|bit| value_index.value(bit) as f32).map(|v| v * v).sum::<f32>();
            self.ranking.clear();
            self.memory.make_room(&mut self.ranking, sets.len(), budget)?;
            self.ranking.extend(sets.iter().map(|&set| (Reverse(squares(set).to_bits()), set)));
            let mut for_sorting = Reservation::default();
            for_sorting.add(size_of_val(&self.ranking[..]), budget)?;
            self.ranking.sort_by_key(|&(scatter, _)| scatter);
            sets.iter_mut().zip(&self.ranking).for_each(|(place, &(_, set))| *place = set);
        }
        Ok(())
    }
}

impl<const W: usize> Search for SetSearch<W> {
    type Proof = Proof;

    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Proof>, Exhausted> {
        accelerated(
            #[inline(always)]
            || self.explore(work, budget, visit),
        )
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn engine(&self) -> Engine {
        Engine::LineSets
    }
}

//! Several searches that take turns by counted work, so that an answer is the same on every machine.

use std::convert::Infallible;

use super::{Boxed, Engine, Search, Started, Turn, Visitor, unproved};
use crate::budget::{Budget, Exhausted};
use crate::solve::tuning::tuning;

tuning! {
    /// The shortest turn, about 20 µs: an easy board is decided before a second search is built.
    SHORTEST_TURN: u64 = 2_000, off 1;
}

/// It retires when all its members have.
pub struct Portfolio<P> {
    members: Vec<Member<P>>,
    engine: Engine,
    past_nodes: u64,
}

type Start<P> = dyn FnOnce(&mut Budget) -> Started<P> + Send;

struct Member<P> {
    /// Builds the search at its first turn, which may never come.
    start: Option<Box<Start<P>>>,
    search: Option<Boxed<P>>,
    handicap: u64,
    worked: u64,
    delay: u64,
}

impl<P: 'static> Portfolio<P> {
    pub fn new() -> Self {
        Self { members: Vec::with_capacity(8), engine: Engine::Presolve, past_nodes: 0 }
    }

    /// Adds a search that waits until the others have done `delay` work, and then gets one part in `handicap`.
    pub fn add(&mut self, handicap: u64, delay: u64, start: impl FnOnce(&mut Budget) -> Started<P> + Send + 'static) {
        self.members.push(Member { start: Some(Box::new(start)), search: None, handicap, worked: 0, delay });
    }

    /// The same for a search that only finds solutions.
    pub fn add_heuristic(
        &mut self,
        handicap: u64,
        delay: u64,
        start: impl FnOnce() -> Option<Boxed<Infallible>> + Send + 'static,
    ) {
        self.add_costly_heuristic(handicap, delay, |_| Ok(start()));
    }

    /// The same for one whose start is work too.
    pub fn add_costly_heuristic(
        &mut self,
        handicap: u64,
        delay: u64,
        start: impl FnOnce(&mut Budget) -> Started<Infallible> + Send + 'static,
    ) {
        self.add(handicap, delay, |budget| Ok(start(budget)?.map(unproved)));
    }
}

impl<P> Member<P> {
    fn take_turn(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<P>, Exhausted> {
        let before = budget.spent();
        if let Some(start) = self.start.take() {
            self.search = start(budget)?;
        }
        let Some(search) = &mut self.search else { return Ok(Turn::Retired) };
        let turn = search.run((self.worked / 4).max(SHORTEST_TURN.get()).min(work), budget, visit)?;
        self.worked += budget.spent() - before + 1;
        Ok(turn)
    }

    fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| search.nodes())
    }
}

impl<P> Search for Portfolio<P> {
    type Proof = P;

    /// Gives a turn to the member that is furthest behind.
    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<P>, Exhausted> {
        let members = self.members.iter_mut().enumerate();
        let Some((index, member)) = members.min_by_key(|(_, member)| member.delay + member.worked * member.handicap)
        else {
            return Ok(Turn::Retired);
        };
        let turn = member.take_turn(work, budget, visit);
        self.engine = member.search.as_ref().map_or(self.engine, |search| search.engine());
        if let Ok(Turn::Retired) = turn {
            self.past_nodes += self.members.remove(index).nodes();
            return Ok(Turn::Paused);
        }
        turn
    }

    fn nodes(&self) -> u64 {
        self.past_nodes + self.members.iter().map(Member::nodes).sum::<u64>()
    }

    fn engine(&self) -> Engine {
        self.engine
    }
}

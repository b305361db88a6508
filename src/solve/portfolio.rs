//! Several searches that take turns by counted work, so that an answer is the same on every machine.

use super::engine::{Engine, Started, Turn, Visitor};
use crate::budget::{Budget, Exhausted};

/// The shortest and the longest turn: about 20 µs and 2 ms.
const SHORTEST_TURN: u64 = 2_000;
const LONGEST_TURN: u64 = 200_000;

#[derive(Default)]
pub struct Portfolio {
    members: Vec<Member>,
    past_nodes: u64,
}

type Start = dyn FnOnce(&mut Budget) -> Started + Send;

struct Member {
    /// Builds the engine at its first turn, which may never come.
    start: Option<Box<Start>>,
    engine: Option<Box<dyn Engine>>,
    handicap: u64,
    worked: u64,
    delay: u64,
}

impl Portfolio {
    /// Adds a search that waits until the others have done `delay` work, and then gets one part in `handicap`.
    pub fn add(&mut self, handicap: u64, delay: u64, start: impl FnOnce(&mut Budget) -> Started + Send + 'static) {
        self.members.push(Member { start: Some(Box::new(start)), engine: None, handicap, worked: 0, delay });
    }
}

impl Member {
    fn take_turn(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn, Exhausted> {
        let before = budget.spent();
        if let Some(start) = self.start.take() {
            self.engine = start(budget)?;
        }
        let Some(engine) = &mut self.engine else { return Ok(Turn::Retired) };
        let turn = engine.run((self.worked / 4).clamp(SHORTEST_TURN, LONGEST_TURN).min(work), budget, visit)?;
        self.worked += budget.spent() - before + 1;
        Ok(turn)
    }

    fn nodes(&self) -> u64 {
        self.engine.as_ref().map_or(0, |engine| engine.nodes())
    }
}

impl Engine for Portfolio {
    /// Gives a turn to the member that is furthest behind.
    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn, Exhausted> {
        let members = self.members.iter_mut().enumerate();
        let Some((index, member)) = members.min_by_key(|(_, member)| member.delay + member.worked * member.handicap)
        else {
            return Ok(Turn::Retired);
        };
        let turn = member.take_turn(work, budget, visit)?;
        if turn == Turn::Retired {
            self.past_nodes += self.members.remove(index).nodes();
            return Ok(Turn::Paused);
        }
        Ok(turn)
    }

    fn nodes(&self) -> u64 {
        self.past_nodes + self.members.iter().map(Member::nodes).sum::<u64>()
    }
}

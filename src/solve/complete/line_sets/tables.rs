//! The sets that each line may still hold, for every node on the path. A node's data lie on top of its parent's.

use super::lines::{Domains, Line};
use super::listing::SetLister;
use crate::budget::{Budget, Exhausted, Reservation};
use crate::solve::board::Board;
use crate::solve::engine::mask::Mask;
use crate::solve::engine::value_index::{Ranked, ValueIndex};
use crate::solve::tuning::tuning;

tuning! {
    /// A line is listed once it seems to have at most this many times the sets of the shortest table, to prune early.
    LISTING_RATIO: usize = 5, off 1;
    /// It is quicker to try this many sets than to look further ahead.
    pub FEW_SETS: usize = 3, off 0;
}

/// The most sets held at once. Past a quarter of them, a line is listed only when no other is.
const MOST_SETS: usize = 1 << 20;

#[derive(Clone, Copy)]
struct SetTable<const W: usize> {
    gaps: Mask<W>,
    start: usize,
    len: usize,
}

/// Where a node's data lie. Its first table is its shortest, and the one that it branches on.
#[derive(Clone, Copy, Default)]
pub struct Node<const W: usize> {
    first_table: usize,
    tables_end: usize,
    sets_end: usize,
    first_candidate: usize,
    /// The lines that are neither chosen nor listed.
    unlisted: Mask<W>,
    /// The gaps on chosen lines.
    bound: Mask<W>,
}

pub enum Verdict {
    DeadEnd,
    Solved,
    Open,
    TooManySets,
}

pub struct Tables<const W: usize> {
    pub value_index: Ranked<W>,
    lines: Vec<Line<W>>,
    gap_count: usize,
    tables: Vec<SetTable<W>>,
    sets: Vec<Mask<W>>,
    candidates: Vec<Mask<W>>,
    lister: SetLister<W>,
    guesses: Vec<(u32, usize)>,
    memory: Reservation,
}

impl<const W: usize> Tables<W> {
    /// The tables and their root, where nothing is listed yet.
    pub fn new(board: &Board) -> (Self, Node<W>) {
        let (lines, gap_count) = (Line::all(board), board.gap_count());
        let root = Node { unlisted: Mask::below(lines.len()), ..Node::default() };
        let mut candidates = Vec::with_capacity(gap_count * (lines.len() + 1));
        candidates.resize(gap_count, Mask::below(board.values().len()));
        let tables = Self {
            value_index: Ranked::new(board.values()),
            tables: Vec::with_capacity(8 * lines.len()),
            sets: Vec::with_capacity(512),
            lister: SetLister::default(),
            guesses: Vec::with_capacity(lines.len()),
            memory: Reservation::default(),
            lines,
            gap_count,
            candidates,
        };
        (tables, root)
    }

    #[inline(always)]
    pub fn domains(&self, node: &Node<W>) -> Domains<'_, W> {
        let candidates = &self.candidates[node.first_candidate..][..self.gap_count];
        Domains { value_index: &self.value_index, candidates, bound: node.bound }
    }

    /// Whether some line seems to have at most this many sets.
    pub fn has_line_within(&self, node: &Node<W>, sets: f32) -> bool {
        self.lines.is_empty() || self.lines.iter().any(|&line| self.domains(node).estimate(line) <= sets)
    }

    /// The sets to try at an open node.
    #[inline(always)]
    pub fn choices(&mut self, node: &Node<W>) -> (&mut [Mask<W>], &Ranked<W>) {
        let table = self.tables[node.first_table];
        (&mut self.sets[table.start..][..table.len], &self.value_index)
    }

    /// The node below `parent` where its line holds `set`, unless that leaves another line with no set.
    #[inline(always)]
    pub fn follow(
        &mut self,
        parent: &Node<W>,
        set: Mask<W>,
        budget: &mut Budget,
    ) -> Result<Option<Node<W>>, Exhausted> {
        let chosen = self.tables[parent.first_table].gaps;
        self.tables.truncate(parent.tables_end);
        let mut start = parent.sets_end;
        for index in parent.first_table + 1..parent.tables_end {
            let table = self.tables[index];
            budget.spend(2 + (table.len * W / 8) as u64)?;
            if self.sets.len() < start + table.len {
                self.memory.make_room(&mut self.sets, start + table.len, budget)?;
                self.sets.resize(start + table.len, Mask::EMPTY);
            }
            let (old, new) = self.sets.split_at_mut(start);
            // Lines that cross share one value, which must suit the cell. Others share none.
            let crossing = table.gaps & chosen;
            let cell = self.candidates[parent.first_candidate + crossing.last()];
            let (shared, barred) = if crossing.is_empty() { (0, set) } else { (1, set & !cell) };
            let mut len = 0;
            for &other in &old[table.start..][..table.len] {
                new[len] = other;
                len += usize::from(((other & set).len() == shared) & (other & barred).is_empty());
            }
            if len == 0 {
                return Ok(None);
            }
            self.tables.push(SetTable { start, len, ..table });
            start += len;
        }
        let first_candidate = parent.first_candidate + self.gap_count;
        self.memory.make_room(&mut self.candidates, first_candidate + self.gap_count, budget)?;
        self.candidates.resize(self.candidates.len().max(first_candidate + self.gap_count), Mask::EMPTY);
        let (old, new) = self.candidates[parent.first_candidate..].split_at_mut(self.gap_count);
        for (new, &old) in new.iter_mut().zip(&*old) {
            *new = old & !set;
        }
        for gap in chosen.iter() {
            new[gap] = old[gap] & set;
        }
        let (first_table, tables_end, bound) = (parent.tables_end, self.tables.len(), parent.bound | chosen);
        Ok(Some(Node { first_table, tables_end, sets_end: start, first_candidate, bound, ..*parent }))
    }

    /// Makes the newest node ready to branch. A line that seems to have more than `longest` sets may have to wait.
    #[inline(always)]
    pub fn examine(&mut self, node: &mut Node<W>, longest: usize, budget: &mut Budget) -> Result<Verdict, Exhausted> {
        budget.spend(10)?;
        let shortest = self.tables[node.first_table..].iter().map(|table| table.len).min();
        if shortest.is_none_or(|shortest| shortest > FEW_SETS.get()) {
            if !self.narrow_candidates(node, budget)? {
                return Ok(Verdict::DeadEnd);
            }
            if let Some(verdict) = self.list_short_lines(node, shortest, longest, budget)? {
                return Ok(verdict);
            }
        }
        let tables = &mut self.tables[node.first_table..];
        tables.sort_by_key(|table| table.len);
        Ok(if tables.is_empty() { Verdict::Solved } else { Verdict::Open })
    }

    /// Keeps the candidates that each table has in some set. Returns whether enough are left.
    #[inline(always)]
    fn narrow_candidates(&mut self, node: &Node<W>, budget: &mut Budget) -> Result<bool, Exhausted> {
        let candidates = &mut self.candidates[node.first_candidate..][..self.gap_count];
        for table in &self.tables[node.first_table..] {
            budget.spend(2 + (table.len / 32) as u64)?;
            let union = self.sets[table.start..][..table.len].iter().fold(Mask::EMPTY, |union, &set| union | set);
            for gap in table.gaps.iter() {
                candidates[gap] &= union;
            }
        }
        let (mut placeable, mut is_stuck) = (Mask::EMPTY, false);
        for &values in &*candidates {
            placeable |= values;
            is_stuck |= values.is_empty();
        }
        Ok(!is_stuck && placeable.len() >= self.gap_count)
    }

    /// Lists the lines that now seem short enough, the shortest first. Returns a verdict if that gives one.
    #[inline(always)]
    fn list_short_lines(
        &mut self,
        node: &mut Node<W>,
        mut shortest: Option<usize>,
        longest: usize,
        budget: &mut Budget,
    ) -> Result<Option<Verdict>, Exhausted> {
        let candidates = &self.candidates[node.first_candidate..][..self.gap_count];
        let domains = Domains { value_index: &self.value_index, candidates, bound: node.bound };
        let is_due = |guess: u32, shortest: Option<usize>| {
            shortest.is_none_or(|len| guess as usize <= (LISTING_RATIO.get() * len).min(longest.max(len / 2)))
        };
        self.guesses.clear();
        for line in node.unlisted.iter() {
            budget.spend(5)?;
            let guess = domains.estimate(self.lines[line]) as u32;
            self.guesses.extend(is_due(guess, shortest).then_some((guess, line)));
        }
        self.guesses.sort_unstable();
        for &(guess, line) in &self.guesses {
            if !is_due(guess, shortest) || (shortest.is_some() && node.sets_end > MOST_SETS / 4) {
                break;
            }
            let start = node.sets_end;
            self.sets.truncate(start);
            budget.spend(8)?;
            self.lister.list(self.lines[line], domains, &mut self.sets, MOST_SETS, &mut self.memory, budget)?;
            let len = match self.sets.len() - start {
                0 => return Ok(Some(Verdict::DeadEnd)),
                _ if self.sets.len() > MOST_SETS => return Ok(Some(Verdict::TooManySets)),
                len => len,
            };
            self.tables.push(SetTable { gaps: self.lines[line].gaps, start, len });
            (node.tables_end, node.sets_end) = (self.tables.len(), self.sets.len());
            node.unlisted = node.unlisted.without(line);
            shortest = Some(shortest.map_or(len, |shortest| shortest.min(len)));
        }
        Ok(None)
    }
}

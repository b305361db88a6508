//! Symmetry breaking: the orbits of a board's gaps, the cases that they leave, and the images of a solution.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Grid};
use crate::model::{MAX_SHUFFLED_CELLS, Permutation, Problem};
use crate::solve::board::Board;

/// Where each cell goes. There are few enough for a byte.
type Move = Vec<u8>;

/// The symmetries that move no filled cell, by their generators.
#[derive(Clone)]
pub struct Stabiliser(Arc<[Move]>);

/// For each cell that some gap can be moved to, one symmetry that moves it there. The identity comes first.
pub struct Orbit {
    cell: usize,
    moves: Vec<Move>,
}

/// Whether symmetry can shorten a search of this board.
pub fn applies_to(board: &Board) -> bool {
    !board.has_repeats() && board.figure().cell_count() <= MAX_SHUFFLED_CELLS
}

impl Stabiliser {
    pub fn of(board: &Board) -> Self {
        let all = if applies_to(board) { board.figure().symmetries().generators() } else { &[] };
        let kept = all.iter().filter(|image| board.clues().all(|(cell, _)| image[cell] as usize == cell));
        Self(kept.map(|image| image.iter().map(|&to| to as u8).collect()).collect())
    }

    pub fn is_trivial(&self) -> bool {
        self.0.is_empty()
    }

    /// Boards that stand for this one, unless there is no symmetry. The moves of its orbit turn each solution of one
    /// into those that it stands for.
    ///
    /// The least value goes in the first gap of some orbit, unless it is spare.
    pub fn cases(&self, board: &Board) -> Option<Vec<(Board, Option<Orbit>)>> {
        let (&least, rest) = board.values().split_first().filter(|_| !self.is_trivial())?;
        let (mut cases, mut seen) = (Vec::new(), vec![false; board.figure().cell_count()]);
        for gap in 0..board.gap_count() {
            if !seen[board.index(gap)] {
                let orbit = self.orbit(board.index(gap), &mut seen);
                cases.push((board.with_filled(&[(gap, least)]), (orbit.moves.len() > 1).then_some(orbit)));
            }
        }
        cases.extend((rest.len() >= board.gap_count()).then(|| (board.restocked(board.total(), rest.to_vec()), None)));
        Some(cases)
    }

    fn orbit(&self, cell: usize, seen: &mut [bool]) -> Orbit {
        let (mut moves, mut done) = (vec![Move::from_iter(0..seen.len() as u8)], 0);
        seen[cell] = true;
        while done < moves.len() {
            for generator in self.0.iter() {
                if !std::mem::replace(&mut seen[usize::from(generator[usize::from(moves[done][cell])])], true) {
                    moves.push(compose(&moves[done], generator));
                }
            }
            done += 1;
        }
        Orbit { cell, moves }
    }

    /// Those that also leave the orbit's first cell alone, by Schreier's lemma. Sims's filter keeps the generators few.
    pub fn fixing(&self, orbit: &Orbit, budget: &mut Budget) -> Result<Self, Exhausted> {
        let back = BTreeMap::from_iter(orbit.moves.iter().map(|there| (there[orbit.cell], inverse(there))));
        // For the first cell that a generator moves and where to, the move that undoes that.
        let mut undoing = BTreeMap::<_, Move>::new();
        for there in &orbit.moves {
            budget.spend(15 * self.0.len() as u64)?;
            for generator in self.0.iter() {
                let further = compose(there, generator);
                let mut rest = compose(&further, &back[&further[orbit.cell]]);
                while let Some(moved) = (0..).zip(rest.iter().copied()).find(|(cell, to)| cell != to) {
                    match undoing.entry(moved) {
                        Entry::Occupied(known) => rest = compose(&rest, known.get()),
                        Entry::Vacant(place) => {
                            place.insert(inverse(&rest));
                            break;
                        }
                    }
                }
            }
        }
        Ok(Self(undoing.into_values().collect()))
    }
}

fn compose(first: &[u8], then: &[u8]) -> Move {
    first.iter().map(|&cell| then[usize::from(cell)]).collect()
}

fn inverse(there: &[u8]) -> Move {
    let mut back = vec![0; there.len()];
    (0..).zip(there).for_each(|(cell, &to)| back[usize::from(to)] = cell);
    back
}

/// The orbits by which a case was cut, the first cut first. An image takes one move of each. By default there is none.
#[derive(Clone, Default)]
pub struct Images(Vec<Arc<Orbit>>);

impl Images {
    /// Those of a case that is cut from this one.
    pub fn within(&self, orbit: Orbit) -> Self {
        Self(self.0.iter().cloned().chain([Arc::new(orbit)]).collect())
    }

    /// How many a solution has, itself among them.
    pub fn count(&self) -> u64 {
        self.0.iter().fold(1, |count, orbit| count.saturating_mul(orbit.moves.len() as u64))
    }

    pub fn for_each<T: Copy>(
        &self,
        solution: &Grid<T>,
        visit: &mut impl FnMut(&Grid<T>) -> Result<(), Exhausted>,
    ) -> Result<(), Exhausted> {
        each_image(&self.0, solution, visit)
    }
}

fn each_image<T: Copy>(
    orbits: &[Arc<Orbit>],
    solution: &Grid<T>,
    visit: &mut impl FnMut(&Grid<T>) -> Result<(), Exhausted>,
) -> Result<(), Exhausted> {
    let Some((last, earlier)) = orbits.split_last() else { return visit(solution) };
    let mut image = solution.clone();
    last.moves.iter().try_for_each(|places| {
        solution.cells().iter().zip(places).for_each(|(&value, &to)| image.cells_mut()[usize::from(to)] = value);
        each_image(earlier, &image, visit)
    })
}

/// The rotations and reflections that keep the clues and the user's own groups. They all keep every kind.
pub fn turns_that_keep(problem: &Problem) -> Vec<Permutation> {
    let (order, clues) = (problem.order(), problem.clues());
    let groups = |turn: usize| {
        let moved = |cells: &[Cell]| BTreeSet::from_iter(cells.iter().map(|cell| cell.images(order)[turn]));
        BTreeSet::from_iter(problem.rules().groups.iter().map(|group| (moved(&group.cells), group.total())))
    };
    let keeps = |&turn: &usize| {
        clues.iter().all(|(cell, clue)| clues[cell.images(order)[turn]] == *clue) && groups(turn) == groups(0)
    };
    let permutation =
        |turn: usize| clues.iter().map(|(cell, _)| cell.images(order)[turn].index(order) as u32).collect();
    (1..8).filter(keeps).map(permutation).collect()
}

/// Whether no turn of the cells comes earlier in reading order.
pub fn is_least<T: Ord>(cells: &[T], turns: &[Permutation]) -> bool {
    turns.iter().all(|turn| turn.iter().map(|&from| &cells[from as usize]).ge(cells))
}

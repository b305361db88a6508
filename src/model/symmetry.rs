//! Ways to move the cells that turn every solution into another.
//!
//! No kind lists its symmetries. Moves are offered, and the figure keeps those that its groups allow.

use super::Figure;
use crate::grid::Cell;

/// With more cells no count with a symmetry left could finish, so only the rotations and reflections are offered.
pub const MAX_SHUFFLED_CELLS: usize = 64;

/// Where each cell goes.
pub type Permutation = Vec<u32>;

/// Moves that may be symmetries: the rotations and reflections, and then any others.
type Candidates = (Vec<Permutation>, Vec<Permutation>);

/// Symmetries of a figure. None is the identity.
#[derive(Debug)]
pub struct Symmetries {
    /// The rotations and reflections first.
    all: Vec<Permutation>,
    turn_count: usize,
}

impl Symmetries {
    pub(super) fn of(figure: &Figure) -> Self {
        let (mut all, shuffles) = if figure.name(0).is_of_outline() {
            of_outline(figure)
        } else if figure.is_square() && figure.own_groups().is_empty() {
            of_square(figure)
        } else {
            // Shares alone cannot tell which moves keep a group that has a total of its own.
            Candidates::default()
        };
        let mut scratch = Vec::new();
        let mut keeps = |image: &Permutation| !image.is_sorted() && keeps_groups(figure, image, &mut scratch);
        all.retain(&mut keeps);
        let turn_count = all.len();
        all.extend(shuffles.into_iter().filter(keeps));
        Self { all, turn_count }
    }

    /// The moves under which two solutions count as one "up to symmetry".
    pub fn turns(&self) -> &[Permutation] {
        &self.all[..self.turn_count]
    }

    /// More than are needed to generate their group, so that some remain when cells are filled.
    pub fn generators(&self) -> &[Permutation] {
        &self.all
    }
}

/// Whether moving every cell to its image turns each group into disjoint groups with the same share.
fn keeps_groups(figure: &Figure, image: &[u32], scratch: &mut Vec<bool>) -> bool {
    scratch.clear();
    scratch.resize(figure.cell_count(), false);
    (0..figure.group_count()).all(|group| {
        let moved = || figure.cells(group).iter().map(|&cell| image[cell as usize] as usize);
        moved().for_each(|cell| scratch[cell] = true);
        let mut parts = 0;
        for cell in moved() {
            if scratch[cell] {
                let is_inside = |&other: &usize| figure.cells(other).iter().all(|&its| scratch[its as usize]);
                let Some(inner) = figure.through(cell).iter().map(|&other| other as usize).find(is_inside) else {
                    return false;
                };
                figure.cells(inner).iter().for_each(|&its| scratch[its as usize] = false);
                parts += figure.parts(inner);
            }
        }
        parts == figure.parts(group)
    })
}

/// A named figure's turns. Besides, any two cells that are in just the same lines may change places.
fn of_outline(figure: &Figure) -> Candidates {
    let cells = if figure.cell_count() <= MAX_SHUFFLED_CELLS { figure.cell_count() } else { 0 };
    let exchange = |cell: usize| {
        let twin = (cell + 1..cells).find(|&other| figure.through(other) == figure.through(cell))?;
        let mut images = Vec::from_iter(0..cells as u32);
        images.swap(cell, twin);
        Some(images)
    };
    let turns = figure.shape().map(|(shape, order)| shape.turns(order)).unwrap_or_default();
    (turns, (0..cells).filter_map(exchange).collect())
}

fn of_square(figure: &Figure) -> Candidates {
    let order = figure.order();
    let permutation = |image: &dyn Fn(Cell) -> Cell| {
        (0..order * order).map(|index| image(Cell::at(index, order)).index(order) as u32).collect()
    };
    let turns = (1..8).map(|turn| permutation(&|cell| cell.images(order)[turn])).collect();
    let mut shuffles = Vec::new();
    for to in if order * order <= MAX_SHUFFLED_CELLS { reorderings(order) } else { Vec::new() } {
        shuffles.push(permutation(&|Cell { row, col }| Cell::new(to[row], col)));
        shuffles.push(permutation(&|Cell { row, col }| Cell::new(row, to[col])));
        shuffles.push(permutation(&|Cell { row, col }| Cell::new(to[row], to[col])));
    }
    (turns, shuffles)
}

/// New orders for the rows or the columns: a shift, a reversal about the first, and two exchanged.
fn reorderings(order: usize) -> Vec<Vec<usize>> {
    let mut all: Vec<Vec<usize>> =
        vec![(1..=order).map(|line| line % order).collect(), (0..order).map(|line| (order - line) % order).collect()];
    for (one, other) in (0..order).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let mut lines: Vec<_> = (0..order).collect();
        lines.swap(one, other);
        all.push(lines.clone());
        // The same exchange on both sides of the centre keeps opposite lines opposite.
        if one + other > order - 1 {
            lines.swap(order - 1 - one, order - 1 - other);
            all.push(lines);
        }
    }
    all
}

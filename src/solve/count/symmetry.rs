//! Ways to move the cells of a square that turn every solution into another.

use crate::grid::Cell;
use crate::model::Kind;
use crate::solve::board::Board;

/// Above this order no count with a symmetry left could finish.
const MAX_ORDER: usize = 7;

/// Where each cell goes, by its index.
#[derive(Clone)]
pub struct Symmetry(Vec<u8>);

/// Symmetries of the rules that move no filled cell. Together they generate a group that keeps the solutions.
pub fn of(board: &Board) -> Vec<Symmetry> {
    let order = board.order();
    if order > MAX_ORDER {
        return Vec::new();
    }
    let mut is_gap = vec![false; order * order];
    (0..board.gap_count()).for_each(|gap| is_gap[board.cell(gap).index(order)] = true);
    let mut found = Vec::new();
    generators(board.kind(), order, &mut |image| {
        let images = (0..order * order).map(|index| image(Cell::at(index, order)).index(order));
        if images.clone().enumerate().all(|(index, image)| is_gap[index] || image == index) {
            found.push(Symmetry(images.map(|image| image as u8).collect()));
        }
    });
    found
}

type Move<'a> = &'a dyn Fn(Cell) -> Cell;

/// More than are needed to generate the group, so that some remain when cells are filled.
fn generators(kind: Kind, order: usize, offer: &mut dyn FnMut(Move)) {
    let opposite = |line: usize| order - 1 - line;
    for turn in 1..8 {
        offer(&|cell| cell.images(order)[turn]);
    }
    for (one, other) in (0..order).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let swap = |line| {
            if line == one {
                other
            } else if line == other {
                one
            } else {
                line
            }
        };
        let is_central = one == opposite(one) || other == opposite(other);
        // The same swap on both sides of the centre keeps opposite lines opposite.
        let mirrored = |line| if swap(line) == line { opposite(swap(opposite(line))) } else { swap(line) };
        match kind {
            Kind::SemiMagic => {
                offer(&|cell| Cell::new(swap(cell.row), cell.col));
                offer(&|cell| Cell::new(cell.row, swap(cell.col)));
            }
            Kind::Associative if !is_central => {
                offer(&|cell| Cell::new(mirrored(cell.row), cell.col));
                offer(&|cell| Cell::new(cell.row, mirrored(cell.col)));
            }
            Kind::Magic if !is_central => offer(&|cell| Cell::new(mirrored(cell.row), mirrored(cell.col))),
            _ => {}
        }
    }
    if kind == Kind::Pandiagonal {
        offer(&|cell| Cell::new((cell.row + 1) % order, cell.col));
        offer(&|cell| Cell::new(cell.row, (cell.col + 1) % order));
        offer(&|cell| Cell::new((order - cell.row) % order, cell.col));
        offer(&|cell| Cell::new(cell.row, (order - cell.col) % order));
    }
}

/// The first gap of each set of gaps that the symmetries carry into one another, with the size of the set.
pub fn orbits(board: &Board, symmetries: &[Symmetry]) -> Vec<(usize, u64)> {
    let mut seen = vec![false; board.order().pow(2)];
    let mut orbits = Vec::new();
    for gap in 0..board.gap_count() {
        let (mut frontier, mut size) = (vec![board.cell(gap).index(board.order())], 0);
        while let Some(index) = frontier.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                size += 1;
                frontier.extend(symmetries.iter().map(|symmetry| usize::from(symmetry.0[index])));
            }
        }
        orbits.extend((size > 0).then_some((gap, size)));
    }
    orbits
}

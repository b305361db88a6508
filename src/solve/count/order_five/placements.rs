//! The squares that one choice of lines stands for, and which of them agree with the clues.

use std::array;

use super::ORDER;
use super::sets::{Set, complement, members};

/// A set of placements, as bits. A placement is one of the four [`IMAGES`] and one of the 16 orders of the lines.
pub type Placements = u64;

/// The orders that keep both diagonals: any of four rows may be on top, either of two below it, and either diagonal
/// may start at the top left. The rest follows.
pub const MAGIC_ORDERS: usize = 4 * 2 * 2;

/// Where the rows go, in those orders. The columns go to the same places, or to the opposite ones.
const ROW_ORDERS: [[usize; ORDER]; MAGIC_ORDERS / 2] = [
    [0, 1, 2, 3, 4],
    [0, 3, 2, 1, 4],
    [1, 0, 2, 4, 3],
    [1, 4, 2, 0, 3],
    [3, 0, 2, 4, 1],
    [3, 4, 2, 0, 1],
    [4, 1, 2, 3, 0],
    [4, 3, 2, 1, 0],
];

/// A change that keeps a square magic, and that no order of its lines makes.
#[derive(Clone, Copy)]
struct Image {
    transposed: bool,
    complemented: bool,
}

const IMAGES: [Image; 4] = [
    Image { transposed: false, complemented: false },
    Image { transposed: true, complemented: false },
    Image { transposed: false, complemented: true },
    Image { transposed: true, complemented: true },
];

impl Image {
    fn of(self, row: Set, column: Set) -> (Set, Set) {
        let (row, column) = if self.transposed { (column, row) } else { (row, column) };
        if self.complemented { (complement(row), complement(column)) } else { (row, column) }
    }

    fn placements(self) -> Placements {
        let index = usize::from(self.transposed) + 2 * usize::from(self.complemented);
        ((1 << MAGIC_ORDERS) - 1) << (index * MAGIC_ORDERS)
    }

    /// This image, each of its two changes alone, and the square as it is.
    fn family(self) -> impl Iterator<Item = Self> + Clone {
        IMAGES.into_iter().filter(move |it| it.transposed <= self.transposed && it.complemented <= self.complemented)
    }
}

/// The values given in each row and each column, and the images that are counted with each square found.
#[derive(Clone, Copy)]
pub struct Clues {
    rows: [Set; ORDER],
    columns: [Set; ORDER],
    shared: Image,
}

impl Clues {
    /// Each clue is a cell and a value. `can_complement` says whether the values lie evenly about the middle one.
    pub fn new(clues: &[(usize, Set)], can_complement: bool) -> Self {
        let (mut rows, mut columns) = ([0; ORDER], [0; ORDER]);
        for &(cell, value) in clues {
            rows[cell / ORDER] |= value;
            columns[cell % ORDER] |= value;
        }
        // Two clues in a row rule out most splits, which their transpose would bring back.
        if unclued(&columns) > unclued(&rows) {
            (rows, columns) = (columns, rows);
        }
        let transposed = rows.iter().all(|row| row.count_ones() <= 1);
        Self { rows, columns, shared: Image { transposed, complemented: can_complement } }
    }

    /// The orders of the rows and columns that hold no clue. With no diagonals to mind, each makes a square.
    pub fn free_orders(&self) -> u64 {
        (1..=unclued(&self.rows)).chain(1..=unclued(&self.columns)).product()
    }

    /// Whether squares with this row through the middle value are searched. If not, their complements are.
    pub fn searches(&self, row: Set) -> bool {
        !self.shared.complemented || row <= complement(row)
    }

    /// The placements to count for a square whose row and column through the middle value are these.
    ///
    /// Images map this pair of lines to others. The least pair stands for each that it maps to, once.
    pub fn standing_for(&self, row: Set, column: Set) -> Placements {
        let (mut seen, mut placements) = ([(0, 0); IMAGES.len()], 0);
        for (index, image) in self.shared.family().enumerate() {
            let pair = image.of(row, column);
            if pair < (row, column) {
                return 0;
            }
            placements |= if seen.contains(&pair) { 0 } else { image.placements() };
            seen[index] = pair;
        }
        placements
    }

    pub fn line(&self, values: Set) -> Line {
        let mut line = Line { values, members: members(values), ..Line::default() };
        for image in self.shared.family() {
            let (rows, columns): (Vec<_>, Vec<_>) =
                (0..ORDER).map(|place| image.of(self.rows[place], self.columns[place])).unzip();
            let held = rows.iter().fold(0, |held, row| held | values & row);
            for (order, [down, across]) in orders().enumerate() {
                let placement = 1 << order << image.placements().trailing_zeros();
                let if_holding = |clues: Set| if held == clues { placement } else { 0 };
                for place in 0..ORDER {
                    line.as_row[place] |= if_holding(rows[down[place]]);
                    line.as_column[place] |= if_holding(columns[across[place]]);
                }
                let at = |row: usize, column: usize| rows[down[row]] & columns[across[column]];
                line.as_diagonal[0] |= if_holding((0..ORDER).map(|place| at(place, place)).sum());
                line.as_diagonal[1] |= if_holding((0..ORDER).map(|place| at(place, ORDER - 1 - place)).sum());
            }
        }
        line.as_any_row = line.as_row.iter().fold(0, |any, placements| any | placements);
        line.as_any_column = line.as_column.iter().fold(0, |any, placements| any | placements);
        line
    }
}

/// Five values that make the total, and the placements in which they hold just the clues that they should.
#[derive(Default)]
pub struct Line {
    pub values: Set,
    members: [u8; ORDER],
    pub as_any_row: Placements,
    pub as_any_column: Placements,
    /// For each place that the line may have before the lines are reordered.
    pub as_row: [Placements; ORDER],
    pub as_column: [Placements; ORDER],
    pub as_diagonal: [Placements; 2],
}

impl Line {
    /// The bits of its values, rising.
    #[inline(always)]
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.members.iter().map(|&bit| usize::from(bit) % Set::BITS as usize)
    }
}

/// Where the rows and the columns go, in each of the [`MAGIC_ORDERS`].
fn orders() -> impl Iterator<Item = [[usize; ORDER]; 2]> {
    ROW_ORDERS.into_iter().flat_map(|down| [[down, down], [down, array::from_fn(|place| ORDER - 1 - down[place])]])
}

fn unclued(lines: &[Set; ORDER]) -> u64 {
    lines.iter().filter(|&&clues| clues == 0).count() as u64
}

//! Normal magic squares drawn at random from all that exist.
//!
//! Frozen: released seeds and daily puzzles depend on every draw made here, in this order.
//!
//! The numbers are shuffled. Swaps within columns then settle the rows, swaps within rows settle the columns,
//! and reordering whole lines settles the diagonals. Each stage keeps what the earlier ones won.
//! At order 4 that would favour some squares a hundredfold, so there one is picked from the full list.

use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Cell, Grid, order_four_forms};
use crate::rng::Rng;

/// A normal magic square that depends on nothing but `order` and the state of `rng`.
///
/// Panics at order 2, which has none.
pub fn random_square(order: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Grid<u32>, Exhausted> {
    assert!(order != 2, "there is no magic square of order 2");
    if order == 4 {
        let forms = order_four_forms();
        let form = Grid::new(4, forms[rng.below(forms.len())].map(u32::from).to_vec());
        return Ok(form.turned(rng.below(8)));
    }
    arrange(Grid::new(order, (1..=(order * order) as u32).collect()), rng, budget)
}

/// Arranges `numbers` as a magic square. They rise from 1 with hardly a gap, and such a square must exist.
pub(super) fn arrange(numbers: Grid<u32>, rng: &mut Rng, budget: &mut Budget) -> Result<Grid<u32>, Exhausted> {
    let mut filler = Filler::new(numbers, rng, budget);
    loop {
        match filler.attempt() {
            Ok(square) => return Ok(square),
            Err(Halt::Failed(Stuck)) => {}
            Err(Halt::OutOfBudget) => return Err(Exhausted),
        }
    }
}

/// A stage has run out of moves, and the attempt starts again.
struct Stuck;

type Stop = Halt<Stuck>;

struct Filler<'a> {
    order: usize,
    total: i64,
    grid: Grid<u32>,
    /// The row and column of each number. Those not in use, such as the first and last, lie outside the grid.
    places: Vec<[u16; 2]>,
    rng: &'a mut Rng,
    budget: &'a mut Budget,
}

impl<'a> Filler<'a> {
    fn new(grid: Grid<u32>, rng: &'a mut Rng, budget: &'a mut Budget) -> Self {
        let (order, numbers) = (grid.order(), grid.cells());
        let total = numbers.iter().copied().map(i64::from).sum::<i64>() / order as i64;
        let places = vec![[u16::MAX; 2]; numbers[numbers.len() - 1] as usize + 2];
        Self { order, total, grid, places, rng, budget }
    }

    fn attempt(&mut self) -> Result<Grid<u32>, Stop> {
        self.shuffle()?;
        self.settle_rows()?;
        self.transpose()?;
        self.settle_rows()?;

        let [mut rows, mut cols] = [(); 2].map(|()| Vec::from_iter(0..self.order));
        self.rng.shuffle(&mut rows);
        self.rng.shuffle(&mut cols);
        self.settle_diagonal(&mut rows, &cols)?;
        // Moving a row and its column together keeps the numbers of the first diagonal on it.
        let mut diagonal: Vec<_> = rows.into_iter().zip(cols).map(|(row, col)| Cell::new(row, col)).collect();
        self.settle_antidiagonal(&mut diagonal)?;
        self.read_out(&diagonal)
    }

    /// The moves that one line may take. Small squares often have none that helps, and must start again.
    fn patience(&self) -> usize {
        self.order.pow(3) / 2
    }

    /// The excess that a single swap has a fair chance to cancel.
    fn reach(&self) -> i64 {
        (self.order * self.order / 2) as i64
    }

    /// A move may make a line worse while it stays within reach.
    fn accepts(&self, excess: i64, after: i64) -> bool {
        after.abs() <= excess.abs().max(self.reach())
    }

    fn value(&self, row: usize, col: usize) -> i64 {
        self.grid[Cell::new(row, col)].into()
    }

    /// How far a line is above the total.
    fn excess(&self, value: impl Fn(usize) -> i64) -> i64 {
        (0..self.order).map(value).sum::<i64>() - self.total
    }

    /// Two different lines. The long last stretch of a walk keeps to a few, whose cells stay in the cache.
    fn two_lines(&mut self, excess: i64) -> (usize, usize) {
        let choices = if excess.abs() > self.reach() { self.order } else { self.order.min(24) };
        let first = self.rng.below(choices);
        let second = self.rng.below(choices - 1);
        (first, second + usize::from(second >= first))
    }

    fn shuffle(&mut self) -> Result<(), Exhausted> {
        for last in 1..self.order * self.order {
            self.budget.spend(1)?;
            self.grid.cells_mut().swap(last, self.rng.below(last + 1));
        }
        Ok(())
    }

    fn transpose(&mut self) -> Result<(), Exhausted> {
        for row in 0..self.order {
            self.budget.spend(row as u64)?;
            for col in 0..row {
                self.grid.cells_mut().swap(row * self.order + col, col * self.order + row);
            }
        }
        Ok(())
    }

    /// Gives every row the total. No number leaves its column.
    fn settle_rows(&mut self) -> Result<(), Stop> {
        for (row, numbers) in self.grid.rows().enumerate() {
            self.budget.spend(self.order as u64)?;
            for (col, &number) in numbers.iter().enumerate() {
                self.places[number as usize] = [row as u16, col as u16];
            }
        }
        // The last row is left with the right total.
        (0..self.order - 1).try_for_each(|row| self.settle_row(row))
    }

    /// Trades numbers with the rows below until `row` has the total.
    fn settle_row(&mut self, row: usize) -> Result<(), Stop> {
        let mut excess = self.excess(|col| self.value(row, col));
        if excess == 0 {
            return Ok(());
        }
        for _ in 0..self.patience() {
            self.budget.spend(2)?;
            let (lower, col) = (row + 1 + self.rng.below(self.order - 1 - row), self.rng.below(self.order));
            let after = excess + self.value(lower, col) - self.value(row, col);
            if !self.accepts(excess, after) {
                continue;
            }
            self.trade(row, lower, col);
            excess = after;
            if excess.abs() > self.reach() {
                continue;
            }
            self.budget.spend(self.order as u64 / 2)?;
            if let Some((lower, col)) = self.finishing_trade(row, excess) {
                self.trade(row, lower, col);
                return Ok(());
            }
        }
        Err(Halt::Failed(Stuck))
    }

    /// The place of a number that is `excess` less than the one of `row` in the same column, and not above it.
    fn finishing_trade(&self, row: usize, excess: i64) -> Option<(usize, usize)> {
        (0..self.order).find_map(|col| {
            let wanted = (self.value(row, col) - excess).clamp(0, self.places.len() as i64 - 1);
            let [its_row, its_col] = self.places[wanted as usize].map(usize::from);
            (its_col == col && its_row >= row).then_some((its_row, col))
        })
    }

    fn trade(&mut self, row: usize, lower: usize, col: usize) {
        self.places.swap(self.grid[Cell::new(row, col)] as usize, self.grid[Cell::new(lower, col)] as usize);
        self.grid.cells_mut().swap(row * self.order + col, lower * self.order + col);
    }

    /// Reorders `rows` until the diagonal that they make with `cols` has the total.
    fn settle_diagonal(&mut self, rows: &mut [usize], cols: &[usize]) -> Result<(), Stop> {
        self.reorder(rows, |rows, step| Cell::new(rows[step], cols[step]))
    }

    /// Reorders the cells of the first diagonal, with their rows and columns, until the other has the total.
    fn settle_antidiagonal(&mut self, diagonal: &mut [Cell]) -> Result<(), Stop> {
        self.reorder(diagonal, |diagonal, step| Cell::new(diagonal[step].row, diagonal[diagonal.len() - 1 - step].col))
    }

    /// Swaps pairs of `lines` until the cells that `cell_at` picks have the total.
    fn reorder<T>(&mut self, lines: &mut [T], cell_at: impl Fn(&[T], usize) -> Cell) -> Result<(), Stop> {
        let mut excess = self.excess(|step| self.grid[cell_at(lines, step)].into());
        for _ in 0..self.patience() {
            if excess == 0 {
                break;
            }
            self.budget.spend(8)?;
            let (first, second) = self.two_lines(excess);
            // A swap touches these two steps and their mirror images, which may coincide with them.
            let touched = |lines: &[T]| {
                let value = |step: usize| i64::from(self.grid[cell_at(lines, step)]);
                let mirrored = |step: usize| match self.order - 1 - step {
                    mirror if mirror == first || mirror == second => 0,
                    mirror => value(mirror),
                };
                value(first) + value(second) + mirrored(first) + mirrored(second)
            };
            let before = touched(lines);
            lines.swap(first, second);
            let after = excess + touched(lines) - before;
            if self.accepts(excess, after) {
                excess = after;
            } else {
                lines.swap(first, second);
            }
        }
        if excess == 0 { Ok(()) } else { Err(Halt::Failed(Stuck)) }
    }

    /// The square with this diagonal, turned at random because the stages treat its sides unequally.
    fn read_out(&mut self, diagonal: &[Cell]) -> Result<Grid<u32>, Stop> {
        let turn = self.rng.below(8);
        let mut numbers = Vec::with_capacity(self.order * self.order);
        for row in 0..self.order {
            self.budget.spend(self.order as u64)?;
            numbers.extend((0..self.order).map(|col| {
                let image = Cell::new(row, col).images(self.order)[turn];
                self.grid[Cell::new(diagonal[image.row].row, diagonal[image.col].col)]
            }));
        }
        Ok(Grid::new(self.order, numbers))
    }
}

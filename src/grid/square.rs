//! A square table of anything.
//!
//! A figure that is no square, such as a star, keeps its cells in a *list*: a grid of order 0, whose cells have no row.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use super::cell::{Cell, NO_ROW};

/// `order` rows of `order` cells, or a list. It has at least one cell. Grids compare in reading order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T> {
    order: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes the cells in reading order. Panics unless they make a square.
    pub fn new(order: usize, cells: Vec<T>) -> Self {
        assert!(order > 0 && cells.len() == order * order, "{} cells are no square of order {order}", cells.len());
        Self { order, cells }
    }

    pub fn list(cells: Vec<T>) -> Self {
        assert!(!cells.is_empty(), "a list has cells");
        Self { order: 0, cells }
    }

    pub fn from_fn(order: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        Self::new(order, (0..order * order).map(|index| value(Cell::at(index, order))).collect())
    }

    /// 0 for a list.
    pub fn order(&self) -> usize {
        self.order
    }

    pub fn is_list(&self) -> bool {
        self.order == 0
    }

    /// The contents in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// A list has one.
    pub fn rows(&self) -> std::slice::Chunks<'_, T> {
        self.cells.chunks(if self.is_list() { self.cells.len() } else { self.order })
    }

    /// Each cell with its contents, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.rows()
            .enumerate()
            .map(|(row, values)| (if self.is_list() { NO_ROW } else { row }, values))
            .flat_map(|(row, values)| values.iter().enumerate().map(move |(col, value)| (Cell { row, col }, value)))
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { order: self.order, cells: self.cells.iter().map(convert).collect() }
    }

    /// A grid of the same shape.
    pub fn with_cells<U>(&self, cells: Vec<U>) -> Grid<U> {
        assert_eq!(cells.len(), self.cells.len());
        Grid { order: self.order, cells }
    }

    /// Like [`Self::map`], but reuses the memory where `U` fits it.
    pub fn into_map<U>(self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { order: self.order, cells: self.cells.into_iter().map(convert).collect() }
    }

    pub fn transpose(&mut self) {
        for row in 0..self.order {
            (0..row).for_each(|col| self.cells.swap(row * self.order + col, col * self.order + row));
        }
    }
}

impl<T: Clone> Grid<T> {
    pub fn filled(order: usize, value: T) -> Self {
        Self::new(order, vec![value; order * order])
    }

    /// The cells that are `shown`, with gaps for the rest.
    pub fn masked(&self, shown: &Grid<bool>) -> Grid<Option<T>> {
        self.with_cells(
            self.cells.iter().zip(&shown.cells).map(|(cell, is_shown)| is_shown.then(|| cell.clone())).collect(),
        )
    }

    /// One of the eight rotations and reflections, numbered as in [`Cell::images`].
    pub fn turned(&self, turn: usize) -> Self {
        Self::from_fn(self.order, |cell| self[cell.images(self.order)[turn]].clone())
    }

    /// The eight rotations and reflections, this grid first.
    pub fn symmetries(&self) -> impl Iterator<Item = Self> {
        (0..8).map(|turn| self.turned(turn))
    }
}

impl<T: Copy> Grid<Option<T>> {
    /// The same grid, if no cell is empty.
    pub fn complete(&self) -> Option<Grid<T>> {
        Some(Grid { order: self.order, cells: self.cells.iter().copied().collect::<Option<_>>()? })
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.cells[cell.index(self.order)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.cells[cell.index(self.order)]
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_list() { self.cells.serialize(serializer) } else { serializer.collect_seq(self.rows()) }
    }
}

//! Cells, and the groups of them that each make a share of one total.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use num_integer::Integer;

use super::symmetry::Symmetries;
use super::{Cover, Family, Group, Kind, Lists, Outline, OwnGroup, Shape};
use crate::grid::{Cell, Line};

/// Squares up to this order are compiled once and kept, as a small search takes only microseconds.
const MAX_KEPT_ORDER: usize = 16;

/// The shape of a problem, whatever its values. Cells and groups are known by their indices.
///
/// Group `g` makes `parts(g) / order()` of the total, and a constant that the model knows. Its lines come first, and
/// each makes the whole total.
#[derive(Debug)]
pub struct Figure {
    cell_count: usize,
    order: usize,
    names: Vec<Group>,
    parts: Vec<u32>,
    cells: Lists,
    through: OnceLock<Lists>,
    symmetries: OnceLock<Symmetries>,
    /// Every total in whole numbers is a multiple of this.
    total_step: usize,
    cover: Option<Cover>,
    kind: Option<Kind>,
    shape: Option<(Shape, usize)>,
}

impl Figure {
    /// A figure with no groups yet.
    pub fn new(cell_count: usize, order: usize) -> Self {
        Self {
            cell_count,
            order,
            names: Vec::with_capacity(2 * order + 2),
            parts: Vec::with_capacity(2 * order + 2),
            cells: Lists::with_capacity(2 * order + 2, 2 * (cell_count + order)),
            through: OnceLock::new(),
            symmetries: OnceLock::new(),
            total_step: 1,
            cover: None,
            kind: None,
            shape: None,
        }
    }

    /// Adds a group of different cells.
    pub fn add(&mut self, name: Group, parts: usize, cells: impl IntoIterator<Item = usize>) {
        if self.parts.last() != Some(&(parts as u32)) {
            self.total_step = self.total_step.lcm(&(self.order / parts.gcd(&self.order)));
        }
        self.names.push(name);
        self.parts.push(parts as u32);
        self.cells.push(cells.into_iter().map(|cell| cell as u32));
    }

    /// A square, with its cells in reading order and its groups family by family.
    pub fn square(kind: Kind, order: usize) -> Arc<Self> {
        static KEPT: [[OnceLock<Arc<Figure>>; MAX_KEPT_ORDER + 1]; Kind::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        let compile = || Arc::new(Self::of_kind(kind, order));
        KEPT[kind as usize].get(order).map_or_else(compile, |kept| Arc::clone(kept.get_or_init(compile)))
    }

    /// The same, with the user's own groups last. One that has a total of its own has no part of the lines'.
    pub fn square_with(kind: Kind, order: usize, own: &[OwnGroup]) -> Arc<Self> {
        if own.is_empty() {
            return Self::square(kind, order);
        }
        let mut figure = Self::of_kind(kind, order);
        for (index, group) in own.iter().enumerate() {
            let parts = if group.total().is_some() { 0 } else { order };
            figure.add(Group::Own(index), parts, group.cells.iter().map(|cell| cell.index(order)));
        }
        Arc::new(figure)
    }

    fn of_kind(kind: Kind, order: usize) -> Self {
        let cover = Some(Cover::of_rows(order));
        let mut figure = Self { cover, kind: Some(kind), ..Self::new(order * order, order) };
        for group in kind.families().iter().flat_map(|family| family.groups(order)) {
            figure.add(group, group.cells(order).len(), group.cells(order).map(|cell| cell.index(order)));
        }
        if figure.mean_cell().is_some() {
            figure.total_step = order;
        }
        figure
    }

    /// Lines that each make the whole total, however long they are.
    pub fn outlined(outline: &Outline) -> Arc<Self> {
        let (shape, lines) = match *outline {
            Outline::Named(shape, order) => (Some((shape, order)), shape.lines(order)),
            Outline::Own { ref lines, .. } => {
                (None, lines.iter().map(|line| line.iter().map(|&cell| cell as u32).collect()).collect())
            }
        };
        let order = lines.iter().map(Vec::len).max().expect("an outline has lines");
        let cover = Cover::find(lines.iter().map(Vec::as_slice), outline.cell_count());
        let mut figure = Self { cover, shape, ..Self::new(outline.cell_count(), order) };
        for (index, line) in lines.into_iter().enumerate() {
            let name = shape.map_or(Group::OwnLine(index), |_| Group::Between([line[0], line[line.len() - 1]]));
            figure.add(name, order, line.into_iter().map(|cell| cell as usize));
        }
        Arc::new(figure)
    }

    /// About the most memory that a square of this kind takes, with a search of it, beyond that of a plain one.
    pub(super) fn extra_bytes(kind: Kind, order: usize) -> usize {
        let groups: usize = kind.families().iter().map(|family| family.groups(order).len()).sum();
        170 * groups + 16 * order * order * kind.families().len().saturating_sub(3)
    }

    pub fn cell_count(&self) -> usize {
        self.cell_count
    }

    /// How many parts make the total: the cells in the longest line.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The place of the cell with this index, in a square or in a list.
    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index, if self.is_square() { self.order } else { 0 })
    }

    /// The places of a group's cells.
    pub fn places(&self, group: usize) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.cells(group).iter().map(|&index| self.cell(index as usize))
    }

    pub fn is_square(&self) -> bool {
        self.kind.is_some()
    }

    /// A named figure, with its own order.
    pub fn shape(&self) -> Option<(Shape, usize)> {
        self.shape
    }

    pub fn cover(&self) -> Option<Cover> {
        self.cover
    }

    /// How many lines, from the first on, are added up to bound the total: those of the cover, or else all.
    pub fn bounding_lines(&self) -> usize {
        self.cover.map_or(self.group_count(), |cover| cover.lines)
    }

    pub fn line_count(&self) -> usize {
        if self.is_square() { self.lines().count() } else { self.group_count() }
    }

    /// The groups whose share of the total need not be in proportion to their cells. They come last.
    pub fn uneven_groups(&self) -> Range<usize> {
        if self.is_square() { self.own_groups() } else { 0..self.group_count() }
    }

    /// Whether its rotations and reflections are known, so that solutions can be counted up to them.
    pub fn has_classes(&self) -> bool {
        self.shape.is_some() || self.is_square() && self.own_groups().is_empty()
    }

    pub fn group_count(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, group: usize) -> Group {
        self.names[group]
    }

    #[inline]
    pub fn cells(&self, group: usize) -> &[u32] {
        &self.cells[group]
    }

    /// The groups that hold a cell, ascending.
    #[inline]
    pub fn through(&self, cell: usize) -> &[u32] {
        &self.through.get_or_init(|| self.cells.transposed(self.cell_count))[cell]
    }

    /// The sizes of all the groups, added up.
    pub fn membership_count(&self) -> usize {
        self.cells.item_count()
    }

    #[inline]
    pub fn parts(&self, group: usize) -> usize {
        self.parts[group] as usize
    }

    /// What a group makes under a total that [`Self::divides`].
    #[inline]
    pub fn share(&self, group: usize, total: i64) -> i64 {
        match self.parts(group) {
            parts if parts == self.order => total,
            parts => (i128::from(total) * parts as i128 / self.order as i128) as i64,
        }
    }

    /// Whether every group's share of this total is a whole number.
    pub fn divides(&self, total: i64) -> bool {
        total % self.total_step as i64 == 0
    }

    pub fn symmetries(&self) -> &Symmetries {
        self.symmetries.get_or_init(|| Symmetries::of(self))
    }
}

/// What holds of squares alone. Any other figure has no kind and no families.
impl Figure {
    pub fn kind(&self) -> Option<Kind> {
        self.kind
    }

    pub fn families(&self) -> &'static [Family] {
        self.kind.map_or(&[], Kind::families)
    }

    pub fn has(&self, family: Family) -> bool {
        self.families().contains(&family)
    }

    /// Whether it is a square with no other groups than those of these families.
    pub fn is_within(&self, families: &[Family]) -> bool {
        self.kind.is_some() && self.own_groups().is_empty() && self.families().iter().all(|its| families.contains(its))
    }

    /// The indices of the user's own groups.
    pub fn own_groups(&self) -> Range<usize> {
        let count = if let Some(&Group::Own(last)) = self.names.last() { last + 1 } else { 0 };
        self.group_count() - count..self.group_count()
    }

    /// The indices of a family's groups: none, if the figure does not have it.
    pub fn groups_of(&self, family: Family) -> Range<usize> {
        let size = |family: &Family| family.groups(self.order).len();
        let first = self.families().iter().take_while(|&&other| other != family).map(size).sum();
        first..first + if self.has(family) { size(&family) } else { 0 }
    }

    /// The first groups, by their names as lines of a square.
    pub fn lines(&self) -> impl Iterator<Item = Line> + Clone {
        self.names.iter().map_while(|name| name.line())
    }

    /// The centre, where the groups make it the mean of all the cells.
    pub fn mean_cell(&self) -> Option<Cell> {
        let order = self.order;
        let holds = order == 3 && self.has(Family::Diagonals) || order % 2 == 1 && self.has(Family::OppositePairs);
        holds.then_some(Cell::new(order / 2, order / 2))
    }
}

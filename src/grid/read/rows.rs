//! Rows of entries, and making a square of them.

use super::cell::{self, Content, Entry};
use super::{Draft, Warning, WarningCode};
use crate::grid::{Expression, Grid, MAX_ALGEBRA_ORDER, MAX_ORDER, check_order, order_past_algebra};
use crate::refusal::{Code, Refusal};
use crate::words::counted;

/// The largest grid, with room for a spreadsheet's padding.
pub const MAX_CELLS: usize = (MAX_ORDER + 10) * (MAX_ORDER + 10);

pub fn too_large() -> Refusal {
    Refusal::new(Code::OrderOutOfRange, format!("The grid is too large. Give one of order 1 to {MAX_ORDER}."))
}

/// The entries lie in one list, which becomes the grid without being copied.
#[derive(Default)]
pub struct Rows {
    entries: Vec<Entry>,
    /// Where each row ends in `entries`.
    ends: Vec<u32>,
    expressions: Vec<Expression>,
    warnings: Vec<Warning>,
}

impl Rows {
    /// Adds a row, and gives up as soon as there is more than any grid holds.
    pub fn push(&mut self, row: impl IntoIterator<Item = Result<Content, Refusal>>) -> Result<(), Refusal> {
        row.into_iter().try_for_each(|entry| self.push_entry(entry))?;
        self.end_row()
    }

    pub fn push_entry(&mut self, content: Result<Content, Refusal>) -> Result<(), Refusal> {
        let (row, col) = (self.height(), self.entries.len() - self.start(self.height()));
        let entry = match content.map_err(|refusal| refusal.at(format_args!("Row {}, column {}", row + 1, col + 1)))? {
            Content::Entry(entry) => entry,
            // With room for a heading and totals.
            Content::Expression(_) if self.expressions.len() > (MAX_ALGEBRA_ORDER + 2).pow(2) => {
                return Err(order_past_algebra());
            }
            Content::Expression(expression) => {
                self.expressions.push(*expression);
                Entry::Expression(self.expressions.len() as u16 - 1)
            }
        };
        self.entries.push(entry);
        if self.entries.len() > MAX_CELLS { Err(too_large()) } else { Ok(()) }
    }

    pub fn end_row(&mut self) -> Result<(), Refusal> {
        self.ends.push(self.entries.len() as u32);
        if self.height() > MAX_CELLS { Err(too_large()) } else { Ok(()) }
    }

    pub fn warn(&mut self, code: WarningCode, message: impl Into<String>) {
        self.warnings.push(Warning::new(code, message));
    }

    fn start(&self, row: usize) -> usize {
        row.checked_sub(1).map_or(0, |above| self.ends[above] as usize)
    }

    pub fn height(&self) -> usize {
        self.ends.len()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Empty past the last row.
    pub fn row(&self, row: usize) -> &[Entry] {
        self.ends.get(row).map_or(&[], |&end| &self.entries[self.start(row)..end as usize])
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[Entry]> + ExactSizeIterator + Clone {
        (0..self.height()).map(|row| self.row(row))
    }

    /// Blank where a row is too short.
    pub fn column(&self, col: usize) -> impl Iterator<Item = Entry> + Clone {
        self.iter().map(move |row| row.get(col).copied().unwrap_or(Entry::Blank))
    }

    /// The width of every row, if they agree.
    pub fn width(&self) -> Option<usize> {
        Some(self.row(0).len()).filter(|&width| self.iter().all(|row| row.len() == width))
    }

    pub fn is_square(&self) -> bool {
        self.width() == Some(self.height())
    }

    /// Keeps the entries whose row and column pass, and the rows that still have any.
    pub fn retain(&mut self, keeps: impl Fn(usize, usize) -> bool) {
        let (mut start, mut kept) = (0, 0);
        for (row, end) in self.ends.iter_mut().enumerate() {
            for index in (start..*end as usize).filter(|index| keeps(row, index - start)) {
                self.entries[kept] = self.entries[index];
                kept += 1;
            }
            start = std::mem::replace(end, kept as u32) as usize;
        }
        self.entries.truncate(kept);
        self.ends.retain(|&end| end > 0);
        self.ends.dedup();
    }

    /// Exactly n rows of n cells.
    pub fn square(self) -> Result<Draft, Refusal> {
        if self.is_square() {
            return self.run();
        }
        let model = self.iter().position(|row| row.len() == self.height()).unwrap_or(0);
        let width = self.row(model).len();
        let detail = match self.iter().position(|row| row.len() != width) {
            _ if self.entries.contains(&Entry::Ellipsis) => return Err(cell::cut_short()),
            Some(odd) => format!(
                "Row {} has {}, but row {} has {width}. Give every row as many, with _ or null for an empty one.",
                odd + 1,
                counted(self.row(odd).len() as u64, "cell"),
                model + 1
            ),
            None => format!(
                "The grid has {} of {}. A square needs as many rows as columns.",
                counted(self.height() as u64, "row"),
                counted(width as u64, "cell")
            ),
        };
        Err(Refusal::new(Code::NotSquare, detail))
    }

    pub fn is_run(&self) -> bool {
        self.height() <= 1 || self.width() == Some(1)
    }

    /// A square, or its n² cells in one row or one column.
    pub fn square_or_run(self) -> Result<Draft, Refusal> {
        if self.is_run() { self.run() } else { self.square() }
    }

    /// n² cells, wherever the rows end.
    pub fn run(self) -> Result<Draft, Refusal> {
        let Self { mut entries, expressions, warnings, .. } = self;
        let order = entries.len().isqrt();
        if entries.is_empty() {
            return Err(Refusal::new(Code::NoGrid, "The grid has no cells. Write one row of numbers a line."));
        }
        if order * order != entries.len() {
            let detail = format!(
                "A run of {} cells makes no square. Separate cells with spaces, and rows with line ends or \" / \". \
                 With curl, --data-binary keeps a file's line ends.",
                entries.len()
            );
            return Err(Refusal::new(Code::NotSquare, detail));
        }
        check_order(order)?;
        entries.shrink_to_fit();
        Ok(Draft { grid: Grid::new(order, entries), expressions, warnings })
    }
}

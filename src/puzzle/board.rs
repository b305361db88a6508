//! What a person sees on a grid: its numbers, what each line still needs, and the numbers not yet used.

use std::fmt;
use std::sync::Arc;

use crate::grid::{Cell, Grid, Notation, Number, Scale};
use crate::model::{Figure, Group, Problem, Rules};

/// Nobody lists the combinations of more unused numbers than this. It is also the width of a mask.
const MAX_UNUSED: usize = 64;

/// A line of any figure. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub name: Group,
    index: usize,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

/// A line and what it lacks.
#[derive(Clone, Copy, Debug)]
pub struct Shortfall {
    pub line: Line,
    pub gaps: usize,
    pub needs: i128,
}

/// A grid that has an answer and a known sum. Numbers are in units of the problem's scale.
#[derive(Clone, Debug)]
pub struct Board {
    pub figure: Arc<Figure>,
    pub total: i128,
    /// The full line that shows the total, where the rules do not give it.
    pub total_from: Option<Line>,
    cells: Grid<Option<i128>>,
    lines: Vec<Shortfall>,
    /// Least first, with repeats. `None` if they are too many to list, or are never used up.
    unused: Option<Vec<i128>>,
    scale: Scale,
}

impl Board {
    /// `None` unless the rules or a full line give the total.
    pub fn new(problem: &Problem) -> Option<Self> {
        let (model, figure, scale) = (problem.model(), &problem.model().figure, problem.scale());
        let lines = (0..figure.line_count()).map(|index| Line { name: figure.name(index), index });
        let full = |line: Line| figure.places(line.index).map(|cell| problem.units(cell)).sum::<Option<i128>>();
        let (total, total_from) = match model.ruled_total() {
            Some(total) => (total, None),
            None => lines.clone().find_map(|line| Some((full(line)?, Some(line))))?,
        };
        let lines = lines.map(|line| Shortfall { line, gaps: figure.cells(line.index).len(), needs: total }).collect();
        let cells = problem.clues().map(|_| None);
        let mut board =
            Self { figure: Arc::clone(&model.figure), total, total_from, cells, lines, unused: None, scale };
        for (cell, clue) in problem.clues().iter() {
            if let Some(clue) = *clue {
                board.place(cell, scale.units(clue));
            }
        }
        let is_listable = !model.stock.repeats()
            && model.stock.size().is_some_and(|size| size <= (problem.cell_count() + MAX_UNUSED) as i128);
        board.unused = is_listable.then(|| board.not_placed(model.stock.values().collect()));
        Some(board)
    }

    /// The board of clues for a normal magic square.
    pub fn of_puzzle(clues: &Grid<Option<u8>>) -> Self {
        Self::new(&normal_problem(clues)).expect("the normal numbers settle the total")
    }

    /// Takes the numbers on the board out of `stock` in one pass.
    fn not_placed(&self, mut stock: Vec<i128>) -> Vec<i128> {
        let mut placed: Vec<_> = self.cells.cells().iter().flatten().collect();
        placed.sort_unstable();
        let mut placed = placed.into_iter().peekable();
        stock.retain(|value| placed.next_if(|&next| next == value).is_none());
        stock
    }

    /// That of a square, or else 0.
    pub fn order(&self) -> usize {
        self.cells.order()
    }

    pub fn get(&self, cell: Cell) -> Option<i128> {
        self.cells[cell]
    }

    /// Which cells hold a number.
    pub fn filled(&self) -> Grid<bool> {
        self.cells.map(Option::is_some)
    }

    pub fn holds(&self, value: i128) -> bool {
        self.cells.cells().contains(&Some(value))
    }

    pub fn number(&self, units: i128) -> Number {
        self.scale.number(units)
    }

    pub fn notation(&self) -> Notation {
        self.scale.style().notation
    }

    /// In the order of the figure's groups.
    pub fn lines(&self) -> &[Shortfall] {
        &self.lines
    }

    /// The places in [`Self::lines`] of the lines through `cell`.
    pub fn lines_through(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let groups = self.figure.through(cell.index(self.order())).iter();
        groups.map(|&group| group as usize).take_while(|&group| group < self.lines.len())
    }

    pub fn gaps(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().filter(|(_, value)| value.is_none()).map(|(cell, _)| cell)
    }

    pub fn first_gap_in(&self, line: Line) -> Option<Cell> {
        let gap = self.figure.cells(line.index).iter().find(|&&cell| self.cells.cells()[cell as usize].is_none())?;
        Some(self.figure.cell(*gap as usize))
    }

    pub fn cells_in(&self, line: Line) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.figure.places(line.index)
    }

    pub fn is_full(&self) -> bool {
        self.lines.iter().all(|line| line.gaps == 0)
    }

    /// The unused numbers, least first, if they are few enough to work through.
    pub fn unused(&self) -> Option<&[i128]> {
        self.unused.as_deref().filter(|unused| unused.len() <= MAX_UNUSED)
    }

    pub fn place(&mut self, cell: Cell, value: i128) {
        self.cells[cell] = Some(value);
        self.update_lines(cell, |line| (line.gaps, line.needs) = (line.gaps - 1, line.needs - value));
        if let Some(unused) = &mut self.unused
            && let Ok(rank) = unused.binary_search(&value)
        {
            unused.remove(rank);
        }
    }

    /// Takes back the number in `cell`.
    pub fn clear(&mut self, cell: Cell) {
        let Some(value) = self.cells[cell].take() else { return };
        self.update_lines(cell, |line| (line.gaps, line.needs) = (line.gaps + 1, line.needs + value));
        if let Some(unused) = &mut self.unused {
            unused.insert(unused.partition_point(|&other| other < value), value);
        }
    }

    fn update_lines(&mut self, cell: Cell, change: impl Fn(&mut Shortfall)) {
        for &group in self.figure.through(cell.index(self.cells.order())) {
            self.lines.get_mut(group as usize).map(&change);
        }
    }
}

pub fn normal_problem(clues: &Grid<Option<u8>>) -> Problem {
    Problem::new(clues.map(|clue| clue.map(Number::from)), Rules::default()).expect("a puzzle is within every limit")
}

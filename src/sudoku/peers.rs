//! Which cells can never hold the same value.

/// Part of a set of cells. One holds a whole grid of side 9.
pub type Word = u128;
pub const WORD_BITS: usize = Word::BITS as usize;

/// A bit for each two cells.
pub struct Peers {
    words_a_cell: usize,
    bits: Vec<Word>,
}

impl Peers {
    pub fn none(cell_count: usize) -> Self {
        let words_a_cell = cell_count.div_ceil(WORD_BITS);
        Self { words_a_cell, bits: vec![0; cell_count * words_a_cell] }
    }

    /// Makes `cell` differ from each of the `others` but itself. The caller inserts the reverse too.
    pub fn insert(&mut self, cell: usize, others: &[usize]) {
        let row = &mut self.bits[cell * self.words_a_cell..];
        others.iter().for_each(|&other| row[other / WORD_BITS] |= Word::from(other != cell) << (other % WORD_BITS));
    }

    #[inline]
    pub fn differ(&self, one: usize, other: usize) -> bool {
        self.bits[one * self.words_a_cell + other / WORD_BITS] >> (other % WORD_BITS) & 1 == 1
    }

    pub fn all_differ(&self, cells: &[usize]) -> bool {
        (0..cells.len()).all(|place| cells[..place].iter().all(|&other| self.differ(cells[place], other)))
    }

    /// The peers of a cell.
    #[inline]
    pub fn of(&self, cell: usize) -> &[Word] {
        &self.bits[cell * self.words_a_cell..][..self.words_a_cell]
    }

    /// Shares `cells` out among few cliques, in each of which all differ.
    pub fn cliques(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let mut cliques: Vec<Vec<usize>> = Vec::new();
        for &cell in cells {
            let open = cliques.iter_mut().filter(|clique| clique.iter().all(|&other| self.differ(cell, other)));
            match open.max_by_key(|clique| clique.len()) {
                Some(clique) => clique.push(cell),
                None => cliques.push(vec![cell]),
            }
        }
        cliques
    }
}

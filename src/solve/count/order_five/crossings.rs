//! The squares whose rows are five given sets of values.

use super::ORDER;
use super::bits::Bits;
use super::lines::{MIDDLE, Set, Split, VALUES, least};

/// The squares for one choice of rows, columns and a pair of diagonals: either diagonal may start at the top left,
/// any of four rows may be on top, and either of two below it. The rest follows.
const MAGIC_ORDERS: u64 = 2 * 4 * 2;
/// With no diagonals to mind, the rows and the columns come in any order.
const FREE_ORDERS: u64 = 120 * 120;

/// Counts the magic or semi-magic squares with these `rows`, in any order, each as `weight` of its column through 13.
///
/// `transversals` are the lines that meet every row: only they can be columns or diagonals.
pub fn count_squares(has_diagonals: bool, rows: &Split, transversals: &[Set], weight: impl Fn(Set) -> u64) -> u64 {
    // There are about 80 as a rule, over 128 for one split in ten thousand, and never 256.
    if transversals.len() <= Bits::<1>::CAPACITY {
        Crossings::<1>::new(rows, transversals).count(has_diagonals, weight)
    } else {
        Crossings::<2>::new(rows, transversals).count(has_diagonals, weight)
    }
}

/// How the transversals of one split meet each other. A [`Bits`] is a set of transversals.
struct Crossings<'a, const WORDS: usize> {
    lines: &'a [Set],
    row_holding: [Set; VALUES],
    /// Each column passes through a different value of the first row. These are the choices for each, 13 first.
    choices: [Bits<WORDS>; ORDER],
    links: Vec<Links<WORDS>>,
}

#[derive(Clone, Copy)]
struct Links<const WORDS: usize> {
    /// The transversals that share no value with this one.
    parallel: Bits<WORDS>,
    /// Those that share exactly one.
    crossing: Bits<WORDS>,
}

impl<'a, const WORDS: usize> Crossings<'a, WORDS> {
    fn new(rows: &Split, lines: &'a [Set]) -> Self {
        assert!(lines.len() <= Bits::<WORDS>::CAPACITY);
        let mut holding = [Bits::EMPTY; VALUES];
        for (index, &line) in lines.iter().enumerate() {
            let this = Bits::only(index);
            members(line).into_iter().for_each(|value| holding[value] = holding[value] | this);
        }
        let links = lines.iter().map(|&line| {
            let (once, twice) = members(line).into_iter().fold((Bits::EMPTY, Bits::EMPTY), |(once, twice), value| {
                (once | holding[value], twice | once & holding[value])
            });
            Links { parallel: !once, crossing: once & !twice }
        });
        let mut row_holding = [0; VALUES];
        rows.iter().for_each(|&row| members(row).into_iter().for_each(|value| row_holding[value] = row));
        let mut first_row = members(rows[0]);
        first_row.sort_by_key(|&value| 1 << value != MIDDLE);
        Self { lines, row_holding, choices: first_row.map(|value| holding[value]), links: links.collect() }
    }

    fn count(&self, has_diagonals: bool, weight: impl Fn(Set) -> u64) -> u64 {
        let weighted = self.choices[0].map(|first| (first, weight(self.lines[first])));
        let counted = weighted.filter(|&(_, weight)| weight > 0);
        counted.map(|(first, weight)| weight * self.count_from(has_diagonals, first)).sum()
    }

    /// The squares with one column given, over every choice of the other four.
    fn count_from(&self, has_diagonals: bool, first: usize) -> u64 {
        let mut squares = 0;
        let after_one = self.links[first].parallel;
        for second in self.choices[1] & after_one {
            let after_two = after_one & self.links[second].parallel;
            for third in self.choices[2] & after_two {
                let after_three = after_two & self.links[third].parallel;
                for fourth in self.choices[3] & after_three {
                    for fifth in self.choices[4] & after_three & self.links[fourth].parallel {
                        squares += if has_diagonals {
                            MAGIC_ORDERS * self.diagonal_pairs([first, second, third, fourth, fifth])
                        } else {
                            FREE_ORDERS
                        };
                    }
                }
            }
        }
        squares
    }

    fn diagonal_pairs(&self, columns: [usize; ORDER]) -> u64 {
        let mut diagonals = columns.iter().fold(!Bits::EMPTY, |kept, &column| kept & self.links[column].crossing);
        let columns = columns.map(|column| self.lines[column]);
        let mut pairs = 0;
        while let Some(one) = diagonals.next() {
            for other in diagonals & self.links[one].crossing {
                pairs += u64::from(self.form_an_x(self.lines[one], self.lines[other], &columns));
            }
        }
        pairs
    }

    /// Whether rows and columns can be ordered so that two lines which cross once are the diagonals.
    ///
    /// They can if their eight other cells are the corners of two rectangles, and one rectangle implies the other.
    fn form_an_x(&self, one: Set, other: Set, columns: &Split) -> bool {
        let row = |value: Set| self.row_holding[value.trailing_zeros() as usize];
        let column =
            |value: Set| columns.iter().fold(0, |found, &line| found | if line & value == 0 { 0 } else { line });
        let corner = least(one & !other);
        let (beside, below) = (other & row(corner), other & column(corner));
        one & row(below) & column(beside) != 0
    }
}

/// The bits of a line, rising.
fn members(mut line: Set) -> [usize; ORDER] {
    std::array::from_fn(|_| {
        let bit = line.trailing_zeros() as usize;
        line &= line - 1;
        bit
    })
}

//! Where a supposed number leads, in words that keep what is on the board apart from what is supposed.

use super::words::{addition, numbers};
use crate::grid::Cell;
use crate::puzzle::board::{Board, Line, Shortfall};
use crate::puzzle::reasoning::{Detail, Draft};
use crate::words::capitalised;

/// The lines whose last gap a supposed number forces, in turn, and the line that then cannot be finished.
pub struct DeadEnd {
    pub links: Vec<(Shortfall, Cell)>,
    pub broken: Shortfall,
}

impl DeadEnd {
    /// After `opening`, supposes the number at `start` and follows it.
    pub fn write(&self, board: &Board, opening: &str, start: (Cell, i128), detail: Detail, draft: &mut Draft) {
        let cells = |line: Line| board.cells_in(line);
        draft.say(format!("{opening} {:#}.", board.number(start.1)), [start.0]);
        if detail == Detail::Least {
            let lines = self.links.iter().map(|(link, _)| link.line).chain([self.broken.line]);
            return draft.add(self.outline(board), lines.flat_map(cells));
        }
        let mut supposed = vec![start];
        let sentence = |turn, clause| if turn == 0 { capitalised(clause) } else { format!("Then {clause}") } + ".";
        for (turn, &(Shortfall { line, needs, .. }, gap)) in self.links.iter().enumerate() {
            let (sum, forced) = (addition(board, &terms(board, line, &supposed)), board.number(needs));
            let clause = match detail {
                Detail::Full => format!("{line} would have {sum}, so its last gap would be {forced:#}"),
                _ => format!("{line} would need {forced:#}"),
            };
            draft.add(sentence(turn, clause), cells(line));
            supposed.push((gap, needs));
        }
        draft.add(sentence(self.links.len(), self.fault(board, &supposed, detail)), cells(self.broken.line));
    }

    /// The whole chain in a sentence, which names no line.
    fn outline(&self, board: &Board) -> String {
        let forced: Vec<_> = self.links.iter().map(|(link, _)| link.needs).collect();
        let chain = match forced.len() {
            0 => "A line".into(),
            _ => format!("Subtraction would give {}, and then a line", numbers(board, &forced, "and")),
        };
        format!("{chain} could not make {:#}.", board.number(board.total))
    }

    /// A clause on why the broken line could not be finished.
    fn fault(&self, board: &Board, supposed: &[(Cell, i128)], detail: Detail) -> String {
        let (Shortfall { line, gaps, needs }, unused) = (self.broken, board.unused().unwrap_or_default());
        let (number, taken) = (board.number(needs), Vec::from_iter(supposed.iter().map(|&(_, value)| value)));
        if !board.cells_in(line).any(|cell| supposed.iter().any(|&(other, _)| other == cell)) {
            let taken = numbers(board, &taken, "and");
            return format!("with {taken} gone, no pair would make the {number:#} that {line} needs");
        }
        let has = format!("{line} would have {}", addition(board, &terms(board, line, supposed)));
        let need = if detail == Detail::Full { format!("{has} and need") } else { format!("{line} would need") };
        match gaps {
            0 => format!("{has}, not {:#}", board.number(board.total)),
            _ if needs <= 0 && unused[0] > 0 => format!("{has} before it was full, which is too much"),
            1 if board.holds(needs) => format!("{need} {number:#}, but {number:#} is used"),
            1 if taken.contains(&needs) => format!("{need} a second {number:#}"),
            1 if needs > unused[unused.len() - 1] => format!("{need} {number:#}, which is too much for one gap"),
            1 => format!("{need} {number:#}, which is not one of the numbers"),
            _ => format!("{need} {number:#} from two gaps, which no pair left makes"),
        }
    }
}

/// What a line would add up: its sum on the board, and then each supposed number in it.
fn terms(board: &Board, line: Line, supposed: &[(Cell, i128)]) -> Vec<i128> {
    let cells = board.cells_in(line);
    let shown = cells.clone().filter_map(|cell| board.get(cell)).reduce(|sum, value| sum + value);
    let added = supposed.iter().filter(|(cell, _)| cells.clone().any(|other| other == *cell)).map(|&(_, value)| value);
    shown.into_iter().chain(added).collect()
}

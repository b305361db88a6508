//! Reads hints as a player would, and checks each sentence against the grid by brute force.

use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::grid::{Cell, Grid, Line};
use crate::puzzle::reasoning::Part;
use crate::puzzle::{Difficulty, Edition, Step, generate};
use crate::rng::Rng;

/// A normal square in play, with 0 for a gap.
#[derive(Clone)]
struct Sheet(Grid<i64>);

impl Sheet {
    fn total(&self) -> i64 {
        let order = self.0.order() as i64;
        order * (order * order + 1) / 2
    }

    fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let straight = (0..self.0.order()).flat_map(|index| [Line::Row(index), Line::Column(index)]);
        straight.chain([Line::Diagonal(0), Line::Antidiagonal(0)])
    }

    fn unused(&self) -> Vec<i64> {
        (1..=self.0.cells().len() as i64).filter(|number| !self.0.cells().contains(number)).collect()
    }

    fn sum(&self, line: Line) -> i64 {
        line.cells(self.0.order()).map(|cell| self.0[cell]).sum()
    }

    fn needs(&self, line: Line) -> i64 {
        self.total() - self.sum(line)
    }

    fn gaps(&self, line: Line) -> Vec<Cell> {
        line.cells(self.0.order()).filter(|&cell| self.0[cell] == 0).collect()
    }

    /// Every rising list of unused numbers that fills the line.
    fn ways(&self, line: Line) -> Vec<Vec<i64>> {
        let (mut ways, unused) = (vec![Vec::new()], self.unused());
        for _ in self.gaps(line) {
            let longer = |way: &Vec<i64>| {
                let above = unused.iter().filter(|&number| way.last() < Some(number));
                Vec::from_iter(above.map(|&number| [&way[..], &[number]].concat()))
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways.retain(|way| way.iter().sum::<i64>() == self.needs(line));
        ways
    }

    /// The smallest and the largest numbers that could go with `number` in the line.
    fn companions(&self, line: Line, number: i64) -> [Vec<i64>; 2] {
        let (others, count) =
            (Vec::from_iter(self.unused().into_iter().filter(|&other| other != number)), self.gaps(line).len() - 1);
        [others[..count].to_vec(), others[others.len() - count..].to_vec()]
    }

    fn is_too_big(&self, line: Line, number: i64) -> bool {
        number + self.companions(line, number)[0].iter().sum::<i64>() > self.needs(line)
    }

    fn is_too_small(&self, line: Line, number: i64) -> bool {
        number + self.companions(line, number)[1].iter().sum::<i64>() < self.needs(line)
    }

    fn refuses(&self, line: Line, number: i64) -> bool {
        let is_in_no_way = || self.gaps(line).len() <= 3 && !self.ways(line).concat().contains(&number);
        self.is_too_big(line, number) || self.is_too_small(line, number) || is_in_no_way()
    }
}

/// What a reader has in mind in the middle of a step.
struct Reader<'a> {
    board: &'a Sheet,
    /// The board, with what has been supposed.
    imagined: Sheet,
    cell: Cell,
    value: i64,
    /// The lines named so far, or lit where none is named.
    lines: Vec<Line>,
    /// The numbers that the cell may still hold.
    shortlist: Vec<i64>,
}

impl Reader<'_> {
    fn read(&mut self, part: &Part) {
        for sentence in part.text.split_inclusive(". ") {
            let mut text = sentence.trim().to_lowercase().replace(&self.cell.to_string(), "CELL");
            let mut named = Vec::from_iter(self.board.lines().filter(|line| text.contains(&line.to_string())));
            named.iter().for_each(|line| text = text.replace(&line.to_string(), "LINE"));
            let is_lit = |line: &Line| line.cells(self.board.0.order()).all(|cell| part.cells.contains(&cell));
            assert!(named.iter().all(is_lit), "{part:?}");
            if text.contains("each line through") {
                named = self.board.lines().filter(|line| is_lit(line) && !self.board.gaps(*line).is_empty()).collect();
            }
            if text.contains("these lines") {
                named = self.lit_misfits(&text, part);
            }
            self.lines.extend(&named);
            let numbers = Vec::from_iter(text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse));
            let holds = self.of_the_board(&text, &numbers).or_else(|| self.of_a_misfit(&text, &numbers, &named));
            let holds =
                holds.or_else(|| self.of_the_cell(&text, &numbers)).or_else(|| self.of_a_supposition(&text, &numbers));
            assert_eq!(holds, Some(true), "{sentence} in {part:?} on {:?}", self.board.0);
        }
    }

    /// The lit lines that refuse the value as `text` says. Lines may be lit by chance, but these must hold every lit cell.
    fn lit_misfits(&self, text: &str, part: &Part) -> Vec<Line> {
        let (board, cells) = (self.board, |line: Line| line.cells(self.board.0.order()));
        let is_misfit = match text {
            _ if text.contains("too big") => Sheet::is_too_big,
            _ if text.contains("too small") => Sheet::is_too_small,
            _ => Sheet::refuses,
        };
        let lit = board.lines().filter(|&line| cells(line).all(|cell| part.cells.contains(&cell)));
        let misfits =
            Vec::from_iter(lit.filter(|&line| !board.gaps(line).is_empty() && is_misfit(board, line, self.value)));
        assert_eq!(part.cells, misfits.iter().copied().flat_map(cells).collect(), "{part:?}");
        misfits
    }

    fn of_the_board(&self, text: &str, numbers: &[i64]) -> Option<bool> {
        let (board, has, line) = (self.board, |words| text.contains(words), *self.lines.last()?);
        let (total, sum, needs, gaps) =
            (board.total(), board.sum(line), board.needs(line), board.gaps(line).len() as i64);
        let known = line.cells(board.0.order()).map(|cell| board.0[cell]).filter(|&number| number > 0);
        Some(match text {
            _ if has("must add up to") => numbers == Vec::from_iter([total].into_iter().chain(known).chain([sum])),
            _ if has("its last gap needs") => numbers == [total, sum] && board.gaps(line) == [self.cell],
            _ if has("LINE has") => numbers == [sum, gaps, total, sum, needs],
            _ if has("LINE is empty") => sum == 0 && numbers == [gaps, total],
            _ if has("gaps: ") => numbers == [vec![needs, gaps], board.ways(line).concat()].concat(),
            _ if has("more from") => {
                numbers[..2] == [needs, gaps] && numbers[2..].iter().all(|&number| board.refuses(line, number))
            }
            _ if text.starts_with("the only unused") || text.starts_with("the unused") => {
                numbers == [vec![needs], board.ways(line).concat()].concat()
            }
            _ if has("any unused number") => board.unused().into_iter().all(|number| {
                (!has("too small") || number >= numbers[0] || board.is_too_small(line, number))
                    && (!has("too big") || number <= numbers[numbers.len() - 1] || board.is_too_big(line, number))
            }),
            _ => return None,
        })
    }

    fn of_a_misfit(&self, text: &str, numbers: &[i64], named: &[Line]) -> Option<bool> {
        let (board, has, line) = (self.board, |words| text.contains(words), *self.lines.last()?);
        let lines = if named.is_empty() { &[line] } else { named };
        if has("too big") || has("too small") {
            let shown = if has("even with") { board.gaps(line).len() - 1 } else { 0 };
            let (struck, companions) = numbers.split_at(numbers.len() - shown);
            let (is_misfit, nearest, end) = match has("too big") {
                true => (Sheet::is_too_big as fn(&Sheet, Line, i64) -> bool, struck[0], 0),
                false => (Sheet::is_too_small as _, struck[struck.len() - 1], 1),
            };
            let all = lines.iter().all(|&line| struck.iter().all(|&number| is_misfit(board, line, number)));
            return Some(all && (shown == 0 || companions == board.companions(line, nearest)[end]));
        }
        Some(match text {
            _ if text.starts_with("in ") && has("unused") => lines.iter().all(|&line| board.refuses(line, numbers[0])),
            _ if text.starts_with("here ") || text.starts_with("and ") => {
                let gaps = if has("would leave") { 3 } else { 2 };
                (numbers[0] + numbers[1], gaps) == (board.needs(line), board.gaps(line).len())
                    && board.refuses(line, numbers[0])
                    && has("is used") == (gaps == 2 && board.0.cells().contains(&numbers[1]))
            }
            _ => return None,
        })
    }

    fn of_the_cell(&mut self, text: &str, numbers: &[i64]) -> Option<bool> {
        let (board, has) = (self.board, |words| text.contains(words));
        let is_shut =
            |gap, number| self.lines.iter().any(|&line| board.gaps(line).contains(&gap) && board.refuses(line, number));
        Some(match text {
            _ if has("has to go somewhere") => numbers == [self.value] && board.unused().contains(&self.value),
            _ if text.starts_with("try ") || text.starts_with("it would leave") => numbers.is_empty(),
            _ if has("only one gap for") => {
                self.shortlist = numbers.into();
                board.0.iter().all(|(gap, &number)| number > 0 || gap == self.cell || is_shut(gap, self.value))
            }
            _ if has("that rules out") => self.shortlist == [self.value] && numbers.last() == Some(&self.value),
            _ if text.starts_with("so CELL is") || text.starts_with("that leaves") || text.starts_with("only ") => {
                let is_sound =
                    self.shortlist.iter().all(|&number| numbers.contains(&number) || is_shut(self.cell, number));
                self.shortlist = numbers.into();
                is_sound && numbers.contains(&self.value)
            }
            _ => return None,
        })
    }

    fn of_a_supposition(&mut self, text: &str, numbers: &[i64]) -> Option<bool> {
        let has = |words| text.contains(words);
        if has("suppose") {
            self.imagined = self.board.clone();
            self.imagined.0[self.cell] = numbers[0];
            return Some(self.shortlist.contains(&numbers[0]));
        }
        let (line, imagined) = (*self.lines.last()?, &mut self.imagined);
        let (gaps, needs) = (imagined.gaps(line), imagined.needs(line));
        let mut rest = numbers;
        if has("would have") {
            // The sum that the board shows comes first, and the supposed numbers are added to it in the open.
            let (terms, shown) = (1 + text.matches('+').count(), self.board.sum(line));
            let sum = imagined.sum(line);
            if shown > 0 && numbers[0] != shown
                || numbers[..terms].iter().sum::<i64>() != sum
                || numbers[terms - usize::from(terms == 1)] != sum
            {
                return Some(false);
            }
            rest = &numbers[terms + usize::from(terms > 1)..];
        }
        if has("last gap would be") || text.ends_with(&format!("would need {needs}.")) {
            imagined.0[gaps[0]] = needs;
            return Some(gaps.len() == 1 && rest == [needs]);
        }
        let agrees = match text {
            _ if has(", not ") => gaps.is_empty() && rest == [imagined.total()],
            _ if has("before it was full") => !gaps.is_empty() && needs <= 0,
            _ if has("gone, no pair") || has("from two gaps") => gaps.len() == 2 && rest.last() == Some(&needs),
            _ if has("is used") => gaps.len() == 1 && rest[0] == needs && self.board.0.cells().contains(&needs),
            _ if has("a second") || has("for one gap") => gaps.len() == 1 && rest == [needs],
            _ => return None,
        };
        self.shortlist.retain(|&number| number != imagined.0[self.cell]);
        Some(agrees && imagined.ways(line).is_empty())
    }
}

/// The centre and the sums of four quote a theorem, and have tests of their own.
fn check(board: &Sheet, step: &Step) {
    let (cell, value) = (step.cell, step.value.as_integer().unwrap() as i64);
    step.reasoning.assert_teaches(cell, &value.to_string(), board.0.order());
    assert!(!step.reasoning.nudge.contains(|letter: char| letter.is_ascii_digit()));
    if !["centre", "sums-of-four"].contains(&step.technique) {
        let mut reader =
            Reader { board, imagined: board.clone(), cell, value, lines: Vec::new(), shortlist: board.unused() };
        step.reasoning.parts.iter().for_each(|part| reader.read(part));
        assert_eq!(reader.shortlist, [value], "{step:?}");
    }
}

#[test]
fn every_sentence_of_a_hint_is_true_and_together_they_prove_the_cell() {
    let (mut used, mut rng, budget) = (BTreeSet::new(), Rng::new(1), &mut Budget::unlimited());
    for (order, level) in (3..=7).flat_map(|order| Difficulty::ALL.map(|level| (order, level))) {
        for _ in 0..[2, 6, 10, 20][level as usize] {
            let Ok(puzzle) = generate(Edition::NEWEST, order, level, rng.next_u64(), budget) else { continue };
            let mut board = Sheet(puzzle.clues.map(|clue| clue.map_or(0, i64::from)));
            for step in puzzle.steps(budget).unwrap() {
                check(&board, &step);
                board.0[step.cell] = puzzle.solution[step.cell].into();
                used.insert(step.technique);
            }
        }
    }
    assert_eq!(used.len(), 8, "{used:?}");
}

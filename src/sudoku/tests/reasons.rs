//! Every claim in a cause holds, by trying out values, and its numbers are in its words.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::sudoku::constraint::Constraints;
use crate::sudoku::reason::Cause;
use crate::sudoku::rule::Rule;

const SIDE: usize = 4;

/// The values that each cell may still hold.
type Pencil = Grid<Vec<i128>>;

fn every_cell() -> impl Iterator<Item = Cell> + Clone {
    (0..SIDE * SIDE).map(|index| Cell::at(index, SIDE))
}

/// The cells that a rule names, from its description.
fn cells_of(rule: Rule, variant: &Variant) -> Vec<Cell> {
    let within = |corner: Cell, cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
    let marked = &variant.markings;
    match rule {
        Rule::Line(line) | Rule::Sandwich { line, .. } => line.cells(SIDE).collect(),
        Rule::Box(corner) => (0..SIDE).map(|place| within(corner, Cell::at(place, 2))).collect(),
        Rule::Magic { first, line, .. } => match marked.magic_cells.iter().find(|cells| cells[0] == first) {
            Some(cells) => line.cells(2).map(|cell| cells[cell.index(2)]).collect(),
            None => line.cells(2).map(|cell| within(first, cell)).collect(),
        },
        Rule::Thermo(index) => marked.thermos[index].clone(),
        Rule::Cage { index, .. } => marked.cages[index].cells.clone(),
        Rule::Sum { index, .. } => marked.sums[index].cells.clone(),
        Rule::Arrow(index) => marked.arrows[index].clone(),
        Rule::Renban(index) => marked.renbans[index].clone(),
        Rule::WhiteDot(cells) | Rule::BlackDot(cells) | Rule::Whisper { cells, .. } => cells.into(),
        Rule::Allowed(cell) => vec![cell],
        Rule::Implied => panic!("no reason names an implied sum"),
        Rule::Moves { piece, from } => {
            let uniqueness = if piece == "knight" { AntiKnight } else { AntiKing };
            let reached = every_cell().filter(|&cell| oracle::must_differ(uniqueness, from, cell, SIDE));
            std::iter::once(from).chain(reached).collect()
        }
    }
}

/// The rules of a sudoku with their cells.
struct Rules<'a> {
    variant: &'a Variant,
    all: Vec<(Rule, Vec<Cell>)>,
}

impl Rules<'_> {
    fn must_differ(&self, one: Cell, other: Cell) -> bool {
        self.all.iter().any(|(rule, cells)| match rule {
            Rule::Moves { from, .. } => *from == one && cells.contains(&other),
            Rule::Line(_)
            | Rule::Box(_)
            | Rule::Magic { .. }
            | Rule::Thermo(_)
            | Rule::Cage { .. }
            | Rule::Renban(_) => cells.contains(&one) && cells.contains(&other),
            _ => false,
        })
    }

    /// Whether the values in all the cells of a rule do what it asks, besides differing.
    fn obey(&self, rule: Rule, values: &[i128]) -> bool {
        let makes = |sum| Number::from(values.iter().sum::<i128>()) == sum;
        match rule {
            Rule::Magic { total: sum, .. } | Rule::Cage { sum: Some(sum), .. } | Rule::Sum { sum, .. } => makes(sum),
            Rule::Thermo(_) => values.is_sorted(),
            Rule::Arrow(_) => makes((2 * values[0]).into()),
            Rule::WhiteDot(_) => values[0].abs_diff(values[1]) == 1,
            Rule::BlackDot(_) => values[0] == 2 * values[1] || values[1] == 2 * values[0],
            Rule::Whisper { gap, .. } => Number::from((values[0] - values[1]).abs()) >= gap,
            Rule::Renban(_) => oracle::is_run(values, &oracle::values(self.variant, SIDE)),
            Rule::Sandwich { sum, .. } => oracle::sandwiched(values) == sum,
            Rule::Allowed(cell) => {
                self.variant.markings.allowed.iter().all(|it| it.cell != cell || it.values.contains(&values[0].into()))
            }
            Rule::Line(_) | Rule::Box(_) | Rule::Moves { .. } | Rule::Cage { sum: None, .. } | Rule::Implied => true,
        }
    }

    /// Whether the cells of a rule can be filled, after those that `chosen` has.
    fn can_fill(&self, rule: Rule, cells: &[Cell], pencil: &Pencil, chosen: &[i128]) -> bool {
        let Some(&cell) = cells.get(chosen.len()) else { return self.obey(rule, chosen) };
        let is_free = |value: &&i128| {
            chosen.iter().zip(cells).all(|(its, &other)| its != *value || !self.must_differ(cell, other))
        };
        pencil[cell]
            .iter()
            .filter(is_free)
            .any(|&value| self.can_fill(rule, cells, pencil, &[chosen, &[value]].concat()))
    }

    /// Strikes out each value, in any cell, with which some rule cannot be met, until there is none.
    fn strike_out(&self, pencil: &mut Pencil) {
        let before = pencil.clone();
        for (rule, cells) in &self.all {
            for cell in every_cell() {
                let leaves_room = |value: &i128| {
                    let mut tried = pencil.clone();
                    let peers = cells.iter().filter(|&&other| self.must_differ(cell, other));
                    peers.for_each(|&peer| tried[peer].retain(|its| its != value));
                    tried[cell] = vec![*value];
                    self.can_fill(*rule, cells, &tried, &[])
                };
                pencil[cell] = pencil[cell].iter().copied().filter(leaves_room).collect();
            }
        }
        if *pencil != before {
            self.strike_out(pencil);
        }
    }
}

/// Checks a cause, and gives what its words must show.
fn check(cause: &Cause, clues: &Partial, variant: &Variant) -> Vec<String> {
    let values = oracle::values(variant, SIDE);
    let line_total = values.iter().sum::<i128>() / 2;
    let mut pencil = clues.map(|clue| clue.map_or_else(|| values.clone(), |clue| vec![clue]));
    let constraints = Constraints::of(&sudoku(clues, variant), &mut Budget::unlimited()).unwrap();
    let names = Vec::from_iter(constraints.list.iter().map(|constraint| constraint.rule));
    let rules = Rules { variant, all: names.iter().map(|&rule| (rule, cells_of(rule, variant))).collect() };
    match *cause {
        Cause::ForeignClue { cell, clue, count, ends } => {
            assert!(clues[cell] == clue.as_integer() && !values.contains(&clues[cell].unwrap()) && count == SIDE);
            assert_eq!(ends.map(Number::as_integer), [values.iter().copied().min(), values.iter().copied().max()]);
            vec![format!("{clue} at {cell}"), format!("{} to {}", ends[0], ends[1])]
        }
        Cause::BoxesOneApart { first, second, twin } => {
            let (down, right) = (second.row - first.row, second.col - first.col);
            assert!(down + right == 1 && variant.magic_boxes.is_superset(&[first, second].into()));
            assert_eq!(twin, Cell::new(second.row + down, second.col + right));
            assert!(variant.constraints.contains(if down == 0 { &Rows } else { &Columns }));
            vec![second.to_string(), format!("{first} equals {twin}")]
        }
        Cause::Clash { rule, value, cells: [one, other] } => {
            let cells = cells_of(rule, variant);
            assert!(names.contains(&rule) && one != other && cells.contains(&one) && cells.contains(&other));
            assert!(!matches!(rule, Rule::Moves { from, .. } if from != one));
            assert_eq!([clues[one], clues[other]], [value.as_integer(); 2]);
            vec![format!("{value} "), one.to_string(), other.to_string()]
        }
        Cause::Impossible(rule) | Cause::Deduced(rule) => {
            if matches!(cause, Cause::Deduced(_)) {
                rules.strike_out(&mut pencil);
            }
            assert!(names.contains(&rule) && !rules.can_fill(rule, &cells_of(rule, variant), &pencil, &[]), "{cause}");
            let sum = matches!(rule, Rule::Magic { .. }).then(|| format!("add up to {line_total} "));
            sum.into_iter().chain([rule.to_string()]).collect()
        }
        Cause::Exhausted => {
            assert_eq!(oracle::brute_force(clues, variant, 1), []);
            Vec::new()
        }
    }
}

#[test]
fn every_cause_comes_up_and_is_true() {
    let mut seen = HashSet::new();
    for seed in 0..1500 {
        let rng = &mut Rng::new(seed);
        let mut variant = random_variant(SIDE, rng);
        if seed % 2 == 1 {
            let grid;
            (variant, grid) = markings::plain(SIDE, rng);
            let first = rng.below(markings::KINDS);
            [first, 1 + first % (markings::KINDS - 1)]
                .into_iter()
                .for_each(|kind| markings::mark(&mut variant, kind, &grid, rng));
        }
        let values = oracle::values(&variant, SIDE);
        let mut clues = Grid::from_fn(SIDE, |_| (rng.below(7) == 0).then(|| values[rng.below(SIDE)]));
        if seed % 50 == 0 {
            clues[random_cell(SIDE, rng)] = Some(9);
        }
        let Ending::Unsolvable(reason) = run(&clues, &variant, Goal::up_to(1)).ending else { continue };
        let words = reason.cause.to_string().replace('−', "-");
        assert!(
            check(&reason.cause, &clues, &variant).iter().all(|phrase| words.contains(&phrase.replace('−', "-"))),
            "{words}"
        );
        seen.insert(discriminant(&*reason.cause));
    }
    assert_eq!(seen.len(), 6);
}

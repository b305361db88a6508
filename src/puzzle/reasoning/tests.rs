use super::*;
use crate::grid::Line;
use crate::model::{Equation, Group};

impl Reasoning {
    /// What holds for every step's words. `value` is as the words write it.
    #[track_caller]
    pub(crate) fn assert_teaches(&self, cell: Cell, value: &str, order: usize) {
        assert!((1..=6).contains(&self.parts.len()), "{self:#?}");
        for Part { text, cells } in &self.parts {
            assert!(text.split(' ').count() <= 30 && text.ends_with('.'), "{text}");
            assert!(cells.iter().all(|cell| cell.row < order && cell.col < order), "{self:?}");
        }
        let last = &self.parts[self.parts.len() - 1];
        let bare = |text: &str| text.replace(' ', "");
        assert!(last.cells.contains(&cell) && bare(&last.text).contains(&bare(value)), "{value} in {self:?}");

        let nudge: Vec<_> = self.nudge.split(' ').collect();
        for pair in nudge.windows(2).filter(|pair| pair[1].contains(|letter: char| letter.is_ascii_digit())) {
            assert!(["row", "column", "group", "outer"].contains(&pair[0]) || pair[1] == "2×2", "{}", self.nudge);
        }
    }
}

fn sizes(reasoning: &Reasoning) -> Vec<usize> {
    reasoning.parts.iter().map(Part::words).collect()
}

fn with_sizes(sizes: &[usize]) -> Reasoning {
    let mut draft = Draft::default();
    sizes.iter().for_each(|&size| draft.say(vec!["word"; size].join(" "), [Cell::new(0, size)]));
    draft.with_nudge("Look.")
}

#[test]
fn the_shortest_neighbours_are_joined_with_their_cells_but_never_the_conclusion() {
    let packed = with_sizes(&[20, 9, 8, 25, 25, 2, 1]);
    assert_eq!((sizes(&packed), packed.fits()), (vec![20, 17, 25, 25, 2, 1], true));
    assert_eq!(packed.parts[1].cells, [Cell::new(0, 8), Cell::new(0, 9)].into());
    assert!(!with_sizes(&[16, 16, 16, 16, 16, 16, 1]).fits());
    assert!(!with_sizes(&[31]).fits());
}

#[test]
fn an_opening_remark_gives_way_to_the_limits() {
    for (before, after) in [(&[5, 5][..], &[2, 5, 5][..]), (&[28; 6], &[30, 28, 28, 28, 28, 28]), (&[29; 6], &[29; 6])]
    {
        let mut reasoning = with_sizes(before);
        reasoning.open_with("A remark.");
        assert_eq!(sizes(&reasoning), after);
    }
}

#[test]
fn a_side_gathers_the_rows_and_the_columns_that_count_alike() {
    let mut side = comparison::Side::new(5);
    for (line, count) in [(Line::Row(3), 1), (Line::Column(1), 2), (Line::Row(0), 1), (Line::Row(1), 3)] {
        side.take(Equation::Group(Group::Line(line)), count);
    }
    assert_eq!(side.in_words(true), "On one side take rows 1 and 4; column 2 (2 times); row 2 (3 times).");
    (1..3).for_each(|shift| side.take(Equation::Group(Group::Line(Line::Diagonal(shift))), 1));
    assert!(side.in_words(true).ends_with("; diagonals down-right from columns 2 and 3."));
    (0..3).for_each(|shift| side.take(Equation::Group(Group::Line(Line::Antidiagonal(shift))), 2));
    assert_eq!(side.in_words(true), "On one side take 9 groups of cells, which are too many to name here.");
}

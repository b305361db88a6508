//! What an unsolvable grid is told, word for word.

use super::*;
use crate::model::Remedy::{self, Repeats, WiderRange, ZerosAreEmpty};

const ANY: Remedy = Remedy::FreeValues { repeats: true, empty_zeros: false };
const DISTINCT: Remedy = Remedy::FreeValues { repeats: false, empty_zeros: false };
const NO_SUM: Remedy = Remedy::NoTotal(Operation::Sum);
const SEMI: Remedy = Remedy::Kind(Kind::SemiMagic);
const MAGIC: Remedy = Remedy::Kind(Kind::Magic);
const EMPTY: &str = "_ _ _ / _ _ _ / _ _ _";

#[track_caller]
fn assert_reason(picture: &str, rules: Rules, phrase: &str, remedies: &[Remedy]) {
    let problem = Problem::sketch(picture, rules);
    let Ending::Unsolvable(reason) = solved(&problem, 1).ending else { panic!("{picture} was not refuted") };
    let words = reason.cause.to_string();
    assert!(words.contains(phrase), "{words:?} lacks {phrase:?}");
    assert_eq!(reason.remedies, remedies, "{words}");
    assert_eq!(count(&problem, &mut ample()).unwrap().tally, Tally::Zero(reason));
}

fn magic(values: &str) -> Rules {
    rules(Kind::Magic, values)
}

#[test]
fn a_bad_clue_is_named() {
    let twice = "5 is repeated (row 1, column 1; row 3, column 2)";
    assert_reason("5 _ _ / _ _ _ / _ 5 _", magic("normal"), twice, &[Repeats, ANY]);
    assert_reason(
        "_ -4 _ / _ _ _ / _ _ _",
        magic("normal"),
        "−4 in row 1, column 2 is not one of the whole numbers",
        &[DISTINCT],
    );
    assert_reason("3 _ / _ _", magic("1,1,4,4"), "3 in row 1, column 1 is not one of the listed values", &[ANY]);
    assert_reason("1 1 / 1 _", magic("1,1,4,4"), "only twice", &[Repeats, ANY]);
}

#[test]
fn zeros_are_minded() {
    assert_reason("0 0 0 / 0 4 0 / 0 0 0", magic("0..8"), "0 is repeated", &[ZerosAreEmpty]);
    assert_reason("2 7 6 / 0 5 0 / 0 0 0", magic("any"), "adds up to", &[ZerosAreEmpty]);
    let declared = Remedy::FreeValues { repeats: false, empty_zeros: true };
    assert_reason("0 0 0 / 0 50 0 / 0 0 0", magic("normal"), "from 1 to 9", &[declared]);
}

#[test]
fn values_that_the_rows_cannot_share_get_the_simplest_argument() {
    let sixteen = "_ ".repeat(16);
    for (picture, values, phrase) in [
        (EMPTY, "1,2,3,4,5,6,7,8,10", "but 3 does not divide 46."),
        (EMPTY, "2,4,6,8,10,12,14,16,20", "but 3 does not divide 92."),
        (EMPTY, ".1,.2,.3,.4,.5,.6,.7,.8,1", "every value is a multiple of 0.1, and 4.6 ÷ 3 is not."),
        (EMPTY, "1/4,1/2,3/4,1,5/4,3/2,7/4,2,5/2", "every value is a multiple of 1/4, and 23/2 ÷ 3 is not."),
        (EMPTY, "7,13,19,31,37,43,61,67,79", "1 more than a multiple of 3, so the sum of any 3 is a multiple of 3"),
        (&sixteen, "3,5,7,11,13,17,19,23,29,31,37,41,43,47,53,73", "odd, so the sum of any 4 is even, and 113 is odd."),
    ] {
        assert_reason(picture, magic(values), phrase, &[]);
    }
}

#[test]
fn rules_that_contradict_each_other_are_explained() {
    let (six, opened) = ("_ ".repeat(36), [NO_SUM, DISTINCT]);
    assert_reason(EMPTY, with_sum("18", magic("normal")), "makes 15, not 18", &opened);
    assert_reason(EMPTY, with_sum("14", magic("1..10")), "at least 15, not 14", &opened);
    assert_reason(EMPTY, with_sum("16.5", magic("1..10")), "no line can make 16.5", &opened);
    assert_reason(EMPTY, with_sum("16", magic("1..10")), "a third of 16", &[NO_SUM, SEMI, DISTINCT]);
    assert_reason(
        EMPTY,
        magic("1..8"),
        "takes 9 numbers to fill the cells, but of the whole numbers from 1 to 8 there are only 8",
        &[Repeats, WiderRange],
    );
    assert_reason("_ _ / _ _", magic("normal"), "row 1 and column 1", &[Repeats, ANY]);
    assert_reason(&six, rules(Kind::Pandiagonal, "normal"), "3 × 111, which is odd", &[MAGIC]);
    assert_reason(EMPTY, rules(Kind::Pandiagonal, "1..99"), "to be equal", &[MAGIC, Repeats, ANY]);
    assert_reason("8 1 6 / _ 5 _ / _ _ _", with_sum("18", magic("any")), "given as 18", &[NO_SUM]);
}

#[test]
fn a_line_that_cannot_reach_its_total_is_named() {
    let normal = || magic("normal");
    assert_reason("8 1 7 / _ _ _ / _ _ _", normal(), "Row 1 adds up to 16, not 15.", &[DISTINCT]);
    assert_reason("1 2 _ / _ _ _ / _ _ _", normal(), "to make 15, but 12 is not one of the values.", &[]);
    assert_reason("1 6 8 / 9 2 4 / 5 7 3", normal(), "top left adds up to 6", &[SEMI]);
    assert_reason("2 9 _ / _ _ _ / _ _ 7", normal(), "The sums force 4 in row 1, column 3", &[]);
    assert_reason("8 1 6 / 3 5 9 / _ _ _", magic("1..20"), "Row 1 sets the total at 15. Row 2 adds up to 17", &[]);
    assert_reason("1 _ _ / _ _ _ / _ _ _", normal(), "Their 6 empty cells must add up to 42", &[SEMI]);
}

#[test]
fn a_looser_kind_that_has_no_solution_either_is_not_offered() {
    assert_reason(
        "_ _ _ _ _ / _ 8 1 6 _ / _ 3 5 7 _ / _ 4 9 2 _ / _ _ _ _ _",
        magic("1..40"),
        "the smallest unused values",
        &[],
    );
}

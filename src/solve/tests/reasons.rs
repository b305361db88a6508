//! What an unsolvable grid is told.

use super::*;
use crate::model::Remedy::{AnyValues, DistinctValues, NoSum, WiderRange, ZerosAreEmpty};

fn assert_reason(picture: &str, rules: Rules, phrases: &[&str], remedies: &[Remedy]) {
    let problem = Problem::sketch(picture, rules);
    let Ending::Unsolvable(reason) = solved(&problem, 1).ending else { panic!("{picture} was not refuted") };
    let words = reason.cause.to_string();
    for phrase in phrases {
        assert!(words.contains(phrase), "{words:?} lacks {phrase:?}");
    }
    assert!(!words.contains(['=', '`']), "{words:?} names an option");
    assert_eq!(reason.remedies, remedies, "{words}");
    assert_eq!(count(&problem, &mut ample()).unwrap().tally, Tally::Zero(reason));
}

fn magic(values: &str) -> Rules {
    rules(Kind::Magic, values)
}

#[test]
fn a_bad_clue_is_named_with_the_rules_probably_meant() {
    let (twice, freed) = ("5 is repeated (row 1, column 1; row 3, column 2)", [DistinctValues, AnyValues]);
    assert_reason("5 _ _ / _ _ _ / _ 5 _", magic("normal"), &[twice], &[AnyValues]);
    assert_reason("5 _ _ / _ _ _ / _ 5 _", magic("1..99"), &[twice], &[AnyValues]);
    assert_reason("_ -4 _ / _ _ _ / _ _ _", magic("normal"), &["-4 in row 1, column 2", "1 to 9"], &freed);
    assert_reason("0.5 _ _ / _ _ _ / _ _ _", magic("1..20"), &["0.5", "1 to 20"], &freed);
    assert_reason("3 _ / _ _", magic("1,1,4,4"), &["3 in row 1, column 1 is not in the list"], &freed);
    assert_reason("1 1 / 1 _", magic("1,1,4,4"), &["only 2 times"], &[AnyValues]);
    assert_reason("0 0 0 / 0 4 0 / 0 0 0", magic("0..8"), &["0 is repeated"], &[AnyValues, ZerosAreEmpty]);
}

#[test]
fn rules_that_contradict_each_other_are_explained() {
    let (empty, six, opened) = ("_ _ _ / _ _ _ / _ _ _", "_ ".repeat(36), [NoSum, DistinctValues]);
    assert_reason(empty, with_sum("18", magic("normal")), &["add up to 45", "makes 15, not 18"], &opened);
    assert_reason(empty, with_sum("14", magic("1..10")), &["from 15 to 18, not 14"], &opened);
    assert_reason(empty, with_sum("16", magic("1..10")), &["none of the values is a third of 16"], &[DistinctValues]);
    assert_reason(empty, magic("1..8"), &["needs 9 different numbers", "only 8"], &[WiderRange]);
    assert_reason(empty, magic("1,2,3,4,5,6,7,8,10"), &["add up to 46", "between 15 and 16"], &[]);
    assert_reason("_ _ / _ _", magic("normal"), &["order 2", "row 1 and column 1"], &[AnyValues]);
    let plain = [Remedy::Kind(Kind::Magic), WiderRange];
    assert_reason(&six, rules(Kind::Pandiagonal, "normal"), &["3 × 111, which is odd"], &plain);
    assert_reason(&six, rules(Kind::Associative, "0..35"), &["9 pairs", "37 each"], &plain);
    assert_reason(&six, with_sum("112", rules(Kind::Associative, "1..40")), &["2/6 of the total 112"], &plain[..1]);
    assert_reason(empty, rules(Kind::Pandiagonal, "1..99"), &["to be equal"], &[AnyValues]);
}

#[test]
fn a_line_that_cannot_reach_its_total_is_named() {
    let (normal, semi) = (|| magic("normal"), [Remedy::Kind(Kind::SemiMagic)]);
    assert_reason("8 1 7 / _ _ _ / _ _ _", normal(), &["Row 1 adds up to 16, not 15."], &[DistinctValues]);
    assert_reason("1 2 _ / _ _ _ / _ _ _", normal(), &["Row 1 needs 12 in row 1, column 3"], &[]);
    assert_reason("1 6 8 / 9 2 4 / 5 7 3", normal(), &["top left adds up to 6"], &semi);
    let low_row = "1 2 _ _ / _ _ 16 _ / _ _ _ _ / _ _ _ _";
    assert_reason(low_row, normal(), &["Row 1 cannot make 34", "add up to 31", "make only 29"], &[]);
    assert_reason("2 9 _ / _ _ _ / _ _ 7", normal(), &["gives 4 in row 1, column 3", "Then "], &[]);
    assert_reason("1 _ _ / _ _ _ / _ _ _", normal(), &["exhaustive"], &semi);
}

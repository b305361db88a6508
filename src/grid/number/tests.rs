use super::*;
use crate::grid::{Scale, read};

#[test]
fn numbers_come_back_as_they_were_written() {
    for (text, json) in [
        ("08", "8"),
        ("−4", "-4"),
        ("0.50", "0.50"),
        ("-.5", "-0.5"),
        ("3.", "3"),
        ("1.5e-3", "0.0015"),
        ("2E+3", "2000"),
        ("2/4", "\"2/4\""),
        ("-1 1/2", "\"-3/2\""),
        ("0.30000000000000004", "0.30000000000000004"),
        ("18446744073709551616", "18446744073709551616"),
    ] {
        assert_eq!(serde_json::to_string(&text.parse::<Number>().unwrap()).unwrap(), json);
    }
}

#[test]
fn bad_and_long_numbers_are_refused() {
    for text in ["", ".", "1/0", "1/-2", "--1", "1e", "0x10", "1.2.3", "NaN", "1 2"] {
        assert_eq!(text.parse::<Number>().unwrap_err().code.name(), "bad-number", "{text}");
    }
    for text in ["1e30", "1e-19", "1e99999999999", "1/10000000000000000000", &"9".repeat(60)] {
        assert_eq!(text.parse::<Number>().unwrap_err().code.name(), "number-too-large", "{text}");
    }
}

#[test]
fn a_ratio_with_no_finite_decimal_is_a_fraction() {
    assert_eq!(Number::ratio(-6, 8, Notation::Decimal).to_string(), "-0.75");
    assert_eq!(Number::ratio(2, 6, Notation::Decimal).to_string(), "1/3");
    assert_eq!(Number::ratio(6, 8, Notation::Fraction).to_string(), "3/4");
    assert_eq!(Number::ratio(8, 4, Notation::Fraction).to_string(), "2");
}

fn both_ways(number: Number) -> [String; 2] {
    [serde_json::to_string(&number).unwrap(), format!("{number:#}")]
}

#[test]
fn people_see_the_notation_that_programs_do_not() {
    for (text, json, shown) in [
        ("-4", "-4", "−4"),
        ("-1 1/2", "\"-3/2\"", "−1 1/2"),
        ("1½", "\"3/2\"", "1 1/2"),
        ("3/2", "\"3/2\"", "3/2"),
        ("£1.20", "1.20", "£1.20"),
        ("-$0.5", "-0.5", "−$0.50"),
        ("7,50 €", "7.50", "€7.50"),
        ("¥300", "300", "¥300"),
    ] {
        assert_eq!(both_ways(read::number(text).unwrap()), [json, shown]);
    }
}

#[test]
fn a_written_number_is_not_reduced() {
    for (numer, denom, notation, json, shown) in [
        (2, 8, Notation::Fraction, "\"2/8\"", "2/8"),
        (12, 8, Notation::Mixed, "\"12/8\"", "1 4/8"),
        (16, 8, Notation::Mixed, "\"16/8\"", "2"),
        (3, 1, Notation::Mixed, "3", "3"),
        (120, 100, Notation::Money(Currency::Pound), "1.20", "£1.20"),
        (1, 4, Notation::Decimal, "0.25", "0.25"),
        (1, 3, Notation::Decimal, "\"1/3\"", "1/3"),
    ] {
        assert_eq!(both_ways(Number::written(numer, denom, notation)), [json, shown]);
    }
}

#[test]
fn a_result_is_shortest_for_programs_and_like_its_question_for_people() {
    for (question, (numer, denom), json, shown) in [
        (["1.20", "3"], (12, 5), "2.4", "2.40"),
        (["£1.20", "0.5"], (-3, 1), "-3", "−£3.00"),
        (["£1", "£2"], (3, 2), "1.5", "£1.50"),
        (["1/8", "6/8"], (1, 2), "\"1/2\"", "4/8"),
        (["1/8", "6/8"], (1, 1), "1", "1"),
        (["1/8", "3/4"], (1, 2), "\"1/2\"", "1/2"),
        (["1 1/4", "3/4"], (5, 2), "\"5/2\"", "2 2/4"),
        (["0.10", "0.20"], (1, 3), "\"1/3\"", "1/3"),
    ] {
        let scale = Scale::common(question.iter().map(|text| read::number(text).unwrap())).unwrap();
        assert_eq!(both_ways(Number::ratio(numer, denom, scale.style())), [json, shown]);
    }
}

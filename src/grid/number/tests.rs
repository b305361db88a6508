use super::*;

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
